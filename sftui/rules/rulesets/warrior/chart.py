"""Warrior's chart for pricing a maneuver of a table's own design."""

from sftui.rules.basics.sums import Sum, Term, at_least
from sftui.rules.core.effect import Mark, effect_of
from sftui.rules.model.maneuver import Maneuver

AUTOMATIC = 2
"""The chart says 1 to 3. A pack that wants another figure gives the maneuver its own price."""
_MARKS = {
    Mark.ABORT: ("Abort", 1),
    Mark.AERIAL: ("Aerial", 1),
    Mark.CROUCHING: ("Crouching", 1),
    Mark.HOLD: ("Sustained Hold", 2),
    Mark.IGNORES_BLOCK: ("unblockable", 2),
    Mark.AREA: ("area", 1),
}
_KNOCKS = {"knockdown", "push", "repel", "blows-back"}
_SPECIAL_DAMAGE = {
    *("afflict", "aggravated", "corrodes", "mind-damage", "pierces-armour", "pierces-toughness"),
    *("postpone-damage", "sap-trait", "saps", "siphons"),
}


def chart_price(maneuver: Maneuver) -> Sum:
    """A figure that is fixed, or "none", counts as +0."""
    uses = {record["use"] for record in maneuver.effects}
    effects = [effect_of(record) for record in maneuver.effects]
    marks = frozenset().union(*(effect.marks() for effect in effects))
    hits = max((r["count"] for r in maneuver.effects if r["use"] == "hits"), default=1)
    aimed = (effect for effect in effects if Mark.AREA not in effect.marks())
    is_far = any((effect.reach(lambda _: 2) or 0) > 1 for effect in aimed)
    damage, is_focus = _modifier(maneuver.damage), maneuver.technique == "focus"
    points = {
        "Initiative": _modifier(maneuver.speed),
        "Accuracy": _modifier(maneuver.accuracy),
        "Damage": damage * (2 if damage > 0 else 1),
        "Move": _modifier(maneuver.move),
        **{label: price for mark, (label, price) in _MARKS.items() if mark in marks},
        "hits": hits if hits > 1 else 0,
        "knockdown": int(bool(uses & _KNOCKS)),
        "special damage": int(bool(uses & _SPECIAL_DAMAGE)),
        "automatic": AUTOMATIC * (maneuver.kind == "passive"),
        "distance": int(Mark.PROJECTILE in marks or is_far),
        "kill damage": int(Mark.LETHAL in marks and not is_focus),
        "cost": -maneuver.chi - maneuver.willpower,
        "stun damage": -(is_focus and "stuns" in uses),
        "needs a weapon": -(is_focus and "with-weapon" in uses),
    }
    return at_least(1, tuple(Term(*each) for each in points.items() if each[1]), "the minimum")


def _modifier(figure: str) -> int:
    return int(figure) if figure[0] in "+-" else 0
