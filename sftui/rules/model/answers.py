"""Answers to the turn's questions. A session file keeps each beside the events it caused."""

from msgspec import Struct

from sftui.rules.basics.hexes import Hex
from sftui.rules.model.events.base import kebab


class Answer(Struct, frozen=True, omit_defaults=True, tag_field="is", tag=kebab):
    """Class names, field names and defaults are the session file's format: never change one."""


class Proceed(Answer, frozen=True):
    """Start the next turn, or take up one whose open actions had to be dropped."""


class PlayCard(Answer, frozen=True):
    """A card, a called Speed, or both. With neither, the fighter does nothing this turn."""

    fighter: str
    card: str | None = None
    speed: int | None = None
    together: tuple[str, ...] = ()


class Walk(Answer, frozen=True):
    """A path of hexes, and whom it closes in on. With no map, only `away` means anything."""

    path: tuple[Hex, ...] = ()
    toward: str | None = None
    away: bool = False


class Pick(Answer, frozen=True):
    """One of the question's options. An empty one names no target."""

    value: str = ""


class PickSome(Answer, frozen=True):
    values: tuple[str, ...] = ()


class Count(Answer, frozen=True):
    number: int


class PickHex(Answer, frozen=True):
    at: Hex


class Throw(Answer, frozen=True):
    """Real dice, as faces or net successes. With neither, the program rolls.

    The program's dice are the same after an undo. Another `salt` gives fresh ones.
    """

    faces: tuple[int, ...] | None = None
    successes: int | None = None
    botch: bool = False
    salt: int = 0

    @property
    def is_typed(self) -> bool:
        return self.faces is not None or self.successes is not None or self.botch


class Pass(Answer, frozen=True):
    """Nobody cuts in."""


class Call(Answer, frozen=True):
    """What anyone may volunteer in place of an answer. The question is then asked again."""

    fighter: str


class Interrupt(Call, frozen=True):
    after: int = 0
    """How many hexes of a declared path are walked first."""


class Abort(Call, frozen=True):
    card: str = ""
    speed: int | None = None


class BuySuccess(Call, frozen=True):
    pass
