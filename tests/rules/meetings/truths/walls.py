"""Walls, edges, sight and reach (C14 to C18)."""

from sftui.rules.basics import hexes
from sftui.rules.model.events import Displaced, Moved, ObstacleSet
from tests.rules.meetings.book import HEAVY_WEAPONS, names
from tests.rules.meetings.reading import NOTHING, gap, harm, rolls, told
from tests.rules.meetings.situations import WALL


def nothing_passes_a_wall(m):
    """No entry in any of the books says that it does."""
    if m.situation.name == "behind a wall" and "ana" in m.cards:
        yield told(harm(m)), NOTHING


def nobody_gets_into_a_wall_or_over_it_or_off_the_map(m):
    arena = m.start.arena
    if not arena or not (arena.columns or any(o.size == WALL for o in arena.obstacles)):
        return
    for moment in (*m.all(Moved), *m.all(Displaced)):
        event, here = moment.what, moment.state.fighters[moment.what.fighter].at
        for there in event.path if isinstance(event, Moved) else [event.to]:
            if any(s.what.obstacle.at == there for s in m.all(ObstacleSet)):
                continue  # thrown through the wall, which is gone (C17)
            ways = [hexes.line(here, there, lean=lean) for lean in (1, -1)]
            is_clear = any(all(arena.holds(at) and arena.size(at) < WALL for at in w) for w in ways)
            yield (event.fighter, there, is_clear), (event.fighter, there, True)
            here = there


def a_projectile_stops_at_the_first_thing_in_its_way(m):
    is_behind = m.situation.name in ("behind a crate", "behind a fighter")
    flies = m.name in m.book.projectiles - {"Inferno Strike"}  # which bursts round corners
    if is_behind and flies and not m.all(Moved, fighter="ana"):
        yield told(harm(m)), NOTHING


def no_blow_lands_from_beyond_its_reach(m):
    if m.on_map and not m.attack.way and (first := rolls(m)[:1]) and m.name not in _OWN_REACH:
        yield max(gap(first[0].state), m.cards["ana"].reach), m.cards["ana"].reach


def a_body_hits_only_those_where_it_lands(m):
    if m.on_map and m.attack.way == "thrown":
        for roll in rolls(m):
            yield gap(roll.state, "di", "bo"), 0


_OWN_REACH = HEAVY_WEAPONS | names("Inferno Strike, Typhoon Tail")
