"""Dim Mak: damage that waits, and Attributes that fall."""

import pytest
from msgspec import structs

from sftui.rules.career.renown import Conduct
from sftui.rules.career.settlement import Settlement
from sftui.rules.career.time import end_story, rest
from sftui.rules.model.answers import Count, Pick, Throw
from sftui.rules.model.events import Damaged, SpeedsAnnounced
from sftui.rules.model.questions import Choose, ChooseNumber
from sftui.rules.model.state import Terms
from sftui.rules.rulings import overruling
from sftui.rules.rulings.lineup import Entrant, begin_fight
from sftui.rules.views.public_events import public_event
from tests.rules.bench import OPEN_FLOOR, fighter, play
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


def after_the_fight():
    """Bo, who is a player's and has spent 1 Chi, has lost 2 Strength and 1 Stamina."""
    fight = duel("Dim Mak", left={"chi": 4})
    sheet = structs.replace(fight["bo"].sheet, tallies={"honor": 4})
    fight.state.change_fighter("bo", party=True, sheet=sheet)
    for trait in ("Strength", "Strength", "Stamina"):
        touch(fight, 1, lower=trait)
    fight.engine.override(overruling.end_fight(fight.engine.fight, "ana"))
    return fight, Settlement.proposed(fight.engine.fight, Conduct(()))


def in_the_next_fight(fight):
    """Bo's Strength, Stamina and Chi."""
    ana = fighter()("ana", fight.engine.fight.ruleset, (0, 0))
    bo = Entrant(fight["bo"].sheet, {}, party=True)
    fight.engine.override(begin_fight(fight.state, Terms(), OPEN_FLOOR, [ana, bo]))
    turn = fight.turn(ana="Strong", bo="Strong")
    return turn.pools("bo")[0] - 1, 7 - turn.pools("ana")[0], fight.left("bo", "chi")


@checks("Dim Mak")
@pytest.mark.parametrize(
    ("successes", "first", "ratings"),
    [
        (0, None, (1, 2, 4)),
        (1, None, (2, 2, 4)),
        (1, "stamina", (1, 3, 4)),
        (1, "chi", (1, 2, 5)),
        (3, None, (3, 3, 4)),
        (4, None, (3, 3, 5)),
    ],
)
def test_each_success_of_the_honor_roll_wins_back_a_point_or_a_chi(successes, first, ratings):
    fight, results = after_the_fight()
    while results.first.get("bo") != first:
        results.next_pool_first("bo")
    fight.engine.override(results.accepted({"bo": Throw(successes=successes)}))
    assert in_the_next_fight(fight) == ratings


@checks("Dim Mak")
@pytest.mark.parametrize(("passes", "ratings"), [(rest, (1, 2, 4)), (end_story, (3, 3, 5))])
def test_like_chi_the_points_come_back_with_the_storys_end_and_not_a_rest(passes, ratings):
    fight, _ = after_the_fight()
    fight.engine.override(passes(fight.engine.fight))
    assert in_the_next_fight(fight) == ratings


@checks("Dim Mak")
def test_it_is_applied_in_full():
    assert duel("Dim Mak").card("ana", "Dim Mak").maneuver.automation == "full"


@checks("Dim Mak")
def test_the_table_cannot_tell_one_delay_from_another():
    def seen(wait):
        fight = duel("Dim Mak")
        fight.state.change_fighter("bo", party=True)
        log = touch(fight, 2, wait=wait).log
        return [public_event(event, fight.state, ()) for event in log]

    assert seen(2) == seen(7) != seen(0)
