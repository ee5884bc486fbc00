"""The maneuvers, weapons and styles of one ruleset, found by any name that people use."""

import re
from collections.abc import Iterable, Mapping

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.weapons import named_on
from sftui.words.message import Words, msg, sentences

JUMPING = "Jumping "
_JUMP_PREFIX = re.compile(r"jump(?:ing)?\b[\s+_-]*", re.IGNORECASE)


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
    ) -> None:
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
        return self._maneuvers.get(key(name))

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
        return self._styles.get(key(name))

    def known_style(self, name: str) -> Style:
        if (style := self.style(name)) is None:
            unknown = msg('There is no style "{name}".', name=name)
            raise InputError(sentences(unknown, self.style_hint(name)))
        return style

    def style_hint(self, typed: str) -> Words:
        return did_you_mean(typed, [name for s in self.styles for name in (s.name, *s.also)])

    def card_name(self, typed: str) -> str | None:
        """The proper name of a typed card: "jump + fierce punch" is "Jumping Fierce"."""
        if maneuver := self.maneuver(typed):
            return maneuver.name
        jump = _JUMP_PREFIX.match(typed.strip())
        basic = self.maneuver(typed.strip()[jump.end() :]) if jump else None
        return JUMPING + basic.name if basic and basic.kind == "basic" else None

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
        named = self.maneuver(text)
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
                and any(key(text) in key(name) for name in (m.name, *m.also))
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
