"""Asks a SPARQL endpoint one query at a time, and accepts only a whole answer."""

import datetime
import math
import os
import re
from http.client import HTTPException, HTTPResponse, IncompleteRead
from importlib.metadata import version
from time import monotonic, sleep
from urllib.error import HTTPError
from urllib.parse import quote

from ontoprobe.callbacks import Notify
from ontoprobe.errors import InputError, Source
from ontoprobe.facts.cache import AnswerCache, Fetched
from ontoprobe.facts.replies import CONTACT_VARIABLE, GIVE_CONTACT, HttpReply

DEFAULT_ENDPOINT = "https://query.wikidata.org/sparql"
DEFAULT_DEADLINE_SECONDS = 3600
MAX_REPLY_BYTES = 50_000_000
MAX_ATTEMPTS = 4
MAX_WAIT_SECONDS = 300
_LONGEST_GET = 7_000  # servers commonly refuse an address of over 8 kB


class Endpoint:
    def __init__(
        self,
        url: str,
        notify: Notify,
        *,
        refresh: bool = False,
        deadline_seconds: float = DEFAULT_DEADLINE_SECONDS,  # for all queries together
        timeout_seconds: int = 90,  # above Wikidata's own 60, so that its report of a timeout arrives
    ) -> None:
        if not re.fullmatch(r"https?://[^\s@?#/]+[^\s?#]*", url) or "@" in url.split("/")[2]:
            raise InputError(
                "The endpoint must be an http or https address with no password and no query.",
                f"Write it like {DEFAULT_ENDPOINT}.",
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
        for attempt in range(1, MAX_ATTEMPTS + 1):
            if not (reply := self._send(query)).is_busy:
                return reply
            if attempt < MAX_ATTEMPTS:
                self._wait(reply)
        cause = "limits your requests" if reply.status == 429 else "is overloaded"
        raise self.error(
            f"After {MAX_ATTEMPTS} tries the endpoint still {cause} (HTTP {reply.status}).", "Try later."
        )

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

    def _wait(self, reply: HttpReply) -> None:
        seconds = reply.seconds_to_wait
        if seconds > MAX_WAIT_SECONDS:
            raise self.error(
                f"The endpoint asks for a pause of {seconds:.0f} s (HTTP {reply.status}).",
                "Try again after that.",
            )
        self._check_deadline(seconds)
        self.notify(f"The endpoint is busy (HTTP {reply.status}); waiting {seconds:.0f} s")
        sleep(seconds)


def _user_agent() -> str:
    contact = os.environ.get(CONTACT_VARIABLE, "").strip()
    if not (contact.isascii() and contact.isprintable()):
        raise InputError(f"The contact {contact!r} is not one line of ASCII.", GIVE_CONTACT)
    about = f" ({contact})" if contact else ""
    return f"ontoprobe/{version('ontoprobe')}{about} SPARQLWrapper/{version('SPARQLWrapper')}"
