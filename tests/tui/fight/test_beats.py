"""Beats on screen. They are only drawing, and the clock here moves only when it is told to."""

import random

import pytest
from textual.geometry import Size

from sftui.rules.model.state import Terms
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.arenas import arena_named
from sftui.store.fight_files import load_fight
from sftui.store.settings import settings_or_defaults
from sftui.store.themes import default_theme
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.panes.spotlight import moment_lines
from sftui.tui.replay.controller import ReplayController
from sftui.tui.shell.routes import open_table
from sftui.words.columns import width_of
from tests.tui.conftest import ROSTER, entrant, player
from tests.tui.keyboard import Blind, words


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def bout(*entrants, arena="Ring", seed=1):
    session = Session()
    entrants = entrants or (entrant("marisol"), entrant("bogdan"))
    start_fight(session, Bout(entrants, arena_named(arena), Terms(turn_limit=10), seed=seed))
    table = open_table(session, ROSTER, Keymap())
    table.projector.clock = Clock()
    return table


def watched(controller, pace="normal", step=0.1):
    """Each moment until the beats are over."""
    while (moment := controller.moment(pace)).frame:
        yield moment
        controller.projector.clock.now += step


def seconds(controller, pace):
    return len(list(watched(controller, pace))) / 10


@pytest.mark.parametrize("seed", range(3))
def test_keys_during_beats_give_the_same_session_as_with_beats_off(seed):
    chance = random.Random(seed)
    with_beats, without = bout(seed=seed), bout(seed=seed)
    cut_short = 0
    for key in chance.choices("asdzxc12b⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎⎋⎋niuU→⇥", k=120):
        if without.view.result:  # the next fight would draw a seed of its own
            break
        cut_short += with_beats.moment("normal").frame is not None
        with_beats.projector.clock.now += chance.random()
        with_beats.moment("normal")
        Blind(with_beats).type(key)
        assert not with_beats.projector.is_playing
        Blind(without).type(key)
        assert without.moment("off").frame is None

    assert cut_short > 10
    assert with_beats.timeline.steps == without.timeline.steps


def test_the_table_is_drawn_as_it_stood_and_the_loss_trails_behind_the_bar():
    table = bout()
    table.moment("normal")
    Blind(table).type("d1>")
    moments = list(watched(table))

    assert table.view.result and moments[0].view.result is None
    first = next(m.frame.beat for m in moments if m.blow and m.blow.wound and m.blow.wound.hits[0])
    wound = first.blow.wound
    trails = [m.frame.trail(wound.name) for m in moments if m.frame.beat is first]
    assert trails[0] == wound.before > trails[-1] >= wound.after
    assert table.moment("normal").ending.result == table.view.result


def test_a_fighter_moves_hex_by_hex():
    table = bout()
    table.moment("normal")
    Blind(table).type("as⏎")

    moves = [m for m in watched(table, step=0.05) if m.frame.beat.kind == "move"]
    beat = max((m.frame.beat for m in moves), key=lambda beat: len(beat.path))
    hexes = [m.view.fighters[beat.mover].at for m in moves if m.frame.beat is beat]
    assert len(beat.path) > 1 and tuple(dict.fromkeys(hexes)) == beat.path


def test_undo_plays_nothing_and_brings_back_the_blow_before():
    table = bout()
    while not (blow := table.moment("off").blow) or not blow.wound:
        Blind(table).type("d" if table.prompt.word == "CARD" else "⏎")
    Blind(table).type(">")
    assert table.moment("normal").frame

    Blind(table).type("u")

    assert table.moment("normal").frame is None
    assert table.moment("normal").blow == blow


def test_beats_are_brief_at_a_paper_table_but_for_the_players_and_the_autopilot():
    def paper():
        return bout(player("marisol"), entrant("bogdan"))

    turned = paper()
    turned.viewer = PUBLIC
    full = seconds(bout(), "auto")
    assert seconds(paper(), "auto") < full / 2
    assert seconds(turned, "auto") == full < seconds(bout(), "slow")

    fought = paper()
    fought.moment("auto")
    Blind(fought).type(">")
    assert seconds(fought, "auto") > 10


def test_a_replay_plays_a_step_and_not_a_jump():
    table = bout()
    Blind(table).type(">")
    replay = ReplayController(table.timeline, STORYTELLER, Keymap())
    replay.projector.clock = Clock()
    keys = Blind(replay)

    assert replay.moment("auto").frame.beat.kind == "versus"
    assert keys.type("→") and replay.moment("auto").frame
    assert keys.type("k") and replay.moment("auto").frame is None
    assert show_of(replay.moment("auto")).count("K.O.") == 1


def test_the_names_slide_in_with_no_mark_where_they_are_cut():
    for moment in watched(bout(), step=0.07):
        assert "…" not in show_of(moment, (78, 16))


def show_of(moment, size=(38, 7)):
    return "\n".join(map(words, moment_lines(Size(*size), moment, is_ascii=False)))


@pytest.mark.parametrize("is_crowd", [False, True])
def test_every_beat_fills_any_size_exactly(is_crowd, samples):
    table = bout(*load_fight(samples / "brawl.toml", ROSTER).entrants[:: 1 if is_crowd else 4][:9])
    moments = list(watched(table, step=0.3))
    Blind(table).type(">")
    moments += [*list(watched(table, step=0.9))[-40:], table.moment("normal")]
    sizes = [Size(27, 2), Size(38, 7), Size(39, 17), Size(78, 12), Size(132, 26), Size(240, 67)]

    for number, moment in enumerate(moments):
        for size in sizes[number % 2 :: 2]:
            lines = moment_lines(size, moment, is_ascii=number % 3 == 0)
            assert list(map(width_of, lines)) == [size.width] * size.height


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_first_frame_has_the_versus_card_the_hand_and_the_prompt(keyboard, size):
    table = bout()
    keys = keyboard(table, size, Ink(default_theme(), pace="auto"))
    assert "a Jab" in keys.screen and "which card?" in keys.prompt
    table.projector.clock.now = 1
    keys.app.screen.call_next(keys.app.screen.redraw)
    assert "Sanbo, Rank 1" in keys.screen and "▀" in keys.screen
    assert keys.app.screen.frames

    keys.click("Sanbo")

    assert "▀" not in keys.screen
    assert keys.app.screen.frames is None, "no timer runs on an idle screen"


def test_the_pace_is_chosen_in_the_appearance_menu_and_remembered(keyboard):
    keys = keyboard(bout(), ink=Ink(default_theme(), pace="auto"))

    keys.press("ctrl+t").burst("p2dd")

    assert settings_or_defaults().pace == "off"
    assert keys.state.phase == "acting" and keys.app.screen.frames is None
