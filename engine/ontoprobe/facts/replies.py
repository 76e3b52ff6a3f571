"""What an endpoint's reply means: whole results, a request to wait, or a failure and its cause."""

import re
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from time import time

from ontoprobe.errors import InputError, Source
from ontoprobe.facts.answers import QueryResult, read_answer

CONTACT_VARIABLE = "ONTOPROBE_CONTACT"
GIVE_CONTACT = (
    f"Wikimedia wants a way to reach you: set {CONTACT_VARIABLE} to your e-mail address or web page."
)
_CHECK_ADDRESS = "Check that the address is that of a SPARQL endpoint."
_DEFAULT_WAIT_SECONDS = 60
# Blazegraph and QLever each report a timeout under an error status, or after a 200 that is cut short.
_TIMED_OUT = re.compile(rb"TimeoutException|SPARQL-QUERY: queryStr=|Operation timed out|!!!!>>#")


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
