"""A season, as lines of text: its tournaments, its bouts, and what it does to each fighter."""

from collections.abc import Mapping

from msgspec import Struct

from sftui.rules.career.calendar import Fixture
from sftui.rules.career.dates import date_of
from sftui.rules.career.growth import grown
from sftui.rules.career.rank import division_title, home_division, rank_in
from sftui.rules.creation.advancement import purchase_words
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Bout, Growth, Season
from sftui.rules.model.sheet import Record, Sheet
from sftui.session.telling.phrases import gains_words
from sftui.words.columns import fit, pad, right
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named, plural, sentences
from sftui.words.styled import Line, styled

_WIDEST_NAME = 32


class Career(Struct, frozen=True):
    """One fighter's part in a season."""

    sheet: Sheet
    """As it was before. A newcomer's is as it is after."""
    growth: Growth | None = None
    is_new: bool = False
    record: Record = Record()
    ranks: tuple[int, int] = (1, 1)
    """Before and after, in their own division."""
    won: tuple[str, ...] = ()

    @property
    def retires(self) -> bool:
        return self.sheet.retired or bool(self.growth and self.growth.retires)


def careers(builder: Builder, season: Season, sheets: Mapping[str, Sheet]) -> list[Career]:
    """Of every rival, and whoever else fights. Those to whom the most happens come first."""
    growths = {growth.id: growth for growth in season.growth}
    found = []
    for sheet in (*sheets.values(), *season.newcomers):
        is_new = sheet.id not in sheets
        if not (sheet.id in season.names or (sheet.rival and not sheet.retired)):
            continue
        growth, division = growths.get(sheet.id), home_division(sheet)
        after = grown(builder, sheet, growth) if growth else sheet
        records = sheet.records if is_new else growth.gains.records if growth else {}
        ranks = rank_in(sheet, division), rank_in(after, division)
        won = tuple(held.name for held in season.held if held.champion == sheet.id)
        found.append(Career(sheet, growth, is_new, sum(records.values(), Record()), ranks, won))
    return sorted(found, key=_weight)


def _weight(career: Career) -> tuple[object, ...]:
    sheet, (before, after) = career.sheet, career.ranks
    news = (
        sheet.is_played,
        career.won,
        before != after,
        career.retires,
        career.is_new,
        career.growth,
    )
    return *(not each for each in news), -after, -career.record.wins, sheet.name


def career_row(career: Career, width: int, *, is_pinned: bool = False) -> Line:
    """Under `career_heads`."""
    sheet, (before, after) = career.sheet, career.ranks
    notes = [
        msg("sent") if sheet.is_played else "",
        msg("pinned") if is_pinned else "",
        msg("new") if career.is_new else "",
        msg("retires") if career.retires else "",
        "★" * len(career.won),
    ]
    moved = "good" if after > before else "warning" if after < before else ""
    return [
        (pad(sheet.name, _name_width(width)), "name"),
        (pad(f" {show(division_title(home_division(sheet)))}", 13), "muted"),
        (right(f"{before} → {after}" if moved else str(after), 7), moved),
        (right(score(career.record), 11), ""),
        (f"  {show(joined(' ', notes))}", "accent"),
    ]


def career_heads(width: int) -> Line:
    heads = right(show(msg("Rank")), 7) + right(show(msg("Won–lost")), 11)
    return [(" " * (_name_width(width) + 13) + heads, "muted")]


def _name_width(width: int) -> int:
    return max(12, min(_WIDEST_NAME, width - 46))


def score(record: Record) -> str:
    drawn = f"–{record.draws}" if record.draws else ""
    return f"{record.wins}–{record.losses}{drawn}" if record.matches else ""


def career_lines(builder: Builder, career: Career) -> list[Line]:
    """What the row has no room for."""
    sheet, growth = career.sheet, career.growth or Growth("")
    who = joined(" · ", [named(sheet.style) if sheet.style else "", sheet.line])
    bought = (purchase_words(builder, purchase) for purchase in growth.purchases)
    spent = (f"{n} {show(named(pool.title()))}" for pool, n in growth.spent.items() if n > 0)
    told = [
        (msg("Wins"), listed(career.won)),
        (msg("Gains"), gains_words({k: n for k, n in growth.gains.tallies.items() if n})),
        (msg("Prizes"), listed(named(award.what) for award in growth.gains.awards)),
        (msg("Learns"), listed(bought)),
        (msg("Is down"), listed(spent)),
    ]
    lines = [[(f"{show(label)}  ", "muted"), *styled(what)] for label, what in told if what]
    return [[(sheet.name, "name"), (f"  {show(who)}", "muted")], *lines]


def fixture_row(fixture: Fixture, outcome: Line, width: int) -> Line:
    terms = fixture.terms
    kind = f" {terms.grade} {show(division_title(terms.division))}"
    name = max(12, min(_WIDEST_NAME, (width - 20) // 2))
    day = [(f"{date_of(fixture.day)[2]:>2} ", "muted"), (pad(terms.name, name), "")]
    return fit([*day, (pad(kind, 16) + " ", "muted"), *outcome], min(width, 20 + 2 * _WIDEST_NAME))


def month_words(day: int) -> Words:
    year, month, _ = date_of(day)
    return msg("Year {year}, month {month}", year=year, month=month)


def size_words(season: Season) -> Words:
    bouts = sum(len(held.bouts) for held in season.held)
    return joined(
        ", ",
        [
            plural("{n} tournament", "{n} tournaments", len(season.held)),
            plural("{n} bout", "{n} bouts", bouts),
        ],
    )


def bout_words(season: Season, bout: Bout) -> Words:
    corners = sorted(bout.corners, key=lambda corner: corner.id != bout.winner)
    first, second = (
        msg("{name} (Rank {rank})", name=season.names[each.id], rank=each.rank) for each in corners
    )
    if not bout.winner:
        told = msg("{first} draws with {second}.", first=first, second=second)
    elif bout.knockout:
        told = msg("{first} knocks out {second}.", first=first, second=second)
    else:
        told = msg("{first} beats {second}.", first=first, second=second)
    moves = (
        msg("{name} is now Rank {rank}.", name=season.names[each.id], rank=each.new_rank)
        for each in corners
        if each.new_rank != each.rank
    )
    return sentences(told, *moves, msg("You chose the winner.") if bout.overturned else "")


def pinned_words(name: str, is_pinned: bool) -> Words:
    if is_pinned:
        return msg("{name} is pinned: the circuit leaves them as they are.", name=name)
    return msg("{name} is unpinned, and fights on the circuit again.", name=name)
