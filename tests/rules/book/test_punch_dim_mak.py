"""Dim Mak: damage that waits, and Attributes that fall."""

import pytest

from sftui.rules.model.answers import Count, Pick
from sftui.rules.model.events import Damaged, SpeedsAnnounced
from sftui.rules.model.questions import Choose, ChooseNumber
from tests.rules.bench import play
from tests.rules.book.checked import checks
from tests.rules.book.strikes import duel


def touch(fight, damage, *, wait=0, lower=None):
    def answer(question):
        if isinstance(question, ChooseNumber):
            return Count(wait)
        return isinstance(question, Choose) and lower and Pick(lower)

    return fight.turn(ana=play("Dim Mak", dice=[damage]), answer=answer)


@checks("Dim Mak")
@pytest.mark.parametrize("wait", [0, 1, 3, 30])
def test_the_damage_waits_any_number_of_turns(wait):
    fight = duel("Dim Mak")
    turn = touch(fight, 2, wait=wait)
    for _ in range(wait):
        assert fight.left("bo") == 20
        turn = fight.turn(bo="Jab")
    assert fight.left("bo") == 18
    kinds = [type(event) for event in turn.log]
    assert (kinds.index(Damaged) < kinds.index(SpeedsAnnounced)) == bool(wait)


@checks("Dim Mak")
def test_two_touches_may_fall_due_together():
    fight = duel("Dim Mak")
    touch(fight, 2, wait=2)
    touch(fight, 1, wait=1)
    fight.turn()
    assert fight.left("bo") == 17


@checks("Dim Mak")
@pytest.mark.parametrize(
    ("lower", "figures"),
    [("Strength", (3, 3, 4)), ("Dexterity", (2, 4, 4)), ("Stamina", (3, 4, 5))],
)
def test_the_lowered_attribute_counts_though_the_damage_waits(lower, figures):
    fight = duel("Dim Mak", dexterity=3)
    touch(fight, 1, wait=5, lower=lower)
    turn = fight.turn(ana="Strong", bo="Strong")
    assert (turn.speeds["bo"], *turn.pools("bo"), *turn.pools("ana")) == figures


@checks("Dim Mak")
def test_touches_add_up_and_stop_at_one():
    fight = duel("Dim Mak")
    for damage in (6, 5):
        touch(fight, 1, lower="Strength")
        assert fight.card("bo", "Strong").damage == damage
    (offered,) = touch(fight, 1, lower="nothing").asked(Choose)
    assert [option.value for option in offered.options] == ["Stamina", "nothing"]


@checks("Dim Mak")
def test_a_touch_for_no_damage_lowers_nothing():
    fight = duel("Dim Mak")
    assert not touch(fight, 0, lower="Strength").asked(Choose)
    assert fight.card("bo", "Strong").damage == 7


@checks("Dim Mak")
def test_the_lowered_attribute_counts_in_rolls_and_for_a_dizzy():
    fight = duel("Dim Mak", knows=["Shikan-ken"])
    touch(fight, 1, lower="Strength")
    assert fight.turn(bo=play("Shikan-ken", dice=[1])).pools("bo", "contest") == [2]
    touch(fight, 1, lower="Stamina")
    fight.turn(ana=play("Strong", dice=[3]))
    assert fight["bo"].dizzied_on == 4
