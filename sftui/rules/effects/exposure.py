"""Which hexes no wall shelters."""

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.core.fight import Fight


def centre(fight: Fight, name: str) -> Hex:
    return fight[name].at or (0, 0)


def exposed(fight: Fight, start: Hex, area: list[Hex]) -> frozenset[Hex]:
    """The hexes of an area that no wall shelters from `start`."""
    arena = fight.state.arena
    return frozenset(
        at
        for at in area
        if arena is None
        or any(all(map(arena.is_open, hexes.line(start, at, lean=lean))) for lean in (1, -1))
    )
