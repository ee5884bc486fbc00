from itertools import pairwise

import pytest

from sftui.rules.basics import hexes


@pytest.mark.parametrize(
    ("to", "steps"), [((0, 0), 0), ((3, 0), 3), ((2, -2), 2), ((2, 2), 4), ((-3, 1), 3)]
)
def test_distance_counts_steps_either_way(to, steps):
    assert hexes.distance((0, 0), to) == hexes.distance(to, (0, 0)) == steps


def test_a_hex_has_six_neighbours():
    assert set(hexes.neighbours((2, 1))) == {(3, 1), (1, 1), (2, 2), (2, 0), (1, 2), (3, 0)}


def test_within_lists_each_ring_in_turn():
    found = hexes.within((4, -1), 2)
    assert len(set(found)) == 19
    assert [hexes.distance((4, -1), at) for at in found] == [0] + [1] * 6 + [2] * 12


@pytest.mark.parametrize("lean", [1, -1])
def test_every_line_is_an_unbroken_shortest_walk(lean):
    start = (2, -1)
    for end in hexes.within(start, 6):
        walk = [start, *hexes.line(start, end, lean=lean)]
        assert walk[-1] == end
        assert [hexes.distance(*pair) for pair in pairwise(walk)] == [1] * hexes.distance(
            start, end
        )


@pytest.mark.parametrize("end", [(1, 1), (2, -1), (1, -2), (-1, -1), (-2, 1), (-1, 2)])
def test_a_line_between_two_hexes_can_lean_to_either(end):
    between = set(hexes.neighbours((0, 0))) & set(hexes.neighbours(end))
    assert {hexes.line((0, 0), end, lean=lean)[0] for lean in (1, -1)} == between


def test_a_line_carries_on_beyond_a_hex():
    assert hexes.beyond((0, 0), (2, -2), 2) == [(3, -3), (4, -4)]
