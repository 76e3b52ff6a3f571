# The event library: everyday events, built on the bundled concepts and the core events.
# Model-written from the verbs' meanings, not from any probed model's output or from people's ratings.
# A role's defaults stand in the other roles' sentences, so they are chosen to go together.
# A few concepts have no anchor, because WordNet puts them, or what lies below them, in the wrong place.
concepts:
  # People
  ACTOR: {wordnet: actor.n.01}
  ANGLER: {wordnet: angler.n.02}
  APPLICANT: {wordnet: applicant.n.01}
  ARCHITECT: {wordnet: architect.n.01}
  ARTIST: {is-a: HUMAN}
  ASSISTANT: {wordnet: assistant.n.01}
  ATHLETE: {wordnet: athlete.n.01}
  BAKER: {wordnet: baker.n.02}
  BALLERINA: {wordnet: ballerina.n.01}
  BANDIT: {wordnet: bandit.n.01}
  BANKER: {wordnet: banker.n.01}
  BARTENDER: {wordnet: bartender.n.01}
  BOSS: {wordnet: foreman.n.01}
  BRIDE: {wordnet: bride.n.01}
  BULLY: {wordnet: bully.n.01}
  BURGLAR: {wordnet: burglar.n.01}
  BUTCHER: {wordnet: butcher.n.01}
  BUYER: {wordnet: buyer.n.01}
  CAMPER: {wordnet: camper.n.01}
  CANDIDATE: {wordnet: [campaigner.n.01, candidate.n.02], words: [candidate]}
  CAPTAIN: {wordnet: [captain.n.06, master.n.07]}
  CARPENTER: {wordnet: carpenter.n.01}
  CHAMPION: {wordnet: champion.n.01}
  CHAUFFEUR: {wordnet: chauffeur.n.01}
  CITIZEN: {wordnet: citizen.n.01}
  CLERK: {wordnet: clerk.n.01}
  COMEDIAN: {wordnet: comedian.n.01}
  COMMUTER: {wordnet: commuter.n.02}
  COMPOSER: {wordnet: composer.n.01}
  CONDUCTOR: {wordnet: conductor.n.01}
  COURIER: {wordnet: messenger.n.01}
  COWBOY: {wordnet: cowboy.n.01}
  CUSTOMER: {wordnet: customer.n.01}
  DANCER: {wordnet: dancer.n.01}
  DEALER: {wordnet: trader.n.01}
  DECORATOR: {wordnet: painter.n.02, words: [decorator]}
  DEFENDANT: {wordnet: defendant.n.01}
  DETECTIVE: {wordnet: detective.n.01}
  DIRECTOR: {wordnet: film_director.n.01, words: [director]}
  ELECTRICIAN: {wordnet: electrician.n.01}
  EMPLOYEE: {wordnet: employee.n.01}
  EMPLOYER: {wordnet: employer.n.01}
  ENGINEER: {wordnet: engineer.n.01}
  FARMER: {wordnet: farmer.n.01}
  FATHER: {wordnet: father.n.01}
  FILMMAKER: {wordnet: film_maker.n.01}
  FIREFIGHTER: {wordnet: fireman.n.04}
  FISHERMAN: {wordnet: fisherman.n.01}
  FLORIST: {wordnet: florist.n.01}
  GARDENER: {wordnet: gardener.n.01}
  GOALKEEPER: {wordnet: goalkeeper.n.01}
  GOLFER: {wordnet: golfer.n.01}
  GRANDMOTHER: {wordnet: grandma.n.01}
  GROCER: {wordnet: grocer.n.01}
  GUEST: {wordnet: guest.n.01}
  HANDYMAN: {wordnet: handyman.n.01}
  HIKER: {wordnet: hiker.n.01}
  HOST: {wordnet: host.n.01}
  HOSTESS: {wordnet: hostess.n.01}
  HUNTER: {wordnet: hunter.n.01}
  IMAM: {wordnet: imam.n.01}
  JANITOR: {wordnet: janitor.n.01}
  JEWELER: {wordnet: [jewelry_maker.n.01, jeweler.n.02], words: [jeweler]}
  JOCKEY: {wordnet: jockey.n.01}
  JOURNALIST: {wordnet: journalist.n.01}
  JUDGE: {wordnet: judge.n.01}
  KING: {wordnet: king.n.01}
  LABORER: {is-a: HUMAN, words: [worker, laborer]}
  LANDLORD: {wordnet: landlord.n.01}
  LAWYER: {wordnet: lawyer.n.01}
  LIFEGUARD: {wordnet: lifeguard.n.01}
  LUMBERJACK: {wordnet: lumberman.n.01}
  MAID: {wordnet: maid.n.01}
  MANAGER: {wordnet: director.n.01}
  MATHEMATICIAN: {wordnet: mathematician.n.01}
  MAYOR: {wordnet: mayor.n.01}
  MECHANIC: {wordnet: automobile_mechanic.n.01, words: [mechanic]}
  MERCHANT: {wordnet: merchant.n.01}
  MIDWIFE: {wordnet: midwife.n.01}
  MINER: {wordnet: miner.n.01}
  MONK: {wordnet: monk.n.01}
  MOTHER: {wordnet: mother.n.01}
  MURDERER: {wordnet: murderer.n.01}
  NEIGHBOR: {wordnet: neighbor.n.01}
  NUN: {wordnet: nun.n.01}
  NURSE: {wordnet: nurse.n.01}
  OPPONENT: {wordnet: opposition.n.04}
  OWNER: {wordnet: owner.n.02}
  PAINTER: {is-a: ARTIST, wordnet: painter.n.01}
  PASSENGER: {wordnet: passenger.n.01}
  PEASANT: {wordnet: peasant.n.01}
  PEDESTRIAN: {wordnet: pedestrian.n.01}
  PICKPOCKET: {wordnet: pickpocket.n.01}
  PILOT: {wordnet: pilot.n.01}
  PLAINTIFF: {wordnet: plaintiff.n.01}
  PLAYER: {wordnet: player.n.01}
  PLUMBER: {wordnet: plumber.n.01}
  POET: {wordnet: poet.n.01}
  POLITICIAN: {wordnet: politician.n.01}
  POSTMAN: {wordnet: mailman.n.01}
  PRESIDENT: {wordnet: president.n.03}
  PRIEST: {wordnet: priest.n.01}
  PRINCIPAL: {wordnet: principal.n.02}
  PRISONER: {wordnet: prisoner.n.01}
  PROGRAMMER: {wordnet: programmer.n.01}
  PSYCHIATRIST: {wordnet: psychiatrist.n.01}
  PUBLISHER: {wordnet: publisher.n.02}
  RABBI: {wordnet: rabbi.n.01}
  RECEPTIONIST: {wordnet: receptionist.n.01}
  REPORTER: {wordnet: reporter.n.01}
  RIDER: {wordnet: [rider.n.01, rider.n.03]}
  RIVAL: {wordnet: rival.n.01}
  RUNNER: {wordnet: runner.n.06}
  SAILOR: {wordnet: sailor.n.01}
  SALESMAN: {wordnet: salesman.n.01}
  SCHOLAR: {wordnet: scholar.n.01}
  SCIENTIST: {wordnet: scientist.n.01}
  SCOUT: {wordnet: scout.n.02, words: [scout]}
  SCULPTOR: {is-a: ARTIST, wordnet: sculptor.n.01}
  SEAMSTRESS: {wordnet: dressmaker.n.01}
  SECRETARY: {wordnet: secretary.n.02}
  SENATOR: {wordnet: senator.n.01}
  SERVANT: {wordnet: servant.n.01}
  SHEPHERD: {wordnet: sheepherder.n.01, words: [shepherd]}
  SHOPPER: {wordnet: shopper.n.01}
  SINGER: {wordnet: singer.n.01}
  SMOKER: {wordnet: smoker.n.01}
  SOLDIER: {wordnet: soldier.n.01}
  SPECIALIST: {wordnet: specialist.n.02}
  SPY: {wordnet: spy.n.01}
  STRANGER: {wordnet: stranger.n.02}
  SURFER: {wordnet: surfer.n.01}
  SURGEON: {wordnet: surgeon.n.01}
  SWIMMER: {wordnet: swimmer.n.01}
  TAILOR: {wordnet: tailor.n.01}
  TECHNICIAN: {wordnet: technician.n.01}
  TENANT: {wordnet: tenant.n.01}
  THIEF: {wordnet: thief.n.01}
  TOURIST: {wordnet: tourist.n.01}
  TRAINER: {wordnet: trainer.n.01}
  TRANSLATOR: {wordnet: translator.n.01}
  VETERINARIAN: {wordnet: veterinarian.n.01}
  VICTIM: {wordnet: victim.n.01}
  VISITOR: {wordnet: visitor.n.01}
  VOTER: {wordnet: voter.n.01}
  WAITER: {wordnet: waiter.n.01}
  WAITRESS: {wordnet: waitress.n.01}
  WIDOW: {wordnet: widow.n.01}
  WITNESS: {wordnet: witness.n.01}

  # Groups
  ARMY: {wordnet: army.n.01}
  AUDIENCE: {wordnet: audience.n.01}
  BANK: {wordnet: depository_financial_institution.n.01, words: [bank]}
  CHARITY: {wordnet: charity.n.01}
  CHOIR: {wordnet: choir.n.01}
  COURT: {wordnet: court.n.01}
  CROWD: {wordnet: crowd.n.01}
  ENSEMBLE: {wordnet: musical_organization.n.01, words: [ensemble], class: true}
  GANG: {wordnet: gang.n.01}
  JURY: {wordnet: jury.n.01}
  ORCHESTRA: {wordnet: orchestra.n.01}
  TEAM: {wordnet: team.n.01}

  # Animals
  ALPACA: {wordnet: alpaca.n.03}
  ANTELOPE: {wordnet: antelope.n.01}
  BEAVER: {wordnet: beaver.n.07}
  BEE: {wordnet: bee.n.01}
  CANINE: {wordnet: canine.n.02, class: true}
  COW: {wordnet: cow.n.01}
  COYOTE: {wordnet: coyote.n.01}
  CRAB: {wordnet: crab.n.01}
  DEER: {wordnet: deer.n.01}
  ELEPHANT: {wordnet: elephant.n.01}
  FISH: {wordnet: fish.n.01}
  FOX: {wordnet: fox.n.01}
  GOAT: {wordnet: goat.n.01}
  GOLDFISH: {wordnet: goldfish.n.01}
  HEN: {wordnet: hen.n.01}
  HOOFED-ANIMAL: {wordnet: ungulate.n.01, words: [hoofed animal], class: true}
  INSECT: {wordnet: insect.n.01}
  JELLYFISH: {wordnet: jellyfish.n.02}
  LION: {wordnet: lion.n.01}
  LOBSTER: {wordnet: lobster.n.02}
  MONKEY: {wordnet: monkey.n.01}
  MOSQUITO: {wordnet: mosquito.n.01}
  MOUSE: {wordnet: mouse.n.01}
  OCTOPUS: {wordnet: octopus.n.02}
  OWL: {wordnet: owl.n.01}
  OX: {wordnet: ox.n.01}
  PIG: {wordnet: hog.n.03}
  PONY: {wordnet: pony.n.01}
  PUPPY: {wordnet: puppy.n.01}
  RABBIT: {wordnet: rabbit.n.01}
  RAT: {wordnet: rat.n.01}
  SALMON: {wordnet: salmon.n.01}
  SCORPION: {wordnet: scorpion.n.03}
  SHARK: {wordnet: shark.n.01}
  SHEEP: {wordnet: sheep.n.01}
  SNAKE: {wordnet: snake.n.01}
  SPARROW: {wordnet: sparrow.n.01}
  SQUID: {wordnet: squid.n.02}
  SQUIRREL: {wordnet: squirrel.n.01}
  SWAN: {wordnet: swan.n.01}
  TROUT: {wordnet: trout.n.02}
  WASP: {wordnet: wasp.n.02}
  WHALE: {wordnet: whale.n.02}
  WOLF: {wordnet: wolf.n.01}
  ZEBRA: {wordnet: zebra.n.01}

  # The body
  ANKLE: {wordnet: ankle.n.01}
  BEARD: {wordnet: beard.n.01}
  BONE: {is-a: BODY-PART}
  EYE: {wordnet: eye.n.01}
  FINGER: {wordnet: finger.n.01}
  FINGERNAIL: {wordnet: fingernail.n.01}
  FOOT: {wordnet: foot.n.01}
  FOREHEAD: {wordnet: brow.n.01}
  HEAD: {wordnet: head.n.01}
  HEART: {wordnet: heart.n.02}
  JOINT: {wordnet: joint.n.01}
  KIDNEY: {wordnet: kidney.n.01}
  LEG: {wordnet: leg.n.01}
  LIP: {wordnet: lip.n.01}
  LIVER: {wordnet: liver.n.01}
  MOUTH: {wordnet: mouth.n.01}
  NECK: {wordnet: neck.n.01}
  NOSE: {wordnet: nose.n.01}
  SHOULDER: {wordnet: shoulder.n.01}
  SKIN: {wordnet: skin.n.01}
  WRIST: {wordnet: wrist.n.01}

  # Food and drink
  ALE: {wordnet: ale.n.01}
  APPLE: {wordnet: apple.n.01}
  BACON: {wordnet: bacon.n.01}
  BATTER: {wordnet: batter.n.02}
  BEEF: {wordnet: beef.n.02}
  BEER: {wordnet: beer.n.01}
  BERRY: {wordnet: berry.n.01}
  BUTTER: {is-a: FAT, wordnet: butter.n.01}
  CARROT: {wordnet: carrot.n.03}
  CHEESE: {wordnet: cheese.n.01}
  CHERRY: {wordnet: cherry.n.03}
  CHICKEN: {wordnet: chicken.n.01}
  CHOCOLATE: {wordnet: chocolate.n.02}
  COCKTAIL: {wordnet: cocktail.n.01}
  COOKIE: {wordnet: cookie.n.01}
  CORN: {is-a: PLANT, wordnet: corn.n.03}
  CREAM: {wordnet: cream.n.02}
  FAT: {wordnet: edible_fat.n.01, words: [fat], class: true}
  FLAVORING: {wordnet: flavorer.n.01}
  FLOUR: {wordnet: flour.n.01}
  GARLIC: {wordnet: garlic.n.02}
  GRAIN: {wordnet: grain.n.02, class: true}
  GRAPE: {wordnet: grape.n.01}
  GUM: {wordnet: chewing_gum.n.01, words: [gum]}
  HAM: {wordnet: ham.n.01}
  HAMBURGER: {wordnet: hamburger.n.01}
  HAY: {is-a: GRASS, wordnet: hay.n.01}
  HERB: {wordnet: herb.n.02}
  HONEY: {wordnet: honey.n.01}
  ICING: {is-a: FOOD, wordnet: frosting.n.01, words: [icing, frosting]}
  JAM: {wordnet: jam.n.01}
  OIL: {wordnet: vegetable_oil.n.01, words: [oil]}
  ONION: {wordnet: onion.n.03}
  ORANGE: {wordnet: orange.n.01}
  PASTA: {wordnet: pasta.n.02}
  PEAR: {wordnet: pear.n.01}
  PEPPER: {wordnet: pepper.n.03}
  PIZZA: {wordnet: pizza.n.01}
  POTATO: {wordnet: potato.n.01}
  RICE: {wordnet: rice.n.01}
  SALAD: {wordnet: salad.n.01}
  SALT: {wordnet: salt.n.02}
  SANDWICH: {wordnet: sandwich.n.01}
  SAUCE: {wordnet: sauce.n.01}
  SAUSAGE: {wordnet: sausage.n.01}
  TOAST: {wordnet: toast.n.01}
  TOMATO: {wordnet: tomato.n.01}
  TURKEY: {wordnet: turkey.n.04}
  WHEAT: {is-a: PLANT, wordnet: wheat.n.02}
  WHISKEY: {wordnet: whiskey.n.01}
  WINE: {wordnet: wine.n.01}

  # Plants
  BRANCH: {wordnet: branch.n.02}
  BUSH: {wordnet: shrub.n.01}
  LEAF: {wordnet: leaf.n.01}
  ROSE: {wordnet: rose.n.01}
  SEED: {wordnet: seed.n.01}

  # Health and medicine
  ANTIBIOTIC: {wordnet: antibiotic.n.01}
  ASPIRIN: {wordnet: aspirin.n.01}
  CANCER: {wordnet: cancer.n.01}
  CIGAR: {wordnet: cigar.n.01}
  CIGARETTE: {wordnet: cigarette.n.01}
  COCAINE: {wordnet: cocaine.n.01}
  DRUG: {wordnet: drug.n.01, class: true}
  ILLNESS: {wordnet: ill_health.n.01, words: [illness], class: true}
  INFECTION: {wordnet: infection.n.01}
  INJURY: {wordnet: injury.n.01}
  INSULIN: {is-a: MEDICINE, wordnet: insulin.n.01}
  MEDICINE: {wordnet: medicine.n.02, class: true}
  MORPHINE: {wordnet: morphine.n.01}
  OINTMENT: {wordnet: ointment.n.01}
  PAINKILLER: {wordnet: analgesic.n.01}
  PILL: {wordnet: pill.n.02}
  VACCINE: {is-a: MEDICINE, wordnet: vaccine.n.01}
  WOUND: {wordnet: wound.n.01}

  # Vehicles
  AIRCRAFT: {wordnet: aircraft.n.01}
  AIRPLANE: {wordnet: airplane.n.01, words: [plane, airplane]}
  BICYCLE: {wordnet: bicycle.n.01}
  BOAT: {wordnet: boat.n.01}
  BULLDOZER: {wordnet: bulldozer.n.01}
  CANOE: {wordnet: canoe.n.01}
  CART: {wordnet: cart.n.01}
  FERRY: {wordnet: ferry.n.01}
  GLIDER: {wordnet: glider.n.01}
  HELICOPTER: {wordnet: helicopter.n.01}
  HOVERCRAFT: {wordnet: hovercraft.n.01}
  JET: {wordnet: jet.n.01}
  MOTORCYCLE: {wordnet: motorcycle.n.01}
  SHIP: {wordnet: ship.n.01}
  SPACECRAFT: {wordnet: spacecraft.n.01}
  SUBWAY: {wordnet: subway_train.n.01, words: [subway]}
  TRACTOR: {wordnet: tractor.n.01}
  TRAILER: {is-a: VEHICLE, wordnet: trailer.n.03}
  TRAIN: {wordnet: train.n.01}
  WATERCRAFT: {wordnet: vessel.n.02, words: [vessel], class: true}
  YACHT: {wordnet: yacht.n.01}

  # Places and structures
  AIRFIELD: {wordnet: airfield.n.01}
  AIRPORT: {wordnet: airport.n.01}
  APARTMENT: {wordnet: apartment.n.01}
  BAKERY: {wordnet: bakery.n.01}
  BALLROOM: {wordnet: ballroom.n.01}
  BARN: {wordnet: barn.n.01}
  BATHROOM: {wordnet: bathroom.n.01}
  BODY-OF-WATER: {wordnet: body_of_water.n.01}
  BOUTIQUE: {wordnet: boutique.n.01}
  BREWERY: {is-a: BUILDING, wordnet: brewery.n.01}
  BRIDGE: {wordnet: bridge.n.01}
  CAFE: {wordnet: cafe.n.01}
  CASTLE: {wordnet: palace.n.01}
  CHAPEL: {wordnet: chapel.n.01}
  CHURCH: {wordnet: church.n.02}
  CLINIC: {wordnet: clinic.n.03}
  CLOSET: {wordnet: [closet.n.04, cupboard.n.01]}
  COURTROOM: {wordnet: court.n.02}
  DAM: {wordnet: dam.n.01}
  DITCH: {wordnet: ditch.n.01}
  DOOR: {wordnet: door.n.01}
  DRIVEWAY: {wordnet: driveway.n.01}
  ELEVATION: {wordnet: natural_elevation.n.01, words: [elevation], class: true}
  EXCAVATION: {wordnet: excavation.n.03, class: true}
  FACILITY: {wordnet: facility.n.01}
  FACTORY: {is-a: BUILDING, wordnet: factory.n.01}
  FENCE: {wordnet: fence.n.01}
  FIELD: {wordnet: field.n.01}
  FOREST: {is-a: LAND, wordnet: forest.n.02}
  FURNACE: {wordnet: furnace.n.01}
  GALLERY: {wordnet: gallery.n.03}
  GARAGE: {wordnet: garage.n.01}
  GARDEN: {wordnet: garden.n.01}
  GATE: {wordnet: gate.n.01}
  GRASSLAND: {wordnet: grassland.n.01}
  GRAVE: {wordnet: grave.n.02}
  HEDGE: {wordnet: hedge.n.01}
  HILL: {wordnet: hill.n.01}
  HOLE: {wordnet: hole.n.05}
  HOSPITAL: {wordnet: hospital.n.01}
  HOTEL: {wordnet: hotel.n.01}
  HOUSE: {wordnet: house.n.01}
  LAND: {wordnet: [tract.n.01, grassland.n.01, farm.n.01], words: [land], class: true}
  LANDFORM: {wordnet: geological_formation.n.01, words: [landform], class: true}
  LAWN: {wordnet: lawn.n.01}
  LIBRARY: {wordnet: [library.n.05, library.n.03]}
  MALL: {wordnet: plaza.n.02, words: [mall]}
  MARKET: {wordnet: marketplace.n.02, words: [market]}
  MEADOW: {wordnet: hayfield.n.01}
  MOSQUE: {wordnet: mosque.n.01}
  MUSEUM: {is-a: BUILDING, wordnet: museum.n.01}
  OCEAN: {wordnet: ocean.n.01}
  OFFICE: {is-a: ROOM, wordnet: office.n.01}
  ORCHARD: {wordnet: grove.n.02}
  OUTLET: {wordnet: mercantile_establishment.n.01, words: [retail store], class: true}
  PARK: {wordnet: park.n.01}
  PASTURE: {wordnet: pasture.n.01}
  PHARMACY: {wordnet: drugstore.n.01, words: [pharmacy]}
  POND: {wordnet: pond.n.01}
  POOL: {wordnet: pool.n.01}
  PORCH: {wordnet: porch.n.01}
  PORT: {wordnet: port.n.01}
  PUB: {wordnet: public_house.n.01, words: [pub]}
  ROAD: {is-a: PLACE, wordnet: [road.n.01, path.n.02], class: true}
  SALON: {wordnet: salon.n.02}
  SEA: {wordnet: sea.n.01}
  SHED: {wordnet: shed.n.01}
  STABLE: {wordnet: stable.n.01}
  STADIUM: {wordnet: stadium.n.01}
  STATION: {wordnet: terminal.n.01, words: [station]}
  STORE: {wordnet: shop.n.01, words: [store, shop], class: false}
  STREET: {wordnet: street.n.01}
  STRUCTURE: {wordnet: structure.n.01}
  STUDIO: {is-a: ROOM, wordnet: studio.n.01}
  SUPERMARKET: {wordnet: supermarket.n.01}
  SYNAGOGUE: {wordnet: synagogue.n.01}
  TEMPLE: {wordnet: temple.n.01}
  THEATER: {wordnet: theater.n.01}
  TOWER: {wordnet: tower.n.01}
  TRENCH: {wordnet: trench.n.01}
  VALLEY: {wordnet: valley.n.01}
  VINEYARD: {wordnet: vineyard.n.01}
  WALL: {wordnet: wall.n.01}
  WINDOW: {wordnet: window.n.01}
  WORKPLACE: {wordnet: workplace.n.01}
  YARD: {wordnet: yard.n.02}

  # Clothes and cloth
  BEDDING: {wordnet: bedclothes.n.01, words: [bedding], class: true}
  BELT: {wordnet: belt.n.02}
  BLANKET: {wordnet: blanket.n.01}
  CORD: {wordnet: cord.n.01}
  GOWN: {wordnet: gown.n.01}
  HANDKERCHIEF: {wordnet: handkerchief.n.01}
  JACKET: {wordnet: jacket.n.01}
  QUILT: {wordnet: quilt.n.01}
  RAG: {wordnet: rag.n.01}
  SAIL: {wordnet: sail.n.01}
  SCARF: {wordnet: scarf.n.01}
  SHOELACE: {wordnet: shoelace.n.01}
  SOCK: {wordnet: sock.n.01}
  SUIT: {wordnet: suit.n.01}
  SWEATER: {wordnet: sweater.n.01}
  THREAD: {wordnet: thread.n.01}
  TOWEL: {wordnet: towel.n.01}
  TROUSERS: {wordnet: trouser.n.01, words: [trousers]}
  VEIL: {wordnet: head_covering.n.01, words: [veil]}
  WOOL: {wordnet: wool.n.01}
  YARN: {is-a: CORD, words: [yarn]}

  # Containers
  ASHTRAY: {wordnet: ashtray.n.01}
  BACKPACK: {wordnet: backpack.n.01}
  BAG: {wordnet: bag.n.01}
  BASIN: {wordnet: basin.n.01}
  BATHTUB: {wordnet: bathtub.n.01}
  BIN: {wordnet: bin.n.01}
  BOTTLE: {wordnet: bottle.n.01}
  BOWL: {wordnet: [bowl.n.03, bowl.n.01]}
  BOX: {wordnet: box.n.01}
  BUCKET: {wordnet: bucket.n.01}
  CONTAINER:
    wordnet: [vessel.n.03, bag.n.01, box.n.01, basket.n.01, bin.n.01, can.n.01, case.n.05, cup.n.01, dish.n.01,
      glass.n.02, package.n.02, envelope.n.01, receptacle.n.01, bag.n.04, baggage.n.01, pot.n.04]
    words: [container]
    class: true
  CRATE: {wordnet: crate.n.01}
  CUP: {wordnet: cup.n.01}
  DISH: {wordnet: dish.n.01}
  GLASS: {wordnet: glass.n.02}
  JUG: {wordnet: jug.n.01}
  KETTLE: {wordnet: kettle.n.01}
  LADLE: {is-a: TOOL, wordnet: ladle.n.01}
  MUG: {wordnet: mug.n.04}
  PACKAGE: {wordnet: package.n.02}
  POT: {wordnet: pot.n.01}
  PURSE: {wordnet: bag.n.04}
  SAFE: {wordnet: safe.n.01}
  SUITCASE: {wordnet: bag.n.06, words: [suitcase]}
  TANK: {wordnet: tank.n.02}
  VASE: {wordnet: vase.n.01}
  WALLET: {wordnet: wallet.n.01}

  # Tools and devices
  ALARM: {wordnet: alarm.n.02}
  APPLIANCE: {wordnet: appliance.n.02, class: true}
  BALL: {wordnet: ball.n.01}
  BARBELL: {wordnet: barbell.n.01}
  BAT: {wordnet: bat.n.05}
  BATTERY: {wordnet: battery.n.02}
  BEAM: {wordnet: beam.n.02}
  BELL: {wordnet: bell.n.01}
  BLADE: {wordnet: blade.n.09}
  BOLT: {wordnet: bolt.n.06}
  BROOM: {wordnet: broom.n.01}
  CABLE: {wordnet: cable.n.02}
  CANDLE: {wordnet: candle.n.01}
  CHARGER: {wordnet: charger.n.02}
  CHISEL: {wordnet: chisel.n.01}
  CLEAVER: {wordnet: cleaver.n.01}
  CLIPPERS: {wordnet: [clipper.n.04, clipper.n.03], words: [clippers]}
  CLUB: {wordnet: golf_club.n.02, words: [club]}
  COMPUTER: {wordnet: computer.n.01}
  COOKWARE: {wordnet: cooking_utensil.n.01, words: [cookware], class: true}
  CORKSCREW: {wordnet: corkscrew.n.01}
  CRANE: {wordnet: crane.n.04}
  CRAYON: {wordnet: crayon.n.01}
  DEVICE: {wordnet: device.n.01}
  DISHWASHER: {wordnet: dishwasher.n.01}
  DOORBELL: {wordnet: doorbell.n.01}
  DUMBBELL: {wordnet: dumbbell.n.01}
  ELECTRONIC-DEVICE: {wordnet: electronic_equipment.n.01, words: [electronic device], class: true}
  ENGINE: {wordnet: engine.n.01}
  EQUIPMENT: {wordnet: equipment.n.01}
  FASTENER: {wordnet: fastener.n.02, class: true}
  FREEZER: {wordnet: deep-freeze.n.01}
  GUN: {wordnet: gun.n.01}
  HAMMER: {wordnet: hammer.n.02}
  HEATER: {wordnet: heater.n.01}
  HOOK: {wordnet: fishhook.n.01, words: [hook]}
  KEY: {wordnet: key.n.01}
  KEYBOARD: {wordnet: keyboard.n.01}
  KNOT: {wordnet: knot.n.02}
  LAMP: {wordnet: lamp.n.01}
  LAPTOP: {wordnet: laptop.n.01}
  MACHINE: {wordnet: machine.n.01}
  MICROWAVE: {wordnet: microwave.n.02}
  MIRROR: {wordnet: mirror.n.01}
  MIXER: {wordnet: mixer.n.04}
  MOP: {wordnet: swab.n.02}
  NAIL: {wordnet: nail.n.02}
  NEEDLE: {wordnet: needle.n.03}
  NET: {wordnet: net.n.02}
  OVEN: {wordnet: oven.n.01}
  PAN: {wordnet: pan.n.01}
  PEELER: {is-a: TOOL, wordnet: peeler.n.03}
  PEG: {wordnet: peg.n.01}
  PHONE: {wordnet: telephone.n.01, words: [phone, telephone]}
  PICKAXE: {wordnet: pick.n.07}
  PISTOL: {wordnet: pistol.n.01}
  PLIERS: {wordnet: pliers.n.01}
  RACKET: {wordnet: racket.n.04}
  RADIO: {wordnet: radio_receiver.n.01, words: [radio]}
  RAZOR: {wordnet: razor.n.01}
  RIFLE: {wordnet: rifle.n.01}
  ROD: {wordnet: fishing_rod.n.01, words: [rod]}
  RULER: {wordnet: rule.n.12, words: [ruler]}
  SAUCEPAN: {wordnet: saucepan.n.01}
  SCALE: {wordnet: scale.n.07}
  SCREW: {wordnet: screw.n.04}
  SCREWDRIVER: {wordnet: screwdriver.n.01}
  SHEARS: {wordnet: shears.n.01}
  SHOVEL: {wordnet: shovel.n.01}
  SKILLET: {wordnet: frying_pan.n.01}
  SPADE: {wordnet: spade.n.02}
  SPRINKLER: {wordnet: sprinkler.n.01}
  STICK: {wordnet: stick.n.01}
  STOVE: {wordnet: stove.n.01}
  SYRINGE: {wordnet: syringe.n.01}
  TAPE: {wordnet: tape.n.04, words: [tape measure]}
  TELEVISION: {wordnet: television_receiver.n.01, words: [television]}
  TYPEWRITER: {wordnet: typewriter.n.01}
  WEAPON: {wordnet: weapon.n.01}
  WHISK: {wordnet: whisk.n.01}
  WRENCH: {wordnet: wrench.n.03}

  # Other things that people make
  ARTICLE: {is-a: TEXT, wordnet: article.n.01}
  ARTWORK: {wordnet: art.n.01, words: [artwork], class: true}
  BALLOON: {wordnet: balloon.n.02}
  BENCH: {wordnet: bench.n.01}
  BLACKBOARD: {wordnet: blackboard.n.01}
  BRICK: {wordnet: brick.n.01}
  CARGO: {wordnet: cargo.n.01}
  CARPET: {wordnet: rug.n.01, words: [carpet, rug]}
  CEILING: {wordnet: ceiling.n.01}
  CHAIR: {wordnet: chair.n.01}
  COUNTER: {wordnet: counter.n.01}
  DIAGRAM: {wordnet: diagram.n.01}
  ENTRANCE: {wordnet: entrance.n.01}
  FIXTURE: {wordnet: fixture.n.01}
  FLAG: {wordnet: flag.n.01}
  FLOOR: {wordnet: floor.n.01}
  FOIL: {wordnet: foil.n.01}
  HOSE: {wordnet: hose.n.03}
  KITE: {wordnet: kite.n.03}
  LADDER: {wordnet: ladder.n.01}
  LIPSTICK: {wordnet: lipstick.n.01}
  LOTION: {wordnet: lotion.n.01}
  MAKEUP: {wordnet: makeup.n.01}
  MAP: {wordnet: map.n.01}
  MURAL: {wordnet: mural.n.01}
  NAPKIN: {is-a: FABRIC, wordnet: napkin.n.01}
  ORNAMENT: {wordnet: decoration.n.01}
  PAINT: {wordnet: paint.n.01}
  PAINTING: {is-a: PICTURE, wordnet: painting.n.01}
  PHOTOGRAPH: {is-a: PICTURE, wordnet: photograph.n.01}
  PICTURE: {wordnet: picture.n.01}
  PIPE: {wordnet: pipe.n.01}
  PLANK: {is-a: WOOD, wordnet: board.n.02, words: [plank]}
  PORTRAIT: {is-a: PICTURE, wordnet: portrait.n.02}
  RAFT: {wordnet: raft.n.01}
  RIBBON: {is-a: FABRIC, wordnet: ribbon.n.04}
  ROPE: {is-a: CORD, wordnet: rope.n.01}
  SCULPTURE: {wordnet: sculpture.n.01}
  SHOWER: {wordnet: shower.n.01}
  SINK: {wordnet: sink.n.01}
  SKETCH: {is-a: PICTURE, wordnet: sketch.n.01}
  SOFA: {wordnet: sofa.n.01}
  STAIRS: {wordnet: stairs.n.01}
  STATUE: {wordnet: statue.n.01}
  SURFACE: {wordnet: surface.n.01}
  TABLE: {wordnet: table.n.02}
  THRONE: {wordnet: throne.n.01}
  TOILET: {wordnet: toilet.n.02}
  TOILETRY: {wordnet: toiletry.n.01}
  TOY: {wordnet: plaything.n.01}
  TUNNEL: {wordnet: tunnel.n.01}
  WARDROBE: {wordnet: wardrobe.n.01}

  # Stuff and natural things
  ALLOY: {wordnet: alloy.n.01, class: true}
  BLOOD: {wordnet: blood.n.01}
  CLEANSER: {wordnet: cleansing_agent.n.01}
  DIAMOND: {wordnet: [diamond.n.02, diamond.n.01]}
  DYNAMITE: {wordnet: dynamite.n.01}
  EXPLOSIVE: {wordnet: explosive.n.01}
  FOAM: {wordnet: foam.n.02}
  GOLD: {wordnet: gold.n.03}
  ICE: {wordnet: ice.n.01}
  LOG: {wordnet: log.n.01}
  MARBLE: {wordnet: marble.n.01}
  METAL: {wordnet: metallic_element.n.01, words: [metallic element], class: true}
  NEST: {wordnet: nest.n.01}
  SHAMPOO: {wordnet: shampoo.n.01}
  SILVER: {is-a: METAL, wordnet: silver.n.01}
  SPONGE: {is-a: TOOL, wordnet: sponge.n.01}
  STEEL: {wordnet: steel.n.01}
  STONE: {wordnet: [rock.n.02, rock.n.01], words: [stone, rock]}
  WAX: {wordnet: wax.n.01}

  # Texts, speech and music
  ANTHEM: {wordnet: anthem.n.01}
  AWARD: {wordnet: [award.n.02, prize.n.01], class: true}
  BILL: {wordnet: bill.n.02}
  CHECK: {wordnet: check.n.01}
  CONTRACT: {wordnet: contract.n.01}
  DOCUMENT: {wordnet: document.n.01, class: false}
  EQUATION: {wordnet: equation.n.01}
  ESSAY: {wordnet: essay.n.01}
  HYMN: {wordnet: hymn.n.01}
  JOKE: {wordnet: joke.n.01}
  LAW: {wordnet: law.n.02}
  LULLABY: {wordnet: lullaby.n.01}
  MEDAL: {wordnet: decoration.n.02}
  MEMO: {is-a: TEXT, wordnet: memo.n.01}
  MESSAGE: {wordnet: [message.n.02, message.n.01, electronic_mail.n.01], class: true}
  NOVEL: {wordnet: novel.n.01}
  OPERA: {wordnet: opera.n.01}
  POEM: {wordnet: poem.n.01}
  POSTCARD: {is-a: TEXT, wordnet: postcard.n.01}
  PROBLEM: {wordnet: [problem.n.02, problem.n.01]}
  PUZZLE: {wordnet: puzzle.n.01}
  QUESTION: {is-a: MESSAGE, wordnet: [question.n.03, question.n.01]}
  REPORT: {wordnet: report.n.01}
  RULE: {wordnet: rule.n.03}
  SCRIPT: {wordnet: script.n.01}
  SECRET: {wordnet: secret.n.01}
  SOFTWARE: {wordnet: software.n.01}
  SONNET: {wordnet: sonnet.n.01}
  STORY: {wordnet: [story.n.02, narrative.n.01]}
  SYMPHONY: {wordnet: symphony.n.01}
  TESTIMONY: {wordnet: testimony.n.01}
  TICKET: {wordnet: ticket.n.01}
  TREATY: {wordnet: treaty.n.01}

  # Money and gifts
  FEE: {wordnet: fee.n.01}
  GIFT: {wordnet: present.n.02, words: [gift, present]}
  MONEY: {wordnet: [money.n.01, currency.n.01], class: false}
  PAYMENT: {wordnet: [cost.n.01, tax.n.01], words: [payment], class: true}
  RENT: {is-a: PAYMENT, wordnet: rent.n.01}
  SALARY: {wordnet: wage.n.01}
  TAX: {wordnet: tax.n.01}

  # Happenings and ideas
  ACCIDENT: {wordnet: accident.n.01}
  BATTLE: {wordnet: battle.n.01}
  CONCERT: {wordnet: concert.n.01}
  CONTEST: {wordnet: contest.n.01}
  CRIME: {wordnet: crime.n.01}
  ELECTION: {wordnet: election.n.01}
  EMAIL: {wordnet: electronic_mail.n.01, words: [email]}
  EMOTION: {wordnet: emotion.n.01}
  EXAM: {wordnet: examination.n.02}
  FIRE: {wordnet: [fire.n.01, fire.n.03]}
  FLIGHT: {is-a: JOURNEY, wordnet: flight.n.02}
  FUNERAL: {wordnet: funeral.n.01}
  HOMEWORK: {wordnet: homework.n.01}
  JOURNEY: {wordnet: journey.n.01}
  LAWSUIT: {wordnet: lawsuit.n.01}
  LECTURE: {is-a: [SOCIAL-EVENT, MESSAGE], wordnet: [lecture.n.01, lecture.n.03]}
  LESSON: {wordnet: lesson.n.01}
  MATCH: {wordnet: match.n.02}
  MEETING: {is-a: SOCIAL-EVENT}
  MISTAKE: {wordnet: mistake.n.01}
  MURDER: {is-a: CRIME, wordnet: murder.n.01}
  MYSTERY: {wordnet: mystery.n.01}
  PARTY: {wordnet: party.n.04}
  PLAY: {wordnet: play.n.02}
  RACE: {wordnet: race.n.01}
  ROBBERY: {wordnet: robbery.n.01}
  ROLLER: {is-a: TOOL, wordnet: paint_roller.n.01, words: [roller]}
  SHOW: {wordnet: show.n.03, class: true}
  SOCIAL-EVENT: {wordnet: social_event.n.01, words: [event], class: true}
  SPEECH: {wordnet: address.n.03, words: [speech]}
  THEORY: {is-a: ABSTRACT-OBJECT, wordnet: theory.n.01}
  TOURNAMENT: {wordnet: tournament.n.01}
  WAR: {wordnet: war.n.01}
  WEDDING: {wordnet: wedding.n.01}
  WORD: {wordnet: word.n.01}

events:
  # Cooking and eating
  BAKE:
    is-a: COOK
    verbs: [bake]
    AGENT: {default: [BAKER, CHEF], sem: HUMAN, not: FURNITURE}
    THEME: {default: [BREAD, CAKE, COOKIE]}
    LOCATION: {default: [OVEN, KITCHEN, BAKERY], sem: [ROOM, BUILDING, OUTLET, APPLIANCE]}

  BOIL:
    is-a: COOK
    verbs: [boil]
    AGENT: {relaxable-to: [APPLIANCE, COOKWARE], not: FURNITURE}
    THEME: {default: [WATER, EGG, POTATO], sem: [FOOD, BEVERAGE]}
    LOCATION: {default: [POT, KETTLE, SAUCEPAN], sem: [CONTAINER, COOKWARE, ROOM], relaxable-to: PLACE, not: CLOTHING}
    when:
      - given: {THEME: PASTA}
        LOCATION: {default: [POT, SAUCEPAN]}

  FRY:
    is-a: COOK
    verbs: [fry]
    AGENT: {relaxable-to: [APPLIANCE, COOKWARE], not: FURNITURE}
    THEME: {default: [EGG, BACON, ONION], not: [HUMAN, BEVERAGE, FURNITURE]}
    LOCATION: {default: [PAN, SKILLET, OIL], sem: [COOKWARE, FAT, ROOM], relaxable-to: PLACE, not: CLOTHING}

  ROAST:
    is-a: COOK
    verbs: [roast]
    AGENT: {relaxable-to: [APPLIANCE, COOKWARE], not: FURNITURE}
    THEME: {default: [CHICKEN, TURKEY, BEEF]}
    LOCATION: {default: [OVEN, KITCHEN], sem: [APPLIANCE, COOKWARE, ROOM], relaxable-to: PLACE, not: CLOTHING}

  GRILL:
    is-a: COOK
    verbs: [grill]
    AGENT: {relaxable-to: [APPLIANCE, COOKWARE], not: FURNITURE}
    THEME: {default: [STEAK, SAUSAGE, HAMBURGER], not: [HUMAN, BEVERAGE, FURNITURE]}
    LOCATION: {default: [YARD, GARDEN, KITCHEN], sem: [LAND, ROOM, BUILDING]}

  CHOP:
    verbs: [chop]
    THEME: {default: [ONION, CARROT, WOOD], sem: [FOOD, WOOD, PLANT], relaxable-to: FURNITURE, not: BEVERAGE}
    INSTRUMENT: {default: [KNIFE, AXE, CLEAVER], sem: TOOL, relaxable-to: MACHINE, not: CLOTHING}
    when:
      - given: {INSTRUMENT: AXE}
        THEME: {default: [WOOD, LOG, TREE], sem: [FOOD, WOOD, PLANT]}
      - given: {INSTRUMENT: KNIFE}
        THEME: {default: [ONION, CARROT, GARLIC]}
      - given: {INSTRUMENT: CLEAVER}
        THEME: {default: [MEAT, ONION, CARROT]}

  SLICE:
    verbs: [slice]
    AGENT: {default: [CHEF, BUTCHER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [BREAD, HAM, TOMATO], sem: FOOD, relaxable-to: [BODY-PART, PLANT], not: BEVERAGE}
    INSTRUMENT: {default: [KNIFE, BLADE], sem: TOOL, relaxable-to: MACHINE, not: CLOTHING}

  PEEL:
    verbs: [peel]
    THEME: {default: [POTATO, APPLE, CARROT], sem: [FRUIT, VEGETABLE, EGG], relaxable-to: PLANT, not: BEVERAGE}
    INSTRUMENT: {default: [KNIFE, PEELER], sem: TOOL, relaxable-to: BODY-PART, not: CLOTHING}
    when:
      - given: {THEME: ORANGE}
        INSTRUMENT: {default: [FINGER, HAND, KNIFE], sem: [TOOL, HAND, FINGER]}

  GRATE:
    verbs: [grate]
    THEME: {default: [CHEESE, CARROT], sem: FOOD, relaxable-to: SOAP, not: BEVERAGE}
    LOCATION: {default: KITCHEN, sem: [ROOM, BUILDING], relaxable-to: PLACE}

  STIR:
    verbs: [stir]
    THEME: {default: [SOUP, SAUCE, STEW], sem: [FOOD, BEVERAGE, PAINT], relaxable-to: MATERIAL, not: FURNITURE}
    INSTRUMENT: {default: [SPOON, LADLE, WHISK], sem: TOOL, relaxable-to: BODY-PART, not: BUILDING}
    when:
      - given: {THEME: COFFEE}
        INSTRUMENT: {default: SPOON}
      - given: {THEME: PAINT}
        INSTRUMENT: {default: [STICK, BRUSH]}

  BEAT-MIXTURE:
    verbs: [beat, whisk]
    THEME:
      default: [EGG, CREAM, BATTER]
      sem: FOOD
      relaxable-to: BEVERAGE
      not: FURNITURE
      sentences:
        - She beat the [MASK] in a mixing bowl.
        - He whisked the [MASK] with a fork.
        - The recipe says to beat the [MASK] with a whisk.
        - The cook had whisked the [MASK] for five minutes.
        - Did she beat the [MASK] with the electric mixer?
        - They will whisk the [MASK] in a large bowl.
    INSTRUMENT: {default: [WHISK, FORK, MIXER], sem: [TOOL, APPLIANCE], not: CLOTHING}

  POUR:
    verbs: [pour]
    THEME:
      default: [WATER, WINE, MILK]
      sem: [BEVERAGE, LIQUID, SOUP, SAUCE]
      relaxable-to: [MATERIAL, FOOD]
      not: FURNITURE
    LOCATION: {default: [GLASS, CUP, JUG], sem: CONTAINER, relaxable-to: BODY-OF-WATER, preposition: into}
    when:
      - given: {THEME: TEA}
        LOCATION: {default: [CUP, MUG]}
      - given: {THEME: SOUP}
        LOCATION: {default: [BOWL, POT]}

  SPREAD:
    verbs: [spread]
    THEME: {default: [BUTTER, JAM, HONEY], sem: FOOD, relaxable-to: MATERIAL, not: VEHICLE}
    INSTRUMENT: {default: [KNIFE, SPOON], sem: TOOL, relaxable-to: BODY-PART, not: BUILDING}
    LOCATION: {default: [BREAD, TOAST], sem: FOOD, relaxable-to: [BODY-PART, SURFACE], not: EMOTION, preposition: "on"}

  SEASON:
    verbs: [season]
    THEME: {default: [MEAT, SOUP, SAUCE], sem: FOOD, relaxable-to: [BEVERAGE, WOOD], not: CLOTHING}
    INSTRUMENT: {default: [SALT, PEPPER, HERB], sem: FLAVORING, relaxable-to: BEVERAGE, not: FURNITURE}

  MELT:
    verbs: [melt]
    THEME:
      default: [BUTTER, CHOCOLATE, CHEESE]
      sem: [FAT, BUTTER, CHOCOLATE, CHEESE, METAL, ALLOY, SNOW, ICE]
      relaxable-to: [TOOL, JEWELRY]
      not: PLANT
    LOCATION:
      default: [PAN, SAUCEPAN, MICROWAVE]
      sem: [COOKWARE, APPLIANCE, CONTAINER, FURNACE]
      relaxable-to: ROOM
      not: CLOTHING
    when:
      - given: {LOCATION: FURNACE}
        THEME: {default: [GOLD, STEEL, SILVER]}

  SERVE:
    verbs: [serve]
    AGENT: {default: [WAITER, WAITRESS], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [MEAL, SOUP, WINE], sem: [FOOD, BEVERAGE], not: BUILDING}
    RECIPIENT: {default: [GUEST, CUSTOMER], sem: HUMAN, relaxable-to: ANIMAL, not: CLOTHING}
    when:
      - given: {AGENT: BARTENDER}
        THEME: {default: [BEER, COCKTAIL, WINE]}

  BREW:
    verbs: [brew]
    THEME: {default: [BEER, COFFEE, TEA], sem: BEVERAGE, relaxable-to: MEDICINE, not: FURNITURE}
    LOCATION: {default: [KITCHEN, BREWERY, POT], sem: [ROOM, BUILDING, CONTAINER], relaxable-to: PLACE}
    when:
      - given: {LOCATION: BREWERY}
        THEME: {default: [BEER, ALE]}
      - given: {LOCATION: POT}
        THEME: {default: [COFFEE, TEA]}

  SIP:
    is-a: DRINK
    verbs: [sip]
    THEME: {default: [TEA, COFFEE, WINE]}
    LOCATION: {default: [CAFE, KITCHEN, GARDEN], sem: [ROOM, BUILDING, LAND], relaxable-to: PLACE}
    when:
      - given: {LOCATION: PUB}
        THEME: {default: [BEER, WHISKEY, WINE]}

  CHEW:
    verbs: [chew]
    AGENT: {sem: ANIMAL, not: FURNITURE}
    THEME: {default: [GUM, MEAT, BREAD], sem: FOOD, relaxable-to: [PLANT, TOOL, CLOTHING], not: BEVERAGE}
    when:
      - given: {AGENT: DOG}
        THEME: {default: [BONE, TOY, SHOE], sem: [FOOD, BONE, TOY, SHOE]}
      - given: {AGENT: COW}
        THEME: {default: [GRASS, HAY], sem: [FOOD, PLANT], relaxable-to: [TOOL, CLOTHING]}

  ORDER-FOOD:
    verbs: [order]
    AGENT: {default: [CUSTOMER, GUEST], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME:
      default: [PIZZA, STEAK, SALAD]
      sem: [FOOD, BEVERAGE]
      not: EMOTION
      sentences:
        - She looked at the menu and ordered the [MASK].
        - He called the waiter over and ordered the [MASK].
        - They will order the [MASK] at the restaurant.
        - The guest at the next table had ordered the [MASK].
        - Did she order the [MASK] from the waitress?
        - We sat down to dinner and ordered the [MASK].
    LOCATION: {default: [RESTAURANT, CAFE], sem: [BUILDING, OUTLET], relaxable-to: PLACE, preposition: at}

  # Cleaning
  CLEAN:
    verbs: [clean]
    AGENT: {default: [MAID, JANITOR], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [FLOOR, KITCHEN, BATHROOM], sem: [ARTIFACT, BODY-PART], relaxable-to: ANIMAL, not: EMOTION}
    INSTRUMENT: {default: [MOP, SPONGE, RAG], sem: [TOOL, FABRIC, CLEANSER], relaxable-to: LIQUID, not: FURNITURE}

  WASH:
    verbs: [wash]
    THEME:
      default: [DISH, SHIRT, HAND]
      sem: [ARTIFACT, BODY-PART, FRUIT, VEGETABLE]
      relaxable-to: ANIMAL
      not: EMOTION
    INSTRUMENT: {default: [SOAP, WATER], sem: [CLEANSER, WATER, FABRIC, TOOL], relaxable-to: BEVERAGE, not: FURNITURE}
    LOCATION: {default: [SINK, BASIN], sem: [CONTAINER, ROOM, SINK], relaxable-to: BODY-OF-WATER}
    when:
      - given: {THEME: HAIR}
        INSTRUMENT: {default: SHAMPOO}
        LOCATION: {default: [SHOWER, BATHROOM], sem: [CONTAINER, ROOM, SINK, SHOWER]}
      - given: {THEME: CAR}
        INSTRUMENT: {default: [HOSE, SPONGE], sem: [CLEANSER, WATER, FABRIC, TOOL, HOSE]}
        LOCATION: {default: [DRIVEWAY, GARAGE, YARD], sem: [ROAD, LAND, GARAGE], relaxable-to: BUILDING}

  SWEEP:
    is-a: CLEAN
    verbs: [sweep]
    THEME: {default: [FLOOR, PORCH, KITCHEN], sem: [FLOOR, PORCH, ROOM, BUILDING, ROAD], relaxable-to: FURNITURE}
    INSTRUMENT: {default: [BROOM, BRUSH], sem: TOOL, relaxable-to: PLANT, not: FURNITURE}

  SCRUB:
    is-a: CLEAN
    verbs: [scrub]
    THEME: {default: [FLOOR, BATHTUB, POT]}
    INSTRUMENT: {default: [BRUSH, SPONGE]}

  VACUUM:
    verbs: [vacuum]
    AGENT: {default: [MAID, JANITOR], sem: HUMAN, not: PLANT}
    THEME: {default: [CARPET, FLOOR], sem: [FURNISHING, ROOM, FLOOR], relaxable-to: [VEHICLE, CLOTHING], not: EMOTION}

  WIPE:
    verbs: [wipe]
    THEME: {default: [TABLE, COUNTER, WINDOW], sem: [ARTIFACT, BODY-PART], relaxable-to: ANIMAL, not: EMOTION}
    INSTRUMENT:
      default: [RAG, TOWEL, SPONGE]
      sem: [FABRIC, PAPER, TOOL]
      relaxable-to: [CLOTHING, BODY-PART]
      not: VEHICLE
    when:
      - given: {INSTRUMENT: HANDKERCHIEF}
        THEME: {default: [NOSE, EYE, FOREHEAD]}
      - given: {INSTRUMENT: NAPKIN}
        THEME: {default: [MOUTH, LIP, FINGER]}

  POLISH:
    verbs: [polish]
    THEME: {default: [SHOE, SILVER, FURNITURE], sem: [ARTIFACT, METAL, ALLOY, WOOD], relaxable-to: TEXT, not: BEVERAGE}
    INSTRUMENT: {default: [RAG, WAX, BRUSH], sem: [FABRIC, TOOL, CLEANSER, WAX], relaxable-to: CLOTHING, not: BUILDING}

  RINSE:
    verbs: [rinse]
    THEME:
      default: [DISH, CUP, HAIR]
      sem: [CONTAINER, TOOL, CLOTHING, BODY-PART, FOOD]
      relaxable-to: VEHICLE
      not: EMOTION
    LOCATION: {default: [SINK, BASIN], sem: [CONTAINER, ROOM, SINK], relaxable-to: BODY-OF-WATER}

  IRON:
    verbs: [iron]
    AGENT: {default: [MAID, SERVANT], sem: HUMAN, not: PLANT}
    THEME: {default: [SHIRT, DRESS, TROUSERS], sem: [CLOTHING, FABRIC], relaxable-to: [HAIR, PAPER], not: BEVERAGE}

  FOLD:
    verbs: [fold]
    THEME:
      default: [TOWEL, SHIRT, BLANKET]
      sem: [CLOTHING, FABRIC, PAPER, BEDDING]
      relaxable-to: [FURNITURE, ARM]
      not: BEVERAGE
    LOCATION: {default: BEDROOM, sem: [ROOM, BUILDING], relaxable-to: PLACE}

  EMPTY:
    verbs: [empty]
    AGENT: {default: [JANITOR, MAID], sem: HUMAN, not: PLANT}
    THEME: {default: [BIN, BUCKET, ASHTRAY], sem: CONTAINER, relaxable-to: [ROOM, VEHICLE], not: EMOTION}
    when:
      - given: {AGENT: THIEF}
        THEME: {default: [SAFE, WALLET, PURSE]}

  DRY:
    verbs: [dry]
    THEME:
      default: [HAIR, HAND, DISH]
      sem: [BODY-PART, CLOTHING, CONTAINER, TOOL]
      relaxable-to: [FOOD, ANIMAL]
      not: EMOTION
    INSTRUMENT: {default: [TOWEL, RAG], sem: [FABRIC, APPLIANCE, PAPER], relaxable-to: CLOTHING, not: BEVERAGE}

  # Body care
  SHAVE:
    verbs: [shave]
    THEME: {default: [BEARD, HEAD, LEG], sem: BODY-PART, relaxable-to: ANIMAL, not: BEVERAGE}
    INSTRUMENT: {default: RAZOR, sem: TOOL, not: CLOTHING}
    LOCATION: {default: [BATHROOM, SHOWER], sem: [ROOM, SHOWER], relaxable-to: PLACE}

  BATHE:
    verbs: [bathe]
    AGENT: {default: [MOTHER, NURSE, FATHER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [BABY, CHILD], sem: [ANIMAL, BODY-PART], not: BUILDING}
    LOCATION: {default: [BATHTUB, BATHROOM], sem: [CONTAINER, ROOM, BODY-OF-WATER], relaxable-to: BUILDING}

  TRIM:
    verbs: [trim]
    THEME:
      default: [BEARD, HAIR, HEDGE]
      sem: [HAIR, FINGERNAIL, HEDGE, PLANT, PAPER, FABRIC, MEAT]
      relaxable-to: CLOTHING
      not: BEVERAGE
    INSTRUMENT: {default: [SCISSORS, CLIPPERS], sem: TOOL, not: FOOD}

  DYE:
    verbs: [dye]
    THEME: {default: [HAIR, WOOL, SHIRT], sem: [HAIR, FABRIC, CLOTHING], relaxable-to: [FOOD, WOOD], not: EMOTION}
    LOCATION: {default: [SINK, BASIN, BATHROOM], sem: [ROOM, OUTLET, CONTAINER, SINK], relaxable-to: PLACE}
    when:
      - given: {LOCATION: SALON}
        THEME: {default: HAIR, sem: [HAIR, FABRIC, CLOTHING]}

  APPLY-COSMETIC:
    verbs: [apply]
    THEME: {default: [LIPSTICK, LOTION, MAKEUP], sem: [TOILETRY, MEDICINE], relaxable-to: [PAINT, FOOD], not: VEHICLE}
    LOCATION: {default: [FACE, SKIN, LIP], sem: BODY-PART, relaxable-to: CLOTHING, not: EMOTION, preposition: to}
    when:
      - given: {LOCATION: LIP}
        THEME: {default: LIPSTICK}
      - given: {LOCATION: SKIN}
        THEME: {default: [LOTION, OINTMENT]}

  MASSAGE:
    verbs: [massage]
    THEME: {default: [SHOULDER, NECK, FOOT], sem: BODY-PART, relaxable-to: ANIMAL, not: BUILDING}
    INSTRUMENT: {default: [OIL, LOTION, FINGER], sem: [TOILETRY, FAT, HAND, FINGER], relaxable-to: TOOL, not: VEHICLE}

  SPRAIN:
    verbs: [sprain]
    AGENT:
      default: [ATHLETE, DANCER]
      sem: HUMAN
      relaxable-to: ANIMAL
      not: FURNITURE
      sentences:
        - The [MASK] sprained an ankle.
        - Yesterday the [MASK] sprained a wrist.
        - The [MASK] might sprain an ankle tomorrow.
        - I heard that the [MASK] had sprained a wrist.
        - Did the [MASK] sprain an ankle?
        - "Once again, the [MASK] sprained a wrist."
    THEME: {default: [ANKLE, WRIST], sem: [JOINT, FINGER, FOOT, NECK, SHOULDER], not: [HAIR, CLOTHING]}

  # Clothing
  SEW:
    verbs: [sew]
    AGENT: {default: [TAILOR, SEAMSTRESS], sem: HUMAN, not: PLANT}
    THEME: {default: [DRESS, SHIRT, QUILT], sem: [CLOTHING, FABRIC, BEDDING], relaxable-to: INJURY, not: BEVERAGE}
    INSTRUMENT: {default: [NEEDLE, THREAD], sem: [TOOL, CORD, MACHINE], relaxable-to: HAIR, not: BEVERAGE}

  KNIT:
    verbs: [knit]
    AGENT: {default: [GRANDMOTHER, MOTHER], sem: HUMAN, relaxable-to: MACHINE, not: FURNITURE}
    THEME: {default: [SWEATER, SCARF, SOCK], sem: [CLOTHING, BEDDING], relaxable-to: TOY, not: BEVERAGE}
    INSTRUMENT: {default: [WOOL, YARN, NEEDLE], sem: [FABRIC, CORD, TOOL], relaxable-to: FINGER, not: BEVERAGE}
    RECIPIENT: {default: [BABY, CHILD], sem: HUMAN, relaxable-to: ANIMAL, preposition: for}

  MEND:
    verbs: [mend]
    AGENT: {default: [TAILOR, SEAMSTRESS], sem: HUMAN, not: PLANT}
    THEME: {default: [SHIRT, COAT, TROUSERS], sem: ARTIFACT, relaxable-to: BODY-PART, not: BEVERAGE}
    when:
      - given: {AGENT: FISHERMAN}
        THEME: {default: [NET, SAIL]}
      - given: {AGENT: FARMER}
        THEME: {default: [FENCE, GATE]}

  TIE:
    verbs: [tie]
    AGENT: {sem: HUMAN, not: FURNITURE}
    THEME:
      default: [SHOELACE, KNOT, RIBBON]
      sem: [CORD, CLOTHING, FABRIC, KNOT]
      relaxable-to: [HAIR, ANIMAL]
      not: BEVERAGE
    when:
      - given: {AGENT: SAILOR}
        THEME: {default: [ROPE, KNOT], sem: [CORD, CLOTHING, FABRIC, KNOT]}

  TRY-ON:
    verbs: [try on]
    AGENT: {default: [CUSTOMER, SHOPPER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [DRESS, SHOE, JACKET], sem: [CLOTHING, JEWELRY], relaxable-to: TOILETRY, not: BUILDING}
    LOCATION: {default: [STORE, BOUTIQUE], sem: [OUTLET, ROOM], relaxable-to: PLACE}
    when:
      - given: {AGENT: BRIDE}
        THEME: {default: [DRESS, GOWN, VEIL]}

  HANG:
    verbs: [hang]
    THEME:
      default: [COAT, SHIRT, DRESS]
      sem: [CLOTHING, FABRIC, PICTURE]
      relaxable-to: [MEAT, TOOL]
      not: BODY-OF-WATER
    LOCATION: {default: [CLOSET, WARDROBE], sem: [ROOM, WARDROBE], relaxable-to: PLACE}
    when:
      - given: {LOCATION: GALLERY}
        THEME: {default: [PAINTING, PORTRAIT, PHOTOGRAPH]}

  # Travel
  RIDE:
    verbs: [ride]
    AGENT: {sem: HUMAN, relaxable-to: ANIMAL, not: BUILDING}
    THEME:
      default: [HORSE, BICYCLE, MOTORCYCLE]
      sem: [VEHICLE, HOOFED-ANIMAL, ELEPHANT]
      relaxable-to: ANIMAL
      not: BEVERAGE
    when:
      - given: {AGENT: JOCKEY}
        THEME: {default: HORSE}
      - given: {AGENT: COMMUTER}
        THEME: {default: [TRAIN, BUS, SUBWAY]}

  FLY-AIRCRAFT:
    verbs: [fly]
    AGENT: {default: [PILOT, CAPTAIN], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME:
      default: [AIRPLANE, HELICOPTER, JET]
      sem: [AIRCRAFT, SPACECRAFT, GLIDER, KITE]
      relaxable-to: [FLAG, HUMAN]
      not: BUILDING
    when:
      - given: {AGENT: CHILD}
        THEME: {default: KITE, sem: [AIRCRAFT, SPACECRAFT, GLIDER, KITE]}

  SAIL:
    verbs: [sail]
    AGENT: {default: [SAILOR, CAPTAIN], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [BOAT, SHIP, YACHT], sem: [WATERCRAFT, RAFT, HOVERCRAFT], relaxable-to: BODY-OF-WATER, not: FOOD}
    LOCATION: {default: [OCEAN, SEA, LAKE], sem: BODY-OF-WATER, not: ROOM, preposition: across}

  ROW:
    verbs: [row]
    AGENT: {default: [FISHERMAN, SAILOR], sem: HUMAN, not: PLANT}
    THEME: {default: [BOAT, CANOE], sem: WATERCRAFT, relaxable-to: HUMAN, not: BUILDING}
    LOCATION: {default: [LAKE, RIVER], sem: BODY-OF-WATER, not: ROOM, preposition: across}

  PARK:
    verbs: [park]
    AGENT: {default: [DRIVER, CHAUFFEUR], sem: HUMAN, not: PLANT}
    THEME: {default: [CAR, TRUCK, VAN], sem: VEHICLE, relaxable-to: FURNITURE, not: BODY-OF-WATER}
    LOCATION: {default: [GARAGE, DRIVEWAY, STREET], sem: [ROAD, LAND, GARAGE], relaxable-to: PLACE, not: CLOTHING}

  BOARD:
    verbs: [board]
    AGENT: {default: [PASSENGER, TOURIST], sem: HUMAN, relaxable-to: ANIMAL, not: BUILDING}
    THEME: {default: [TRAIN, BUS, AIRPLANE], sem: VEHICLE, not: FOOD}
    LOCATION: {default: [STATION, AIRPORT], sem: [FACILITY, PORT], relaxable-to: PLACE, preposition: at}
    when:
      - given: {LOCATION: AIRPORT}
        THEME: {default: [AIRPLANE, JET]}
      - given: {LOCATION: STATION}
        THEME: {default: [TRAIN, BUS]}
      - given: {LOCATION: PORT}
        THEME: {default: [SHIP, FERRY, BOAT]}

  LAND-AIRCRAFT:
    verbs: [land]
    AGENT: {default: [PILOT, CAPTAIN], sem: HUMAN, not: FURNITURE}
    THEME:
      default: [AIRPLANE, JET, HELICOPTER]
      sem: [AIRCRAFT, SPACECRAFT, GLIDER]
      relaxable-to: WATERCRAFT
      not: BUILDING
    LOCATION: {default: [AIRPORT, AIRFIELD], sem: [FACILITY, LAND], relaxable-to: PLACE, not: CLOTHING, preposition: at}

  PACK:
    verbs: [pack]
    AGENT: {default: [TOURIST, PASSENGER], sem: HUMAN, not: PLANT}
    THEME:
      default: [SHIRT, SOCK, TOOTHBRUSH]
      sem: [CLOTHING, TOOL, TOILETRY, FOOD, BOOK]
      relaxable-to: FURNITURE
      not: BODY-OF-WATER
    LOCATION: {default: [SUITCASE, BAG, BACKPACK], sem: CONTAINER, relaxable-to: VEHICLE, not: BEVERAGE}

  BOOK-PLACE:
    verbs: [book, reserve]
    AGENT: {default: [TOURIST, SECRETARY], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME:
      default: [HOTEL, FLIGHT, TICKET]
      sem: [ROOM, BUILDING, VEHICLE, JOURNEY, TICKET, TABLE]
      relaxable-to: MUSICIAN
      not: BODY-PART

  VISIT:
    verbs: [visit]
    AGENT: {default: TOURIST, sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [MUSEUM, CASTLE, CITY], sem: [PLACE, HUMAN], not: CLOTHING}
    when:
      - given: {AGENT: DOCTOR}
        THEME: {default: PATIENT}

  CROSS:
    verbs: [cross]
    AGENT: {sem: [ANIMAL, VEHICLE], not: BUILDING}
    THEME: {default: [STREET, BRIDGE, RIVER], sem: PLACE, not: EMOTION}
    when:
      - given: {AGENT: SHIP}
        THEME: {default: [OCEAN, SEA], sem: BODY-OF-WATER, not: ROOM}
      - given: {AGENT: PEDESTRIAN}
        THEME: {default: STREET}

  CLIMB:
    verbs: [climb]
    AGENT: {sem: ANIMAL, relaxable-to: [VEHICLE, PLANT], not: FURNITURE}
    THEME:
      default: [MOUNTAIN, LADDER, TREE]
      sem: [ELEVATION, TREE, STAIRS, WALL, FENCE, TOWER, ROPE]
      relaxable-to: [BUILDING, FURNITURE]
      not: BEVERAGE
    when:
      - given: {AGENT: HIKER}
        THEME: {default: [MOUNTAIN, HILL]}
      - given: {AGENT: MONKEY}
        THEME: {default: TREE, sem: [ELEVATION, TREE, STAIRS, WALL, FENCE, TOWER, ROPE]}
      - given: {AGENT: FIREFIGHTER}
        THEME: {default: [LADDER, STAIRS], sem: [ELEVATION, TREE, STAIRS, WALL, FENCE, TOWER, ROPE]}

  CAMP:
    verbs: [camp]
    AGENT: {default: [HIKER, SCOUT, SOLDIER], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    LOCATION:
      default: [FOREST, VALLEY, PARK]
      sem: [LAND, LANDFORM, FOREST]
      relaxable-to: [BUILDING, ROOM]
      not: TOOL

  TOW:
    verbs: [tow]
    THEME: {default: [CAR, TRAILER, BOAT], sem: VEHICLE, relaxable-to: ANIMAL, not: BODY-OF-WATER}
    INSTRUMENT: {default: [TRUCK, TRACTOR, ROPE], sem: [VEHICLE, CORD], relaxable-to: ANIMAL, not: BEVERAGE}

  # Work
  HIRE:
    verbs: [hire]
    AGENT: {default: [MANAGER, EMPLOYER, COMPANY], sem: [HUMAN, SOCIAL-OBJECT], not: FURNITURE}
    THEME: {default: [ASSISTANT, SECRETARY, ENGINEER], sem: HUMAN, relaxable-to: [VEHICLE, SOCIAL-OBJECT], not: EMOTION}
    when:
      - given: {AGENT: DEFENDANT}
        THEME: {default: LAWYER}

  FIRE-EMPLOYEE:
    verbs: [fire]
    AGENT: {default: [BOSS, MANAGER, EMPLOYER], sem: [HUMAN, SOCIAL-OBJECT], not: FURNITURE}
    THEME: {default: [EMPLOYEE, SECRETARY], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FOOD}

  INTERVIEW:
    verbs: [interview]
    AGENT: {default: [JOURNALIST, REPORTER], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [POLITICIAN, ACTOR, AUTHOR], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    LOCATION: {default: [STUDIO, OFFICE], sem: [ROOM, BUILDING, WORKPLACE], relaxable-to: PLACE}
    when:
      - given: {AGENT: EMPLOYER}
        THEME: {default: [APPLICANT, CANDIDATE]}
        LOCATION: {default: OFFICE}
      - given: {AGENT: DETECTIVE}
        THEME: {default: [SUSPECT, WITNESS]}
        LOCATION: {default: OFFICE}

  SIGN:
    verbs: [sign]
    AGENT: {sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: PLANT}
    THEME: {default: [CONTRACT, LETTER, CHECK], sem: [TEXT, PICTURE], relaxable-to: [CLOTHING, BALL], not: BEVERAGE}
    INSTRUMENT: {default: PEN, sem: TOOL, relaxable-to: FINGER, not: BUILDING}
    when:
      - given: {AGENT: PRESIDENT}
        THEME: {default: [TREATY, LAW]}
      - given: {AGENT: AUTHOR}
        THEME: {default: [BOOK, CONTRACT]}

  TYPE:
    verbs: [type]
    AGENT: {default: [SECRETARY, CLERK], sem: HUMAN, not: FURNITURE}
    THEME: {default: [LETTER, REPORT, MEMO], sem: [TEXT, MESSAGE], not: FOOD}
    INSTRUMENT:
      default: [COMPUTER, TYPEWRITER, KEYBOARD]
      sem: [DEVICE, ELECTRONIC-DEVICE]
      not: BEVERAGE
      preposition: "on"

  PRINT:
    verbs: [print]
    THEME:
      default: [REPORT, PHOTOGRAPH, TICKET]
      sem: [TEXT, PICTURE, TICKET]
      relaxable-to: [FABRIC, CLOTHING]
      not: BODY-OF-WATER
    LOCATION: {default: [OFFICE, LIBRARY], sem: [ROOM, BUILDING, WORKPLACE], relaxable-to: PLACE}

  ATTEND:
    verbs: [attend]
    AGENT: {sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [MEETING, WEDDING, CONCERT], sem: [SOCIAL-EVENT, SCHOOL, LESSON], relaxable-to: HUMAN, not: FOOD}
    when:
      - given: {AGENT: STUDENT}
        THEME: {default: [LECTURE, LESSON, SCHOOL], sem: [SOCIAL-EVENT, SCHOOL, LESSON]}
      - given: {AGENT: WIDOW}
        THEME: {default: FUNERAL}

  DELIVER:
    verbs: [deliver]
    AGENT: {default: [COURIER, DRIVER], sem: [HUMAN, SOCIAL-OBJECT], not: PLANT}
    THEME: {default: [PACKAGE, LETTER, PIZZA], sem: [ARTIFACT, TEXT, FOOD, FLOWER], relaxable-to: ANIMAL, not: LANDFORM}
    RECIPIENT:
      default: [CUSTOMER, OFFICE, HOUSE]
      sem: [HUMAN, BUILDING, ROOM, SOCIAL-OBJECT]
      relaxable-to: PLACE
      not: BEVERAGE
    when:
      - given: {AGENT: POSTMAN}
        THEME: {default: [LETTER, PACKAGE]}

  LOAD:
    verbs: [load]
    AGENT: {default: [LABORER, DRIVER], sem: HUMAN, relaxable-to: MACHINE, not: PLANT}
    THEME: {default: [BOX, CRATE, CARGO], sem: [ARTIFACT, MATERIAL, FOOD], relaxable-to: ANIMAL, not: EMOTION}
    LOCATION:
      default: [TRUCK, SHIP, CART]
      sem: VEHICLE
      relaxable-to: [HOOFED-ANIMAL, FURNITURE]
      not: BEVERAGE
      preposition: onto

  WEIGH:
    verbs: [weigh]
    AGENT: {default: [GROCER, BUTCHER], sem: HUMAN, relaxable-to: MACHINE, not: PLANT}
    THEME: {default: [MEAT, CHEESE, SAUSAGE], sem: [FOOD, MATERIAL, ARTIFACT, ANIMAL], not: BODY-OF-WATER}
    when:
      - given: {AGENT: MIDWIFE}
        THEME: {default: BABY}
      - given: {AGENT: JEWELER}
        THEME: {default: [GOLD, DIAMOND]}

  EXTINGUISH:
    verbs: [extinguish]
    AGENT: {default: FIREFIGHTER, sem: HUMAN, relaxable-to: LIQUID, not: TEXT}
    THEME: {default: FIRE, sem: [FIRE, LAMP, CIGARETTE, CIGAR, STOVE], relaxable-to: EMOTION, not: BEVERAGE}
    INSTRUMENT:
      default: [WATER, HOSE, FOAM]
      sem: [LIQUID, MATERIAL, BEDDING, HOSE, FOAM, DEVICE]
      relaxable-to: CLOTHING
      not: EMOTION

  RESCUE:
    verbs: [rescue]
    AGENT: {default: [FIREFIGHTER, POLICE-OFFICER], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: ANIMAL, not: FOOD}
    THEME: {default: [CHILD, VICTIM, CAT], sem: ANIMAL, relaxable-to: [ARTIFACT, SOCIAL-OBJECT]}
    when:
      - given: {AGENT: LIFEGUARD}
        THEME: {default: [SWIMMER, CHILD]}

  # Trade
  BUY:
    verbs: [buy]
    AGENT: {default: [CUSTOMER, SHOPPER], sem: [HUMAN, SOCIAL-OBJECT], not: PLANT}
    THEME: {default: [BREAD, SHIRT, MILK], sem: [ARTIFACT, FOOD, BEVERAGE, MATERIAL], relaxable-to: [ANIMAL, PLANT]}
    LOCATION:
      default: [STORE, MARKET, SUPERMARKET]
      sem: [OUTLET, MALL, BUILDING, FACILITY]
      relaxable-to: PLACE
      not: BODY-PART
      preposition: at
    when:
      - given: {LOCATION: BAKERY}
        THEME: {default: [BREAD, CAKE]}
      - given: {LOCATION: PHARMACY}
        THEME: {default: [ASPIRIN, PILL], sem: [MEDICINE, ARTIFACT, CLEANSER]}

  SELL:
    verbs: [sell]
    AGENT: {default: [MERCHANT, SALESMAN, DEALER], sem: [HUMAN, SOCIAL-OBJECT], not: PLANT}
    THEME:
      default: [CAR, FURNITURE, PAINTING]
      sem: [ARTIFACT, FOOD, BEVERAGE, MATERIAL]
      relaxable-to: [ANIMAL, PLANT]
    RECIPIENT: {default: [CUSTOMER, BUYER], sem: [HUMAN, SOCIAL-OBJECT], not: FOOD}
    when:
      - given: {AGENT: BUTCHER}
        THEME: {default: [MEAT, SAUSAGE]}
      - given: {AGENT: FLORIST}
        THEME: {default: [FLOWER, ROSE], sem: [PLANT, ARTIFACT], relaxable-to: FOOD}

  PAY:
    verbs: [pay]
    AGENT: {sem: [HUMAN, SOCIAL-OBJECT], not: FURNITURE}
    THEME: {default: [BILL, FEE, TAX], sem: [PAYMENT, BILL, MONEY, HUMAN], relaxable-to: SOCIAL-OBJECT, not: PLANT}
    when:
      - given: {AGENT: TENANT}
        THEME: {default: RENT}
      - given: {AGENT: EMPLOYER}
        THEME: {default: [SALARY, EMPLOYEE]}

  LEND:
    verbs: [lend]
    AGENT: {sem: [HUMAN, SOCIAL-OBJECT], not: PLANT}
    THEME: {default: [MONEY, BOOK, CAR], sem: [ARTIFACT, MONEY], relaxable-to: ANIMAL, not: LANDFORM}
    RECIPIENT: {default: [NEIGHBOR, STUDENT], sem: [HUMAN, SOCIAL-OBJECT], not: FOOD}
    when:
      - given: {AGENT: BANKER}
        THEME: {default: MONEY, sem: [ARTIFACT, MONEY]}
        RECIPIENT: {default: [CUSTOMER, COMPANY]}

  BORROW:
    verbs: [borrow]
    THEME: {default: [MONEY, BOOK], sem: [ARTIFACT, MONEY], relaxable-to: ANIMAL, not: LANDFORM}
    LOCATION: {default: [LIBRARY, BANK], sem: [BUILDING, SOCIAL-OBJECT, HUMAN], not: BEVERAGE, preposition: from}
    when:
      - given: {LOCATION: LIBRARY}
        THEME: {default: BOOK}
      - given: {LOCATION: BANK}
        THEME: {default: MONEY, sem: [ARTIFACT, MONEY]}

  RENT:
    verbs: [rent]
    AGENT: {sem: [HUMAN, SOCIAL-OBJECT], not: PLANT}
    THEME:
      default: [APARTMENT, HOUSE, CAR]
      sem: [BUILDING, ROOM, VEHICLE, MACHINE]
      relaxable-to: [CLOTHING, FURNITURE]
      not: BODY-PART
    RECIPIENT: {default: [TENANT, STUDENT, TOURIST], sem: [HUMAN, SOCIAL-OBJECT], not: FOOD}
    when:
      - given: {AGENT: LANDLORD}
        THEME: {default: [APARTMENT, HOUSE]}

  DONATE:
    verbs: [donate]
    THEME:
      default: [MONEY, CLOTHING, BOOK]
      sem: [ARTIFACT, MONEY, FOOD, BLOOD, KIDNEY]
      relaxable-to: ANIMAL
      not: EMOTION
    RECIPIENT: {default: [CHARITY, CHURCH, SCHOOL], sem: [SOCIAL-OBJECT, BUILDING], relaxable-to: HUMAN, not: FOOD}
    when:
      - given: {RECIPIENT: MUSEUM}
        THEME: {default: [PAINTING, SCULPTURE]}

  WRAP:
    verbs: [wrap]
    THEME:
      default: [GIFT, PACKAGE, SANDWICH]
      sem: [ARTIFACT, FOOD, GIFT, BABY]
      relaxable-to: BODY-PART
      not: BODY-OF-WATER
    INSTRUMENT:
      default: [PAPER, FOIL]
      sem: [PAPER, FOIL, FABRIC, BEDDING]
      relaxable-to: CLOTHING
      not: VEHICLE
      preposition: in
    when:
      - given: {THEME: BABY}
        INSTRUMENT: {default: [BLANKET, TOWEL]}

  EXPORT:
    verbs: [export]
    AGENT: {default: [COUNTRY, COMPANY], sem: [SOCIAL-OBJECT, COUNTRY], relaxable-to: HUMAN, not: FURNITURE}
    THEME:
      default: [WHEAT, STEEL, COFFEE]
      sem: [MATERIAL, FOOD, BEVERAGE, VEHICLE, MACHINE, CLOTHING]
      relaxable-to: ANIMAL
      not: LANDFORM

  # Communication
  SEND:
    verbs: [send]
    THEME:
      default: [LETTER, EMAIL, PACKAGE]
      sem: [TEXT, MESSAGE, ARTIFACT, MONEY, FLOWER]
      relaxable-to: HUMAN
      not: LANDFORM
    RECIPIENT: {default: [CUSTOMER, MANAGER, COMPANY], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: PLACE, not: FOOD}

  MAIL:
    is-a: SEND
    verbs: [mail]
    THEME: {default: [LETTER, PACKAGE, POSTCARD], sem: [TEXT, ARTIFACT, MONEY], relaxable-to: FOOD}

  TELEPHONE:
    verbs: [phone, telephone]
    THEME: {default: [DOCTOR, LAWYER, MANAGER], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: BUILDING, not: FOOD}
    LOCATION:
      default: [OFFICE, HOTEL, AIRPORT]
      sem: [BUILDING, ROOM, FACILITY, VEHICLE]
      relaxable-to: PLACE
      not: EMOTION
      preposition: from

  TELL:
    verbs: [tell]
    AGENT: {sem: HUMAN, relaxable-to: TEXT, not: FOOD}
    THEME: {default: [STORY, JOKE, SECRET], sem: [MESSAGE, STORY, SECRET], not: FURNITURE}
    RECIPIENT: {default: [CHILD, NEIGHBOR], sem: HUMAN, relaxable-to: [SOCIAL-OBJECT, ANIMAL], not: TOOL}
    when:
      - given: {AGENT: COMEDIAN}
        THEME: {default: JOKE}
        RECIPIENT: {default: [AUDIENCE, CROWD], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: ANIMAL}

  ANSWER:
    verbs: [answer]
    AGENT: {sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME:
      default: [QUESTION, PHONE, LETTER]
      sem: [MESSAGE, TEXT, PHONE, DOOR, HUMAN]
      relaxable-to: SOCIAL-OBJECT
      not: FOOD
    when:
      - given: {AGENT: STUDENT}
        THEME: {default: QUESTION}
      - given: {AGENT: RECEPTIONIST}
        THEME: {default: PHONE, sem: [MESSAGE, TEXT, PHONE, DOOR, HUMAN]}

  TRANSLATE:
    verbs: [translate]
    AGENT: {default: [TRANSLATOR, SCHOLAR], sem: HUMAN, relaxable-to: COMPUTER, not: FURNITURE}
    THEME: {default: [BOOK, POEM, LETTER], sem: [TEXT, MESSAGE, SONG], relaxable-to: AUTHOR, not: FOOD}

  PUBLISH:
    verbs: [publish]
    AGENT: {default: [PUBLISHER, AUTHOR], sem: [HUMAN, SOCIAL-OBJECT, NEWSPAPER], not: FURNITURE}
    THEME: {default: [BOOK, NOVEL, ARTICLE], sem: [TEXT, PICTURE, MUSIC], relaxable-to: AUTHOR, not: BEVERAGE}
    when:
      - given: {AGENT: SCIENTIST}
        THEME: {default: [ARTICLE, REPORT]}
      - given: {AGENT: POET}
        THEME: {default: [POEM, BOOK]}

  INVITE:
    verbs: [invite]
    AGENT: {default: [HOST, HOSTESS], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [GUEST, NEIGHBOR], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    LOCATION:
      default: [PARTY, WEDDING, HOUSE]
      sem: [SOCIAL-EVENT, BUILDING]
      relaxable-to: PLACE
      not: TOOL
      preposition: to

  GREET:
    verbs: [greet, welcome]
    AGENT: {default: [HOST, HOSTESS, RECEPTIONIST], sem: HUMAN, relaxable-to: DOG, not: FURNITURE}
    THEME: {default: [GUEST, VISITOR], sem: HUMAN, relaxable-to: ANIMAL, not: TOOL}
    LOCATION:
      default: [DOOR, ENTRANCE]
      sem: [BUILDING, FACILITY, DOOR, GATE, ENTRANCE]
      relaxable-to: PLACE
      not: CLOTHING
      preposition: at

  PRAY:
    verbs: [pray]
    AGENT: {default: [PRIEST, MONK, NUN], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    LOCATION: {default: [CHURCH, CHAPEL, TEMPLE], sem: [BUILDING, ROOM], relaxable-to: PLACE}
    when:
      - given: {AGENT: RABBI}
        LOCATION: {default: [SYNAGOGUE, TEMPLE]}
      - given: {AGENT: IMAM}
        LOCATION: {default: MOSQUE}

  # School
  STUDY:
    verbs: [study]
    AGENT: {default: [STUDENT, SCHOLAR], sem: HUMAN, not: FURNITURE}
    LOCATION: {default: [LIBRARY, CLASSROOM, SCHOOL], sem: [ROOM, BUILDING], relaxable-to: PLACE}

  SOLVE:
    verbs: [solve]
    AGENT: {sem: HUMAN, relaxable-to: [COMPUTER, SOCIAL-OBJECT], not: FOOD}
    THEME:
      default: [PROBLEM, PUZZLE, EQUATION]
      sem: [PROBLEM, PUZZLE, EQUATION, CRIME, MYSTERY, QUESTION]
      not: FURNITURE
    when:
      - given: {AGENT: DETECTIVE}
        THEME: {default: [MURDER, MYSTERY], sem: [PROBLEM, PUZZLE, EQUATION, CRIME, MYSTERY, QUESTION]}
      - given: {AGENT: MATHEMATICIAN}
        THEME: {default: [EQUATION, PROBLEM], sem: [PROBLEM, PUZZLE, EQUATION, CRIME, MYSTERY, QUESTION]}

  GRADE:
    verbs: [grade]
    AGENT: {default: [TEACHER, PROFESSOR], sem: HUMAN, relaxable-to: COMPUTER, not: FURNITURE}
    THEME: {default: [ESSAY, EXAM, HOMEWORK], sem: [TEXT, EXAM, HOMEWORK, STUDENT], relaxable-to: FOOD, not: EMOTION}

  MEMORIZE:
    verbs: [memorize]
    AGENT: {default: [STUDENT, CHILD], sem: HUMAN, not: FURNITURE}
    THEME: {default: [POEM, SPEECH, SONG], sem: [TEXT, MESSAGE, MUSIC, SPEECH], relaxable-to: FACE, not: BEVERAGE}
    when:
      - given: {AGENT: ACTOR}
        THEME: {default: [SCRIPT, SPEECH], sem: [TEXT, MESSAGE, MUSIC, SPEECH]}

  ERASE:
    verbs: [erase]
    AGENT: {default: [TEACHER, STUDENT], sem: HUMAN, not: PLANT}
    THEME:
      default: [BLACKBOARD, WORD, MISTAKE]
      sem: [TEXT, MESSAGE, PICTURE, BLACKBOARD, WORD, MISTAKE]
      relaxable-to: EMOTION
      not: BEVERAGE

  EXPEL:
    verbs: [expel]
    AGENT: {default: [PRINCIPAL, SCHOOL], sem: [HUMAN, SOCIAL-OBJECT], not: FURNITURE}
    THEME: {default: [STUDENT, BULLY], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: BUILDING}

  EXPLAIN:
    verbs: [explain]
    AGENT: {default: [TEACHER, PROFESSOR], sem: HUMAN, relaxable-to: TEXT, not: FOOD}
    THEME: {default: [THEORY, PROBLEM, RULE], sem: [ABSTRACT-OBJECT, MESSAGE, TEXT, PROBLEM], relaxable-to: DEVICE}
    RECIPIENT: {default: [STUDENT, CHILD], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}

  MEASURE:
    verbs: [measure]
    THEME:
      default: [WALL, WINDOW, TABLE]
      sem: [ARTIFACT, BODY-PART, MATERIAL, FLOUR]
      relaxable-to: [ANIMAL, EMOTION]
    INSTRUMENT: {default: [RULER, TAPE], sem: [DEVICE, TOOL, TAPE, CORD], relaxable-to: BODY-PART, not: BEVERAGE}
    when:
      - given: {THEME: FLOUR}
        INSTRUMENT: {default: [CUP, SPOON, SCALE], sem: [DEVICE, TOOL, CONTAINER]}

  # Medicine
  TREAT:
    verbs: [treat]
    AGENT: {default: [DOCTOR, NURSE], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [PATIENT, WOUND, INFECTION], sem: [HUMAN, ILLNESS, BODY-PART], relaxable-to: ANIMAL}
    LOCATION: {default: [HOSPITAL, CLINIC], sem: [BUILDING, ROOM], relaxable-to: PLACE}
    when:
      - given: {AGENT: VETERINARIAN}
        THEME: {default: [DOG, CAT, HORSE], sem: [ANIMAL, ILLNESS], relaxable-to: HUMAN}
        LOCATION: {default: CLINIC}

  EXAMINE-PATIENT:
    verbs: [examine]
    AGENT: {default: [DOCTOR, NURSE], sem: HUMAN, not: FURNITURE}
    THEME: {default: [PATIENT, WOUND], sem: [ANIMAL, BODY-PART, INJURY], relaxable-to: ARTIFACT}
    LOCATION: {default: [HOSPITAL, CLINIC], sem: [BUILDING, ROOM], relaxable-to: PLACE}

  DIAGNOSE:
    verbs: [diagnose]
    AGENT: {default: [DOCTOR, SPECIALIST], sem: HUMAN, relaxable-to: COMPUTER, not: FURNITURE}
    THEME:
      default: [CANCER, INFECTION, PATIENT]
      sem: [ILLNESS, HUMAN]
      relaxable-to: [PROBLEM, ANIMAL]
      not: CLOTHING

  PRESCRIBE:
    verbs: [prescribe]
    AGENT: {default: [DOCTOR, PSYCHIATRIST], sem: HUMAN, not: PLANT}
    THEME: {default: [ANTIBIOTIC, PILL, PAINKILLER], sem: MEDICINE, relaxable-to: [FOOD, BEVERAGE], not: BUILDING}
    RECIPIENT: {default: PATIENT, sem: [HUMAN, ILLNESS], relaxable-to: ANIMAL, not: FURNITURE, preposition: for}

  INJECT:
    verbs: [inject]
    AGENT: {default: [NURSE, DOCTOR], sem: HUMAN, not: FURNITURE}
    THEME: {default: [VACCINE, INSULIN, MORPHINE], sem: [MEDICINE, HUMAN], relaxable-to: LIQUID, not: BUILDING}
    INSTRUMENT: {default: [SYRINGE, NEEDLE], sem: [DEVICE, TOOL], not: CLOTHING}

  VACCINATE:
    verbs: [vaccinate]
    AGENT: {default: [NURSE, DOCTOR], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [CHILD, BABY, PATIENT], sem: ANIMAL, relaxable-to: SOCIAL-OBJECT, not: VEHICLE}
    when:
      - given: {AGENT: VETERINARIAN}
        THEME: {default: [DOG, CAT, COW], sem: ANIMAL, relaxable-to: HUMAN}

  BANDAGE:
    verbs: [bandage]
    AGENT:
      default: [NURSE, DOCTOR]
      sem: HUMAN
      not: PLANT
      sentences:
        - The [MASK] bandaged the wound.
        - Yesterday the [MASK] bandaged my ankle.
        - The [MASK] will bandage your arm tomorrow.
        - I heard that the [MASK] had bandaged the wound.
        - Did the [MASK] bandage your ankle?
        - My arm had been bandaged by the [MASK].
    THEME: {default: [WOUND, ANKLE, ARM], sem: [INJURY, BODY-PART], relaxable-to: ANIMAL, not: BEVERAGE}

  TRANSPLANT-ORGAN:
    verbs: [transplant]
    AGENT:
      default: [SURGEON, DOCTOR]
      sem: HUMAN
      not: FURNITURE
      sentences:
        - The [MASK] transplanted the kidney.
        - Yesterday the [MASK] transplanted the heart.
        - The [MASK] will transplant the liver tomorrow.
        - I heard that the [MASK] had transplanted the kidney.
        - Did the [MASK] transplant the heart?
        - The liver had been transplanted by the [MASK].
    THEME:
      default: [KIDNEY, HEART, LIVER]
      sem: BODY-PART
      not: FURNITURE
      sentences:
        - The surgeon transplanted the [MASK].
        - The doctors will transplant the [MASK] into the patient.
        - Surgeons had transplanted the [MASK] from a donor.
        - Did the surgeon transplant the [MASK] at this hospital?
        - It took the surgical team six hours to transplant the [MASK].
        - The patient recovered after they transplanted the [MASK].

  # Law
  STEAL:
    verbs: [steal]
    AGENT: {default: [THIEF, BURGLAR], sem: HUMAN, relaxable-to: ANIMAL, not: FURNITURE}
    THEME:
      default: [MONEY, JEWELRY, CAR]
      sem: [ARTIFACT, MONEY, FOOD]
      relaxable-to: [ANIMAL, ABSTRACT-OBJECT]
      not: LANDFORM
    when:
      - given: {AGENT: PICKPOCKET}
        THEME: {default: [WALLET, PURSE, PHONE]}
      - given: {AGENT: SPY}
        THEME: {default: [SECRET, DOCUMENT], sem: [ARTIFACT, MONEY, TEXT, SECRET]}

  ROB:
    verbs: [rob]
    AGENT: {default: [THIEF, BANDIT, GANG], sem: [HUMAN, GANG], relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [BANK, STORE], sem: [BUILDING, OUTLET, BANK, HUMAN], relaxable-to: VEHICLE, not: BEVERAGE}
    INSTRUMENT: {default: [GUN, KNIFE], sem: [WEAPON, KNIFE], relaxable-to: TOOL, not: BODY-OF-WATER}

  SUE:
    verbs: [sue]
    AGENT: {default: [PLAINTIFF, VICTIM], sem: [HUMAN, SOCIAL-OBJECT], not: PLANT}
    THEME: {default: [COMPANY, EMPLOYER], sem: [HUMAN, SOCIAL-OBJECT], not: FOOD}
    when:
      - given: {AGENT: PATIENT}
        THEME: {default: [DOCTOR, HOSPITAL], sem: [HUMAN, SOCIAL-OBJECT, HOSPITAL]}
      - given: {AGENT: TENANT}
        THEME: {default: LANDLORD}

  SENTENCE:
    verbs: [sentence]
    AGENT: {default: [JUDGE, COURT], sem: [HUMAN, COURT], relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [DEFENDANT, CRIMINAL, MURDERER], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: TOOL}

  ACQUIT:
    verbs: [acquit]
    AGENT: {default: [JURY, JUDGE, COURT], sem: [HUMAN, JURY, COURT], relaxable-to: SOCIAL-OBJECT, not: FOOD}
    THEME: {default: [DEFENDANT, SUSPECT], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}

  INTERROGATE:
    verbs: [interrogate, question]
    AGENT: {default: [DETECTIVE, POLICE-OFFICER], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [SUSPECT, PRISONER, WITNESS], sem: HUMAN, not: FOOD}

  INVESTIGATE:
    verbs: [investigate]
    AGENT: {default: [DETECTIVE, POLICE-OFFICER], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: ANIMAL, not: FURNITURE}
    THEME:
      default: [MURDER, ROBBERY, ACCIDENT]
      sem: [CRIME, ACCIDENT, ILLNESS, HUMAN, SOCIAL-OBJECT]
      relaxable-to: ARTIFACT

  TESTIFY:
    verbs: [testify]
    AGENT: {default: [WITNESS, VICTIM, DEFENDANT], sem: HUMAN, relaxable-to: TEXT, not: FOOD}
    LOCATION: {default: [COURTROOM, COURT], sem: [ROOM, BUILDING, COURT], relaxable-to: PLACE, not: CLOTHING}

  SMUGGLE:
    verbs: [smuggle]
    THEME:
      default: [COCAINE, GUN, DIAMOND]
      sem: [ARTIFACT, MATERIAL, DRUG, MONEY]
      relaxable-to: ANIMAL
      not: LANDFORM
    LOCATION: {default: [SUITCASE, TRUCK, BOAT], sem: [CONTAINER, VEHICLE], relaxable-to: [CLOTHING, FOOD]}

  ELECT:
    verbs: [elect]
    AGENT: {default: [VOTER, CITIZEN], sem: [HUMAN, SOCIAL-OBJECT], not: FURNITURE}
    THEME: {default: [PRESIDENT, MAYOR, SENATOR], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FOOD}

  FIRE-WEAPON:
    verbs: [fire]
    AGENT: {default: [SOLDIER, HUNTER, POLICE-OFFICER], sem: HUMAN, relaxable-to: [SOCIAL-OBJECT, VEHICLE], not: FOOD}
    THEME:
      default: [GUN, RIFLE, PISTOL]
      sem: WEAPON
      not: CLOTHING
      sentences:
        - The soldier fired the [MASK] at the target.
        - She took aim and fired the [MASK].
        - They will fire the [MASK] at the enemy.
        - The hunter had fired the [MASK] into the air.
        - Did he fire the [MASK] at the shooting range?
        - There was a loud bang when she fired the [MASK].

  # Sport
  KICK:
    verbs: [kick]
    AGENT: {default: [PLAYER, GOALKEEPER], sem: HUMAN, relaxable-to: ANIMAL, not: FURNITURE}
    THEME: {default: BALL, sem: [ARTIFACT, ANIMAL], not: EMOTION}

  THROW:
    verbs: [throw]
    THEME:
      default: BALL
      sem: [TOOL, WEAPON, TOY, BALL, STONE, FOOD, CLOTHING]
      relaxable-to: [FURNITURE, HUMAN]
      not: BUILDING
    RECIPIENT: {default: [PLAYER, CHILD, DOG], sem: ANIMAL, not: EMOTION}
    when:
      - given: {RECIPIENT: DOG}
        THEME: {default: [BALL, STICK, BONE], sem: [TOOL, TOY, BALL, FOOD, BONE]}

  HIT-BALL:
    verbs: [hit]
    AGENT: {default: [PLAYER, ATHLETE], sem: HUMAN, not: PLANT}
    THEME:
      default: BALL
      sem: [EQUIPMENT, TOY]
      relaxable-to: STONE
      not: EMOTION
      sentences:
        - She swung the racket and hit the [MASK].
        - He hit the [MASK] over the net.
        - The player will hit the [MASK] across the field.
        - They had hit the [MASK] into the goal.
        - Did he hit the [MASK] with the bat?
        - She hit the [MASK] back to her opponent.
    INSTRUMENT: {default: [BAT, RACKET], sem: [TOOL, EQUIPMENT, BODY-PART], relaxable-to: FURNITURE, not: BEVERAGE}
    when:
      - given: {AGENT: GOLFER}
        INSTRUMENT: {default: CLUB}

  SWIM:
    verbs: [swim]
    AGENT: {default: [SWIMMER, FISH, SWAN], sem: ANIMAL, not: FURNITURE}
    LOCATION: {default: [LAKE, RIVER, POOL], sem: [BODY-OF-WATER, POOL], relaxable-to: CONTAINER, not: FURNITURE}
    when:
      - given: {AGENT: WHALE}
        LOCATION: {default: [OCEAN, SEA]}
      - given: {AGENT: GOLDFISH}
        LOCATION: {default: [BOWL, TANK, POND], sem: [BODY-OF-WATER, CONTAINER]}

  JOG:
    verbs: [jog]
    AGENT: {default: [RUNNER, ATHLETE], sem: HUMAN, relaxable-to: ANIMAL, not: FURNITURE}
    LOCATION: {default: [PARK, STREET], sem: [LAND, ROAD, FOREST], relaxable-to: [BUILDING, ROOM], not: TOOL}

  WIN:
    verbs: [win]
    AGENT: {default: [CHAMPION, TEAM, ATHLETE], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: ANIMAL, not: FURNITURE}
    THEME:
      default: [RACE, TOURNAMENT, MEDAL]
      sem: [CONTEST, AWARD, MONEY, ELECTION, WAR, LAWSUIT]
      relaxable-to: ARTIFACT
    when:
      - given: {AGENT: CANDIDATE}
        THEME: {default: ELECTION, sem: [CONTEST, AWARD, MONEY, ELECTION, WAR, LAWSUIT]}
      - given: {AGENT: ARMY}
        THEME: {default: [BATTLE, WAR], sem: [CONTEST, WAR, BATTLE]}
      - given: {AGENT: LAWYER}
        THEME: {default: LAWSUIT, sem: [CONTEST, AWARD, MONEY, ELECTION, WAR, LAWSUIT]}

  BEAT-RIVAL:
    verbs: [beat, defeat]
    AGENT: {default: [CHAMPION, TEAM], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: COMPUTER, not: FURNITURE}
    THEME:
      default: [OPPONENT, RIVAL]
      sem: [HUMAN, SOCIAL-OBJECT]
      relaxable-to: COMPUTER
      not: FURNITURE
      sentences:
        - She beat the [MASK] in the final.
        - They defeated the [MASK] by three points.
        - He will beat the [MASK] in the next match.
        - The champion had defeated the [MASK] twice that season.
        - Did they beat the [MASK] in the tournament?
        - She won the title by defeating the [MASK].

  COACH:
    verbs: [coach]
    AGENT: {default: [TRAINER, MANAGER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [TEAM, PLAYER, ATHLETE], sem: [HUMAN, TEAM], relaxable-to: [SOCIAL-OBJECT, ANIMAL], not: FURNITURE}

  LIFT:
    verbs: [lift]
    AGENT: {sem: [HUMAN, CRANE], relaxable-to: [ANIMAL, MACHINE], not: FOOD}
    THEME: {default: [BOX, SUITCASE], sem: [ARTIFACT, BODY-PART, ANIMAL, STONE], not: BODY-OF-WATER}
    when:
      - given: {AGENT: CRANE}
        THEME: {default: [BEAM, CRATE, CARGO]}
      - given: {AGENT: ATHLETE}
        THEME: {default: [BARBELL, DUMBBELL]}

  # Music and art
  SING:
    verbs: [sing]
    AGENT: {default: [SINGER, CHOIR], sem: [HUMAN, CHOIR], relaxable-to: BIRD, not: FURNITURE}
    THEME: {default: [SONG, HYMN, ANTHEM], sem: MUSIC, relaxable-to: TEXT, not: FOOD}
    RECIPIENT: {default: [AUDIENCE, CROWD], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: ANIMAL}
    when:
      - given: {RECIPIENT: BABY}
        THEME: {default: [LULLABY, SONG]}
        AGENT: {default: [MOTHER, FATHER]}

  COMPOSE:
    verbs: [compose]
    AGENT: {default: [COMPOSER, MUSICIAN], sem: HUMAN, relaxable-to: COMPUTER, not: FURNITURE}
    THEME: {default: [SYMPHONY, SONG, OPERA], sem: [MUSIC, TEXT], relaxable-to: PICTURE, not: BEVERAGE}
    when:
      - given: {AGENT: POET}
        THEME: {default: [POEM, SONNET]}

  TUNE:
    verbs: [tune]
    AGENT: {default: [MUSICIAN, TECHNICIAN], sem: HUMAN, not: PLANT}
    THEME:
      default: [GUITAR, PIANO, VIOLIN]
      sem: [MUSICAL-INSTRUMENT, ENGINE, RADIO]
      relaxable-to: VEHICLE
      not: FOOD
    when:
      - given: {AGENT: MECHANIC}
        THEME: {default: ENGINE, sem: [MUSICAL-INSTRUMENT, ENGINE, RADIO]}

  CONDUCT-MUSIC:
    verbs: [conduct]
    AGENT: {default: [CONDUCTOR, COMPOSER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [ORCHESTRA, CHOIR, SYMPHONY], sem: [ENSEMBLE, MUSIC], relaxable-to: HUMAN, not: FOOD}

  DANCE:
    verbs: [dance]
    AGENT: {default: [DANCER, BALLERINA], sem: HUMAN, relaxable-to: ANIMAL, not: BUILDING}
    LOCATION: {default: [BALLROOM, THEATER, STUDIO], sem: [ROOM, BUILDING, STUDIO], relaxable-to: PLACE}

  PAINT-PICTURE:
    verbs: [paint]
    AGENT: {default: [ARTIST, PAINTER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [PORTRAIT, PICTURE, MURAL], sem: [ARTWORK, PICTURE], relaxable-to: [HUMAN, LANDFORM, PLANT]}
    INSTRUMENT: {default: BRUSH, sem: [TOOL, PAINT], relaxable-to: BODY-PART, not: BUILDING}
    LOCATION: {default: STUDIO, sem: [ROOM, BUILDING, WORKPLACE], relaxable-to: PLACE}

  DRAW-PICTURE:
    verbs: [draw]
    AGENT: {default: [ARTIST, CHILD], sem: HUMAN, relaxable-to: COMPUTER, not: FURNITURE}
    THEME:
      default: [PICTURE, SKETCH, PORTRAIT]
      sem: [PICTURE, MAP, DIAGRAM, ANIMAL, PLANT, BUILDING]
      relaxable-to: EMOTION
    INSTRUMENT: {default: [PENCIL, CRAYON, PEN], sem: TOOL, relaxable-to: FINGER, not: BUILDING}

  CARVE:
    verbs: [carve]
    AGENT: {default: [SCULPTOR, ARTIST], sem: HUMAN, not: PLANT}
    THEME:
      default: [STATUE, WOOD, MARBLE]
      sem: [ARTWORK, WOOD, STONE, FURNITURE, MEAT]
      relaxable-to: [FRUIT, VEGETABLE]
      not: BEVERAGE
    INSTRUMENT: {default: [CHISEL, KNIFE], sem: TOOL, relaxable-to: MACHINE, not: CLOTHING}
    when:
      - given: {AGENT: CHEF}
        THEME: {default: [TURKEY, HAM, BEEF]}
        INSTRUMENT: {default: KNIFE}

  DIRECT-FILM:
    verbs: [direct]
    AGENT: {default: [DIRECTOR, FILMMAKER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [MOVIE, PLAY], sem: [SHOW, PLAY, OPERA], relaxable-to: ACTOR, not: FOOD}

  WATCH:
    verbs: [watch]
    THEME: {default: [MOVIE, TELEVISION, MATCH], sem: [SHOW, CONTEST, TELEVISION, ANIMAL], relaxable-to: ARTIFACT}
    LOCATION: {default: [THEATER, BEDROOM, PUB], sem: [ROOM, BUILDING, STADIUM], relaxable-to: PLACE}
    when:
      - given: {LOCATION: THEATER}
        THEME: {default: [MOVIE, PLAY]}
      - given: {LOCATION: STADIUM}
        THEME: {default: [MATCH, RACE]}

  LISTEN:
    verbs: [listen to]
    AGENT: {sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: ANIMAL, not: FURNITURE}
    THEME:
      default: [SONG, RADIO, SPEECH]
      sem: [MUSIC, MESSAGE, SPEECH, HUMAN, RADIO, MUSICAL-INSTRUMENT]
      relaxable-to: ANIMAL
      not: CLOTHING
    when:
      - given: {AGENT: STUDENT}
        THEME: {default: [LECTURE, TEACHER]}
      - given: {AGENT: JURY}
        THEME: {default: [WITNESS, TESTIMONY]}

  # Building and repair
  BUILD:
    verbs: [build]
    AGENT:
      default: [LABORER, CARPENTER, ENGINEER]
      sem: [HUMAN, SOCIAL-OBJECT, BIRD, BEAVER]
      relaxable-to: ANIMAL
      not: FOOD
    THEME:
      default: [HOUSE, BRIDGE, WALL]
      sem: [STRUCTURE, FURNITURE, VEHICLE, MACHINE, ROAD]
      relaxable-to: SOCIAL-OBJECT
      not: BEVERAGE
    when:
      - given: {AGENT: BIRD}
        THEME: {default: NEST, sem: NEST, relaxable-to: STRUCTURE, not: [VEHICLE, BEVERAGE]}
      - given: {AGENT: BEAVER}
        THEME: {default: DAM, sem: [DAM, NEST], relaxable-to: STRUCTURE, not: [VEHICLE, BEVERAGE]}

  REPAIR:
    verbs: [repair, fix]
    AGENT: {default: [MECHANIC, TECHNICIAN], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: PLANT}
    THEME: {default: [CAR, ENGINE, BICYCLE], sem: ARTIFACT, relaxable-to: BODY-PART, not: BEVERAGE}
    INSTRUMENT: {default: [WRENCH, SCREWDRIVER], sem: [TOOL, DEVICE], relaxable-to: MATERIAL, not: EMOTION}
    when:
      - given: {AGENT: PLUMBER}
        THEME: {default: [PIPE, SINK, TOILET]}
        INSTRUMENT: {default: WRENCH}

  PAINT-SURFACE:
    verbs: [paint]
    AGENT: {default: [DECORATOR, HANDYMAN], sem: HUMAN, not: PLANT}
    THEME:
      default: [WALL, FENCE, CEILING]
      sem: [STRUCTURE, FURNITURE, VEHICLE, SURFACE]
      relaxable-to: BODY-PART
      not: BEVERAGE
      sentences:
        - She painted the [MASK] white.
        - He will paint the [MASK] a darker color.
        - They had painted the [MASK] with two coats of gloss.
        - The decorator painted the [MASK] blue.
        - Did he paint the [MASK] green?
        - She bought a can of paint and painted the [MASK].
    INSTRUMENT: {default: [BRUSH, ROLLER], sem: [TOOL, PAINT], relaxable-to: FABRIC, not: BUILDING}

  SAW:
    verbs: [saw through]
    AGENT: {default: [CARPENTER, LUMBERJACK], sem: HUMAN, relaxable-to: MACHINE, not: FOOD}
    THEME:
      default: [LOG, PLANK, BRANCH]
      sem: [WOOD, TREE, BRANCH, METAL, ALLOY, PIPE, BONE]
      relaxable-to: FURNITURE
      not: BEVERAGE

  HAMMER:
    verbs: [hammer]
    AGENT: {default: [CARPENTER, HANDYMAN], sem: HUMAN, not: PLANT}
    THEME: {default: [NAIL, PEG], sem: [FASTENER, METAL, ALLOY, WOOD], relaxable-to: FURNITURE, not: BEVERAGE}
    LOCATION:
      default: [WALL, PLANK]
      sem: [STRUCTURE, WOOD, FURNITURE, SURFACE, TREE]
      relaxable-to: STONE
      not: BEVERAGE
      preposition: into

  TIGHTEN:
    verbs: [tighten]
    AGENT: {default: [MECHANIC, PLUMBER], sem: HUMAN, not: PLANT}
    THEME: {default: [BOLT, SCREW], sem: [FASTENER, CORD, BELT], relaxable-to: BODY-PART, not: BEVERAGE}
    INSTRUMENT: {default: [WRENCH, SCREWDRIVER, PLIERS], sem: TOOL, relaxable-to: BODY-PART, not: BEVERAGE}
    when:
      - given: {INSTRUMENT: SCREWDRIVER}
        THEME: {default: SCREW, sem: [FASTENER, BOLT]}
      - given: {INSTRUMENT: WRENCH}
        THEME: {default: BOLT}

  DIG:
    verbs: [dig]
    AGENT: {default: [LABORER, GARDENER], sem: HUMAN, relaxable-to: ANIMAL, not: FURNITURE}
    THEME:
      default: [HOLE, DITCH, TRENCH]
      sem: [EXCAVATION, HOLE, TUNNEL, GRAVE, DIRT, GARDEN]
      relaxable-to: VEGETABLE
      not: BEVERAGE
    INSTRUMENT: {default: [SHOVEL, SPADE], sem: [TOOL, MACHINE], relaxable-to: BODY-PART, not: BEVERAGE}
    when:
      - given: {AGENT: MINER}
        THEME: {default: TUNNEL, sem: [EXCAVATION, HOLE, TUNNEL, GRAVE, DIRT, GARDEN]}
        INSTRUMENT: {default: [PICKAXE, SHOVEL]}

  INSTALL:
    verbs: [install]
    AGENT: {default: [TECHNICIAN, ELECTRICIAN], sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: PLANT}
    THEME:
      default: [ALARM, HEATER, DISHWASHER]
      sem: [DEVICE, APPLIANCE, EQUIPMENT, FIXTURE, SOFTWARE, PIPE]
      relaxable-to: FURNITURE
      not: FOOD
    when:
      - given: {AGENT: PLUMBER}
        THEME: {default: [SINK, TOILET, SHOWER]}
      - given: {AGENT: PROGRAMMER}
        THEME: {default: SOFTWARE, sem: [DEVICE, APPLIANCE, EQUIPMENT, FIXTURE, SOFTWARE, PIPE]}

  DEMOLISH:
    verbs: [demolish]
    THEME: {default: [HOUSE, WALL, FACTORY], sem: STRUCTURE, relaxable-to: [FURNITURE, VEHICLE], not: BEVERAGE}
    INSTRUMENT: {default: [BULLDOZER, DYNAMITE], sem: [VEHICLE, MACHINE, TOOL, EXPLOSIVE, WEAPON], not: CLOTHING}

  SHARPEN:
    verbs: [sharpen]
    AGENT: {sem: HUMAN, relaxable-to: ANIMAL, not: FOOD}
    THEME: {default: [KNIFE, PENCIL, AXE], sem: [TOOL, WEAPON], relaxable-to: BODY-PART, not: BEVERAGE}
    when:
      - given: {AGENT: BUTCHER}
        THEME: {default: [KNIFE, CLEAVER]}
      - given: {AGENT: STUDENT}
        THEME: {default: PENCIL}

  DESIGN:
    verbs: [design]
    AGENT: {default: [ARCHITECT, ENGINEER], sem: [HUMAN, SOCIAL-OBJECT], relaxable-to: COMPUTER, not: PLANT}
    THEME: {default: [HOUSE, BRIDGE, TOWER], sem: [ARTIFACT, GARDEN], relaxable-to: TEXT}
    when:
      - given: {AGENT: TAILOR}
        THEME: {default: [SUIT, DRESS, COAT]}

  # Farming and gardening
  PLANT-CROP:
    verbs: [plant]
    AGENT: {default: [GARDENER, FARMER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [TREE, SEED, FLOWER], sem: [PLANT, SEED, VEGETABLE], relaxable-to: FRUIT, not: BEVERAGE}
    LOCATION: {default: [GARDEN, FIELD, YARD], sem: [LAND, CONTAINER, DIRT], relaxable-to: PLACE, not: EMOTION}

  WATER-PLANT:
    verbs: [water]
    AGENT: {default: [GARDENER, FARMER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [FLOWER, LAWN, GARDEN], sem: [PLANT, LAND, VEGETABLE], relaxable-to: HOOFED-ANIMAL, not: CLOTHING}
    INSTRUMENT: {default: [HOSE, SPRINKLER], sem: [CONTAINER, HOSE, SPRINKLER], not: TEXT}

  HARVEST:
    verbs: [harvest]
    AGENT: {default: [FARMER, PEASANT], sem: HUMAN, relaxable-to: MACHINE, not: FURNITURE}
    THEME: {default: [WHEAT, CORN, RICE], sem: [PLANT, FRUIT, VEGETABLE, GRAIN], relaxable-to: ANIMAL, not: FURNITURE}
    LOCATION: {default: FIELD, sem: [LAND, LANDFORM], relaxable-to: PLACE}
    when:
      - given: {LOCATION: VINEYARD}
        THEME: {default: GRAPE}
      - given: {LOCATION: ORCHARD}
        THEME: {default: [APPLE, PEAR, CHERRY]}

  PLOW:
    verbs: [plow]
    AGENT: {default: [FARMER, PEASANT], sem: HUMAN, relaxable-to: [HOOFED-ANIMAL, VEHICLE], not: FURNITURE}
    THEME: {default: FIELD, sem: [LAND, DIRT, SNOW], relaxable-to: ROAD, not: FURNITURE}
    INSTRUMENT: {default: [TRACTOR, HORSE, OX], sem: [VEHICLE, HOOFED-ANIMAL, TOOL], not: BEVERAGE}

  MOW:
    verbs: [mow]
    AGENT: {default: [GARDENER, NEIGHBOR], sem: HUMAN, relaxable-to: MACHINE, not: FURNITURE}
    THEME: {default: [LAWN, GRASS], sem: [LAND, GRASS, HAY], relaxable-to: PLANT, not: BEVERAGE}

  PRUNE:
    verbs: [prune]
    AGENT: {default: [GARDENER, FARMER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [ROSE, TREE, BUSH], sem: [PLANT, BRANCH], relaxable-to: TEXT, not: BEVERAGE}
    INSTRUMENT: {default: [SHEARS, SCISSORS], sem: TOOL, not: CLOTHING}

  PICK-FRUIT:
    verbs: [pick]
    THEME:
      default: [APPLE, BERRY, FLOWER]
      sem: [FRUIT, VEGETABLE, PLANT]
      not: FURNITURE
      sentences:
        - She picked the [MASK] in the garden.
        - He went out with a basket to pick the [MASK].
        - The farm workers had picked the [MASK] by hand.
        - They will pick the [MASK] at the end of summer.
        - Did she pick the [MASK] in the orchard?
        - The farmer picked the [MASK] before the first frost.
    LOCATION: {default: [ORCHARD, GARDEN, FIELD], sem: [LAND, FOREST], relaxable-to: PLACE}

  RAKE:
    verbs: [rake]
    AGENT: {default: [GARDENER, NEIGHBOR], sem: HUMAN, not: FURNITURE}
    THEME: {default: [LEAF, LAWN, HAY], sem: [LEAF, GRASS, HAY, LAND, MATERIAL], relaxable-to: HAIR, not: BEVERAGE}

  MILK-ANIMAL:
    verbs: [milk]
    AGENT: {default: [FARMER, PEASANT], sem: HUMAN, relaxable-to: MACHINE, not: FURNITURE}
    THEME: {default: [COW, GOAT], sem: HOOFED-ANIMAL, relaxable-to: SNAKE, not: [BIRD, FURNITURE]}
    LOCATION: {default: [BARN, SHED], sem: [BUILDING, LAND], relaxable-to: PLACE}

  SHEAR:
    verbs: [shear]
    AGENT: {default: [SHEPHERD, FARMER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [SHEEP, ALPACA], sem: [HOOFED-ANIMAL, HAIR], relaxable-to: PLANT, not: BEVERAGE}
    INSTRUMENT: {default: [SHEARS, CLIPPERS], sem: TOOL, not: FOOD}

  # Animals
  FEED:
    verbs: [feed]
    AGENT: {sem: ANIMAL, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [DOG, CAT, BABY], sem: ANIMAL, relaxable-to: [PLANT, MACHINE], not: CLOTHING}
    when:
      - given: {AGENT: FARMER}
        THEME: {default: [COW, PIG, HEN]}
      - given: {AGENT: MOTHER}
        THEME: {default: [BABY, CHILD]}

  HUNT:
    verbs: [hunt]
    AGENT: {default: HUNTER, sem: ANIMAL, relaxable-to: SOCIAL-OBJECT, not: FURNITURE}
    THEME: {default: [DEER, FOX, RABBIT], sem: ANIMAL, relaxable-to: HUMAN, not: BEVERAGE}
    LOCATION: {default: [FOREST, FIELD], sem: [LAND, LANDFORM, FOREST], relaxable-to: PLACE}
    when:
      - given: {AGENT: CAT}
        THEME: {default: [MOUSE, BIRD, RAT]}
        LOCATION: {default: [GARDEN, BARN, FIELD], sem: [LAND, FOREST, BUILDING]}
      - given: {AGENT: LION}
        THEME: {default: [ZEBRA, ANTELOPE]}
        LOCATION: {default: GRASSLAND}

  CATCH-FISH:
    verbs: [catch]
    AGENT: {default: [FISHERMAN, ANGLER], sem: HUMAN, relaxable-to: ANIMAL, not: FURNITURE}
    THEME:
      default: [FISH, TROUT, SALMON]
      sem: [FISH, CRAB, LOBSTER, SQUID, OCTOPUS]
      relaxable-to: ANIMAL
      not: BUILDING
    INSTRUMENT: {default: [NET, ROD, HOOK], sem: [TOOL, DEVICE], relaxable-to: BODY-PART, not: BEVERAGE}
    LOCATION: {default: [RIVER, LAKE], sem: BODY-OF-WATER, relaxable-to: CONTAINER}

  GRAZE:
    verbs: [graze]
    AGENT: {default: [COW, SHEEP, HORSE], sem: HOOFED-ANIMAL, relaxable-to: ANIMAL, not: FURNITURE}
    LOCATION: {default: [FIELD, MEADOW, PASTURE], sem: [LAND, LANDFORM], relaxable-to: PLACE, not: TOOL}

  BARK:
    verbs: [bark at]
    AGENT: {default: [DOG, PUPPY], sem: [CANINE, WOLF, COYOTE], relaxable-to: HUMAN, not: [FISH, FURNITURE]}
    THEME: {default: [STRANGER, POSTMAN, CAT], sem: [ANIMAL, VEHICLE], relaxable-to: ARTIFACT}

  STING:
    verbs: [sting]
    AGENT:
      default: [BEE, WASP]
      sem: [INSECT, SCORPION, JELLYFISH]
      relaxable-to: PLANT
      not: [HOOFED-ANIMAL, FURNITURE]
    THEME: {default: [CHILD, GARDENER], sem: [ANIMAL, BODY-PART], not: BUILDING}

  BITE:
    verbs: [bite]
    AGENT: {default: [DOG, SNAKE, MOSQUITO], sem: ANIMAL, not: FURNITURE}
    THEME: {default: [CHILD, MAN, WOMAN], sem: [ANIMAL, BODY-PART, FOOD], relaxable-to: TOOL, not: BODY-OF-WATER}
    when:
      - given: {AGENT: SHARK}
        THEME: {default: [SWIMMER, SURFER]}

  NEST:
    verbs: [nest]
    AGENT: {default: [BIRD, SPARROW, OWL], sem: ANIMAL, relaxable-to: HUMAN, not: VEHICLE}
    LOCATION: {default: [TREE, BUSH, BARN], sem: [PLANT, BUILDING, LANDFORM], relaxable-to: CONTAINER, not: EMOTION}

  PET:
    verbs: [pet]
    AGENT: {default: [CHILD, OWNER], sem: HUMAN, not: FURNITURE}
    THEME: {default: [DOG, CAT, PUPPY], sem: ANIMAL, relaxable-to: HUMAN, not: BEVERAGE}

  SADDLE:
    verbs: [saddle]
    AGENT: {default: [COWBOY, RIDER], sem: HUMAN, not: PLANT}
    THEME: {default: [HORSE, PONY], sem: HOOFED-ANIMAL, relaxable-to: ANIMAL, not: BEVERAGE}
    LOCATION: {default: [STABLE, BARN], sem: [BUILDING, LAND], relaxable-to: PLACE}

  CHASE:
    verbs: [chase]
    AGENT: {sem: ANIMAL, relaxable-to: VEHICLE, not: FURNITURE}
    THEME: {default: [THIEF, DOG, BALL], sem: [ANIMAL, VEHICLE, BALL], not: BUILDING}
    when:
      - given: {AGENT: CAT}
        THEME: {default: [MOUSE, BIRD]}
      - given: {AGENT: DOG}
        THEME: {default: [CAT, BALL, SQUIRREL], sem: [ANIMAL, VEHICLE, BALL]}
      - given: {AGENT: POLICE-OFFICER}
        THEME: {default: [THIEF, SUSPECT]}

  # Household
  LOCK:
    verbs: [lock, unlock]
    THEME:
      default: [DOOR, GATE, CAR]
      sem: [DOOR, GATE, WINDOW, ROOM, BUILDING, VEHICLE, CONTAINER, FURNITURE]
      relaxable-to: [PHONE, COMPUTER]
      not: BEVERAGE
    INSTRUMENT: {default: KEY, sem: DEVICE, relaxable-to: TOOL, not: BEVERAGE}

  OPEN:
    verbs: [open]
    THEME:
      default: [DOOR, WINDOW, BOX]
      sem: [DOOR, GATE, WINDOW, CONTAINER, BOOK, LETTER, OUTLET, EYE, MOUTH]
      relaxable-to: BUILDING
      not: EMOTION
    INSTRUMENT: {sem: [DEVICE, TOOL], relaxable-to: BODY-PART, not: EMOTION}
    when:
      - given: {INSTRUMENT: KEY}
        THEME: {default: [DOOR, GATE, SAFE], sem: [DOOR, GATE, WINDOW, CONTAINER, BOOK, LETTER, OUTLET, EYE, MOUTH]}
      - given: {INSTRUMENT: CORKSCREW}
        THEME: {default: [BOTTLE, WINE], sem: [CONTAINER, WINE]}

  LIGHT:
    verbs: [light]
    AGENT: {sem: HUMAN, not: FURNITURE}
    THEME:
      default: [CANDLE, FIRE, CIGARETTE]
      sem: [LAMP, FIRE, CIGARETTE, CIGAR, STOVE, OVEN, WOOD, PAPER]
      relaxable-to: ROOM
      not: EMOTION
    when:
      - given: {AGENT: SMOKER}
        THEME: {default: [CIGARETTE, CIGAR], sem: [LAMP, FIRE, CIGARETTE, CIGAR, STOVE, OVEN, WOOD, PAPER]}
      - given: {AGENT: CAMPER}
        THEME: {default: [FIRE, STOVE], sem: [LAMP, FIRE, CIGARETTE, CIGAR, STOVE, OVEN, WOOD, PAPER]}

  SIT:
    verbs: [sit]
    AGENT: {sem: ANIMAL, relaxable-to: ARTIFACT, not: EMOTION}
    LOCATION:
      default: [CHAIR, SOFA, BENCH]
      sem: [FURNITURE, FLOOR, STAIRS, GRASS]
      relaxable-to: [VEHICLE, ANIMAL]
      not: EMOTION
      preposition: "on"
    when:
      - given: {AGENT: KING}
        LOCATION: {default: THRONE}
      - given: {AGENT: BIRD}
        LOCATION: {default: [BRANCH, FENCE, NEST], sem: [BRANCH, NEST, STRUCTURE, FURNITURE]}

  FILL:
    verbs: [fill]
    THEME: {default: [BOTTLE, BUCKET, GLASS], sem: CONTAINER, relaxable-to: [ROOM, VEHICLE], not: KNIFE}
    INSTRUMENT: {default: WATER, sem: [LIQUID, BEVERAGE, MATERIAL, FOOD], relaxable-to: ARTIFACT}
    when:
      - given: {THEME: VASE}
        INSTRUMENT: {default: [WATER, FLOWER], sem: [LIQUID, MATERIAL, PLANT]}

  CHARGE-BATTERY:
    verbs: [recharge, charge]
    THEME:
      default: [PHONE, BATTERY, LAPTOP]
      sem: [DEVICE, ELECTRONIC-DEVICE, APPLIANCE]
      relaxable-to: VEHICLE
      not: FOOD
      sentences:
        - She plugged in the [MASK] to charge overnight.
        - He charged the [MASK] from the wall socket.
        - They will recharge the [MASK] with this cable.
        - She had forgotten to recharge the [MASK].
        - Did he charge the [MASK] before the power went out?
        - It takes two hours to fully charge the [MASK].
    INSTRUMENT: {default: [CHARGER, CABLE], sem: [DEVICE, EQUIPMENT], relaxable-to: VEHICLE, not: CLOTHING}

  FREEZE:
    verbs: [freeze]
    THEME: {default: [MEAT, BERRY, SOUP], sem: [FOOD, BEVERAGE], relaxable-to: [BODY-PART, ANIMAL]}
    LOCATION: {default: FREEZER, sem: [APPLIANCE, CONTAINER], relaxable-to: ROOM, not: CLOTHING}

  SPILL:
    verbs: [spill]
    THEME:
      default: [COFFEE, WINE, MILK]
      sem: [BEVERAGE, LIQUID, PAINT]
      relaxable-to: [FOOD, MATERIAL]
      not: BUILDING
    LOCATION:
      default: [FLOOR, CARPET, TABLE]
      sem: [SURFACE, FURNISHING, CLOTHING]
      relaxable-to: BODY-PART
      not: EMOTION
      preposition: "on"

  SHATTER:
    verbs: [shatter, smash]
    THEME:
      default: [WINDOW, VASE, MIRROR]
      sem: [WINDOW, MIRROR, CONTAINER, DEVICE, BONE]
      relaxable-to: [FURNITURE, STONE]
      not: BEVERAGE
    INSTRUMENT:
      default: [HAMMER, STONE, BRICK]
      sem: [TOOL, STONE, BRICK, WEAPON]
      relaxable-to: BODY-PART
      not: BEVERAGE

  DECORATE:
    verbs: [decorate]
    THEME:
      default: [BEDROOM, HOUSE, TABLE]
      sem: [ROOM, BUILDING, FURNITURE, TREE, CAKE]
      relaxable-to: [VEHICLE, CLOTHING]
      not: EMOTION
    INSTRUMENT:
      default: [FLOWER, RIBBON, BALLOON]
      sem: [PLANT, FABRIC, PICTURE, LAMP, TOY, ORNAMENT]
      relaxable-to: FOOD
    when:
      - given: {THEME: CAKE}
        INSTRUMENT: {default: [ICING, CANDLE, CREAM], sem: [FOOD, CANDLE, FLOWER], relaxable-to: TOY, not: VEHICLE}

  HUG:
    verbs: [hug]
    AGENT: {default: [MOTHER, FATHER, GRANDMOTHER], sem: HUMAN, relaxable-to: ANIMAL, not: BEVERAGE}
    THEME: {default: [CHILD, BABY], sem: HUMAN, relaxable-to: [ANIMAL, TREE, TOY], not: BEVERAGE}

  RING-BELL:
    verbs: [ring]
    AGENT: {default: [VISITOR, POSTMAN], sem: HUMAN, not: PLANT}
    THEME: {default: [DOORBELL, BELL], sem: DEVICE, relaxable-to: HUMAN, not: FOOD}
