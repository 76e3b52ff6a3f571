from dataclasses import replace

import pytest

from ontoprobe.errors import InputError
from ontoprobe.frames import load_frames
from ontoprobe.studies.compounds.cues import head_properties, word_cues
from ontoprobe.studies.compounds.present import published_rhos
from ontoprobe.studies.compounds.read import (
    EVERY_SAMPLE,
    CompoundsPlan,
    SentenceSample,
    allowed_samples,
    draw,
    parse_compound,
    read_compounds,
    split_folder,
)

BERT = "google-bert/bert-base-uncased"
PIG = parse_compound("guinea pig")


def test_the_published_folder_is_read_as_it_is_and_only_the_whole_gets_the_papers_figures(shared_data):
    lists, texts = split_folder(shared_data / "compounds")
    items = read_compounds(lists)
    assert (len(items.compounds), len(items.left_out), len(texts.files)) == (280, 7, 5)
    ratings = {str(compound): compound.ratings for compound in items.compounds}
    assert ratings["snail mail"] == (1.310345, 4.586207, 0.6)
    assert ratings["armchair critic"] == (1.3333, 4.5556, 0.8333)
    plan = CompoundsPlan.of(draw(items.compounds, texts.sentences(), 1000, 0))
    assert len(plan.in_grid) == 222 and plan.samples == EVERY_SAMPLE[:2]

    assert published_rhos(plan, BERT)["compound"] == 0.706
    sample = dict(list(plan.drawn.items())[:45])
    rerated = {replace(compound, ratings=(1, 2, 3)): drawn for compound, drawn in plan.drawn.items()}
    assert not any(published_rhos(CompoundsPlan.of(drawn), BERT) for drawn in (sample, rerated))
    renamed = {replace(compound, origin=""): plan.drawn[compound] for compound in reversed(plan.drawn)}
    assert published_rhos(CompoundsPlan.of(renamed), BERT) == published_rhos(plan, BERT)
    assert not published_rhos(plan, "FacebookAI/roberta-base")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "\ufeffGuinea_Pig\r\n\r\n# rodents\r\nhealth-insurance\r\nguinea  pig\r\n"),
        ("list.csv", '"guinea pig",\nhealth insurance,\n'),
        ("table.csv", "My terms\n\nCompound;Note\nguinea pig;\nHealth insurance;x\n"),
        ("table.tsv", "head\tmodifier\npig\tguinea\ninsurance\thealth\n"),
        ("table.csv", "compound,modifier,head\nguinea pig,0.5,0.4\nhealth insurance,4.5,4.8\n"),
    ],
)
def test_lists_as_users_write_them(write, name, text):
    assert list(map(str, read_compounds([write(text, name)]).compounds)) == ["guinea pig", "health insurance"]


def test_ratings_below_a_long_title_are_not_taken_for_the_corpus(write, tmp_path):
    plain = write("compound\trating\nhot dog\t1\n", "a.txt")
    titled = write("About these ratings.\n" * 6 + "compound\trating\nguinea pig\t1\n", "b.txt")
    both = write("compound,rating,sentence\nred tape,1,They cut the red tape.\n", "c.csv")
    lists, corpus = split_folder(tmp_path)
    assert (lists, corpus.files) == ([plain, titled, both], [both])


def test_ratings_that_are_not_read_are_listed(write):
    items = read_compounds([write("compound,rating,head_score\nhot dog,1,2\n", "reddy.csv")])
    assert [omitted.item for omitted in items.left_out] == ["reddy.csv: head_score"]
    assert items.compounds[0].origin == ""


def test_numbers_under_head_and_modifier_are_ratings(write):
    (pig,) = read_compounds(
        [write("compound;Rating;head;modifier\nguinea pig;0,7;0,5;0,4\n", "a.csv")]
    ).compounds
    assert pig.ratings == (0.7, 0.5, 0.4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("guinea pig\nhoneymoon\n", "line 2: 'honeymoon' is not a compound"),
        ("guinea pig\n[MASK] pig\n", "line 2: .* is not a compound"),
        ("compound,rating\nguinea pig,high\n", "line 2: In column rating"),
        ("compound,rating\nguinea pig,1\nGuinea pig,2\n", "line 3: guinea pig was rated otherwise"),
        ("compound,score\nguinea pig,1\n", "column score"),
        ("compound,rating,compositionality\nguinea pig,1,4\n", "Both compositionality and rating"),
    ],
)
def test_bad_lists_are_refused_with_the_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        read_compounds([write(text, "list.csv")])


def test_occurrences_are_found_in_any_case_and_number_and_only_once():
    found = ["Two Guinea-Pigs ran.", "A guinea pig's cage.", "x " * 999 + "guinea pig" + " y" * 999]
    others = ["A guinea pigeon.", "The guinea, pig and hen.", "guinea pig.", found[0]]
    taken = draw([PIG], found + others, 10, 0)[PIG].take(SentenceSample(10, "any"))
    words = sorted(
        (occurrence.text[slice(*occurrence.modifier)], occurrence.text[slice(*occurrence.head)])
        for occurrence in taken
    )
    assert words == [("Guinea", "Pigs"), ("guinea", "pig"), ("guinea", "pig")]
    assert max(len(occurrence.text) for occurrence in taken) < 500


def test_samples_follow_the_seed_and_not_the_order_of_the_corpus():
    corpus = [f"Guinea pig number {n}" + " ran" * (n % 2 * 20) for n in range(2500)]
    drawn = draw([PIG], corpus, 1000, 0)[PIG]
    assert allowed_samples([drawn]) == EVERY_SAMPLE
    assert all(occurrence.text.endswith("ran") for occurrence in drawn.take(SentenceSample(1000, "long")))
    small = SentenceSample(10, "any")
    assert draw([PIG], corpus[::-1], 10, 0)[PIG].take(small) == drawn.take(small)
    assert draw([PIG], corpus, 10, 1)[PIG].take(small) != drawn.take(small)


def test_what_wordnet_says_of_the_words():
    ontology = load_frames(None).ontology
    names = ("health insurance", "guinea pig", "cheese invoice")
    assert [word_cues(parse_compound(name), ontology)[2] for name in names] == [1, -1, 0]
    line, insurance = head_properties("line"), head_properties("insurance")
    assert (line["ambiguity"], insurance["ambiguity"]) == (30, 3)
    assert line["productivity"] > insurance["productivity"] > 5
