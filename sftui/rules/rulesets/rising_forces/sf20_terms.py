"""Rising Forces' own Traits and words for SF20's."""

import re

from sftui.rules.core.traits import free_trait
from sftui.words.message import keyword

NATURES = {
    "elemental": free_trait("backgrounds", keyword("Elemental")).key,
    "animal_hybrid": free_trait("backgrounds", keyword("Animal Hybrid")).key,
}
"""The Backgrounds that some of SF20's maneuvers need. One with the same name will do."""

RENAMED = {
    "dexterity": "reflexes",
    "intelligence": "reason",
    "wits": "intuition",
    "perception": "intuition",
    "charisma": "aura",
    "appearance": "aura",
    "manipulation": "influence",
    "thrown_weapons": "athletics",
    "chains_whips": "chains",
    "flails": "chains",
    "blunt_weapons": "clubs",
    "staves": "clubs",
    "bows": "archery",
    **NATURES,
}
"""SF20's Stamina is not here, since in this game that word is a pool."""
OWN_TRAITS = {**RENAMED, "stamina": "endurance"}
"""For a key that is known to be one of SF20's Traits."""

OWN_WORDS = {
    **{old.title(): new.title() for old, new in OWN_TRAITS.items() if (old + new).isalpha()},
    keyword("Speed"): keyword("Priority"),
    keyword("Damage"): keyword("Power"),
    keyword("Move"): keyword("Mobility"),
    keyword("Chi"): keyword("Spirit"),
    keyword("Willpower"): keyword("Stamina"),
    keyword("Speeds"): keyword("Priorities"),
    keyword("botch"): keyword("fumble"),
    keyword("botches"): keyword("fumbles"),
    keyword("botched"): keyword("fumbled"),
    keyword("aggravated damage"): keyword("burned Health"),
    keyword("aggravated"): keyword("burned"),
    keyword("difficulty 6"): keyword("normal odds"),
    keyword("Thrown Weapons"): keyword("Athletics"),
    keyword("Blunt Weapons"): keyword("Clubs"),
}
_PHRASES = {
    ", Wits and Perception": " and Intuition",  # not prose
    "Perception + Focus in hexes (not Wits + Focus)": "Intuition + Focus in hexes",  # not prose
    " a Wits": " an Intuition",  # not prose
    "Bows are": "Archery is",  # not prose
    "Damage from": "Damage from",  # not prose
}
"""What would go wrong word by word: two Traits that become one, grammar, or another sense."""
_OWN = OWN_WORDS | _PHRASES
_WORD = re.compile(
    rf"{'|'.join(map(re.escape, _PHRASES))}|"
    # Names of maneuvers keep their words, and a roll of Willpower is one of the Attribute.
    r"\b(?:Chi (?:Kung|Push)|Tai Chi|Speed of the Mongoose|Speeds up"
    r"|(?:roll: |permanent |against the user's )Willpower"
    rf"|{'|'.join(OWN_WORDS)})\b"
)


def reworded(text: str) -> str:
    return _WORD.sub(lambda found: _OWN.get(found[0], found[0]), text)
