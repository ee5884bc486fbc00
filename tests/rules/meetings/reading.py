"""What a meeting's record says happened. Nothing here asks the rules what should have."""

from functools import lru_cache

from sftui.rules.basics import hexes
from sftui.rules.model.events import (
    ActionLost,
    Damaged,
    Displaced,
    Dizzied,
    EffectBegan,
    Held,
    KnockedDown,
    Restored,
)
from sftui.rules.model.questions import Roll

NOTHING = "nothing"
_BEFALL = (ActionLost, Displaced, Dizzied, EffectBegan, KnockedDown, Restored)


def actor(moment):
    actions = moment.state.actions
    return actions[-1].fighter if actions else None


@lru_cache(maxsize=1)
def rolls(meeting):
    """The attack's damage rolls against Bo, but for what lingers from the turn before."""
    found = meeting.all(Roll, purpose="damage", target="bo")
    return [m for m in found if m.what.fighter != "cy" and (actor(m) or not meeting.earlier)]


def score(meeting, roll):
    part = meeting.parts[roll.what.fighter]
    return 0 if part.botches else min(roll.what.pool, part.scores)


def wounds(meeting):
    return [m for m in meeting.all(Damaged, fighter="bo") if m.what.by != "cy"]


def befell(meeting, kind, who="bo"):
    """The events of a kind that befell someone in the course of the attack."""
    return [m for m in meeting.all(kind, fighter=who) if actor(m) in ("ana", "di")]


@lru_cache(maxsize=1)
def harm(meeting):
    """Everything that the attack did to Bo, in order."""
    found = [*rolls(meeting), *befell(meeting, Damaged), *meeting.all(Held, holder="ana")]
    found = [m for m in found if getattr(m.what, "victim", "bo") == "bo"]
    found += [m for kind in _BEFALL for m in befell(meeting, kind)]
    return sorted(set(found), key=lambda moment: moment.number)


def has_played(moment, *cards):
    """Whether Bo had carried out one of these cards by then."""
    play = moment.state.plays["bo"]
    return play.card in cards and play.performed


def cut_in_with(meeting, *cards):
    """Whether Bo interrupted with one of these, and got to the end of it."""
    play = meeting.end.plays["bo"]
    return play.card in cards and play.performed and play.interrupted is not None


def is_airborne(m):
    jumps_in = m.situation.name == "jumps in" and m.end.plays["ana"].interrupted is not None
    return jumps_in or cut_in_with(m, "Jump")


def gap(state, one="ana", other="bo"):
    return hexes.distance(state.fighters[one].at, state.fighters[other].at)


def told(moments):
    return ", ".join(dict.fromkeys(type(moment.what).__name__ for moment in moments)) or NOTHING
