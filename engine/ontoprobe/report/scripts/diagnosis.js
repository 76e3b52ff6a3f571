// Where each link breaks: the steps side by side, each diagnosis in words, and the readout by layer.

function diagnosisSection() {
  const rows = modelRows("diagnosis");
  if (!rows.length) return false;
  const { model } = rows[0];
  const groups = DIAGNOSES.map((diagnosis) => {
    const found = rows.filter((row) => row.diagnosis === diagnosis);
    const title = el("h3", diagnosisInWords(diagnosis), " ", el("span.tag", diagnosis));
    return found.length > 0 && el("div.list", title, claimList(`diagnosis ${diagnosis}`, found, 4, diagnosisClaim));
  });
  const steps = distinct(modelRows("steps"), "step").filter((step) => step in FAMILIES);
  const meanings = steps.map((step) => [el("b", step), `: ${FAMILIES[step].asks}`]);
  return [
    el(
      "p.lead",
      "To say which of two things is older or longer, a model needs each thing's value, the words for it, and the link between the two. Each step is tested apart, on the same things. ",
      "Names give values away, by their length and their fame, so a value counts as known only if the model beats the form of the names.",
    ),
    groups,
    card("Step by step", figure("steps", { model }, { leastWidth: 760 }), list("ul.plain.note", meanings)),
    card("At which layer can the value be read?", figure("layers", { model })),
  ];
}

function diagnosisClaim(row) {
  const sides =
    row.as_subject !== null &&
    ` Named as the subject, a thing leans the right way in ${percent(row.as_subject)} of pairs; named after "than", in ${percent(row.as_standard)}.`;
  return {
    view: testView({ link: row.link, family: "comparison" }),
    claim: row.topic,
    detail: [el("span.statement", row.statement), sides, row.caution && ` Caution, in ${row.caution}.`],
  };
}
