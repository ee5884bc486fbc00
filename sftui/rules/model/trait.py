"""A Trait: one of the game's, or one of the table's own."""

from collections.abc import Container

from msgspec import Struct

from sftui.rules.basics.names import key
from sftui.rules.model.sheet import Sheet
from sftui.words.message import keyword

SECTIONS = ("attributes", "abilities", "backgrounds", "techniques")
OPEN_SECTIONS = SECTIONS[1:]
"""Those that take Traits of the table's own."""
OTHER = keyword("Other")
"""The group of one that has been put in none."""


class Trait(Struct, frozen=True):
    key: str
    label: str
    """A key too: it seeds dice, and events store it."""
    section: str
    """The table of a sheet that holds it: one of `SECTIONS`."""
    group: str = ""
    is_supplement: bool = False
    house_rule: str = ""
    """Creation offers it only at a table that has this house rule."""
    barred_by: str = ""
    """The house rule that takes it out of the game."""

    def is_offered(self, house_rules: Container[str]) -> bool:
        is_in = not self.house_rule or self.house_rule in house_rules
        return is_in and self.barred_by not in house_rules

    @property
    def is_free(self) -> bool:
        return bool(free_section(self.key))


def free_trait(section: str, name: str, group: str = "") -> Trait:
    """One of the table's own. Its key carries the name, so it needs no pack to be read."""
    return Trait(f"{section}:{name}", name, section, group or OTHER)


def free_section(trait: str) -> str:
    """The section of a Trait of the table's own, by its key. For any other key, nothing."""
    section, is_free, _ = trait.partition(":")
    return section if is_free else ""


def free_traits(sheet: Sheet, *sections: str) -> tuple[Trait, ...]:
    """Those of the table's own that a sheet has, in all its sections or in these."""
    return tuple(
        free_trait(section, trait.partition(":")[2], sheet.trait_groups.get(trait, ""))
        for trait in sheet.traits
        if ":" in trait and (section := free_section(trait)) in (sections or OPEN_SECTIONS)
    )


def namesake(sheet: Sheet, trait: str) -> Trait | None:
    """A Trait of the table's own as one sheet has it: each may spell it in its own way."""
    return next((own for own in free_traits(sheet) if key(own.key) == key(trait)), None)
