"""SF20: the Traits that a card's figures start from."""

from sftui.rules.core.card_rules import CardRules
from sftui.rules.model import natures
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets.sf20 import ranma


class Sf20CardRules(CardRules):
    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        if maneuver.technique == "focus":
            speed, damage = (natures.for_focus(sheet, trait) for trait in ("wits", "intelligence"))
            return speed, (damage, "focus"), "athletics"
        technique = ranma.stand_in(sheet, maneuver.name, maneuver.technique)
        move = technique if maneuver.technique == "athletics" else "athletics"
        return "dexterity", ("strength", technique), move
