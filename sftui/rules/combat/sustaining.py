"""Lasting effects that hold only while something stays true."""

from sftui.rules.combat.harm import end_effect
from sftui.rules.combat.showing import card_of
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting


class _Sustained(Effect, frozen=True):
    """Looked at as a turn begins, when Speeds are announced, and after each action."""

    def minds_card(self) -> bool:
        """Whether it depends on the card that its source plays."""
        return False

    def has_lapsed(self, fight: Fight, name: str, lasting: Lasting) -> bool:
        return False


def declare(fight: Fight) -> Steps[None]:
    """Whoever keeps a power up with their card must say whether they do, as a holder must."""
    for _, effect, lasting in _sustained(fight):
        if effect.minds_card() and fight.play(lasting.source).progress == "waiting":
            yield from card_of(fight, lasting.source)
    yield from review(fight)


def review(fight: Fight) -> Steps[None]:
    for name, effect, lasting in _sustained(fight):
        if effect.has_lapsed(fight, name, lasting):
            yield from end_effect(fight, name, lasting.name)


def _sustained(fight: Fight) -> list[tuple[str, _Sustained, Lasting]]:
    return [
        (name, effect, lasting)
        for name, fighter in fight.state.fighters.items()
        if fighter.lasting and fighter.is_fighting
        for _, effect in fight.lasting(name)
        if isinstance(effect, _Sustained) and (lasting := fight.lasting_of(name, effect))
    ]
