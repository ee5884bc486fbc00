import re
import tomllib

from scripts.effects_page import MEANINGS, VERBS, pages, reference
from sftui.rules.core.effect import effect_of, effect_types
from sftui.rules.effects.conditions import CONDITIONS
from sftui.rules.effects.verb import Verb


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
