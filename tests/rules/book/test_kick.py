"""The rules of single Kicks."""

import pytest

from sftui.rules.basics import hexes
from sftui.rules.model.events import Displaced, Dizzied
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import Bench, fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.strikes import duel, is_down, meet, scoring, targets

WHIRLS = {"Hurricane Kick": (2, 2), "Air Hurricane Kick": (4, 2), "Whirlwind Kick": (2, 3)}
"""The Move and the pool of each."""
each_whirl = pytest.mark.parametrize("name", WHIRLS)


@checks(*WHIRLS)
@each_whirl
def test_a_whirl_strikes_and_pushes_once_for_each_hex_of_move(name):
    move, pool = WHIRLS[name]
    fight = duel(name, gap=2)
    assert fight.turn(ana=name).pools("ana") == [pool] * move
    assert (fight["ana"].at, fight["bo"].at) == ((move, 0), (move + 2, 0))


@checks(*WHIRLS)
@each_whirl
def test_a_whirl_strikes_friend_and_foe_around_the_hex_it_enters(name):
    fight = Bench(
        ana=fighter(name, side="us"),
        bo=fighter(at=(2, 0)),
        pal=fighter(at=(1, 1), side="us"),
        behind=fighter(at=(-1, 0)),
    )
    turn = fight.turn(ana=play(name, move=(1, 0)))
    assert sorted(targets(turn)) == ["bo", "pal"]
    assert [fight[n].at for n in ("ana", "bo", "pal")] == [(1, 0), (3, 0), (1, 2)]


@checks(*WHIRLS)
@each_whirl
def test_a_whirl_drives_along_whoever_it_moves_into(name):
    fight = duel(name)
    assert len(fight.turn(ana=play(name, move=(2, 0))).pools("ana")) == 2
    assert fight["bo"].at == (3, 0)


@checks(*WHIRLS)
@each_whirl
def test_a_whirl_that_enters_no_hex_strikes_nobody(name):
    assert not duel(name).turn(ana=play(name, move="stay")).pools("ana")


@checks(*WHIRLS)
@each_whirl
@pytest.mark.parametrize(("stance", "pools"), [("blocking", [1, 1]), ("crouching", [])])
def test_a_block_holds_through_a_whirl_and_a_crouch_is_under_it(name, stance, pools):
    assert meet(name, stance, move=(2, 0))[1].pools("ana") == pools


@checks(*WHIRLS, "Cartwheel Kick")
@pytest.mark.parametrize("name", [*WHIRLS, "Cartwheel Kick"])
def test_with_no_map_a_travelling_kick_strikes_at_most_once_for_each_hex(name):
    move, pool = WHIRLS.get(name, (5, 4))
    turn = duel(name, arena=None).turn(ana=name)
    assert 1 <= len(turn.pools("ana")) <= move
    assert (set(turn.pools("ana")), set(turn.who(Displaced))) == ({pool}, {"bo"})


IN_A_ROW = [*WHIRLS, "Cartwheel Kick"]


@checks(*IN_A_ROW)
@pytest.mark.parametrize("name", IN_A_ROW)
@pytest.mark.parametrize("path", [[(1, 0), (1, 1)], [(1, 0), (1, -1)]])
def test_leaving_the_row_of_hexes_takes_a_ruling(name, path):
    duel(name, gap=5).turn(ana=play(name, move=path), ruling=True)


@checks("Cartwheel Kick")
def test_cartwheel_kick_misses_whoever_is_in_none_of_its_six_rows():
    assert not duel("Cartwheel Kick", at=(2, 1)).turn(ana="Cartwheel Kick").pools("ana")


@checks("Cartwheel Kick")
@pytest.mark.parametrize("way", hexes.DIRECTIONS)
def test_cartwheel_kick_strikes_once_for_each_hex_that_it_pushes(way):
    fight = duel("Cartwheel Kick", at=hexes.add((0, 0), way, 3))
    assert fight.turn(ana="Cartwheel Kick").pools("ana") == [4, 4, 4]
    assert [fight[name].at for name in ("ana", "bo")] == [hexes.add((0, 0), way, n) for n in (5, 6)]


@checks("Cartwheel Kick")
@pytest.mark.parametrize(("to", "pools"), [((2, 0), [4, 4]), ((-5, 0), [])])
def test_cartwheel_kick_stops_where_its_user_likes(to, pools):
    fight = duel("Cartwheel Kick")
    assert fight.turn(ana=play("Cartwheel Kick", move=to)).pools("ana") == pools
    assert fight["ana"].at == to


@checks("Cartwheel Kick")
def test_cartwheel_kick_has_no_hit_for_a_hex_that_a_wall_denies_it():
    fight = duel("Cartwheel Kick", arena=floor({(3, 0): 4}))
    assert fight.turn(ana="Cartwheel Kick").pools("ana") == [4]


@checks("Cartwheel Kick (Wieck)")
@pytest.mark.parametrize(("gap", "pools"), [(2, [4]), (4, [6]), (6, [8]), (7, [])])
def test_wiecks_cartwheel_gains_a_die_for_each_hex(gap, pools):
    name = "Cartwheel Kick (Wieck)"
    assert duel(name, gap=gap).turn(ana=name).pools("ana") == pools


@checks("Cartwheel Kick (Wieck)")
def test_wiecks_cartwheel_comes_in_a_straight_line():
    name = "Cartwheel Kick (Wieck)"
    duel(name, gap=2).turn(ana=play(name, move=[(0, 1), (1, 1), (1, 0)]), ruling=True)


@checks("Ax Kick")
@pytest.mark.parametrize(("gap", "pools"), [(3, [7]), (4, [])])
def test_ax_kick_ends_in_its_targets_hex(gap, pools):
    fight = duel("Ax Kick", gap=gap, ana={"athletics": 5})
    assert fight.turn(ana="Ax Kick").pools("ana") == pools
    assert fight["ana"].at == (3, 0)


@checks("Backflip Kick")
def test_backflip_kick_strikes_and_is_two_hexes_away_before_the_answer():
    fight = duel("Backflip Kick", gap=3)
    turn = fight.turn(ana=play("Backflip Kick", interrupt()), bo="Roundhouse")
    assert (turn.pools("ana"), turn.pools("bo"), fight["ana"].at) == ([5], [], (-2, 0))


@checks("Backflip Kick")
def test_with_no_map_backflip_kick_is_out_of_reach_too():
    turn = duel("Backflip Kick", arena=None).turn(
        ana=play("Backflip Kick", interrupt()), bo="Roundhouse"
    )
    assert (turn.pools("ana"), turn.pools("bo")) == ([5], [])


@checks("Backflip Kick", "Forward Flip Knee")
@pytest.mark.parametrize("name", ["Backflip Kick", "Forward Flip Knee"])
def test_a_flip_cannot_close_in(name):
    assert not duel(name, gap=2).turn(ana=name).pools("ana")


@checks("Double Dread Kick")
@pytest.mark.parametrize(
    ("gap", "pools", "hers", "his"), [(5, [4, 7], 5, 7), (6, [7], 5, 7), (7, [], 5, 7)]
)
def test_double_dread_kick_needs_a_hex_of_move_between_its_kicks(gap, pools, hers, his):
    fight = duel("Double Dread Kick", gap=gap, ana={"athletics": 4})
    assert fight.turn(ana="Double Dread Kick").pools("ana") == pools
    assert (fight["ana"].at, fight["bo"].at) == ((hers, 0), (his, 0))


@checks("Double Dread Kick")
def test_double_dread_kick_adds_up_in_a_dizzy_combo():
    fight = duel("Double Dread Kick", ana={"combos": ["Jab > Double Dread Kick (dizzy)"]})
    fight.turn(ana="Jab")
    assert fight.turn(ana="Double Dread Kick", answer=scoring(2)).who(Dizzied) == ["bo"]


@checks("Forward Flip Knee")
@pytest.mark.parametrize(("gap", "lands"), [(1, 2), (0, 1)])
def test_forward_flip_knee_lands_beyond_its_target(gap, lands):
    fight = duel("Forward Flip Knee", gap=gap)
    assert fight.turn(ana="Forward Flip Knee").pools("ana") == [7]
    assert hexes.distance((0, 0), fight["ana"].at) == lands
    assert hexes.distance(fight["bo"].at, fight["ana"].at) == 1


@checks("Forward Flip Knee")
@pytest.mark.parametrize("arena", [floor({}), None])
def test_forward_flip_knee_escapes_the_attack_that_it_interrupts(arena):
    fight = duel("Forward Flip Knee", arena=arena)
    turn = fight.turn(ana=play("Forward Flip Knee", interrupt()), bo="Roundhouse")
    assert (turn.pools("ana"), turn.pools("bo")) == ([7], [])


@checks("Forward Flip Knee")
def test_forward_flip_knee_does_not_stop_an_attack_on_someone_else():
    fight = Bench(ana=fighter("Forward Flip Knee"), bo=fighter(dexterity=1), cy=fighter(at=(1, 1)))
    hers = play("Forward Flip Knee", interrupt("bo"), target="bo")
    assert fight.turn(ana=hers, bo=play("Roundhouse", target="cy")).pools("bo") == [7]


@checks("Forward Flip Knee")
def test_forward_flip_knee_does_not_stop_an_attack_that_comes_later():
    turn = duel("Forward Flip Knee", dexterity=3).turn(ana="Forward Flip Knee", bo="Jab")
    assert turn.pools("bo") == [2]


@checks("Great Wall of China")
def test_great_wall_strikes_everyone_in_three_hexes_three_times():
    fight = Bench(
        ana=fighter("Great Wall of China", side="us"),
        bo=fighter(),
        pal=fighter(at=(0, 1), side="us"),
        cy=fighter(at=(1, -1)),
        aside=fighter(at=(-1, 1)),
        close=fighter(at=(0, 0)),
    )
    turn = fight.turn(ana=play("Great Wall of China", picks=[(1, 0)]))
    assert sorted(targets(turn)) == sorted(["bo", "pal", "cy"] * 3)
    assert len(set(turn.asked(ChooseHex)[0].covers.values())) == 6


@checks("Heel Stamp")
@pytest.mark.parametrize(("strength", "pushed"), [(1, 5), (5, 1), (6, 0), (8, 0)])
def test_heel_stamp_parts_the_two(strength, pushed):
    fight = duel("Heel Stamp", ana={"strength": 2, "athletics": 4}, strength=strength)
    fight.turn(ana="Heel Stamp")
    assert (fight["ana"].at, fight["bo"].at) == ((-1, 0), (1 + pushed, 0))


@checks("Heel Stamp")
def test_heel_stamp_steps_back_even_when_its_move_is_spent():
    fight = duel("Heel Stamp", gap=5)
    fight.turn(ana="Heel Stamp")
    assert (fight["ana"].at, fight["bo"].at) == ((3, 0), (8, 0))


@checks("Spinning Foot Sweep")
def test_spinning_foot_sweep_floors_each_that_it_hurts_in_seven_hexes():
    fight = Bench(
        ana=fighter("Spinning Foot Sweep", side="us"),
        bo=fighter(),
        pal=fighter(at=(-1, 0), side="us"),
        close=fighter(at=(0, 0)),
        far=fighter(at=(2, 0)),
    )
    turn = fight.turn(ana=play("Spinning Foot Sweep", dice=[1, 0, 1]))
    assert sorted(targets(turn)) == ["bo", "close", "pal"]
    assert [is_down(turn, name) for name in targets(turn)] == [True, False, True]


@checks("Stepping Front Kick")
@pytest.mark.parametrize(("gap", "pools", "his"), [(4, [4, 4], 5), (5, [4], 5), (6, [], 6)])
def test_stepping_front_kick_has_its_knee_only_in_the_targets_hex(gap, pools, his):
    fight = duel("Stepping Front Kick", gap=gap)
    assert fight.turn(ana="Stepping Front Kick").pools("ana") == pools
    assert (fight["ana"].at, fight["bo"].at) == ((4, 0), (his, 0))


@checks("Wounded Knee")
@pytest.mark.parametrize("damage", [0, 1])
def test_wounded_knee_slows_every_move_and_each_kick_for_two_turns(damage):
    fight = duel("Wounded Knee", dexterity=3)
    fight.turn(ana=play("Wounded Knee", dice=[damage]))
    for less in (2 * damage, 2 * damage, 0):
        jab, short, run = (fight.card("bo", card) for card in ("Jab", "Short", "Movement"))
        assert (jab.speed, short.speed) == (5, 4 - less)
        assert (jab.move, short.move, run.move) == (3 - less, 3 - less, 6 - less)
        fight.turn()


@checks(*IN_A_ROW)
@pytest.mark.parametrize("name", IN_A_ROW)
def test_an_interrupt_is_no_chance_to_change_rows(name):
    hers, his = play(name, moves=[(2, 0), [(1, 1)]]), play("Block", interrupt("ana", after=1))
    duel(name, gap=9).turn(ana=hers, bo=his, ruling=True)


@checks("Cartwheel Kick")
def test_cartwheel_kick_has_no_hit_on_one_who_stands_firm():
    fight = duel("Cartwheel Kick", dexterity=3, knows=["San He"])
    assert not fight.turn(ana="Cartwheel Kick", bo=play("San He", interrupt())).pools("ana")
