"""What a card needs before it can be played."""

from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.core.weapon_cards import WITH_WEAPON
from sftui.rules.model.weapons import build


class WithWeapon(Effect, frozen=True, tag="with-weapon"):
    """It needs a melee weapon in hand, and takes on that weapon's modifiers and reach."""

    switches = frozenset({WITH_WEAPON})

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        weapon = fight.wielded(name)
        is_armed = weapon is not None and build(weapon).kind == "melee"
        return "" if is_armed else f"{card.name} needs a melee weapon in hand"


class Blank(Effect, frozen=True, tag="blank-figures"):
    """On a maneuver whose Speed is "none": it cannot be played until a pack gives it figures."""

    def note(self) -> str:
        return "no figures"

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        return f"{card.name} has no figures until a pack fills them in"


class HandToHand(Effect, frozen=True, tag="hand-to-hand"):
    """Played with a card, which must be an attack that rolls damage and is not lethal already."""

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        own = fight.deck(name).cards.get(card.name, card)
        if own.damage_terms is None or own.is_a("focus") or own.is_a(Mark.PROJECTILE):
            return f"{card.name} is not a hand-to-hand attack"
        is_lethal = Mark.LETHAL in own.marks
        return f"{card.name} does {fight.ruleset.lethal_word} damage already" if is_lethal else ""
