"""What a night does to a sheet: the awards, and the changes that are written back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import reduce

from msgspec import Struct, structs

from sftui.rules.career.rank import home_division, rank_in, standing_in, with_matches
from sftui.rules.core.fight import Fight
from sftui.rules.model import events as ev
from sftui.rules.model import sapping
from sftui.rules.model.season import Growth
from sftui.rules.model.sheet import Change, Gains, RankedBout, Record, Sheet, Standing, added_to
from sftui.rules.model.state import Game
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import joined, keyword, named

CHAPTER_AWARDS = (
    keyword("being there"),
    keyword("learning"),
    keyword("acting"),
    keyword("consistency"),
    keyword("heroism"),
)
STORY_AWARDS = (keyword("success"), keyword("resourcefulness"), keyword("a tournament"))
"""Each is worth 1 experience, but a game may give more for being there."""


def worth(reasons: Iterable[str], being_there: int = 1) -> int:
    return sum(being_there if reason == CHAPTER_AWARDS[0] else 1 for reason in reasons)


def awarded(
    awards: Mapping[str, Sequence[str]],
    being_there: int = 1,
    risen_in: Mapping[str, Iterable[str]] | None = None,
) -> list[ev.Event]:
    """`risen_in` has the ids of the tournaments that each fighter's point for one would be for."""
    return [
        ev.Earned(
            name,
            "experience",
            worth(reasons, being_there),
            joined(", ", map(named, reasons)),
            (*sorted((risen_in or {}).get(name, ())),) if STORY_AWARDS[-1] in reasons else (),
        )
        for name, reasons in awards.items()
        if reasons
    ]


def unwritten(fight: Fight) -> list[Change]:
    """All that the session has done to each sheet file since it was read, or last written.

    The changes have no ids yet.
    """
    changes = []
    for name, fighter in fight.state.fighters.items():
        sheet, gains = fighter.sheet, fight.state.gains.get(name, Gains())
        full = fight.ruleset.pools.full_pools(sheet)
        now = {
            pool: abs(full[pool] - left)
            for pool, left in fighter.pools.items()
            if left <= (full[pool] or left)
        }
        now |= dict.fromkeys(sapping.on_the_sheet(sheet, full), 0) | sapping.points(fighter.lasting)
        spent = {pool: by for pool in now if (by := now[pool] - sheet.spent.get(pool, 0))}
        if fighter.source and (spent or gains != Gains()):
            changes.append(Change("", name, fighter.source, gains, spent))
    return changes


class Posting(Struct, frozen=True, omit_defaults=True):
    """One result, for one file. It has the same id in every copy of its session."""

    id: str
    owner: str
    """The id of the character, the tournament or the calendar."""
    gains: Gains = Gains()
    before: Gains = Gains()
    """The standings and the ripening that `gains` replaces, since those are no differences."""
    spent: dict[str, int] = {}
    game: Game | None = None
    batch: str = ""
    """The id under which 0.1.0 would have written it, together with the rest of its night."""
    days: int = 0
    growth: Growth | None = None
    newcomer: Sheet | None = None
    opens: tuple[str, ...] = ()
    """The tallies and the divisions' standings for which the sheet had no line."""
    tournaments: tuple[str, ...] = ()
    """The ids of those whose experience point it holds."""

    @property
    def is_of_a_season(self) -> bool:
        return bool(self.growth or self.newcomer)

    @property
    def is_at_once(self) -> bool:
        """Its file follows undo and redo. Any other waits until undo can no longer reach it."""
        return bool(self.growth or self.newcomer or self.game or self.days)


def opened(sheet: Sheet, gains: Gains) -> tuple[str, ...]:
    """The lines that these gains add, which go again with them. With no `cash`, no allowance."""
    tallies = (*gains.tallies, *(["rank"] if gains.records else []))
    return (
        *(name for name in tallies if name not in sheet.tallies),
        *(division for division in gains.standings if division not in sheet.standings),
    )


def posted(sheet: Sheet, given: Sequence[Posting], taken_back: Sequence[Posting] = ()) -> Sheet:
    """Results are differences, so that they add to whatever was edited by hand meanwhile."""
    tallies, spent = Counter(sheet.tallies), Counter(sheet.spent)
    for sign, postings in ((-1, taken_back), (1, given)):
        for posting in postings:
            tallies.update({name: sign * by for name, by in posting.gains.tallies.items()})
            spent.update({pool: sign * by for pool, by in posting.spent.items()})
    # Floors come last: a result that replaces another changes only what they differ by.
    sheet = structs.replace(
        sheet,
        tallies={name: max(0, n) if _has_a_floor(name) else n for name, n in tallies.items()},
        spent=dict(+spent),
    )
    for posting in taken_back:
        sheet = _without(sheet, posting)
    if opens := {name for posting in taken_back for name in posting.opens}:
        sheet = _without_empty(sheet, opens - {n for each in given for n in each.gains.tallies})
    for posting in given:
        sheet = _with(sheet, posting)
    return sheet


def shortfall(sheet: Sheet, taken_back: Posting) -> dict[str, int]:
    """The points of it that the sheet no longer has to give back."""
    return {
        name: short
        for name, by in taken_back.gains.tallies.items()
        if _has_a_floor(name) and (short := by - sheet.tallies.get(name, 0)) > 0
    }


def _has_a_floor(tally: str) -> bool:
    return tally.startswith("temporary_")


def _without_empty(sheet: Sheet, lines: set[str]) -> Sheet:
    """Those lines go that say nothing which the rest of the sheet does not."""
    tallies = {name: n for name, n in sheet.tallies.items() if n or name not in lines}
    sheet = structs.replace(sheet, tallies=tallies)
    for division in lines & sheet.standings.keys():
        others = {name: each for name, each in sheet.standings.items() if name != division}
        bare = structs.replace(sheet, standings=others)
        if standing_in(bare, division) == sheet.standings[division]:
            sheet = bare
    if "rank" in lines:
        bare = structs.replace(sheet, tallies={k: n for k, n in tallies.items() if k != "rank"})
        if rank_in(bare, home_division(bare)) == tallies.get("rank"):
            return bare
    return sheet


def _with(sheet: Sheet, posting: Posting) -> Sheet:
    gains, standings = posting.gains, dict(posting.gains.standings)
    for division, after in gains.standings.items():
        before, now = posting.before.standings[division], standing_in(sheet, division)
        if now != before:  # another session's matches have come between
            bout = _bout(posting, division)
            counted = ruleset_named(sheet.ruleset).career.standing_after(now, bout, advances=True)
            standings[division] = counted or after
    ripening = sheet.ripening if gains.ripening is None else gains.ripening
    sheet = structs.replace(sheet, ripening=ripening, lists=added_to(sheet.lists, gains.lists))
    sheet = reduce(Sheet.with_award, gains.awards, sheet)
    return with_matches(sheet, gains.records, standings)


def _without(sheet: Sheet, posting: Posting) -> Sheet:
    gains, standings = posting.gains, dict(posting.before.standings)
    for division, after in gains.standings.items():
        if (now := standing_in(sheet, division)) != after:  # later matches stand
            bouts = list(now.bouts)
            with suppress(ValueError):
                bouts.remove(_bout(posting, division))
            standings[division] = Standing(now.rank, tuple(bouts))
    if gains.ripening == sheet.ripening:
        sheet = structs.replace(sheet, ripening=posting.before.ripening or ())
    sheet = reduce(Sheet.without_award, gains.awards, sheet)
    lists = dict(sheet.lists)
    for kind, entries in gains.lists.items():
        lists[kind] = dict(Counter(sheet.entries(kind)) - Counter(entries))
    records = {}
    for division, record in gains.records.items():
        had = structs.astuple(sheet.records.get(division, Record()))
        records[division] = Record(*(-n for n in map(min, had, structs.astuple(record))))
    sheet = with_matches(structs.replace(sheet, lists=lists), records, standings)
    fought = {name: r for name, r in sheet.records.items() if r.matches or name not in records}
    return structs.replace(sheet, records=fought)


def in_its_place(sheet: Sheet, posting: Posting, later: Sequence[Posting]) -> Posting:
    """A match that was taken back and returns, as it stood among those that came after it.

    Counted afresh it would be the newest, and might bring its change of Rank a second time.
    """
    for division in posting.gains.standings:
        gains = (each.growth.gains if each.growth else each.gains for each in reversed(later))
        last = next((x.standings[division] for x in gains if division in x.standings), None)
        if last is None:
            continue
        now = standing_in(sheet, division)
        others = Counter(last.bouts) - Counter([_bout(posting, division)])
        if (last.rank, others) == (now.rank, Counter(now.bouts)):  # nothing else has changed it
            return structs.replace(
                posting,
                gains=structs.replace(posting.gains, standings={division: last}),
                before=structs.replace(posting.before, standings={division: now}),
            )
    return posting


def _bout(posting: Posting, division: str) -> RankedBout:
    """A match that changed the Rank has left no trace of the opponent's, so it counts as level."""
    if bouts := posting.gains.standings[division].bouts:
        return bouts[-1]
    record, rank = posting.gains.records[division], posting.before.standings[division].rank
    return RankedBout("win" if record.wins else "loss" if record.losses else "draw", rank)
