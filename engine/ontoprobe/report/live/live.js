// Follows the server's state, and sends it the sentences of the box. It runs after the report's own scripts.

const ASK_EVERY_MS = 150;
const status = document.getElementById("status");
const fillers = document.getElementById("fillers");

let said;
function say(text, errors = []) {
  // Rewriting the same words would make a screen reader repeat them, and drop the reader's selection.
  const words = JSON.stringify([text, errors]);
  if (words === said) return;
  said = words;
  const problems = errors.map((error) => el("li", error));
  status.replaceChildren(el("p", text), el("ul", problems));
}

async function watch(shown) {
  try {
    const latest = await (await fetch("state")).json();
    if (latest.version !== shown) await show(await (await fetch("data")).text());
    say(latest.status, latest.errors);
    setTimeout(watch, ASK_EVERY_MS, latest.version);
  } catch {
    say("Not updated: the server has stopped. Start it again, and this page carries on.");
    setTimeout(watch, 10 * ASK_EVERY_MS, shown);
  }
}

function fillerTable(filled) {
  const scored = filled.fillers.map(({ word, logprob, concept, is_a }) => [
    word,
    probability(Math.exp(logprob)),
    concept,
    is_a,
  ]);
  const unscored = Object.entries(filled.unscored).map(([word, reason]) => [word, `unscored: ${reason}`]);
  return table(["Filler", "Probability", "Concept", "Is a"], [...scored, ...unscored]);
}

document.getElementById("try").onsubmit = async (event) => {
  event.preventDefault();
  const { text, candidates } = Object.fromEntries(new FormData(event.target));
  // A comma between digits is part of a number, like 1,000.
  const words = candidates.split(/[;|]|(?<!\d),|,(?!\d)/).filter((word) => word.trim());
  const body = JSON.stringify({ text, candidates: words });
  fillers.replaceChildren(el("p", "Asking the model"));
  const reply = await fetch("fill", { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer." }));
  fillers.replaceChildren(reply.error ? el("p", reply.error) : fillerTable(reply));
};

watch();
