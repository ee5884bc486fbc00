"""The dice that each person has for a roll that the storyteller calls."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import Sum, Term, at_least, total
from sftui.rules.combat.performing import hindrances
from sftui.rules.core.fight import Fight
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.events import TraitRoll
from sftui.rules.model.questions import Roll
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, joined, keyword, msg, named

OPPOSITION = keyword("The other side")
"""Who rolls against a character when the storyteller gives only a number of dice."""
NOBODY = keyword("The storyteller")
"""Who rolls dice that are nobody's."""
BARE_POOL = keyword("Dice")
"""The purpose of a roll of no Traits."""


def rated_besides_traits(ruleset: Ruleset) -> list[str]:
    """What else can be rolled, at its permanent rating."""
    renown = ["honor", "glory"] if ruleset.career.has_renown else []
    return [ruleset.traits.role("effort"), ruleset.traits.role("energy"), *renown]


def sheet_of(fight: Fight, name: str) -> Sheet:
    """A fighter's, or that of someone in the scene. Anybody else's is blank."""
    if name in fight.state.fighters:
        return fight[name].sheet
    return fight.state.story.person(name) or Sheet(name)


def company(fight: Fight) -> list[Sheet]:
    """The sheet of every fighter, and of everyone in the scene."""
    return [*(fighter.sheet for fighter in fight.state.fighters.values()), *fight.state.story.cast]


def has_one_pool(fight: Fight, name: str) -> bool:
    """Whether someone has no stats. A sheet that gives none reads as 1 in each Attribute."""
    sheet = sheet_of(fight, name)
    if name in fight.state.fighters and not sheet.dice:
        return False
    least = {trait.key: 1 for trait in fight.ruleset.traits if trait.section == "attributes"}
    return all(rating <= least.get(trait, 0) for trait, rating in sheet.traits.items())


def lacking_dice(fight: Fight, roll: TraitRoll) -> list[str]:
    """Those whose pool the storyteller has yet to give."""
    sides = dict.fromkeys(roll.who, roll.traits)
    sides |= {roll.against: roll.against_traits} if roll.against else {}
    return [
        name
        for name, traits in sides.items()
        if not _bare_dice(fight, roll, name) and (not traits or has_one_pool(fight, name))
    ]


def rolls_for(fight: Fight, roll: TraitRoll) -> list[Roll]:
    """Each pool that has to be rolled, in order. Whoever resists comes last."""
    if roll.kind == "split":
        wholes = [whole_pool(fight, roll, roll.who[0], share.traits) for share in roll.shares]
        return [
            _with_term(whole, Term(keyword("split"), share.dice - whole.pool))
            for whole, share in zip(wholes, roll.shares, strict=True)
        ]
    rolls = [whole_pool(fight, roll, name, roll.traits) for name in roll.who]
    if roll.kind != "resisted":
        return rolls
    if roll.against:
        return [*rolls, whole_pool(fight, roll, roll.against, roll.against_traits)]
    terms = (Term(keyword("dice"), roll.against_dice),)
    return [*rolls, _roll(OPPOSITION, keyword("resisting"), terms, roll.difficulty)]


def whole_pool(fight: Fight, roll: TraitRoll, name: str, traits: tuple[str, ...]) -> Roll:
    """What one person has for these Traits, under the roll's terms."""
    if name in roll.maneuvers:
        return _roll(name, roll.maneuvers[name], (), roll.difficulty)
    dice, difficulty = fight.ruleset.dice, roll.difficulty
    if roll.is_retry:
        difficulty += dice.retry_penalty(roll.failures.get(name, 0))
    if bare := _bare_dice(fight, roll, name):
        terms = (Term(keyword("dice"), bare),)
        pool = _roll(name, BARE_POOL, terms, dice.bounded(difficulty), words(fight, traits))
    else:
        pool = pool_of(fight, name, own_traits(fight, roll, name, traits), difficulty)
    if pool.is_open or name not in roll.who:
        return pool
    return _with_term(pool, Term(keyword("adds"), roll.adds))


def own_traits(
    fight: Fight, roll: TraitRoll, name: str, traits: tuple[str, ...]
) -> tuple[str, ...]:
    """With the Background that has been found to fit, in place of an Ability (B39)."""
    wants = fight.ruleset.traits.wants_background
    return tuple(roll.backgrounds.get(name, trait) if wants(trait) else trait for trait in traits)


def backgrounds_of(fight: Fight, name: str) -> list[tuple[str, Words, int]]:
    """The key, the label and the dots of each Background that someone has."""
    sheet = sheet_of(fight, name)
    return [
        (trait.key, named(trait.label), dots)
        for trait in fight.ruleset.traits.traits_of(sheet)
        if trait.section == "backgrounds" and (dots := sheet.rating(trait.key))
    ]


def pool_of(fight: Fight, name: str, traits: tuple[str, ...], difficulty: int) -> Roll:
    ruleset, sheet = fight.ruleset, sheet_of(fight, name)
    terms = ruleset.traits.terms(sheet, *traits)
    harder = sum(_untrained_penalty(fight, sheet, trait) or 0 for trait in traits)
    if name in fight.state.fighters:
        terms += hindrances(fight, name, traits)
        harder += ruleset.attacks.difficulty(fight, name) - ruleset.dice.difficulty
    terms = at_least(0, terms, keyword("no fewer than none"))
    purpose = " + ".join(map(ruleset.traits.label, traits))  # in English, since it seeds the dice
    roll = _roll(
        name, purpose, terms, ruleset.dice.bounded(difficulty + harder), words(fight, traits)
    )
    return structs.replace(roll, terms=(), pool=0, is_open=True) if sheet.guest else roll


def is_sure(fight: Fight, roll: TraitRoll, pool: Roll) -> bool:
    """Whether this pool may take one success unrolled (B1). Whoever buys another has to roll."""
    name = pool.fighter
    return (
        fight.ruleset.dice.has_automatic_success
        and roll.kind == "simple"
        and pool.pool >= pool.difficulty
        and name not in roll.willpower
        and not is_in_a_fight(fight, name)
    )


def is_in_a_fight(fight: Fight, name: str) -> bool:
    fighter = fight.state.fighters.get(name)
    return fight.state.phase != "idle" and fighter is not None and fighter.is_fighting


def forbidden(fight: Fight, name: str, traits: tuple[str, ...]) -> Words:
    """Why the rules give this character no roll, or nothing."""
    sheet, known = sheet_of(fight, name), fight.ruleset.traits
    if sheet.guest or has_one_pool(fight, name):
        return ""
    for trait in traits:
        if _untrained_penalty(fight, sheet, trait) is None:
            return msg("{name} has no {trait}", name=name, trait=named(known.label(trait)))
    return ""


def words(fight: Fight, traits: tuple[str, ...]) -> Words:
    labels = [named(fight.ruleset.traits.label(trait)) for trait in traits]
    return joined(" + ", labels) or named(BARE_POOL)


def check_dice(dice: int) -> None:
    if not 1 <= dice <= limits.DICE:
        raise InputError(msg("A pool has 1 to {most} dice.", most=limits.DICE))


def _untrained_penalty(fight: Fight, sheet: Sheet, trait: str) -> int | None:
    known = fight.ruleset.traits
    return 0 if known.rating(sheet, trait) else known.untrained_penalty(trait, company(fight))


def _bare_dice(fight: Fight, roll: TraitRoll, name: str) -> int:
    own = sheet_of(fight, name).dice if has_one_pool(fight, name) else 0
    return roll.dice.get(name, own)


def _with_term(pool: Roll, term: Term) -> Roll:
    terms = (*pool.terms, term) if term.value else pool.terms
    return structs.replace(pool, terms=terms, pool=min(total(terms), limits.DICE))


def _roll(name: str, purpose: str, terms: Sum, difficulty: int, about: Words = "") -> Roll:
    return Roll(
        fighter=name,
        purpose=purpose,
        terms=terms,
        pool=total(terms),
        difficulty=difficulty,
        about=about or named(purpose),
    )
