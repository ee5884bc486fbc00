"""A season, as lines of text: its tournaments, its bouts, and what it does to each fighter."""

from collections.abc import Mapping

from msgspec import Struct

from sftui.rules.career.calendar import Fixture
from sftui.rules.career.dates import date_of
from sftui.rules.career.growth import grown
from sftui.rules.career.rank import division_title, home_division, rank_in
from sftui.rules.creation.advancement import purchase_words
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Bout, Corner, Growth, Held, Season
from sftui.rules.model.sheet import Award, Record, Sheet
from sftui.session.telling.phrases import gains_words
from sftui.words.columns import fit, pad, right
from sftui.words.homonyms import fixture_text
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named, plural
from sftui.words.styled import Line, styled

_WIDEST_NAME = 32


class Career(Struct, frozen=True):
    """One fighter's part in a season."""

    sheet: Sheet
    """As it was before. A newcomer's is as it is after."""
    after: Sheet
    growth: Growth | None = None
    is_new: bool = False
    record: Record = Record()
    ranks: tuple[int, int] = (1, 1)
    """Before and after, in their own division."""
    won: int = 0
    """How many tournaments."""

    @property
    def retires(self) -> bool:
        return self.after.retired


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
        won = sum(sheet.id in held.champions for held in season.held)
        found.append(
            Career(sheet, after, growth, is_new, sum(records.values(), Record()), ranks, won)
        )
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
        f"★{career.won}" if career.won > 1 else "★" * career.won,
    ]
    name, division = _columns(width)
    moved = "good" if after > before else "warning" if after < before else ""
    return [
        (pad(sheet.name, name), "name"),
        (pad(f" {show(division_title(home_division(sheet)))}", division), "muted"),
        (right(_ranks(before, after), 7), moved),
        (right(score(career.record), 10), ""),
        (f"  {show(joined(' ', notes))}", "accent"),
    ]


def career_heads(width: int) -> Line:
    heads = right(show(msg("Rank")), 7) + right(show(msg("Won–lost")), 10)
    return [(" " * sum(_columns(width)) + heads, "muted")]


def _columns(width: int) -> tuple[int, int]:
    """For the name and the division, which is the first to give way."""
    division = 13 if width >= 70 else 0
    return max(12, min(_WIDEST_NAME, width - division - 31)), division


def score(record: Record) -> str:
    drawn = f"–{record.draws}" if record.draws else ""
    return f"{record.wins}–{record.losses}{drawn}" if record.matches else ""


def career_lines(builder: Builder, season: Season, career: Career) -> list[Line]:
    """What the row has no room for."""
    sheet, growth = career.sheet, career.growth or Growth("")
    fought = (
        joined(
            " ",
            [
                fixture_text(held.name),
                score(_record_in(held, sheet.id)),
                "★" if sheet.id in held.champions else "",
            ],
        )
        for held in season.held
        if any(sheet.id in bout.fighters for bout in held.bouts)
    )
    who = joined(" · ", [named(sheet.style), division_title(home_division(sheet))])
    highest = {(purchase.kind, purchase.what): purchase for purchase in growth.purchases}
    bought = (purchase_words(builder, purchase) for purchase in highest.values())
    spent = (f"{n} {show(named(pool.title()))}" for pool, n in growth.spent.items() if n > 0)
    told = [
        (msg("Fights"), joined(", ", fought) or msg("nothing in these days")),
        (msg("Gains"), gains_words({k: n for k, n in growth.gains.tallies.items() if n})),
        (msg("Prizes"), listed(map(_prize, growth.gains.awards))),
        (msg("Learns"), listed(bought)),
        (msg("Is down"), listed(spent)),
    ]
    lines = [[(f"{show(label)}  ", "muted"), *styled(what)] for label, what in told if what]
    return [[(sheet.name, "name"), (f"  {show(who)}", "muted")], *lines]


def _record_in(held: Held, who: str) -> Record:
    own = [bout.winners for bout in held.bouts if who in bout.fighters]
    wins, draws = sum(who in winners for winners in own), own.count([])
    return Record(wins, len(own) - wins - draws, draws)


def fixture_row(fixture: Fixture, outcome: Line, width: int) -> Line:
    terms = fixture.terms
    kind = f" {terms.grade} {show(division_title(terms.division))}"
    name = max(12, min(_WIDEST_NAME, (width - 20) // 2))
    day = [(f"{date_of(fixture.day)[2]:>2} ", "muted"), (pad(show(fixture.title), name), "")]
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
    def called(c: Corner) -> Words:
        return msg("{name} (Rank {rank})", name=season.names[c.id], rank=_ranks(c.rank, c.new_rank))

    def side_words(side: tuple[Corner, ...]) -> Words:
        return msg("{name}'s team", name=season.names[side[0].id]) if side[1:] else called(side[0])

    first, second = map(side_words, sorted(bout.sides, key=lambda side: side[0].id != bout.winner))
    if not bout.winner:
        return msg("{first} draws with {second}.", first=first, second=second)
    if bout.overturned:
        return msg("You gave it to {first}, over {second}.", first=first, second=second)
    if bout.knockout:
        return msg("{first} knocks out {second}.", first=first, second=second)
    return msg("{first} beats {second}.", first=first, second=second)


def _ranks(before: int, after: int) -> str:
    return str(after) if before == after else f"{before} → {after}"


def pinned_words(name: str, is_pinned: bool) -> Words:
    if is_pinned:
        return msg("{name} is pinned: the circuit leaves them as they are.", name=name)
    return msg("{name} is unpinned, and fights on the circuit again.", name=name)


def _prize(award: Award) -> Words:
    return fixture_text(award.what) if award.kind in ("trophies", "studies") else named(award.what)
