// Draws the specifications in figures/ with Vega, and lets the pointer and the keyboard act on their marks.

const LETTER_WIDTH = 5.6; // in pixels, on average, in a saved figure's caption
let drawings = new Map(); // those on the page, by all that they depend on; the unchanged ones are kept
let wanted = []; // those of the page that is being made

/**
 * A figure for the rows that match `where`, or nothing if there are none. It is drawn once it is in the page.
 * `act(datum, action)` hears of "choose", "fold", "close" and "open".
 * In a column of less than `leastWidth` it scrolls sideways, so that no label is cut.
 */
function figure(name, where, { title, signals = {}, act, more, leastWidth = 0 } = {}) {
  const { title: heading, by, data: sources, across, caption, moved } = design.figures[name];
  const sets = sources.map(([set, table]) => ({ name: set, values: rowsOf(table, where) }));
  const rows = sets[0].values;
  if (!rows.length || (across && distinct(rows, across).length < 2)) return false;
  const [{ n, terms }] = rowsOf("notes", { figure: name, key: by.map((column) => where[column]).join("\t") });
  const moves = moved && rows.some((row) => (row.base ?? row.change ?? null) !== null) && moved;
  const words = [caption, moves, more, n].filter(Boolean).join(" ");
  const subject = by.flatMap((column) => (column === "twins" ? [] : where[column])).join(", ");
  const key = `${name} ${subject}`;
  const host = el("div.drawing", { key });
  const order = { name, where, sets, signals, act, leastWidth, host };
  wanted.push(order);
  const alone = (write) => standingAlone(order, `${heading}: ${subject}`, `${words} ${terms}`, write);
  // Vega writes on the rows that it is given, so the saved ones are looked up anew.
  const saving = saveButtons(key, {
    svg: () => alone((view) => view.toSVG()),
    png: () => alone(pngOf),
    csv: () => csvOf(rowsOf(sources[0][1], where)),
  });
  return el("figure", { "data-figure": name }, title && el("h4", title), host, el("figcaption", words, saving));
}

/** Draws the wanted figures, and returns what puts them all in the page at once, so that nothing jumps. */
async function drawFigures(widths) {
  const kept = new Map();
  for (const order of wanted) {
    const { host, leastWidth } = order;
    const width = Math.max(widths.get(host), leastWidth);
    const key = JSON.stringify([order.name, order.where, order.signals, width]);
    const drawing = drawings.get(key)?.data === data ? drawings.get(key) : await draw(order, width);
    kept.set(key, { ...drawing, host });
    if (width > widths.get(host)) {
      host.tabIndex = 0;
      host.classList.add("wide");
    }
  }
  for (const [key, { view }] of drawings) if (kept.get(key)?.view !== view) view.finalize();
  [drawings, wanted] = [kept, []];
  return () => kept.forEach(({ host, element }) => host.replaceChildren(element));
}

async function draw(order, width) {
  const { autosize, padding } = design.figures[order.name].spec;
  const { view, element } = await embed(order, { width: width - (autosize ? 0 : 2 * padding) });
  if (order.act) listen(order.name, element, order.act);
  return { view, element, data };
}

async function embed({ name, sets, signals }, changes) {
  const { spec } = design.figures[name];
  const element = el("div");
  const filled = {
    ...spec,
    ...changes,
    signals: spec.signals.map((signal) =>
      signal.name in signals ? { ...signal, value: signals[signal.name] } : signal,
    ),
    data: [...sets, ...(spec.data ?? [])],
  };
  // `ast` interprets expressions, so the page needs no leave to evaluate code.
  const options = { mode: "vega", renderer: "svg", config: design.theme, actions: false, ast: true, hover: false };
  const { view } = await vegaEmbed(element, filled, options);
  return { view, element };
}

/** Draws a figure for a file, with its heading and its caption, and gives what `write(view)` makes of it. */
async function standingAlone(order, heading, caption, write) {
  const width = Math.max(design.figures[order.name].spec.width, order.leastWidth);
  const lines = (text, letters) => text.match(new RegExp(`\\S.{0,${Math.floor(letters)}}(?=\\s|$)|\\S+`, "g"));
  const letters = width / LETTER_WIDTH;
  const title = { text: lines(heading, 0.8 * letters), subtitle: lines(caption, letters), ...design.caption };
  const { view } = await embed(order, { width, title, autosize: "pad" });
  return write(view).finally(() => view.finalize());
}

async function pngOf(view) {
  const canvas = await view.toCanvas(3);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

const datumOf = (mark) => mark.__data__.datum;

function listen(name, element, act) {
  const targets = [...element.querySelectorAll(".target > path")];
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
