"""The moment a card is carried out and paid for (C6), and the rolls that follow it."""

from collections.abc import Callable

from sftui.rules.basics import limits
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum, Term, total
from sftui.rules.combat import hand
from sftui.rules.combat.asking import allow, ask
from sftui.rules.combat.harm import spend
from sftui.rules.combat.scoring import boosted, is_buying, scored, throw_breaks
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import PaidEarly, Performed, Rolled, ThreatClosed
from sftui.rules.model.questions import Roll, Steps
from sftui.words.message import Words, keyword, msg

FAILS = msg("fails")
"""The `Missed.why` of a card that cannot be paid for."""


class _Hindrance(Effect, frozen=True):
    """Something that changes the size of its owner's rolls of Traits."""

    def dice(self, fight: Fight, name: str, traits: tuple[str, ...]) -> int:
        return 0


def hindrances(fight: Fight, name: str, traits: tuple[str, ...]) -> Sum:
    """What is added to a fighter's roll of these Traits, or taken off it."""
    return tuple(
        Term(label, by)
        for label, effect in fight.carried(name)
        if isinstance(effect, _Hindrance) and (by := effect.dice(fight, name, traits))
    )


def trait_pool(fight: Fight, name: str, *traits: str) -> Sum:
    return fight.terms(name, *traits) + hindrances(fight, name, traits)


def cannot_pay(fight: Fight, name: str) -> Words:
    """Why a fighter can no longer pay for the card under way, or nothing."""
    card = hand.played(fight, name)
    if card is None or fight.play(name).ruled or _has_paid(fight, name):
        return ""
    return hand.shortfall(fight, name, key_words(card.name), hand.cost_of(fight, name, card))


def pay_early(fight: Fight, name: str) -> Steps[None]:
    if not _has_paid(fight, name):
        yield from _pay(fight, name)
        yield PaidEarly(name)


def perform(fight: Fight) -> Steps[None]:
    """Commit to the innermost action. Doing it twice changes nothing."""
    if fight.action.committed:
        return
    name = fight.action.fighter
    if fight.action.source:
        yield ThreatClosed(name)
        return
    if (card := hand.played(fight, name)) is None:
        return
    if not fight.action.paid:
        yield from _pay(fight, name)
    resumed = fight.state.actions_begun > fight.action.number
    yield Performed(name, card.name, card.is_attack, resumed)
    for _, effect in fight.offence(name, card):
        yield from effect.perform(fight, name)


def roll(
    fight: Fight,
    name: str,
    purpose: str,
    terms: Callable[[], Sum],
    about: Words,
    *,
    target: str | None = None,
    difficulty: int | None = None,
) -> Steps[Rolled]:
    """Ask for a roll. The first one of an attack commits its attacker, so calls end with it."""

    asked: Roll

    def question() -> Roll | None:
        nonlocal asked
        is_open = fight[name].sheet.guest
        now = () if is_open else terms()
        asked = Roll(
            fighter=name,
            purpose=purpose,
            terms=now,
            pool=min(max(0, total(now)), limits.DICE),
            difficulty=difficulty or fight.ruleset.attacks.difficulty(fight, name),
            about=about,
            target=target,
            is_open=is_open,
        )
        asked = boosted(fight, asked)
        return asked if is_open or asked.pool else None

    throw = (yield from ask(fight, question)) or Throw(faces=())
    yield from allow(throw_breaks(fight, asked, throw))
    if fight.state.actions and fight.action.target is not None:
        yield from perform(fight)
    bought = is_buying(fight, name)  # the card may have taken the last point
    if bought:
        yield from spend(fight, name, {fight.ruleset.traits.role("effort"): 1}, asked.boost)
    rolled = scored(fight, asked, throw, bought=bought)
    yield rolled
    return rolled


def roll_traits(
    fight: Fight, name: str, purpose: str, about: Words, *traits: str, difficulty: int | None = None
) -> Steps[int]:
    """The successes of a plain roll of Traits."""
    rolled = yield from roll(
        fight, name, purpose, lambda: trait_pool(fight, name, *traits), about, difficulty=difficulty
    )
    return rolled.successes


def contest(
    fight: Fight,
    name: str,
    traits: tuple[str, ...],
    other: str,
    against: tuple[str, ...],
    about: Words,
) -> Steps[int]:
    """A resisted roll. Returns what the first fighter wins by, which may be 0 or less."""
    own = yield from roll_traits(fight, name, keyword("contest"), about, *traits)
    reply = msg("against {name} ({about})", name=name, about=about)
    return own - (yield from roll_traits(fight, other, keyword("contest"), reply, *against))


def _has_paid(fight: Fight, name: str) -> bool:
    return any(a.paid for a in fight.state.actions if a.fighter == name and not a.over)


def _pay(fight: Fight, name: str) -> Steps[None]:
    if card := hand.played(fight, name):
        yield from spend(fight, name, hand.cost_of(fight, name, card), card.name)
