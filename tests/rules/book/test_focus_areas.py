"""Focus maneuvers that fill hexes, or change the ground."""

import pytest

from sftui.rules.model.events import Aimed, Damaged, Dizzied, Earned, KnockedDown
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import BOTCH, Bench, fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.focus_bench import BLOCK, WALL, duel, elemental, playable, rolled


def area(turn):
    return set(turn.events(Aimed)[0].area)


def aims(card, **more):
    return set(duel(card, **more).turn(ana=card).asked(ChooseHex)[0].options)


@checks("Fire Strike")
def test_fire_strike_burns_a_line_as_long_as_focus():
    fight = duel("Fire Strike", cy=fighter(at=(3, 0)), di=fighter(at=(4, 0)))
    turn = fight.turn(ana="Fire Strike")
    assert (area(turn), turn.pools("ana")) == ({(1, 0), (2, 0), (3, 0)}, [6, 6])


@checks("Fire Strike", "Yoga Flame", "Push")
@pytest.mark.parametrize("card", ["Fire Strike", "Yoga Flame", "Push"])
def test_a_wall_shelters_from_flame_and_wind(card):
    wall = floor({(1, row): WALL for row in range(-5, 5)})
    moves = ["stay"] * (card == "Yoga Flame")
    assert duel(card, 2, arena=wall).turn(ana=play(card, moves=moves)).pools("ana") == []


@checks("Yoga Flame")
def test_yoga_flame_is_a_cone_of_four_hexes():
    fight = duel("Yoga Flame", cy=fighter(at=(2, -1)), di=fighter(at=(3, 0)))
    turn = fight.turn(ana=play("Yoga Flame", move="stay", picks=[(1, 0)]))
    assert (area(turn), turn.pools("ana")) == ({(1, 0), (2, 0), (2, -1), (1, 1)}, [10, 10])


@checks("Fire Strike", "Yoga Flame")
@pytest.mark.parametrize(("card", "pool"), [("Fire Strike", 6), ("Yoga Flame", 10)])
def test_flames_stay_until_the_end_of_the_turn(card, pool):
    fight = duel(card, cy=fighter(at=(2, 1)), di=fighter(at=(3, -1)))
    turn = fight.turn(ana=play(card, target="bo"), cy=play("Movement", move=(2, 0)))
    assert turn.pools("ana") == [pool, pool]
    assert fight.turn(di=play("Movement", move=(2, 0))).pools("ana") == []


@checks("Inferno Strike")
def test_inferno_strike_bursts_on_seven_hexes_friend_or_foe():
    fight = Bench(
        ana=fighter("Inferno Strike", side="us"),
        bo=fighter(at=(4, 0)),
        cy=fighter(at=(4, 1), side="us"),
        di=fighter(at=(6, 0)),
    )
    turn = fight.turn(ana=play("Inferno Strike", picks=[(4, 0)]))
    assert (len(area(turn)), turn.pools("ana")) == (7, [7, 7])


@checks("Inferno Strike")
def test_inferno_strike_is_aimed_in_range_and_in_sight():
    open_to = aims("Inferno Strike", arena=floor({(0, 2): WALL}))
    assert (-6, 0) in open_to
    assert not {(-7, 0), (0, 4)} & open_to


@checks("Inferno Strike")
@pytest.mark.parametrize(("aim", "pools"), [(1, []), (2, [7])])
def test_inferno_strike_is_dodged_from_beside_its_hex(aim, pools):
    turn = duel("Inferno Strike", 5, knows=["Jump"]).turn(
        ana=play("Inferno Strike", picks=[(4, 0)], dice=[aim]),
        bo=play("Jump", interrupt(), dice=[1]),
    )
    assert turn.pools("ana") == pools


@checks("Push")
def test_push_covers_a_band_as_wide_as_focus_and_three_deep():
    turn = duel("Push", ana={"focus": 5}).turn(ana="Push")
    assert len(area(turn)) == 15
    assert {(1, 0), (3, 0)} <= area(turn)
    assert (4, 0) not in area(turn)


@checks("Push")
@pytest.mark.parametrize(("bo", "pool"), [(None, 4), (BLOCK, 1)])
@pytest.mark.parametrize("damage", [0, 1])
def test_push_moves_a_hex_for_each_health_lost(bo, pool, damage):
    fight = duel("Push")
    turn = fight.turn(ana=play("Push", dice=[damage]), bo=bo)
    assert (turn.pools("ana"), fight["bo"].at) == ([pool], (1 + damage, 0))
    assert turn.who(KnockedDown) == []


@checks("Push")
def test_push_fells_a_jumper():
    fight = duel("Push", knows=["Jump"])
    turn = fight.turn(ana=play("Push", dice=[2]), bo=play("Jump", interrupt(), move="stay"))
    assert (turn.who(KnockedDown), fight["bo"].at) == (["bo"], (3, 0))


@checks("Push", "Flight")
def test_push_fells_a_flier():
    fight = duel("Push", knows=["Flight"])
    fight.turn(bo="Flight")
    assert fight.turn(ana=play("Push", dice=[2])).who(KnockedDown) == ["bo"]


@checks("Shock Treatment")
def test_shock_treatment_fells_all_around_but_those_who_block():
    fight = Bench(
        ana=fighter("Shock Treatment", side="us"),
        bo=fighter(),
        cy=fighter(side="us"),
        di=fighter(at=(0, 0)),
        ed=fighter(at=(2, 0)),
    )
    turn = fight.turn(ana=play("Shock Treatment", dice=[1, 1, 1]), bo=BLOCK)
    assert (turn.pools("ana"), turn.who(KnockedDown)) == ([7, 10, 10], ["cy", "di"])


@checks("Shock Treatment")
def test_shock_treatment_may_be_bought_as_a_crouching_maneuver():
    for stance in "standing", "crouching":
        fight = duel("Shock Treatment")
        fight.turn(ana=play("Shock Treatment", picks=[stance]))
        fight.turn(ana="Shock Treatment")
        assert fight.card("ana", "Shock Treatment").is_a("crouching") == (stance == "crouching")


@checks("Thunderclap")
def test_thunderclap_hurts_everyone_within_three_hexes():
    fight = Bench(
        ana=fighter("Thunderclap", side="us", focus=5),
        bo=fighter(at=(2, 1)),
        cy=fighter(at=(-3, 0), side="us"),
        di=fighter(at=(4, 0)),
    )
    turn = fight.turn(ana=play("Thunderclap", dice=[1, 1]))
    assert (turn.pools("ana"), turn.who(Damaged)) == ([2, 2], ["bo", "cy"])


@checks("Vacuum")
@pytest.mark.parametrize(("breath", "dizzied"), [(0, ["bo"]), (1, [])])
def test_vacuum_dizzies_on_a_failed_stamina_roll_and_then_hurts(breath, dizzied):
    fight = duel("Vacuum", 3, cy=fighter(at=(3, 0), stamina=4), di=fighter(at=(4, 0)))
    turn = fight.turn(
        ana=play("Vacuum", picks=[(3, 0)], move="stay"), bo=play(dice=[breath]), cy=play(dice=[1])
    )
    assert (rolled(turn, "cy"), turn.pools("ana"), turn.who(Dizzied)) == ([4], [5, 4], dizzied)


@checks("Vacuum")
def test_vacuum_spares_an_air_elemental():
    turn = Bench(ana=fighter("Vacuum"), bo=elemental("Air")).turn(ana="Vacuum")
    assert (rolled(turn, "bo"), turn.pools("ana")) == ([], [])


@checks("Vacuum")
def test_a_faster_fighter_steps_out_of_a_vacuum():
    turn = duel("Vacuum").turn(ana="Vacuum", bo=play("Movement", interrupt(), move=(2, 0)))
    assert (rolled(turn, "bo"), turn.pools("ana")) == ([], [])


@checks("Pit")
def test_a_pit_opens_under_one_who_has_finished_moving():
    fight = duel("Pit", 3)
    turn = fight.turn(ana=play("Pit", move="stay"), bo=play("Roundhouse", move="stay"))

    assert turn.pools("ana") == [4]
    assert playable(fight, "bo") == {"Movement"}
    assert fight.turn(bo=play("Movement", move=(4, 0))).speeds["bo"] == 6 - 4
    assert "Jab" in playable(fight, "bo")


@checks("Pit")
def test_one_who_has_yet_to_move_walks_off_a_pit():
    fight = duel("Pit", 3)
    turn = fight.turn(ana=play("Pit", move="stay"), bo=play("Movement", move=(4, 0)))
    assert turn.pools("ana") == []


@checks("Pit")
@pytest.mark.parametrize(("path", "pools"), [([(2, 0)], [4]), ([(2, 0), (1, 0)], [])])
def test_a_pit_stays_and_takes_whoever_ends_a_turn_on_it(path, pools):
    fight = duel("Pit", 3)
    fight.turn(ana=play("Pit", move="stay", picks=[(2, 0)]))
    fight.turn()
    assert fight.turn(bo=play("Movement", move=path)).pools("ana") == pools


@checks("Pit")
@pytest.mark.parametrize(("turn_limit", "glory"), [(10, [-1]), (0, [])])
def test_a_pit_in_an_arena_costs_a_glory(turn_limit, glory):
    turn = duel("Pit", turn_limit=turn_limit).turn(ana="Pit")
    assert [earned.amount for earned in turn.events(Earned)] == glory


@checks("Wall")
def test_a_wall_rises_within_perception_and_focus_but_not_underfoot():
    open_to = aims("Wall", ana={"perception": 1})
    assert (-4, 0) in open_to
    assert not {(-5, 0), (0, 0)} & open_to


@checks("Wall")
def test_a_wall_hurts_whoever_is_there_and_bars_the_hex():
    fight = duel("Wall", 2)
    assert fight.turn(ana=play("Wall", picks=[(2, 0)])).pools("ana") == [5]
    assert not fight.state.arena.is_open((2, 0))


@checks("Wall")
def test_a_wall_has_focus_for_health_and_elemental_for_stamina():
    fight = duel("Wall", 3, ana={"focus": 4, "elemental": 2})
    fight.turn(ana=play("Wall", picks=[(2, 0)]))
    for damage, stands in (3, True), (1, False):
        turn = fight.turn(bo=play("Fierce", move="stay", target="", picks=["yes"], dice=[damage]))
        assert (rolled(turn, "bo"), fight.state.arena.is_open((2, 0))) == ([9 - 2], not stands)


def crusher(*path, **script):
    return play("Psycho Crusher", move=list(path), **script)


@checks("Psycho Crusher")
def test_the_crusher_turns_and_rams_each_opponent_once():
    fight = duel("Psycho Crusher", cy=fighter(at=(1, 1)))
    turn = fight.turn(
        ana=crusher((1, 0), (1, 1), (2, 0), (3, 0), dice=[1, 1]),
        bo=play(picks=[(2, 0)]),
        cy=play(picks=[(0, 2)]),
    )
    assert (turn.pools("ana"), turn.who(KnockedDown)) == ([8, 8], ["bo", "cy"])
    assert [fight[name].at for name in ("ana", "bo", "cy")] == [(3, 0), (2, 0), (0, 2)]


@checks("Psycho Crusher")
@pytest.mark.parametrize(("hexes", "rolls"), [(1, 1), (3, 3), (8, 5)])
def test_the_crusher_drives_a_blocker_back_for_a_die_a_hex_five_at_most(hexes, rolls):
    fight = duel("Psycho Crusher")
    turn = fight.turn(ana=crusher(*[(q + 1, 0) for q in range(hexes)], dice=[1]), bo=BLOCK)

    assert (turn.pools("ana"), turn.who(KnockedDown)) == ([1] * rolls, [])
    assert (fight["ana"].at, fight["bo"].at) == ((hexes, 0), (1 + rolls, 0))


@checks("Psycho Crusher")
def test_a_botch_against_a_blocker_stops_the_crusher():
    fight = duel("Psycho Crusher")
    turn = fight.turn(ana=crusher(*[(q, 0) for q in range(1, 6)], dice=[1, BOTCH]), bo=BLOCK)
    assert (turn.pools("ana"), fight["ana"].at) == ([1, 1], (2, 0))


@checks("Psycho Crusher")
def test_the_crusher_with_no_map():
    assert duel("Psycho Crusher", arena=None).turn(ana="Psycho Crusher").pools("ana") == [8]
    turn = duel("Psycho Crusher", arena=None).turn(ana="Psycho Crusher", bo=BLOCK)
    assert turn.pools("ana") == [1] * 5


AREAS = {"Fire Strike": 6, "Inferno Strike": 7, "Push": 4, "Shock Treatment": 10}
AREAS |= {"Thunderclap": 1, "Vacuum": 5, "Wall": 5, "Yoga Flame": 10, "Pit": 4}


@checks(*AREAS)
@pytest.mark.parametrize(("card", "pool"), AREAS.items())
def test_with_no_map_the_storyteller_says_who_is_caught(card, pool):
    fight = duel(card, arena=None, cy=fighter())
    stance = ["standing"] * (card == "Shock Treatment")
    who = {"target": "cy"} if card in ("Pit", "Wall") else {"picks": [*stance, ["cy"]]}
    turn = fight.turn(ana=play(card, dice=[1], **who))
    assert (turn.pools("ana"), turn.who(Damaged)) == ([pool], ["cy"])
