import http.client
import json
import queue
import re
import socket
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from polars.testing import assert_frame_equal

import ontoprobe
from ontoprobe.authoring.live import LiveRun
from ontoprobe.callbacks import no_progress
from ontoprobe.frames import load_frames
from ontoprobe.runs import SCHEMAS
from ontoprobe.scoring import load_scorer

FRAMES = """\
events:
  STIR:
    verbs: [stir]
    THEME: {default: SOUP, sem: FOOD}
    INSTRUMENT: {default: SPOON, sem: TOOL}
"""
EDITED = FRAMES.replace("sem: FOOD", "sem: FOOD, not: BREAD")
SAMPLING = ontoprobe.Sampling(words=3)
expect.set_options(timeout=60_000)


@pytest.fixture
def live(write, toy_model):
    """A server in another thread: the file that it follows, and its address."""
    path, notes, stop = write(FRAMES), queue.Queue(), threading.Event()
    options = {"model": toy_model, "port": 0, "sampling": SAMPLING, "notify": notes.put, "stop": stop}
    thread = threading.Thread(target=ontoprobe.serve, args=(path,), kwargs=options)
    thread.start()
    try:
        yield path, re.search(r"http://\S+", notes.get(timeout=120)).group()
    finally:
        stop.set()
        thread.join()


def save_by_renaming(path, text):
    path.with_suffix(".swp").write_text(text)
    path.with_suffix(".swp").replace(path)


def test_the_page_follows_the_file_and_keeps_the_last_good_graph(live, visit):
    path, address = live
    page = visit(address)
    status, graph = page.locator("#status"), page.locator("[data-figure=graph]")
    expect(status).to_contain_text("2 of 2 slots changed")
    expect(graph).to_contain_text("SOUP")
    expect(graph).not_to_contain_text("BREAD")

    save_by_renaming(path, EDITED)
    expect(status).to_contain_text("1 of 2 slots changed")
    expect(graph).to_contain_text("BREAD")

    path.write_text(EDITED.replace("SPOON", "<b>SPOOON</b>"))
    expect(status).to_contain_text("frames.yaml, line 5")
    expect(status).to_contain_text("<B>SPOOON</B>")
    expect(graph).to_contain_text("BREAD")

    path.write_text(EDITED)
    expect(status).to_contain_text("0 of 2 slots changed")
    expect(status.locator("li")).to_have_count(0)
    assert list(path.parent.iterdir()) == [path] and path.read_text() == EDITED
    assert all(request.startswith(address) for request in page.requests)


def test_the_box_fills_any_sentence(live, visit, toy_model):
    page = visit(live[1])

    def type_into(label, text):
        page.get_by_label(label).click()
        page.keyboard.press("ControlOrMeta+A")
        page.keyboard.type(text)

    type_into("Try any sentence", "She stirred the soup.")
    page.keyboard.press("Enter")
    expect(page.locator("#fillers")).to_contain_text("[MASK]")

    type_into("Try any sentence", "She stirred the [MASK].")
    type_into("Rank these words", "soup, fried rice, <i>")
    page.get_by_role("button", name="Fill").click()
    ranked = ontoprobe.fill(
        "She stirred the [MASK].", candidates=["soup", "fried rice", "<i>"], model=toy_model
    )
    expect(page.locator("#fillers td:first-child")).to_have_text(ranked["word"].to_list())


def test_it_answers_only_its_own_page(live):
    port = urlsplit(live[1]).port

    def ask(target, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("POST" if body else "GET", target, body, names)
        with connection.getresponse() as response:
            return response.status

    question = json.dumps({"text": "A [MASK]."})
    assert ask("/state") == ask("/", Host=f"localhost:{port}") == 200
    assert ask("/fill", question, Origin=f"http://127.0.0.1:{port}") == 200
    assert ask("/data", Host=f"rebound.example:{port}") == 400
    assert ask("/fill", question, Origin="http://other.example") == 403
    assert ask("/fill", question, Origin="http://127.0.0.1:1") == 403
    assert ask("/data", Sec_Fetch_Site="cross-site") == 403
    assert ask("/fill", "x" * 100_001) == 413
    assert (ask("/fill", "{"), ask("/frames.yaml")) == (400, 404)


def test_a_missing_file_or_a_busy_port_is_refused(cli, write, tmp_path):
    code, _, notes = cli("serve", tmp_path / "none.yaml", "--port", 0)
    assert code == 2 and "no such file" in notes
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, notes = cli("serve", write(FRAMES), "--port", taken.getsockname()[1])
    assert code == 2 and "Choose another with --port" in notes


def test_an_update_scores_only_the_change_and_equals_a_whole_run(write, toy_model, tmp_path):
    whole = ontoprobe.run(
        frames=write(EDITED), only="events", models=toy_model, sampling=SAMPLING, out=tmp_path / "run"
    )
    scorer = load_scorer(toy_model)
    run, passes = LiveRun(scorer, tmp_path / "scores", ontoprobe.Settings(), n_sampled=3, seed=0), []
    for text in (FRAMES + "    LOCATION: {sem: KITCHEN}\n", FRAMES, EDITED):
        frames = load_frames(write(text))
        results = run.update(frames, whole.manifest, no_progress)
        passes.append(scorer.usage.passes)
    assert passes[0] == passes[1] < passes[2] < passes[0] * 1.5
    for name in SCHEMAS:
        assert_frame_equal(getattr(results, name), getattr(whole, name), rel_tol=1e-3, abs_tol=1e-4)
