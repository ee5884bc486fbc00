"""`free-late-abort`: an abort that comes too slow for the attack does not pay for its card."""

from sftui.rules.combat import hand, ladder
from sftui.rules.combat.harm import afflict
from sftui.rules.combat.ties import are_level
from sftui.rules.core.fight import Fight
from sftui.rules.model.questions import Steps
from sftui.words.message import keyword


def waive_price(fight: Fight, name: str) -> Steps[None]:
    """For a fighter who has just aborted, once any tie is settled."""
    card = hand.played(fight, name)
    if fight.has_rule("free-late-abort") and card and card.cost and _is_too_slow(fight, name):
        free = ({"use": "costs-nothing"},)
        yield from afflict(fight, name, keyword("late abort"), free, 0, at_once=True)


def _is_too_slow(fight: Fight, name: str) -> bool:
    attacker = next((a.owner for a in reversed(fight.state.actions) if not a.over), None)
    if attacker is None or are_level(fight, name, attacker):
        return False
    coming = hand.played(fight, attacker)
    is_attack = coming is None or coming.is_attack
    return is_attack and ladder.rank(fight, name) <= ladder.rank(fight, attacker)
