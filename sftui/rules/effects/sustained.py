"""What it takes to keep a power going from turn to turn."""

from msgspec import structs

from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import end_effect, spend
from sftui.rules.combat.sustaining import _Sustained
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting

KEEP, STOP = "keep it up", "stop"


class Concentration(_Sustained, frozen=True, tag="concentration"):
    """The lasting effect ends when its source is out, is more than `hexes` from its owner, or in
    a later turn plays a card that is not among `cards`. Playing none ends it unless `may_rest`."""

    cards: tuple[str, ...] = ()
    hexes: Count | None = None
    may_rest: bool = False

    def minds_card(self) -> bool:
        return bool(self.cards)

    def has_lapsed(self, fight: Fight, name: str, lasting: Lasting) -> bool:
        source, state = lasting.source, fight.state
        if not fight[source].is_fighting:
            return True
        if self.hexes is not None and reach.gap(fight, name, source) > self.hexes:
            return True
        if not self.cards or state.phase == "cards" or state.turn == lasting.starts:
            return False
        if fight.play(source).progress == "no card":
            return not self.may_rest
        card = hand.played(fight, source)
        return card is not None and not any(map(card.is_a, self.cards))


class CheaperAgain(Effect, frozen=True, tag="cheaper-again"):
    """The card costs only `chi` on the turn after one in which it was performed."""

    chi: Count

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if not any(last.performed and last.card == card.name for last in fight[name].history[-1:]):
            return card
        return structs.replace(card, cost={**card.cost, fight.ruleset.role("energy"): self.chi})


class PaidEachTurn(Effect, frozen=True, tag="paid-each-turn"):
    """As each turn begins, its owner pays `chi` or the lasting effect ends."""

    chi: Count = 1

    def note(self) -> str:
        return f"{self.chi} Chi a turn"

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        cost = {fight.ruleset.role("energy"): self.chi}
        text = f"{name}'s {lasting.name} costs {self.chi} {fight.ruleset.label('energy')} a turn."
        can_pay = not hand.shortfall(fight, name, lasting.name, cost)
        if can_pay and (yield from choose(fight, name, "upkeep", text, KEEP, STOP)) == KEEP:
            yield from spend(fight, name, cost, lasting.name)
        else:
            yield from end_effect(fight, name, lasting.name)
