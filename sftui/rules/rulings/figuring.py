"""Bringing a fan maneuver's figures to those at the table who know it."""

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import Event, Figured
from sftui.rules.model.maneuver import Maneuver
from sftui.words.message import msg


def figured(fight: Fight, typed: str, record: Maneuver) -> list[Event]:
    """Nothing, if no sheet here has `typed`, or all that do already play from this record."""
    state = fight.state
    spellings = {match(typed, f.sheet.maneuvers) for f in state.fighters.values()} - {None}
    if not spellings or (spellings == {record.name} and state.maneuvers.get(record.name) == record):
        return []
    in_play = {play.card for play in state.plays.values()} | {hold.card for hold in state.holds}
    if state.phase != "idle" and (spellings - {record.name}) & in_play:
        raise InputError(
            msg("{card} is in play. It can take another name once that is over.", card=typed)
        )
    return [Figured(record, typed)]
