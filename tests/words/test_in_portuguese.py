"""What a catalogue of whole sentences would not get right by itself."""

import pytest
from msgspec import structs

from sftui.exchange.text.sheet_text import detail_words, entry_named
from sftui.rules.basics.composed_keys import bout_words, key_words
from sftui.rules.basics.sums import looked_up
from sftui.rules.career.titles import titles_of
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter
from sftui.rules.views.table_view import PUBLIC, table_view
from sftui.rules.views.veil import Veil
from sftui.store.arenas import arena_named
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.tui.kit.keycaps import keys_in
from sftui.tui.kit.keys import shown
from sftui.tui.kit.shown_names import key_shown_as, styles_in_order
from sftui.tui.panes.versus import team_name, teams
from sftui.words.homonyms import arena_text, fixture_text, record_named
from sftui.words.language import show, speaking_for_now
from sftui.words.message import named
from sftui.words.money import dollars
from sftui.words.numbers import decimal, exact_percent, grouped
from tests.tui.conftest import entrant
from tests.tui.fight.crowds import at_table


@pytest.mark.parametrize(
    ("words", "english", "portuguese"),
    [
        (decimal(0.96), "1.0", "1,0"),
        (decimal(2.05, 2), "2.05", "2,05"),
        (exact_percent(0.125), "12.5%", "12,5%"),
        (grouped(999), "999", "999"),
        (grouped(1_002_003), "1,002,003", "1.002.003"),
        (dollars(-1200), "−$1,200", "−$1.200"),
        (record_named("Staff"), "Staff", "Bastão"),
        (named("Staff"), "Staff", "Staff"),
        (detail_words("concept", "Asks once."), "Asks once.", "Só pede uma vez."),
        (detail_words("concept", "Manager"), "Manager", "Manager"),
        (detail_words("concept", "Noted."), "Noted.", "Noted."),
        (key_words("Staff"), "Staff", "Bastão"),
        (entry_named("flaws", "Short"), "Short", "Baixa Estatura"),
        (entry_named("flaws", "Blind"), "Blind", "Cegueira"),
        (entry_named("mastered", "Short"), "Short", "Short"),
        (detail_words("natural_abilities", "Flight, Gills"), "Flight, Gills", "Voo, Guelras"),
        (detail_words("natural_abilities", "Strength"), "Strength", "Strength"),
        (fixture_text("Strength"), "Strength", "Strength"),
        (bout_words("Strength, Ana vs Bo"), "Strength, Ana vs Bo", "Strength, Ana vs Bo"),
        (bout_words("Foundry Cup, A vs B"), "Foundry Cup, A vs B", "Copa da Fundição, A vs B"),
        (looked_up("Improvised Fireball"), "Improvised Fireball", "Fireball de improviso"),
        (looked_up("Staff"), "Staff", "Staff"),
        (detail_words("division", "traditional"), "Traditional", "Tradicional"),
        (arena_text("Strength"), "Strength", "Strength"),
        (arena_text("counter"), "counter", "balcão"),
        (titles_of(Sheet("Ana", titles=("Strength",)))[0], "Strength", "Strength"),
    ],
)
def test_numbers_homonyms_and_concepts(words, english, portuguese):
    with speaking_for_now("pt_BR"):
        assert (str(words), show(words)) == (english, portuguese)


def test_the_space_bar_can_be_clicked_under_its_name():
    with speaking_for_now("pt_BR"):
        assert keys_in(shown("space")) == [(len("espaço"), "space")]


def test_a_hidden_fighters_weapon_is_veiled_under_its_second_sense():
    sheet = Sheet("Ana", details={"weapon": "Staff"})
    veil = Veil([Fighter("Ana", "a", "Foes", sheet, {})], sees=lambda _: False)
    assert "Staff" not in str(veil.words(key_words("Staff")))


def test_styles_are_in_the_readers_order():
    with speaking_for_now("pt_BR"):
        names = [style.name for style in styles_in_order(Packs().library("sf20"))]
    assert names.index("Special Forces") < names.index("Jiu Jitsu")  # Forças Especiais


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_a_stock_opponent_and_an_arena_are_found_by_either_name(language):
    with speaking_for_now(language):
        thug = Roster(Packs()).find("capanga")
        assert (thug.sheet.name, thug.entrant.name) == ("Thug", "Capanga")
        assert arena_named("galpao") == arena_named("warehouse")


@pytest.mark.parametrize("command", ["sheet", "cards"])
def test_a_stock_opponent_is_printed_under_the_readers_name(sftui, command):
    assert sftui("--language", "pt-BR", command, "thug").output.startswith("Capanga")
    assert sftui(command, "capanga").output.startswith("Thug")


def test_worker_processes_give_the_figures_that_one_does(sftui):
    line = "--language pt-BR simulate marisol vs wolf capanga --fights 51 --seed 1 --jobs"
    alone, shared = (sftui(*line.split(), jobs).output for jobs in "12")
    assert "Wolf e Capanga" in alone
    assert alone == shared


def test_a_form_reads_back_the_names_that_it_showed():
    with speaking_for_now("pt_BR"):
        read = [key_shown_as(x, ["Any", "Drive"]) for x in ("qualquer", "Conducao", "Any", "Surfe")]
    assert read == ["Any", "Drive", "Any", "Surfe"]


@pytest.mark.parametrize(
    ("side", "billed"),
    [("Marisol and Bogdan", "Marisol e Bogdan"), ("Salt and Pepper", "Salt and Pepper")],
)
def test_a_side_that_only_lists_its_people_is_billed_in_the_readers_language(side, billed):
    pair = (structs.replace(entrant(name), side=side) for name in ("marisol", "bogdan"))
    view = table_view(at_table(*pair, entrant("kestrel")).controller.fight, PUBLIC)
    with speaking_for_now("pt_BR"):
        assert team_name(teams(view)[0]) == billed
