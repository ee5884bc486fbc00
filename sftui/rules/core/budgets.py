"""The budgets of a new character, and the remarks made on a sheet."""

from msgspec import Struct

from sftui.words.message import Words, keyword, msg, named

POWER_POINTS = keyword("Power Points")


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
        return self.group or self.title

    @property
    def words(self) -> Words:
        if self.title == POWER_POINTS and self.group:
            return msg("{technique} Power Points", technique=named(self.group))
        return named(self.name)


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
    text: Words
    fix: Words = ""
    about: str = ""
    """Where it is put right: a rating's key, a maneuver, a combo, a detail or a budget's title."""

    @property
    def words(self) -> Words:
        if self.fix:
            return msg("{remark}. {fix}.", remark=self.text, fix=self.fix)
        return msg("{remark}.", remark=self.text)

    def __str__(self) -> str:
        return str(self.words)
