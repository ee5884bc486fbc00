"""A game's own part in creation and advancement."""

from abc import ABC, abstractmethod
from typing import ClassVar

from msgspec import Struct

from sftui.rules.core.budgets import Allowance, Budget, Charter, Remark
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, keyword, msg, named, plural


class Offer(Struct, frozen=True):
    """Something that one of a sheet's lists can hold."""

    name: str
    points: tuple[int, ...] = (0,)
    """Each figure that it can be taken at."""
    help: Words = ""


def offer_of(maneuver: Maneuver, points: tuple[int, ...] = (0,)) -> Offer:
    return Offer(maneuver.name, points, named(maneuver.help) if maneuver.help else "")


def needs_approval(choice: Words) -> Remark:
    return Remark(msg("{choice} needs the storyteller's approval", choice=choice))


class Creation(ABC):
    coin_heading: ClassVar[str] = keyword("Freebies")

    def coins(self, number: int) -> Words:
        """So many of what pays for going over a budget."""
        return plural("{n} freebie", "{n} freebies", number)

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        """All that one of `Traits.lists` can hold. The audit says whether a sheet may have it."""
        return []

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

    def needs_teacher(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> bool:
        """B18. It only warns."""
        return bool(maneuver.chi or maneuver.willpower)

    def counts_as(self, sheet: Sheet, trait: str) -> int:
        """A rating as it counts for prerequisites."""
        return sheet.rating(trait)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        """What else this game forbids."""
        return []

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        """What is legal, but for the storyteller to approve."""
        return []
