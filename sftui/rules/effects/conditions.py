"""What many effects share: a `when`, and amounts that depend on Traits."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta, Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean
from sftui.rules.combat.attacks import holds
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.exposure import centre, exposed
from sftui.rules.effects.fallen import is_down, is_high
from sftui.rules.model.state import Lasting
from sftui.rules.model.weapons import build
from sftui.words.message import keyword, msg, sentences

Count = Annotated[int, Meta(ge=0, le=99)]
IMPROVISED = keyword("improvised")


class About(Enum):
    """What a condition looks at, and so what its test is handed."""

    CARD = auto()
    """The card."""
    PRINTED_CARD = auto()
    """The card, without whatever is played with it."""
    USER = auto()
    """The fight, and who plays the card."""
    TARGET = auto()
    """The fight, the user and the target."""
    ATTACK = auto()
    """The fight and the attack."""
    LASTING = auto()
    """The fight, and the lasting effect that the effect is a part of."""


BEFORE_A_TARGET = frozenset({About.CARD, About.PRINTED_CARD, About.USER})
WITH_A_TARGET = BEFORE_A_TARGET | {About.TARGET}
IN_AN_ATTACK = WITH_A_TARGET | {About.ATTACK}
BETWEEN_TURNS = BEFORE_A_TARGET | {About.LASTING}


class Condition(NamedTuple):
    about: About
    test: Callable[..., bool]
    takes: type[str | int] | None = None
    """What ends its name, as "punch" does in "card-punch". The test gets that last."""
    sees_card: bool = False
    """Whether a target's paper card must be shown before it can be told."""


def _is_jump(card: Card) -> bool:
    return card.is_a(Mark.JUMPING_BASICS) or (card.is_a("basic") and card.is_a(Mark.AERIAL))


def _is_hand_to_hand(card: Card) -> bool:
    return not (card.damage_terms is None or card.is_a("focus") or card.is_a(Mark.PROJECTILE))


def _has_melee_weapon(fight: Fight, name: str) -> bool:
    weapon = fight.wielded(name)
    return weapon is not None and build(weapon).kind == "melee"


def _is_on_hold_turn(fight: Fight, name: str, turn: int) -> bool:
    hold = fight.state.hold_by(name)
    return hold is not None and holds.turns_held(fight, hold) == turn


def _is_a_match(fight: Fight) -> bool:
    terms = fight.state.terms
    return bool(terms.turn_limit or terms.division or terms.game)


def _is_dizzy(fight: Fight, name: str) -> bool:
    return fight.state.turn in (fight[name].dizzied_on, fight[name].loses_turn)


def _is_trained(fight: Fight, name: str, skill: str) -> bool:
    """A guest's skill is on paper, so they are taken at their word."""
    return fight[name].sheet.guest or fight.rating(name, skill) > 0


def _is_in_view(fight: Fight, name: str, target: str) -> bool:
    return bool(exposed(fight, centre(fight, name), [centre(fight, target)]))


def _is_using(fight: Fight, attack: Attack, card: str) -> bool:
    play = fight.play(attack.target)
    return bool(play.performed or attack.guard) and play.card == card


def _knocks_down(fight: Fight, attack: Attack) -> bool:
    landed = structs.replace(attack, dealt=1)
    effects = attack.card.effects
    return any(isinstance(e, _Conditional) and e.could_fell(fight, landed) for e in effects)


def _is_action(fight: Fight, attack: Attack, number: int) -> bool:
    return any(action.number == number for action in fight.state.actions[-1:])


def _is_source_out(fight: Fight, lasting: Lasting) -> bool:
    return lasting.source in fight.state.fighters and not fight[lasting.source].is_fighting


def _of_the_target(test: Callable[..., bool], takes: type[str | int] | None = None) -> Condition:
    return Condition(About.TARGET, lambda fight, _, *rest: test(fight, *rest), takes)


def _of_the_blow(test: Callable[[Attack], bool], *, sees_card: bool = False) -> Condition:
    return Condition(About.ATTACK, lambda _, attack: test(attack), sees_card=sees_card)


def _is_of_element(fight: Fight, name: str, element: str) -> bool:
    """Whoever is no Elemental has the element ""."""
    sheet = fight[name].sheet
    own = sheet.details.get("element", "") if sheet.rating("elemental") else ""
    return own.strip().lower() == element


CONDITIONS: dict[str, Condition] = {
    "card-": Condition(About.CARD, Card.is_a, str),
    "special-maneuver": Condition(About.CARD, lambda card: card.maneuver.is_special),
    "jumping": Condition(About.CARD, _is_jump),
    "high-strike": Condition(About.CARD, is_high),
    "never": Condition(About.CARD, lambda _: False),
    "hand-to-hand": Condition(About.PRINTED_CARD, _is_hand_to_hand),
    "already-lethal": Condition(About.PRINTED_CARD, lambda card: Mark.LETHAL in card.marks),
    "in-match": Condition(About.USER, lambda fight, _: _is_a_match(fight)),
    "armed": Condition(About.USER, lambda fight, name: fight.wielded(name) is not None),
    "melee-weapon": Condition(About.USER, _has_melee_weapon),
    "element-": Condition(About.USER, _is_of_element, str),
    "hold-turn-": Condition(About.USER, _is_on_hold_turn, int),
    "target-down": _of_the_target(is_down),
    "target-dizzy": _of_the_target(_is_dizzy),
    "target-fallen": _of_the_target(lambda f, name: is_down(f, name) or _is_dizzy(f, name)),
    "target-armed": _of_the_target(lambda fight, name: fight.wielded(name) is not None),
    "target-has-willpower": _of_the_target(lambda fight, name: fight.effort(name) > 0),
    "target-honor-": _of_the_target(lambda f, name, least: f.rating(name, "honor") >= least, int),
    "target-element-": _of_the_target(_is_of_element, str),
    "target-trained-": _of_the_target(_is_trained, str),
    "target-in-view": Condition(About.TARGET, _is_in_view),
    "damaged": _of_the_blow(lambda attack: attack.dealt > 0),
    "botched": _of_the_blow(lambda attack: attack.botched),
    "unblocked": _of_the_blow(lambda attack: attack.guard is None),
    "interrupting": _of_the_blow(lambda attack: attack.interrupting),
    "from-a-standstill": _of_the_blow(lambda attack: attack.hexes_moved == 0),
    "target-aerial": _of_the_blow(lambda a: a.posture is Mark.AERIAL, sees_card=True),
    "target-crouching": _of_the_blow(lambda a: a.posture is Mark.CROUCHING, sees_card=True),
    "target-grounded": _of_the_blow(lambda a: a.posture is not Mark.AERIAL, sees_card=True),
    "target-standing": _of_the_blow(lambda a: a.posture is None, sees_card=True),
    "target-using-": Condition(About.ATTACK, _is_using, str),
    "knocks-down": Condition(About.ATTACK, _knocks_down),
    "action-": Condition(About.ATTACK, _is_action, int),
    "source-out": Condition(About.LASTING, _is_source_out),
}


class Clause(NamedTuple):
    """One entry of a `when`."""

    condition: Condition
    ending: tuple[str | int, ...]
    wanted: bool

    def holds_for(self, *subject: object) -> bool:
        return bool(self.condition.test(*subject, *self.ending)) == self.wanted


@lru_cache(maxsize=1024)
def clause(written: str) -> Clause:
    name = written.removeprefix("not-")
    for start, condition in CONDITIONS.items():
        if not name.startswith(start):
            continue
        ending = name.removeprefix(start)
        if condition.takes is None and not ending:
            return Clause(condition, (), name == written)
        if condition.takes is str:
            return Clause(condition, (ending,), name == written)
        if condition.takes is int and ending.removeprefix("-").isdecimal():
            return Clause(condition, (int(ending),), name == written)
    whole = (each for each, condition in CONDITIONS.items() if condition.takes is None)
    unknown = msg('There is no condition "{name}".', name=name)
    raise InputError(sentences(unknown, did_you_mean(name, whole)))


class Case(Struct):
    """As much as is known at the moment when an effect asks."""

    fight: Fight
    user: str
    card: Card | None = None
    target: str | None = None
    attack: Attack | None = None
    lasting: Lasting | None = None

    def meets(self, written: str) -> bool:
        """A condition about something that is not there, such as a card, is false."""
        asked = clause(written)
        subject = self._subject(asked.condition.about)
        return asked.holds_for(*subject) if subject else not asked.wanted

    def _subject(self, about: About) -> tuple[object, ...]:
        match about:
            case About.ATTACK if self.attack:
                return self.fight, self.attack
            case About.CARD if self.card:
                return (self.card,)
            case About.PRINTED_CARD if self.card:
                return (self.fight.deck(self.user).cards.get(self.card.name, self.card),)
            case About.USER:
                return self.fight, self.user
            case About.TARGET if self.target:
                return self.fight, self.user, self.target
            case About.LASTING if self.lasting:
                return self.fight, self.lasting
        return ()


def case_of(fight: Fight, attack: Attack) -> Case:
    return Case(fight, attack.attacker, attack.card, attack.target, attack)


class _Conditional(Effect, frozen=True, kw_only=True):
    """All of `when` must hold. Any of them may have "not-" in front."""

    knows: ClassVar[frozenset[About]] = IN_AN_ATTACK
    when: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for written in self.when:
            if clause(written).condition.about not in self.known():
                raise InputError(
                    msg(
                        'Effect "{use}" takes place when "{condition}" cannot be told.',
                        use=str(self.__struct_config__.tag),
                        condition=written,
                    )
                )

    def known(self) -> frozenset[About]:
        """What there is for a condition to look at, when this effect takes place."""
        return self.knows

    def asks_only(self, known: frozenset[About]) -> bool:
        return all(clause(written).condition.about in known for written in self.when)

    def marks(self) -> frozenset[str]:
        if self.when and any(clause(written).condition.sees_card for written in self.when):
            return self.switches | {Mark.MINDS_POSTURE}
        return self.switches

    def holds(self, case: Case) -> bool:
        return all(map(case.meets, self.when))

    def applies(self, fight: Fight, attack: Attack) -> bool:
        return not self.when or self.holds(case_of(fight, attack))

    def could_fell(self, fight: Fight, attack: Attack) -> bool:
        """What "knocks-down" asks of each effect of a card."""
        return False


def label_of(fight: Fight, name: str, effect: Effect) -> str:
    """The name of the passive, or the maneuver played with a card, that an effect belongs to."""
    return next((label for label, each in fight.carried(name) if each == effect), "")


def amount(fight: Fight, name: str, base: int, traits: tuple[str, ...]) -> int:
    return base + sum(fight.rating(name, trait) for trait in traits)
