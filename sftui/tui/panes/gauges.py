"""The small pieces that several panes draw a fighter with."""

from math import ceil

from sftui.rules.rulesets import ruleset_named
from sftui.rules.views import FighterView, TableView
from sftui.session.spans import Line, Span

SIDE_ROLES = 4


def tag(view: TableView, fighter: FighterView) -> Span:
    return fighter.tag, side_role(view, fighter)


def side_role(view: TableView, fighter: FighterView) -> str:
    if fighter.status not in ("fighting", "aside"):
        return "muted"
    sides = list(dict.fromkeys(other.side for other in view.fighters.values()))
    return f"side{sides.index(fighter.side) % SIDE_ROLES + 1}"


def bar(fraction: float, width: int, full: str = "━", empty: str = "┈") -> Line:
    """Any Health at all shows, and so does any loss."""
    filled = min(ceil(fraction * width), width - (fraction < 1))
    return [
        (full * filled, "health" if fraction > 0.3 else "danger"),
        (empty * (width - filled), "faint"),
    ]


def health(view: TableView, fighter: FighterView) -> tuple[int, int] | None:
    """What is left and the full rating, for a viewer who may know them."""
    if fighter.pools is None or fighter.sheet is None:
        return None
    track = ruleset_named(view.ruleset).role("vitality")
    return fighter.pools[track], fighter.sheet.pools[track]
