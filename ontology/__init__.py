"""Bundled concepts, event frames and the word index."""
