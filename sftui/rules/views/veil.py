"""The names that a viewer has yet to learn, and what stands in their place."""

import re
from collections.abc import Callable, Collection, Iterable

from msgspec import structs

from sftui.rules.basics.names import SOMEONE as SOMEONE
from sftui.rules.basics.names import key
from sftui.rules.model.state import Fighter, Lasting, Result, Terms
from sftui.rules.model.weapons import named_on
from sftui.words.message import Msg, Words, keyword, named

SOMETHING = keyword("something")


class Veil:
    """It covers those out of sight, their groups and weapons, and any side that only they are
    on or that is named for one of them. `strangers` are others whom the viewer has not met."""

    def __init__(
        self,
        fighters: Iterable[Fighter],
        sees: Callable[[Fighter], bool],
        strangers: Collection[str] = (),
    ) -> None:
        everyone = list(fighters)
        unseen = [fighter for fighter in everyone if not sees(fighter)]
        self._stand_ins: dict[str, str] = {}
        if not (unseen or strangers):
            return
        seen = [fighter for fighter in everyone if sees(fighter)]
        self._open = _names(seen) | {named_on(fighter.sheet) for fighter in seen}
        names = _names(unseen).union(strangers) - self._open
        spelt = set(map(key, names))
        sides = {f.side for f in everyone if key(f.side) in spelt}
        sides |= {f.side for f in unseen} - {f.side for f in seen}
        weapons = {named_on(fighter.sheet) for fighter in unseen}
        covered = dict.fromkeys(weapons, SOMETHING) | dict.fromkeys(names | sides, SOMEONE)
        self._stand_ins = {name: to for name, to in covered.items() if name not in self._open}
        self._stand_ins.pop("", None)

    def name(self, name: str) -> str:
        """Of a fighter or a side."""
        return SOMEONE if self._stand_ins.get(name) == SOMEONE else name

    def words(self, words: Words) -> Words:
        """A phrase has its names among its arguments, so its template is left alone."""
        if not self._stand_ins:
            return words
        if not isinstance(words, Msg):
            return named(self._stand_ins[words]) if words in self._stand_ins else self.text(words)
        if {*words.args.values()} <= {""}:  # a key, and a weapon or an effect may be a secret
            return words if (veiled := self.text(str(words))) == str(words) else named(veiled)
        args = {
            place: given if isinstance(given, int) else self.words(given)
            for place, given in words.args.items()
        }
        return Msg(words.say, args, words.plural)

    def text(self, text: str) -> str:
        """For a key, a user's text or a sentence of format 1: none records whom it names."""
        if not any(name in text for name in self._stand_ins):
            return text
        # The longest first, so that a hidden "Boss" leaves "Gang Boss" alone.
        names = sorted({*self._stand_ins, *self._open} - {""}, key=len, reverse=True)
        whole = rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)"
        return re.sub(whole, lambda found: self._stand_ins.get(found[0], found[0]), text)

    def title(self, terms: Terms) -> Words:
        """None at all if it names the hidden: "Someone's ambush" would still be a warning.

        A tournament's bout is on the bracket for all to see.
        """
        title = str(terms.title)
        return terms.title if terms.game or self.text(title) == title else ""

    def result(self, result: Result) -> Result:
        winner = self.name(result.winner) if result.winner else result.winner
        return Result(result.ended, winner, result.how, self.name(result.loser))

    def lasting(self, lasting: Lasting) -> Lasting:
        if not self._stand_ins:
            return lasting
        name, source = self.text(lasting.name), self.name(lasting.source)
        effects = tuple(
            {field: self._value(value) for field, value in record.items()}
            for record in lasting.effects
        )
        return structs.replace(lasting, name=name, effects=effects, source=source)

    def _value(self, value: object) -> object:
        if isinstance(value, list):
            return list(map(self._value, value))
        return self.name(value) if isinstance(value, str) else value


def _names(fighters: list[Fighter]) -> set[str]:
    return {name for f in fighters for name in (f.name, f.group, *f.formerly) if name}
