"""What the reader made of a stat block, and what it leaves to the user."""

from enum import Enum

from msgspec import Struct, structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import plain
from sftui.rules.model.sheet import Combo, Sheet
from sftui.words.message import Words, msg

NAMELESS = "Unnamed Fighter"  # not prose: it is saved


class Taken(Enum):
    """What a piece of the text was taken for."""

    UNDERSTOOD = "understood"
    PROSE = "prose"
    UNCLEAR = "unclear"


class Span(Struct, frozen=True, order=True):
    """`lines[line][start:end]` of a character's text."""

    line: int
    start: int
    end: int


class Mark(Struct, frozen=True):
    span: Span
    taken: Taken


class Choice(Struct, frozen=True):
    """One way to settle a doubt, with what it puts on the sheet."""

    label: Words
    name: str = ""
    style: str = ""
    traits: dict[str, int] = {}
    pools: dict[str, int] = {}
    tallies: dict[str, int] = {}
    details: dict[str, str] = {}
    maneuvers: tuple[str, ...] = ()
    combos: tuple[Combo, ...] = ()

    def applied_to(self, sheet: Sheet) -> Sheet:
        details = dict(self.details)
        if "notes" in details and "notes" in sheet.details:
            details["notes"] = f"{sheet.details['notes']}\n{details['notes']}"
        return structs.replace(
            sheet,
            name=self.name or sheet.name,
            style=self.style or sheet.style,
            traits=sheet.traits | self.traits,
            pools=sheet.pools | self.pools,
            tallies=sheet.tallies | self.tallies,
            details=sheet.details | details,
            maneuvers=tuple(dict.fromkeys((*sheet.maneuvers, *self.maneuvers))),
            combos=tuple(dict.fromkeys((*sheet.combos, *self.combos))),
        )


class Doubt(Struct, frozen=True):
    """With no choices, and no name to type, it is only something that the user should know."""

    message: Words
    span: Span | None = None
    choices: tuple[Choice, ...] = ()
    wants_name: bool = False
    """A typed name settles it too: see `named_as`."""

    @property
    def is_question(self) -> bool:
        return bool(self.choices) or self.wants_name


def named_as(typed: str) -> Choice:
    name = " ".join(plain(typed).split())[: limits.NAME]
    return Choice(name, name=name)


def left_out() -> Choice:
    return Choice(msg("Leave it out"))


class Character(Struct, frozen=True):
    sheet: Sheet
    """What is beyond doubt. It can be saved as it stands."""
    original: str
    """Their part of the text, with the prose round it."""
    marks: tuple[Mark, ...]
    """In order, and never overlapping. Only spaces, signs and markup go unmarked."""
    doubts: tuple[Doubt, ...]

    @property
    def lines(self) -> list[str]:
        return self.original.split("\n")

    def settled(self, doubt: Doubt, choice: Choice) -> "Character":
        """With the choice made, and the doubt gone."""
        marks = tuple(
            Mark(mark.span, Taken.UNDERSTOOD)
            if _covers(doubt.span, mark.span) and mark.taken is not Taken.PROSE
            else mark
            for mark in self.marks
        )
        doubts = tuple(each for each in self.doubts if each is not doubt)
        return Character(choice.applied_to(self.sheet), self.original, marks, doubts)


def _covers(outer: Span | None, inner: Span) -> bool:
    if outer is None or outer.line != inner.line:
        return False
    return outer.start <= inner.start and inner.end <= outer.end
