// The membership graphs: one slot, and its figures.

function graphsSection() {
  const slots = modelRows("slots");
  if (!slots.length) return false;
  const slot = currentSlot(slots);
  return [
    el(
      "p.lead",
      "An event has roles, such as its AGENT, who acts, and its THEME, which is acted on. A role, with or without a condition, is a slot, and a concept in it is a filler. The frame gives each filler a facet: ",
      facetLegend(),
      ". The graph sets that beside what the model puts in the blank. μ is how well a concept belongs there, from 0 to 1. The frame's μ is called declared, and the model's emergent.",
    ),
    eventPicker(slot),
    slotCard(slot),
  ];
}

function facetLegend() {
  const entry = (facet, n) => [
    n > 0 && ", ",
    el("span.nowrap", facetMark(facet), el("b", facet)),
    ` (${design.terms.facet[facet]})`,
  ];
  return FACETS.filter((facet) => facet !== "unspecified").map(entry);
}

/** Gives the chosen slot or, failing that, its role with no condition, or the slot with the largest finding. */
function currentSlot(slots) {
  const named = (name) => slots.find((slot) => slot.slot === name);
  const slot =
    named(state.slot) ??
    slots.find(({ topic }) => state.slot.startsWith(`${topic} `)) ??
    named(modelRows("causes")[0]?.slot) ??
    slots[0];
  // The slot that is shown first counts as chosen, so that new findings do not change it under the reader.
  state.slot ||= slot.slot;
  return slot;
}

function findingsBadge(slots) {
  return badge(slots.flatMap(({ slot }) => modelRows("causes", { slot, group: "clear" })).length, "clear finding");
}

function slotCard(slot) {
  const { model, topic, twins } = slot;
  const where = { model, slot: slot.slot };
  const [node] = rowsOf("nodes", { ...where, concept: state.concept });
  const chosen = node?.concept ?? "";
  const act = (datum, action) => actOnConcept(topic, datum, action);
  const graph = { title: "Membership graph", signals: { chosen, toggled: toggledBranches(topic) }, act };
  const grid = (title, current, leastWidth) => ({ title, signals: { chosen, current }, act, leastWidth });
  const conditions = distinct(modelRows("slots", { topic }), "condition");
  const models = distinct(twinsOf(slot), "model");
  const hint = "Choose a concept for its words, sentences and probabilities. The arrow keys move and fold.";
  return el(
    "div.card",
    { id: "slot" },
    node && onEscape(closeConcept),
    missing("slot", state.slot, slot.slot),
    siblingChoices(slot),
    slotTitle(slot),
    el(
      "div.split",
      el(
        "div",
        figure("graph", where, graph),
        node ? conceptPanel(slot, node) : el("p.hint", hint),
        slotFindings(slot),
      ),
      el(
        "div",
        figure("curve", where, { title: "Membership curve", signals: { chosen }, act }),
        figure("shares", where, { title: "Shares of probability" }),
        bestConcepts(slot),
      ),
    ),
    figure("conditions", { model, topic }, grid("What the condition moves", slot.condition, gridWidth(conditions, 184))),
    figure("models", { slot: slot.slot, twins }, grid("Model by model", model, gridWidth(models, 156))),
    folded("The sentences", () => sentenceList(slot.sentences)),
    otherWordings(slot),
  );
}

/** Leaves room for the concepts, and in each column for a bar and for the name, which breaks after its first "=". */
function gridWidth(names, leastColumn) {
  const longest = Math.max(...names.map((name) => name.length - name.indexOf("=")));
  return 140 + names.length * Math.max(leastColumn, 8 * longest);
}

/** Chooses among the event's roles, and among the role's conditions. */
function siblingChoices(slot) {
  const roles = groupBy(modelRows("slots", { event: slot.event }), (sibling) => sibling.role);
  const cases = roles.get(slot.role);
  const roleOptions = [...roles].map(([role, slots]) => [role, role, findingsBadge(slots)]);
  const caseOptions = cases.map((sibling) => [sibling.slot, sibling.condition, findingsBadge([sibling])]);
  return [
    field(
      "Role",
      choices("role", roleOptions, slot.role, (role) => update({ slot: roles.get(role)[0].slot, concept: "" })),
    ),
    cases.length > 1 &&
      field(
        "Given",
        choices("condition", caseOptions, slot.slot, (name) => update({ slot: name })),
      ),
  ];
}

/** The title of an event's slot, or of a property's. */
function slotTitle({ slot, sentences, agreement, unscored }) {
  return el(
    "div.title",
    el("h3", sentence(sentences[0])),
    el(
      "p.note",
      `${slot} · ${counted(sentences.length, "sentence")}`,
      agreement !== null && ` · ${percent(agreement)} of pairs in the frame's order`,
      unscored > 0 && ` · ${counted(unscored, "word form")} unscored`,
    ),
  );
}

/** The slot as each model met it. */
const twinsOf = ({ slot, twins }) => rowsOf("slots", { slot, twins });

/** Lists the sentences of each model that met the same slot in other words. */
function otherWordings(slot) {
  return twinsOf(slot)
    .filter((twin) => twin.sentences.join() !== slot.sentences.join())
    .map((twin) =>
      folded(`${twin.model} had other sentences, since those for a causal model end at the blank`, () =>
        sentenceList(twin.sentences),
      ),
    );
}

/** The concepts whose branches are not as they started. They are the same under each of a role's conditions. */
function toggledBranches(topic) {
  const start = `${topic}/`;
  return [...state.folds.keys()].filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
}

function actOnConcept(topic, { concept, bundle, children, folded }, action) {
  if (action === "choose" && !bundle) return update({ concept: state.concept === concept ? "" : concept });
  if (!children || action === (folded ? "close" : "open")) return;
  const name = `${topic}/${concept}`;
  return state.folds.delete(name) ? update() : setFold(name, folded);
}
