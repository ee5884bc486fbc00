"""What differs between games. Nothing outside this package asks which one is in play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from sftui.rules.basics.dice import D10, Dice, WildDice
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, match
from sftui.words.message import listed, msg, sentences

if TYPE_CHECKING:
    from sftui.rules.core.ruleset import Ruleset

DEFAULT = "sf20"
# A ruleset brings the whole engine with it, so each is imported only when it is asked for.
_GAMES: dict[str, tuple[str, str, type[Dice]]] = {
    "sf20": ("sf20", "Sf20", D10),
    "rising-forces": ("rising_forces", "RisingForces", WildDice),
    "warrior": ("warrior", "Warrior", D10),
}


def dice_named(name: str) -> Dice:
    return _GAMES[_proper(name)][2]()


def ruleset_named(name: str, house_rules: Iterable[str] = ()) -> Ruleset:
    """The game as it is played under these house rules."""
    ruleset = _loaded(_proper(name))
    return ruleset.under(frozenset(house_rules)) if house_rules else ruleset


def _proper(name: str) -> str:
    if (found := name if name in _GAMES else match(name, _GAMES)) is None:
        hint = did_you_mean(name, _GAMES) or msg("There are {rulesets}.", rulesets=listed(_GAMES))
        raise InputError(sentences(msg('There is no ruleset "{name}".', name=name), hint))
    return found


@cache
def _loaded(name: str) -> Ruleset:
    module, kind, _ = _GAMES[name]
    ruleset: Ruleset = getattr(import_module(f"{__name__}.{module}.game"), kind)()
    return ruleset


class _Rulesets(Mapping[str, "Ruleset"]):
    def __getitem__(self, name: str) -> Ruleset:
        return _loaded(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_GAMES)

    def __len__(self) -> int:
        return len(_GAMES)


RULESETS = _Rulesets()
