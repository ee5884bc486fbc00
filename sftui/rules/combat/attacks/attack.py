"""The attacking part of an action: naming a target, and landing the blow (C9 to C11, C20)."""

from sftui.rules.basics import hexes
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import Disturbed, allow, ask, choose, opening
from sftui.rules.combat.attacks import defence, holds, projectiles
from sftui.rules.combat.movement import check_fighting, most_hurt
from sftui.rules.combat.performing import FAILS, cannot_pay, perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Aimed, Missed, TargetNamed
from sftui.rules.model.questions import ChooseTarget, Opening, Option, Steps
from sftui.words.message import keyword, msg, named

OUT_OF_REACH, IN_REACH = keyword("out of reach"), keyword("in reach")
EXPOSED = "exposed"
"""A card with this mark lays its user open in every hex between them and their target."""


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
        return
    while blow.hit < blow.hits and fight[blow.target].is_fighting and not fight.action.over:
        blow.last = yield from fight.ruleset.attacks.strike(fight, blow)
        blow.dealt += blow.last
        for _, effect in sources:
            yield from effect.after_hit(fight, blow)
        blow.hit += 1
    yield from perform(fight)
    for _, effect in sources:
        yield from effect.after_attack(fight, blow)
    if Mark.HOLD in blow.card.marks:
        yield from holds.take_hold(fight, blow)
    blow.landing = None if fight[blow.target].at == stood else fight[blow.target].at
    for _, effect in fight.defence(blow.target):
        if fight[blow.target].is_fighting and fight[blow.attacker].is_fighting:
            yield from effect.struck(fight, blow)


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
            msg("{card} cannot strike the one whose projectile it leapt", card=named(card.name)),
        )
    reasons = [e.target_breaks(fight, name, other) for _, e in fight.offence(name, card)]
    reasons += [e.hides(fight, other, name) for _, e in fight.defence(other) if other != name]
    if reason := next(filter(None, reasons), ""):
        return Option(other, reason)
    return in_range(fight, name, card, other)


def in_range(fight: Fight, name: str, card: Card, other: str) -> Option:
    """A strike may also land on a limb that `other` has stretched out."""
    option, here = reach.target_option(fight, name, card, other), fight[name].at
    if not option.breaks or here is None or not card.reach or Mark.PROJECTILE in card.marks:
        return option
    theirs = hand.played(fight, other)
    if theirs is None or EXPOSED not in theirs.marks:
        return option
    limb = [at for a in fight.state.actions if a.fighter == other and not a.over for at in a.area]
    return Option(other) if any(hexes.distance(here, at) <= card.reach for at in limb) else option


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
    target: str | None = chosen.value
    if not (yield from still_in_reach(fight, name, card, chosen)):
        yield Missed(name, card.name, msg("hits empty air"))
        return
    if reason := cannot_pay(fight, name):
        yield Missed(name, card.name, FAILS, reason)
        return
    if Mark.PROJECTILE in card.marks:
        target = yield from projectiles.victim(fight, name, card, chosen.value)
    if target is None:
        yield from perform(fight)
        yield Missed(name, card.name, msg("hits nobody"))
        return
    yield from land(fight, (yield from defence.face(fight, name, card, target)))


def still_in_reach(
    fight: Fight, name: str, card: Card, chosen: Option, *, parted: bool = False
) -> Steps[bool]:
    target = chosen.value
    if target in fight.action.dodged:
        return True  # the projectile is already in the air
    if not fight[target].is_fighting:
        return False
    if fight.state.arena is not None:
        now = in_range(fight, name, card, target)
        return bool(chosen.breaks) or now in (chosen, Option(target))
    if not (parted or fight.action.parted or fight.play(name).displaced):
        return True
    # Nobody moves after naming a target.
    closes_in = 0 if parted or fight.action.parted else card.move
    likely = (IN_REACH, OUT_OF_REACH) if card.reach + closes_in > 1 else (OUT_OF_REACH, IN_REACH)
    text = msg(
        "Can {name}'s {card} still reach {target}?", name=name, card=named(card.name), target=target
    )
    return (yield from choose(fight, name, keyword("reach"), text, *likely)) == IN_REACH
