"""Geometry on a grid of pointy-topped hexes, in axial coordinates."""

from functools import lru_cache

Hex = tuple[int, int]

EAST: Hex = (1, 0)
DIRECTIONS: tuple[Hex, ...] = (EAST, (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def add(a: Hex, b: Hex, times: int = 1) -> Hex:
    return a[0] + b[0] * times, a[1] + b[1] * times


def distance(a: Hex, b: Hex) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def neighbours(at: Hex) -> list[Hex]:
    return [(at[0] + q, at[1] + r) for q, r in DIRECTIONS]


def within(centre: Hex, radius: int) -> list[Hex]:
    """Every hex up to `radius` away, nearest first."""
    span = range(-radius, radius + 1)
    found = [add(centre, (q, r)) for q in span for r in span if abs(q + r) <= radius]
    return sorted(found, key=lambda at: distance(centre, at))


def line(start: Hex, through: Hex, length: int | None = None, *, lean: int = 1) -> list[Hex]:
    """The hexes after `start` on the straight line to `through`, or on for `length` hexes.

    Where the line runs exactly between two hexes, `lean` (1 or -1) says which is taken.
    """
    return list(_line(start, through, length, lean))


@lru_cache(maxsize=2048)
def _line(start: Hex, through: Hex, length: int | None, lean: int) -> tuple[Hex, ...]:
    span = distance(start, through)
    if span == 0:
        return ()
    q, r = (through[0] - start[0]) / span, (through[1] - start[1]) / span
    nudge = lean * 1e-6
    return tuple(
        _nearest(start[0] + q * step + nudge, start[1] + r * step + 2 * nudge)
        for step in range(1, (span if length is None else length) + 1)
    )


def beyond(start: Hex, through: Hex, length: int) -> list[Hex]:
    """The next `length` hexes of the line from `start`, once it has passed `through`."""
    span = distance(start, through)
    return line(start, through, span + length)[span:]


def off_the_rows(a: Hex, b: Hex) -> int:
    """How far one lies from the nearest of the six rows of hexes that run out from the other."""
    q, r = step(a, b)
    return min(abs(q), abs(r), abs(q + r))


def step(start: Hex, end: Hex) -> Hex:
    """The direction from one hex to its neighbour."""
    return end[0] - start[0], end[1] - start[1]


def _nearest(q: float, r: float) -> Hex:
    s = -q - r
    near_q, near_r, near_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(near_q - q), abs(near_r - r), abs(near_s - s)
    if off_q > off_r and off_q > off_s:
        return -near_r - near_s, near_r
    if off_r > off_s:
        return near_q, -near_q - near_s
    return near_q, near_r
