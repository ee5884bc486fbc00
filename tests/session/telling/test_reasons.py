"""The log says why, and the players learn no secret from it."""

from random import Random

import pytest

from sftui.analysis.autopilot import answer_for_all
from sftui.rules.engine import Engine
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Proceed
from sftui.rules.model.events.facts import facts
from sftui.rules.model.state import Result, State, Terms
from sftui.rules.rulings import overruling
from sftui.rules.rulings.lineup import begin_fight
from sftui.rules.views.public_events import public_event
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.session.telling.consequences import consequence_words
from sftui.session.telling.phrases import ending_word
from sftui.session.telling.recap import recap
from sftui.session.telling.report import fight_reports
from sftui.store.disk.files import bundled
from tests.rules.bench import Bench, fighter, interrupt, play
from tests.session.telling.test_public import told
from tests.tui.conftest import ROSTER, entrant, player

BEFALLS = ev.Dizzied | ev.KnockedDown | ev.ActionLost


def reasons(turn):
    return [str(consequence_words(event)) for event in turn.events(BEFALLS)]


def in_public(fight, event):
    return str(consequence_words(public_event(event, fight.state, ())))


def test_a_dizzy_names_the_damage_and_the_stamina_and_the_card_that_it_costs():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana=play("Strong", interrupt(), dice=[4]), bo="Roundhouse")
    assert reasons(turn) == [
        "bo is dizzied: 4 damage beats Stamina 3",
        "bo loses the Roundhouse: dizzied before acting",
    ]


def test_a_combo_is_added_up():
    fight = Bench(ana=fighter(combos=["Jab > Strong (dizzy)"]), bo=fighter())
    fight.turn(ana=play("Jab", dice=[2]))
    assert reasons(fight.turn(ana=play("Strong", dice=[3]))) == [
        "bo is dizzied: 5 damage in all beats Stamina 3"
    ]


def test_a_knockdown_names_its_card():
    fight = Bench(ana=fighter("Foot Sweep"), bo=fighter())
    assert reasons(fight.turn(ana=play("Foot Sweep", dice=[1]), bo="Jab")) == [
        "bo is knocked down: the Foot Sweep did damage",
        "bo loses the Jab: knocked down before acting",
    ]


def test_the_players_learn_neither_an_opponents_stamina_nor_an_unshown_card():
    fight = Bench(ana=fighter(), bo=fighter())
    dizzied, lost = fight.turn(ana=play("Fierce", dice=[4]), bo="Jab").events(BEFALLS)
    assert in_public(fight, dizzied) == "bo is dizzied: 4 damage beats Stamina"
    assert in_public(fight, lost) == "bo loses the action: dizzied before acting"
    fight.state.change_fighter("bo", party=True)
    assert in_public(fight, dizzied) == "bo is dizzied: 4 damage beats Stamina 3"


def test_the_players_do_not_learn_the_card_of_someone_hidden():
    fight = Bench(ana=fighter("Foot Sweep"), bo=fighter())
    (down,) = fight.turn(ana=play("Foot Sweep", dice=[1])).events(BEFALLS)
    fight.state.change_fighter("ana", hidden=True)
    ev.ActionBegan("ana").apply(fight.state)
    assert in_public(fight, down) == "bo is knocked down"


def test_events_from_before_there_were_reasons_are_the_same_facts():
    fight = Bench(ana=fighter("Foot Sweep"), bo=fighter())
    now = fight.turn(ana=play("Foot Sweep", dice=[4]), bo="Jab").events(BEFALLS)
    old = [ev.Dizzied("bo", 2), ev.ActionLost("bo"), ev.KnockedDown("bo")]
    assert list(map(facts, now)) == list(map(facts, old))
    assert str(consequence_words(old[1])) == "bo loses the action"
    fled, released = Result("retreat", "ana", "fled"), Result("knockout", "ana")
    assert facts(ev.FightEnded(fled)) == facts(ev.FightEnded(released))
    assert facts(ev.FightEnded(fled)) != facts(ev.FightEnded(Result("retreat", "bo")))


@pytest.mark.parametrize(
    ("fates", "verdict", "call", "ended", "how"),
    [
        (["out", "fled"], "Tiago wins: the rest fled", "FLED", "retreat", "fled"),
        (["fled", "out"], "Tiago wins by knockout", "K.O.", "knockout", None),
        (["surrendered"], "Tiago wins: Foe A surrendered", "SURRENDER", "retreat", "surrendered"),
        (["fled", "surrendered"], "Tiago wins as the others give up", "OVER", "retreat", None),
    ],
)
def test_a_fight_ends_as_its_last_loser_left_it(fates, verdict, call, ended, how):
    foes = dict(zip(("Foe A", "Foe B"), fates, strict=False))
    gang = (entrant("bogdan", name=name, side="Gang") for name in foes)
    session = Session()
    start_fight(session, Bout((player("marisol", side="Tiago"), *gang), None, Terms(), seed=1))
    for name, fate in foes.items():
        session.override(overruling.set_status(session.fight, name, fate))
    assert told(session, STORYTELLER)[-1] == told(session, PUBLIC)[-1] == verdict
    assert verdict in str(recap(session.timeline))
    assert ending_word(session.state.result) == call
    (report,) = fight_reports(session.timeline, STORYTELLER)
    assert (report["ended"], report["how"]) == (ended, how)


def befallen(ruleset, fights):
    """What the rules dealt out as the autopilot played the game's bundled fighters."""
    found = (
        ROSTER.find(path.stem).entrant for path in sorted(bundled("content").glob("fighters/*"))
    )
    fighters = [each for each in found if each.sheet.ruleset == ruleset]
    for seed in range(fights):
        engine = Engine(State())
        pair = Random(seed).sample(fighters, 2)
        engine.override(begin_fight(engine.state, Terms(ruleset=ruleset, seed=seed), None, pair))
        while engine.state.result is None:
            asked = engine.question
            events = engine.answer(answer_for_all(engine.fight, asked) if asked else Proceed())
            yield from (event for event in events if isinstance(event, BEFALLS))


@pytest.mark.parametrize("ruleset", ["sf20", "warrior", "rising-forces"])
def test_every_game_gives_its_reasons(ruleset):
    events = list(befallen(ruleset, fights=12))
    assert {type(event) for event in events} == {ev.Dizzied, ev.KnockedDown, ev.ActionLost}
    assert all(event.why for event in events)
