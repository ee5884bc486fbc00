"""Standing answers: what the program settles, so that a person is asked only what matters."""

from sftui.analysis import autopilot
from sftui.analysis.failsafe import only_helping
from sftui.rules.combat import hand
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Answer, Interrupt, Pass, Proceed, Throw
from sftui.rules.model.questions import (
    ChooseCard,
    ChooseMove,
    ChooseTarget,
    Opening,
    Question,
    Roll,
)
from sftui.session.play.groups import groupmates, has_plan, planned_on_a_friend

LONGEST = 100
"""Turns that autopilots fight with nobody asked anything."""


def standing_answer(fight: Fight, question: Question | None) -> Answer | None:
    if question is None:
        return Proceed()
    with only_helping():  # if the autopilot fails, the storyteller is asked
        if answer := _autopilot_answer(fight, question):
            return answer
    for call in question.calls:
        # Whoever aborts under attack means to get in first.
        name = call.fighter
        if isinstance(call, Interrupt) and fight.play(name).aborted and fight.action.target == name:
            return call
    match question:
        case Opening():
            names = offered(fight, question)
            can_wait = names == [question.target] and _is_asked_at_the_dice(fight, question.fighter)
            return None if names and not can_wait else Pass()
        case ChooseMove() if fight.state.arena is None or _move_is_planned(fight, question.fighter):
            return question.default
        case ChooseTarget() if _target_is_plain(fight, question):
            return question.default
        case Roll() if not _waits_for_person(fight, question):
            return Throw()
    return None


def autopilot_for_all(fight: Fight, question: Question | None) -> Answer | None:
    """Fights the whole bout, whoever's cards and dice they are."""
    if question is None:
        return Proceed()
    if not _is_time_to_look_up(fight, question):
        with only_helping():
            return autopilot.answer_for_all(fight, question)
    return None


def _autopilot_answer(fight: Fight, question: Question) -> Answer | None:
    fighting = fight.state.fighting()
    flying = {fighter.name for fighter in fighting if fighter.seat.cards == "autopilot"}
    if not flying or (len(flying) == len(fighting) and _is_time_to_look_up(fight, question)):
        return None
    answer = autopilot.answer(fight, question, flying)
    return None if isinstance(answer, Throw) else answer  # whose dice is the seat's to say


def _is_time_to_look_up(fight: Fight, question: Question) -> bool:
    """Autopilots that cannot hurt each other would otherwise go on for ever."""
    plays = fight.state.plays.values()
    is_first = isinstance(question, ChooseCard) and all(p.progress != "waiting" for p in plays)
    return is_first and fight.state.turn % LONGEST == 0


def offered(fight: Fight, opening: Opening) -> list[str]:
    """Whose interrupt the storyteller is asked about. Players shout; they are never polled."""
    names = []
    for call in opening.calls:
        seat = fight[call.fighter].seat
        if isinstance(call, Interrupt) and seat.cards == "storyteller":
            attacked = opening.target == call.fighter and not _asked_already(fight, opening)
            foe = fight[call.fighter].side != fight[opening.fighter].side
            when_attacked = seat.asked == "when attacked"  # not prose
            if (seat.asked == "always" and foe) or (when_attacked and attacked):
                names.append(call.fighter)
    return names


def falls_short(fight: Fight, name: str, attacker: str) -> bool:
    """Whether an interrupt would only spend the card in hand, on an attacker beyond its reach."""
    card = hand.played(fight, name)
    return card is not None and not autopilot.can_answer(fight, name, card, attacker)


def offered_at_the_dice(fight: Fight, roll: Roll) -> str | None:
    """The target of a roll, if their interrupt is offered beside it and not before it."""
    if not (fight.state.actions and fight.action.fighter == roll.fighter):
        return None
    target = fight.action.target
    attack = Opening(fighter=roll.fighter, moment="attack", target=target, calls=roll.calls)
    is_offered = offered(fight, attack) == [target] and _is_asked_at_the_dice(fight, roll.fighter)
    return (
        target if target and is_offered and not falls_short(fight, target, roll.fighter) else None
    )


def _is_asked_at_the_dice(fight: Fight, attacker: str) -> bool:
    """In a crowd, a plain blow with real dice needs only one prompt: the dice wait anyway."""
    card = hand.played(fight, attacker)
    is_plain = card is not None and card.damage is not None and not card.effects
    is_crowd = any(fighter.group for fighter in fight.state.fighters.values())
    return is_plain and is_crowd and fight[attacker].seat.real_dice


def _asked_already(fight: Fight, opening: Opening) -> bool:
    """A group's attacks on one fighter count as one."""
    return any(fight.play(n).target == opening.target for n in groupmates(fight, opening.fighter))


def _move_is_planned(fight: Fight, name: str) -> bool:
    """A group moves on the targets given for it, and a paper Grab takes its last step."""
    play = fight.play(name)
    return has_plan(fight, name) and bool(fight[name].group or (play.shown and not play.aborted))


def _target_is_plain(fight: Fight, question: ChooseTarget) -> bool:
    name, likely = question.fighter, question.default.value
    if question.optional or planned_on_a_friend(fight, name):
        return False
    if fight[name].group and has_plan(fight, name):
        return True
    if question.options and question.options[0].value == name:  # a friendly card
        return sum(fight[o.value].side == fight[name].side for o in question.options) == 1
    opponents = [o for o in question.options if fight[o.value].side != fight[name].side]
    choices = [option for option in opponents if not option.breaks]
    if not choices or (likely and (len(choices) == 1 or likely == fight.play(name).plan)):
        return True
    attacker = fight.interrupted
    return attacker is not None and (attacker.fighter, attacker.target) == (likely, name)


def _waits_for_person(fight: Fight, roll: Roll) -> bool:
    name = roll.fighter
    if roll.purpose in ("tie", "stray"):
        return False
    if fight[name].seat.real_dice or roll.is_open:
        return True
    # The program's dice wait for Enter while a player could still shout, and once for a group.
    could_shout = {call.fighter for call in roll.calls if fight[call.fighter].seat.cards == "paper"}
    if roll.target is None or not fight.state.actions or fight.action.committed:
        return False
    rolled_already = any(
        "damage" in fight.play(mate).rolls and fight.play(mate).interrupted is None
        for mate in groupmates(fight, name)
    )
    aimed_at = {roll.target} | {fight.play(mate).plan for mate in groupmates(fight, name)}
    yet_to_act = {other for other in could_shout if fight.play(other).progress == "waiting"}
    return bool(yet_to_act & aimed_at) and not rolled_already
