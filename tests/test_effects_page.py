import re
import tomllib

from scripts.effects_page import DOCS, MEANINGS, VERBS, pages, reference
from sftui.rules.core.effect import effect_of, effect_types
from sftui.rules.effects.conditions import CONDITIONS
from sftui.rules.effects.verb import Verb
from sftui.rules.rulesets import ruleset_named


def test_the_pages_are_current():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, "Run python scripts/effects_page.py"


def test_every_verb_and_condition_is_explained():
    assert set(VERBS) == {use for use, kind in effect_types().items() if issubclass(kind, Verb)}
    assert list(MEANINGS) == list(CONDITIONS)


def test_every_effect_is_described_once_with_a_valid_example():
    rows = re.findall(r"^\| `([\w-]+)` \| [^|\s].* `(\{ use.*\})` \|$", reference(), re.MULTILINE)

    assert sorted(use for use, _ in rows) == sorted(effect_types())
    for use, text in rows:
        assert type(effect_of(tomllib.loads(f"x = {text}")["x"])) is effect_types()[use]


def test_the_table_options_are_those_of_sf20():
    rulings = (DOCS / "rulings.md").read_text(encoding="utf-8")

    listed = re.findall(
        r"^\| `([\w-]+)` \|", rulings.partition("## Table options")[2], re.MULTILINE
    )

    assert listed == list(ruleset_named("sf20").house_rules)
