"""The ranma house rule: improvised maneuvers, learning by watching, adds and non-combatants."""

from typing import Annotated

from msgspec import Meta, structs

from sftui.rules.basics import limits
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.names import key
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import hand
from sftui.rules.combat.asking import choose_number
from sftui.rules.combat.attacks import holds
from sftui.rules.combat.harm import afflict, end_effect, lose, next_turn
from sftui.rules.combat.performing import cannot_pay, pay_early, roll
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import IMPROVISED, Count
from sftui.rules.model.events import Missed, Told
from sftui.rules.model.events.house import DRILLS, WATCHED, Watched
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, keyword, msg, plural

ADDS, PURPOSE = keyword("adds"), keyword("improvise")
Difficulty = Annotated[int, Meta(ge=2, le=10)]


class Improvise(Effect, frozen=True, tag="improvise"):
    """The Special Maneuver that it is played with is paid for, and rolled on agility, Technique and
    adds. No success misses, and each one above or below `standard` is 1 Damage. A botch costs
    `botch_speed` next turn. One that is `unknown`, and is of Focus or has a cost, needs so much
    `focus`. It starts at the `hardest` difficulty, less 1 for each time it was watched, and
    failing it costs `health`."""

    switches = frozenset({IMPROVISED})

    standard: Count = 4
    difficulty: Difficulty = 6
    botch_speed: int = -2
    focus: Count = 4
    hardest: Difficulty = 9
    health: Count = 1
    unknown: str = ""

    def note(self) -> Words:
        return msg("improvised")

    def at_trying(self, maneuver: Maneuver) -> "Improvise":
        """The terms for an unknown one. What breaks no law of nature is only a complex action."""
        if maneuver.technique == "focus" or maneuver.chi or maneuver.willpower:
            return structs.replace(self, unknown=maneuver.name)
        no_risk = {"focus": 0, "hardest": self.difficulty, "health": 0}
        return structs.replace(self, unknown=maneuver.name, **no_risk)

    def difficulty_for(self, sheet: Sheet) -> int:
        if not self.unknown:
            return self.difficulty
        return max(self.difficulty, self.hardest - sheet.entries(WATCHED).get(self.unknown, 0))

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        if self.unknown and (has := fight.rating(name, "focus")) < self.focus:
            return msg(
                "an unknown maneuver needs Focus {needed}, and {name} has {rating}",
                needed=self.focus,
                name=name,
                rating=has,
            )
        if sum(isinstance(effect, Improvise) for effect in card.effects) > 1:
            return msg("{card} is improvised already", card=key_words(card.name))
        if not card.maneuver.is_special and not fight.play(name).aborted:
            return msg("only a Special Maneuver is improvised")
        return ""

    def attempt(self, fight: Fight, name: str) -> Steps[bool]:
        card = hand.played(fight, name)
        if card is None or cannot_pay(fight, name) or not self._is_due(fight, name, card):
            return True
        if (yield from self._roll(fight, name, card, None)):
            return True
        yield Missed(name, card.name, msg("comes to nothing"))
        return False

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, card = attack.attacker, attack.card
        if not self._is_due(fight, name, card):
            return
        successes = yield from self._roll(fight, name, card, attack.target)
        if not successes:
            attack.fails = msg("misses {target}", target=attack.target)
        # An attack with several targets is rolled once, so the result lies on its user.
        result = {"use": "came-out", "by": successes - self.standard, "misses": not successes}
        if successes != self.standard and fight[name].is_fighting:
            yield from afflict(fight, name, IMPROVISED, (result,), 0, at_once=True)

    def _is_due(self, fight: Fight, name: str, card: Card) -> bool:
        """What was played with a card does not follow it into an abort."""
        play = fight.play(name)
        is_over = PURPOSE in play.rolls or holds.is_kept_up(fight, name, card.name)
        return not is_over and bool(self.unknown or not play.aborted)

    def _roll(self, fight: Fight, name: str, card: Card, target: str | None) -> Steps[int]:
        text = msg("How many adds does {name} get on {card}?", name=name, card=key_words(card.name))
        given = adds_of(fight, name)
        adds = yield from choose_number(fight, name, ADDS, text, 0, limits.DICE, default=given)

        def pool() -> Sum:
            traits = fight.terms(name, "agility", card.maneuver.technique)
            return (*traits, Term(ADDS, adds)) if adds else traits

        about = msg("improvising {card}", card=key_words(card.name))
        difficulty = self.difficulty_for(fight.sheet(name))
        rolled = yield from roll(
            fight, name, PURPOSE, pool, about, target=target, difficulty=difficulty
        )
        yield from end_effect(fight, name, ADDS)
        if not rolled.successes:
            yield from pay_early(fight, name)
            if rolled.botch:
                yield from next_turn(fight, name, keyword("botch"), speed=self.botch_speed)
            if self.unknown and self.health:
                yield from lose(fight, name, self.health, card.name, lethal=rolled.botch)
        return rolled.successes


class NonCombatant(Effect, frozen=True, tag="non-combatant"):
    """Its owner plays only Movement and the basic cards listed under `drills` on their sheet, and
    improvises nothing. With a `role`, that goes only for an owner whose sheet has this role."""

    role: str = ""

    def binds(self, sheet: Sheet) -> bool:
        return not self.role or key(sheet.details.get("role", "")) == key(self.role)

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        sheet, maneuver = fight.sheet(name), card.maneuver
        is_drilled = card.name in sheet.entries(DRILLS) or maneuver.technique == "athletics"
        is_open = (maneuver.kind == "basic" and is_drilled) or maneuver.kind == "stunt"
        if not self.binds(sheet) or (is_open and IMPROVISED not in card.marks):
            return ""
        return msg("{name} is a non-combatant, and knows only drills", name=name)


class Tries(Effect, frozen=True, tag="tries"):
    """While it lasts, its owner has a `card` that is not on their sheet."""

    card: str

    def note(self) -> Words:
        return msg("a card to try")

    def reshape_sheet(self, sheet: Sheet) -> Sheet:
        return structs.replace(sheet, maneuvers=(*sheet.maneuvers, self.card))


class IsWatched(Effect, frozen=True, tag="watched"):
    """Whoever sees its owner perform a Special Maneuver that they do not know has watched it once
    more. The count stops at `most`."""

    most: Count = 3

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card is None or not card.maneuver.is_special or IMPROVISED in card.marks:
            return
        if fight[name].hidden or holds.is_kept_up(fight, name, card.name):
            return
        learners = tuple(
            f.name
            for f in fight.state.fighting()
            if not f.sheet.guest
            and card.name not in f.sheet.maneuvers
            and f.sheet.entries(WATCHED).get(card.name, 0) < self.most
        )
        if learners:
            yield Watched(card.name, learners)


class Flawless(Effect, frozen=True, tag="flawless"):
    """In a roll that the storyteller calls for, its owner may take adds, or use a Special Maneuver
    for so many `successes` with no dice. Their powers outside the turn always count as that."""

    successes: Count = 4


class Adds(Effect, frozen=True, tag="adds"):
    """Bonus `dice` for its owner's next damage roll or improvisation. A Special Maneuver that is
    not improvised takes none."""

    dice: Count

    def note(self) -> Words:
        return plural("+{n} die", "+{n} dice", self.dice)

    def damage(self, fight: Fight, attack: Attack) -> int:
        return 0 if attack.card.maneuver.is_special else self.dice

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card and refuses_adds(card):
            yield Told(
                name, msg("gets no adds on {card}, a Special Maneuver", card=key_words(card.name))
            )

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield from end_effect(fight, attack.attacker, ADDS)


def refuses_adds(card: Card) -> bool:
    return card.maneuver.is_special and IMPROVISED not in card.marks


def adds_of(fight: Fight, name: str) -> int:
    return sum(effect.dice for _, effect in fight.lasting(name) if isinstance(effect, Adds))
