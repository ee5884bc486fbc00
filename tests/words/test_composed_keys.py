import pytest

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.rulesets import RULESETS
from sftui.store.packs import Packs
from sftui.words.homonyms import record_named
from sftui.words.language import show, use_language
from sftui.words.locales import PSEUDO

KEYS = (
    *("standing Jab", "crouching Jab", "Jab wound", "Jab wound 2", "team combo 2", "abort to Jump"),
    *("Improvised Fireball", "unknown Fireball", "Barrier at [1, -2]", "Improvised Jab of Κιμ"),
)


@pytest.mark.parametrize("key", KEYS)
def test_a_composed_key_is_shown_by_its_parts(key, proofreader):
    words = key_words(key, ["Κιμ"])
    use_language(PSEUDO)
    proofreader.read([show(words)], key)

    assert str(words) == key
    assert proofreader.faults() == []


@pytest.mark.parametrize("game", RULESETS)
def test_no_bundled_name_is_taken_apart(game):
    names = [record.name for record in Packs().library(game).records]
    assert [name for name in names if key_words(name) != record_named(name)] == []
