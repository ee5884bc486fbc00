"""Warrior's chart for pricing a maneuver of a table's own design."""

from sftui.rules.basics.sums import Sum, Term, at_least
from sftui.rules.core.effect import Mark, effects_of
from sftui.rules.model.maneuver import Maneuver
from sftui.words.message import keyword

AUTOMATIC = 2
"""The chart says 1 to 3. A pack that wants another figure gives the maneuver its own price."""
_MARKS = {
    Mark.ABORT: (keyword("Abort"), 1),
    Mark.AERIAL: (keyword("Aerial"), 1),
    Mark.CROUCHING: (keyword("Crouching"), 1),
    Mark.HOLD: (keyword("Sustained Hold"), 2),
    Mark.IGNORES_BLOCK: (keyword("unblockable"), 2),
    Mark.AREA: (keyword("area"), 1),
}
_KNOCKS = {"knockdown", "push", "repel", "blows-back"}
_SPECIAL_DAMAGE = {
    *("afflict", "aggravated", "corrodes", "mind-damage", "pierces-armour", "pierces-toughness"),
    *("postpone-damage", "sap-trait", "saps", "siphons"),
}


def chart_price(maneuver: Maneuver) -> Sum:
    """A figure that is fixed, or "none", counts as +0."""
    uses = {record["use"] for record in maneuver.effects}
    effects = effects_of(*maneuver.effects)
    marks = frozenset().union(*(effect.marks() for effect in effects))
    hits = max((r["count"] for r in maneuver.effects if r["use"] == "hits"), default=1)
    aimed = (effect for effect in effects if Mark.AREA not in effect.marks())
    is_far = any((effect.reach(lambda _: 2) or 0) > 1 for effect in aimed)
    damage, is_focus = _modifier(maneuver.damage), maneuver.technique == "focus"
    points = {
        keyword("Initiative"): _modifier(maneuver.speed),
        keyword("Accuracy"): _modifier(maneuver.accuracy),
        keyword("Damage"): damage * (2 if damage > 0 else 1),
        keyword("Move"): _modifier(maneuver.move),
        **{label: price for mark, (label, price) in _MARKS.items() if mark in marks},
        keyword("hits"): hits if hits > 1 else 0,
        keyword("knockdown"): 1 if uses & _KNOCKS else 0,
        keyword("special damage"): 1 if uses & _SPECIAL_DAMAGE else 0,
        keyword("automatic"): AUTOMATIC if maneuver.kind == "passive" else 0,
        keyword("distance"): 1 if Mark.PROJECTILE in marks or is_far else 0,
        keyword("kill damage"): 1 if Mark.LETHAL in marks and not is_focus else 0,
        keyword("cost"): -maneuver.chi - maneuver.willpower,
        keyword("stun damage"): -1 if is_focus and "stuns" in uses else 0,
        keyword("needs a weapon"): -1 if is_focus and "with-weapon" in uses else 0,
    }
    terms = tuple(Term(label, price) for label, price in points.items() if price)
    return at_least(1, terms, keyword("the minimum"))


def _modifier(figure: str) -> int:
    return int(figure) if figure[0] in "+-" else 0
