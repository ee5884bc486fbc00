"""SF20's texts, put into the words of Rising Forces, still read as English."""

import re

import pytest

from sftui.rules.rulesets.rising_forces.sf20_terms import reworded
from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of

GAME = "rising-forces"
FAULTS = (
    r"\b([A-Z]\w+)(?:,| and| or| \+) \1\b",  # two of SF20's Traits have become one
    r"\b([A-Z]\w+ \+ \w+)[^(.]*\(not \1\)",
    r"\b([A-Z]\w+), not \1\b",
    r"\b[Aa] [AEIO]",
    r"Archery are",
)


def test_no_bundled_text_repeats_a_trait_or_loses_its_grammar():
    library = Packs().library(GAME)
    texts = [*library.help.values()]
    for each in (*library.records, *library.styles):
        texts += [each.help, *each.rules, *each.reminders]
    texts += [record.ruling for record in library.records]
    for rule in rules_of(Packs(), GAME):
        texts += [*rule.stated, *rule.ruling, *rule.reminders]

    assert [text for text in texts if any(re.search(fault, text) for fault in FAULTS)] == []


@pytest.mark.parametrize(
    ("sf20", "own"),
    [
        ("With equal Speed, Wits and Perception", "With equal Priority and Intuition"),
        ("Perception + Focus in hexes (not Wits + Focus).", "Intuition + Focus in hexes."),
        ("Focus in hexes (not Wits + Focus).", "Focus in hexes (not Intuition + Focus)."),
        ("Damage from the punches adds up.", "Damage from the punches adds up."),
    ],
)
def test_a_phrase_keeps_its_sense(sf20, own):
    assert reworded(sf20) == own


def test_a_trait_that_the_game_lacks_has_no_help():
    assert not {"wits", "perception", "stamina"} & {*Packs().library(GAME).help}
