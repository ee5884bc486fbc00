"""The seam between the shared turn and one game's rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from sftui.rules.basics.dice import Dice
from sftui.rules.core.attacks import Attacks
from sftui.rules.core.card_rules import CardRules
from sftui.rules.core.career import Career
from sftui.rules.core.fight import Fight
from sftui.rules.core.pools import Pools
from sftui.rules.core.spending import Spending
from sftui.rules.core.traits import Traits
from sftui.rules.core.wounds import Wounds
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg

if TYPE_CHECKING:
    from sftui.rules.core.creation import Creation


class Ruleset(ABC):
    """A game puts itself together from parts, and subclasses those in which it differs."""

    name: ClassVar[str]
    title: ClassVar[str]
    dice: ClassVar[Dice]
    quick_fight: ClassVar[tuple[str, str]]
    """The two bundled fighters who meet when nothing has been set up."""
    builds_on: ClassVar[str] = ""
    """The ruleset whose packs it starts from, by way of `CardRules.adopted`."""
    house_rules: ClassVar[Mapping[str, Words]] = {
        "trained-basics": msg("A basic maneuver needs a dot in its Technique."),
        "any-block-aborts": msg("Every Block maneuver is an Abort."),
        "light-dizzy": msg(
            "A dizzy costs one action: this turn's if it is left, or else the next."
        ),
        "aggravated-guns": msg("All damage from guns is aggravated."),
    }
    bundles: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The house rules that switch others on."""
    house_packs: ClassVar[tuple[str, ...]] = ()
    """The folders of `content/` that hold its house rules' records."""

    traits: Traits
    pools: Pools
    wounds: Wounds
    cards: CardRules
    attacks: Attacks
    career: Career
    spending: Spending = Spending()

    @property
    @abstractmethod
    def creation(self) -> Creation:
        """Few commands need this part, so a game imports it only when it is asked for."""

    def under(self, house_rules: frozenset[str]) -> Ruleset:
        """Itself, or a variant if these house rules change any of its parts."""
        return self

    def in_force(self, chosen: tuple[str, ...]) -> frozenset[str]:
        """The house rules that were chosen, with all that they switch on."""
        return frozenset(chosen).union(*(self.bundles.get(rule, ()) for rule in chosen))

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Whatever the game asks of a fighter before cards are chosen."""
        yield from ()

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Whatever it gives or asks once the fighter's own effects have had their say."""
        yield from ()

    # BEGIN FORWARDING
    @property
    def renamed(self) -> Mapping[str, str]:
        return self.traits.renamed

    @property
    def free_form(self) -> Mapping[str, tuple[str, ...]]:
        return self.traits.free_form

    @property
    def lists(self) -> tuple[SheetList, ...]:
        return self.traits.lists

    @property
    def details(self) -> tuple[str, ...]:
        return self.traits.details

    @property
    def spare_pools(self) -> tuple[Pool, ...]:
        return self.pools.spare_pools

    @property
    def tallies(self) -> Mapping[str, str]:
        return self.career.tallies

    @property
    def lethal_word(self) -> str:
        return self.wounds.lethal_word

    @property
    def victory_experience(self) -> int:
        return self.career.victory_experience

    @property
    def recovery_words(self) -> tuple[Words, Words]:
        return self.wounds.recovery_words

    @property
    def short_rests(self) -> Mapping[str, Words]:
        return self.wounds.short_rests

    @property
    def conditions(self) -> Mapping[str, tuple[EffectRecord, ...]]:
        return self.attacks.conditions

    @property
    def weapons_take_a_card(self) -> bool:
        return self.cards.weapons_take_a_card

    @property
    def section_words(self) -> Mapping[str, str]:
        return self.traits.section_words

    @property
    def has_combos(self) -> bool:
        return self.cards.has_combos

    @property
    def honor_restores(self) -> bool:
        return self.career.honor_restores

    @property
    def roles(self) -> Mapping[str, str]:
        return self.traits.roles

    @property
    def rolls_once_a_hit(self) -> bool:
        return self.attacks.rolls_once_a_hit

    @property
    def tie_traits(self) -> tuple[str, ...]:
        return self.traits.tie_traits

    @property
    def technique_effects(self) -> Mapping[str, tuple[EffectRecord, ...]]:
        return self.cards.technique_effects

    @property
    def figure_words(self) -> tuple[str, str, str]:
        return self.traits.figure_words

    @property
    def every_pool(self) -> tuple[Pool, ...]:
        return self.pools.every_pool

    def adopted(self, library: Library) -> Library:
        return self.cards.adopted(library)

    def heading(self, section: str) -> str:
        return self.traits.heading(section)

    def role(self, name: str) -> str:
        return self.traits.role(name)

    def label(self, name: str) -> str:
        return self.traits.label(name)

    def worded(self, note: Words) -> Words:
        return self.traits.worded(note)

    def named_trait(self, section: str, typed: str) -> Trait:
        return self.traits.named_trait(section, typed)

    def traits_of(self, sheet: Sheet) -> tuple[Trait, ...]:
        return self.traits.traits_of(sheet)

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        return self.creation.offers(kind, sheet, library)

    def is_trait(self, name: str) -> bool:
        return self.traits.is_trait(name)

    def rating(self, sheet: Sheet, trait: str) -> int:
        return self.traits.rating(sheet, trait)

    def terms(self, sheet: Sheet, *traits: str) -> Sum:
        return self.traits.terms(sheet, *traits)

    def full_pools(self, sheet: Sheet) -> dict[str, int]:
        return self.pools.full_pools(sheet)

    def pools_under(self, fighter: Fighter, sheet: Sheet) -> dict[str, int]:
        return self.pools.pools_under(fighter, sheet)

    def usual_pools(self, sheet: Sheet, style: Style | None) -> dict[str, int]:
        return self.pools.usual_pools(sheet, style)

    def health(self, fighter: Fighter) -> tuple[int, int]:
        return self.wounds.health(fighter)

    def completed(self, sheet: Sheet) -> Sheet:
        return self.pools.completed(sheet)

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        return self.cards.fitted(maneuver, sheet)

    def wielded(self, weapon: Maneuver, sheet: Sheet) -> tuple[Maneuver, list[EffectRecord]]:
        return self.cards.wielded(weapon, sheet)

    def handle_weapon(self, fight: Fight, name: str, handled: Iterable[Maneuver]) -> Steps[None]:
        return self.cards.handle_weapon(fight, name, handled)

    def difficulty(self, fight: Fight, name: str, attack: Attack | None = None) -> int:
        return self.attacks.difficulty(fight, name, attack)

    def soak_pool(self, fight: Fight, attack: Attack) -> Sum:
        return self.attacks.soak_pool(fight, attack)

    def endures(self, fighter: Fighter, *, lethal: bool) -> int:
        return self.wounds.endures(fighter, lethal=lethal)

    def accuracy_traits(self, maneuver: Maneuver) -> tuple[str, ...]:
        return self.cards.accuracy_traits(maneuver)

    def mended(self, fighter: Fighter, levels: int) -> dict[str, int]:
        return self.wounds.mended(fighter, levels)

    def rested(self, fighter: Fighter) -> dict[str, int]:
        return self.wounds.rested(fighter)

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        return self.wounds.healed(fighter, levels)

    def after_short_rest(self, fighter: Fighter, span: str, number: int) -> dict[str, int]:
        return self.wounds.after_short_rest(fighter, span, number)

    def standing_after(
        self, standing: Standing, bout: RankedBout, *, advances: bool
    ) -> Standing | None:
        return self.career.standing_after(standing, bout, advances=advances)

    def untrained_penalty(self, trait: str) -> int | None:
        return self.traits.untrained_penalty(trait)

    def knocked_out(self, fight: Fight, name: str) -> Steps[None]:
        return self.wounds.knocked_out(fight, name)

    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        return self.cards.figure_traits(maneuver, sheet)

    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        return self.attacks.damage_pool(fight, attack)

    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        return self.attacks.strike(fight, attack)

    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        return self.wounds.wound(fighter, amount, lethal=lethal)

    def is_out(self, fighter: Fighter) -> bool:
        return self.wounds.is_out(fighter)


from collections.abc import Iterable  # noqa: E402

from sftui.rules.basics.sums import Sum  # noqa: E402
from sftui.rules.core.creation import Offer as Offer  # noqa: E402
from sftui.rules.core.fight import Attack  # noqa: E402
from sftui.rules.core.pools import Pool as Pool  # noqa: E402
from sftui.rules.core.traits import SheetList as SheetList  # noqa: E402
from sftui.rules.core.traits import Trait as Trait  # noqa: E402
from sftui.rules.core.traits import free_trait as free_trait  # noqa: E402
from sftui.rules.model.library import Library  # noqa: E402
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Style  # noqa: E402
from sftui.rules.model.sheet import RankedBout, Sheet, Standing  # noqa: E402
from sftui.rules.model.state import Fighter  # noqa: E402
# END FORWARDING
