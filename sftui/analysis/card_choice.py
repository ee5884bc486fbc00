"""The autopilot's choice of card. Of other fighters it reads only what it can see."""

from functools import lru_cache
from math import exp, log
from random import Random
from zlib import crc32

from sftui.analysis.repertoire import Move, Repertoire, repertoire
from sftui.rules.combat import combos, hand
from sftui.rules.combat.paths import IN_A_ROW
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.state import Play
from sftui.rules.views.fighter_view import Glimpse, opponents_in_sight

# What things are worth, in points of damage.
FREE_TURN = 3.0
EFFORT = 0.9
WHIM = 0.18
"""How far chance can move a card's worth, so that the autopilot cannot be read."""


def choose_card(fight: Fight, name: str) -> PlayCard:
    own = repertoire(fight, name)
    foe = likeliest(opponents_in_sight(fight, name))
    state = fight.state
    whim = Random(crc32(f"{state.fight} {state.turn} {name}".encode()) ^ state.terms.seed << 32)
    worths = _Worths(fight, name, own, foe)
    ranked = [(worths.of_attack(move), move) for move in own.attacks]
    best = max((worth for worth, _ in ranked), default=0)
    ranked += [(worths.of_other(move, best), move) for move in own.others]
    close = [(w - WHIM * log(-log(whim.random() or 0.5)), m) for w, m in ranked if w > best - 2]
    if own.temperament.is_careless:
        close = [(whim.random(), move) for worth, move in ranked if worth > 0] or close
    for _, move in sorted(close, key=lambda pair: -pair[0]) + ranked:
        if not hand.breaks(fight, name, move.card.name):
            return PlayCard(name, move.card.name, together=_extras(fight, name, move, worths))
    return PlayCard(name)


def likeliest(foes: list[Glimpse]) -> Glimpse | None:
    """The nearest, and of those the one closest to falling."""
    return min(foes, key=lambda foe: (max(1, foe.gap), foe.vigour), default=None)


def _extras(fight: Fight, name: str, move: Move, worths: "_Worths") -> tuple[str, ...]:
    """What a combo wants with a card, or else the first that goes with a blow which should land."""
    card = move.card.name
    wanted = [worths.follow_ups.get(card, ())]
    if move.damage and worths.has_foe and worths.gap <= move.covers:
        wanted += [worths.openers.get(card, ()), *((x,) for x in fight.deck(name).together)]
    return next((x for x in wanted if x and not hand.breaks(fight, name, card, x)), ())


@lru_cache(maxsize=1024)
def _chance_first(lead: float) -> float:
    """Of being the faster, with so much more Speed than the opponent is expected to have."""
    return 1 / (1 + exp(-1.3 * max(-20, min(lead, 20))))


class _Worths:
    def __init__(self, fight: Fight, name: str, own: Repertoire, foe: Glimpse | None) -> None:
        fighter, role = fight[name], fight.ruleset.traits.role
        self.own, self.gap = own, foe.gap if foe else 0
        self.temperament, self.has_foe = own.temperament, foe is not None
        self.off_the_rows = foe.off_the_rows if foe else 0
        self.is_helpless = foe is None or foe.is_helpless
        lasting = fight.lasting(name) if own.attacks else []
        quicker = sum([effect.figure("speed", own.attacks[0].card) for _, effect in lasting])
        self.lead = quicker - own.usual_speed - (foe.speed_change if foe else 0)
        # Being the slower costs nothing while the opponent is too far off to strike.
        self.gets_through = 1 if self.gap > own.usual_covers + 1 else own.gets_through
        self.follow_ups = {
            card: extras
            for card, extras in combos.follow_ups(fight, name).items()
            if not (extras and hand.breaks(fight, name, card, extras))
        }
        self.openers = combos.openers(fight, name)
        self.energy, self.effort = fighter.pools[role("energy")], fighter.pools[role("effort")]
        self.can_burn = fight.ruleset.spending.left(fight, name, role("energy")) - self.energy
        self.fighter, self.ruleset = fighter, fight.ruleset
        # The last points of Chi are saved for when they count, and are wasted on the reeling.
        self.thrift = 0.25 + 1 / max(1, self.energy) + (foe is not None and foe.vigour <= 0.25)
        hold = fight.state.hold_by(name)
        self.held_with = hold.card if hold else None
        self.is_held = bool(fight.state.holds_on(name))
        left, full = fight.ruleset.wounds.health(fighter)
        self.hurt = 1 - left / full
        self.guard = fight.rating(name, "block")
        last = fighter.history[-1] if fighter.history else Play()
        self.has_blocked = last.blocked
        # Two who each count on the other to come would stand there until time is called.
        has_waited = last.progress == "done" and not (last.target or last.hexes_moved)
        self.chance_comes = 0.15 if has_waited and not last.blocked else 0.85

    def of_attack(self, move: Move) -> float:
        name = move.card.name
        if name == self.held_with:
            return move.damage + FREE_TURN
        if move.energy > self.energy + self.can_burn or move.effort > self.effort:
            return -99
        if self.off_the_rows and self._passes_by(move.card):
            return -99
        follows = name in self.follow_ups
        if self.is_helpless:
            worth = (
                move.damage + 0.3 * move.stops if self.gap <= move.covers else 0.1 * move.covers - 1
            )
        else:
            first = _chance_first(move.speed + (combos.SPEED_BONUS if follows else 0) + self.lead)
            landed = move.damage + FREE_TURN * move.dizzy
            worth = first * (landed + FREE_TURN * move.stops)
            worth += (1 - first) * self.gets_through * landed
            if self.gap > move.covers:  # only if the opponent comes, and is then interrupted
                is_near = self.gap <= move.covers + 2 and move.covers > 0
                worth *= self.chance_comes * first**0.5 if is_near else 0
            worth += (0.3 if name in self.openers else 0) + (0.3 if follows else 0)
        if worth > 0:
            worth += move.liking
        return worth - EFFORT * move.effort - self.thrift * move.energy

    def _passes_by(self, card: Card) -> bool:
        """An area's reach is its length. Any other card's is also how far aside it can hit."""
        width = 0 if Mark.AREA in card.marks else card.reach
        return IN_A_ROW in card.marks and self.off_the_rows > width

    def of_other(self, move: Move, best_attack: float) -> float:
        marks = move.card.marks
        if self.is_held:
            return best_attack + 1 if Mark.WHILE_HELD in marks else -99
        if Mark.BLOCK in marks:
            if self.is_helpless or self.has_blocked or self.gap > 4:
                return -99
            share = min(0.6, 0.12 * self.guard) + self.temperament.blocks
            return share * best_attack + (1 if move.card.name in self.openers else 0)
        if move.card.is_a("heals"):
            return 5 * self.hurt - 1 if self.energy else -99
        if "recovers" in marks:
            return self._of_recovering("energy" if "recovers-energy" in marks else "effort")
        if move.energy or move.effort or not move.card.move:
            return -99
        is_far = all(self.gap > attack.covers for attack in self.own.attacks)
        is_crowded = self.temperament.keeps_range and self.gap <= 1 and self.energy > 0
        if is_far:
            return 0.2 * min(move.card.move, self.gap) + 0.3
        return 0.5 if is_crowded else -0.5

    def _of_recovering(self, role: str) -> float:
        """Worth a turn when the pool is low, and nobody is about to land a blow."""
        pool = self.ruleset.traits.role(role)
        lacks = self.ruleset.wounds.rested(self.fighter).get(pool, 0) - self.fighter.pools[pool]
        is_needed = role == "effort" or any(move.energy for move in self.own.attacks)
        is_safe = self.is_helpless or self.gap > self.own.usual_covers
        if lacks < 1 or not (is_needed and is_safe):
            return -99
        return EFFORT * min(lacks, 2) + (not self.fighter.pools[pool])
