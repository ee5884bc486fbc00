"""How a game marks damage on a fighter's tracks, and how it heals."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from sftui.rules.core.fight import Fight
from sftui.rules.core.pools import Pools
from sftui.rules.core.traits import Traits
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Fighter
from sftui.words.message import Words, keyword, msg


class Wounds(ABC):
    lethal_word: ClassVar[str] = keyword("aggravated")
    """What the graver kind of damage is called."""
    recovery_words: ClassVar[tuple[Words, Words]] = (
        msg("Health, but for aggravated damage"),
        msg("a level of that heals each day"),
    )
    """What a rest gives back, and what a day does."""
    short_rests: ClassVar[Mapping[str, Words]] = {}
    """The units of time under a day that mean anything, with what they give back."""

    def __init__(self, traits: Traits, pools: Pools) -> None:
        self._vitality = traits.role("vitality")
        self._lasting = [pool.key for pool in pools if pool.default is None]

    @abstractmethod
    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """A fighter's tracks after taking damage."""

    @abstractmethod
    def is_out(self, fighter: Fighter) -> bool: ...

    def health(self, fighter: Fighter) -> tuple[int, int]:
        """What is left of the track that a fight is won on, and its full length."""
        return fighter.pools[self._vitality], fighter.sheet.pools[self._vitality]

    def endures(self, fighter: Fighter, *, lethal: bool) -> int:
        """How much damage it takes to put a fighter out."""
        return self.health(fighter)[0]

    def knocked_out(self, fight: Fight, name: str) -> Steps[None]:
        """What else follows when damage puts a fighter out."""
        yield from ()

    def mended(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """A fighter's tracks after a healing power."""
        track = self._vitality
        return {track: min(self.rested(fighter)[track], fighter.pools[track] + levels)}

    def rested(self, fighter: Fighter) -> dict[str, int]:
        """A fighter's tracks after a short rest."""
        return {self._vitality: fighter.sheet.pools[self._vitality]}

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """The tracks that count lasting damage up from 0, with so many levels gone."""
        return {track: max(0, fighter.pools[track] - levels) for track in self._lasting}

    def after_short_rest(self, fighter: Fighter, span: str, number: int) -> dict[str, int]:
        """A fighter's pools and tracks after so many of one of `short_rests`."""
        return self.rested(fighter)
