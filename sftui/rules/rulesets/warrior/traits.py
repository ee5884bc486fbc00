"""What a Warrior sheet holds."""

from sftui.rules.core.effect import effect_of
from sftui.rules.core.ruleset import traits
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.sf20 import traits as sf20_traits

ATTRIBUTES = sf20_traits.ATTRIBUTES
_ABILITIES = (
    *(trait for trait in sf20_traits.ABILITIES if not trait.house_rule),
    *traits("abilities", "Skills", "Firearms, Meditation"),
)
ABILITIES = tuple(
    trait
    for group in ("Talents", "Skills", "Knowledges")
    for trait in sorted(_ABILITIES, key=lambda trait: (trait.is_supplement, trait.label))
    if trait.group == group
)
COMBAT_ABILITIES = traits("techniques", "Combat", "Athletics, Brawl, Dodge, Melee")
FOCUS = traits("techniques", "Focus", "Focus")
# What an Arena does is a rule of SF20's circuit.
BACKGROUNDS = tuple(
    trait
    for trait in sf20_traits.BACKGROUNDS
    if trait.group == "Ordinary" and trait.key != "home_arena"
)
TRAITS = (*ATTRIBUTES, *ABILITIES, *COMBAT_ABILITIES, *FOCUS, *BACKGROUNDS)

FAVORITE, ARMED_STYLE = "favorite_attack", "armed_style"
DETAILS = ("nature", "demeanor", FAVORITE, ARMED_STYLE)
RESTRICTIONS = ("gestures", "phrases")


def can_be_restricted(maneuver: Maneuver) -> bool:
    is_exempt = any("unrestricted" in effect_of(record).marks() for record in maneuver.effects)
    return maneuver.technique == "focus" and not is_exempt


def is_restricted(sheet: Sheet, maneuver: Maneuver) -> bool:
    """Whether it takes a gesture or a phrase."""
    is_listed = any(maneuver.name in sheet.entries(kind) for kind in RESTRICTIONS)
    return is_listed and can_be_restricted(maneuver)
