"""What a training is given: its settings, the links and facts, the teaching templates, and ordinary text."""

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import count

from ontoprobe import defaults
from ontoprobe.errors import InputError, Source, check_range
from ontoprobe.facts import FactTable, Link, Relation
from ontoprobe.facts.sentences import LinkSentences
from ontoprobe.frames import Ontology
from ontoprobe.io.documents import Spec, TextList, read_document
from ontoprobe.io.omissions import Omission
from ontoprobe.probes import Family, LinksFile, link_templates, stable_id
from ontoprobe.scoring.training import Recipe
from ontoprobe.studies.corpus import Corpus

# The family `taxonomy` is not taught, since it asks nothing about an attribute.
FAMILIES: tuple[Family, ...] = ("attribute", "quality", "grounded", "comparison")


@dataclass(frozen=True, kw_only=True)
class Training:
    """How much is taught and tested."""

    sentences: int = defaults.FINETUNE_SENTENCES
    learning_rate: float = defaults.FINETUNE_LEARNING_RATE
    replay_weight: float = defaults.FINETUNE_REPLAY_WEIGHT  # how firmly ordinary text is kept as it was
    control: bool = True  # also train on shuffled links
    pairs: int = defaults.FINETUNE_PAIRS  # of entities, for a link in a set of tests
    limit: int = defaults.FINETUNE_LIMIT  # sentences of ordinary text to measure
    seed: int = defaults.SEED

    def __post_init__(self) -> None:
        ranges = {
            "sentences": (16, 1_000_000),
            "learning_rate": (1e-7, 0.01),
            "replay_weight": (0, 1000),
            "pairs": (1, 100_000),
            "limit": (1, 1_000_000),
        }
        for name, (least, most) in ranges.items():
            check_range(name, getattr(self, name), least, most)

    @property
    def recipe(self) -> Recipe:
        return Recipe(seed=self.seed, learning_rate=self.learning_rate, replay_weight=self.replay_weight)


@dataclass(frozen=True)
class Material:
    """What a user gives to teach from."""

    links: Sequence[Link | Relation]
    hold_out: Sequence[Link | Relation]  # if empty, some are chosen
    facts: FactTable
    ontology: Ontology


class TeachingFile(Spec):
    attribute: LinkSentences
    quality: LinkSentences
    grounded: LinkSentences
    comparison: LinkSentences
    replay: TextList
    text: TextList


@cache
def teaching() -> TeachingFile:
    return read_document(files("ontoprobe.bundled_templates") / "teaching.yaml").parse(TeachingFile)


@cache
def teaching_templates() -> LinksFile:
    """The templates of training take the place of a run's own, which are thus unseen."""
    return link_templates().model_copy(update={family: getattr(teaching(), family) for family in FAMILIES})


@dataclass(frozen=True)
class TextSample:
    sentences: list[str]  # distinct
    left_out: list[Omission]


def sample_text(corpus: Corpus, limit: int, seed: int) -> TextSample:
    """Draws from a corpus of any size. A larger limit keeps the sentences of a smaller one."""
    counter = count()
    counted = (text for text, _ in zip(corpus.sentences(), counter, strict=False))
    drawn = Counter(heapq.nsmallest(limit, counted, key=lambda text: stable_id(seed, text)))
    if not drawn:
        remedy = "Give text with a sentence a line."
        raise InputError("There is no sentence here.", remedy, Source(str(corpus.path)))
    repeats = (text for text, n in drawn.items() for _ in range(n - 1))
    left_out = [*corpus.left_out, *(Omission.of("sentence", text, "listed before") for text in repeats)]
    if n_others := next(counter) - drawn.total():
        name = f"{n_others:,} of the sentences of {corpus.path.name}"
        left_out.append(Omission.of("group", name, f"beyond a seeded sample of {limit:,}"))
    return TextSample(list(drawn), left_out)
