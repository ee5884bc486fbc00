"""What the main moments look like. After a change that is meant, remake the files in
`snapshots/` with `REMAKE_SNAPSHOTS=1 pytest tests/tui/test_snapshots.py`, and read the diff."""

import os
from pathlib import Path

import pytest

from sftui.store.themes import default_theme
from sftui.tui.kit.render import Ink
from tests.tui.moments import MOMENTS

FOLDER = Path(__file__).with_name("snapshots")
ON_THE_LAPTOP = ("scene", "move", "blow", "card", "knockout", "brawl")
SCREENS = [("laptop", moment) for moment in ON_THE_LAPTOP]
SCREENS += [("players", moment) for moment in MOMENTS if moment not in ("move", "card")]


@pytest.mark.parametrize(("screen", "moment"), SCREENS)
def test_a_moment_looks_as_it_did(keyboard, screen, moment):
    table = MOMENTS[moment]().type("p" if screen == "players" else "").controller
    keys = keyboard(table, (120, 36), ink := Ink(default_theme()))
    pictures = [keys.lines]
    ink.wear(ink.theme, is_ascii=True)
    pictures.append(keys.resize(80, 24).lines)
    drawn = "\n\n".join("\n".join(line.rstrip() for line in lines) for lines in pictures) + "\n"
    path = FOLDER / f"{screen}-{moment}.txt"
    if os.environ.get("REMAKE_SNAPSHOTS"):
        path.write_text(drawn, "utf-8")
    assert drawn == path.read_text("utf-8")
    assert "".join(pictures[1]).isascii()
