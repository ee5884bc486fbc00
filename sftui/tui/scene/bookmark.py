"""Where the storyteller was working in a scene, by the last of its things that was used."""

from collections.abc import Iterable

from sftui.chronicle.links import Links
from sftui.rules.model import events as ev
from sftui.store.adventures.outline import Link, Scene, WrittenRoll
from sftui.tui.table.table import Table


def last_used(table: Table, links: Links, scene: Scene) -> int:
    """Its line in the adventure's file, or 0. Of two alike, it is the next one down."""
    lines, last = _lines_of_things(table, links, scene), 0
    for event in _while_in(scene, table.timeline.events):
        if found := lines.get(_what_it_uses(event)):
            last = next((line for line in found if line >= last), found[0])
    return last


def _lines_of_things(table: Table, links: Links, scene: Scene) -> dict[object, list[int]]:
    lines: dict[object, list[int]] = {}
    renamed = table.ruleset.traits.renamed
    for block in scene.blocks:
        things: list[object] = [block.text] if block.kind in ("aloud", "secret") else []
        for use in (piece.use for piece in block.pieces):
            if isinstance(use, WrittenRoll):
                things.append(frozenset(renamed.get(trait, trait) for trait in use.traits))
            elif isinstance(use, Link):
                target = links.target(use)
                things.append((target.kind, target.name))
        for thing in things:
            lines.setdefault(thing, []).append(block.line)
    return lines


def _while_in(scene: Scene, events: Iterable[ev.Event]) -> Iterable[ev.Event]:
    is_there = False
    for event in events:
        if isinstance(event, ev.SceneEntered | ev.SceneBegan):
            is_there = event.title == scene.title
        elif is_there:
            yield event


def _what_it_uses(event: ev.Event) -> object:
    match event:
        case ev.Shown("aloud" | "secret", text):
            return text
        case ev.RollCalled(roll):
            return frozenset(roll.traits)
        case ev.PersonEntered(sheet):
            return "person", sheet.name
        case ev.FightBegan(terms):
            return "encounter", str(terms.title)
        case ev.BracketShown(name):
            return "tournament", name
    return None
