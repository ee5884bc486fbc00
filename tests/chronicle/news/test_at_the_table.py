"""News of what was fought at the table, and putting an item to use."""

import pytest
from msgspec import structs

from sftui.chronicle.memory import Memory
from sftui.chronicle.memory.moments import Circuit
from sftui.chronicle.news import front_page
from sftui.chronicle.people import rename_person
from sftui.exchange.text.history import history_lines, last_seen
from sftui.rules.career.settlement import Settlement
from sftui.rules.model import events as ev
from sftui.rules.model.season import Wishes
from sftui.rules.rulings.overruling import end_fight
from sftui.session.play.branching import branch
from sftui.session.play.starting import Bout
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.chronicle.news.conftest import World
from tests.chronicle.storyteller import CLOSE, NEXT, SHEET
from tests.tui.keyboard import words

UPSET = "Vera upset Ana in session 1, Rank 1 against Rank 4."
GRUDGE = "Ana would want a rematch with Vera: beaten by a lower Rank in session 1."


@pytest.fixture
def vera(teller):
    """A rival of Rank 1. Ana is Rank 4."""
    teller.file("vera").write_text(SHEET.format(name="Vera") + 'part = "opponent"\n', "utf-8")
    teller.edit("ana", "chi = 3", "chi = 3\nrank = 4")
    return teller.start(NEXT)


def fight(teller, winner, loser, *, hidden=""):
    table = teller.controller
    files = (table.roster.find(name) for name in (winner, loser))
    entrants = tuple(
        structs.replace(f.entrant, party=f.sheet.is_played, side=name, hidden=name == hidden)
        for f in files
        for name in [f.sheet.name]
    )
    table.start_fight(Bout(entrants, None))
    if hidden:
        table.override([ev.HidingChanged(hidden, True)])
    table.override(end_fight(table.fight, winner))
    table.override(Settlement(table.fight, "freestyle").accepted())
    return teller


def told(teller):
    table = teller.controller
    front = front_page([file.sheet for file in table.roster.own()], Memory(table.ledger))
    return [str(each.words) for each in (*front.news, *front.rematches)]


def on_show(teller):
    return tuple((each.what, str(each.text)) for each in teller.session.state.story.on_show)


def test_a_match_at_the_table_is_news_until_it_is_undone(vera):
    assert told(fight(vera, "Vera", "Ana")) == [UPSET, GRUDGE]

    assert told(vera.type("uu")) == []
    assert "There is no news." in vera.type("#").panel


def test_the_last_meeting_settles_who_wants_the_rematch(vera):
    for _ in range(3):
        fight(vera, "Ana", "Vera")

    assert told(vera) == [
        "Ana has won 3 matches in a row.",
        "Vera would want a rematch with Ana: beaten 3 times running, last in session 1.",
    ]
    assert told(fight(vera, "Vera", "Ana"))[-1] == GRUDGE


@pytest.mark.parametrize(
    ("order", "called"), [(1, "Vera, who lost to Ana in session 1,"), (-1, "Vera")]
)
def test_a_meeting_with_the_party_is_told_only_with_what_came_after_it(vera, order, called):
    vera.file("wanda").write_text(
        SHEET.format(name="Wanda") + 'part = "opponent"\nrank = 4\n', "utf-8"
    )
    vera.controller.look_again()
    for winner, loser in [("Ana", "Vera"), ("Vera", "Wanda")][::order]:
        fight(vera, winner, loser)

    assert f"{called} upset Wanda in session 1, Rank 1 against Rank 4." in told(vera)


def test_a_champion_of_the_table_defends_the_title_and_a_cleared_final_is_forgotten(vera):
    for _ in range(2):
        vera.type("BA new⏎Cup⏎p⏎1⏎⎋")

    assert "Ana defended the title at Cup: that is 2 in a row." in told(vera)
    assert "Ana won Cup." in told(vera.type("BCup⏎⌫⎋"))


def test_one_key_shows_an_item_to_the_players(vera):
    fight(vera, "Vera", "Ana").type("#s")

    assert on_show(vera) == (("aloud", UPSET),)


def test_a_hidden_fighter_is_never_named_to_the_players(vera):
    fight(vera, "Vera", "Ana", hidden="Vera").type("#s")

    assert "hidden" in vera.said
    assert not on_show(vera)


def test_news_follows_a_rename_which_the_players_need_not_learn(vera):
    table = fight(vera, "Vera", "Ana").type(CLOSE).start(NEXT).controller
    rename_person(table.ledger, table.roster, vera.file("vera"), "The Countess")

    assert told(vera)[0] == UPSET.replace("Vera", "The Countess")
    assert on_show(vera.type("#s⏎")) == (("aloud", UPSET),)


def test_one_key_brings_the_rival_in_and_another_opens_their_page(vera):
    assert fight(vera, "Vera", "Ana").type("#+").session.state.story.person("Vera")
    assert vera.type("#⏎").controller.sheet_on_show.name == "Vera"
    assert vera.type("⎋⇥⏎").controller.sheet_on_show.name == "Ana"


def test_one_key_sets_up_the_rematch_of_those_two_alone(vera):
    state = fight(vera, "Vera", "Ana").type(CLOSE).start(NEXT + "#f⏎").session.state

    assert {f.name for f in state.fighters.values() if f.status != "aside"} == {"Ana", "Vera"}
    assert (state.phase != "idle", state.terms.division) == (True, "freestyle")


def test_a_season_is_in_a_rivals_history_and_is_forgotten_with_undo(teller, sftui):
    world = World(teller, 8)
    season = world.live(30)
    champion = season.held[-1].champion
    bouts = [b for held in season.held for b in held.bouts if champion in [c.id for c in b.corners]]
    memory = Memory(world.table.ledger)
    history = memory.history(memory.person(name := season.names[champion]))

    assert f"  Won {season.held[-1].name}" in map(words, history_lines(history))
    assert not last_seen(history)
    fights = sftui.json("history", name)["fights"]
    assert [(each["day"], each["result"] == "win") for each in fights] == [
        (bout.day, bout.winner == champion) for bout in bouts
    ]
    assert name not in sftui.refusal("history", "Nobody", "--public")
    assert sftui("history", name, "--public").exit_code == 2
    teller.type("u")
    assert world.told() == []


def test_the_public_history_of_one_who_was_sent_has_no_bout_of_the_circuit(teller, sftui):
    world = World(teller, 8)
    ana = next(sheet for sheet in world.sheets if sheet.name == "Ana")
    first = world.circuit().propose(30, Wishes()).wait().held[0]
    world.live(30, Wishes(sent={first.fixture: (ana.id,)}))

    assert sftui.json("history", "Ana")["fights"]
    assert sftui.json("history", "Ana", "--public")["fights"] == []


@pytest.mark.parametrize("what_if", [True, False])
def test_days_that_a_branch_lives_again_are_told_once_and_a_what_ifs_never(teller, what_if):
    world = World(teller, 8)
    steps = len(teller.session.timeline.steps)
    first = world.live(20)
    path, timeline = teller.session.journal.path, teller.session.timeline
    other = branch(path, timeline, steps, "", what_if=what_if)
    teller.quit().controller = open_table(other, teller.chronicle.roster(), Keymap())
    bout = first.held[0].bouts[0]
    loser = next(corner.id for corner in bout.corners if corner.id != bout.winner)
    again = world.live(20, Wishes(winners={bout.id: loser}))

    nights = Memory(teller.start().controller.ledger).nights
    told = [m.season.held for n in nights for m in n.counted if isinstance(m, Circuit)]
    assert first.held != again.held
    assert [held for held in told if held] == [first.held if what_if else again.held]


def test_the_next_session_opens_with_a_line_of_news_and_the_one_after_does_not(teller):
    def opening():
        teller.type(CLOSE).start("e").controller.prompt._fresh.errand.wait()
        return teller.panel

    world = World(teller, 8)
    world.live(30)
    first = world.told()[0]

    assert f"News (#): {first}" in opening()
    teller.type("⏎")
    assert "News" not in opening()
