"""What a fighter makes of their own cards, against an opponent supposed to be like them."""

from functools import lru_cache

from msgspec import Struct

from sftui.analysis.odds import volley
from sftui.analysis.temperaments import Temperament, temperament_of
from sftui.rules.basics.dice import Dice
from sftui.rules.core.attacks import fewest_dice
from sftui.rules.core.cards import Card, card_of
from sftui.rules.core.deck import Deck
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.holds.grabs import CatchesLeap
from sftui.rules.effects.verbs.hits import Hits
from sftui.rules.effects.verbs.knockdown import knockdowns
from sftui.rules.effects.verbs.needs import Needs
from sftui.rules.model.maneuver import Maneuver

ORDINARY_TOUGHNESS = 3
GRAVE = 1.8
"""What damage is worth when it marks two tracks at once."""
LONG_SHOT = 0.15
"""How often a target is in the air, or down, just when a card needs them to be."""


class Move(Struct, frozen=True):
    """One card, sized up."""

    card: Card
    speed: int
    covers: int
    """The widest gap that it can attack across."""
    damage: float
    dizzy: float
    stops: float
    """The chance that it takes away an action that its target has yet to take."""
    energy: int
    effort: int
    liking: float


class Repertoire(Struct, frozen=True):
    attacks: tuple[Move, ...]
    others: tuple[Move, ...]
    usual_speed: float
    """Of the heavy cards, which is what an opponent like this one would most likely play."""
    usual_covers: float
    """The gap that those cards attack across."""
    gets_through: float
    """The chance of still attacking after such an opponent has struck first."""
    temperament: Temperament
    needs_effort: bool
    """Whether its best cards cost what aborts and bought successes do."""
    defences: tuple[Card, ...]
    """What it can abort to."""
    guesses: dict[str, tuple[Maneuver, Card]] = {}
    """Filled by `guess_at`."""


def repertoire(fight: Fight, name: str) -> Repertoire:
    deck = fight.deck(name)
    key = id(deck), fewest_dice(fight)
    known = _KNOWN.get(key)
    if known is None:
        if len(_KNOWN) > 256:
            _KNOWN.clear()
        known = _KNOWN[key] = deck, _size_up(fight, name, deck)
    return known[1]


_KNOWN: dict[tuple[int, int], tuple[Deck, Repertoire]] = {}
"""Each is kept with its deck, so that the deck's id is not used again."""


def guess_at(fight: Fight, name: str, maneuver: Maneuver) -> Card:
    """An opponent's sheet is not known, so its card is sized up as if it were this fighter's."""
    guesses = repertoire(fight, name).guesses
    known = guesses.get(maneuver.name)
    if known is None or known[0] is not maneuver:  # a weapon changes a card, and not its name
        card = card_of(maneuver, fight[name].sheet, fight.ruleset)
        known = guesses[maneuver.name] = maneuver, card
    return known[1]


@lru_cache(maxsize=1024)
def blow(
    dice: Dice, pool: int, hits: int, toughness: int, soak: int = 0
) -> tuple[float, float, float]:
    """Mean damage, and the chances of a dizzy and of any damage at all."""
    chances = volley(dice, ((max(0, pool), dice.difficulty),) * hits, 999, toughness, None, soak)
    return (
        sum(dealt * chance for (dealt, _), chance in chances.items()),
        sum(chance for (_, dizzied), chance in chances.items() if dizzied),
        sum(chance for (dealt, _), chance in chances.items() if dealt),
    )


def likely_toughness(own: int) -> int:
    """Of an opponent: halfway between the fighter's and anyone's."""
    return (own + ORDINARY_TOUGHNESS + 1) // 2


def hits_of(card: Card) -> int:
    return max([1, *(effect.count for effect in card.effects if isinstance(effect, Hits))])


def _is_a_long_shot(card: Card) -> bool:
    return any(
        isinstance(effect, CatchesLeap) or (isinstance(effect, Needs) and effect.of == "target")
        for effect in card.effects
    )


def _size_up(fight: Fight, name: str, deck: Deck) -> Repertoire:
    toughness = likely_toughness(fight.rating(name, "toughness"))
    cards = [card for card in deck.cards.values() if card.maneuver.kind != "stunt"]
    temperament = temperament_of(fight[name].sheet, list(filter(_is_hostile, cards)))
    moves = [_move(fight, card, toughness, temperament) for card in cards]
    attacks = [move for move in moves if _is_hostile(move.card)]
    heavy = sorted(attacks, key=lambda move: -move.damage)[:3]
    likely = heavy[:1] * 2 + heavy
    count = max(1, len(likely))
    free = max((move.damage + 3 * move.dizzy for move in attacks if not move.effort), default=0)
    best = max((move.damage + 3 * move.dizzy for move in attacks if move.effort), default=0)
    return Repertoire(
        attacks=tuple(attacks),
        others=tuple(move for move in moves if not _is_hostile(move.card)),
        usual_speed=sum(move.speed for move in likely) / count,
        usual_covers=sum(move.covers for move in likely) / count,
        gets_through=0.9 * (1 - sum(move.stops for move in likely) / count),
        temperament=temperament,
        needs_effort=best > free + 1,
        defences=tuple(card for card in cards if Mark.ABORT in card.marks),
    )


def _is_hostile(card: Card) -> bool:
    return card.is_attack and Mark.FRIENDLY not in card.marks


def _move(fight: Fight, card: Card, toughness: int, temperament: Temperament) -> Move:
    hits = hits_of(card)
    damage = dizzy = lands = 0.0
    if card.damage is not None:
        soaked = toughness * fight.ruleset.attacks.rolls_once_a_hit
        dice = fight.ruleset.dice
        pool = max(fewest_dice(fight), card.damage - soaked)
        damage, dizzy, lands = blow(dice, pool, hits, toughness, toughness - soaked)
        if card.accuracy is not None:
            hit = 1 - dice.chances(max(0, card.accuracy), dice.difficulty).successes[0]
            grave = GRAVE if Mark.LETHAL in card.marks else 1
            damage, dizzy, lands = damage * hit * grave, dizzy * hit, lands * hit
    elif card.is_attack:  # a power: it is taken to be worth about a solid punch
        damage, dizzy = 1.5, 0.2
    if _is_a_long_shot(card):
        damage, dizzy, lands = damage * LONG_SHOT, dizzy * LONG_SHOT, lands * LONG_SHOT
    fells = any(not effect.when for effect in knockdowns(card))
    holds = Mark.HOLD in card.marks
    return Move(
        card,
        card.speed,
        card.move + card.reach,
        damage * (1.35 if holds else 1),
        dizzy,
        lands if fells or holds else dizzy,
        card.cost.get(fight.ruleset.traits.role("energy"), 0),
        card.cost.get(fight.ruleset.traits.role("effort"), 0),
        temperament.liking(card),
    )
