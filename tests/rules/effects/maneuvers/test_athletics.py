"""Athletics maneuvers."""

import pytest

from sftui.rules.model.events import KnockedDown, Rolled
from sftui.rules.model.questions import ChooseMove
from tests.rules.bench import Bench, fighter, interrupt, play


def test_jump_alone_only_moves():
    fight = Bench(ana=fighter("Jump"), bo=fighter())
    turn = fight.turn(ana=play("Jump", move=[(1, 0), (2, 0), (3, 0)]))
    assert (fight["ana"].at, turn.events(Rolled)) == ((3, 0), [])


def test_jump_goes_nowhere_after_a_failed_dodge():
    fight = Bench(ana=fighter("Jump"), bo=fighter("Fireball", at=(3, 0)))
    turn = fight.turn(ana=play("Jump", interrupt()), bo=play("Fireball", dice=[1, 2]))
    assert (fight.left("ana"), turn.asked(ChooseMove)) == (18, [])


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
