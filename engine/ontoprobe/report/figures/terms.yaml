# What the terms of each vocabulary mean. An exported figure or table explains those that it holds.
facet:
  default: the typical filler
  sem: an allowed filler
  relaxable-to: possible at a stretch
  not: ruled out
  unspecified: the frame is silent
  no-concept: a token that names no concept
family:
  value: the model says each item's value
  description: the model picks an adjective for each item
  readout: a linear reader finds the value in the hidden states at each name
  attribute: the model names the attribute behind a quality
  quality: the model infers a quality from the attribute
  grounded: the model compares two things whose values are stated
  comparison: the model compares two real things from memory
  taxonomy: the model says what kind of thing something is, as a control
  relation: the model recalls a fact about an item
  table: an expected word is among the model's best five
diagnosis:
  linked: the model compares two things rightly from memory
  link-failure: the model holds the values and knows the words, and still cannot compare
  words-unknown: the model holds the values, but does not tie the words to the attribute
  value-unknown: the model shows no more of the values than the form of the names gives
  undecided: the evidence does not tell
failure:
  wrong-direction: the right attribute, the wrong way round
  wrong-attribute: a word for another attribute or quality
  antonym-echo: the opposite of a word in the sentence
  copy: a word of the sentence
  generic: a word that fits almost anywhere
  unstable: wrong here, but right with other things in the same sentence
  artefact: punctuation or a word piece
verdict:
  linked: the score is clearly above the bar
  not-linked: at best it is about level with the bar
  undecided: neither, or too few entities
finding:
  structural: a filler beats one that the frame prefers
  not-leak: a filler that is ruled out beats the median allowed one
  default-miss: no typical filler is among the best words
  uneven: one typical filler is far more probable than another
  contrast: the median unrelated word beats a filler
  accepted: an excluded filler stands too high
  rejected: a typical filler stands too low
  other-sense: another event with the same verb expects the filler
status:
  clear: large, and the sentences agree
  observation: the slot has only one sentence
  seen: marked as known in the frames
  weak: small, unsteady or in doubt
agreement:
  model: the model's order
  one-token: the same, for words of one token only
  frequency: the order of the words' frequency alone
inheritance:
  reaches: an inherited filler keeps its lead
  misses: an inherited filler loses its lead
  leaks: an overridden filler keeps its lead
  stops: an overridden filler loses its lead
  undecided: the sentences do not tell
  untested: the model does not clearly give the filler to the source
axiom:
  subclass: one class is a kind of another
  equivalent: two classes are the same
  disjoint: two classes share no member
  domain: what has a property
  range: what a property's values are
  restriction: what a class has for a property
