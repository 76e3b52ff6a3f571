"""Questions about frames and models that leave no run folder.

Each module is imported by its own name, so that checking a frames file does not load what scoring needs.
"""
