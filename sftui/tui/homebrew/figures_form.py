"""The quick form that gives a fan maneuver its figures. Every key acts at once."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.exchange.text.card_text import card_notes
from sftui.exchange.text.maneuver_text import maneuver_lines, technique_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key as name_key
from sftui.rules.basics.sums import spell, total
from sftui.rules.core.cards import Card
from sftui.rules.core.vocabulary import vocabulary_of
from sftui.rules.creation import fan_figures as fan
from sftui.rules.creation.builder import Builder
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.store.pack_writer import changed
from sftui.store.packs import Packs
from sftui.tui.homebrew.maneuver_form import ManeuverForm
from sftui.tui.homebrew.typed_figures import NONE, TypedFigures
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, ask_any_number
from sftui.tui.kit.keys import Key
from sftui.tui.kit.shown_names import in_order
from sftui.tui.kit.typed_text import CURSOR
from sftui.words.columns import cell_len, pad, width_of
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named
from sftui.words.styled import Line, styled

WORD = keyword("FIGURES")
OURS = "/"
_TECHNIQUES = {"p": "punch", "k": "kick", "b": "block", "g": "grab", "a": "athletics", "f": "focus"}
_EFFECTS = {"d": ("knockdown", msg("knockdown")), "j": ("aerial", msg("aerial"))}
_EFFECTS |= {"r": ("projectile", msg("projectile"))}
_COSTS = {"c": ("chi", "energy"), "w": ("willpower", "effort")}
_MOST_COST, _MOST_HITS, _MOST_PRICE = 3, 4, 5
_MOST_ADDED = {"damage": 18}
"""The largest modifier for which a total is taken to have two digits. For the rest it is 4."""


class FiguresForm(Dialog):
    def __init__(
        self,
        controller: Controller,
        packs: Packs,
        builder: Builder,
        sheet: Sheet,
        name: str,
        known: Maneuver | None,
        keep: Callable[[Maneuver], None],
    ) -> None:
        """`known` is what the name has been said to be before, which may be one of ours."""
        super().__init__(controller, WORD, "")
        self.packs, self.builder, self.sheet, self.keep = packs, builder, sheet, keep
        self.name, self.known = name, known
        self.as_totals = False
        self.typed = TypedFigures(fan.figures_of(builder.ruleset), self._most)
        self.techniques = fan.techniques_for(builder, sheet)
        self.is_a_guess = not known or name_key(known.name) != name_key(name)
        self.draft = (
            fan.first_draft(builder, sheet, name) if self.is_a_guess or not known else known
        )
        if not self.is_a_guess:
            self.typed.values = {figure: getattr(known, figure) for figure in self.typed.figures}

    @property
    def record(self) -> Maneuver:
        """With the figures that have been typed so far."""
        values = self.typed.values
        bare = {figure: n for figure, n in values.items() if isinstance(n, int)}
        written = {figure: f"{n:+}" if figure in bare else n for figure, n in values.items()}
        record = structs.replace(self.draft, **written)
        return fan.with_totals(self.builder, self.sheet, record, bare) if self.as_totals else record

    def text(self) -> Line:
        if self.known and not self.typed.values:
            said = msg("The pack says that it is our {name}.", name=named(self.known.name))
        elif self.as_totals:
            said = msg("Type the totals on {name}'s card.", name=self.sheet.name)
        else:
            said = msg("Type its modifiers.")
        return [(f"{self.name}: ", "card"), *styled(said, name="name")]

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("save")),
            ("tab", msg("as modifiers") if self.as_totals else msg("as totals")),
            ("-", msg("negative")),
            (NONE, msg("none")),
            ("=", msg("fixed")),
            BACK,
            ("⌫", msg("rub out")),
            ("#", msg("any number")),
        ]

    def press(self, key: Key) -> bool:
        acts: dict[str, Callable[[], object]] = {
            "enter": lambda: self.finish(self._save),
            "tab": self._switch,
            "#": self._ask_any_number,
            "t": self._ask_technique,
            "x": self._more_hits,
            "$": self._raise_price,
            "m": self._open_the_whole_form,
            OURS: self._ask_which_of_ours,
            **{k: partial(self._use, t) for k, t in _TECHNIQUES.items() if t in self.techniques},
            **{k: partial(self._switch_effect, use) for k, (use, _) in _EFFECTS.items()},
            **{k: partial(self._raise_cost, field) for k, (field, _) in _COSTS.items()},
        }
        if key.name in acts:
            acts[key.name]()
        elif not self.typed.press(key):
            if key.digit is not None:
                raise InputError(msg("Every figure is typed. Rub one out, or go up to it."))
            return False
        return True

    def click_key(self, what: object, name: str) -> bool:
        if name or not isinstance(what, int) or not 0 < what <= len(self.typed.figures):
            return False
        self.typed.go_to(what - 1)
        return True

    def panel(self, width: int) -> Panel:
        record = self.record
        card = fan.paper_card(self.builder, self.sheet, record)
        speed, damage, move = map(named, self.builder.ruleset.traits.figure_words)
        words = {"speed": speed, "accuracy": msg("Accuracy"), "damage": damage, "move": move}
        choices = self._choices()
        heads = (*words.values(), *(heading for heading, _ in choices))
        room = max(cell_len(show(head)) for head in heads) + 2
        modifier = f"{show(msg('modifier'))}  "
        whose = show(msg("on {name}'s card", name=self.sheet.name))
        lines: list[Line] = [[(" " * room + modifier + whose, "muted")]]
        for figure in self.typed.figures:
            cells = self._cells(figure, record, card, cell_len(modifier))
            lines.append([(pad(show(words[figure]), room), ""), *cells])
        lines.append([])
        for heading, parts in choices:
            lines += _flowed(pad(show(heading), room), parts, width)
        title = joined(" · ", [self.name, ", ".join(card_notes(card))])
        return Panel(title, lines, self.typed.place + 1 if self.typed.figure else None)

    def _cells(self, figure: str, record: Maneuver, card: Card, room: int) -> Line:
        """A figure's modifier, its total, and how that adds up."""
        written = getattr(record, figure) if figure in self.typed.values else ""
        terms = fan.terms_of(card, figure) if written else ()
        texts = [written, str(total(terms)) if terms else ""]
        is_here = figure == self.typed.figure
        if is_here and self.typed.sign:
            texts[self.as_totals] = self.typed.sign
        line: Line = []
        for is_total, text, width in zip((False, True), texts, (room, 4), strict=True):
            cell = [(show(msg("none")) if text == "none" else text.replace("-", "−"), "name")]
            cell += [CURSOR] if is_here and is_total == self.as_totals else []
            line += [*cell, (" " * max(1, width - width_of(cell)), "")]
        return [*line, (show(spell(terms)) if terms[1:] else "", "muted")]

    def _choices(self) -> list[tuple[Words, list[Line]]]:
        """Under each heading, the keys that change the rest of the maneuver."""
        draft, label = self.draft, self.builder.label
        technique = label(draft.technique)
        if self.is_a_guess:
            technique = msg("{technique} (a guess)", technique=technique)
        usual = [_choice(k, label(t)) for k, t in _TECHNIQUES.items() if t in self.techniques]
        effects = [
            _choice(k, word, fan.effect_in(draft, use)) for k, (use, word) in _EFFECTS.items()
        ]
        hits = fan.effect_in(draft, "hits")
        count = msg("{count} hits", count=hits["count"]) if hits else msg("hits")
        costs = [
            _choice(k, joined(" ", [label(pool), str(getattr(draft, field))]))
            for k, (field, pool) in _COSTS.items()
        ]
        if "Any" in draft.power_points:
            costs.append(
                _choice("$", msg("{points} PP to learn", points=draft.power_points["Any"]))
            )
        ours = _choice(OURS, msg("it is one of ours, under another name"))
        return [
            (msg("Technique"), [styled(technique, "name")]),
            ("", [*usual, _choice("t", msg("other…"))]),
            (msg("Effects"), [*effects, _choice("x", count, hits)]),
            (msg("Cost"), costs),
            ("", [_choice("m", msg("more…")), ours]),
        ]

    def _most(self, figure: str) -> int:
        if not self.as_totals:
            return 9
        base = fan.unmodified(self.builder, self.sheet, self.draft)[figure]
        return base + _MOST_ADDED.get(figure, 4)

    def _switch(self) -> None:
        self.as_totals = not self.as_totals

    def _ask_any_number(self) -> None:
        if self.typed.figure is None:
            raise InputError(msg("Every figure is typed. Rub one out, or go up to it."))
        question = msg("The total:") if self.as_totals else msg("The modifier:")
        ask_any_number(self.controller, WORD, question, self.typed.put)

    def _use(self, technique: str) -> None:
        self.draft, self.is_a_guess = structs.replace(self.draft, technique=technique), False

    def _ask_technique(self) -> None:
        """The fighter's own come first."""
        words = vocabulary_of(self.builder.ruleset, self.builder.library)
        rating = partial(self.builder.ruleset.traits.rating, self.sheet)
        usual = _TECHNIQUES.values()
        items = [
            Item(
                self.builder.label(t),
                partial(self._use, t),
                detail=str(rating(t) or ""),
                also=words.names_of(t, "trait"),
            )
            for t in sorted(self.techniques, key=lambda t: (not rating(t), t in usual))
        ]
        self.controller.ask(Finder(self.controller, WORD, msg("Technique:"), items))

    def _switch_effect(self, use: str) -> None:
        effect = None if fan.effect_in(self.draft, use) else fan.usual_effect(self.builder, use)
        self.draft = fan.with_effect(self.draft, use, effect)

    def _more_hits(self) -> None:
        hits = fan.effect_in(self.draft, "hits") or {"use": "hits", "count": 1}
        more = hits | {"count": hits["count"] + 1} if hits["count"] < _MOST_HITS else None
        self.draft = fan.with_effect(self.draft, "hits", more)

    def _raise_cost(self, field: str) -> None:
        cost = (getattr(self.draft, field) + 1) % (_MOST_COST + 1)
        self.draft = structs.replace(self.draft, **{field: cost})

    def _raise_price(self) -> None:
        prices = self.draft.power_points
        price = prices.get("Any", 0) % _MOST_PRICE + 1
        self.draft = structs.replace(self.draft, power_points=prices | {"Any": price})

    def _whole(self) -> Maneuver:
        """Held to what a pack is held to."""
        record = self.record
        return changed(record, self.packs, **{f: getattr(record, f) for f in self.typed.figures})

    def _save(self) -> None:
        if self.known and not self.typed.values:
            self.keep(self.known)
            return
        for place, figure in enumerate(self.typed.figures):
            if figure not in self.typed.values:
                self.typed.go_to(place)
                raise InputError(msg("A figure is missing. Type it, or {key} for none.", key=NONE))
        self.keep(fan.completed(self._whole()))

    def _open_the_whole_form(self) -> None:
        def keep(record: Maneuver) -> None:
            self.finish(partial(self.keep, record))

        question = msg("{maneuver}, in full:", maneuver=self.name)
        self.controller.ask(
            ManeuverForm(self.controller, self.packs, self._whole(), question, keep)
        )

    def _ask_which_of_ours(self) -> None:
        ours = [
            m
            for m in self.builder.library.maneuvers
            if (m.is_learned or m.kind == "basic") and name_key(m.name) != name_key(self.name)
        ]
        items = [
            Item(
                named(m.name),
                partial(self.finish, partial(self.keep, m)),
                detail=technique_words(m),
                more=maneuver_lines(m)[:4],
                also=self.builder.library.names_of(m),
            )
            for m in in_order(ours)
        ]
        question = msg("{name} is another name for:", name=self.name)
        self.controller.ask(Finder(self.controller, WORD, question, items))


def _choice(key: str, label: Words, is_on: object = None) -> Line:
    return [(key, "key"), (f" ✓ {show(label)}", "good") if is_on else (f" {show(label)}", "muted")]


def _flowed(heading: str, parts: list[Line], width: int) -> list[Line]:
    """No part is split between lines."""
    lines: list[Line] = [[(heading, "")]]
    for part in parts:
        if width_of(lines[-1] + part) > width and lines[-1][1:]:
            lines.append([(" " * cell_len(heading), "")])
        lines[-1] += [*part, ("  ", "")]
    return lines
