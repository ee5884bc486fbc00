"""Seeded brawls in which every legal card, call and step is picked at random."""

from random import Random

import pytest

from sftui.rules.combat import hand
from sftui.rules.combat.paths import Walker
from sftui.rules.model.answers import Abort, Interrupt, PickHex, PlayCard, Throw, Walk
from sftui.rules.model.arena import Arena, Obstacle
from sftui.rules.model.events import Dizzied, Performed
from sftui.rules.model.questions import ChooseCard, ChooseHex, ChooseMove, Roll
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter

YARD = Arena(columns=7, rows=7, obstacles=(Obstacle((2, 0), 4), Obstacle((-1, 2), 2)))


def at_random(fight, random):
    def answer(question):
        name = question.fighter
        if question.calls and random.random() < 0.25:
            match call := random.choice(question.calls):
                case Abort(caller):
                    cards = fight.deck(caller).cards
                    legal = [card for card in cards if not hand.abort_breaks(fight, caller, card)]
                    return Abort(caller, random.choice(legal)) if legal else None
                case Interrupt(caller):
                    return Interrupt(caller, after=random.randrange(3))
            return call
        match question:
            case ChooseCard():
                legal = [option.value for option in hand.options(fight, name) if not option.breaks]
                legal = [card for card in legal if card != "Stunt"]  # it is always a ruling
                return PlayCard(name, random.choice(legal) if legal else None)
            case ChooseMove() if random.random() < 0.3:
                if fight.state.arena is None:
                    return Walk(away=True)
                walker = Walker(fight, name)
                return Walk(walker.path_to(random.choice(sorted(walker.reachable()))))
            case ChooseHex():
                return PickHex(random.choice(question.options))
            case Roll():
                return Throw(salt=random.randrange(1000))
        return None

    return answer


@pytest.mark.parametrize("seed", range(24))
def test_a_random_brawl_keeps_to_the_rules(seed):
    random = Random(seed)
    learned = [m.name for m in Packs().library().maneuvers if m.is_learned]
    fighters = {
        name: fighter(
            *dict.fromkeys(["Jump", "Fireball", "Throw", "Bear Hug", *random.sample(learned, 12)]),
            dexterity=random.randint(2, 5),
        )
        for name in ("ana", "bo", "cy", "di")
    }
    bench = Bench(**fighters, arena=YARD if seed % 3 else None, turn_limit=10)
    dizzied = []
    while bench.state.result is None:
        turn = bench.turn(answer=at_random(bench.engine.fight, random))
        performers = turn.who(Performed)
        assert len(performers) == len(set(performers))
        assert not set(dizzied) & {*performers, *turn.who(Dizzied)}
        dizzied = turn.who(Dizzied)
        for each in bench.state.fighters.values():
            assert min(each.pools.values()) >= 0
            assert each.is_fighting == (each.pools["health"] > 0)
            assert each.at is None or bench.state.arena.is_open(each.at)
        for hold in bench.state.holds:
            assert bench[hold.holder].is_fighting and bench[hold.victim].is_fighting
