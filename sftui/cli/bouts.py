"""A fight, from the fighters or the encounter named on a command line."""

from collections.abc import Callable
from typing import Any, TypeVar

import click
from msgspec import structs

from sftui.chronicle.bout_names import bout_named
from sftui.session.play.starting import Bout
from sftui.store.arenas import arena_named
from sftui.store.roster import Roster
from sftui.words.message import keyword

F = TypeVar("F", bound=Callable[..., Any])


def arena_options(command: F) -> F:
    no_map = click.option(
        "--no-map", is_flag=True, help=keyword("No map, as for three or more unasked.")
    )
    return click.option("--arena", metavar="NAME", help=keyword("Fight on this map."))(
        no_map(command)
    )


def bout_of(
    roster: Roster, typed: tuple[str, ...], arena: str | None, no_map: bool
) -> tuple[Bout, bool]:
    """With whether it is one of the chronicle's encounters, which the party is to meet."""
    bout, is_encounter = bout_named(roster, typed)
    if arena or no_map:
        bout = structs.replace(bout, arena=arena_named(arena) if arena else None)
    return bout, is_encounter
