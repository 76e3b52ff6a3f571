"""Frames as OWL classes, and class trees as frames. Everything here needs the `rdf` extra."""
