"""What a card needs before it can be played, or aimed at someone."""

from typing import Literal

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import hand
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.fight import Fight
from sftui.rules.core.weapon_cards import WITH_GUN, WITH_WEAPON
from sftui.rules.effects.conditions import (
    BEFORE_A_TARGET,
    WITH_A_TARGET,
    About,
    Case,
    Count,
    clause,
)
from sftui.rules.effects.verb import Verb, reason
from sftui.rules.effects.verbs.mark import Marked
from sftui.words.message import Words, either, keyword, msg, named


class Needs(Verb, frozen=True, tag="needs"):
    """`when` must hold `of` the "card" for it to be played, or of a "target" for them to be named.
    Otherwise the warning says `why`, with "{name}", "{card}" and "{target}" filled in."""

    of: Literal["card", "target"] = "card"
    why: str = ""

    def known(self) -> frozenset[About]:
        return WITH_A_TARGET if self.of == "target" else BEFORE_A_TARGET

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        return self._objection(Case(fight, name, card)) if self.of == "card" else ""

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        if self.of != "target":
            return ""
        card = hand.played(fight, name) if name in fight.state.plays else None
        return self._objection(Case(fight, name, card, target))

    def _objection(self, case: Case) -> Words:
        unmet = next((written for written in self.when if not case.meets(written)), None)
        if unmet is None:
            return ""
        if not self.why:
            return msg('it needs "{condition}"', condition=unmet)
        ruleset = case.fight.ruleset
        return reason(
            self.why,
            name=case.user,
            card=key_words(case.card.name) if case.card else "",
            target=case.target or "",
            value=next(iter(clause(unmet).ending), ""),
            willpower=named(ruleset.traits.label("effort")),
            lethal=named(ruleset.wounds.lethal_word),
        )


class Forbid(Effect, frozen=True, tag="forbid"):
    """Its owner may not play `cards`, nor anything but `only`. Each is a name, a Technique, a
    mark such as "aerial", or "attack", "basic" or "special"."""

    cards: tuple[str, ...] = ()
    only: tuple[str, ...] = ()

    def note(self) -> Words:
        if self.only:
            return msg("only {cards}", cards=self._named())
        return msg("no {cards} cards", cards=self._named())

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        allowed = not self.only or any(map(card.is_a, self.only))
        if allowed and not any(map(card.is_a, self.cards)):
            return ""
        if self.only:
            return msg("{name} may play only {cards} for now", name=name, cards=self._named())
        return msg("{name} may play no {cards} for now", name=name, cards=self._named())

    def _named(self) -> Words:
        return either(map(named, self.only or self.cards))


class WithWeapon(Alias, frozen=True, tag="with-weapon"):
    """It needs a melee weapon in hand, and takes on that weapon's modifiers and reach."""

    def expand(self) -> tuple[Effect, ...]:
        why = keyword("{card} needs a melee weapon in hand")
        return Marked((WITH_WEAPON,)), Needs("card", why, when=("melee-weapon",))


class GunButt(Alias, frozen=True, tag="gun-butt"):
    """It is for whoever has a gun in hand, loaded or not."""

    def expand(self) -> tuple[Effect, ...]:
        why = keyword("{name} has no gun in hand")
        return Marked((WITH_GUN,)), Needs("card", why, when=("armed",))


class HandToHand(Alias, frozen=True, tag="hand-to-hand"):
    """Played with a card, which must be an attack that rolls damage and is not lethal already."""

    def expand(self) -> tuple[Effect, ...]:
        unfit = keyword("{card} is not a hand-to-hand attack")
        needless = keyword("{card} does {lethal} damage already")
        return (
            Needs("card", unfit, when=("hand-to-hand",)),
            Needs("card", needless, when=("not-already-lethal",)),
        )


class Blank(Alias, frozen=True, tag="blank-figures"):
    """On a maneuver whose Speed is "none": it cannot be played until a pack gives it figures."""

    def note(self) -> Words:
        return msg("no figures")

    def expand(self) -> tuple[Effect, ...]:
        why = keyword("{card} has no figures until a pack fills them in")
        return (Needs("card", why, when=("never",)),)


class OnlyTheFallen(Alias, frozen=True, tag="only-the-fallen"):
    """Its target must be in one of `states`: "down" or "dizzy"."""

    states: tuple[Literal["down", "dizzy"], ...] = ("down", "dizzy")

    def expand(self) -> tuple[Effect, ...]:
        condition, why = _FALLEN[tuple(dict.fromkeys(self.states))]
        return (Needs("target", why, when=(condition,)),)


_FALLEN: dict[tuple[str, ...], tuple[str, str]] = {
    ("down",): ("target-down", keyword("{target} is not down")),
    ("dizzy",): ("target-dizzy", keyword("{target} is not dizzy")),
    ("down", "dizzy"): ("target-fallen", keyword("{target} is not down or dizzy")),
    ("dizzy", "down"): ("target-fallen", keyword("{target} is not dizzy or down")),
    (): ("never", ""),
}


class NeedsBrokenWill(Alias, frozen=True, tag="needs-broken-will"):
    """The target must have no Willpower left, and less than `honor` permanent Honor."""

    honor: Count = 10

    def expand(self) -> tuple[Effect, ...]:
        too_proud = keyword("{target} has Honor {value}")
        unbroken = keyword("{target} still has {willpower}")
        return (
            Needs("target", too_proud, when=(f"not-target-honor-{self.honor}",)),
            Needs("target", unbroken, when=("not-target-has-willpower",)),
        )
