"""Dizzying a target, whatever the damage."""

from typing import Annotated, Literal

from msgspec import Meta

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.harm import is_immune_to_dizzy, try_dizzy
from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import case_of
from sftui.rules.effects.verb import On, Verb, whom
from sftui.rules.model.events import Dizzied
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg


class Dizzy(Verb, frozen=True, tag="dizzy"):
    """It dizzies the target `at` the "hit", or at "contact", before any damage. With `next_turn`
    they keep what is left of this turn. A success on the Traits in `unless_roll` spares them."""

    at: Literal["hit", "contact"] = "hit"
    next_turn: bool = False
    unless_roll: tuple[str, ...] | None = None
    on: On = "target"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.at == "contact":
            yield from self._dizzy(fight, attack)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.at == "hit":
            yield from self._dizzy(fight, attack)

    def _dizzy(self, fight: Fight, attack: Attack) -> Steps[None]:
        case = case_of(fight, attack)
        name = whom(case, self.on)
        if name is None or not fight[name].is_fighting or not self.holds(case):
            return
        if self.unless_roll is not None:
            about = msg("withstanding {card}", card=key_words(attack.card.name))
            purpose = keyword("resist")
            if (yield from roll_traits(fight, name, purpose, about, *self.unless_roll)) > 0:
                return
        if self.next_turn:
            yield from _dizzy_next_turn(fight, name, attack)
        else:
            yield from try_dizzy(fight, name, _by(attack))


def _dizzy_next_turn(fight: Fight, name: str, attack: Attack) -> Steps[None]:
    if not (is_immune_to_dizzy(fight, name) or fight.resists(name, "dizzy", attack)):
        yield Dizzied(name, fight.state.turn + 1, _by(attack))


def _by(attack: Attack) -> Words:
    return msg("an effect of the {card}", card=key_words(attack.card.name))


class Entrance(Effect, frozen=True, tag="entrance"):
    """The target is dizzy next turn, and keeps whatever is left of this one."""

    # No alias: unlike `dizzy`, it also befalls a target whom the attack has knocked out.
    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield from _dizzy_next_turn(fight, attack.target, attack)


class Disorients(Alias, frozen=True, tag="disorients"):
    """A target who is damaged, and has no dots in `skill`, is dizzy next turn."""

    skill: str = "blind_fighting"

    def expand(self) -> tuple[Effect, ...]:
        return (Dizzy(next_turn=True, when=("damaged", f"not-target-trained-{self.skill}")),)


class Stifles(Alias, frozen=True, tag="stifles"):
    """Before any damage the target rolls `traits`, and with no success is dizzied."""

    traits: tuple[str, ...] = ("toughness",)

    def expand(self) -> tuple[Effect, ...]:
        return (Dizzy(at="contact", unless_roll=self.traits),)


class HoldDizzies(Alias, frozen=True, tag="hold-dizzies"):
    """The hold dizzies its victim on its `turn`, counting the first, whatever the damage."""

    turn: Annotated[int, Meta(ge=2)]

    def expand(self) -> tuple[Effect, ...]:
        return (Dizzy(on="held", when=(f"hold-turn-{self.turn}",)),)
