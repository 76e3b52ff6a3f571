"""Bundled attribute links, unit names and starter facts."""
