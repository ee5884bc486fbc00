import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.creation.advancement import (
    as_created,
    drill,
    learn,
    learn_with_chain,
    raise_to,
    take_back,
)
from sftui.rules.creation.audit import problems_of
from sftui.rules.model.sheet import Purchase, parse_combo
from tests.rules.creation.making import BUILDER, TYRUS, changed, made, maneuver, on_disk

RICH = changed(TYRUS, experience=100)


def spent(sheet):
    assert sum(line.cost for line in sheet.ledger) == 100 - BUILDER.rating(sheet, "experience")
    return [line.cost for line in sheet.ledger]


def prices(key, now, to, taught=False, **nature):
    sheet = made(**{"experience": 100, key: now, **nature})
    return spent(raise_to(BUILDER, sheet, key, to, taught=taught))


@pytest.mark.parametrize(
    ("key", "now", "to", "costs"),
    [
        ("strength", 1, 8, [4, 8, 12, 16, 30, 36, 42]),
        ("drive", 0, 8, [3, 2, 4, 6, 8, 20, 24, 28]),
        ("kick", 0, 8, [3, 3, 6, 9, 12, 25, 30, 35]),
        ("swords", 0, 2, [3, 3]),
        ("fame", 0, 5, [2, 1, 2, 3, 4]),
        ("chi", 4, 7, [4, 5, 6]),
        ("willpower", 8, 10, [8, 9]),
        ("health", 18, 20, [4, 4]),
    ],
)
def test_the_price_of_each_dot(key, now, to, costs):
    assert prices(key, now, to) == costs


@pytest.mark.parametrize(
    ("key", "now", "costs"),
    [
        ("strength", 3, [9, 12, 30]),
        ("drive", 3, [3, 4, 20]),
        ("drive", 0, [3, 1, 2]),
        ("kick", 1, [3, 6, 9]),
    ],
)
def test_a_teacher_cheapens_attributes_and_abilities_up_to_five(key, now, costs):
    assert prices(key, now, now + 3, taught=True) == costs


@pytest.mark.parametrize(
    ("nature", "key", "now", "cost"),
    [
        ("animal_hybrid", "drive", 2, 6),
        ("animal_hybrid", "arena", 2, 6),
        ("animal_hybrid", "stealth", 2, 4),
        ("cyborg", "charisma", 2, 12),
        ("cyborg", "strength", 5, 20),
        ("cyborg", "wits", 6, 24),
        ("cyborg", "streetwise", 2, 6),
        ("cyborg", "investigation", 2, 6),
        ("cyborg", "drive", 2, 4),
    ],
)
def test_hybrids_and_cyborgs_have_their_own_prices(nature, key, now, cost):
    assert prices(key, now, now + 1, **{nature: 1}) == [cost]


@pytest.mark.parametrize(("taught", "cost"), [(False, 8), (True, 6)])
def test_a_power_point_costs_four_or_three_with_a_sensei(taught, cost):
    assert spent(learn(BUILDER, RICH, maneuver("Suplex"), taught=taught)) == [cost]


def test_a_chain_is_bought_link_by_link():
    sheet = made("Shotokan Karate", punch=3, experience=100)

    assert spent(learn_with_chain(BUILDER, sheet, maneuver("Dragon Punch"))) == [9, 3, 4, 4, 16]


def test_a_known_maneuver_is_not_paid_for_again():
    sheet = made(maneuvers=["Jump"], experience=100)

    assert spent(learn_with_chain(BUILDER, sheet, maneuver("Jump"))) == [3]


def test_a_combo_made_dizzy_later_costs_the_difference():
    plain = drill(BUILDER, RICH, parse_combo("Jab > Jab > Fierce"))
    dizzy = drill(BUILDER, plain, parse_combo("Jab > Jab > Fierce (dizzy)"))

    assert spent(dizzy) == [8, 4]
    assert take_back(BUILDER, dizzy, 1) == plain
    with pytest.raises(InputError, match="Take that back first"):
        take_back(BUILDER, dizzy, 0)
    with pytest.raises(InputError, match="already has"):
        drill(BUILDER, dizzy, parse_combo("Jab > Jab > Fierce"))


def test_renown_is_never_bought():
    with pytest.raises(InputError, match="cannot buy Glory"):
        raise_to(BUILDER, RICH, "glory", 3)


def test_an_arena_that_is_bought_needs_as_much_honor_and_glory():
    assert not problems_of(BUILDER, raise_to(BUILDER, RICH, "home_arena", 1))
    (problem,) = problems_of(BUILDER, raise_to(BUILDER, RICH, "home_arena", 2))
    assert problem.fix


def test_any_purchase_is_taken_back_at_the_price_that_was_paid():
    sheet = learn(BUILDER, raise_to(BUILDER, RICH, "stamina", 4, taught=True), maneuver("Suplex"))

    assert sheet.ledger[0] == Purchase("rating", "stamina", 9, 4, taught=True)
    assert take_back(BUILDER, sheet, 0) == learn(BUILDER, RICH, maneuver("Suplex"))
    assert as_created(BUILDER, sheet) == RICH


def test_the_later_of_two_dots_is_taken_back_first():
    with pytest.raises(InputError, match="Stamina has gone to 5"):
        take_back(BUILDER, raise_to(BUILDER, RICH, "stamina", 5), 0)


def test_the_sample_ledger_leads_back_to_the_new_fighter(samples):
    sheet = on_disk(samples / "tyrus-advanced.toml")

    assert as_created(BUILDER, sheet) == changed(TYRUS, experience=40)
