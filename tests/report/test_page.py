import shutil

import pytest
from playwright.sync_api import sync_playwright

import ontoprobe

ATTACK = "<script>document.title='taken'</script>"
FRAME = f"""
concepts:
  "=1+1": {{is-a: BREAD, words: [toast]}}
events:
  EAT:
    THEME: {{default: [BREAD, SOUP], sem: FOOD, relaxable-to: DOG, not: HUMAN}}
    AGENT: {{sem: HUMAN, not: FOOD, sentences: ["{ATTACK} The [MASK] ate."]}}
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory, toy_model):
    folder = tmp_path_factory.mktemp("page")
    (folder / "frames.yaml").write_text(FRAME)
    sampling = ontoprobe.Sampling(pairs=12)
    return ontoprobe.run(
        frames=folder / "frames.yaml", models=toy_model, out=folder / "run", sampling=sampling
    )


@pytest.fixture(scope="module")
def browsed(results, unavailable):
    if not (chromium := shutil.which("chromium")):
        unavailable("needs chromium on the PATH")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        requests, problems = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: problems.append(message.text))
        page.goto((results.folder / "report.html").as_uri())
        yield page, requests, problems


def test_the_page_needs_nothing_else(browsed):
    _, requests, problems = browsed
    assert (len(requests), problems) == (1, [])


def test_a_graph_shows_both_mu_and_every_structural_violation(results, browsed):
    graph = browsed[0].get_by_role("img", name="Membership graph of EAT THEME")
    dog = results.membership.filter(role="THEME", concept="DOG").row(0, named=True)
    texts = graph.locator(".node", has_text="DOG").first.locator("text").all_text_contents()
    assert texts[1:4] == ["relaxable-to", "0.30", f"{dog['emergent']:.2f}"]
    assert (
        graph.locator(".arrow").count() == len(results.violations.filter(role="THEME", kind="structural")) > 0
    )


def test_the_table_of_links_has_every_verdict(results, browsed):
    cells = browsed[0].locator(".verdicts td").all_inner_texts()
    assert [cell.split()[1:3] for cell in cells] == [
        [f"{s:.2f}", v] for s, v in results.links.select("score", "verdict").rows()
    ]


def test_an_authors_text_stays_text(results, browsed):
    page = browsed[0]
    assert page.locator("script").count() == 0
    assert page.get_by_text(ATTACK).first.is_visible()
    assert ",'=1+1," in (results.folder / "membership.csv").read_text()
