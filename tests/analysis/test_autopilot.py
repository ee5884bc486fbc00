from copy import copy
from statistics import mode

import pytest
from msgspec import structs

from sftui.analysis import autopilot
from sftui.analysis.card_choice import choose_card
from sftui.rules.engine import Engine, fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Proceed
from sftui.rules.model.questions import Roll
from sftui.rules.model.state import State, Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import beginning
from tests.analysis import sparring
from tests.analysis.sparring import PARTNER, PILOT, mirror_matches
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.session.random_play import RandomPlayer


@pytest.mark.parametrize(
    ("partner", "at_least"), [(sparring.random_play, 170), (sparring.strongest_card, 120)]
)
def test_it_beats_simple_play_with_the_same_sheet(partner, at_least):
    """Of 200 fights. benchmarks/autopilot.py plays 1,000."""
    assert mirror_matches(partner, 200).count(PILOT) >= at_least


@pytest.mark.parametrize("seed", range(8))
def test_it_fights_the_same_when_told_only_of_the_calls_that_it_heeds(seed):
    def events(heeded):
        engine = Engine(State())
        engine.override(beginning(State(), RandomPlayer(seed).bout(turns=4)))
        engine.fight.heeded = heeded
        while engine.state.result is None:
            asked = engine.question
            yield engine.answer(
                autopilot.answer_for_all(engine.fight, asked) if asked else Proceed()
            )

    assert list(events(autopilot.heeded)) == list(events(None))


def test_a_mirror_match_is_even():
    winners = mirror_matches(sparring.another_autopilot, 200)
    # Three standard deviations of the difference, in 200 fair fights.
    assert abs(winners.count(PILOT) - winners.count(PARTNER)) < 43


def choices(bench, name="ana"):
    """The card that it picks for the coming turn, under each of fifty seeds."""
    fight = bench._coming_turn()
    cards = []
    for seed in range(50):
        fight.state.terms = Terms(seed=seed)
        cards.append(choose_card(fight, name).card)
    return cards


def flown(bench, **scripts):
    """A turn in which the autopilot answers for ana, but for her dice and any card given."""

    def answer(question):
        own_card = "ana" in scripts and hasattr(question, "waiting")
        if own_card or isinstance(question, Roll):
            return None
        return autopilot.answer(bench.engine.fight, question, {"ana"})

    return bench.turn(answer=answer, **scripts)


def test_it_mixes_its_choices():
    assert len(set(choices(Bench(ana=fighter("Foot Sweep"), bo=fighter())))) > 1


def test_it_closes_on_a_distant_opponent():
    bench = Bench(ana=fighter(), bo=fighter(at=(15, 0)))
    assert flown(bench).events(ev.Moved)[0].path[-1] == (6, 0)


def test_it_stops_waiting_for_an_opponent_who_does_not_come():
    bench = Bench(ana=fighter("Foot Sweep", athletics=1), bo=fighter(at=(3, 0)))
    assert "Movement" not in choices(bench)
    bench.turn(ana="Foot Sweep")
    assert mode(choices(bench)) == "Movement"


def test_a_zoner_shoots_from_a_distance_and_saves_its_last_chi_on_the_reeling():
    assert set(choices(Bench(ana=fighter("Fireball"), bo=fighter(at=(6, 0))))) == {"Fireball"}
    nearly_spent = Bench(ana=fighter("Fireball", left={"chi": 1}), bo=fighter(left={"health": 1}))
    assert "Fireball" not in choices(nearly_spent)


def test_temperaments_differ():
    def picks(temperament):
        bench = Bench(ana=fighter("Suplex", "Buffalo Punch", block=5), bo=fighter())
        sheet = structs.replace(bench["ana"].sheet, details={"temperament": temperament})
        bench.state.change_fighter("ana", sheet=sheet)
        return choices(bench)

    assert picks("cautious").count("Block") > picks("brawler").count("Block")
    assert picks("grappler").count("Suplex") > picks("cautious").count("Suplex")


def test_it_follows_a_combo():
    def fierces(combos):
        bench = Bench(ana=fighter(combos=combos), bo=fighter())
        bench.turn(ana="Jab")
        return choices(bench).count("Fierce")

    assert fierces(["Jab > Fierce"]) > fierces([]) + 10


def test_it_interrupts_a_slower_attack():
    turn = flown(Bench(ana=fighter(), bo=fighter()), ana="Jab", bo="Fierce")
    assert turn.performed == ["ana", "bo"]


def test_it_aborts_to_block_when_a_faster_blow_would_finish_it():
    bench = Bench(ana=fighter(block=5, left={"health": 2}), bo=fighter(dexterity=5))
    turn = flown(bench, ana="Roundhouse", bo=play("Fierce", interrupt()))
    assert [event.card for event in turn.events(ev.Aborted)] == ["Block"]
    assert turn.pools("bo") == [1]


def with_other_secrets(fight, name):
    """The same fight, with every opponent's face-down card and unseen ratings changed."""
    other = copy(fight)
    other.state = fight.state.checkpoint()
    for foe in fight.state.opponents(name):
        play = fight.play(foe.name)
        if play.card and not play.shown and play.progress == "waiting":
            other.state.change_play(
                foe.name, card="Block" if play.card != "Block" else "Jab", together=()
            )
        traits = foe.sheet.traits | {"strength": 8, "stamina": 8, "block": 8, "punch": 8}
        pools = foe.pools | {"chi": 0}
        other.state.change_fighter(
            foe.name, sheet=structs.replace(foe.sheet, traits=traits), pools=pools
        )
    return fight_of(other.state)


@pytest.mark.parametrize("seed", range(12))
def test_it_answers_any_question_and_never_from_a_secret(seed):
    engine = Engine(State())
    engine.override(beginning(Session().state, RandomPlayer(seed).bout(turns=4)))
    compared = 0
    while engine.state.result is None:
        question, fight = engine.question, engine.fight
        if question is None:
            engine.answer(Proceed())
            continue
        for name in {question.fighter, getattr(question, "target", None)} - {None}:
            honest = autopilot.answer(fight, question, {name})
            assert autopilot.answer(with_other_secrets(fight, name), question, {name}) == honest
            compared += 1
        engine.answer(autopilot.answer_for_all(fight, question))
    assert compared > 3
