"""A card whose price is waived."""

from msgspec import structs

from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.words.message import Words, msg


class CostsNothing(Effect, frozen=True, tag="costs-nothing"):
    """Its owner's cards have no price. `free-late-abort` puts it on for the rest of a turn."""

    def note(self) -> Words:
        return msg("no price to pay")

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(card, cost={})
