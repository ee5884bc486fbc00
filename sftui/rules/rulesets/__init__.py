"""What differs between games. Nothing outside this package asks which one is in play."""

from sftui.rules.dice import Dice
from sftui.rules.errors import InputError
from sftui.rules.names import did_you_mean, listed, match
from sftui.rules.rulesets.base import Ruleset
from sftui.rules.rulesets.rising_forces import WildDice
from sftui.rules.rulesets.sf20 import Sf20
from sftui.rules.rulesets.warrior import Warrior

DEFAULT = Sf20.name
RULESETS: dict[str, Ruleset] = {ruleset.name: ruleset for ruleset in (Sf20(), Warrior())}
_DICE = {name: ruleset.dice for name, ruleset in RULESETS.items()} | {"rising-forces": WildDice()}


def dice_named(name: str) -> Dice:
    found = match(name, _DICE)
    if found is None:
        hint = did_you_mean(name, _DICE) or f" There are {listed(_DICE)}."
        raise InputError(f'There is no ruleset "{name}".{hint}')
    return _DICE[found]


def ruleset_named(name: str) -> Ruleset:
    found = name if name in RULESETS else match(name, RULESETS)
    if found is None:
        dice_named(name)
        raise InputError(f'Ruleset "{name}" can roll dice, but has no sheets or fights yet.')
    return RULESETS[found]
