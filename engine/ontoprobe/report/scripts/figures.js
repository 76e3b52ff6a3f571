// Draws the specifications in figures/ with Vega, and lets the pointer and the keyboard act on their marks.

let drawings = new Map(); // those on the page, by all that they depend on; the unchanged ones are kept
let wanted = [];

/**
 * A figure for the rows that match `where`, or nothing if there are none. It is drawn once it is in the page.
 * `act(datum, action)` hears of "choose", "fold", "close" and "open".
 */
function figure(name, where, { title, signals = {}, act, note } = {}) {
  const { data: sources, across, caption, moved } = design.figures[name];
  const sets = sources.map(([set, table]) => ({ name: set, values: rowsOf(table, where) }));
  if (!sets[0].values.length || (across && distinct(sets[0].values, across).length < 2)) return false;
  const ticks = moved && sets[0].values.some((row) => row.base !== null) && moved;
  const host = el("div.drawing");
  wanted.push({ name, where, sets, signals, act, host });
  return el(
    "figure",
    { "data-figure": name },
    title && el("h4", title),
    host,
    el("figcaption", [caption, ticks, note].filter(Boolean).join(" ")),
  );
}

/** Changes the page only when all are ready, so that nothing jumps. */
async function drawFigures(widthOf) {
  const kept = new Map();
  for (const figure of wanted) {
    const width = widthOf(figure.host);
    const key = JSON.stringify([figure.name, figure.where, figure.signals, width]);
    const drawing = (drawings.get(key)?.data === data && drawings.get(key)) || (await draw(figure, width));
    kept.set(key, { ...drawing, host: figure.host });
  }
  for (const [key, { view }] of drawings) if (kept.get(key)?.view !== view) view.finalize();
  [drawings, wanted] = [kept, []];
  return () => kept.forEach(({ host, element }) => host.replaceChildren(element));
}

async function draw({ name, sets, signals, act }, width) {
  const { spec } = design.figures[name];
  const element = el("div");
  const filled = {
    ...spec,
    width: width - (spec.autosize ? 0 : 2 * spec.padding),
    signals: spec.signals.map((signal) =>
      signal.name in signals ? { ...signal, value: signals[signal.name] } : signal,
    ),
    data: [...sets, ...(spec.data ?? [])],
  };
  // `ast` interprets expressions, so the page needs no leave to evaluate code.
  const options = { mode: "vega", renderer: "svg", config: design.theme, actions: false, ast: true, hover: false };
  const { view } = await vegaEmbed(element, filled, options);
  if (act) listen(name, element, act);
  return { view, element, data };
}

function listen(name, element, act) {
  const targets = [...element.querySelectorAll(".target > path")];
  const datumOf = (mark) => mark.__data__.datum;
  targets.forEach((target, n) => {
    const { concept, link, family, kind, children, folded } = datumOf(target);
    target.dataset.key = [name, concept, link, family, kind].join();
    target.setAttribute("role", "button");
    target.removeAttribute("aria-roledescription");
    if (children) target.setAttribute("aria-expanded", !folded);
    target.tabIndex = n ? -1 : 0;
  });
  // One stop for the Tab key, at the mark that last had the focus.
  element.addEventListener("focusin", (event) =>
    targets.forEach((target) => (target.tabIndex = target === event.target ? 0 : -1)),
  );
  element.addEventListener("click", ({ target }) => {
    if (target.matches(".fold > path")) act(datumOf(target), "fold");
    if (target.matches(".target > path, .spot > path")) act(datumOf(target), "choose");
  });
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return; // the browser's own, such as Back
    const step = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] }[event.key];
    const next = step && neighbour(targets, event.target, step);
    const action = { Enter: "choose", " ": "choose", ArrowLeft: "close", ArrowRight: "open" }[event.key];
    if (next) next.focus();
    else if (action) act(datumOf(event.target), action);
    if (step || action) event.preventDefault();
  });
}

function neighbour(targets, from, [dx, dy]) {
  const { x, y } = from.__data__;
  const ahead = ({ __data__: to }) => ((dx ? to.y === y : to.x === x) ? (to.x - x) * dx + (to.y - y) * dy : 0);
  return targets.filter((target) => ahead(target) > 0).sort((a, b) => ahead(a) - ahead(b))[0];
}
