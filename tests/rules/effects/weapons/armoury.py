"""Armed fighters for the bench. Weapon Techniques are 3, like the rest."""

from msgspec import structs

from sftui.rules.model.state import Grip
from sftui.rules.rulings.lineup import armed_with
from sftui.store.packs import Packs
from tests.rules.bench import fighter

LIBRARY = Packs().library()


def armed(weapon, *maneuvers, drawn=True, **ratings):
    def entrant(*place):
        entrant = armed_with(fighter(*maneuvers, **ratings)(*place), weapon, LIBRARY)
        return entrant if drawn else structs.replace(entrant, grip=Grip("put away"))

    return entrant


def figures(card):
    return card.speed, card.damage, card.move
