"""Rising Forces: d6 pools, Spirit and Stamina, and free-form Backgrounds, over SF20's turn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, ClassVar

from msgspec import structs

from sftui.rules.basics.dice import WildDice
from sftui.rules.basics.names import count, key
from sftui.rules.basics.sums import Sum
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.ruleset import Offer, Pool, Ruleset, SheetList
from sftui.rules.core.spending import Spending
from sftui.rules.effects.house import advantage
from sftui.rules.effects.weapons import armed_brawl
from sftui.rules.model import weapons
from sftui.rules.model.events import Told
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Style
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import RankedBout, Sheet, Standing
from sftui.rules.model.state import Fighter
from sftui.rules.rulesets.rising_forces import cards as rising_cards
from sftui.rules.rulesets.rising_forces import career as rising_rank
from sftui.rules.rulesets.rising_forces import library as rising_library
from sftui.rules.rulesets.rising_forces.spending import (
    BURNED,
    HEALTH,
    SPIRIT,
    STAMINA,
    SpiritAndStamina,
    is_exhausted,
    maximum,
)
from sftui.rules.rulesets.rising_forces.traits import (
    ATTRIBUTES,
    MASTERED,
    RENAMED,
    SUGGESTED_BACKGROUNDS,
    TECHNIQUES,
    UNRELIABLE,
    is_martial_artist,
)
from sftui.rules.rulesets.sf20.game import Sf20, damage_less_soak, strike_once

if TYPE_CHECKING:
    from sftui.rules.core.budgets import Creation

MINUTES_OF_REST = 10

_HEALTH = (
    Pool(HEALTH, "Health", 10, is_track=True),
    Pool(BURNED[HEALTH], "Burned Health", None, is_track=True),
)
_NEW_POOLS = (
    Pool(SPIRIT, "Spirit", is_derived=True, mark="Sp"),
    Pool(STAMINA, "Stamina", is_derived=True, mark="St"),
    Pool(BURNED[SPIRIT], "Burned Spirit", None, is_track=True),
    Pool(BURNED[STAMINA], "Burned Stamina", None, is_track=True),
)
# SF20's Willpower is shortened, to tell it from the Attribute.
_CLASSIC_POOLS = (Pool("chi", "Chi"), Pool("will", "Will"))


class RisingForces(Ruleset):
    name = "rising-forces"
    title = "Rising Forces"
    dice = WildDice()
    quick_fight = ("ansa", "dov")
    traits = (*ATTRIBUTES, *TECHNIQUES)
    free_form: ClassVar[Mapping[str, tuple[str, ...]]] = {"backgrounds": SUGGESTED_BACKGROUNDS}
    lists = (
        SheetList(
            MASTERED,
            "Mastered",
            "A dot in Punch, Kick or a weapon masters one basic blow, which then costs no Stamina. "
            "The lightest come first, unless you choose others.",
            step="Mastery",
        ),
        SheetList(
            UNRELIABLE,
            "Unreliable",
            "A known maneuver that is only part paid for. It rolls those points to work at all.",
            step="Mastery",
            house_rule="unreliable-powers",
        ),
    )
    pools: ClassVar[tuple[Pool, ...]] = (*_HEALTH, *_NEW_POOLS)
    spare_pools: ClassVar[tuple[Pool, ...]] = _CLASSIC_POOLS
    tallies = Sf20.tallies
    renamed = rising_library.TRAITS
    roles: ClassVar[Mapping[str, str]] = {
        **RENAMED,
        "might": "strength",
        "agility": "reflexes",
        "toughness": "endurance",
        "energy": SPIRIT,
        "effort": STAMINA,
        "vitality": HEALTH,
        "aggravated": BURNED[HEALTH],
    }
    tie_traits = ("intuition",)
    figure_words = ("Priority", "Power", "Mobility")
    lethal_word = "burns Health"
    recovery_words = ("all but what is burned", "1 burned Health comes back each day")
    short_rests: ClassVar[Mapping[str, str]] = {
        "minutes": "a broken rest: a tenth of Health for each",
        "hours": "1 burned Spirit and Stamina come back in each",
    }
    conditions: ClassVar[Mapping[str, tuple[EffectRecord, ...]]] = {
        "Advantage": ({"use": "edge", "by": 1},),
        "Disadvantage": ({"use": "edge", "by": -1},),
        "unaware": ({"use": "mark", "words": [advantage.UNAWARE]},),
    }
    builds_on = Sf20.name
    weapons_take_a_card = False
    house_rules: ClassVar[Mapping[str, str]] = {
        "classic-pools": "SF20's Chi and Willpower, in place of Spirit and Stamina.",
        "simple-mastery": "A basic maneuver costs Stamina only with no dot in its Technique.",
        "burn-health": "A fighter who is out of Stamina burns Health in its place.",
        "stamina-advantage": "Stamina buys Advantage on a roll, in place of an extra die.",
        "xp-success": "1 experience buys a success on a roll of Traits.",
        "unreliable-powers": "A maneuver that is only part paid for needs a roll to work.",
        "disarm-by-damage": "Unblocked damage above the weapon's Technique knocks it away.",
        **{rule: text for rule, text in Ruleset.house_rules.items() if rule != "trained-basics"},
    }

    def __init__(self, options: frozenset[str] = frozenset()) -> None:
        super().__init__()
        self.options = options
        self.spending = SpiritAndStamina(options)

    def under(self, house_rules: frozenset[str]) -> Ruleset:
        return _under(house_rules.intersection(self.house_rules))

    # The sheet

    def label(self, name: str) -> str:
        """SF20's maneuvers also name Abilities, which this game does not have."""
        label = super().label(name)
        return label if self.is_trait(name) or ":" in name else label.replace("_", " ").title()

    def worded(self, note: str) -> str:
        return rising_library.reworded(note)

    def rating(self, sheet: Sheet, trait: str) -> int:
        """A Background stands in for the SF20 Ability that has its name."""
        if self.is_trait(trait):
            return super().rating(sheet, trait)
        wanted = key(self.label(trait))
        named = (t for t in self.traits_of(sheet) if key(t.label) == wanted)
        return next((sheet.rating(t.key) for t in named if t.section == "backgrounds"), 0)

    def completed(self, sheet: Sheet) -> Sheet:
        derived = {SPIRIT: sheet.rating("focus"), STAMINA: sheet.rating("endurance")}
        return structs.replace(sheet, pools={"chi": 0, "will": 0} | sheet.pools | derived)

    def usual_pools(self, sheet: Sheet, style: Style | None) -> dict[str, int]:
        pools = {"chi": style.chi, "will": style.willpower} if style else {}
        health = 10 if is_martial_artist(sheet) else max(1, sheet.rating("endurance"))
        return pools | {HEALTH: health}

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        if kind == MASTERED:
            basics = (library.maneuver(name) for trio in rising_cards.TRIOS for name in trio)
            return [Offer(basic.name, help=basic.help) for basic in basics if basic]
        from sftui.rules.rulesets.rising_forces.creation import full_price

        known = (m for name in sheet.maneuvers if (m := library.maneuver(name)) and m.has_card)
        return [
            Offer(maneuver.name, tuple(range(1, price)), maneuver.help)
            for maneuver in known
            if (price := full_price(sheet, maneuver, library) or 0) > 1
        ]

    def adopted(self, library: Library) -> Library:
        return rising_library.adopted(library, self.name)

    def creation(self) -> Creation:
        from sftui.rules.rulesets.rising_forces.creation import RisingCreation

        return RisingCreation(self)

    def standing_after(self, standing: Standing, bout: RankedBout, *, advances: bool) -> Standing:
        return rising_rank.standing_after(standing, bout, advances=advances)

    # Cards and weapons

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        if maneuver.technique == "focus":
            return "intuition", ("reason", "focus"), "athletics"
        return "reflexes", ("strength", maneuver.technique), "athletics"

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        return rising_cards.fitted(maneuver, sheet, self.options)

    def wielded(self, weapon: Maneuver, sheet: Sheet) -> tuple[Maneuver, list[EffectRecord]]:
        rules = rising_cards.weapon_rules(weapon, sheet, self.options)
        return rising_cards.wielded(weapon, sheet), rules

    def handle_weapon(self, fight: Fight, name: str, handled: Iterable[Maneuver]) -> Steps[None]:
        if any(weapons.build(weapon).kind in weapons.FIREARMS for weapon in handled):
            yield from armed_brawl.lose_a_turn(fight, name)
        else:
            yield from armed_brawl.fumble_with_it(fight, name)

    # The turn

    def difficulty(self, fight: Fight, name: str, attack: Attack | None = None) -> int:
        """However many there are of each, Advantage and Disadvantage cancel."""
        found = advantage.on_every_roll(fight, name)
        if fight[name].pools[HEALTH] <= 0:  # roused from a knockout, and not yet rested
            found.append(-1)
        if attack:
            found += [effect.ease(fight, attack) for _, effect in fight.offence(name, attack.card)]
            found.append(advantage.is_unaware(fight, attack.target, name))
        return self.dice.difficulty - any(by > 0 for by in found) + any(by < 0 for by in found)

    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        return damage_less_soak(fight, attack)

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        return strike_once(fight, attack)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        yield from self.spending.end_turn(fight, name)
        yield from armed_brawl.snatch_up(fight, name)

    # Health and recovery

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """Damage that there is no Health left to take burns it."""
        health, burned = fighter.pools[HEALTH], fighter.pools[BURNED[HEALTH]]
        burned += amount if lethal else max(0, amount - health)
        return {HEALTH: max(0, health - amount), BURNED[HEALTH]: burned}

    def knocked_out(self, fight: Fight, name: str) -> Steps[None]:
        yield from self.spending.stunned(fight, name)
        fighter = fight[name]
        if (below := fighter.pools[BURNED[HEALTH]] - fighter.sheet.pools[HEALTH]) >= 0:
            yield Told(name, f"is in a coma for {count(1 + below, 'day')}, if not dead")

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


class ClassicPools(RisingForces):
    """The option that keeps Chi and Willpower, with all of SF20's rules for them."""

    pools = (*_HEALTH, *_CLASSIC_POOLS)
    spare_pools = _NEW_POOLS
    roles: ClassVar[Mapping[str, str]] = {**RisingForces.roles, "energy": "chi", "effort": "will"}
    honor_restores = True

    def __init__(self, options: frozenset[str]) -> None:
        super().__init__(options)
        self.spending = Spending()


@cache
def _under(options: frozenset[str]) -> RisingForces:
    return ClassicPools(options) if "classic-pools" in options else RisingForces(options)
