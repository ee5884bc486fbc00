"""The step for a game's named lists, such as merits and flaws or mastered maneuvers."""

from functools import partial

from sftui.exchange.text.sheet_text import entry_named
from sftui.rules.core.creation import Offer
from sftui.rules.core.traits import SheetList
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import ADD_ANOTHER, DROP, Row, Step, adding_row, explained
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.words.columns import pad
from sftui.words.language import show
from sftui.words.message import Words, msg, named, plural
from sftui.words.styled import Line


class Lists(Step):
    def __init__(self, controller: CreationController, title: str, kinds: list[SheetList]) -> None:
        super().__init__(controller, title)
        self.kinds = kinds

    def rows(self) -> list[Row]:
        return [row for kind in self.kinds for row in self._rows_of(kind)]

    def _rows_of(self, kind: SheetList) -> list[Row]:
        entries, add = self.controller.sheet.lists.get(kind.key, {}), partial(self._add, kind)
        about = {offer.name: offer.help for offer in self._offers(kind)} if entries else {}
        heading: Line = [(show(named(kind.label)), "heading")]
        rows = [adding_row(msg("Add…"), kind.help, add, heading)]
        return rows + [
            Row(
                [
                    (pad(show(entry_named(kind.key, name)), 26), "card"),
                    (show(_points(points)) if points else "", "muted"),
                ],
                explained(entry_named(kind.key, name), about.get(name) or kind.help),
                [DROP, ADD_ANOTHER],
                add,
                partial(self._put, kind, name, None),
                subject=name,
            )
            for name, points in entries.items()
        ]

    def _offers(self, kind: SheetList) -> list[Offer]:
        builder = self.controller.builder
        return builder.ruleset.creation.offers(kind.key, self.controller.sheet, builder.library)

    def _add(self, kind: SheetList) -> None:
        taken = self.controller.sheet.lists.get(kind.key, {})
        items = [
            Item(
                entry_named(kind.key, o.name),
                partial(self._take, kind, o),
                detail=_price(o),
                more=[[(show(o.help), "")]],
            )
            for o in self._offers(kind)
            if o.name not in taken
        ]
        self.controller.ask(
            Finder(self.controller, kind.label.upper(), msg("Type to search:"), items)
        )

    def _take(self, kind: SheetList, offer: Offer) -> None:
        if len(offer.points) == 1:
            self._put(kind, offer.name, offer.points[0])
            return
        items = [
            Item(_points(points), partial(self._put, kind, offer.name, points), str(points))
            for points in offer.points
        ]
        self.controller.ask(
            Menu(
                self.controller,
                kind.label.upper(),
                msg("{label}:", label=entry_named(kind.key, offer.name)),
                items,
            )
        )

    def _put(self, kind: SheetList, name: str, points: int | None) -> None:
        self.controller.change(
            self.controller.builder.entered(self.controller.sheet, kind.key, name, points)
        )


def _points(points: int) -> Words:
    return plural("{n} point", "{n} points", points)


def _price(offer: Offer) -> Words:
    least, most = min(offer.points), max(offer.points)
    if not most:
        return ""
    if least == most:
        return _points(most)
    return plural("{least} to {n} point", "{least} to {n} points", most, least=least)


def list_steps(controller: CreationController) -> list[Step]:
    steps: dict[str, list[SheetList]] = {}
    for kind in controller.builder.lists(controller.sheet):
        steps.setdefault(kind.step or kind.label, []).append(kind)
    return [Lists(controller, title, kinds) for title, kinds in steps.items()]
