"""The first step: who the character is, and their style."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.sheet_text import detail_words
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.creation.builder import UNNAMED, name_of
from sftui.rules.model.maneuver import Style
from sftui.rules.rulesets import RULESETS
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.step import Row, Step, explained
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.tui.kit.prelude import answers_given, ask_prelude
from sftui.tui.kit.shown_names import styles_in_order
from sftui.tui.kit.typed_text import whole_name
from sftui.words.columns import cell_len, pad
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named
from sftui.words.styled import Line

_MANAGER, _OPPONENT = keyword("Manager"), keyword("Opponent")
_LEAST_LABEL = 11
_DETAILS = {
    "concept": (msg("Concept"), msg("Who they are in a few words: a drifter, a soldier, a kid.")),
    "player": (msg("Player"), msg("Who plays them.")),
    "signature": (msg("Signature"), msg("What they do when they win.")),
    "team": (msg("Team"), msg("Whom they fight beside.")),
    "notes": (msg("Notes"), msg("Anything else.")),
}
"""Each with its label, and what it is for."""


class Concept(Step):
    def __init__(self, controller: CreationController) -> None:
        super().__init__(controller, keyword("Concept"))

    def arrive(self) -> None:
        """A blank sheet asks for its name and its style straight away."""
        if self.controller.bench.is_new and self.controller.sheet.name == UNNAMED:
            self._ask_name()

    def rows(self) -> list[Row]:
        sheet, builder = self.controller.sheet, self.controller.builder
        style = builder.library.style(sheet.style)
        labels = [*(label for label, _ in _DETAILS.values()), *map(_label, self._choices())]
        row = partial(_row, max(_LEAST_LABEL, *(cell_len(show(label)) + 1 for label in labels)))
        about_style = (
            named(style.help)
            if style
            else msg("It sets which maneuvers are open, and their price.")
        )
        if sheet.style and not style:
            about_style = msg("No pack defines it, so it has no figures yet.")
        rows = [
            row(msg("Name"), name_of(sheet), msg("What the crowd calls them."), self._ask_name),
            row(msg("Style"), named(sheet.style), about_style, self._ask_style, "style"),
        ]
        if self.controller.bench.is_new:
            about = msg(
                "The rules that the character is made for. Another game starts the sheet again."
            )
            rows.append(row(msg("Game"), named(builder.ruleset.title), about, self._ask_game))
        for detail, (label, about) in _DETAILS.items():
            told = detail_words(detail, sheet.details.get(detail, ""))
            rows.append(row(label, told, about, partial(self._ask, detail)))
        for detail, choices in self._choices().items():
            now = sheet.details.get(detail, "")
            value = named(now) if now in choices else now
            about = named(builder.library.help.get(detail, ""))
            rows.append(row(_label(detail), value, about, partial(self._choose, detail), detail))
        about = msg("Nine questions about life before the story. Story prompts draw on them.")
        answered = answers_given(sheet) if sheet.prelude else ""
        ask = partial(
            ask_prelude, self.controller, lambda: self.controller.sheet, self.controller.change
        )
        return [*rows, row(msg("Prelude"), answered, about, ask)]

    def _choices(self) -> dict[str, tuple[str, ...]]:
        """In every game a character may be an opponent, whom `f` makes at any Rank."""
        choices = self.controller.builder.choices(self.controller.sheet)
        return choices | {"role": (*choices.get("role", ()), _OPPONENT)}

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            sheet, name = controller.sheet, " ".join(name.split()) or controller.sheet.name
            is_new = controller.bench.is_new
            controller.change(structs.replace(sheet, name=name) if is_new else sheet.renamed(name))
            for warning in controller.bench.namesakes():
                controller.say_too(warning)
            if controller.bench.is_new and not controller.sheet.style:
                self.point_at(1)
                self._ask_style()

        controller = self.controller
        now = "" if controller.sheet.name == UNNAMED else controller.sheet.name
        controller.ask(
            TextField(
                controller,
                keyword("NAME"),
                msg("The character's name:"),
                keep,
                now,
                limit=limits.NAME,
            )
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

        def fan_made(typed: str) -> None:
            chosen(name := whole_name(typed))
            controller.give_figures(name)

        def as_typed(typed: str) -> list[Item]:
            if controller.builder.library.style(typed) or not key(typed).isalnum():
                return []
            return [Item(typed, partial(fan_made, typed), detail=msg("a fan style, as typed"))]

        controller = self.controller
        items = [
            Item(
                named(style.name),
                partial(chosen, style.name),
                detail=self._in_brief(style),
                more=_about(style),
                also=controller.builder.library.names_of(style),
            )
            for style in styles_in_order(controller.builder.library)
        ]
        if _MANAGER in controller.builder.choices(controller.sheet).get("role", ()):
            about: Line = [(show(named(controller.builder.library.help.get("role", ""))), "")]
            items.append(Item(named(_MANAGER), managing, detail=msg("with no style"), more=[about]))
        items.append(Item(msg("No style"), partial(chosen, "")))
        if controller.bench.is_new:
            now = msg("this is {game}", game=named(controller.builder.ruleset.title))
            items.append(Item(msg("Another game…"), self._ask_game, detail=now))
        controller.ask(
            Finder(controller, keyword("STYLE"), msg("Type to search:"), items, as_typed)
        )

    def _ask_game(self) -> None:
        def chosen(ruleset: str) -> None:
            if ruleset != controller.sheet.ruleset:
                controller.adopt(controller.bench.in_ruleset(ruleset))
                game = named(controller.builder.ruleset.title)
                controller.say(msg("A blank sheet for {game}.", game=game), "good")
                self._ask_style()

        controller = self.controller
        items = [
            Item(named(ruleset.title), partial(chosen, name), str(number))
            for number, (name, ruleset) in enumerate(RULESETS.items(), 1)
        ]
        controller.ask(Menu(controller, keyword("GAME"), msg("Which rules?"), items))

    def _in_brief(self, style: Style) -> Words:
        ruleset = self.controller.builder.ruleset
        gives = {
            ruleset.traits.role("energy"): style.chi,
            ruleset.traits.role("effort"): style.willpower,
        }
        pools = [p for p in ruleset.pools if p.key in gives and not p.is_derived]
        words = [joined(" ", [named(p.label), gives[p.key]]) for p in pools if any(gives.values())]
        if style.restricted:
            words.append(msg("restricted"))
        return joined(", ", words)

    def _ask(self, detail: str) -> None:
        now = self.controller.sheet.details.get(detail, "")
        if "\n" in now:
            path = str(self.controller.bench.path)
            raise InputError(msg("That runs to several lines. Change it in {path}.", path=path))
        self.controller.ask(
            TextField(
                self.controller,
                self.word,
                msg("{label}:", label=_label(detail)),
                partial(self._set, detail),
                now,
            )
        )

    def _choose(self, detail: str) -> None:
        choices = self._choices()[detail]
        if not choices:
            self._ask(detail)
            return
        items = [
            Item(named(choice), partial(self._set, detail, choice), str(n) if n < 10 else "")
            for n, choice in enumerate(choices, 1)
        ]
        items.append(Item(msg("None"), partial(self._set, detail, ""), "0"))
        self.controller.ask(
            Menu(self.controller, self.word, msg("{label}:", label=_label(detail)), items)
        )

    def _set(self, detail: str, text: str) -> None:
        self.controller.change(
            self.controller.builder.described(self.controller.sheet, detail, text)
        )
        if (detail, text) == ("role", _OPPONENT) and self.controller.bench.is_new:
            self.controller.say(msg("f fills an opponent in, green or seasoned."), "good")


def _label(detail: str) -> Words:
    if detail in _DETAILS:
        return _DETAILS[detail][0]
    return named(detail.replace("_", " ").capitalize())


def _row(
    width: int,
    label: Words,
    value: Words,
    about: Words,
    enter: Callable[[], None],
    subject: str = "",
) -> Row:
    name, now = show(label), show(value)
    line: Line = [
        (pad(name, max(width, cell_len(name) + 1)), "muted"),
        (now, "name") if now else ("–", "faint"),
    ]
    return Row(line, explained(label, about), [("⏎", msg("change"))], enter, subject=subject)


def _about(style: Style) -> list[Line]:
    texts = (style.help, *style.rules, *style.reminders)
    return [[(show(named(text)), "")] for text in texts if text]
