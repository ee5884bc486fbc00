"""The hazards and advantages in a fighter's written orders."""

from collections.abc import Callable

from msgspec import Struct

from sftui.rules.basics import limits
from sftui.rules.core.ruleset import Ruleset
from sftui.store.disk.fields import Fields, whole_number
from sftui.words.message import msg

MOST_STOREYS = LONGEST_RUN = 99


class Hazard(Struct, frozen=True):
    """Names are as typed. Whether it can happen just then is the referee's business."""

    key: str
    """The order's own key, or the label of one of the ruleset's conditions."""
    how: str = ""
    number: int = 0
    whom: str = ""


def read_hazards(entry: Fields, ruleset: Ruleset) -> tuple[Hazard, ...]:
    """In the order in which they befall the fighter, whatever the order of the keys."""
    found = [read(entry, key) for key, read in _READERS.items() if key in entry]
    found += [
        _condition(entry, label) for label in ruleset.attacks.conditions if label.lower() in entry
    ]
    return tuple(hazard for hazard in found if hazard)


def _switch(entry: Fields, key: str) -> Hazard | None:
    return Hazard(key) if entry.flag(key) else None


def _one_of(*words: str) -> Callable[[Fields, str], Hazard]:
    return lambda entry, key: Hazard(key, entry.word(key, words))


def _on_someone(entry: Fields, key: str) -> Hazard:
    whom = entry.get(key)
    if not isinstance(whom, str) or not whom.strip():
        raise entry.error(key, msg("a fighter's name in quotes"))
    return Hazard(key, whom=entry.text(key))


def _fall(entry: Fields, key: str) -> Hazard:
    storeys = whole_number(entry.get(key))
    if storeys is None or not 1 <= storeys <= MOST_STOREYS:
        raise entry.error(key, msg("a number of storeys from 1 to {most}", most=MOST_STOREYS))
    return Hazard(key, number=storeys)


def _armour(entry: Fields, key: str) -> Hazard:
    if not isinstance(entry.get(key), dict):
        return Hazard(key, "everything", entry.number(key))
    table = entry.table(key)
    against = table.word("against", ("everything", "bullets"), "everything")
    _refuse_unknown(table, "soak")
    return Hazard(key, against, table.number("soak"))


def _forklift(entry: Fields, key: str) -> Hazard:
    table = entry.table(key) if isinstance(entry.get(key), dict) else None
    if table:
        _refuse_unknown(table, "turn", "ram", "hexes")
    if table and "turn" in table and "ram" not in table and "hexes" not in table:
        return Hazard(key, "turn", table.number("turn", low=1, high=3))
    if table and "ram" in table and "turn" not in table:
        hexes = table.number("hexes", LONGEST_RUN, 1, LONGEST_RUN)
        return Hazard(key, "ram", hexes, _on_someone(table, "ram").whom)
    either_one = msg('write either { ram = "Thug 1", hexes = 5 } or { turn = 2 }.')
    raise entry.mistake(either_one, under=key)


def _condition(entry: Fields, label: str) -> Hazard:
    """So many turns, `true` for this one, and `false` or 0 to be rid of it."""
    key = label.lower()
    is_number = whole_number(entry.get(key)) is not None
    turns = entry.number(key, high=limits.TURNS) if is_number else int(entry.flag(key))
    return Hazard(label, number=turns)


def _refuse_unknown(table: Fields, *known: str) -> None:
    """A misspelt key is named before the one that it stands for is missed."""
    for message in table.unknown(*known):
        raise table.mistake(message)


_READERS: dict[str, Callable[[Fields, str], Hazard | None]] = {
    "home": _switch,
    "study": _on_someone,
    "intimidate": _on_someone,
    "armour": _armour,
    "computer": _switch,
    "flight": _one_of("up", "down"),
    "forklift": _forklift,
    "fall": _fall,
    "ground": _switch,
    "net": _one_of("caught", "tear", "edge"),
    "fire": _one_of("torch", "bonfire", "inferno", "explosion", "out"),
    "water": _one_of("under", "scuba", "up"),
}
