"""The top of a fight: everyone's Health, and the order of Speeds."""

from collections.abc import Mapping, Sequence
from itertools import groupby, islice

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.phrases import together
from sftui.tui.panes import gauges
from sftui.tui.panes.blow import draining
from sftui.tui.panes.poster import Block, centre
from sftui.tui.panes.versus import letters_role
from sftui.tui.players.canvas import Pen, abreast, foot, gap, middle
from sftui.words.columns import cell_len, clip, fit, pad, width_of
from sftui.words.language import show
from sftui.words.large_type import PLAIN, Lettering
from sftui.words.message import joined, msg, named
from sftui.words.styled import Line, styled

Trails = Mapping[str, float]
"""Where each bar ended before the loss that still trails behind it."""

_NARROWEST_COLUMN = 26
_TALLEST_ENTRY = 5
_WORD_CELLS = 5
_SHORTEST_BAR = 4
_THIN = str.maketrans("█▒░", "▀┄┄")


def scoreboard(pen: Pen, width: int, height: int, view: TableView, trails: Trails) -> Block:
    """It takes up to half of `height`."""
    fighters = [f for name, f in view.fighters.items() if name in view.ladder]
    fighters.sort(key=lambda fighter: fighter.colour)
    if len(fighters) == 2 and fighters[0].colour != fighters[1].colour:
        return _duel(pen, width, height, view, fighters, trails)
    return _crowd(pen, width, height // 2, view, fighters, trails)


def _duel(
    pen: Pen, width: int, height: int, view: TableView, pair: list[FighterView], trails: Trails
) -> Block:
    clock_width = max(12, width // 11)
    half, thickness = (width - clock_width - 2) // 2, max(1, min(4, height // 14))
    rows = max(5, min(10, height // 5))
    called, size = pen.names([fighter.name for fighter in pair], half, rows)
    names = [
        _over_the_bar(pen, half, fighter, pen.letter(name, half, rows, size=size))
        for fighter, name in zip(pair, called, strict=True)
    ]
    if size and size % 2 == 0:  # its letters reach the foot of their cells, and would touch the bar
        names = [[*name, []] for name in names]
    tallest = max(map(len, names))
    corners: list[Block] = []
    for fighter, name in zip(pair, names, strict=True):
        lines = [
            *foot(name, tallest),
            *[_bar(fighter, half, trails)] * thickness,
            _ends(
                [_plate(view, fighter, half // 2), (" ", ""), *_state(fighter)],
                _figure(view, fighter),
                half,
            ),
            fit(gauges.pools(view, fighter, half), half),
        ]
        corners.append([line[::-1] for line in lines] if corners else lines)
    clock = _clock(pen, clock_width, tallest + thickness, view)
    return [centre(line, width) for line in abreast(corners[0], clock, corners[1])]


def _over_the_bar(pen: Pen, width: int, fighter: FighterView, name: Lettering) -> Block:
    """The name, and at the inner end what ails the fighter."""
    if name.size == PLAIN:
        return []
    told = joined(", ", map(named, fighter.conditions))
    note = pen.letter(told, width - name.width - 6, name.height, size=min(7, name.size))
    inner = foot(note.lines("warning") if note.size != PLAIN else [], name.height)
    outer = name.lines(letters_role(fighter))
    return [
        [*fit(left, width - width_of(right)), *right]
        for left, right in zip(outer, inner, strict=True)
    ]


def _clock(pen: Pen, width: int, rows: int, view: TableView) -> Block:
    if not view.turn:
        return gap(width)
    figure = pen.letter(str(view.turn), width - 2, rows - 1)
    large = figure.lines("title", width) if figure.size != PLAIN else []
    return [centre(_turn(view), width), *middle(large, rows - 1)]


def _turn(view: TableView) -> Line:
    turn = f"{view.turn}/{view.turn_limit}" if view.turn_limit else str(view.turn)
    return styled(msg("TURN {turn}", turn=turn), "title") if view.turn else []


def _crowd(
    pen: Pen, width: int, height: int, view: TableView, fighters: list[FighterView], trails: Trails
) -> Block:
    columns = _columns(fighters, max(1, height - 1), max(1, width // _NARROWEST_COLUMN))
    room = (width + 1) // max(1, len(columns)) - 3
    longest = max(map(len, columns), default=1)
    pitch = max(1, min(_TALLEST_ENTRY, (height - 1) // longest))
    everyone = [fighter for column in columns for fighter in column]
    entries = iter(_entries(pen, room, pitch, view, everyone, trails))
    blocks: list[Block] = []
    for column in columns:
        blocks += [gap(3), [line for entry in islice(entries, len(column)) for line in entry]]
    return [centre(line, width) for line in (_turn(view), *abreast(*blocks[1:]))]


def _entries(
    pen: Pen, width: int, pitch: int, view: TableView, fighters: list[FighterView], trails: Trails
) -> list[Block]:
    """One for each fighter, of `pitch` lines at most. Their names and bars are all alike."""
    if pitch == 1:
        longest = min(max((cell_len(f.name) for f in fighters), default=0), width * 2 // 5)
        # One word, such as "segurando", is not cut while the bars can spare the room.
        words = (cell_len(show(named(f.conditions[0]))) for f in fighters if f.conditions)
        last = max(_WORD_CELLS, min(max(words, default=0), width - longest - _SHORTEST_BAR - 4))
        return [[_row(view, fighter, width, longest, last, trails)] for fighter in fighters]
    called, size = pen.listed([fighter.name for fighter in fighters], width * 3 // 5, pitch)
    if size == PLAIN:
        return [_entry(view, fighter, width, min(pitch, 3), trails) for fighter in fighters]
    names = [pen.letter(name, width * 3 // 5, pitch, "left", size) for name in called]
    widest = max(name.width for name in names) + 2
    entries: list[Block] = []
    for fighter, name in zip(fighters, names, strict=True):
        role = letters_role(fighter) if fighter.status == "fighting" else "faint"
        entry = _entry(view, fighter, width - widest, pitch, trails)
        entries.append(abreast(middle(name.lines(role, widest, "left"), pitch), entry))
    return entries


def _columns(fighters: list[FighterView], rows: int, most: int) -> list[list[FighterView]]:
    """The first side faces the rest, unless they are too many.

    Then those who are out give way, and after that a group has one bar.
    """
    first = [fighter for fighter in fighters if fighter.colour == fighters[0].colour]
    facing = [column for column in (first, fighters[len(first) :]) if column]
    if all(len(column) <= rows for column in facing):
        return facing
    if len(fighters) > rows * most:
        fighters = [fighter for fighter in fighters if fighter.status == "fighting"] or fighters
    if len(fighters) > rows * most:
        groups = groupby(fighters, key=lambda fighter: fighter.group or fighter.name)
        fighters = [_as_one(list(members)) for _, members in groups][: rows * most]
    count = min(most, max(2, -(-len(fighters) // rows)))
    length = -(-len(fighters) // count)
    return [fighters[start : start + length] for start in range(0, len(fighters), length)]


def _as_one(members: list[FighterView]) -> FighterView:
    first, known = members[0], [each.vigour for each in members if each.vigour is not None]
    if len(members) == 1:
        return first
    name, vigour = f"{first.group} ×{len(members)}", sum(known) / len(known) if known else None
    return structs.replace(first, name=name, tag=" ", vigour=vigour, card=None, conditions=())


def _entry(view: TableView, fighter: FighterView, width: int, rows: int, trails: Trails) -> Block:
    """A line of words over a bar, and a blank one if there is room."""
    words = [_plate(view, fighter, width * 2 // 3), (" ", ""), *_state(fighter)]
    bar = _bar(fighter, width, trails)
    # With no blank line, only a thin bar shows whose it is.
    bars = [bar] * (rows - 2) or [[(text.translate(_THIN), role) for text, role in bar]]
    return [_ends(words, _figure(view, fighter), width), *bars, []][:rows]


def _row(
    view: TableView, fighter: FighterView, width: int, longest: int, last: int, trails: Trails
) -> Line:
    """`longest` is the room for a name, and `last` for what follows the bar."""
    is_in = fighter.status == "fighting"
    name = (f" {pad(fighter.name, longest)} ", "name" if is_in else "muted")
    word = (_state(fighter) if fighter.conditions else _figure(view, fighter)) or [("", "")]
    start = [gauges.tag(fighter), name]
    if fighter.vigour is None:
        return fit([*start, *_figure(view, fighter), (" ", ""), *_state(fighter)], width)
    bar = _bar(fighter, width - width_of(start) - last - 1, trails, "▆")
    return fit([*start, *bar, (" ", ""), *word], width)


def _plate(view: TableView, fighter: FighterView, width: int) -> tuple[str, str]:
    """A tag is for finding someone on the map."""
    is_tagged = view.arena and not fighter.name.endswith(f" {fighter.tag}")
    name = f"{fighter.tag} {fighter.name}" if is_tagged else fighter.name
    return f" {clip(name, width - 2)} ", gauges.side_role(fighter)


def _bar(fighter: FighterView, width: int, trails: Trails, full: str = "█") -> Line:
    """Blank if the players are told only a word."""
    if fighter.vigour is None:
        return [(" " * width, "")]
    (left, role), *rest = draining(max(0, fighter.vigour), trails.get(fighter.name), width)
    return [(left.replace("█", full), role if fighter.status == "fighting" else "faint"), *rest]


def _figure(view: TableView, fighter: FighterView) -> Line:
    if tracks := gauges.tracks(view, fighter):
        return [(" ".join(f"{left}/{full}" for left, full in tracks), "name")]
    return styled(named(fighter.word), "name") if fighter.vigour is None else []


def _state(fighter: FighterView) -> Line:
    if fighter.conditions:
        return styled(joined(", ", map(named, fighter.conditions)), "warning")
    return styled(key_words(fighter.card), "card") if fighter.card else []


def _ends(left: Line, right: Line, width: int) -> Line:
    return [*fit(left, max(0, width - width_of(right) - 1)), (" ", ""), *right]


def order_of_speeds(pen: Pen, width: int, rows: int, view: TableView) -> Block:
    """Slowest first, as they act. Each Speed stands over those who called it."""
    if view.phase == "cards":
        return middle(pen.write(msg("Choose your cards"), "heading", width, rows, size=5), rows)
    called = [f for f in map(view.fighters.__getitem__, view.ladder) if f.speed is not None]
    rungs = [list(same) for _, same in groupby(called, key=lambda fighter: fighter.speed)]
    if not rungs:
        return middle([], rows)
    rungs, left_off = _those_that_fit(view, rungs, width - 6 if rows == 1 else width * 3 // 2)
    labels = [clip(_label(rung), width - 12) for rung in rungs]
    room = (width - 6) // len(rungs) - 7
    blocks: list[Block] = []
    for rung, label in zip(rungs, labels, strict=True):
        role, mark = _progress(view, rung)
        speed = pen.letter(str(rung[0].speed), room // 2, rows, size=7)
        if speed.size == PLAIN:
            block = [[(f"{mark}{rung[0].speed} ", role), (label, role.replace("title", "name"))]]
        else:
            names = pen.letter(f"{mark}{label}", room - speed.width - 1, rows, "left", PLAIN)
            block = abreast(speed.lines(role), gap(1), middle(names.lines(role), speed.height))
        blocks += [middle([[(" → " if rows == 1 else "   →   ", "muted")]], len(block)), block]
    if left_off:
        blocks.append(middle([[(" → …", "muted")]], len(blocks[-1])))
    return middle([centre(line, width) for line in abreast(*blocks[1:])], rows)


def _label(rung: Sequence[FighterView]) -> str:
    return show(together([fighter.name for fighter in rung]))


def _those_that_fit(
    view: TableView, rungs: list[list[FighterView]], width: int
) -> tuple[list[list[FighterView]], bool]:
    """Those who have acted give way, and then the fastest. It says whether any of these did."""

    def is_too_long(some: list[list[FighterView]]) -> bool:
        return len(some) > 1 and sum(cell_len(_label(rung)) + 7 for rung in some) > width

    while is_too_long(rungs) and _progress(view, rungs[0])[0] == "muted":
        rungs = rungs[1:]
    acting = next((n for n, rung in enumerate(rungs) if _progress(view, rung)[0] == "title"), 0)
    kept = rungs = rungs[acting:] if is_too_long(rungs[: acting + 1]) else rungs
    while is_too_long(kept):
        kept = kept[:-1]
    return kept, len(kept) < len(rungs)


def _progress(view: TableView, rung: Sequence[FighterView]) -> tuple[str, str]:
    """A role, and a mark that says the same."""
    if any(fighter.name == view.actor for fighter in rung):
        return "title", "▶ "
    is_over = all(f.progress in ("done", "lost") or f.status != "fighting" for f in rung)
    return ("muted", "✓ ") if is_over else ("name", "")
