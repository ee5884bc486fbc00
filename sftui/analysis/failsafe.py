"""What only helps, such as odds or a suggestion, must never stop the game."""

from collections.abc import Iterator
from contextlib import contextmanager

is_strict = False
"""The tests set this, so that they see every failure."""


@contextmanager
def only_helping() -> Iterator[None]:
    """On any failure, carry on after the block without its help."""
    try:
        yield
    except Exception:
        if is_strict:
            raise
