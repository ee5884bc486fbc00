"""The map at every size of hex: what stands in a hex, the legend, and where a click lands."""

import pytest
from msgspec import structs
from textual.geometry import Size

from sftui.rules.basics import hexes
from sftui.rules.model.arena import Arena, Obstacle
from sftui.rules.views.table_view import table_view
from sftui.store.themes import bundled_theme
from sftui.tui.kit.controller import Marks
from sftui.tui.kit.render import Ink
from sftui.tui.panes.arena import ArenaPane, filled_size, natural_size
from sftui.tui.panes.hex_tiles import SCALES
from tests.rules.bench import Bench, fighter

YARD = Arena("Yard", 7, 5, (Obstacle((2, -2), 2, "table"),))
HEXES = [at for at in hexes.within((0, 0), 6) if YARD.holds(at)]
LOOKS = {
    "colour": Ink(bundled_theme("arcade")),
    "ascii": Ink(bundled_theme("arcade"), is_ascii=True),
    "monochrome": Ink(bundled_theme("monochrome")),
}
NO_MARKS = Marks()
LARGE = Size(120, 40)


@pytest.fixture(scope="module")
def view():
    places = {"Ines Prado": (-2, 0), "Bo": (1, 0), "Cy": (0, 2)}
    fight = Bench(arena=YARD, **{name: fighter(at=at) for name, at in places.items()})
    return table_view(fight.engine.fight)


def changed(view, name, **changes):
    fighters = view.fighters | {name: structs.replace(view.fighters[name], **changes)}
    return structs.replace(view, fighters=fighters)


def drawn(view, size, marks=NO_MARKS, ink=LOOKS["colour"]):
    """The pane, and its rows as the terminal gets them."""
    pane = ArenaPane(ink)
    pane.show(size, view, marks, None)
    return pane, [ink.strip(line).text for line in pane.lines]


def screen(*args):
    return "\n".join(drawn(*args)[1])


def just_large_enough(scale):
    across, down = scale.cells(2 * YARD.columns + 1, YARD.rows)
    return Size(across + 2, down + 3)


def name_of(scale):
    return f"{scale.width}x{scale.height}"


@pytest.mark.parametrize("scale", SCALES, ids=name_of)
def test_a_click_lands_on_the_hex_that_is_drawn_there(view, scale):
    empty, size = structs.replace(view, fighters={}), just_large_enough(scale)
    for at in (HEXES[0], HEXES[-1], (0, 1), (1, -1)):
        pane, _ = drawn(empty, size, Marks(in_range=frozenset([at])))
        roles = ([role for text, role in line for _ in text] for line in pane.lines[1:-2])
        cells = [
            (x - 1, y) for y, row in enumerate(roles) for x in range(len(row)) if "range" in row[x]
        ]
        assert len(cells) >= (scale.width - 1) * scale.text_rows
        assert {pane.thing_at(x, y) for x, y in cells} == {at}
    everywhere = {pane.thing_at(x, y) for x in range(size.width) for y in range(size.height)}
    assert everywhere - {None} == set(HEXES)


@pytest.mark.parametrize("looks", LOOKS)
@pytest.mark.parametrize("tag", ["k", "k2"])
def test_a_fighter_is_drawn_and_clicked_at_every_size(view, looks, tag):
    view = changed(view, "Bo", tag=tag)
    for scale in SCALES:
        pane, rows = drawn(view, just_large_enough(scale), ink=LOOKS[looks])
        y = next(y for y, row in enumerate(rows) if tag in row)
        assert pane.thing_at(rows[y].index(tag) - 1, y - 1) == tag
        assert looks != "ascii" or "?" not in "".join(rows)


@pytest.mark.parametrize("arena", [YARD, Arena()])
def test_hexes_grow_until_they_hold_whole_names(view, arena):
    view = structs.replace(view, arena=arena)
    assert "Ines" not in screen(view, natural_size(arena))
    assert "Ines Prado" in screen(view, Size(240, 67))


def test_the_filled_size_keeps_the_hexes_and_frees_the_rest(view):
    room = Size(200, 30)
    filled = filled_size(YARD, room)
    assert filled.width < room.width * 2 // 3
    assert [row.strip("│ ") for row in drawn(view, filled)[1][1:20]] == [
        row.strip("│ ") for row in drawn(view, room)[1][1:20]
    ]


def test_the_legend_has_only_the_signs_on_this_map(view):
    still = screen(view, LARGE)
    assert "▒ table (Size 2)" in still
    assert not any(word in still for word in ("can move", "in range", "path", "out", "░", "&"))
    marks = Marks(frozenset([(-1, 0), (-2, 1)]), frozenset([(0, 0)]), ((-1, 0),), (-1, 0))
    assert "∘ can move   × in range   ● path" in screen(view, LARGE, marks)


@pytest.mark.parametrize("size", [Size(40, 9), Size(60, 16), LARGE])
def test_a_shared_hex_is_spelt_out(view, size):
    assert "2&3 Bo and Cy in one hex" in screen(changed(view, "Cy", at=(1, 0)), size)


def test_a_hex_too_small_for_its_tags_shows_the_first(view):
    view = changed(changed(view, "Cy", at=(1, 0)), "Ines Prado", at=(1, 0))
    shown = screen(view, Size(44, 9))
    assert "1& Ines Prado, Bo and Cy in one hex" in shown
    assert shown.count("1&") == 2


@pytest.mark.parametrize("size", [Size(40, 9), LARGE])
def test_a_body_is_set_apart_and_shares_no_hex(view, size):
    fallen = changed(view, "Cy", status="out")
    assert screen(fallen, size).count("(3)") == 2
    assert "(3) out" in screen(fallen, size)
    assert "&" not in screen(changed(fallen, "Cy", at=(1, 0)), size)


def test_a_body_is_ground_while_a_hex_is_being_picked(view):
    fallen = changed(view, "Cy", status="out")
    for marks, clicked in ((NO_MARKS, "3"), (Marks(cursor=(0, 0)), (0, 2))):
        pane, rows = drawn(fallen, LARGE, marks)
        y = next(y for y, row in enumerate(rows) if "(3)" in row)
        assert pane.thing_at(rows[y].index("(3)"), y - 1) == clicked


def test_a_step_of_the_cursor_changes_only_its_own_rows(view):
    before, after = (drawn(view, LARGE, Marks(cursor=at))[0].lines for at in ((0, 1), (1, 1)))
    assert 0 < sum(old != new for old, new in zip(before, after, strict=True)) < LARGE.height // 3


@pytest.mark.parametrize("size", [Size(2, 2), Size(3, 3), Size(9, 4), Size(300, 3), Size(5, 90)])
def test_no_pane_is_too_small(view, size):
    for arena in (YARD, Arena()):
        _, rows = drawn(structs.replace(view, arena=arena), size, Marks(cursor=(1, 0)))
        assert [len(row) for row in rows] == [size.width] * size.height


@pytest.mark.parametrize("size", [Size(40, 11), LARGE])
def test_a_cursor_beside_the_fighters_keeps_them_all_on_an_open_floor(view, size):
    spread = changed(structs.replace(view, arena=Arena()), "Bo", at=(4, 0))
    assert "off screen" not in screen(spread, size, Marks(cursor=(-3, 0)))


def test_the_legend_explains_both_colours_of_a_hex_within_reach(view):
    marks = Marks(frozenset([(-1, 0), (-2, 1)]), frozenset([(-1, 0)]))
    assert "∘ can move   + can move, in range" in screen(view, LARGE, marks)


def test_shared_hexes_side_by_side_are_told_apart_on_the_smallest_map(view):
    di = structs.replace(view.fighters["Cy"], name="Di", tag="4", at=(0, 0))
    view = changed(changed(view, "Cy", at=(1, 0)), "Ines Prado", at=(0, 0))
    view = structs.replace(view, fighters=view.fighters | {"Di": di})
    *body, border = drawn(view, Size(30, 7))[1]
    assert any("& 2&" in row for row in body)
    assert "& = 1&4   2& = 2&3" in border


def test_the_legend_of_an_outlined_map_keeps_out_of_the_border(view):
    marks = Marks(frozenset([(-1, 0), (-2, 1)]), frozenset([(0, 0), (-1, 0)]), ((-1, 0),))
    *_, legend, border = drawn(view, just_large_enough(SCALES[3]), marks)[1]
    assert "can move" in legend and set(border) == set("╰─╯")
