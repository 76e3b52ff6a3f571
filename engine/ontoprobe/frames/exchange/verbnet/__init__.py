"""VerbNet's classes as events."""

from ontoprobe.frames.exchange.verbnet.events import read_verbnet
from ontoprobe.frames.exchange.verbnet.files import class_files

__all__ = ["class_files", "read_verbnet"]
