"""The part of the maneuver form that lists effects, and sets their parameters."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

import rtoml
from msgspec import NODEFAULT
from msgspec import inspect as types

from sftui.rules.core.effect import effect_types
from sftui.rules.effects.guide import examples, parameters, plain_example, summary
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import EffectRecord
from sftui.store.pack_writer import inline
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg, named
from sftui.words.styled import Line

WORD = keyword("HOMEBREW")
Keep = Callable[[list[EffectRecord]], list[EffectRecord]]
"""Takes a changed list of effects and gives it back as it was kept, or refuses it."""


class Form(Menu):
    """A menu that stays open, and whose lines show what they have set."""

    def __init__(self, controller: Controller, question: Words) -> None:
        super().__init__(controller, WORD, question, self.rows())

    @abstractmethod
    def rows(self) -> list[Item]: ...

    def offered(self) -> list[Item]:
        self.items = self.rows()
        self.cursor = min(self.cursor, len(self.items) - 1)
        return self.items

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def typed(self, label: Words, now: str, about: Words, done: Callable[[str], None]) -> Item:
        def ask() -> None:
            question = msg("{label}:", label=label)
            self.controller.ask(TextField(self.controller, WORD, question, done, now))

        return Item(label, ask, detail=now or "–", more=[[(show(about), "")]])


class EffectList(Form):
    def __init__(
        self, controller: Controller, library: Library, effects: list[EffectRecord], keep: Keep
    ) -> None:
        self.library, self.effects, self.keep = library, effects, keep
        super().__init__(controller, msg("Its effects:"))

    def rows(self) -> list[Item]:
        rows = [
            Item(
                str(effect["use"]),
                partial(self._open, place),
                detail=_in_brief(effect),
                more=_about(str(effect["use"])),
            )
            for place, effect in enumerate(self.effects)
        ]
        return [*rows, Item(msg("Add an effect…"), self._ask_which, "+")]

    def put(self, place: int, *effects: EffectRecord) -> None:
        self.effects = self.keep([*self.effects[:place], *effects, *self.effects[place + 1 :]])

    def _open(self, place: int) -> None:
        self.controller.ask(_Parameters(self, place))

    def _ask_which(self) -> None:
        """What an effect requires starts as in its example."""
        uses = examples((m.name, effect) for m in self.library.records for effect in m.effects)
        items = [
            Item(
                use,
                partial(self._add, record),
                detail=msg("as in {maneuver}", maneuver=named(name)),
                more=_about(use),
            )
            for use, (name, record) in sorted(uses.items())
        ]
        items += [
            Item(use, partial(self._add, plain_example(use)), more=_about(use))
            for use in sorted(effect_types().keys() - uses.keys())
        ]
        self.controller.ask(Finder(self.controller, WORD, msg("Which effect?"), items))

    def _add(self, example: EffectRecord) -> None:
        fields, place = parameters(example["use"]), len(self.effects)
        needed = ["use", *(field.encode_name for field in fields if field.required)]
        self.put(place, {name: example[name] for name in needed})
        if fields:
            self._open(place)


class _Parameters(Form):
    def __init__(self, owner: EffectList, place: int) -> None:
        self.owner, self.place = owner, place
        super().__init__(owner.controller, msg("The effect {effect}:", effect=self.effect["use"]))

    @property
    def effect(self) -> EffectRecord:
        return self.owner.effects[self.place]

    def rows(self) -> list[Item]:
        use = self.effect["use"]
        rows = [self._row(field, _description(use)) for field in parameters(use)]
        return [*rows, Item(msg("Remove this effect"), self._remove, "x", more=_about(use))]

    def _row(self, field: types.Field, about: Words) -> Item:
        name = field.encode_name
        now = self.effect.get(name, None if field.default is NODEFAULT else field.default)
        if name == "effects":
            act = partial(self._open_nested, list(now or ()))
        elif isinstance(field.type, types.BoolType):
            act = partial(self._set, name, not now)
        else:
            return self.typed(named(name), _shown(now), about, partial(self._read, field))
        return Item(named(name), act, detail=_shown(now) or "–", more=[[(show(about), "")]])

    def _open_nested(self, effects: list[EffectRecord]) -> None:
        def keep(nested: list[EffectRecord]) -> list[EffectRecord]:
            self._set("effects", nested)
            return list(self.effect["effects"])

        self.controller.ask(EffectList(self.controller, self.owner.library, effects, keep))

    def _read(self, field: types.Field, text: str) -> None:
        self._set(field.encode_name, _value_of(field.type, text) if text else None)

    def _set(self, name: str, value: object) -> None:
        """With None, it goes back to its default."""
        pairs = {**self.effect, name: value}.items()
        self.owner.put(self.place, {k: each for k, each in pairs if each is not None})

    def _remove(self) -> None:
        self.owner.put(self.place)
        self.controller.dialogs.remove(self)


def _value_of(kind: types.Type, text: str) -> object:
    """Lists need no brackets, and words no quotes. A value of the wrong kind is refused later."""
    if isinstance(kind, types.StrType):
        return text
    if isinstance(kind, types.VarTupleType) and not text.startswith("["):
        return [_value_of(kind.item_type, part.strip()) for part in text.split(",") if part.strip()]
    try:
        return rtoml.loads(f"value = {text.replace('−', '-')}")["value"]
    except ValueError:
        return text


def _shown(value: object) -> str:
    if isinstance(value, list | tuple) and not any(isinstance(v, list | tuple) for v in value):
        return ", ".join(
            _shown(each.get("use", each) if isinstance(each, dict) else each) for each in value
        )
    if value is None:
        return ""
    return value if isinstance(value, str) else inline(value)


def _in_brief(effect: EffectRecord) -> str:
    settings = ((name, value) for name, value in effect.items() if name != "use")
    return "; ".join(f"{show(named(name))} {_shown(value)}" for name, value in settings)


def _description(use: str) -> Words:
    return named(summary(effect_types(use)[use]))


def _about(use: str) -> list[Line]:
    return [[(show(_description(use)), "")]]
