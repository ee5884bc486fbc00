"""The form that gives a fan style its starting figures and its prices."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key as name_key
from sftui.rules.creation.builder import Builder
from sftui.rules.creation.fan_figures import fan_style, style_pools
from sftui.rules.model.maneuver import Style
from sftui.tui.homebrew.figures_form import OURS, WORD
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import BACK, Finder, Item
from sftui.tui.kit.keys import Key
from sftui.tui.kit.shown_names import styles_in_order
from sftui.words.language import show
from sftui.words.message import joined, msg, named
from sftui.words.styled import Line, styled


class StyleForm(Finder):
    """Digits give the starting figures in turn, while letters find the style with its prices."""

    def __init__(
        self, controller: Controller, builder: Builder, name: str, keep: Callable[[Style], None]
    ) -> None:
        self.builder, self.name, self.keep = builder, name, keep
        self.pools = style_pools(builder)
        self.known = builder.library.style(name)
        self.starts = {f: getattr(self.known, f) for f in self.pools} if self.known else {}
        self._typed = 0
        self.others = [
            s for s in styles_in_order(builder.library) if name_key(s.name) != name_key(name)
        ]
        items = [
            Item(msg("Only what is open to any style"), partial(self._save, None)),
            *(self._item(style, partial(self._save, style)) for style in self.others),
        ]
        super().__init__(controller, WORD, msg("Whose prices does it pay?"), items)
        models = ["", *(style.name for style in self.others)]
        if self.known and self.known.prices_of in models:
            self.cursor = models.index(self.known.prices_of)

    def text(self) -> Line:
        line: Line = [(f"{self.name}: ", "card")]
        for field, pool in self.pools.items():
            figure = (str(self.starts[field]), "name") if field in self.starts else ("?", "warning")
            line += [*styled(self.builder.label(pool), "muted"), (" ", ""), figure, ("  ", "")]
        return [*line, *super().text()]

    def hints(self) -> list[Hint]:
        figures = joined(", ", map(self.builder.label, self.pools.values()))
        return [
            *([("0-9", figures)] if self.pools else []),
            ("⏎", msg("save")),
            (OURS, msg("it is one of ours")),
            BACK,
        ]

    def press_other(self, key: Key) -> bool:
        fields = list(self.pools)
        if key.name == OURS:
            self._ask_which_of_ours()
        elif key.digit is not None and fields:
            self.starts[fields[self._typed % len(fields)]] = key.digit
            self._typed += 1
        elif key.name == "backspace" and self._typed and not self.typing.text:
            self._typed -= 1
            self.starts.pop(fields[self._typed % len(fields)], None)
        else:
            return super().press_other(key)
        return True

    def _item(self, style: Style, act: Callable[[], object]) -> Item:
        label = self.builder.label
        starts = (joined(" ", [label(p), str(getattr(style, f))]) for f, p in self.pools.items())
        about: list[Line] = [[(show(named(style.help)), "")]] if style.help else []
        return Item(
            named(style.name),
            act,
            detail=joined(", ", starts),
            more=about,
            also=self.builder.library.names_of(style),
        )

    def _save(self, model: Style | None) -> None:
        for field, pool in self.pools.items():
            if field not in self.starts:
                label = self.builder.label(pool)
                raise InputError(msg("Type its starting {pool} first: one digit.", pool=label))
        style = fan_style(self.name, self.starts, model)
        if self.known and name_key(self.known.name) == name_key(self.name):  # the rest stays
            fields = (*self.pools, "prices_of", "borrows", "restricted")
            style = structs.replace(self.known, **{f: getattr(style, f) for f in fields})
        self.keep(style)

    def _ask_which_of_ours(self) -> None:
        items = [self._item(s, partial(self.finish, partial(self.keep, s))) for s in self.others]
        question = msg("{name} is another name for:", name=self.name)
        self.controller.ask(Finder(self.controller, WORD, question, items))
