"""Odds in the hand, the autopilot at the table, and the simulator from setup."""

from sftui.rules.model import events as ev
from sftui.rules.model.state import Seat
from tests.tui.conftest import PAPER, entrant

AUTOPILOT = Seat("autopilot")


def test_each_card_shows_its_odds_against_the_target(table):
    # Roundhouse is 9 − 4 = 5 dice: only five successes, 1 in 32, beat Stamina 4.
    keys = table("marisol", "bogdan")
    assert "avg  diz down   KO  on Bogdan" in keys.screen
    assert next(x for x in keys.lines if "c Roundhouse" in x).split()[6:9] == ["5", "2.1", "3%"]


def test_a_small_screen_gives_the_mean_and_the_rest_for_the_card_under_the_cursor(table):
    keys = table("marisol", "bogdan", size=(80, 24)).type("↓↓↓↓↓↓")
    assert "2.1" in next(line for line in keys.lines if "c Roundhouse" in line)
    assert "dizzy 3%" in keys.screen


def test_a_suggestion_points_at_a_card_and_enter_plays_it(table):
    keys = table("marisol", "bogdan").type(",")
    assert not keys.events(ev.CardChosen)
    suggested = keys.controller.prompt.cursor
    assert keys.type("⏎").state.plays["Marisol"].card == suggested


def test_an_autopilots_card_stays_face_down_for_its_opponent(table):
    keys = table("marisol", entrant("bogdan", seat=AUTOPILOT))
    assert keys.state.plays["Bogdan"].card is not None
    assert "·│2 Bogdan" in next(line for line in keys.lines if "face down" in line)
    assert keys.prompt.startswith("CARD  Marisol")


def test_a_fighter_can_be_handed_to_the_autopilot_in_mid_fight(table):
    keys = table("marisol", "bogdan").type("_2o")
    assert keys.state.plays["Bogdan"].progress == "waiting"


def test_one_key_fights_the_bout_and_one_takes_it_back(table):
    keys = table(entrant("marisol", seat=PAPER), "bogdan", arena="Ring").type("a")
    before = keys.state.checkpoint()
    assert keys.type(">").state.result is not None
    assert keys.state.fighters["Marisol"].seat == PAPER
    assert keys.type("u").state == before


def test_setup_simulates_while_the_keys_still_work_and_can_be_stopped(table):
    keys = table().type("n+mar⏎+bog⏎w")
    simulation = keys.controller.prompt.simulation
    simulation.poll()
    assert "Who wins" in keys.type("z").screen
    keys.type("⎋")
    assert simulation.is_over
    assert 0 < simulation.tally.fights < 1000
    assert keys.type("⎋").prompt.startswith("SETUP")
    assert not keys.session.timeline.steps
