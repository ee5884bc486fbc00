"""The players' screen keeps up with the table, and can be read from across a room."""

import pytest
from msgspec.structs import replace
from textual.geometry import Size

from sftui.rules.career.awards import renown_for
from sftui.rules.career.deeds import Deed
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import PUBLIC, table_view
from sftui.session.telling import blows
from sftui.session.telling.programme import on_air
from sftui.store.sessions.follower import Follower
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.projector import Moment, Projector
from sftui.tui.panes.blow import blow_lines
from sftui.tui.panes.playing_cards import dice
from sftui.tui.players.between_fights import poster
from sftui.tui.players.fight import whole_screen
from sftui.tui.players.news import latest
from sftui.tui.players.scoreboard import order_of_speeds
from sftui.tui.players.watch import WatchController
from tests.chronicle.storyteller import ACCEPT, FIGHT, FIRST_WINS, NEXT
from tests.tui import moments
from tests.tui.keyboard import words
from tests.tui.players.test_show import PEN, drawn, size_on


def text(lines):
    return "\n".join(map(words, lines))


def public(keys):
    return table_view(keys.controller.fight, PUBLIC)


@pytest.mark.parametrize(
    "cue",
    [
        ev.FightSettled(),
        ev.SceneEntered("The roof"),
        ev.BracketShown("Cup", "round robin", 1, ("Ana", "Bo")),
        ev.NightClosed(""),
    ],
)
@pytest.mark.parametrize("has_begun", [False, True])
def test_a_bout_still_to_play_gives_way_to_the_table_by_its_knockout(cue, has_begun):
    keys, now = moments.duel(), [0.0]
    table, tv = keys.controller, Projector(lambda: now[0])

    def follow():
        tv.follow(table.timeline, PUBLIC, table.log.events(PUBLIC), table.position, "normal")

    follow()
    moments.until(keys, lambda keys: keys.state.result)
    if has_begun:
        follow()
    table.override([cue])
    follow()

    assert tv.frame().beat.call == blows.KNOCKOUT
    now[0] += 1
    assert tv.frame() is None


def test_a_bracket_goes_up_once_drawn_and_when_taken_up_again(teller):
    def part(keys):
        table = teller.type(keys).controller
        assert not table.is_public
        return on_air(table.view, table.timeline.events).part

    teller.start(NEXT)
    assert part("B⏎Cup⏎p") == "title"
    assert part("⏎") == "bracket"
    assert part("⎋TThe roof⏎") == "scene"
    assert part("B⏎⏎") == "bracket"


@pytest.mark.parametrize(("size", "card"), [((75, 19), 0), ((125, 28), 5), ((150, 44), 5)])
def test_the_damage_is_large_and_the_cards_keep_their_size(size, card):
    keys = moments.MOMENTS["blow"]()
    blow = keys.controller.moment("off").blow
    aimed = replace(blow, rolls=(), wound=None, calls=(), upshot=())
    before, after = (
        text(blow_lines(Size(*size), each, public(keys), is_ascii=False)) for each in (aimed, blow)
    )

    assert size_on(after, f"−{sum(blow.wound.hits)}") >= 7
    assert size_on(before, "Roundhouse") == size_on(after, "Roundhouse") == card


@pytest.mark.parametrize("size", [(30, 1), (40, 3), (120, 6)])
def test_a_bought_success_shows_at_every_width(size):
    roll = ev.Rolled("Ana", "damage", 3, 2, faces=(7, 2, 3), bought=True)

    assert "+1 →" in text(dice(roll, Size(*size), is_ascii=False))


def test_someone_who_only_walked_has_not_missed():
    blow = moments.MOMENTS["brawl"]().controller.moment("off").blow

    assert [str(missed.why) for missed in blow.upshot] == ["has nobody in reach"]
    assert blow.calls == ()


def test_the_least_loss_shows_on_an_opponents_bar():
    bogdan = public(moments.MOMENTS["blow"]()).fighters["Bogdan"]  # 10 of 11

    assert bogdan.vigour == 7 / 8


def test_the_order_of_speeds_has_names_however_many_there_are():
    view = public(moments.until(moments.brawl(), lambda keys: keys.state.phase == "acting"))
    apart = {name: replace(view.fighters[name], speed=n) for n, name in enumerate(view.ladder)}
    order = text(order_of_speeds(PEN, 60, 1, replace(view, fighters=apart)))

    assert view.actor in order
    assert order.rstrip().endswith("→ …")


def test_the_versus_card_names_the_fight_and_its_people(plain_letters):
    view = public(moments.brawl())
    sides = ("Party", "Opposition")
    fighters = {name: replace(f, side=sides[f.colour]) for name, f in view.fighters.items()}
    view = replace(view, title="Last orders", fighters=fighters)
    card = text(whole_screen(PEN, Size(120, 33), Moment(view, 0)))

    assert "Last orders" in card and "Gang Boss and Thug 1–6" in card
    assert "Opposition" not in card


def test_the_title_card_has_the_adventures_title_once_that_is_shown(teller, plain_letters):
    table = teller.start(NEXT).controller
    table.override([ev.AdventureOpened("ferry.md", "The Night Ferry")])
    assert "Ferry" not in drawn(table, 80, 21)

    table.override([ev.Shown("title", "The Night Ferry"), ev.SceneEntered("Below")])
    table.override([ev.Shown("aloud", "It is dark.")])
    teller.type(FIGHT + FIRST_WINS + ACCEPT)
    assert on_air(table.view, table.timeline.events).part == "title"
    assert "The Night Ferry" in drawn(table, 80, 21)


def test_an_honor_roll_is_not_left_on_the_screen():
    assert latest([ev.Rolled("Ana", "honor", 2, 1), ev.Restored("Ana", "chi", 1, "Honor")], 0) == []


def test_no_name_is_larger_than_a_long_passage():
    keys = moments.story(ev.Shown("aloud", "The rain goes on. " * 40))
    screen = drawn(keys.controller, 200, 47)

    assert size_on(screen, "Tiago") == 0 and "Tiago" in screen
    assert max(len(line.strip()) for line in screen.split("\n") if "rain" in line) <= 60


def test_a_bout_that_is_fought_out_plays_on_the_tv_until_its_results_are_accepted(brawl, tmp_path):
    keys, now = brawl(), [0.0]
    tv = WatchController(Follower(tmp_path / "evening.toml"), Keymap())
    tv.projector.clock = lambda: now[0]
    tv.moment("normal")
    keys.type(">")
    tv.tick()
    tv.moment("normal")
    now[0] += 10
    assert tv.moment("normal").frame.view.result is None

    keys.controller.override([ev.FightSettled()])
    tv.tick()
    tv.moment("normal")
    now[0] += 2
    assert tv.moment("normal").frame is None


def test_a_loss_that_stops_at_0_shows_as_no_gain():
    keys = moments.story()
    table, party = keys.controller, list(moments.PARTY.values())
    table.override(renown_for(table.fight, party, Deed("cheated", honor=-30)))
    screen = drawn(table, 80, 21)
    assert all(f"{name}: −30 Temporary Honor (cheated)" in screen for name in party)
    assert "+" not in screen
    assert f"{party[0]}: Temporary Honor stops at 0" in keys.log(PUBLIC)
    assert {table.fight[name].sheet.tallies["temporary_honor"] for name in party} == {0}


LONG_RECAP = [f"The party then learned the secret of the door marked {n}." for n in range(100, 145)]


@pytest.mark.parametrize("size", [(80, 21), (100, 27)])
@pytest.mark.parametrize("cause", [ev.NightClosed, ev.Recalled])
def test_every_sentence_of_a_long_recap_comes_up_whole(cause, size):
    keys = moments.story(cause(" ".join(LONG_RECAP)))
    view, events = public(keys), keys.controller.log.events(PUBLIC)
    pages = (poster(PEN, *size, view, events, on_air(view, events), s) for s in range(0, 200, 8))
    read = " ".join(" ".join(map(text, pages)).split())
    assert [sentence for sentence in LONG_RECAP if sentence not in read] == []


def test_the_players_screen_is_on_a_later_page_a_minute_on(keyboard):
    table, now = moments.story(ev.Recalled(" ".join(LONG_RECAP))).controller, [0.0]
    table.projector.clock = lambda: now[0]
    keys = keyboard(table, (80, 24)).type("p")
    assert "marked 100." in keys.screen
    now[0] = 60
    keys.resize(80, 25)
    assert "marked 100." not in keys.screen
    assert "2/4" in keys.screen
