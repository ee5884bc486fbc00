"""Combos, which the program notices by itself (C34 to C36)."""

from collections.abc import Iterator

from sftui.rules.core.cards import Card
from sftui.rules.core.combo_steps import cards_for, extras_in, meets
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.library import cards_in
from sftui.rules.model.sheet import Combo
from sftui.rules.model.state import Play

SPEED_BONUS = 2


def carries_on(fight: Fight, name: str, card: str | None, together: tuple[str, ...] = ()) -> bool:
    """Whether a card, with what is played together with it, is the next step of a combo."""
    return any(meets(step, card, together) for step in _next_steps(fight, name))


def follow_ups(fight: Fight, name: str) -> dict[str, tuple[str, ...]]:
    """The cards that can carry a combo on this turn, each with the least that it needs with it."""
    deck = fight.deck(name)
    steps = sorted(_next_steps(fight, name), key=lambda step: -len(extras_in(step, deck)))
    return {card: extras_in(step, deck) for step in steps for card in cards_for(step, deck)}


def openers(fight: Fight, name: str) -> dict[str, tuple[str, ...]]:
    """The cards that can open a combo, each with what it needs played together with it."""
    deck, steps = fight.deck(name), [combo.steps[0] for combo in fight.sheet(name).combos]
    return {card: extras_in(step, deck) for step in steps for card in cards_for(step, deck)}


def _next_steps(fight: Fight, name: str) -> list[str]:
    history, known = fight[name].history, fight.sheet(name).combos
    if not (history and known):
        return []
    if not any(_is_step(history[-1], step) for combo in known for step in combo.steps[:-1]):
        return []
    return [combo.steps[len(earlier)] for combo, earlier in _under_way(fight, name) if earlier]


def dizzy_total(fight: Fight, name: str, target: str) -> int:
    """The best total that a dizzy combo ending in this turn's card has dealt the target."""
    play = fight.play(name)
    return max(
        (
            sum(step.dealt.get(target, 0) for step in (*earlier, play))
            for combo, earlier in _under_way(fight, name)
            if _is_step(play, combo.steps[len(earlier)]) and _adds_up(fight, name, combo)
        ),
        default=0,
    )


def _adds_up(fight: Fight, name: str, combo: Combo) -> bool:
    cards = fight.deck(name).cards
    barred = (
        Mark.NO_DIZZY_COMBO in cards[step].marks for step in cards_in(combo, cards) if step in cards
    )
    return combo.dizzy and not any(barred)


def dizzy_total_before(fight: Fight, name: str, card: Card, target: str) -> int | None:
    """What a card's damage would add up with. None if it is in no dizzy combo just now."""
    totals = (
        sum(step.dealt.get(target, 0) for step in earlier)
        for combo, earlier in _under_way(fight, name)
        if meets(combo.steps[len(earlier)], card.name, card.together)
        and _adds_up(fight, name, combo)
    )
    return max(totals, default=None)


def _under_way(fight: Fight, name: str) -> Iterator[tuple[Combo, tuple[Play, ...]]]:
    """Each combo, with each run of past turns that opens it, the empty run included."""
    fighter = fight[name]
    chain = () if fight.play(name).aborted else _unbroken(fighter.history)
    for combo in fight.sheet(name).combos:
        for length in range(min(len(chain), len(combo.steps) - 1) + 1):
            earlier = chain[len(chain) - length :]
            if all(map(_is_step, earlier, combo.steps)):
                yield combo, earlier


def _is_step(play: Play, step: str) -> bool:
    """What was played with a card is given up with it in an abort."""
    return meets(step, play.card, () if play.aborted else play.together)


def _unbroken(history: tuple[Play, ...]) -> tuple[Play, ...]:
    """A lost card breaks the chain. So does an abort, though its new card may start one."""
    chain: tuple[Play, ...] = ()
    for play in history:
        if play.progress != "done":
            chain = ()
        elif play.aborted:
            chain = (play,)
        else:
            chain += (play,)
    return chain
