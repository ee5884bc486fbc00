"""What an attack can meet: defences, postures, holds and obstacles.

Bo is the faster unless a situation says otherwise. Ana stands at (0, 0) and Bo at (1, 0).
"""

from sftui.rules.basics import hexes
from tests.rules.meetings.stage import FAST, SLOW, Part, Situation

WALL = 4
_QUICK = {"ratings": FAST}
_CUTS_IN = _QUICK | {"cuts_in": True}


def _answers(card, **more):
    return Part(card, cuts_in=True, **more)


def _strikes(card, target, scores=2, **more):
    return Part(card, target=target, scores=scores, **more)


def _skinned(element):
    return Part("Jab", element=element, ratings={"elemental": 4})


def _walled_in(*inside):
    around = {at for each in inside for at in hexes.neighbours(each)}
    return dict.fromkeys(around - set(inside), WALL)


_LONG_WALL = {(2, row): WALL for row in range(-4, 4)}
_HUGS_BO, _HUGS_CY, _HUGS_ANA = (_strikes("Bear Hug", who) for who in ("bo", "cy", "ana"))
_HIDES = Part("Shrouded Moon", scores=5, ratings=SLOW)
_LAST_LEGS = {"health": 1, "stun": 1, "kill": 1}
_STRONG = {"strength": 8}

IN_THE_OPEN = [
    Situation("no card", watch_hand=True),
    Situation("two hexes off", Part(at=(2, 0)), obstacles={}),
    Situation("far away", Part(at=(30, 0)), obstacles={}),
    Situation("a glancing blow", Part("Jab"), ana={"scores": 0}),
    Situation("a heavy blow", Part("Jab"), ana={"scores": 5}),
    Situation("has already acted", Part("Movement", ratings=SLOW), ana=_QUICK),
    Situation("nothing to pay with", ana={"left": {"chi": 0, "willpower": 0}}),
    Situation("Willpower spent", Part("Jab", left={"willpower": 0})),
    Situation("a botch", Part("Jab"), ana={"botches": True}),
    Situation("on his last legs", Part("Jab", left=_LAST_LEGS), Part(at=(9, 0), foe=True)),
    Situation("attacker on paper", Part("Jab"), ana={"on_paper": True}),
    Situation("attacker aborts", Part("Jab"), ana={"gives_up": True}),
    Situation("attacker has blocked", before={"ana": Part("Block")}, watch_hand=True),
    Situation("attacker is lame", before={"bo": _strikes("Wounded Knee", "ana")}),
    Situation("in one hex", Part("Jab", at=(0, 0)), obstacles={}),
    Situation("armed", Part("Strong Strike", weapon="Katana")),
]

DEFENCES = [
    Situation("a Block not yet played", Part("Block")),
    Situation("Block", _answers("Block")),
    Situation("Block again", Part("Block"), before={"bo": Part("Block")}),
    Situation("Block again, on paper", Part("Block", on_paper=True), before={"bo": Part("Block")}),
    Situation("abort to Block", _answers("Jab", aborts_to="Block")),
    Situation("Punch Defense", _answers("Punch Defense")),
    Situation("Kick Defense", _answers("Kick Defense")),
    Situation("San He", _answers("San He")),
    Situation("Parry", _answers("Parry", weapon="Katana")),
    Situation("Grappling Defense", _answers("Grappling Defense")),
    Situation("Deflecting Punch", _answers("Deflecting Punch", scores=1)),
    Situation("deflects from afar", _answers("Deflecting Punch", at=(2, 0)), obstacles={}),
    Situation("Maka Wara", _answers("Block", knows=("Maka Wara",), scores=1)),
    Situation("Toughskin", Part("Jab", together=("Toughskin",))),
    Situation("Dodge", _answers("Dodge", scores=5)),
    Situation("Energy Reflection", _answers("Energy Reflection", scores=3, onto="ana")),
    Situation("Missile Reflection", _answers("Missile Reflection", scores=3, onto="ana")),
    Situation("runs away", _answers("Movement", runs=True, ratings={"athletics": 8})),
    Situation("has already flipped", Part("Backflip", ratings=SLOW | {"athletics": 0}), ana=_QUICK),
    Situation("Backflip", _answers("Backflip", ratings={"athletics": 0})),
    Situation("Esquives", _answers("Esquives")),
    Situation("Displacement", _answers("Displacement", target="ana", scores=3)),
    Situation("Yoga Teleport", _answers("Yoga Teleport")),
    Situation("Ghost Form", _answers("Ghost Form")),
    Situation("Shrouded Moon", _HIDES, ana=_QUICK),
    Situation("hides afterwards", _HIDES, ana=_QUICK | {"card": None}, before={"ana": "again"}),
    Situation("Breakfall", Part(knows=("Breakfall",), scores=1)),
    Situation("a skin of earth", _skinned("Earth"), before={"bo": Part("Elemental Skin")}),
    Situation("a skin of water", _skinned("Water"), before={"bo": Part("Elemental Skin")}),
    Situation("Pool", _answers("Pool")),
    Situation("hits first", _strikes("Jab", "ana", 1, cuts_in=True)),
    Situation("dizzies first", _strikes("Strong", "ana", 5, cuts_in=True, ratings=_STRONG)),
    Situation("knocks down first", _strikes("Slide Kick", "ana", cuts_in=True)),
]

POSTURES = [
    Situation("Jump", _answers("Jump", scores=2)),  # a tie, which goes to the dodger
    Situation("a poor Jump", _answers("Jump")),
    Situation("abort to Jump", _answers("Jab", aborts_to="Jump", scores=3)),
    Situation("crouches", _answers("Ducking Fierce", target="ana")),
    Situation("has crouched", _strikes("Ducking Fierce", "ana", 0, ratings=SLOW), ana=_QUICK),
    Situation("has landed", Part("Jump", ratings=SLOW), ana=_QUICK),
    Situation(
        "sweeps, on paper",
        _strikes("Foot Sweep", "ana", 0, ratings=SLOW, on_paper=True),
        ana=_CUTS_IN,
    ),
    Situation("Drunken Monkey Roll", _answers("Drunken Monkey Roll", scores=3)),
    Situation("flies", Part("Movement"), before={"bo": Part("Flight")}),
    Situation("punches", _strikes("Strong", "ana", 1, ratings=SLOW), ana=_CUTS_IN),
    Situation(
        "jumps in",
        _strikes("Jumping Roundhouse", "ana", 1, knows=("Jump",), ratings=SLOW),
        ana=_CUTS_IN,
    ),
    Situation("shoots", _strikes("Fireball", "ana", 1, ratings=SLOW), ana=_CUTS_IN),
    Situation("knocked down", Part("Jab"), _strikes("Slide Kick", "bo", ratings=SLOW), ana=_QUICK),
    Situation(
        "dizzy",
        Part("Block", cuts_in=True),
        Part(ratings=_STRONG),
        ana={"scores": 5},
        before={"cy": _strikes("Strong", "bo", 5)},
    ),
    Situation("attacker dizzy", Part(ratings=_STRONG), before={"bo": _strikes("Strong", "ana", 5)}),
]

HOLDS = [
    Situation("held by another", _answers("Block"), _HUGS_BO, before={"cy": _HUGS_BO}),
    Situation("held, and defends", _answers("Grappling Defense"), before={"ana": "again"}),
    Situation("frozen", Part("Jab"), Part(), before={"cy": _strikes("Ice Blast", "bo")}),
    Situation(
        "charmed", Part("Jab"), Part("Movement"), before={"cy": _strikes("Cobra Charm", "bo")}
    ),
    Situation("holds another", _HUGS_CY, Part(), before={"bo": _HUGS_CY}),
    Situation("holds another, hit hard", _HUGS_CY, Part(), {"scores": 5}, {"bo": _HUGS_CY}),
    Situation("attacker held", _HUGS_ANA, before={"bo": _HUGS_ANA}),
    Situation("held by the attacker", before={"ana": _HUGS_BO}),
    Situation("a second time", before={"ana": "again"}),
]

OBSTACLES = [
    # The edges keep the search for a way round short.
    Situation("behind a wall", Part("Jab", at=(2, 0)), obstacles=_walled_in((2, 0)), columns=9),
    Situation("behind a crate", Part(at=(2, 0)), obstacles={(1, 0): 3}),
    Situation("behind a fighter", Part(at=(2, 0)), Part(at=(1, 0)), obstacles={}),
    Situation("back to a wall", ana={"heads_for": (3, 0)}, obstacles=_LONG_WALL),
    Situation("back to a crate", ana={"heads_for": (2, 0)}, obstacles={(2, 0): 2}),
    Situation("walled in", ana={"heads_for": (-2, 0)}, obstacles=_walled_in((0, 0), (1, 0))),
    Situation("at the edge", ana={"heads_for": (3, 0)}, obstacles={}, columns=3),
]

SITUATIONS = [*IN_THE_OPEN, *DEFENCES, *POSTURES, *HOLDS, *OBSTACLES]
