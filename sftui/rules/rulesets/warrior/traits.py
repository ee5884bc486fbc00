"""What a Warrior sheet holds."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from sftui.rules.core.traits import SheetList, Traits, trait_group
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.sf20.traits import ABILITIES as SF20_ABILITIES
from sftui.rules.rulesets.sf20.traits import Sf20Traits
from sftui.rules.rulesets.warrior.merits import FLAWS, MERITS
from sftui.words.message import keyword, msg

ATTRIBUTES = tuple(trait for trait in Sf20Traits.declared if trait.section == "attributes")
_ABILITIES = (
    *(structs.replace(t, barred_by="") for t in SF20_ABILITIES if not t.house_rule),
    *trait_group("abilities", keyword("Skills"), keyword("Firearms"), keyword("Meditation")),
)
ABILITIES = tuple(
    trait
    for group in ("Talents", "Skills", "Knowledges")
    for trait in sorted(_ABILITIES, key=lambda trait: (trait.is_supplement, trait.label))
    if trait.group == group
)
COMBAT_ABILITIES = trait_group(
    "techniques",
    keyword("Combat"),
    keyword("Athletics"),
    keyword("Brawl"),
    keyword("Dodge"),
    keyword("Melee"),
)
FOCUS = trait_group("techniques", keyword("Focus"), keyword("Focus"))
# What an Arena does is a rule of SF20's circuit.
BACKGROUNDS = tuple(
    trait
    for trait in Sf20Traits.declared
    if trait.group == "Ordinary" and trait.key != "home_arena"
)

HALF_FOCUS = "half_focus"
FAVORITE, ARMED_STYLE = "favorite_attack", "armed_style"
GESTURES, PHRASES = RESTRICTIONS = ("gestures", "phrases")


class WarriorTraits(Traits):
    declared = (*ATTRIBUTES, *ABILITIES, *COMBAT_ABILITIES, *FOCUS, *BACKGROUNDS)
    roles = {
        **Sf20Traits.roles,
        "vitality": "stun",
        "block": "dodge",
        **dict.fromkeys(("punch", "kick", "grab", "throw"), "brawl"),
        HALF_FOCUS: HALF_FOCUS,
    }
    lists = (
        SheetList(MERITS, keyword("Merits"), msg("They cost freebies."), step=keyword("Merits")),
        SheetList(
            FLAWS, keyword("Flaws"), msg("They give up to 7 freebies back."), step=keyword("Merits")
        ),
        SheetList(
            GESTURES,
            keyword("Gestures"),
            msg("A Focus maneuver that needs free hands: 1 point cheaper, and 1 slower."),
            step=keyword("Restrictions"),
        ),
        SheetList(
            PHRASES,
            keyword("Phrases"),
            msg("A Focus maneuver that needs a spoken word: 1 point cheaper, and 1 slower."),
            step=keyword("Restrictions"),
        ),
    )
    details = ("nature", "demeanor", FAVORITE, ARMED_STYLE)
    figure_words = (keyword("Initiative"), keyword("Damage"), keyword("Move"))
    section_words = {"techniques": keyword("Combat Abilities")}

    def __init__(self, other_labels: Mapping[str, str]) -> None:
        super().__init__({**other_labels, HALF_FOCUS: keyword("half Focus")})

    def rating(self, sheet: Sheet, trait: str) -> int:
        return sheet.rating("focus") // 2 if trait == HALF_FOCUS else super().rating(sheet, trait)

    def untrained_penalty(self, trait: str, company: Iterable[Sheet] = ()) -> int | None:
        """Meditation only adds dice to a roll that every warrior has."""
        return 0 if trait == "meditation" else super().untrained_penalty(trait, company)
