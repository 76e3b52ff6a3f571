"""Asks a SPARQL endpoint one query at a time, accepts only a whole answer, and keeps that on disk."""

import datetime
import math
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from http.client import HTTPException, HTTPResponse, IncompleteRead
from importlib.metadata import version
from pathlib import Path
from time import monotonic, sleep, time
from typing import TYPE_CHECKING
from urllib.error import HTTPError
from urllib.parse import quote

import msgspec

from ontoprobe import defaults
from ontoprobe.callbacks import Notify
from ontoprobe.errors import InputError, Source
from ontoprobe.facts.answers import QueryResult, read_answer
from ontoprobe.io.cache import cache_folder, checksum, read_cached, write_cached

if TYPE_CHECKING:
    from tenacity import RetryCallState

CONTACT_VARIABLE = "ONTOPROBE_CONTACT"
GIVE_CONTACT = (
    f"Wikimedia wants a way to reach you: set {CONTACT_VARIABLE} to your e-mail address or web page."
)
_CHECK_ADDRESS = "Check that the address is that of a SPARQL endpoint."
_DEFAULT_WAIT_SECONDS = 60
# Blazegraph and QLever each report a timeout under an error status, or after a 200 that is cut short.
_TIMED_OUT = re.compile(rb"TimeoutException|SPARQL-QUERY: queryStr=|Operation timed out|!!!!>>#")

MAX_REPLY_BYTES = 50_000_000
MAX_ATTEMPTS = 4
MAX_WAIT_SECONDS = 300
_LONGEST_GET = 7_000  # servers commonly refuse an address of over 8 kB


class QueryTimeout(InputError):
    """The endpoint gave up on a query. A smaller one may pass, the same one will not."""


@dataclass(frozen=True)
class HttpReply:
    status: int
    body: bytes
    retry_after: str = ""

    @property
    def is_busy(self) -> bool:
        return self.status in (429, 502, 503, 504) and not _TIMED_OUT.search(self.body)

    @property
    def seconds_to_wait(self) -> float:
        """Retry-After is seconds or a date. It may be 0, but asking again at once brings a ban."""
        if self.retry_after.strip().isdecimal():
            return max(float(self.retry_after), 1)
        if moment := parsedate_tz(self.retry_after):
            return max(mktime_tz(moment) - time(), 1)
        return _DEFAULT_WAIT_SECONDS

    def answer(self, source: Source) -> QueryResult:
        if self.status == 200 and (answer := read_answer(self.body)) is not None:
            return answer
        # Blazegraph quotes the query when it rejects it, as it does after a timeout.
        if self.status != 400 and _TIMED_OUT.search(self.body):
            raise QueryTimeout("The query timed out.", "Try again later, or use another endpoint.", source)
        raise InputError(*self._cause_and_remedy(), source)

    def _cause_and_remedy(self) -> tuple[str, str]:
        said = _excerpt(self.body.rpartition(b"MalformedQueryException: ")[2])
        if self.status == 400:
            cause = f"The endpoint rejects the query, with HTTP 400: {said!r}."
            return cause, "Check that it is standard SPARQL 1.1."
        if self.status == 403:
            remedy = f"{GIVE_CONTACT} After too many requests, a ban lasts 24 hours."
            return "The endpoint refuses this client (HTTP 403).", remedy
        if self.status != 200:
            return f"The endpoint answered HTTP {self.status}: {said!r}.", _CHECK_ADDRESS
        if not said or (said.startswith("{") and '"head"' in said):
            return "The reply is cut short.", "Try again."
        return f"The reply is not SPARQL results in JSON: {said!r}.", f"{_CHECK_ADDRESS} {GIVE_CONTACT}"


def _excerpt(body: bytes) -> str:
    text = re.sub("<[^<>]*>", " ", body[:5000].decode(errors="replace"))
    return " ".join(text.split())[:150]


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
        digest = checksum(f"{self._url}\n{query}".encode())
        return self._folder / f"{digest}.json"


class Endpoint:
    def __init__(
        self,
        url: str,
        notify: Notify,
        *,
        refresh: bool = False,
        deadline_seconds: float = defaults.DEADLINE_SECONDS,  # for all queries together
        timeout_seconds: int = 90,  # above Wikidata's own 60, so that its report of a timeout arrives
    ) -> None:
        if not re.fullmatch(r"https?://[^\s@?#/]+[^\s?#]*", url) or "@" in url.split("/")[2]:
            raise InputError(
                "The endpoint must be an http or https address with no password and no query.",
                f"Write it like {defaults.ENDPOINT}.",
            )
        if not deadline_seconds > 0:
            raise InputError(f"The deadline is {deadline_seconds:g}.", "Give a number of seconds above 0.")
        self.url, self.notify = url, notify
        self.cache = AnswerCache(url, refresh=refresh)
        self._timeout_seconds, self._deadline_seconds = timeout_seconds, deadline_seconds
        self._deadline = monotonic() + deadline_seconds
        self._user_agent = _user_agent()

    def fetch(self, query: str) -> Fetched:
        if kept := self.cache.get(query):
            return kept
        fetched = Fetched(day=datetime.date.today(), answer=self._ask(query).answer(Source(self.url)))
        self.cache.put(query, fetched)
        return fetched

    def source(self, fetched: Fetched) -> str:
        return f"{self.url} {fetched.day}"

    def note_reuse(self) -> None:
        if days := self.cache.days_reused:
            self.notify(
                f"Replies from the cache: {len(days):,}, the oldest of {min(days)}. --refresh asks again."
            )

    def error(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, Source(self.url))

    def _check_deadline(self, seconds_needed: float = 0) -> None:
        if monotonic() + seconds_needed >= self._deadline:
            raise self.error(
                f"The work does not fit the deadline of {self._deadline_seconds:g} s.",
                "Raise --deadline, or repeat the command without --refresh: it resumes where it stopped.",
            )

    def _ask(self, query: str) -> HttpReply:
        """Sends the query again while the endpoint is busy. Any other failure is final."""
        from tenacity import RetryError, Retrying, retry_if_result, stop_after_attempt

        retrying = Retrying(
            retry=retry_if_result(lambda reply: reply.is_busy),
            stop=stop_after_attempt(MAX_ATTEMPTS),
            wait=lambda attempt: _reply_to(attempt).seconds_to_wait,
            before_sleep=lambda attempt: self._announce_pause(_reply_to(attempt), attempt.upcoming_sleep),
            sleep=sleep,
        )
        try:
            return retrying(self._send, query)
        except RetryError as error:
            status = error.last_attempt.result().status
            state = "limits your requests" if status == 429 else "is overloaded"
            cause = f"After {MAX_ATTEMPTS} tries the endpoint still {state} (HTTP {status})."
            raise self.error(cause, "Try later.") from error

    def _send(self, query: str) -> HttpReply:
        self._check_deadline()
        try:
            return self._exchange(query)
        except (OSError, HTTPException, ValueError) as error:
            reason = getattr(error, "reason", error)
            if isinstance(reason, TimeoutError):
                self._check_deadline()
                cause = f"The endpoint did not answer within {self._timeout_seconds} s."
                raise self.error(cause, "Try again later.") from error
            raise self.error(
                f"The connection failed: {reason}.", "Check the address and your network."
            ) from error

    def _exchange(self, query: str) -> HttpReply:
        from SPARQLWrapper import JSON, POST, SPARQLWrapper
        from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

        client = SPARQLWrapper(self.url, returnFormat=JSON, agent=self._user_agent)
        client.setOnlyConneg(True)
        if len(quote(query)) > _LONGEST_GET:  # otherwise GET, as a POST loses its query in a redirect
            client.setMethod(POST)
        deadline = min(monotonic() + self._timeout_seconds, self._deadline)
        client.setTimeout(max(math.ceil(deadline - monotonic()), 1))  # whole seconds, and 0 means for ever
        client.queryString = query  # setQuery may take a word like `address` for ADD, and send an update
        try:
            with client.query().response as response:
                return HttpReply(response.status, self._read(response, deadline))
        except HTTPError as error:
            with error:
                return HttpReply(
                    error.code, self._read(error, deadline), error.headers.get("Retry-After", "")
                )
        except SPARQLWrapperException as error:
            # For some statuses the library takes the body, and keeps it only inside its message.
            assert isinstance(error.__context__, HTTPError)
            body = str(error).partition("Response:\nb")[2][1:-1]
            return HttpReply(error.__context__.code, body.encode())

    def _read(self, response: HTTPResponse | HTTPError, deadline: float) -> bytes:
        body = bytearray()
        try:
            while part := response.read1(2**16):
                body += part
                if len(body) > MAX_REPLY_BYTES:
                    raise self.error(
                        f"The reply is over {MAX_REPLY_BYTES // 10**6} MB.", "Ask for fewer rows."
                    )
                if monotonic() > deadline:  # the socket's timeout bounds each wait, not their sum
                    raise TimeoutError
        except IncompleteRead as cut:
            body += cut.partial
        return bytes(body)

    def _announce_pause(self, reply: HttpReply, seconds: float) -> None:
        """Tells the user of a pause, or refuses one that is too long or would pass the deadline."""
        if seconds > MAX_WAIT_SECONDS:
            raise self.error(
                f"The endpoint asks for a pause of {seconds:.0f} s (HTTP {reply.status}).",
                "Try again after that.",
            )
        self._check_deadline(seconds)
        self.notify(f"The endpoint is busy (HTTP {reply.status}); waiting {seconds:.0f} s")


def _reply_to(attempt: "RetryCallState") -> HttpReply:
    assert attempt.outcome
    reply: HttpReply = attempt.outcome.result()
    return reply


def _user_agent() -> str:
    contact = os.environ.get(CONTACT_VARIABLE, "").strip()
    if not (contact.isascii() and contact.isprintable()):
        raise InputError(f"The contact {contact!r} is not one line of ASCII.", GIVE_CONTACT)
    about = f" ({contact})" if contact else ""
    return f"ontoprobe/{version('ontoprobe')}{about} SPARQLWrapper/{version('SPARQLWrapper')}"
