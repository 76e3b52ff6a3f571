"""The layout of one slot's membership graph: a row per concept, in tree order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ontoprobe.frames import Tier
from ontoprobe.report.summary import Row

_TIERS = list(Tier)


@dataclass(frozen=True)
class Node:
    row: Row  # of membership.csv
    index: int
    depth: int
    parent: int | None
    members: list[Row]  # a class's sampled words, drawn as dots on its own row
    kinds: list[str]  # of the findings against it


@dataclass(frozen=True)
class Arrow:
    """From a concept to the one that it outranks."""

    start: int
    end: int
    finding: Row


@dataclass(frozen=True)
class Graph:
    nodes: list[Node]
    arrows: list[Arrow]


def lay_out(membership: list[Row], findings: list[Row]) -> Graph:
    children: dict[str, list[Row]] = defaultdict(list)
    classes = {row["concept"] for row in membership if row["members"] is not None}
    accused = {finding["concept"] for finding in findings}
    members: dict[str, list[Row]] = defaultdict(list)
    for row in sorted(membership, key=lambda row: (_TIERS.index(row["tier"]), -(row["emergent"] or 0))):
        if row["member_of"] in classes:
            members[row["member_of"]].append(row)
        if row["member_of"] not in classes or row["concept"] in accused:
            children[row["parent"]].append(row)

    def walk(parent: str, depth: int) -> Iterator[tuple[Row, int]]:
        for row in children[parent]:
            yield row, depth
            yield from walk(row["concept"], depth + 1)

    ordered = list(walk("", 0))
    index = {row["concept"]: n for n, (row, _) in enumerate(ordered)}
    nodes = [
        Node(
            row,
            index[row["concept"]],
            depth,
            index.get(row["parent"]),
            [member for member in members[row["concept"]] if member["emergent"] is not None],
            list(
                dict.fromkeys(finding["kind"] for finding in findings if finding["concept"] == row["concept"])
            ),
        )
        for row, depth in ordered
    ]
    arrows = [
        Arrow(index[finding["concept"]], index[finding["outranked"]], finding)
        for finding in findings
        if finding["kind"] == "structural" and finding["outranked"] in index
    ]
    return Graph(nodes, arrows)
