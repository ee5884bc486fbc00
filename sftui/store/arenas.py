"""Arenas as TOML."""

from functools import cache

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, match
from sftui.rules.model.arena import WALL, Arena, Obstacle
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled
from sftui.words.catalogues import in_every_language
from sftui.words.homonyms import arena_text
from sftui.words.message import keyword, listed, msg, sentences


@cache
def bundled_arenas() -> dict[str, Arena]:
    """By name. The first is the one that a duel gets unasked."""
    file = Fields.of_file(bundled("content") / "arenas.toml")
    arenas = [read_arena(entry) for entry in file.tables("arena")]
    return {arena.name: arena for arena in [*arenas, Arena()]}


def default_arena(fighters: int) -> Arena | None:
    """A duel is fought in the ring. A crowd is quicker to run with no map."""
    return next(iter(bundled_arenas().values())) if fighters == 2 else None


def arena_named(name: str) -> Arena:
    """By its name in any language."""
    arenas = bundled_arenas()
    if found := match(name, arenas):
        return arenas[found]
    names = [*map(arena_text, arenas)]
    spelt = {each: arenas[str(words)] for words in names for each in in_every_language(words)}
    if found := match(name, spelt):
        return spelt[found]
    hint = did_you_mean(name, spelt) or msg("There are {arenas}.", arenas=listed(names))
    raise InputError(sentences(msg('There is no arena "{name}".', name=name), hint))


def read_arena(entry: Fields) -> Arena:
    columns = entry.number("columns", 0, high=limits.HEXES)
    rows = entry.number("rows", None if columns else 0, 1 if columns else 0, limits.HEXES)
    obstacles = tuple(map(_obstacle, entry.tables("obstacles")))
    arena = Arena(entry.name("name", keyword("Arena")), columns, rows, obstacles)
    entry.refuse_unknown()
    return arena


def _obstacle(entry: Fields) -> Obstacle:
    size = entry.number("size", low=1, high=WALL)
    unnamed = keyword("wall") if size == WALL else keyword("obstacle")
    obstacle = Obstacle(entry.hex("at"), size, entry.name("name", unnamed))
    entry.refuse_unknown()
    return obstacle
