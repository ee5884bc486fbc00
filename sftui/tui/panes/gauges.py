"""The small pieces that several panes draw a fighter with."""

from math import ceil

from sftui.rules.rulesets import ruleset_named
from sftui.rules.views.table_view import FighterView, TableView
from sftui.words.columns import dots, width_of
from sftui.words.language import show
from sftui.words.message import Msg, msg, named
from sftui.words.styled import Line, Span

_ABBREVIATED = {"Willpower": msg("will")}
"""Pools whose first letters would not do in every language."""
SIDE_ROLES = 4


def tag(fighter: FighterView) -> Span:
    return fighter.tag, side_role(fighter)


def side_role(fighter: FighterView) -> str:
    if fighter.status not in ("fighting", "aside"):
        return "muted"
    return side_colour(fighter)


def side_colour(fighter: FighterView) -> str:
    """The side's role, even for someone who is out of the fight."""
    return f"side{fighter.colour % SIDE_ROLES + 1}"


def bar(fraction: float, width: int, full: str = "━", empty: str = "┈") -> Line:
    """Any Health at all shows, and so does any loss."""
    filled = min(ceil(fraction * width), width - 1 if fraction < 1 else width)
    return [
        (full * filled, "health" if fraction > 0.3 else "danger"),
        (empty * (width - filled), "faint"),
    ]


def tracks(view: TableView, fighter: FighterView) -> list[tuple[int, int]]:
    """What is left of each damage track, and its length, for a viewer who may know them."""
    if fighter.pools is None or fighter.sheet is None:
        return []
    pools = ruleset_named(view.ruleset).pools
    keys = [pool.key for pool in pools if pool.is_track and pool.default is not None]
    return [(fighter.pools[key], fighter.sheet.pools[key]) for key in keys]


def pools_left(view: TableView, fighter: FighterView) -> dict[str, tuple[int, int]]:
    """What is left of each pool that is spent, and its size, by its first letters."""
    if fighter.pools is None or fighter.sheet is None:
        return {}
    ruleset, found = ruleset_named(view.ruleset), {}
    for pool in (pool for pool in ruleset.pools.every_pool if pool.key in fighter.pools):
        now, full = fighter.pools[pool.key], fighter.sheet.pools.get(pool.key, 0)
        is_a_wound = pool.default is None
        if pool.key != ruleset.traits.role("vitality") and (now or full) and not is_a_wound:
            found[_short(_ABBREVIATED.get(pool.label) or named(pool.label))] = now, full
    return found


def _short(name: Msg) -> str:
    """A long translation is cut to three letters, since four may read as a word: "vigo"."""
    word = show(name)
    return word.lower()[: 4 if word == str(name) or len(word) <= 4 else 3]


def wounds(view: TableView, fighter: FighterView) -> dict[str, tuple[int, int]]:
    """Any aggravated damage, under the game's whole word for it."""
    traits = ruleset_named(view.ruleset).traits
    taken = (fighter.pools or {}).get(traits.role("aggravated"))
    return {show(named(traits.label("aggravated"))).lower(): (taken, taken)} if taken else {}


def left(view: TableView, fighter: FighterView) -> str:
    return "·".join(str(now) for now, _ in tracks(view, fighter))


def pools(view: TableView, fighter: FighterView, width: int) -> Line:
    """As dots if they fit, and otherwise as numbers. A wound is spelt out, or left to the sheet."""
    found = pools_left(view, fighter)
    return _pools(found | wounds(view, fighter), width) or _pools(found, width)


def _pools(found: dict[str, tuple[int, int]], width: int) -> Line:
    dotted: Line = []
    counted: Line = []
    for name, (left, full) in found.items():
        label = [(name, "muted"), (" ", "")]
        dotted += [*label, *dots(left, max(left, full)), ("  ", "")]
        counted += [*label, (str(left), "dot"), ("  ", "")]
    return next((line for line in (dotted, counted) if width_of(line) <= width), [])
