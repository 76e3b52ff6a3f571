from importlib.resources import files

import pytest

from ontoprobe.errors import InputError
from ontoprobe.io.documents import read_document
from ontoprobe.probes.templates import LinksFile, RolesFile, link_templates
from ontoprobe.probes.wording import Scene

BUNDLED = (files("ontoprobe.bundled_templates") / "links.yaml").read_text(encoding="utf-8")
ROLES = (files("ontoprobe.bundled_templates") / "roles.yaml").read_text(encoding="utf-8")


def test_templates_edited_on_windows_are_the_same(tmp_path):
    (path := tmp_path / "links.yaml").write_text(BUNDLED, encoding="utf-8-sig", newline="\r\n")
    assert read_document(path).parse(LinksFile) == link_templates()


@pytest.mark.parametrize(
    "slip", ["{c} [MASK]", "{a:>9999999999} [MASK]", "{a.upper} [MASK]", "{a [MASK]", "{a}"]
)
def test_a_template_that_cannot_be_filled_is_refused(write, slip):
    path = write(BUNDLED.replace("\ncomparison:\n", f"\ncomparison:\n  - Is {slip}?\n"), "links.yaml")
    with pytest.raises(InputError, match=r"links\.yaml, line \d+: The value of 'comparison' is not valid"):
        read_document(path).parse(LinksFile)


def test_a_rephrased_template_keeps_its_other_wording(write):
    path = write(ROLES.replace("[MASK] had to", "[MASK] was obliged to"), "roles.yaml")
    sentence = read_document(path).parse(RolesFile).of("AGENT").sentences[4]
    scenes = (Scene(role="AGENT", verb="sneeze", agent="", is_unwilled=flag) for flag in (False, True))
    assert [scene.fill(sentence) for scene in scenes] == [
        "The [MASK] was obliged to sneeze.",
        "The [MASK] could sneeze.",
    ]


@pytest.mark.parametrize(
    ("old", "slip"), [("[MASK] could {verb}", "[MASK] could {verbs}"), ("  unwilled:", "  unwiled:")]
)
def test_a_slip_in_another_wording_is_refused(write, old, slip):
    with pytest.raises(InputError, match=r"roles\.yaml, line \d+"):
        read_document(write(ROLES.replace(old, slip), "roles.yaml")).parse(RolesFile)
