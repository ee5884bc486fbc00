"""SF20: one track of Health, and aggravated damage that a rest does not heal."""

from sftui.rules.core.wounds import Wounds
from sftui.rules.model.state import Fighter


class Sf20Wounds(Wounds):
    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Damage past 0 Health is aggravated (C25)."""
        health = fighter.pools["health"]
        aggravated = amount if lethal else max(0, amount - health)
        return {
            "health": max(0, health - amount),
            "aggravated": fighter.pools["aggravated"] + aggravated,
        }

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.pools["health"] <= 0

    def rested(self, fighter: Fighter) -> dict[str, int]:
        return {"health": max(0, fighter.sheet.pools["health"] - fighter.pools["aggravated"])}
