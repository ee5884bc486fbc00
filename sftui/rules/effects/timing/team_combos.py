"""Team combos, which the program notices by itself (C37)."""

from collections.abc import Iterator

from msgspec import Struct

from sftui.rules.basics.names import key
from sftui.rules.combat import ladder
from sftui.rules.combat.harm import end_effect, is_immune_to_dizzy
from sftui.rules.core.combo_steps import meets
from sftui.rules.core.effect import Effect, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import EffectBegan, SpeedSet, Told
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import TeamCombo
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg

_LABEL = keyword("team combo")


class Team(Struct, frozen=True):
    """A team combo whose members are all here, on one side, and have all learned it."""

    label: str
    combo: TeamCombo
    members: tuple[str, ...]


def teams_of(fight: Fight, name: str) -> Iterator[Team]:
    fighters = fight.state.fighters.values()
    allies = {key(f.name): f.name for f in fighters if f.side == fight[name].side}
    # One spelling of each serves every member, since their sheets may list them in any order.
    combos = {combo.identity: combo for f in fighters for combo in f.sheet.team_combos}
    for number, combo in enumerate(combos.values(), 1):
        members = tuple(allies.get(key(member), "") for member, _ in combo.parts)
        if name in members and all(_knows(fight, member, combo) for member in members):
            yield Team(_LABEL if number == 1 else f"{_LABEL} {number}", combo, members)


def _knows(fight: Fight, name: str, combo: TeamCombo) -> bool:
    return bool(name) and any(c.identity == combo.identity for c in fight.sheet(name).team_combos)


class TeamTotal(Effect, frozen=True, tag="team-total"):
    """What a team combo has dealt its owner `so_far`, as of which `step` and `turn`, and the
    `health` that this left. The program keeps it; no pack needs it."""

    so_far: int
    step: int
    turn: int
    health: int

    def note(self) -> Words:
        return msg("{damage} towards a dizzy", damage=self.so_far)


class Teamwork(Effect, frozen=True, tag="teamwork"):
    """Its owner's team combos count. An instant one goes at its slowest member's Speed. The
    damage of either kind adds up for a dizzy."""

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        for team in teams_of(fight, name):
            if not team.combo.extended and _all_play_it(fight, team):
                slowest = min(fight.play(member).speed or 0 for member in team.members)
                for member in team.members:
                    if fight.play(member).speed != slowest and ladder.can_change_card(
                        fight, member
                    ):
                        yield SpeedSet(member, slowest)
                        figure = fight.ruleset.traits.word_for("Speed")
                        keeps = msg(
                            "keeps time with the team, at {figure} {speed}",
                            figure=figure,
                            speed=slowest,
                        )
                        yield Told(member, keeps)

    def dizzy_total(self, fight: Fight, attack: Attack) -> int:
        teams = teams_of(fight, attack.attacker)
        return max((_earlier(fight, team, attack, since=0) or 0 for team in teams), default=0)

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        target, turn = attack.target, fight.state.turn
        for team in list(teams_of(fight, attack.attacker)):
            earlier = _earlier(fight, team, attack, since=attack.last)
            if earlier is None or not fight[target].is_fighting:
                continue
            if is_immune_to_dizzy(fight, target) or (team.combo.extended and not attack.last):
                yield from end_effect(fight, target, team.label)
            elif attack.last:
                step = team.members.index(attack.attacker)
                total = {"use": "team-total", "so_far": earlier + attack.last, "step": step}
                total |= {"turn": turn, "health": fight.ruleset.wounds.health(fight[target])[0]}
                goes_on = team.combo.extended and step + 1 < len(team.members)
                yield EffectBegan(target, Lasting(team.label, (total,), turn, turn + goes_on))


def _all_play_it(fight: Fight, team: Team, *, or_unknown: bool = False) -> bool:
    for member, (_, card) in zip(team.members, team.combo.parts, strict=True):
        play = fight.play(member)
        fits = meets(card, play.card, play.together) or (or_unknown and play.card is None)
        if not fits or play.speed is None or play.aborted:
            return False
    return True


def _earlier(fight: Fight, team: Team, attack: Attack, *, since: int) -> int | None:
    """The damage that a hit adds to, or None if the hit is no part of the combo.

    `since` is what the hit itself has already taken.
    """
    step, target = team.members.index(attack.attacker), fight[attack.target]
    if not meets(team.combo.parts[step][1], attack.card.name, attack.card.together):
        return None
    kept = (effect_of(x.effects[0]) for x in target.lasting if x.name == team.label)
    total = next((effect for effect in kept if isinstance(effect, TeamTotal)), None)
    if not team.combo.extended:
        if not _all_play_it(fight, team, or_unknown=True):
            return None
        speed = fight.play(attack.attacker).speed
        in_time = total and fight.play(team.members[total.step]).speed == speed
        return total.so_far if total and in_time else 0
    turn = fight.state.turn
    if total and (total.step, total.turn) in ((step, turn), (step - 1, turn - 1)):
        nobody_else = fight.ruleset.wounds.health(target)[0] + since == total.health
        if nobody_else:
            return total.so_far
    return None if step else 0
