"""The attacking part of an action: naming a target, and following through (C9 to C11)."""

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import Disturbed, allow, ask, opening
from sftui.rules.combat.attacks.delivery import Strike, deliver, still_in_reach
from sftui.rules.combat.movement import check_fighting, most_hurt
from sftui.rules.combat.performing import FAILS, cannot_pay
from sftui.rules.combat.reach import EXPOSED, in_range
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Aimed, Missed, TargetNamed
from sftui.rules.model.questions import ChooseTarget, Opening, Option, Steps
from sftui.words.message import msg


def attack(fight: Fight, name: str, card: Card) -> Steps[None]:
    chosen = yield from name_target(fight, name, card)
    if chosen is None:
        yield Missed(name, card.name, msg("has nobody in reach"))
        return
    yield from strike_at(fight, name, chosen)


def strike_at(fight: Fight, name: str, chosen: Option) -> Steps[None]:
    """From the naming of a target to the end of the attack on them."""
    yield from opening(fight, Opening(fighter=name, moment="attack", target=chosen.value))
    while True:
        try:
            yield from _follow_through(fight, name, chosen)
        except Disturbed:
            continue
        return


def target_options(fight: Fight, name: str, card: Card) -> tuple[Option, ...]:
    """Everyone else in the fight, opponents first. For a friendly card, its user and allies."""
    if hold := fight.state.hold_by(name):
        return (Option(hold.victim),)
    opponents = reach.likely_targets(fight, name)
    allies = [f.name for f in fight.state.fighting() if f.name not in (name, *opponents)]
    others = [name, *allies, *opponents] if Mark.FRIENDLY in card.marks else opponents + allies
    return tuple(_option(fight, name, card, other) for other in others)


def _option(fight: Fight, name: str, card: Card, other: str) -> Option:
    leapt = any(a.fighter == other and name in a.dodged for a in fight.state.actions)
    if leapt and Mark.SPARES_SHOOTER in card.marks:
        return Option(
            other,
            msg(
                "{card} cannot strike the one whose projectile it leapt", card=key_words(card.name)
            ),
        )
    reasons = [e.target_breaks(fight, name, other) for _, e in fight.offence(name, card)]
    reasons += [e.hides(fight, other, name) for _, e in fight.defence(other) if other != name]
    if reason := next(filter(None, reasons), ""):
        return Option(other, reason)
    return in_range(fight, name, card, other)


def name_target(fight: Fight, name: str, card: Card) -> Steps[Option | None]:
    options: tuple[Option, ...] = ()

    def question() -> ChooseTarget:
        nonlocal options
        options = target_options(fight, name, card)
        fair = [
            option.value
            for option in options
            if not (option.breaks or option.warns or fight[option.value].hidden)
            and (fight[option.value].side == fight[name].side) == (Mark.FRIENDLY in card.marks)
        ]
        intended = reach.intended_target(fight, name)
        if fair and intended not in fair and Mark.FRIENDLY in card.marks:
            intended = most_hurt(fight, fair)
        default = intended if intended and intended in fair else next(iter(fair), "")
        return ChooseTarget(fighter=name, card=card.name, options=options, default=Pick(default))

    answer: Pick = yield from ask(fight, question)
    if not answer.value:
        return None
    check_fighting(fight, answer.value)
    option = next((o for o in options if o.value == answer.value), None)
    if option is None:
        raise InputError(msg("{name} cannot attack {target}.", name=name, target=answer.value))
    yield from allow(option.breaks)
    yield TargetNamed(name, option.value, card.name, in_group=bool(fight[name].group))
    here, there = fight[name].at, fight[option.value].at
    if EXPOSED in card.marks and here is not None and there is not None:
        yield Aimed(name, tuple(hexes.line(here, there)))
    return option


def _follow_through(fight: Fight, name: str, chosen: Option) -> Steps[None]:
    """Nothing here may change the state before `perform`, because it can be run again."""
    card = hand.played(fight, name)
    assert card is not None
    if not (yield from still_in_reach(fight, name, card, chosen)):
        yield Missed(name, card.name, msg("hits empty air"))
        return
    if reason := cannot_pay(fight, name):
        yield Missed(name, card.name, FAILS, reason)
        return
    dodged, line = fight.action.dodged, fight.action.aimed_at
    yield from deliver(fight, Strike(name, card, chosen.value, dodged=dodged, through=line))
