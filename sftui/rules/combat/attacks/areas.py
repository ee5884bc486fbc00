"""An attack on an area: aiming it, naming everyone in it, and landing on each."""

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import reach, ties
from sftui.rules.combat.asking import Disturbed, ask, opening
from sftui.rules.combat.attacks.delivery import Strike, deliver, still_in_reach
from sftui.rules.combat.movement import check_fighting
from sftui.rules.combat.outcome import is_decided
from sftui.rules.combat.performing import FAILS, cannot_pay, perform
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import PickHex, PickSome
from sftui.rules.model.events import Aimed, Missed, TargetNamed
from sftui.rules.model.questions import ChooseHex, ChooseSome, Opening, Option, Steps
from sftui.words.message import Words, msg


def area_attack(fight: Fight, name: str, card: Card) -> Steps[None]:
    shape = next(effect for effect in card.effects if Mark.AREA in effect.marks())
    aim = yield from _aim(fight, name, card, shape)
    if aim is None:
        text = msg("Who is caught by {name}'s {card}?", name=name, card=key_words(card.name))
        targets = yield from who_is_caught(fight, name, text)
    else:
        yield Aimed(name, tuple(sorted(shape.covers(fight, name, card, aim))))
        targets = inside(fight, name, shape.covers(fight, name, card, aim))
    for target in targets:
        if fight[target].is_fighting:
            yield TargetNamed(name, target, card.name)
            yield from opening(fight, Opening(fighter=name, moment="attack", target=target))
    while True:
        try:
            yield from _land_on_all(fight, name, card, shape, aim, targets)
        except Disturbed:
            continue
        return


def inside(fight: Fight, name: str, area: frozenset[Hex]) -> list[str]:
    """Everyone else in some hexes, friend or foe."""
    return [f.name for f in fight.state.fighting() if f.at in area and f.name != name]


def who_is_caught(
    fight: Fight, name: str, text: Words, likely: list[str] | None = None
) -> Steps[list[str]]:
    """With no map. Unless `likely` says otherwise, it is every opponent in view."""

    def question() -> ChooseSome:
        others = tuple(f.name for f in fight.state.fighting() if f.name != name)
        foes = [f.name for f in fight.state.opponents(name) if not f.hidden]
        default = tuple(n for n in (foes if likely is None else likely) if n in others)
        return ChooseSome(fighter=name, text=text, options=others, default=PickSome(default))

    answer: PickSome = yield from ask(fight, question)
    for other in answer.values:
        check_fighting(fight, other)
    return [other for other in dict.fromkeys(answer.values) if other != name]


def _aim(fight: Fight, name: str, card: Card, shape: Effect) -> Steps[Hex | None]:
    """The default takes in the intended target, then the most opponents and the fewest friends.

    Of equals, it keeps clear of its user.
    """
    if (start := fight[name].at) is None:
        return None
    options = shape.aims(fight, name, card)
    if not options:
        return start
    covers = {at: shape.covers(fight, name, card, at) for at in options}
    intended = reach.intended_target(fight, name)
    goal = (fight[intended].at if intended else None) or start

    def worth(at: Hex) -> tuple[bool, int, bool, bool, int]:
        caught = inside(fight, name, covers[at])
        net = sum(-1 if fight[other].side == fight[name].side else 1 for other in caught)
        return (
            intended in caught,
            net,
            start not in covers[at],
            at != start,
            -hexes.distance(at, goal),
        )

    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=name,
            text=msg("Where is {card} aimed?", card=key_words(card.name)),
            options=options,
            default=PickHex(max(options, key=worth)),
            covers=covers,
        ),
    )
    if answer.at not in options:
        raise InputError(msg("{card} cannot be aimed there.", card=key_words(card.name)))
    return answer.at


def _land_on_all(
    fight: Fight, name: str, card: Card, shape: Effect, aim: Hex | None, targets: list[str]
) -> Steps[None]:
    """Whoever has left the area since being named is spared, and whoever has come in is not."""
    if reason := cannot_pay(fight, name):
        yield Missed(name, card.name, FAILS, reason)
        return
    if aim is not None:
        area = shape.covers(fight, name, card, aim)
        caught = inside(fight, name, area)
        caught += [n for n in targets if n not in caught and ties.acted_together(fight, n)]
    else:
        area, caught = frozenset(), []
        for target in targets:
            moved = fight.play(target).displaced
            if not moved or (
                yield from still_in_reach(fight, name, card, Option(target), parted=True)
            ):
                caught.append(target)
    caught = [target for target in caught if target not in fight.action.dodged]
    for target in caught:
        if fight[target].is_fighting and not fight.action.over and not is_decided(fight):
            yield from deliver(fight, Strike(name, card, target, covers=area.__contains__))
    yield from perform(fight)
    if not caught:
        yield Missed(name, card.name, msg("catches nobody"))
