"""Keeps facts on disk until all labels and redirects are known, so that memory stays flat."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import polars as pl

from ontoprobe.callbacks import Notify
from ontoprobe.errors import InputError, Source
from ontoprobe.facts.claims import Claim
from ontoprobe.facts.gathered import Gathered, left_out_lines
from ontoprobe.facts.importing.options import FactSelection
from ontoprobe.facts.table import SCHEMA, read_facts
from ontoprobe.io.archives import MAX_BYTES
from ontoprobe.io.output import Output
from ontoprobe.io.tables import write_parts

_ROWS_AT_ONCE = 5_000
_TABLES = """
CREATE TABLE items (id INTEGER PRIMARY KEY, item, label, class, popularity, source, language);
CREATE TABLE facts (owner, property, value, unit, precision, date);
CREATE TABLE labels (item PRIMARY KEY, label) WITHOUT ROWID;
CREATE TABLE redirects (old PRIMARY KEY, new) WITHOUT ROWID;
CREATE TABLE subclasses (parent, child, PRIMARY KEY (parent, child)) WITHOUT ROWID;
"""
_BELOW = """
WITH RECURSIVE below(name) AS (VALUES (?) UNION SELECT child FROM subclasses JOIN below ON parent = name)
SELECT name FROM below
"""
_FACTS = """
SELECT items.item, items.label, class, property, COALESCE(new, value), unit, precision, date, popularity,
       labels.label, source, language
FROM facts JOIN items ON owner = id
LEFT JOIN redirects ON old = value LEFT JOIN labels ON labels.item = COALESCE(new, value)
ORDER BY facts.rowid
"""


class ImportedItem(NamedTuple):
    id: str
    label: str | None
    classes: Sequence[str]
    popularity: float | None
    source: str
    language: str | None


class Collector:
    def __init__(self, database: sqlite3.Connection, selection: FactSelection, note: Notify):
        self.selection, self.notify = selection, note
        self.left_out: Counter[str] = Counter()
        self._database = database
        self._notes: list[str] = []

    def note(self, text: str) -> None:
        """Tells the user something now, and keeps it with the result."""
        self._notes.append(text)
        self.notify(text)

    def add_label(self, item: str, label: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO labels VALUES (?, ?)", (item, label))

    def add_redirect(self, old: str, new: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO redirects VALUES (?, ?)", (old, new))

    def add(self, item: ImportedItem, claims: Iterable[tuple[str, Claim | str]]) -> None:
        """Takes an item's claims by property. They are not read if the item itself is left out."""
        classes = self.selection.among(item.classes)
        if not classes:
            self.left_out["item of another class" if item.classes else "item with no class"] += 1
        elif not item.label:
            self.left_out["item with no label"] += 1
        elif usable := self._usable(claims):
            row = (item.id, item.label, "|".join(classes), item.popularity, item.source, item.language)
            owner = self._database.execute("INSERT INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?)", row).lastrowid
            self._database.executemany(
                "INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?)",
                [(owner, name, *claim) for name, claim in usable],
            )

    def finish(self, out: Output | None, origin: str) -> Gathered:
        (facts,) = self._database.execute("SELECT COUNT(*) FROM facts").fetchone()
        (items,) = self._database.execute("SELECT COUNT(DISTINCT item) FROM items").fetchone()
        left_out = dict(self.left_out.most_common())
        if not facts:
            reasons = "".join(f" {line}." for line in left_out_lines(left_out))
            remedy = "Check the input, and any --class or --property."
            raise InputError(f"No facts were found.{reasons}", remedy, Source(origin))
        if out is not None:
            with out.writing(costly=True) as draft:
                self._write(draft)
            read: Callable[[], pl.DataFrame] = partial(_read_frame, out.path)
        else:
            with TemporaryDirectory() as folder:
                self._write(draft := Path(folder) / "facts.csv")
                read = _read_frame(draft).clone
        file = out.path if out else None
        return Gathered(
            facts=facts, items=items, reasons=left_out, file=file, notes=(*self._notes,), _read=read
        )

    def _usable(self, claims: Iterable[tuple[str, Claim | str]]) -> dict[tuple[str, Claim], None]:
        usable: dict[tuple[str, Claim], None] = {}
        for name, claim in claims:
            if isinstance(claim, str):
                self.left_out[claim] += 1
            elif (name, claim) in usable:
                self.left_out["repeat of another fact"] += 1
            else:
                usable[name, claim] = None
        return usable

    def _write(self, path: Path) -> None:
        rows = self._database.execute(_FACTS)
        batches = iter(partial(rows.fetchmany, _ROWS_AT_ONCE), [])
        write_parts((pl.DataFrame(batch, SCHEMA, orient="row") for batch in batches), path)
        if path.stat().st_size > MAX_BYTES:
            self.note(f"A run reads at most {MAX_BYTES // 10**6} MB. Select with --class and --property.")


class SubclassFinder(Collector):
    """Keeps only the links between classes, and needs neither a label nor a class of theirs."""

    def add_label(self, item: str, label: str) -> None:
        pass

    def add(self, item: ImportedItem, claims: Iterable[tuple[str, Claim | str]]) -> None:
        links = [(claim.value, item.id) for _, claim in claims if isinstance(claim, Claim)]
        self._database.executemany("INSERT OR IGNORE INTO subclasses VALUES (?, ?)", links)

    def below(self, classes: Sequence[str]) -> dict[str, list[str]]:
        """These classes and all their subclasses, each with those of the given ones that it is under."""
        found = defaultdict(list)
        for top in classes:
            for (name,) in self._database.execute(_BELOW, (top,)):
                found[name].append(top)
        return dict(found)


@contextmanager
def collecting(
    selection: FactSelection, note: Notify, kind: type[Collector] = Collector
) -> Iterator[Collector]:
    with closing(sqlite3.connect("")) as database:  # no name: a temporary file
        try:
            database.executescript(_TABLES)
            yield kind(database, selection, note)
        except sqlite3.OperationalError as error:
            remedy = "Set TMPDIR to a folder with more room."
            raise InputError(f"The facts cannot be kept on disk: {error}.", remedy) from error


def _read_frame(path: Path) -> pl.DataFrame:
    return read_facts(path).frame
