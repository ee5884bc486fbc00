"""Rising Forces: Health, Spirit and Stamina, each of which can be burned."""

from msgspec import structs

from sftui.rules.basics.names import key
from sftui.rules.core.pools import Pool, Pools
from sftui.rules.core.traits import Traits
from sftui.rules.model.maneuver import Style
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter
from sftui.words.message import keyword

HEALTH, SPIRIT, STAMINA = "health", "spirit", "stamina"
BURNED = {HEALTH: "burned_health", SPIRIT: "burned_spirit", STAMINA: "burned_stamina"}
"""The track that counts what has been taken off each pool's maximum."""

_HEALTH = (
    Pool(HEALTH, keyword("Health"), 10, is_track=True),
    Pool(BURNED[HEALTH], keyword("Burned Health"), None, is_track=True),
)
_NEW = (
    Pool(SPIRIT, keyword("Spirit"), is_derived=True, mark=keyword("Sp")),
    Pool(STAMINA, keyword("Stamina"), is_derived=True, mark=keyword("St")),
    Pool(BURNED[SPIRIT], keyword("Burned Spirit"), None, is_track=True),
    Pool(BURNED[STAMINA], keyword("Burned Stamina"), None, is_track=True),
)
# SF20's Willpower is shortened, to tell it from the Attribute.
_CLASSIC = (Pool("chi", keyword("Chi")), Pool("will", keyword("Will")))
EVERY_POOL = (*_HEALTH, *_NEW, *_CLASSIC)


class RisingPools(Pools):
    def __init__(self, traits: Traits, *, is_classic: bool) -> None:
        if is_classic:
            super().__init__(traits, (*_HEALTH, *_CLASSIC), spare_pools=_NEW)
        else:
            super().__init__(traits, (*_HEALTH, *_NEW), spare_pools=_CLASSIC)

    def usual_pools(self, sheet: Sheet, style: Style | None) -> dict[str, int]:
        pools = {"chi": style.chi, "will": style.willpower} if style else {}
        health = 10 if is_martial_artist(sheet) else max(1, sheet.rating("endurance"))
        return pools | {HEALTH: health}

    def completed(self, sheet: Sheet) -> Sheet:
        derived = {SPIRIT: sheet.rating("focus"), STAMINA: sheet.rating("endurance")}
        return structs.replace(sheet, pools={"chi": 0, "will": 0} | sheet.pools | derived)


def is_martial_artist(sheet: Sheet) -> bool:
    return key(sheet.details.get("role", "")) not in ("civilian", "opponent", "animal")


def maximum(fighter: Fighter, pool: str) -> int:
    return max(0, fighter.sheet.pools[pool] - fighter.pools[BURNED[pool]])


def is_exhausted(fighter: Fighter) -> bool:
    return fighter.pools[BURNED[STAMINA]] > 0 and not maximum(fighter, STAMINA)
