"""Tournaments as TOML. Each has a file of its own, so it can span sessions."""

from pathlib import Path
from typing import Literal

from sftui.rules import limits
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.career.tournament import CLASSES, Entry, Tournament
from sftui.rules.errors import InputError
from sftui.rules.names import match
from sftui.store.documents import put, rewriting
from sftui.store.fields import Fields

_SYSTEMS: tuple[Literal["single elimination", "round robin"], ...] = (
    "single elimination",
    "round robin",
)


def load_tournament(path: Path) -> Tournament:
    file = Fields.of_file(path)
    entries = tuple(Entry(e.name("name"), e.texts("members")) for e in file.tables("entrant"))
    if len({entry.name for entry in entries}) < len(entries) or not all(e.members for e in entries):
        raise InputError(f"{path}: each entrant needs a name of its own, and members.")
    if len(entries) > limits.ENTRIES:
        raise InputError(f"{path}: a tournament takes at most {limits.ENTRIES} entries.")
    names = [entry.name for entry in entries]
    tournament = Tournament(
        file.name("name"),
        next(each for each in _SYSTEMS if each == file.word("system", _SYSTEMS, _SYSTEMS[0])),
        file.word("division", DIVISIONS, DIVISIONS[0]),
        file.word("class", CLASSES, "D"),
        file.number("turn_limit", 10, high=limits.TURNS),
        file.number("best_of", 1, 1, 9),
        file.flag("rest", True),
        entries,
        _games(file, names),
    )
    file.refuse_unknown()
    return tournament


def save_tournament(path: Path, tournament: Tournament) -> None:
    t = tournament
    entrants = [{"name": entry.name, "members": list(entry.members)} for entry in t.entries]
    games = {
        pairing: [name or _DRAW for name in names] for pairing, names in t.games.items() if names
    }
    settings = {"name": t.name, "system": t.system, "division": t.division, "class": t.grade}
    numbers = {"turn_limit": t.turn_limit, "best_of": t.best_of, "rest": t.rest}
    with rewriting(path) as document:
        for name, value in {**settings, **numbers, "entrant": entrants, "games": games}.items():
            if document.get(name) != value:
                put(document, name, value)


_DRAW = "(draw)"


def _games(file: Fields, names: list[str]) -> dict[str, tuple[str, ...]]:
    """Each pairing is read alone: as names, "1-11" and "11-1" would be the same key."""
    games = {}
    for pairing, value in file.raw("games").items():
        typed = Fields({pairing: value}, f"{file.where}: games").texts(pairing)
        winners = ("" if name.lower() == _DRAW else match(name, names) or name for name in typed)
        games[pairing.strip()] = tuple(winners)
    return games
