"""The one record for whatever was asked for and is not used, and its wording for a terminal or a page."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Self

MAX_REASONS = 20
_N_EXAMPLES = 2  # subjects or items that a line names, where subjects lost several items
_N_ALONE = 12  # subjects that a line names, where each lost one item
_LONGEST_ITEM = 80  # characters


@dataclass(frozen=True)
class Omission:
    """Something that was left out, and why."""

    subject: str  # what the item belongs to, such as a link or an event's role; it may be empty
    item: str  # empty if all of the subject was left out
    reason: str  # the same words for the same cause, so that omissions can be counted
    _: KW_ONLY
    kind: str = ""  # a singular noun for the item: file, relation, fact
    label: str = ""  # the item's name, where `item` is an id
    count: int = 1  # how often the item was left out for this reason

    @classmethod
    def of(cls, kind: str, item: str, reason: str) -> Self:
        """An omission that has no subject, and is told by its kind, as in "3 files"."""
        return cls("", item, reason, kind=kind)

    def row(self) -> dict[str, str]:
        """The fields that a probe set and a run's `unscored` table store."""
        return {"subject": self.subject, "item": self.item, "reason": self.reason}


def describe_omissions(omissions: Iterable[Omission], *, listed_in: str = "", n_named: int = 8) -> list[str]:
    """A line for each reason: first the reasons that cost a whole subject, and then the commonest.

    A line names `n_named` of the items that have no subject. `listed_in` says where all of them are listed.
    """
    by_reason: dict[tuple[str, str], list[Omission]] = defaultdict(list)
    for omission in omissions:
        by_reason[omission.kind, omission.reason].append(omission)
    groups = sorted(by_reason.values(), key=lambda group: (bool(group[0].item), -_total(group)))
    lines = [
        _line_by_subject(group) if group[0].subject else _line_by_item(group, listed_in, n_named)
        for group in groups[:MAX_REASONS]
    ]
    if rest := groups[MAX_REASONS:]:
        where = f": see {listed_in}" if listed_in else ""
        lines.append(f"{sum(map(_total, rest)):,} more, for {len(rest):,} other reasons{where}")
    return lines


def _line_by_subject(group: Sequence[Omission]) -> str:
    subjects, reason = list(dict.fromkeys(omission.subject for omission in group)), group[0].reason
    items = [omission.item for omission in group if omission.item]
    if not items:
        return f"All of {', '.join(subjects)}: {reason}"
    if len(subjects) == len(items):  # Each subject lost one item, so the two are worth naming together.
        named = "; ".join(f"{omission.item} in {omission.subject}" for omission in group[:_N_ALONE])
        return f"{named}{_and_more(group, _N_ALONE)}: {reason}"
    where, examples = (", ".join(names[:_N_EXAMPLES]) for names in (subjects, items))
    where += _and_more(subjects, _N_EXAMPLES)
    if items[_N_EXAMPLES:]:
        return f"{len(items):,} in {where}, such as {examples}: {reason}"
    return f"{examples} in {where}: {reason}"


def _line_by_item(group: Sequence[Omission], listed_in: str, n_named: int) -> str:
    kind, reason, total = group[0].kind, group[0].reason, _total(group)
    head = f"{total:,} {kind}{'s' if total > 1 else ''} ({reason})" if kind else f"{reason} ({total:,})"
    named = "; ".join(map(_named, sorted(group, key=lambda omission: -omission.count)[:n_named]))
    rest = f"; the rest in {listed_in}" if listed_in and group[n_named:] else _and_more(group, n_named)
    return f"{head}: {named}{rest}"


def _named(omission: Omission) -> str:
    item = omission.item if len(omission.item) <= _LONGEST_ITEM else f"{omission.item[:_LONGEST_ITEM]}…"
    return f"{item} ({omission.count:,})" if omission.count > 1 else item


def _total(group: Iterable[Omission]) -> int:
    return sum(omission.count for omission in group)


def _and_more(things: Sequence[object], n_named: int) -> str:
    return f" and {len(things) - n_named:,} more" if things[n_named:] else ""
