"""The decisions that a turn asks for. The engine never knows who answers."""

from collections.abc import Generator
from typing import Any, ClassVar, Literal, TypeVar

from msgspec import Struct

from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Sum
from sftui.rules.model.answers import (
    Answer,
    Call,
    Count,
    Pass,
    Pick,
    PickHex,
    PickSome,
    PlayCard,
    Throw,
    Walk,
)
from sftui.rules.model.events import Event
from sftui.words.message import Words, joined, keyword, named

YES, NO = keyword("yes"), keyword("no")


class Option(Struct, frozen=True):
    value: str
    breaks: Words = ""
    """The rule that this option breaks. It can still be taken, as a ruling."""
    warns: Words = ""
    """Why a legal option is probably not wanted."""


class Question(Struct, kw_only=True):
    answered_by: ClassVar[type[Answer]]

    fighter: str
    calls: tuple[Call, ...] = ()
    """The calls that the rules allow just now."""


class ChooseCard(Question, kw_only=True):
    """Anyone in `waiting` may answer first. `hand.options` lists what each can play."""

    answered_by = PlayCard

    waiting: tuple[str, ...]


class ShowCard(Question, kw_only=True):
    """The rules need to know a paper card."""

    answered_by = PlayCard

    speed: int
    fits: tuple[str, ...]
    """The cards that have the called Speed. Any other is accepted with a warning."""


class Opening(Question, kw_only=True):
    """A chance to cut into `fighter`'s action."""

    answered_by = Pass

    moment: Literal["start", "move", "attack"]
    path: tuple[Hex, ...] = ()
    target: str | None = None


class ChooseMove(Question, kw_only=True):
    answered_by = Walk

    left: int
    default: Walk


class ChooseTarget(Question, kw_only=True):
    answered_by = Pick

    card: str
    options: tuple[Option, ...]
    default: Pick
    optional: bool = False
    """Naming nobody is as likely as naming someone."""


class ChooseHex(Question, kw_only=True):
    answered_by = PickHex

    text: Words
    options: tuple[Hex, ...]
    default: PickHex
    covers: dict[Hex, frozenset[Hex]] = {}
    """The area that each option would take in."""
    is_move: bool = False
    """Whether it is where the fighter themselves goes."""


class ChooseSome(Question, kw_only=True):
    """Any number of fighters."""

    answered_by = PickSome

    text: Words
    options: tuple[str, ...]
    default: PickSome


class Choose(Question, kw_only=True):
    """Any other choice between a few words."""

    answered_by = Pick

    topic: str
    text: Words
    options: tuple[Option, ...]
    default: Pick


class ChooseNumber(Question, kw_only=True):
    answered_by = Count

    topic: str
    text: Words
    low: int
    high: int
    default: Count


class Describe(Question, kw_only=True):
    """A few words from the storyteller."""

    answered_by = Pick

    topic: str
    text: Words
    default: Pick = Pick()


class Roll(Question, kw_only=True):
    answered_by = Throw

    purpose: str
    terms: Sum
    pool: int
    difficulty: int
    about: Words = ""
    """What the roll is, in a few words: "Fierce on Thug 3"."""
    target: str | None = None
    is_open: bool = False
    """A guest's roll. The pool is not known, so any number of dice will do."""
    boost: str = ""
    """What a point of effort is about to buy on it."""


def purpose_words(purpose: str) -> Words:
    """What a roll is for. That of a roll of Traits is several keys: "Wits + Alertness"."""
    return joined(" + ", map(named, purpose.split(" + ")))


T = TypeVar("T")
Steps = Generator[Event | Question, Any, T]
"""A piece of the turn. It yields events, and questions whose answers are sent back in."""
