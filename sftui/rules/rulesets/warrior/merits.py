"""Warrior's merits and flaws. A few have rules, and the rest are entries on a sheet."""

from functools import cache

from sftui.rules.core.ruleset import Offer

MERITS, FLAWS = "merits", "flaws"
DEDICATED = "Dedicated Martial Artist"
EXTRA_BOX = ("Reinforced Body", "Huge Size")
TEACHERS = {
    "Do": "Mage Companion",
    "Kailindo": "Werewolf Companion",
    "Kibatsumejutsu": "Vampire Companion",
    "Klaive Dueling": "Werewolf Companion",
}
"""The merit that each of these styles needs."""

_MERITS = {
    "Warrior": "Dedicated Martial Artist 7, Reinforced Body 4, Tooth and Claw 4",
    "Psychological": "Code of Honor 1, Higher Purpose 1",
    "Mental": (
        "Common Sense 1, Concentration 1, Lightning Calculator 1, Eidetic Memory 2, Iron Will 3, "
        "Self Confident 5"
    ),
    "Awareness": "Acute Senses 1",
    "Aptitudes": (
        "Animal Magnetism 1, Ambidextrous 1, Computer Aptitude 1, Crack Driver 1, Mechanical "
        "Aptitude 1, Perfect Balance 3, Jack-of-All-Trades 5"
    ),
    "Supernatural": (
        "Past Life 1-5, True Love 1, Medium 2, Danger Sense 2, Faerie Affinity 2, Spirit Mentor "
        "3, Companion 3, Vampire Companion 3, Werewolf Companion 3, Mage Companion 3, Luck 3, "
        "Unbondable 4, Spark of Life 5, Guardian Angel 6, True Faith 7"
    ),
    "Martial Arts Ties": "Boon 1-3, Prestigious Mentor 1, Reputation 2",
    "Mortal Society": (
        "Black Market Ties 1-5, Judicial Ties 2, Mansion 3, Media Ties 2, Nightclub 2, Church "
        "Ties 3, Corporate Ties 3, Entertainment Ties 3, Police Ties 3, Political Ties 3, "
        "Underworld Ties 3, Corporation CEO 5"
    ),
    "Physical": "Double-Jointed 1, Huge Size 4",
}
_FLAWS = {
    "Psychological": (
        "Curiosity 2, Addiction 1-3, Compulsion 1, Dark Secret 1, Intolerance 1, Nightmares 1, "
        "Mild Phobia 1, Overconfident 1, Shy 1, Speech Impediment 1, Sadism/Masochism 2, "
        "Obsession 2, Vengeance 2, Flashbacks 3, Driving Goal 3, Hatred 3, Lifesaver 3, Severe "
        "Phobia 3"
    ),
    "Mental": "Amnesia 2, Confused 2, Absent-Minded 3",
    "Awareness": "Color Blindness 1, Hard of Hearing 1, Bad Sight 2, Deaf 4, Blind 6",
    "Aptitudes": "Age 1",
    "Supernatural": (
        "Throwback 1-5, Cursed 1-5, Bard's Tongue 1, Primal Marks 2, Haunted 3, Psychic Vampire "
        "5, Dark Fate 5"
    ),
    "Martial Arts Ties": (
        "Enemy 1-5, Infamous Mentor 1, Insane Mentor 1, Mentor's Resentment 1, Twisted "
        "Apprenticeship 1, Diabolical Mentor 2, Notoriety 3"
    ),
    "Mortal Society": "Ward 3, Hunted 4",
    "Physical": (
        "Allergic 1-4, Asthma 1, Short 1, Disfigured 2, Child 3, Deformity 3, Lame 3, One Arm 3, "
        "Mute 4, Paraplegic 6"
    ),
}
_RULES = {
    DEDICATED: "Combat Abilities cost half the experience.",
    "Reinforced Body": "One more box on each track. Not with Huge Size.",
    "Huge Size": "One more box on each track. Not with Reinforced Body.",
    "Tooth and Claw": "Bite and Claw cards, which do kill damage.",
    "Mage Companion": "An Akashic friend, who can teach Do.",
    "Vampire Companion": "A friend who can teach Kibatsumejutsu.",
    "Werewolf Companion": "A friend who can teach Kailindo and Klaive Dueling.",
}


def offers(kind: str) -> list[Offer]:
    return list(by_name(kind).values())


@cache
def by_name(kind: str) -> dict[str, Offer]:
    found = {}
    for group, entries in (_MERITS if kind == MERITS else _FLAWS).items():
        for name, _, figures in (entry.rpartition(" ") for entry in entries.split(", ")):
            points = tuple(range(int(figures[0]), int(figures[-1]) + 1))
            rule = _RULES.get(name, "What it does is up to the storyteller.")
            found[name] = Offer(name, points, f"{group}. {rule}")
    return found
