"""No word of SF20's is left where another game has its own."""

import re

import pytest

from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of

FOREIGN = {
    "rising-forces": r"Speeds?|Damage|Move|[Bb]otch\w*|Chi|Dexterity|Wits|aggravated|freebies?",
    "warrior": r"Speeds?|Health|Honor|Glory|Renown",
}
# Names, and plain words that only look like SF20's figures.
NAMES = re.compile(r"Chi (Kung|Push)|Tai Chi|Speed of the|Speeds up|^Damage from")
EXCUSED = re.compile("SF20|has no Rank|game that has|^Damage past")


def foreign(game, texts):
    return [t for t in texts if re.search(rf"\b({FOREIGN[game]})\b", NAMES.sub("", str(t)))]


@pytest.mark.parametrize("game", FOREIGN)
def test_in_its_packs(game):
    library = Packs().library(game)
    texts = [*library.help.values()]
    for record in (*library.records, *library.styles):
        texts += [record.help, *record.rules, *record.reminders]

    assert foreign(game, texts) == []


@pytest.mark.parametrize("game", FOREIGN)
def test_in_its_rules_but_where_they_speak_of_sf20_or_say_what_it_lacks(game):
    rules = rules_of(Packs(), game)
    texts = [t for rule in rules for t in (*rule.stated, *rule.ruling, *rule.reminders)]

    assert foreign(game, (t for t in texts if not EXCUSED.search(t))) == []
