"""Setting the terms of a roll, and who throws next."""

import pytest
from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import TraitRoll
from sftui.rules.model.state import Seat
from sftui.rules.rulings import roll_terms, trait_rolls
from tests.rules.bench import Bench, fighter

BOTH = TraitRoll(("ana", "bo"), ("strength",))
SWEEP = "Spinning Foot Sweep"


def at_the_table(**fighters):
    return Bench(rules=["ranma"], **{"ana": fighter(), "bo": fighter(), **fighters}).engine.fight


def with_real_dice(*place):
    return structs.replace(fighter()(*place), seat=Seat(real_dice=True))


def test_whoever_lacks_a_knowledge_is_left_out_unless_all_do():
    fight = at_the_table(ana=fighter(medicine=1))

    assert roll_terms.called_for(fight, BOTH.who, ("wits", "medicine")).who == ("ana",)
    assert roll_terms.called_for(fight, BOTH.who, ("wits", "computer")).who == BOTH.who


@pytest.mark.parametrize("adds", [-1, limits.DICE + 1])
def test_adds_have_limits(adds):
    with pytest.raises(InputError, match="Adds run from 0"):
        roll_terms.with_adds(BOTH, adds)


def test_an_extended_roll_needs_a_goal_and_starts_its_count_afresh():
    roll = roll_terms.extended_to(structs.replace(BOTH, so_far={"ana": 2}), 5)

    assert (roll.kind, roll.goal, roll.so_far) == ("extended", 5, {})
    with pytest.raises(InputError, match="at least 1 success"):
        roll_terms.extended_to(BOTH, 0)


def test_whoever_resists_leaves_the_rollers_but_cannot_be_the_only_one():
    roll = roll_terms.resisted_by(BOTH, "bo", ("wits",))

    assert (roll.kind, roll.who, roll.against) == ("resisted", ("ana",), "bo")
    with pytest.raises(InputError, match="ana cannot resist their own roll"):
        roll_terms.resisted_by(roll, "ana", ("wits",))


def test_a_special_maneuver_takes_no_bonus_and_leaves_with_its_user():
    fight = at_the_table(bo=fighter(SWEEP))
    roll = roll_terms.with_maneuver(fight, BOTH, "bo", SWEEP)

    with pytest.raises(InputError, match="takes no adds"):
        roll_terms.with_adds(roll, 1)
    with pytest.raises(InputError, match="takes no bought success"):
        roll_terms.switch_buying(fight, roll, "bo")
    resisted = roll_terms.resisted_by(roll, "bo", ("wits",))
    assert (resisted.maneuvers, roll_terms.as_teamwork(resisted).maneuvers) == ({"bo": SWEEP}, {})


def test_a_success_is_bought_only_by_someone_who_can_pay_and_can_be_given_up():
    fight = at_the_table(bo=fighter(left={"willpower": 0}))
    roll = roll_terms.switch_buying(fight, BOTH, "ana")

    assert (roll.willpower, roll_terms.switch_buying(fight, roll, "ana")) == (("ana",), BOTH)
    with pytest.raises(InputError, match="no Willpower to spend"):
        roll_terms.switch_buying(fight, BOTH, "bo")


def test_the_program_throws_for_all_but_those_with_real_dice():
    fight, typed = at_the_table(bo=with_real_dice), Throw(successes=2)
    roll = roll_terms.resisted_by(BOTH, dice=3)

    throws, pool = trait_rolls.throw_on(fight, roll, [])

    assert (throws, pool.fighter) == ([Throw()], "bo")
    assert trait_rolls.throw_on(fight, roll, [*throws, typed]) == ([Throw(), typed, Throw()], None)


def test_an_extended_roll_goes_on_for_those_who_are_not_done():
    fight, roll = at_the_table(), roll_terms.extended_to(roll_terms.with_adds(BOTH, 1), 3)
    events = trait_rolls.resolve(fight, roll, [Throw(successes=3), Throw(successes=1)])

    again = roll_terms.last_called(fight, events)

    assert (again.who, again.so_far, again.adds) == (("bo",), {"bo": 1}, 0)
    assert roll_terms.last_called(fight, []) is None
