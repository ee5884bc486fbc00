"""The Traits of a Rising Forces sheet."""

from collections.abc import Mapping

from sftui.rules.basics.names import key
from sftui.rules.core.traits import SheetList, Traits, trait_group
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import free_section, free_traits
from sftui.rules.rulesets.rising_forces.pools import BURNED, HEALTH, SPIRIT, STAMINA
from sftui.rules.rulesets.rising_forces.sf20_terms import OWN_TRAITS, OWN_WORDS, RENAMED, reworded
from sftui.rules.rulesets.sf20.traits import Sf20Traits
from sftui.words.message import keyword, msg

ATTRIBUTES = (
    *trait_group(
        "attributes",
        keyword("Physical"),
        keyword("Strength"),
        keyword("Reflexes"),
        keyword("Endurance"),
    ),
    *trait_group(
        "attributes",
        keyword("Mental"),
        keyword("Reason"),
        keyword("Intuition"),
        keyword("Willpower"),
    ),
    *trait_group(
        "attributes",
        keyword("Social/Spiritual"),
        keyword("Aura"),
        keyword("Influence"),
        keyword("Stability"),
    ),
)
TECHNIQUES = (
    *trait_group(
        "techniques",
        keyword("Standard"),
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
        keyword("Chains"),
        keyword("Clubs"),
        keyword("Knives"),
        keyword("Spears"),
        keyword("Swords"),
        keyword("Archery"),
        keyword("Firearms"),
        keyword("Heavy Weapons"),
    ),
)
SUGGESTED_BACKGROUNDS = (
    keyword("Bodyguard"),
    keyword("Circus Acrobat"),
    keyword("Deckhand"),
    keyword("Field Medic"),
    keyword("Fortune Teller"),
    keyword("Gambler"),
    keyword("Junkyard Mechanic"),
    keyword("Mountain Guide"),
    keyword("Night Porter"),
    keyword("Old Money"),
    keyword("Pirate Radio Host"),
    keyword("Retired Detective"),
    keyword("Stunt Double"),
    keyword("Temple Cook"),
    keyword("Union Steward"),
)
MASTERED, UNRELIABLE = "mastered", "unreliable"


class RisingTraits(Traits):
    declared = (*ATTRIBUTES, *TECHNIQUES)
    renamed = OWN_TRAITS
    free_form = {"backgrounds": SUGGESTED_BACKGROUNDS}
    lists = (
        SheetList(
            MASTERED,
            keyword("Mastered"),
            msg(
                "A dot in Punch, Kick or a weapon masters one basic blow, which then costs no "
                "Stamina. The lightest come first, unless you choose others."
            ),
            step=keyword("Mastery"),
        ),
        SheetList(
            UNRELIABLE,
            keyword("Unreliable"),
            msg(
                "A known maneuver that is only part paid for. It rolls those points to work at all."
            ),
            step=keyword("Mastery"),
            house_rule="unreliable-powers",
        ),
    )
    tie_traits = ("intuition",)
    figure_words = (keyword("Priority"), keyword("Power"), keyword("Mobility"))

    def __init__(self, other_labels: Mapping[str, str], *, is_classic: bool) -> None:
        super().__init__(other_labels)
        self.roles = {
            **RENAMED,
            "might": "strength",
            "agility": "reflexes",
            "toughness": "endurance",
            "energy": "chi" if is_classic else SPIRIT,
            "effort": "will" if is_classic else STAMINA,
            "vitality": HEALTH,
            "aggravated": BURNED[HEALTH],
        }

    def label(self, name: str) -> str:
        """SF20's maneuvers also name Abilities, which this game does not have."""
        label = super().label(name)
        return label if self.is_trait(name) or ":" in name else label.replace("_", " ").title()

    def _reworded(self, text: str) -> str:
        return reworded(text)

    def keywords(self) -> set[str]:
        borrowed = (self.label(trait.key) for trait in Sf20Traits.declared)
        return {*super().keywords(), *borrowed, *OWN_WORDS.values()}

    def rating(self, sheet: Sheet, trait: str) -> int:
        """A Background stands in for the SF20 Ability that has its name."""
        own = super().rating(sheet, trait)
        if own or self.is_trait(trait) or free_section(trait) == "techniques":
            return own
        wanted = key(self.label(trait))
        others = free_traits(sheet, "abilities", "backgrounds")
        return next((sheet.rating(t.key) for t in others if key(t.label) == wanted), 0)
