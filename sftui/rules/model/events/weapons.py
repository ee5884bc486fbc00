"""Events of weapons: who has which, and where it is."""

from typing import Literal

from sftui.rules.basics.hexes import Hex
from sftui.rules.model.events.base import Event
from sftui.rules.model.state import Grip, LooseWeapon, State
from sftui.rules.model.weapons import with_weapon


class Armed(Event, frozen=True):
    """A weapon in hand, in place of any other. With no name, none at all."""

    fighter: str
    weapon: str = ""

    def apply(self, state: State) -> None:
        sheet = with_weapon(state.fighters[self.fighter].sheet, self.weapon)
        state.change_fighter(self.fighter, sheet=sheet, grip=Grip())


class WeaponHandled(Event, frozen=True):
    fighter: str
    weapon: str
    how: Literal["draws", "puts away", "reloads", "fires"]

    def apply(self, state: State) -> None:
        fired = state.fighters[self.fighter].grip.fired
        match self.how:
            case "reloads":
                grip = Grip()
            case "fires":
                grip = Grip(fired=fired + 1)
            case "draws":
                grip = Grip(fired=fired)
            case _:
                grip = Grip("put away", fired)  # not prose
        state.change_fighter(self.fighter, grip=grip)


class WeaponFell(Event, frozen=True):
    fighter: str
    weapon: str
    how: Literal["drops", "throws", "loses"]
    at: Hex | None = None

    def apply(self, state: State) -> None:
        fired = state.fighters[self.fighter].grip.fired
        state.loose += (LooseWeapon(self.weapon, self.fighter, self.at, fired),)
        state.change_fighter(self.fighter, grip=Grip("lost"))


class WeaponPickedUp(Event, frozen=True):
    fighter: str
    weapon: LooseWeapon

    def apply(self, state: State) -> None:
        place = state.loose.index(self.weapon)
        state.loose = state.loose[:place] + state.loose[place + 1 :]
        sheet = with_weapon(state.fighters[self.fighter].sheet, self.weapon.name)
        state.change_fighter(self.fighter, sheet=sheet, grip=Grip(fired=self.weapon.fired))
