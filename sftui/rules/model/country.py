"""Where generated people come from."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from sftui.rules.basics.names import match

T = TypeVar("T")


class Chance(Protocol):
    """The caller's `Random`, since the rules have none of their own."""

    def choice(self, among: Sequence[T], /) -> T: ...


class Country(Struct, frozen=True):
    name: str
    given: tuple[str, ...]
    family: tuple[str, ...] = ()
    family_first: bool = False
    styles: tuple[str, ...] = ()
    """Those that are at home there."""
    weapons: tuple[str, ...] = ()
    """Those that its Duelists carry."""

    def a_name(self, random: Chance) -> str:
        parts = [random.choice(names) for names in (self.given, self.family) if names]
        return " ".join(reversed(parts) if self.family_first else parts)


def home_of(countries: Sequence[Country], style: str, random: Chance) -> Country:
    """Any country will do for a style that has no home."""
    return random.choice([each for each in countries if match(style, each.styles)] or countries)
