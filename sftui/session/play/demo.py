"""The demo's bouts, and how far up its arcade ladder someone has come."""

from itertools import chain, repeat

from msgspec import Struct, structs

from sftui.rules.model.events import Damaged, FightBegan, FightEnded
from sftui.rules.model.state import Fighter, Seat, State, Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, last_bout, start_fight
from sftui.session.play.timeline import Timeline
from sftui.store.arenas import default_arena
from sftui.store.demo import Billed, demo_bill
from sftui.store.packs import Packs
from sftui.store.sheets import load_sheet

_PLACES = (-1, 0), (1, 0)
"""A step apart, so that a newcomer's first card reaches, whichever it is."""


def open_demo(packs: Packs, seed: int | None = None, *, solo: bool = True) -> Session:
    """A session in memory, at the first card of the first bout."""
    session = Session()
    player, rival = demo_bill().fighters[:2]
    start_fight(session, billed_bout(packs, player, rival, seed, solo=solo))
    return session


def billed_bout(
    packs: Packs,
    player: Billed,
    rival: Billed,
    seed: int | None,
    *,
    rung: int = 0,
    solo: bool = True,
) -> Bout:
    """`solo` puts the autopilot in the other corner."""
    first, second = (
        structs.replace(load_sheet(billed.path, packs).entrant, at=at)
        for billed, at in zip((player, rival), _PLACES, strict=True)
    )
    if solo:
        sheet = second.sheet.described(temperament=rival.temperament)
        second = structs.replace(second, sheet=sheet, seat=Seat("autopilot"))
    return Bout((first, second), default_arena(2), Terms(rung=rung), seed)


def rematch(session: Session) -> Bout:
    """The last bout as it began. Its number in the session gives it new dice."""
    bout, terms = last_bout(session, rested=True), session.state.terms
    places = chain(_PLACES, repeat(None))
    entrants = tuple(structs.replace(entrant, at=next(places)) for entrant in bout.entrants)
    return Bout(entrants, bout.arena, terms, terms.seed)


class Fought(Struct):
    """A bout of the arcade ladder, as it went for the player."""

    rung: int
    is_won: bool = False
    turns: int = 0
    best_blow: Damaged | None = None


def _bouts_of(timeline: Timeline, sheet_name: str) -> list[Fought]:
    """Those that were fought to an end."""
    state, bouts, bout = State(), [], Fought(0)
    for event in timeline.events:
        event.apply(state)
        if isinstance(event, FightBegan):
            bout = Fought(event.terms.rung or 0)
        elif bout.rung and isinstance(event, Damaged) and event.by == player_in(state).name:
            if event.amount > (bout.best_blow.amount if bout.best_blow else 0):
                bout.best_blow = event
        elif bout.rung and isinstance(event, FightEnded):
            player = player_in(state)
            bout.is_won, bout.turns = event.result.winner == player.side, state.turn
            bouts += [bout] if player.sheet.name == sheet_name else []
    return bouts


def player_in(state: State) -> Fighter:
    """Of a bout of the demo: whoever entered it first, after any party that stands aside."""
    return state.entered()[0]


class Climb(Struct, frozen=True):
    """One fighter's latest run at the arcade ladder. It waits through any other bouts."""

    bouts: tuple[Fought, ...] = ()

    @classmethod
    def of(cls, timeline: Timeline, sheet_name: str) -> "Climb":
        climb = cls()
        for bout in _bouts_of(timeline, sheet_name):
            climb = cls((bout,) if climb.is_complete else (*climb.bouts, bout))
        return climb

    @property
    def beaten(self) -> int:
        return max((bout.rung for bout in self.bouts if bout.is_won), default=0)

    @property
    def is_complete(self) -> bool:
        return self.beaten >= len(demo_bill().rungs)
