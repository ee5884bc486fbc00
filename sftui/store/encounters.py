"""Writing a prepared encounter as a fight file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from sftui.rules.effects.terrain import home
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Terms
from sftui.rules.model.weapons import named_on
from sftui.rules.rulings.lineup import Entrant
from sftui.store.arenas import bundled_arenas
from sftui.store.disk.documents import put, rewriting
from sftui.store.disk.files import relative


def save_encounter(
    path: Path, terms: Terms, arena: Arena | None, entrants: Sequence[Entrant], notes: str
) -> None:
    values = {
        "title": str(terms.title),
        "ruleset": terms.ruleset,
        "house_rules": list(terms.house_rules) or None,
        "turn_limit": terms.turn_limit,
        "notes": notes or None,
        "arena": None if arena is None else _arena(arena),
        "fighter": [_fighter(entrant, path.parent, arena is not None) for entrant in entrants],
    }
    with rewriting(path) as document:
        for name, value in values.items():
            if document.get(name) != value:
                put(document, name, value)


def _arena(arena: Arena) -> object:
    """A bundled one goes by its name."""
    return arena.name if bundled_arenas().get(arena.name) == arena else msgspec.to_builtins(arena)


def _fighter(entrant: Entrant, folder: Path, has_map: bool) -> dict[str, Any]:
    drawn = {} if entrant.grip.place == "in hand" else {"drawn": False}  # not prose
    given = {
        "sheet": relative(entrant.origin, folder),
        "name": entrant.name if entrant.name != entrant.sheet.name else "",
        "side": entrant.side,
        "count": entrant.count if entrant.count > 1 else 0,
        "at": list(entrant.at) if entrant.at and has_map else None,
        "arrives": entrant.arrives,
        "hidden": entrant.hidden,
        "party": entrant.party,
        "weapon": named_on(entrant.sheet),
        "armour": sum(e["by"] for x in entrant.lasting if x.name == "armour" for e in x.effects),
        "home": any(lasting.name == home.NAME for lasting in entrant.lasting),
        "cards": entrant.seat.cards if entrant.seat.cards != "storyteller" else "",
        "dice": "real" if entrant.seat.real_dice else "",
    }
    return {name: value for name, value in given.items() if value} | entrant.pools | drawn
