"""Maneuvers that heal, used as powers outside the turn."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.engine import fight_of
from sftui.rules.model.answers import Count, Pick
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Question
from sftui.rules.rulings import powers
from sftui.rules.rulings.procedures import work_out
from tests.rules.bench import Bench, fighter


def after_a_fight(ana, bo=None):
    fight = Bench(ruleset="warrior", ana=ana, bo=bo or fighter())
    fight.state.phase = "idle"
    return fight


def heal(fight, maneuver, *answers):
    now = fight_of(fight.state)
    use = next(use for use in powers.uses_of(now, "ana") if use.maneuver.name == maneuver)
    outcome = work_out(now, lambda scratch: powers.using(scratch, use), answers)
    assert not isinstance(outcome, Question)
    for event in outcome:
        event.apply(fight.state)


def test_a_warrior_regenerates_a_level_for_each_chi_with_no_limit_of_a_turn():
    fight = after_a_fight(fighter(focus=1, left={"stun": 2, "kill": 5}))

    heal(fight, "Regeneration", Count(3))

    assert [fight.left("ana", pool) for pool in ("stun", "kill", "chi")] == [5, 7, 2]


def test_chi_kung_healing_clears_another_warriors_stun():
    fight = after_a_fight(fighter("Chi Kung Healing", focus=4), fighter(left={"stun": 3}))

    heal(fight, "Chi Kung Healing", Pick("bo"), Count(2))

    assert (fight.left("bo", "stun"), fight.left("ana", "chi")) == (5, 3)


def test_one_that_has_a_price_of_its_own_is_paid_for_too():
    effects = ({"use": "mends", "self_only": True},)
    salve = Maneuver("Salve", "focus", willpower=1, effects=effects, ruleset="warrior")
    fight = after_a_fight(fighter(salve, left={"stun": 2}))

    heal(fight, "Salve", Count(2))

    assert [fight.left("ana", pool) for pool in ("stun", "chi", "willpower")] == [4, 3, 4]


def test_it_takes_chi():
    with pytest.raises(InputError, match="costs 1 Chi"):
        heal(after_a_fight(fighter(left={"stun": 2, "chi": 0})), "Regeneration")


def test_in_a_fight_it_takes_a_card():
    fight = fight_of(Bench(ruleset="warrior", ana=fighter(), bo=fighter()).state)

    assert "Regeneration" not in [use.maneuver.name for use in powers.uses_of(fight, "ana")]
