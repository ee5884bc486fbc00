"""Putting a fighter's new name wherever a record has the old one.

A name is a fighter's id in the state, in events and in answers. A field is known to hold one by
what it is called, so a card or a side that happens to be spelt the same is left alone.
"""

from typing import Any, TypeVar

from msgspec import Struct, structs

from sftui.rules.model.arena import Arena
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.season import Season
from sftui.rules.model.sheet import Gains, Sheet
from sftui.rules.model.state import Fighter, Game, Zone
from sftui.rules.model.story import Exhibit

T = TypeVar("T")

_NAMES = {"fighter", "attacker", "by", "holder", "victim", "target", "plan", "interrupts", "source"}
_NAMES |= {"owner", "loser", "toward", "value", "values", "who", "against", "scout", "failed"}
_NAMES |= {"willpower"}  # who buys a success on a roll
_NAMES |= {"warned", "dodged"}
_KEYED_BY_NAME = {"fighters", "plays", "gains", "dealt", "speeds", "dice", "scores", "failures"}
_KEYED_BY_NAME |= {"totals", "against_totals", "so_far", "against_so_far", "backgrounds"}
_SIDES = {"side", "sides", "winner"}
_NAMELESS = (Sheet, Maneuver, Arena, Gains, Game, Season, Exhibit)
"""An exhibit stays as it was shown, since the new name may be a secret."""


class Renaming(Struct, frozen=True):
    old: str
    new: str
    with_side: bool = False
    """The side that was named for the fighter follows."""

    def of(self, record: T, field: str = "") -> T:
        """A copy with the new name, or the record itself if it does not have the old one."""
        renamed: T = self._of(record, field)
        return record if renamed == record else renamed

    def _of(self, record: Any, field: str) -> Any:
        match record:
            case str():
                is_name = field in _NAMES or (self.with_side and field in _SIDES)
                return self._name(record) if is_name else record
            case tuple() | list():
                return type(record)(self.of(each, field) for each in record)
            case dict() if field in _KEYED_BY_NAME:
                return {self._name(name): self.of(each) for name, each in record.items()}
            case dict() if field in ("args", "effects"):  # of a phrase, or of a lasting effect
                return {
                    key: each if key in ("use", "card") and field == "effects" else self._any(each)
                    for key, each in record.items()
                }
            case Struct() if not isinstance(record, _NAMELESS):
                return self._of_a_struct(record)
        return record

    def _of_a_struct(self, record: Struct) -> Struct:
        changes = {name: self.of(getattr(record, name), name) for name in record.__struct_fields__}
        if isinstance(record, Fighter) and record.name == self.old:
            changes |= {"name": self.new, "formerly": (*record.formerly, self.old)}
        elif isinstance(record, Zone) and record.source == self.old:
            card, of, _ = record.name.partition(f" of {self.old}")  # not prose: a key
            changes["name"] = f"{card} of {self.new}" if of else card  # not prose
        return structs.replace(record, **changes)

    def _any(self, given: Any) -> Any:
        return self.of(given, "fighter")

    def _name(self, name: str) -> str:
        return self.new if name == self.old else name
