"""Sustained Holds (C31, C32)."""

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import reach, ties
from sftui.rules.combat.harm import release_hold, stop, too_soon
from sftui.rules.combat.performing import roll, roll_traits, trait_pool
from sftui.rules.combat.showing import card_of
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Held, Released
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Hold
from sftui.words.message import Words, keyword, msg

KEEPS_HOLD = "keeps-hold"
"""Marks a card that a holder may play in place of the hold's own."""
BY_OWN_TECHNIQUE = "holds-by-own-technique"
"""Marks a hold that lasts a turn for each dot of its own Technique, and not of Grab."""


class _HoldTerms(Effect, frozen=True):
    """How a hold differs from the standard one."""

    needs: int = 1
    bonus: int = 0
    escape: tuple[str, ...] = ("might",)
    grip: tuple[str, ...] = ("might",)


def is_kept_up(fight: Fight, name: str, card: str) -> bool:
    """Whether a card would carry on a hold from an earlier turn."""
    hold = fight.state.hold_by(name)
    return hold is not None and hold.card == card and hold.since < fight.state.turn


def turns_held(fight: Fight, hold: Hold) -> int:
    return fight.state.turn - hold.since + 1


def take_hold(fight: Fight, attack: Attack) -> Steps[None]:
    needs = max((terms.needs for terms in _terms(attack.card)), default=1)
    can_hold = attack.dealt >= needs and fight[attack.target].is_fighting and not fight.action.over
    if can_hold and not fight.state.hold_by(attack.attacker):
        yield Held(attack.attacker, attack.target, attack.card.name)
        held = too_soon(fight, attack.target, msg("held"))
        is_level = ties.acted_together(fight, attack.target)
        undone = _undone(fight, attack) if is_level else ""
        yield from stop(fight, attack.target, msg("is held"), held)
        if undone:
            yield from release_hold(fight, attack.attacker, undone)


def _undone(fight: Fight, attack: Attack) -> Words:
    """What a blow at the same moment did to a holder, if it is something that ends a hold."""
    holder, play = attack.attacker, fight.play(attack.attacker)
    if fight.state.holds_on(holder):
        return msg("is held")
    if fight[holder].dizzied_on == fight.state.turn:
        return msg("is dizzied")
    if play.down:
        return msg("is knocked down")
    is_apart = fight.state.arena and reach.gap(fight, holder, attack.target) > attack.card.reach
    return msg("is out of reach") if is_apart or fight.action.parted else ""


def check_grips(fight: Fight) -> Steps[None]:
    """A holder who plays another card lets go when Speeds are announced."""
    for hold in fight.state.holds:
        plays = fight.play(hold.holder).progress == "waiting"
        if not plays or not _keeps(fight, hold, (yield from card_of(fight, hold.holder))):
            yield from release_hold(fight, hold.holder, msg("lets go"))


def struggle(fight: Fight) -> Steps[None]:
    """At the end of the turn each victim rolls to escape, one holder at a time."""
    for hold in fight.state.holds:
        if hold in fight.state.holds:
            yield from try_escape(fight, hold, *_struggle_terms(fight, hold).escape)
        # A guest's Grab is not known, so they say when it is time.
        timed = hold in fight.state.holds and not fight[hold.holder].sheet.guest
        if timed and turns_held(fight, hold) >= fight.rating(hold.holder, _technique(fight, hold)):
            yield from release_hold(fight, hold.holder, msg("can hold on no longer"))


def try_escape(fight: Fight, hold: Hold, *traits: str) -> Steps[None]:
    """The victim rolls `traits` against the holder's Strength, and must have more successes."""
    holder, victim = hold.holder, hold.victim

    def strength() -> Sum:
        bonus = sum(terms.bonus for terms in _terms(fight.deck(holder).cards.get(hold.card)))
        pool = trait_pool(fight, holder, *_struggle_terms(fight, hold).grip)
        return (*pool, Term(hold.card, bonus)) if bonus else pool

    purpose, card = keyword("hold"), key_words(hold.card)
    pull = yield from roll_traits(
        fight, victim, purpose, msg("escaping {card}", card=card), *traits
    )
    grip = yield from roll(fight, holder, purpose, strength, msg("keeping {card}", card=card))
    if pull > grip.successes and hold in fight.state.holds:
        yield Released(holder, victim, msg("{name} breaks free", name=victim))


def _technique(fight: Fight, hold: Hold) -> str:
    card = fight.deck(hold.holder).cards.get(hold.card)
    return card.maneuver.technique if card and BY_OWN_TECHNIQUE in card.marks else "grab"


def _struggle_terms(fight: Fight, hold: Hold) -> _HoldTerms:
    return next(iter(_terms(fight.deck(hold.holder).cards.get(hold.card))), _HoldTerms())


def _terms(card: Card | None) -> list[_HoldTerms]:
    return [effect for effect in card.effects if isinstance(effect, _HoldTerms)] if card else []


def _keeps(fight: Fight, hold: Hold, card: Card) -> bool:
    """Once another card has taken over a hold, there is no going back to the first."""
    if KEEPS_HOLD in card.marks:
        return True
    history = fight[hold.holder].history
    last = fight.deck(hold.holder).cards.get(history[-1].card or "") if history else None
    return card.name == hold.card and not (last and KEEPS_HOLD in last.marks)
