"""Tournaments as TOML. Each has a file of its own, so it can span sessions."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, cast, get_args

from msgspec import structs, to_builtins

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.career.tournament import (
    CLASSES,
    DRAW,
    MIXED,
    SYSTEMS,
    Departure,
    Entry,
    Leaving,
    Prize,
    System,
    Tournament,
)
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk.fields import Fields, unknown_key, whole_number
from sftui.store.disk.files import at_home, in_file
from sftui.store.disk.kinds import expect
from sftui.store.sheet_names import division_in
from sftui.words.message import Words, msg, sentences

_DRAW = "(draw)"
"""How a draw is written, unless an entrant is called that. An empty text is always a draw."""
_RICHEST = 10**12
_ENTRANT_KEYS = ("name", "members", "sheet", "ids", "guest")


def load_tournament(path: Path) -> Tournament:
    """The file names no game, so its division is left to `check_division`."""
    file = expect(Fields.of_file(path), "tournament")
    if "name" not in file:
        file = Fields({"name": path.stem, **{typed: file.peek(typed) for typed in file}}, str(path))
    entries = _entries(file, path.parent)
    names = [entry.name for entry in entries]
    tournament = structs.replace(
        terms_in(file, has_own=True),
        entries=entries,
        games=_games(file, names),
        departures=_departures(file, names),
        forfeits=tuple(map(_pairing_id, file.texts("forfeits"))),
        id=file.name("id", ""),
        applied=file.ids("applied"),
        fixture=file.text("fixture", ""),
    )
    file.get("format")
    file.refuse_unknown()
    if len(tournament.seeds) > limits.ENTRIES:
        raise file.mistake(msg("a tournament takes at most {most} entries.", most=limits.ENTRIES))
    return tournament


def check_division(path: Path, tournament: Tournament, ruleset: str) -> None:
    """Only some games let a table name its own (B39)."""
    if not ruleset_named(ruleset).career.has_own_divisions:
        Fields({"division": tournament.division}, str(path)).word("division", (*DIVISIONS, MIXED))


def stray_keys(path: Path) -> list[Words]:
    """In TOML, a term that is added at the foot of the file belongs to the last entrant."""
    file, terms = Fields.of_file(path), terms_table(Tournament(""))
    advice = msg("Move it above the first [[entrant]].")
    return [
        in_file(
            table.where,
            sentences(msg('"{key}" is a term of the tournament.', key=typed), advice)
            if match(typed, terms)
            else unknown_key(typed, _ENTRANT_KEYS),
        )
        for table in _entrant_tables(file)
        for typed in table
        if not match(typed, _ENTRANT_KEYS)
    ]


def terms_in(file: Fields, *, has_own: bool = False) -> Tournament:
    """All that is settled before anyone enters."""
    is_mixed = key(file.text("division", "")) == MIXED
    return Tournament(
        file.name("name"),
        cast(System, file.word("system", SYSTEMS, SYSTEMS[0])),
        MIXED if is_mixed else division_in(file, DIVISIONS[0], has_own=has_own),
        file.word("class", CLASSES, "D"),
        file.number("turn_limit", 10, high=limits.TURNS),
        file.number("best_of", 1, 1, 9),
        file.flag("rest", True),
        third_place=file.flag("third_place"),
        groups=file.number("groups", 0, high=limits.ENTRIES // 2),
        advance=file.number("advance", 2, 1, limits.ENTRIES),
        glory=file.number("glory", 0),
        teams_only=file.flag("teams_only"),
        fielded=file.number("fielded", 0, high=limits.FIGHTERS),
        day_apart=file.flag("day_apart"),
        ring_doctor=file.number("ring_doctor", 0),
        prize=_prize(file),
        place=file.text("place", ""),
        host=file.text("host", ""),
    )


def terms_table(tournament: Tournament) -> dict[str, Any]:
    """None stands for a key that is left out."""
    t = tournament
    return {
        "name": t.name,
        "system": t.system,
        "division": t.division,
        "class": t.grade,
        "turn_limit": t.turn_limit,
        "best_of": t.best_of,
        "rest": t.rest,
        "third_place": t.third_place or None,
        "groups": t.groups or None,
        "advance": None if t.advance == 2 else t.advance,
        "glory": t.glory or None,
        "teams_only": t.teams_only or None,
        "fielded": t.fielded or None,
        "day_apart": t.day_apart or None,
        "ring_doctor": t.ring_doctor or None,
        "place": t.place or None,
        "host": t.host or None,
        "prize": to_builtins(t.prize) or None,
    }


def save_tournament(path: Path, tournament: Tournament) -> None:
    """What has not changed stays as it was typed."""
    from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

    before: dict[str, Any] = {}
    with suppress(InputError):
        before = _table(load_tournament(path))
    with rewriting(path) as document:
        for name, value in _table(tournament).items():
            if name in before and before[name] == value:
                continue
            typed = match(name, document)
            if name == "games" and typed:
                was = before.get(name, {})
                for pairing in was | value:
                    if was.get(pairing) != value.get(pairing):
                        _put_games(document[typed], pairing, value.get(pairing))
                continue
            if name == "entrant":
                put(document, "entrants", None)
            put(document, name, value)


def _put_games(table: Any, pairing: str, winners: list[str] | None) -> None:
    typed = next((each for each in table if _pairing_id(each) == pairing), pairing)
    if winners is None:
        table.pop(typed, None)
    else:
        table[typed] = winners


def _table(tournament: Tournament) -> dict[str, Any]:
    t = tournament
    draw = DRAW if _DRAW in (entry.name.lower() for entry in t.entries) else _DRAW
    return {
        "name": t.name,
        "id": t.id or None,
        "fixture": t.fixture or None,
        "applied": list(t.applied) or None,
        "forfeits": list(t.forfeits) or None,
        **terms_table(t),
        "entrant": list(map(_entrant_table, t.entries)),
        "departure": list(map(_departure_table, t.departures)) or None,
        "games": {
            pairing: [winner or draw for winner in winners]
            for pairing, winners in t.games.items()
            if winners
        },
    }


def _prize(file: Fields) -> Prize:
    """A table, or just the purse, or just the object."""
    typed = file.get("prize", {})
    if not isinstance(typed, dict):
        typed = {"object" if isinstance(typed, str) and _money(typed) is None else "purse": typed}
    table = Fields(typed, in_file(file.where, "prize"))
    if "purse" in table and (purse := _money(table.get("purse"))) is not None:
        table.replace("purse", purse)
    texts = (table.text(name, "") for name in ("object", "scroll", "study"))
    prize = Prize(table.number("purse", 0, high=_RICHEST), *texts)
    table.refuse_unknown()
    return prize


def purse_typed(text: str) -> int:
    if (purse := _money(text)) is None or not 0 <= purse <= _RICHEST:
        raise InputError(msg("Type the purse in whole dollars, such as 8000."))
    return purse


def _money(typed: object) -> int | None:
    return whole_number(typed.lstrip("$").replace(",", "") if isinstance(typed, str) else typed)


def _entrant_tables(file: Fields) -> Iterator[Fields]:
    """`[[entrant]]` tables, or `entrants`, a list of fighters."""
    for heading in ("entrants", "entrant"):
        typed = file.get(heading, [])
        if isinstance(typed, str):
            raise file.error(heading, msg('a list of names, as ["Ana", "Bo"]'))
        if isinstance(typed, list) and typed:
            tables = [{"members": each} if isinstance(each, str) else each for each in typed]
            file.replace(heading, tables)
        yield from file.tables(heading)


def _entries(file: Fields, folder: Path) -> tuple[Entry, ...]:
    entries = [_entry(table, folder) for table in _entrant_tables(file)]
    names = [entry.name for entry in entries]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise file.mistake(
            msg('two entrants are called "{name}". Give each a name of its own.', name=twice)
        )
    return tuple(entries)


def _entry(table: Fields, folder: Path) -> Entry:
    """Either of `name` and `members` will do for one fighter."""
    members, ids = table.texts("members") or table.texts("sheet"), table.ids("ids")
    if table.flag("guest", False) and not members:
        return Entry(table.name("name"), (), is_guest=True)
    if not members:
        table.name("name")
        for typed in table:  # a misspelt "members" is not to be taken for none
            if key(typed) not in ("name", "ids", "guest"):
                table.refuse_unknown()
                raise table.mistake(msg("each entrant needs a name of its own, and members."))
        return Entry(_name_of(table.text("name"), folder), (table.text("name"),))
    name = table.name("name") if "name" in table or members[1:] else _name_of(members[0], folder)
    return Entry(name, members, ids if len(ids) == len(members) else ())


def _name_of(member: str, folder: Path) -> str:
    if not member.lower().endswith(".toml"):
        return member
    with suppress(InputError):  # whoever needs the sheet says what is wrong with it
        return Fields.of_file(folder / at_home(Path(member))).name("name")
    return Path(member).stem


def _entrant_table(entry: Entry) -> dict[str, object]:
    if entry.is_guest:
        return {"name": entry.name, "guest": True}
    ids = {"ids": list(entry.ids)} if any(entry.ids) else {}
    return {"name": entry.name, "members": list(entry.members), **ids}


def _departures(file: Fields, names: list[str]) -> tuple[Departure, ...]:
    def entrant(table: Fields, field: str) -> str:
        typed = table.name(field)
        if found := (typed if typed in names else match(typed, names)):
            return found
        problem = msg('"{name}" is not among the entrants.', name=typed)
        raise table.mistake(sentences(problem, did_you_mean(typed, names)))

    found: list[Departure] = []
    for table in file.tables("departure"):
        usual = "replaced" if "by" in table else "withdrawn"
        name, why = entrant(table, "name"), table.word("why", get_args(Leaving), usual)
        newcomer = entrant(table, "by") if why == "replaced" else ""
        if name in (each.name for each in found):
            raise table.mistake(msg("{name} can leave only once.", name=name))
        if newcomer and newcomer in (name, *(n for d in found for n in (d.name, d.newcomer))):
            raise table.mistake(msg("{name} has had a place in the draw already.", name=newcomer))
        fought = tuple(map(_pairing_id, table.texts("fought")))
        found.append(Departure(name, cast(Leaving, why), newcomer, fought, table.flag("qualified")))
        table.refuse_unknown()
    if found and len(found) >= len(names):
        raise file.mistake(msg("every entrant has left. Take one [[departure]] out."))
    return tuple(found)


def _departure_table(departure: Departure) -> dict[str, object]:
    d = departure
    rest = {"by": d.newcomer, "fought": list(d.fought), "qualified": d.has_qualified}
    return {"name": d.name, "why": d.why} | {name: each for name, each in rest.items() if each}


def _pairing_id(typed: str) -> str:
    """A word is in small letters, and a letter is a capital: "final-1", "L2-1"."""
    typed = "".join(typed.split())
    return typed.lower() if typed[:2].isalpha() else typed.upper()


def _games(file: Fields, names: list[str]) -> dict[str, tuple[str, ...]]:
    """Each pairing is read alone: as names, "1-11" and "11-1" would be the same key."""

    def winner(typed: str) -> str:
        is_a_name = typed.lower() in map(str.lower, names)
        if not typed or (typed.lower() in (_DRAW, "draw") and not is_a_name):
            return DRAW
        return typed if typed in names else match(typed, names) or typed

    games = {}
    for pairing, value in file.raw("games").items():
        typed = Fields({pairing: value}, in_file(file.where, "games")).texts(
            pairing, keep_empty=True
        )
        games[_pairing_id(pairing)] = tuple(map(winner, typed))
    return games
