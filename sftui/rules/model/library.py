"""The maneuvers, weapons and styles of one ruleset, found by any name that people use."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import TypeVar

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.other_names import OtherNames
from sftui.rules.model.sheet import Combo, Sheet
from sftui.rules.model.trait import Trait
from sftui.rules.model.weapons import named_on
from sftui.words.message import Words, msg, sentences

JUMPING = "Jumping "
TOGETHER = " + "
"""Between the maneuvers of one step of a combo, which are played in one turn."""
_GAP = re.compile(r"[\s+_-]+")
_LONGEST_PREFIX = 4
"""In words, of what is put before a blow."""
Record = TypeVar("Record", Maneuver, Style)


def cards_in(combo: Combo, known: Container[str]) -> list[str]:
    """Each card of each step, once. A `known` name with a + in it is one card."""
    steps = ([step] if step in known else step.split(TOGETHER) for step in combo.steps)
    return list(dict.fromkeys(card for step in steps for card in step))


class Library:
    """A later record replaces an earlier one of the same name.

    One that the table's `house_rules` leave out is never offered, but is still found by its name:
    a fight may have other house rules.
    """

    def __init__(
        self,
        maneuvers: Iterable[Maneuver],
        styles: Iterable[Style] = (),
        help: Mapping[str, str] | None = None,
        house_rules: frozenset[str] = frozenset(),
        other_names: OtherNames | None = None,
        traits: Mapping[str, Trait] | None = None,
    ) -> None:
        self.traits = dict(traits or {})
        """The table's own that its packs declare, by key."""
        self.other_names = other_names or OtherNames()
        """They count only where no record has the name as its own."""
        self.house_rules = house_rules
        self.help = dict(help or {})
        """A line for each Trait, pool and tally."""
        by_key = {key(maneuver.name): maneuver for maneuver in maneuvers}
        self.records = list(by_key.values())
        self.maneuvers = [m for m in self.records if not m.absence(house_rules)]
        self._maneuvers = {key(a): m for m in self.records for a in m.also} | by_key
        self._unbought = [
            m for m in self.records if m.everyone or m.kind in ("basic", "stunt", "guest")
        ]
        styles_by_key = {key(style.name): style for style in styles}
        self.styles = list(styles_by_key.values())
        self._styles = {key(a): s for s in self.styles for a in s.also} | styles_by_key

    def maneuver(self, name: str) -> Maneuver | None:
        return self._find(name, self._maneuvers, "maneuvers", "weapons")

    def _find(self, name: str, known: Mapping[str, Record], *tables: str) -> Record | None:
        if not name or key(name) in known:
            return known.get(key(name))
        things = (thing for table in tables for thing in self.other_names.named(table, name))
        return next((known[key(thing)] for thing in things if key(thing) in known), None)

    def names_of(self, record: Maneuver | Style) -> tuple[str, ...]:
        """Its proper name, and then every other."""
        if isinstance(record, Style):
            table = "styles"
        else:
            table = "weapons" if record.weapon else "maneuvers"
        own = (record.name, *record.also)
        return *own, *(name for each in own for name in self.other_names.of(table, each))

    @property
    def weapons(self) -> list[Maneuver]:
        return [record for record in self.maneuvers if record.weapon]

    def weapon(self, name: str) -> Maneuver | None:
        record = self.maneuver(name)
        return record if record and record.weapon else None

    def known_weapon(self, name: str) -> Maneuver:
        if (weapon := self.weapon(name)) is None:
            hint = did_you_mean(name, [known.name for known in self.weapons])
            raise InputError(sentences(msg('There is no weapon "{name}".', name=name), hint))
        return weapon

    def style(self, name: str) -> Style | None:
        return self._find(name, self._styles, "styles")

    def known_style(self, name: str) -> Style:
        if (style := self.style(name)) is None:
            unknown = msg('There is no style "{name}".', name=name)
            raise InputError(sentences(unknown, self.style_hint(name)))
        return style

    def style_hint(self, typed: str) -> Words:
        return did_you_mean(typed, [name for s in self.styles for name in self.names_of(s)])

    def card_name(self, typed: str) -> str | None:
        """The proper name of a typed card.

        "jump + fierce punch" is Jumping Fierce, and "Sword Jab" is Jab Strike.
        """
        if own := self._maneuvers.get(key(typed)):
            return own.name
        words = _GAP.split(typed.strip(), _LONGEST_PREFIX)
        if len(words) > 1 and self.is_jump(words[0]):
            basic = self.maneuver(" ".join(words[1:]))
            if basic and basic.kind == "basic":
                return JUMPING + basic.name
        if maneuver := self.maneuver(typed):
            return maneuver.name
        for cut in range(1, len(words)):
            blow = self._armed(" ".join(words[cut:]))
            if blow and self._is_hand_weapon(" ".join(words[:cut])):
                return blow.name
        return None

    def is_jump(self, word: str) -> bool:
        """Whether it makes the basic blow after it a jumping one."""
        return key(word) == key(JUMPING) or bool(match(word, self.other_names.word("jump")))

    def _armed(self, blow: str) -> Maneuver | None:
        """The armed card that a word means after a weapon."""
        called = self.maneuver(blow)
        names = self.other_names.named("armed", called.name if called else blow)
        found = (*map(self.maneuver, names), called)
        return next((card for card in found if card and card.kind == "armed"), None)

    def _is_hand_weapon(self, name: str) -> bool:
        """Whether it names one, or the Technique of one."""
        in_hand = [m for m in self.records if m.weapon and m.weapon.kind == "melee"]
        techniques = {key(name), *map(key, self.other_names.named("traits", name))}
        weapon = self.weapon(name)
        return any(each is weapon or key(each.technique) in techniques for each in in_hand)

    def records_for(self, sheet: Sheet) -> dict[str, Maneuver]:
        """Every record that a sheet plays from."""
        kinds = ("basic", "stunt", "guest") if sheet.guest else ("basic", "stunt")
        known = [m for m in self._unbought if m.kind in kinds or m.is_lent or m.comes_with(sheet)]
        known += [m for name in sheet.maneuvers if (m := self.maneuver(name))]
        if weapon := self.weapon(named_on(sheet)):
            known += [weapon, *(m for m in self.records if m.kind == "armed")]
        return {maneuver.name: maneuver for maneuver in known}

    def leads_to(self, maneuver: Maneuver) -> list[str]:
        return sorted(m.name for m in self.maneuvers if maneuver.name in m.requires_maneuvers)

    def search(self, text: str = "", style: Style | None = None) -> list[Maneuver]:
        """Special Maneuvers with `text` in a name, open to `style`, in alphabetical order.

        A weapon, a card for one, or what a house rule brings or bars is found by its whole name.
        """
        named = self.maneuver(self.card_name(text) or text)
        if named and style is None and self._is_unlisted(named):
            return [named]
        return sorted(
            (
                m
                for m in self.maneuvers
                if (
                    m.is_special
                    or m.power_points
                    or (m.kind in ("basic", "natural") and text and style is None)
                )
                and (not text or any(key(text) in key(name) for name in self.names_of(m)))
                and (style is None or price(m, style.name) is not None)
            ),
            key=lambda maneuver: maneuver.name,
        )

    def _is_unlisted(self, record: Maneuver) -> bool:
        comes_free = record.everyone and not record.power_points
        is_out = bool(record.absence(self.house_rules))
        return record.kind in ("weapon", "armed", "note") or comes_free or is_out


def price(maneuver: Maneuver, style: str) -> int | None:
    """The Power Points that a style pays, or None if the maneuver is closed to it."""
    return maneuver.power_points.get(style, maneuver.power_points.get("Any"))
