"""Tells the kinds of JSON apart: an entity a line, which is streamed, or one whole document."""

import io
import json
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice
from pathlib import Path

import msgspec

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.answers import read_answer
from ontoprobe.facts.importing.collector import Collector
from ontoprobe.facts.importing.entities import EntityJson, collect_entity
from ontoprobe.facts.importing.results import collect_results
from ontoprobe.facts.importing.sheets import sheet_of_answer, sheet_of_rows
from ontoprobe.io.archives import MAX_BYTES

_LINES_SEARCHED = 50
_LINES_PER_NOTE = 100_000
_AROUND_AN_ENTITY = b" \t\r\n,"
_ENTITY_ERRORS = (InputError, msgspec.DecodeError, ValueError)
_decode_line = msgspec.json.Decoder(EntityJson).decode


def collect_json(stream: io.BufferedReader, path: Path, collector: Collector) -> None:
    try:
        _collect(stream, path, collector)
    except RecursionError as error:
        remedy = "Give entities or query results as Wikidata writes them."
        raise InputError("The JSON is nested too deeply.", remedy, Source(str(path))) from error


def _collect(stream: io.BufferedReader, path: Path, collector: Collector) -> None:
    lines = iter(partial(stream.readline, MAX_BYTES), b"")
    head = []
    for line in islice(lines, _LINES_SEARCHED):
        head.append(line)
        if line.strip() not in (b"", b"["):
            break
    if _entities_in(head[-1].strip(_AROUND_AN_ENTITY), within_array=False):
        _collect_lines(chain(head, lines), path, collector)
    else:
        _collect_document(b"".join(head) + stream.read(MAX_BYTES), path, collector)


def _entities_in(content: bytes, *, within_array: bool) -> list[EntityJson]:
    """Empty where the content is something else."""
    try:
        found = (
            msgspec.json.decode(content, type=list[EntityJson]) if within_array else [_decode_line(content)]
        )
    except (msgspec.DecodeError, UnicodeDecodeError):
        return []
    return found if any(entity.is_wikibase for entity in found) else []


def _collect_lines(lines: Iterable[bytes], path: Path, collector: Collector) -> None:
    collector.selection.check_for_entities()
    file, name, is_open = str(path), path.name, False
    for number, line in enumerate(lines, start=1):
        if len(line) == MAX_BYTES:
            cause = f"The line is over {MAX_BYTES // 10**6} MB."
            raise InputError(cause, "Write an entity a line.", Source(file, number))
        content = line.strip(_AROUND_AN_ENTITY)
        if content in (b"[", b"]"):
            is_open = content == b"["
        elif content:
            try:
                collect_entity(_decode_line(content), collector, name)
            except _ENTITY_ERRORS as error:
                raise _placed(error, Source(file, number)) from error
        if number % _LINES_PER_NOTE == 0:
            collector.notify(f"{name}: read {number:,} lines")
    if is_open:
        collector.note(f"{name} has no closing bracket, so it is only the start of a dump.")


def _collect_document(content: bytes, path: Path, collector: Collector) -> None:
    source = Source(str(path))
    if len(content) > MAX_BYTES:
        remedy = "Write an entity a line, as a dump has it."
        raise InputError(f"The JSON document is over {MAX_BYTES // 10**6} MB.", remedy, source)
    if entities := _entities_in(content, within_array=content.lstrip().startswith(b"[")):
        collector.selection.check_for_entities()
        try:
            for entity in entities:
                collect_entity(entity, collector, path.name)
        except _ENTITY_ERRORS as error:
            raise _placed(error, source) from error
        return
    try:
        if answer := read_answer(content):
            sheet = sheet_of_answer(answer, str(path))
        else:  # only the standard library's parser gives the line of a fault
            rows = msgspec.convert(json.loads(content), list[dict[str, str | int | float | None]])
            sheet = sheet_of_rows(rows, str(path))
    except json.JSONDecodeError as error:
        place = Source(str(path), error.lineno)
        raise InputError(f"This is not whole JSON: {error.msg}.", "Download it again.", place) from error
    except (ValueError, msgspec.DecodeError) as error:
        remedy = "Give a dump, a reply of wbgetentities or Special:EntityData, or the query site's JSON."
        raise InputError("This JSON holds neither entities nor query results.", remedy, source) from error
    collect_results(sheet, collector, path.name)


def _placed(error: Exception, source: Source) -> InputError:
    if isinstance(error, InputError):
        return InputError(error.cause, error.remedy, source)
    remedy = "Download the file again, or remove this entity."
    return InputError(f"This is not a whole Wikibase entity: {error}.", remedy, source)
