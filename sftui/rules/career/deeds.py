"""The Renown charts. They are guidelines, so the program only ever proposes from them."""

from msgspec import Struct


class Deed(Struct, frozen=True):
    text: str
    honor: int = 0
    glory: int = 0
    permanent: bool = False


SPARED = Deed("spared a dizzied opponent", 1, 1)
HIT_DIZZIED = Deed("hit a dizzied opponent", -1)
FELLED_DIZZIED = Deed("knocked out a dizzied opponent", -2, 1)
BEAT_HIGHER = Deed("beat a higher Rank", 0, 2)
BEAT_FAR_HIGHER = Deed("beat someone four or more Ranks higher", 0, 3)
LOST_TO_LOWER = Deed("lost to a lower Rank", 0, -2)
LOST_TO_FAR_LOWER = Deed("lost to someone four or more Ranks lower", 0, -3)
WON_FAST = Deed("won in fewer than three turns", 0, 1)
WON = Deed("won a match", 0, 1)
LOST = Deed("lost a match", 0, -1)
ARMED = Deed("used a weapon or an animal on an unarmed opponent", -2)
FIREARM = Deed("used a firearm", -1, -1, permanent=True)
HIT_HELD = Deed("hit an opponent whom someone else held", -1)
TURTLED = Deed("blocked more than three times running", 0, -1)
OUTNUMBERED = Deed("beat two or more opponents at once", 0, 1)
UNHURT = Deed("won without taking damage", 0, 3)
FLED = Deed("fled a challenge", -1, -2)
BEAT_STRONGER = Deed("beat a far stronger foe", 2, 2)
BEAT_DUELIST = Deed("beat a Duelist while unarmed", 0, 2)

BY_HAND = (
    Deed("spent a turn posing", 0, 1),
    Deed("accepted a challenge from a higher Rank", 1, 1),
    Deed("challenged a higher Rank", 0, 1),
    Deed("challenged a lower Rank", -1),
    Deed("lost because of fighting honorably", 1),
    Deed("kept repeating a maneuver that the opponent is weak against", -1),
    Deed("got hurt protecting an innocent", 1),
    Deed("shut down a criminal cell", 1, 3),
    Deed("ignored someone who needed help", -1),
    Deed("went unarmed by choice against a Duelist", 1, 1),
    Deed("lost because of facing a Duelist unarmed", 1),
    Deed("disarmed an opponent", 0, 1),
    Deed("let a disarmed opponent recover the weapon", 1),
    Deed("won with Activation Words", 0, 1),
    Deed("was caught betting on their own match", -1),
    Deed("hosted a successful tournament", 5, 5),
)
"""What no log can show."""

EVERY = (
    SPARED,
    HIT_DIZZIED,
    FELLED_DIZZIED,
    BEAT_HIGHER,
    BEAT_FAR_HIGHER,
    LOST_TO_LOWER,
    LOST_TO_FAR_LOWER,
    WON_FAST,
    WON,
    LOST,
    ARMED,
    FIREARM,
    HIT_HELD,
    TURTLED,
    OUTNUMBERED,
    UNHURT,
    FLED,
    BEAT_STRONGER,
    BEAT_DUELIST,
    *BY_HAND,
)
