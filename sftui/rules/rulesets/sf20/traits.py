"""The Traits of an SF20 sheet."""

from msgspec import structs

from sftui.rules.basics.sums import Sum
from sftui.rules.core.traits import Trait, Traits, trait_group
from sftui.rules.model import natures
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.sf20 import ranma
from sftui.words.message import keyword

ATTRIBUTES = (
    *trait_group(
        "attributes",
        keyword("Physical"),
        keyword("Strength"),
        keyword("Dexterity"),
        keyword("Stamina"),
    ),
    *trait_group(
        "attributes",
        keyword("Social"),
        keyword("Charisma"),
        keyword("Manipulation"),
        keyword("Appearance"),
    ),
    *trait_group(
        "attributes",
        keyword("Mental"),
        keyword("Perception"),
        keyword("Intelligence"),
        keyword("Wits"),
    ),
)
_ABILITIES = (
    *trait_group(
        "abilities",
        keyword("Talents"),
        keyword("Alertness"),
        keyword("Insight"),
        keyword("Interrogation"),
        keyword("Intimidation"),
        keyword("Streetwise"),
        keyword("Subterfuge"),
    ),
    *trait_group(
        "abilities",
        keyword("Talents"),
        keyword("Instruction"),
        keyword("Manage"),
        keyword("Searching"),
        is_supplement=True,
    ),
    *trait_group(
        "abilities",
        keyword("Skills"),
        keyword("Blind Fighting"),
        keyword("Drive"),
        keyword("Leadership"),
        keyword("Security"),
        keyword("Stealth"),
        keyword("Survival"),
    ),
    *trait_group(
        "abilities",
        keyword("Skills"),
        keyword("Bookie"),
        keyword("Demolitions"),
        keyword("Disguise"),
        keyword("Publicist"),
        keyword("Repair"),
        is_supplement=True,
    ),
    *ranma.MARTIAL_SKILLS,
    *trait_group(
        "abilities",
        keyword("Knowledges"),
        keyword("Arena"),
        keyword("Computer"),
        keyword("Investigation"),
        keyword("Medicine"),
        keyword("Mysteries"),
        keyword("Style Lore"),
    ),
    *trait_group(
        "abilities",
        keyword("Knowledges"),
        keyword("Cybernetics"),
        keyword("Finance"),
        keyword("Law"),
        keyword("Linguistics"),
        keyword("Science"),
        is_supplement=True,
    ),
)
_OF_SHADES_OF_GRAY = (
    *("instruction", "searching", "demolitions", "disguise", "repair", "finance", "law"),
)
ABILITIES = tuple(
    structs.replace(t, barred_by="no-shades-of-gray") if t.key in _OF_SHADES_OF_GRAY else t
    for t in _ABILITIES
)
TECHNIQUES = (
    *trait_group(
        "techniques",
        keyword("Basic"),
        keyword("Punch"),
        keyword("Kick"),
        keyword("Block"),
        keyword("Grab"),
        keyword("Athletics"),
        keyword("Focus"),
    ),
    *trait_group(
        "techniques",
        keyword("Weapons"),
        keyword("Axes"),
        keyword("Blunt Weapons"),
        keyword("Bows"),
        keyword("Chains/Whips"),
        keyword("Firearms"),
        keyword("Flails"),
        keyword("Heavy Weapons"),
        keyword("Knives"),
        keyword("Spears"),
        keyword("Staves"),
        keyword("Swords"),
        keyword("Thrown Weapons"),
    ),
    *ranma.TECHNIQUES,
)
BACKGROUNDS = (
    *trait_group(
        "backgrounds", keyword("Ordinary"), keyword("Allies"), keyword("Animal Companion")
    ),
    # Arena and Cybernetics are Knowledges too, so these two need keys of their own.
    Trait("home_arena", keyword("Arena"), "backgrounds", keyword("Ordinary")),
    *trait_group(
        "backgrounds",
        keyword("Ordinary"),
        keyword("Backing"),
        keyword("Clan Heritage"),
        keyword("Contacts"),
        keyword("Fame"),
        keyword("Manager"),
        keyword("Resources"),
        keyword("Sensei"),
        keyword("Staff"),
    ),
    *trait_group("backgrounds", keyword("Unique"), keyword("Animal Hybrid"), keyword("Elemental")),
    Trait("cyborg", keyword("Cybernetics"), "backgrounds", keyword("Unique")),
)


class Sf20Traits(Traits):
    declared = (*ATTRIBUTES, *ABILITIES, *TECHNIQUES, *BACKGROUNDS)
    roles = {
        "might": "strength",
        "agility": "dexterity",
        "toughness": "stamina",
        "energy": "chi",
        "effort": "willpower",
        "vitality": "health",
    }
    lists = ranma.LISTS

    def rating(self, sheet: Sheet, trait: str) -> int:
        """Cybernetics stands in for a lower Focus, and extra limbs add to their Techniques."""
        if trait == "block" and sheet.lists:
            trait = ranma.stand_in(sheet, "Block", trait)
        rating = super().rating(sheet, trait)
        if trait == "focus":
            return max(rating, sheet.rating(natures.CYBORG))
        return rating + natures.from_limbs(sheet, trait) if sheet.details else rating

    def terms(self, sheet: Sheet, *traits: str) -> Sum:
        if sheet.rating(natures.CYBORG) > sheet.rating("focus"):
            traits = tuple(natures.CYBORG if trait == "focus" else trait for trait in traits)
        return super().terms(sheet, *traits)
