"""Keeps an endpoint's whole answers on disk, so that nothing is asked twice."""

import datetime
import hashlib
from contextlib import suppress
from pathlib import Path

import msgspec

from ontoprobe.facts.answers import QueryResult
from ontoprobe.io.cache import cache_folder, read_cached, write_cached


class Fetched(msgspec.Struct, frozen=True):
    day: datetime.date
    answer: QueryResult


class AnswerCache:
    def __init__(self, url: str, *, refresh: bool) -> None:
        self.days_reused: list[datetime.date] = []
        self._url, self._refresh = url, refresh
        self._folder = cache_folder("sparql")
        self._used: set[Path] = set()

    def get(self, query: str) -> Fetched | None:
        path = self._path(query)
        if self._refresh and path not in self._used:
            return None
        try:
            fetched = msgspec.json.decode(read_cached(path) or b"", type=Fetched)
        except msgspec.DecodeError:
            return None
        if path not in self._used:
            self.days_reused.append(fetched.day)
        self._used.add(path)
        return fetched

    def put(self, query: str, fetched: Fetched) -> None:
        path = self._path(query)
        write_cached(path, data := msgspec.json.encode(fetched))
        if read_cached(path) == data:  # or a refresh would go on to reuse the reply that it could not replace
            self._used.add(path)

    def forget(self) -> None:
        """Drops the answers used so far, since one of them has proved to be bad."""
        while self._used:
            with suppress(OSError):
                self._used.pop().unlink()

    def _path(self, query: str) -> Path:
        digest = hashlib.sha256(f"{self._url}\n{query}".encode()).hexdigest()
        return self._folder / f"{digest}.json"
