"""Punches with rules of their own, for fighters with 3 in everything."""

import pytest

from sftui.rules.model.events import Dizzied, SatOut
from sftui.rules.model.questions import Choose, ChooseNumber, ChooseTarget
from tests.rules.bench import Bench, fighter, interrupt, play

BLOCK = play("Block", interrupt())


def renown(fight):
    tallies = fight["ana"].sheet.tallies
    return tallies.get("temporary_honor", 0), tallies.get("temporary_glory", 0)


@pytest.mark.parametrize(
    ("card", "defence", "pool"),
    [  # Strength 6 + Punch 3, against Stamina 5
        ("Ear Pop", None, 5),
        ("Ear Pop", BLOCK, 2),
        ("Knife Hand Strike", None, 6),
        ("Knife Hand Strike", BLOCK, 1),
        ("Shuto", None, 8),
        ("Shuto", BLOCK, 5),
        ("Shuto", play("Movement", together=["Toughskin"]), 7),
        ("Lunging Punch", BLOCK, 5),
        ("Lunging Punch", play("Punch Defense", interrupt()), 5),
        ("Lunging Punch", play("Kick Defense", interrupt()), 4),
    ],
)
def test_what_soaks_a_piercing_punch(card, defence, pool):
    bo = fighter("Toughskin", "Punch Defense", "Kick Defense", stamina=5)
    fight = Bench(ana=fighter(card, strength=6), bo=bo)
    assert fight.turn(ana=card, bo=defence).pools("ana") == [pool]


@pytest.mark.parametrize(
    ("card", "turn_limit", "change"),
    [("Ear Pop", 10, (-1, 0)), ("Eye Rake", 0, (-1, 0)), ("Eye Rake", 10, (-1, -1))],
)
def test_a_dirty_punch_costs_renown(card, turn_limit, change):
    fight = Bench(ana=fighter(card), bo=fighter(), turn_limit=turn_limit)
    fight.turn(ana=card)
    assert renown(fight) == change


def raked(damage=1, **ratings):
    fight = Bench(ana=fighter("Eye Rake"), bo=fighter(**ratings))
    fight.turn(ana=play("Eye Rake", dice=[damage]))
    return fight


def test_eye_rake_costs_the_untrained_one_turn():
    fight = raked()
    assert SatOut("bo", "dizzy") in fight.turn().log
    assert fight.turn(bo="Jab").pools("bo") == [2]


def test_eye_rake_cannot_dizzy_two_turns_running():
    fight = raked()
    assert fight.turn(ana=play("Eye Rake", dice=[1])).events(Dizzied) == []
    turn = fight.turn(bo=play("Jab", dice=[1, 1]))
    assert (turn.pools("bo", "search"), turn.pools("bo")) == ([3], [2])


def test_eye_rake_needs_damage():
    assert raked(damage=0).turn(bo="Jab").pools("bo") == [2]


@pytest.mark.parametrize(("successes", "pools"), [(1, [2]), (0, [])])
def test_a_trained_fighter_who_is_blind_rolls_to_find_a_target(successes, pools):
    turn = raked(blind_fighting=2).turn(bo=play("Jab", dice=[successes]))
    assert (turn.pools("bo", "search"), turn.pools("bo")) == ([5], pools)


@pytest.mark.parametrize(("damage", "dizzied"), [(4, ["bo"]), (3, [])])
def test_heart_punch_dizzies_and_takes_no_health(damage, dizzied):
    fight = Bench(ana=fighter("Heart Punch"), bo=fighter())
    turn = fight.turn(ana=play("Heart Punch", dice=[damage]))
    assert (turn.pools("ana"), turn.who(Dizzied), fight.left("bo")) == ([8], dizzied, 20)


def test_a_combo_with_heart_punch_gives_speed_and_adds_nothing_up():
    ana = fighter("Heart Punch", combos=["Heart Punch > Strong > Fierce (dizzy)"])
    fight = Bench(ana=ana, bo=fighter())
    fight.turn(ana=play("Heart Punch", dice=[3]))
    fight.turn(ana=play("Strong", dice=[3]))
    turn = fight.turn(ana=play("Fierce", dice=[3]))
    assert (turn.speeds["ana"], turn.who(Dizzied)) == (4, [])


@pytest.mark.parametrize(
    ("dice", "health", "dizzied"),
    [([2, 1, 3], 15, []), ([3, 2, 0], 15, []), ([1, 1, 4], 15, ["bo"]), ([0, 0, 0], 20, [])],
)
def test_triple_strike_applies_its_two_best_rolls(dice, health, dizzied):
    fight = Bench(ana=fighter("Triple Strike", kick=5), bo=fighter())
    turn = fight.turn(ana=play("Triple Strike", dice=dice))
    assert (turn.pools("ana"), fight.left("bo"), turn.who(Dizzied)) == ([3, 3, 6], health, dizzied)


def test_punch_defense_meets_triple_strikes_kick_as_a_kick():
    fight = Bench(ana=fighter("Triple Strike", strength=8), bo=fighter("Punch Defense", block=2))
    turn = fight.turn(ana="Triple Strike", bo=play("Punch Defense", interrupt()))
    assert turn.pools("ana") == [2, 2, 9]


def test_dim_mak_puts_its_damage_off():
    fight = Bench(ana=fighter("Dim Mak", punch=5), bo=fighter())
    fight.turn(ana=play("Dim Mak", dice=[4], picks=[2, "nothing"]))
    for health in (20, 16, 16):
        assert not fight.turn().who(Dizzied)
        assert fight.left("bo") == health


def test_dim_mak_lowers_an_attribute_each_time_but_not_below_1():
    fight = Bench(ana=fighter("Dim Mak"), bo=fighter())
    strike = play("Dim Mak", dice=[1], picks=[0, "Stamina"])
    assert [fight.turn(ana=strike).pools("ana") for _ in range(2)] == [[3], [4]]
    turn = fight.turn(ana=play("Dim Mak", dice=[1], picks=[0, "Dexterity"]))
    assert "Stamina" not in [option.value for option in turn.asked(Choose)[0].options]
    assert (turn.pools("ana"), fight.card("bo", "Jab").speed, fight.left("bo")) == ([5], 4, 17)


def test_dim_mak_asks_nothing_without_damage():
    turn = Bench(ana=fighter("Dim Mak"), bo=fighter()).turn(ana="Dim Mak")
    assert not turn.asked(Choose | ChooseNumber)


def rekka(damage=0, **script):
    return play("Strong", together=["Rekka Ken"], dice=[damage], **script)


def test_rekka_ken_adds_speed_and_adds_up_its_damage():
    fight = Bench(ana=fighter("Rekka Ken"), bo=fighter())
    turns = [fight.turn(ana=rekka(damage)) for damage in (2, 1, 1)]
    assert [turn.who(Dizzied) for turn in turns] == [[], [], ["bo"]]
    assert (turns[0].speeds["ana"], fight.left("ana", "willpower")) == (6, 2)


def test_a_gap_starts_rekka_ken_afresh():
    fight = Bench(ana=fighter("Rekka Ken"), bo=fighter())
    fight.turn(ana=rekka(3))
    fight.turn(ana="Jab")
    assert not fight.turn(ana=rekka(3)).who(Dizzied)


def test_rekka_ken_keeps_to_one_opponent():
    fight = Bench(ana=fighter("Rekka Ken"), bo=fighter(), cy=fighter())
    fight.turn(ana=rekka(target="cy"))
    options = fight.turn(ana=rekka()).asked(ChooseTarget)[0].options
    assert [option.value for option in options if not option.breaks] == ["cy"]


@pytest.mark.parametrize(
    ("fourth", "glory", "ruling"),
    [
        (play(picks=["pose"]), 1, False),
        (play("Jab", picks=["fight on"]), -3, False),
        (rekka(picks=["fight on"]), -3, True),
    ],
)
def test_three_turns_of_rekka_ken_call_for_a_pose(fourth, glory, ruling):
    fight = Bench(ana=fighter("Rekka Ken"), bo=fighter())
    for _ in range(3):
        fight.turn(ana=rekka())
    turn = fight.turn(ana=fourth, ruling=ruling)
    assert (renown(fight), SatOut("ana", "posing") in turn.log) == ((0, glory), glory > 0)


WIND_UP = play("Turn Punch", picks=["wind up", "Strong"])


@pytest.mark.parametrize(("thrown", "speed", "pool"), [(1, 2, 7), (2, 2, 8), (3, 3, 9), (4, 4, 10)])
def test_turn_punch_grows_and_is_paid_for_once(thrown, speed, pool):
    fight = Bench(ana=fighter("Turn Punch"), bo=fighter())
    for script in [WIND_UP, "Strong", "Strong"][: thrown - 1]:
        turn = fight.turn(ana=script)
        assert (turn.pools("ana"), fight.state.plays["ana"].speed) == ([3], 2)
        assert (fight.card("ana", "Strong").move, fight.card("ana", "Turn Punch").move) == (2, 2)
    turn = fight.turn(ana="Turn Punch")
    assert (turn.speeds["ana"], turn.pools("ana")) == (speed, [pool])
    assert (fight.left("ana", "willpower"), fight.card("ana", "Strong").speed) == (4, 3)


def test_turn_punch_lapses_after_four_turns():
    fight = Bench(ana=fighter("Turn Punch"), bo=fighter())
    for script in (WIND_UP, "Jab", "Jab", "Jab"):
        fight.turn(ana=script)
    assert (fight.card("ana", "Turn Punch").damage, fight.card("ana", "Jab").speed) == (10, 5)


def test_turn_punch_is_wound_up_from_a_paper_card():
    fight = Bench(ana=fighter("Turn Punch"), bo=fighter())
    turn = fight.turn(ana=play("Turn Punch", paper=2, picks=["wind up", "Strong"]))
    assert (turn.pools("ana"), fight.card("ana", "Turn Punch").damage) == ([3], 11)
