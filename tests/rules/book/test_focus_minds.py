"""Focus maneuvers that work on the mind."""

import pytest

from sftui.rules.basics import hexes
from sftui.rules.model.events import Dizzied
from sftui.rules.model.questions import ChooseHex
from tests.rules.bench import Bench, fighter, floor, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.focus_bench import (
    BLOCK,
    WALL,
    can_name,
    duel,
    figures,
    playable,
    rolled,
    sits_out,
)

ANA = {"intelligence": 4, "focus": 5, "wits": 2, "mysteries": 1, "dexterity": 1}
ANA |= {"manipulation": 2, "willpower": 8, "left": {"willpower": 2}}
BO = {"stamina": 4, "mysteries": 2, "wits": 5, "intelligence": 2}
BO |= {"willpower": 6, "left": {"willpower": 0}}
CONTESTS = {
    "Blind": (4 + 5, 4 + 2),
    "Cobra Charm": (2 + 1, 5 + 2),
    "Death's Visage": (2 + 5, 6),
    "Entrancing Cobra": (1 + 5, 5 + 2),
    "Mind Control": (4, 2),
    "Psychic Rage": (8, 6),
    "Stunning Shout": (8, 6),
}


def under(card, *dice, gap=1, **more):
    """A fight in which Bo has just lost to Ana's card."""
    fight = duel(card, gap, **more)
    moves = ["stay"] if fight.card("ana", card).move and fight.state.arena else []
    fight.turn(ana=play(card, dice=list(dice or [1]), moves=moves))
    return fight


def is_affected(fight, name="bo"):
    coming = fight.state.turn + 1
    lasting = [x for x in fight[name].lasting if x.until is None or x.until >= coming]
    return bool(lasting) or fight[name].loses_turn == coming


@checks(*CONTESTS)
@pytest.mark.parametrize(("card", "pools"), CONTESTS.items())
@pytest.mark.parametrize("mine", [2, 1])
def test_each_contest_has_its_pools_and_needs_more_successes(card, pools, mine):
    if card == "Death's Visage" and mine == 1:
        mine = 0  # here it is the victim who has to win
    fight = duel(card, ana=ANA, bo=BO)
    turn = fight.turn(ana=play(card, dice=[mine]), bo=play(dice=[1]))

    assert (rolled(turn, "ana")[0], rolled(turn, "bo")[0]) == pools
    assert is_affected(fight) == (mine == 2)


@checks("Blind", "Cobra Charm")
@pytest.mark.parametrize(("card", "keeps"), [("Blind", None), ("Cobra Charm", "Movement")])
@pytest.mark.parametrize(("theirs", "stays"), [(1, True), (2, False)])
def test_intelligence_against_intelligence_breaks_free(card, keeps, theirs, stays):
    fight = under(card, ana={"intelligence": 4}, bo={"intelligence": 2})
    turn = fight.turn(ana=play(keeps, dice=[1]), bo=play(dice=[theirs]))
    assert (rolled(turn, "ana"), rolled(turn, "bo"), is_affected(fight)) == ([4], [2], stays)


@checks("Blind")
def test_the_blinded_can_act_but_have_to_find_their_target():
    fight = under("Blind", bo={"blind_fighting": 1})
    assert "blind" in fight["bo"].lasting[0].condition
    assert fight.turn(bo=play("Jab", dice=[0])).pools("bo") == []
    assert fight.turn(bo=play("Jab", dice=[1])).pools("bo") == [2]


@checks("Cobra Charm")
def test_a_charm_needs_eye_contact():
    assert not can_name(duel("Cobra Charm", 2, cy=fighter(at=(1, 0))), "Cobra Charm")


@checks("Cobra Charm")
def test_the_charmed_only_obey_and_may_be_told_to_walk():
    fight = under("Cobra Charm")
    assert (sits_out(fight, "bo"), fight["bo"].at) == (True, (1, 0))
    fight.turn(ana="Movement", bo=play(picks=[(3, 0)]))
    assert (fight["bo"].at, is_affected(fight)) == ((3, 0), True)
    fight.turn(bo=play(picks=[(4, 0)]))
    assert (fight["bo"].at, is_affected(fight)) == ((4, 0), False)


@checks("Cobra Charm")
def test_with_no_map_nobody_is_asked_where_the_charmed_walk():
    assert not under("Cobra Charm", arena=None).turn().asked(ChooseHex)


@checks("Cobra Charm", "Entrancing Cobra", "Death's Visage")
@pytest.mark.parametrize("card", ["Cobra Charm", "Entrancing Cobra", "Death's Visage"])
def test_what_has_to_be_seen_does_nothing_to_the_blind(card):
    fight = Bench(ana=fighter("Blind", card), bo=fighter())
    fight.turn(ana=play("Blind", dice=[1]))
    assert len(rolled(fight.turn(ana=card), "bo")) == 1  # against the blindness


@checks("Cobra Charm")
def test_a_charm_fails_on_one_who_steps_behind_a_wall():
    fight = duel("Cobra Charm", arena=floor({(0, 1): WALL}))
    turn = fight.turn(ana="Cobra Charm", bo=play("Movement", interrupt(), move=(0, 2)))
    assert rolled(turn, "bo") == []


@checks("Cobra Charm")
def test_a_charm_takes_the_action_that_was_still_to_come():
    turn = duel("Cobra Charm").turn(ana=play("Cobra Charm", dice=[1]), bo="Jab")
    assert turn.pools("bo") == []


@checks("Cobra Charm")
@pytest.mark.parametrize(("to", "stays"), [((-2, 0), True), ((-3, 0), False)])
def test_a_charm_holds_within_three_hexes(to, stays):
    fight = under("Cobra Charm")
    fight.turn(ana=play("Movement", move=to))
    assert is_affected(fight) == stays


@checks("Cobra Charm")
def test_a_charmer_who_plays_anything_but_movement_lets_go():
    fight = under("Cobra Charm")
    fight.turn(ana="Block")
    assert not is_affected(fight)


@checks("Cobra Charm")
@pytest.mark.parametrize("damage", [0, 1])
def test_a_wound_breaks_a_charm(damage):
    fight = under("Cobra Charm", cy=fighter(at=(2, 0)))
    fight.turn(ana="Movement", cy=play("Jab", target="bo", dice=[damage]))
    assert is_affected(fight) == (not damage)


@checks("Death's Visage")
def test_the_visage_frightens_all_who_can_see_it_friend_or_foe():
    fight = Bench(
        arena=floor({(0, 1): WALL}),
        ana=fighter("Death's Visage", side="us"),
        bo=fighter(at=(20, 0)),
        cy=fighter(at=(-1, 0), side="us"),
        di=fighter(at=(0, 2)),
    )
    turn = fight.turn(ana=play("Death's Visage", dice=[1]))
    assert [bool(rolled(turn, name)) for name in ("bo", "cy", "di")] == [True, True, False]


@checks("Death's Visage")
def test_the_frightened_flee_for_three_turns():
    fight = under("Death's Visage")
    assert [sits_out(fight, "bo") for _ in range(3)] == [True, True, False]
    assert hexes.distance(fight["ana"].at, fight["bo"].at) == 1 + 3 * 6


@checks("Death's Visage", "Ice Blast")
def test_the_frozen_cannot_flee():
    fight = Bench(ana=fighter("Ice Blast", "Death's Visage"), bo=fighter())
    fight.turn(ana=play("Ice Blast", dice=[1]))
    fight.turn(ana=play("Death's Visage", dice=[1]))
    assert fight["bo"].at == (1, 0)


@checks("Death's Visage")
@pytest.mark.parametrize(("theirs", "stays"), [(1, True), (2, False)])
def test_the_frightened_stop_on_winning_the_same_roll(theirs, stays):
    fight = under("Death's Visage")
    turn = fight.turn(ana=play(dice=[1]), bo=play(dice=[theirs]))
    assert (rolled(turn, "ana"), rolled(turn, "bo"), is_affected(fight)) == ([6], [5], stays)


@checks("Entrancing Cobra")
def test_the_entranced_lose_the_next_turn_only():
    fight = duel("Entrancing Cobra")
    turn = fight.turn(ana=play("Entrancing Cobra", interrupt(), dice=[1]), bo="Strong")
    assert turn.pools("bo") == [4]
    assert [sits_out(fight, "bo"), sits_out(fight, "bo")] == [True, False]


SPENT = {"left": {"willpower": 0}}


@checks("Mind Control")
@pytest.mark.parametrize(
    ("bo", "works"),
    [
        ({"left": {"willpower": 1}}, False),
        (SPENT | {"honor": 10}, False),
        (SPENT | {"honor": 9}, 1),
    ],
)
def test_mind_control_needs_no_willpower_left_and_honor_under_ten(bo, works):
    assert can_name(duel("Mind Control", bo=bo), "Mind Control") == works


@checks("Mind Control")
@pytest.mark.parametrize(("successes", "stays"), [(1, False), (2, True)])
def test_one_success_controls_for_ten_turns_and_more_outlast_the_fight(successes, stays):
    fight = under("Mind Control", successes, bo=SPENT, cy=fighter())
    for _ in range(8):
        fight.turn()
    assert is_affected(fight)
    fight.turn()
    fight.turn()
    assert is_affected(fight) == stays


@checks("Psychic Rage")
def test_the_enraged_play_only_their_heaviest_cards():
    fight = under("Psychic Rage", knows=["Jump", "Fireball", "Shock Treatment", "Kick Defense"])
    assert playable(fight, "bo") == {"Fierce", "Roundhouse", "Shock Treatment"}


@checks("Psychic Rage")
def test_the_enraged_gain_nothing_from_combos():
    fight = under("Psychic Rage", bo={"combos": ["Fierce > Roundhouse"]})
    fight.turn(bo="Fierce")
    assert figures(fight, "bo", "Roundhouse")[0] == 1


@checks("Psychic Rage")
@pytest.mark.parametrize(("theirs", "stays"), [(1, True), (2, False)])
def test_honor_against_manipulation_ends_a_rage_after_its_first_turn(theirs, stays):
    fight = duel("Psychic Rage", ana={"manipulation": 4}, bo={"honor": 2})
    assert rolled(fight.turn(ana=play("Psychic Rage", dice=[1])), "bo") == [5]
    assert rolled(fight.turn(), "bo") == []
    turn = fight.turn(ana=play(dice=[1]), bo=play(dice=[theirs]))
    assert (rolled(turn, "ana"), rolled(turn, "bo"), is_affected(fight)) == ([4], [2], stays)


@checks("Psychic Rage")
def test_a_rage_ends_when_its_maker_is_out():
    fight = under("Psychic Rage", ana={"health": 1}, cy=fighter(at=(5, 0)))
    fight.turn(bo=play("Fierce", target="ana", dice=[1]))
    assert not is_affected(fight)


@checks("Psychic Vise")
@pytest.mark.parametrize(("successes", "dizzied"), [(2, []), (3, ["bo"])])
def test_the_vise_is_soaked_by_intelligence_and_takes_willpower_and_speed(successes, dizzied):
    fight = duel("Psychic Vise", bo={"intelligence": 2, "stamina": 5})
    turn = fight.turn(ana=play("Psychic Vise", dice=[successes]), bo=BLOCK)

    assert (turn.pools("ana"), turn.who(Dizzied)) == ([4], dizzied)
    assert (fight.left("bo"), fight.left("bo", "willpower")) == (20, 5 - successes)
    assert figures(fight, "bo", "Strong")[0] == 3 + 2 - successes


@checks("Psychic Vise")
def test_the_vise_slows_the_next_maneuver_even_after_a_dizzy_at_no_willpower():
    fight = under("Psychic Vise", 4, ana={"focus": 4}, bo=SPENT)
    assert (fight.left("bo", "willpower"), sits_out(fight, "bo")) == (0, True)
    assert [fight.turn(bo="Strong").speeds["bo"] for _ in range(2)] == [3 - 4, 3]


@checks("Psychic Vise")
def test_two_vises_add_up():
    fight = duel("Psychic Vise", cy=fighter("Psychic Vise", wits=4))
    fight.turn(
        ana=play("Psychic Vise", target="bo", dice=[2]),
        cy=play("Psychic Vise", target="bo", dice=[1]),
    )
    assert [fight.turn(bo="Strong").speeds["bo"] for _ in range(2)] == [3 - 3, 3]


@checks("Stunning Shout")
def test_a_shout_takes_an_action_that_is_not_over():
    fight = duel("Stunning Shout")
    turn = fight.turn(ana=play("Stunning Shout", interrupt(), dice=[4]), bo="Strong")
    assert (turn.lost, turn.pools("bo"), figures(fight, "bo", "Strong")[0]) == (["bo"], [], 3)


@checks("Stunning Shout")
def test_a_shout_slows_one_who_has_acted_by_the_margin():
    fight = duel("Stunning Shout")
    fight.turn(ana=play("Stunning Shout", dice=[5]), bo=play("Strong", dice=[0, 1]))
    assert [fight.turn(bo="Strong").speeds["bo"] for _ in range(2)] == [3 - 4, 3]


@checks("Stunning Shout")
def test_two_shouts_add_up():
    fight = duel("Stunning Shout", cy=fighter("Stunning Shout", wits=4))
    fight.turn(
        bo="Strong",
        ana=play("Stunning Shout", target="bo", dice=[2]),
        cy=play("Stunning Shout", target="bo", dice=[1]),
    )
    assert [fight.turn(bo="Strong").speeds["bo"] for _ in range(2)] == [3 - 3, 3]
