"""A clinic's setup with some of its parts replaced."""

from dataclasses import replace


def with_same_reader(setup, **changes):
    """For changes that the reader does not see, since it is slow to build."""
    changed = replace(setup, **changes)
    changed.__dict__["understander"] = setup.understander
    return changed
