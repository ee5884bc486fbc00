"""The Speed ladder: who goes next, and who may cut in (C8 to C10, C12)."""

from collections.abc import Iterable

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import hand
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Abort, BuySuccess, Call, Interrupt
from sftui.words.message import Words, msg, named

_AN_ABORT = msg("an abort")


def standing(fight: Fight, name: str) -> tuple[int, ...]:
    """Speed, then the Traits that break a tie. Higher is faster."""
    kit = fight.kit(name)
    if kit.ties is None:
        kit.ties = tuple([fight.rating(name, trait) for trait in fight.ruleset.traits.tie_traits])
    return fight.state.plays[name].speed or 0, *kit.ties


def rank(fight: Fight, name: str) -> tuple[int, ...]:
    return standing(fight, name) + fight.play(name).tie


def acts_last(fight: Fight, name: str) -> bool:
    together = fight.play(name).together
    if not together:
        return False
    return any(Mark.ACTS_LAST in effect.marks() for _, effect in fight.joined(name, together))


def waiting(fight: Fight) -> list[str]:
    """Those who have yet to start their action, slowest first."""
    names = [name for name, play in fight.state.plays.items() if play.progress == "waiting"]
    if len(names) > 1:
        names.sort(key=lambda name: (acts_last(fight, name), rank(fight, name)))
    return names


def next_up(fight: Fight) -> str | None:
    """Who starts the next action: the slowest, or in play with no cards the fastest (W26)."""
    names = waiting(fight)
    if fight.has_rule("no-cards"):
        return max(names, key=lambda n: (not acts_last(fight, n), rank(fight, n)), default=None)
    return next(iter(names), None)


def is_open(fight: Fight) -> bool:
    """Whether an action is under way and its dice are not yet rolling."""
    actions = fight.state.actions
    return bool(actions) and not actions[-1].committed


def calls(fight: Fight) -> tuple[Call, ...]:
    """Every call that the rules allow just now, the fastest interrupter first."""
    names = fight.state.plays
    return *interrupts(fight), *aborts(fight, names), *buys(fight, names)


def interrupts(fight: Fight) -> list[Call]:
    names = waiting(fight) if is_open(fight) else []
    return [Interrupt(name) for name in reversed(names) if not interrupt_breaks(fight, name)]


def aborts(fight: Fight, names: Iterable[str]) -> list[Call]:
    if not is_open(fight):
        return []
    return [Abort(n) for n in names if can_change_card(fight, n) and not abort_breaks(fight, n)]


def buys(fight: Fight, names: Iterable[str]) -> list[Call]:
    return [BuySuccess(name) for name in names if not buy_breaks(fight, name)]


def interrupt_breaks(fight: Fight, name: str) -> Words:
    actor = fight.action.owner
    if reason := _bystander_breaks(fight, name):
        return reason
    if acts_last(fight, name):
        return msg("{name} is waiting until everyone else has acted", name=name)
    if rank(fight, name) > rank(fight, actor):
        return ""
    return msg("{name} is no faster than {other}", name=name, other=actor)


def can_change_card(fight: Fight, name: str) -> bool:
    play = fight.state.plays[name]
    return play.progress == "waiting" or (play.progress == "acting" and not play.performed)


def _bystander_breaks(fight: Fight, name: str) -> Words:
    actions = fight.state.actions
    if actions and actions[-1].source and (target := actions[-1].target) and target != name:
        return msg("only {target} can answer this attack", target=target)
    return ""


def abort_breaks(fight: Fight, name: str) -> Words:
    if reason := _bystander_breaks(fight, name):
        return reason
    if acts_last(fight, name):
        return msg("{name} is waiting until everyone else has acted", name=name)
    if fight.play(name).aborted:
        return msg("{name} has already aborted this turn", name=name)
    short = hand.shortfall(fight, name, _AN_ABORT, {fight.ruleset.traits.role("effort"): 1})
    return abort_barred(fight, name) or ("" if short and _has_free_abort(fight, name) else short)


def _has_free_abort(fight: Fight, name: str) -> bool:
    free = [card for card in fight.deck(name).cards.values() if Mark.FREE_ABORT in card.marks]
    return any(not hand.abort_breaks(fight, name, card.name) for card in free)


def abort_barred(fight: Fight, name: str) -> Words:
    for _, effect in fight.kit(name).lasting:
        if reason := effect.bars_abort(fight, name):
            return reason
    return ""


def buy_breaks(fight: Fight, name: str) -> Words:
    fighter, spending = fight[name], fight.ruleset.spending
    if not fighter.is_fighting:
        return msg("{name} is out of the fight", name=name)
    if fighter.sheet.guest:
        return msg("{name} is a guest: count what they buy in the roll that is typed", name=name)
    if fight.play(name).success != "unbought":
        return msg(
            "{name} has already bought {boost} this turn", name=name, boost=named(spending.boost)
        )
    if reason := spending.boost_breaks(fight, name):
        return reason
    effort = fight.ruleset.traits.role("effort")
    for action in fight.state.actions:
        if action.fighter == name and not (action.paid or action.over):
            card = hand.played(fight, name)
            if card and (owed := hand.cost_of(fight, name, card).get(effort)):
                what = msg(
                    "{card} with {boost}", card=key_words(card.name), boost=named(spending.boost)
                )
                return hand.shortfall(fight, name, what, {effort: owed + 1})
    return hand.shortfall(fight, name, named(spending.boost), {effort: 1})
