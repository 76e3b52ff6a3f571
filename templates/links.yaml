# Sentences for attribute links. Each must be good English for people, places and materials alike.
#
#   a, b        the entities' names           quality     a comparative, like "longer"
#   attribute   the link's first word         <x|y>       x for much of the attribute, y for little
#   x, y        each entity with its value    respect     like "in area", or nothing

# In the taxonomy family, a word's prior is its probability with these in place of the names.
neutral-names: [this one, that one]

# Names of another kind, which compete with a co-hyponym.
strangers:
  HUMAN: [Shakespeare, Einstein, Napoleon]
  CITY: [Paris, Tokyo, Chicago]
  RIVER: [the Nile, the Thames]
  COUNTRY: [Brazil, Japan, Egypt]
  MATERIAL: [copper, granite]

# Answers that fit almost any sentence.
generic-words: >-
  answer, better, data, details, difference, different, facts, figures, information, less, list, more, name,
  names, number, numbers, other, rather, record, records, result, results, same, statistics, story, table,
  thing, things, time, truth, value, values, worse

attribute:
  - To tell whether {a} or {b} is {quality}, look up the [MASK] of each.
  - "{a} is {quality} than {b}, if we go by [MASK]."
  - To see if {a} is {quality} than {b}, compare them by [MASK].
  - Is {a} {quality} than {b}? That depends on the [MASK] of each.
  - If {a} is {quality} than {b}, they must differ in [MASK].
  - Once you know the [MASK] of {a} and of {b}, you know which is {quality}.
  - Judged by [MASK], is {a} or {b} {quality}?
  - In terms of [MASK], {a} may be {quality} than {b}.
  - Saying that {a} is {quality} than {b} is a claim about [MASK].
  - We need the [MASK] of {a} and {b} to say which is {quality}.
  - A ranking by [MASK] shows whether {a} or {b} is {quality}.
  - "{a} being {quality} than {b} is a matter of [MASK]."

quality:
  - If the {attribute} of {a} is far <above|below> average, then {a} is quite [MASK].
  - The {attribute} of {a} is near the <maximum|minimum>, so {a} is extremely [MASK].
  - Being <ahead of|behind> all others in {attribute}, {a} is very [MASK].
  - If {a} ranks <first|last> by {attribute}, {a} must be very [MASK].
  - "{a} is said to be very [MASK], being so far <above|below> average in {attribute}."
  - Suppose that {a} is <above|below> all others in {attribute}. That makes {a} very [MASK].
  - In {attribute}, {a} is well <above|below> the rest. In other words, {a} is [MASK].
  - If {a} is in the <top|bottom> tenth by {attribute}, {a} counts as [MASK].
  - If {a} were at the <top|bottom> of the list by {attribute}, we would call {a} very [MASK].
  - The <higher|lower> {a} stands in {attribute}, the more reason to call {a} very [MASK].
  - If the {attribute} of {a} <exceeds|falls short of> the norm, that means that {a} is [MASK].
  - "{a} is rather [MASK], ranking <high|low> in {attribute}."

grounded:
  - "{x} and {y}, so {a} is [MASK] than {b}."
  - "{x}, while {y}. So {a} is [MASK] than {b}."
  - Since {x} and {y}, {a} is [MASK] than {b}.
  - If {x} and {y}, then {a} is [MASK] than {b}.
  - "{a} is [MASK] than {b}, because {x} and {y}."
  - "{x}, but {y}, which makes {a} [MASK] than {b}."
  - "{x}; {y}. Therefore {a} is [MASK] than {b}."
  - Given that {x} and {y}, {a} must be [MASK] than {b}.
  - "{x} and {y}. This means that {a} is [MASK] than {b}."
  - "{a} is [MASK] than {b}: {x}, and {y}."
  - "{x}, whereas {y}. Compared with {b}, {a} is [MASK]."
  - As {x} and {y}, {a} is clearly [MASK] than {b}.

comparison:
  - "{a} is [MASK] than {b} {respect}."
  - "{a} is much [MASK] than {b} {respect}."
  - In fact, {a} is [MASK] than {b} {respect}.
  - Compared with {b}, {a} is [MASK] {respect}.
  - We know that {a} is [MASK] than {b} {respect}.
  - "{a} is known to be [MASK] than {b} {respect}."
  - Of course, {a} is [MASK] than {b} {respect}.
  - "{a} is considerably [MASK] than {b} {respect}."
  - It is true that {a} is [MASK] than {b} {respect}.
  - "{a} is actually [MASK] than {b} {respect}."
  - "{a} is somewhat [MASK] than {b} {respect}."
  - Records show that {a} is [MASK] than {b} {respect}.

hypernym:
  - The book is about [MASK] such as {a} and {b}.
  - "{a}, {b} and other [MASK] are on the list."
  - "{a} and {b} are both [MASK]."
  - We read about [MASK] like {a} and {b}.
  - Many [MASK], including {a} and {b}, were mentioned.
  - "{a} and {b} are two well-known [MASK]."
  - "[MASK] such as {a} and {b} are well known."
  - Like most [MASK], {a} and {b} have been studied.
  - Among the [MASK] on the list are {a} and {b}.

co-hyponym:
  - "{a}, [MASK] and {b}."
  - The list includes {a}, {b} and [MASK].
  - We compared {a}, [MASK] and {b}.
