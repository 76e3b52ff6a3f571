// The first screen: a card for each question that the run asked, with what the model knows, what it lacks, and how
// sure that is. It uses no term that it does not explain.

const AGREEMENT_MEANING = "of the time, it prefers the same one of two words as the frame";
const INTERVAL_MEANING = "95% interval, the range that the evidence allows,";

function summarySection() {
  const { note: caveat, n_probes } = currentModel();
  const cards = [eventsCard(), linksCard(), propertiesCard(), ownSentencesCard(), trainingCard()];
  return [
    el(
      "p.lead",
      `The model filled the blank in ${counted(n_probes, "sentence")}. `,
      "In each example, the marked word stands in the blank. Choose an example for its evidence.",
    ),
    caveat && el("p.note", caveat),
    el("div.columns", cards),
    leadingDifferences(),
    modelRows("unscored").length > 0 &&
      el(
        "p.note",
        "Some of what was asked for could not be scored. ",
        viewLink({ at: "unscored" }, "See what was left out."),
      ),
  ];
}

/** `answers` maps each label, such as "Knows", to its words. One that has none is left out. */
function questionCard(question, meaning, headline, answers) {
  const lines = Object.entries(answers)
    .filter(([, words]) => hasAny(words))
    .map(([label, words]) => [el("dt", label), el("dd", words)]);
  return el("div.card.headline", el("h3", question), el("p.note", meaning), headline, el("dl", lines));
}

const bigFigure = (figure, words) => el("p.big", el("b", figure), ` ${words}`);
const example = (view, shown, ...words) => [viewLink(view, shown), note(words)];

function eventsCard() {
  if (!modelRows("slots").length) return false;
  const [model] = modelRows("agreement", { measure: "model" });
  const [frequency] = modelRows("agreement", { measure: "frequency" });
  const isAhead = model?.ci_low > Math.max(frequency?.score, 0.5);
  const causes = modelRows("causes", { group: "clear" });
  return questionCard(
    "Does it know what takes part in an event?",
    "A frame is a description, written beforehand, of what fits an event: one eats bread, and does not eat a car.",
    model && [
      bigFigure(percent(model.score), AGREEMENT_MEANING),
      gauge(model.score, model, { tick: frequency.score, tickName: "by word frequency" }),
    ],
    {
      [isAhead ? "Knows" : "At best"]: bestSlotExample(),
      Lacks: causes.length ? eventCauseExample(causes) : noClearCause(modelRows("slots")),
      "How sure": [model && agreementDoubt(model, frequency), untestedShare(modelRows("slots"))],
    },
  );
}

function agreementDoubt(model, frequency) {
  const baseline = `Always choosing the commoner word scores ${percent(frequency.score)}.`;
  return model.ci_low === null
    ? `This rests on ${counted(model.events, "event")}, which is too few to say how far it holds. ${baseline}`
    : `Over ${counted(model.events, "event")}, the ${INTERVAL_MEANING} is ${span(model, percent)}. ${baseline}`;
}

/** Silence is no pass, so what could have had no finding is counted. */
function untestedShare(slots) {
  const n = slots.filter((slot) => slot.untested).length;
  return n > 0 && ` Of ${counted(slots.length, "blank")}, ${whole(n)} could not be fully tested.`;
}

const noClearCause = (slots) => slots.some((slot) => !slot.untested) && "It has no clear disagreement with the frames.";

/** Takes the slot that most beats word frequency, among those with no finding and a typical word on top. */
function bestSlotExample() {
  const lead = (slot) => slot.agreement - slot.agreement_frequency;
  const slots = modelRows("slots")
    .filter((slot) => slot.agreement > 0.5 && !slot.untested && !modelRows("causes", { slot: slot.slot }).length)
    .sort((a, b) => lead(b) - lead(a));
  for (const slot of slots) {
    const best = likedBest(modelRows("nodes", { slot: slot.slot }).filter((node) => !node.repeated));
    if (best?.facet === "default")
      return example(
        { at: "slot", slot: slot.slot, concept: best.concept },
        answer(slot.sentences[0], usualForm(best), true),
        `It puts this word first, as the frame does, and has ${percent(slot.agreement)} of this blank's pairs in order.`,
      );
  }
  return false;
}

const likedBest = (rows) =>
  rows.filter((row) => row.word && row.emergent !== null).sort((a, b) => b.emergent - a.emergent)[0];

function eventCauseExample(causes) {
  const [cause] = causes;
  const [{ facet } = {}] = modelRows("nodes", { slot: cause.slot, concept: cause.concept });
  return example(eventCauseView(cause), eventCauseSentence(cause), plainMistake(causes, facet));
}

/** Words the first of the clear causes, whose concept has `facet`. */
function plainMistake(causes, facet) {
  const [{ concept, winner, agreeing, templates }] = causes;
  const mistake =
    concept === winner
      ? `It favours this word, which the frame ${facet === "not" ? "rules out" : "puts lower"}`
      : "It shuns this word, which the frame expects";
  const rank =
    causes.length > 1 ? `the largest of ${whole(causes.length)} clear disagreements` : "the one clear disagreement";
  return `${mistake}, in ${agreeing} of ${counted(templates, "wording")}. That is ${rank}. Either the model or the frame may be wrong.`;
}

function linksCard() {
  const { tally } = currentModel();
  if (!Object.values(tally).some(Boolean)) return false;
  const bar = (verdict) => tally[verdict] > 0 && el(`i.${verdict}`, { style: `flex: ${tally[verdict]}` });
  return questionCard(
    "Does it tie attributes to qualities?",
    "A link ties an attribute to the words for it, as net worth to rich. Each link is tested in several ways, on facts about real things.",
    [
      bigFigure(whole(tally.linked), `passed, ${tally["not-linked"]} failed, ${tally.undecided} undecided`),
      el("span.tally", { "aria-hidden": true }, ["linked", "undecided", "not-linked"].map(bar)),
    ],
    {
      Knows: testExample("linked") || "No test is clearly passed.",
      Lacks: testExample("not-linked") || "No test is clearly failed.",
      Why: commonestBreak(),
      "How sure": `A test is passed only if its whole ${INTERVAL_MEANING} lies above the pass mark, and failed only if at best it is about level with it. An undecided test shows neither.`,
    },
  );
}

function testExample(verdict) {
  const tests = decidedTests(verdict);
  const test = tests.find(tellingQuestion) ?? tests[0];
  if (!test) return false;
  const claim = `It ${testClaim(test)}`;
  const score = `${percent(test.score)} right${bracketed(test, percent)}, where guessing gets ${percent(test.chance)} and the pass mark is ${percent(test.bar)}.`;
  const question = tellingQuestion(test);
  if (!question) return example(testView(test), claim, score);
  const correction = !isAnsweredRightly(question) && `${rightAnswers(question)} `;
  return example(testView(test), answered(question), correction, `${claim}: ${score}`);
}

function commonestBreak() {
  const rows = modelRows("diagnosis");
  const broken = rows.filter(({ diagnosis }) => !["linked", "undecided"].includes(diagnosis));
  const [same] = [...groupBy(broken, (row) => row.diagnosis).values()].sort((a, b) => b.length - a.length);
  return (
    same &&
    example(
      { at: "diagnosis" },
      `${diagnosisInWords(same[0].diagnosis)}.`,
      `That holds for ${same.length} of the ${counted(rows.length, "attribute")} tested, such as ${same[0].topic}.`,
    )
  );
}

function propertiesCard() {
  const slots = modelRows("property_slots");
  if (!slots.length) return false;
  const ordered = slots.filter((slot) => slot.agreement !== null);
  const agreement = total(ordered, "agreement") / ordered.length;
  const causes = modelRows("property_causes", { group: "clear" });
  const [broken] = modelRows("inheritance").filter(({ outcome }) => ["leaks", "misses"].includes(outcome));
  return questionCard(
    "Does it know what things are like?",
    "A frame, written beforehand, gives a concept its properties, and its kinds inherit them: birds fly, and so do eagles, but penguins are an exception.",
    ordered.length > 0 && [
      bigFigure(percent(agreement), AGREEMENT_MEANING),
      gauge(agreement, {}, { tick: 0.5, tickName: "by guessing" }),
    ],
    {
      ...knownProperty(),
      Lacks: causes.length ? propertyCauseExample(causes) : broken ? inheritanceExample(broken) : noClearCause(slots),
      "How sure": [
        `This rests on ${counted(slots.length, "property", "properties")} of ${counted(distinct(slots, "concept").length, "concept")}, and has no interval. A disagreement counts only if nearly every wording shows it.`,
        untestedShare(slots),
      ],
    },
  );
}

/** Only an inheritance that was decided shows knowledge. Failing that, the example is the model's best. */
function knownProperty() {
  const [reached] = modelRows("inheritance", { outcome: "reaches" });
  if (reached) return { Knows: inheritanceExample(reached) };
  for (const slot of modelRows("property_slots").sort((a, b) => b.agreement - a.agreement)) {
    const best = likedBest(modelRows("properties", { slot: slot.slot }));
    if (["default", "sem"].includes(best?.facet)) {
      const shown = answer(slot.sentences[0], best.filler, true);
      return { "At best": example(propertyView(slot), shown, "It puts this word first, and the frame allows it.") };
    }
  }
  return {};
}

function propertyCauseExample(causes) {
  const [cause] = causes;
  const [{ facet } = {}] = modelRows("properties", { slot: cause.slot, filler: cause.concept });
  return example(propertyView(cause), propertyCauseSentence(cause), plainMistake(causes, facet));
}

function inheritanceExample(row) {
  const [source, heir] = [row.source, row.concept].map((name) => quoted(name.toLowerCase()));
  const words = {
    reaches: `It carries this over from ${source} to ${heir}, as the frames do.`,
    misses: `It has this for ${source}, and does not carry it over to ${heir}.`,
    leaks: `It carries this over from ${source} to ${heir}, which is an exception.`,
  };
  return example(propertyView(row), inheritanceSentence(row), words[row.outcome]);
}

function ownSentencesCard() {
  const sets = modelRows("links", { family: "table" });
  if (!sets.length) return false;
  const outcomes = modelRows("outcomes", { family: "table" });
  const n_won = total(
    outcomes.filter(({ outcome }) => outcome === "won"),
    "count",
  );
  const n_long = total(sets, "unwinnable");
  const shown = (outcome, words) => {
    const [row] = modelRows("examples", { family: "table", outcome });
    return row && example(testView(row), answer(row.text, row.chosen, outcome === "won"), words(row));
  };
  return questionCard(
    "Does it find the expected words?",
    "These are your own sentences. One is right if an expected word is among the model's best five.",
    bigFigure(whole(n_won), `of ${counted(total(outcomes, "count"), "sentence")} right`),
    {
      Knows: shown("won", () => "This expected word is among its best five."),
      Lacks: shown("lost", (row) => `This is its best word. Expected: ${row.expected.join(", ")}.`),
      "How sure": [
        "There are no control sentences, so a word may be among the best for being common.",
        n_long > 0 &&
          ` In ${counted(n_long, "sentence")}, the model spells every expected word in pieces. One must then be as likely as its fifth word.`,
      ],
    },
  );
}

function leadingDifferences() {
  const rows = rowsOf("overall")
    .filter((row) => row.n)
    .sort((a, b) => b.clear - a.clear || Math.abs(b.difference) - Math.abs(a.difference));
  const claimOf = ({ pair, family, statement: [claim, detail] }) => ({
    view: { at: "pairs", pair, pairFamily: family },
    claim,
    detail,
  });
  return (
    rows.length > 0 && el("div.list", el("h3", "How the models differ"), claimList("differences", rows, 3, claimOf))
  );
}
