// Building blocks. Text only ever enters the page as a text node or an attribute, never as markup.

/** An element, named like "p.note". `key` lets it keep the focus and its scroll position when it is redrawn. */
function el(name, ...parts) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const part of parts.flat(Infinity)) {
    if (part instanceof Node || typeof part === "string") element.append(part);
    else
      for (const [attribute, value] of Object.entries(part || {})) {
        // A handler that is set as a property cancels the key or the click whenever it returns false.
        if (attribute.startsWith("on")) element.addEventListener(attribute.slice(2), value);
        else if (value !== false) element.setAttribute(attribute === "key" ? "data-key" : attribute, value);
      }
  }
  return element;
}

/** Radio buttons, which the arrow keys move through. An option is [value, ...its label]. */
function choices(name, options, current, choose) {
  const button = ([value, ...label]) =>
    el(
      "label",
      el("input", {
        type: "radio",
        name,
        key: `${name} ${value}`,
        checked: value === current,
        onclick: () => choose(value),
      }),
      el("span", label),
    );
  return el("div.choices", { role: "radiogroup", "aria-label": name, key: name }, options.map(button));
}

const field = (label, control) => el("div.field", el("span.label", label), control);

function table(heads, rows) {
  return el(
    "div.scroll",
    el(
      "table",
      heads &&
        el(
          "thead",
          el(
            "tr",
            heads.map((head) => el("th", head)),
          ),
        ),
      el(
        "tbody",
        rows.map((cells) =>
          el(
            "tr",
            cells.map((cell) => el("td", cell)),
          ),
        ),
      ),
    ),
  );
}

function folded(title, ...content) {
  const remember = (event) => state.opened[event.target.open ? "add" : "delete"](title);
  return el(
    "details",
    { open: state.opened.has(title), ontoggle: remember },
    el("summary", { key: title }, title),
    content,
  );
}

/** The first few of many rows, and a button for more. */
function growing(name, rows, first, draw) {
  const shown = state.lengths.get(name) ?? first;
  const grow = () => update({ lengths: state.lengths.set(name, shown + 20) });
  const label = `Show more (${(rows.length - shown).toLocaleString("en")} left)`;
  return [draw(rows.slice(0, shown)), rows.length > shown && el("button.more", { key: name, onclick: grow }, label)];
}

/** A probe, with a word or the mask in its slot. */
function sentence(text, word = "") {
  const [before, ...after] = text.split(/(?<!\\)\[MASK\]/);
  const plain = (part) => part.replaceAll("\\[MASK]", "[MASK]");
  return el(
    "span.sentence",
    plain(before),
    after.length > 0 && el("mark", word || "[MASK]"),
    plain(after.join("[MASK]")),
  );
}

function facetMark(facet) {
  const { colour, glyph } = design.facets[facet];
  return el("span.glyph", { style: `color: ${colour}`, role: "img", "aria-label": facet, title: facet }, glyph);
}

/** A value with its interval, on a line from 0 to `end`. */
function gauge(value, row, end, tick = null, tickName = "") {
  const at = (x) => `${(100 * Math.min(Math.max(x / end, 0), 1)).toFixed(1)}%`;
  return el(
    "span.gauge",
    { "aria-hidden": true },
    row.ci_low !== null && el("i.range", { style: `left: ${at(row.ci_low)}; right: calc(100% - ${at(row.ci_high)})` }),
    tick !== null && el("i.tick", { style: `left: ${at(tick)}`, "data-name": tickName }),
    el("i.dot", { style: `left: ${at(value)}` }),
  );
}

const evidenceLink = (changes, ...content) =>
  el("a", { href: addressOf(changes), key: JSON.stringify(changes) }, content);
