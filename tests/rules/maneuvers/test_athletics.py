"""Athletics maneuvers."""

from sftui.rules.events import Rolled
from sftui.rules.questions import ChooseMove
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
