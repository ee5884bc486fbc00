import re
import tomllib

from scripts.effects_page import PAGE, page
from sftui.rules.core.effect import effect_of, effect_types
from sftui.rules.rulesets import ruleset_named


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run python scripts/effects_page.py"


def test_every_effect_is_described_once():
    described = re.findall(r"^\| `([\w-]+)` \| [^|\s]", page(), re.MULTILINE)

    assert sorted(described) == sorted(effect_types())


def test_each_example_is_a_valid_use_of_its_effect():
    examples = re.findall(r"^\| `([\w-]+)` .* `(\{ use.*\})` \|$", page(), re.MULTILINE)

    assert len(examples) == len(effect_types())
    for use, text in examples:
        assert type(effect_of(tomllib.loads(f"x = {text}")["x"])) is effect_types()[use]


def test_the_table_options_are_those_of_sf20():
    rulings = (PAGE.parent / "rulings.md").read_text(encoding="utf-8")

    listed = re.findall(
        r"^\| `([\w-]+)` \|", rulings.partition("## Table options")[2], re.MULTILINE
    )

    assert listed == list(ruleset_named("sf20").house_rules)
