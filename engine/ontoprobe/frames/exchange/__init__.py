"""Frames to and from other formats: OWL, Turtle, JSON-LD and VerbNet.

This file imports nothing, so that YAML and VerbNet need none of the `rdf` extra.
"""
