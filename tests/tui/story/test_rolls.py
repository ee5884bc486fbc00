"""Attribute + Ability rolls. Perception + Alertness is 2 + 2 for Marisol and 3 + 2 for Bogdan."""

import pytest

from sftui.rules.model import events as ev
from sftui.rules.model.state import Seat
from tests.tui.conftest import player

MARISOL, PARTY = "r1per al⏎", "r⏎per al⏎"


@pytest.fixture
def keys(table):
    """Between fights."""
    return table().burst("+marisol⏎+bogdan⏎")


def willpower(keys):
    return keys.state.fighters["Marisol"].pools["willpower"]


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ("f6023⏎", "moderate success (2)"),
        ("f0000⏎", "exceptional success (4)"),
        ("f6123⏎", "failure"),
        ("f6113⏎", "botch"),
        ("3", "complete success (3)"),
        ("-", "botch"),
    ],
)
def test_a_simple_roll(keys, typed, outcome):
    assert keys.burst(MARISOL + "⏎" + typed).said == f"Marisol: {outcome}."


def test_a_digit_sets_the_difficulty(keys):
    assert "marginal" in keys.burst(MARISOL + "8⏎f7783⏎").said
    assert "marginal" in keys.burst(MARISOL + "0⏎f9903⏎").said
    assert "2" in keys.burst(MARISOL + "1").said


def test_the_party_rolls_a_pool_each(keys):
    keys.burst(PARTY + "⏎2 ")
    assert [(e.fighter, e.pool) for e in keys.events(ev.Rolled)] == [("Marisol", 4), ("Bogdan", 5)]


def test_willpower_adds_a_success_that_ones_cannot_cancel(keys):
    assert "marginal success (1)" in keys.burst(MARISOL + "w⏎f1123⏎").said
    assert willpower(keys) == 7 - 1
    assert willpower(keys.burst("u")) == 7


def test_the_dice_prompt_says_that_a_success_is_bought(keys):
    assert "4 dice, and one success bought" in keys.burst(MARISOL + "w⏎").prompt


def test_with_no_willpower_none_is_spent(keys):
    assert "no Willpower to spend" in keys.burst("ew10" + MARISOL + "w").said


def test_willpower_is_tested_at_its_permanent_rating(keys):
    assert "7 dice" in keys.burst("ew12" + "r1will⏎⏎").prompt


def test_a_second_bought_success_in_one_turn_is_a_ruling(table):
    keys = table(player("marisol"), "bogdan")
    assert not keys.burst(MARISOL + "w⏎1").events(ev.Ruled)
    assert "already bought a success this turn" in keys.burst(MARISOL + "w⏎1").log()


def test_between_fights_every_roll_may_buy_one(keys):
    keys.burst((MARISOL + "w⏎1") * 2)
    assert (willpower(keys), keys.events(ev.Ruled)) == (7 - 2, [])


def test_more_successes_than_dice_are_a_ruling(keys):
    assert "which cannot score 5" in keys.burst(MARISOL + "⏎5").log()


def test_an_untrained_talent_is_free_and_an_untrained_skill_is_harder(keys):
    keys.burst("r1man subt⏎⏎0" + "r1dex secu⏎⏎0")
    assert [(e.pool, e.difficulty) for e in keys.events(ev.Rolled)] == [(2, 6), (4, 7)]


def test_an_untrained_knowledge_has_no_roll_but_as_a_ruling(keys):
    assert "No roll for Bogdan" in keys.burst("r⏎int medi⏎").said
    assert [e.fighter for e in keys.burst("⏎1").events(ev.Rolled)] == ["Marisol"]
    assert "allowed, though Bogdan has no Medicine" in keys.burst("r2int medi⏎⏎1").log()


@pytest.mark.parametrize(
    ("rolls", "outcome"), [("31", "wins by 2"), ("14", "loses by 3"), ("22", "ties")]
)
def test_a_resisted_roll_keeps_the_margin(keys, rolls, outcome):
    assert keys.burst(MARISOL + "r2dex drive⏎⏎" + rolls).said == f"Marisol {outcome}."


def test_a_number_of_dice_can_resist(keys):
    assert len(keys.burst(MARISOL + "r⏎7⏎2").events(ev.Rolled)[-1].faces) == 7


def test_an_extended_roll_adds_up_to_its_goal(keys):
    assert keys.burst(MARISOL + "e5⏎2").said == "Marisol: 2 of 5."
    assert keys.burst("⏎3").said == "Marisol: 5 of 5, and done."
    assert not keys.controller.dialogs


def test_an_extended_roll_ends_when_a_roll_scores_nothing(keys):
    assert keys.burst(MARISOL + "e5⏎2⏎0").said == "Marisol: 2 of 5, and no further."
    assert not keys.controller.dialogs


def test_an_extended_roll_is_taken_up_later_and_willpower_is_not_spent_again(keys):
    assert keys.burst(MARISOL + "e9w⏎2⎋" + "tlater⏎" + "r.⏎1").said == "Marisol: 4 of 9."
    assert willpower(keys) == 7 - 1


def test_teamwork_adds_the_successes_of_separate_rolls(keys):
    assert keys.burst(PARTY + "tw2⏎21").said == "Together: 4 successes."


def test_the_programs_dice_differ_from_roll_to_roll_but_not_after_an_undo(table):
    keys = table(player("marisol", seat=Seat("paper")), "bogdan").burst("r1will⏎⏎" + "r.⏎")
    first, second = keys.events(ev.Rolled)
    assert first.faces != second.faces
    assert keys.burst("ur.⏎").events(ev.Rolled) == [first, second]


def test_a_roll_in_mid_attack_leaves_the_attack_as_it_was(table):
    keys = table(player("marisol"), "bogdan").burst("d4")
    prompt = keys.prompt
    assert keys.burst(MARISOL + "⏎2").prompt == prompt


def test_a_roll_can_be_called_from_the_replay(keys):
    assert "moderate" in keys.burst("L" + MARISOL + "⏎2").said


def test_a_roll_may_be_typed_as_it_is_written(keys):
    assert keys.burst("r1Wits + Drive⏎").prompt.startswith("ROLL  Wits + Drive at difficulty 6")
