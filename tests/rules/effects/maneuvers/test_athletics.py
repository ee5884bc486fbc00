"""Athletics maneuvers."""

import pytest

from sftui.rules.model.events import KnockedDown, Rolled
from sftui.rules.model.questions import Choose, ChooseMove
from tests.rules.bench import Bench, fighter, interrupt, play


def test_jump_alone_only_moves():
    fight = Bench(ana=fighter("Jump"), bo=fighter())
    turn = fight.turn(ana=play("Jump", move=[(1, 0), (2, 0), (3, 0)]))
    assert (fight["ana"].at, turn.events(Rolled)) == ((3, 0), [])


def test_jump_with_a_kick_clears_a_projectile_and_then_strikes():
    fight = Bench(ana=fighter("Jump"), bo=fighter("Fireball", at=(3, 0)))
    fight.turn(ana=play("Jumping Forward", interrupt(), dice=[1, 3]), bo="Fireball")
    assert (fight.left("ana"), fight.left("bo"), fight.left("bo", "chi")) == (20, 17, 4)


def test_jump_goes_nowhere_after_a_failed_dodge():
    fight = Bench(ana=fighter("Jump"), bo=fighter("Fireball", at=(3, 0)))
    turn = fight.turn(ana=play("Jump", interrupt()), bo=play("Fireball", dice=[1, 2]))
    assert (fight.left("ana"), turn.asked(ChooseMove)) == (18, [])


def test_kippup_is_no_card():
    assert "Kippup" not in Bench(ana=fighter("Kippup"), bo=fighter()).hand("ana")


def test_kippup_eases_the_penalty_for_a_knockdown():
    fight = Bench(ana=fighter("Kippup"), bo=fighter("Slide Kick"))
    fight.turn(ana="Roundhouse", bo=play("Slide Kick", dice=[1]))
    assert fight.card("ana", "Jab").speed == 5 - 1


def test_kippup_does_not_save_an_action():
    fight = Bench(ana=fighter("Kippup"), bo=fighter("Slide Kick"))
    assert fight.turn(ana="Jab", bo=play("Slide Kick", dice=[1])).lost == ["ana"]
    assert fight.card("ana", "Jab").speed == 5


@pytest.mark.parametrize(
    ("card", "speed", "pool", "stops", "down"),
    [
        ("Cannon Drill", 5, 5, 5, []),
        ("Diving Hawk", 3, 8, 5, []),
        ("Dragon's Tail", 2, 3 + 4 + 5 - 3, 1, []),
        ("Jumping Shoulder Butt", 3, 6, 2, []),
        ("Pounce", 2, 3 + 4 + 2 - 3, 7, ["bo"]),
        ("Upper Tail Strike", 4, 3 + 4 + 2 - 3, 4, []),
        ("Vertical Rolling Attack", 3, 6, 3, []),
    ],
)
def test_an_athletic_attack_at_its_full_stretch(card, speed, pool, stops, down):
    lands_on_top = card in ("Diving Hawk", "Pounce")
    bo = fighter(at=(stops + (not lands_on_top), 0))
    fight = Bench(ana=fighter(card, animal_hybrid=4), bo=bo)
    turn = fight.turn(ana=play(card, dice=[1]))
    assert (turn.speeds["ana"], turn.pools("ana")) == (speed, [pool])
    assert (fight["ana"].at, turn.who(KnockedDown)) == ((stops, 0), down)


@pytest.mark.parametrize(("damage", "down"), [(1, ["bo"]), (0, [])])
@pytest.mark.parametrize("card", ["Dragon's Tail", "Upper Tail Strike", "Vertical Rolling Attack"])
def test_an_anti_air_attack_fells_a_jumper_it_damages(card, damage, down):
    fight = Bench(ana=fighter(card), bo=fighter("Jump"))
    turn = fight.turn(ana=play(card, interrupt(), dice=[damage]), bo="Jumping Roundhouse")
    assert (turn.who(KnockedDown), fight["bo"].at) == (down, (1, 0))


@pytest.mark.parametrize(("damage", "at"), [(1, (2, 0)), (0, (1, 0))])
def test_dragons_tail_pushes_a_grounded_target_it_damages(damage, at):
    fight = Bench(ana=fighter("Dragon's Tail"), bo=fighter())
    fight.turn(ana=play("Dragon's Tail", dice=[damage]))
    assert fight["bo"].at == at


@pytest.mark.parametrize(
    "card",
    [
        "Diving Hawk",
        "Drunken Monkey Roll",
        "Jumping Shoulder Butt",
        "Pounce",
        "Spinning Pile Driver",
        "Storm Hammer",
        "Vertical Rolling Attack",
    ],
)
def test_it_can_dodge_a_projectile(card):
    fight = Bench(ana=fighter(card, dexterity=5), bo=fighter("Fireball", at=(3, 0)))
    turn = fight.turn(ana=play(card, interrupt(), dice=[1]), bo="Fireball")
    assert (turn.pools("ana", "dodge"), turn.rolls("bo")) == ([5 + 3], [])


@pytest.mark.parametrize(
    ("card", "attack", "hit"),
    [("Drunken Monkey Roll", "Jumping Fierce", False), ("Cannon Drill", "Foot Sweep", True)],
)
def test_a_roll_is_crouching_and_a_drill_is_not_aerial(card, attack, hit):
    fight = Bench(ana=fighter(card), bo=fighter("Jump", "Foot Sweep"))
    assert bool(fight.turn(ana=play(card, interrupt()), bo=attack).rolls("bo")) == hit


def floored(**ratings):
    fight = Bench(ana=fighter("Ground Fighting", "Jump", **ratings), bo=fighter("Foot Sweep"))
    fight.turn(bo=play("Foot Sweep", dice=[1]))
    return fight


def test_ground_fighting_puts_off_the_knockdown_penalty_for_one_willpower():
    fight = floored()
    turns = [play("Jab", picks=[pick]) for pick in ("stay down", "stay down", "get up")]
    assert [fight.turn(ana=turn).speeds["ana"] for turn in (*turns, "Jab")] == [5, 5, 5 - 2, 5]
    assert fight.left("ana", "willpower") == 4


@pytest.mark.parametrize(
    ("card", "speed", "pool"), [("Fierce", 2 - 2, 6 - 2), ("Foot Sweep", 1, 6)]
)
def test_ground_fighting_hampers_high_strikes_and_bars_leaps(card, speed, pool):
    fight = floored()
    turn = fight.turn(ana=play(picks=["stay down"]), bo=card)
    assert (turn.speeds["bo"], turn.pools("bo")) == (speed, [pool])
    assert fight.hand("ana")["Jumping Jab"]


@pytest.mark.parametrize(("willpower", "asked"), [(1, 1), (0, 0)])
def test_ground_fighting_is_a_choice_that_needs_willpower(willpower, asked):
    turn = floored(willpower=willpower).turn(ana="Jab")
    assert (turn.speeds["ana"], len(turn.asked(Choose))) == (5 - 2, asked)
