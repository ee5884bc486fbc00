"""The rules of single Punches."""

import pytest
from msgspec import structs

from sftui.rules.model.answers import PickSome
from sftui.rules.model.events import Displaced, Dizzied, Earned, Reminded, SatOut
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import ChooseSome
from sftui.rules.model.state import Lasting
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.strikes import duel, is_down, meet, targets


def earned(*turns):
    return [(e.fighter, e.tally, e.amount) for turn in turns for e in turn.events(Earned)]


@checks("Boshi-ken")
@pytest.mark.parametrize(("damage", "move"), [(1, 2), (0, 3)])
def test_boshi_ken_takes_one_move_for_one_turn_if_it_hurts(damage, move):
    fight = duel("Boshi-ken")
    fight.turn(ana=play("Boshi-ken", dice=[damage]))
    assert fight.card("bo", "Jab").move == move
    fight.turn()
    assert fight.card("bo", "Jab").move == 3


@checks("Ear Pop")
@pytest.mark.parametrize(
    ("his", "pool"),
    [(None, 6), (play("Block", interrupt()), 3), (play("Jab", together=["Toughskin"]), 4)],
)
def test_ear_pop_ignores_stamina_and_no_other_soak(his, pool):
    fight = duel("Ear Pop", ana={"strength": 5, "punch": 5}, stamina=5, knows=["Toughskin"])
    assert fight.turn(ana="Ear Pop", bo=his).pools("ana") == [pool]


@checks("Ear Pop")
def test_each_ear_pop_costs_a_point_of_honor():
    fight = duel("Ear Pop")
    turns = fight.turn(ana="Ear Pop"), fight.turn(ana="Ear Pop")
    assert earned(*turns) == [("ana", "temporary_honor", -1)] * 2


@checks("Ear Pop", "Eye Rake")
@pytest.mark.parametrize("name", ["Ear Pop", "Eye Rake"])
def test_a_low_blow_that_is_never_thrown_costs_no_honor(name):
    assert not earned(duel(name, gap=9).turn(ana=name))


@checks("Eye Rake")
@pytest.mark.parametrize(
    ("terms", "glory"), [({}, 0), ({"turn_limit": 10}, 1), ({"division": "freestyle"}, 1)]
)
def test_eye_rake_costs_honor_and_in_a_tournament_glory(terms, glory):
    fight = Bench(ana=fighter("Eye Rake"), bo=fighter(), cy=fighter())
    fight.state.terms = structs.replace(fight.state.terms, **terms)
    lost = [("ana", "temporary_honor", -1)] + [("ana", "temporary_glory", -1)] * glory
    assert earned(fight.turn(ana="Eye Rake")) == lost


@checks("Eye Rake")
def test_eye_rake_costs_the_next_turn_without_blind_fighting():
    fight = duel("Eye Rake")
    fight.turn(ana=play("Eye Rake", dice=[1]))
    assert "bo" in [e.fighter for e in fight.turn().events(SatOut) if e.why]
    assert fight.turn(bo="Jab").pools("bo") == [2]


@checks("Eye Rake")
def test_eye_rake_leaves_the_rest_of_its_own_turn_alone():
    fight = duel("Eye Rake")
    turn = fight.turn(ana=play("Eye Rake", interrupt(), dice=[1]), bo="Strong")
    assert turn.pools("bo") == [4]


@checks("Eye Rake")
def test_with_blind_fighting_the_victim_fights_blind_for_one_turn():
    fight = duel("Eye Rake", blind_fighting=2)
    fight.turn(ana=play("Eye Rake", dice=[1]))
    assert "blind" in [lasting.condition for lasting in fight["bo"].lasting]
    assert "bo" in fight.turn(bo="Jab").began
    assert fight.turn(bo="Jab").pools("bo") == [2]
    assert not fight["bo"].lasting


@checks("Heart Punch")
@pytest.mark.parametrize(("successes", "dizzied"), [(3, []), (4, ["bo"])])
def test_heart_punch_dizzies_and_takes_no_health(successes, dizzied):
    fight = duel("Heart Punch")
    turn = fight.turn(ana=play("Heart Punch", dice=[successes]))
    assert (fight.left("bo"), turn.who(Dizzied)) == (20, dizzied)


@checks("Heart Punch")
@pytest.mark.parametrize("cards", [("Jab", "Heart Punch"), ("Heart Punch", "Jab")])
def test_heart_punch_has_a_combos_speed_but_no_part_in_its_dizzy(cards):
    fight = duel("Heart Punch", ana={"combos": [" > ".join(cards) + " (dizzy)"]})
    fight.turn(ana=play(cards[0], dice=[2]))
    turn = fight.turn(ana=play(cards[1], dice=[2]))
    assert turn.speeds["ana"] == {"Jab": 7, "Heart Punch": 4}[cards[1]]
    assert not turn.who(Dizzied)


@checks("Heart Punch")
def test_heart_punch_tells_that_it_may_cost_honor():
    (reminded,) = duel("Heart Punch").turn(ana="Heart Punch").events(Reminded)
    assert "Honor" in str(reminded.reminders[0])


@checks("Knife Hand Strike")
@pytest.mark.parametrize(
    ("stamina", "his", "pool"),
    [
        (5, None, 7),
        (4, None, 7),
        (1, None, 9),
        (5, play("Block", interrupt()), 1),
        (2, play("Block", interrupt()), 4),
        (5, play("Strong", together=["Toughskin"]), 5),
    ],
)
def test_knife_hand_halves_stamina_unless_blocked(stamina, his, pool):
    name = "Knife Hand Strike"
    fight = duel(name, ana={"strength": 5, "punch": 5}, stamina=stamina, knows=["Toughskin"])
    assert fight.turn(ana=name, bo=his).pools("ana") == [pool]


@checks("Lunging Punch", "Monkey Grab Punch", "Reverse Frontal Kick")
@pytest.mark.parametrize(
    ("name", "block", "pool"),
    [
        ("Lunging Punch", "Kick Defense", 3),
        ("Lunging Punch", "Punch Defense", 4),
        ("Monkey Grab Punch", "Kick Defense", 4),
        ("Monkey Grab Punch", "Punch Defense", 4),
        ("Reverse Frontal Kick", "Kick Defense", 6),
    ],
)
def test_only_kick_defense_meets_a_lunging_punch_and_nothing_the_others(name, block, pool):
    fight = duel(name, knows=[block])
    assert fight.turn(ana=name, bo=play(block, interrupt())).pools("ana") == [pool]


@checks("Power Uppercut")
@pytest.mark.parametrize(("damage", "his_pools"), [(1, []), (0, [7])])
def test_power_uppercut_keeps_the_aerial_attack_from_landing(damage, his_pools):
    assert meet("Power Uppercut", "aerial", damage)[1].pools("bo") == his_pools


@checks("Power Uppercut")
def test_power_uppercut_floors_no_jumper_that_it_did_not_interrupt():
    fight = duel("Power Uppercut", dexterity=5)
    turn = fight.turn(ana=play("Power Uppercut", dice=[1]), bo=play("Jumping Jab", interrupt()))
    assert (turn.pools("ana"), is_down(turn)) == ([6], False)


def rekka(card, **script):
    return play(card, together=["Rekka Ken"], **script)


@checks("Rekka Ken")
def test_rekka_ken_gives_three_punches_three_speed_for_a_willpower_each():
    fight = duel("Rekka Ken")
    for card, speed, pool, move, left in [
        ("Jab", 8, 2, 3, 4),
        ("Strong", 6, 4, 3, 3),
        ("Fierce", 5, 6, 2, 2),
    ]:
        assert fight.card("ana", card).move == move
        turn = fight.turn(ana=rekka(card))
        assert (turn.speeds["ana"], turn.pools("ana")) == (speed, [pool])
        assert fight.left("ana", "willpower") == left


@checks("Rekka Ken")
@pytest.mark.parametrize("card", ["Short", "Jumping Jab", "Elbow Smash"])
def test_rekka_ken_goes_only_with_a_basic_punch(card):
    fight = Bench(ana=fighter("Rekka Ken", "Jump", "Elbow Smash"), bo=fighter())
    fight.turn(ana=rekka(card), ruling=True)


@checks("Rekka Ken")
def test_rekka_ken_has_no_fourth_turn_running():
    fight = duel("Rekka Ken")
    for _ in range(3):
        fight.turn(ana=rekka("Jab"))
    fight.turn(ana=rekka("Jab", picks=["fight on"]), ruling=True)


@checks("Rekka Ken")
def test_rekka_ken_keeps_to_one_opponent():
    fight = Bench(ana=fighter("Rekka Ken"), bo=fighter(), cy=fighter())
    fight.turn(ana=rekka("Jab", target="bo"))
    fight.turn(ana=rekka("Jab", target="cy"), ruling=True)


@checks("Rekka Ken")
@pytest.mark.parametrize(
    ("damage", "dizzied"),
    [((1, 1, 1), False), ((1, 1, 2), True), ((2, 0, 2), True), ((2, None, 2), False)],
)
def test_an_unbroken_rekka_ken_adds_up_for_a_dizzy(damage, dizzied):
    fight = duel("Rekka Ken")
    for successes in damage:
        turn = fight.turn(ana=None if successes is None else rekka("Strong", dice=[successes]))
    assert bool(turn.who(Dizzied)) == dizzied


@checks("Rekka Ken")
@pytest.mark.parametrize(
    ("punches", "then", "glory"),
    [(3, None, [1]), (3, play("Jab", picks=["fight on"]), [-3]), (2, "Jab", []), (2, None, [])],
)
def test_three_rekka_kens_call_for_a_pose(punches, then, glory):
    fight = duel("Rekka Ken")
    turns = [fight.turn(ana=rekka("Jab")) for _ in range(punches)]
    turns += [fight.turn(ana=then), fight.turn(ana="Jab")]
    assert earned(*turns) == [("ana", "temporary_glory", points) for points in glory]


@checks("Shikan-ken")
@pytest.mark.parametrize(
    ("damage", "hers", "his", "at"), [(1, 2, 1, 2), (1, 2, 2, 1), (1, 0, 1, 1), (0, 2, 1, 2)]
)
def test_shikan_ken_pushes_on_a_won_roll_of_strength(damage, hers, his, at):
    fight = duel("Shikan-ken", ana={"strength": 4}, strength=2)
    turn = fight.turn(ana=play("Shikan-ken", dice=[damage, hers]), bo=play(dice=[his]))
    assert (turn.pools("ana", "contest"), turn.pools("bo", "contest")) == ([4], [2])
    assert fight["bo"].at == (at, 0)


@checks("Shockwave")
@pytest.mark.parametrize(("strength", "caught"), [(3, ["bo", "pal"]), (4, ["bo", "pal", "far"])])
def test_shockwave_runs_down_one_row_as_far_as_strength(strength, caught):
    fight = Bench(
        ana=fighter("Shockwave", side="us", strength=strength),
        bo=fighter(),
        pal=fighter(at=(3, 0), side="us"),
        far=fighter(at=(4, 0)),
        aside=fighter(at=(1, 1)),
        close=fighter(at=(0, 0)),
    )
    turn = fight.turn(ana=play("Shockwave", picks=[(1, 0)]))
    assert targets(turn) == caught
    assert all(is_down(turn, name) for name in caught)


@checks("Shockwave")
def test_shockwave_keeps_to_the_six_rows():
    fight = duel("Shockwave", at=(2, 1))
    assert not fight.turn(ana="Shockwave").pools("ana")


@checks("Shuto")
def test_shuto_ignores_toughskin_and_is_weaker_for_it():
    fight = duel("Shuto", knows=["Toughskin"])
    assert fight.turn(ana="Shuto", bo=play("Jab", together=["Toughskin"])).pools("ana") == [6]
    assert fight.turn(ana="Shuto", bo="Jab").pools("ana") == [7]


@checks("Shuto")
def test_shuto_ignores_armor_too():
    fight = duel("Shuto")
    fight.state.change_fighter("bo", lasting=(Lasting("armour", ({"use": "soak", "by": 2},), 0),))
    assert [fight.turn(ana=card).pools("ana") for card in ("Fierce", "Shuto")] == [[4], [6]]


@checks("Lunging Punch")
def test_a_crouching_block_meets_a_lunging_punch():
    effects = ({"use": "block"}, {"use": "crouching"})
    low = Maneuver("Low Block", "block", speed="+4", move="none", effects=effects)
    fight = duel("Lunging Punch", knows=[low])
    assert fight.turn(ana="Lunging Punch", bo=play("Low Block", interrupt())).pools("ana") == [1]


CLOTHESLINES = ["Spinning Clothesline", "Turbo Spinning Clothesline"]


@checks(*CLOTHESLINES)
@pytest.mark.parametrize("name", CLOTHESLINES)
def test_a_clothesline_starts_on_every_opponent_near_it(name):
    fight = Bench(
        ana=fighter(name, side="us"),
        bo=fighter(),
        cy=fighter(at=(-1, 1)),
        close=fighter(at=(0, 0)),
        far=fighter(at=(0, -2)),
        pal=fighter(at=(0, 1), side="us"),
    )
    turn = fight.turn(ana=play(name, move="stay"))
    assert sorted(targets(turn)) == ["bo", "close", "cy"]
    assert (fight["bo"].at, fight["cy"].at) == ((2, 0), (-2, 2))
    assert fight["close"].at != (0, 0)


@checks(*CLOTHESLINES)
@pytest.mark.parametrize(("name", "move"), [(CLOTHESLINES[0], 1), (CLOTHESLINES[1], 2)])
def test_a_clothesline_strikes_again_after_each_hex(name, move):
    fight = duel(name)
    assert fight.turn(ana=name).pools("ana") == [3] * (1 + move)
    assert (fight["ana"].at, fight["bo"].at) == ((move, 0), (2 + move, 0))


@checks(*CLOTHESLINES)
@pytest.mark.parametrize("name", CLOTHESLINES)
def test_a_clothesline_may_turn(name):
    fight = Bench(ana=fighter(name, athletics=5), bo=fighter(), cy=fighter(at=(0, 2)))
    turn = fight.turn(ana=play(name, move=[(1, 0), (0, 1)]))
    assert targets(turn) == ["bo", "bo", "cy"]


@checks(*CLOTHESLINES)
@pytest.mark.parametrize("name", CLOTHESLINES)
@pytest.mark.parametrize(
    ("stance", "pools"), [("crouching", []), ("aerial", [3]), ("blocking", [1])]
)
def test_a_clothesline_passes_over_a_crouch(name, stance, pools):
    fight, turn = meet(name, stance, 0, move="stay")
    assert (turn.pools("ana"), fight["bo"].at) == (pools, (1 + len(pools), 0))


@checks(*CLOTHESLINES)
@pytest.mark.parametrize("name", CLOTHESLINES)
def test_with_no_map_a_clothesline_strikes_those_who_are_named(name):
    fight = Bench(arena=None, ana=fighter(name), bo=fighter(), cy=fighter())
    turn = fight.turn(ana=name, answer=lambda q: isinstance(q, ChooseSome) and PickSome(("cy",)))
    assert set(targets(turn)) == set(turn.who(Displaced)) == {"cy"}


@checks("Triple Strike")
@pytest.mark.parametrize(("dice", "lost"), [([2, 1, 3], 5), ([3, 3, 0], 6), ([1, 1, 1], 2)])
def test_triple_strike_keeps_the_best_two_of_two_punches_and_a_kick(dice, lost):
    fight = duel("Triple Strike", ana={"punch": 4, "kick": 2})
    turn = fight.turn(ana=play("Triple Strike", dice=dice))
    assert (turn.pools("ana"), fight.left("bo")) == ([4, 4, 3], 20 - lost)
    assert not turn.who(Dizzied)


@checks("Triple Strike", "Lightning Leg", "Ducking Fierce", "Flash Kick")
@pytest.mark.parametrize("name", ["Triple Strike", "Lightning Leg", "Ducking Fierce", "Flash Kick"])
def test_a_standing_strike_reaches_only_the_next_hex(name):
    assert not duel(name, gap=2).turn(ana=name).pools("ana")


def winding(card):
    return play("Turn Punch", picks=["wind up", card])


@checks("Turn Punch")
@pytest.mark.parametrize(("turns", "speed", "pool"), [(0, 2, 7), (1, 2, 8), (2, 3, 9), (3, 4, 10)])
def test_turn_punch_grows_for_four_turns_and_is_paid_for_once(turns, speed, pool):
    fight = duel("Turn Punch")
    for number in range(turns):
        turn = fight.turn(ana=play("Strong") if number else winding("Strong"))
        assert (fight.state.plays["ana"].speed, turn.pools("ana")) == (2, [3])
        assert (fight.card("ana", "Strong").move, fight.left("ana", "willpower")) == (2, 4)
    assert fight.card("ana", "Turn Punch").move == 2
    turn = fight.turn(ana="Turn Punch")
    assert (turn.speeds["ana"], turn.pools("ana")) == (speed, [pool])
    assert fight.left("ana", "willpower") == 4
    assert (fight.card("ana", "Strong").speed, fight.card("ana", "Turn Punch").damage) == (3, 10)


@checks("Turn Punch")
def test_an_unthrown_turn_punch_lapses_after_its_fourth_turn():
    fight = duel("Turn Punch")
    fight.turn(ana=winding("Strong"))
    assert [fight.turn(ana="Strong").speeds["ana"] for _ in range(4)] == [2, 2, 2, 3]
    assert fight.card("ana", "Turn Punch").damage == 10


@checks("Turn Punch")
def test_a_prepared_turn_punch_needs_no_more_willpower():
    fight = duel("Turn Punch", ana={"left": {"willpower": 1}})
    fight.turn(ana=winding("Strong"))
    assert fight.turn(ana="Turn Punch").pools("ana") == [8]


@checks("Widowmaker")
@pytest.mark.parametrize(("gap", "pools"), [(3, [8]), (4, [])])
def test_widowmaker_leaps_two_hexes(gap, pools):
    assert duel("Widowmaker", gap=gap).turn(ana="Widowmaker").pools("ana") == pools
