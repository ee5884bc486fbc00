"""Warrior's merits and flaws. A few have rules, and the rest are entries on a sheet."""

from functools import cache

from sftui.rules.core.creation import Offer
from sftui.words.message import keyword, msg, named

MERITS, FLAWS = "merits", "flaws"
DEDICATED = keyword("Dedicated Martial Artist")
EXTRA_BOX = (keyword("Reinforced Body"), keyword("Huge Size"))
TEACHERS = {
    keyword("Do"): keyword("Mage Companion"),
    keyword("Kailindo"): keyword("Werewolf Companion"),
    keyword("Kibatsumejutsu"): keyword("Vampire Companion"),
    keyword("Klaive Dueling"): keyword("Werewolf Companion"),
}
"""The merit that each of these styles needs."""

_Groups = dict[str, dict[str, tuple[int, ...]]]
"""Entries by group, each with the points that it can be taken at."""

_MERITS: _Groups = {
    keyword("Warrior"): {
        keyword("Dedicated Martial Artist"): (7,),
        keyword("Reinforced Body"): (4,),
        keyword("Tooth and Claw"): (4,),
    },
    keyword("Psychological"): {keyword("Code of Honor"): (1,), keyword("Higher Purpose"): (1,)},
    keyword("Mental"): {
        keyword("Common Sense"): (1,),
        keyword("Concentration"): (1,),
        keyword("Lightning Calculator"): (1,),
        keyword("Eidetic Memory"): (2,),
        keyword("Iron Will"): (3,),
        keyword("Self Confident"): (5,),
    },
    keyword("Awareness"): {keyword("Acute Senses"): (1,)},
    keyword("Aptitudes"): {
        keyword("Animal Magnetism"): (1,),
        keyword("Ambidextrous"): (1,),
        keyword("Computer Aptitude"): (1,),
        keyword("Crack Driver"): (1,),
        keyword("Mechanical Aptitude"): (1,),
        keyword("Perfect Balance"): (3,),
        keyword("Jack-of-All-Trades"): (5,),
    },
    keyword("Supernatural"): {
        keyword("Past Life"): (1, 2, 3, 4, 5),
        keyword("True Love"): (1,),
        keyword("Medium"): (2,),
        keyword("Danger Sense"): (2,),
        keyword("Faerie Affinity"): (2,),
        keyword("Spirit Mentor"): (3,),
        keyword("Companion"): (3,),
        keyword("Vampire Companion"): (3,),
        keyword("Werewolf Companion"): (3,),
        keyword("Mage Companion"): (3,),
        keyword("Luck"): (3,),
        keyword("Unbondable"): (4,),
        keyword("Spark of Life"): (5,),
        keyword("Guardian Angel"): (6,),
        keyword("True Faith"): (7,),
    },
    keyword("Martial Arts Ties"): {
        keyword("Boon"): (1, 2, 3),
        keyword("Prestigious Mentor"): (1,),
        keyword("Reputation"): (2,),
    },
    keyword("Mortal Society"): {
        keyword("Black Market Ties"): (1, 2, 3, 4, 5),
        keyword("Judicial Ties"): (2,),
        keyword("Mansion"): (3,),
        keyword("Media Ties"): (2,),
        keyword("Nightclub"): (2,),
        keyword("Church Ties"): (3,),
        keyword("Corporate Ties"): (3,),
        keyword("Entertainment Ties"): (3,),
        keyword("Police Ties"): (3,),
        keyword("Political Ties"): (3,),
        keyword("Underworld Ties"): (3,),
        keyword("Corporation CEO"): (5,),
    },
    keyword("Physical"): {keyword("Double-Jointed"): (1,), keyword("Huge Size"): (4,)},
}
_FLAWS: _Groups = {
    keyword("Psychological"): {
        keyword("Curiosity"): (2,),
        keyword("Addiction"): (1, 2, 3),
        keyword("Compulsion"): (1,),
        keyword("Dark Secret"): (1,),
        keyword("Intolerance"): (1,),
        keyword("Nightmares"): (1,),
        keyword("Mild Phobia"): (1,),
        keyword("Overconfident"): (1,),
        keyword("Shy"): (1,),
        keyword("Speech Impediment"): (1,),
        keyword("Sadism/Masochism"): (2,),
        keyword("Obsession"): (2,),
        keyword("Vengeance"): (2,),
        keyword("Flashbacks"): (3,),
        keyword("Driving Goal"): (3,),
        keyword("Hatred"): (3,),
        keyword("Lifesaver"): (3,),
        keyword("Severe Phobia"): (3,),
    },
    keyword("Mental"): {
        keyword("Amnesia"): (2,),
        keyword("Confused"): (2,),
        keyword("Absent-Minded"): (3,),
    },
    keyword("Awareness"): {
        keyword("Color Blindness"): (1,),
        keyword("Hard of Hearing"): (1,),
        keyword("Bad Sight"): (2,),
        keyword("Deaf"): (4,),
        keyword("Blind"): (6,),
    },
    keyword("Aptitudes"): {keyword("Age"): (1,)},
    keyword("Supernatural"): {
        keyword("Throwback"): (1, 2, 3, 4, 5),
        keyword("Cursed"): (1, 2, 3, 4, 5),
        keyword("Bard's Tongue"): (1,),
        keyword("Primal Marks"): (2,),
        keyword("Haunted"): (3,),
        keyword("Psychic Vampire"): (5,),
        keyword("Dark Fate"): (5,),
    },
    keyword("Martial Arts Ties"): {
        keyword("Enemy"): (1, 2, 3, 4, 5),
        keyword("Infamous Mentor"): (1,),
        keyword("Insane Mentor"): (1,),
        keyword("Mentor's Resentment"): (1,),
        keyword("Twisted Apprenticeship"): (1,),
        keyword("Diabolical Mentor"): (2,),
        keyword("Notoriety"): (3,),
    },
    keyword("Mortal Society"): {keyword("Ward"): (3,), keyword("Hunted"): (4,)},
    keyword("Physical"): {
        keyword("Allergic"): (1, 2, 3, 4),
        keyword("Asthma"): (1,),
        keyword("Short"): (1,),
        keyword("Disfigured"): (2,),
        keyword("Child"): (3,),
        keyword("Deformity"): (3,),
        keyword("Lame"): (3,),
        keyword("One Arm"): (3,),
        keyword("Mute"): (4,),
        keyword("Paraplegic"): (6,),
    },
}
_RULES = {
    DEDICATED: msg("Combat Abilities cost half the experience."),
    keyword("Reinforced Body"): msg("One more box on each track. Not with Huge Size."),
    keyword("Huge Size"): msg("One more box on each track. Not with Reinforced Body."),
    keyword("Tooth and Claw"): msg("Bite and Claw cards, which do kill damage."),
    keyword("Mage Companion"): msg("An Akashic friend, who can teach Do."),
    keyword("Vampire Companion"): msg("A friend who can teach Kibatsumejutsu."),
    keyword("Werewolf Companion"): msg("A friend who can teach Kailindo and Klaive Dueling."),
}
_NO_RULE = msg("What it does is up to the storyteller.")


@cache
def by_name(kind: str) -> dict[str, Offer]:
    offers = {}
    for group, entries in (_MERITS if kind == MERITS else _FLAWS).items():
        for name, points in entries.items():
            about = msg("{group}. {rule}", group=named(group), rule=_RULES.get(name, _NO_RULE))
            offers[name] = Offer(name, points, about)
    return offers
