"""Bringing fighters into a fight: their names, sides and places."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from msgspec import Struct, structs

from sftui.rules.basics import hexes, limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.core.house_rules import left_out
from sftui.rules.model import sapping
from sftui.rules.model.arena import Arena
from sftui.rules.model.events import (
    Event,
    FightBegan,
    Joined,
    Recorded,
    Reminded,
    Retagged,
    Told,
    Warned,
)
from sftui.rules.model.events.house import WATCHED
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.sheet import ALLY, AWARDS, Sheet
from sftui.rules.model.state import Fighter, Grip, Lasting, Seat, State, Terms
from sftui.rules.model.weapons import named_on, weapon_of, with_weapon
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings import tags
from sftui.words.homonyms import arena_text, record_named
from sftui.words.message import Words, keyword, msg, named, sentences

PARTY, OPPOSITION = keyword("Party"), keyword("Opposition")
USUAL_SIDES = (PARTY, OPPOSITION, keyword("A third side"))

_CORNERS: tuple[Hex, ...] = ((-2, 0), (1, 0), (1, -3), (-2, 3), (-1, -3), (0, 3))
"""Where each side starts. The first two are three hexes apart (C38)."""


class Entrant(Struct, frozen=True):
    """A sheet, and how it enters the fight. With a `count`, a numbered group."""

    sheet: Sheet
    records: dict[str, Maneuver]
    name: str = ""
    side: str = ""
    count: int = 1
    at: Hex | None = None
    pools: dict[str, int] = {}
    seat: Seat = Seat()
    party: bool = False
    hidden: bool = False
    style: Style | None = None
    grip: Grip = Grip()
    lasting: tuple[Lasting, ...] = ()
    """What is on the fighter from the start, such as armour."""
    origin: str = ""
    """The sheet's absolute path, or a bundled fighter's file name."""
    source: str = ""
    character: str = ""
    edition: str = ""
    arrives: int = 0

    @property
    def is_friendly(self) -> bool:
        """Whether they stand with the party, unless they are given a side."""
        return self.party or self.sheet.part == ALLY


def begin_fight(
    state: State, terms: Terms, arena: Arena | None, entrants: Sequence[Entrant]
) -> list[Event]:
    began = FightBegan(terms, arena)
    scratch = state.checkpoint()
    began.apply(scratch)
    events = join(scratch, entrants)
    present = [e.fighter for e in events if isinstance(e, Joined) and not e.fighter.arrives]
    if len({fighter.side for fighter in present}) < 2:
        raise InputError(msg("A fight needs fighters on at least two sides."))
    return [began, *events]


def join(state: State, entrants: Iterable[Entrant]) -> list[Event]:
    """The events that add fighters to the fight that `state` is in."""
    before, state = state, state.checkpoint()
    events: list[Event] = []

    def happen(event: Event) -> None:
        event.apply(state)
        events.append(event)

    for entrant in entrants:
        _check(state, entrant)
        for recorded in new_records(state, entrant):
            happen(recorded)
        name = entrant.name or entrant.sheet.name
        in_group = any(fighter.group == name for fighter in state.fighters.values())
        for _ in range(entrant.count):
            group = name if entrant.count > 1 or in_group else ""
            happen(joined := Joined(_fighter(state, entrant, name, group)))
            if (weapon := weapon_of(entrant.sheet, entrant.records)) and entrant.grip == Grip():
                holding = msg("has the {weapon} in hand", weapon=record_named(weapon.name))
                happen(Told(joined.fighter.name, holding))
        events += _weapon_notices(name, entrant)
        events += _house_notices(state, name, entrant)
        if entrant.style and entrant.style.reminders:
            happen(reminded(name, entrant.style))
    return _with_tags(before, events)


def _with_tags(before: State, events: list[Event]) -> list[Event]:
    """Tags are dealt last, since each depends on who else has come."""
    joining = {e.fighter.name: e.fighter for e in events if isinstance(e, Joined)}
    dealt = tags.deal(before, list(joining.values()))
    giving_way = [
        Retagged(name, tag)
        for name, tag in dealt.items()
        if name not in joining and tag != before.fighters[name].tag
    ]
    tagged = [
        Joined(structs.replace(e.fighter, tag=dealt[e.fighter.name]))
        if isinstance(e, Joined)
        else e
        for e in events
    ]
    return [*tagged, *giving_way]


def armed_with(entrant: Entrant, typed: str, library: Library) -> Entrant:
    """The entrant with a weapon in place of the sheet's. With no name, with none."""
    sheet = with_weapon(entrant.sheet, library.known_weapon(typed).name if typed else "")
    kinds = ("weapon", "armed")
    records = {n: m for n, m in entrant.records.items() if m.kind not in kinds}
    records |= {n: m for n, m in library.records_for(sheet).items() if m.kind in kinds}
    return structs.replace(entrant, sheet=sheet, records=records)


def reminded(name: str, record: Maneuver | Style) -> Reminded:
    """Of what a fighter's weapon or style leaves to the storyteller."""
    whose = msg("{name}'s {thing}", name=name, thing=record_named(record.name))
    return Reminded(whose, tuple(map(named, record.reminders)))


def _weapon_notices(name: str, entrant: Entrant) -> Iterator[Event]:
    weapon, typed = weapon_of(entrant.sheet, entrant.records), named_on(entrant.sheet)
    if typed and weapon is None:
        yield Warned(
            msg(
                'No pack has the weapon "{weapon}", so {name} fights without it.',
                weapon=typed,
                name=name,
            )
        )
    elif weapon and weapon.reminders:
        yield reminded(name, weapon)


def _house_notices(state: State, name: str, entrant: Entrant) -> list[Event]:
    ruleset = ruleset_named(state.terms.ruleset)
    in_force = ruleset.in_force(state.terms.house_rules)
    reasons = left_out(entrant.sheet, entrant.records, ruleset, in_force)
    return [
        Warned(msg("{name}: {reason}.", name=name, reason=reason))
        for reason in reasons
        if state.phase != "idle"
    ]


def new_records(state: State, entrant: Entrant) -> list[Recorded]:
    return [Recorded(m) for name, m in entrant.records.items() if state.maneuvers.get(name) != m]


def side_words(side: str) -> Words:
    """Any side but the usual ones has a fighter's name, or one that a file gave it."""
    return named(side) if side in USUAL_SIDES else side


def with_sides(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Where players' characters meet others, those with no side stand with their own kind.

    A side takes its name from those in view, or the name would give the hidden away.
    """
    sided = []
    for entrant in entrants:
        alike = [other for other in entrants if other.is_friendly == entrant.is_friendly]
        is_team = 1 < len(alike) < len(entrants)
        in_view = [other for other in alike if not (other.hidden or other.arrives)]
        side = PARTY if entrant.is_friendly else OPPOSITION
        if len(in_view) == 1:
            side = in_view[0].side or in_view[0].name or in_view[0].sheet.name
        sided.append(structs.replace(entrant, side=entrant.side or side) if is_team else entrant)
    return sided


def likely_side(state: State, entrant: Entrant) -> str:
    """The side for someone who joins a running fight: that of their own kind, if it has one."""
    name = entrant.name or entrant.sheet.name
    fighters = state.entered()
    alike = [f for f in fighters if f.group == name]
    if any(fighter.party for fighter in fighters):
        friends = [f for f in fighters if f.party]
        others = [f for f in fighters if not f.party and f.sheet.part != ALLY]
        alike += friends if entrant.is_friendly else others
    return alike[0].side if alike else ""


def check_ruleset(state: State, sheet: Sheet) -> None:
    if sheet.ruleset == state.terms.ruleset:
        return
    args = {"name": sheet.name, "its_game": sheet.ruleset, "game": state.terms.ruleset}
    if state.phase == "idle":
        clash = msg("{name}'s sheet is for {its_game}, but this session is under {game}.", **args)
    else:
        clash = msg("{name}'s sheet is for {its_game}, but this fight is under {game}.", **args)
    raise InputError(sentences(clash, msg("Sheets of different rulesets cannot be mixed.")))


def house_rules_named(ruleset: str, typed: Iterable[str]) -> tuple[str, ...]:
    known = ruleset_named(ruleset).house_rules
    found = []
    for name in typed:
        if (rule := match(name, known)) is None:
            hint = did_you_mean(name, known) or msg("There are {rules}.", rules=", ".join(known))
            raise InputError(sentences(msg('There is no house rule "{name}".', name=name), hint))
        found.append(rule)
    return tuple(found)


def _check(state: State, entrant: Entrant) -> None:
    sheet = entrant.sheet
    check_ruleset(state, sheet)
    if state.phase != "idle" and len(_in_the_fight(state)) + entrant.count > limits.FIGHTERS:
        raise InputError(msg("A fight holds at most {most} fighters.", most=limits.FIGHTERS))
    if entrant.at and state.arena and not state.arena.is_open(entrant.at):
        raise InputError(
            msg(
                "{name} cannot stand at {place} in this arena.",
                name=sheet.name,
                place=str(list(entrant.at)),
            )
        )


def _in_the_fight(state: State) -> list[Fighter]:
    return [f for f in state.fighters.values() if f.status != "aside" or f.arrives]


def names_in_use(state: State) -> list[str]:
    """A name that someone has given up in this fight still means them in its log."""
    return [name for f in state.fighters.values() for name in (f.name, *f.formerly)]


def free_name(name: str, taken: Iterable[str], *, in_group: bool = False) -> str:
    """The name itself, or else with the first number that is free."""
    keys = set(map(key, taken))
    if not in_group and key(name) not in keys:
        return name
    numbered = (f"{name} {number}" for number in count(1 if in_group else 2))
    return next(free for free in numbered if key(free) not in keys)


def _has_a_twin(state: State, entrant: Entrant) -> bool:
    return any(
        other.character == entrant.character if other.character else other.source == entrant.source
        for other in state.fighters.values()
    )


def _fighter(state: State, entrant: Entrant, name: str, group: str) -> Fighter:
    ruleset = ruleset_named(state.terms.ruleset, state.terms.house_rules)
    waiting = state.fighters.get(name)
    is_back = waiting and waiting.status == "aside" and not (group or waiting.arrives)
    returning = waiting if is_back else None
    if returning is None:
        name = free_name(name, names_in_use(state), in_group=bool(group))
    side = entrant.side or group or name
    side = match(side, (f.side for f in state.fighters.values() if f is not returning)) or side
    sheet = with_career(entrant.sheet, returning.sheet) if returning else entrant.sheet
    source, character, edition = entrant.source, entrant.character, entrant.edition
    if returning and not source:
        source, character, edition = returning.source, returning.character, returning.edition
    elif not returning and (group or _has_a_twin(state, entrant)):
        source = character = edition = ""  # only one copy of a sheet has a career
    start = ruleset.pools.full_pools(sheet)
    for pool in start if source else ():
        spent = sheet.spent.get(pool, 0)
        start[pool] = max(0, start[pool] - spent) if start[pool] else spent
    if returning:
        sapped = sapping.carried_on(returning.lasting)
    else:
        sapped = sapping.added((), sapping.on_the_sheet(sheet, start) if source else {})
    pools = (ruleset.pools.pools_under(returning, sheet) if returning else start) | entrant.pools
    fighter = Fighter(
        name,
        returning.tag if returning else tags.NO_TAG,
        side,
        sheet,
        pools,
        at=_place(state, side, group, entrant.at),
        group=group,
        seat=entrant.seat,
        party=entrant.party,
        hidden=entrant.hidden,
        lasting=entrant.lasting + (() if sapping.points(entrant.lasting) else sapped),
        grip=entrant.grip,
        source=source,
        character=character,
        edition=edition,
    )
    if state.phase == "idle":
        return structs.replace(fighter, status="aside", at=None)
    if entrant.arrives > state.turn + 1:
        late = structs.replace(fighter, arrives=entrant.arrives, stays_hidden=entrant.hidden)
        return structs.replace(late, status="aside", hidden=True)
    return structs.replace(fighter, status="out") if ruleset.wounds.is_out(fighter) else fighter


def with_career(sheet: Sheet, other: Sheet) -> Sheet:
    """The sheet, with what play has earned and cost as it stands on the other."""
    kept = ("tallies", "records", "standings", "spent", "ripening", "applied", *AWARDS)
    if watched := other.entries(WATCHED):
        sheet = structs.replace(sheet, lists={**sheet.lists, WATCHED: watched})
    return structs.replace(sheet, **{field: getattr(other, field) for field in kept})


def _place(state: State, side: str, group: str, wanted: Hex | None) -> Hex | None:
    """The wanted hex, or the free one nearest to it or to the side's corner."""
    arena = state.arena
    if arena is None:
        return None
    placed = [f for f in state.fighters.values() if (f.is_fighting or f.arrives) and f.at]
    if wanted is not None and not any(f.at == wanted and f.group == group != "" for f in placed):
        return wanted
    sides = list(dict.fromkeys([*(fighter.side for fighter in placed), side]))
    corner = _CORNERS[sides.index(side) % len(_CORNERS)]
    centre = wanted or next((f.at for f in placed if f.side == side), None) or corner
    if state.turn and wanted is None:  # reinforcements come in from behind their side's corner
        centre = hexes.add(corner, corner, 2)
    taken = {fighter.at for fighter in placed}
    free = [at for at in hexes.within(centre, 8) if arena.holds(at) and not arena.size(at)]
    if not free:
        raise InputError(msg("There is no room to stand in {arena}.", arena=arena_text(arena.name)))
    rivals = [f.at for f in placed if f.side != side and f.at is not None]

    def fit(at: Hex) -> tuple[bool, int, int]:
        room = min((hexes.distance(at, rival) for rival in rivals), default=0)
        return at in taken, hexes.distance(at, centre), -room

    return min(free, key=fit)
