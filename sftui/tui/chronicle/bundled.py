"""Copying the bundled adventure into a chronicle, and sitting down to its demo."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.ledger import Ledger
from sftui.store import bundled_adventures
from sftui.store.chronicle import Chronicle
from sftui.tui.chronicle.adventures import open_adventure
from sftui.tui.chronicle.opening import WhoIsHere, last_time
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.table.table import Table
from sftui.words.language import language
from sftui.words.message import keyword, msg


def offer_a_copy(
    home: Controller, chronicle: Chronicle, then: Callable[[Path], object] = lambda _: None
) -> None:
    """`then` is given the chronicle's copy of the adventure."""

    def copy(with_party: bool) -> None:
        copied = bundled_adventures.copy_into(chronicle, with_party=with_party, language=language())
        home.say(copied.words, "good")
        then(copied.adventure)

    chronicle.make()
    bundled_adventures.need_its_ruleset(chronicle)
    items = [
        Item(msg("With its ready party"), partial(copy, True), "p", msg("four new fighters")),
        Item(msg("Without"), partial(copy, False), "o", msg("for your own characters")),
    ]
    question = msg("Copy {title} into this chronicle?", title=bundled_adventures.TITLE)
    home.ask(Menu(home, keyword("ADVENTURE"), question, items))


def sit_down(table: Table, adventure: Path) -> None:
    """Open an adventure as a session starts. One with nobody in it yet asks who is here,
    and takes the adventure up where the last session left it."""
    if table.fight.state.fighters:
        open_adventure(table, adventure)
        return
    last = last_time(Ledger(table.chronicle, table.roster.packs))
    is_the_same = last.adventure == Path(os.path.realpath(adventure))
    has_a_place = bool(table.fight.state.story.adventure)
    open_adventure(table, adventure, last.page if is_the_same and not has_a_place else "")
    last = last if is_the_same else structs.replace(last, adventure=None)
    if (who := WhoIsHere(table, last)).players:
        table.ask(who)


def sit_down_to_the_demo(table: Table) -> None:
    """On the first night, everyone is here without being asked."""
    sit_down(table, table.script.path or bundled_adventures.adventure_in(table.chronicle))
    for who in table.dialogs[-1:]:
        if isinstance(who, WhoIsHere) and not who.recap:
            who.finish(who.begin)
    watching = msg("For the players' screen, run `sftui watch` in another terminal.")
    (table.say_too if table.message else table.say)(watching, "accent")
