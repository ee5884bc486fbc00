"""What a game's fighters earn from one fight to the next."""

from collections.abc import Mapping
from typing import ClassVar

from sftui.rules.model.sheet import RankedBout, Standing
from sftui.words.message import keyword


class Career:
    tallies: ClassVar[Mapping[str, str]] = {"experience": keyword("Experience")}
    """What a sheet counts besides its ratings, with labels."""
    victory_experience: ClassVar[int] = 0
    """What the results of a fight give each winner."""
    session_experience: ClassVar[int] = 1
    """What being there is worth, at the end of a night."""
    has_own_divisions: ClassVar[bool] = False
    """Whether a table may name divisions besides the usual three."""
    honor_restores = False
    """Whether an Honor roll after a fight wins back energy and effort."""

    rank_needs_peers = False
    """Whether only a match against an equal or a better can raise a Rank, or keep it."""

    @property
    def has_renown(self) -> bool:
        return "honor" in self.tallies

    def standing_after(
        self, standing: Standing, bout: RankedBout, *, advances: bool
    ) -> Standing | None:
        """None in a game whose Rank follows the whole record."""
        return None
