"""People with no sheet file: a stranger, a walk-on from a few numbers, and a guest."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, need_within
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import OPPONENT, PLAYER, Sheet
from sftui.rules.model.state import Fighter, Seat
from sftui.rules.rulings.lineup import Entrant
from sftui.words.message import keyword, msg, named

AVERAGE = 2
"""A walk-on's rating in the Attributes that nobody is asked about, and their Willpower."""
WALK_ON = {"might": 2, "agility": 2, "toughness": 2, keyword("Techniques"): 1, "vitality": 5}
"""The numbers to ask for, by role, with the default of each."""
GUEST = {"toughness": 3, "vitality": 10}


def stranger(name: str, line: str, ruleset: str, part: str) -> Sheet:
    return Sheet(name, ruleset).described(concept=line, part=part)


def as_a_person(fighter: Fighter) -> Sheet:
    """Under the name that the table knows. One of a gang is not the sheet that they share."""
    sheet = fighter.sheet
    if sheet.name != fighter.name:
        sheet = structs.replace(sheet, name=fighter.name, id="", also=())
    if sheet.part == PLAYER and not fighter.party:
        return sheet.described(part=OPPONENT)
    return sheet


def walk_on(name: str, numbers: dict[str, int], ruleset: Ruleset, library: Library) -> Entrant:
    traits = {trait.key: AVERAGE for trait in ruleset.traits if trait.section == "attributes"}
    basics = {m.technique for m in library.maneuvers if m.kind == "basic"}
    traits |= {
        ruleset.traits.role(technique): numbers["Techniques"] for technique in sorted(basics)
    }
    traits |= {
        ruleset.traits.role(role): numbers[role] for role in ("might", "agility", "toughness")
    }
    pools = _pools(ruleset, numbers) | {ruleset.traits.role("effort"): AVERAGE}
    sheet = ruleset.pools.completed(Sheet(name, ruleset.name, traits=traits, pools=pools))
    return Entrant(sheet, library.records_for(sheet))


def guest(name: str, numbers: dict[str, int], ruleset: Ruleset, library: Library) -> Entrant:
    """The program keeps a guest's order, Health and dizzy. Speeds and successes are typed."""
    traits = {ruleset.traits.role("toughness"): numbers["toughness"]}
    sheet = Sheet(name, ruleset.name, traits=traits, pools=_pools(ruleset, numbers), guest=True)
    sheet = ruleset.pools.completed(sheet)
    records = library.records_for(sheet)
    if not any(record.kind == "guest" for record in records.values()):
        raise InputError(
            msg(
                "{game} has no cards for a guest. Add a walk-on instead.", game=named(ruleset.title)
            )
        )
    return Entrant(sheet, records, seat=Seat("paper", real_dice=True), party=True)


def check_number(role: str, number: int) -> None:
    low = 1 if role == "vitality" else 0
    need_within(number, low, limits.RATING)


def _pools(ruleset: Ruleset, numbers: dict[str, int]) -> dict[str, int]:
    pools = {pool.key: pool.default for pool in ruleset.pools if pool.default is not None}
    return pools | {ruleset.traits.role("vitality"): numbers["vitality"]}
