"""The first step: who the character is, and their style."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.creation.builder import UNNAMED
from sftui.rules.model.maneuver import Style
from sftui.rules.rulesets import RULESETS
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.words.columns import pad
from sftui.words.styled import Line

_MANAGER = "Manager"
_DETAILS = {
    "concept": "Who they are in a few words: a drifter, a soldier, a kid.",
    "player": "Who plays them.",
    "signature": "What they do when they win.",
    "team": "Whom they fight beside.",
    "notes": "Anything else.",
}


class Concept(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, "Concept")

    def arrive(self) -> None:
        """A blank sheet asks for its name and its style straight away."""
        if self.controller.bench.is_new and self.controller.sheet.name == UNNAMED:
            self._ask_name()

    def rows(self) -> list[Row]:
        sheet, builder = self.controller.sheet, self.controller.builder
        style = builder.library.style(sheet.style)
        about_style = style.help if style else "It sets which maneuvers are open, and their price."
        rows = [
            _row("Name", sheet.name, "What the crowd calls them.", self._ask_name),
            _row("Style", sheet.style, about_style, self._ask_style),
        ]
        if self.controller.bench.is_new:
            about = "The rules that the character is made for. Another game starts the sheet again."
            rows.append(_row("Game", builder.ruleset.title, about, self._ask_game))
        for detail, text in _DETAILS.items():
            rows.append(
                _row(
                    detail.title(), sheet.details.get(detail, ""), text, partial(self._ask, detail)
                )
            )
        for detail in builder.choices(sheet):
            text = builder.library.help.get(detail, "")
            rows.append(
                _row(
                    _title(detail),
                    sheet.details.get(detail, ""),
                    text,
                    partial(self._choose, detail),
                )
            )
        return rows

    def _ask_name(self) -> None:
        def named(name: str) -> None:
            controller.change(
                structs.replace(
                    controller.sheet, name=" ".join(name.split()) or controller.sheet.name
                )
            )
            if controller.bench.is_new and not controller.sheet.style:
                self.point_at(1)
                self._ask_style()

        controller = self.controller
        now = "" if controller.sheet.name == UNNAMED else controller.sheet.name
        controller.ask(
            TextField(controller, "NAME", "The character's name:", named, now, limit=limits.NAME)
        )

    def _ask_style(self) -> None:
        def chosen(style: str) -> None:
            was_blank = not controller.sheet.style
            controller.change(controller.builder.styled(controller.sheet, style))
            if (
                was_blank
                and controller.bench.is_new
                and (style or controller.sheet.details.get("role"))
            ):
                self.next_step()

        def managing() -> None:
            self._set("role", _MANAGER)
            chosen("")

        controller = self.controller
        items = [
            Item(
                style.name,
                partial(chosen, style.name),
                detail=self._in_brief(style),
                more=_about(style),
            )
            for style in controller.builder.library.styles
        ]
        if _MANAGER in controller.builder.choices(controller.sheet).get("role", ()):
            about: Line = [(controller.builder.library.help.get("role", ""), "")]
            items.append(Item(_MANAGER, managing, detail="with no style", more=[about]))
        items.append(Item("No style", partial(chosen, "")))
        if controller.bench.is_new:
            now = f"this is {controller.builder.ruleset.title}"
            items.append(Item("Another game…", self._ask_game, detail=now))
        controller.ask(Finder(controller, "STYLE", "Type to search:", items))

    def _ask_game(self) -> None:
        def chosen(ruleset: str) -> None:
            if ruleset != controller.sheet.ruleset:
                controller.adopt(controller.bench.in_ruleset(ruleset))
                controller.say(f"A blank sheet for {controller.builder.ruleset.title}.", "good")
                self._ask_style()

        controller = self.controller
        items = [
            Item(ruleset.title, partial(chosen, name), str(number))
            for number, (name, ruleset) in enumerate(RULESETS.items(), 1)
        ]
        controller.ask(Menu(controller, "GAME", "Which rules?", items))

    def _in_brief(self, style: Style) -> str:
        ruleset = self.controller.builder.ruleset
        gives = {ruleset.role("energy"): style.chi, ruleset.role("effort"): style.willpower}
        pools = [p for p in ruleset.pools if p.key in gives and not p.is_derived]
        words = [f"{pool.label} {gives[pool.key]}" for pool in pools if any(gives.values())]
        return ", ".join(words + ["restricted"] * style.restricted)

    def _ask(self, detail: str) -> None:
        now = self.controller.sheet.details.get(detail, "")
        if "\n" in now:
            raise InputError(
                f"That runs to several lines. Change it in {self.controller.bench.path}."
            )
        self.controller.ask(
            TextField(
                self.controller, self.word, f"{_title(detail)}:", partial(self._set, detail), now
            )
        )

    def _choose(self, detail: str) -> None:
        if not self.controller.builder.choices(self.controller.sheet)[detail]:
            self._ask(detail)
            return
        items = [
            Item(choice, partial(self._set, detail, choice), str(n) * (n < 10))
            for n, choice in enumerate(
                self.controller.builder.choices(self.controller.sheet)[detail], 1
            )
        ]
        items.append(Item("None", partial(self._set, detail, ""), "0"))
        self.controller.ask(Menu(self.controller, self.word, f"{_title(detail)}:", items))

    def _set(self, detail: str, text: str) -> None:
        self.controller.change(
            self.controller.builder.described(self.controller.sheet, detail, text)
        )


def _title(detail: str) -> str:
    return detail.replace("_", " ").capitalize()


def _row(label: str, value: str, text: str, enter: Callable[[], None]) -> Row:
    line: Line = [
        (pad(label, max(11, len(label) + 1)), "muted"),
        (value or "–", "name" if value else "faint"),
    ]
    return Row(line, [(f"{label}: ", "name"), (text, "")], [("⏎", "change")], enter)


def _about(style: Style) -> list[Line]:
    return [[(text, "")] for text in (style.help, *style.rules, *style.reminders) if text]
