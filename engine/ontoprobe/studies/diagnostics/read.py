"""Reads a file or a folder of diagnostics. A table's columns tell which test it holds.

The cloze tests are CPRAG (commonsense inference), ROLE (role reversal) and NEG (negation). Each of their
contexts is followed by the slot and a full stop. Priming has a table of stimuli, and one of the results that
its authors give for some of them.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import polars as pl

from ontoprobe.english import finished
from ontoprobe.errors import InputError, Source
from ontoprobe.io.omissions import Omission
from ontoprobe.io.tables import BLANKS, TABLE_SUFFIXES, Table, read_table
from ontoprobe.masks import MASK, escape_masks, has_slot, split_at_slot
from ontoprobe.studies.folders import column_names, possible_headers, visible_files
from ontoprobe.studies.left_out import place_of

ClozeRow = dict[str, str]

CPRAG = ("context_s1", "context_s2", "expected", "within_category", "between_category")
ROLE = ("item", "context", "expected", "target")
NEG = ("context_aff", "context_neg", "target_aff", "target_neg")

_ARTICLE = re.compile(r"\(a\|an\)", re.IGNORECASE)
_BETWEEN_ANSWERS = re.compile("[|;]")
_ROLE_ITEM = re.compile(r"(.+?)[-_ ]?([ab])")

Scenario = Literal["word", "sentence"]
SCENARIOS: tuple[Scenario, ...] = ("word", "sentence")

STIMULI = ("target", "related", "unrelated", "context")
RESULTS = ("model", "scenario", "target", "related", "unrelated", "unprimed_context", "facilitation")

_SPECIAL_TOKENS = re.compile(r"\A\[CLS\]\s*|\s*\[SEP\]\Z", re.IGNORECASE)
_TABLES = (*TABLE_SUFFIXES, ".txt")


@dataclass(frozen=True, slots=True)
class Completion:
    text: str  # with its slot
    word: str


@dataclass(frozen=True, slots=True)
class ClozeCheck:
    """A test of whether any expected word is among the likeliest words for a sentence's slot."""

    set: str
    text: str
    expected: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Contrast:
    """A test of whether the good completion is likelier than every bad one."""

    set: str
    good: Completion
    bad: tuple[Completion, ...]


@dataclass(frozen=True, slots=True)
class Stimulus:
    """An item of a cloze test. Its checks and contrasts are sampled, scored or left out together."""

    name: str
    group: str  # the table's own division, if it has one: constraint in CPRAG, licensing in NEG-NAT
    predictions: tuple[ClozeCheck, ...]
    contrasts: tuple[Contrast, ...]
    source: Source

    @property
    def completions(self) -> list[Completion]:
        return [completion for contrast in self.contrasts for completion in (contrast.good, *contrast.bad)]

    @property
    def needs(self) -> list[tuple[str, ...]]:
        """The item can be scored only if the model can spell a word from each of these groups."""
        return [
            *((completion.word,) for completion in self.completions),
            *(check.expected for check in self.predictions),
        ]


@dataclass(frozen=True, slots=True)
class Priming:
    """A target word in a context, with a related and an unrelated word that may be put before it."""

    target: str
    related: str
    unrelated: str
    relation: str
    context: str  # with its slot
    source: Source = field(compare=False)

    @property
    def needs(self) -> list[tuple[str, ...]]:
        return [(self.target,), (self.related,), (self.unrelated,)]


def _checked_rows(
    table: Table, filled: Sequence[str], words: Sequence[str]
) -> Iterator[tuple[ClozeRow, Source]]:
    """Refuses a row with an empty cell in the columns `filled`, or several answers in those of `words`."""
    # Pasted no-break spaces and full-width letters would be tokens of their own.
    plain = table.frame.select(pl.all().str.normalize("NFKC").str.replace_all(r"\s+", " "))
    for n, row in enumerate(plain.iter_rows(named=True)):
        if empty := [column for column in filled if not row[column]]:
            raise InputError(
                f"The column {empty[0]} is empty.", "Fill it, or remove the row.", table.source(n)
            )
        if several := [column for column in words if _BETWEEN_ANSWERS.search(row[column])]:
            cause = f"The column {several[0]} has several answers, and this test compares one."
            raise InputError(cause, "Give each a row of its own.", table.source(n))
        yield row, table.source(n)


def cprag_items(table: Table) -> Iterator[Stimulus]:
    for row, source in _checked_rows(table, CPRAG[1:], CPRAG[2:]):
        text = _cloze(f"{row['context_s1']} {row['context_s2']}".strip(), source)
        good, *bad = (Completion(text, row[column]) for column in CPRAG[2:])
        prediction, contrast = ClozeCheck("cprag", text, (good.word,)), Contrast("cprag", good, tuple(bad))
        yield Stimulus(
            _name(row, source), row.get("constraint", "").upper(), (prediction,), (contrast,), source
        )


def role_items(table: Table) -> Iterator[Stimulus]:
    pairs: defaultdict[str, dict[str, tuple[ClozeRow, Source]]] = defaultdict(dict)
    for row, source in _checked_rows(table, ROLE, ROLE[3:]):
        if not (match := _ROLE_ITEM.fullmatch(row["item"].lower())):
            remedy = "Name the good order like 61-a, and its reversal 61-b."
            raise InputError(f"The item {row['item']} does not end in -a or -b.", remedy, source)
        if match[2] in pairs[match[1]]:
            raise InputError(f"The item {row['item']} is given twice.", "Rename one.", source)
        pairs[match[1]][match[2]] = row, source
    for name, pair in pairs.items():
        if len(pair) < 2:
            row, source = next(iter(pair.values()))
            raise InputError(f"The item {row['item']} has no partner.", "Give an -a and a -b row.", source)
        sides = pair["a"], pair["b"]
        good, bad = (Completion(_cloze(row["context"], source), row["target"]) for row, source in sides)
        if good.word != bad.word:
            cause = f"The pair {name} has two targets, {good.word} and {bad.word}."
            raise InputError(cause, "Give both rows the same one.", pair["b"][1])
        predictions = tuple(
            ClozeCheck("role", completion.text, _first_words(row["expected"], source))
            for completion, (row, source) in zip((good, bad), sides, strict=True)
        )
        yield Stimulus(name, "", predictions, (Contrast("role", good, (bad,)),), pair["a"][1])


def negation_items(table: Table) -> Iterator[Stimulus]:
    """The natural set is the one that says which of its negations are licensed."""
    is_natural = "licensing" in table.frame.columns
    prefix = "neg-nat" if is_natural else "neg-simp"
    for row, source in _checked_rows(table, NEG, NEG[2:]):
        true_if_said, false_if_said, false_if_denied, true_if_denied = (
            Completion(_cloze(row[context], source, row[target]), row[target])
            for context in NEG[:2]
            for target in NEG[2:]
        )
        prediction = ClozeCheck(f"{prefix}-affirmative", true_if_said.text, (true_if_said.word,))
        contrasts = (
            Contrast(f"{prefix}-affirmative", true_if_said, (false_if_said,)),
            Contrast(f"{prefix}-negated", true_if_denied, (false_if_denied,)),
        )
        yield Stimulus(_name(row, source), row.get("licensing", "").upper(), (prediction,), contrasts, source)


def _cloze(context: str, source: Source, target: str = "") -> str:
    if has_slot(context):
        raise InputError("The context has a blank.", "Remove it: the blank follows the context.", source)
    if target:
        context = _ARTICLE.sub("an" if target[0].lower() in "aeiou" else "a", context)
    return f"{context} {MASK}."


def _first_words(cell: str, source: Source) -> tuple[str, ...]:
    words = tuple(
        dict.fromkeys(answer.split()[0] for answer in _BETWEEN_ANSWERS.split(cell) if answer.strip())
    )
    if not words:
        raise InputError("The column expected has no word.", "Write answers like seen|met.", source)
    return words


def _name(row: ClozeRow, source: Source) -> str:
    return row.get("item") or f"line {source.line}"


@dataclass(frozen=True)
class PublishedPriming:
    """A row of the authors' results: the facilitation that they measured for a model, in bits."""

    model: str
    scenario: str
    stimulus: Priming
    facilitation: float


def primed(context: str, prime: str, scenario: str) -> str:
    """Puts the prime before the context: alone, or in a short sentence of its own."""
    return f"{'the next word is ' if scenario == 'sentence' else ''}{escape_masks(prime)}. {context}"


def read_primings(table: Table) -> tuple[list[Priming], list[Omission]]:
    """The authors' own file has rows with two slots, so those are left out and not refused."""
    primings, left_out, problems = [], [], []
    for priming in _primings(table, "context"):
        try:
            split_at_slot(priming.context, priming.source)
            primings.append(priming)
        except InputError as error:
            problems.append(error)
            left_out.append(
                Omission.of("item", place_of(priming.source), "the context has no blank, or several")
            )
    if problems and not primings:
        raise problems[0]
    return primings, left_out


def read_references(table: Table) -> list[PublishedPriming]:
    def scenario(cell: str) -> str:
        if cell.lower() not in SCENARIOS:
            raise InputError(f"{cell!r} is no scenario.", "Write word or sentence.")
        return cell.lower()

    columns = (
        table.frame["model"],
        table.parse("scenario", scenario),
        _primings(table, "unprimed_context"),
        table.numbers("facilitation"),
    )
    references = []
    for model, kind, stimulus, facilitation in zip(*columns, strict=True):
        if facilitation is None:
            raise InputError("The column facilitation is empty.", "Remove the row.", stimulus.source)
        if not model:
            raise InputError("The column model is empty.", "Fill it, or remove the row.", stimulus.source)
        references.append(PublishedPriming(model, kind, stimulus, facilitation))
    return references


def _primings(table: Table, context: str) -> Iterator[Priming]:
    for row, source in _checked_rows(table, (*STIMULI[:3], context), STIMULI[:3]):
        relation = row.get("relation", "").lower()
        text = _SPECIAL_TOKENS.sub("", row[context])
        with suppress(InputError):  # a context with no slot, or several, is left out or refused later
            text = finished(text)
        named = "not given" if relation in BLANKS else relation
        yield Priming(row["target"], row["related"], row["unrelated"], named, text, source)


_CLOZE: dict[tuple[str, ...], Callable[[Table], Iterator[Stimulus]]] = {
    CPRAG: cprag_items,
    ROLE: role_items,
    NEG: negation_items,
}
_LAYOUTS = (RESULTS, STIMULI, *_CLOZE)
_FORMS = "A table needs the columns " + "; or ".join(", ".join(layout) for layout in _LAYOUTS[:0:-1]) + "."


@dataclass(frozen=True)
class Stimuli:
    items: tuple[Stimulus, ...]
    primings: tuple[Priming, ...]
    references: tuple[PublishedPriming, ...]
    files: dict[str, Path]
    left_out: tuple[Omission, ...]


def read_stimuli(path: Path) -> Stimuli:
    """A folder is read with the folders just below it, as the authors' repository has one per set."""
    items: list[Stimulus] = []
    primings: list[Priming] = []
    references: list[PublishedPriming] = []
    files, left_out = {}, []
    for file in visible_files(path, "*", "*/*") if path.is_dir() else [path]:
        name = str(file.relative_to(path)) if path.is_dir() else file.name
        if path.is_dir() and not _is_diagnostic(file):
            left_out.append(Omission.of("file", name, "not a table of a diagnostic"))
            continue
        layout, table = _read(file)
        files[name] = file
        if layout == RESULTS:
            references += read_references(table)
        elif layout == STIMULI:
            usable, unusable = read_primings(table)
            primings += usable
            left_out += unusable
        else:
            items += _CLOZE[layout](table)
    if not (items or primings or references):
        raise InputError("This has no rows of a diagnostic.", _FORMS, Source(str(path)))
    primings = primings or list(dict.fromkeys(reference.stimulus for reference in references))
    return Stimuli(tuple(items), tuple(primings), tuple(references), files, tuple(left_out))


def _is_diagnostic(file: Path) -> bool:
    """A table that lacks one column counts too, so that it is refused by name and not passed over."""
    if file.suffix.lower() not in _TABLES:
        return False
    layout, n_named = _nearest_layout(file)
    return n_named >= len(layout) - 1


def _nearest_layout(file: Path) -> tuple[tuple[str, ...], int]:
    """Finds the layout with the fewest columns missing from the file, and counts those that it has."""
    headers = possible_headers(file)
    counts = {
        layout: max((len(header & column_names(layout)) for header in headers), default=0)
        for layout in _LAYOUTS
    }
    return max(counts.items(), key=lambda pair: (pair[1] - len(pair[0]), pair[1]))


def _read(file: Path) -> tuple[tuple[str, ...], Table]:
    layout, n_named = _nearest_layout(file)
    if n_named < 2:
        raise InputError("This is not a table of a diagnostic.", _FORMS, Source(str(file)))
    return layout, read_table(file, required=layout)
