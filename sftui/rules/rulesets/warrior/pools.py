"""Warrior: two tracks of boxes, Chi and Willpower."""

from msgspec import structs

from sftui.rules.core.pools import Pool, Pools
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.warrior import merits
from sftui.words.message import keyword

BOXES = 7
POOLS = (
    Pool("stun", keyword("Stun"), BOXES, is_track=True, is_derived=True),
    Pool("kill", keyword("Kill"), BOXES, is_track=True, is_derived=True),
    Pool("aggravated", keyword("Aggravated"), None, is_track=True),
    Pool("chi", keyword("Chi")),
    Pool("willpower", keyword("Willpower")),
)


class WarriorPools(Pools):
    def completed(self, sheet: Sheet) -> Sheet:
        has_extra_box = any(merit in sheet.entries(merits.MERITS) for merit in merits.EXTRA_BOX)
        boxes = BOXES + 1 if has_extra_box else BOXES
        return structs.replace(sheet, pools={**sheet.pools, "stun": boxes, "kill": boxes})
