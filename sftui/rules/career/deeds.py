"""The Renown charts. They are guidelines, so the program only ever proposes from them."""

from msgspec import Struct

from sftui.rules.basics.sums import signed
from sftui.words.message import Words, joined, msg


class Deed(Struct, frozen=True, eq=False):
    """Deeds are told apart by identity, and never by their text."""

    text: Words
    honor: int = 0
    glory: int = 0
    permanent: bool = False


def points_words(deed: Deed) -> Words:
    honor = msg("{points} Honor", points=signed(deed.honor)) if deed.honor else ""
    glory = msg("{points} Glory", points=signed(deed.glory)) if deed.glory else ""
    points = joined(", ", [honor, glory])
    return msg("{points}, permanent", points=points) if deed.permanent else points


SPARED = Deed(msg("spared a dizzied opponent"), 1, 1)
HIT_DIZZIED = Deed(msg("hit a dizzied opponent"), -1)
FELLED_DIZZIED = Deed(msg("knocked out a dizzied opponent"), -2, 1)
BEAT_HIGHER = Deed(msg("beat a higher Rank"), 0, 2)
BEAT_FAR_HIGHER = Deed(msg("beat someone four or more Ranks higher"), 0, 3)
LOST_TO_LOWER = Deed(msg("lost to a lower Rank"), 0, -2)
LOST_TO_FAR_LOWER = Deed(msg("lost to someone four or more Ranks lower"), 0, -3)
WON_FAST = Deed(msg("won in fewer than three turns"), 0, 1)
WON = Deed(msg("won a match"), 0, 1)
LOST = Deed(msg("lost a match"), 0, -1)
ARMED = Deed(msg("used a weapon or an animal on an unarmed opponent"), -2)
FIREARM = Deed(msg("used a firearm"), -1, -1, permanent=True)
HIT_HELD = Deed(msg("hit an opponent whom someone else held"), -1)
TURTLED = Deed(msg("blocked more than three times running"), 0, -1)
OUTNUMBERED = Deed(msg("beat two or more opponents at once"), 0, 1)
UNHURT = Deed(msg("won without taking damage"), 0, 3)
FLED = Deed(msg("fled a challenge"), -1, -2)
BEAT_STRONGER = Deed(msg("beat a far stronger foe"), 2, 2)
BEAT_DUELIST = Deed(msg("beat a Duelist while unarmed"), 0, 2)

BY_HAND = (
    Deed(msg("spent a turn posing"), 0, 1),
    Deed(msg("accepted a challenge from a higher Rank"), 1, 1),
    Deed(msg("challenged a higher Rank"), 0, 1),
    Deed(msg("challenged a lower Rank"), -1),
    Deed(msg("lost because of fighting honorably"), 1),
    Deed(msg("kept repeating a maneuver that the opponent is weak against"), -1),
    Deed(msg("got hurt protecting an innocent"), 1),
    Deed(msg("shut down a criminal cell"), 1, 3),
    Deed(msg("ignored someone who needed help"), -1),
    Deed(msg("went unarmed by choice against a Duelist"), 1, 1),
    Deed(msg("lost because of facing a Duelist unarmed"), 1),
    Deed(msg("disarmed an opponent"), 0, 1),
    Deed(msg("let a disarmed opponent recover the weapon"), 1),
    Deed(msg("won with Activation Words"), 0, 1),
    Deed(msg("was caught betting on their own match"), -1),
    Deed(msg("hosted a successful tournament"), 5, 5),
)
"""What no log can show."""

OUTSIDE_A_FIGHT = (FLED, FIREARM, BEAT_STRONGER, ARMED)
"""In a fight, its results propose these."""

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
