"""Combos, which the program notices by itself (C34 to C36)."""

from collections.abc import Iterator

from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.library import TOGETHER
from sftui.rules.model.sheet import Combo
from sftui.rules.model.state import Play

SPEED_BONUS = 2


def follow_ups(fight: Fight, name: str) -> set[str]:
    """The cards that would carry a combo on this turn."""
    history = fight[name].history
    last = history[-1].card if history else None
    if not [combo for combo in fight.sheet(name).combos if last in _cards(*combo.steps[:-1])]:
        return set()
    return _cards(*(c.steps[len(earlier)] for c, earlier in _under_way(fight, name) if earlier))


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
        Mark.NO_DIZZY_COMBO in cards[step].marks for step in _cards(*combo.steps) if step in cards
    )
    return combo.dizzy and not any(barred)


def dizzy_total_before(fight: Fight, name: str, card: str, target: str) -> int | None:
    """What a card's damage would add up with. None if it is in no dizzy combo just now."""
    totals = (
        sum(step.dealt.get(target, 0) for step in earlier)
        for combo, earlier in _under_way(fight, name)
        if card in _cards(combo.steps[len(earlier)]) and _adds_up(fight, name, combo)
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
    """A step such as "Wall Spring + Jab" takes both. A plain one takes its card with anything."""
    if play.card == step or TOGETHER not in step:
        return play.card == step
    parts = set(step.split(TOGETHER))
    return play.card in parts and parts <= {play.card, *play.together}


def _cards(*steps: str) -> set[str]:
    """A card's own name may have a + in it."""
    return {card for step in steps for card in (step, *step.split(TOGETHER))}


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
