# What the inflection libraries do not know. Lists hold the head noun of a phrase.

# No plural, and no "a".
mass: >-
  advice, air, alcohol, aluminium, aluminum, ammunition, asbestos, attire, bacon, baggage, barley, bedding, beef,
  blood, brandy, bread, broccoli, butter, calcium, carbon, cash, chalk, champagne, cholesterol, cider, clay, cloth,
  clothing, coal, coffee, concrete, cookware, copper, corn, cotton, cream, debris, detergent, dirt, dough, dust,
  dynamite, electricity, equipment, evidence, fallout, flour, foam, foil, frosting, fuel, furniture, garbage,
  garlic, gasoline, gauze, glucose, glue, gluten, gold, grass, gravel, gravy, grease, hay, helium, homework, honey,
  hydrogen, ice, icing, infantry, information, ink, insulin, ivory, jewelry, juice, knowledge, laundry, lava,
  leather, lettuce, limestone, lingerie, lithium, livestock, lotion, luggage, lumber, machinery, magnesium, mail,
  makeup, mankind, meat, mercury, methane, milk, money, morphine, mud, mutton, neon, nicotine, nitrogen, oatmeal,
  oil, oxygen, paint, paper, pasta, pepper, petrol, petroleum, plasma, plaster, platinum, porcelain, pork,
  potassium, pottery, poultry, produce, rain, rice, rubbish, salami, salt, sand, sandstone, seafood, seasoning,
  sewage, shampoo, silicon, silk, silver, smoke, snow, soap, sodium, software, spaghetti, spinach, steam, steel,
  sugar, sushi, sweat, syrup, tea, tequila, testosterone, thread, titanium, toast, tobacco, toothpaste, traffic,
  trash, underwear, uranium, urine, velvet, vinegar, vodka, water, wax, wheat, whiskey, whisky, wood, wool, yarn,
  yogurt, zinc

# The same, for a whole phrase whose head noun can be counted.
mass-phrases: >-
  adhesive tape, beef stock, chicken stock, cling film, cling wrap, dental floss, duct tape, fish stock,
  masking tape, medical tape, plastic wrap, steel wool, surgical tape, veal stock, vegetable stock

# No plural, and no "the" either.
no-article: >-
  algebra, anthropology, archaeology, astronomy, baseball, basketball, bingo, biology, chemistry, chess,
  economics, football, forestry, genetics, geography, geology, geometry, golf, gymnastics, history, hunting,
  journalism, literature, math, mathematics, music, pathology, philosophy, physics, poetry, psychiatry,
  psychology, robotics, soccer, sociology, tennis

plural-only: >-
  aesthetics, bifocals, binoculars, bitters, brethren, cattle, clergy, clippers, clothes, dynamics, eaves,
  electronics, entrails, forceps, genitals, geriatrics, giblets, goggles, grits, humanities, innards, jeans,
  meninges, obstetrics, orthopedics, paediatrics, pants, pediatrics, people, personnel, pliers, police, scissors,
  scrubs, secateurs, shears, shorts, slacks, stairs, tights, tongs, trousers, tweezers, underpants, vitals,
  whereabouts

# Named in the plural when they fill another role: "brushed her teeth".
usually-plural: >-
  almond, bean, berry, blueberry, boot, caper, cashew, chickpea, chive, chopstick, citizen, cranberry, crouton,
  crumb, denture, dish, eyelash, fingertip, flower, glove, hazelnut, herb, leaf, lentil, lip, lung, mushroom,
  mussel, noodle, oat, pea, pecan, peppercorn, pistachio, platelet, prawn, raisin, raspberry, scallop, seed, shoe,
  shoelace, sock, soybean, sprout, suture, tonsil, tooth, twin, voter, walnut

# Their singular is far commoner than their plural, and yet it needs an article.
countable: >-
  apple, aura, banquet, bath, biopsy, bloodstream, buffet, cherry, clementine, cold, colonoscopy, coma, cough, CT,
  diet, ECG, EEG, EKG, embolism, emergency, epidural, feast, fig, filet, frankfurter, heart, infarction, jalapeno,
  lisp, maneuver, manoeuvre, martini, menu, mix, mixture, MRI, NSAID, occlusion, olive, orange, patty, picnic,
  placebo, prolapse, rash, roast, scan, section, sling, special, SSRI, tangerine, temperature, transplant, treat,
  twitch, UTI

# A measure that starts with one of these, or with digits, takes no article: after ten minutes.
amounts: >-
  eight, fifteen, fifty, five, forty, four, half, many, nine, ninety, one, seven, several, six, sixty, ten, thirty,
  three, twelve, twenty, two

# No article after this preposition or verb.
set-phrases: >-
  apply pressure, at home, at night, at rest, at room temperature, at work, before bed, by half, donate blood,
  draw blood, for dessert, for observation, from home, from memory, from scratch, gain weight, give blood,
  in isolation, in remission, into paste, into powder, into remission, into shock, lose blood, lose weight, on site,
  through contact, to jail, to prison, to sleep, to taste, to term

# Groups of fillers. A member is a synset of WordNet, with all below it, or a word.
kinds:
  # No article if seldom plural: for asthma.
  without-article: >-
    attack.n.07, crime.n.01, dialysis.n.01, discipline.n.01, emergency_procedure.n.01, imaging.n.02,
    medical_care.n.01, medical_procedure.n.01, mental_disorder.n.01, physical_condition.n.01,
    psychological_state.n.01, symptom.n.01, bedtime, biopsy, care, childbirth, cuisine, death, exercise, HIV, loss,
    radiation, rest, smoking, therapy
  abstract: act.n.02, process.n.06, property.n.02, quality.n.01, state.n.02  # the same, except as an object
  never-with-article: >-
    sport.n.01, breakfast, brunch, cardiac arrest, CPR, dinner, first aid, intensive care, labor, labour, lunch,
    midnight, noon, Pilates, supper, yoga
  with-the: chills, flu, hiccups, shakes
  # No "a" if seldom plural: with gauze.
  substances: act.n.02, drug.n.01, energy.n.01, fabric.n.01, herb.n.01, matter.n.03, plant_part.n.01, process.n.06
  materials: >-  # seldom counted, even where the plural is heard: folic acid, with straw
    chemical_element.n.01, group.n.02, material.n.01
  chemicals: compound.n.02, group.n.02, vitamin.n.01  # never counted where the name has two words: sodium nitrite
  named: location.n.01, time_period.n.01  # no article where the word has a capital: to Paris
  lumps: brick, cork, pencil, rock, sponge, stone  # one of them is meant as an instrument
  uncounted: >-  # whatever their plurals say
    batter, cereal, curd, exercise, fiber, fibre, medication, ointment, pastry, stock
  stuff: >-  # spoken of as a kind after a preposition: on oxygen, out of brick
    building_material.n.01, drug.n.01, food.n.01, food.n.02, group.n.02, herb.n.01, matter.n.03, plant_part.n.01,
    topping.n.01
  equipment: container.n.01, device.n.01, furniture.n.01, implement.n.01, whetstone  # needs an article
  means: >-  # by hand
    act.n.02, body_part.n.01, communication.n.02, conveyance.n.03, device.n.01, possession.n.02, process.n.06
  levels: heat, power, pressure, speed, temperature  # over low heat
  ingredients: drug.n.01, food.n.01, food.n.02, herb.n.01, breadcrumbs, crumbs, fat, formula, ice, oil  # with almonds
  shapes: >-  # into cubes
    unit_of_measurement.n.01, ball, batch, baton, chop, chunk, circle, cube, disc, fillet, flake, floret, half,
    joint, layer, loaf, patty, peak, piece, portion, quarter, ribbon, ring, round, shard, shred, slice, sliver,
    square, steak, stick, strip, triangle, wedge
  durations: time_unit.n.01, day, decade, fortnight, hour, minute, month, second, week, year  # for hours
  things: artifact.n.01
  physical: physical_entity.n.01
  fuels: fuel.n.01, wood.n.01  # smoked over hickory
  pursuits: >-  # no article as an object: learned baking
    cooking.n.01, baking, brewing, drinking, dieting, gambling, gardening, nursing, smoking, training, vaping
  hands: hand
  cuts: >-  # body parts that are nobody's own in a sentence
    carcass, cartilage, gristle, marrow, offal, oxtail, sinew, tissue
  particular: >-  # never spoken of as a kind
    body_part.n.01, location.n.01, person.n.01, structure.n.01, bloodstream, skin
  # A body part in their events is someone else's, unless it is the instrument.
  working-on-others: >-
    beautician.n.01, butcher.n.01, cook.n.01, hairdresser.n.01, health_professional.n.01, massager.n.01,
    paramedic.n.01, technician.n.01, therapist.n.01, aide, aider, assistant, baker, barber, butcher, caregiver,
    carer, chef, cook, dentist, doctor, fishmonger, hygienist, lifeguard, medic, midwife, nurse, optician,
    optometrist, orderly, paramedic, pharmacist, phlebotomist, physiotherapist, radiographer, rescuer, responder,
    surgeon, technician, technologist, therapist, vet
  willing: animal.n.01, person.n.01, social_group.n.01  # agents with a body or a will
  out-of-reach: >-  # nobody reaches for these
    energy.n.01, imaging.n.02, medical_care.n.01, medical_procedure.n.01, CPR, fingers, hand, hands, oven, pressure,
    radiation, steam
  # A LOCATION's preposition, where it is not "in".
  "on": >-
    computer.n.01, court.n.04, floor_cover.n.01, horizontal_surface.n.01, ledge.n.01, path.n.02, rack.n.01,
    shelf.n.01, sill.n.01, table.n.02, table.n.03, walk.n.05, balcony, barbecue, beach, bench, board, burner,
    campus, ceiling, cloth, coast, cooktop, couch, counter, countertop, curb, deck, desk, doorstep, farm, floor,
    griddle, grill, gurney, hanger, highway, hill, hillside, hob, hook, hotplate, internet, island, ladder, lawn,
    mat, moor, mountain, napkin, paper, parchment, patio, pavement, pier, pitch, plate, plateau, platform, platter,
    porch, prairie, premises, rack, ranch, road, roof, rooftop, scaffold, scale, scales, screen, sheet, shelf,
    shift, shore, site, skewer, slide, slope, sofa, spit, stage, staircase, stairs, steps, stove, stovetop,
    stretcher, surface, table, tawa, terrace, toilet, towel, tray, treadmill, trivet, trolley, wall, worktop
  at: >-
    affair.n.03, banquet, bedside, buffet, checkout, conference, crossing, door, entrance, feast, festival, funeral,
    gate, hearing, home, meeting, party, picnic, reception, scene, stall, stand, wedding, work
  over: bain-marie, bonfire, campfire, charcoal, coals, embers, fire, flame
  sat-at: counter, desk, table  # "at" after the verbs of `done-at`

# "the" stays after these prepositions, and after "into" or "to" with these verbs: poured it over the pasta.
of-direction: across, around, from, off, onto, over, through
moving: >-
  add, beat, crack, dip, drop, fold, incorporate, ladle, mix, pour, put, rub, sift, spoon, squeeze, stir, tip,
  transfer, whisk
washing: disinfect, dry, rinse, sanitise, sanitize, scrub, wash  # a nurse washes her own hands

done-at: ask, buy, collect, dine, dispense, drink, eat, have, order, pay, sell, serve, sit, wait, work

# What follows these is a kind of thing, and no particular one: ran out of eggs.
about-kinds: >-
  abstain from, abuse, accuse of, avoid, be, brew from, cause, charge with, check for, come off, consist of,
  contain, convict of, cough up, crave, cut back on, cut down on, distill from, examine for, excrete, feed on,
  get from, give off, give up, inspect for, insure against, interact with, interfere with, invest in, lack, lead to,
  live on, make from, monitor for, need, overdose on, palpate for, prepare from, prevent, protect against, quit,
  regain, respond to, rule out, run low on, run out of, screen for, secrete, smell of, snack on, specialise in,
  specialize in, stock up on, sue for, suspect, taper off, taste for, taste of, test for, test negative for,
  test positive for, vomit, wean from, wean off, wean onto

# An illness or an operation after these takes "a": had a stroke.
befalling: >-
  break out in, catch, come down with, complain of, contract, develop, die, die from, die of, experience, fall into,
  feel, get, go into, have, present with, suffer, suffer from, sustain, undergo
mishaps: >-  # no passive for one's own leg
  break, bruise, burn, dislocate, fracture, hurt, injure, scald, sprain, strain, stub, tear, twist
needing-place: >-  # no sentence may end at their object
  expose, lay, pair, place, position, put, set, start, substitute, switch
needing-goal: >-  # mean something else without a role of the author's own: folded the flour into the batter
  bring, dip, fold, incorporate, plunge, rub, subject, thread, top, wean
unwilled: >-  # never "had to"
  be, bleed, break out in, choke, collapse, come, complain, contract, cough, develop, die, experience, faint, fall,
  fall into, get, go into, have, inherit, lose, outgrow, overdose, present with, relapse, respond, slip, sneeze,
  succumb, suffer, sustain, test negative for, test positive for, trip, vomit
once-only: die, succumb  # never "would often"

# Words after a verb. An object follows a preposition or a particle, and precedes any other phrase or adjective.
prepositions: about, after, against, as, at, by, for, from, in, into, of, on, onto, through, to, under, upon, with
particles: along, apart, around, aside, away, back, down, forward, off, open, out, over, together, up
stranded: >-  # a passive may end in these
  about, after, at, for, in, on, through, upon, adhere to, agree to, appeal to, attend to, consent to, lie to,
  listen to, object to, refer to, reply to, speak to, talk to, tend to, write to
never-passive: >-
  become, contain, contract, cost, develop, experience, feel, get, go over, have, lack,
  lead to, need, resemble,
  specialise in, specialize in, suffer, suit, undergo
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
