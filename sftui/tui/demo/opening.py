"""The ways into the demo's bout and its adventure from another screen."""

from sftui.session.play.demo import open_demo
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.destinations import OpenTable
from sftui.tui.table.table import Table
from sftui.words.language import language


def learn_the_game(origin: Controller) -> None:
    """By the book, and apart from any chronicle."""
    roster = Roster(Packs())
    table = origin.go_to(OpenTable(open_demo(roster.packs), roster))
    assert isinstance(table, Table)
    table.is_guided = True


def run_the_adventure(origin: Table) -> None:
    """As `sftui demo --adventure` does."""
    from sftui.chronicle.adventure_demo import open_the_demo  # these are slow to load
    from sftui.store.bundled_adventures import demo_chronicle
    from sftui.tui.chronicle.bundled import sit_down_to_the_demo

    for left in origin.home.tables_left if origin.home else ():
        if isinstance(left, Table) and left.roster.home == demo_chronicle(language()).characters:
            left.close()  # it is opened again from its file
    session, roster = open_the_demo([*origin.roster.packs.homebrew], origin.fight.state.terms.seed)
    table = origin.go_to(OpenTable(session, roster))
    assert isinstance(table, Table)
    sit_down_to_the_demo(table)
