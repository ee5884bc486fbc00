"""Rising Forces in a fight: its figures, mastery, Spirit, Stamina and Health."""

import pytest

from sftui.analysis.every_roll import every_outcome
from sftui.analysis.odds import odds_of
from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.rules.model.answers import Count, Throw
from sftui.rules.model.events import Earned, Rolled, RollSettled, TraitRoll
from sftui.rules.rulings import advantages, roll_pools, trait_rolls
from sftui.rules.rulings.procedures import work_out
from tests.rules.bench import play
from tests.rules.rulesets.rising import LIBRARY, duel, pools, riser, rule, told


def figures(card):
    return card.speed, card.damage, card.move


def test_priority_power_and_mobility_come_from_reflexes_strength_and_athletics():
    fight = duel(riser(reflexes=4, strength=2, punch=3, athletics=2))
    assert figures(fight.card("ana", "Fierce")) == (4 - 1, 2 + 3 + 3, 2 - 1)
    assert fight.card("ana", "Grab").move == 1


def test_a_focus_maneuver_goes_by_intuition_and_reason():
    card = duel(riser("Fireball", intuition=5, reason=2, focus=4)).card("ana", "Fireball")
    assert (card.speed, card.damage, card.reach) == (5 - 2, 2 + 4 + 2, 5 + 4)
    assert card.cost == {"spirit": 1}


def test_damage_is_power_less_endurance_in_d6_and_the_wild_six_counts_twice():
    fight = duel(bo=riser(endurance=4))
    turn = fight.turn(ana=play("Strong", dice=[[6, 5, 4]]))
    assert fight.left("bo") == 20 - 3
    assert "3 dice: (6) 5 4 → 3" in told(turn.log)


def test_a_fumble_is_a_botch():
    fight = duel()
    turn = fight.turn(ana=play("Jab", dice=[[1, 4]]))
    assert "→ fumble" in told(turn.log)
    assert fight.card("ana", "Jab").speed == 5 - 2


def test_nothing_in_the_library_names_a_trait_that_this_game_has_renamed():
    gone = ("dexterity", "stamina", "wits", "intelligence", "thrown_weapons", "chains_whips")
    for m in LIBRARY.records:
        used = str((m.technique, m.requires_traits, m.damage_traits, m.effects, m.weapon))
        assert not [trait for trait in gone if f"'{trait}'" in used], m.name
    assert "Endurance" in " ".join(LIBRARY.maneuver("Parry").rules)


# Mastery


def costs(fight, *cards):
    return [fight.card("ana", card).cost.get("stamina", 0) for card in cards]


@pytest.mark.parametrize(("dots", "cost"), [(0, [1, 1, 1]), (1, [0, 1, 1]), (3, [0, 0, 0])])
def test_each_dot_masters_one_basic_blow_lightest_first(dots, cost):
    fight = duel(riser(punch=dots, kick=dots))
    assert costs(fight, "Jab", "Strong", "Fierce") == cost
    assert costs(fight, "Short", "Forward", "Roundhouse") == cost


def test_the_sheet_chooses_what_is_mastered_and_a_jump_follows_it():
    fight = duel(riser("Jump", punch=1, lists={"mastered": {"Fierce": 0}}))
    assert costs(fight, "Jab", "Fierce", "Jumping Jab", "Jumping Fierce") == [1, 0, 1, 0]


@pytest.mark.parametrize(("dots", "cost"), [(0, [1, 1, 0]), (1, [0, 0, 0])])
def test_block_and_grab_take_one_dot_and_movement_is_always_free(dots, cost):
    fight = duel(riser(block=dots, grab=dots, athletics=0))
    assert costs(fight, "Block", "Grab", "Movement") == cost


def test_with_simple_mastery_only_a_technique_at_0_costs_stamina():
    fight = duel(riser(punch=1, kick=0), rules=["simple-mastery"])
    assert costs(fight, "Fierce", "Short") == [0, 1]


def test_an_unmastered_blow_is_paid_for_and_needs_the_stamina():
    fight = duel(riser(punch=0, left={"stamina": 1}))
    fight.turn(ana="Jab")
    assert fight.hand("ana")["Jab"] == "Jab costs 1 Stamina, and ana has 0"


# Advantage, and rolls of Traits


def put_on(fight, name, label, turns):
    def steps(scratch):
        return advantages.condition(scratch, name, label)

    fight.engine.override(work_out(fight.engine.fight, steps, (Count(turns),)))


@pytest.mark.parametrize(
    ("on_ana", "on_bo", "scores_from"),
    [
        ((), (), 5),
        (("Advantage",), (), 4),
        (("Disadvantage",), (), 6),
        ((), ("unaware",), 4),
        (("Advantage",), ("unaware",), 4),
        (("Advantage", "Disadvantage"), ("unaware",), 5),
    ],
)
def test_advantage_does_not_stack_and_cancels_with_disadvantage(on_ana, on_bo, scores_from):
    fight = duel()
    for name, labels in (("ana", on_ana), ("bo", on_bo)):
        for label in labels:
            put_on(fight, name, label, 1)
    assert [fight.turn(ana="Jab").rolls("ana")[0].difficulty for _ in "12"] == [scores_from, 5]


def test_a_hidden_attacker_has_advantage():
    assert duel(riser(hidden=True)).turn(ana="Jab").rolls("ana")[0].difficulty == 4


def trait_roll(fight, *faces, traits=("reflexes",), **more):
    roll = TraitRoll(("ana",), traits, 5, **more)
    return trait_rolls.resolve(fight.engine.fight, roll, [Throw(faces=faces)])


def test_the_yo_yo_champion_rolls_reflexes_4_and_his_background_of_3():
    fight = duel(riser(reflexes=4, backgrounds={"Yo-yo Champion": 3}))
    events = trait_roll(fight, *[2] * 7, traits=("reflexes", "backgrounds:Yo-yo Champion"))
    assert "Reflexes + Yo-yo Champion" in told(events)
    assert [event.pool for event in events if isinstance(event, Rolled)] == [7]


def test_a_background_that_almost_fits_adds_one_die():
    fight = duel(riser(reason=2, backgrounds={"Olympic Swimmer": 4}))
    roll = TraitRoll(("ana",), ("reason",), 5, adds=1)
    assert [pool.pool for pool in roll_pools.rolls_for(fight.engine.fight, roll)] == [2 + 1]


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ((2, 1, 1), "failure"),
        ((1, 2, 2), "fumble"),
        ((1, 5, 2), "marginal success (1)"),
        ((6, 2, 2), "full success (2)"),
        ((5, 5, 5), "full success (3)"),
        ((6, 5, 5), "exceptional success (4)"),
    ],
)
def test_degrees_of_success(faces, outcome):
    (settled,) = (e for e in trait_roll(duel(), *faces) if isinstance(e, RollSettled))
    assert (list(map(str, settled.outcomes)), settled.who) == ([f"ana: {outcome}"], ("ana",))


def test_someone_roused_from_a_knockout_rolls_at_disadvantage_until_rested():
    fight = duel(riser(health=2))
    fight.turn(bo=play("Jab", dice=[2]))
    assert "ana: failure" in told(trait_roll(fight, 5, 5, 5))
    rule(fight, time.rest)
    assert "ana: full success" in told(trait_roll(fight, 5, 5, 5))


def test_only_experience_buys_a_success_and_only_with_its_option():
    with pytest.raises(InputError, match="nothing buys a success"):
        trait_roll(duel(), 2, 2, 2, willpower=("ana",))
    fight = duel(rules=["xp-success"])
    with pytest.raises(InputError, match="ana has no Experience"):
        trait_roll(fight, 2, 2, 2, willpower=("ana",))
    fight.engine.override([Earned("ana", "experience", 2, "a test")])
    fight.engine.override(events := trait_roll(fight, 1, 2, 2, willpower=("ana",)))
    assert "marginal success" in told(events)
    assert fight["ana"].sheet.tallies["experience"] == 1


def test_a_background_stands_in_for_the_ability_that_a_maneuver_names():
    fight = duel(riser(backgrounds={"stealth": 2})).engine.fight
    assert [(t.label, t.value) for t in fight.terms("ana", "stealth", "mysteries")] == [
        ("Stealth", 2),
        ("Mysteries", 0),
    ]


# Unreliable powers


def unreliable(**options):
    return duel(riser("Fireball", lists={"unreliable": {"Fireball": 2}}), **options)


def test_an_unreliable_power_rolls_the_points_in_it_and_needs_a_success():
    fight = unreliable(rules=["unreliable-powers"])
    turn = fight.turn(ana=play("Fireball", dice=[1, 3]))
    assert (turn.pools("ana", "activation"), fight.left("bo")) == ([2], 17)
    assert not unreliable().turn(ana="Fireball").rolls("ana", "activation")


@pytest.mark.parametrize(
    ("picks", "performed", "stamina"), [([], [], 3), (["abort to Block"], ["ana"], 2)]
)
def test_a_power_that_fails_costs_nothing_and_may_be_aborted(picks, performed, stamina):
    fight = unreliable(rules=["unreliable-powers"])
    turn = fight.turn(ana=play("Fireball", dice=[0], picks=picks))
    assert turn.performed == performed
    assert pools(fight, "ana", "spirit", "stamina") == (3, stamina)


# Odds


@pytest.mark.parametrize(("hidden", "scores"), [(False, 2 / 6), (True, 3 / 6)])
def test_the_odds_are_those_of_the_wild_die(hidden, scores):
    fight = duel(riser(hidden=hidden))
    odds = odds_of(fight.engine.fight, "ana", fight.card("ana", "Strong"), "bo")
    assert odds.mean == pytest.approx(4 * scores + 1 / 6)


def test_the_odds_know_that_a_dizzy_can_be_a_knockout():
    fight = duel(bo=riser(endurance=1))
    args = fight.engine.fight, "ana", fight.card("ana", "Jab"), "bo"
    two_or_more = sum(p for outcome, p in every_outcome(*args).items() if outcome.dealt > 1)
    assert odds_of(*args).knockout == pytest.approx(two_or_more) and two_or_more > 0.4
