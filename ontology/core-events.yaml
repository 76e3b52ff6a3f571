# The core events. Model-written from the verbs' meanings, not from any probed model's output.
# INGEST's and TEACH's agents and INGEST's theme have the facets that Misra and Rayz (2020) give them.
events:
  INGEST:
    verbs: [consume, swallow, ingest]
    AGENT: {sem: ANIMAL, relaxable-to: SOCIAL-OBJECT}
    THEME: {sem: [FOOD, BEVERAGE], relaxable-to: [ANIMAL, PLANT], not: HUMAN}

  EAT:
    is-a: INGEST
    verbs: [eat]
    THEME: {sem: FOOD}
    INSTRUMENT: {default: [FORK, SPOON], sem: TOOL, not: VEHICLE}
    when:
      - given: {THEME: SOUP}
        INSTRUMENT: {default: SPOON, not: [FORK, KNIFE, VEHICLE]}

  DRINK:
    is-a: INGEST
    verbs: [drink]
    THEME: {default: [WATER, COFFEE, TEA], sem: BEVERAGE, relaxable-to: LIQUID, not: [HUMAN, TOOL]}

  COOK:
    verbs: [cook]
    AGENT: {default: CHEF, sem: HUMAN, not: ARTIFACT}
    THEME: {default: [MEAL, MEAT], sem: FOOD, relaxable-to: [ANIMAL, PLANT], not: [HUMAN, FURNITURE]}
    LOCATION: {default: KITCHEN, sem: [ROOM, BUILDING], relaxable-to: PLACE}

  TEACH:
    verbs: [teach]
    AGENT: {default: TEACHER, sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FOOD}
    THEME:
      default: [MATHEMATICS, HISTORY]
      sem: FIELD-OF-STUDY
      relaxable-to: [GAME, HUMAN]
      not: FURNITURE
      sentences:  # subjects take no article
        - She taught [MASK] at the college.
        - He will teach [MASK] to the new class.
        - They had taught [MASK] for many years.
        - Did she teach [MASK] at that school?
        - He was hired to teach [MASK].
        - Last year she taught us [MASK].
    RECIPIENT: {default: [STUDENT, CHILD], sem: HUMAN, relaxable-to: ANIMAL, not: FURNITURE}
    LOCATION: {default: [CLASSROOM, SCHOOL], sem: [ROOM, BUILDING], relaxable-to: PLACE}

  # Four senses of one verb: to groom, to clean by rubbing, to remove, and to touch lightly.
  BRUSH:
    verbs: [brush]
    AGENT: {sem: HUMAN}
    THEME: {default: [HAIR, TOOTH], sem: BODY-PART, relaxable-to: ARTIFACT}
    INSTRUMENT: {default: [COMB, TOOTHBRUSH, HAIRBRUSH], sem: ARTIFACT}
    when:
      - given: {INSTRUMENT: COMB}
        THEME: {default: HAIR, not: TOOTH}
      - given: {INSTRUMENT: HAIRBRUSH}
        THEME: {default: HAIR, not: TOOTH}
      - given: {INSTRUMENT: TOOTHBRUSH}
        THEME: {default: TOOTH, not: HAIR}

  BRUSH-CLEAN:
    verbs: [brush]
    THEME:
      default: [COAT, SHOE]
      sem: [CLOTHING, FURNISHING]
      relaxable-to: ANIMAL
      not: BEVERAGE
      sentences:
        - She brushed the [MASK] until no dirt was left.
        - He brushed the dusty [MASK] clean.
        - They will brush the [MASK] to get the mud off.
        - The servant had brushed the [MASK] with a stiff brush.
        - Did she brush the muddy [MASK]?
        - He took a clothes brush and brushed the [MASK].

  BRUSH-OFF:
    verbs: [brush]
    THEME:
      default: [DUST, DIRT, CRUMB]
      sem: MATERIAL
      relaxable-to: [HAIR, ANIMAL]
      not: [HUMAN, BUILDING]
      sentences:
        - She brushed the [MASK] off her jacket.
        - He brushed the [MASK] from the table.
        - They will brush the [MASK] off the seats.
        - The waiter had brushed the [MASK] onto the floor.
        - Did she brush the [MASK] off her sleeve?
        - He bent down to brush the [MASK] from his shoes.

  BRUSH-TOUCH:
    verbs: [brush]
    THEME:
      default: [CHEEK, ARM, HAND]
      sem: [BODY-PART, CLOTHING]
      relaxable-to: ARTIFACT
      not: ABSTRACT-OBJECT
      sentences:
        - His fingers lightly brushed her [MASK].
        - A low branch brushed his [MASK] as he passed.
        - Something soft brushed my [MASK] in the dark.
        - Her sleeve had barely brushed his [MASK].
        - Did the curtain brush your [MASK]?
        - She felt a feather brush her [MASK].

  CUT:
    verbs: [cut]
    THEME: {default: [BREAD, PAPER, WOOD], sem: [FOOD, MATERIAL, FABRIC, PLANT, HAIR], relaxable-to: BODY-PART, not: BEVERAGE}
    INSTRUMENT: {default: [KNIFE, SCISSORS], sem: TOOL, not: FOOD}
    when:
      - given: {INSTRUMENT: SCISSORS}
        THEME: {default: [PAPER, HAIR], not: [WOOD, BEVERAGE]}
      - given: {INSTRUMENT: AXE}
        THEME: {default: [WOOD, TREE], not: [PAPER, BEVERAGE]}

  WRITE:
    verbs: [write]
    AGENT: {default: AUTHOR, sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: ANIMAL}
    THEME: {default: [LETTER, BOOK], sem: [TEXT, MUSIC], not: FOOD}
    INSTRUMENT: {default: [PEN, PENCIL], sem: TOOL, not: FOOD}

  READ:
    verbs: [read]
    THEME: {default: [BOOK, NEWSPAPER], sem: TEXT, relaxable-to: FACE, not: FOOD}

  DRIVE:
    verbs: [drive]
    AGENT: {default: DRIVER, sem: HUMAN, not: [BABY, ANIMAL]}
    THEME: {default: [CAR, TRUCK], sem: VEHICLE, relaxable-to: ANIMAL, not: BUILDING}

  WEAR:
    verbs: [wear]
    THEME: {default: [SHIRT, COAT, DRESS], sem: [CLOTHING, JEWELRY], relaxable-to: HAIR, not: VEHICLE}

  ARREST:
    verbs: [arrest]
    AGENT: {default: POLICE-OFFICER, sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: [CRIMINAL, SUSPECT]}
    THEME: {default: [SUSPECT, CRIMINAL], sem: HUMAN, relaxable-to: POLICE-OFFICER, not: ARTIFACT}

  PERFORM-MUSIC:
    verbs: [play]
    AGENT: {default: MUSICIAN, sem: HUMAN, relaxable-to: SOCIAL-OBJECT, not: FOOD}
    THEME: {default: [PIANO, GUITAR, SONG], sem: [MUSICAL-INSTRUMENT, MUSIC], not: FOOD}

  SLEEP:
    verbs: [sleep]
    AGENT: {sem: ANIMAL, not: FURNITURE}
    LOCATION: {default: [BED, BEDROOM], sem: [ROOM, BUILDING, FURNITURE], relaxable-to: VEHICLE, not: BEVERAGE}
