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

OTHER_READINGS: Mapping[str, Words] = {
    "late-dizzy": msg("A dizzy costs the next turn only, and never this turn's action."),
    "no-minimum-die": msg("A damage pool of 0 or less is not rolled."),
    "free-late-abort": msg("An abort that is too slow for the attack waives its card's price."),
    "block-softens-acid": msg("A Block that met acid also soaks its later rolls."),
    "deflect-first-hit": msg("A deflection blocks only the first hit, and counters at once."),
    "trained-weapons": msg("A hand weapon gives no card without a dot in its Technique."),
    "simultaneous-ties": msg("No die settles a tie: both blows land, whatever either does."),
}
"""Table options for the rules that tables dispute. A game lists those that it has a use for
last of all, since an option's key in the menu goes by its place."""
MANAGING: Mapping[str, Words] = {
    "team-books": msg("Set rolls for a manager: the month's books, a losing streak, side bets."),
}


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
