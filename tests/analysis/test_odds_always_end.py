"""Counting odds ends, whatever the rules ask.

`SFTUI_FIGHTS=200 pytest -o faulthandler_timeout=0` tries more positions.
"""

import os

import pytest
from msgspec import structs

from sftui.analysis import every_roll, failsafe, odds
from sftui.analysis.odds import odds_of
from sftui.rules.combat import hand
from sftui.rules.combat.bounds import Endless
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.arena import Arena
from sftui.rules.model.questions import ChooseCard, ShowCard
from sftui.rules.model.state import Play, Seat
from sftui.session.play.driver import Session
from tests.rules.bench import Bench, fighter, play
from tests.session.any_game import GAMES, AnyGame, learnable

MOST_STEPS = 60_000
"""Events and questions for one card: 600 runs of the attack, of 100 each."""


@pytest.fixture
def steps(monkeypatch):
    """Counts the steps of every run of an attack. Clear it before each card."""
    taken, blow = [], every_roll._blow

    def counted(*args):
        run, answer = blow(*args), None
        for _ in range(MOST_STEPS - len(taken)):
            try:
                taken.append(run.send(answer))
            except StopIteration:
                return
            answer = yield taken[-1]
        pytest.fail(f"the count goes on and on, at {taken[-1]}")

    monkeypatch.setattr(every_roll, "_blow", counted)
    return taken


class PaperPlayers(AnyGame):
    """Half of the maps have everyone in a row, to be thrown onto each other. Most block in turn 1,
    after which an attack on them has to ask for their card."""

    def bout(self, turns):
        bout = super().bout(turns)
        if self.seed % 4 != 1:
            return bout
        row = (structs.replace(e, at=(n, 0), count=1) for n, e in enumerate(bout.entrants))
        return structs.replace(bout, entrants=tuple(row), arena=Arena())

    def _card(self, fight, name, among=()):
        if fight.state.turn == 1 and (self.seed % 4 == 1 or self._chance(0.5)):
            return PlayCard(name, "Block")
        return super()._card(fight, name, among)

    def _entrant(self, name, side):
        seat = Seat("paper" if self._chance(0.7) else "storyteller")
        return structs.replace(super()._entrant(name, side), seat=seat, hidden=False)


def positions(seed, game):
    """A fight as it stands in turn 2, when all but one have called their Speed, and once later."""
    player, session = PaperPlayers(seed, game), Session()
    player.start(session, turns=3)
    later = player.random.randint(1, 12)
    yield session.fight
    for _ in player.play(session):
        question = session.question
        if session.state.turn >= 2 and question:
            is_last = isinstance(question, ChooseCard) and len(question.waiting) == 1
            later -= session.state.phase == "acting"
            if (is_last and session.state.turn == 2) or later == 0:
                later -= later == 0
                yield session.fight


def seeds(game):
    """Enough to deal every maneuver, on a map and off."""
    enough = 2 * -(-len(learnable(game)) // (3 * AnyGame.DEALT))
    return range(int(os.environ.get("SFTUI_FIGHTS", enough)))


@pytest.mark.parametrize("game", GAMES)
def test_the_odds_of_every_card_come_back_in_any_position(game, steps):
    dealt = {True: set(), False: set()}
    for seed in seeds(game):
        for fight in positions(seed, game):
            for attacker in fight.state.fighting():
                name, foes = attacker.name, fight.state.opponents(attacker.name)
                dealt[fight.state.arena is None] |= set(attacker.sheet.maneuvers)
                attacks = [card for card in hand.cards(fight, name) if card.is_attack and foes]
                for number, card in enumerate(attacks):
                    steps.clear()
                    found = odds_of(fight, name, card, foes[(seed + number) % len(foes)].name)
                    if found:
                        assert 0 <= found.dizzy + found.knockout <= 1 + 1e-9, (seed, card.name)
    assert dealt[True] >= set(learnable(game)) <= dealt[False]


@pytest.mark.parametrize("game", GAMES)
def test_every_attack_ends_among_players_whose_cards_may_be_blocks(game, steps):
    """Chance seldom puts someone just where a throw lands, so here someone is everywhere."""
    terms, crowd = GAMES[game], {f"p{n + 2}": fighter(at=(n, 0)) for n in (-2, -1, 1, 2, 3, 4)}
    for maneuver in learnable(game):
        ana = fighter(maneuver, strength=2, at=(0, 0))
        bench = Bench(ruleset=terms.ruleset, rules=terms.house_rules, ana=ana, **crowd)
        fight = bench._coming_turn()
        for name in crowd:
            fight.state.change_fighter(name, history=(Play("done", blocked=True),))
            fight.state.change_play(name, progress="waiting", speed=5)
        if maneuver in fight.deck("ana").cards:
            card = hand.card(fight, "ana", maneuver)
            steps.clear()
            if card.is_attack and (outcomes := every_roll.every_outcome(fight, "ana", card, "p3")):
                assert sum(outcomes.values()) == pytest.approx(1), maneuver


def throw_onto_a_bystander(card, *knows, their_card=None):
    """Caio blocked last turn, has called a Speed, and stands where Bruno will land."""
    bench = Bench(
        ana=fighter(card, strength=2, at=(0, 0)),
        bruno=fighter(*knows, at=(1, 0)),
        caio=fighter(at=(3, 0)),
    )
    bench.turn(caio=play("Block"))
    fight = bench._coming_turn()
    fight.state.change_play("caio", progress="waiting", speed=5, card=their_card)
    return odds_of(fight, "ana", hand.card(fight, "ana", card), "bruno")


@pytest.mark.parametrize("cards", [("Throw", "Breakfall"), ("Rising Storm Crow",)])
def test_a_bystanders_paper_card_counts_as_one_that_is_no_help(cards, steps):
    unknown = throw_onto_a_bystander(*cards)
    steps.clear()

    assert unknown is not None
    assert unknown == throw_onto_a_bystander(*cards, their_card="Jab")


def test_a_question_that_only_a_person_can_answer_gives_no_odds(monkeypatch):
    def asks(*_):
        while True:
            yield ShowCard(fighter="caio", speed=5, fits=())

    monkeypatch.setattr(every_roll, "_blow", asks)
    with pytest.raises(Endless):
        throw_onto_a_bystander("Throw", "Breakfall")
    monkeypatch.setattr(failsafe, "is_strict", False)
    assert throw_onto_a_bystander("Throw", "Breakfall") is None


def test_any_failure_gives_no_odds(monkeypatch):
    monkeypatch.setattr(failsafe, "is_strict", False)
    monkeypatch.setattr(odds, "_chance_to_hit", lambda *_: 1 / 0)

    assert throw_onto_a_bystander("Throw") is None
