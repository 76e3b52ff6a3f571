// An audit: its first screen, its suspects, and how well planted errors were found.

const PLANTED_ERRORS = {
  random: "any class in the right one's place",
  sibling: "a sibling of the right class",
  swapped: "the class of another axiom",
  reversed: "parent and child exchanged",
  overlapping: "the class's own parent or child",
};
const SUPPORT_BANDS = [
  [0.5, "low", "under 0.5"],
  [0.8, "middle", "0.5 to 0.8"],
  [Infinity, "high", "0.8 and over"],
];
const NEIGHBOURS_NOTE = { subclass: "parent", domain: "domain", range: "range", restriction: "filler" };

function auditSummarySection() {
  const kinds = modelRows("kinds");
  const tested = kinds.filter((row) => row.can_accuse);
  const judged = tested.flatMap(({ kind }) => modelRows("axioms", { kind }));
  const [doubted] = judged.filter((axiom) => axiom.suspect);
  const [accepted] = judged.filter((axiom) => !axiom.suspect).sort((a, b) => b.support - a.support);
  const shown = (axiom, words) => axiom && example(axiomView(axiom), `${capitalized(axiom.statement)}.`, words);
  const n_untested = total(kinds, "axioms") - total(tested, "axioms");
  return questionCard(
    "Which of the ontology's axioms look wrong?",
    "An axiom is one statement of the file, such as that a salmon is a kind of fish. Errors were planted in a copy of the file, and a suspect is an axiom that looks like them.",
    tested.length
      ? bigFigure(whole(total(kinds, "suspects")), `suspected, of ${counted(total(tested, "axioms"), "axiom")} tested`)
      : el("p.big", "The audit cannot tell."),
    {
      Accepts: shown(accepted, "No axiom looks less like the planted errors."),
      Doubts: shown(
        doubted,
        doubted?.better ? `A better fit is ${quoted(doubted.better)}.` : "It looks like the planted errors.",
      ),
      "How sure": [
        tested.length > 0 && "A suspect is a place to look, and may well be right. ",
        n_untested > 0 && `The test is too weak to accuse any of ${counted(n_untested, "axiom")}. `,
        modelRows("measures", { metric: "auc" }).length > 0 &&
          viewLink({ at: "planted" }, "See how often planted errors were found."),
      ],
    },
  );
}

/** An axiom about a relation is shown with the class that it names. */
function axiomView({ subject_iri, object_iri }) {
  return { at: "class", concept: classTree().classes.has(subject_iri) ? subject_iri : object_iri };
}

function supportMark(axiom) {
  const [{ can_accuse }] = modelRows("kinds", { kind: axiom.kind });
  const band = can_accuse ? SUPPORT_BANDS.find(([end]) => axiom.support < end)[1] : "unsure";
  return el(
    `span.support.${axiom.suspect ? "suspect" : band}`,
    { title: `support${axiom.suspect ? " of a suspect" : ""}` },
    axiom.suspect && "! ",
    fixed(axiom.support, 2),
  );
}

function classLink(iri, name) {
  return classTree().classes.has(iri) ? viewLink({ at: "class", concept: iri }, name) : name;
}

function adviceOn(axiom) {
  const advice = axiom.reversed
    ? ["it looks like a link whose child and parent are ", el("b", "reversed")]
    : axiom.better && ["a better fit is ", el("b", classLink(axiom.better_iri, axiom.better))];
  if (!advice) return false;
  const [words, marked] = advice;
  return el("p", axiom.suspect ? capitalized(words) : `It is no suspect. If it is wrong, ${words}`, marked, ".");
}

function evidenceOn(axiom) {
  const brackets = NEIGHBOURS_NOTE[axiom.kind] ? ` (each with its ${NEIGHBOURS_NOTE[axiom.kind]})` : "";
  return [
    axiom.resembles && el("p.note", `Most like${brackets}: ${axiom.resembles}.`),
    axiom.called && el("p.note", `The model calls it a kind of: ${axiom.called}.`),
  ];
}

function suspectsSection() {
  const kinds = modelRows("kinds");
  if (!kinds.length) return false;
  const kind = kinds.find((row) => row.kind === state.kind) ?? kinds.find((row) => row.suspects) ?? kinds[0];
  const suspects = modelRows("axioms", { kind: kind.kind, suspect: true });
  const entry = (axiom) => [
    supportMark(axiom),
    el("div", el("h3", viewLink(axiomView(axiom), axiom.statement)), adviceOn(axiom), evidenceOn(axiom)),
  ];
  const options = kinds.map((row) => [row.kind, row.kind, badge(row.suspects, "suspect")]);
  const name = `${kind.kind} suspects`;
  return [
    el(
      "p.lead",
      "The figure beside an axiom is its support, which is the share of planted errors that score lower. It is not a probability.",
    ),
    choices("Kind of axiom", options, kind.kind, (kind) => update({ kind })),
    el(kind.can_accuse ? "p.note" : "p.warning", kind.statement),
    suspects.length > 0 &&
      growing(name, suspects, 10, (shown) => [
        list("ol.findings.suspects", shown.map(entry)),
        savingRows(name, suspects),
      ]),
  ];
}

function plantedSection() {
  const cells = (row) => {
    const [kind, error] = row.set.split(": ");
    return [
      [el("b", kind), `, ${error}`, note(`${PLANTED_ERRORS[error]} (${whole(row.n)} planted)`)],
      [percent(row.value), el("span.note", ` ${span(row, percent)}`), gauge(row.value, row, { tick: row.chance })],
      number(percent(row.without_model)),
    ];
  };
  const rows = modelRows("measures", { metric: "auc" }).map((row) => {
    const [alone] = modelRows("measures", { set: row.set, metric: "auc without the model" });
    return { ...row, without_model: alone.value };
  });
  return (
    rows.length > 0 && [
      el(
        "p.lead",
        "Errors were planted in 5% of the axioms of a copy, many times over. The table says how often such an error scores below an axiom of the file. ",
        "The shape of the tree gives some errors away, so only the rows with a tick at 50% decide whether a kind of axiom may be accused.",
      ),
      el("div.card.planted", rowTable("planted errors", rows, ["Error", "Found", number("Without the model")], cells)),
    ]
  );
}

function auditMethodSection() {
  return [
    el(
      "p.lead",
      "The model reads each name with the start of its definition, and says what each class is a kind of. ",
      "An axiom fits if its subject resembles the other terms of which the file says the same, by the model's states and by shared words, and if the subject's words name its object. ",
      "These clues are weighed to tell the planted errors from the file's axioms, and each axiom is scored by weights that were fitted without it.",
    ),
    factsCard([["axioms", whole(currentModel().n_probes)], ...Object.entries(currentModel().inputs)]),
    unscoredCard(),
  ];
}
