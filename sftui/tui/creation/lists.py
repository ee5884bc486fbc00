"""The step for a game's named lists, such as merits and flaws or mastered maneuvers."""

from functools import partial

from sftui.rules.basics.names import count
from sftui.rules.core.ruleset import Offer, SheetList
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.words.columns import pad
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
        heading: Line = [(kind.label, "heading")]
        rows = [Row([("Add…", "muted")], [(kind.help, "")], [("⏎", "add")], add, heading=heading)]
        return rows + [
            Row(
                [(pad(name, 26), "card"), (count(points, "point") if points else "", "muted")],
                [(f"{name}: ", "name"), (about.get(name) or kind.help, "")],
                [("⌫", "drop it"), ("⏎", "add another")],
                add,
                partial(self._put, kind, name, None),
            )
            for name, points in entries.items()
        ]

    def _offers(self, kind: SheetList) -> list[Offer]:
        builder = self.controller.builder
        return builder.ruleset.offers(kind.key, self.controller.sheet, builder.library)

    def _add(self, kind: SheetList) -> None:
        taken = self.controller.sheet.lists.get(kind.key, {})
        items = [
            Item(o.name, partial(self._take, kind, o), detail=_price(o), more=[[(o.help, "")]])
            for o in self._offers(kind)
            if o.name not in taken
        ]
        self.controller.ask(Finder(self.controller, kind.label.upper(), "Type to search:", items))

    def _take(self, kind: SheetList, offer: Offer) -> None:
        if len(offer.points) == 1:
            self._put(kind, offer.name, offer.points[0])
            return
        items = [
            Item(count(points, "point"), partial(self._put, kind, offer.name, points), str(points))
            for points in offer.points
        ]
        self.controller.ask(Menu(self.controller, kind.label.upper(), f"{offer.name}:", items))

    def _put(self, kind: SheetList, name: str, points: int | None) -> None:
        self.controller.change(
            self.controller.builder.entered(self.controller.sheet, kind.key, name, points)
        )


def _price(offer: Offer) -> str:
    least, most = min(offer.points), max(offer.points)
    return (f"{least} to " * (least < most) + count(most, "point")) if most else ""


def list_steps(controller: CreationController) -> list[Step]:
    steps: dict[str, list[SheetList]] = {}
    for kind in controller.builder.lists(controller.sheet):
        steps.setdefault(kind.step or kind.label, []).append(kind)
    return [Lists(controller, title, kinds) for title, kinds in steps.items()]
