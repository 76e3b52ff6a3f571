// How the run was made, and what it left unscored.

function methodSection() {
  const model = currentModel();
  const reverse = Number(model.settings.reverse_weight)
    ? ` To that is added ${model.settings.reverse_weight} times the reverse direction: how much the word, put in the blank, helps the model to guess the verb or another role.`
    : "";
  const inputs = Object.entries(model.inputs);
  const facts = [
    ["sentences", whole(model.n_probes)],
    ...inputs,
    !("probes" in model.inputs) &&
      inputs.length < 3 && [
        "bundled",
        "Any frames, links or facts not named here are ontoprobe's own, which are model-written.",
      ],
  ];
  return [
    el(
      "div.columns",
      modelRows("slots").length > 0 &&
        el(
          "p",
          el("b", "Events. "),
          `Each role becomes several sentences with a blank. A word's fit is its mean log-probability there, less ${model.settings.prior_weight} times its log prior, so that a common word does not win for being common, plus an offset if it has several pieces.${reverse} Emergent μ is that fit on a scale from 0 to 1. A finding is a place where the order of the fits breaks the frame's order.`,
        ),
      modelRows("property_slots").length > 0 &&
        el(
          "p",
          el("b", "Properties. "),
          "Each property becomes several sentences about its concept, and fillers get their fit as in a role. A filler's lead is how far its fit lies above that of unrelated words. It passes to a kind of the concept as far as it keeps that lead there.",
        ),
      modelRows("links").length > 0 &&
        el(
          "p",
          el("b", "Links. "),
          `Facts become sentences with a blank, each with a control sentence. The model's choice is the candidate that rises most over the control. Intervals allow for probes that share a template or an entity, and those of one family hold together at ${Number((100 - 100 * model.settings.alpha).toFixed(4))}%.`,
        ),
    ),
    factsCard(facts.filter(Boolean)),
    unscoredCard(),
  ];
}

/** The model, the settings and the versions, around the facts that only this kind of run has. */
function factsCard(own) {
  const model = currentModel();
  const listed = (object) =>
    Object.entries(object)
      .map(([name, value]) => `${name} ${value}`)
      .join(", ");
  const facts = [
    ["model", `${model.name}, revision ${model.revision}`],
    ["precision", `${model.precision} (${model.arithmetic}) on ${model.device}`],
    ["method", `version ${model.method_version}`],
    ...own,
    ["settings", listed(model.settings)],
    ["versions", listed(model.libraries)],
  ];
  const rows = facts.map(([fact, value]) => ({ fact, value }));
  return el("div.card.facts", rowTable("how it was made", rows, null, Object.values));
}

function unscoredCard() {
  const rows = modelRows("unscored").sort((a, b) => b.count - a.count);
  const cells = ({ subject, reason, items, count }) => [
    subject,
    [reason, note(items.join("; "), items.length > 0 && count > items.length && "; …")],
    number(items.length ? whole(count) : "all"),
  ];
  const heads = ["Of", "Reason", number("Count")];
  return (
    rows.length > 0 &&
    el("div.card", { id: "unscored" }, el("h3", "Left unscored"), rowTable("unscored", rows, heads, cells, 5))
  );
}
