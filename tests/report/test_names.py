import pytest

from ontoprobe.runs import side_name


@pytest.mark.parametrize(
    ("name", "word", "shown"),
    [
        ("vent.n.03", "volcano", "“volcano”"),
        ("TOOTH", "teeth", "TOOTH"),
        ("social_group.n.01+HUMAN", "", "“social group” and HUMAN"),
        ("C++", None, "C++"),
    ],
)
def test_a_side_of_a_finding_is_named_in_words(name, word, shown):
    assert side_name(name, word) == shown
