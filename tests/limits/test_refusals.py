"""Input past each limit in docs/limits.md, given to the real command."""

import gzip
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

FRAMES = "frames check {}"
LINKS = "kb check {}"
GENERATE = "generate --only events --frames {} --out out.jsonl"
FACTS = "generate --only links --facts {} --out out.jsonl"
IMPORT = "kb import {} --class Q5 --property P2048 --out out.csv"
QUERY = "kb query {} --graph graph.ttl --class Q5 --property P2048 --out out.csv"
ONTOLOGY = "frames import {} --out out.yaml"

HEADER = "item,label,class,property,value,unit\n"
EAT = "events:\n  EAT:\n    THEME: FOOD\n"


def numbered(line, count):
    return "".join(line.replace("#", str(n + 1)).replace("~", str(n)) for n in range(count))


def entity_bomb():
    entities = '<!ENTITY e0 "lol">' + numbered(f'<!ENTITY e# "{"&e~;" * 10}">', 10)
    rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
    body = '<rdf:Description rdf:about="urn:a"><rdf:value>&e10;</rdf:value></rdf:Description>'
    return f'<!DOCTYPE r [{entities}]><rdf:RDF xmlns:rdf="{rdf}">{body}</rdf:RDF>'


def packed_gigabytes(start):
    return gzip.compress(start) + gzip.compress(b" " * 10**7 + b"\n") * 400


def many_cases(count):
    concepts = "concepts:\n" + numbered("  C#: {is-a: TOOL, words: fork}\n", count)
    return concepts + EAT + "    when:\n" + numbered("    - {given: {INSTRUMENT: C#}, THEME: MEAT}\n", count)


def many_sentences():
    words = numbered("word#, ", 8_000)
    role = "    THEME:\n      default: DISH\n      sentences:\n" + numbered("      - Eat [MASK] #.\n", 8_000)
    return (
        f"concepts:\n  DISH: {{is-a: FOOD, words: '{words.replace('word', 'W')}'}}\nevents:\n  EAT:\n{role}"
    )


def doubling_subqueries():
    named = numbered("WITH { SELECT * { INCLUDE %q~ INCLUDE %q~ } } AS %q#\n", 40)
    return f"SELECT * WITH {{ SELECT * {{ ?item ?p ?value }} }} AS %q0\n{named} WHERE {{ INCLUDE %q40 }}"


# name: (command, the file's content, what the message says)
PAST_A_LIMIT = {
    "long.yaml": (FRAMES, lambda: ("#" * 999 + "\n") * 31_000, "over 30,000,000 characters"),
    "deep.yaml": (FRAMES, lambda: "- " * 10**6, "line 1: The file is over 30 levels deep"),
    "value.yaml": (LINKS, lambda: "links: " + "a" * 10**6, "A value has over 100,000 characters"),
    "aliases.yaml": (
        FRAMES,
        lambda: "a0: &a0 [x]\n" + numbered(f"a#: &a# [{'*a~, ' * 10}]\n", 20),
        "line 7: Its aliases stand for over 1,000,000 characters",
    ),
    "aliased-text.yaml": (
        LINKS,
        lambda: f"a: &a {'x, ' * 30_000}\nb: [{'*a, ' * 10**6}]",
        "line 2: Its aliases stand for over",
    ),
    "problems.yaml": (
        FRAMES,
        lambda: "concepts:\n" + numbered("  C#: {class: perhaps}\n", 20_000),
        "Reading stops after 100 problems",
    ),
    "concept-chain.yaml": (
        GENERATE,
        lambda: "concepts:\n  C0: {is-a: FOOD}\n" + numbered("  C#: {is-a: C~}\n", 10_000) + EAT,
        "over 500 ancestors",
    ),
    "event-chain.yaml": (
        FRAMES,
        lambda: EAT + "  E0: {is-a: EAT}\n" + numbered("  E#: {is-a: E~}\n", 10_000),
        "E500 has over 500 ancestors",
    ),
    "cases.yaml": (FRAMES, lambda: many_cases(2_000), "EAT has over 200 cases"),
    "slots.yaml": (
        FRAMES,
        lambda: many_cases(200) + numbered("  E#: {is-a: EAT}\n", 10_000),
        "over 50,000 slots",
    ),
    "sentences.yaml": (GENERATE, many_sentences, "candidate words come to over 50 million"),
    "template.yaml": (
        LINKS,
        lambda: f"relations:\n  a: {{concepts: CITY, property: P17, templates: '{'[X]' * 30_000} [Y]'}}",
        "up to 10 times",
    ),
    "rows.csv": (FACTS, lambda: HEADER + "a\n" * 6_000_000, "5 million rows"),
    "classes.csv": (
        FACTS,
        lambda: HEADER + f"Q1,A,{numbered('Q#|', 1_000)},P2048,2,m\n" * 5_001,
        "With a row for each class, the table has over 5 million rows",
    ),
    "deep.json": (IMPORT, lambda: '{"a":' * 10**6, "nested too deeply"),
    "columns.json": (IMPORT, lambda: "[" + numbered('{"c#": 1},', 100_000) + "{}]", "over 200 columns"),
    "packed.json.gz": (
        IMPORT,
        lambda: packed_gigabytes(b'[\n{"id": "Q1", "claims": {}}\n'),
        "unpacks to over 200 times its size",
    ),
    "packed.ttl.gz": (IMPORT, lambda: gzip.compress(b"#\n" * 10**7), "unpacks to over 200 times its size"),
    "term.ttl": (IMPORT, lambda: '<urn:a> <urn:b> "' + "a" * 20_000_000, "A term is over 16 MB"),
    "entities.rdf": (IMPORT, entity_bomb, "expands too far"),
    "long.rq": (QUERY, lambda: "SELECT * {" + "?a ?b ?c . " * 10**5 + "}", "over 200,000 characters"),
    "deep.rq": (QUERY, lambda: "SELECT * " + "{" * 50_000 + "}" * 50_000, "over 30 levels deep"),
    "unions.rq": (QUERY, lambda: "SELECT * {" + "{?a ?b ?c} UNION " * 7_000 + "{}}", "over 1,000 operators"),
    "subqueries.rq": (QUERY, doubling_subqueries, "With its subqueries in place"),
    "product.rq": (
        QUERY,
        lambda: "SELECT * {" + numbered("?s# ?p# ?o# . ", 8) + "}",
        "results are over 100 MB",
    ),
    "entities.owl": (ONTOLOGY, entity_bomb, "expands too far"),
    "deep.ttl": (ONTOLOGY, lambda: "<a> <b> " + "[<b> " * 10**5, "nested too deeply"),
    "prefix.ttl": (
        ONTOLOGY,
        lambda: f"@prefix : <urn:{'a' * 50_000}#> .\n" + numbered(":a# :b :c .\n", 100_000),
        "With its prefixes written out",
    ),
    "packed.tar.gz": (ONTOLOGY, lambda: packed_gigabytes(b""), "over 100 MB"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit(name, tmp_path, refusal):
    command, make, words = PAST_A_LIMIT[name]
    content = make()
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    (tmp_path / "graph.ttl").write_text(numbered("<urn:a#> <urn:b> <urn:c#> .\n", 100))
    assert words in refusal(*command.format(name).split())


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (FRAMES, "not UTF-8 text"),
        (FACTS, "over the limit of 100 MB"),
        (IMPORT, "over the limit of 100 MB"),
        (ONTOLOGY, "over 100 MB"),
        ("run --probes {} --out out.run", "not UTF-8 text"),
    ],
)
def test_a_file_of_ten_gigabytes_with_no_line_end(command, words, tmp_path, refusal):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(10**10)
    assert words in refusal(*command.format("huge").split())


def test_a_reply_that_never_ends(refusal):
    class Endless(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            with suppress(OSError):
                while True:
                    self.wfile.write(b" " * 2**20)

    with HTTPServer(("127.0.0.1", 0), Endless) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/sparql"
        message = refusal("kb", "pull", "length", "--endpoint", address, "--out", "out.csv")
        server.shutdown()
    assert "The reply is over 50 MB" in message
