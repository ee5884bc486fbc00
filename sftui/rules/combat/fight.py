"""What every piece of the turn is handed: the state, and the rules to read it by."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from sftui.rules.cards import Card, Deck, deck_of
from sftui.rules.effect import Mark, Source, effect_of
from sftui.rules.hexes import Hex
from sftui.rules.state import Action, Fighter, Play, State
from sftui.rules.sums import Sum

if TYPE_CHECKING:
    from sftui.rules.questions import Steps
    from sftui.rules.rulesets.base import Ruleset


class Attack(Struct):
    """One card against one target, while it is resolved. Effects fill it in as it goes."""

    attacker: str
    target: str
    card: Card
    posture: Mark | None = None
    """The target's, as the attack lands."""
    guard: Card | None = None
    """The Block that covers the target against this attack."""
    interrupting: bool = False
    hits: int = 1
    bonus: Sum = ()
    landing: Hex | None = None
    dealt: int = 0


class Fight:
    """Reads the state by a ruleset. It changes nothing."""

    def __init__(
        self,
        state: State,
        ruleset: Ruleset,
        act: Callable[[Fight, str], Steps[None]],
    ) -> None:
        self.state = state
        self.ruleset = ruleset
        self.act = act
        """Takes a whole action. Any question can lead to an interrupt, and so back to here."""
        self._decks: dict[str, tuple[object, object, Deck]] = {}

    def __getitem__(self, name: str) -> Fighter:
        return self.state.fighters[name]

    def play(self, name: str) -> Play:
        return self.state.plays[name]

    @property
    def action(self) -> Action:
        """The innermost action under way."""
        return self.state.actions[-1]

    @property
    def interrupted(self) -> Action | None:
        """The action that the innermost one cut into."""
        actions = self.state.actions
        return actions[-2] if len(actions) > 1 and not actions[-2].over else None

    def has_rule(self, house_rule: str) -> bool:
        return house_rule in self.state.terms.house_rules

    def terms(self, name: str, *traits: str) -> Sum:
        return self.ruleset.terms(self[name].sheet, *traits)

    def rating(self, name: str, trait: str) -> int:
        return self.ruleset.rating(self[name].sheet, trait)

    def effort(self, name: str) -> int:
        """What is left to abort and buy successes with."""
        return self[name].pools[self.ruleset.role("effort")]

    def deck(self, name: str) -> Deck:
        sheet, records = self[name].sheet, self.state.maneuvers
        known = self._decks.get(name)
        if known is None or known[0] is not sheet or known[1] is not records:
            known = self._decks[name] = sheet, records, deck_of(sheet, records, self.ruleset)
        return known[2]

    def lasting(self, name: str) -> list[Source]:
        turn = self.state.turn
        return [(x.name, effect_of(x.effect)) for x in self[name].lasting if x.starts <= turn]

    def joined(self, name: str, together: tuple[str, ...]) -> list[Source]:
        """The effects of maneuvers played together with a card."""
        deck = self.deck(name)
        return [(extra, effect) for extra in together for effect in deck.together[extra].effects]

    def carried(self, name: str) -> list[Source]:
        """The effects that are on a fighter whatever their card, in hook order."""
        together = self.joined(name, self.play(name).together)
        return [*together, *self.deck(name).passives, *self.lasting(name)]
