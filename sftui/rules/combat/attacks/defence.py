"""What stands between an attack and its target: postures (C30), Blocks (C23) and Soak."""

from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import hand
from sftui.rules.combat.showing import card_of
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.questions import Steps

STOPS_ONLY = "stops-only-"
"""On a Block, before the one kind of attack that it covers its owner against."""
STOPPED_BY = "stopped-by-"
"""On an attack that ignores Blocks, before a kind of Block that it does not ignore."""


def posture(fight: Fight, name: str) -> Mark | None:
    """Aerial or Crouching, as far as the cards that are known tell."""
    play = fight.play(name)
    if any(Mark.AERIAL in effect.marks() for _, effect in fight.lasting(name)):
        return Mark.AERIAL
    if play.card is None or play.down or play.progress not in ("acting", "done"):
        return None
    marks = hand.card(fight, name, play.card, play.together).marks
    if Mark.CROUCHING in marks:
        return Mark.CROUCHING
    still_up = play.progress == "acting" or any(
        action.number == play.interrupted for action in fight.state.actions
    )
    return Mark.AERIAL if Mark.AERIAL in marks and still_up else None


def slips_past(card: Card, stance: Mark | None) -> bool:
    if stance is Mark.AERIAL:
        return Mark.CROUCHING in card.marks
    high = Mark.AERIAL in card.marks and Mark.HITS_CROUCHING not in card.marks
    return stance is Mark.CROUCHING and high


def guard(fight: Fight, name: str, against: Card) -> Card | None:
    """The Block that covers a fighter, as far as the cards that are known tell."""
    card = hand.played(fight, name)
    if card is None or Mark.BLOCK not in card.marks or not _stops(card, against):
        return None
    if any(Mark.UNGUARDED in effect.marks() for _, effect in fight.lasting(name)):
        return None
    return card if fight.play(name).blocked or _could_be_covered(fight, name) else None


def face(fight: Fight, attacker: str, card: Card, target: str) -> Steps[Attack]:
    """Line an attack up against its target, asking for a paper card only if it matters."""
    blockable = Mark.IGNORES_BLOCK not in card.marks or _kinds(card, STOPPED_BY)
    minds_posture = card.marks & {Mark.AERIAL, Mark.CROUCHING, Mark.MINDS_POSTURE}
    if (blockable and _could_be_covered(fight, target)) or (
        minds_posture and fight.play(target).progress == "acting"
    ):
        yield from card_of(fight, target)
    cut_into = fight.interrupted
    return Attack(
        attacker,
        target,
        card,
        posture(fight, target),
        guard(fight, target, card),
        interrupting=cut_into is not None and cut_into.fighter == target,
        hexes_moved=fight.play(attacker).hexes_moved,
        hits=int(card.damage_terms is not None),
    )


def soak(fight: Fight, attack: Attack) -> Sum:
    terms = unpierced_soak(fight, attack)
    for _, effect in fight.offence(attack.attacker, attack.card):
        terms = effect.pierce(fight, attack, terms)
    return terms


def unpierced_soak(fight: Fight, attack: Attack) -> Sum:
    target, sources = attack.target, fight.defence(attack.target)
    if attack.guard and not fight.play(target).performed:  # covered from the turn's start
        own = fight.deck(target).cards[attack.guard.name].effects
        sources = [*((attack.guard.name, effect) for effect in own), *sources]
    extra = [Term(label, by) for label, effect in sources if (by := effect.soak(fight, attack))]
    return *fight.terms(target, "toughness"), *extra


def _stops(block: Card, blow: Card) -> bool:
    if Mark.IGNORES_BLOCK in blow.marks and not any(map(block.is_a, _kinds(blow, STOPPED_BY))):
        return False
    return all(map(blow.is_a, _kinds(block, STOPS_ONLY)))


def _kinds(card: Card, prefix: str) -> list[str]:
    return [mark.removeprefix(prefix) for mark in card.marks if mark.startswith(prefix)]


def _could_be_covered(fight: Fight, name: str) -> bool:
    """Whoever blocked last turn and blocks again is covered from the start of this one."""
    history = fight[name].history
    yet_to_act = fight.play(name).progress in ("waiting", "acting")
    return yet_to_act and bool(history) and history[-1].blocked
