# Sentences for an event's roles. Each must be good English for a singular, a plural and a mass noun in
# the slot, so no verb agrees with the slot and no slot follows "a".
#
#   verb, past, participle   the event's verb
#   agent, by_agent, theme   the other roles; a passive is skipped for an event with no theme
#   given                    the other roles of a `when` case, with their prepositions
#   setting                  the default of one further role, which tells a verb's senses apart
#   the, preposition         what goes before the slot
roles:
  THEME:
    background: general
    sentences:
      - "{agent} {past} {preposition} {the} [MASK] {given}."
      - "Yesterday {agent} {past} {preposition} {the} [MASK] {given} {setting}."
      - "{agent} will {verb} {preposition} {the} [MASK] {given} tomorrow."
      - "I heard that {agent} had {participle} {preposition} {the} [MASK] {given}."
      - "Did {agent} {verb} {preposition} {the} [MASK] {given} {setting}?"
      - "{the} [MASK] had been {participle} {preposition} {given} {by_agent}."
  AGENT:
    background: general
    sentences:
      - "The [MASK] {past} {theme} {given}."
      - "Yesterday the [MASK] {past} {theme} {given} {setting}."
      - "The [MASK] will {verb} {theme} {given} tomorrow."
      - "I heard that the [MASK] had {participle} {theme} {given}."
      - "Did the [MASK] {verb} {theme} {given} {setting}?"
      - "As usual, the [MASK] {past} {theme} {given}."
      - "{theme} had been {participle} {given} by the [MASK]."
  INSTRUMENT:
    preposition: with
    background: general
    sentences:
      - "{agent} {past} {theme} {given} {preposition} {the} [MASK]."
      - "{agent} used {the} [MASK] to {verb} {theme} {given}."
      - "{agent} will {verb} {theme} {given} {preposition} {the} [MASK] tomorrow."
      - "Using {the} [MASK], {agent} {past} {theme} {given} {setting}."
      - "Did {agent} {verb} {theme} {given} {preposition} {the} [MASK]?"
      - "To {verb} {theme} {given}, {agent} had to use {the} [MASK]."
  LOCATION:
    preposition: in
    background: general
    sentences: &oblique
      - "{agent} {past} {theme} {given} {preposition} {the} [MASK]."
      - "Yesterday {agent} {past} {theme} {given} {preposition} {the} [MASK]."
      - "{agent} will {verb} {theme} {given} {preposition} {the} [MASK] tomorrow."
      - "I heard that {agent} had {participle} {theme} {given} {preposition} {the} [MASK]."
      - "Did {agent} {verb} {theme} {given} {preposition} {the} [MASK]?"
      - "It was {preposition} {the} [MASK] that {agent} {past} {theme} {given}."
  RECIPIENT:
    preposition: to
    background: transfer
    sentences: *oblique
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
