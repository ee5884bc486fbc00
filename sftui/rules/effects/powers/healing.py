"""Healing."""

from sftui.rules.basics import limits
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat.asking import choose_number
from sftui.rules.combat.harm import lose, spend
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import amount
from sftui.rules.model.events import Restored, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, named


class Mends(Effect, frozen=True, tag="mends"):
    """Its user spends Chi, and each point gives back 1 Health: to a patient, or with `self_only`
    to the user. The sum of `traits`, if there are any, is the most that it gives at once.
    It heals what a rest would, or with `deep`, all that the game lets a power heal.
    Outside a fight it is used as a power, with no limit but the Chi."""

    traits: tuple[str, ...] = ()
    self_only: bool = False
    deep: bool = False

    def marks(self) -> frozenset[str]:
        aimed = () if self.self_only else (Mark.TARGETS, Mark.FRIENDLY)
        return frozenset({Mark.HEALS, *aimed})

    def note(self) -> Words:
        return msg("heals")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield from self.mend(fight, attack.attacker, attack.target, attack.card.name)

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        if self.self_only:
            yield from self.mend(fight, name, name, fight.play(name).card or "")

    def mend(self, fight: Fight, name: str, patient: str, card: str) -> Steps[None]:
        energy = fight.ruleset.traits.role("energy")
        lost = max(_gains(fight, patient, limits.RATING, deep=self.deep).values(), default=0)
        if lost <= 0:
            yield Told(patient, msg("has nothing that can be healed"))
            return
        most = fight[name].pools[energy]
        most = min(most, amount(fight, name, 0, self.traits)) if self.traits else most
        text = msg(
            "How much {pool} goes into healing {patient}?",
            pool=named(fight.ruleset.traits.label(energy)),
            patient=patient,
        )
        offered = yield from choose_number(
            fight, name, keyword("spend"), text, 0, most, default=min(most, lost)
        )
        paid = min(offered, lost)
        yield from spend(fight, name, {energy: paid}, card)
        for track, levels in _gains(fight, patient, paid, deep=self.deep).items():
            yield Restored(patient, track, levels, name)


class Siphons(Effect, frozen=True, tag="siphons"):
    """Once it has hit, each Chi spent, up to the sum of `traits`, takes 1 Health from the target
    with no Soak, and heals as much for its user."""

    switches = frozenset({Mark.TARGETS, Mark.IGNORES_BLOCK})

    traits: tuple[str, ...] = ("focus",)

    def note(self) -> Words:
        return msg("drains")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, card, ruleset = attack.attacker, attack.target, attack.card, fight.ruleset
        energy, lethal = ruleset.traits.role("energy"), Mark.LETHAL in card.marks
        most = min(amount(fight, name, 0, self.traits), fight[name].pools[energy])
        most = min(most, ruleset.wounds.endures(fight[target], lethal=lethal))
        text = msg(
            "How much {pool} does {name} spend on {card}?",
            pool=named(ruleset.traits.label(energy)),
            name=name,
            card=key_words(card.name),
        )
        paid = yield from choose_number(fight, name, keyword("spend"), text, 0, most, default=most)
        yield from spend(fight, name, {energy: paid}, card.name)
        yield from lose(fight, target, paid, card.name, lethal=lethal)
        for track, levels in _gains(fight, name, paid, deep=True).items():
            yield Restored(name, track, levels, name)


def _gains(fight: Fight, name: str, levels: int, *, deep: bool) -> dict[str, int]:
    """What so many levels of healing add to each track."""
    fighter, ruleset = fight[name], fight.ruleset
    track = ruleset.traits.role("vitality")
    shallow = {track: min(ruleset.wounds.rested(fighter)[track], fighter.pools[track] + levels)}
    after = ruleset.wounds.mended(fighter, levels) if deep else shallow
    return {
        each: to - fighter.pools[each] for each, to in after.items() if to > fighter.pools[each]
    }
