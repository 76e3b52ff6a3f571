"""Which of the links' words are taught, and which stay unseen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ontoprobe.english import comparative
from ontoprobe.facts import VALUE, Link
from ontoprobe.studies.finetuning.wording import FAMILIES, PhraseFinder, teaching


def first_words(link: Link) -> Link:
    """The link as it is taught. Its other attribute words stay right answers, but stand in no sentence."""
    return replace(link, more=link.more[:1], less=link.less[:1])


def forms(nouns: Iterable[str], adjectives: Sequence[str]) -> list[str]:
    return [*nouns, *adjectives, *map(comparative, adjectives)]


def asked_words(link: Link) -> list[str]:
    """Those that stand in its sentences and choices."""
    return forms(link.attribute[:1], (*link.more, *link.less))


class TaughtWords:
    def __init__(self, links: Sequence[Link]) -> None:
        words = [word for link in links for word in asked_words(first_words(link))]
        self._words = PhraseFinder(words)
        self._wordings = [
            *words,
            *(f"{link.stated.replace(VALUE, '0')} {link.respect}" for link in links),
            *(text for family in FAMILIES for text in getattr(teaching(), family)),
        ]

    def lacks(self, *phrases: str) -> bool:
        """No taught sentence holds one, and none holds a taught word, as `surface area` does."""
        found = PhraseFinder(phrases)
        return not any(map(self._words.occur_in, phrases)) and not any(map(found.occur_in, self._wordings))

    def unseen_nouns(self, link: Link) -> tuple[str, ...]:
        return tuple(filter(self.lacks, link.attribute))

    def unseen_adjectives(self, link: Link) -> tuple[str, ...]:
        return tuple(word for word in (*link.more, *link.less) if self.lacks(word, comparative(word)))
