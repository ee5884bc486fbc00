"""Fight files: who fights whom, and optionally their orders, turn by turn."""

from pathlib import Path

from msgspec import Struct, convert, structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import key, match
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.effects.terrain import home
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Grip, Lasting, Seat, Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant, armed_with, house_rules_named
from sftui.store.arenas import arena_named, read_arena
from sftui.store.disk.fields import Fields, at
from sftui.store.disk.files import in_file
from sftui.store.disk.kinds import expect
from sftui.store.orders import Orders, read_orders
from sftui.store.packs import ruleset_of
from sftui.store.roster import Roster
from sftui.store.sheet_names import adopt_pools, division_in
from sftui.words.message import Words, keyword, listed, msg, sentences


class FightFile(Struct, frozen=True):
    path: Path
    terms: Terms
    is_seeded: bool
    arena: Arena | None
    entrants: tuple[Entrant, ...]
    turns: tuple[dict[str, Orders], ...]
    warnings: tuple[Words, ...]
    notes: str = ""


def load_fight(path: Path, roster: Roster) -> FightFile:
    file = expect(Fields.of_file(path), "fight file")  # not prose
    warnings: list[Words] = []
    entries = file.tables("fighter")
    if not entries:
        raise file.mistake(msg("not a fight file: it has no [[fighter]] tables."))
    if len(entries) > limits.FIGHTERS:  # before so many sheets are read
        raise file.mistake(msg("A fight holds at most {most} fighters.", most=limits.FIGHTERS))
    entrants = tuple(_entrant(entry, path.parent, roster, warnings) for entry in entries)
    _check_names(file, entrants)
    ruleset = ruleset_of(file).name if "ruleset" in file else entrants[0].sheet.ruleset
    typed_rules = file.texts("house_rules")
    with at(path):
        house_rules = house_rules_named(ruleset, typed_rules)
    game = ruleset_named(ruleset)
    has_own = game.career.has_own_divisions
    terms = Terms(
        title=file.text("title", ""),
        ruleset=ruleset,
        house_rules=house_rules,
        turn_limit=file.number("turn_limit", 10, high=limits.TURNS),
        seed=file.number("seed", 0, -(2**63), 2**63 - 1),
        division=division_in(file, has_own=has_own) if "division" in file else "",
    )
    arena = _arena(file, entrants)
    turns = tuple(
        {name: read_orders(turn, name, game) for name in turn} for turn in file.tables("turn")
    )
    notes = file.text("notes", "")
    warnings += [in_file(path, message) for message in file.unknown()]
    return FightFile(
        path, terms, "seed" in file, arena, entrants, turns, tuple(dict.fromkeys(warnings)), notes
    )


def _entrant(entry: Fields, folder: Path, roster: Roster, warnings: list[Words]) -> Entrant:
    typed = entry.text("sheet")
    with at(entry.where):
        found = roster.find(typed, folder)
    ruleset = ruleset_named(found.sheet.ruleset)
    library = roster.packs.library(ruleset.name)
    adopt_pools(entry, ruleset, library)
    full = ruleset.pools.full_pools(found.sheet)
    cards = entry.word("cards", ("storyteller", "paper", "autopilot"), "storyteller")
    on_paper = cards == "paper"
    real_dice = entry.word("dice", ("program", "real"), "real" if on_paper else "program") == "real"
    entrant = structs.replace(
        found.entrant,
        name=entry.name("name", ""),
        side=entry.name("side", ""),
        count=entry.number("count", 1, 1, limits.FIGHTERS),
        at=entry.hex("at") if "at" in entry else None,
        pools={pool: entry.number(pool) for pool in full if pool in entry},
        seat=convert({"cards": cards, "real_dice": real_dice}, Seat),
        party=entry.flag("party", on_paper),
        hidden=entry.flag("hidden"),
        arrives=entry.number("arrives", 0, high=limits.TURNS),
        grip=Grip() if entry.flag("drawn", True) else Grip("put away"),  # not prose
        lasting=_lasting(entry, ruleset),
    )
    if "weapon" in entry:
        weapon = entry.name("weapon", "")
        if not library.weapon(weapon) and match(weapon, library.other_names.word("none")):
            weapon = ""
        with at(entry.where):
            entrant = armed_with(entrant, weapon, library)
    warnings += found.warnings
    if found.sheet.needs_stats:
        weak = msg(
            "{name} has no stats, and fights with 1 in each Attribute.", name=found.sheet.name
        )
        warnings.append(in_file(entry.where, weak))
    too_high = [
        msg(
            "{key} is {start}, and the sheet has only {full}.",
            key=pool,
            start=start,
            full=full[pool],
        )
        for pool, start in entrant.pools.items()
        if start > found.sheet.pools.get(pool, start)
    ]
    warnings += [in_file(entry.where, message) for message in (*too_high, *entry.unknown())]
    return entrant


def _lasting(entry: Fields, ruleset: Ruleset) -> tuple[Lasting, ...]:
    lasting = []
    if soak := entry.number("armour", 0):
        lasting.append(Lasting(keyword("armour"), ({"use": "soak", "by": soak},), starts=0))
    if entry.flag("home"):
        lasting.append(home.from_turn(0))
    for name, effects in ruleset.attacks.conditions.items():
        typed = entry.get(name.lower())  # so many turns, or true for the first
        if turns := int(typed) if isinstance(typed, bool) else entry.number(name.lower(), 0):
            lasting.append(Lasting(name, effects, 0, turns))
    return tuple(lasting)


def _check_names(file: Fields, entrants: tuple[Entrant, ...]) -> None:
    names = [entrant.name or entrant.sheet.name for entrant in entrants]
    for number, name in enumerate(names):
        if key(name) in map(key, names[:number]):
            raise file.mistake(
                msg('two fighters are called "{name}". Give one a name = "…".', name=name)
            )


def _arena(file: Fields, entrants: tuple[Entrant, ...]) -> Arena | None:
    if isinstance(file.get("arena"), str):
        with at(file.where):
            return arena_named(file.text("arena"))
    if "arena" in file:
        return read_arena(file.table("arena"))
    unplaced = [entrant.name or entrant.sheet.name for entrant in entrants if entrant.at is None]
    if unplaced and len(unplaced) < len(entrants):
        problem = msg("some fighters have an `at`, but not {names}.", names=listed(unplaced))
        advice = msg("Give everyone a hex, or nobody for a fight with no map.")
        raise file.mistake(sentences(problem, advice))
    return None if unplaced else Arena()
