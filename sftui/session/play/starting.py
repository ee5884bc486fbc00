"""Starting a fight at the table."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.career.aftermath import is_unsettled, with_a_career
from sftui.rules.model.arena import Arena
from sftui.rules.model.events import Event, Noted, Renamed, Seeded
from sftui.rules.model.library import Library
from sftui.rules.model.state import Fighter, Grip, State, Terms
from sftui.rules.model.weapons import named_on, with_weapon
from sftui.rules.rulings.lineup import (
    OPPOSITION,
    PARTY,
    Entrant,
    begin_fight,
    join,
    likely_side,
    side_words,
    with_sides,
)
from sftui.session.play.driver import Session
from sftui.session.play.rolling import fresh_seed
from sftui.store.arenas import default_arena
from sftui.store.fight_files import FightFile
from sftui.store.roster import Roster
from sftui.words.message import Words, joined, msg


class Bout(Struct, frozen=True):
    """A fight that is ready to start."""

    entrants: tuple[Entrant, ...]
    arena: Arena | None
    terms: Terms | None = None
    seed: int | None = None
    """With none, the program's dice are new."""
    warnings: tuple[Words, ...] = ()
    notes: str = ""
    """The storyteller's own."""


def has_results_to_accept(state: State) -> bool:
    """Only results that would reach a file stand in the way of the next fight."""
    kept = state.terms.game or any(fighter.source for fighter in with_a_career(state))
    return bool(kept) and is_unsettled(state)


def need_results_accepted(state: State) -> None:
    if has_results_to_accept(state):
        raise InputError(msg("The last fight has results to accept or decline first."))


def bout_of_file(file: FightFile) -> Bout:
    seed = file.terms.seed if file.is_seeded else None
    return Bout(file.entrants, file.arena, file.terms, seed, file.warnings, file.notes)


def quick_bout(roster: Roster, seed: int | None = None) -> Bout:
    """A quick fight between two bundled fighters of the table's game, with no autopilot."""
    first, second = (file.entrant for file in roster.demo())
    terms = Terms(ruleset=roster.ruleset, house_rules=roster.house_rules)
    return Bout((first, second), default_arena(2), terms, seed)


def last_bout(session: Session, *, rested: bool = False) -> Bout:
    """The last fight's line-up, and the party as it stands. `rested` is a rematch, as it began."""
    timeline, state = session.timeline, session.state
    began = timeline.state_at(timeline.fight_start())
    for event in timeline.events[timeline.ends[timeline.fight_start()] :]:
        if isinstance(event, Renamed):
            began = event.renaming.of(began)
    entered = {name: f for name, f in began.fighters.items() if f.status != "aside" or f.arrives}
    entrants: dict[str, Entrant] = {}
    for fighter in (entered if rested else {f.name: f for f in state.party()} | entered).values():
        name = fighter.group or fighter.name
        now = state.fighters[fighter.name]
        if rested or not now.party:  # they may have picked up someone else's weapon since
            now = structs.replace(now, sheet=with_weapon(now.sheet, named_on(fighter.sheet)))
        entrants[name] = structs.replace(
            entrant_of(state, now),
            name=name,
            side="" if fighter.side in (name, PARTY, OPPOSITION) else fighter.side,
            count=entrants[name].count + 1 if name in entrants else 1,
            pools=fighter.pools if rested else {},
            hidden=fighter.stays_hidden if fighter.arrives else fighter.hidden,
            arrives=fighter.arrives,
            grip=fighter.grip if fighter.name in entered else Grip(),
            lasting=fighter.lasting if fighter.name in entered else (),
        )
    # A tournament has its own games, and the demo its own bouts.
    terms = structs.replace(began.terms, game=None, tournament="", rung=None)
    return Bout(tuple(entrants.values()), began.arena, terms)


def entrant_of(state: State, fighter: Fighter) -> Entrant:
    """Someone who is at the table already, to enter another fight from the session's records."""
    sheet = fighter.sheet
    records = Library(state.maneuvers.values()).records_for(sheet)
    entrant = Entrant(sheet, records, fighter.name, seat=fighter.seat, party=fighter.party)
    return structs.replace(
        entrant, source=fighter.source, character=fighter.character, edition=fighter.edition
    )


def bring_in(session: Session, *entrants: Entrant, first: Sequence[Event] = ()) -> None:
    """Add fighters to the running fight, or between fights characters to the party."""
    state = session.state
    joining = list(entrants)
    if state.phase != "idle":
        joining = [structs.replace(e, side=e.side or likely_side(state, e)) for e in joining]
    first = [*seeding(state, joining), *first]
    session.override([*first, *join(after(state, first), joining)])


def seeding(state: State, joining: Sequence[Entrant]) -> list[Event]:
    """The first to come settles the game."""
    if joining and not (state.fight or (state.terms.seed and state.fighters)):
        return [Seeded(state.terms.seed or fresh_seed(), joining[0].sheet.ruleset)]
    return []


def after(state: State, events: Iterable[Event]) -> State:
    """A copy of the state, once these have happened."""
    state = state.checkpoint()
    for event in events:
        event.apply(state)
    return state


def usual_terms(ruleset: str, fighters: int) -> Terms:
    """A duel lasts a round, and a street fight has no limit (C38, C39)."""
    return Terms(ruleset=ruleset) if fighters <= 2 else Terms(ruleset=ruleset, turn_limit=0)


def start_fight(session: Session, bout: Bout, first: Sequence[Event] = ()) -> None:
    need_results_accepted(session.state)
    notes = [Noted(bout.notes)] if bout.notes else []
    session.override([*first, *beginning(after(session.state, first), bout), *notes])
    session.notices += bout.warnings


def beginning(state: State, bout: Bout) -> list[Event]:
    if not bout.entrants:
        raise InputError(msg("A fight needs fighters on at least two sides."))
    terms = bout.terms or Terms(ruleset=bout.entrants[0].sheet.ruleset)
    entrants = with_sides(bout.entrants)
    spelt = [e.side or e.name or e.sheet.name for e in entrants if not (e.hidden or e.arrives)]
    sides = [side for n, side in enumerate(spelt) if match(side, spelt[:n]) is None]
    terms = structs.replace(
        terms,
        title=terms.title or _title_of(sides),
        seed=fresh_seed() if bout.seed is None else bout.seed,
    )
    return begin_fight(state, terms, bout.arena, entrants)


def _title_of(sides: list[str]) -> Words:
    names = [side_words(side) for side in sides]
    if len(names) == 2:
        return msg("{first} vs {second}", first=names[0], second=names[1])
    return joined(" ", [part for name in names for part in (msg("vs"), name)][1:])
