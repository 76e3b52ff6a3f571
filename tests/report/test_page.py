import math
from dataclasses import replace

import polars as pl
import pytest

from ontoprobe.report import page_data, render_report, summarize
from ontoprobe.runs import SCHEMAS

from .browsing import labels, press, row_of, rows, settled, shown_probability, tab_to

ATTACK = "</script><script>document.title='taken'</script>"
EXPRESSION = "<img src=x onerror=alert(1)>'+warn(datum)+'\"{signal}"


def test_it_opens_on_findings_that_lead_to_their_evidence(two_models, report):
    page = report("model=rival")
    assert len(page.requests) == 1
    agreement = two_models.agreement.filter(pl.col("model").str.ends_with("rival"), measure="model")
    assert page.locator(".big b").first.inner_text() == f"{agreement['score'][0]:.0%}"
    finding = page.locator(".findings a:has(.tag)").nth(1)
    slot, statement = finding.locator(".tag").inner_text(), finding.locator(".what b").inner_text()
    assert " to " in finding.locator(".size").inner_text()
    finding.click()
    settled(page)
    assert page.locator("#slot .title p").inner_text().startswith(f"{slot} ·")
    assert page.locator("#concept h4").inner_text().split()[0][1:] in statement
    assert 0 <= page.locator("#slot").bounding_box()["y"] < 100


def test_a_graph_shows_both_mu_and_an_arrow_for_each_violation(two_models, report, toy_model):
    page, where = report("slot=EAT THEME"), {"model": toy_model, "event": "EAT", "role": "THEME"}
    named = two_models.membership.filter(~pl.col("sampled"), **where)
    assert {
        f"{concept}, {facet}, declared {declared + 1e-9:.2f}, emergent {emergent:.2f}"
        for concept, facet, declared, emergent in named.select(
            "concept", "facet", "declared", "emergent"
        ).rows()
    } <= set(labels(rows(page)))
    pairs = two_models.violations.filter(**where).select("concept", "outranked").unique()
    assert page.locator(".arc > path").count() == len(pairs) > 0


def test_a_click_on_a_concept_shows_its_sentences_and_probabilities(two_models, report, toy_model):
    page = report("slot=EAT THEME")
    row_of(page, "SOUP").click()
    cells = settled(page).locator("#concept .own td").all_inner_texts()
    items = two_models.items.filter(model=toy_model, event="EAT", role="THEME", concept="SOUP")
    assert [text.replace("soups", "soup") for text in cells[::2]] == [
        text.replace("[MASK]", "soup") for text in items["text"]
    ]
    for shown, logprob in zip(cells[1::2], items["logprob"], strict=True):
        assert shown_probability(shown) == pytest.approx(math.exp(logprob), rel=0.05)


def test_branches_fold_by_pointer_and_keyboard(report):
    page = report("slot=BRUSH THEME")
    before = labels(rows(page))
    assert row_of(page, "HAIR").count() == 1
    page.locator(".fold > path").first.click()
    assert [label.split(",")[0] for label in labels(rows(settled(page)))] == ["BODY-PART", "ARTIFACT"]
    tab_to(page, rows(page).first)
    press(page, "ArrowDown", "ArrowRight")
    assert rows(page).count() == 2 + 8
    press(page, "ArrowLeft", "ArrowUp", "ArrowRight", "Enter")
    assert labels(rows(page)) == before
    assert "median of its 8 sampled words" in page.locator("#concept").inner_text()


def test_the_search_and_the_arrow_keys_reach_a_condition_which_shows_what_moves(
    two_models, report, toy_model
):
    page = report("slot=EAT THEME")
    page.get_by_role("searchbox").click()
    page.keyboard.type("toothbrx")
    press(page, "Backspace")
    assert page.locator("[name=event]").count() == 1
    press(page, "Enter")
    assert "TOOTHBRUSH" in page.locator("#concept h4").inner_text()
    press(page, "Tab", "Tab", "ArrowLeft", "Tab", "ArrowRight")
    assert row_of(page, "TOOTH").get_attribute("aria-label").startswith("TOOTH, not, declared 0.00")
    items = two_models.items.filter(model=toy_model, event="BRUSH", role="THEME", concept="TOOTH")
    change = (
        items.filter(given="INSTRUMENT=COMB")["logprob"].mean() - items.filter(given="")["logprob"].mean()
    )
    factor = f"{'↓' if change < 0 else '↑'} {float(f'{math.exp(abs(change)):.2g}'):g}×"
    assert factor in page.locator("[data-figure=graph] text").all_text_contents()
    # A condition may change the scale of μ, so conditions stand side by side only by their probabilities.
    shown = page.locator("[data-figure=conditions] text").all_text_contents()
    probability = math.exp(items.filter(given="")["logprob"].mean())
    percents = [float(text.strip("<%")) / 100 for text in shown if text.endswith("%")]
    assert pytest.approx(max(probability, 1e-5), rel=0.06) in percents
    assert not any(text.replace(".", "").isdecimal() for text in shown)


def test_tab_goes_through_the_whole_page_and_back(report):
    page = report("slot=EAT THEME&concept=SOUP")
    tab_to(page, page.get_by_role("searchbox"))
    tab_to(page, page.locator("[name='compared family']:checked"))
    tab_to(page, page.get_by_role("searchbox"), "Shift+Tab")
    tab_to(page, page.locator("nav a").first, "Shift+Tab")


def test_keys_that_come_while_the_page_is_redrawn_are_kept(report):
    page = report("slot=EAT THEME")
    page.get_by_role("searchbox").click()
    page.evaluate("""() => {
        const draw = vegaEmbed, held = new Promise((release) => (window.release = release));
        window.vegaEmbed = (...given) => held.then(() => draw(...given));
    }""")
    page.keyboard.type("brush\n-aw")
    page.evaluate("release()")
    assert settled(page).get_by_role("searchbox").input_value() == "brush-aw"
    assert page.locator("[name=event]").count() == 1


def test_the_diagnosis_leads_to_its_comparison(two_models, report, toy_model):
    page = report()
    section, found = page.locator("#diagnosis"), two_models.diagnosis.filter(model=toy_model)
    assert all(statement in section.inner_text() for statement in found["statement"])
    steps = two_models.steps.filter(pl.col("step") != "name_form", model=toy_model)
    assert section.locator("[data-figure=steps] .mark-symbol.role-mark path").count() == len(steps)
    assert section.locator("[data-figure=layers] .mark-line path").count() == len(found)
    section.get_by_role("link").filter(has=page.get_by_text("age", exact=True)).click()
    assert settled(page).locator("#test h4").inner_text().startswith("age · comparison")


def test_the_heat_map_has_every_verdict_and_each_cell_its_evidence(two_models, report, toy_model):
    page = report()
    cells = page.locator("[data-figure=links] .target > path")
    links = two_models.links.filter(model=toy_model).to_dicts()
    for label, row in zip(labels(cells), links, strict=True):
        assert label.startswith(f"{row['link']}, {row['family']}: {row['score'] + 1e-9:.0%}")
        is_by_item = row["family"] in ("value", "description", "readout")
        rival, level = ("form", row["bar"]) if is_by_item else ("chance", row["chance"])
        assert label.endswith(f"{rival} {100 * level + 1e-9:.0f}, {row['verdict']}")
    tab_to(page, cells.first)
    press(page, "ArrowDown", "ArrowRight", "Enter")
    assert page.locator("#test h4").inner_text().startswith(f"{links[9]['link']} · description")
    page.locator("[data-figure=failures] .target > path").nth(1).click()
    kind = settled(page).locator("#failures h4").inner_text()
    failures = two_models.failures.filter(model=toy_model, kind=kind)
    said = {text.replace("[MASK]", word) for text, word in failures.select("text", "predicted").rows()}
    assert set() < set(page.locator("#failures .sentence").all_inner_texts()) <= said


def test_the_model_can_be_switched_and_both_stand_side_by_side(report):
    page = report()
    tab_to(page, page.get_by_label("Model", exact=True))
    press(page, "ArrowDown")
    assert settled(page).locator("h1 .model").inner_text() == "rival"
    assert page.locator("[data-figure=models], #pairs figure").count() == 3
    assert page.locator(".warning").count() == 0


def test_new_data_keeps_the_slot_the_folds_and_the_scroll_position(two_models, report):
    page = report("slot=BRUSH THEME given INSTRUMENT%3DCOMB&at=slot")
    page.locator(".fold > path").first.click()
    top = settled(page).locator("#slot").bounding_box()["y"]
    changed = replace(
        two_models,
        items=two_models.items.clear(),
        membership=two_models.membership.with_columns(emergent=0.25),
    )
    page.evaluate("packed => ontoprobe.show(packed)", page_data([changed]))
    assert [label[-4:] for label in labels(rows(page))] == ["0.25", "0.25"]
    assert page.locator("#slot .title p").inner_text().startswith("BRUSH THEME given INSTRUMENT=COMB")
    assert page.locator("#slot").bounding_box()["y"] == pytest.approx(top, abs=2)


def test_a_slot_with_no_findings_has_its_graph(two_models, report):
    page = report("slot=EAT THEME")
    before = labels(rows(page))
    agreeing = replace(two_models, violations=two_models.violations.clear())
    page.evaluate("packed => ontoprobe.show(packed)", page_data([agreeing]))
    assert labels(rows(page))[0] == before[0]
    assert page.locator(".arc > path").count() == 0
    assert page.get_by_text("No finding clears the noise.").is_visible()


def test_the_page_and_the_terminal_round_a_half_alike(two_models, report):
    page = report()
    halves = replace(two_models, agreement=two_models.agreement.with_columns(score=0.625))
    page.evaluate("packed => ontoprobe.show(packed)", page_data([halves]))
    assert page.locator(".big b").first.inner_text() == "63%"
    assert "63% of the time" in summarize(halves)[0].agreement


def test_best_concepts_keep_small_probabilities_and_lend_no_unscored_word(two_models, report):
    page = report("slot=EAT THEME&concept=SOUP")
    best = two_models.predictions.with_columns(concept=pl.lit("SOUP"), word=pl.lit("goo"), probability=2e-7)
    page.evaluate("packed => ontoprobe.show(packed)", page_data([replace(two_models, predictions=best)]))
    assert page.locator("span.chip .note").first.inner_text() == "1 in 5M"
    assert set(page.locator("#concept .own mark").all_inner_texts()) == {"soup"}


def test_a_printed_page_has_no_controls(report):
    page = report()
    page.emulate_media(media="print")
    assert page.locator("nav").is_hidden() and page.locator("#slot").is_visible()


def test_a_narrow_window_needs_no_sideways_scrolling(report):
    page = report("slot=BRUSH THEME&concept=HAIR", width=360)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    scales = page.locator("figure svg").evaluate_all(
        "all => all.map(svg => svg.clientWidth / svg.viewBox.baseVal.width)"
    )
    assert min(scales) > 0.9


def test_an_authors_text_stays_text(two_models, visit, tmp_path):
    renamed = pl.col(pl.String).replace({"HUMAN": EXPRESSION, "length": ATTACK, "EAT": "__proto__"})
    results = replace(
        two_models, **{name: getattr(two_models, name).with_columns(renamed) for name in SCHEMAS}
    )
    (tmp_path / "page.html").write_text(render_report([results]), encoding="utf-8")
    page = settled(visit(f"{(tmp_path / 'page.html').as_uri()}#slot=__proto__ AGENT"))
    assert page.locator("#slot h3").inner_text().startswith(f"{ATTACK} | {{{{ 7*7 }}}} The")
    assert any(label.startswith(EXPRESSION) for label in labels(rows(page)))
    assert any(
        label.startswith(ATTACK) for label in labels(page.locator("[data-figure=links] .target > path"))
    )
    page.locator("[data-figure=curve] .spot > path[aria-label^='<img']").hover(force=True)
    assert page.locator("#vg-tooltip-element").inner_text().startswith(EXPRESSION)
    assert (page.locator("main script, img").count(), len(page.requests)) == (0, 1)
    assert page.title().startswith("ontoprobe")
    assert ",'=1+1," in (two_models.folder / "membership.csv").read_text()
