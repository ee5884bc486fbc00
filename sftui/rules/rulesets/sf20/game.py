"""SF20's parts, put together, and its house rules."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from sftui.rules.basics.dice import D10
from sftui.rules.combat.harm import afflict
from sftui.rules.core.fight import Fight
from sftui.rules.core.pools import Pool, Pools, labels_of
from sftui.rules.core.ruleset import MANAGING, OTHER_READINGS, Ruleset
from sftui.rules.model.questions import Steps
from sftui.rules.rulesets.sf20.attacks import Sf20Attacks
from sftui.rules.rulesets.sf20.cards import Sf20CardRules
from sftui.rules.rulesets.sf20.career import Sf20Career
from sftui.rules.rulesets.sf20.ranma import RANMA
from sftui.rules.rulesets.sf20.traits import Sf20Traits
from sftui.rules.rulesets.sf20.wounds import Sf20Wounds
from sftui.words.message import keyword, msg

if TYPE_CHECKING:
    from sftui.rules.core.creation import Creation

POOLS = (
    Pool("health", keyword("Health"), 10, is_track=True),
    Pool("aggravated", keyword("Aggravated"), None, is_track=True),
    Pool("chi", keyword("Chi")),
    Pool("willpower", keyword("Willpower")),
)


class Sf20(Ruleset):
    name = "sf20"
    title = keyword("SF20")
    dice = D10()
    quick_fight = ("marisol", "bogdan")
    house_rules = {
        **Ruleset.house_rules,
        "no-cards": msg("Combat without cards: Speed is Dexterity, and attacks roll to hit."),
        RANMA: msg(
            "Improvised maneuvers, learning by watching, adds, non-combatants, six Techniques."
        ),
        "arcade": msg("Switches on no-shades-of-gray, and the five from semi-throws to hopping."),
        "no-shades-of-gray": msg("Of that book's maneuvers, only Flying Tackle is allowed."),
        "heart-punch": msg("Under no-shades-of-gray, Heart Punch is allowed too."),
        "semi-throws": msg("Grabs that land from an adjacent hex, and can be blocked."),
        "spin-around": msg("Blows that turn their target round, slowed and open from behind."),
        "back-wall": msg("Leaps that go back to a wall, and spring off it to attack."),
        "overhead": msg("Attacks that can win a roll to get past a Block."),
        "hopping": msg("Attacks that can win a roll to clear a low attack or a Grab."),
        **OTHER_READINGS,
        **MANAGING,
    }
    bundles = {
        "arcade": (
            "no-shades-of-gray",
            "semi-throws",
            "spin-around",
            "back-wall",
            "overhead",
            "hopping",
        )
    }
    house_packs = ("arcade", RANMA)

    def __init__(self) -> None:
        self.career = Sf20Career()
        self.traits = Sf20Traits({**labels_of(POOLS), **self.career.tallies})
        self.pools = Pools(self.traits, POOLS)
        self.wounds = Sf20Wounds(self.traits, self.pools)
        self.cards = Sf20CardRules()
        self.attacks = Sf20Attacks()

    @cached_property
    def creation(self) -> Creation:
        from sftui.rules.rulesets.sf20.ranma_creation import Sf20CreationWithRanma

        return Sf20CreationWithRanma()

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Switch on the rules that belong to no maneuver."""
        if fight.has_rule("no-cards"):
            yield from _switch_on(fight, name, keyword("no cards"), "rolls-to-hit")
        if fight[name].sheet.team_combos:
            yield from _switch_on(fight, name, keyword("team combos"), "teamwork")


def _switch_on(fight: Fight, name: str, label: str, effect: str) -> Steps[None]:
    yield from afflict(fight, name, label, ({"use": effect},), None, at_once=True)
