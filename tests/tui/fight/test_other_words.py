"""The screens speak each game's own words."""

import re

import pytest

from sftui.rules.model.state import Terms
from sftui.rules.views.table_view import STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.arenas import default_arena
from sftui.tui.kit.destinations import OpenReplay
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_replay, open_table
from tests.tui.conftest import REAL_DICE, ROSTER, entrant


def fight_of(game, *names):
    session, entrants = Session(), tuple(entrant(name, seat=REAL_DICE) for name in names)
    start_fight(session, Bout(entrants, default_arena(2), Terms(ruleset=game), seed=1))
    return session


def test_a_move_in_rising_forces_is_of_mobility(keyboard):
    table = open_table(fight_of("rising-forces", "Ansa", "Dov"), ROSTER, Keymap())

    keys = keyboard(table, (120, 36)).burst("/fierce⏎/jab⏎")

    assert "Mobility." in keys.prompt


def test_a_warriors_replay_names_the_tracks_that_it_plots(keyboard):
    timeline = fight_of("warrior", "Tock", "Wren").timeline
    keys = keyboard(open_replay(OpenReplay(timeline, None), STORYTELLER, Keymap()), (120, 50))

    assert "with the Stun + Kill plot" in keys.burst("x").screen
    assert "Enlarge the Stun + Kill plot" in str([str(h[1]) for h in keys.controller.more_keys()])


@pytest.mark.parametrize("key", ["?", ":"])
def test_no_action_speaks_of_honor_or_rank_to_a_warrior(keyboard, key):
    table = open_table(fight_of("warrior", "Tock", "Wren"), ROSTER, Keymap())

    screen = keyboard(table, (120, 140)).burst(key).screen

    assert "Experience for a deed" in screen
    assert not re.search("Honor|Glory|Renown|Rank", screen)
