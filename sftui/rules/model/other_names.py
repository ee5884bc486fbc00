"""What people call things besides the names that the program shows: a pack's `[names]`."""

from collections.abc import Callable, Iterable
from functools import cached_property

from sftui.rules.basics.names import key

TABLES = (
    *("traits", "short", "styles", "weapons", "maneuvers", "armed"),
    *("headings", "header", "prose", "divisions", "record", "words"),
)
Listed = tuple[str, str, tuple[str, ...]]
"""One of `TABLES`, a thing, and names for it."""


class OtherNames:
    """Nothing is read until a name is asked for, since most commands never need one."""

    def __init__(self, *sources: Callable[[], Iterable[Listed]]) -> None:
        self._sources = sources

    def extended(self, listed: Iterable[Listed]) -> "OtherNames":
        return OtherNames(*self._sources, list(listed).copy)

    @cached_property
    def listed(self) -> list[Listed]:
        """In the order of the packs."""
        return [each for source in self._sources for each in source()]

    def of(self, table: str, thing: str) -> tuple[str, ...]:
        return tuple(self._by_thing.get((table, key(thing)), ()))

    def named(self, table: str, typed: str) -> list[str]:
        """The things that go by this name. The latest pack's come first."""
        return self._by_name.get((table, key(typed)), [])

    def word(self, word: str) -> tuple[str, ...]:
        """Every way to write one of the small words, such as "dizzy" or "or"."""
        return word, *self.of("words", word)

    @cached_property
    def _by_thing(self) -> dict[tuple[str, str], list[str]]:
        found: dict[tuple[str, str], list[str]] = {}
        for table, thing, names in self.listed:
            found.setdefault((table, key(thing)), []).extend(names)
        return found

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], list[str]]:
        found: dict[tuple[str, str], list[str]] = {}
        for table, thing, names in reversed(self.listed):
            for name in names:
                found.setdefault((table, key(name)), []).append(thing)
        return found
