"""Street Fighter: The Storytelling Game, 20th Anniversary edition."""

from collections.abc import Mapping
from typing import ClassVar

from sftui.rules.basics.dice import D10
from sftui.rules.basics.sums import Sum, at_least, minus
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.harm import afflict, next_turn
from sftui.rules.core.budgets import Creation
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.ruleset import Offer, Pool, Ruleset
from sftui.rules.model import natures
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter
from sftui.rules.rulesets.sf20 import ranma_creation as ranma
from sftui.rules.rulesets.sf20.traits import ABILITIES, ATTRIBUTES, BACKGROUNDS, RANMA, TECHNIQUES

BOTCH_PENALTY = -2


class Sf20(Ruleset):
    name = "sf20"
    title = "SF20"
    dice = D10()
    quick_fight = ("marisol", "bogdan")
    traits = (*ATTRIBUTES, *ABILITIES, *TECHNIQUES, *BACKGROUNDS)
    pools = (
        Pool("health", "Health", 10, is_track=True),
        Pool("aggravated", "Aggravated", None, is_track=True),
        Pool("chi", "Chi"),
        Pool("willpower", "Willpower"),
    )
    tallies: ClassVar[Mapping[str, str]] = {
        "glory": "Glory",
        "honor": "Honor",
        "temporary_glory": "temporary Glory",
        "temporary_honor": "temporary Honor",
        "rank": "Rank",
        "experience": "Experience",
    }
    honor_restores = True
    roles: ClassVar[Mapping[str, str]] = {
        "might": "strength",
        "agility": "dexterity",
        "toughness": "stamina",
        "energy": "chi",
        "effort": "willpower",
        "vitality": "health",
    }
    house_rules: ClassVar[Mapping[str, str]] = {
        **Ruleset.house_rules,
        "no-cards": "Combat without cards: Speed is Dexterity, and attacks roll to hit.",
        RANMA: "Improvised maneuvers, learning by watching, adds, non-combatants, six Techniques.",
        "arcade": "All of the following but heart-punch.",
        "no-shades-of-gray": "Of that book's maneuvers, only Flying Tackle is allowed.",
        "heart-punch": "Under no-shades-of-gray, Heart Punch is allowed too.",
        "semi-throws": "Grabs that land from an adjacent hex, and can be blocked.",
        "spin-around": "Blows that turn their target round, slowed and open from behind.",
        "back-wall": "Leaps that go back to a wall, and spring off it to attack.",
        "overhead": "Attacks that can win a roll to get past a Block.",
        "hopping": "Attacks that can win a roll to clear a low attack or a Grab.",
    }
    bundles: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "arcade": (
            *("no-shades-of-gray", "semi-throws", "spin-around"),
            *("back-wall", "overhead", "hopping"),
        )
    }
    house_packs = ("arcade", RANMA)
    lists = ranma.LISTS

    def rating(self, sheet: Sheet, trait: str) -> int:
        """Cybernetics stands in for a lower Focus, and extra limbs add to their Techniques."""
        if trait == "block" and sheet.lists:
            trait = ranma.stand_in(sheet, "Block", trait)
        rating = super().rating(sheet, trait)
        if trait == "focus":
            return max(rating, sheet.rating(natures.CYBORG))
        return rating + natures.from_limbs(sheet, trait) if sheet.details else rating

    def terms(self, sheet: Sheet, *traits: str) -> Sum:
        if sheet.rating(natures.CYBORG) > sheet.rating("focus"):
            traits = tuple(natures.CYBORG if trait == "focus" else trait for trait in traits)
        return super().terms(sheet, *traits)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Switch on the rules that belong to no maneuver."""
        wanted = {
            ("no cards", "rolls-to-hit"): fight.has_rule("no-cards"),
            ("team combos", "teamwork"): bool(fight[name].sheet.team_combos),
        }
        for (label, use), applies in wanted.items():
            if applies:
                yield from afflict(fight, name, label, ({"use": use},), None, at_once=True)

    def creation(self) -> Creation:
        return ranma.RanmaCreation()

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        return ranma.offers(kind, library)

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        if maneuver.technique == "focus":
            speed, damage = (natures.for_focus(sheet, trait) for trait in ("wits", "intelligence"))
            return speed, (damage, "focus"), "athletics"
        technique = ranma.stand_in(sheet, maneuver.name, maneuver.technique)
        move = technique if maneuver.technique == "athletics" else "athletics"
        return "dexterity", ("strength", technique), move

    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        return damage_less_soak(fight, attack)

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        return strike_once(fight, attack)

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Damage past 0 Health is aggravated (C25)."""
        health = fighter.pools["health"]
        aggravated = amount if lethal else max(0, amount - health)
        return {
            "health": max(0, health - amount),
            "aggravated": fighter.pools["aggravated"] + aggravated,
        }

    def rested(self, fighter: Fighter) -> dict[str, int]:
        return {"health": max(0, fighter.sheet.pools["health"] - fighter.pools["aggravated"])}

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.pools["health"] <= 0


def damage_less_soak(fight: Fight, attack: Attack) -> Sum:
    """Never less than one die (C20)."""
    if attack.pool is not None:
        return attack.pool
    pool = blows.damage(fight, attack) + minus(defence.soak(fight, attack))
    return at_least(1, pool, "the one-die minimum")


def strike_once(fight: Fight, attack: Attack) -> Steps[int]:
    """One roll, whose successes are the damage."""
    rolled = yield from blows.roll_damage(fight, attack)
    dealt = yield from blows.deal(fight, attack, rolled.successes)
    if rolled.botch:
        attack.botched = True
        word = fight.ruleset.dice.botch_word
        yield from next_turn(fight, attack.attacker, word, speed=BOTCH_PENALTY)
    return dealt
