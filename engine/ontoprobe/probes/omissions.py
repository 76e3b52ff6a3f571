"""What was left out, in a few lines for a terminal or a page."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ontoprobe.io.omissions import Omission

MAX_REASONS = 20
_N_NAMED = 2  # subjects or items in a line
_N_ALONE = 12  # subjects in a line, where each lost one thing


def describe_omissions(omissions: Iterable[Omission]) -> list[str]:
    """A line for each reason: first those that leave nothing of a link, and then the commonest."""
    by_reason: dict[str, list[Omission]] = defaultdict(list)
    for omission in omissions:
        by_reason[omission.reason].append(omission)
    groups = sorted(by_reason.values(), key=lambda group: (bool(group[0].item), -len(group)))
    lines = list(map(_line, groups[:MAX_REASONS]))
    if rest := groups[MAX_REASONS:]:
        lines.append(f"{sum(map(len, rest)):,} more, for {len(rest):,} other reasons")
    return lines


def _line(group: Sequence[Omission]) -> str:
    subjects, reason = list(dict.fromkeys(omission.subject for omission in group)), group[0].reason
    items = [omission.item for omission in group if omission.item]
    if not items:
        return f"All of {', '.join(subjects)}: {reason}"
    if len(subjects) == len(items):  # one for each subject, which is then worth naming with it
        named = "; ".join(f"{omission.item} in {omission.subject}" for omission in group[:_N_ALONE])
        return f"{named}{_rest(group, _N_ALONE)}: {reason}"
    where, examples = (", ".join(names[:_N_NAMED]) for names in (subjects, items))
    where += _rest(subjects, _N_NAMED)
    what = f"{len(items):,} in {where}, such as {examples}" if items[_N_NAMED:] else f"{examples} in {where}"
    return f"{what}: {reason}"


def _rest(things: Sequence[object], n_named: int) -> str:
    return f" and {len(things) - n_named:,} more" if things[n_named:] else ""
