"""A duel under Warrior: The Fight. An attacker's dice are to hit, then for damage."""

import pytest

from sftui.analysis.every_roll import every_outcome
from sftui.analysis.odds import odds_of
from sftui.rules.career import time
from sftui.rules.combat import hand
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Rolled
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.state import Result
from sftui.rules.rulings import powers, roll_pools
from tests.rules.bench import BOTCH, abort, fighter, interrupt, play
from tests.rules.rulesets.warriors import duel, tracks, warrior


def test_everyone_has_the_eight_basic_maneuvers_and_regeneration():
    basics = {"Jab", "Strong", "Short", "Roundhouse", "Grab", "Block", "Movement", "Dodge"}
    assert set(duel().hand("ana")) == basics | {"Regeneration", "Stunt"}


def test_an_attack_rolls_to_hit_for_damage_and_to_soak():
    fight = duel(fighter(dexterity=4, brawl=2, strength=5), fighter(stamina=2))
    turn = fight.turn(ana=play("Roundhouse", dice=[3, 3]), bo=play(dice=[1]))
    assert [(r.fighter, r.purpose, r.pool, r.difficulty) for r in turn.events(Rolled)] == [
        ("ana", "attack", 4 + 2, 6),
        ("ana", "damage", 5 + 4, 6),
        ("bo", "soak", 2, 6),
    ]
    assert tracks(fight, "bo") == (5, 7)


@pytest.mark.parametrize(("hit", "rolls"), [(0, 0), (1, 1)])
def test_one_success_hits(hit, rolls):
    assert len(duel().turn(ana=play("Strong", dice=[hit])).rolls("ana")) == rolls


def test_soak_never_heals():
    fight = duel(bo=fighter(left={"stun": 4}))
    fight.turn(ana=play("Strong", dice=[1, 1]), bo=play(dice=[3]))
    assert tracks(fight, "bo") == (4, 7)


def test_a_block_adds_dodge_to_the_soak_roll():
    fight = duel(bo=fighter(dodge=2))
    turn = fight.turn(ana=play("Strong", dice=[1, 1]), bo=play("Block", interrupt()))
    assert turn.pools("bo", "soak") == [3 + 2]


@pytest.mark.parametrize(("dodge", "rolls"), [(1, 1), (2, 0), (3, 0)])
def test_dodge_successes_cancel_attack_successes(dodge, rolls):
    fight = duel(bo=fighter(dodge=2))
    turn = fight.turn(ana=play("Strong", dice=[2]), bo=play("Dodge", interrupt(), dice=[dodge]))
    assert (turn.speeds["bo"], turn.pools("bo", "dodge")) == (3 + 2, [3 + 2])
    assert len(turn.rolls("ana")) == rolls


def test_dodge_is_an_abort():
    turn = duel().turn(
        ana=play("Strong", dice=[1]), bo=play("Short", abort("Dodge"), interrupt(), dice=[1])
    )
    assert turn.misses == {"ana": "is dodged by bo"}


def test_a_dodge_not_yet_played_does_nothing():
    assert not duel().turn(ana=play("Strong", dice=[1]), bo="Dodge").rolls("bo", "dodge")


def test_killing_blow_costs_chi_and_marks_both_tracks():
    fight = duel()
    fight.turn(ana=play("Strong", together=["Killing Blow"], dice=[1, 3]))
    assert (tracks(fight, "bo"), fight.left("ana", "chi")) == ((4, 4), 4)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("Suplex", ""),
        ("Cannon Drill", ""),
        ("Block", "Block is not a hand-to-hand attack"),
        ("Fireball", "Fireball is not a hand-to-hand attack"),
        ("Claw", "Claw does kill damage already"),
    ],
)
def test_killing_blow_goes_with_any_hand_to_hand_attack(card, reason):
    fight = duel(warrior("Suplex", "Cannon Drill", "Fireball", merits=["Tooth and Claw"]))
    assert str(hand.breaks(fight.engine.fight, "ana", card, ("Killing Blow",))) == reason


def test_a_focus_maneuver_aims_with_wits_and_does_kill_damage():
    bolt = Maneuver("Bolt", "focus", accuracy="+1", damage="+2")
    fight = duel(fighter(bolt, wits=5, focus=2, intelligence=4))
    turn = fight.turn(ana=play("Bolt", dice=[1, 2]))
    assert (turn.speeds["ana"], turn.pools("ana", "attack"), turn.pools("ana")) == (3, [8], [8])
    assert tracks(fight, "bo") == (5, 5)


def test_stun_damage_past_the_last_box_is_kill_damage():
    fight = duel(bo=fighter(left={"stun": 1}))
    fight.turn(ana=play("Strong", dice=[1, 3]))
    assert (tracks(fight, "bo"), fight["bo"].status) == ((0, 5), "fighting")


@pytest.mark.parametrize(("marked", "penalty"), list(enumerate([0, 0, 1, 1, 2, 2, 5])))
def test_kill_boxes_cost_dice(marked, penalty):
    fight = duel(fighter(left={"kill": 7 - marked}))
    assert fight.turn(ana="Jab").pools("ana", "attack") == [6 - penalty]


def test_the_last_kill_box_incapacitates():
    fight = duel(bo=fighter(left={"kill": 1}))
    fight.turn(ana=play("Strong", together=["Killing Blow"], dice=[1, 1]))
    assert fight.state.result == Result("knockout", "ana")


@pytest.mark.parametrize(("face", "result"), [(5, None), (4, Result("knockout", "ana"))])
def test_jimmy_with_no_stun_left_and_2_kill_damage_stays_up_at_difficulty_5(face, result):
    fight = duel(bo=fighter(willpower=2, left={"stun": 0, "kill": 5}))
    fight.turn(bo=play(dice=[[face, 2]]))
    assert fight.state.result == result


@pytest.mark.parametrize(("stun", "rolls"), [(0, 1), (1, 0)])
def test_the_roll_to_stay_up_comes_each_turn_and_only_then(stun, rolls):
    fight = duel(bo=fighter(left={"stun": stun}))
    for _ in range(2):
        assert len(fight.turn(bo=play(dice=[1] * rolls)).rolls("bo", "willpower")) == rolls


def test_a_botched_attack_costs_two_initiative_next_turn():
    fight = duel()
    fight.turn(ana=play("Strong", dice=[BOTCH]))
    assert fight.card("ana", "Strong").speed == 3 - 2


def test_wounds_cost_dice_on_other_rolls_but_not_on_damage_soak_or_willpower():
    fight = duel(fighter(left={"kill": 3}), fighter(left={"kill": 3}))
    turn = fight.turn(ana=play("Strong", dice=[1, 1]))
    assert (turn.pools("ana"), turn.pools("bo", "soak")) == ([3 + 1], [3])
    pools = [
        roll_pools.pool_of(fight.engine.fight, "ana", traits, 6).pool
        for traits in (("dexterity", "athletics"), ("willpower",))
    ]
    assert pools == [6 - 2, 5]


@pytest.mark.parametrize("merit", ["Reinforced Body", "Huge Size"])
@pytest.mark.parametrize(("marked", "penalty"), [(2, 0), (3, 1)])
def test_an_eighth_box_comes_first_and_costs_no_dice(merit, marked, penalty):
    fight = duel(warrior(merits=[merit], left={"kill": 8 - marked}))
    assert fight.left("ana", "stun") == 8
    assert fight.turn(ana="Jab").pools("ana", "attack") == [6 - penalty]


def test_teeth_and_claws_do_kill_damage_which_is_soaked():
    fight = duel(warrior(merits=["Tooth and Claw"]))
    fight.turn(ana=play("Claw", dice=[1, 3]), bo=play(dice=[1]))
    assert (tracks(fight, "bo"), fight.left("bo", "aggravated")) == ((5, 5), 0)
    assert "Bite" in set(fight.hand("ana")) - set(fight.hand("bo"))


def test_aggravated_damage_is_not_soaked_and_is_marked_apart():
    fight = duel(fighter("Rending Claws"))
    turn = fight.turn(ana=play("Rending Claws", dice=[1, 2]))
    assert not turn.rolls("bo", "soak")
    assert (tracks(fight, "bo"), fight.left("bo", "aggravated")) == ((5, 5), 2)


def test_a_focus_maneuver_can_be_made_to_do_stun_damage():
    daze = Maneuver("Daze", "focus", damage="+0", effects=({"use": "stuns"},))
    fight = duel(fighter(daze))
    fight.turn(ana=play("Daze", dice=[1, 2]))
    assert tracks(fight, "bo") == (5, 7)


@pytest.mark.parametrize(("weapon", "left"), [("Club", (5, 7)), ("Knife", (5, 5))])
def test_a_weapon_aims_with_melee_and_a_blade_does_kill_damage(weapon, left):
    fight = duel(warrior(weapon=weapon, melee=1))
    turn = fight.turn(ana=play("Strong Strike", dice=[1, 2]))
    assert (turn.pools("ana", "attack"), tracks(fight, "bo")) == ([3 + 1], left)


@pytest.mark.parametrize(("days", "left"), [(0, (4, 4, 2)), (1, (5, 5, 2)), (2, (6, 6, 1))])
def test_a_rest_clears_stun_and_each_day_a_kill_box_the_aggravated_last(days, left):
    fight = duel(fighter(left={"stun": 0, "kill": 4, "aggravated": 2}))
    engine = fight.engine
    engine.override(time.days(engine.fight, days) if days else time.rest(engine.fight))
    assert (*tracks(fight, "ana"), fight.left("ana", "aggravated")) == left


def use_of(fight, name):
    uses = powers.uses_of(fight.engine.fight, "ana")
    return next(use for use in uses if use.maneuver.name == name)


@pytest.mark.parametrize(("skill", "successes", "chi"), [(0, 2, 3), (2, 5, 5), (2, 0, 1)])
def test_meditation_rolls_focus_and_the_skill_for_a_chi_a_success(skill, successes, chi):
    bench = duel(fighter(meditation=skill, left={"chi": 1}))
    fight, use = bench.engine.fight, use_of(bench, "Meditate")
    events = powers.resolve(fight, use, powers.roll_for(fight, use), [Throw(successes=successes)])
    bench.engine.override(events)
    (roll,) = (event for event in events if isinstance(event, Rolled))
    assert (roll.pool, roll.difficulty, bench.left("ana", "chi")) == (3 + skill, 6, chi)


@pytest.mark.parametrize(("plain", "difficulty"), [(5, 8), (9, 10)])
def test_focus_adds_to_the_difficulty_of_dominate(plain, difficulty):
    bench = duel()
    events = powers.resolve_ward(bench.engine.fight, use_of(bench, "Resist Dominate"), 7, plain)
    (roll,) = (event for event in events if isinstance(event, Rolled))
    assert (roll.pool, roll.difficulty) == (7, difficulty)
    assert str(events[-1].text) == ("is dominated" if roll.successes else "resists")


def test_the_odds_of_one_die_each_way():
    """Each die scores half the time: it hits, it hurts, and the soak fails."""
    bench = duel(fighter(dexterity=1, brawl=0, strength=1), fighter(stamina=1))
    odds = odds_of(bench.engine.fight, "ana", bench.card("ana", "Short"), "bo")
    assert (odds.hit, odds.mean) == pytest.approx((1 / 2, 1 / 8))


@pytest.mark.parametrize("card", ["Double-Hit Knee", "Shadow Kick", "Claw"])
@pytest.mark.parametrize("dodges", [False, True])
def test_the_quick_odds_are_those_of_playing_out_every_roll(card, dodges):
    known = "Double-Hit Knee", "Shadow Kick"
    ana = warrior(*known, merits=["Tooth and Claw"], dexterity=1, brawl=1, strength=2)
    bench = duel(ana, fighter(stamina=1, dexterity=1, dodge=2, left={"stun": 1, "kill": 2}))
    fight = bench.engine.fight
    if dodges:
        fight.state.change_play("bo", progress="done", card="Dodge", performed=True)
    played = hand.card(fight, "ana", card)
    odds, outcomes = odds_of(fight, "ana", played, "bo"), every_outcome(fight, "ana", played, "bo")
    assert (odds.mean, odds.knockout, odds.knockdown) == pytest.approx(
        (
            sum(each.dealt * chance for each, chance in outcomes.items()),
            sum(chance for each, chance in outcomes.items() if each.out),
            sum(chance for each, chance in outcomes.items() if each.down and not each.out),
        )
    )
    # Two dice score 1 with chance 0.4, and 2 with 0.25. Wounds leave one die to dodge with.
    assert odds.hit == pytest.approx(0.25 + 0.4 / 2 if dodges else 0.25 + 0.4)
