"""The demo's guide."""

import pytest

from sftui.rules.model import events as ev
from sftui.session.play.driver import Session
from sftui.session.play.starting import demo_bout, start_fight
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import words


@pytest.fixture
def demo(keyboard):
    def open_with(**rebound):
        session = Session()
        start_fight(session, demo_bout(ROSTER, seed=1))
        return keyboard(open_table(session, ROSTER, Keymap(rebound), guided=True), (80, 24))

    return open_with


def test_following_the_guide_lands_a_blow(demo):
    keys = demo()
    for tip, typed in [("Try a for a Jab", "a"), ("Try d", "d"), ("Enter takes", "⏎⏎")]:
        assert tip in words(keys.controller.standing_notice)
        assert "GUIDE" in keys.screen
        keys.burst(typed)
    assert keys.events(ev.Damaged)


def test_it_has_something_new_each_turn_and_sees_the_fight_out(demo):
    keys, tips = demo(), []
    while keys.state.result is None:
        tips.append(words(keys.controller.standing_notice))
        keys.burst("nn")
    assert len(set(tips)) >= 5
    assert "That is a whole fight" in keys.screen


def test_it_names_the_users_own_keys(demo):
    assert "Try h for a Jab" in demo(jab="h").screen


def test_it_can_be_put_away_and_the_players_never_see_it(demo):
    assert "GUIDE" not in demo().burst("p").screen
    assert "GUIDE" not in demo().burst(":guide⏎").screen
