"""Starting a fight at the table."""

from msgspec import Struct, structs

from sftui.rules.arena import Arena
from sftui.rules.errors import InputError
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
