"""Fighters whom Speed, Wits and Perception cannot tell apart: dice settle it (C8).

Under `simultaneous-ties` nothing does. A level target takes their action inside the attacker's,
just before its roll, and nothing that this does to the attacker stops the blow. Their cards
say who starts, so that the order in which fighters are listed decides nothing.
"""

from collections import defaultdict

from sftui.rules.combat import hand, ladder
from sftui.rules.combat.scoring import one_die
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import TieBroken, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg, named

SIMULTANEOUS = "simultaneous-ties"


def settle_ties(fight: Fight) -> Steps[None]:
    """Roll off every tie that is still open. A group rolls once, and so keeps to one rung."""
    if fight.has_rule(SIMULTANEOUS):
        return
    level: dict[tuple[int, ...], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in fight.state.plays:
        if fight.play(name).progress in ("waiting", "acting"):
            level[ladder.standing(fight, name)][fight[name].group or name].append(name)
    for units in level.values():
        names = [name for unit in units.values() for name in unit]
        if len(units) > 1 and not all(fight.play(name).tie for name in names):
            dice = yield from _roll_off(fight, [unit[0] for unit in units.values()])
            yield TieBroken({name: dice[unit[0]] for unit in units.values() for name in unit})


def level_with(fight: Fight, name: str) -> list[str]:
    """A fighter and those waiting who act at the same moment, if any of them is an opponent."""
    if not fight.has_rule(SIMULTANEOUS):
        return []
    level = [n for n in ladder.waiting(fight) if n == name or are_level(fight, name, n)]
    return level if any(fight[n].side != fight[name].side for n in level) else []


def starter(fight: Fight, level: list[str]) -> str:
    """Who starts, once their cards are known.

    The starter's blow is rolled last, so it is the one that least needs the two to stay where they
    are. An area is aimed before a Grab steps out of it, and a defence waits until it is needed.
    """

    def place(name: str) -> tuple[bool, bool, bool, bool, str, str]:
        card = hand.played(fight, name)
        assert card is not None
        marks = card.marks
        kind = not card.is_attack, Mark.OWN_ACTION in marks, Mark.AREA not in marks
        return *kind, Mark.HOLD in marks, card.name, name

    return min(level, key=place)


def act_together(fight: Fight, target: str) -> Steps[None]:
    """The action of a target who is level with their attacker."""
    is_due = ladder.is_open(fight) and fight.play(target).progress == "waiting"
    if is_due and are_level(fight, target, attacker := fight.action.owner):
        yield Told(target, msg("acts at the same moment as {name}", name=attacker))
        yield from fight.act(fight, target)


def are_level(fight: Fight, name: str, other: str) -> bool:
    """Whether two fighters act at the same moment."""
    if not fight.has_rule(SIMULTANEOUS) or name == other:
        return False
    if ladder.acts_last(fight, name) or ladder.acts_last(fight, other):
        return False
    return ladder.rank(fight, name) == ladder.rank(fight, other)


def strikes_anyway(fight: Fight, name: str) -> bool:
    """Whether a fighter's blow is on its way, while someone level with them acts."""
    if not fight.has_rule(SIMULTANEOUS) or not fight[name].is_fighting:
        return False
    is_striking = any(a.fighter == name and a.target and not a.over for a in fight.state.actions)
    return is_striking and are_level(fight, name, fight.action.owner)


def acted_together(fight: Fight, target: str) -> bool:
    """Whether a target's action fell inside the one under way, and so cannot take them out of
    its reach."""
    is_inside = fight.play(target).interrupted == fight.action.number
    return is_inside and are_level(fight, target, fight.action.owner)


def _roll_off(fight: Fight, names: list[str]) -> Steps[dict[str, tuple[int, ...]]]:
    dice: dict[str, tuple[int, ...]] = dict.fromkeys(names, ())
    while tied := [name for name in names if list(dice.values()).count(dice[name]) > 1]:
        for name in tied:
            about = msg("a tie on {figure}", figure=named(fight.ruleset.traits.figure_words[0]))
            dice[name] += ((yield from one_die(fight, name, keyword("tie"), about)),)
    return dice
