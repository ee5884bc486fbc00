"""What a ruleset gives a new character, and what it charges later."""

from abc import ABC, abstractmethod
from typing import ClassVar

from msgspec import Struct

from sftui.rules.basics.names import count
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet

POWER_POINTS = "Power Points"


class Allowance(Struct, frozen=True):
    """Dots to share out among some ratings: the Traits of a section, or pools."""

    title: str
    groups: dict[str, tuple[str, ...]]
    dots: tuple[int, ...]
    """One figure for each group."""
    cap: int
    """The most that one Trait takes from these dots. Freebies buy more."""
    price: int
    """Freebies for each further dot."""
    by_priority: bool = False
    """Whether the player chooses which group gets which figure."""
    extras: tuple[dict[str, int], ...] = ({},)
    """Changes to the groups' dots. The player has the choice of one."""


class Budget(Struct, frozen=True):
    title: str
    group: str
    used: int
    of: int
    freebies: int = 0
    """Spent on what went over."""

    @property
    def left(self) -> int:
        return self.of - self.used

    @property
    def name(self) -> str:
        if self.title == POWER_POINTS:
            return f"{self.group} {self.title}".strip()
        return self.group or self.title


class Charter(Struct, frozen=True):
    """The budgets of one new character. Every rating is keyed, whether Trait, pool or tally."""

    allowances: tuple[Allowance, ...]
    free: dict[str, int]
    """What each rating starts at, for nothing."""
    least: dict[str, int]
    most: dict[str, int]
    prices: dict[str, int]
    """Freebies for a point of what no allowance covers."""
    power_points: dict[str, int]
    """By purse: see `Creation.purse`. Combos are paid from the first."""
    power_point_price: int | None
    """Freebies for one more, or None if freebies cannot buy it."""
    renown: int
    renown_keys: tuple[str, ...]
    freebies: int
    is_fighter: bool = True
    charges: dict[str, int] = {}
    """Freebies spent on anything else, such as merits. A negative figure gives some back."""


class Remark(Struct, frozen=True):
    text: str
    fix: str = ""

    def __str__(self) -> str:
        return f"{self.text}. {self.fix}." if self.fix else f"{self.text}."


class Creation(ABC):
    """A ruleset's own part in creation and advancement."""

    coin: ClassVar[tuple[str, str, str]] = ("freebie", "freebies", "Freebies")
    """What pays for going over a budget: one, several, and as a heading."""

    def coins(self, number: int) -> str:
        return count(number, *self.coin[:2])

    def budget(self, sheet: Sheet, allowance: Allowance) -> Budget | None:
        """How an allowance is spent, in a game where a further dot has no one price."""
        return None

    @abstractmethod
    def charter(self, sheet: Sheet, library: Library) -> Charter: ...

    @abstractmethod
    def price(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
        """Power Points for this character, or None if the maneuver is closed to them."""

    @abstractmethod
    def dot_price(self, sheet: Sheet, key: str, *, taught: bool) -> int | None:
        """Experience for the next dot of a rating, or None if experience cannot buy it."""

    @abstractmethod
    def point_price(self, *, taught: bool) -> int:
        """Experience for one Power Point."""

    @abstractmethod
    def ceiling(self, key: str) -> int | None:
        """The highest that a rating ever goes."""

    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        """Details of a sheet that its rules read, with each one's values. With none, any."""
        return {}

    def purse(self, maneuver: Maneuver) -> str:
        """Which of the charter's Power Points pay for a maneuver."""
        return ""

    def counts_as(self, sheet: Sheet, trait: str) -> int:
        """A rating as it counts for prerequisites."""
        return sheet.rating(trait)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        """What else this game forbids."""
        return []

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        """What is legal, but for the storyteller to approve."""
        return []
