"""Warrior: The Fight. Attacks roll to hit, to damage and to soak, on two tracks."""

from collections.abc import Mapping
from typing import ClassVar

from sftui.rules.combat import blows, defence, hand
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import take_out
from sftui.rules.combat.performing import roll
from sftui.rules.dice import D10
from sftui.rules.effect import Mark
from sftui.rules.events import Missed
from sftui.rules.maneuver import Maneuver
from sftui.rules.questions import Steps
from sftui.rules.rulesets import sf20, sf20_traits
from sftui.rules.rulesets.base import Pool, Ruleset, traits
from sftui.rules.sheet import Sheet
from sftui.rules.state import Fighter
from sftui.rules.sums import Sum, Term, at_least

WOUND_PENALTIES = (0, 0, 1, 1, 2, 2, 5)
"""Dice lost, by the number of kill boxes marked."""
STAY_UP_DIFFICULTY = 3


class Warrior(Ruleset):
    name = "warrior"
    title = "Warrior: The Fight"
    dice = D10()
    traits = (
        *sf20_traits.ATTRIBUTES,
        *sf20_traits.ABILITIES,
        *traits("abilities", "Skills", "Firearms, Meditation"),
        *traits("techniques", "Combat Abilities", "Athletics, Brawl, Dodge, Melee, Focus"),
        *(trait for trait in sf20_traits.BACKGROUNDS if trait.group == "Ordinary"),
    )
    pools = (
        Pool("stun", "Stun", 7, is_track=True),
        Pool("kill", "Kill", 7, is_track=True),
        Pool("chi", "Chi"),
        Pool("willpower", "Willpower"),
    )
    tallies: ClassVar[Mapping[str, str]] = {"experience": "Experience"}
    roles: ClassVar[Mapping[str, str]] = {
        **sf20.Sf20.roles,
        "vitality": "stun",
        "punch": "brawl",
        "kick": "brawl",
        "grab": "brawl",
        "block": "dodge",
    }
    rolls_once_a_hit = False
    figure_words = ("Initiative", "Damage", "Move")

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        is_focus = maneuver.technique == "focus"
        return "dexterity", ("intelligence", "focus") if is_focus else ("strength",), "athletics"

    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        return at_least(1, attack.pool or blows.damage(fight, attack), "the one-die minimum")

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        name, target, card = attack.attacker, attack.target, attack.card
        about = f"{card.name} on {target}"
        if not (yield from self._hits(fight, attack, about)):
            yield Missed(name, card.name, f"misses {target}")
            return 0
        damage = yield from roll(
            fight, name, "damage", lambda: self.damage_pool(fight, attack), about, target=target
        )
        dealt = damage.successes
        if dealt:
            soaked = yield from roll(
                fight, target, "soak", lambda: defence.soak(fight, attack), f"soaking {card.name}"
            )
            dealt = max(0, dealt - soaked.successes)
        return (yield from blows.deal(fight, attack, dealt, lethal=card.is_a("focus")))

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Kill damage marks both tracks. Stun damage past the last box becomes kill damage."""
        stun, kill = fighter.pools["stun"], fighter.pools["kill"]
        killing = amount if lethal else max(0, amount - stun)
        return {"stun": max(0, stun - amount), "kill": max(0, kill - killing)}

    def is_out(self, fighter: Fighter) -> bool:
        return fighter.pools["kill"] <= 0

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """With every stun box marked, it takes a Willpower roll each turn to stay up."""
        if fight[name].pools["stun"] > 0:
            return
        will = (Term("Willpower", fight[name].sheet.pools["willpower"]),)
        difficulty = min(STAY_UP_DIFFICULTY + _kill_marked(fight[name]), self.dice.sides)
        rolled = yield from roll(
            fight, name, "willpower", lambda: will, "staying up", difficulty=difficulty
        )
        if not rolled.successes:
            yield from take_out(fight, name, "out")

    def _hits(self, fight: Fight, attack: Attack, about: str) -> Steps[bool]:
        name, target, maneuver = attack.attacker, attack.target, attack.card.maneuver
        aim = "wits" if maneuver.technique == "focus" else "dexterity"
        accuracy = Term(maneuver.name, int(maneuver.accuracy))
        rolled = yield from roll(
            fight,
            name,
            "attack",
            lambda: (*self._pool(fight, name, aim, maneuver.technique), accuracy),
            about,
            target=target,
        )
        defending = hand.played(fight, target) if fight.play(target).progress == "done" else None
        if not rolled.successes or defending is None or Mark.EVADES not in defending.marks:
            return rolled.successes > 0
        dodge = yield from roll(
            fight,
            target,
            "dodge",
            lambda: self._pool(fight, target, "dexterity", "dodge"),
            f"dodging {maneuver.name}",
        )
        return rolled.successes > dodge.successes

    def _pool(self, fight: Fight, name: str, *traits: str) -> Sum:
        """Traits, less the dice that wounds cost. An extra box comes first, and costs none."""
        penalty = WOUND_PENALTIES[max(0, min(7 - fight[name].pools["kill"], 6))]
        return fight.terms(name, *traits) + ((Term("wounds", -penalty),) if penalty else ())


def _kill_marked(fighter: Fighter) -> int:
    return fighter.sheet.pools["kill"] - fighter.pools["kill"]
