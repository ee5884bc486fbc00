"""Where one activity can send the storyteller. The shell builds each, so none imports another."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from sftui.rules.model.sheet import Sheet
from sftui.session.play.driver import Session
from sftui.session.play.timeline import Timeline
from sftui.store.packs import Packs
from sftui.store.roster import Roster

if TYPE_CHECKING:
    from sftui.rules.career.tournament import Tournament


class Source(Struct, frozen=True):
    """The file that is being replayed, and what it takes to play on from it."""

    path: Path
    roster: Callable[[], Roster]
    """Read only when it is needed: a broken pack must not stop a replay."""


class OpenReplay(Struct, frozen=True):
    timeline: Timeline
    source: Source | None
    position: int | None = None
    sought: str = ""
    """The words that were found there."""


class OpenTable(Struct, frozen=True):
    session: Session
    roster: Roster


class NewSheet(Struct, frozen=True):
    roster: Roster
    ruleset: str


class OpenSheet(Struct, frozen=True):
    """One of the roster's own, which the storyteller picks."""

    roster: Roster
    changed: Callable[[Path], None] | None = None
    """What to do on coming back from a sheet that has been changed."""


class OpenPeople(Struct, frozen=True):
    """The roster, or with a name that person's page."""

    name: str = ""
    character: str = ""
    """Their id, to tell namesakes apart."""


class GiveFigures(Struct, frozen=True):
    """To a fan maneuver or style of these sheets: the one named, or else one that is picked."""

    packs: Packs
    sheets: Sequence[Sheet]
    name: str = ""
    then: Callable[[str], None] | None = None
    """What to do with the card, by its proper name, once it has figures."""


class PrintBracket(Struct, frozen=True):
    tournament: "Tournament"


Destination = (
    OpenReplay | OpenTable | NewSheet | OpenSheet | OpenPeople | PrintBracket | GiveFigures
)
