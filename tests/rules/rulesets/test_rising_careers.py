"""Rising Forces outside a fight: making a character, experience and Rank."""

from itertools import product

import pytest
from msgspec import structs

from sftui.analysis.generator import generate
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.career import aftermath
from sftui.rules.career.rank import rank_in
from sftui.rules.creation import advancement
from sftui.rules.creation.audit import audit_new, problems_of
from sftui.rules.model.sheet import RankedBout, Record, Sheet, Standing
from sftui.store.packs import Packs
from tests.rules.rulesets.rising import GAME

BUILDER = builder_for(GAME, Packs())
ATTRIBUTES = [trait.key for trait in BUILDER.ruleset.traits if trait.section == "attributes"]


def made(attributes=(3, 3, 3, 3, 3, 3, 2, 2, 2), builder=BUILDER, style="Shotokan Karate", **more):
    blank = builder.blank("Ana")
    sheet = builder.with_free_dots(builder.styled(blank, style), blank)
    for key, rating in (dict(zip(ATTRIBUTES, attributes, strict=True)) | more).items():
        sheet = builder.rated(sheet, key.replace("bg_", "backgrounds:"), rating)
    return sheet


def spent(sheet, builder=BUILDER):
    return audit_new(builder, sheet).freebies_spent


def problems(sheet, builder=BUILDER):
    return [str(problem.text) for problem in audit_new(builder, sheet).problems]


def table_with(*house_rules):
    packs = Packs()
    packs.house_rules = house_rules
    return builder_for(GAME, packs)


def test_24_attribute_points_8_and_8_and_7_cost_no_experience():
    sheet = made(bg_Chef=5, bg_Yoyo=3, punch=3, kick=3, focus=2)
    sheet = BUILDER.learned(sheet, "Fireball", "Foot Sweep", "Jump", "Power Uppercut")
    audit = audit_new(BUILDER, sheet)
    assert [(b.used, b.of) for b in audit.budgets[:3]] == [(24, 24), (8, 8), (8, 8)]
    assert (audit.freebies_spent, audit.budget("Power Points").of) == (0, 7)


@pytest.mark.parametrize(
    ("sheet", "experience"),
    [
        ({"attributes": (3, 3, 3, 3, 3, 3, 3, 2, 2)}, 4),
        ({"attributes": (4, 4, 3, 2, 2, 2, 2, 2, 2)}, 8),
        ({"attributes": (6, 2, 2, 2, 2, 2, 2, 2, 2)}, 30),
        ({"punch": 4}, 9),
        ({"punch": 3, "kick": 3, "block": 2, "grab": 1}, 3),
        ({"bg_Chef": 6}, 5),
        ({"health": 12}, 8),
    ],
    ids=["25 points", "11 Physical", "a 6", "Punch 4", "9 Techniques", "Background 6", "Health"],
)
def test_free_experience_goes_past_each_limit_at_sf20s_prices(sheet, experience):
    assert spent(made(**sheet)) == experience


def test_the_cheapest_way_to_pay_is_found():
    ratings = (5, 4, 4, 4, 3, 3, 3, 2, 1)
    ways = (
        sum(4 * dots for points, to in zip(put, ratings, strict=True) for dots in range(points, to))
        for put in product(*(range(1, to + 1) for to in ratings))
        if sum(put) <= 24 and max(sum(put[:3]), sum(put[3:6]), sum(put[6:])) <= 10
    )
    assert spent(made(ratings)) == min(ways)


def test_there_are_32_points_of_it():
    assert not problems(made(health=18))
    assert problems(made(health=19)) == [
        "It takes 36 free experience (Health 36), and a new character has 32"
    ]


def test_a_civilian_needs_no_style_and_has_health_equal_to_endurance():
    sheet = made(style="", endurance=4, strength=2)
    assert problems(sheet) == ["There is no style"]
    civilian = BUILDER.with_free_dots(BUILDER.described(sheet, "role", "Civilian"), sheet)
    assert (civilian.pools["health"], problems(civilian)) == (4, [])


def test_no_more_can_be_mastered_than_there_are_dots():
    sheet = BUILDER.entered(BUILDER.entered(made(punch=1), "mastered", "Strong"), "mastered", "Jab")
    assert problems(sheet) == ["Punch 1 masters 1 basic maneuver, not Jab and Strong"]


def test_an_unreliable_power_costs_only_the_points_put_into_it():
    builder = table_with("unreliable-powers")
    sheet = builder.entered(builder.learned(made(focus=3), "Fireball"), "unreliable", "Fireball", 1)
    assert audit_new(builder, sheet).budget("Power Points").used == 1
    assert [
        o.points for o in builder.ruleset.creation.offers("unreliable", sheet, builder.library)
    ] == [(1, 2)]
    assert (problems(sheet, builder), len(problems(sheet))) == ([], 1)


def test_with_classic_pools_the_style_gives_chi_and_willpower_and_experience_buys_more():
    builder = table_with("classic-pools")
    sheet = made(builder=builder, will=6)
    assert (sheet.pools["chi"], sheet.traits["willpower"], spent(sheet, builder)) == (3, 3, 4 + 5)


def test_a_background_called_elemental_opens_the_elements():
    flame = BUILDER.library.maneuver("Heatwave")
    sheet = BUILDER.described(made(bg_Elemental=5, focus=3), "element", "Fire")
    assert BUILDER.price(made(), flame) is None
    assert BUILDER.price(sheet, flame) and not BUILDER.lacks(sheet, flame).traits


def test_experience_raises_a_background_past_5_and_spirit_follows_focus():
    sheet = made(bg_Chef=5, focus=2, experience=11)
    sheet = advancement.raise_to(BUILDER, sheet, "backgrounds:Chef", 6)
    sheet = advancement.raise_to(BUILDER, sheet, "focus", 3)
    assert (BUILDER.rating(sheet, "experience"), sheet.pools["spirit"]) == (0, 3)
    assert not problems_of(BUILDER, sheet)


@pytest.mark.parametrize("seed", range(4))
def test_a_random_fighter_is_legal_and_has_spent_every_point(seed):
    audit = audit_new(BUILDER, generate(BUILDER, seed))
    assert not audit.problems
    assert [budget.left for budget in audit.budgets[:3]] == [0, 0, 0]
    assert audit.freebies_spent > 26


# Rank

RESULTS = {"W": Record(wins=1), "L": Record(losses=1), "D": Record(draws=1)}


def career(rank, fights, **choice):
    """The sheet after fights such as "W3 L2": a result, and the opponent's Rank."""
    sheet = Sheet("Ana", GAME, tallies={"rank": rank})
    for fight in fights.split():
        foe = Sheet("Bo", GAME, tallies={"rank": int(fight[1:])})
        sheet, _ = aftermath.after_match(sheet, "freestyle", RESULTS[fight[0]], [foe], **choice)
    return sheet


@pytest.mark.parametrize(
    ("fights", "rank"),
    [
        ("W3 W3 W3 W3", 3),
        ("W3 W3 W3 L3 L3", 4),
        ("W4 W3 L3 L5 W1", 4),
        ("W3 W3 L3 L3 D3", 3),
        ("W3 L3 L3 L3 L3", 3),
        ("W3 L2 L3 L3 L3", 2),
        ("W2 W2 W2 W2 W2", 2),
        ("W3 L3 L3 L3 L3 L3", 2),
        ("W3 W3 W3 L3 L3 W4 W4 W4", 4),
        ("W6 L5 L7 L6 L5", 5),
        ("W6 W5 L7 L6 L5", 6),
        ("L6 L5 L7 L6 L5", 2),
    ],
)
def test_rank_3_follows_the_last_five_fights_at_it(fights, rank):
    assert career(3, fights).tallies["rank"] == rank


def test_nobody_drops_below_rank_1():
    assert career(1, "L1 L1 L1 L1 L1").tallies["rank"] == 1


def test_a_fighter_may_stay_at_their_rank():
    sheet = career(3, "W3 W3 W3 W3 W3", advances=False)
    assert sheet.standings == {"freestyle": Standing(3, (RankedBout("win", 3),) * 5)}


def test_each_division_has_its_own_rank_and_one_set_by_hand_starts_the_count_again():
    sheet = career(3, "W3 W3 W3 W3")
    assert rank_in(sheet, "duelist") == 1
    sheet = structs.replace(sheet, tallies={"rank": 6})
    sheet, standing = aftermath.after_match(sheet, "freestyle", RESULTS["W"], [sheet])
    assert standing == Standing(6, (RankedBout("win", 6),))
