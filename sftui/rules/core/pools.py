"""A game's pools and damage tracks, and how full each one starts."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from sftui.rules.core.traits import Traits
from sftui.rules.model.maneuver import Style
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter


class Pool(Struct, frozen=True):
    """Something that is spent, or a damage track."""

    key: str
    label: str
    default: int | None = 0
    """Its rating on a sheet that gives none. None for a track that only counts up from 0."""
    is_track: bool = False
    is_derived: bool = False
    """`Pools.completed` works its rating out, so it is neither typed, bought nor saved."""
    mark: str = ""
    """What stands for it in a card's cost, if not its first letter."""


class Pools:
    """Iterating over it gives the pools that are in use."""

    def __init__(
        self, traits: Traits, in_use: tuple[Pool, ...], spare_pools: tuple[Pool, ...] = ()
    ) -> None:
        self.traits = traits
        self._in_use = in_use
        self.spare_pools = spare_pools
        """Those that the game uses under other house rules. Sheets and fighters carry them."""
        self.every_pool = (*in_use, *spare_pools)

    def __iter__(self) -> Iterator[Pool]:
        return iter(self._in_use)

    def full_pools(self, sheet: Sheet) -> dict[str, int]:
        """A rested fighter's pools and tracks."""
        return {pool.key: sheet.pools.get(pool.key, pool.default or 0) for pool in self.every_pool}

    def pools_under(self, fighter: Fighter, sheet: Sheet) -> dict[str, int]:
        """A fighter's pools with another sheet. What is lost stays lost, and none is emptied."""
        was, now = self.full_pools(fighter.sheet), self.full_pools(sheet)
        return {
            pool: max(min(left, 1), left + now.get(pool, 0) - was.get(pool, 0))
            for pool, left in fighter.pools.items()
        }

    def usual_pools(self, sheet: Sheet, style: Style | None) -> dict[str, int]:
        """The ratings of the pools that a sheet leaves out, where they are not the defaults."""
        if style is None:
            return {}
        return {self.traits.role("energy"): style.chi, self.traits.role("effort"): style.willpower}

    def completed(self, sheet: Sheet) -> Sheet:
        """The sheet with its derived pools worked out, whenever it is read or changed."""
        return sheet


def labels_of(pools: Iterable[Pool]) -> dict[str, str]:
    return {pool.key: pool.label for pool in pools}
