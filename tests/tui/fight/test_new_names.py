"""Thug 3 becomes Lefty."""

import pytest
from msgspec import structs

from sftui.exchange.exports import export
from sftui.rules.model import events as ev
from sftui.rules.rulings.naming import rename
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.telling.beats import BeatReader
from sftui.session.telling.ending import ending_of
from sftui.session.telling.log import Log
from sftui.session.telling.report import fight_reports
from sftui.words.language import use_language
from tests.tui.conftest import entrant, player
from tests.tui.fight.crowds import asked, at_table, blind_brawl

AT_THE_DICE = "ds4163d3"
"""Bogdan's Fierce is about to land on Thug 3."""


@pytest.mark.parametrize("way", ["_3r", ":rename⏎3"])
def test_a_new_name_in_mid_attack_is_asked_about_at_once_and_can_be_undone(way):
    keys = blind_brawl().type(AT_THE_DICE)
    before = keys.state.checkpoint()
    assert asked(keys.type(way + "Lefty⏎")).startswith("DICE Bogdan, Fierce on Lefty")
    assert "Thug 3 is now called Lefty" in keys.log(PUBLIC)
    assert keys.type("u").state == before
    assert keys.type("U2").health("Lefty") == 5 - 2


def test_he_keeps_his_tag_and_his_group_and_nobody_takes_his_old_name():
    keys = blind_brawl().type("_3rLefty⏎" + "+thug⏎" + "_3F")
    fled = [name for name, fighter in keys.state.fighters.items() if fighter.status == "fled"]
    assert fled == ["Thug 1", "Thug 2", "Lefty", "Thug 4", "Thug 5", "Thug 6", "Thug 7"]


def test_it_survives_a_restart_in_mid_turn(tmp_path):
    keys = blind_brawl(file=tmp_path / "night.toml").type(AT_THE_DICE + "_3rLefty⏎")
    keys.session.close()
    again = at_table(file=tmp_path / "night.toml")
    assert (again.state, asked(again), again.said) == (keys.state, asked(keys), "")
    again.session.close()


@pytest.mark.parametrize("name", ["marisol", "Thug 2", "Thug", "Someone", "Gang Boss"])
def test_a_name_that_is_taken_is_refused_and_stays_in_the_field(name):
    keys = blind_brawl().type("_grThe Baron⏎" + f"_3r{name}⏎")
    assert "is taken" in keys.said
    assert name in asked(keys)
    assert len(keys.events(ev.Renamed)) == 1


def test_he_may_have_his_old_name_back():
    assert "Thug 3" in blind_brawl().type("_3rLefty⏎_3rThug 3⏎").state.fighters


def test_a_duellists_side_and_totals_follow_and_so_does_the_rematch():
    keys = at_table(entrant("marisol"), entrant("bogdan")).type("aa⏎" + "_1rLa Sombra⏎" + "_2s")
    (report,) = fight_reports(keys.session.timeline)
    assert (report["winner"], list(report["totals"])) == ("La Sombra", ["La Sombra", "Bogdan"])
    assert report["totals"]["La Sombra"]["cards"] == {"Jab": 1}
    assert list(keys.type(".").state.fighters) == ["La Sombra", "Bogdan"]
    assert keys.state.fight == 2


def test_the_json_log_keeps_the_name_of_the_time_in_any_language():
    keys = at_table(entrant("marisol"), entrant("bogdan")).type("aa⏎" + "_1rLa Sombra⏎")
    english = export("JSON", keys.session.timeline, STORYTELLER)
    assert "Marisol's Jab" in english
    use_language("pt_BR")
    assert export("JSON", keys.session.timeline, STORYTELLER) == english


def test_a_hidden_fighters_new_name_is_a_secret_until_they_appear():
    keys = at_table(player("marisol"), entrant("thug"), entrant("gang boss"))
    keys.type("aa4" + "_3h" + "_3rThe Baron⏎" + "⏎" + "a20")
    assert keys.events(ev.Damaged)[-1].by == "The Baron"
    timeline = keys.session.timeline
    assert "Baron" not in keys.log(PUBLIC) + repr(fight_reports(timeline, PUBLIC))
    assert "The Baron appears" in keys.type("_3h").log(PUBLIC)


def test_the_blow_and_the_totals_at_the_end_follow():
    keys = blind_brawl().type(AT_THE_DICE + "2" + "⏎" + "_mrLa Sombra⏎" + "_brOx⏎" + "im")
    timeline = keys.session.timeline
    reader = BeatReader(timeline, STORYTELLER, timeline.events, 0)
    reader.read(timeline.events, len(timeline.events))
    assert reader.blow.defender.name == "La Sombra"
    keys.type("_1F_gf")
    assert ending_of(timeline.events, len(timeline.events)).tallies["Ox"].dealt == 2


def test_in_a_bout_the_side_keeps_the_name_that_its_bracket_knows():
    keys = at_table(entrant("marisol"), entrant("bogdan"))
    keys.state.terms = structs.replace(keys.state.terms, game=("cup.toml", "1", 0))
    assert rename(keys.session.fight, "Marisol", "Mari") == [ev.Renamed("Marisol", "Mari", False)]


def test_a_blow_on_show_does_not_tell_the_new_name_of_someone_who_has_hidden():
    keys = blind_brawl().type(AT_THE_DICE + "⏎" + "_3h" + "_3rLefty⏎" + "2⏎")
    timeline = keys.session.timeline
    seen = Log(timeline).events(PUBLIC)
    reader = BeatReader(timeline, PUBLIC, seen, 0)
    assert "Lefty" not in repr([reader.read(seen, len(seen)), reader.blow])
