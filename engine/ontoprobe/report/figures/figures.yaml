# Each entry is a Figure. Its specification is made of the files that `parts` names, and notes.py counts its n.
graph:
  title: Membership of each concept
  parts: [facets, tree, rows, arrows]
  by: [model, slot]
  data: {nodes: nodes, arrows: arrows}
  terms: {facet: facet}
  caption: >-
    Each row is a concept that may fill the slot, under the concept that it is a kind of. μ is its degree of
    membership, from 0 to 1. Declared μ is what the frame says, and emergent μ what the model shows: compare their
    order, not their values. An arrow runs from a concept to one that it should not beat. Rings are the words in a
    folded branch.
  moved: >-
    The change is how many times more or less probable the concept is than with no condition. A condition may change
    the scale of μ, so μ does not show that change.
curve:
  title: Membership in the frame's order
  parts: [facets, curve]
  by: [model, slot]
  data: {nodes: nodes}
  terms: {facet: facet}
  caption: >-
    μ is a concept's degree of membership in the slot, from 0 to 1. The steps are the frame's μ, and the marks the
    model's. Compare order, not values: a model that agrees falls from left to right.
shares:
  title: Where the probability goes
  parts: [shares]
  by: [model, slot]
  data: {shares: shares}
  caption: >-
    The model's probability for the blank, over its whole vocabulary, by what the frame says of each word: typical
    (default), allowed (sem), possible at a stretch (relaxable-to), ruled out (not) or nothing (unspecified). The rest
    names no concept.
  moved: A black tick is the share with no condition.
conditions:
  title: Probability by condition
  parts: [facets, grid]
  by: [model, topic]
  data: {nodes: nodes}
  across: condition
  terms: {facet: facet}
  caption: >-
    Each concept's probability in the blank under each condition, as the geometric mean over the sentences. A class
    stands at its median word, and the bars are on a log scale from one in a million to 1. The mark is the facet that
    the frame gives there, and the factor is how many times more or less probable the concept is than with no condition.
models:
  title: Membership by model
  parts: [facets, grid]
  by: [slot, twins]
  data: {nodes: nodes}
  across: model
  terms: {facet: facet}
  caption: >-
    Each model's degree of membership (emergent μ, from 0 to 1) for the named concepts, where the models met the same
    slot and words. The mark is the frame's facet. Each model's scale is fixed by its own typical and unrelated
    fillers. A causal model's sentences end at the blank.
steps:
  title: The steps of each link
  parts: [steps]
  by: [model]
  data: {steps: steps}
  terms: {step: family, diagnosis: diagnosis}
  caption: >-
    Each step's share of right answers, with its interval, and at the right the diagnosis that follows. Value,
    description, readout and comparison are shares of pairs put in the right order. The dashed line is chance. The
    black tick is the bar that a step must clear to be linked: for the first three, what the form of the names alone
    gives.
layers:
  title: The readout by layer
  parts: [layers]
  by: [model]
  data: {layers: layers}
  caption: >-
    The share of pairs that a cross-validated linear reader puts in order, from the hidden states at each name (blue,
    with its 95% interval), against the layer. Layer 0 is the embeddings. The black line is what the form of the names
    alone gives, and the dashed one is chance.
links:
  title: Right choices by link and family
  parts: [links]
  by: [model]
  data: {links: links}
  terms: {family: family}
  caption: >-
    The share of right choices for each link (row) and family of questions (column), in percent. Under it are its
    interval, where there is room, and chance. For value, description and readout, the score of the names' form alone
    stands in place of chance, and is the bar. A tick is linked: the score is clearly above the bar. A cross is not
    linked: at best it is about level with the bar. ? is undecided: neither, or too few entities.
scores:
  title: Right choices by model
  parts: [scores]
  by: [link]
  data: {links: links}
  across: model
  terms: {family: family}
  caption: >-
    Each model's share of right choices in each family of questions, with its interval; the dashed line is chance.
    Intervals that overlap may still differ: see the paired differences.
failures:
  title: Kinds of failure
  parts: [failures]
  by: [model]
  data: {kinds: kinds}
  terms: {kind: failure}
  caption: >-
    Failed probes of links, by what the model said instead. Of a failed pair, only an order that it gets wrong is
    counted. Artefacts are no answers, and are counted apart.
accuracy:
  title: Right choices by thirds
  parts: [accuracy]
  by: [model, family, by]
  data: {trends: trends, strata: strata}
  terms: {family: family}
  caption: >-
    The share of right choices in each third of the trials. Thin lines are the links that have items enough to split,
    and the heavy one is all of their trials together, with its 95% interval.
differences:
  title: Paired differences
  parts: [differences]
  by: [pair]
  data: {rows: differences}
  terms: {family: family}
  caption: >-
    Two models' scores, and their paired difference with its 95% interval, on the events or trials that both scored.
    Agreement is how often a model orders two fillers as the frames do; the other rows are shares of right choices. A
    filled mark is clear of zero.
link-differences:
  title: Paired differences by link
  parts: [differences]
  by: [pair, family]
  data: {rows: link_differences}
  terms: {family: family}
  caption: >-
    Two models' shares of right choices, and their paired difference with its interval, on the trials that both
    scored. A filled mark is clear of zero.
training-agreement:
  title: Agreement over training
  parts: [checkpoints, training-agreement]
  by: [series]
  data: {rows: training_agreement, checkpoints: checkpoints}
  caption: >-
    How often each checkpoint orders two fillers as the frames do, with its 95% interval over events. The dashed line is
    chance. The checkpoints are evenly spaced, whatever the steps between them.
training-diagnosis:
  title: Diagnosis over training
  parts: [checkpoints, training-diagnosis]
  by: [series]
  data: {rows: training_diagnosis, checkpoints: checkpoints}
  terms: {diagnosis: diagnosis}
  caption: >-
    Each link's diagnosis at each checkpoint. Where there is room, the figure beside it is the share of pairs that the
    checkpoint compares rightly from memory.
