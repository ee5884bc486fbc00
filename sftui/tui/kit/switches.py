"""The lines of a menu that switch house rules on and off."""

from collections.abc import Callable
from functools import partial
from itertools import chain, repeat

from sftui.rules.core.ruleset import Ruleset
from sftui.tui.kit.dialogs import Item
from sftui.words.language import show
from sftui.words.message import msg

_KEYS = "123456789abcdefghijk"


def switches(
    ruleset: Ruleset, chosen: tuple[str, ...], keep: Callable[[tuple[str, ...]], None]
) -> list[Item]:
    """Switching off one that a bundle has switched on keeps the rest of the bundle."""

    def switched(rule: str) -> tuple[str, ...]:
        if rule not in in_force:
            return tuple(sorted({*chosen, rule}))
        undone = [bundle for bundle in chosen if rule in ruleset.bundles.get(bundle, ())]
        rules = {*chosen, *(part for bundle in undone for part in ruleset.bundles[bundle])}
        return tuple(sorted(rules - {rule, *undone}))

    in_force = ruleset.in_force(chosen)
    return [
        Item(
            rule,
            partial(keep, switched(rule)),
            key,
            msg("on") if rule in in_force else msg("off"),
            [[(show(text), "")]],
        )
        for (rule, text), key in zip(
            ruleset.house_rules.items(), chain(_KEYS, repeat("")), strict=False
        )
    ]
