"""Warrior: stun damage, and kill damage."""

from sftui.rules.core.wounds import Wounds
from sftui.rules.model.state import Fighter
from sftui.words.message import keyword, msg


class WarriorWounds(Wounds):
    lethal_word = keyword("kill")
    recovery_words = (
        msg("stun damage clears"),
        msg("a kill box heals each day, aggravated ones last"),
    )

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Kill damage marks both tracks. Stun damage past the last box becomes kill damage."""
        stun, kill = fighter.pools["stun"], fighter.pools["kill"]
        killing = amount if lethal else max(0, amount - stun)
        return {"stun": max(0, stun - amount), "kill": max(0, kill - killing)}

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.pools["kill"] <= 0

    def health(self, fighter: Fighter) -> tuple[int, int]:
        """Both tracks count, since a warrior fights on with no stun left."""
        left, full = fighter.pools, fighter.sheet.pools
        return left["stun"] + left["kill"], full["stun"] + full["kill"]

    def endures(self, fighter: Fighter, *, lethal: bool) -> int:
        return fighter.pools["kill"] if lethal else self.health(fighter)[0]

    def rested(self, fighter: Fighter) -> dict[str, int]:
        return {"stun": _stun_at_best(fighter, fighter.pools["kill"])}

    def mended(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """A level is a kill box with its stun box, or else a stun box alone."""
        left = fighter.pools
        best = fighter.sheet.pools["kill"] - left["aggravated"]
        kill = max(left["kill"], min(best, left["kill"] + levels))
        return {"stun": min(left["stun"] + levels, _stun_at_best(fighter, kill)), "kill": kill}

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """The aggravated boxes are the last to clear."""
        full = fighter.sheet.pools["kill"]
        kill = min(full, fighter.pools["kill"] + levels)
        return {"kill": kill, "aggravated": min(fighter.pools["aggravated"], full - kill)}


def _stun_at_best(fighter: Fighter, kill: int) -> int:
    """Each marked kill box keeps a stun box marked."""
    full = fighter.sheet.pools
    return max(fighter.pools["stun"], full["stun"] - (full["kill"] - kill))
