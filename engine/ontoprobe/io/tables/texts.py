"""Moved to ontoprobe.io.texts."""

from ontoprobe.io.texts import Texts, given_texts, read_sentences

__all__ = ["Texts", "given_texts", "read_sentences"]
