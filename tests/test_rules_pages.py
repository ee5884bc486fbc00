import re
from pathlib import Path

import pytest

from scripts.rules_pages import DOCS, TABLE, pages, rules_in

CONTENT = Path(__file__).parents[1] / "content"
FOLDERS = sorted(path.parents[1].name for path in CONTENT.glob("*/story/rules.toml"))


def test_the_pages_are_current():
    for path, text in pages().items():
        assert path.read_text("utf-8") == text, "run `python scripts/rules_pages.py`"


def test_every_subject_of_every_game_has_one_table():
    tables = [found.group(2, 3) for text in pages().values() for found in TABLE.finditer(text)]

    subjects = {(folder, rule.subject) for folder in FOLDERS for rule in rules_in(folder)}

    assert sorted(tables) == sorted(subjects)


def test_a_ruling_is_marked_as_ours():
    page = (DOCS / "rulings.md").read_text("utf-8")

    (row,) = re.findall(r"^\| \*\*Damage\*\* \(C20\) .*", page, re.MULTILINE)

    assert row.endswith("is 1 Health. **Ruling:** At least 1 die is rolled. |")


@pytest.mark.parametrize(("letter", "last"), [("C", 39), ("W", 26), ("B", 15)])
def test_every_number_that_the_source_may_cite_has_a_rule(letter, last):
    numbers = {each for rule in rules_in("sf20") for each in rule.number.split(", ")}

    assert {f"{letter}{n}" for n in range(1, last + 1)} <= numbers
