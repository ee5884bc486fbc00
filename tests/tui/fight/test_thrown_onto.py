"""Throwing one fighter onto another. Bogdan has tag 1, Kestrel 2 and Yara 3."""

import pytest

from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import REAL_DICE, ROSTER, entrant
from tests.tui.keyboard import Blind

PLACES = {"Bogdan": (0, 0), "Kestrel": (1, 0), "Yara": (1, 2)}


def throwing(arena, keyboard=Blind):
    entrants = [entrant(n, seat=REAL_DICE, at=arena and at) for n, at in PLACES.items()]
    session = Session()
    start_fight(session, Bout(tuple(entrants), arena, Terms(), seed=1))
    return keyboard(open_table(session, ROSTER, Keymap())).burst("/throw⏎nn⏎")


@pytest.mark.parametrize(("arena", "keys"), [(Arena(), "3⏎11"), (None, "131")])
def test_a_tag_picks_whom_a_body_lands_on_and_the_log_says_so(arena, keys):
    table = throwing(arena).burst(keys)

    assert "Kestrel lands on Yara" in str(table.log())


def test_the_hexes_of_a_throw_are_not_called_a_move(keyboard):
    screen = throwing(Arena(), keyboard).screen

    assert "can pick" in screen and "can move" not in screen
