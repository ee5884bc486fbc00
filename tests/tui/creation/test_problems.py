"""Slips on the creation screen, and opponents who are held to no budget."""

import pytest

from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.rulesets import RULESETS
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from sftui.words.language import speaking_for_now
from tests.rules.creation.making import PACKS
from tests.tui.keyboard import Blind


def blind(path, ruleset="sf20"):
    return Blind(open_creation(Workbench(path, PACKS, ruleset), Keymap()))


def test_a_digit_too_many_stays_on_its_step(path):
    keys = blind(path).type("Mei⏎kung⏎" + "2" * 9 + "3")
    assert keys.controller.prompt.title == "Attributes"
    assert [key for key, dots in keys.controller.sheet.traits.items() if dots == 3] == ["wits"]
    assert keys.type("⏎").controller.prompt.title == "Abilities"


def test_a_name_has_a_cursor(path):
    keys = blind(path).type("Mei Lng←←i").press("home").type("A ").press("ctrl+w").type("⏎")
    assert keys.controller.sheet.name == "Mei Ling"


def test_each_problem_marks_its_row_and_can_be_jumped_to(bench):
    keys = bench().burst("Mei⏎shoto⏎/punch⏎7")
    assert any(line.startswith("│!") and "Punch" in line for line in keys.lines)
    keys.tab_to("Maneuvers").burst("fireball⏎⎋")
    assert any(line.startswith("│!") and "Fireball" in line for line in keys.lines)

    creator, visited = keys.controller, []
    for _ in creator.problems:
        row = keys.burst("!").controller.prompt.row
        visited.append(row.key or row.subject)
    assert visited[:2] == ["punch", "Fireball"]
    keys.tab_to("Done").press("home", "down", "enter")
    assert (creator.prompt.row.key, creator.sheet.draft) == ("punch", True)
    assert "Punch is 7" in keys.prompt


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_opponent_is_filled_in_at_any_rank(path, ruleset):
    keys = blind(path, ruleset).type("Rex⏎⏎←")
    creator = keys.controller
    creator.prompt.point_at([row.subject for row in creator.prompt.rows()].index("role"))
    keys.type("⏎")
    keys.type(next(item.key for item in creator.prompt.items if str(item.label) == "Opponent"))
    novice = sum(keys.type("f1⏎").controller.sheet.traits.values())

    keys.type("uf6")
    assert (creator.sheet.name, creator.sheet.part, creator.problems) == ("Rex", "opponent", [])
    assert sum(creator.sheet.traits.values()) > novice
    assert creator.sheet.tallies.get("rank", 6) == 6


def test_the_longest_labels_leave_the_flag_in_view_and_the_values_in_line(keyboard, path):
    with speaking_for_now("pt_BR"):
        keys = keyboard(open_creation(Workbench(path, PACKS, "warrior"), Keymap()), (80, 24))
        lines = keys.lines
    assert lines[1].rstrip().endswith("!1")
    blanks = [line[:40].index("–") for line in lines if "–" in line[:40]]
    assert len(blanks) > 8
    assert len(set(blanks)) == 1
