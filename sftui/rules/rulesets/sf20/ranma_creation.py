"""The ranma house rule's part in making an SF20 character: non-combatants and their drills."""

from msgspec import structs

from sftui.rules.basics.names import key
from sftui.rules.core.budgets import Charter, Remark
from sftui.rules.core.creation import Offer, offer_of
from sftui.rules.model.events.house import DRILLS
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import free_traits
from sftui.rules.rulesets.sf20.creation import MANAGER, Sf20Creation
from sftui.rules.rulesets.sf20.ranma import MARTIAL_SKILLS, RANMA
from sftui.rules.rulesets.sf20.traits import TECHNIQUES
from sftui.words.message import keyword, listed, msg, named, plural

NON_COMBATANT = keyword("Non-combatant")


class Sf20CreationWithRanma(Sf20Creation):
    """SF20's own, for everyone who is no non-combatant."""

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        if kind == DRILLS:
            return [offer_of(m) for m in library.records if m.kind == "basic"]
        return [offer_of(m, (1, 2, 3)) for m in library.records if m.is_special]

    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        choices = super().choices(sheet, library)
        if RANMA in library.house_rules:
            choices["role"] += (NON_COMBATANT,)
        return choices

    def charter(self, sheet: Sheet, library: Library) -> Charter:
        if not _is_non_combatant(sheet):
            return super().charter(sheet, library)
        charter = super().charter(sheet if sheet.style else _as_manager(sheet), library)
        return structs.replace(charter, is_fighter=False)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        dots, drills = _martial_dots(sheet), len(sheet.entries(DRILLS))
        is_one = _is_non_combatant(sheet)
        problems = super().problems(_as_manager(sheet) if is_one else sheet, library, new=new)
        if drills > dots:
            text = plural(
                "{n} drill takes a dot of a martial Skill, not {dots}",
                "{n} drills take as many dots of a martial Skill, not {dots}",
                drills,
                dots=dots,
            )
            problems.append(Remark(text, msg("Drop {n}, or raise the Skill", n=drills - dots)))
        techniques = (*TECHNIQUES, *free_traits(sheet, "techniques"))
        if is_one and (bought := [named(t.label) for t in techniques if sheet.rating(t.key)]):
            text = msg(
                "A non-combatant has a martial Skill in place of {techniques}",
                techniques=listed(bought),
            )
            problems.append(Remark(text, msg("Drop the Techniques, or the Skill and the role")))
        known = filter(None, map(library.maneuver, sheet.maneuvers))
        if is_one and (specials := [named(m.name) for m in known if m.is_special]):
            text = msg("A non-combatant has no Special Maneuvers")
            problems.append(Remark(text, msg("Drop {maneuvers}", maneuvers=listed(specials))))
        return problems

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        notes = super().notes(sheet, library)
        if (left := _martial_dots(sheet) - len(sheet.entries(DRILLS))) > 0:
            text = plural("Still to choose: {n} drill", "Still to choose: {n} drills", left)
            notes.append(Remark(text))
        return notes


def _martial_dots(sheet: Sheet) -> int:
    return sum(sheet.rating(skill.key) for skill in MARTIAL_SKILLS)


def _is_non_combatant(sheet: Sheet) -> bool:
    return key(sheet.details.get("role", "")) == key(NON_COMBATANT) or _martial_dots(sheet) > 0


def _as_manager(sheet: Sheet) -> Sheet:
    """SF20's own character who does not fight: one who needs no style."""
    return structs.replace(sheet, details={**sheet.details, "role": MANAGER})
