// The run's tables, and what the reader has chosen.

const design = JSON.parse(document.getElementById("design").textContent);
let data = { models: [], tables: {}, indexes: new Map() };

// The address keeps these, so that a view can be bookmarked.
const ADDRESSED = ["model", "slot", "concept", "link", "family"];
const state = {
  ...Object.fromEntries(ADDRESSED.map((name) => [name, ""])),
  kind: "",
  pair: "",
  pairFamily: "",
  query: "",
  toggled: new Map(), // by role, the branches that are not as they started
  lengths: new Map(), // by list, how many entries are shown
  opened: new Set(),
};

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return { ...(await new Response(stream).json()), indexes: new Map() };
}

/** The rows of a table that have the given values. */
function rowsOf(table, where = {}) {
  const columns = data.tables[table];
  const names = Object.keys(where);
  const indexName = [table, ...names].join();
  if (!data.indexes.has(indexName)) {
    const numbers = Object.values(columns)[0].keys();
    data.indexes.set(
      indexName,
      groupBy(numbers, (n) => names.map((name) => columns[name][n]).join("\0")),
    );
  }
  const entries = Object.entries(columns);
  const rowNumbers = data.indexes.get(indexName).get(Object.values(where).join("\0")) ?? [];
  return rowNumbers.map((n) => Object.fromEntries(entries.map(([name, values]) => [name, values[n]])));
}

function groupBy(things, keyOf) {
  const groups = new Map();
  for (const thing of things) {
    const key = keyOf(thing);
    if (groups.has(key)) groups.get(key).push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

const distinct = (rows, column) => [...new Set(rows.map((row) => row[column]))];
const currentModel = () => data.models.find((model) => model.label === state.model) ?? data.models[0];
/** The rows of the model in view. */
const modelRows = (table, where = {}) => rowsOf(table, { model: currentModel().label, ...where });

function addressOf(changes = {}) {
  const kept = Object.fromEntries(ADDRESSED.map((name) => [name, state[name]]));
  return `#${new URLSearchParams(Object.entries({ ...kept, ...changes }).filter(([, value]) => value))}`;
}
