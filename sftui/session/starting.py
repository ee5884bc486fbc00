"""Starting a fight at the table."""

from msgspec import Struct, structs

from sftui.rules.arena import Arena
from sftui.rules.errors import InputError
from sftui.rules.events import Event, FightBegan
from sftui.rules.lineup import Entrant, begin_fight
from sftui.rules.state import Terms
from sftui.session.driver import Session
from sftui.session.rolling import fresh_seed
from sftui.store.arenas import default_arena
from sftui.store.roster import Roster


class Bout(Struct, frozen=True):
    """A fight that is ready to start."""

    entrants: tuple[Entrant, ...]
    arena: Arena | None
    terms: Terms | None = None
    seed: int | None = None
    """With none, the program's dice are new."""
    warnings: tuple[str, ...] = ()


def demo_bout(roster: Roster, seed: int | None = None) -> Bout:
    return Bout(tuple(file.entrant for file in roster.demo()), default_arena(2), seed=seed)


def last_bout(session: Session, *, rested: bool = False) -> Bout:
    """The last fight as it began. The party keeps its wounds, unless it has `rested`."""
    timeline, state = session.timeline, session.state
    starts = (n for n, step in enumerate(timeline.steps, 1) if _begins_fight(step.override))
    began = timeline.state_at(max(starts, default=0))
    entrants: dict[str, Entrant] = {}
    for f in (f for f in began.fighters.values() if f.status != "aside"):
        now = state.fighters.get(f.name, f)
        name = f.group or f.name
        entrants[name] = Entrant(
            now.sheet,
            {
                n: m
                for n, m in state.maneuvers.items()
                if not m.is_learned or n in now.sheet.maneuvers
            },
            name,
            "" if f.side == name else f.side,
            count=entrants[name].count + 1 if name in entrants else 1,
            pools=f.pools if rested else {},
            seat=now.seat,
            party=now.party,
            hidden=f.hidden,
        )
    return Bout(tuple(entrants.values()), began.arena, began.terms)


def _begins_fight(events: tuple[Event, ...]) -> bool:
    return any(isinstance(event, FightBegan) for event in events)


def start_fight(session: Session, bout: Bout) -> None:
    if not bout.entrants:
        raise InputError("A fight needs fighters on at least two sides.")
    terms = bout.terms or Terms(ruleset=bout.entrants[0].sheet.ruleset)
    sides = dict.fromkeys(e.side or e.name or e.sheet.name for e in bout.entrants if not e.hidden)
    terms = structs.replace(
        terms,
        title=terms.title or " vs ".join(sides),
        seed=fresh_seed() if bout.seed is None else bout.seed,
    )
    session.override(begin_fight(session.state, terms, bout.arena, bout.entrants))
    session.notices += bout.warnings
