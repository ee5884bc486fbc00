"""Giving a fighter another name."""

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import SOMEONE, key, match
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.rulings import roll_pools
from sftui.rules.rulings.lineup import names_in_use
from sftui.words.message import msg


def rename(fight: Fight, name: str, to: str) -> list[ev.Event]:
    """They keep their tag, their group and their sheet. A walk-on's name in the scene follows."""
    state, fighter = fight.state, fight[name]
    if not to:
        raise InputError(msg("Type the new name."))
    if to == name:
        return []
    walk_on = state.story.person(name)
    taken = {*names_in_use(state), *(other.group for other in state.fighters.values())}
    taken |= {sheet.name for sheet in state.story.cast}
    taken -= {name, *fighter.formerly, fighter.sheet.name} - {*state.fighters, fighter.group}
    taken |= {SOMEONE, roll_pools.NOBODY, roll_pools.OPPOSITION}
    if clash := match(to, taken - {name}):
        raise InputError(msg('The name "{name}" is taken.', name=clash))
    # A bracket knows its entries by their sides, and two sides of one name would be one.
    other_sides = {key(f.side) for f in state.fighters.values() if f.side != name}
    with_side = fighter.side == name and not state.terms.game and key(to) not in other_sides
    events: list[ev.Event] = [ev.Renamed(name, to, with_side)]
    if walk_on and not (walk_on.id or fighter.source):
        events += [ev.PersonLeft(name), ev.PersonEntered(walk_on.renamed(to))]
    return events
