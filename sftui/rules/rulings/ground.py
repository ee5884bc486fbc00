"""Anyone may fight from the ground, though few are trained to."""

from sftui.rules.basics.errors import InputError
from sftui.rules.core.fight import Fight
from sftui.rules.effects.defence.ground_fighting import PRONE, StaysDown
from sftui.rules.model import events as ev
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.rulings.procedures import has_effect, need_a_fight
from sftui.words.message import msg

_UNTRAINED: EffectRecord = {"use": "modifier", "speed": -3, "damage": -3, "only": "attack"}
_MAY_GET_UP: EffectRecord = {"use": "stays-down"}


def stay_down(fight: Fight, name: str) -> Steps[None]:
    """From this turn if no card has been chosen yet, and otherwise from the next."""
    need_a_fight(fight, name)
    if has_effect(fight, name, PRONE):
        raise InputError(msg("{name} is on the ground already.", name=name))
    yield ev.Ruled(msg("{name} fights from the ground", name=name))
    training = next((e for _, e in fight.carried(name) if isinstance(e, StaysDown)), None)
    way = training or StaysDown()
    plays = fight.state.plays.values()
    at_once = fight.state.phase == "cards" and all(play.speed is None for play in plays)
    if training is None:
        yield from way.lie_down(fight, name, _UNTRAINED, _MAY_GET_UP, at_once=at_once)
    elif training.is_affordable(fight, name):
        yield from way.pay(fight, name)
        yield from way.lie_down(fight, name, at_once=at_once)
    else:
        yield from way.lie_down(fight, name, _UNTRAINED, at_once=at_once)
    if at_once:
        yield from way.stay(fight, name)
