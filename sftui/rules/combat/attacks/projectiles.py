"""Projectiles: dodging one (C33), and where it ends up (C15)."""

from sftui.rules.basics import hexes
from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import hand, reach
from sftui.rules.combat.performing import cannot_pay, pay_early, perform, roll_traits
from sftui.rules.combat.scoring import one_die
from sftui.rules.combat.showing import card_of, show
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import Dodged, Missed, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg, named

PICK_OUT_DIFFICULTY = 8
CATCHES_JUMPERS = "catches-jumpers"
"""The mark of a projectile that no Aerial maneuver dodges."""


def try_dodge(fight: Fight, name: str) -> Steps[bool]:
    """Roll to dodge, if this action cut into a projectile aimed here. False ends the action."""
    incoming = fight.interrupted
    if incoming is None or incoming.target != name:
        return True
    shooter = incoming.fighter
    shot = hand.played(fight, incoming.owner)
    if shot is None or Mark.PROJECTILE not in shot.marks:
        return True
    card = yield from card_of(fight, name)
    if Mark.DODGES not in card.marks or cannot_pay(fight, name) or cannot_pay(fight, shooter):
        return True
    if CATCHES_JUMPERS in shot.marks and Mark.AERIAL in card.marks:
        yield Told(name, msg("cannot dodge {card} in the air", card=named(shot.name)))
        return True
    yield from show(fight, name)
    yield from pay_early(fight, shooter)
    yield from pay_early(fight, name)
    if not (yield from outdodges(fight, name, shooter, shot)):
        yield Missed(name, card.name, msg("fails to clear {card}", card=named(shot.name)))
        return False
    yield Dodged(name, shooter)
    return True


def dodges_again(fight: Fight, name: str, shooter: str, shot: Card) -> Steps[bool]:
    """Whoever cut in to dodge one shot of an action rolls against each of the rest."""
    play = fight.play(name)
    if play.interrupted != fight.action.number or "dodge" not in play.rolls:
        return False
    card = hand.played(fight, name)
    return (
        card is not None
        and Mark.DODGES in card.marks
        and (yield from outdodges(fight, name, shooter, shot))
    )


def outdodges(fight: Fight, name: str, shooter: str, shot: Card) -> Steps[bool]:
    """The resisted roll against one projectile. A tie goes to the dodger."""
    purpose, card = keyword("dodge"), named(shot.name)
    about = msg("dodging {card}", card=card)
    dodge = yield from roll_traits(fight, name, purpose, about, "agility", "athletics")
    about = msg("{card} against the dodge", card=card)
    aim = yield from roll_traits(fight, shooter, purpose, about, shot.maneuver.technique)
    return dodge >= aim


def flies(card: Card) -> bool:
    """Whether it goes along a line, and strikes the first thing on it."""
    marks = card.marks
    return (Mark.PROJECTILE in marks or reach.EXPOSED in marks) and Mark.AREA not in marks


def first_in_the_way(
    fight: Fight, name: str, card: Card, target: str, end: Hex | None, dodged: tuple[str, ...]
) -> Steps[str | None]:
    """Whom a projectile hits on the line through `end`, passing those who have `dodged` it."""
    arena, start = fight.state.arena, fight[name].at
    if arena is None or start is None or end is None:
        return None if target in dodged else target
    if reach.EXPOSED in card.marks and reach.in_sight(fight, name, start, end):
        return target  # a limb is steered, and needs only a clear way
    for at in _flight(fight, name, start, end, card.reach):
        there = [other for other in reach.occupants(fight, at) if other not in (name, *dodged)]
        if there:
            return (yield from _pick_out(fight, name, there, target))
        if not arena.holds(at) or arena.size(at):
            break
    return None


def _flight(fight: Fight, name: str, start: Hex, end: Hex, length: int) -> list[Hex]:
    if start == end:
        return [end]
    lean = 1 if reach.is_clear(fight, name, hexes.line(start, end)[:-1]) else -1
    return hexes.line(start, end, max(length, hexes.distance(start, end)), lean=lean)


def _pick_out(fight: Fight, name: str, there: list[str], target: str) -> Steps[str]:
    """One fighter out of a shared hex: by a Perception roll, or else by chance."""
    if len(there) == 1:
        return there[0]
    about = msg("picking out {target}", target=target)
    if target in there and (
        yield from roll_traits(
            fight,
            name,
            keyword("aim"),
            about,
            "perception",
            difficulty=fight.ruleset.dice.like(PICK_OUT_DIFFICULTY),
        )
    ):
        return target
    yield from perform(fight)
    there = there[: fight.ruleset.dice.sides]
    faces_each = fight.ruleset.dice.sides // len(there)
    while True:
        face = yield from one_die(fight, name, keyword("stray"), msg("who is hit"))
        if face <= faces_each * len(there):
            return there[(face - 1) // faces_each]
