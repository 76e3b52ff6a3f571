"""The findings' rules, on scores made up for the purpose."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import ttest_1samp

import ontoprobe
from ontoprobe.fuzzy import SlotScores, agreement_of, find_violations

EAT = "events: {EAT: {THEME: {default: [BREAD, SOUP], sem: FOOD, relaxable-to: CAT, not: [HUMAN, SOAP]}}}"
COMB = """
    events:
      BRUSH:
        THEME: {default: [HAIR, TOOTH], sem: BODY-PART, relaxable-to: ARTIFACT%s}
        when:
          - given: {INSTRUMENT: COMB}
            THEME: {default: HAIR, not: TOOTH%s}
"""
BY_TIER = {"default": -3, "below-default": -5, "sem": -7, "relaxable-to": -9, "not": -12, "contrast": -12}


@pytest.fixture
def slot(write):
    def scored(changes=None, frames=EAT, *, priors=None, pieces=None, reverse=None, n_sentences=6):
        """The frames' last slot, under a model that follows it except for the changed concepts or classes."""
        probes = ontoprobe.generate(frames=write(frames), only="events").probes
        probes = [probe for probe in probes if probe.slot is probes[-1].slot][:n_sentences]
        candidates = probes[0].slot.candidates

        def values(changed):
            rows = np.full((len(candidates), len(probes)), np.nan)
            for n, c in enumerate(candidates):
                if c.forms:
                    rows[n] = changed.get(c.concept, changed.get(c.member_of, BY_TIER.get(c.tier, -12)))
            return rows

        logprobs = values(changes or {})
        n_pieces = np.array([(pieces or {}).get(c.concept, 1) for c in candidates])
        return SlotScores(
            probes=probes,
            logprobs=logprobs,
            pieces_by_sentence=np.isfinite(logprobs) * n_pieces[:, None],
            log_priors=np.array([(priors or {}).get(c.concept, -8.0) for c in candidates]),
            cue_gains=np.empty((len(candidates), 0)) if reverse is None else values(reverse) / 100,
        )

    return scored


def found(scores, **settings):
    findings = find_violations(scores, ontoprobe.Settings(**settings)).findings
    return {finding.cause: finding for finding in findings}


def untested(scores):
    return {
        omission.item: omission.reason for omission in find_violations(scores, ontoprobe.Settings()).untested
    }


def pairs(finding):
    return [(one.kind, one.winner.name, one.loser.name) for one in finding.comparisons]


def test_a_model_that_follows_the_frame_has_no_finding(slot):
    assert found(slot()) == untested(slot()) == {}
    assert agreement_of(slot(), 0.5).model == 1


def test_a_sem_filler_below_the_contrast_words_is_found_beside_a_default(slot):
    frames = "events: {EAT: {THEME: {default: BREAD, sem: [FOOD, SOAP]}}}"
    (finding,) = found(slot({"SOAP": -16}, frames)).values()
    assert (finding.cause, finding.direction, finding.status) == ("SOAP", "too-low", "clear")
    assert found(slot({"SOAP": -11}, frames)) == {}


def test_one_cause_is_one_finding_led_by_the_named_word_of_the_highest_tier(slot):
    (finding,) = found(slot({"TOOTH": -3.5}, COMB % ("", ""))).values()
    assert (finding.cause, finding.direction, finding.status) == ("TOOTH", "too-high", "clear")
    assert pairs(finding)[:2] == [("structural", "TOOTH", "PONYTAIL"), ("not-leak", "TOOTH", "BODY-PART")]
    assert [one.size.value for one in finding.comparisons[:2]] == pytest.approx([1.5, 3.5])
    assert finding.place == pytest.approx(8.5 / 9)


def test_an_absurd_default_is_the_cause_of_all_that_beats_it(slot):
    (finding,) = found(slot({"SOUP": -13.5})).values()
    assert (finding.cause, finding.direction, finding.status) == ("SOUP", "too-low", "clear")
    assert {winner for _, winner, _ in pairs(finding)} > {"HUMAN", "SOAP", "CAT", "FOOD", "BREAD"}


def test_a_misplaced_filler_is_found_where_it_breaks_no_order(slot):
    frames = "events: {EAT: {THEME: {default: [STEAK, SOUP], not: STEW}}}"
    findings = found(slot({"STEW": -3.5, "STEAK": -3, "SOUP": -3}, frames))
    assert (pairs(findings["STEW"])[0][0], findings["STEW"].status) == ("accepted", "clear")
    rare = slot({"SOUP": -4, "STEAK": -3}, frames, priors={"SOUP": 6})
    assert pairs(found(rare)["SOUP"]) == [("rejected", "STEAK", "SOUP")]


def test_a_broken_order_between_fillers_that_are_in_place_is_weak(slot):
    finding = found(slot({"CAT": -5.5}))["CAT"]
    assert (finding.comparisons[0].strength, finding.status, finding.doubt) == ("clear", "weak", "in-place")
    assert found(slot({"CAT": -1}))["CAT"].status == "clear"
    assert found(slot({"BREAD": -0.5}))["SOUP"].status == "weak"


def test_findings_are_clear_only_beyond_the_noise(slot):
    assert found(slot({"CAT": [1, 1, 1, 1, 1, -8]}))["CAT"].status == "weak"
    assert found(slot({"CAT": -1}, n_sentences=1))["CAT"].status == "observation"
    alike = found(slot({"CAT": -1}, n_sentences=2))["CAT"]
    assert alike.status == "weak" and alike.comparisons[0].size.high - alike.comparisons[0].size.low > 0.2
    assert "too few sentences" in untested(slot(n_sentences=2))[""]


def test_a_comparison_whose_interval_reaches_what_it_claims_is_weak_though_all_sentences_agree(slot):
    gaps = np.array([0.1, 0.2, 0.1, 0.3, 0.2, 6.0])
    assert ttest_1samp(gaps, 0).confidence_interval().low < 0
    for cause, change in (("CAT", -7 + gaps), ("SOUP", -3 - np.log(10) - gaps)):
        (lead,) = found(slot({cause: change}))[cause].comparisons
        assert lead.size.value > 1 and (lead.agreeing, lead.strength) == (6, "weak")


def test_a_finding_says_at_which_prior_weights_it_holds(slot):
    scores = slot({"CAT": -5.5}, priors={"CAT": -6.0})
    assert found(scores)["CAT"].comparisons[0].holds_at == (0, 0.5)
    assert found(scores, prior_weight=1) == {}


def test_a_class_is_its_median_and_not_its_best_word(slot):
    person = next(c.concept for c in slot().candidates if c.member_of == "HUMAN")
    assert found(slot({person: -2})) == {}
    assert found(slot({"HUMAN": -4.5}))["HUMAN"].status == "clear"


def test_defaults_that_are_not_among_the_best_words_are_missed(slot):
    kinds = {kind for finding in found(slot({"FOOD": -2})).values() for kind, _, _ in pairs(finding)}
    assert "default-miss" in kinds


def test_what_was_not_scored_is_evidence_for_nothing(slot):
    food = next(c.concept for c in slot().candidates if c.member_of == "FOOD" and c.tier == "sem")
    scores = slot({"SOUP": np.nan, food: np.nan, "HUMAN": -4.5})
    assert pairs(found(scores)["HUMAN"])[0] == ("not-leak", "HUMAN", "FOOD")
    assert list(untested(scores)) == ["SOUP"]
    assert agreement_of(slot({"SOUP": np.nan, food: np.nan, "CAT": np.nan}), 0.5).model == 1


@pytest.mark.parametrize(
    ("reverse", "status"),
    [(None, "weak"), ({}, "weak"), ({"SOUP": -14}, "clear")],
    ids=["none", "against", "for"],
)
def test_a_long_word_is_too_low_only_if_the_reverse_direction_says_so_too(slot, reverse, status):
    scores = slot({"SOUP": -14}, pieces={"SOUP": 3}, reverse=reverse)
    assert found(scores)["SOUP"].status == status
    assert ("length" in untested(scores).get("SOUP", "")) == (status == "weak")


def test_a_long_default_that_is_only_rather_low_may_be_a_word_that_the_model_lacks(slot):
    frames = "events: {EAT: {THEME: {default: [BREAD, SOUP, SHOE], sem: FOOD}}}"
    low = {"SOUP": -10, "SHOE": -10}
    findings = found(slot(low, frames, pieces={"SOUP": 3, "SHOE": 3}, reverse=low))
    assert (findings["SOUP"].doubt, findings["SHOE"].status) == ("word-length", "clear")


def test_a_long_word_that_scores_high_does_not_stretch_the_scale(slot):
    assert found(slot({"SOUP": 9, "SOAP": -3.5}, pieces={"SOUP": 3}))["SOAP"].status == "clear"


def test_a_gap_that_only_the_offset_for_length_makes_is_not_clear(slot):
    def above_bread(logprob):
        scores = slot({"SOAP": logprob}, pieces={"SOAP": 3}, reverse={"SOAP": 0})
        comparisons = found(replace(scores, rare_log_prior=-8.0))["SOAP"].comparisons
        return next(comparison for comparison in comparisons if comparison.loser.name == "BREAD")

    assert above_bread(-2).strength == "clear"
    made = above_bread(-4)
    assert made.size.value > 1 and made.strength == "weak"


def test_a_stretched_reading_is_never_too_low(slot):
    assert found(slot({"CAT": -20})) == {}


def test_another_events_concepts_add_no_findings(slot):
    frames = """
        concepts: {SHEEP: {wordnet: sheep.n.01}, JUVENILE-OFFENDER: {is-a: CRIMINAL}}
        events:
          SENTENCE: {THEME: {default: JUVENILE-OFFENDER, not: SHEEP}}
          SOW: {AGENT: {sem: HUMAN, relaxable-to: ANIMAL}}
    """
    scores = slot({"SHEEP": 0, "JUVENILE-OFFENDER": -20}, frames)
    assert "JUVENILE-OFFENDER" in {candidate.concept for candidate in scores.candidates}
    assert found(scores) == {}


def test_an_exception_to_a_class_is_tested(slot):
    frames = """
        concepts: {JUDGE: {is-a: HUMAN}}
        events: {SENTENCE: {THEME: {default: CRIMINAL, sem: HUMAN, not: JUDGE}}}
    """
    assert found(slot({"JUDGE": -3}, frames))["JUDGE"].status == "clear"
    assert agreement_of(slot({"JUDGE": -3}, frames), 0.5).model < 1


def test_no_sentence_holds_a_candidates_word_if_another_word_will_do():
    for probe in ontoprobe.generate(event=["ARREST", "COOK", "CUT"]).probes:
        words = set(probe.text.lower().strip(".?").replace(",", "").split())
        assert words.isdisjoint(probe.slot.forms), probe.text


def test_a_filler_that_its_sentences_must_hold_is_not_tested(slot):
    frames = "events: {GROOM: {verbs: [comb], INSTRUMENT: {sem: TOOL, not: COMB}}}"
    scores = slot({"COMB": 0}, frames)
    assert found(scores) == {} and "already holds its word" in untested(scores)["COMB"]


def test_a_phrase_repeats_its_sentence_only_by_its_head(slot):
    frames = """
        concepts: {CHEFS-KNIFE: {is-a: KNIFE, words: ["chef's knife"]}}
        events: {CHOP: {AGENT: {default: CHEF}, INSTRUMENT: {default: CHEFS-KNIFE, sem: TOOL}}}
    """
    assert "chef" in slot({}, frames).probes[0].text and untested(slot({}, frames)) == {}


def test_a_sentence_that_could_ask_for_another_role_proves_nothing(slot):
    frames = """
        events:
          FEED:
            RECIPIENT: {sem: ANIMAL}
            THEME: {sem: FOOD, not: [HORSE, SOAP], sentences: [%s]}
    """
    for ending, status in (("", "weak"), (" to the animals", "clear")):
        sentences = ", ".join(
            f"'{who} fed the [MASK]{ending}.'" for who in ["I", "You", "He", "She", "We", "They"]
        )
        findings = found(slot({"HORSE": -3, "SOAP": -3}, frames % sentences))
        assert (findings["HORSE"].status, findings["SOAP"].status) == (status, "clear")


def test_a_slot_with_only_sem_is_tested_against_contrast_words(slot):
    frames = "events: {EAT: {THEME: FOOD}}"
    assert agreement_of(slot({}, frames), 0.5).model == 1 and found(slot({}, frames)) == {}
    finding = found(slot({"FOOD": -14}, frames))["FOOD"]
    assert (finding.comparisons[0].kind, finding.status) == ("contrast", "clear")
    assert "orders nothing" in untested(slot({}, "events: {SEE: {THEME: entity.n.01}}"))[""]


def test_a_finding_is_seen_only_where_the_author_placed_its_concept_so(slot):
    mark = ', seen: {tooth: "the model\'s fault"}'
    finding = found(slot({"TOOTH": -3.5}, COMB % ("", mark)))["TOOTH"]
    assert (finding.status, finding.reason) == ("seen", "the model's fault")
    assert found(slot({"TOOTH": -3.5}, COMB % (mark, "")))["TOOTH"].status == "clear"


@pytest.mark.parametrize(
    ("mark", "message"),
    [("TOOTH", "give each concept a reason"), ("{TOOTH: }", "reason"), ("{TOOHT: x}", "TOOTH")],
)
def test_a_mark_needs_a_concept_and_a_reason(write, mark, message):
    with pytest.raises(ontoprobe.InputError, match=f"(?s)line 6.*{message}"):
        ontoprobe.check_frames(write(COMB % ("", f", seen: {mark}")))


def test_marks_survive_an_export(write, tmp_path):
    ontoprobe.export_frames(write(COMB % ("", ', seen: {TOOTH: "known: yes"}')), tmp_path / "f.ttl")
    ontoprobe.import_frames(tmp_path / "f.ttl", out=tmp_path / "back.yaml")
    probes = ontoprobe.generate(frames=tmp_path / "back.yaml", only="events").probes
    assert probes[-1].slot.seen == {"TOOTH": "known: yes"}
