"""What many effects share: a `when`, and amounts that depend on Traits."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight

Count = Annotated[int, Meta(ge=0, le=99)]
CONDITIONS: dict[str, Callable[[Attack], bool]] = {
    "damaged": lambda attack: attack.dealt > 0,
    "unblocked": lambda attack: attack.guard is None,
    "target-aerial": lambda attack: attack.posture is Mark.AERIAL,
    "target-crouching": lambda attack: attack.posture is Mark.CROUCHING,
    "target-grounded": lambda attack: attack.posture is not Mark.AERIAL,
    "target-standing": lambda attack: attack.posture is None,
    "interrupting": lambda attack: attack.interrupting,
    "from-a-standstill": lambda attack: attack.hexes_moved == 0,
}
_OF_THE_CARD = "card-"
IMPROVISED = "improvised"


class _Conditional(Effect, frozen=True, kw_only=True):
    """All of `when` must hold. Besides the conditions above, "card-punch" or "card-aerial" holds
    for an attack with that Technique or mark. Any of them may have "not-" in front."""

    when: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for condition in (each.removeprefix("not-") for each in self.when):
            if condition not in CONDITIONS and not condition.startswith(_OF_THE_CARD):
                hint = did_you_mean(condition, CONDITIONS)
                raise InputError(f'There is no condition "{condition}".{hint}')

    def marks(self) -> frozenset[str]:
        minds = any("target-" in condition for condition in self.when)
        return self.switches | {Mark.MINDS_POSTURE} if minds else self.switches

    def applies(self, attack: Attack) -> bool:
        return all(_holds(condition, attack) for condition in self.when)


def _holds(condition: str, attack: Attack) -> bool:
    if condition.startswith("not-"):
        return not _holds(condition.removeprefix("not-"), attack)
    if condition.startswith(_OF_THE_CARD):
        return attack.card.is_a(condition.removeprefix(_OF_THE_CARD))
    return CONDITIONS[condition](attack)


def label_of(fight: Fight, name: str, effect: Effect) -> str:
    """The name of the passive, or the maneuver played with a card, that an effect belongs to."""
    return next((label for label, each in fight.carried(name) if each == effect), "")


def amount(fight: Fight, name: str, base: int, traits: tuple[str, ...]) -> int:
    return base + sum(fight.rating(name, trait) for trait in traits)


def element_of(fight: Fight, name: str) -> str:
    """An Elemental's element in lower case, or nothing."""
    sheet = fight[name].sheet
    return sheet.details.get("element", "").strip().lower() if sheet.rating("elemental") else ""
