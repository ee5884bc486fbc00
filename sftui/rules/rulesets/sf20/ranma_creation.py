"""The ranma house rule's part in an SF20 sheet: non-combatants, and what a fighter has watched."""

from msgspec import structs

from sftui.rules.basics.names import count, key, listed
from sftui.rules.core.budgets import Charter, Remark
from sftui.rules.core.ruleset import Offer, SheetList
from sftui.rules.model.events.house import WATCHED
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.sf20.creation import Sf20Creation
from sftui.rules.rulesets.sf20.traits import MARTIAL_SKILLS, RANMA, TECHNIQUES

DRILLS, NON_COMBATANT = "drills", "Non-combatant"
LISTS = (
    SheetList(
        DRILLS,
        "Drills",
        "A non-combatant's basic maneuvers: one for each dot of a martial Skill.",
        step="Ranma",
        house_rule=RANMA,
    ),
    SheetList(
        WATCHED,
        "Watched",
        "Maneuvers seen but not known, with how often. Fights add to it.",
        step="Ranma",
        house_rule=RANMA,
    ),
)


def offers(kind: str, library: Library) -> list[Offer]:
    if kind == DRILLS:
        return [Offer(m.name, help=m.help) for m in library.records if m.kind == "basic"]
    return [Offer(m.name, (1, 2, 3), m.help) for m in library.records if m.is_special]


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


def _martial_dots(sheet: Sheet) -> int:
    return sum(sheet.rating(skill.key) for skill in MARTIAL_SKILLS)


def _has_the_role(sheet: Sheet) -> bool:
    return key(sheet.details.get("role", "")) == key(NON_COMBATANT)


class RanmaCreation(Sf20Creation):
    """SF20's own, for everyone who is no non-combatant."""

    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        choices = super().choices(sheet, library)
        if RANMA in library.house_rules:
            choices["role"] += (NON_COMBATANT,)
        return choices

    def charter(self, sheet: Sheet, library: Library) -> Charter:
        if not (_has_the_role(sheet) or _martial_dots(sheet)):
            return super().charter(sheet, library)
        charter = super().charter(sheet if sheet.style else _as_manager(sheet), library)
        return structs.replace(charter, is_fighter=False)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        dots, drills = _martial_dots(sheet), len(sheet.entries(DRILLS))
        is_one = bool(dots) or _has_the_role(sheet)
        problems = super().problems(_as_manager(sheet) if is_one else sheet, library, new=new)
        if drills > dots:
            text = f"{count(drills, 'drill')} take as many dots of a martial Skill, not {dots}"
            problems.append(Remark(text, f"Drop {drills - dots}, or raise the Skill"))
        if is_one and (bought := [t.label for t in TECHNIQUES if sheet.rating(t.key)]):
            text = f"A non-combatant has a martial Skill in place of {listed(bought)}"
            problems.append(Remark(text, "Drop the Techniques, or the Skill and the role"))
        known = filter(None, map(library.maneuver, sheet.maneuvers))
        if is_one and (specials := [m.name for m in known if m.is_special]):
            text = "A non-combatant has no Special Maneuvers"
            problems.append(Remark(text, f"Drop {listed(specials)}"))
        return problems

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        notes = super().notes(sheet, library)
        if (left := _martial_dots(sheet) - len(sheet.entries(DRILLS))) > 0:
            notes.append(Remark(f"Still to choose: {count(left, 'drill')}"))
        return notes


def _as_manager(sheet: Sheet) -> Sheet:
    """SF20's own character who does not fight: one who needs no style."""
    return structs.replace(sheet, details={**sheet.details, "role": "Manager"})
