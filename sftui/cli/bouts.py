"""A fight, from the fighters named on a command line."""

import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import click
from msgspec import structs

from sftui.chronicle.encounters import under_the_tables_rules
from sftui.cli import common
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, bout_of_file, usual_terms
from sftui.store.arenas import arena_named, default_arena
from sftui.store.disk.fields import Fields
from sftui.store.disk.kinds import kind_of
from sftui.store.fight_files import load_fight
from sftui.store.roster import Roster
from sftui.words.message import Words, keyword, listed, msg

F = TypeVar("F", bound=Callable[..., Any])


def arena_options(command: F) -> F:
    no_map = click.option(
        "--no-map", is_flag=True, help=keyword("No map, as for three or more unasked.")
    )
    return click.option("--arena", metavar="NAME", help=keyword("Fight on this map."))(
        no_map(command)
    )


def bout_of(roster: Roster, typed: tuple[str, ...], arena: str | None, no_map: bool) -> Bout:
    path = Path(typed[0])
    if (
        len(typed) == 1
        and path.suffix.lower() == ".toml"
        and kind_of(Fields.of_file(path)) == "fight file"  # not prose
    ):
        bout = bout_of_file(load_fight(path, roster))
    else:
        bout = _of_fighters(roster, typed)
    bout = under_the_tables_rules(bout, roster)
    if arena or no_map:
        return structs.replace(bout, arena=arena_named(arena) if arena else None)
    return bout


def is_encounter(typed: tuple[str, ...]) -> bool:
    """One of the chronicle's own, which the party is to meet."""
    return Path(typed[0]).resolve().parent == common.chronicle().encounters.resolve()


def _of_fighters(roster: Roster, typed: tuple[str, ...]) -> Bout:
    """Each is on their own, unless "vs" parts them into teams."""
    teams = [
        list(words) for is_vs, words in groupby(typed, lambda w: w.lower() == "vs") if not is_vs
    ]
    entrants: list[Entrant] = []
    warnings: list[Words] = []
    for team in teams if len(teams) > 1 else [[word] for words in teams for word in words]:
        members = [_entrant(roster, word, warnings) for word in team]
        # A side's name is stored, so it is in English.
        side = str(listed(member.sheet.name for member in members)) if len(members) > 1 else ""
        if side and any(side == other.side for other in entrants):
            side += " 2"
        entrants += [structs.replace(member, side=side) for member in members]
    if len(entrants) < 2:
        raise InputError(msg("A fight needs two fighters or more, or one fight file."))
    size = sum(entrant.count for entrant in entrants)
    terms = usual_terms(entrants[0].sheet.ruleset, size)
    return Bout(tuple(entrants), default_arena(size), terms, warnings=tuple(warnings))


def _entrant(roster: Roster, word: str, warnings: list[Words]) -> Entrant:
    group = re.fullmatch(r"(.+?)\s*[*×]\s*([0-9]{1,3})", word)
    if group and not 1 <= int(group[2]) <= limits.FIGHTERS:
        raise InputError(msg("A group has 1 to {most} members.", most=limits.FIGHTERS))
    file = roster.find(group[1] if group else word)
    warnings += file.warnings
    return structs.replace(file.entrant, count=int(group[2]) if group else 1)
