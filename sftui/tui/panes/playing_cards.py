"""Combat Cards and dice, drawn as the things that lie on the table."""

from textual.geometry import Size

from sftui.exchange.text.card_text import abbreviated
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model import events as ev
from sftui.rules.model.questions import purpose_words
from sftui.rules.rulesets import ruleset_named
from sftui.rules.views.public_events import UNTOLD
from sftui.rules.views.table_view import TableView
from sftui.session.telling.blows import Played
from sftui.tui.panes import gauges
from sftui.tui.panes.poster import Block, beside, boxed, centre, headline
from sftui.words.columns import clip, width_of
from sftui.words.language import show
from sftui.words.large_type import PLAIN, large
from sftui.words.message import msg, named, plural
from sftui.words.styled import Line, styled

_LANDED_BY = 0.7
"""How far through their beat the last of the dice comes to rest."""


def badge(view: TableView, name: str) -> str:
    """The role of a fighter's side."""
    return gauges.side_colour(view.fighters[name]) if name in view.fighters else "side1"


def card(
    played: Played,
    view: TableView,
    size: Size,
    *,
    turned: float = 1,
    type_size: int = PLAIN,
    is_ascii: bool,
) -> Block:
    """As `turned` goes from 0 to 1, it turns over from its back."""
    role = badge(view, played.name)
    if played.card is None:
        turned = 0
    width = max(4, round(size.width * abs(2 * turned - 1)) // 2 * 2) - 2
    rows, is_up = size.height - 2, turned >= 0.5
    if is_up and played.card:
        face = _face(played.card, width, rows, type_size, is_ascii) if turned == 1 else []
    elif played.speed is None and played.card is None:
        face = [styled(msg("no card"), "muted")]
    else:
        face = [[(" ", ""), ("░" * (width - 2), "faint"), (" ", "")]] * rows
    edge = f"{role}-ink" if is_up else "border"
    name = [(f" {clip(played.name, width - 2)} ", role)] if turned in (0, 1) else []
    speed: Line = []
    if played.speed is not None and turned in (0, 1):
        figure = ruleset_named(view.ruleset).traits.figure_words[0]
        word = show(named(figure))
        word = word if len(word) <= width - 6 else abbreviated(figure)
        speed = [(f" {clip(word, width - 6)} ", "muted"), (f"{played.speed} ", "name")]
    sides = [[("│", edge), *line, ("│", edge)] for line in boxed(face, width, rows)]
    lines = [_edge("╭╮", name, width, edge), *sides, _edge("╰╯", speed, width, edge)]
    return [centre(line, size.width) for line in lines]


def type_size_for(cards: list[Played], size: Size, *, is_ascii: bool) -> int:
    """The largest in which all of their names fit."""
    titles = [show(key_words(played.card)) for played in cards if played.card]
    room = size.width - 6, min(size.height - 4, 8)
    return min((headline(title, *room, is_ascii=is_ascii).size for title in titles), default=PLAIN)


def _face(name: str, width: int, rows: int, type_size: int, is_ascii: bool) -> Block:
    title = show(key_words(name))
    if type_size == PLAIN:
        return large(title.upper(), width, rows, at_most=PLAIN).lines("name")
    lettering = large(title, width - 4, rows - 2, is_ascii=is_ascii, at_most=type_size)
    return [[], *lettering.lines("name"), [(clip(title, width), "muted")]]


def _edge(corners: str, label: Line, width: int, role: str) -> Line:
    label = label if width_of(label) <= width else []
    left, odd = divmod(width - width_of(label), 2)
    return [(corners[0] + "─" * left, role), *label, ("─" * (left + odd) + corners[1], role)]


def dice(roll: ev.Rolled, size: Size, *, thrown: float = 1, is_ascii: bool) -> Block:
    """As `thrown` goes from 0 to 1 they land one by one, and then comes the score."""
    count = len(roll.faces)
    landed = count if thrown >= _LANDED_BY else int(count * thrown / _LANDED_BY)
    spin = int(thrown * 16)
    faces = [
        (face, _worth(roll, n)) if n < landed else ((spin * 7 + n * 3) % roll.dice.sides + 1, None)
        for n, face in enumerate(roll.faces)
    ]
    score = show(named(roll.dice.botch_word)).upper() if roll.botch else str(roll.successes)
    role = "danger" if roll.botch else "title"
    arrow: Line = [*([(" +1", "good")] if roll.bought else []), (" → ", "muted")]
    after: Line = [*arrow, (score, role)]
    after += styled(msg(", one bought"), "muted") if roll.bought and size.width > 60 else []
    label = "" if roll.purpose == "damage" else f"{show(purpose_words(roll.purpose))} "
    before: Line = [(label, "muted")]
    figure = headline(score, size.width // 4, min(size.height, 5), is_ascii=is_ascii)
    scores = [[([after], width_of(after))]]
    if figure.size != PLAIN:
        scores.insert(0, [([arrow], width_of(arrow)), (figure.lines(role), figure.width)])
    if thrown < _LANDED_BY:
        after = [(" " * width_of(after), "")]
        scores = [[([], width) for _, width in parts] for parts in scores]
    # In ASCII, small boxes of + and - hide their figures.
    shapes = ((18, 7, 1),) if is_ascii else ((13, 6, 1), (9, 5, 1), (5, 3, 1), (5, 3, 0))
    for parts in scores:
        across = size.width - width_of(before) - sum(width for _, width in parts)
        for width, height, gap in shapes:
            if faces and height <= size.height and count * (width + gap) <= across:
                drawn = (_die(face, worth, width, height, is_ascii) for face, worth in faces)
                boxes = [(die, width + gap) for die in drawn]
                return beside(([before], width_of(before)), *boxes, *parts)
    across = size.width - width_of(before) - width_of(after)
    line = [span for face, worth in faces for span in _pip(face, worth, 4 * count <= across)]
    if not faces or width_of(line) > across:
        is_counted = roll.pool not in (UNTOLD, 0)
        pool = plural("{n} die", "{n} dice", roll.pool) if is_counted else msg("the dice")
        line = styled(pool, "muted")
    row = [*before, *line]
    if width_of(row) + sum(width for _, width in scores[0]) <= size.width and scores[1:]:
        return beside(([row], width_of(row)), *scores[0])
    return [[*row, *after]]


def _worth(roll: ev.Rolled, place: int) -> str:
    """A role. Of Wild Dice, only the first one's 1 does any harm."""
    face = roll.faces[place]
    harms = face == 1 and not (roll.wild and place)
    return "good" if face >= roll.difficulty else "danger" if harms else "muted"


def _die(face: int, worth: str | None, width: int, height: int, is_ascii: bool) -> Block:
    edge = worth if worth in ("good", "danger") else "border"
    role = {None: "faint", "good": "name"}.get(worth, worth or "")
    figure = large(str(face), width - 2, height - 2, is_ascii=is_ascii).lines(role)
    sides = [[("│", edge), *line, ("│", edge)] for line in boxed(figure, width - 2, height - 2)]
    mark = {"good": [("✓", edge)], "danger": [("✗", edge)]}.get(edge, [])
    return [_edge("╭╮", [], width - 2, edge), *sides, _edge("╰╯", mark, width - 2, edge)]


def _pip(face: int, worth: str | None, is_roomy: bool) -> Line:
    """A success is in brackets, if there is room for them."""
    text = f"[{face}]" if worth == "good" else f" {face}"
    return [(text.ljust(4) if is_roomy else f"{face} ", worth or "faint")]
