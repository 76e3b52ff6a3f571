import pytest

import ontoprobe
from ontoprobe.frames import property_kind

BIRDS = """
concepts:
  BIRD: {ABILITY: {default: FLY}, COLOR: {default: BROWN}}
  EAGLE: {is-a: BIRD}
  DUCK: {is-a: BIRD, ABILITY: {default: SWIM}}
  CROW: {is-a: BIRD, COLOR: {default: BLACK}}
  PENGUIN: {is-a: BIRD, ABILITY: {not: FLY}}
  EMPEROR-PENGUIN: {is-a: PENGUIN}
"""


@pytest.fixture
def probed(write):
    """The probes of a file by concept and property, and what was left out."""

    def generate(text):
        probe_set = ontoprobe.generate(frames=write(text), only="events")
        slots = {}
        for probe in probe_set.probes:
            slots.setdefault(probe.slot.key[:2], []).append(probe)
        return slots, probe_set.omissions

    return generate


@pytest.mark.parametrize(
    ("names", "kind"),
    [
        ("COLOR HAS-COLOUR HASCOLOR SCHEMA:COLORS", "colour"),
        ("MADE-OF IS-MADE-OF MATERIALS", "material"),
        ("HAS-PARTS PART HAS-OBJECT-AS-PART", "parts"),
        ("HABITAT LIVES-IN LOCATION", "place"),
        ("USED-FOR USES HAS-FUNCTION", "use"),
        ("CAN ABILITIES CAPABLE-OF", "ability"),
        ("PART-OF IS-PART-OF USED-BY IS-TOPPING-OF GENDER", None),
    ],
)
def test_a_property_is_known_by_its_usual_names(names, kind):
    assert {property_kind(name) for name in names.split()} == {kind}


def test_what_each_concept_inherits_and_overrides(probed):
    slots, omissions = probed(BIRDS)
    relations = {
        key: [(one.filler, one.source, one.relation) for one in probes[0].slot.bequests]
        for key, probes in slots.items()
    }
    assert relations["EAGLE", "ABILITY"] == [("FLY", "BIRD", "inherited")]
    assert relations["PENGUIN", "ABILITY"] == [("FLY", "BIRD", "overridden")]
    assert relations["EMPEROR-PENGUIN", "ABILITY"] == [("FLY", "BIRD", "overridden")]
    assert slots["EMPEROR-PENGUIN", "ABILITY"][0].slot.origins == {"FLY": "PENGUIN"}
    # Another colour denies the inherited one, and another ability does not.
    assert relations["CROW", "COLOR"] == [("BROWN", "BIRD", "overridden")]
    assert "brown" in slots["CROW", "COLOR"][0].slot.forms
    assert relations["DUCK", "ABILITY"] == []
    assert not omissions


@pytest.mark.parametrize(
    ("entry", "sentence", "form"),
    [
        ("MILK: {COLOR: WHITE}", "Most milk is colored [MASK].", "white"),
        ("CAKE: {HUE: GOLDEN}", "The color of cakes is [MASK].", "golden"),
        ("THING: {}\n  BOTTLE: {is-a: THING, MATERIAL: GLASS}", "Bottles are made of [MASK].", "glass"),
        ("IRON: {wordnet: iron.n.01, CAN: RUST}", "Most iron is able to [MASK].", "rust"),
        ("IRON: {wordnet: iron.n.04, CAN: RUST}", "Most irons are able to [MASK].", "rust"),
        ("MILK: {CAN: SPOIL}", "All milk can [MASK].", "spoil"),
        ("SCISSORS: {USE: CUT}", "Scissors are usually used for [MASK].", "cutting"),
        ("OWL: {is-a: BIRD, CAN: FLIGHT}", "An owl can [MASK].", "fly"),
        ("CAT: {CAN: EATING}", "Most cats are able to [MASK].", "eat"),
        ("MUSHROOM: {is-a: PIZZA, HAS-TOPPING: EGG}", "Mushroom pizzas are made with [MASK].", "eggs"),
    ],
)
def test_sentences_and_fillers_are_english(probed, entry, sentence, form):
    (probes,) = probed(f"concepts:\n  {entry}")[0].values()
    assert sentence in (texts := {probe.text for probe in probes}) and len(texts) == 6
    assert form in probes[0].slot.candidates[0].forms


def test_no_contrast_word_is_one_that_the_frame_allows(probed):
    (probes,) = probed("concepts:\n  CAR: {COLOR: {sem: chromatic_color.n.01}}")[0].values()
    contrast = {one.concept for one in probes[0].slot.candidates if one.tier == "contrast"}
    assert contrast == {"gray", "black", "white"}


def test_own_sentences_pass_down_only_if_they_have_a_field_for_the_concept(probed):
    slots, omissions = probed("""
        concepts:
          BIRD:
            EATS: {default: BREAD, sentences: ["{a_concept} {is} fond of [MASK]"]}
            FEARS: {default: CAT, sentences: ["Birds fear [MASK]."]}
          EAGLE: {is-a: BIRD}
    """)
    assert slots["EAGLE", "EATS"][0].text == "An eagle is fond of [MASK]."
    assert slots["BIRD", "FEARS"][0].text == "Birds fear [MASK]."
    assert [(left.subject, left.item) for left in omissions] == [("EAGLE", "FEARS")]


def test_a_file_with_nothing_to_probe_is_told_what_its_properties_lack(probed):
    with pytest.raises(ontoprobe.InputError, match=r"(?s)ontoprobe audit.*EATS in DOG.*sentences: \["):
        probed("concepts:\n  DOG: {EATS: MEAT}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("DOG: {COLOR: BRWON}", "BRWON is neither"),
        ("DOG: {EATS: {sem: MEAT, sentences: ['{dog} eats [MASK].']}}", "is no field"),
        ("DOG: {EATS: {sem: MEAT, sentences: ['Dogs eat.']}}", "no blank"),
        # The colour's sense must not pass to a role.
        ("DOG: {COLOR: ORANGE}\nevents:\n  PEEL: {THEME: ORANGE}", "ORANGE has . noun senses"),
    ],
)
def test_mistakes_are_refused(probed, text, message):
    with pytest.raises(ontoprobe.InputError, match=message):
        probed(f"concepts:\n  {text}")


def test_a_sample_of_many_heirs_is_probed_and_the_rest_are_listed(probed):
    heirs = "".join(f"  B{n}: {{is-a: BIRD, words: [bird {n}]}}\n" for n in range(50))
    slots, omissions = probed(f"concepts:\n  BIRD: {{CAN: FLY}}\n{heirs}")
    assert (len(slots), len(omissions)) == (41, 10)


def test_a_property_and_its_sentences_survive_an_export(write, tmp_path):
    original = write("""
        concepts:
          DOG:
            COLOR: {default: BROWN, seen: {BROWN: a fault of the model}}
            CAN: [BARK, EAT]
            EATS: {sem: MEAT, sentences: ["{concepts} eat [MASK]."]}
    """)
    ontoprobe.export_frames(original, out=tmp_path / "dog.ttl")
    ontoprobe.import_frames(tmp_path / "dog.ttl", out=tmp_path / "again.yaml")
    before, after = (
        ontoprobe.generate(frames=path, only="events") for path in (original, tmp_path / "again.yaml")
    )
    assert after.probes == before.probes


def test_an_ability_that_a_new_default_replaces_is_no_contrast_word(probed):
    slots, _ = probed("concepts:\n  WAX: {CAN: {default: MELT}}\n  CANDLE: {is-a: WAX, CAN: {default: BURN}}")
    forms = slots["CANDLE", "CAN"][0].slot.forms
    assert {"burn", "read"} <= set(forms) and "melt" not in forms


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("COLOUR: {default: BLACK}", "does not override the COLOR that it inherits"),
        ("CAN: {not: FLY}", "does not override the ABILITY that it inherits"),
        ("COLOR: BLACK", r"keeps the default BROWN that it inherits. Write COLOR: \{default: \[BLACK"),
    ],
)
def test_check_finds_an_override_that_overrides_nothing(write, entry, message):
    ontoprobe.check_frames(
        write(BIRDS + "  RAVEN: {is-a: BIRD, CAN: SING, COLOR: {default: BROWN, sem: BLACK}}")
    )
    with pytest.raises(ontoprobe.InputError, match=f"(?s)line 8: RAVEN.*{message}"):
        ontoprobe.check_frames(write(BIRDS + f"  RAVEN: {{is-a: BIRD, {entry}}}"))


def test_a_run_tells_of_an_override_that_overrides_nothing(write, toy_model, tmp_path):
    frames, notes = write("concepts:\n  BIRD: {COLOR: BROWN}\n  CROW: {is-a: BIRD, HUE: BLACK}"), []
    ontoprobe.run(frames=frames, only="events", models=toy_model, out=tmp_path / "run", notify=notes.append)
    assert any("CROW states HUE" in note for note in notes)


def test_show_and_mu_take_a_concepts_properties(cli, write):
    frames = write(BIRDS + "  ROBIN: {is-a: BIRD, DIET: MEAT}")
    _, out, _ = cli("frames", "show", frames, "penguin", "robin")
    shown = " ".join(out.split())
    assert "PENGUIN (a concept) ABILITY not: FLY > Penguins can [MASK]." in shown
    assert "COLOR default: BROWN from BIRD" in shown and "EAGLE" not in shown
    assert "DIET sem: MEAT A run leaves this out: the property has no sentences" in shown
    declared = ontoprobe.declared_mu("crow", "color", ["BLACK", "BROWN"], frames=frames)
    assert declared["declared"].to_list() == [1, 0]
