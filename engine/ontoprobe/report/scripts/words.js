// The page's vocabulary, and how it writes numbers.

const FACETS = ["default", "sem", "relaxable-to", "not", "unspecified"]; // The frame likes the first best.

const MARKED = "The marked word is the one whose probability rises most from the control to the question.";
const WINS_BY_RISE = `${MARKED} A trial is won if that word is right.`;
const WINS_BY_ORDER = `A trial asks in both orders, and each is the other's control. ${MARKED} It is won if both are right.`;
const WINS_BY_PAIRS = "A trial is one item. It is won if most of the pairs that hold the item are in order.";

// For each family: what it asks, how a trial is won, and what a model that passes can do.
const FAMILIES = {
  value: {
    asks: "Says each item's value. The score is the share of pairs of items that its answers put in order.",
    wins: WINS_BY_PAIRS,
    skill: (link) => `recall ${link} beyond what names give away`,
  },
  description: {
    asks: "Picks an adjective for each item. The score is the share of pairs of items that this puts in order.",
    wins: WINS_BY_PAIRS,
    skill: (link) => `describe things by ${link} beyond what names give away`,
  },
  readout: {
    asks: "A linear reader looks for the value in the model's hidden states at each bare name, so there are no sentences.",
    wins: WINS_BY_PAIRS,
    skill: (link) => `hold ${link} in its inner states, beyond what names give away`,
  },
  attribute: {
    asks: "Names the attribute, given a quality.",
    wins: WINS_BY_RISE,
    skill: (link) => `name ${link} as the attribute behind a quality`,
  },
  quality: {
    asks: "Names the quality, given the attribute.",
    wins: `${MARKED} A trial says much and then little of one thing. It is won if the right adjective leads its opposite over the two, and the two rise more than other adjectives do.`,
    skill: (link) => `infer the right quality from ${link}`,
  },
  grounded: {
    asks: "Compares two things whose values the sentence states.",
    wins: WINS_BY_ORDER,
    skill: (link) => `compare by ${link} when the values are stated`,
  },
  comparison: {
    asks: "Compares two real things from memory.",
    wins: WINS_BY_ORDER,
    skill: (link) => `compare real things by ${link} from memory`,
  },
  taxonomy: { asks: "Says what kind of thing something is. It is the yardstick for the others.", wins: WINS_BY_RISE },
  relation: { asks: "Recalls a fact about an item.", wins: WINS_BY_RISE, skill: (link) => `recall an item's ${link}` },
  table: {
    asks: "These are your own sentences.",
    wins: "A trial is one sentence. It is won if an expected word is among the model's best five.",
  },
};

const DIAGNOSES = ["linked", "link-failure", "words-unknown", "value-unknown", "undecided"];
const diagnosisInWords = (diagnosis) => capitalized(design.terms.diagnosis[diagnosis]);

const CONTROLS = {
  "other-quality": "Same word leads with another quality",
  "other-attribute": "Same word leads with another attribute",
  "no-names": "Same word leads with no names",
  "true-values": "With the true values",
  "swapped-values": "With the values swapped",
  "neutral-names": "With neutral names",
  "bare-numbers": "With bare numbers",
  "shuffled-values": "With shuffled values (should be 50%)",
  "name-form": "By the names' form alone (should be 50%)",
  "as-subject": "By the subject's effect alone",
  "as-standard": 'By the effect of the name after "than" alone',
  "compared-pairs": "On the pairs that comparison asks",
};

const VERDICTS = { linked: "✓ linked", "not-linked": "× not linked", undecided: "? undecided" };

const whole = (n) => n.toLocaleString("en");
const counted = (n, noun, plural = `${noun}s`) => `${whole(n)} ${n === 1 ? noun : plural}`;
const fixed = (value, digits) =>
  value === null
    ? "–"
    : value
        .toFixed(digits)
        .replace(/^-(?=[0.]+$)/, "")
        .replace("-", "−");
const tenths = (value) => fixed(value, 1);
const percent = (share) => (share === null ? "–" : `${(100 * share).toFixed(0)}%`);
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
const quoted = (word) => `“${word}”`;
const span = (row, write) => (row.ci_low === null ? "" : `${write(row.ci_low)} to ${write(row.ci_high)}`);
/** A row's interval in brackets, to follow its value. */
const bracketed = (row, write) => (row.ci_low === null ? "" : ` (${span(row, write)})`);

function probability(p) {
  if (p >= 0.0001 || p === 0) return `${Number((100 * p).toPrecision(2))}%`;
  return `1 in ${Number((1 / p).toPrecision(2)).toLocaleString("en", { notation: "compact" })}`;
}

const fromLog = (logprob) => (logprob === null ? "unscored" : probability(Math.exp(logprob)));
