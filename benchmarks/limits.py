"""CPU time and peak memory of each reader, at a usual size and at ten times it.

python benchmarks/limits.py [READER]...

The files are made up, and seeded. Each figure comes from a fresh process, after a tiny file of the same
kind has paid for imports; memory is the rise of the peak over that point.
"""

import argparse
import json
import random
import resource
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from ontoprobe import check_frames, check_links, generate_file, import_facts, import_frames
from ontoprobe.facts import LinkQuantity, measure_entities, read_facts
from ontoprobe.io.documents import read_lines
from ontoprobe.probes import read_probes, read_ratings

_ENTITY = "http://www.wikidata.org/entity/"
_NOUNS = ("bread", "soup", "apple", "fried rice", "stone", "letter")
_TINY = 20


def frames(n: int) -> Iterator[str]:
    rng = random.Random(0)
    yield "concepts:\n  C0: {is-a: FOOD, words: dish}"
    yield from (f"  C{at}: {{is-a: C{rng.randrange(at)}, words: [dish {at}]}}" for at in range(1, n))
    yield "events:"
    for at in range(n // 10):
        yield f"  E{at}:\n    verbs: [eat{at}]\n    AGENT: HUMAN"
        yield f"    THEME: {{default: C{rng.randrange(n)}, sem: FOOD, not: TOOL}}"


def links(n: int) -> Iterator[str]:
    yield "links:"
    for at in range(n):
        yield f"  link{at}:\n    concepts: RIVER\n    property: P{at + 1}\n    unit: km"
        yield "    attribute: length\n    more: long\n    less: short\n    stated: is {value} km long"


def facts(n: int) -> Iterator[str]:
    rng = random.Random(0)
    yield "item,label,class,property,value,unit,date,popularity"
    for at in range(n):
        item, day = at // 2 + 1, f"{rng.randrange(1900, 2020)}-0{rng.randrange(1, 10)}-15"
        yield f"Q{item},River {item},Q4022,P2043,{rng.uniform(1, 5000):.2f},kilometre,{day},{item % 300}"


def ratings(n: int) -> Iterator[str]:
    yield "event,role,filler,rating,agent"
    yield from (f"cut,THEME,{_NOUNS[at % 6]},{at % 70 / 10},cook {at}" for at in range(n))


def sentence_table(n: int) -> Iterator[str]:
    yield "text,expected"
    yield from (f"On day {at} we had [MASK].,{_NOUNS[at % 6]}" for at in range(n))


def sentences(n: int) -> Iterator[str]:
    return (f"On day {at} we had [MASK]." for at in range(n))


def probes(n: int) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        generate_file(path := Path(folder) / "probes.jsonl", only="links")
        lines = path.read_text(encoding="utf-8").splitlines()
    for at in range(n):
        lap, line = divmod(at, len(lines))
        yield lines[line].replace('"id":"', f'"id":"{lap}').replace('"trial":"', f'"trial":"{lap}')


def results(n: int) -> Iterator[str]:
    yield "item,itemLabel,value,unitLabel,sitelinks"
    yield from (f"{_ENTITY}Q{at + 1},River {at},{at}.5,kilometre,{at % 300}" for at in range(n))


def json_results(n: int) -> Iterator[str]:
    names, *rows = (line.split(",") for line in results(n))
    kinds = ("uri", "literal", "literal", "literal", "literal")
    bindings = [
        {name: {"type": kind, "value": cell} for name, kind, cell in zip(names, kinds, row, strict=True)}
        for row in rows
    ]
    yield json.dumps({"head": {"vars": names}, "results": {"bindings": bindings}})


def wikibase_rdf(n: int) -> Iterator[str]:
    yield f"@prefix wd: <{_ENTITY}> . @prefix w: <http://wikiba.se/ontology#> ."
    yield "@prefix p: <http://www.wikidata.org/prop/> ."
    yield "@prefix s: <http://www.wikidata.org/prop/statement/> ."
    yield "@prefix v: <http://www.wikidata.org/prop/statement/value/> ."
    for at in range(1, n + 1):
        yield f'wd:Q{at} <http://www.w3.org/2000/01/rdf-schema#label> "River {at}"@en ;'
        yield "  p:P31 [ a w:BestRank ; s:P31 wd:Q4022 ] ;"
        value = f"[ w:quantityAmount {at}.5 ; w:quantityUnit wd:Q828224 ]"
        yield f"  p:P2043 [ a w:BestRank ; s:P2043 {at}.5 ; v:P2043 {value} ] ."


def classes(n: int) -> Iterator[str]:
    rng = random.Random(0)
    yield "@prefix : <urn:zoo#> . @prefix s: <http://www.w3.org/2000/01/rdf-schema#> ."
    yield from (f':C{at} s:subClassOf :C{rng.randrange(at)} ; s:label "kind {at}" .' for at in range(1, n))


def _generate_roles(path: Path) -> object:
    return generate_file(path.with_name("out.jsonl"), frames=path, only="events")


def _measure_rivers(path: Path) -> object:
    return measure_entities(read_facts(path), LinkQuantity("P2043", None, "km"), ["Q4022"])


def _import_rivers(path: Path) -> object:
    return import_facts(path, classes="Q4022", properties="P2043", out=path.with_name("out.csv"))


@dataclass(frozen=True)
class Reader:
    suffix: str
    usual: int
    lines: Callable[[int], Iterable[str]]
    read: Callable[[Path], object]


READERS = {
    "frames": Reader(".yaml", 2_000, frames, check_frames),
    "role-probes": Reader(".yaml", 500, frames, _generate_roles),
    "links": Reader(".yaml", 200, links, check_links),
    "facts": Reader(".csv", 30_000, facts, read_facts),
    "values": Reader(".csv", 30_000, facts, _measure_rivers),
    "ratings": Reader(".csv", 2_000, ratings, read_ratings),
    "sentence-table": Reader(".csv", 10_000, sentence_table, read_probes),
    "sentences": Reader(".txt", 100_000, sentences, lambda path: sum(1 for _ in read_lines(path))),
    "probes": Reader(".jsonl", 10_000, probes, read_probes),
    "csv-results": Reader(".csv", 10_000, results, _import_rivers),
    "json-results": Reader(".json", 10_000, json_results, _import_rivers),
    "wikibase-rdf": Reader(".ttl", 300, wikibase_rdf, _import_rivers),
    "classes": Reader(".ttl", 2_000, classes, lambda path: import_frames(path, path.with_name("out.yaml"))),
}


def _write(name: str, size: int, path: Path) -> None:
    path.write_text("".join(f"{line}\n" for line in READERS[name].lines(size)), encoding="utf-8")


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _cost(name: str, tiny: Path, path: Path) -> tuple[float, float]:
    READERS[name].read(tiny)
    start, peak = time.process_time(), _peak_megabytes()
    READERS[name].read(path)
    return time.process_time() - start, _peak_megabytes() - peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=", ".join(READERS))
    fresh = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as folder, fresh:
        for name in parser.parse_args().readers or READERS:
            reader = READERS[name]
            tiny, path = (Path(folder) / f"{stem}{reader.suffix}" for stem in ("tiny", "file"))
            fresh.submit(_write, name, _TINY, tiny).result()
            for size in (reader.usual, 10 * reader.usual):
                fresh.submit(_write, name, size, path).result()
                seconds, megabytes = fresh.submit(_cost, name, tiny, path).result()
                written = f"{path.stat().st_size / 1e6:5.1f} MB file"
                print(f"{name:15} {size:9,} {written} {seconds:6.2f} s {megabytes:5.0f} MB", flush=True)


if __name__ == "__main__":
    main()
