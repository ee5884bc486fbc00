"""The Traits of an SF20 sheet."""

from msgspec import structs

from sftui.rules.core.ruleset import Trait, traits

RANMA = "ranma"


def _of_ranma(section: str, group: str, labels: str) -> tuple[Trait, ...]:
    return tuple(structs.replace(t, house_rule=RANMA) for t in traits(section, group, labels))


MARTIAL_SKILLS = _of_ranma("abilities", "Skills", "Judo, Karate, Kempo, Aikido")
ATTRIBUTES = (
    *traits("attributes", "Physical", "Strength, Dexterity, Stamina"),
    *traits("attributes", "Social", "Charisma, Manipulation, Appearance"),
    *traits("attributes", "Mental", "Perception, Intelligence, Wits"),
)
ABILITIES = (
    *traits(
        "abilities",
        "Talents",
        "Alertness, Insight, Interrogation, Intimidation, Streetwise, Subterfuge",
        "Instruction, Manage, Searching",
    ),
    *traits(
        "abilities",
        "Skills",
        "Blind Fighting, Drive, Leadership, Security, Stealth, Survival",
        "Bookie, Demolitions, Disguise, Publicist, Repair",
    ),
    *MARTIAL_SKILLS,
    *traits(
        "abilities",
        "Knowledges",
        "Arena, Computer, Investigation, Medicine, Mysteries, Style Lore",
        "Cybernetics, Finance, Law, Linguistics, Science",
    ),
)
TECHNIQUES = (
    *traits("techniques", "Basic", "Punch, Kick, Block, Grab, Athletics, Focus"),
    *traits(
        "techniques",
        "Weapons",
        "Axes, Blunt Weapons, Bows, Chains/Whips, Firearms, Flails, Heavy Weapons, Knives, "
        "Spears, Staves, Swords, Thrown Weapons",
    ),
    *_of_ranma("techniques", "Ranma", "Throwing, Parry, Entangle, Slashing, Thrusting, Feint"),
)
BACKGROUNDS = (
    *traits("backgrounds", "Ordinary", "Allies, Animal Companion"),
    # Arena and Cybernetics are Knowledges too, so these two need keys of their own.
    Trait("home_arena", "Arena", "backgrounds", "Ordinary"),
    *traits(
        "backgrounds",
        "Ordinary",
        "Backing, Clan Heritage, Contacts, Fame, Manager, Resources, Sensei, Staff",
    ),
    *traits("backgrounds", "Unique", "Animal Hybrid, Elemental"),
    Trait("cyborg", "Cybernetics", "backgrounds", "Unique"),
)
