"""The autopilot's temperaments: what each one likes, in points of damage."""

from msgspec import Struct

from sftui.rules.basics.names import key
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.model.sheet import Sheet


class Temperament(Struct, frozen=True):
    likes: dict[str, float] = {}
    """A bonus for cards of a Technique or mark."""
    blocks: float = 0.0
    """What it adds to a Block, as a share of its best attack."""
    nerve: float = 1.0
    """How much of a threat it takes to abort."""
    keeps_effort: int = 0
    keeps_range: bool = False
    is_careless: bool = False
    """It plays any card that is of some use, where the others look for the best."""

    def liking(self, card: Card) -> float:
        return sum(bonus for word, bonus in self.likes.items() if card.is_a(word))


TEMPERAMENTS = {
    "brawler": Temperament(likes={"punch": 0.1, "kick": 0.1}, nerve=1.2),
    "cautious": Temperament(blocks=0.4, nerve=0.6, keeps_effort=2),
    "zoner": Temperament(likes={Mark.PROJECTILE: 0.8}, blocks=0.1, keeps_range=True),
    "grappler": Temperament(likes={"grab": 0.6}, blocks=0.1),
    "careless": Temperament(nerve=99, keeps_effort=99, is_careless=True),
}


def temperament_of(sheet: Sheet, attacks: list[Card]) -> Temperament:
    """The one that the sheet names, or else the one that its cards suit."""
    if named := TEMPERAMENTS.get(key(sheet.details.get("temperament", ""))):
        return named
    learned = [card for card in attacks if card.maneuver.is_learned]
    if any(Mark.PROJECTILE in card.marks for card in learned):
        return TEMPERAMENTS["zoner"]
    grabs = sum(card.maneuver.technique == "grab" for card in learned)
    return TEMPERAMENTS["grappler" if 2 * grabs > len(learned) else "brawler"]
