// Attribute links: the heat map, one test's figures, failures by kind, and what makes a trial easy.

function linksSection() {
  const tests = modelRows("links");
  if (!tests.length) return false;
  const test =
    tests.find((row) => row.link === state.link && row.family === state.family) ??
    decidedTests("not-linked")[0] ??
    tests[0];
  const nameOf = ({ link, family }) => `${link} ${family}`.trim();
  return [
    el(
      "p.lead",
      "A link ties an attribute to the qualities that it measures, as net worth to rich and poor. Each family of questions asks for it in another way, and a cell is one test. Choose a cell for its evidence.",
    ),
    el(
      "div.card",
      el("h3", "Every test"),
      missing("test", nameOf(state), nameOf(test)),
      el("div.split", heatMap(test, tests), testPanel(test)),
    ),
    failureCard(),
    trendCard(test, tests),
  ];
}

function heatMap({ model, link, family }, tests) {
  const { min_entities } = currentModel().settings;
  const act = async (datum, action) => {
    if (action !== "choose") return;
    await update({ link: datum.link, family: datum.family });
    // In a narrow window the evidence stands below the map, and may be out of sight.
    if (topOf(document.getElementById("test")) > innerHeight - 100) document.getElementById("test").scrollIntoView();
  };
  const more = `A verdict needs ${min_entities} entities.`;
  const leastWidth = 100 + 64 * distinct(tests, "family").length;
  return figure("links", { model }, { signals: { link, family }, act, more, leastWidth });
}

function testPanel(test) {
  const { link, family, score, chance, bar, verdict } = test;
  const { min_entities } = currentModel().settings;
  return el(
    "div.panel.sticky",
    { id: "test", key: `panel ${link} ${family}`, role: "region", "aria-label": "The chosen test" },
    el("h4", `${link} · ${family}`, bar !== null && el(`span.verdict.${verdict}`, VERDICTS[verdict])),
    el("p.note", FAMILIES[family].asks),
    el(
      "p",
      el("b", `${percent(score)} right`),
      bracketed(test, percent),
      chance !== null && `; chance ${percent(chance)}, bar ${percent(bar)}`,
    ),
    gauge(score, test, { tick: chance }),
    test.caution && el("p", `Caution: ${test.caution}.`),
    bar !== null &&
      test.entities < Number(min_entities) &&
      el("p", `A verdict needs ${min_entities} entities. Add items to the facts, or raise --pairs if they have more.`),
    trialEvidence(test),
    controlTable(test),
  );
}

function controlTable({ model, link, family, chance, raw, direction, top5, unwinnable }) {
  const line = (measure, score, { ci_low = null, ci_high = null } = {}) => ({
    model,
    link,
    family,
    measure,
    score,
    ci_low,
    ci_high,
  });
  const apart = unwinnable ? `, apart from ${unwinnable} whose answers it spells in pieces` : "";
  const rows = [
    line("With no control", chance === null ? null : raw),
    line("Right direction (chance 50%)", direction),
    line(`Among its own best five words${apart}`, top5),
    ...modelRows("controls", { link, family }).map((row) =>
      line(CONTROLS[row.control] + (row.concept ? `, ${row.concept.toLowerCase()}` : ""), row.score, row),
    ),
  ].filter((row) => row.score !== null);
  const cells = (row) => [row.measure, number(percent(row.score), el("span.note", bracketed(row, percent)))];
  return rows.length > 0 && [el("h5", "Other measures"), rowTable(`measures of ${link} ${family}`, rows, null, cells)];
}

function failureCard() {
  const kinds = distinct(modelRows("kinds"), "kind");
  if (!kinds.length) return false;
  const kind = kinds.includes(state.kind) ? state.kind : kinds[0];
  const act = (datum, action) => action === "choose" && update({ kind: datum.kind });
  // One from each link comes before a second from any.
  const turns = [...groupBy(modelRows("failures", { kind }), (row) => row.link).values()].flatMap((rows, n) =>
    rows.map((row, place) => ({ row, turn: (place + n) % rows.length })),
  );
  const examples = turns.sort((a, b) => a.turn - b.turn).map(({ row }) => row);
  const entry = (row) => [
    answer(row.text, row.predicted, false),
    note(`Right: ${row.expected.replaceAll("|", ", ")} · `, viewLink(testView(row), `${row.link}, ${row.family}`)),
  ];
  return el(
    "div.card",
    { id: "failures" },
    el("h3", "What does it say instead?"),
    el(
      "div.columns",
      figure("failures", { model: currentModel().label }, { signals: { chosen: kind }, act }),
      el(
        "div.panel",
        el("h4", kind),
        el("p.note", `${capitalized(design.terms.failure[kind] ?? "none of the other kinds")}.`),
        growing(`kind ${kind}`, examples, 4, (rows) => list("ul.plain", rows.map(entry))),
      ),
    ),
  );
}

/** Shows the chosen test's family, or the first that has trends. Choosing a family chooses one of its tests. */
function trendCard({ model, link, family: chosen }, tests) {
  const families = distinct(tests, "family").filter((family) => modelRows("trends", { family }).length);
  if (!families.length) return false;
  const family = families.includes(chosen) ? chosen : families[0];
  const trend = (by) => {
    const more = modelRows("strata", { link, family, by }).length > 0 && `Squares are ${link}.`;
    return figure("accuracy", { model, family, by }, { title: `By ${by}`, signals: { link }, more });
  };
  const choose = (family) => {
    const links = distinct(modelRows("links", { family }), "link");
    update({ family, link: links.includes(link) ? link : links[0] });
  };
  return el(
    "div.card",
    { id: "trends" },
    el("h3", "Are famous things and wide gaps easier?"),
    field("Family", choices("family", families, family, choose)),
    el("div.columns", ["popularity", "gap"].map(trend)),
  );
}
