// Several models side by side.

function pairsSection() {
  if (data.models.length < 2) return false;
  const pairs = distinct(rowsOf("overall"), "pair");
  const pair = pairs.includes(state.pair) ? state.pair : (rowsOf("differences")[0]?.pair ?? pairs[0]);
  return [
    el(
      "p.lead",
      "Two models are compared only on what both were asked and both scored: agreement with the frames event by event, and links trial by trial.",
    ),
    pair !== undefined && pairCard(pairs, pair),
    el("div.card", el("h3", "Each on its own probes"), overview()),
  ];
}

function pairCard(pairs, pair) {
  const families = distinct(rowsOf("link_differences", { pair }), "family");
  const family = families.includes(state.pairFamily) ? state.pairFamily : families[0];
  const uneven = rowsOf("overall", { pair }).filter((row) => row.n < Math.max(row.n_a, row.n_b) || row.unpaired_slots);
  const warning = (row) =>
    el(
      "li",
      `${row.label}: ${row.n.toLocaleString("en")} ${row.unit} in common, of ${row.n_a.toLocaleString("en")} and ${row.n_b.toLocaleString("en")}`,
      !row.n && ", so there is no comparison",
      row.n > 0 && row.unpaired_slots > 0 && `; ${counted(row.unpaired_slots, "slot")} left out`,
    );
  return el(
    "div.card",
    field(
      "Pair",
      choices(
        "pair",
        pairs.map((name) => [name, name]),
        pair,
        (name) => update({ pair: name }),
      ),
    ),
    uneven.length > 0 &&
      el(
        "div.warning",
        uneven[0].method_a === uneven[0].method_b
          ? [el("b", "These two did not meet the same probes."), el("ul", uneven.map(warning))]
          : [el("b", "These two are not compared: "), `${uneven[0].statement[1]}.`],
      ),
    figure("differences", { pair }),
    families.length > 0 && [
      field(
        "Family",
        choices(
          "compared family",
          families.map((name) => [name, name]),
          family,
          (name) => update({ pairFamily: name }),
        ),
      ),
      figure("link-differences", { pair, family }),
    ],
  );
}

function overview() {
  const cells = ({ label: model, n_probes, tally }) => {
    const [agreement] = rowsOf("agreement", { model, measure: "model" });
    const verdicts = Object.entries(tally).map(([verdict, n]) => `${n} ${verdict}`);
    return [
      evidenceLink({ at: "findings", model }, model),
      n_probes.toLocaleString("en"),
      agreement
        ? [
            percent(agreement.score),
            el(
              "span.note",
              agreement.ci_low !== null && ` (${span(agreement, percent)})`,
              ` on ${counted(agreement.events, "event")}`,
            ),
          ]
        : "–",
      Object.values(tally).some(Boolean) ? verdicts.join(", ") : "–",
    ];
  };
  const rows = data.models.map(cells);
  const filled = (row) => row.filter((_, n) => rows.some((other) => other[n] !== "–"));
  return table(filled(["Model", "Sentences", "In the frames' order", "Tests of links"]), rows.map(filled));
}
