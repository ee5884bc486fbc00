"""The bundled fixtures are read in the table's language."""

from types import SimpleNamespace

from sftui.exchange.text.fixtures import fixture_row, prospect_lines
from sftui.rules.career.prospects import prospect_of
from sftui.rules.rulesets import ruleset_named
from sftui.store.calendars import series_of
from sftui.store.packs import Packs
from sftui.tui.chronicle.terms import TermsMenu
from sftui.words.homonyms import fixture_text
from sftui.words.language import show, use_language
from sftui.words.locales import PSEUDO
from tests.tui.keyboard import words


def test_every_name_place_host_and_prize_is_in_a_catalogue_and_is_looked_up(templates):
    use_language(PSEUDO)
    for series in series_of(Packs(), "sf20"):
        prospect = prospect_of(series.held_in(0, seed=1), [])
        t = prospect.fixture.terms
        lines = [fixture_row(prospect, 1, "", 80), *prospect_lines(prospect, ruleset_named("sf20"))]
        terms = TermsMenu(None, SimpleNamespace(tournament=t)).offered()
        shown = " ".join([*map(words, lines), *(show(item.detail) for item in terms)])
        for text in filter(None, (t.name, t.place, t.host, t.prize.object, t.prize.study)):
            assert fixture_text(text).say in templates["content"], text
            assert text not in shown
