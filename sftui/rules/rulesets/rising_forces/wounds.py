"""Rising Forces: a rest gives back all but what is burned."""

from msgspec import structs

from sftui.rules.core.fight import Fight
from sftui.rules.core.wounds import Wounds
from sftui.rules.model.events import Told
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Fighter
from sftui.rules.rulesets.rising_forces.pools import (
    BURNED,
    HEALTH,
    SPIRIT,
    STAMINA,
    is_exhausted,
    maximum,
)
from sftui.words.message import keyword, msg, plural

MINUTES_OF_REST = 10


class RisingWounds(Wounds):
    lethal_word = keyword("burns Health")
    recovery_words = (msg("all but what is burned"), msg("1 burned Health comes back each day"))
    short_rests = {
        "minutes": msg("a broken rest: a tenth of Health for each"),
        "hours": msg("1 burned Spirit and Stamina come back in each"),
    }

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Damage that there is no Health left to take burns it."""
        health, burned = fighter.pools[HEALTH], fighter.pools[BURNED[HEALTH]]
        burned += amount if lethal else max(0, amount - health)
        return {HEALTH: max(0, health - amount), BURNED[HEALTH]: burned}

    def knocked_out(self, fight: Fight, name: str) -> Steps[None]:
        yield from fight.ruleset.spending.stunned(fight, name)
        fighter = fight[name]
        if (below := fighter.pools[BURNED[HEALTH]] - fighter.sheet.pools[HEALTH]) >= 0:
            text = plural(
                "is in a coma for {n} day, if not dead",
                "is in a coma for {n} days, if not dead",
                1 + below,
            )
            yield Told(name, text)

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.pools[HEALTH] <= 0 or is_exhausted(fighter)

    def rested(self, fighter: Fighter) -> dict[str, int]:
        return {pool: maximum(fighter, pool) for pool in BURNED}

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """Spirit and Stamina need only hours."""
        return super().healed(fighter, levels) | {BURNED[SPIRIT]: 0, BURNED[STAMINA]: 0}

    def after_short_rest(self, fighter: Fighter, span: str, number: int) -> dict[str, int]:
        hours = number if span == "hours" else number // 60
        burns = {BURNED[p]: max(0, fighter.pools[BURNED[p]] - hours) for p in (SPIRIT, STAMINA)}
        rested = self.rested(structs.replace(fighter, pools=fighter.pools | burns))
        if span == "minutes" and number < MINUTES_OF_REST:
            regained = fighter.sheet.pools[HEALTH] * number // MINUTES_OF_REST
            rested[HEALTH] = min(rested[HEALTH], fighter.pools[HEALTH] + regained)
        return burns | rested
