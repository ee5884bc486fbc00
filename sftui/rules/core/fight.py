"""What every piece of the turn is handed: the state, and the rules to read it by."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Sum
from sftui.rules.core.cards import Card
from sftui.rules.core.deck import Deck, deck_of
from sftui.rules.core.effect import Effect, Mark, Mishap, Source, effects_of
from sftui.rules.core.house_rules import as_played, idle_traits, with_card_in_play
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Action, Fighter, Grip, Lasting, Play, State
from sftui.words.message import Words

if TYPE_CHECKING:
    from sftui.rules.core.ruleset import Ruleset
    from sftui.rules.model.answers import Call
    from sftui.rules.model.questions import Question, Steps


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
    hexes_moved: int = 0
    fails: Words = ""
    """Why it comes to nothing, once an effect has decided so."""
    margin: int = 0
    """What its user won a resisted roll by."""
    hits: int = 1
    hit: int = 0
    """Which one is being rolled, from 0."""
    last: int = 0
    """The damage of the hit just rolled."""
    pool: Sum | None = None
    """Dice to roll as they are, with no Soak."""
    bonus: Sum = ()
    landing: Hex | None = None
    dealt: int = 0
    botched: bool = False
    turned: int = 0
    """How many times it has been reflected."""
    sets_off: tuple[Steps[None], ...] = ()
    """Second-hand attacks that wait until this one is settled."""


class Kit(Struct):
    """What a fighter has for a turn. The rules read it hundreds of times, so it is kept until
    one of the things that it was worked out from is replaced."""

    fighter: Fighter
    turn: int
    records: dict[str, Maneuver]
    lasting: tuple[Source, ...]
    sheet: Sheet
    deck: Deck | None = None
    ratings: dict[str, int] = {}
    terms: dict[tuple[str, ...], Sum] = {}
    ties: tuple[int, ...] | None = None
    """Filled by `ladder.standing`."""
    cards: dict[tuple[object, ...], tuple[Card, tuple[Effect, ...]]] = {}
    """Filled by `hand.card`."""

    def suits(self, fighter: Fighter) -> bool:
        """Whether it still holds for a fighter who has changed, as by a step or a wound."""
        was = self.fighter
        return (
            was.sheet is fighter.sheet
            and was.lasting is fighter.lasting
            and was.grip is fighter.grip
            and was.history is fighter.history
        )


_DECKS: dict[str, list[tuple[tuple[Sheet, object, Ruleset, Grip], Deck]]] = {}
"""Each fighter's last decks, and what they were made from. An undo makes a new `Fight`."""
_DECKS_KEPT = 6
"""An effect that changes a sheet comes and goes, and so does a weapon."""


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
        self.heeded: Callable[[Fight, Question], tuple[Call, ...]] | None = None
        """With nobody to shout, a question lists only these calls, since listing all is slow."""
        self._chosen: tuple[str, ...] | None = None
        self._in_force: frozenset[str] = frozenset()
        self._idle: dict[str, str] = {}
        self._kits: dict[str, Kit] = {}
        self._effects: dict[int, tuple[object, tuple[Effect, ...]]] = {}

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
        if len(actions) < 2 or actions[-1].source or actions[-2].over:
            return None
        return actions[-2]

    @property
    def house_rules(self) -> frozenset[str]:
        """Those in force."""
        if (chosen := self.state.terms.house_rules) is not self._chosen:
            self._chosen, self._in_force = chosen, self.ruleset.in_force(chosen)
            self._idle = idle_traits(self.ruleset, self._in_force)
        return self._in_force

    def has_rule(self, house_rule: str) -> bool:
        return house_rule in self.house_rules

    def kit(self, name: str) -> Kit:
        state = self.state
        fighter, kit = state.fighters[name], self._kits.get(name)
        if kit is not None and kit.turn == state.turn and kit.records is state.maneuvers:
            if kit.fighter is fighter:
                return kit
            if kit.suits(fighter):
                kit.fighter = fighter
                return kit
        begun = [x for x in fighter.lasting if x.starts <= state.turn]
        lasting = tuple([(x.name, effect) for x in begun for effect in self._decoded(x)])
        in_force = self.house_rules
        sheet = as_played(fighter.sheet, state.maneuvers, in_force, self._idle)
        for _, effect in lasting:
            sheet = effect.reshape_sheet(sheet)
        if in_force and (play := state.plays.get(name)):
            sheet = with_card_in_play(sheet, state.maneuvers.get(play.card or ""))
        new = self._kits[name] = Kit(fighter, state.turn, state.maneuvers, lasting, sheet)
        if kit is not None and kit.sheet is sheet:
            new.ratings, new.terms, new.ties = kit.ratings, kit.terms, kit.ties
        return new

    def sheet(self, name: str) -> Sheet:
        """A fighter's sheet, as the house rules and lasting effects have changed it."""
        return self.kit(name).sheet

    def terms(self, name: str, *traits: str) -> Sum:
        kit = self.kit(name)
        if traits not in kit.terms:
            kit.terms[traits] = self.ruleset.traits.terms(kit.sheet, *traits)
        return kit.terms[traits]

    def rating(self, name: str, trait: str) -> int:
        kit = self.kit(name)
        if trait not in kit.ratings:
            kit.ratings[trait] = self.ruleset.traits.rating(kit.sheet, trait)
        return kit.ratings[trait]

    def effort(self, name: str) -> int:
        """What is left to abort and buy successes with."""
        return self.ruleset.spending.left(self, name, self.ruleset.traits.role("effort"))

    def deck(self, name: str) -> Deck:
        kit = self.kit(name)
        return kit.deck or self._deck(kit)

    def _deck(self, kit: Kit) -> Deck:
        """A deck outlasts a kit: few turns change the sheet."""
        makings = kit.sheet, kit.records, self.ruleset, kit.fighter.grip
        known = _DECKS.get(kit.fighter.name, [])
        kit.deck = next((deck for its, deck in known if its == makings), None) or deck_of(*makings)
        others = [each for each in known if each[1] is not kit.deck]
        _DECKS[kit.fighter.name] = [(makings, kit.deck), *others][:_DECKS_KEPT]
        return kit.deck

    def wielded(self, name: str) -> Maneuver | None:
        """The weapon that a fighter has in hand."""
        return self.deck(name).weapon if self[name].grip.place == "in hand" else None  # not prose

    def lasting(self, name: str) -> list[Source]:
        return list(self.kit(name).lasting)

    def lasting_of(self, name: str, effect: Effect) -> Lasting | None:
        """The record that an effect on a fighter belongs to, if it is a lasting one."""
        return next(
            (x for x in self[name].lasting if any(e is effect for e in self._decoded(x))), None
        )

    def joined(self, name: str, together: tuple[str, ...]) -> list[Source]:
        """The effects of maneuvers played together with a card."""
        if not together:
            return []
        deck = self.deck(name)
        return [(extra, effect) for extra in together for effect in deck.together[extra].effects]

    def carried(self, name: str) -> list[Source]:
        """The effects that are on a fighter whatever their card, in hook order."""
        kit, together = self.kit(name), self.state.plays[name].together
        always = [*(kit.deck or self._deck(kit)).passives, *kit.lasting]
        return self.joined(name, together) + always if together else always

    def offence(self, name: str, card: Card) -> list[Source]:
        """The effects that go into an attack. Those played with the card are among its own."""
        kit = self.kit(name)
        own = [(card.name, effect) for effect in card.effects] if card.effects else ()
        return [*own, *(kit.deck or self._deck(kit)).passives, *kit.lasting]

    def defence(self, name: str) -> list[Source]:
        """The effects that protect a fighter. Their card's count once it has been performed."""
        play, carried = self.state.plays[name], self.carried(name)
        card = self.deck(name).cards.get(play.card or "") if play.performed else None
        return [(card.name, effect) for effect in card.effects] + carried if card else carried

    def resists(self, name: str, mishap: Mishap, attack: Attack | None = None) -> bool:
        return any(effect.resists(self, mishap, attack) for _, effect in self.defence(name))

    def _decoded(self, lasting: Lasting) -> tuple[Effect, ...]:
        """Kept with the records, so that their id is not used again."""
        records = lasting.effects
        if id(records) not in self._effects:
            self._effects[id(records)] = records, effects_of(*records)
        return self._effects[id(records)][1]
