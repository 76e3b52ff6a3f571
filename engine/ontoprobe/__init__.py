"""Shows what a masked language model knows about concepts."""
