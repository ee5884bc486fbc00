"""The Abilities that the house rule no-shades-of-gray takes out."""

import pytest

from sftui.analysis.generator import generate
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.core.house_rules import left_out
from sftui.rules.creation.audit import problems_of
from sftui.store.packs import Packs
from tests.rules.creation.making import BUILDER, made

BARRED = {"instruction", "searching", "demolitions", "disguise", "repair", "finance", "law"}
REASON = "Law is barred by the house rule no-shades-of-gray"


def under(rule, game="sf20"):
    packs = Packs()
    packs.house_rules = (rule,)
    return builder_for(game, packs)


def offered(builder):
    return {trait.key for trait in builder.traits(builder.blank())}


@pytest.mark.parametrize("rule", ["no-shades-of-gray", "arcade"])
def test_they_are_not_offered(rule):
    assert offered(BUILDER) - offered(under(rule)) == BARRED
    assert BARRED.isdisjoint(generate(under(rule), 1).traits)


def test_a_sheet_with_one_is_warned_in_the_editor_and_in_a_fight():
    builder, sheet = under("arcade"), made(law=2)

    assert [str(problem.text) for problem in problems_of(builder, sheet)] == [REASON]
    reasons = left_out(sheet, {}, builder.ruleset, builder.library.house_rules)
    assert list(map(str, reasons)) == [REASON]
    assert problems_of(BUILDER, sheet) == []


def test_another_game_keeps_them():
    assert offered(under("no-shades-of-gray", "warrior")) >= BARRED
