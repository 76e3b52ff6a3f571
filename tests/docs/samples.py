"""Small stand-ins for the files that a reference page names and does not show."""

import json
import shutil
from itertools import islice

from .pages import ROOT, steps_of

_CORPUS = "".join(
    f"On day {day} we talked about the {compound}, a bee hive and a car on the road.\n"
    for day in range(12)
    for compound in ("car insurance", "paper tiger", "end user", "firing line", "game plan")
)
_QUESTION = {"stem": ["bird", "nest"], "choice": [["car", "road"], ["bee", "hive"]], "answer": 1}
_VECTORS = "bird 1 0\nnest 1 1\ncar 0 1\nroad 2 1\nbee 2 0\nhive 2 1\n"


def sample_files(data):
    """Maps each sample's name to the function that writes it. `data` is the folder of public sets."""
    treebank = data / "treebank" / "en_ewt-ud-test.conllu"
    return {
        "ratings.csv": _text(
            "event,role,filler,rating\neat,THEME,apple,7\neat,THEME,hat,2\neat,THEME,soup,6\n"
        ),
        "rated.tsv": _head(data / "compounds" / "reddy_90.txt", 7),
        "my-negations.csv": _head(data / "diagnostics" / "NEG-136-SIMP.tsv", 7),
        "terms.txt": _text("car insurance\npaper tiger\n"),
        "corpus.txt": _text(_CORPUS),
        "articles/": _folder({"one.txt": _text(_CORPUS)}),
        "mine.jsonl": _text(json.dumps(_QUESTION) + "\n"),
        "glove.txt": _text(_VECTORS),
        "UD_English-EWT": _folder({"en_ewt-ud-train.conllu": _head(treebank, 60, "\n\n")}),
        "en_ewt-ud-test.conllu": _head(treebank, 60, "\n\n"),
        "frames.yaml": _copy(ROOT / "tests" / "stored" / "frames.yaml"),
        "benchmarks/fields/frames.yaml": _copy(ROOT / "tests" / "stored" / "frames.yaml"),
        "stir.yaml": _text("events:\n  STIR:\n    verbs: [stir]\n    THEME: {default: SOUP, sem: FOOD}\n"),
        "facts.csv": _copy(ROOT / "kb" / "starter-facts.csv"),
        "mountain-elevations.rq": _copy(ROOT / "kb" / "mountain-elevations.rq"),
        "dump.json.bz2": _copy(data / "wikidata" / "entities" / "opentapioca-sample_wikidata_items.json.bz2"),
        "query.csv": _copy(data / "wikidata" / "exports" / "river_length.csv"),
    }


def files_shown_in(page):
    """Maps the name of each file that a page shows to the function that writes it."""
    return {step.name: _text(step.text) for step in steps_of(ROOT / page) if step.kind == "file"}


def _text(text):
    return lambda path: path.write_text(text, encoding="utf-8")


def _copy(source):
    return lambda path: shutil.copyfile(source, path)


def _head(source, n, end="\n"):
    return lambda path: _text(end.join(islice(source.read_text(encoding="utf-8").split(end), n)) + end)(path)


def _folder(files):
    def write(path):
        path.mkdir()
        for name, write_file in files.items():
            write_file(path / name)

    return write
