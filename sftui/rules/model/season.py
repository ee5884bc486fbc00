"""All that happened on the circuit in one stretch of days. People go by their sheets' ids."""

from msgspec import Struct

from sftui.rules.model.sheet import Gains, Purchase, Sheet
from sftui.rules.model.tournament import System


class Wishes(Struct, frozen=True, omit_defaults=True):
    """What the storyteller wants of a season."""

    pinned: dict[str, bool] = {}
    """Rivals who are pinned, or set free, whatever their sheets say."""
    sent: dict[str, tuple[str, ...]] = {}
    """By fixture, the players' characters who fight in it off screen."""
    winners: dict[str, str] = {}
    """By bout, who is to win it."""
    struck: tuple[str, ...] = ()
    """The fixtures that do not take place."""
    throw: int = 0
    """Another number gives another season."""


class Corner(Struct, frozen=True, array_like=True):
    """One fighter's side of a bout, with their Rank in its division before and after."""

    id: str
    rank: int
    new_rank: int


class Bout(Struct, frozen=True, omit_defaults=True):
    id: str
    """The same whenever these two meet for this time in this fixture."""
    pairing: str
    day: int
    corners: tuple[Corner, Corner]
    winner: str = ""
    """With none it was a draw."""
    knockout: bool = False
    overturned: bool = False
    """The storyteller chose the winner."""
    mates: tuple[tuple[Corner, ...], tuple[Corner, ...]] = ((), ())
    """Who fought beside each of `corners`. A team goes by the id of its leader."""

    @property
    def sides(self) -> list[tuple[Corner, ...]]:
        return [(leader, *mates) for leader, mates in zip(self.corners, self.mates, strict=True)]

    @property
    def fighters(self) -> dict[str, Corner]:
        return {corner.id: corner for side in self.sides for corner in side}

    @property
    def winners(self) -> list[str]:
        return [corner.id for side in self.sides if side[0].id == self.winner for corner in side]


class Held(Struct, frozen=True, omit_defaults=True):
    """A fixture that was fought."""

    fixture: str
    """Its id."""
    name: str
    day: int
    division: str
    grade: str
    system: System
    place: str = ""
    field: tuple[str, ...] = ()
    """The top seed first."""
    bouts: tuple[Bout, ...] = ()
    """In the order fought."""
    champion: str = ""
    retiring: tuple[str, ...] = ()
    arriving: tuple[str, ...] = ()
    """The rivals for whom it was the last, and the newcomers who take their places."""
    best_of: int = 1
    third_place: bool = False
    groups: int = 0
    advance: int = 2
    mates: dict[str, tuple[str, ...]] = {}
    """Where teams fought, `field` and `champion` are leaders, and these the rest of each team."""

    def team_of(self, leader: str) -> tuple[str, ...]:
        return (leader, *self.mates.get(leader, ())) if leader else ()

    @property
    def champions(self) -> tuple[str, ...]:
        return self.team_of(self.champion)


class Growth(Struct, frozen=True, omit_defaults=True):
    """What a season does to a sheet that was there before it."""

    id: str
    gains: Gains = Gains()
    """Experience is what was earned: the purchases have yet to be paid for."""
    before: Gains = Gains()
    """The standings and the ripening that `gains` replaces."""
    spent: dict[str, int] = {}
    purchases: tuple[Purchase, ...] = ()
    retires: bool = False
    pinned: bool | None = None
    """None leaves it as it is."""
    opens: tuple[str, ...] = ()
    """The tallies and the divisions' standings for which the sheet had no line."""


class Season(Struct, frozen=True, omit_defaults=True):
    start: int
    end: int
    """The day that it was before the season, and the day that it is after."""
    names: dict[str, str] = {}
    """Of everyone who is in it, as they were then called."""
    held: tuple[Held, ...] = ()
    growth: tuple[Growth, ...] = ()
    newcomers: tuple[Sheet, ...] = ()
    """As they are at its end, with whatever they have won and bought in it."""
