"""The reference: every maneuver and weapon, with figures, prices, prerequisites and rulings."""

from collections.abc import Callable
from functools import partial

from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, Page
from sftui.tui.kit.shown_names import in_order
from sftui.words.homonyms import record_named
from sftui.words.message import Words, joined, keyword, msg, named


def look_up(controller: Controller, library: Library) -> None:
    controller.ask(_Reference(controller, library))


class _Reference(Finder):
    """It stays open under the page that Enter shows. A style's name finds its own maneuvers."""

    def __init__(self, controller: Controller, library: Library) -> None:
        self.library = library
        maneuvers = [m for m in library.maneuvers if m.kind != "guest"]
        maneuvers = in_order(maneuvers)
        items = [
            Item(
                record_named(m.name),
                partial(self._read, m),
                detail=technique_words(m),
                more=maneuver_lines(m)[:4],
                also=_other_names(m, library),
            )
            for m in maneuvers
        ]
        super().__init__(
            controller,
            keyword("REFERENCE"),
            msg("A maneuver, a weapon, a Technique or a style:"),
            items,
        )

    def matches(self, item: Item) -> Words:
        maneuver = self.library.maneuver(str(item.label))
        others = (*maneuver.also, *maneuver.power_points) if maneuver else ()
        return joined(" ", [item.label, item.detail, *map(named, others)])

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def _read(self, maneuver: Maneuver) -> None:
        lines = maneuver_lines(maneuver, self.library.leads_to(maneuver))
        self.controller.ask(
            Page(self.controller, self.word, record_named(maneuver.name), lines, "reference")
        )


def _other_names(maneuver: Maneuver, library: Library) -> list[str]:
    """Its own, and then with those of its Technique and of each style that teaches it."""
    others = library.other_names
    kinds = [*others.of("traits", maneuver.technique)]
    kinds += [name for style in maneuver.power_points for name in others.of("styles", style)]
    return [*library.names_of(maneuver), *(f"{maneuver.name} {kind}" for kind in kinds)]
