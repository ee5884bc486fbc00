"""The first step: who the character is, and their style."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.layout import pad
from sftui.rules import limits
from sftui.rules.creation.builder import UNNAMED
from sftui.rules.errors import InputError
from sftui.rules.maneuver import Style
from sftui.rules.rulesets import RULESETS
from sftui.session.spans import Line
from sftui.tui.creation.desk import CreationDesk
from sftui.tui.creation.step import Row, Step
from sftui.tui.prompts.dialogs import Finder, Item, Menu, TextField

_MANAGER = "Manager"
_DETAILS = {
    "concept": "Who they are in a few words: a drifter, a soldier, a kid.",
    "player": "Who plays them.",
    "signature": "What they do when they win.",
    "team": "Whom they fight beside.",
    "notes": "Anything else.",
}


class Concept(Step):
    def __init__(self, desk: CreationDesk) -> None:
        super().__init__(desk, "Concept")

    def arrive(self) -> None:
        """A blank sheet asks for its name and its style straight away."""
        if self.desk.bench.is_new and self.desk.sheet.name == UNNAMED:
            self._ask_name()

    def rows(self) -> list[Row]:
        sheet, builder = self.desk.sheet, self.desk.builder
        style = builder.library.style(sheet.style)
        about_style = style.help if style else "It sets which maneuvers are open, and their price."
        rows = [
            _row("Name", sheet.name, "What the crowd calls them.", self._ask_name),
            _row("Style", sheet.style, about_style, self._ask_style),
        ]
        if self.desk.bench.is_new:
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
            desk.change(structs.replace(desk.sheet, name=" ".join(name.split()) or desk.sheet.name))
            if desk.bench.is_new and not desk.sheet.style:
                self.point_at(1)
                self._ask_style()

        desk = self.desk
        now = "" if desk.sheet.name == UNNAMED else desk.sheet.name
        desk.ask(TextField(desk, "NAME", "The character's name:", named, now, limit=limits.NAME))

    def _ask_style(self) -> None:
        def chosen(style: str) -> None:
            was_blank = not desk.sheet.style
            desk.change(desk.builder.styled(desk.sheet, style))
            if was_blank and desk.bench.is_new and (style or desk.sheet.details.get("role")):
                self.next_step()

        def managing() -> None:
            self._set("role", _MANAGER)
            chosen("")

        desk = self.desk
        items = [
            Item(
                style.name,
                partial(chosen, style.name),
                detail=self._in_brief(style),
                more=_about(style),
            )
            for style in desk.builder.library.styles
        ]
        if _MANAGER in desk.builder.choices(desk.sheet).get("role", ()):
            about: Line = [(desk.builder.library.help.get("role", ""), "")]
            items.append(Item(_MANAGER, managing, detail="with no style", more=[about]))
        items.append(Item("No style", partial(chosen, "")))
        if desk.bench.is_new:
            now = f"this is {desk.builder.ruleset.title}"
            items.append(Item("Another game…", self._ask_game, detail=now))
        desk.ask(Finder(desk, "STYLE", "Type to search:", items))

    def _ask_game(self) -> None:
        def chosen(ruleset: str) -> None:
            if ruleset != desk.sheet.ruleset:
                desk.adopt(desk.bench.in_ruleset(ruleset))
                desk.say(f"A blank sheet for {desk.builder.ruleset.title}.", "good")
                self._ask_style()

        desk = self.desk
        items = [
            Item(ruleset.title, partial(chosen, name), str(number))
            for number, (name, ruleset) in enumerate(RULESETS.items(), 1)
        ]
        desk.ask(Menu(desk, "GAME", "Which rules?", items))

    def _in_brief(self, style: Style) -> str:
        ruleset = self.desk.builder.ruleset
        gives = {ruleset.role("energy"): style.chi, ruleset.role("effort"): style.willpower}
        pools = [p for p in ruleset.pools if p.key in gives and not p.is_derived]
        words = [f"{pool.label} {gives[pool.key]}" for pool in pools if any(gives.values())]
        return ", ".join(words + ["restricted"] * style.restricted)

    def _ask(self, detail: str) -> None:
        now = self.desk.sheet.details.get(detail, "")
        if "\n" in now:
            raise InputError(f"That runs to several lines. Change it in {self.desk.bench.path}.")
        self.desk.ask(
            TextField(self.desk, self.word, f"{_title(detail)}:", partial(self._set, detail), now)
        )

    def _choose(self, detail: str) -> None:
        if not self.desk.builder.choices(self.desk.sheet)[detail]:
            self._ask(detail)
            return
        items = [
            Item(choice, partial(self._set, detail, choice), str(n) * (n < 10))
            for n, choice in enumerate(self.desk.builder.choices(self.desk.sheet)[detail], 1)
        ]
        items.append(Item("None", partial(self._set, detail, ""), "0"))
        self.desk.ask(Menu(self.desk, self.word, f"{_title(detail)}:", items))

    def _set(self, detail: str, text: str) -> None:
        self.desk.change(self.desk.builder.described(self.desk.sheet, detail, text))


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
