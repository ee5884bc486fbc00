"""What the checks of weapons and Blocks read off a turn."""

from sftui.rules.model.questions import Roll


def blows(turn):
    """Each damage roll in order, as its target and its dice, whoever rolled it."""
    return [(r.target, r.pool) for r in turn.asked(Roll) if r.purpose == "damage"]


def other_rolls(turn, name):
    """The dice of each of a fighter's rolls that is not for damage or a tie."""
    rolls = [r for r in turn.asked(Roll) if r.fighter == name and r.difficulty]
    return [roll.pool for roll in rolls if roll.purpose != "damage"]
