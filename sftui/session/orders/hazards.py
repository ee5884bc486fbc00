"""Carrying out ordered hazards, by the rulings that the storyteller's menu offers."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.combat import harm
from sftui.rules.core.fight import Fight
from sftui.rules.effects.defence.ground_fighting import PRONE
from sftui.rules.effects.terrain.water import UNDERWATER
from sftui.rules.model import natures
from sftui.rules.model.answers import Answer, Count, Pick
from sftui.rules.model.questions import Choose, ChooseNumber, Question, Steps
from sftui.rules.rulings import advantages, ground, hazards
from sftui.rules.rulings.procedures import has_effect, lift, work_out
from sftui.session.play.driver import Session
from sftui.store.hazard_orders import Hazard
from sftui.words.message import Words, msg, named

_RULINGS: dict[str, Callable[[Fight, str], Steps[None]]] = {
    "home": advantages.at_home,
    "study": advantages.study_arena,
    "intimidate": advantages.intimidate,
    "armour": hazards.armour,
    "computer": hazards.wrist_computer,
    "flight": hazards.take_wing,
    "forklift": hazards.forklift,
    "fall": hazards.fall,
    "ground": ground.stay_down,
    "net": hazards.net,
    "fire": hazards.fire,
    "water": hazards.dive,
}
_PICKS = {
    "ram": hazards.RAMS,
    "turn": hazards.TURNS,
    "tear": hazards.TEARS,
    "edge": hazards.LEAVES,
    "torch": hazards.TORCH,
    "bonfire": hazards.BONFIRE,
    "inferno": hazards.INFERNO,
    "explosion": hazards.EXPLOSION,
    "out": hazards.NO_FIRE,
    "under": hazards.DIVES,
    "scuba": hazards.WITH_SCUBA,
    "up": hazards.SURFACES,
}
"""What an order's word picks in its ruling, where the two differ."""


def bring_about(
    session: Session, name: str, hazard: Hazard, otherwise: Callable[[Question], Answer]
) -> Words:
    """Returns a warning if it comes to nothing. Its rolls are answered `otherwise`."""
    if reason := _pointless(session.fight, name, hazard):
        key = hazard.key.lower()
        return msg("{reason}, so `{key}` does nothing.", reason=reason, key=key)
    if hazard.key == "study" and hazard.whom not in advantages.homes_against(session.fight, name):
        raise InputError(msg("{owner} is not an opponent who is at home here.", owner=hazard.whom))
    if hazard.whom == name:
        raise InputError(msg("{name} cannot be their own target.", name=name))
    answers: list[Answer] = []
    ruling = partial(_ruling, name=name, hazard=hazard)
    while isinstance(step := work_out(session.fight, ruling, answers), Question):
        answers.append(_ordered(step, name, hazard) or otherwise(step))
    session.override(step)
    return ""


def _ruling(fight: Fight, name: str, hazard: Hazard) -> Steps[None]:
    if hazard.key in _RULINGS:
        yield from _RULINGS[hazard.key](fight, name)
        return
    if hazard.number:  # a second dose renews a condition, where the menu would take it off
        yield from lift(fight, name, hazard.key)
    yield from advantages.condition(fight, name, hazard.key)


def _ordered(question: Question, name: str, hazard: Hazard) -> Answer | None:
    if isinstance(question, ChooseNumber) and question.fighter == name:
        return Count(hazard.number)
    if not isinstance(question, Choose):
        return None
    wanted = hazard.whom if question.topic != hazard.key else _PICKS.get(hazard.how, hazard.how)
    return Pick(wanted) if wanted else None


def _pointless(fight: Fight, name: str, hazard: Hazard) -> Words:
    """What may hang on the dice, and so is no mistake in the file."""
    for fighter in filter(None, (name, hazard.whom)):
        if not fight[fighter].is_fighting:
            return msg("{name} is not in the fight", name=fighter)
    has = partial(has_effect, fight, name)
    match hazard.key, hazard.how:
        case "fire", "out" if not has(hazards.FLAMES):
            return msg("{name} is in no fire", name=name)
        case "water", "up" if not has(UNDERWATER):
            return msg("{name} is not under water", name=name)
        case "net", "caught" if has(hazards.NET):
            return msg("{name} is in a net already", name=name)
        case "net", "tear" | "edge" if not has(hazards.NET):
            return msg("{name} is in no net", name=name)
        case "net", "tear" if not harm.has_action_left(fight, name):
            return msg("{name} has no action this turn", name=name)
        case "ground", _ if has(PRONE):
            return msg("{name} is on the ground already", name=name)
        case "flight", "up" if has(natures.FLIGHT):
            return msg("{name} is flying already", name=name)
        case "flight", "down" if not has(natures.FLIGHT):
            return msg("{name} is not flying", name=name)
        case label, _ if label not in _RULINGS and not (hazard.number or has(label)):
            return msg("{name} is free of {condition}", name=name, condition=named(label))
    return ""
