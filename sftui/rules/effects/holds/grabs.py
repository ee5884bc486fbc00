"""What a grab may need before it is made, and what it does besides its damage."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.attacks.holds import BY_OWN_TECHNIQUE
from sftui.rules.combat.showing import fitting
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import amount
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg

FAILS, ALLOWED = keyword("it fails"), keyword("allow it")


class CatchesLeap(Effect, frozen=True, tag="catches-leap"):
    """It can only interrupt a target who is in the middle of an Aerial Maneuver."""

    switches = frozenset({Mark.MINDS_POSTURE})

    def note(self) -> Words:
        return msg("anti-air")

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        play = fight.play(target)
        unknown = fitting(fight, target, play.speed or 0) if play.card is None else []
        aloft = defence.posture(fight, target) is Mark.AERIAL
        if play.progress == "acting" and (aloft or any(Mark.AERIAL in c.marks for c in unknown)):
            return ""
        return msg("{target} is not in the middle of an Aerial Maneuver", target=target)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """A paper card has turned out not to be Aerial, or the storyteller has allowed this."""
        if attack.posture is not Mark.AERIAL:
            text = msg(
                "{target} is not in the air. What of {card}?",
                target=attack.target,
                card=key_words(attack.card.name),
            )
            picked = yield from choose(
                fight, attack.attacker, keyword("leap"), text, FAILS, ALLOWED
            )
            if picked == FAILS:
                attack.fails = msg("finds {target} on the ground", target=attack.target)


class HardLanding(Effect, frozen=True, tag="hard-landing"):
    """Its last hit adds `by` and the sum of `traits` to the Damage, and alone is marked with
    `words`. All of its hits add up for a dizzy."""

    by: int = 0
    traits: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    def damage(self, fight: Fight, attack: Attack) -> int:
        is_last = 0 < attack.hit == attack.hits - 1
        return amount(fight, attack.attacker, self.by, self.traits) if is_last else 0

    def dizzy_total(self, fight: Fight, attack: Attack) -> int:
        return attack.dealt

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.hit + 2 == attack.hits:
            attack.card = structs.replace(attack.card, marks=attack.card.marks.union(self.words))
        yield from ()


class Ensnare(Effect, frozen=True, tag="ensnare"):
    """Its successes cost no Health, and any one starts a Sustained Hold. That lasts up to a turn
    for each dot of the card's Technique."""

    switches = frozenset({Mark.HOLD, BY_OWN_TECHNIQUE})

    def note(self) -> Words:
        return msg("no damage")

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield from ()
        return True
