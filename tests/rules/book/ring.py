"""A duel between ana and bo, for the checks of Grab and Athletics maneuvers."""

from sftui.rules.combat import hand
from sftui.rules.model.events import KnockedDown
from sftui.rules.model.questions import ChooseHex, ChooseTarget
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, interrupt, play

MAP_OR_NONE = [OPEN_FLOOR, None]


def duel(*maneuvers, gap=1, arena=OPEN_FLOOR, bo=None, cy=None, **ratings):
    """Ana knows `maneuvers`, and bo stands `gap` hexes east. `bo` and `cy` replace or add one."""
    return Bench(
        arena=arena,
        ana=fighter(*maneuvers, **{"animal_hybrid": 3} | ratings),
        bo=bo or fighter("Jump", at=(gap, 0)),
        **({"cy": cy} if cy else {}),
    )


def with_extras(fight, card, *together):
    """One of ana's cards for the coming turn, with what is played together with it."""
    return hand.card(fight._coming_turn(), "ana", card, together)


def places(fight):
    return tuple(one.at for one in fight.state.fighters.values())


def floored(turn):
    return turn.who(KnockedDown)


def slowed(fight, name):
    """What the coming turn adds to the Speed of someone with Dexterity 3."""
    return fight.card(name, "Strong").speed - 3


def offered(turn):
    """The hexes of the turn's first choice of one."""
    return set(turn.asked(ChooseHex)[0].options)


def may_name(turn, name="ana", target="bo"):
    asked = [q for q in turn.asked(ChooseTarget) if q.fighter == name]
    return any(o.value == target and not o.breaks for q in asked for o in q.options)


def meet_in_the_air(fight, card, **script):
    """Ana cuts into bo's Jumping Roundhouse, which has Speed 1."""
    return fight.turn(ana=play(card, interrupt(), **script), bo=play("Jumping Roundhouse"))
