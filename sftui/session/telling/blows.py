"""A blow as one viewer may know it: the two cards, the dice, the Health lost and the calls."""

from msgspec import Struct
from msgspec.structs import replace

from sftui.rules.model import events as ev
from sftui.words.message import Words, keyword, msg, named, plural


class Call(Struct, frozen=True):
    """What the announcer shouts. `tone` is a theme's role."""

    words: Words
    tone: str = "title"


FIGHT = Call(msg("FIGHT!"))
COUNTER = Call(msg("COUNTER"), "accent")
COMBO = Call(msg("COMBO"), "accent")
BLOCKED = Call(msg("BLOCKED"), "card")
DODGED = Call(msg("DODGED"), "card")
UNHURT = Call(msg("NO DAMAGE"), "muted")
MISS = Call(msg("MISS"), "muted")
HELD = Call(msg("HELD"), "warning")
DOWN = Call(msg("DOWN"), "warning")
DIZZY = Call(msg("DIZZY"), "warning")
KNOCKOUT = Call(named(keyword("K.O.")), "danger")
PERFECT = Call(msg("PERFECT"))


def hits(number: int) -> Call:
    return Call(plural("{n} HIT", "{n} HITS", number))


class Played(Struct, frozen=True):
    """A fighter's card on the table."""

    name: str
    card: str | None = None
    """None while it is face down, or if there is none."""
    speed: int | None = None
    """None if there is no card."""


class Wound(Struct, frozen=True):
    name: str
    hits: tuple[int, ...]
    """The damage of each hit so far."""
    before: float | None
    after: float | None
    """Health as `FighterView.vigour` has it, on either side of the latest hit."""
    whole: float | None
    """And before the first."""
    left: Words
    """The points, or for a viewer who may not know them a word."""


class Blow(Struct, frozen=True):
    """It grows as its events come in."""

    attacker: Played | None
    """None for a hazard, or for someone unseen."""
    defender: Played | None = None
    is_attack: bool = True
    interrupts: bool = False
    is_combo: bool = False
    is_one_of_many: bool = False
    """The attacker is one of a group, whose blows go by more quickly."""
    rolls: tuple[ev.Rolled, ...] = ()
    """Those of the latest hit."""
    wound: Wound | None = None
    calls: tuple[Call, ...] = ()
    upshot: tuple[ev.Event, ...] = ()
    """What else came of it. Each has its reason in the log."""

    @property
    def has_landed(self) -> bool:
        """Or has missed: anything but a card that is only on its way."""
        return bool(self.wound or self.calls or self.upshot)

    def renamed(self, old: str, new: str) -> "Blow":
        parts = {"attacker": self.attacker, "defender": self.defender, "wound": self.wound}
        theirs = {field: part for field, part in parts.items() if part and part.name == old}
        return replace(self, **{field: replace(part, name=new) for field, part in theirs.items()})
