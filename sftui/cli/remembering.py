"""What `history` and `search` share."""

import sys

import click

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.cli import common
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.store.roster import Roster
from sftui.words.language import show
from sftui.words.message import keyword, msg

public_option = click.option(
    "--public", is_flag=True, help=keyword("Only what the players have seen.")
)


def memory_of(roster: Roster, *, public: bool) -> Memory:
    """Sessions that are new to the cache are read first, behind a bar if there is a terminal."""
    ledger = Ledger(common.chronicle(), roster.packs)
    memory = Memory(ledger, PUBLIC if public else STORYTELLER)
    unread = memory.unread()
    with click.progressbar(
        unread,
        label=show(msg("Reading the sessions")),
        show_pos=True,
        file=sys.stderr,
        hidden=len(unread) < 2 or not sys.stderr.isatty(),
    ) as progress:
        for path in progress:
            memory.read(path)
    return memory
