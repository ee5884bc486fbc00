"""What is true of every meeting. Each public function of these modules is a truth.

A truth looks at one meeting, and yields a pair for each case of its rule that it finds there: what
happened, and what the rule says should have. It yields nothing where the rule has no say.
"""

from inspect import getmembers, isfunction

from tests.rules.meetings.truths import advantages, answers, cards, damage, holds, postures, walls

TRUTHS = {
    name: truth
    for module in (advantages, answers, cards, damage, holds, postures, walls)
    for name, truth in getmembers(module, isfunction)
    if truth.__module__ == module.__name__ and not name.startswith("_")
}
