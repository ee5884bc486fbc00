"""The records of a pack: maneuvers, weapons and styles."""

from collections.abc import Container
from typing import Any, Literal

from msgspec import Struct

from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, msg, named

Kind = Literal[
    "basic",
    "special",
    "natural",
    "together",
    "passive",
    "stunt",
    "guest",
    "weapon",
    "armed",
    "note",
]
"""Everyone has the basic cards and the stunt. A special one is learned, as are maneuvers played
together with a card, and passives, which have no card. A natural attack is a hybrid's.
Guest cards are for those with no sheet. A weapon's record holds its modifiers, and the armed
cards are those that a hand weapon is used with. A note is only an entry in the reference."""

WeaponKind = Literal["melee", "fist", "hold", "thrown", "bow", "gun", "heavy", "gadget"]
"""A melee weapon adds to the armed cards, and a fist weapon to Punches. The rest are one card."""

ANY_WEAPON = "weapon"
"""The Technique of an armed card that takes on the weapon's own."""

NO_TECHNIQUE = "other"
"""The Technique of a maneuver that draws on none."""

EffectRecord = dict[str, Any]
"""A named effect with its parameters, as a pack writes it: `{ use = "hits", count = 2 }`."""


class Weapon(Struct, frozen=True, omit_defaults=True):
    """What a weapon's record has beyond a maneuver's."""

    kind: WeaponKind = "melee"
    hands: int = 1
    range: int | None = None
    """In hexes, added to `range_traits`. With neither, what is usual for its kind."""
    range_traits: tuple[str, ...] = ()
    radius: int = 0
    bladed: bool = False
    punches: Literal["none", "basic", "all"] = "none"
    """The Punches that take its modifiers (W8)."""
    block_soak: int = 0
    soak_against: str = ""
    """The only mark that `block_soak` counts against."""
    disarm_dice: int = 0
    grab_dice: int | None = None
    """None if it cannot Grab (W7)."""
    throw_cost: int | None = None
    """The Willpower it takes to throw a melee weapon. None if it cannot be thrown (W10)."""
    backlash: int = 0
    """The Health that a botch costs an untrained user (W2)."""
    shots: int = 0
    """How often it fires before it is empty. With 0, nobody counts."""
    reloads: bool = False
    trips: bool = False
    performs: dict[str, int] = {}
    """The learned maneuvers that are made with it, each from so many dots of its Technique."""


class Maneuver(Struct, frozen=True, omit_defaults=True):
    """A figure is a modifier ("+2"), a fixed value ("=1") or "none"."""

    name: str
    technique: str
    kind: Kind = "special"
    everyone: bool = False
    """Known without being learned, by all who have its `requires_traits` and `style`."""
    style: str = ""
    merit: str = ""
    """Only a sheet that has this in one of its lists may know it."""
    also: tuple[str, ...] = ()
    book: str = ""
    help: str = ""
    requires_traits: dict[str, int] = {}
    requires_maneuvers: tuple[str, ...] = ()
    power_points: dict[str, int] = {}
    chi: int = 0
    willpower: int = 0
    speed: str = "+0"
    accuracy: str = "+0"
    damage: str = "none"
    move: str = "+0"
    damage_traits: tuple[str, ...] = ()
    """The Traits that make up Damage, where they are not the Technique's usual ones."""
    speed_traits: tuple[str, ...] = ()
    move_traits: tuple[str, ...] = ()
    """The same for Speed and for Move."""
    goes_with: tuple[str, ...] = ()
    """The cards that a `together` maneuver may join. None listed: any."""
    effects: tuple[EffectRecord, ...] = ()
    rules: tuple[str, ...] = ()
    """What the program applies, and what needs no applying."""
    reminders: tuple[str, ...] = ()
    """What is left to the storyteller. Shown whenever the maneuver is played."""
    ruling: str = ""
    house_rule: str = ""
    """It exists only at a table that has this house rule."""
    barred_by: str = ""
    """The house rule that takes it out of the game, unless `spared_by` is in force too."""
    spared_by: str = ""
    weapon: Weapon | None = None
    ruleset: str = "sf20"
    """Its pack's, so that it can be shown in that game's words."""

    @property
    def is_learned(self) -> bool:
        return self.kind in ("special", "natural", "together", "passive") and not self.everyone

    def suits(self, sheet: Sheet) -> bool:
        return not self.merit or any(self.merit in entries for entries in sheet.lists.values())

    def comes_with(self, sheet: Sheet) -> bool:
        if not self.everyone or self.is_lent or self.style not in ("", sheet.style):
            return False
        qualifies = all(sheet.rating(trait) >= dots for trait, dots in self.requires_traits.items())
        return qualifies and self.suits(sheet)

    @property
    def is_lent(self) -> bool:
        """Whether a house rule gives it to everyone in a fight, whatever their sheet says."""
        return self.everyone and bool(self.house_rule) and not (self.requires_traits or self.style)

    def absence(self, house_rules: Container[str]) -> Words:
        """Why a table with these house rules in force does not have it, or nothing."""
        if self.house_rule and self.house_rule not in house_rules:
            return msg(
                "{maneuver} needs the house rule {rule}",
                maneuver=named(self.name),
                rule=self.house_rule,
            )
        if self.barred_by in house_rules and self.spared_by not in house_rules:
            return msg(
                "{maneuver} is barred by the house rule {rule}",
                maneuver=named(self.name),
                rule=self.barred_by,
            )
        return ""

    @property
    def is_special(self) -> bool:
        """Whether it is a Special Maneuver, bought with Power Points."""
        return self.is_learned and self.kind != "natural"

    @property
    def has_card(self) -> bool:
        return self.kind not in ("together", "passive", "note")

    @property
    def automation(self) -> Literal["full", "partial", "storyteller"]:
        if self.speed == "none":  # its figures are blank
            return "storyteller"
        if not self.reminders:
            return "full"
        return "partial" if self.effects or self.damage != "none" else "storyteller"


class Style(Struct, frozen=True, omit_defaults=True):
    name: str
    chi: int = 0
    willpower: int = 0
    also: tuple[str, ...] = ()
    book: str = ""
    help: str = ""
    restricted: bool = False
    requires_traits: dict[str, int] = {}
    closed_to: tuple[str, ...] = ()
    """Traits that bar a character from the style."""
    borrows: int | None = None
    """It may learn other styles' maneuvers, for so much more than their highest price."""
    grants: tuple[str, ...] = ()
    """Maneuvers that every fighter of the style knows at no cost."""
    rules: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()
    """Combat rules of the style that are left to the storyteller."""
    prices_of: str = ""
    """The style whose prices it pays, for each maneuver that has no price for this one."""
    known_for: tuple[str, ...] = ()
    """The Techniques that its fighters rely on, the chief one first. Only the generator asks."""
    signatures: tuple[str, ...] = ()
    """The maneuvers that they are expected to have, the most famous first."""
