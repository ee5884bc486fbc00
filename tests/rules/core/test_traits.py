"""A game's own words, and its keys for the catalogue."""

import pytest

from sftui.rules.core.effect import effect_of
from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.packs import Packs
from sftui.words.message import joined, msg, named, plural

RISING = ruleset_named("rising-forces").traits


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("sf20", "1 Chi and 1 Health for Speed"),
        ("warrior", "1 Chi and 1 Stun for Initiative"),
        ("rising-forces", "1 Spirit and 1 Health for Priority"),
    ],
)
def test_a_phrase_and_a_packs_text_take_the_same_words(game, said):
    worded = ruleset_named(game).traits.worded
    phrase = msg("1 {a} and 1 {b} for {c}", a=named("Chi"), b=named("Health"), c=named("Speed"))
    assert str(worded(phrase)) == worded(str(phrase)) == said


def test_wording_keeps_the_template_and_a_fighters_name():
    def phrase(pool):
        return plural("{name} Moves for {n} {pool}", "{name}: {n} {pool}", 1, name="Chi", pool=pool)

    assert RISING.worded(phrase(named("Chi"))) == phrase(named("Spirit"))


def test_wording_reaches_nested_phrases_and_spares_the_names_of_maneuvers():
    phrase = joined(", ", [msg("+1 {figure}", figure=named("Move")), named("Chi Push")])
    assert str(RISING.worded(phrase)) == "+1 Mobility, Chi Push"


@pytest.mark.parametrize("game", RULESETS)
def test_no_note_of_an_effect_hides_a_word_of_sf20_in_its_template(game):
    worded = ruleset_named(game).traits.worded
    records = (effect for record in Packs().library("sf20").records for effect in record.effects)
    for note in filter(None, (effect_of(record).note() for record in records)):
        assert str(worded(note)) == worded(str(note))


@pytest.mark.parametrize("game", RULESETS)
def test_the_keywords_hold_every_label_that_the_bundled_records_call_for(game):
    ruleset = ruleset_named(game)
    keys = {*ruleset.career.tallies, *(pool.key for pool in ruleset.pools.every_pool)}
    for record in Packs().library(game).records:
        keys |= {*record.requires_traits, *record.damage_traits}
    assert set(map(ruleset.traits.label, keys)) <= ruleset.traits.keywords()


def test_the_keywords_hold_those_that_are_made_by_code():
    assert {"Style Lore", "Backgrounds", "Reflexes", "fumble"} <= RISING.keywords()
