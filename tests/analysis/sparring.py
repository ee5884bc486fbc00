"""Sparring partners for the autopilot, and mirror matches against them."""

from random import Random

from msgspec import structs

from sftui.analysis import autopilot
from sftui.rules.combat import hand
from sftui.rules.combat.paths import Walker
from sftui.rules.engine import Engine
from sftui.rules.model.answers import Interrupt, Pass, PlayCard, Proceed, Throw, Walk
from sftui.rules.model.questions import ChooseCard, ChooseMove, Opening, Roll
from sftui.rules.model.state import State, Terms
from sftui.rules.rulings.lineup import begin_fight
from sftui.store.arenas import default_arena
from sftui.store.packs import Packs
from sftui.store.roster import Roster

PILOT, PARTNER = "Pilot", "Partner"


def legal_cards(fight, name):
    cards = hand.cards(fight, name)
    return [c for c in cards if c.maneuver.kind != "stunt" and not hand.breaks(fight, name, c.name)]


def strongest_card(fight, question, random):
    """The most Damage that it can pay for. It closes in, and interrupts when attacked."""
    match question:
        case ChooseCard():
            best = max(legal_cards(fight, PARTNER), key=lambda card: card.damage or 0)
            return PlayCard(PARTNER, best.name)
        case Opening():
            call = Interrupt(PARTNER)
            return call if question.target == PARTNER and call in question.calls else Pass()
        case Roll():
            return Throw()
    return question.default


def random_play(fight, question, random):
    """Any legal card. Half of its moves are the likely one, and half of its chances to cut in."""
    match question:
        case ChooseCard():
            return PlayCard(PARTNER, random.choice(legal_cards(fight, PARTNER)).name)
        case Opening() if random.random() < 0.5:
            return Pass()
        case ChooseMove() if random.random() < 0.5:
            walker = Walker(fight, PARTNER)
            return Walk(walker.path_to(random.choice(sorted(walker.reachable()))))
    return strongest_card(fight, question, random)


def another_autopilot(fight, question, random):
    return autopilot.answer(fight, question, {PARTNER}) or (
        Throw() if isinstance(question, Roll) else Pass()
    )


def bundled_fighters(ruleset):
    files = Roster(Packs()).everyone()[0]
    return [f for f in files if f.path.parent.name == "fighters" and f.sheet.ruleset == ruleset]


def mirror_matches(partner, fights, ruleset="sf20"):
    """Who won each. The bundled sheets take turns, the same on both sides, in either corner."""
    engines = []
    for file in bundled_fighters(ruleset):
        for names in ((PILOT, PARTNER), (PARTNER, PILOT)):
            engine = Engine(State())
            pair = [structs.replace(file.entrant, name=name) for name in names]
            terms = Terms(ruleset=ruleset)
            engine.override(begin_fight(engine.state, terms, default_arena(2), pair))
            engines.append((engine, engine.state))
    winners = []
    for seed in range(fights):
        engine, start = engines[seed * len(engines) // fights]
        state = start.checkpoint()
        state.terms = structs.replace(start.terms, seed=seed)
        engine.restart(state)
        winners.append(_play_out(engine, partner, Random(seed)))
    return winners


def _play_out(engine, partner, random):
    while engine.state.result is None:
        question = engine.question
        if question is None:
            engine.answer(Proceed())
        else:
            answer = autopilot.answer(engine.fight, question, {PILOT})
            engine.answer(answer or partner(engine.fight, question, random))
    return engine.state.result.winner
