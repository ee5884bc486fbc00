"""Powers over the mind. With Wits and Focus 3 they reach 6 hexes."""

import pytest

from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Dizzied, Told
from sftui.rules.model.questions import Choose
from sftui.rules.views.table_view import conditions
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, floor, play

both_ways = pytest.mark.parametrize("arena", [OPEN_FLOOR, None], ids=["map", "no map"])


def duel(power, bo=None, arena=OPEN_FLOOR, **ratings):
    return Bench(arena=arena, ana=fighter(power, **ratings), bo=bo or fighter())


def is_(fight, name, condition):
    return condition in conditions(fight.state, fight[name])


def rolls(*dice):
    return play(dice=list(dice))


@both_ways
@pytest.mark.parametrize(
    ("power", "pools", "condition", "chi"),
    [
        ("Blind", (4 + 3, 3 + 1), "blind", 1),
        ("Cobra Charm", (3 + 2, 3 + 1), "charmed", 1),
        ("Death's Visage", (2 + 3, 5), "fleeing", 1),
        ("Entrancing Cobra", (5 + 3, 3 + 1), "dizzy", 1),
        ("Psychic Rage", (6, 5), "enraged", 1),
        ("Mind Control", (4, 3), "controlled", 2),
    ],
)
@pytest.mark.parametrize("resisted", [1, 2])
def test_a_power_needs_more_successes_than_its_target(
    arena, power, pools, condition, chi, resisted
):
    bo = fighter(mysteries=1, left={"willpower": 0})
    ratings = {"intelligence": 4, "mysteries": 2, "manipulation": 2, "dexterity": 5, "willpower": 6}
    fight = duel(power, bo, arena, **ratings)
    turn = fight.turn(ana=play(power, dice=[2]), bo=rolls(resisted))
    assert (turn.pools("ana", "contest")[0], turn.pools("bo", "contest")[0]) == pools
    assert is_(fight, "bo", condition) == (resisted == 1)
    assert (fight.left("ana", "chi"), fight.left("bo")) == (5 - chi, 20)


def charmed():
    fight = Bench(ana=fighter("Cobra Charm"), bo=fighter(), cy=fighter(at=(2, 0)))
    assert fight.turn(ana=play("Cobra Charm", dice=[1]), bo="Jab").lost == ["bo"]
    return fight


@pytest.mark.parametrize(
    ("scripts", "holds"),
    [
        ({}, True),
        ({"ana": play("Movement", move=(-2, 0))}, True),
        ({"ana": play("Movement", move=(-3, 0))}, False),
        ({"ana": play("Movement", paper=6)}, True),
        ({"ana": play("Block", paper=7)}, False),
        ({"cy": play("Jab", target="bo", dice=[1])}, False),
        ({"cy": play("Jab", target="bo", dice=[0])}, True),
        ({"bo": rolls(1)}, False),
    ],
)
def test_what_ends_a_charm(scripts, holds):
    fight = charmed()
    fight.turn(**scripts)
    assert is_(fight, "bo", "charmed") == holds


def test_terror_drives_everyone_in_sight_off_for_three_turns():
    fight = Bench(
        arena=floor({(-1, 0): 4}),
        ana=fighter("Death's Visage", side="A"),
        friend=fighter(side="A", at=(0, 20)),
        bo=fighter(at=(1, 0), athletics=1),
        behind_a_wall=fighter(at=(-2, 0)),
    )
    fight.turn(ana=play("Death's Visage", dice=[1, 1]), bo="Jab")
    assert is_(fight, "friend", "fleeing")
    assert not is_(fight, "behind_a_wall", "fleeing")
    for _ in range(3):
        fight.turn()
    q, r = fight["bo"].at
    assert max(abs(q), abs(r), abs(q + r)) == 1 + 3 * (1 + 3)


def test_an_entranced_target_still_has_this_turn():
    fight = duel("Entrancing Cobra")
    turn = fight.turn(ana=play("Entrancing Cobra", dice=[1]), bo="Block")
    assert turn.performed == ["ana", "bo"]
    assert not fight.turn(ana=play("Entrancing Cobra", dice=[1])).who(Dizzied)


@pytest.mark.parametrize("bo", [fighter(), fighter(honor=10, left={"willpower": 0})])
def test_the_strong_willed_and_the_blameless_cannot_be_controlled(bo):
    fight = duel("Mind Control", bo)
    assert fight.turn(ana="Mind Control").misses == {"ana": "has nobody in reach"}
    assert fight.left("ana", "chi") == 5


@pytest.mark.parametrize(
    ("margin", "until", "span"), [(1, 11, "10 turns"), (3, None, "a day"), (6, None, "a month")]
)
def test_control_lasts_by_the_margin(margin, until, span):
    fight = duel("Mind Control", fighter(left={"willpower": 0}), intelligence=6)
    turn = fight.turn(ana=play("Mind Control", dice=[margin]))
    assert fight["bo"].lasting[0].until == until
    assert str(turn.events(Told)[0].text).endswith(span)


def enraged(bo):
    fight = duel("Psychic Rage", bo)
    fight.turn(ana=play("Psychic Rage", dice=[1]))
    return fight


@pytest.mark.parametrize(("chi", "special"), [(1, "Fireball"), (0, "Head Butt")])
def test_rage_leaves_only_the_heaviest_attacks(chi, special):
    fight = enraged(fighter("Fireball", "Head Butt", "Jump", focus=6, left={"chi": chi}))
    legal = {card for card, breaks in fight.hand("bo").items() if not breaks}
    assert legal == {"Fierce", "Roundhouse", special, "Stunt"}


def test_rage_has_no_combos_and_no_escape_on_its_first_turn():
    fight = enraged(fighter(combos=["Fierce to Roundhouse (dizzy)"], honor=4))
    assert not fight.turn(bo=play("Fierce", dice=[2])).rolls("bo", "contest")
    turn = fight.turn(bo=play("Roundhouse", dice=[2, 1]))
    assert (turn.speeds["bo"], turn.who(Dizzied), fight.left("ana")) == (1, [], 16)
    assert turn.pools("bo", "contest") == [4]
    assert not is_(fight, "bo", "enraged")


@both_ways
@pytest.mark.parametrize(
    ("card", "resisted", "lost", "speed"),
    [("Block", 1, ["bo"], 3), ("Fierce", 1, [], 3 - 4), ("Fierce", 5, [], 3)],
)
def test_a_shout_takes_the_action_or_else_speed(arena, card, resisted, lost, speed):
    fight = duel("Stunning Shout", arena=arena)
    dice = [0, resisted] if card == "Fierce" else [resisted]
    turn = fight.turn(ana=play("Stunning Shout", dice=[5]), bo=play(card, dice=dice))
    assert (turn.lost, fight.card("bo", "Strong").speed) == (lost, speed)


@both_ways
@pytest.mark.parametrize("paper", [None, 1])
def test_no_mind_acts_last_with_one_of_three_cards(arena, paper):
    fight = duel("Zen No Mind", arena=arena)
    picks = ["Fierce", "Jab", "Fierce"]
    zen = play("Roundhouse", together=["Zen No Mind"], picks=picks, paper=paper)
    turn = fight.turn(ana=zen, bo="Movement")
    assert turn.began == ["bo", "ana"]
    assert [o.value for o in turn.asked(Choose)[-1].options] == ["Roundhouse", "Fierce", "Jab"]
    assert (turn.pools("ana"), fight.left("ana", "willpower")) == ([9 - 3], 4)


def test_no_mind_asks_once_for_a_card_with_its_own_way_of_moving():
    fight = Bench(ana=fighter("Zen No Mind", "Hurricane Kick"), bo=fighter())
    turn = fight.turn(ana=play("Hurricane Kick", together=["Zen No Mind"]))
    assert sum("perform" in str(question.text) for question in turn.asked(Choose)) == 1


def test_no_mind_cannot_cut_in():
    turn = duel("Zen No Mind").turn(ana=play("Jab", together=["Zen No Mind"]), bo="Fierce")
    calls = [call for q in turn.questions for call in q.calls if call.fighter == "ana"]
    assert {type(call).__name__ for call in calls} == {"BuySuccess"}


def test_a_long_hand_is_offered_a_page_at_a_time():
    fight = Bench(ana=fighter("Zen No Mind", "Jump"), bo=fighter())

    def wants_block(question):
        if isinstance(question, Choose) and "and" not in str(question.text):
            assert len(question.options) <= 9
            return Pick("Block" if "Block" in [o.value for o in question.options] else "another")
        return None

    fight.turn(ana=play("Jab", together=["Zen No Mind"]), answer=wants_block)
    assert fight.state.plays["ana"].blocked
