"""Words and the concepts that they may mean in an ontology."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import chain, zip_longest

from ontoprobe.english import (
    OTHER_FIELDS,
    CommonWord,
    NounSense,
    Sense,
    counted_senses,
    frequent_nouns,
    is_english,
    is_function_word,
    is_heading,
    listed_members,
    noun_lemmas,
    other_uses,
    ranked_members,
    with_known_shifts,
    wordnet,
    zipf,
)
from ontoprobe.english.wordnet import MOST_WORDS_KEPT
from ontoprobe.frames.notation import HUMAN, Concept
from ontoprobe.frames.ontology import Ontology
from ontoprobe.io.cache import checksum

MIN_CLASS_WORDS = 8  # a concept with this many common words below it is a class
MIN_CHILDREN = 3  # and so is one with this many declared children, or one fewer if its name is no noun
MIN_COMMON_ZIPF = 3.5
MIN_EVERYDAY_ZIPF = 4.5  # a word like road stands for itself, although it has kinds
N_EQUALLY_GOOD = 12  # the seed orders the ranked words of a class within runs of this length
DECLARED_ODDS = 3.0  # a word that a concept lists means that concept three times in four


@lru_cache(maxsize=MOST_WORDS_KEPT)
def _counted(word: str) -> tuple[tuple[str, ...], list[Sense], dict[str, int], list[NounSense]]:
    """What no ontology changes: a word's possible lemmas, noun senses, other uses, and senses as a name."""
    return (
        (word, *noun_lemmas(word), word.removesuffix("s")),
        with_known_shifts(counted_senses(word)),
        other_uses(word),
        [sense for sense in wordnet().senses(word) if sense.is_name],
    )


class Lexicon:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self._declared: dict[str, str] = {}
        self._children: dict[str, list[str]] = defaultdict(list)
        self._is_class: dict[tuple[str, bool], bool] = {}
        self._members: dict[tuple[str, int], list[CommonWord]] = {}
        for name, concept in ontology.concepts.items():
            for parent in concept.parents:
                self._children[parent].append(name)
            for word in () if concept.is_implied else ontology.words_of(name):
                earlier = self._declared.get(word.lower())
                # A kind does not take its class's word.
                if earlier is None or not ontology.is_below(name, earlier):
                    self._declared[word.lower()] = name

    def senses(self, word: str) -> list[Sense]:
        """Everything that the word may be, nouns or not, with weights that follow its counts."""
        word = word.lower()
        lemmas, nouns, uses, names = _counted(word)
        declared = next((self._declared[lemma] for lemma in lemmas if lemma in self._declared), None)
        if is_function_word(word) or (len(word) < 3 and declared is None):
            return [Sense(None, OTHER_FIELDS["function"], 1.0)]
        if declared is not None:
            nouns = self._with_declared(nouns, declared)
        meant = {sense.concept for sense in nouns}
        # Where the slot's other fillers are names, `smith` is probably no smith, and evidence for nothing.
        if counts := [name.n_tagged for name in names if name.synset not in meant]:
            uses = {**uses, "name": sum(counts)}
        return [*nouns, *(Sense(None, OTHER_FIELDS[use], count + 0.5) for use, count in uses.items())]

    def common_words_below(self, concept: str) -> list[CommonWord]:
        return self._common_below.get(concept, [])

    def is_class(self, concept: str, *, is_default: bool = False) -> bool:
        """A default with a noun of its own, like SHEEP, does not become a class by having children."""
        if (concept, is_default) not in self._is_class:
            self._is_class[concept, is_default] = self._decide_class(concept, is_default)
        return self._is_class[concept, is_default]

    def _decide_class(self, concept: str, is_default: bool) -> bool:
        declared = self.ontology.concepts.get(concept)
        if declared and declared.is_class is not None:
            return declared.is_class
        if declared and self.has_own_members(concept):
            return bool(declared.member_words) or not (is_default and self._is_noun(declared))
        is_everyday = zipf(self.ontology.words_of(concept)[0]) >= MIN_EVERYDAY_ZIPF
        is_broad = not is_everyday and any(map(is_heading, self._anchors(concept)))
        ranked = self._ranked(concept) if is_broad else []
        return any(
            sum(not common.is_rare for common in words) >= MIN_CLASS_WORDS
            for words in (ranked, self.common_words_below(concept))
        )

    def has_word(self, concept: str) -> bool:
        """Whether the concept can stand in a sentence. One that is only called P3475 cannot."""
        declared = self.ontology.concepts.get(concept)
        return declared is None or has_word(declared)

    def has_own_members(self, concept: str) -> bool:
        """Whether the author says what measures the concept, by `member-words` or by its children."""
        declared = self.ontology.concepts.get(concept)
        if declared is None or declared.member_words:
            return declared is not None
        if declared.is_bundled or declared.is_implied or declared.is_class is False:
            return False
        needed = (
            1 if declared.is_class or not has_word(declared) else MIN_CHILDREN - (not self._is_noun(declared))
        )
        return len(self._children.get(concept, ())) >= needed

    def _is_noun(self, concept: Concept) -> bool:
        return bool(concept.synsets or noun_lemmas(self.ontology.words_of(concept.name)[0].lower()))

    def own_members(self, concept: str) -> list[CommonWord]:
        """The author's `member-words`, or else the declared children, with a class's own in its place."""
        if not self.has_own_members(concept):
            return []
        if words := self.ontology.concepts[concept].member_words:
            return [CommonWord(word, self._sense_below(word, concept) or word.lower()) for word in words]
        by_child = (
            self.own_members(child) or [CommonWord(self.ontology.words_of(child)[0], child)]
            for child in self._children[concept]
        )
        return [member for member in _distinct(chain(*by_child)) if self.has_word(member.concept)]

    def members_of(self, concept: str, seed: int) -> list[CommonWord]:
        """The words that may measure a class, in the order in which a run takes them."""
        if (concept, seed) not in self._members:
            self._members[concept, seed] = _distinct(
                member
                for group in self._member_groups(concept)
                for member in sorted(group, key=lambda member: checksum(f"{seed} {member.word}".encode()))
            )
        return self._members[concept, seed]

    def _member_groups(self, concept: str) -> Iterator[list[CommonWord]]:
        """Groups of equally good members, the best first."""
        yield self.own_members(concept)
        if concept in self.ontology.concepts and self.ontology.concepts[concept].member_words:
            return
        known = (word for anchor in self._anchors(concept)[:1] for word in listed_members(anchor))
        yield [CommonWord(word, sense) for word in known if (sense := self._sense_below(word, concept))]
        ranked = self._ranked(concept)
        yield from (ranked[n : n + N_EQUALLY_GOOD] for n in range(0, len(ranked), N_EQUALLY_GOOD))

    def _anchors(self, concept: str) -> tuple[str, ...]:
        declared = self.ontology.concepts.get(concept)
        return declared.synsets if declared else (concept,)

    def _ranked(self, concept: str) -> list[CommonWord]:
        """The anchors' words, in turns. A class that holds all people, as ANIMAL does, gets none of them."""
        turns = chain(*zip_longest(*map(ranked_members, self._anchors(concept))))
        words = [
            CommonWord(word, self._meaning(word, synset), is_rare=zipf(word) < MIN_COMMON_ZIPF)
            for word, synset in filter(None, turns)
        ]
        if self.ontology.is_below(HUMAN, concept):
            return [common for common in words if not self.ontology.is_a(common.concept, HUMAN)]
        return words

    def _sense_below(self, word: str, concept: str) -> str | None:
        """The commonest sense of a word that is a kind of the concept."""
        declared = self._declared.get(word.lower())
        synsets = (sense.synset for lemma in noun_lemmas(word.lower()) for sense in wordnet().senses(lemma))
        senses = filter(None, (declared, *map(self.ontology.name_of, synsets)))
        return next((sense for sense in senses if self.ontology.is_below(sense, concept)), None)

    def _meaning(self, word: str, synset: str) -> str:
        """A word that a concept lists means that concept, whatever WordNet counted."""
        return self._declared.get(word) or self.ontology.name_of(synset)

    def _with_declared(self, nouns: list[Sense], name: str) -> list[Sense]:
        anchors = self.ontology.concepts[name].synsets[:1]
        others = [sense for sense in nouns if sense.concept not in anchors]
        total, rest = sum(sense.weight for sense in nouns), sum(sense.weight for sense in others)
        synset = next((node for node in self.ontology.ancestors(name) if node in wordnet()), None)
        field = wordnet().field(synset) if synset else OTHER_FIELDS["own"]
        return [Sense(name, field, max(total - rest, DECLARED_ODDS * rest, 1.0)), *others]

    @cached_property
    def _common_below(self) -> dict[str, list[CommonWord]]:
        below = defaultdict(list)
        for common in frequent_nouns():
            concept = self._meaning(common.word, common.concept)
            named = replace(common, concept=concept)
            for ancestor in self.ontology.ancestors(concept):
                below[ancestor].append(named)
        return below


def has_word(concept: Concept) -> bool:
    return bool(concept.words or concept.synsets) or is_english(concept.name.lower().replace("-", " "))


def _distinct(members: Iterable[CommonWord]) -> list[CommonWord]:
    """The first word for each concept."""
    first: dict[str, CommonWord] = {}
    for member in members:
        first.setdefault(member.concept, member)
    return list(first.values())


@lru_cache(maxsize=2)
def lexicon_of(ontology: Ontology) -> Lexicon:
    """An ontology's lexicon is shared, since it takes a while to learn its classes."""
    return Lexicon(ontology)
