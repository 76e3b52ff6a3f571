# What an exported table says of itself. Its legend explains those of `columns` that it has.
# A table is its caption, or has `caption`, `columns` of its own, and `terms`, which are as in a Figure.
columns:
  given: the condition under which the role is filled
  declared: the degree of membership that the frame gives, from 0 to 1
  emergent: the degree of membership that the model shows, from 0 to 1
  fit: a word's log-probability, corrected for its prior and its pieces, plus the reverse direction
  logprob: the natural logarithm of the probability
  reverse: how much the word helps the model to guess the rest of the sentence
  pieces: the word's number of tokens
  tier: the filler's rank in the frame
  outranked: what the frame prefers, or the model should rank as high
  size: the gap between the two sides, in natural log units
  agreeing: the sentences that show it, out of templates
  place: where the cause stands, from the median unrelated word at 0 to the best allowed word at 1
  agreement: how often the model orders two fillers as the frame does, where chance is 0.5
  chance: the score of guessing
  bar: what a score must clearly pass to be linked
  ci_low: the lower end of the 95% interval, of which ci_high is the upper
  published: the figure in the original paper

run:
  verdicts:
    caption: Right choices by link and family of questions, in percent, with intervals in brackets.
    terms: {family: family}
    has_joint_intervals: true
    columns:
      n: the trials behind each score
    note: >-
      + is linked: the score is clearly above a bar. – is not linked: at best it is about level with the bar. ? is
      undecided: neither, or too few entities. For value, description and readout, the bar is what the form of the names
      alone scores. {bar}
  membership:
    caption: Each concept's degree of membership in each role of an event, by the frame and by the model.
    terms: {facet: facet}
  violations:
    caption: The fillers that the model puts too high or too low for the frame, each with its leading comparison.
    terms: &findings {kind: finding, status: status}
  comparisons:
    caption: Every comparison behind the findings about events.
    terms: *findings
  evidence:
    caption: Each sentence of each comparison behind the findings about events, with both sides' words and scores.
    terms: {kind: finding}
  slots: >-
    Each role of an event, with the model's agreement with the frame, and the shares of its probability that go to the
    words of each facet.
  predictions:
    caption: The concepts that the model itself likes best in each role, out of its whole vocabulary.
    terms: {facet: facet}
  agreement:
    caption: How often two fillers are ordered as the frames order them. Chance is 0.5.
    columns: {events: "the number of events, over which the interval is taken"}
    terms: {measure: agreement}
  properties:
    caption: Each filler's degree of membership in each property of a concept, by the frame and by the model.
    terms: {facet: facet}
  property_slots: Each property of a concept, with the model's agreement with the frame and the sentences that were asked.
  property_findings:
    caption: The fillers of properties that the model puts too high or too low, each with its leading comparison.
    terms: *findings
  property_evidence:
    caption: Each sentence behind the findings about properties, with both sides' words and scores.
    terms: {kind: finding}
  inheritance:
    caption: Whether the model carries a property's filler from a concept (source) down to its kinds.
    columns:
      kept: the share of the filler's lead over unrelated words that remains at the concept below
      source_margin: that lead at the source, in natural log units
    terms: {outcome: inheritance}
  links:
    caption: The share of right choices for each link and family of questions, with its verdict.
    terms: {family: family, verdict: verdict}
    has_joint_intervals: true
    columns: &joint {ci_low: "the lower end of the interval, of which ci_high is the upper"}
  diagnosis:
    caption: >-
      Where each link breaks. Value, readout, description and comparison are shares of pairs in the right order, and
      chance is 0.5.
    columns:
      name_form: the share that the form of the names alone gives
      held_by: the first step that beats the names' form
      words: whether the model ties the adjectives to the attribute
      pairs: the pairs of items whose values lie clearly apart
    terms: {diagnosis: diagnosis}
  steps:
    caption: The share of right answers in each step of each link's diagnosis.
    columns: {<<: *joint, gain: "the score less what the form of the names alone gives, or less 0.5 if that is more"}
    terms: {step: family, verdict: verdict}
    has_joint_intervals: true
  layers: >-
    The share of pairs that a cross-validated linear reader puts in order from the hidden states at each name, by layer.
    Layer 0 is the embeddings, and chance is 0.5.
  failures:
    caption: Each probe of a link that the model failed, with what it said instead.
    terms: {family: family, kind: failure}
  controls:
    caption: Each link's score when one thing about the question is changed.
    terms: {family: family}
  strata:
    caption: Each link's share of right choices, by thirds of popularity and of the gap between the two values.
    columns: {stratum: 1 holds the best-known items or the widest gaps}
    terms: {family: family}
  trials:
    caption: Each trial of a link, and whether the model got it right.
    columns: {correct: "the outcome, from 0 to 1, where a tie is shared"}
    terms: {family: family}
  items: Each candidate's score in each probe.
  differences:
    caption: Paired differences between two models, A less B, on the events or trials that both scored.
    columns: {<<: *joint, clear: whether the interval leaves out zero, n: "what both scored, in the row's unit"}
    terms: {family: family}
    has_joint_intervals: true
    note: The rows that are of no single link have 95% intervals.
  unscored: &unscored What was left out or not tested, with the reason.

study:
  measures:
    caption: The study's figures, each a metric on a set of items.
    columns: {n: the number of items in the set}
  unscored: *unscored
  items: Each item's scores.
  axioms:
    caption: Every axiom that was scored, with the suspects first.
    columns:
      support: the share of the planted errors of this kind that score lower, which is no probability
      suspect: whether its evidence is far commoner among planted errors than among the file's axioms
      better: the class that fits best in the object's place
      reversed: whether child and parent look exchanged
    terms: {kind: axiom}
  kinds:
    caption: The number of axioms and of suspects of each kind.
    columns: {can_accuse: whether the model finds planted errors of this kind well enough to name suspects}
    terms: {kind: axiom}
  classes: The file's classes, with the words that were read for each.
  pairs: Each minimal pair, with the log-probability of its good and its bad sentence.
  differences: The accuracy of each model less that of another, on the pairs that both scored.
  groups: The figures for each group of items.
  priming: Each priming item's scores.
  priming_groups: The priming figures, by the relation between prime and target and by the context's constraint.
  relations: The figures for each relation.
  templates: The accuracy of each template.
  settings: The settings that won the tuning.
  sentences: The counts and scores of each sentence.
  lines: Each line of each picture of a sentence, with its distances.
  training: The loss on the development set after each round.
  families: The mean score of each family of questions, by what training never saw.
  changes:
    caption: The trained model's score less that of another stage, on the same trials, by what training never saw (set).
    columns:
      against: the original model (before), or the control (shuffled)
      link: empty for all the links of a family together
  tests:
    caption: Each link's score in each family, by what training never saw (set) and by stage.
    columns: *joint
  diagnosis:
    caption: Where each link breaks, before and after training.
    terms: {diagnosis: diagnosis}
  text: The scores of each sentence of ordinary text.
  vectors: The best correlation with people's ratings for each choice of vector.
  compounds: Each compound's ratings and the model's estimates of them.
  grid: The correlation with people's ratings for each setting.
  ablation: The best setting's correlation with people's ratings, with one parameter changed.
  head_properties: The best setting's correlation with people's ratings, by properties of the compound's head.
