# What the inflection libraries do not know. Lists hold the head noun of a phrase.

# No plural, and no "a".
mass: >-
  advice, air, alcohol, aluminium, aluminum, ammunition, asbestos, attire, bacon, baggage, barley, beef, blood,
  brandy, bread, broccoli, butter, calcium, carbon, cash, chalk, champagne, cholesterol, cider, clay, cloth,
  clothing, coal, coffee, concrete, copper, corn, cotton, cream, debris, detergent, dirt, dough, dust,
  electricity, equipment, evidence, fallout, flour, foam, fuel, furniture, garbage, garlic, gasoline, glucose,
  glue, gluten, gold, grass, gravel, gravy, grease, hay, helium, homework, honey, hydrogen, ice, infantry,
  information, ink, insulin, ivory, jewelry, juice, knowledge, laundry, lava, leather, lettuce, limestone,
  lingerie, lithium, luggage, lumber, machinery, magnesium, mail, mankind, meat, mercury, methane, milk, money,
  mud, mutton, neon, nicotine, nitrogen, oil, oxygen, pasta, pepper, petrol, petroleum, plasma, plaster,
  platinum, porcelain, pork, potassium, pottery, poultry, rain, rice, rubbish, salt, sand, sandstone, seafood,
  sewage, shampoo, silicon, silk, silver, smoke, snow, soap, sodium, software, spaghetti, spinach, steam, steel,
  sugar, sushi, sweat, syrup, tea, tequila, testosterone, titanium, toast, tobacco, toothpaste, traffic, trash,
  underwear, uranium, urine, velvet, vinegar, vodka, water, wax, wheat, whiskey, whisky, wood, wool, yogurt, zinc

# No plural, and no "the" either.
no-article: >-
  algebra, anthropology, archaeology, astronomy, baseball, basketball, bingo, biology, chemistry, chess,
  economics, football, forestry, genetics, geography, geology, geometry, golf, gymnastics, history, hunting,
  journalism, literature, math, mathematics, music, pathology, philosophy, physics, poetry, psychiatry,
  psychology, robotics, soccer, sociology, tennis

plural-only: >-
  aesthetics, brethren, cattle, clergy, clothes, dynamics, electronics, humanities, jeans, pants, people,
  personnel, pliers, police, scissors, shorts, tongs, trousers, tweezers, whereabouts

# Named in the plural when they fill another role: "brushed her teeth".
usually-plural: boot, chopstick, crumb, eyelash, glove, lip, noodle, shoe, sock, tooth

plurals: {person: people, fish: fish, aircraft: aircraft, spacecraft: spacecraft}

comparatives: {crowded: more crowded, populous: more populous}

# Regular expressions over a label. People and cities take no article unless their label has one.
concepts-with-article: RIVER
names-with-article: >-
  \b(Republic|Kingdom|Union|Empire|Federation|Confederation|Commonwealth|States|Emirates|Islands|Realm|Tsardom|Duchy|Principality|Sultanate|Sea|Ocean)\b|^(Netherlands|Philippines|Bahamas|Maldives|Seychelles|Comoros|Gambia|Ivory Coast|Vatican City|State of .*|University of .*)$|see$|meer$
names-without-article: ^(Lake|Mount) |\b(Creek|Brook|Run)$
