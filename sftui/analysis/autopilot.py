"""The autopilot: it answers any question for a fighter, from what that fighter could know."""

from collections.abc import Container

from sftui.analysis.card_choice import choose_card, likeliest
from sftui.analysis.repertoire import blow, guess_at, repertoire
from sftui.rules.basics import hexes
from sftui.rules.combat import hand, ladder
from sftui.rules.combat.paths import Walker
from sftui.rules.core.attacks import fewest_dice
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import (
    Abort,
    Answer,
    BuySuccess,
    Call,
    Interrupt,
    Pass,
    Pick,
    PlayCard,
    Throw,
    Walk,
)
from sftui.rules.model.questions import (
    ChooseCard,
    ChooseMove,
    ChooseTarget,
    Opening,
    Question,
    Roll,
    ShowCard,
)
from sftui.rules.views.fighter_view import card_on_show, opponents_in_sight

GOOD_RANGE = 3


def answer(fight: Fight, question: Question, flying: Container[str]) -> Answer | None:
    """The answer or call of one of the fighters in `flying`. None if it is for someone else."""
    if isinstance(question, Opening):
        return cut_in(fight, question, flying)
    if isinstance(question, ChooseCard):
        name = next((name for name in question.waiting if name in flying), None)
        return None if name is None else choose_card(fight, name)
    if question.fighter not in flying:
        return None
    match question:
        case Roll():
            buy = BuySuccess(question.fighter)
            return buy if buy in question.calls and _would_buy(fight, question) else Throw()
        case ChooseMove():
            return _move(fight, question)
        case ChooseTarget():
            return _target(fight, question)
        case ShowCard():  # it has taken over from a player who had a card down
            cards = question.fits or tuple(fight.deck(question.fighter).cards)
            return PlayCard(question.fighter, cards[0])
    default: Answer = question.default  # type: ignore[attr-defined]
    return default


def answer_for_all(fight: Fight, question: Question) -> Answer:
    return answer(fight, question, fight.state.fighters) or Pass()


def heeded(fight: Fight, question: Question) -> tuple[Call, ...]:
    """Of the calls that the rules allow, all that `answer` could make."""
    if isinstance(question, Opening) and question.moment != "start":
        target = [question.target] if question.target else []
        return *ladder.interrupts(fight), *ladder.aborts(fight, target)
    if isinstance(question, Roll) and _would_buy(fight, question):
        return tuple(ladder.buys(fight, [question.fighter]))
    return ()


def cut_in(fight: Fight, opening: Opening, flying: Container[str]) -> Call | None:
    """Being faster, it waits until it is attacked, or its target is about to get away."""
    if opening.moment == "start":
        return None
    for call in opening.calls:
        name = call.fighter
        if name not in flying:
            continue
        if isinstance(call, Interrupt):
            if name == opening.target and not _abort_to(fight, name, opening, is_faster=True):
                return call
            if opening.path and _would_get_away(fight, name, opening):
                return call
        elif isinstance(call, Abort) and name == opening.target:
            is_faster = Interrupt(name) in opening.calls
            if card := _abort_to(fight, name, opening, is_faster=is_faster):
                return Abort(name, card)
    return None


def _would_get_away(fight: Fight, name: str, opening: Opening) -> bool:
    card, here = hand.played(fight, name), fight[name].at
    mover = next(
        (foe for foe in opponents_in_sight(fight, name) if foe.name == opening.fighter), None
    )
    if card is None or not card.is_attack or mover is None or here is None:
        return False
    return mover.gap <= card.move + card.reach < hexes.distance(here, opening.path[-1])


def _abort_to(fight: Fight, name: str, opening: Opening, *, is_faster: bool) -> str | None:
    """A defence, if the blow that is coming looks worse than the loss of its own card."""
    own, coming = hand.played(fight, name), card_on_show(fight, fight.action.owner)
    if own is None or coming is None or fight.play(name).aborted or not fight.effort(name):
        return None
    if is_faster and (Mark.BLOCK in own.marks or can_answer(fight, name, own, opening.fighter)):
        return None
    known, dice, guess = repertoire(fight, name), fight.ruleset.dice, guess_at(fight, name, coming)
    toughness = fight.rating(name, "toughness")
    pool = max(guess.damage or 0, fight.rating(name, "might") + 2) - toughness
    least = fewest_dice(fight)
    bare, dizzy, _ = blow(dice, max(least, pool), 1, toughness)
    is_last_stand = fight.ruleset.wounds.health(fight[name])[0] <= bare
    to_beat = fight.play(fight.action.owner).speed or 0
    for card in known.defences:
        if Mark.DODGES in card.marks and Mark.PROJECTILE in guess.marks:
            saved = 0.7 * (bare + 3 * dizzy)
        elif Mark.BLOCK in card.marks and Mark.IGNORES_BLOCK not in guess.marks:
            left = max(least, pool - fight.rating(name, "block"))
            guarded, still, _ = blow(dice, left, 1, toughness)
            saved = bare - guarded + 3 * (dizzy - still)
        else:
            continue
        if is_last_stand:
            saved *= 2
        if (
            saved > 2.5 * known.temperament.nerve - (1.5 if is_faster else 0)
            and not hand.abort_breaks(fight, name, card.name)
            and hand.abort_card(fight, name, card.name).speed > to_beat
        ):
            return card.name
    return None


def can_answer(fight: Fight, name: str, card: Card, attacker: str) -> bool:
    """Whether interrupting with the card in hand would do any good."""
    gap = next((foe.gap for foe in opponents_in_sight(fight, name) if foe.name == attacker), 0)
    return not card.is_attack or Mark.DODGES in card.marks or gap <= card.move + card.reach


def _move(fight: Fight, question: ChooseMove) -> Walk:
    name = question.fighter
    foes = opponents_in_sight(fight, name)
    foe = likeliest(foes)
    if foe is None:
        return Walk()
    card = hand.played(fight, name)
    is_crowded = card and not card.is_attack and foe.gap < GOOD_RANGE
    if is_crowded and repertoire(fight, name).temperament.keeps_range:
        return Walker(fight, name).away_from(foe.name)
    is_attacked = any(action.target == name for action in fight.state.actions)
    if is_attacked or question.default.toward in (None, foe.name):
        return question.default
    return Walker(fight, name).close_in(foe.name)


def _target(fight: Fight, question: ChooseTarget) -> Pick:
    """The default, unless it had no plan and another in reach is closer to falling."""
    name = question.fighter
    if question.optional or fight.play(name).plan or fight.interrupted or len(question.options) < 2:
        return question.default
    fair = {option.value for option in question.options if not (option.breaks or option.warns)}
    foes = [foe for foe in opponents_in_sight(fight, name) if foe.name in fair]
    if not any(foe.name == question.default.value for foe in foes):
        return question.default
    return Pick(min(foes, key=lambda foe: foe.vigour).name)


def _would_buy(fight: Fight, roll: Roll) -> bool:
    """On a damage roll, with what its best cards are not going to need."""
    name = roll.fighter
    if roll.purpose != "damage":
        return False
    own = repertoire(fight, name)
    return fight.effort(name) > own.temperament.keeps_effort + 4 * own.needs_effort
