"""The one record for whatever was asked for and is not used."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Omission:
    """Something that was left out, and why."""

    subject: str  # what it belongs to, such as a link, an event's role or a file
    item: str
    reason: str  # the same words for the same cause, so that omissions can be counted
