"""An audit's judgements as tables, sentences, figures and annotations."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

import polars as pl

from ontoprobe.charts import COLOURS, Chart
from ontoprobe.english import counted, is_function_word, noun_lemmas, percent
from ontoprobe.frames.exchange import Axiom, AxiomKind, AxiomSet, annotated_turtle
from ontoprobe.fuzzy.axioms import Judgement, Witness
from ontoprobe.io.omissions import describe_omissions
from ontoprobe.runs import ANNOTATED, Measure
from ontoprobe.studies.audit.measure import Judged, TermReadings
from ontoprobe.studies.bench import Findings
from ontoprobe.studies.charts import measures_chart

_N_SHOWN = 3
_AXIOMS = pl.Schema(
    {
        **dict.fromkeys(("kind", "subject", "object", "subject_iri", "object_iri"), pl.String()),
        "support": pl.Float64(),
        "suspect": pl.Boolean(),
        "better": pl.String(),
        "better_iri": pl.String(),
        "reversed": pl.Boolean(),
        **dict.fromkeys(("statement", "resembles", "called", "relation_iri", "quantifier"), pl.String()),
        "clash": pl.Boolean(),
    }
)
_KINDS = pl.Schema(
    {
        "kind": pl.String(),
        "axioms": pl.Int64(),
        "suspects": pl.Int64(),
        "can_accuse": pl.Boolean(),
        "statement": pl.String(),
    }
)
_STATEMENTS: dict[AxiomKind, str] = {
    "subclass": "{0} is a kind of {1}",
    "equivalent": "{0} is the same as {1}",
    "disjoint": "nothing is both {0} and {1}",
    "domain": "{0} is a property of {1}",
    "range": "{0} takes {1} as its value",
    "restriction": "{0}: {2} {3} {1}",
}
_CLASHES: dict[AxiomKind, str] = {
    "subclass": "links on a cycle, whose classes would all be one",
    "disjoint": "classes that are disjoint from an ancestor, and so can have no member",
}


def findings(
    title: str,
    model: str,
    ontology: AxiomSet,
    readings: TermReadings,
    witness: Witness,
    judged: Mapping[AxiomKind, Judged],
) -> Findings:
    describer = _Describer(ontology, readings, witness)
    rows = [row for found in judged.values() for row in describer.rows(found)]
    axioms = pl.DataFrame(rows, _AXIOMS)
    kinds = pl.DataFrame([_kind_row(kind, found, axioms, ontology) for kind, found in judged.items()], _KINDS)
    measures = [measure for kind, found in judged.items() for measure in _measures(kind, found.judgement)]
    # Support ranks the axioms of one kind, so the suspects keep the order of the kinds.
    order = pl.col("kind").cast(pl.Enum(list(judged)))
    stated = tuple(axiom for found in judged.values() for axiom in found.axioms)
    notes = [
        {"support": row["support"], "suspect": row["suspect"], "model": model}
        | ({"better": row["better_iri"], "evidence": _evidence(row)} if row["suspect"] else {})
        for row in rows
    ]
    left_out = describe_omissions(ontology.omissions, listed_in="unscored.csv", n_named=1)
    return Findings(
        title=title,
        measures=measures,
        notes=[*kinds["statement"], *(f"Left out: {line}." for line in left_out)],
        charts=list(_charts(measures, axioms)),
        tables={
            "axioms": axioms.sort(~pl.col("suspect"), order, "support", maintain_order=True),
            "kinds": kinds,
            "classes": _classes(ontology),
            "unscored": _unscored(ontology),
        },
        files={ANNOTATED: annotated_turtle(replace(ontology, axioms=stated), notes)},
    )


class _Describer:
    def __init__(self, ontology: AxiomSet, readings: TermReadings, witness: Witness) -> None:
        self._terms, self._iris = ontology.terms, list(ontology.terms)
        self._numbers = {iri: n for n, iri in enumerate(self._iris)}
        self._kinds, self._neighbours = readings.kinds, witness.by_model.neighbours
        self._classes = frozenset(ontology.classes)

    def rows(self, found: Judged) -> Iterator[dict[str, Any]]:
        judgement = found.judgement
        homes = {(axiom.relation, axiom.subject): axiom.object for axiom in reversed(found.axioms)}
        for n, axiom in enumerate(found.axioms):
            subject, named = self._name(axiom.subject), self._name(axiom.object)
            relation = self._name(axiom.relation) if axiom.relation else ""
            statement = _STATEMENTS[axiom.kind].format(subject, named, relation, axiom.quantifier)
            better = self._iris[judgement.better[n]] if judgement.better[n] >= 0 else None
            yield {
                "kind": axiom.kind,
                "subject": subject,
                "object": named,
                "subject_iri": axiom.subject,
                "object_iri": axiom.object,
                "support": float(judgement.support[n]),
                "suspect": bool(judgement.is_suspect[n]),
                "better": better and self._name(better),
                "better_iri": better,
                "reversed": bool(judgement.is_reversed[n]),
                "statement": statement + (", among others" if axiom.union else ""),
                "resembles": self._resembles(axiom, homes),
                "called": self._called(axiom.subject),
                "relation_iri": axiom.relation or None,
                "quantifier": axiom.quantifier or None,
                "clash": bool(judgement.clashes[n]),
            }

    def _name(self, iri: str) -> str:
        return self._terms[iri].words[0]

    def _resembles(self, axiom: Axiom, homes: Mapping[tuple[str, str], str]) -> str:
        """The nearest terms of the subject's sort, each with the object that the file gives it."""
        near = (self._iris[n] for n in self._neighbours[self._numbers[axiom.subject], : 4 * _N_SHOWN])
        shown = [iri for iri in near if (iri in self._classes) == (axiom.subject in self._classes)][:_N_SHOWN]
        if axiom.kind in ("equivalent", "disjoint"):
            return "; ".join(map(self._name, shown))
        places = (homes.get((axiom.relation, iri)) for iri in shown)
        return "; ".join(
            self._name(iri) + (f" ({self._name(place)})" if place else "")
            for iri, place in zip(shown, places, strict=True)
        )

    def _called(self, iri: str) -> str:
        words = (word for word in self._kinds[self._numbers[iri]] if _is_noun(word))
        return ", ".join(islice(words, _N_SHOWN))


@cache
def _is_noun(word: str) -> bool:
    return bool(noun_lemmas(word.lower())) and not is_function_word(word.lower())


def _evidence(row: Mapping[str, Any]) -> str:
    parts = (
        row["reversed"] and "The link looks reversed.",
        row["resembles"] and f"To the model it is most like: {row['resembles']}.",
        row["called"] and f"The model calls it a kind of: {row['called']}.",
    )
    return " ".join(filter(None, parts))


def _kind_row(kind: AxiomKind, judged: Judged, axioms: pl.DataFrame, ontology: AxiomSet) -> dict[str, Any]:
    judgement, terms = judged.judgement, ontology.terms
    n_axioms, n_suspects = len(judgement.support), int(judgement.is_suspect.sum())
    opening = counted(n_axioms, f"{kind} axiom")
    if judgement.deciding is None:
        said = "A test against planted errors needs more of them, or more varied ones, so none is accused."
    else:
        area = judgement.deciding.area
        value, low, high = (percent(share or 0) for share in (area.value, area.low, area.high))
        found = f"{value} of the time ({low} to {high}; chance is 50%)"
        said = f"A planted error scores below an axiom of the file {found}."
        said += f" Without the model, it is {percent(judgement.deciding.by_letters)}."
        if judgement.can_accuse:
            opening += f", with {counted(n_suspects, 'suspect')}"
        else:
            weak = "may be near chance" if judgement.deciding.is_near_chance else "is too weak"
            said += f" The result {weak}, so none is accused."
    if clashing := axioms.filter("clash", kind=kind)["statement"].to_list():
        further = f"; and {len(clashing) - _N_SHOWN:,} more" * (len(clashing) > _N_SHOWN)
        said += f" The tree itself shows {_CLASHES[kind]}: {'; '.join(clashing[:_N_SHOWN])}{further}."
    if n_foreign := sum(terms[a.subject].is_foreign or terms[a.object].is_foreign for a in judged.axioms):
        said += f" In {n_foreign:,}, a term has no English label, which alone may lower the support."
    row = (kind, n_axioms, n_suspects, judgement.can_accuse, f"{opening}. {said}")
    return dict(zip(_KINDS, row, strict=True))


def _measures(kind: AxiomKind, judgement: Judgement) -> Iterator[Measure]:
    for found in judgement.detections:
        # The shape of the tree alone gives some of the other errors away, so their chance is above a half.
        chance = 0.5 if found is judgement.deciding else None
        name = f"{kind}: {found.error}"
        yield Measure(
            set=name, metric="auc", n=found.n_errors, chance=chance, **Measure.estimated(found.area)
        )
        yield Measure(set=name, metric="auc without the model", n=found.n_errors, value=found.by_letters)


def _charts(measures: list[Measure], axioms: pl.DataFrame) -> Iterator[Chart]:
    if areas := [replace(measure, metric="") for measure in measures if measure.metric == "auc"]:
        caption = (
            "How often a wrong axiom that was planted in the file scores below one of its own, with 95%"
            " intervals. Each row is a kind of axiom and of error, and n counts its planted errors. The error"
            " that decides whether a kind is accused has its chance marked."
        )
        yield measures_chart("planted-errors", caption, areas, "Area under the ROC curve")
    tenth = (pl.col("support") * 10).floor().clip(upper_bound=9) / 10
    counts = axioms.group_by("kind", "suspect", start=tenth, maintain_order=True).len("axioms")
    tones = {"domain": ["suspect", "other"], "range": [COLOURS[1], COLOURS[0]]}
    spec = {
        "data": {"values": counts.to_dicts()},
        "transform": [
            {"calculate": "datum.start + 0.1", "as": "end"},
            {"calculate": "datum.suspect ? 'suspect' : 'other'", "as": "group"},
        ],
        "width": 420,
        "height": 80,
        "mark": "bar",
        "encoding": {
            "row": {"field": "kind", "title": None, "sort": None},
            "x": {"field": "start", "bin": "binned", "title": "Support", "scale": {"domain": [0, 1]}},
            "x2": {"field": "end"},
            "y": {"field": "axioms", "type": "quantitative", "title": "Axioms"},
            "color": {"field": "group", "title": None, "scale": tones},
        },
        "resolve": {"scale": {"y": "independent"}},
    }
    caption = (
        "The file's axioms of each kind by their support, which is the share of planted errors that score"
        " lower. A suspect's evidence is far commoner among planted errors than in the file."
        f" n = {len(axioms):,} axioms."
    )
    yield Chart("support", caption, spec)


def _classes(ontology: AxiomSet) -> pl.DataFrame:
    terms = map(ontology.terms.__getitem__, ontology.classes)
    rows = [(term.iri, term.words[0], "; ".join(term.words[1:]), term.definition) for term in terms]
    return pl.DataFrame(
        rows, dict.fromkeys(("iri", "name", "synonyms", "definition"), pl.String), orient="row"
    )


def _unscored(ontology: AxiomSet) -> pl.DataFrame:
    rows = [(omission.item, omission.reason, omission.count) for omission in ontology.omissions]
    return pl.DataFrame(rows, {"item": pl.String, "reason": pl.String, "count": pl.Int64}, orient="row")
