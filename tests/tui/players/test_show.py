"""The players' screen follows the evening, and fills its window."""

import pytest
from msgspec.structs import replace

from sftui.rules.career.tournament import ROUND_ROBIN, SINGLE_ELIMINATION
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, table_view
from sftui.session.telling.programme import on_air, on_air_words
from sftui.store.sessions.follower import Follower
from sftui.store.themes import default_theme
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.panes import gauges
from sftui.tui.players.between_fights import poster
from sftui.tui.players.canvas import Pen
from sftui.tui.players.scoreboard import order_of_speeds, scoreboard
from sftui.tui.players.watch import WatchController
from sftui.words.columns import width_of
from sftui.words.language import speaking_for_now
from sftui.words.large_type import large
from tests.chronicle.storyteller import ACCEPT, CLOSE, FIGHT, FIRST_WINS, NEXT
from tests.tui.conftest import entrant, player
from tests.tui.keyboard import words

SIZES = [(60, 15), (80, 21), (120, 33), (200, 47), (240, 64)]
PEN = Pen(is_ascii=False)


def drawn(table, width, height, pen=PEN):
    view, events = table_view(table.fight, PUBLIC), table.log.events(PUBLIC)
    lines = poster(pen, width, height, view, events, on_air(view, events))
    assert len(lines) == height
    assert max(map(width_of, lines)) <= width
    return "\n".join(map(words, lines))


def size_on(screen, text):
    """The largest type in which it is there."""
    for size in (28, 21, 14, 10, 7, 5):
        if all(row.strip() in screen for row in large(text, 999, 99, at_most=size).rows):
            return size
    return 0


def test_the_storyteller_is_told_what_is_on_the_screen(teller):
    def on_tv(keys):
        table = teller.type(keys).controller
        public = on_air(table_view(table.fight, PUBLIC), table.log.events(PUBLIC))
        assert public == on_air(table.view, table.timeline.events) or public.part == "awards"
        return str(on_air_words(table.view, table.timeline.events))

    teller.start(NEXT)
    assert on_tv("") == "the title card (run `sftui watch`)"
    assert on_tv(FIGHT) == "the fight"
    assert on_tv(FIRST_WINS) == "the end of the last fight"
    assert on_tv(ACCEPT) == "the title card"
    assert on_tv("TThe roof⏎") == "The roof"
    assert on_tv("B⏎Cup⏎p⏎pp⎋") == "the bracket"
    assert on_tv("u") == "The roof"
    assert on_tv(CLOSE) == "the night's awards"
    teller.start(NEXT)
    assert on_tv("") == "the recap"


def test_what_is_read_aloud_is_as_large_as_fits(teller):
    table = teller.start(NEXT + "TThe roof⏎").controller
    table.override([ev.Shown("aloud", "Rain hammers down")])

    assert [size_on(drawn(table, *size), "Rain") for size in SIZES[1:]] == [7, 14, 14, 14]


def test_a_long_passage_takes_the_partys_room_rather_than_be_cut(teller):
    table = teller.start(NEXT + "TThe roof⏎").controller
    table.override([ev.Shown("aloud", "The rain goes on. " * 75 + "It stops.")])

    assert "It stops." in drawn(table, 80, 21)
    assert "Bruno" not in drawn(table, 80, 21)
    assert "Bruno" in drawn(table, 200, 47)


def test_a_roll_shows_until_something_else_is_shown(teller, plain_letters):
    table = teller.start(NEXT + "TThe roof⏎" + "r1strength + dexterity⏎⏎4").controller
    assert "Ana: exceptional success (4)" in drawn(table, 80, 21)

    teller.type("tA private note⏎")
    assert "Ana: exceptional success (4)" in drawn(table, 80, 21)
    teller.type("TThe cellar⏎")
    assert "success" not in drawn(table, 80, 21)


def test_the_awards_add_up_the_night(teller, plain_letters):
    table = teller.start(NEXT).controller
    table.override(
        [
            ev.Damaged("Bruno", 3, {}, "Ana"),
            ev.Damaged("Bruno", 2, {}, "Ana"),
            ev.Damaged("Ana", 4, {}, "Bruno"),
            ev.Earned("Ana", "experience", 2, "a fight"),
        ]
    )
    screen = drawn(teller.type(CLOSE).controller, 120, 33)

    def of(text):
        return (
            "Ana" if next(x for x in screen.split("\n") if text in x).index(text) < 60 else "Bruno"
        )

    assert (of("+3 experience"), of("Most damage: 5")) == ("Ana", "Ana")
    assert (of("+1 experience"), of("Hardest hit: 4")) == ("Bruno", "Bruno")


@pytest.mark.parametrize("system", [SINGLE_ELIMINATION, ROUND_ROBIN])
@pytest.mark.parametrize("entries", [2, 5, 32])
def test_a_bracket_of_any_size_fits_and_names_the_next_bout(teller, system, entries):
    table = teller.start(NEXT).controller
    names = tuple(f"João {number}" for number in range(entries))
    table.override([ev.BracketShown("Cup", system, 1, names)])

    for size in SIZES:
        assert "Next: João" in drawn(table, *size)
        assert "Next: João" in drawn(table, *size, Pen(is_ascii=True))


@pytest.mark.parametrize("size", SIZES[1:])
def test_everyone_in_a_brawl_has_a_bar(brawl, size):
    view = table_view(brawl().session.fight, PUBLIC)
    lines = scoreboard(PEN, *size, view, {}) + order_of_speeds(PEN, size[0], 1, view)
    screen = "\n".join(map(words, lines))

    assert [name for name in view.ladder if name not in screen] == []
    assert len(lines) <= size[1] // 2 + 1
    assert bool(size_on(screen, "Marisol")) == (size[0] >= 200)
    assert size_on(screen, "Marisol") == size_on(screen, "Gang Boss")


def test_a_crowds_rows_make_room_for_a_long_condition(table):
    view = table_view(table("marisol", entrant("thug", count=12)).session.fight, PUBLIC)
    holder = replace(view.fighters["Marisol"], conditions=("holding",))
    view = replace(view, fighters={**view.fighters, "Marisol": holder})

    with speaking_for_now("pt_BR"):
        assert "segurando" in "".join(map(words, scoreboard(PEN, 80, 21, view, {})))


def test_a_horde_has_one_bar(table):
    view = table_view(table("marisol", entrant("thug", count=40)).session.fight, PUBLIC)

    assert "Thug ×40" in "".join(map(words, scoreboard(PEN, 80, 21, view, {})))


@pytest.mark.parametrize(
    ("names", "height", "called", "size"),
    [
        (["Ana Li", "Mei", "Brother Anand"], 3, ["Ana Li", "Mei", "Brother Anand"], 0),
        (["Mei", "Iron Tiger"], 7, ["Mei", "Iron Tiger"], 5),
        (["Inês", "Bo"], 3, ["Ines", "Bo"], 5),
    ],
)
def test_names_are_whole_and_of_one_size(names, height, called, size):
    assert PEN.names(names, 30, height) == (called, size)


def test_sides_keep_their_colours_whoever_is_hidden(table):
    def colours(keys, viewer):
        view = table_view(keys.session.fight, viewer)
        return {name: gauges.side_role(f) for name, f in view.fighters.items()}

    lurker = entrant("night runner", side="Ninja", hidden=True)
    keys = table(player("marisol"), lurker, entrant("gang boss", side="Gang"))
    public = colours(keys, PUBLIC)
    everyone = {**public, "Night Runner": "side3"}

    assert public == {"Marisol": "side1", "Gang Boss": "side2"}
    assert colours(keys, STORYTELLER) == everyone
    keys.controller.override([ev.HidingChanged("Night Runner", False)])
    assert colours(keys, PUBLIC) == colours(keys, STORYTELLER) == everyone


def test_only_what_is_new_plays_as_beats(table, keyboard, tmp_path):
    keys = table("marisol", "bogdan").burst("dd⏎⏎")
    watch = WatchController(Follower(tmp_path / "evening.toml"), Keymap())
    watch.projector.clock = lambda: 0
    tv = keyboard(watch, ink=Ink(default_theme(), pace="normal"))
    assert keys.events(ev.Damaged)
    assert not tv.tick().controller.projector.is_playing

    keys.burst("u")
    assert not tv.tick().controller.projector.is_playing
    keys.burst("U")
    assert tv.tick().controller.projector.is_playing


def test_a_watcher_has_help_and_no_way_to_a_secret_or_home(table, keyboard, tmp_path):
    table(player("marisol"), "gang boss", entrant("night runner", hidden=True)).burst("ta mole⏎")
    tv = keyboard(WatchController(Follower(tmp_path / "evening.toml"), Keymap()))
    watch = tv.controller
    assert "follows the session" in tv.burst("?").screen

    for keys in ("⎋", "&", "⎋", ":home⏎", "⎋", ":print⏎", "⎋", "p", "⇥", "]", "L", "v"):
        screen = tv.burst(keys).screen
        assert "Night Runner" not in screen and "mole" not in screen
        assert tv.controller is watch and watch.is_public
