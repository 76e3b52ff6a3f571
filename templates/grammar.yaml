# What neither the inflection libraries nor ontology/usage.json.gz know. That file has each noun's usual article,
# number and preposition. Nothing here belongs to one field.

plural-only: >-
  aesthetics, bifocals, binoculars, bitters, brethren, cattle, clergy, clippers, clothes, dynamics, earnings, eaves,
  electronics, entrails, forceps, genitals, geriatrics, giblets, goggles, grits, humanities, innards, jeans,
  meninges, obstetrics, orthopedics, paediatrics, pants, pediatrics, people, personnel, pliers, police, proceeds,
  scissors,
  scrubs, secateurs, shears, shorts, slacks, stairs, tights, tongs, trousers, tweezers, underpants, vitals,
  whereabouts

# A measure that starts with one of these, or with digits, takes no article: after ten minutes.
amounts: >-
  eight, fifteen, fifty, five, forty, four, half, many, nine, ninety, one, seven, several, six, sixty, ten, thirty,
  three, twelve, twenty, two

# A place or a thing that stands for what is done there takes no article. Usage cannot tell these from other
# senses of the same words, such as "on board".
set-phrases: >-
  at home, at night, at sea, to trial, at work, before bed, from home, from jail, from prison, from scratch, from seed,
  from work, in bed, in court, in jail, in prison, into prison, on campus, on film, on site, on stage, on tape,
  on television, to bed, to court, to jail, to prison, to school, to sea, to work

# Usage has these with no article, but they do not mean the noun.
idioms: >-
  at issue, at length, at stake, by chance, for example, for instance, for sale, in addition, in case, in charge,
  in effect, in fact, in line, in order, in part, in place, in question, in return, in turn, into account,
  into effect, into place, into play, into question, of charge, of course, on account, on purpose, on schedule,
  on target, on track, to date, to order

# Groups of fillers. A member is a synset of WordNet, with all below it, or a word.
kinds:
  physical: physical_entity.n.01
  processes: process.n.06, physical_condition.n.01  # physical to WordNet, but spoken of as abstract things are
  artifacts: artifact.n.01
  counted: >-  # a word that can be a mass noun is not one in these senses: a weight, a chicken
    animal.n.01, collection.n.01, instrumentality.n.03, location.n.01, person.n.01, structure.n.01,
    unit_of_measurement.n.01
  materials: >-  # seldom counted, even where the plural is heard: folic acid, with straw
    building_material.n.01, chemical_element.n.01, fabric.n.01, fuel.n.01, group.n.02, material.n.01, tape.n.01
  stuff: >-  # spoken of as a kind after a preposition: on oxygen, out of brick
    building_material.n.01, drug.n.01, energy.n.01, fabric.n.01, group.n.02, herb.n.01, matter.n.03,
    plant_part.n.01, tape.n.01
  body-substances: body_substance.n.01  # some verbs take these with no article: drew blood
  lumps: brick, cork, pencil, rock, sponge, stone  # one of them is meant as an instrument
  ingredients: drug.n.01, food.n.01, food.n.02, herb.n.01  # an instrument that is not one thing: with almonds
  in-numbers: >-  # mostly spoken of several at a time
    edible_fruit.n.01, edible_nut.n.01, footwear.n.02, handwear.n.01, herb.n.01, insect.n.01, monetary_unit.n.01,
    seed.n.01, vegetable.n.01, weed.n.01
  never-definite: >-  # where the word is a mass noun: played rugby, studied law, served lunch
    discipline.n.01, disorder.n.01, game.n.01, illness.n.01, meal.n.01,
    music_genre.n.01, natural_language.n.01, sport.n.01
  named: >-  # no article where the word has a capital: to Paris, in May, in Latin
    disease.n.01, key.n.04, language.n.01, location.n.01, time_period.n.01
  means: >-  # by hand, by train, by check
    act.n.02, body_part.n.01, conveyance.n.03, device.n.01, document.n.01, medium.n.01, possession.n.02,
    process.n.06, written_communication.n.01
  species: >-  # as an item of a link, a common noun of these stands for its whole kind: the beagle, the violin
    animal.n.01, instrumentality.n.03, plant.n.02, produce.n.01, structure.n.01
  people: person.n.01
  equipment: container.n.01, device.n.01, furniture.n.01, implement.n.01  # needs an article
  shapes: >-  # into cubes
    ball, batch, chunk, circle, cube, disc, flake, half, layer, piece, portion, quarter, ribbon, ring, row, shard,
    shred, slice, sliver, square, stick, strip, triangle, wedge
  units: time_unit.n.01, unit_of_measurement.n.01, day, decade, hour, minute, month, second, week, year  # for hours
  places: geological_formation.n.01, location.n.01, structure.n.01
  particular: >-  # never spoken of as a kind
    body_part.n.01, location.n.01, person.n.01, social_group.n.01, structure.n.01
  # A body part in their events is someone else's, unless it is the instrument.
  working-on-others: creator.n.02, expert.n.01, merchant.n.01, professional.n.01, worker.n.01
  willing: animal.n.01, person.n.01, social_group.n.01  # agents with a body or a will
  out-of-reach: >-  # nobody reaches for these
    act.n.02, body_part.n.01, cognition.n.01, attribute.n.02, person.n.01, process.n.06, structure.n.01, vehicle.n.01,
    machine.n.01, communication.n.02, possession.n.02
  # A LOCATION's preposition, where its sense decides.
  at: affair.n.03, home, work
  over: fire.n.03, fire.n.01, charcoal, coals, embers
  "on": >-
    computer.n.01, court.n.04, floor_cover.n.01, horizontal_surface.n.01, ledge.n.01, path.n.02, playing_field.n.02,
    rack.n.01, ridge.n.01, sheet.n.06, shelf.n.01, shore.n.01, sill.n.01, slope.n.01, table.n.02, table.n.03, walk.n.05
  in: body_of_water.n.01, building.n.01, room.n.01, vessel.n.03
  occasions: event.n.01, gathering.n.01  # "at", where usage does not say
  sat-at: counter, desk, table  # "at" after the verbs of `done-at`

# "the" stays after these prepositions, and after "into" or "to" with these verbs: poured it over the pasta.
# A sentence with one of the verbs always says where the thing goes.
of-direction: across, around, from, off, onto, over, through
moving: >-
  add, beat, blend, dip, drop, feed, fold, incorporate, insert, load, mix, plough, plow, pour, press, push, put, rub,
  squeeze, stir, throw, tip, transfer, whisk, work
of-kind: against, for, in, into, of, with, without  # a plural or a mass noun after these names its kind
washing: disinfect, dry, rinse, sanitise, sanitize, scrub, wash  # whoever does it, the hands are their own

done-at: ask, buy, collect, dine, drink, eat, have, order, pay, sell, serve, sit, wait, work

# What follows these is a kind of thing, and no particular one: ran out of eggs.
about-kinds: >-
  abstain from, avoid, be, cause, check for, consist of, contain, crave, cut back on, cut down on, deal in,
  examine for, feed on, give off, give up, inspect for, insure against, invest in, lack, lead to, live on, make from,
  monitor for, need, prevent, protect against, quit, rule out, run low on, run out of, screen for, smell of,
  specialise in, specialize in, stock up on, taste of, test for, trade in, turn into

# What happens to the subject of these takes "a": had a fall.
befalling: >-
  catch, come down with, complain of, contract, develop, die from, die of, experience, fall into, feel, get, go into,
  have, suffer, suffer from, sustain, undergo
mishaps: >-  # no passive for one's own leg
  break, bruise, burn, dislocate, fracture, hurt, injure, scald, sprain, strain, stub, tear, twist
unwilled: >-  # never "had to"
  be, bleed, choke, collapse, come, complain, contract, cough, develop, die, experience, fail, faint, fall, get,
  go into, have, inherit, lose, miss, outgrow, owe, respond, slip, sneeze, succumb, suffer, sustain, trip, vomit
once-only: die, succumb  # never "would often"

# Words after a verb. An object follows a preposition or a particle, and precedes any other phrase or adjective.
prepositions: about, after, against, as, at, by, for, from, in, into, of, on, onto, through, to, under, upon, with
particles: along, apart, around, aside, away, back, down, forward, off, open, out, over, together, up
stranded: >-  # a passive may end in these
  about, after, at, for, in, on, through, upon, adhere to, agree to, appeal to, attend to, consent to, lie to,
  listen to, object to, refer to, reply to, speak to, talk to, tend to, write to
never-passive: >-
  become, contain, contract, cost, develop, experience, feel, get, go over, have, lack, equal, fit, last,
  lead to, need, resemble, specialise in, specialize in, suffer, suit, undergo
manners: air, cold, cross, deep, double, dry, flash, hand, oven, pan, pressure, shallow, slow, spot  # deep fry

# The past and the participle, where the library's are wrong or dated.
irregular: {quit: [quit, quit], saute: [sauteed, sauteed], smell: [smelled, smelled], wake: [woke, woken], wet: [wet, wet]}

plurals: {person: people, fish: fish, aircraft: aircraft, spacecraft: spacecraft}

comparatives: {crowded: more crowded, populous: more populous}

# Regular expressions over a label. People and cities take no article unless their label has one.
concepts-without-article: [HUMAN, MOVIE]
concepts-with-article: [RIVER, ANIMAL-SPECIES]
names-with-article: >-
  \b(Republic|Kingdom|Union|Empire|Federation|Confederation|Commonwealth|States|Emirates|Islands|Realm|Tsardom|Duchy|Principality|Sultanate|Sea|Ocean)\b|^(Netherlands|Philippines|Bahamas|Maldives|Seychelles|Comoros|Gambia|Ivory Coast|Vatican City|State of .*|University of .*)$|see$|meer$|\w (University|Institute|College|School|Academy) (of|for) |^(BBC|Sun|Moon|Matterhorn|Eiger|Jungfrau|Zugspitze|Grossglockner|Brocken)$
names-without-article: ^(Lake|Mount) |\b(Creek|Brook|Run)$
