"""Tournaments: one model for every system, which touches no file and rolls no dice."""

from sftui.rules.career.rank import MIXED
from sftui.rules.career.tournament.draw import Pairing, Part, Row, bracket_size, groups_of, pairings
from sftui.rules.career.tournament.placing import champion, places, standings, still_in, tables
from sftui.rules.career.tournament.results import (
    game_of,
    leaving,
    may_meet_again,
    played_out,
    returning,
    with_game,
)
from sftui.rules.career.tournament.terms import (
    CLASSES,
    DOUBLE_ELIMINATION,
    DRAW,
    GROUPS,
    ROUND_ROBIN,
    SINGLE_ELIMINATION,
    SYSTEMS,
    Tournament,
    as_shown,
    entry_warnings,
    for_the_players,
)
from sftui.rules.model.tournament import Departure, Entry, Leaving, Prize, System

__all__ = [
    "CLASSES",
    "DOUBLE_ELIMINATION",
    "DRAW",
    "GROUPS",
    "MIXED",
    "ROUND_ROBIN",
    "SINGLE_ELIMINATION",
    "SYSTEMS",
    "Departure",
    "Entry",
    "Leaving",
    "Pairing",
    "Part",
    "Prize",
    "Row",
    "System",
    "Tournament",
    "as_shown",
    "bracket_size",
    "champion",
    "entry_warnings",
    "for_the_players",
    "game_of",
    "groups_of",
    "leaving",
    "may_meet_again",
    "pairings",
    "places",
    "played_out",
    "returning",
    "standings",
    "still_in",
    "tables",
    "with_game",
]
