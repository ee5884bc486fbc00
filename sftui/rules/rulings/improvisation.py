"""What the storyteller does for the ranma house rule: letting a fighter try a maneuver that they
do not know, and granting adds."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError, refuse
from sftui.rules.combat import hand
from sftui.rules.core.cards import Card
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import IMPROVISED
from sftui.rules.effects.house.improvising import (
    ADDS,
    Flawless,
    Improvise,
    NonCombatant,
    refuses_adds,
)
from sftui.rules.model import events as ev
from sftui.rules.model.events.house import WATCHED, Mastered
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, msg, named

_ONLY_WHEN_LEARNED = ("jumping-basics", "power")
"""The effects that work without their card being played, and so without its roll."""
_RULE = "ranma"


def is_in_play(fight: Fight) -> bool:
    return fight.has_rule(_RULE)


def improviser(fight: Fight, name: str) -> Card | None:
    """What a fighter plays with a maneuver of their own, to improvise it."""
    return next((c for c in fight.deck(name).together.values() if IMPROVISED in c.marks), None)


def need_improviser(fight: Fight, name: str) -> Card:
    if card := improviser(fight, name):
        return card
    if is_in_play(fight) and fight[name].sheet.guest:
        raise InputError(
            msg("{name} is a guest: type the successes of whatever they improvise.", name=name)
        )
    raise InputError(msg("Improvising needs the house rule {rule}.", rule=_RULE))


def terms_for(fight: Fight, name: str, unknown: Maneuver) -> Improvise:
    effects = need_improviser(fight, name).effects
    return next(e for e in effects if isinstance(e, Improvise)).at_trying(unknown)


def check_able(fight: Fight, name: str) -> None:
    """Refuse someone who may try no unknown maneuver at all."""
    need_improviser(fight, name)
    passives = (effect for _, effect in fight.deck(name).passives)
    if any(isinstance(e, NonCombatant) and e.binds(fight.sheet(name)) for e in passives):
        raise InputError(msg("{name} is a non-combatant, and cannot improvise.", name=name))


def undrilled(fight: Fight, name: str, card: str) -> Words:
    """Why being a non-combatant keeps a fighter from one of their cards, or nothing."""
    deck = fight.deck(name)
    binding = (effect for _, effect in deck.passives if isinstance(effect, NonCombatant))
    return next(filter(None, (e.forbids(fight, name, deck.cards[card]) for e in binding)), "")


def lacks_focus(fight: Fight, name: str, unknown: Maneuver) -> bool:
    return fight.rating(name, "focus") < terms_for(fight, name, unknown).focus


def unknown_to(fight: Fight, name: str, library: Library) -> list[Maneuver]:
    """What a fighter has watched, then the rest, easiest first, then what is beyond them."""
    sheet = fight.sheet(name)
    found = [
        m
        for m in library.records
        if m.is_special and m.has_card
        if m.name not in sheet.maneuvers and not m.absence(fight.house_rules)
    ]

    def hardness(m: Maneuver) -> tuple[bool, bool, int, str]:
        is_unseen = m.name not in sheet.entries(WATCHED)
        difficulty = terms_for(fight, name, m).difficulty_for(sheet)
        return lacks_focus(fight, name, m), is_unseen, difficulty, m.name

    return sorted(found, key=hardness)


def try_unknown(fight: Fight, name: str, maneuver: Maneuver) -> tuple[str, list[ev.Event]]:
    """The improvised form of a maneuver, and the events that put it in a fighter's hand for the
    rest of the fight."""
    check_able(fight, name)
    if not (maneuver.is_special and maneuver.has_card):
        raise InputError(
            msg(
                "{maneuver} is no Special Maneuver with a card of its own.",
                maneuver=named(maneuver.name),
            )
        )
    refuse(maneuver.absence(fight.house_rules))
    if lacks_focus(fight, name, maneuver):
        raise InputError(
            msg(
                "An unknown {maneuver} needs Focus {needed}, and {name} has {focus}.",
                maneuver=named(maneuver.name),
                needed=terms_for(fight, name, maneuver).focus,
                name=name,
                focus=fight.rating(name, "focus"),
            )
        )
    card = f"{IMPROVISED.title()} {maneuver.name}"
    if card in fight.deck(name).cards:
        return card, []
    terms = {"use": "improvise", **structs.asdict(terms_for(fight, name, maneuver))}
    kept = (effect for effect in maneuver.effects if effect["use"] not in _ONLY_WHEN_LEARNED)
    # The mark lets an effect that names the maneuver know this form of it too.
    effects = (terms, *kept, {"use": "mark", "words": [maneuver.name]})
    record = structs.replace(maneuver, name=card, also=(), effects=effects)
    label = f"unknown {maneuver.name}"  # not prose: a key
    in_hand = Lasting(label, ({"use": "tries", "card": card},), starts=0)
    return card, [ev.Recorded(record), ev.EffectBegan(name, in_hand)]


def flawless(fight: Fight, name: str) -> Flawless | None:
    """What a fighter's Special Maneuvers count as in a roll, where they count at all."""
    if name not in fight.state.fighters:
        return None
    return next((e for _, e in fight.deck(name).passives if isinstance(e, Flawless)), None)


def mastered_by(fight: Fight, name: str) -> list[Maneuver]:
    """The Special Maneuvers that a fighter could use in place of a roll."""
    deck = fight.deck(name)
    cards = (card.maneuver for card in (*deck.cards.values(), *deck.together.values()))
    known = (m for m in (*cards, *deck.passive_records) if m.name in fight[name].sheet.maneuvers)
    return [m for m in known if m.is_special] if flawless(fight, name) else []


def in_place_of_dice(fight: Fight, name: str, maneuver: str) -> Mastered:
    counts_as = flawless(fight, name)
    if counts_as is None or all(m.name != maneuver for m in mastered_by(fight, name)):
        raise InputError(
            msg(
                "{name} cannot use {maneuver} in place of a roll.",
                name=name,
                maneuver=named(maneuver),
            )
        )
    return Mastered(name, maneuver, counts_as.successes)


def paid_for(fight: Fight, name: str, maneuver: str) -> list[ev.Event]:
    record, role = fight.state.maneuvers[maneuver], fight.ruleset.traits.role
    cost = {role("energy"): record.chi, role("effort"): record.willpower}
    refuse(hand.shortfall(fight, name, named(maneuver), cost))
    return [
        ev.Spent(name, pool, amount, named(maneuver)) for pool, amount in cost.items() if amount
    ]


def check_adds(dice: int) -> None:
    if not 0 <= dice <= limits.DICE:
        raise InputError(msg("Adds run from 0 to {most} dice.", most=limits.DICE))


def grant_adds(fight: Fight, name: str, dice: int, card: Card | None = None) -> list[ev.Event]:
    """Bonus dice for this turn, or between turns the next. `card` is one not yet played."""
    if not is_in_play(fight):
        raise InputError(msg("Adds need the house rule {rule}.", rule=_RULE))
    check_adds(dice)
    state = fight.state
    if state.phase == "idle":
        raise InputError(msg("Outside a fight, adds are part of a roll's terms."))
    is_between = state.phase == "between turns"  # not prose: a key
    card = card or (None if is_between else hand.played(fight, name))
    if dice and card and refuses_adds(card):
        raise InputError(
            msg(
                "{card} is a Special Maneuver, and takes adds only if improvised.",
                card=key_words(card.name),
            )
        )
    if not dice:
        return [ev.EffectEnded(name, ADDS)]
    turn = state.turn + 1 if is_between else state.turn
    return [ev.EffectBegan(name, Lasting(ADDS, ({"use": "adds", "dice": dice},), turn, turn))]
