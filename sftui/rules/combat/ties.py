"""Dice for fighters whom Speed, Wits and Perception cannot tell apart (C8)."""

from collections import defaultdict

from sftui.rules.combat import ladder
from sftui.rules.combat.scoring import one_die
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import TieBroken
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword, msg, named


def settle_ties(fight: Fight) -> Steps[None]:
    """Roll off every tie that is still open. A group rolls once, and so keeps to one rung."""
    level: dict[tuple[int, ...], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in fight.state.plays:
        if ladder.can_change_card(fight, name):
            level[ladder.standing(fight, name)][fight[name].group or name].append(name)
    for units in level.values():
        names = [name for unit in units.values() for name in unit]
        if len(units) > 1 and not all(fight.play(name).tie for name in names):
            dice = yield from _roll_off(fight, [unit[0] for unit in units.values()])
            yield TieBroken({name: dice[unit[0]] for unit in units.values() for name in unit})


def _roll_off(fight: Fight, names: list[str]) -> Steps[dict[str, tuple[int, ...]]]:
    dice: dict[str, tuple[int, ...]] = dict.fromkeys(names, ())
    while tied := [name for name in names if list(dice.values()).count(dice[name]) > 1]:
        for name in tied:
            about = msg("a tie on {figure}", figure=named(fight.ruleset.traits.figure_words[0]))
            dice[name] += ((yield from one_die(fight, name, keyword("tie"), about)),)
    return dice
