"""What the charts propose. On the bench Soak is 3, so 4 damage in a turn dizzies."""

import pytest
from msgspec import structs

from sftui.rules.career import aftermath, renown
from sftui.rules.engine import fight_of
from sftui.rules.model.events import Earned
from sftui.rules.rulings.lineup import armed_with
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, play


def hit(damage, card="Jab", **script):
    return play(card, dice=[damage], **script)


def ranked(rank, **ratings):
    def entrant(*place):
        made = fighter(**ratings)(*place)
        return structs.replace(made, sheet=structs.replace(made.sheet, tallies={"rank": rank}))

    return entrant


def judged(turns, division="freestyle", turn_limit=0, **fighters):
    """Each fighter's deeds, as {text: (Honor, Glory)}."""
    bench = Bench(turn_limit=turn_limit, **(fighters or {"ana": fighter(), "bo": fighter()}))
    state, happenings = bench.state.checkpoint(), []
    for scripts in turns:
        for event in bench.turn(**scripts).log:
            happenings.append((event, state.checkpoint()))
            event.apply(state)
    conduct = renown.Conduct(happenings)
    return {
        name: {
            str(d.text): (d.honor, d.glory) for d in renown.proposed(state, conduct, name, division)
        }
        for name in state.fighters
    }


def test_a_quick_clean_win():
    assert judged([{"ana": hit(1)}], ana=fighter(), bo=fighter(health=1)) == {
        "ana": {
            "won a match": (0, 1),
            "won in fewer than three turns": (0, 1),
            "won without taking damage": (0, 3),
        },
        "bo": {"lost a match": (0, -1)},
    }


def test_a_slow_win_with_a_scratch_is_only_a_win():
    turns = [{"bo": hit(1)}, {"ana": hit(1)}, {"ana": hit(1)}]

    assert judged(turns, ana=fighter(), bo=fighter(health=2))["ana"] == {"won a match": (0, 1)}


@pytest.mark.parametrize(("above", "won", "lost"), [(0, 0, 0), (1, 2, -2), (3, 2, -2), (4, 3, -3)])
def test_an_upset(above, won, lost):
    deeds = judged([{"ana": hit(1)}], ana=ranked(1), bo=ranked(1 + above, health=1))

    assert [sum(g for text, (_, g) in deeds[name].items() if "Rank" in text) for name in deeds] == [
        won,
        lost,
    ]


@pytest.mark.parametrize(
    ("then", "text", "points"),
    [
        (lambda: hit(1), "hit a dizzied opponent", (-1, 0)),
        (lambda: hit(4, "Fierce"), "knocked out a dizzied opponent", (-2, 1)),
        (lambda: play("Block"), "spared a dizzied opponent", (1, 1)),
    ],
)
def test_a_dizzied_opponent(then, text, points):
    turns = [{"ana": hit(4, "Fierce")}, {"ana": then()}]
    deeds = judged(turns, ana=fighter(), bo=fighter(health=8))["ana"]

    assert {t: p for t, p in deeds.items() if "dizzied" in t} == {text: points}


@pytest.mark.parametrize(("blocks", "deeds"), [(3, []), (4, [(0, -1)])])
def test_blocking_more_than_three_times_running(blocks, deeds):
    assert list(judged([{"ana": "Block"}] * blocks)["ana"].values()) == deeds


def test_hitting_someone_whom_another_holds():
    turns = [{"ana": play("Bear Hug", target="bo", dice=[1, 3]), "cy": hit(1, target="bo")}]
    deeds = judged(turns, ana=fighter("Bear Hug", side="Us"), bo=fighter(), cy=fighter(side="Us"))

    assert (deeds["ana"], list(deeds["cy"].values())) == ({}, [(-1, 0)])


def with_a(weapon):
    return lambda *place: armed_with(fighter()(*place), weapon, Packs().library())


@pytest.mark.parametrize(("other", "deeds"), [(fighter(), [(-2, 0)]), (with_a("Knife"), [])])
def test_a_weapon_costs_honor_only_against_the_unarmed(other, deeds):
    turns = [{"ana": hit(1, "Jab Strike")}]

    assert list(judged(turns, ana=with_a("Knife"), bo=other)["ana"].values()) == deeds


def test_beating_two_at_once():
    turns = [{"ana": hit(1, target="bo")}, {"ana": hit(1, target="cy")}]
    them = fighter(health=1, side="Them")

    deeds = judged(turns, ana=fighter(), bo=them, cy=them)["ana"]

    assert deeds["beat two or more opponents at once"] == (0, 1)


def test_a_street_fight_moves_only_honor():
    turns = [{"ana": hit(4, "Fierce")}, {"ana": hit(4, "Fierce")}]

    assert judged(turns, "", ana=fighter(), bo=fighter(health=8)) == {
        "ana": {"knocked out a dizzied opponent": (-2, 0)},
        "bo": {},
    }


def test_a_draw_earns_nothing():
    assert judged([{"ana": "Block"}], turn_limit=1) == {"ana": {}, "bo": {}}


def test_temporary_renown_stops_at_0():
    ana = Bench(ana=fighter(), bo=fighter())["ana"]
    events = aftermath.earned(ana, [renown.deeds.WON, renown.deeds.LOST_TO_FAR_LOWER])

    assert sum(event.amount for event in events if isinstance(event, Earned)) == 0


@pytest.mark.parametrize(
    ("successes", "first", "gains"),
    [
        (0, None, {}),
        (2, None, {"willpower": 2}),
        (2, "chi", {"chi": 1, "willpower": 1}),
        (9, None, {"chi": 1, "willpower": 3}),
    ],
)
def test_each_success_of_the_honor_roll_restores_one_point(successes, first, gains):
    bench = Bench(ana=fighter(left={"chi": 4, "willpower": 2}), bo=fighter())

    assert aftermath.regained(fight_of(bench.state), "ana", successes, first) == gains
