"""Hexes with something in them that acts on whoever is there: a flame, a pit."""

from sftui.rules.basics.hexes import Hex
from sftui.rules.core.effect import effect_of
from sftui.rules.core.fight import Fight
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Zone

SOLID = "solid"
"""The mark of a zone that nobody can be in. Its `stood` is asked of everyone instead."""


def zones_at(fight: Fight, at: Hex | None) -> list[Zone]:
    return [zone for zone in fight.state.zones if at in zone.hexes]


def enter(fight: Fight, name: str, came_from: Hex | None) -> Steps[None]:
    """A fighter has just arrived in a hex. A step within a zone is no new entry."""
    for zone in zones_at(fight, fight[name].at):
        for record in zone.effects:
            if came_from not in zone.hexes and fight[name].is_fighting:
                yield from effect_of(record).entered(fight, name, zone)


def stand(fight: Fight, name: str) -> Steps[None]:
    """The turn ends with a fighter where they are."""
    for zone in fight.state.zones:
        for effect in map(effect_of, zone.effects):
            concerned = fight[name].at in zone.hexes or SOLID in effect.marks()
            if concerned and fight[name].is_fighting:
                yield from effect.stood(fight, name, zone)
