"""Where a shouted call belongs: now, or before a roll that has just been made."""

from collections.abc import Iterator

from msgspec import Struct

from sftui.rules.model.answers import Call
from sftui.rules.model.questions import Opening, Question, Roll
from sftui.session.play.driver import Session


class Earlier(Struct, frozen=True):
    step: int
    roller: str
    was_target: bool


def can_call(question: Question | None, kind: type[Call]) -> list[str]:
    return [call.fighter for call in question.calls if isinstance(call, kind)] if question else []


def before_the_roll(session: Session, kind: type[Call]) -> dict[str, Earlier]:
    """For each who could have called: the first fresh roll against them, or else the last roll."""
    found: dict[str, Earlier] = {}
    for step, roll in recent_rolls(session):
        for name in can_call(roll, kind):
            if roll.target == name or name not in found:
                found[name] = Earlier(step, roll.fighter, roll.target == name)
    return found


def recent_rolls(session: Session) -> Iterator[tuple[int, Roll]]:
    """The rolls made since a person last spoke, the latest first."""
    for step, question in session.recent():
        if isinstance(question, Roll) and question.purpose != "tie":
            yield step, question


def last_move(session: Session) -> int | None:
    """The step at which a move that has just been made was open to interruption."""
    moves = (step for step, q in session.recent() if isinstance(q, Opening) and q.path)
    return next(moves, None)
