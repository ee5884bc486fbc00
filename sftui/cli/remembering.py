"""Reading the chronicle's sessions for a command."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sftui.chronicle.ledger import Ledger
from sftui.cli import common
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.store.roster import Roster
from sftui.words.language import show
from sftui.words.message import keyword, msg

if TYPE_CHECKING:
    from sftui.chronicle.memory import Memory

public_option = click.option(
    "--public", is_flag=True, help=keyword("Only what the players have seen.")
)


def memory_of(roster: Roster, *, public: bool) -> "Memory":
    """Sessions that are new to the cache are read first, behind a bar if there is a terminal."""
    from sftui.chronicle.memory import Memory  # an adventure opens sooner without it

    ledger = Ledger(common.chronicle(), roster.packs)
    memory = Memory(ledger, PUBLIC if public else STORYTELLER)
    _read_behind_a_bar(memory.unread(), memory.read)
    return memory


def index_the_sessions(roster: Roster) -> None:
    """Before a screen that asks the ledger at once, and would stand still meanwhile."""
    ledger = Ledger(common.chronicle(), roster.packs)
    index = ledger.index
    _read_behind_a_bar([x for x in ledger.session_paths() if index.read_some([x], 0)], index.of)
    index.save()


def _read_behind_a_bar(unread: list[Path], read: Callable[[Path], object]) -> None:
    if not unread:
        return
    with click.progressbar(
        unread,
        label=show(msg("Reading the sessions")),
        show_pos=True,
        file=sys.stderr,
        hidden=len(unread) < 2 or not sys.stderr.isatty(),
    ) as progress:
        for path in progress:
            read(path)
