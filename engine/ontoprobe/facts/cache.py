"""Keeps an endpoint's whole answers on disk, so that nothing is asked twice."""

import datetime
import hashlib
from pathlib import Path

import msgspec

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.answers import Answer
from ontoprobe.tables import cache_folder


class Fetched(msgspec.Struct, frozen=True):
    day: datetime.date
    answer: Answer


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
            fetched = msgspec.json.decode(path.read_bytes(), type=Fetched)
        except (OSError, msgspec.DecodeError, UnicodeDecodeError):
            return None
        if path not in self._used:
            self.days_reused.append(fetched.day)
        self._used.add(path)
        return fetched

    def put(self, query: str, fetched: Fetched) -> None:
        """With no wait for the disk: a file that is cut short is not JSON, and so counts as absent."""
        path = self._path(query)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(msgspec.json.encode(fetched))
        except OSError as error:
            remedy = "Set ONTOPROBE_CACHE to a folder that you may write to."
            raise InputError(
                f"The file cannot be written: {error.strerror}.", remedy, Source(str(path))
            ) from error
        self._used.add(path)

    def forget(self) -> None:
        """Drops the answers used so far, since one of them has proved to be bad."""
        while self._used:
            self._used.pop().unlink(missing_ok=True)

    def _path(self, query: str) -> Path:
        digest = hashlib.sha256(f"{self._url}\n{query}".encode()).hexdigest()
        return self._folder / f"{digest}.json"
