import pytest
from msgspec import structs

from sftui.rules.model.state import Seat, Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.arenas import arena_named
from sftui.store.fight_files import load_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.keyboard import Keyboard

ROSTER = Roster(Packs())
REAL_DICE = Seat(real_dice=True)
PAPER = Seat("paper", real_dice=True)


def entrant(sheet, **changes):
    return structs.replace(ROSTER.find(sheet).entrant, **changes)


def player(sheet, **changes):
    return entrant(sheet, **{"seat": PAPER, "party": True, **changes})


@pytest.fixture
def keyboard():
    """Opens the app on a controller, and closes it after the test."""
    opened = []

    def open_on(controller, size=(120, 36), ink=None):
        opened.append(Keyboard(controller, size, ink))
        return opened[-1]

    yield open_on
    for each in reversed(opened):
        each.close()


@pytest.fixture
def table(keyboard, tmp_path):
    """Opens the session file `evening.toml`. With fighters, starts their fight."""

    def open_with(*fighters, arena=None, size=(120, 36), turn_limit=10, file="evening.toml"):
        session = Session.open(tmp_path / file)
        if fighters:
            entrants = tuple(entrant(f) if isinstance(f, str) else f for f in fighters)
            floor = arena_named(arena) if isinstance(arena, str) else arena
            start_fight(session, Bout(entrants, floor, Terms(turn_limit=turn_limit), seed=1))
        return keyboard(open_table(session, ROSTER, Keymap()), size)

    return open_with


@pytest.fixture
def brawl(table, samples):
    """Tags: m Marisol, b Bogdan, k Kestrel, d Odile, g the boss, and 1 to 6 the thugs."""
    entrants = load_fight(samples / "brawl.toml", ROSTER).entrants
    return lambda **options: table(*entrants, **options)
