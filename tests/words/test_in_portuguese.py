"""What a catalogue of whole sentences would not get right by itself."""

import pytest

from sftui.exchange.text.sheet_text import detail_words
from sftui.tui.kit.keycaps import keys_in
from sftui.tui.kit.keys import shown
from sftui.tui.kit.shown_names import key_shown_as
from sftui.words.homonyms import record_named
from sftui.words.language import show, speaking_for_now
from sftui.words.message import named
from sftui.words.money import dollars
from sftui.words.numbers import decimal, exact_percent, grouped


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
    ],
)
def test_numbers_homonyms_and_concepts(words, english, portuguese):
    with speaking_for_now("pt_BR"):
        assert (str(words), show(words)) == (english, portuguese)


def test_the_space_bar_can_be_clicked_under_its_name():
    with speaking_for_now("pt_BR"):
        assert keys_in(shown("space")) == [(len("espaço"), "space")]


def test_a_form_reads_back_the_names_that_it_showed():
    with speaking_for_now("pt_BR"):
        read = [key_shown_as(x, ["Any", "Drive"]) for x in ("qualquer", "Conducao", "Any", "Surfe")]
    assert read == ["Any", "Drive", "Any", "Surfe"]
