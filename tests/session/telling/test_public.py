"""What the players are told in place of a secret."""

import pytest
from msgspec import structs

from sftui.rules.basics.sums import Term
from sftui.rules.career.settlement import Settlement
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.sheet import Record
from sftui.rules.model.state import Terms, Zone
from sftui.rules.rulings import overruling, trait_rolls
from sftui.rules.views.public_events import public_event
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, table_view
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.session.telling.log import Log
from sftui.session.telling.recap import recap
from sftui.session.telling.report import fight_reports
from sftui.words.message import msg, named
from sftui.words.styled import text_of
from tests.session.transcript import transcript
from tests.tui.conftest import entrant, player


def ambush(terms=None, **boss):
    """Marisol, the Gang Boss, and Boss, who hides on a side of their own."""
    session = Session()
    fighters = (
        player("marisol", side="Marisol"),
        entrant("gang boss", **{"side": "Gang"} | boss),
        entrant("night runner", name="Boss", side="Shadows", hidden=True, source="boss.toml"),
    )
    start_fight(session, Bout(fighters, None, terms, seed=1))
    return session


def lost_to_the_hidden():
    session = ambush()
    for name in ("Marisol", "Gang Boss"):
        session.override(overruling.set_status(session.fight, name, "out"))
    return session


def told(session, viewer=PUBLIC):
    return [text_of(line).strip() for line in transcript(session.timeline, viewer)]


def test_a_hidden_winner_is_someone_until_revealed():
    session = lost_to_the_hidden()

    assert told(session)[-1] == "Someone wins by knockout"
    assert told(session, STORYTELLER)[-1] == "Shadows wins by knockout"
    assert recap(session.timeline) == "Marisol vs Gang: Someone wins by knockout."
    assert fight_reports(session.timeline, PUBLIC)[0]["winner"] == "Someone"
    assert table_view(session.fight, PUBLIC).result.winner == "Someone"
    session.override(overruling.set_hidden(session.fight, "Boss", False))
    assert table_view(session.fight, PUBLIC).result.winner == "Shadows"


def test_a_stored_recap_loses_what_was_suggested_from_secrets_and_keeps_the_rest():
    session = lost_to_the_hidden()
    ranked = ev.MatchRecorded("Boss", "freestyle", Record(wins=1), 2, 2)
    stored = "Marisol vs Gang: Shadows wins by knockout. Boss is now Rank 2. Who is the Boss?"
    session.override([ranked, ev.NightClosed(stored)])

    kept = "Marisol vs Gang: Someone wins by knockout. Who is the Boss?"
    assert told(session)[-1] == f"The night ends. {kept}"
    assert recap(session.timeline).rstrip(".") == kept


def test_a_side_that_is_named_for_a_hidden_fighter():
    session = ambush(side="Boss")

    assert told(session)[:3] == ["A fight", "Marisol enters", "Gang Boss enters for Someone"]
    assert table_view(session.fight, PUBLIC).fighters["Gang Boss"].side == "Someone"


@pytest.mark.parametrize(
    ("terms", "title"),
    [
        (Terms("Boss strikes"), ""),
        (Terms("Gang Boss strikes"), "Gang Boss strikes"),
        (Terms("Cup, Marisol vs Boss", game=("cup.toml", "1-1", 0)), "Cup, Marisol vs Boss"),
    ],
)
def test_a_title_that_names_the_hidden_is_left_out_except_in_a_tournament(terms, title):
    session = ambush(terms)

    assert table_view(session.fight, PUBLIC).title == title
    assert fight_reports(session.timeline, PUBLIC)[0]["title"] == title


def test_words_and_zones_name_nobody_who_is_hidden():
    session = ambush()
    fire = ev.ZoneLaid(Zone("Fire of Boss", ((0, 0),), (), source="Boss"))
    session.override([fire, ev.Told("Marisol", "snares Boss and Gang Boss")])

    assert told(session)[-1] == "Marisol snares Someone and Gang Boss"
    assert table_view(session.fight, PUBLIC).zones == {(0, 0): "something"}


def test_a_message_is_veiled_by_its_arguments_and_not_by_its_template():
    session = ambush()
    inner = msg("{target} with {card}", target="Boss", card=named("Fire of Boss"))
    text = msg("plays the Boss, and hits {what} and {other}", what=inner, other="Gang Boss")
    session.override([ev.Told("Marisol", text)])

    hit = "Someone with Fire of Someone and Gang Boss"
    assert told(session)[-1] == f"Marisol plays the Boss, and hits {hit}"


@pytest.mark.parametrize(
    "why", [(msg("fails"), msg("it costs {amount} Chi", amount=2)), ("fails: it costs 2 Chi",)]
)
def test_the_players_learn_the_reason_for_a_miss_only_if_it_is_their_own(why):
    session = ambush()
    session.override([ev.Missed(name, "Fireball", *why) for name in ("Marisol", "Gang Boss")])

    own, theirs = "Marisol's Fireball fails: it costs 2 Chi", "Gang Boss's Fireball fails"
    assert told(session)[-2:] == [own, theirs]


def test_an_arrival_is_told_only_of_one_who_is_seen():
    state = ambush().state

    assert public_event(ev.Arrived("Boss"), state, ()) is None
    assert public_event(ev.Arrived("Gang Boss"), state, ()) == ev.Arrived("Gang Boss")


def test_an_opponents_honor_roll_is_the_storytellers():
    session = ambush(source="gang-boss.toml")
    for name in ("Marisol", "Gang Boss"):
        session.override(overruling.set_rating(session.fight, name, "honor", 4))
        session.override(overruling.set_pool(session.fight, name, "willpower", 0))
    session.override(overruling.end_fight(session.fight, None))
    session.override(Settlement(session.fight, "").accepted())

    def rollers(viewer):
        events = Log(session.timeline).events(viewer)
        return [e.fighter for e in events if isinstance(e, ev.Rolled) and e.purpose == "honor"]

    assert (rollers(STORYTELLER), rollers(PUBLIC)) == (["Marisol", "Gang Boss"], ["Marisol"])


def test_of_an_opponents_trait_roll_the_table_learns_only_the_score():
    session = ambush()
    roll = ev.TraitRoll(("Gang Boss",), ("strength",))
    session.override(trait_rolls.resolve(session.fight, roll, [Throw(successes=2)]))

    assert told(session)[-3:-1] == ["Gang Boss: a roll", "Gang Boss → 2"]
    session.override(overruling.end_fight(session.fight, None))
    (turn,) = fight_reports(session.timeline, PUBLIC)[0]["turns"]
    assert turn["fighters"]["Gang Boss"]["rolls"] == [
        {"for": "Strength", "pool": None, "successes": 2, "botch": False, "faces": []}
    ]


@pytest.mark.parametrize(("victim", "is_spelt"), [("Odile", True), ("Gang Boss", False)])
def test_a_damage_pool_is_spelt_out_only_if_whoever_it_really_hits_is_a_player(victim, is_spelt):
    state = ambush().state
    ev.Joined(structs.replace(state.fighters["Marisol"], name="Odile")).apply(state)
    state.change_play("Marisol", target="Odile", shown=True)
    roll = ev.Rolled("Marisol", "damage", 2, 1, (Term("Strength", 5), Term("Stamina", -3)))

    assert bool(public_event(roll, state, [ev.Damaged(victim, 1)]).terms) == is_spelt
