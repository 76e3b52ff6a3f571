"""Bundled sentence templates and the word lists of the grammar."""
