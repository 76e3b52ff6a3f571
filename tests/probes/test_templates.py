from importlib.resources import files

import pytest

from ontoprobe.errors import InputError
from ontoprobe.io.documents import read_document
from ontoprobe.probes.templates import LinksFile, link_templates

BUNDLED = (files("ontoprobe.bundled_templates") / "links.yaml").read_text(encoding="utf-8")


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
