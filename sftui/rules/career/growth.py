"""A season's differences, put on a sheet and taken off it."""

from contextlib import suppress
from operator import sub

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career.changes import Posting, opened, posted
from sftui.rules.career.rank import standing_in
from sftui.rules.creation import advancement
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Growth
from sftui.rules.model.sheet import AWARDS, Award, Gains, Record, Sheet


def growth_between(was: Sheet, now: Sheet) -> Growth:
    """Rank is left out, since it follows the record."""
    purchases = now.ledger[len(was.ledger) :]
    tallies = _differences(was.tallies, now.tallies)
    tallies.pop("rank", None)
    if paid := sum(purchase.cost for purchase in purchases):
        tallies[advancement.EXPERIENCE] = tallies.get(advancement.EXPERIENCE, 0) + paid
    records = {
        division: Record(*map(sub, structs.astuple(record), structs.astuple(had)))
        for division, record in now.records.items()
        if record != (had := was.records.get(division, Record()))
    }
    standings = {name: each for name, each in now.standings.items() if name in records}
    has_ripened = now.ripening != was.ripening
    awards = (Award(k, what) for k in AWARDS for what in getattr(now, k)[len(getattr(was, k)) :])
    ripening = now.ripening if has_ripened else None
    gains = Gains(tallies, records, standings, ripening, {}, (*awards,))
    return Growth(
        was.id,
        gains,
        Gains(
            tallies={"rank": was.tallies["rank"]} if _has_moved(was, now) else {},
            standings={name: standing_in(was, name) for name in standings},
            ripening=was.ripening if has_ripened else None,
        ),
        _differences(was.spent, now.spent),
        purchases,
        retires=now.retired and not was.retired,
        pinned=None if now.pinned == was.pinned else now.pinned,
    )


def for_the_file(growth: Growth, sheet: Sheet) -> Growth:
    """With the lines to put back taken from `sheet`, which may lack results that it grew from."""
    had = {name: sheet.tallies[name] for name in growth.before.tallies if name in sheet.tallies}
    before = structs.replace(growth.before, tallies=had)
    return structs.replace(growth, before=before, opens=opened(sheet, growth.gains))


def grown(builder: Builder, sheet: Sheet, growth: Growth) -> Sheet:
    """What has been bought by hand meanwhile is not paid for twice."""
    sheet = posted(sheet, [_posting(growth)])
    for purchase in growth.purchases:
        sheet = advancement.bought(builder, sheet, purchase)
    pinned = sheet.pinned if growth.pinned is None else growth.pinned
    return structs.replace(sheet, retired=sheet.retired or growth.retires, pinned=pinned)


def ungrown(builder: Builder, sheet: Sheet, growth: Growth) -> Sheet:
    """A dot on which a later one rests stays, and stays paid for."""
    for purchase in reversed(growth.purchases):
        if purchase in sheet.ledger:
            with suppress(InputError):
                sheet = advancement.take_back(builder, sheet, sheet.ledger.index(purchase))
    rank, sheet = sheet.tallies.get("rank"), posted(sheet, [], [_posting(growth)])
    # A Rank that was written by hand does not follow from the record, and so is put back.
    as_it_was = structs.replace(sheet, tallies=sheet.tallies | growth.before.tallies)
    if posted(as_it_was, [_posting(growth)]).tallies.get("rank") == rank:
        sheet = as_it_was
    pinned = sheet.pinned if growth.pinned is None else not growth.pinned
    return structs.replace(sheet, retired=sheet.retired and not growth.retires, pinned=pinned)


def _has_moved(was: Sheet, now: Sheet) -> bool:
    return "rank" in was.tallies and was.tallies["rank"] != now.tallies.get("rank")


def _differences(was: dict[str, int], now: dict[str, int]) -> dict[str, int]:
    return {name: by for name in was | now if (by := now.get(name, 0) - was.get(name, 0))}


def _posting(growth: Growth) -> Posting:
    return Posting("", growth.id, growth.gains, growth.before, growth.spent, opens=growth.opens)
