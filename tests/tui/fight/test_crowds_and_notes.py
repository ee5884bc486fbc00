"""Tags and the limit on fighters, late arrivals, and notes that an undo goes past."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.starting import Bout, last_bout, start_fight
from tests.tui.conftest import entrant, player


def notes(keys):
    return [event.text for event in keys.events(ev.Noted)]


def test_a_note_outlives_an_undo_that_goes_past_it(table):
    keys = table("marisol", "bogdan").burst("d" + "tThe referee is bribed⏎" + "uu")
    assert "come back" in keys.said

    assert notes(keys.burst("a")) == ["The referee is bribed"]
    assert notes(keys.burst("u" + "s")) == ["The referee is bribed"]
    keys.close()
    assert notes(table()) == ["The referee is bribed"]


def test_redo_brings_a_note_back_once(table):
    keys = table("marisol", "bogdan").burst("d" + "tOnce⏎" + "uu" + "UU" + "d")

    assert notes(keys) == ["Once"]


def test_undoing_just_a_note_names_it_and_takes_it_back(table):
    keys = table("marisol", "bogdan").burst("t⇥Said too much⏎" + "u")

    assert "Undone: Note: Said too much" in keys.said
    assert notes(keys.burst("d")) == []


def test_the_limit_counts_only_those_in_the_fight(table):
    crowd = [player("marisol", name=f"Guest {number}") for number in range(limits.FIGHTERS - 1)]
    keys = table(*crowd, "bogdan")
    start_fight(keys.session, Bout((crowd[0], entrant("thug", count=limits.FIGHTERS - 1)), None))
    tags = [fighter.tag for fighter in keys.state.fighting()]

    assert len(set(tags)) == len(tags) == limits.FIGHTERS
    assert not {*tags} & {*"^~`´¨'\""}, "a dead key takes two presses"
    keys.controller.look_again()
    assert [keys.controller.tagged(tag) for tag in tags] == [f.name for f in keys.state.fighting()]
    assert "at most 48" in keys.burst("+thug⏎").said


def test_someone_hidden_who_arrives_late_arrives_hidden(table):
    late = entrant("thug", name="Lurker", side="Bogdan", arrives=2)
    keys = table(
        "marisol",
        "bogdan",
        structs.replace(late, hidden=True),
        structs.replace(late, name="Caller"),
    )
    while keys.state.turn < 2:
        keys.type("n")

    assert [f.hidden for f in keys.state.fighting()] == [False, False, True, False]
    assert "Caller arrives" in keys.log(PUBLIC) and "Lurker" not in keys.log(PUBLIC)
    assert [e.hidden for e in last_bout(keys.session).entrants] == [False, False, True, False]
