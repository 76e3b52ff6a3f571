// Findings against the frames, of events and of properties alike: as claims, and with both sides of their evidence.

const MARGIN_MEANING =
  "A margin says how much better one word fits the blank than another, once it is allowed for how common each is. At 0 they tie, and each step of 1 is a factor of 2.7.";

/** The comparisons of a cause in `table`, the leading one first. A run of method 1 has none. */
const comparisonsOf = (table, slot, cause) => modelRows(table, { slot, cause });

/** `example` is a sentence with the word that is out of place, and `end` is the largest margin in the list. */
function causeClaim(cause, view, example, end) {
  const support = cause.templates > 1 ? `${cause.agreeing} of ${cause.templates} sentences` : "one sentence";
  return {
    view,
    claim: capitalized(cause.statement),
    detail: [el("span.tag", cause.slot), " ", example, cause.reason && el("i", ` ${cause.reason}`)],
    size: [
      el("span", el("b", `by ${tenths(cause.size)}`), bracketed(cause, tenths)),
      gauge(cause.size, cause, { end }),
      note(support, cause.more > 0 && `, ${cause.more} related`),
    ],
  };
}

/** A word that the model shuns makes a sound sentence, so only one that it favours is marked as wrong. */
const causeSentence = ({ concept, winner }, text, word) =>
  concept === winner ? answer(text, word, false) : sentence(text, word);

const largestMargin = (causes) => causes.reduce((most, cause) => Math.max(most, cause.ci_high ?? cause.size), 0);

/** Shows the leading comparison, and folds the others. */
function comparisonTables([lead, ...others]) {
  if (!lead) return false;
  const title = (comparison) => `Also ${comparison.concept_name} against ${comparison.outranked_name}`;
  return [
    comparisonTable(lead),
    el(
      "p.note",
      MARGIN_MEANING,
      " A word's probability is that of all its forms, and a class is shown by its median word.",
    ),
    others.map((other) => folded(title(other), () => comparisonTable(other))),
  ];
}

function comparisonTable(comparison) {
  const sides = ["concept", "outranked"];
  const inSentence = (n) => Object.entries(comparison).map(([name, all]) => [name, Array.isArray(all) ? all[n] : all]);
  const rows = comparison.text.map((_, n) => Object.fromEntries(inSentence(n)));
  const names = [comparison.concept_name, comparison.outranked_name];
  const cells = (row) => [
    sentence(row.text),
    ...sides.map((side) => number(el("span.word", row[`${side}_word`]), " ", fromLog(row[`${side}_logprob`]))),
    number(tenths(row.gap)),
  ];
  const heads = ["Sentence", ...[...names, "Margin"].map((head) => number(head))];
  return el("div.sides", rowTable(`${comparison.slot}: ${names.join(" against ")}`, rows, heads, cells));
}
