"""Spirit, Stamina and Health under Rising Forces."""

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.rules.model.events import Dizzied, Told
from sftui.rules.model.questions import Choose
from tests.rules.bench import abort, buy_success, interrupt, play
from tests.rules.rulesets.rising import LIBRARY, between_fights, duel, pools, riser, rule, told

# Spirit


def test_maximum_spirit_is_focus_and_maximum_stamina_is_endurance():
    assert pools(duel(riser(focus=4, endurance=2)), "ana", "spirit", "stamina") == (4, 2)


def costing(spirit):
    return structs.replace(LIBRARY.maneuver("Fireball"), name="Nova", chi=spirit)


def test_with_spirit_4_all_spent_4_more_can_be_burned_and_take_an_hour_each():
    fight = duel(riser(costing(4), focus=4, left={"spirit": 0}))
    fight.turn(ana="Nova")
    assert pools(fight, "ana", "spirit", "burned_spirit") == (0, 4)
    assert "has 0" in fight.hand("ana")["Nova"]
    rule(between_fights(fight), time.short_rest, "hours", 1)
    assert pools(fight, "ana", "spirit", "burned_spirit") == (1, 3)


def test_spirit_3_can_spend_6_in_one_turn_and_is_whole_again_in_3_hours():
    assert duel(riser(costing(7))).hand("ana")["Nova"] == "Nova costs 7 Spirit, and ana has 6"
    fight = duel(riser(costing(6)))
    fight.turn(ana="Nova")
    rule(between_fights(fight), time.rest)
    assert fight.left("ana", "spirit") == 0
    rule(fight, time.short_rest, "hours", 3)
    assert pools(fight, "ana", "spirit", "burned_spirit") == (3, 0)


def test_a_cost_of_4_taps_out_spirit_3_while_spirit_5_rests_and_does_it_again():
    weak, strong = (duel(riser(costing(4), focus=focus)) for focus in (3, 5))
    for fight in (weak, strong):
        for card in ("Nova", "Recenter", "Recenter", "Nova"):
            fight.turn(ana=card)
    assert pools(weak, "ana", "spirit", "burned_spirit") == (0, 3)
    assert pools(strong, "ana", "spirit", "burned_spirit") == (1, 0)


def test_a_turn_of_inactivity_refreshes_one_point_of_one_pool():
    fight = duel(riser(left={"spirit": 1, "stamina": 1}))
    fight.turn(ana=play(picks=["Spirit"]))
    assert pools(fight, "ana", "spirit", "stamina") == (2, 1)
    fight.turn(ana="Do Nothing")
    assert pools(fight, "ana", "spirit", "stamina") == (2, 2)


def test_nobody_is_asked_which_pool_when_only_one_is_short():
    fight = duel(riser(left={"spirit": 1}))
    assert not fight.turn().asked(Choose)
    assert fight.left("ana", "spirit") == 2


@pytest.mark.parametrize(
    ("turn", "left"),
    [
        ({"ana": "Block"}, 1),
        ({"ana": play("Jab", move=(-1, 0), target="")}, 1),
        ({"bo": play("Jab", dice=[1])}, 1),
        ({"bo": play("Jab", dice=[0])}, 2),
    ],
    ids=["a maneuver", "a move", "a hit", "a hit that scores nothing"],
)
def test_what_breaks_a_turn_of_inactivity(turn, left):
    fight = duel(riser(left={"spirit": 1}))
    fight.turn(**turn)
    assert fight.left("ana", "spirit") == left


def test_a_dizzy_turn_refreshes_nothing():
    fight = duel(riser(left={"spirit": 1}))
    fight.turn(bo=play("Fierce", dice=[4]))
    fight.turn()
    assert fight.left("ana", "spirit") == 1


@pytest.mark.parametrize(("card", "pool"), [("Recenter", "spirit"), ("Recovery", "stamina")])
@pytest.mark.parametrize(("damage", "left"), [(0, 2), (1, 0)])
def test_recenter_and_recovery_give_2_unless_hit(card, pool, damage, left):
    fight = duel(riser(left={pool: 0}))
    fight.turn(ana=card, bo=play("Jab", dice=[damage]))
    assert fight.left("ana", pool) == left


# Stamina


def test_stamina_buys_an_extra_die_and_no_success():
    fight = duel()
    turn = fight.turn(ana=play("Jab", buy_success(), dice=[[2, 2, 5]]))
    assert [(roll.pool, roll.successes) for roll in turn.rolls("ana")] == [(2 + 1, 1)]
    assert "spends 1 Stamina on an extra die" in told(turn.log)


def test_with_stamina_advantage_it_buys_advantage():
    fight = duel(rules=["stamina-advantage"])
    turn = fight.turn(ana=play("Jab", buy_success(), dice=[[4, 4]]))
    assert "2 dice with Advantage: (4) 4 → 2" in told(turn.log)
    assert fight.left("ana", "stamina") == 2


def test_stamina_is_spent_only_once_in_a_turn():
    with pytest.raises(InputError, match="ana can spend Stamina on only one thing in a turn"):
        duel(riser(punch=0)).turn(ana=play("Jab", buy_success()))
    with pytest.raises(InputError, match="bo has already spent Stamina this turn"):
        duel().turn(ana="Fierce", bo=play("Short", abort("Block"), buy_success()))


def test_an_abort_costs_1_stamina_and_cannot_be_to_a_card_that_costs_more():
    fight = duel()
    fight.turn(ana="Fierce", bo=play("Short", abort("Block"), interrupt()))
    assert fight.left("bo", "stamina") == 2
    duel(bo=riser(block=0)).turn(ana="Fierce", bo=play("Short", abort("Block")), ruling=True)


def test_an_abort_to_doing_nothing_is_free():
    fight = duel(bo=riser(left={"stamina": 0}))
    turn = fight.turn(ana="Fierce", bo=play("Short", abort("Do Nothing")))
    assert not turn.rolls("bo")
    assert fight.left("bo", "stamina") == 1


def test_a_dizzy_and_a_knockout_each_take_1_off_maximum_stamina():
    fight = duel(bo=riser(health=6))
    fight.turn(ana=play("Fierce", dice=[4]))
    assert pools(fight, "bo", "stamina", "burned_stamina") == (2, 1)
    fight.turn(ana=play("Fierce", dice=[2]))
    assert pools(fight, "bo", "stamina", "burned_stamina") == (1, 2)


def test_with_no_maximum_stamina_a_fighter_is_out_until_an_hour_has_passed():
    fight = duel(bo=riser(endurance=1))
    turn = fight.turn(ana=play("Jab", dice=[2]))
    assert turn.who(Dizzied) == ["bo"]
    assert fight.state.result.winner == "ana"
    rule(fight, time.rest)
    assert fight["bo"].status == "out"
    rule(fight, time.short_rest, "hours", 1)
    assert (fight["bo"].status, fight.left("bo", "stamina")) == ("fighting", 1)


def test_with_burn_health_a_level_stands_in_for_stamina():
    assert duel(riser(punch=0, left={"stamina": 0})).hand("ana")["Jab"]
    fight = duel(riser(punch=0, left={"stamina": 0}), rules=["burn-health"])
    fight.turn(ana="Jab")
    rule(between_fights(fight), time.rest)
    assert pools(fight, "ana", "health", "burned_health") == (19, 1)


def test_classic_pools_are_chi_and_willpower_as_in_sf20():
    fight = duel(riser("Fireball", left={"chi": 1}), rules=["classic-pools"])
    turn = fight.turn(ana=play("Fireball", buy_success(), dice=[4]))
    assert [roll.successes for roll in turn.rolls("ana")] == [5]
    fight.turn()
    assert pools(fight, "ana", "chi", "will", "spirit") == (0, 4, 3)
    assert fight.left("bo", "burned_stamina") == 0
    hand = fight.hand("ana")
    assert hand["Fireball"] == "Fireball costs 1 Chi, and ana has 0"
    assert "classic-pools" in hand["Recenter"]


# Health


def test_13_damage_on_10_health_burns_3_which_come_back_one_a_day():
    fight = duel(riser(strength=12), riser(health=10))
    fight.turn(ana=play("Fierce", dice=[13]))
    rule(fight, time.rest)
    healths = [fight.left("bo")]
    for _ in range(4):
        rule(fight, time.days, 1)
        healths.append(fight.left("bo"))
    assert healths == [7, 8, 9, 10, 10]
    assert pools(fight, "bo", "stamina", "burned_stamina") == (3, 0)


def test_burning_all_health_is_a_coma_of_a_day_and_one_for_each_point_more():
    fight = duel(riser(strength=12), riser(health=4))
    turn = fight.turn(ana=play("Fierce", dice=[10]))
    said = [(event.fighter, str(event.text)) for event in turn.log if isinstance(event, Told)]
    assert ("bo", "is in a coma for 3 days, if not dead") in said
    rule(fight, time.days, 2)
    assert fight["bo"].status == "out"
    rule(fight, time.days, 1)
    assert fight["bo"].status == "fighting"


@pytest.mark.parametrize(("minutes", "health"), [(3, 2 + 6), (9, 20), (10, 20)])
def test_a_broken_rest_gives_a_tenth_of_health_for_each_minute(minutes, health):
    fight = between_fights(duel(riser(left={"health": 2})))
    rule(fight, time.short_rest, "minutes", minutes)
    assert fight.left("ana") == health
