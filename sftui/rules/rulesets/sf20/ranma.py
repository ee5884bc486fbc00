"""What the ranma house rule adds to an SF20 sheet: martial Skills, drills, and what was watched."""

from sftui.rules.core.traits import SheetList, trait_group
from sftui.rules.model.events.house import DRILLS, WATCHED
from sftui.rules.model.sheet import Sheet
from sftui.words.message import keyword, msg

RANMA = "ranma"
MARTIAL_SKILLS = trait_group(
    "abilities",
    keyword("Skills"),
    keyword("Judo"),
    keyword("Karate"),
    keyword("Kempo"),
    keyword("Aikido"),
    house_rule=RANMA,
)
TECHNIQUES = trait_group(
    "techniques",
    keyword("Ranma"),
    keyword("Throwing"),
    keyword("Parry"),
    keyword("Entangle"),
    keyword("Slashing"),
    keyword("Thrusting"),
    keyword("Feint"),
    house_rule=RANMA,
)
LISTS = (
    SheetList(
        DRILLS,
        keyword("Drills"),
        msg("A non-combatant's basic maneuvers: one for each dot of a martial Skill."),
        step=keyword("Ranma"),
        house_rule=RANMA,
    ),
    SheetList(
        WATCHED,
        keyword("Watched"),
        msg("Maneuvers seen but not known, with how often. Fights add to it."),
        step=keyword("Ranma"),
        house_rule=RANMA,
    ),
)


def stand_in(sheet: Sheet, card: str, technique: str) -> str:
    """The martial Skill that a card is drilled in, or else its Technique.

    The best Skill takes the first drills.
    """
    if card not in sheet.entries(DRILLS):
        return technique
    skills = sorted((skill.key for skill in MARTIAL_SKILLS), key=lambda s: -sheet.rating(s))
    dots = [skill for skill in skills for _ in range(sheet.rating(skill))]
    skill = dict(zip(sheet.entries(DRILLS), dots, strict=False)).get(card, technique)
    return max(technique, skill, key=sheet.rating)
