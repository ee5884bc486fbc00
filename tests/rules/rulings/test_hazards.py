"""W15 to W26. Figures start from the bench's: Strong is Speed 3, Damage 7, Move 3; Soak is 3."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import PlayCard, Proceed
from sftui.rules.model.events import Dizzied, KnockedDown, Told
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Choose
from sftui.rules.rulings import hazards, overruling
from tests.rules.bench import BOTCH, Bench, fighter, play
from tests.rules.side_table import able, bring, figures

SHOT = Maneuver("Shot", "punch", damage="+1", effects=({"use": "mark", "words": ["bullet"]},))
STAB = Maneuver("Stab", "knives", damage="+1")
FLARE = Maneuver(
    "Flare",
    "focus",
    damage="+0",
    effects=({"use": "projectile"}, {"use": "mark", "words": ["fire"]}),
)
BOLT = Maneuver("Bolt", "focus", damage="+0", effects=({"use": "projectile"},))
UNDER, SCUBA, TEARS = (
    "goes under",
    "goes under with scuba gear",
    "tears at it, as the turn's action",
)


@pytest.fixture
def fight():
    return Bench(ana=fighter(SHOT, STAB, FLARE, BOLT, drive=2, computer=1), bo=fighter(dexterity=2))


def told(fight):
    return [str(event.text) for event in fight.ruled if isinstance(event, Told)]


def losses(fight, name, turns, **scripts):
    lost = []
    for _ in range(turns):
        before = fight.left(name)
        fight.turn(**scripts)
        lost.append(before - fight.left(name))
    return lost


@pytest.mark.parametrize(
    ("against", "card", "pool"),
    [("everything", "Strong", 2), ("bullets", "Shot", 2), ("bullets", "Strong", 4)],
)
def test_armour_adds_soak(fight, against, card, pool):
    bring(fight, hazards.armour, "bo", 2, against)
    assert fight.turn(ana=card).pools("ana") == [pool]


def test_armour_comes_off(fight):
    bring(fight, hazards.armour, "bo", 2, "everything")
    bring(fight, hazards.armour, "bo", 0)
    assert fight.turn(ana="Strong").pools("ana") == [4]


@pytest.mark.parametrize(("successes", "words"), [(1, "may use"), (0, "gets nothing")])
def test_a_wrist_computer_takes_wits_and_computer(fight, successes, words):
    (roll,) = bring(fight, hazards.wrist_computer, "ana", successes)
    assert roll.pool == 4
    assert told(fight)[0].startswith(words)


def test_a_net_hampers_every_card(fight):
    bring(fight, hazards.net, "ana")
    assert figures(fight, "ana", "Strong") == (0, 6, 1)
    assert figures(fight, "ana", "Block") == (4, None, 0)


def test_a_net_slows_a_card_that_is_already_down(fight):
    fight.engine.answer(Proceed())
    fight.engine.answer(PlayCard("ana", "Strong"))
    bring(fight, hazards.net, "ana")
    assert fight.state.plays["ana"].speed == 0


@pytest.mark.parametrize(("successes", "is_caught"), [(3, False), (2, True)])
def test_tearing_a_net_takes_the_action_and_three_successes(fight, successes, is_caught):
    bring(fight, hazards.net, "ana")
    fight.engine.answer(Proceed())
    bring(fight, hazards.net, "ana", TEARS, successes)
    assert (bool(fight["ana"].lasting), fight.state.plays["ana"].progress) == (is_caught, "lost")
    if is_caught:
        with pytest.raises(InputError, match="no action left"):
            bring(fight, hazards.net, "ana", TEARS, 3)


def test_the_edge_of_a_net_needs_no_roll(fight):
    bring(fight, hazards.net, "ana")
    bring(fight, hazards.net, "ana", "has reached its edge")
    assert figures(fight, "ana", "Strong") == (3, 7, 3)


@pytest.mark.parametrize(("successes", "words"), [(2, "makes the turn"), (1, "goes straight on")])
def test_a_forklift_turns_a_hex_side_for_each_success(fight, successes, words):
    *_, roll = bring(fight, hazards.forklift, "ana", "turns", 2, successes)
    assert (roll.pool, told(fight)) == (5, [words])


@pytest.mark.parametrize(("hexes", "pool"), [(1, 1), (3, 3), (8, 13), (12, 13)])
def test_a_ram_is_two_dice_a_hex_less_stamina(fight, hexes, pool):
    *_, roll = bring(fight, hazards.forklift, "ana", "rams someone", hexes, 1)
    assert (roll.pool, fight.left("bo")) == (pool, 19)


def test_armour_soaks_a_ram(fight):
    bring(fight, hazards.armour, "bo", 2, "everything")
    *_, roll = bring(fight, hazards.forklift, "ana", "rams someone", 8, 1)
    assert roll.pool == 16 - 3 - 2


def test_a_ram_passes_through_a_ghost():
    fight = Bench(ana=fighter(), bo=fighter("Ghost Form"))
    fight.turn(bo="Ghost Form")
    bring(fight, hazards.forklift, "ana", "rams someone", 8)
    assert fight.left("bo") == 20


@pytest.mark.parametrize(
    ("storeys", "saved", "cost"),
    [(1, 0, 1), (2, 0, 2), (3, 0, 4), (4, 0, 8), (5, 0, 9), (6, 3, 7), (3, BOTCH, 4), (1, 2, 0)],
)
def test_a_fall_costs_health_by_the_storey_and_never_dizzies(fight, storeys, saved, cost):
    _, roll = bring(fight, hazards.fall, "ana", storeys, saved)
    assert (roll.pool, fight.left("ana"), fight["ana"].dizzied_on) == (6, 20 - cost, None)


def test_a_fall_has_a_storey(fight):
    with pytest.raises(InputError, match="from 1 to"):
        bring(fight, hazards.fall, "ana", 0)


@pytest.mark.parametrize(
    ("kind", "lost"),
    [
        ("a torch or fireplace", [1, 1]),
        ("a bonfire", [2, 2]),
        ("an inferno", [3, 3]),
    ],
)
def test_fire_burns_each_turn_until_it_is_left(fight, kind, lost):
    bring(fight, hazards.fire, "ana", kind)
    assert losses(fight, "ana", 2) == lost
    bring(fight, hazards.fire, "ana", "no fire now")
    assert losses(fight, "ana", 1) == [0]


def test_an_explosion_burns_once(fight):
    fight.engine.answer(Proceed())
    bring(fight, hazards.fire, "ana", "an explosion")
    for name in ("ana", "bo"):
        fight.engine.answer(PlayCard(name))
    assert (fight.left("ana"), losses(fight, "ana", 1)) == (17, [0])


def test_outside_a_fight_fire_and_water_are_settled_at_once(fight):
    fight.engine.override(overruling.end_fight(fight.engine.fight, None))
    bring(fight, hazards.fire, "ana", "a bonfire", 3)
    bring(fight, hazards.dive, "bo", 7, 1)
    assert (fight.left("ana"), fight.left("bo"), fight.left("bo", "willpower")) == (14, 18, 4)
    with pytest.raises(InputError, match="not in one"):
        bring(fight, hazards.net, "ana")


@pytest.mark.parametrize(("way", "strong"), [(UNDER, (2, 6, 2)), (SCUBA, (2, 6, 3))])
def test_water_slows_and_weakens(fight, way, strong):
    bring(fight, hazards.dive, "ana", way)
    assert figures(fight, "ana", "Strong") == strong
    bring(fight, hazards.dive, "ana", "comes up")
    assert figures(fight, "ana", "Strong") == (3, 7, 3)


@pytest.mark.parametrize("diver", ["ana", "bo"])
def test_fire_cannot_be_thrown_through_water(fight, diver):
    bring(fight, hazards.dive, diver, SCUBA)
    assert fight.turn(ana="Flare").misses == {"ana": "goes out in the water"}
    assert fight.turn(ana="Bolt").pools("ana")


def diving(diver):
    fight = Bench(ana=diver, bo=fighter())
    fight.turn()
    bring(fight, hazards.dive, "ana", UNDER)  # between turns, so the one just over is the first
    return fight


def test_stamina_3_and_one_willpower_last_until_turn_6():
    assert losses(diving(fighter(willpower=1)), "ana", 6) == [0, 0, 0, 0, 1, 1]


def test_a_diver_who_keeps_their_willpower_is_asked_once():
    fight = diving(fighter())
    assert losses(fight, "ana", 2) == [0, 0]
    fight.turn(ana=play(picks=["start to drown"]))
    assert not fight.turn().asked(Choose)
    assert (fight.left("ana"), fight.left("ana", "willpower")) == (18, 5)


def test_a_swimmer_has_no_penalty_and_twice_the_breath():
    fight = diving(able(fighter(animal_hybrid=4, willpower=0), "Swimming"))
    assert figures(fight, "ana", "Strong") == (3, 7, 3)
    assert losses(fight, "ana", 6) == [0, 0, 0, 0, 0, 1]


def test_gills_never_run_out():
    assert not any(losses(diving(able(fighter(animal_hybrid=4, willpower=0), "gills")), "ana", 6))


@pytest.mark.parametrize(
    ("dice", "resists", "move"), [([1, 2], [1], 2), ([1, 1], [1], 3), ([0], [], 3)]
)
def test_a_knife_can_ruin_scuba_gear(fight, dice, resists, move):
    bring(fight, hazards.dive, "bo", SCUBA)
    turn = fight.turn(ana=play("Stab", picks=["the scuba gear"], dice=dice), bo=play(dice=resists))
    assert turn.pools("ana") == [5]  # Damage 7, less Dexterity 2
    assert (fight.left("bo"), fight.card("bo", "Strong").move) == (20, move)


def test_only_a_knife_is_asked_about_the_gear(fight):
    bring(fight, hazards.dive, "bo", SCUBA)
    assert not fight.turn(ana="Strong").asked(Choose)
    assert fight.turn(ana="Stab").pools("ana") == [4]


@pytest.fixture
def no_cards():
    ana = fighter("Foot Sweep", dexterity=4, punch=2)
    return Bench(arena=None, rules=["no-cards"], ana=ana, bo=fighter())


def test_with_no_cards_speed_is_dexterity(no_cards):
    assert no_cards.turn(ana="Fierce", bo="Jab").speeds == {"ana": 4, "bo": 3}


def test_with_no_cards_the_higher_dexterity_acts_first(no_cards):
    assert no_cards.turn(ana="Fierce", bo="Jab").began == ["ana", "bo"]


@pytest.mark.parametrize(("dice", "pools"), [([1, 1], [5]), ([4, 1], [5]), ([0], [])])
def test_with_no_cards_one_success_hits(no_cards, dice, pools):
    turn = no_cards.turn(ana=play("Fierce", dice=dice))
    assert (turn.pools("ana", "attack"), turn.pools("ana")) == ([6], pools)


def test_with_no_cards_effects_and_dizzy_still_apply(no_cards):
    turn = no_cards.turn(ana=play("Foot Sweep", dice=[1, 4]))
    assert (turn.who(KnockedDown), turn.who(Dizzied)) == (["bo"], ["bo"])
