"""The summary for a chat. `test_stored_session` says what happens in the sample."""

import json

import pytest
from markdown_it import MarkdownIt

from sftui.exchange.text.summary import summary
from sftui.rules.model import events as ev
from sftui.rules.model.state import Result
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.telling.account import Account
from tests.exchange.test_reports import ODD, Page
from tests.session.planted import Planter
from tests.session.random_play import RandomPlayer


def told(session, viewer=STORYTELLER):
    return summary(session.timeline, Account(session.timeline, viewer))


def test_a_duel_has_its_turning_points_in_order_and_no_footwork(sftui, samples):
    text = sftui("replay", samples / "evening.toml", "--summary", "--fight", 1).output
    assert text.startswith("**Marisol vs Bogdan · Ring**\n")
    moments = ["drew first blood", "left Bogdan reeling", "put Bogdan away", "wins by knockout"]
    assert sorted(moments, key=text.index) == moments
    assert "enters" not in text
    assert "hex" not in text


def test_json_has_it_too(sftui, samples):
    asked = "replay", samples / "evening.toml", "--summary"
    assert json.loads(sftui(*asked, "--json").output)["summary"] == sftui(*asked).output.strip()


def test_a_long_night_fits_and_counts_the_fights_that_it_leaves_out():
    session = Session()
    for seed in range(45):
        RandomPlayer(seed).start(session, turns=1)
        session.override([ev.FightEnded(Result("ruling", None))])
        session.override([ev.Noted("🥊" * 300, True)])
    text = told(session)
    assert 1800 < len(text.encode("utf-16-le")) // 2 <= 2000
    assert text.endswith(f"And {45 - text.count('A draw')} more fights.")


@pytest.mark.parametrize("game", ["sf20", "rising-forces", "warrior"])
def test_the_players_summary_has_no_secret(game):
    session, planter = Session(), Planter(1, game)
    for _ in planter.evening(session):
        pass
    assert "**" in told(session, PUBLIC)
    assert not planter.leaks(session, told(session, PUBLIC))


@pytest.mark.parametrize("text", [*ODD, "@everyone"])
def test_a_users_text_stays_text(text):
    (session := Session()).override([ev.Noted(text, True)])
    page = Page(MarkdownIt().enable("strikethrough").render(told(session)))
    assert ([tag for tag, _ in page.tags], page.text.strip()) == (["p"], f"{text}.")
