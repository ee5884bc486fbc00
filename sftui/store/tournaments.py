"""Tournaments as TOML. Each has a file of its own, so it can span sessions."""

from pathlib import Path
from typing import Literal

from sftui.rules.basics import limits
from sftui.rules.basics.names import match
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.career.tournament import CLASSES, DRAW, Entry, Tournament
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file
from sftui.store.sheet_names import division_in
from sftui.words.message import msg

_SYSTEMS: tuple[Literal["single elimination", "round robin"], ...] = (
    "single elimination",  # not prose
    "round robin",  # not prose
)
_DRAW = "(draw)"
"""How a draw is written, unless an entrant is called that. An empty text is always a draw."""


def load_tournament(path: Path) -> Tournament:
    file = Fields.of_file(path)
    entries = tuple(map(_entry, file.tables("entrant")))
    has_an_empty_one = not all(entry.members or entry.is_guest for entry in entries)
    if len({entry.name for entry in entries}) < len(entries) or has_an_empty_one:
        raise file.mistake(msg("each entrant needs a name of its own, and members."))
    if len(entries) > limits.ENTRIES:
        raise file.mistake(msg("a tournament takes at most {most} entries.", most=limits.ENTRIES))
    names = [entry.name for entry in entries]
    tournament = Tournament(
        file.name("name"),
        next(each for each in _SYSTEMS if each == file.word("system", _SYSTEMS, _SYSTEMS[0])),
        division_in(file, DIVISIONS[0]),
        file.word("class", CLASSES, "D"),
        file.number("turn_limit", 10, high=limits.TURNS),
        file.number("best_of", 1, 1, 9),
        file.flag("rest", True),
        entries,
        _games(file, names),
        file.name("id", ""),
        file.ids("applied"),
    )
    file.refuse_unknown()
    return tournament


def save_tournament(path: Path, tournament: Tournament) -> None:
    t = tournament
    draw = DRAW if _DRAW in (entry.name.lower() for entry in t.entries) else _DRAW
    values = {
        "name": t.name,
        "id": t.id or None,
        "system": t.system,
        "division": t.division,
        "class": t.grade,
        "turn_limit": t.turn_limit,
        "best_of": t.best_of,
        "rest": t.rest,
        "applied": list(t.applied) or None,
        "entrant": list(map(_entrant_table, t.entries)),
        "games": {
            pairing: [winner or draw for winner in winners]
            for pairing, winners in t.games.items()
            if winners
        },
    }
    from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

    with rewriting(path) as document:
        for name, value in values.items():
            if document.get(name) != value:
                put(document, name, value)


def _entry(table: Fields) -> Entry:
    members, ids = table.texts("members"), table.ids("ids")
    if table.flag("guest", False) and not members:
        return Entry(table.name("name"), (), is_guest=True)
    return Entry(table.name("name"), members, ids if len(ids) == len(members) else ())


def _entrant_table(entry: Entry) -> dict[str, object]:
    if entry.is_guest:
        return {"name": entry.name, "guest": True}
    ids = {"ids": list(entry.ids)} if any(entry.ids) else {}
    return {"name": entry.name, "members": list(entry.members), **ids}


def _games(file: Fields, names: list[str]) -> dict[str, tuple[str, ...]]:
    """Each pairing is read alone: as names, "1-11" and "11-1" would be the same key."""

    def winner(typed: str) -> str:
        is_a_name = typed.lower() in map(str.lower, names)
        if not typed or (typed.lower() == _DRAW and not is_a_name):
            return DRAW
        return match(typed, names) or typed

    games = {}
    for pairing, value in file.raw("games").items():
        typed = Fields({pairing: value}, in_file(file.where, "games")).texts(
            pairing, keep_empty=True
        )
        games[pairing.strip()] = tuple(map(winner, typed))
    return games
