"""The Traits of a Rising Forces sheet, and what SF20 calls them."""

from sftui.rules.basics.names import key
from sftui.rules.core.ruleset import free_trait, traits
from sftui.rules.model.sheet import Sheet

ATTRIBUTES = (
    *traits("attributes", "Physical", "Strength, Reflexes, Endurance"),
    *traits("attributes", "Mental", "Reason, Intuition, Willpower"),
    *traits("attributes", "Social/Spiritual", "Aura, Influence, Stability"),
)
TECHNIQUES = (
    *traits("techniques", "Standard", "Punch, Kick, Block, Grab, Athletics, Focus"),
    *traits(
        "techniques",
        "Weapons",
        "Axes, Chains, Clubs, Knives, Spears, Swords, Archery, Firearms, Heavy Weapons",
    ),
)
SUGGESTED_BACKGROUNDS = (
    *("Bodyguard", "Circus Acrobat", "Deckhand", "Field Medic", "Fortune Teller", "Gambler"),
    *("Junkyard Mechanic", "Mountain Guide", "Night Porter", "Old Money", "Pirate Radio Host"),
    *("Retired Detective", "Stunt Double", "Temple Cook", "Union Steward"),
)
NATURES = {
    "elemental": free_trait("backgrounds", "Elemental").key,
    "animal_hybrid": free_trait("backgrounds", "Animal Hybrid").key,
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
"""SF20's Stamina is Endurance too, but it is not here: in this game that word is a pool."""

MASTERED, UNRELIABLE = "mastered", "unreliable"


def is_martial_artist(sheet: Sheet) -> bool:
    return key(sheet.details.get("role", "")) not in ("civilian", "opponent", "animal")
