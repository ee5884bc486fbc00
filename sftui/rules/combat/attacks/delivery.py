"""The one path that every attack takes to its target, whoever or whatever makes it (C40).

`deliver` follows its flight, lets whoever it comes at answer it, and lands it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct, structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import ladder, reach, ties
from sftui.rules.combat.asking import ActionOver, Disturbed, check_going, choose, opening
from sftui.rules.combat.attacks import defence, deflection, holds, projectiles
from sftui.rules.combat.harm import is_standing
from sftui.rules.combat.performing import perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark, Source
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import ActionEnded, Missed, Threatened
from sftui.rules.model.questions import Opening, Option, Steps
from sftui.words.message import keyword, msg

OUT_OF_REACH, IN_REACH = keyword("out of reach"), keyword("in reach")


class Strike(Struct, frozen=True):
    """An attack on its way."""

    attacker: str
    card: Card
    target: str
    adjust: Callable[[Attack], None] | None = None
    """Has the last word on the attack, once it is lined up."""
    covers: Callable[[Hex], bool] | None = None
    """Whether it lands on a hex, where the card's reach does not tell."""
    dodged: tuple[str, ...] = ()
    """Those whom it has flown past."""
    through: Hex | None = None
    """The hex whose line it keeps to, once it no longer follows its target."""


def deliver(fight: Fight, strike: Strike) -> Steps[Attack | None]:
    """Returns the attack as it was made, if it came to anyone."""
    name, card, struck = strike.attacker, strike.card, strike.target
    if projectiles.flies(card):
        end = strike.through or fight[struck].at
        met = yield from projectiles.first_in_the_way(fight, name, card, struck, end, strike.dodged)
        if met is None:
            yield from perform(fight)
            yield Missed(name, card.name, msg("hits nobody"))
            return None
        struck = met
        is_second_hand = struck != strike.target or name != fight.action.fighter
        if is_second_hand and (yield from projectiles.dodges_again(fight, struck, name, card)):
            passed = structs.replace(strike, dodged=(*strike.dodged, struck), through=end)
            return (yield from deliver(fight, passed))
    is_warned = fight.action.fighter == name and struck in fight.action.warned
    if is_warned or struck == name or not ladder.can_change_card(fight, struck):
        return (yield from _arrive(fight, strike, struck))
    return (yield from _threaten(fight, strike, struck))


def _threaten(fight: Fight, strike: Strike, struck: str) -> Steps[Attack | None]:
    """Someone who was never named as its target may interrupt or abort all the same."""
    name, blow = strike.attacker, None
    yield from perform(fight)
    stood = fight[name].at, fight[struck].at
    aimed_at = strike.through or fight[strike.target].at
    yield Threatened(name, struck, strike.card.name)
    with suppress(ActionOver):
        yield from opening(fight, Opening(fighter=name, moment="attack", target=struck))
        while fight[name].is_fighting:
            with suppress(Disturbed):
                blow = yield from _go_on(fight, strike, struck, stood, aimed_at)
                break
    yield ActionEnded(name)
    check_going(fight)
    return blow


def _go_on(
    fight: Fight,
    strike: Strike,
    struck: str,
    stood: tuple[Hex | None, Hex | None],
    aimed_at: Hex | None,
) -> Steps[Attack | None]:
    """After the answer. Nothing here may change the state before `perform`: it can be run again."""
    name, card = strike.attacker, strike.card
    has_moved = fight.action.parted or stood != (fight[name].at, fight[struck].at)
    has_moved = has_moved and not ties.acted_together(fight, struck)
    has_dodged = struck in fight.action.dodged
    if fight[struck].is_fighting and not (has_moved or has_dodged):
        return (yield from _arrive(fight, strike, struck))
    if projectiles.flies(card) and (has_dodged or struck != strike.target):
        dodged = (*strike.dodged, struck) if has_dodged else strike.dodged
        return (yield from deliver(fight, structs.replace(strike, dodged=dodged, through=aimed_at)))
    if not has_dodged and (yield from _still_reaches(fight, strike)):
        return (yield from deliver(fight, strike))
    yield Missed(name, card.name, msg("hits empty air"))
    return None


def _still_reaches(fight: Fight, strike: Strike) -> Steps[bool]:
    target = fight[strike.target]
    if strike.covers and target.at:
        return target.is_fighting and strike.covers(target.at)
    return (yield from still_in_reach(fight, strike.attacker, strike.card, Option(target.name)))


def _arrive(fight: Fight, strike: Strike, struck: str) -> Steps[Attack]:
    blow = yield from defence.face(fight, strike.attacker, strike.card, struck)
    if strike.adjust:
        strike.adjust(blow)
    yield from land(fight, blow)
    return blow


def land(fight: Fight, blow: Attack) -> Steps[None]:
    """Every roll of one attack against one target, and what follows from them."""
    sources, stood = fight.offence(blow.attacker, blow.card), fight[blow.target].at
    if defence.slips_past(blow.card, blow.posture):
        if blow.posture is Mark.AERIAL:
            blow.fails = msg("passes under {target}", target=blow.target)
        else:
            blow.fails = msg("passes over {target}", target=blow.target)
    for _, effect in fight.defence(blow.target):
        blow.fails = blow.fails or (yield from effect.avoids(fight, blow))
    for _, effect in sources:
        if not blow.fails:
            yield from effect.before_attack(fight, blow)
    if blow.fails:
        yield from perform(fight)
        yield Missed(blow.attacker, blow.card.name, blow.fails)
    else:
        yield from _hit(fight, blow, sources, stood)
    for second_hand in blow.sets_off:
        yield from second_hand


def _hit(fight: Fight, blow: Attack, sources: Sequence[Source], stood: Hex | None) -> Steps[None]:
    answers_at_once = blow.hits > 1 and deflection.deflects_once(fight, blow.target)
    while blow.hit < blow.hits and is_standing(fight, blow.target) and not fight.action.over:
        deflection.drop_spent_guard(fight, blow)
        blow.last = yield from fight.ruleset.attacks.strike(fight, blow)
        blow.dealt += blow.last
        for _, effect in sources:
            yield from effect.after_hit(fight, blow)
        if answers_at_once and not blow.hit:
            yield from _be_answered(fight, blow, stood)
        blow.hit += 1
    yield from perform(fight)
    for _, effect in sources:
        yield from effect.after_attack(fight, blow)
    if Mark.HOLD in blow.card.marks:
        yield from holds.take_hold(fight, blow)
    if not answers_at_once:
        yield from _be_answered(fight, blow, stood)


def touches(fight: Fight, blow: Attack) -> Steps[bool]:
    """Whether harm that is nobody's action, such as a hazard's, gets past its victim's nature.

    There is no action to interrupt, so no card answers it.
    """
    for _, effect in fight.carried(blow.target):
        if why := (yield from effect.avoids(fight, blow)):
            yield Missed(blow.attacker, blow.card.name, why)
            return False
    return True


def _be_answered(fight: Fight, blow: Attack, stood: Hex | None) -> Steps[None]:
    blow.landing = None if fight[blow.target].at == stood else fight[blow.target].at
    for _, effect in fight.defence(blow.target):
        if fight[blow.target].is_fighting and fight[blow.attacker].is_fighting:
            yield from effect.struck(fight, blow)


def still_in_reach(
    fight: Fight, name: str, card: Card, chosen: Option, *, parted: bool = False
) -> Steps[bool]:
    target = chosen.value
    if target in fight.action.dodged:
        return True  # the projectile is already in the air
    if not fight[target].is_fighting:
        return False
    if ties.acted_together(fight, target):
        return True
    if fight.state.arena is not None:
        now = reach.in_range(fight, name, card, target)
        return bool(chosen.breaks) or now in (chosen, Option(target))
    if not (parted or fight.action.parted or fight.play(name).displaced):
        return True
    # Nobody moves after naming a target.
    closes_in = 0 if parted or fight.action.parted else card.move
    likely = (IN_REACH, OUT_OF_REACH) if card.reach + closes_in > 1 else (OUT_OF_REACH, IN_REACH)
    text = msg(
        "Can {name}'s {card} still reach {target}?",
        name=name,
        card=key_words(card.name),
        target=target,
    )
    return (yield from choose(fight, name, keyword("reach"), text, *likely)) == IN_REACH
