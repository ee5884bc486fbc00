"""The versus card, and the Speeds that open each turn, at any size."""

from itertools import groupby

from rich.cells import set_cell_size
from textual.geometry import Size

from sftui.rules.career.titles import titles_of
from sftui.rules.model.sheet import Record
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import OPPOSITION, PARTY
from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.blows import Played
from sftui.session.telling.phrases import name_words, together
from sftui.tui.panes import gauges, playing_cards
from sftui.tui.panes.poster import Block, beside, boxed, headline, spaced
from sftui.words.columns import cell_len, fit, flow, width_of, wrap
from sftui.words.language import show
from sftui.words.large_type import PLAIN, large
from sftui.words.message import Words, joined, listed, msg, named, plural
from sftui.words.styled import Line, styled


def teams(view: TableView) -> list[list[FighterView]]:
    """Each side in the fight, in the order of their colours."""
    sides: dict[str, list[FighterView]] = {}
    for fighter in sorted(view.fighters.values(), key=lambda fighter: fighter.colour):
        if fighter.name in view.ladder:
            sides.setdefault(fighter.side, []).append(fighter)
    return list(sides.values())


def team_name(team: list[FighterView]) -> str:
    """One that was typed with "vs" has the English list of its people for an id."""
    if len(team) == 1:
        return team[0].name
    people = listed(each.name for each in team)
    return show(people if str(people) == team[0].side else name_words(team[0].side))


def _billed_as(team: list[FighterView]) -> str:
    """A side that nobody has named goes by its people."""
    is_unnamed = team[0].side in (PARTY, OPPOSITION)
    return show(together([each.name for each in team])) if is_unnamed else team_name(team)


def letters_role(fighter: FighterView) -> str:
    return f"{gauges.side_colour(fighter)}-ink"


def versus_lines(
    size: Size,
    view: TableView,
    record: Record | None = None,
    progress: float = 1,
    *,
    is_ascii: bool,
) -> Block:
    """`record` is the first side's against the second. The names slide in from either edge."""
    sides = teams(view)
    foot = flow(styled(_between(sides, record), "muted"), size.width)[:2]
    foot = foot if any(foot) and size.height > 6 else []
    room = Size(size.width, size.height - (len(foot) + 1 if foot else 0))
    away = max(0.0, 1 - progress * 5) ** 2
    ways = [_stacked(room, sides, away, is_ascii)]
    if len(sides) == 2:
        ways.insert(0, _facing(room, sides, away, is_ascii))
    _, blocks = max(ways, key=lambda way: way[0])
    return spaced([*blocks, foot], size)


def _facing(
    size: Size, sides: list[list[FighterView]], away: float, is_ascii: bool
) -> tuple[float, list[Block]]:
    """The size of the names, and the card with one on either hand."""
    versus = headline(show(msg("VS")), size.width // 6, size.height // 2, is_ascii=is_ascii)
    middle = versus.width + 4
    half = Size((size.width - middle) // 2, size.height)
    type_size = min(_type_size(team, half, is_ascii) for team in sides)
    left, right = (
        _slid(_corner(team, half, type_size, is_ascii), half.width, int(way * away * half.width))
        for team, way in zip(sides, (-1, 1), strict=True)
    )
    between = versus.lines("title") if not away else []
    is_cramped = half.width < 24 and size.height > 4
    card = beside((left, half.width), (between, middle), (right, half.width))
    return type_size - is_cramped, [card]


def _stacked(
    size: Size, sides: list[list[FighterView]], away: float, is_ascii: bool
) -> tuple[float, list[Block]]:
    """The same, with one over another."""
    count = max(1, len(sides))
    rows = 1 if size.height < 10 * count else size.height // (3 * count)
    versus = headline(show(msg("VS")), size.width, rows, is_ascii=is_ascii)
    gaps = (count - 1) * (versus.height + (2 if size.height >= 7 * count else 0))
    each = Size(size.width, max(1, (size.height - gaps) // count))
    type_size = min((_type_size(team, each, is_ascii) for team in sides), default=PLAIN)
    blocks: list[Block] = []
    for place, team in enumerate(sides):
        if place:
            blocks.append(boxed([] if away else versus.lines("title"), size.width, versus.height))
        by = int((1 if place % 2 else -1) * away * size.width)
        blocks.append(_slid(_corner(team, each, type_size, is_ascii), size.width, by))
    return type_size, blocks


def _type_size(team: list[FighterView], room: Size, is_ascii: bool) -> int:
    rows = room.height - 2 - room.height // 8
    return headline(_billed_as(team), room.width - 2, rows, is_ascii=is_ascii).size


def _corner(team: list[FighterView], room: Size, type_size: int, is_ascii: bool) -> Block:
    name, lines = _billed_as(team), list[Line]()
    if type_size != PLAIN:
        rows = room.height - 2 - room.height // 8
        lettering = large(name, room.width - 2, rows, is_ascii=is_ascii, at_most=type_size)
        lines = [*lettering.lines(letters_role(team[0])), *[[]] * min(1, room.height // 8)]
    plate = large(name, room.width - 2, max(1, room.height - len(lines)), at_most=PLAIN)
    lines += ([(f" {row} ", gauges.side_colour(team[0]))] for row in plate.rows)
    people = show(together([each.name for each in team]))
    about = _billing(team[0]) if len(team) == 1 else "" if people == name else people
    return [*lines, *flow(styled(about), room.width)][: room.height]


def _billing(fighter: FighterView) -> Words:
    """A style and a Rank are on a sheet, so only those who may read it are told."""
    if (sheet := fighter.sheet) is None:
        return ""
    has_ranks = "rank" in ruleset_named(sheet.ruleset).career.tallies and not sheet.guest
    rank = msg("Rank {rank}", rank=sheet.tallies.get("rank", 1)) if has_ranks else ""
    return joined(", ", [named(sheet.style) if sheet.style else "", rank, *titles_of(sheet)])


def _slid(block: Block, width: int, by: int) -> Block:
    """Moved so many cells to the right, and cut off at the edges."""
    lines = boxed(block, width, len(block))
    if by >= 0:
        return [fit(_cropped([(" " * by, ""), *line], width), width) for line in lines]
    return [fit(_without_first(line, -by), width) for line in lines]


def _cropped(line: Line, width: int) -> Line:
    """With no mark where it is cut."""
    kept: Line = []
    for text, role in line:
        kept.append((set_cell_size(text, min(width, cell_len(text))), role))
        width = max(0, width - cell_len(text))
    return kept


def _without_first(line: Line, characters: int) -> Line:
    rest: Line = []
    for text, role in line:
        rest.append((text[characters:], role))
        characters = max(0, characters - len(text))
    return rest


def _between(sides: list[list[FighterView]], record: Record | None) -> Words:
    if record is None or len(sides) != 2:
        return ""
    if not record.matches:
        return msg("Their first meeting")
    most, least = max(record.wins, record.losses), min(record.wins, record.losses)
    leader = team_name(sides[record.wins < record.losses])
    score = f"{most}–{least}"
    lead = msg("{name} leads {score}", name=leader, score=score)
    drawn = plural("{n} draw", "{n} draws", record.draws) if record.draws else ""
    return joined(", ", [msg("Level at {score}", score=score) if most == least else lead, drawn])


def speeds_lines(size: Size, view: TableView, *, is_ascii: bool) -> Block:
    """The turn's number, and the cards as they lie face down: the slowest first."""
    playing = [view.fighters[name] for name in view.ladder if view.fighters[name].speed is not None]
    rows = max(3, min(size.height // 3, 14))
    each = Size(min(size.width // max(1, len(playing)) - 2, max(22, 7 * rows)) // 2 * 2, rows)
    if each.width >= 12 and size.height > 4 and len(playing) <= 4:
        playing.sort(key=lambda fighter: fighter.colour)  # where they will lie for the blow
        backs = (
            playing_cards.card(Played(f.name, None, f.speed), view, each, is_ascii=is_ascii)
            for f in playing
        )
        across = min(size.width // max(1, len(playing)), each.width + max(16, size.width // 8))
        below = beside(([], 0), *((back, across) for back in backs))
    else:
        below = [
            line
            for speed, same in groupby(playing, key=lambda fighter: fighter.speed)
            for line in wrap(
                [(f"{speed:>2} ", "title"), (show(together([f.name for f in same])), "name")],
                size.width,
            )
        ]
        widest = min(size.width, max(map(width_of, below), default=0))
        below = [fit(line, widest) for line in below[: size.height - 1]]
    room = min(size.height - len(below) - 1, size.height // 3)
    title = show(msg("TURN {turn}", turn=view.turn))
    turn = headline(title, size.width - 2, max(1, room), is_ascii=is_ascii)
    return spaced([turn.lines("title"), below], size)
