"""Focus maneuvers."""

import pytest

from sftui.rules.model.events import Damaged
from tests.rules.bench import Bench, fighter, interrupt, play


def test_fireball_can_be_blocked():
    fight = Bench(ana=fighter("Fireball"), bo=fighter(at=(4, 0)))
    assert fight.turn(ana="Fireball", bo=play("Block", interrupt())).pools("ana") == [8 - 6]


@pytest.mark.parametrize(("to", "struck"), [((5, 1), ["bo"]), ((7, 0), [])])
def test_fireball_is_outrun_only_by_leaving_its_range(to, struck):
    fight = Bench(ana=fighter("Fireball"), bo=fighter(at=(4, 0)))
    assert (
        fight.turn(ana="Fireball", bo=play("Movement", interrupt(), move=to)).who(Damaged) == struck
    )
