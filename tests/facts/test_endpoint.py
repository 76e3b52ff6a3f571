import datetime
import json
import re
import socket
import threading
from email.utils import formatdate

import pytest

from ontoprobe.errors import InputError
from ontoprobe.facts import endpoint
from ontoprobe.facts.endpoint import Endpoint
from ontoprobe.facts.wikidata import pull_facts
from ontoprobe.io.cache import read_cached, write_cached

ENTITY = "http://www.wikidata.org/entity/"
CUT = '{"head": {"vars": ["item"]}, "results": {"bindings": [{"item": {"type": "uri", "val'
TIMEOUTS = [
    (500, "java.util.concurrent.TimeoutException\n\tat Query.run", {}),
    (200, CUT + "SPARQL-QUERY: queryStr=SELECT\njava.lang.RuntimeException", {}),
    (429, '{"exception":"Operation timed out."}', {}),
    (200, CUT + "\n!!!!>># An error has occurred", {}),
]


def results(rows):
    bindings = [{name: {"type": "literal", "value": value} for name, value in row.items()} for row in rows]
    return 200, json.dumps({"head": {"vars": []}, "results": {"bindings": bindings}}), {}


def rivers(handler, query):
    """A sound answer to each query of a pull, for rivers Q1 to Q100 whose length is their number."""
    if "VALUES" not in query:
        return results({"item": f"{ENTITY}Q{n}", "sitelinks": "120"} for n in range(1, 101))
    asked = re.findall(r"wd:Q(\d+)", query)
    if "?label" in query:
        return results(
            {"item": f"{ENTITY}Q{n}", "label": "TimeoutException", "language": "en"} for n in asked
        )
    return results(
        {"item": f"{ENTITY}Q{n}", "plain": n, "amount": n, "unit": f"{ENTITY}Q11573"} for n in asked
    )


def pull(server, limit=100, **options):
    return pull_facts([("Q4022", "P2043")], Endpoint(server.url, print, **options), limit=limit)


@pytest.mark.parametrize(
    ("reply", "message", "requests"),
    [
        ((403, "<html>Forbidden</html>", {"Retry-After": "1"}), "403.*ONTOPROBE_CONTACT", 1),
        ((200, "Please set a user-agent.", {}), "not SPARQL results.*set a user-agent.*ONTOPROBE_CONTACT", 1),
        ((200, "<html><title>Query editor</title></html>", {}), "not SPARQL results.*'Query editor'", 1),
        ((200, '{"error": "no"}', {}), "not SPARQL results", 1),
        ((200, CUT, {"Content-Length": "9999"}), "cut short", 1),
        ((200, "ff\r\n" + CUT, {"Transfer-Encoding": "chunked"}), "cut short", 1),
        ((200, "", {}), "cut short", 1),
        ((400, "Bad syntax", {}), "HTTP 400: 'Bad syntax'", 1),
        (
            (400, "SPARQL-QUERY: queryStr=S\nMalformedQueryException: Lexical error", {}),
            "rejects.*'Lexical error'",
            1,
        ),
        ((404, "", {}), "HTTP 404", 1),
        ((500, "Disk failure", {}), "HTTP 500: 'Disk failure'", 1),
        ((429, "<html>Slow down</html>", {"Retry-After": "2"}), "4 tries.*limits your requests", 4),
        ((429, "", {"Retry-After": "86400"}), "pause of 86400 s", 1),
        ((503, "", {}), "overloaded.*503", 4),
        ((504, "", {}), "overloaded.*504", 4),
        (None, "connection failed", 1),
        (results([{"item": "Q1 } . ?s ?p ?o {", "sitelinks": "1"}] * 100), "is not an item", 1),
        (results([{"item": f"{ENTITY}Q1"}] * 100), "does not answer the query", 1),
        *((reply, "timed out", 1) for reply in TIMEOUTS),
    ],
)
def test_a_bad_reply_gives_one_error_with_its_cause_and_is_not_kept(scripted, reply, message, requests):
    scripted.answer = lambda handler, query: reply
    with pytest.raises(InputError, match=f"^{scripted.url}: .*{message}"):
        pull(scripted)
    assert len(scripted.queries) == requests
    assert not list(scripted.cache.rglob("*.json"))


@pytest.mark.parametrize("timeout", TIMEOUTS)
def test_a_batch_that_times_out_is_shrunk_and_not_repeated(scripted, timeout):
    scripted.answer = lambda handler, query: timeout if query.count("wd:Q") > 10 else rivers(handler, query)
    assert sorted(map(int, pull(scripted).frame["value"])) == list(range(1, 101))
    assert len(set(scripted.queries)) == len(scripted.queries)
    assert scripted.waits == []


def test_a_late_failure_gives_nothing_partial(scripted):
    def answer(handler, query):
        return TIMEOUTS[1] if "?amount" in query and "wd:Q99 " in query else rivers(handler, query)

    scripted.answer = answer
    with pytest.raises(InputError, match="timed out"):
        pull(scripted)


def test_a_search_that_times_out_names_the_limit_that_works(scripted):
    scripted.answer = lambda handler, query: rivers(handler, query) if ">= 100" in query else TIMEOUTS[0]
    with pytest.raises(InputError, match="Lower the limit to 100"):
        pull(scripted, limit=500)


def test_a_pull_resumes_where_it_failed(scripted):
    scripted.answer = lambda handler, query: (403, "", {}) if "?amount" in query else rivers(handler, query)
    with pytest.raises(InputError, match="403"):
        pull(scripted)
    failed, scripted.queries, scripted.answer = scripted.queries[-1], [], rivers
    assert pull(scripted).frame.height == 100
    assert scripted.queries == [failed]


def test_a_cached_reply_keeps_its_day_until_it_is_refreshed(scripted, capsys):
    scripted.answer, today = rivers, str(datetime.date.today())
    pull(scripted)
    for file in scripted.cache.rglob("*.json"):
        write_cached(file, read_cached(file).replace(today.encode(), b"2020-02-02"))
    assert set(pull(scripted).frame["source"]) == {f"{scripted.url} 2020-02-02"}
    assert len(scripted.queries) == 3 and "the oldest of 2020-02-02" in capsys.readouterr().out
    assert set(pull(scripted, refresh=True).frame["source"]) == {f"{scripted.url} {today}"}
    assert len(scripted.queries) == 6


def test_a_damaged_cache_file_is_fetched_again(scripted):
    scripted.answer = rivers
    first = pull(scripted).frame
    file = next(scripted.cache.rglob("*.json"))
    file.write_text(file.read_text().replace("entity/Q", "entity/Q9", 1))  # still JSON
    assert pull(scripted).frame.equals(first) and len(scripted.queries) == 4


def test_a_cache_that_cannot_be_written_is_done_without(scripted):
    scripted.answer = rivers
    scripted.cache.touch()
    assert pull(scripted).frame.height == 100


def test_the_deadline_bounds_all_queries_together(scripted, monkeypatch):
    monkeypatch.setattr(endpoint, "monotonic", lambda: 20 * len(scripted.queries))
    scripted.answer = rivers
    with pytest.raises(InputError, match=r"deadline of 50 s.*resumes"):
        pull(scripted, deadline_seconds=50)
    assert pull(scripted, deadline_seconds=50).frame.height == 100


def test_a_pause_beyond_the_deadline_is_not_begun(scripted):
    scripted.answer = lambda handler, query: (429, "", {"Retry-After": "200"})
    with pytest.raises(InputError, match="deadline of 100 s"):
        pull(scripted, deadline_seconds=100)
    assert scripted.waits == []


def test_retry_after_is_obeyed(scripted):
    pauses = [{"Retry-After": "7"}, {"Retry-After": "0"}, {}]
    scripted.answer = lambda handler, query: (429, "", pauses.pop(0)) if pauses else rivers(handler, query)
    assert pull(scripted).frame.height == 100
    assert scripted.waits == [7, 1, 60]


def test_retry_after_may_be_a_date(scripted, monkeypatch):
    monkeypatch.setattr(endpoint, "time", lambda: 1_000_000)
    pauses = [{"Retry-After": formatdate(1_000_030, usegmt=True)}]
    scripted.answer = lambda handler, query: (503, "", pauses.pop()) if pauses else rivers(handler, query)
    pull(scripted)
    assert scripted.waits == [30]


def test_a_redirect_keeps_the_query(scripted):
    def answer(handler, query):
        moved = handler.path.startswith("/moved")
        return rivers(handler, query) if moved else (301, "", {"Location": f"/moved{handler.path}"})

    scripted.answer = answer
    assert pull(scripted).frame.height == 100


def test_the_user_agent_names_the_client_and_the_contact(scripted, monkeypatch):
    scripted.answer = rivers
    monkeypatch.setenv("ONTOPROBE_CONTACT", "lab@example.org")
    pull(scripted)
    assert re.fullmatch(r"ontoprobe/\S+ \(lab@example.org\) SPARQLWrapper/\S+", scripted.agent)
    monkeypatch.setenv("ONTOPROBE_CONTACT", "a\nb")
    with pytest.raises(InputError, match="one line"):
        pull(scripted, refresh=True)


@pytest.mark.parametrize("drips", [False, True])
def test_a_silent_or_dripping_endpoint_is_given_up(scripted, drips):
    done = threading.Event()

    def answer(handler, query):
        if drips:
            handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
        while not done.wait(0.1):
            handler.wfile.write(b" " * drips)

    scripted.answer = answer
    try:
        with pytest.raises(InputError, match="did not answer within 1 s"):
            Endpoint(scripted.url, print, timeout_seconds=1).fetch("SELECT * {}")
    finally:
        done.set()


def test_an_endless_reply_is_refused(scripted, monkeypatch):
    monkeypatch.setattr(endpoint, "MAX_REPLY_BYTES", 1000)
    scripted.answer = rivers
    with pytest.raises(InputError, match="The reply is over"):
        pull(scripted)


def test_a_closed_port_is_reported():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}/"
        with pytest.raises(InputError, match=r"connection failed.*refused"):
            pull_facts([("Q5", "P569")], Endpoint(url, print), limit=1)


def test_bad_arguments_are_refused_before_any_request(scripted, tmp_path):
    for wanted, url, limit, message in [
        (("Q5 } #", "P569"), scripted.url, 5, "not an item id"),
        (("Q5", "Q569"), scripted.url, 5, "not a property id"),
        (("Q5", "P569"), scripted.url, 0, "The limit is 0"),
        (("Q5", "P569"), tmp_path.as_uri(), 5, "http or https"),
        (("Q5", "P569"), scripted.url.replace("//", "//me:secret@"), 5, "no password"),
    ]:
        with pytest.raises(InputError, match=message):
            pull_facts([wanted], Endpoint(url, print), limit=limit)
    assert scripted.queries == []


def test_the_empty_row_of_an_empty_group_is_no_item(scripted):
    scripted.answer = lambda handler, query: results([{}]) if ">= 100" in query else rivers(handler, query)
    assert pull(scripted, limit=1).facts
