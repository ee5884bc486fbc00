"""What the Punches and Kicks share: their figures, and how each meets each stance."""

from pathlib import Path

import pytest

from sftui.rules.model.events import Displaced, Dizzied, Dodged, Rolled
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.rules.book.checked import checks
from tests.rules.book.strikes import STANCES, duel, is_down, meet, scoring


def table(text):
    rows = (line.split("|") for line in text.splitlines() if "|" in line)
    return {name.strip(): [cell.strip() for cell in cells] for name, *cells in rows}


HEADS = table(Path(__file__).with_name("punch_and_kick.txt").read_text(encoding="utf-8"))

# Each pool rolled on an adjacent target when every roll scores 1, whether he goes down, and a ">"
# for each hex that he is pushed.
#                            standing     | blocking | crouching  | aerial
MEETINGS = table("""
    Boshi-ken              | 5            | 2        | 5          | 5
    Buffalo Punch          | 8            | 5        | 8          | 8
    Dashing Punch          | 7            | 4        | 7          | 7
    Dashing Uppercut       | 7            | 4        | 7          | 7 down
    Dim Mak                | 3            | 1        | 3          | 3
    Dragon Punch           | 9 >          | 6 >      |            | 9 down
    Ducking Fierce         | 7            | 4        | 7          |
    Ear Pop                | 2            | 1        | 2          | 2
    Elbow Smash            | 5            | 2        | 5          | 5
    Eye Rake               | 1            | 1        | 1          | 1
    Fist Sweep             | 6 down       | 3        | 6 down     |
    Flaming Dragon Punch   | 9 9 down >   | 6 6 >    |            | 9 9 down
    Haymaker               | 7            | 4        | 7          | 7
    Head Butt              | 6            | 3        | 6          | 6
    Heart Punch            | 8            | 5        | 8          | 8
    Hundred Hand Slap      | 3 3 3        | 1 1 1    | 3 3 3      | 3 3 3
    Hyper Fist             | 3 3 3        | 1 1 1    | 3 3 3      | 3 3 3
    Knife Hand Strike      | 4            | 1        | 4          | 4
    Lunging Punch          | 4            | 4        | 4          |
    Monkey Grab Punch      | 4            | 4        | 4          | 4
    Power Uppercut         | 6            | 3        | 6          | 6 down
    Shikan-ken             | 4            | 1        | 4          | 4 down
    Shockwave              | 3 down       | 1 down   | 3 down     |
    Shuto                  | 7            | 4        | 7          | 7
    Spinning Back Fist     | 5            | 2        | 5          | 5
    Spinning Knuckle       | 4 4          | 1 1      | 4 4        | 4 4
    Triple Strike          | 3 3 4        | 1 1 1    | 3 3 4      | 3 3 4
    Turn Punch             | 7            | 4        | 7          | 7
    Widowmaker             | 8 down       | 5        |            |
    Ax Kick                | 7            | 4        | 7          | 7 down
    Backflip Kick          | 5            | 2        | 5          | 5
    Cartwheel Kick (Wieck) | 3            | 1        | 3          | 3
    Double Dread Kick      | 4 7 > >      | 1 4 > >  | 4 7 > >    | 4 7 > >
    Double-Hit Kick        | 4 4          | 1 1      | 4          | 4
    Double-Hit Knee        | 3 3          | 1 1      | 3 3        | 3 3
    Dragon Kick            | 9 9 down >   | 6 6 >    |            | 9 9 down
    Flash Kick             | 10           | 7        |            | 10 down
    Flying Knee Thrust     | 5            | 2        |            | 5
    Flying Thrust Kick     | 9 >          | 6 >      |            | 9 down
    Foot Sweep             | 6 down       | 3        | 6 down     |
    Forward Backflip Kick  | 4            | 1        | 4          | 4 4 down
    Forward Flip Knee      | 7            | 4        |            | 7
    Forward Slide Kick     | 5 down       | 2        | 5 down     | 5 down
    Great Wall of China    | 4 4 4        | 1 1 1    | 4 4 4      | 4 4 4
    Handstand Kick         | 7            | 4        | 7          | 7 down
    Heel Stamp             | 1 > > >      | 1 > > >  | 1 > > >    | 1 > > >
    Lightning Leg          | 4 4 4        | 1 1 1    | 4 4 4      | 4 4 4
    Reverse Frontal Kick   | 6            | 6        | 6          | 6
    Scissor Kick           | 6 6          | 3 3      |            | 6 6
    Slide Kick             | 6 down       | 3        | 6 down     | 6 down
    Spinning Foot Sweep    | 6 down       | 3        | 6 down     |
    Stepping Front Kick    | 4 4 >        | 1 1 >    | 4 4 >      | 4 4 >
    Tiger Knee             | 5 down       | 2        |            | 5 down
    Wounded Knee           | 6            | 3        | 6          | 6
""")

RISING = ["Dragon Punch", "Flaming Dragon Punch", "Dragon Kick", "Flying Thrust Kick"]
DODGING = [*RISING, "Spinning Knuckle", "Widowmaker", "Air Hurricane Kick", "Ax Kick", "Tiger Knee"]
AERIAL = {
    *RISING,
    *("Widowmaker", "Air Hurricane Kick", "Ax Kick", "Flash Kick", "Flying Knee Thrust"),
    *("Forward Flip Knee", "Hurricane Kick", "Scissor Kick", "Tiger Knee", "Whirlwind Kick"),
}
CROUCHING = {"Ducking Fierce", "Fist Sweep", "Lunging Punch", "Foot Sweep", "Spinning Foot Sweep"}
CARDS = [name for name in HEADS if name != "Rekka Ken"]


def figure(written, rating):
    return (
        0 if written == "none" else int(written[1:]) if written[0] == "=" else rating + int(written)
    )


@checks(*HEADS)
def test_prerequisites_prices_and_costs():
    library = Packs().library("sf20")
    for name, (technique, _, cost, needs, prices) in HEADS.items():
        record = library.maneuver(name)
        traits = (f"{trait} {dots}" for trait, dots in record.requires_traits.items())
        groups = (group.rsplit(" ", 1) for group in prices.split("; "))
        by_style = {style: int(price) for styles, price in groups for style in styles.split(", ")}
        assert record.technique == technique, name
        assert f"{record.chi} {record.willpower}" == cost, name
        assert {*traits, *record.requires_maneuvers} == set(needs.split(", ")), name
        assert record.power_points == by_style, name


@checks(*CARDS)
def test_the_three_modifiers_and_the_posture():
    ratings = {"dexterity": 4, "strength": 2, "punch": 5, "kick": 4, "athletics": 6}
    fight = Bench(ana=fighter(*CARDS, **ratings), bo=fighter())
    for name in CARDS:
        card, (technique, figures, *_) = fight.card("ana", name), HEADS[name]
        bases = (4, 2 + ratings[technique], 6)
        for written, base, got in zip(
            figures.split(), bases, (card.speed, card.damage, card.move), strict=True
        ):
            assert written == "?" or got == figure(written, base), name
        assert card.is_a("aerial") == (name in AERIAL), name
        assert card.is_a("crouching") == (name in CROUCHING), name


def outcome(fight, turn):
    words = [*map(str, turn.pools("ana")), *["down"] * is_down(turn)]
    return " ".join(words + [">"] * (fight["bo"].at[0] - 1))


@checks(*MEETINGS)
@pytest.mark.parametrize("name", MEETINGS)
def test_against_each_stance(name):
    assert [outcome(*meet(name, stance)) for stance in STANCES] == MEETINGS[name]


@checks(*MEETINGS)
@pytest.mark.parametrize("name", MEETINGS)
def test_against_each_stance_with_no_map(name):
    for stance, expected in zip(STANCES, MEETINGS[name], strict=True):
        no_run_up = [0] if name == "Cartwheel Kick (Wieck)" else []
        _, turn = meet(name, stance, arena=None, picks=no_run_up)
        pushed = any(e.fighter == "bo" for e in turn.events(Displaced))
        got = [*map(str, turn.pools("ana")), *["down"] * is_down(turn)]
        assert (got, pushed) == (expected.replace(">", "").split(), ">" in expected), stance


@checks(*MEETINGS)
@pytest.mark.parametrize(
    "name", [n for n, row in MEETINGS.items() if {">", "down"} & {*" ".join(row).split()}]
)
def test_with_no_damage_a_push_stands_and_only_shockwave_knocks_down(name):
    for stance, expected in zip(STANCES, MEETINGS[name], strict=True):
        expected = expected if name == "Shockwave" else expected.replace(" down", "")
        assert outcome(*meet(name, stance, 0)) == expected, stance


@checks(*CARDS)
@pytest.mark.parametrize("name", [name for name in CARDS if HEADS[name][2] != "0 0"])
def test_the_cost_is_paid_once_however_many_hits(name):
    fight = duel(name)
    fight.turn(ana=name, answer=scoring(1))
    assert f"{5 - fight.left('ana', 'chi')} {5 - fight.left('ana', 'willpower')}" == HEADS[name][2]


MANY_HITS = [name for name, row in MEETINGS.items() if row[0][2:3].isdigit()]
MANY_HITS += ["Hurricane Kick", "Air Hurricane Kick", "Whirlwind Kick", "Cartwheel Kick"]


@checks(*MANY_HITS)
@pytest.mark.parametrize("name", MANY_HITS)
def test_hits_do_not_add_up_for_a_dizzy(name):
    fight = duel(name, stamina=2)
    turn = fight.turn(ana=name, answer=scoring(2))
    assert fight.left("bo") <= 16
    assert not turn.who(Dizzied)


def under_fire(name, dodge, fireball, **others):
    """Bo throws a Fireball at Ana from the next hex, and she cuts in."""
    fight = Bench(ana=fighter(name), bo=fighter("Fireball", wits=1), **others)
    hers = play(name, interrupt(), dice=dodge)
    return fight.turn(ana=hers, bo=play("Fireball", target="ana", dice=fireball))


@checks(*DODGING)
@pytest.mark.parametrize("name", DODGING)
def test_a_projectile_is_dodged_on_a_tie_and_ends_the_action_otherwise(name):
    turn = under_fire(name, [2], [2])
    assert turn.who(Dodged) == ["ana"]
    assert [roll.pool for roll in turn.events(Rolled)][:2] == [6, 3]
    assert not turn.pools("bo")
    assert bool(turn.pools("ana")) == (name not in RISING), "the rising blows spare the thrower"
    turn = under_fire(name, [2], [3])
    assert (len(turn.pools("bo")), turn.pools("ana")) == (1, [])


@checks(*RISING)
@pytest.mark.parametrize("name", RISING)
def test_a_rising_blow_that_leapt_a_projectile_may_strike_someone_else(name):
    turn = under_fire(name, [2], [0], cy=fighter())
    assert {r.target for r in turn.questions if getattr(r, "purpose", "") == "damage"} == {"cy"}


@checks(*AERIAL)
@pytest.mark.parametrize("name", sorted(AERIAL - set(DODGING)))
def test_the_other_aerial_maneuvers_dodge_nothing(name):
    assert not under_fire(name, [], []).who(Dodged)


@checks(*RISING)
@pytest.mark.parametrize("name", RISING)
@pytest.mark.parametrize(("gap", "hits"), [(2, 1), (3, 0)])
def test_a_rising_blow_reaches_as_far_as_its_move_and_then_hits_once(name, gap, hits):
    assert duel(name, gap=gap).turn(ana=name).pools("ana") == [9] * hits


@checks("Flaming Dragon Punch", "Dragon Kick")
@pytest.mark.parametrize("name", ["Flaming Dragon Punch", "Dragon Kick"])
def test_a_flaming_blow_hits_twice_whoever_walked_up_to_it(name):
    turn = duel(name, gap=3).turn(ana=play(name, interrupt()), bo="Roundhouse")
    assert turn.pools("ana") == [9, 9]


@checks("Flaming Dragon Punch", "Dragon Kick")
@pytest.mark.parametrize("name", ["Flaming Dragon Punch", "Dragon Kick"])
@pytest.mark.parametrize(("adjacent", "pools"), [("yes", [9, 9]), ("no", [9])])
def test_with_no_map_a_flaming_blow_asks_how_close_it_began(name, adjacent, pools):
    assert duel(name, arena=None).turn(ana=play(name, picks=[adjacent])).pools("ana") == pools


@checks("Flaming Dragon Punch", "Dragon Kick")
@pytest.mark.parametrize("name", ["Flaming Dragon Punch", "Dragon Kick"])
def test_a_flaming_blow_hits_twice_if_it_had_no_need_to_move(name):
    assert duel(name).turn(ana=play(name, move=(0, 1))).pools("ana") == [9, 9]
