"""Models of someone new to the game, who picks a card and presses Enter at every other prompt."""

from dataclasses import dataclass
from random import Random

from sftui.rules.combat import hand
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Interrupt, PlayCard, Throw
from sftui.rules.model.questions import ChooseCard, Opening, Roll
from sftui.session.play.demo import billed_bout
from sftui.session.play.driver import Session
from sftui.session.play.standing import offered
from sftui.session.play.starting import start_fight
from sftui.session.telling.lessons import course
from sftui.session.telling.nudges import nudge
from sftui.store.packs import Packs

PACKS = Packs()


def attacks(fight, name):
    return [c for c in hand.cards(fight, name) if c.damage and not hand.breaks(fight, name, c.name)]


def any_attack(session, name, chance):
    cards = attacks(session.fight, name)
    return chance.choice(cards).name if cards else None


def strongest_card(session, name, chance):
    card = max(attacks(session.fight, name), key=lambda c: (c.damage, c.speed), default=None)
    return card and card.name


def follows_the_guide(session, name, chance):
    """And any attack, when the guide names no card."""
    advice = nudge(session.timeline, session.fight, name, course(session.timeline).taught)
    return advice.card.name if advice else any_attack(session, name, chance)


def autopilot(session, name, chance):
    """Someone who has learned the game: it also aborts, and spends Willpower."""
    session.play_out()


def play(newcomer, player, rival, seed):
    """A whole bout, as the demo sets it up."""
    session, chance = Session(), Random(seed)
    start_fight(session, billed_bout(PACKS, player, rival, seed))
    while question := session.question:
        name = question.fighter
        match question:
            case ChooseCard(waiting=[name, *_]):
                card = newcomer(session, name, chance)
                if session.question:
                    session.answer(PlayCard(name, card))
            case Opening():
                session.answer(Interrupt(offered(session.fight, question)[0], len(question.path)))
            case Roll():
                session.answer(Throw())
            case _:
                session.answer(question.default)
    return session


@dataclass
class Shares:
    """Of so many bouts."""

    won: float
    knockouts: float
    of_4_to_8_turns: float
    with_a_dizzy: float
    mean_turns: float


def measure(newcomer, player, rival, bouts):
    rows = []
    for seed in range(1, bouts + 1):
        session = play(newcomer, player, rival, seed)
        state = session.state
        rows.append(
            (
                state.result.winner == next(iter(state.fighters)),
                state.result.ended == "knockout",
                4 <= state.turn <= 8,
                any(isinstance(event, ev.Dizzied) for event in session.timeline.events),
                state.turn,
            )
        )
    return Shares(*(sum(column) / bouts for column in zip(*rows, strict=True)))
