"""Neither the prompt nor the guide runs ahead of the beats."""

from sftui.store.themes import default_theme
from sftui.tui.kit.render import Ink
from tests.tui.demo.conftest import demo_table
from tests.tui.fight.test_beats import Clock, bout, watched
from tests.tui.keyboard import words


def redrawn(keys):
    keys.app.screen.call_next(keys.app.screen.redraw)
    return keys.screen


def test_the_prompt_keeps_the_ending_until_the_beats_reach_it(keyboard):
    table = bout()
    keys = keyboard(table, (80, 24), Ink(default_theme(), pace="normal")).burst(">")
    assert table.view.result and "Any key skips" in keys.screen and "wins" not in keys.screen

    next(moment for moment in watched(table, step=0.2) if moment.frame.beat.kind == "end")

    assert "Any key skips" not in redrawn(keys) and "wins" in keys.prompt


def test_the_guide_waits_for_the_beats_and_keeps_its_rows(keyboard):
    table = demo_table()
    table.projector.clock = Clock()
    keys = keyboard(table, (80, 24), Ink(default_theme(), pace="normal"))
    assert "GUIDE Win by a knockout" in keys.screen
    lesson = words(keys.burst("a").controller.standing_notice)[:30]
    row = next(y for y, line in enumerate(keys.lines) if "GUIDE Watch" in line)

    list(watched(table))

    assert lesson in redrawn(keys).split("\n")[row]
