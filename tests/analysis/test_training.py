"""Spending experience on a sheet that exists already."""

import pytest

from sftui.analysis.generator import generate
from sftui.analysis.training import next_purchase, train
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.creation.advancement import as_created
from sftui.rules.creation.audit import combo_problems, problems_of
from sftui.rules.rulesets import RULESETS
from tests.rules.creation.making import BUILDER, PACKS, TYRUS, bare, changed, made


def test_a_fighter_saves_up_for_the_styles_first_signature():
    """Focus from 2 to 3 is 6 experience, and Fireball's 3 Power Points are 12."""
    sheet = made("Shotokan Karate", punch=3, focus=2)

    assert next_purchase(BUILDER, changed(sheet, experience=17), 1) is None
    bought = next_purchase(BUILDER, changed(sheet, experience=18), 1)
    assert [(each.what, each.cost) for each in bought.ledger] == [("focus", 6), ("Fireball", 12)]


def test_experience_buys_the_same_whether_it_comes_at_once_or_a_little_at_a_time():
    slowly = changed(TYRUS, experience=0)
    for _ in range(20):
        more = BUILDER.rating(slowly, "experience") + 4
        slowly = train(BUILDER, changed(slowly, experience=more), 7)

    assert bare(slowly) == bare(train(BUILDER, changed(TYRUS, experience=80), 7))
    assert len(slowly.ledger) > len(TYRUS.ledger)


@pytest.mark.parametrize("game", RULESETS)
def test_what_is_bought_is_legal_and_can_be_taken_back(game):
    builder = builder_for(game, PACKS)
    before = builder.rated(generate(builder, 3), "experience", 150)

    after = train(builder, before, 3)

    assert problems_of(builder, after) + combo_problems(builder, after) == []
    assert 0 <= builder.rating(after, "experience") < 75
    assert bare(as_created(builder, after)) == bare(before)


def test_a_manager_learns_no_maneuvers():
    after = train(BUILDER, made("", role="Manager", experience=60), 1)

    assert after.ledger and not after.maneuvers
