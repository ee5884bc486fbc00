"""The form that makes a new maneuver out of an existing one, and saves it in a pack."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key as name_key
from sftui.rules.core.vocabulary import vocabulary_of
from sftui.rules.model.maneuver import EffectRecord, Maneuver
from sftui.rules.rulesets import ruleset_named
from sftui.store.chronicle import Chronicle
from sftui.store.pack_writer import add_to_pack, changed, check_name
from sftui.store.packs import Packs, copy_of, ruleset_of
from sftui.tui.homebrew.effect_form import WORD, EffectList, Form
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Finder, Item, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.shown_names import in_order, key_shown_as
from sftui.words.language import show
from sftui.words.message import Words, msg, named

_COPIED = ("basic", "special", "natural", "together", "passive")
_RATED = re.compile(r"(.*?\S)[\s=:]+(\d{1,3})")
_USUAL_PACK = "homebrew"


def make_maneuver(controller: Controller, chronicle: Chronicle, packs: Packs, ruleset: str) -> None:
    def start(model: Maneuver) -> None:
        def call_it(name: str) -> None:
            name = " ".join(name.split())
            check_name(name, ruleset, packs)
            controller.ask(_NewManeuver(controller, chronicle, packs, model, name))

        question = msg("Like {maneuver}, but called:", maneuver=named(model.name))
        controller.ask(TextField(controller, WORD, question, call_it))

    library = packs.library(ruleset)
    models = [m for m in library.maneuvers if m.kind in _COPIED]
    items = [
        Item(
            named(m.name),
            partial(start, m),
            detail=technique_words(m),
            more=maneuver_lines(m)[:4],
            also=library.names_of(m),
        )
        for m in in_order(models)
    ]
    controller.ask(Finder(controller, WORD, msg("Start from which maneuver?"), items))


class ManeuverForm(Form):
    """All of a maneuver but its name."""

    def __init__(
        self,
        controller: Controller,
        packs: Packs,
        draft: Maneuver,
        question: Words,
        keep: Callable[[Maneuver], None],
    ) -> None:
        self.packs, self.draft, self.keep = packs, draft, keep
        self.ruleset = ruleset_named(draft.ruleset)
        self._is_leaving = False
        super().__init__(controller, question)

    def rows(self) -> list[Item]:
        draft, label = self.draft, self.ruleset.traits.label
        speed, damage, move = map(named, self.ruleset.traits.figure_words)
        needs = [_shown(label(trait), dots) for trait, dots in draft.requires_traits.items()]
        needs += [show(named(name)) for name in draft.requires_maneuvers]
        prices = ", ".join(_shown(style, points) for style, points in draft.power_points.items())
        figure = msg('A modifier such as +2, a fixed figure such as =1, or "none".')
        uses = ", ".join(str(effect["use"]) for effect in draft.effects)
        figures = {"speed": speed, "accuracy": msg("Accuracy"), "damage": damage, "move": move}
        if not any(m.accuracy != "+0" for m in self.packs.library(draft.ruleset).maneuvers):
            del figures["accuracy"]
        return [
            Item(msg("Technique"), self._ask_technique, detail=named(label(draft.technique))),
            *(self._key(word, field, figure) for field, word in figures.items()),
            self._key(named(label("energy")), "chi", msg("What it costs each time.")),
            self._key(named(label("effort")), "willpower", msg("What it costs each time.")),
            self.typed(
                msg("Prices"),
                prices,
                msg("Power Points by style, as: Boxing 2, Any 3"),
                self._price,
            ),
            self.typed(
                msg("Needs"),
                ", ".join(needs),
                msg("Traits and maneuvers, as: Punch 3, Jump"),
                self._require,
            ),
            Item(msg("Effects"), self._ask_effects, detail=uses or "–"),
            self._key(msg("Description"), "help", msg("A line that creation shows.")),
            self.typed(
                msg("Reminder"),
                " ".join(show(named(text)) for text in draft.reminders),
                msg("What no effect covers. It is shown whenever the card is played."),
                lambda text: self._change(reminders=[text]),
            ),
            Item(
                msg("Save…"), lambda: self.keep(self.draft), "s", msg("to a pack of this chronicle")
            ),
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints()[:2], ("s", msg("save")), ("esc", msg("give it up"))]

    def press(self, key: Key) -> bool:
        was_leaving, self._is_leaving = self._is_leaving, key.name == "escape"
        if self._is_leaving and not was_leaving:
            raise InputError(
                msg(
                    "{maneuver} is not saved. Press esc again to give it up.",
                    maneuver=self.draft.name,
                )
            )
        return super().press(key)

    def _key(self, label: Words, field: str, about: Words) -> Item:
        def done(text: str) -> None:
            is_bare = field not in ("chi", "willpower", "help") and text.isdecimal()
            text = text if field == "help" else key_shown_as(text, ["none"])
            self._change(**{field: f"+{text}" if is_bare else text})

        now = str(getattr(self.draft, field))
        shown = show(named(now)) if field == "help" or now == "none" else now
        return self.typed(label, shown, about, done)

    def _change(self, **keys: object) -> None:
        self.draft = changed(self.draft, self.packs, **keys)

    def _price(self, text: str) -> None:
        prices, others = _rated(text)
        if others:
            raise InputError(
                msg('"{style}" has no price. Write a style and a number: Any 3', style=others[0])
            )
        library = self.packs.library(self.draft.ruleset)
        styles = {"Any", *(style for m in library.records for style in m.power_points)}
        self._change(power_points={key_shown_as(s, styles): n for s, n in prices.items()})

    def _require(self, text: str) -> None:
        traits, maneuvers = _rated(text)
        labels = [trait.label for trait in self.ruleset.traits]
        names = [m.name for m in self.packs.library(self.draft.ruleset).maneuvers]
        self._change(
            requires_traits={key_shown_as(trait, labels): n for trait, n in traits.items()},
            requires_maneuvers=[key_shown_as(maneuver, names) for maneuver in maneuvers],
        )

    def _ask_technique(self) -> None:
        library = self.packs.library(self.draft.ruleset)
        in_play, words = ("", *library.house_rules), vocabulary_of(self.ruleset, library)
        used = {m.technique for m in library.maneuvers if m.has_card}
        items = [
            Item(
                named(trait.label),
                partial(self._change, technique=trait.key),
                also=words.names_of(trait.key, "trait"),
            )
            for trait in (*self.ruleset.traits, *library.traits.values())
            if (trait.section == "techniques" or trait.key in used) and trait.house_rule in in_play
        ]
        self.controller.ask(Finder(self.controller, WORD, msg("Technique:"), items))

    def _ask_effects(self) -> None:
        def keep(effects: list[EffectRecord]) -> list[EffectRecord]:
            # The model's lines of rules would no longer say what it does.
            self._change(effects=effects, rules=[])
            return list(self.draft.effects)

        library = self.packs.library(self.draft.ruleset)
        self.controller.ask(EffectList(self.controller, library, list(self.draft.effects), keep))


class _NewManeuver(ManeuverForm):
    def __init__(
        self, controller: Controller, chronicle: Chronicle, packs: Packs, model: Maneuver, name: str
    ) -> None:
        self.folder = chronicle.folder / "packs"
        draft = structs.replace(copy_of(model, name), ruling="", everyone=False)
        if model.kind == "basic":  # or else everyone would have it
            draft = structs.replace(draft, kind="special", power_points={"Any": 1})
        question = msg("A new maneuver, like {maneuver}:", maneuver=named(model.name))
        super().__init__(controller, packs, draft, question, lambda _: self._ask_pack())

    def rows(self) -> list[Item]:
        about = msg("What goes on sheets and cards.")
        return [self.typed(msg("Name"), self.draft.name, about, self._rename), *super().rows()]

    def _rename(self, name: str) -> None:
        check_name(name := " ".join(name.split()), self.draft.ruleset, self.packs)
        self.draft = copy_of(self.draft, name)

    def _ask_pack(self) -> None:
        def offer(path: Path, detail: Words = "") -> Item:
            return Item(path.stem, partial(self._save, path), detail=detail)

        def new(typed: str) -> list[Item]:
            stem = "-".join(re.findall(r"\w+", typed.removesuffix(".toml").lower()))[:60]
            stem = stem or (self._usual_pack() if not own else "")
            is_new = stem and all(name_key(path.stem) != name_key(stem) for path in own)
            return [offer(self.folder / f"{stem}.toml", msg("a new pack"))] if is_new else []

        own = [
            path
            for path, pack in self.packs.homebrew.items()
            if path.parent == self.folder and ruleset_of(pack) is self.ruleset
        ]
        question = msg("In which pack? Type a name for a new one:")
        self.controller.ask(Finder(self.controller, WORD, question, [*map(offer, own)], new))

    def _usual_pack(self) -> str:
        is_taken = (self.folder / f"{_USUAL_PACK}.toml").exists()
        return f"{_USUAL_PACK}-{self.ruleset.name}" if is_taken else _USUAL_PACK

    def _save(self, path: Path) -> None:
        add_to_pack(path, self.draft, self.packs)
        self.controller.dialogs.remove(self)
        saved = msg(
            "{maneuver} is saved in packs/{file}. Edit a character to teach it to them.",
            maneuver=self.draft.name,
            file=path.name,
        )
        self.controller.say(saved, "good")


def _shown(name: str, n: int) -> str:
    return f"{show(named(name))} {n}"


def _rated(text: str) -> tuple[dict[str, int], list[str]]:
    """The parts of a list that end in a number, and then the others."""
    parts = [part.strip() for part in text.split(",") if part.strip()]
    found: list[tuple[str, re.Match[str] | None]] = [(p, _RATED.fullmatch(p)) for p in parts]
    return {m[1]: int(m[2]) for _, m in found if m}, [part for part, m in found if not m]
