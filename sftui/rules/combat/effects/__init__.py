"""The named effects that packs can use, a file for each family."""

from sftui.rules.combat.effects import guards, modifiers, stances, strikes, stunts, throws

__all__ = ["guards", "modifiers", "stances", "strikes", "stunts", "throws"]
