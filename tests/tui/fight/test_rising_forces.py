"""A Rising Forces chronicle, by key presses."""

import pytest

from sftui.rules.model.events import Rolled, TargetNamed
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import REAL_DICE, ROSTER, entrant

GAME = "rising-forces"


@pytest.fixture
def creating(keyboard, tmp_path):
    def start(*options):
        chronicle = Chronicle(tmp_path)
        chronicle.set_rules(GAME, options)
        return keyboard(Home(chronicle, chronicle.roster(), Keymap())).type("a").burst("Roy⏎")

    return start


def test_a_fighter_is_made_with_a_background_of_any_name_and_finished(creating):
    keys = creating()
    assert "Kung Fu" in keys.screen and "Spirit 4" not in keys.screen  # no style gives any
    keys.burst("kung fu⏎343232322⏎⏎Yo-yo⏎3")
    assert "Yo-yo" in keys.screen and "Recenter" in keys.screen
    keys.burst("f")
    assert (keys.controller.problems, keys.controller.audit.budget("Backgrounds").left) == ([], 0)
    assert f"Stamina {keys.controller.sheet.rating('endurance')}" in keys.screen


def test_classic_pools_show_in_creation(creating):
    keys = creating("classic-pools")
    assert "Chi 4, Will 3" in keys.screen
    keys.burst("kung fu⏎")
    assert "Roundhouse" in keys.screen and "Recenter" not in keys.screen
    keys.burst("f")
    assert "Chi " in keys.screen and "Spirit" not in keys.screen


def test_classic_pools_show_in_print(sftui, tmp_path):
    Chronicle(tmp_path).set_rules(GAME, ("classic-pools",))
    for command in ("sheet", "cards"):
        page = tmp_path / f"{command}.html"
        shown = sftui("--chronicle", tmp_path, command, "ansa").stdout
        sftui("--chronicle", tmp_path, command, "ansa", "--html", page)
        for text in (shown, page.read_text("utf-8")):
            assert "Fireball" in text and "Recenter" not in text
            assert "Spirit" not in text.replace("Spiritual", "")


def test_a_turn_with_the_wild_die_and_an_extra_die(keyboard):
    session = Session()
    pair = entrant("ansa", seat=REAL_DICE), entrant("dov", seat=REAL_DICE)
    start_fight(session, Bout(pair, None, Terms(ruleset=GAME), seed=1))
    keys = keyboard(open_table(session, ROSTER, Keymap()))
    assert "Pri Pow Mob" in keys.screen
    keys.burst("sn⏎w")
    assert "6 − 4 + 1 = 3 dice" in keys.prompt
    keys.burst("f")
    assert "3 faces, the Wild Die first" in keys.prompt
    keys.burst("652⏎")
    assert [(r.pool, r.successes) for r in keys.events(Rolled)] == [(3 + 2 + 1 - 4 + 1, 2 + 1)]
    assert (keys.health("Dov"), keys.state.fighters["Ansa"].pools["stamina"]) == (12 - 3, 4 - 1)


def test_a_hidden_fighter_is_revealed_when_the_autopilot_fights_it_out(keyboard):
    session, pair = Session(), (entrant("dov"), entrant("slugger", hidden=True))
    start_fight(session, Bout(pair, None, Terms(ruleset=GAME), seed=1))
    keys = keyboard(open_table(session, ROSTER, Keymap())).burst(">")
    assert "Dov" in {named.fighter for named in keys.events(TargetNamed)}
