"""What a sheet says in words about its body and its animal: natural abilities, a companion."""

import re
from functools import cache

from sftui.rules.basics.names import did_you_mean, match
from sftui.rules.model.sheet import Sheet
from sftui.words.homonyms import quality_named
from sftui.words.message import Words, joined, keyword, msg, sentences

HYBRID, CYBORG = "animal_hybrid", "cyborg"
SWIMMING, GILLS, FLIGHT = keyword("Swimming"), keyword("Gills"), keyword("Flight")
LIMBS = {keyword("Extra Arms"): ("punch", "grab"), keyword("Extra Legs"): ("kick", "athletics")}
"""The Techniques that each pair adds a dot to."""
NATURAL_ABILITIES = (
    *LIMBS,
    SWIMMING,
    GILLS,
    FLIGHT,
    keyword("Cold Resistance"),
    keyword("Heat Resistance"),
    keyword("Regeneration"),
    keyword("Running"),
    keyword("Wall Climbing"),
)
PHYSICAL_FOR_MENTAL = {"wits": "dexterity", "intelligence": "strength"}


def natural_abilities(sheet: Sheet) -> frozenset[str]:
    """A hybrid's, or the built-in parts of a cyborg. Nobody else has any."""
    typed = sheet.details.get("natural_abilities")
    has_them = typed and (sheet.rating(HYBRID) or sheet.rating(CYBORG))
    return _known(typed) if typed and has_them else frozenset()


def ability_words(typed: str) -> Words:
    """As it is typed, unless it is a list of the game's own."""
    names = typed.split(", ")
    return joined(", ", map(quality_named, names)) if {*names} <= {*NATURAL_ABILITIES} else typed


def ability_problems(sheet: Sheet) -> list[Words]:
    typed = _words(sheet.details.get("natural_abilities", ""))
    if typed and not (sheet.rating(HYBRID) or sheet.rating(CYBORG)):
        return [msg("natural abilities need a dot in Animal Hybrid or Cybernetics.")]
    return [
        sentences(
            msg('unknown natural ability "{typed}".', typed=word),
            did_you_mean(word, NATURAL_ABILITIES),
        )
        for word in typed
        if match(word, NATURAL_ABILITIES) is None
    ]


def from_limbs(sheet: Sheet, technique: str) -> int:
    return sum(technique in LIMBS.get(ability, ()) for ability in natural_abilities(sheet))


def for_focus(sheet: Sheet, trait: str) -> str:
    """The Attribute that a Focus maneuver uses: a cyborg takes the Physical one if it is higher."""
    physical = PHYSICAL_FOR_MENTAL.get(trait, trait) if sheet.rating(CYBORG) else trait
    return max(trait, physical, key=sheet.rating)


def is_animal(sheet: Sheet) -> bool:
    return sheet.details.get("role", "").lower() == "animal"


def companion(sheet: Sheet) -> tuple[str, str]:
    """The animal's own name and the sheet that it plays from: "Ash (Wolf)", or just "Wolf"."""
    typed = sheet.details.get("companion", "").strip()
    named = re.fullmatch(r"([^()\n]+?)\s*\(([^()\n]+)\)", typed)
    return (named[1], named[2].strip()) if named else ("", typed)


def _words(typed: str) -> list[str]:
    return [word.strip() for word in re.split(r"[,\n]", typed) if word.strip()]


@cache
def _known(typed: str) -> frozenset[str]:
    return frozenset(filter(None, (match(word, NATURAL_ABILITIES) for word in _words(typed))))
