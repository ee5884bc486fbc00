"""Effects that depend on a fighter's element."""

from msgspec import structs

from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.aftermath import remnant, roll_against
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.effects.lasting import _Lasts
from sftui.rules.effects.strikes import Knockdown
from sftui.rules.model.questions import Steps


def element_of(fight: Fight, name: str) -> str:
    """An Elemental's element in lower case, or nothing."""
    sheet = fight[name].sheet
    return sheet.details.get("element", "").strip().lower() if sheet.rating("elemental") else ""


class Affinity(Effect, frozen=True, tag="affinity"):
    """An owner of this `element` has `by` more Soak against attacks with a mark in `strong`, and
    `by` less against those with one in `weak`. "knockdown" stands for any that would cause one."""

    element: str
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    by: Count = 1

    def soak(self, fight: Fight, attack: Attack) -> int:
        if element_of(fight, attack.target) != self.element:
            return 0
        return self.by * (_is_any(attack, self.strong) - _is_any(attack, self.weak))


class ElementGain(_Lasts, frozen=True, tag="element-gain"):
    """Leaves `effects` on its user, if the user is of this `element`."""

    element: str

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if element_of(fight, name) == self.element:
            yield from self.lay(fight, name, name, fight.play(name).card or "")


class Spares(Effect, frozen=True, tag="spares"):
    """It does nothing to an Elemental of one of `elements`, nor to a target who is using one of
    `cards`."""

    elements: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        play = fight.play(attack.target)
        using = play.card if play.performed or attack.guard else None
        if element_of(fight, attack.target) in self.elements or using in self.cards:
            attack.fails = f"does nothing to {attack.target}"
        yield from ()


class Dampen(_Conditional, frozen=True, tag="dampen"):
    """Each hit on its owner costs `by` less Health."""

    by: Count = 1

    def note(self) -> str:
        return "" if self.when else f"−{self.by} Health lost a hit"

    def cushion(self, fight: Fight, attack: Attack, amount: int) -> Steps[int]:
        yield from ()
        return amount - self.by if self.applies(attack) else amount


class Scorching(Effect, frozen=True, tag="scorching"):
    """While it lasts, whoever hits its owner unarmed with one of `cards` takes a fire damage roll
    of the owner's `traits`, less Soak."""

    cards: tuple[str, ...]
    traits: tuple[str, ...]

    def note(self) -> str:
        return "burns attackers"

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        owner, lasting = attack.target, fight.lasting_of(attack.target, self)
        touches = attack.hits and any(map(attack.card.is_a, self.cards))
        if lasting and touches and not attack.card.is_a("weapon"):
            flames = self._flames(fight, owner, lasting.name)
            yield from roll_against(fight, owner, flames, attack.attacker)

    def _flames(self, fight: Fight, owner: str, maneuver: str) -> Card | None:
        if (card := remnant(fight, owner, maneuver)) is None:
            return None
        terms = fight.terms(owner, *self.traits)
        return structs.replace(card, damage_terms=terms, marks=frozenset({"fire"}))


def _is_any(attack: Attack, words: tuple[str, ...]) -> bool:
    landed = structs.replace(attack, dealt=1)
    floors = any(isinstance(e, Knockdown) and e.applies(landed) for e in attack.card.effects)
    return any(map(attack.card.is_a, words)) or (floors and "knockdown" in words)
