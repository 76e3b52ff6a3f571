# Sentences for an event's roles. Each must be good English for a singular, a plural and a mass noun in
# the slot, so no verb agrees with the slot and no slot follows "a".
#
#   verb, past, participle   the event's verb; `past` agrees with the agent
#   agent, theme             the other roles
#   for_agent, by_agent      the agent as an object, and in a passive
#   given                    the other roles of a `when` case, with their prepositions; it follows the object
#   setting                  the default of one further role, which tells a verb's senses apart
#   the, preposition         what goes before the slot; also with a capital
#   did, asked               the two parts of the verb in a question: "did ... chop", but "was ... allergic to"
#
# A sentence may be a mapping, with its usual wording under `text`. The first of these keys whose case holds
# gives another wording.
#
#   bare           the slot has no article, and the verb is not "be"
#   out-of-reach   the slot holds what nobody picks up, like a therapy
#   unwilled       the agent does not choose to do it, like catching a cold
#   once-only      nobody does it often, like dying
#
# A sentence that is marked `passive` is skipped where there can be no passive.
# `for-passive` takes the passive's place for a verb that has none, like undergo.
# `placeless` takes the sentences' place, one for one, where the defaults need different prepositions.
roles:
  THEME:
    background: general
    sentences:
      - "{agent} {past} {preposition} {the} [MASK] {given}."
      - text: "{agent} would often {verb} {preposition} {the} [MASK] {given} {setting}."
        once-only: "{agent} might well {verb} {preposition} {the} [MASK] {given} {setting}."
      - "It is normal for {for_agent} to {verb} {preposition} {the} [MASK] {given}."
      - "{agent} {past} {preposition} {the} [MASK] {given}, as expected."
      - "{did} {agent} {asked} {preposition} {the} [MASK] {given} {setting}?"
      - text: "{the} [MASK] had been {participle} {preposition} {given} {by_agent}."
        passive: true
    for-passive:
      - "I heard that {agent} had {participle} {preposition} {the} [MASK] {given}."
  AGENT:
    background: general
    sentences:
      - "{The} [MASK] {past} {theme} {given}."
      - text: "{The} [MASK] would often {verb} {theme} {given} {setting}."
        once-only: "{The} [MASK] might well {verb} {theme} {given} {setting}."
      - "It is normal for {the} [MASK] to {verb} {theme} {given}."
      - text: "Which [MASK] {past} {theme} {given}?"
        bare: "Did [MASK] {verb} {theme} {given}?"
      - text: "{The} [MASK] had to {verb} {theme} {given} {setting}."
        unwilled: "{The} [MASK] could {verb} {theme} {given} {setting}."
      - "It was {the} [MASK] that {past} {theme} {given}."
      - text: "{theme} had been {participle} {given} by {the} [MASK]."
        passive: true
  INSTRUMENT:
    preposition: with
    background: general
    sentences:
      - "{agent} {past} {theme} {given} {preposition} {the} [MASK]."
      - "{agent} needed {the} [MASK] to {verb} {theme} {given}."
      - "What {did} {agent} {asked} {theme} {given} {preposition}? {The} [MASK]."
      - "Using {the} [MASK], {agent} {past} {theme} {given} {setting}."
      - text: "Which [MASK] did {agent} use to {verb} {theme} {given}?"
        bare: "Did {agent} use [MASK] to {verb} {theme} {given}?"
      - text: "{agent} reached for {the} [MASK] to {verb} {theme} {given}."
        out-of-reach: "{agent} relied on {the} [MASK] to {verb} {theme} {given}."
        unwilled: "{agent} relied on {the} [MASK] to {verb} {theme} {given}."
  LOCATION:
    preposition: in
    background: general
    sentences:
      - "Yesterday {agent} {past} {theme} {given} {preposition} {the} [MASK]."
      - text: "{agent} would often {verb} {theme} {given} {preposition} {the} [MASK]."
        once-only: "{agent} might well {verb} {theme} {given} {preposition} {the} [MASK]."
      - "{agent} will {verb} {theme} {given} {preposition} {the} [MASK] tomorrow."
      - text: "I saw {the} [MASK] where {agent} {past} {theme} {given}."
        bare: "I saw the [MASK] where {agent} {past} {theme} {given}."
      - "Where {did} {agent} {asked} {theme} {given}? {Preposition} {the} [MASK]."
      - "It was {preposition} {the} [MASK] that {agent} {past} {theme} {given}."
    placeless:
      - text: "{agent} chose the [MASK] as the place to {verb} {theme} {given}."
        unwilled: "The [MASK] became the place for {for_agent} to {verb} {theme} {given}."
      - "When {agent} {past} {theme} {given}, the usual place was the [MASK]."
      - text: "{agent} thought of the [MASK] as a good place to {verb} {theme} {given}."
        unwilled: "The [MASK] seemed a likely place for {for_agent} to {verb} {theme} {given}."
      - "I saw the [MASK] where {agent} {past} {theme} {given}."
      - "Where {did} {agent} {asked} {theme} {given}? I would guess the [MASK]."
      - "We talked about the [MASK] where {agent} had {participle} {theme} {given}."
  RECIPIENT:
    preposition: to
    background: transfer
    sentences: &oblique
      - "{agent} {past} {theme} {given} {preposition} {the} [MASK]."
      - text: "{agent} would often {verb} {theme} {given} {preposition} {the} [MASK]."
        once-only: "{agent} might well {verb} {theme} {given} {preposition} {the} [MASK]."
      - "It is normal for {for_agent} to {verb} {theme} {given} {preposition} {the} [MASK]."
      - "I heard that {agent} had {participle} {theme} {given} {preposition} {the} [MASK]."
      - "{did} {agent} {asked} {theme} {given} {preposition} {the} [MASK]?"
      - "It was {preposition} {the} [MASK] that {agent} {past} {theme} {given}."
  IS-A:  # kind, kinds and a_kind are forms of the category
    background: categories
    sentences:
      - "The [MASK] is a kind of {kind}."
      - "{kinds} such as [MASK] can be found everywhere."
      - "A typical kind of {kind} is the [MASK]."
      - "We talked about [MASK] and other {kinds}."
      - "The best-known kind of {kind} is the [MASK]."
      - "When I think of {a_kind}, I think of [MASK]."
  OTHER:
    background: general
    sentences: *oblique

# The verbs over which a word's prior is taken, each with an object for the other roles' sentences.
# Changing them changes every emergent μ.
backgrounds:
  general:
    take: the money
    make: the dinner
    see: the bird
    find: the key
    bring: the flowers
    leave: the note
    hold: the baby
    open: the door
    build: the house
    buy: the tickets
    carry: the box
    break: the window
    move: the table
    wash: the floor
    watch: the game
    help: the old man
    call: the doctor
    meet: the guests
    describe: the problem
    choose: the color
    change: the plan
    lose: the ring
    fill: the bottle
    cover: the wall
    hit: the ball
    catch: the fish
    study: the map
    prepare: the food
    repair: the car
    protect: the children
  transfer:
    give: the money
    send: the letter
    bring: the flowers
    show: the picture
    sell: the house
    offer: the job
    hand: the key
    pass: the ball
    lend: the car
    tell: the story
    explain: the problem
    deliver: the package
    return: the book
    present: the award
    serve: the dinner
    pay: the fee
    throw: the bread
    leave: the farm
    report: the news
    describe: the plan
    promise: the reward
    donate: the clothes
    introduce: the guest
    recommend: the film
    carry: the water
    announce: the result
    supply: the fuel
    grant: the land
    mention: the idea
    sing: the song
  categories:
    animal: ""
    plant: ""
    food: ""
    drink: ""
    building: ""
    machine: ""
    container: ""
    instrument: ""
    game: ""
    material: ""
    person: ""
    place: ""
    fabric: ""
    metal: ""
    fish: ""
    insect: ""
    flower: ""
    tree: ""
    boat: ""
    utensil: ""
    appliance: ""
    dessert: ""
    disease: ""
    emotion: ""
    occupation: ""
    science: ""
    book: ""
    room: ""
    ornament: ""
    device: ""
