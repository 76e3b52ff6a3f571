// The evidence in a slot: one concept's sentences, the findings, and the model's own best concepts.

/** Gives the scored form that the model prefers: teeth, not tooth. A class has none. */
function usualForm({ slot, concept, word, forms }) {
  const best = modelRows("predictions", { slot, concept })[0]?.word;
  return forms?.find((form) => form.toLowerCase() === best?.toLowerCase()) ?? word;
}

/** The focus returns to the concept's row or, if that is folded away, to the graph's first. */
async function closeConcept() {
  const { concept } = state;
  await update({ concept: "" });
  const rows = [...report.querySelectorAll("[data-figure=graph] .target > path")];
  (rows.find((row) => datumOf(row).concept === concept) ?? rows[0]).focus();
}

function conceptPanel(slot, node) {
  const [finding] = modelRows("findings", { slot: slot.slot, cause: node.concept });
  const words = modelRows("nodes", { slot: slot.slot, parent: node.concept })
    .filter((child) => child.word !== null)
    .sort((a, b) => b.emergent - a.emergent);
  const chip = ({ concept, facet, word, emergent }) =>
    el(
      "button.chip",
      { key: `word ${concept}`, onclick: () => update({ concept }) },
      facetMark(facet),
      word,
      " ",
      el("span.note", fixed(emergent, 2)),
    );
  return el(
    "div.panel.sticky",
    { id: "concept", key: `panel ${node.concept}`, role: "region", "aria-label": `Concept ${node.label}` },
    closeButton(closeConcept),
    el("h4", facetMark(node.facet), node.label, el("span.note", ` ${node.facet}: ${design.terms.facet[node.facet]}`)),
    finding && [
      el("p", el("b", finding.is_weak ? "Weak finding: " : "Finding: "), `${finding.statement}.`),
      comparisonTables(comparisonsOf("comparisons", slot.slot, node.concept)),
    ],
    el("p", `Declared μ ${fixed(node.declared, 2)}, emergent μ ${fixed(node.emergent, 2)}. `, conceptNotes(node)),
    words.length > 0 && el("p.chips", words.map(chip)),
    node.word !== null && node.emergent !== null && sentenceTable(slot, node),
  );
}

function conceptNotes(node) {
  const origin = node.parent ? `a common word, sampled below ${node.parent}` : "an unrelated word, scored for contrast";
  const notes = [
    node.members !== null && `A class stands at the median of its ${counted(node.members, "sampled word")}.`,
    node.forms?.length > 0 && `It is scored as ${node.forms.map(quoted).join(" + ")}.`,
    node.sampled && `It is ${origin}.`,
    node.repeated && "A sentence already holds its word, so it is evidence for nothing.",
    node.pieces > 1 && `The model spells it in ${node.pieces} pieces, which is allowed for.`,
    node.doubtful && "Its word may mean something that the frame likes better, so a high score proves nothing.",
    node.suggested && "A model suggested it for the frame, so it is left out of agreement.",
    node.emergent === null && "It was not scored.",
  ];
  return notes.filter(Boolean).join(" ");
}

function sentenceTable({ model, slot, sentences }, node) {
  if (!node.logprobs) return el("p.note", "Each sentence's probability is in items.parquet, and not in this page.");
  const rows = sentences.map((text, n) => ({
    model,
    slot,
    concept: node.concept,
    text,
    logprob: node.logprobs[n] ?? null,
  }));
  const cells = (row) => [sentence(row.text, usualForm(node)), number(fromLog(row.logprob))];
  return el("div.own", rowTable(`${slot}: ${node.label}`, rows, ["Sentence", number("Probability")], cells));
}

function slotFindings({ slot, untested }) {
  const rows = modelRows("findings", { slot });
  if (!rows.length) return el("p.note", untested ? `This slot was ${untested}.` : "No finding against the frame here.");
  const cells = (row) => {
    const weights = row.holds_at.replaceAll("w=", "").replaceAll(" ", ", ") || "none";
    // A finding of method 1 has no cause.
    const view = eventCauseView({ slot, concept: row.cause || row.concept });
    return [
      [
        viewLink(view, el(row.is_weak ? "span" : "b", row.statement)),
        note(
          `${row.kind}, ${row.status}; in ${row.agreeing} of ${counted(row.templates, "sentence")}; holds at prior weights ${weights}`,
        ),
        row.reason && note(`Seen: ${row.reason}`),
      ],
      number(tenths(row.size), note(span(row, tenths))),
    ];
  };
  return rowTable(`findings of ${slot}`, rows, ["Finding", number("Margin")], cells, 4);
}

function bestConcepts({ slot }) {
  const best = modelRows("predictions", { slot });
  const chip = (row) =>
    el(
      "span.chip",
      { title: `${row.concept}: ${row.facet}` },
      facetMark(row.facet),
      row.word,
      " ",
      el("span.note", probability(row.probability)),
    );
  return (
    best.length > 0 && [
      el("h4", "The model's own best concepts"),
      el("p.chips", best.map(chip)),
      el("p.note", "Each is named by its likeliest word, and has the probability of all its words."),
      savingRows(`best concepts of ${slot}`, best),
    ]
  );
}
