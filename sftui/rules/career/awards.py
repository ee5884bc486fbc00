"""What the storyteller gives for a deed there and then, without waiting for a fight's results."""

from collections.abc import Sequence

from sftui.rules.basics.errors import InputError
from sftui.rules.career import aftermath, deeds, renown
from sftui.rules.career.deeds import Deed
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import Earned, Event
from sftui.words.message import Words, msg


def on_the_charts(fight: Fight) -> tuple[Deed, ...]:
    """Less what the results of the fight that is on would give a second time."""
    if not fight.ruleset.career.has_renown:
        return ()
    return (*deeds.BY_HAND, *(deeds.OUTSIDE_A_FIGHT if fight.state.phase == "idle" else ()))


def renown_for(fight: Fight, who: Sequence[str], deed: Deed) -> list[Event]:
    """A home Arena counts only during a fight there."""
    events = []
    for fighter in (fight[name] for name in who):
        is_in_it = fight.state.phase != "idle" and fighter.status != "aside"
        events += aftermath.earned(fighter, [renown.at_home(fighter, deed) if is_in_it else deed])
    return events


def experience_for(who: Sequence[str], points: int, reason: Words) -> list[Event]:
    """In a game that has no Renown."""
    check_points(points)
    return [Earned(name, "experience", points, reason) for name in who]


def check_points(points: int) -> None:
    if points < 1:
        raise InputError(msg("A deed is worth at least 1 point."))
