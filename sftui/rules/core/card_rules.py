"""A game's say in how maneuvers and weapons become a fighter's cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar

from sftui.rules.core.fight import Fight
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import EffectRecord, Maneuver
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet


class CardRules(ABC):
    technique_effects: ClassVar[Mapping[str, tuple[EffectRecord, ...]]] = {
        "grab": ({"use": "reach", "hexes": 0}, {"use": "ignores-block"}),
    }
    has_combos: ClassVar[bool] = True
    weapons_take_a_card: ClassVar[bool] = True
    """Whether drawing a weapon or picking one up takes the Movement card."""

    @abstractmethod
    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        """The Traits that a maneuver's Speed, Damage and Move start from."""

    def accuracy_traits(self, maneuver: Maneuver) -> tuple[str, ...]:
        """The Traits that a maneuver's Accuracy starts from, in a game that rolls to hit."""
        return ()

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        """A maneuver as this fighter performs it, before its card is worked out."""
        return maneuver

    def wielded(self, weapon: Maneuver, sheet: Sheet) -> tuple[Maneuver, list[EffectRecord]]:
        """A weapon as it is in this fighter's hands, and the effects of having it."""
        return weapon, []

    def handle_weapon(self, fight: Fight, name: str, handled: Iterable[Maneuver]) -> Steps[None]:
        """The price of drawing, stowing or swapping weapons, where that takes no card."""
        yield from ()

    def adopted(self, library: Library) -> Library:
        """The records of the game that this one `builds_on`, in its own terms."""
        return library
