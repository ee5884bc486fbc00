"""A season's differences, put on a sheet and taken off it."""

from contextlib import suppress

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.career.changes import Posting, posted
from sftui.rules.creation import advancement
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Growth
from sftui.rules.model.sheet import Sheet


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
    sheet = posted(sheet, [], [_posting(growth)])
    pinned = sheet.pinned if growth.pinned is None else not growth.pinned
    return structs.replace(sheet, retired=sheet.retired and not growth.retires, pinned=pinned)


def _posting(growth: Growth) -> Posting:
    return Posting("", growth.id, growth.gains, growth.before, growth.spent)
