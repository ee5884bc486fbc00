"""Which meetings there are, and holding the truths over some of them."""

from collections import Counter
from functools import cache
from itertools import cycle
from random import Random

from sftui.rules.model.library import JUMPING
from sftui.rules.rulesets import ruleset_named
from sftui.store.packs import Packs
from tests.rules.meetings.attacks import attacks
from tests.rules.meetings.book import BOOKS
from tests.rules.meetings.reading import harm
from tests.rules.meetings.situations import SITUATIONS
from tests.rules.meetings.stage import Meeting, Part
from tests.rules.meetings.truths import TRUTHS

_COMMONEST = ("Block", "Jump", "crouches", "behind a wall")
"""In SF20, every kind of attack meets these, with each Technique that it comes in."""
_RARE = {
    "runs away": ("Throw", "Fireball"),
    "Energy Reflection": ("Fireball", "Repeating Fireball"),
    "deflects from afar": ("Fireball", "Extendible Limbs"),
    "back to a wall": ("Throw", "Back Roll Throw", "Push"),
}
"""Meetings on which a truth turns, and which a sample could leave out."""
SHARES = {"sf20": 3, "warrior": 4, "rising-forces": 8}


@cache
def settings(game):
    """Each situation whose cards the game has, on a map and, if it can be, without."""
    library = Packs().library(game)

    def is_playable(situation):
        parts = [situation.bo, situation.cy, *situation.before.values()]
        cards = [card for part in parts if isinstance(part, Part) for card in part.cards]
        if situation.bo.element and not ruleset_named(game).traits.is_trait("elemental"):
            return False
        return all(library.maneuver(card.removeprefix(JUMPING)) for card in cards)

    return [
        (situation, on_map)
        for situation in filter(is_playable, SITUATIONS)
        for on_map in (True, False)
        if on_map or situation.obstacles is None
    ]


def can_meet(attack, situation, on_map):
    """In a second-hand attack Ana is busy, and with no map nothing strays."""
    if not attack.way:
        return True
    busy = situation.ana.keys() - {"heads_for"} or situation.before.keys() & {"ana"}
    others = [situation.bo, situation.before.get("bo", Part())]
    busy = busy or any(part.target == "ana" for part in others) or situation.bo.at == (0, 0)
    cramped = attack.way != "thrown" and situation.name in ("walled in", "at the edge")
    return not (busy or cramped) and (on_map or attack.way != "stray")


class Findings:
    """How many cases each truth met, and each that broke it."""

    def __init__(self, meetings, truths=TRUTHS):
        self.cases, self.breaches, self.landed = Counter(), [], set()
        for attack, situation, on_map in meetings:
            meeting = Meeting(attack, situation, on_map)
            if harm(meeting):
                self.landed.add(str(attack))
            for name in truths:
                for got, right in TRUTHS[name](meeting):
                    self.cases[name] += 1
                    if got != right:
                        self.breaches.append(f"{name} | {meeting} | {got}, and not {right}")


def all_meetings(attack):
    return [(attack, *each) for each in settings(attack.game) if can_meet(attack, *each)]


@cache
def sample(game):
    """A fixed choice, in which every attack and every setting appears.

    Attacks of which the book says the same things are of one kind. Each kind meets one in so many
    of the settings, its members taking turns, and each attack has one meeting in which it lands.
    """
    chance, kinds, found, share = Random(game), {}, [], SHARES[game]
    for attack in attacks(game):
        kinds.setdefault(_kind(attack), []).append(attack)
        found.append(home(attack))
    for number, members in enumerate(kinds.values()):
        turns = cycle(chance.sample(members, len(members)))
        shuffled = Random(game).sample(settings(game), len(settings(game)))
        for setting in shuffled[number % share :: share]:
            if can_meet(attack := next(turns), *setting):
                found.append((attack, *setting))
    by_technique = {(_kind(attack), attack.technique): attack for attack in attacks(game)}
    for setting in settings(game):
        if game == "sf20" and setting[1] and setting[0].name in _COMMONEST:
            found += [(a, *setting) for a in by_technique.values() if can_meet(a, *setting)]
        rare = [a for a in attacks(game) if a.name in _RARE.get(setting[0].name, ())]
        found += [(a, *setting) for a in rare if can_meet(a, *setting)]
    return found


def _kind(attack):
    lists = vars(BOOKS[attack.game]).items()
    return attack.way, *(key for key, listed in lists if attack.name in listed and "own" not in key)


def home(attack):
    """A meeting on a map in which the attack has all that it needs."""
    wanted = _NEEDS.get(attack.name, "no card")
    return attack, next(each for each in SITUATIONS if each.name == wanted), True


_NEEDS = {
    "Air Suplex": "jumps in",
    "Air Throw": "jumps in",
    "Deflecting Punch": "punches",
    "Disarm": "armed",
    "Displacement": "punches",
    "Jaw Spin": "punches",
    "Leech": "held by the attacker",
    "Mind Control": "Willpower spent",
    "Pin": "knocked down",
    "Rafter Dive": "walled in",
    "Ricochet Kick": "walled in",
    "Rising Storm Crow": "two hexes off",
    "Sleep-Gas Capsule": "a heavy blow",
}
