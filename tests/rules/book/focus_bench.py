"""What the tests of Focus maneuvers share.

On the bench a Focus card has Speed 3 and Damage 6 before its modifiers, so against Soak 3 it
rolls 3 dice plus its Damage modifier. Wits + Focus is 6 hexes.
"""

from msgspec import structs

from sftui.rules.model.events import Rolled, SatOut
from sftui.rules.model.questions import ChooseTarget
from tests.rules.bench import Bench, fighter, interrupt, play

WALL = 4
BLOCK = play("Block", interrupt())


def elemental(element, *maneuvers, **ratings):
    plain = fighter(*maneuvers, **{"elemental": 3, **ratings})

    def entrant(*where):
        made = plain(*where)
        return structs.replace(made, sheet=made.sheet.described(element=element))

    return entrant


def duel(card, gap=1, *, ana=None, bo=None, knows=(), **more):
    """Ana knows `card`, and Bo, who `knows` others, is `gap` hexes east. Each takes ratings."""
    return Bench(
        ana=fighter(card, **ana or {}), bo=fighter(*knows, at=(gap, 0), **bo or {}), **more
    )


def can_name(fight, card, target="bo", **script):
    """Whether Ana, standing still, can aim a card at someone and expect to reach them."""
    moves = ["stay"] if fight.card("ana", card).move else []
    turn = fight.turn(ana=play(card, target="", moves=moves, **script))
    option = next(o for o in turn.asked(ChooseTarget)[0].options if o.value == target)
    return not (option.breaks or option.warns)


def figures(fight, name, card):
    card = fight.card(name, card)
    return card.speed, card.damage, card.move


def playable(fight, name):
    return {card for card, why_not in fight.hand(name).items() if not why_not} - {"Stunt"}


def rolled(turn, name):
    """The size of each pool that a fighter rolled, whatever for."""
    return [roll.pool for roll in turn.events(Rolled) if roll.fighter == name]


def sits_out(fight, name):
    """Play an empty turn, and tell whether the fighter was denied a card in it."""
    return any(e.fighter == name and e.why for e in fight.turn().events(SatOut))
