"""The results of a SPARQL query, as the standard spells them in JSON."""

from pydantic import BaseModel

Row = dict[str, str]  # by variable; an unbound one is absent, and a blank node starts with _:


class Term(BaseModel, frozen=True):
    type: str
    value: str
    datatype: str = ""

    @property
    def cell(self) -> str:
        return f"_:{self.value}" if self.type == "bnode" else self.value

    @property
    def is_text(self) -> bool:
        return self.type == "literal" and self.datatype.rpartition("#")[2] in ("", "string", "langString")


class _Head(BaseModel, frozen=True):
    vars: list[str]


class _Results(BaseModel, frozen=True):
    bindings: list[dict[str, Term]]


class Answer(BaseModel, frozen=True):
    head: _Head
    results: _Results

    def rows(self) -> list[Row]:
        return [{name: term.cell for name, term in row.items()} for row in self.results.bindings]
