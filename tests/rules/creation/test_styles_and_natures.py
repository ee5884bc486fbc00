import pytest

from sftui.rules.creation.audit import audit_new
from tests.rules.creation.making import BUILDER, STYLES, freebies, made, price, problems


def notes(sheet):
    return " ".join(map(str, audit_new(BUILDER, sheet).notes))


def attribute_budgets(sheet):
    return [budget.of for budget in audit_new(BUILDER, sheet).budgets[:3]]


def test_every_style_starts_with_seven_dots_of_chi_and_willpower():
    assert [made(style).pools["chi"] + made(style).pools["willpower"] for style in STYLES] == [
        7
    ] * 26


def test_a_style_pays_its_own_price_or_else_that_for_any():
    assert price(made("Western Kickboxing"), "Slide Kick") == 2
    assert price(made("Sumo"), "Slide Kick") == 3
    assert price(made("Sumo"), "Whirlwind Kick") is None


def test_jeet_kune_do_learns_what_is_closed_to_it_for_one_point_more():
    sheet = made("Jeet Kune Do")

    assert price(sheet, "Whirlwind Kick") == 6
    assert price(sheet, "Slide Kick") == 3
    assert price(sheet, "Pounce") is None


def test_a_convert_to_jeet_kune_do_pays_the_lower_of_two_styles():
    assert price(made("Jeet Kune Do", former_style="Wu Shu"), "Whirlwind Kick") == 4
    assert price(made("Sumo", former_style="Wu Shu"), "Whirlwind Kick") is None


def test_jiu_jitsu_must_buy_grab_and_athletics_and_has_two_maneuvers_free():
    audit = audit_new(BUILDER, sheet := made("Jiu Jitsu", grab=2, athletics=2))

    assert set(sheet.maneuvers) == {"Breakfall", "Throw"}
    assert not audit.problems
    assert (audit.budget("Power Points").used, audit.budget("Techniques").used) == (0, 4)
    assert len(problems(made("Jiu Jitsu", grab=1, athletics=1))) == 2


def test_two_styles_are_restricted_and_still_legal():
    restricted = [style for style in STYLES if "approval" in notes(made(style))]

    assert restricted == ["Ler Drit", "Spanish Ninjitsu"]
    assert not problems(made("Ler Drit"))


@pytest.mark.parametrize("nature", ["animal_hybrid", "cyborg", "elemental"])
def test_a_unique_background_needs_approval(nature):
    assert "approval" in notes(made(**{nature: 1}))


def test_a_hybrid_has_fixed_attribute_budgets():
    assert attribute_budgets(made(animal_hybrid=1, charisma=4)) == [9, 2, 4]
    assert freebies(made(animal_hybrid=1, strength=6, dexterity=5)) == 0
    assert freebies(made(animal_hybrid=1, charisma=4)) == 5


def test_a_hybrid_has_a_companion_and_a_dot_of_athletics_for_nothing():
    sheet = made(animal_hybrid=5, punch=3, kick=3, block=2)

    assert (sheet.rating("animal_companion"), sheet.rating("athletics")) == (2, 1)
    assert freebies(sheet) == 0


@pytest.mark.parametrize(
    ("nature", "keys", "most"),
    [
        ("animal_hybrid", "strength dexterity stamina", 6),
        ("animal_hybrid", "charisma manipulation appearance", 4),
        ("animal_hybrid", "perception intelligence wits", 5),
        ("animal_hybrid", "streetwise subterfuge drive security computer", 1),
        ("animal_hybrid", "interrogation arena investigation", 2),
        ("cyborg", "streetwise investigation", 2),
    ],
)
def test_a_nature_has_its_own_limits(nature, keys, most):
    for key in keys.split():
        assert not problems(made(**{nature: 1, key: most}))
        assert f"Lower it to {most}" in problems(made(**{nature: 1, key: most + 1}))[0]


@pytest.mark.parametrize(("rating", "known"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_a_hybrids_rating_gives_its_natural_attacks(rating, known):
    attacks = ["Bite", "Claw", "Tail Slash"]
    audit = audit_new(BUILDER, made(maneuvers=attacks[:known], animal_hybrid=rating))

    assert (audit.problems, audit.budget("Power Points").used) == ((), 0)
    assert bool(problems(made(maneuvers=attacks, animal_hybrid=rating))) == (known < 3)


def test_a_hybrid_has_maneuvers_of_its_own():
    assert (price(made(animal_hybrid=1), "Pounce"), price(made(), "Pounce")) == (2, None)


def test_a_cyborg_trades_a_social_dot_for_a_physical_or_a_mental_one():
    assert attribute_budgets(made(cyborg=1, strength=5, stamina=5, charisma=5)) == [8, 4, 3]
    assert attribute_budgets(made(cyborg=1, strength=5, stamina=4, wits=5, perception=3)) == [
        7,
        2,
        6,
    ]
    assert freebies(made(cyborg=1, charisma=5, appearance=4)) == 5


def test_a_cyborg_has_free_abilities_that_go_past_the_cap_and_twelve_health():
    sheet = made(cyborg=1)
    free = [sheet.rating(k) for k in ("interrogation", "intimidation", "computer", "medicine")]

    assert (free, sheet.pools["health"]) == ([1, 2, 1, 1], 12)
    assert freebies(made(cyborg=1, intimidation=5)) == 0


def test_a_cyborgs_renown_starts_from_minus_two_honor():
    assert made(cyborg=1).tallies["honor"] == -2
    assert not problems(made(cyborg=1, honor=1)) + problems(made(cyborg=1, glory=3))
    assert problems(made(cyborg=1, honor=2))


def test_cybernetics_stands_in_for_focus_and_opens_its_maneuvers():
    assert not problems(made(maneuvers=["Fireball"], cyborg=3))
    assert problems(made(maneuvers=["Fireball"], cyborg=2))
    assert (price(made(cyborg=1), "Yoga Flame"), price(made(), "Yoga Flame")) == (3, None)


def test_a_cyborg_keeps_the_prices_of_their_style():
    assert price(made("Shotokan Karate", cyborg=1), "Fireball") == 3


def test_jaws_or_a_tail_open_the_hybrid_maneuvers_to_a_cyborg():
    jaws = made(maneuvers=["Bite"], cyborg=2)

    assert (price(jaws, "Ripping Bite"), price(made(cyborg=2), "Ripping Bite")) == (2, None)
    assert "A cyborg's Bite needs the storyteller's approval" in notes(jaws)


def test_an_elemental_has_the_maneuvers_of_one_element_and_those_of_all_four():
    sheet = made(elemental=3, element="air")

    assert [price(sheet, name) for name in ("Air Blast", "Heal", "Fire Strike")] == [3, 4, None]
    assert price(made(element="Air"), "Air Blast") is None


def test_a_manager_needs_no_style_and_starts_with_four_willpower():
    sheet = made("", role="Manager")

    assert (problems(sheet), sheet.pools["willpower"], freebies(sheet)) == ([], 4, 0)
    assert attribute_budgets(sheet) == [7, 5, 3]
    assert "Power Points" not in notes(sheet)
