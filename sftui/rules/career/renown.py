"""What the Renown charts suggest, from what happened in a fight."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import structs

from sftui.rules.career import deeds
from sftui.rules.career.deeds import Deed
from sftui.rules.career.rank import home_division, rank_in
from sftui.rules.effects.terrain import home
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.state import Fighter, State
from sftui.rules.model.weapons import named_on
from sftui.words.message import msg

FAR = 4
"""So many Ranks apart is a mismatch."""


class Conduct:
    """How each fighter behaved, gathered from each event with the state just before it."""

    def __init__(self, happenings: Iterable[tuple[ev.Event, State]]) -> None:
        self.deeds: dict[str, list[Deed]] = defaultdict(list)
        self.was_hurt: set[str] = set()
        self.knockouts: dict[str, int] = defaultdict(int)
        self.met: set[frozenset[str]] = set()
        """Each pair of whom one attacked the other."""
        self._blocks: dict[str, int] = defaultdict(int)
        self._last_blow: ev.Damaged | None = None
        for event, state in happenings:
            self._watch(event, state)

    def _note(self, name: str, deed: Deed) -> None:
        if deed not in self.deeds[name]:
            self.deeds[name].append(deed)

    def _watch(self, event: ev.Event, state: State) -> None:
        match event:
            case ev.TargetNamed(name, target, card) if _are_foes(state, name, target):
                self.met.add(frozenset((name, target)))
                self._aimed(state, name, target, card)
            case ev.Damaged(name, amount) if amount:
                self.was_hurt.add(name)
                self._last_blow = event
                if event.by and _are_foes(state, event.by, name):
                    self.met.add(frozenset((event.by, name)))
                    self._hit(state, event.by, name)
            case ev.StatusChanged(name, "out") if (
                blow := self._last_blow
            ) and blow.fighter == name:
                if blow.by and _are_foes(state, blow.by, name):
                    self._felled(state, blow.by, name)
            case ev.Renamed():
                self._follow(event)
            case ev.TurnEnded():
                self._last_blow = None
                for fighter in state.fighting():
                    self._took_turn(state, fighter)

    def _follow(self, renamed: ev.Renamed) -> None:
        old, new = renamed.fighter, renamed.to
        self.deeds[new] = self.deeds.pop(old, [])
        self.knockouts[new] = self.knockouts.pop(old, 0)
        self._blocks[new] = self._blocks.pop(old, 0)
        self.was_hurt = {new if name == old else name for name in self.was_hurt}
        self.met = {frozenset(new if name == old else name for name in pair) for pair in self.met}
        self._last_blow = renamed.renaming.of(self._last_blow)

    def _aimed(self, state: State, name: str, target: str, card: str) -> None:
        played = fight_of(state).deck(name).cards.get(card)
        marks = played.marks if played else frozenset()
        if "bullet" in marks:
            self._note(name, deeds.FIREARM)
        elif "weapon" in marks and not is_armed(state.fighters[target]):
            self._note(name, deeds.ARMED)

    def _hit(self, state: State, name: str, target: str) -> None:
        if state.fighters[target].loses_turn == state.turn:
            self._note(name, deeds.HIT_DIZZIED)
        if any(hold.holder != name for hold in state.holds_on(target)):
            self._note(name, deeds.HIT_HELD)

    def _felled(self, state: State, name: str, target: str) -> None:
        self.knockouts[name] += 1
        if state.fighters[target].loses_turn == state.turn:
            self._note(name, deeds.FELLED_DIZZIED)
            self.deeds[name] = [deed for deed in self.deeds[name] if deed is not deeds.HIT_DIZZIED]

    def _took_turn(self, state: State, fighter: Fighter) -> None:
        name, play = fighter.name, state.plays[fighter.name]
        self._blocks[name] = self._blocks[name] + 1 if play.blocked else 0
        if self._blocks[name] > 3:
            self._note(name, deeds.TURTLED)
        foes = [foe for foe in state.opponents(name) if not foe.hidden]
        could_have = fighter.loses_turn != state.turn and play.progress != "lost"
        card = fight_of(state).deck(name).cards.get(play.card or "")
        chose_not_to = not (card and card.is_attack)
        if (
            foes
            and all(foe.loses_turn == state.turn for foe in foes)
            and could_have
            and chose_not_to
        ):
            self._note(name, deeds.SPARED)


def proposed(state: State, conduct: Conduct, name: str, division: str) -> list[Deed]:
    """For one fighter, once the fight is over. With no division it was a street fight, where
    only Honor is at stake, since Glory needs an audience."""
    fighter = state.fighters[name]
    found = [*conduct.deeds[name], *_of_the_result(state, conduct, fighter, division)]
    if not division:
        told_anyway = (deeds.FLED, deeds.BEAT_STRONGER, deeds.FIREARM)
        found = [d if d in told_anyway else structs.replace(d, glory=0) for d in found]
    return [at_home(fighter, deed) for deed in found if deed.honor or deed.glory]


def foes_fought(state: State, fighter: Fighter, conduct: Conduct | None) -> list[Fighter]:
    """Those against whom a fighter's result counts. With no `conduct`, it is judged by the end.

    It takes an attack, by either one. A duel needs none, since a ruling or a surrender may end
    it at once. Whoever is still unseen and on their feet has not been beaten.
    """
    entered = state.entered()
    in_view = [other for other in entered if other.name == fighter.name or not other.hidden]
    winner = state.result.winner if state.result else None

    def counts(foe: Fighter) -> bool:
        if foe.hidden and foe.status != "out" and foe.side != winner:
            return False
        if conduct and frozenset((fighter.name, foe.name)) in conduct.met:
            return True
        if conduct is None:
            left, full = fight_of(state).ruleset.wounds.health(foe)
            return foe.status != "fled" or left < full
        return len(in_view) == 2 and not foe.hidden and foe.status != "fled"

    return [other for other in entered if other.side != fighter.side and counts(other)]


def at_home(fighter: Fighter, deed: Deed) -> Deed:
    """An Arena of 2 doubles Glory, and one of 3 Honor too, losses included."""
    is_home = any(lasting.name == home.NAME for lasting in fighter.lasting)
    dots = fighter.sheet.rating("home_arena") if is_home and not deed.permanent else 0
    honor = 2 * deed.honor if dots >= 3 else deed.honor
    glory = 2 * deed.glory if dots >= 2 else deed.glory
    if (honor, glory) == (deed.honor, deed.glory):
        return deed
    return Deed(msg("{deed}, at home", deed=deed.text), honor, glory)


def _of_the_result(state: State, conduct: Conduct, fighter: Fighter, division: str) -> list[Deed]:
    sides = [other.side for other in state.entered()]
    foes = foes_fought(state, fighter, conduct)
    winner = state.result.winner if state.result else None
    fled = [deeds.FLED] if fighter.status == "fled" else []
    if winner is None or set(sides) == {fighter.side}:
        return fled

    def rank(other: Fighter) -> int:
        return rank_in(other.sheet, division or home_division(other.sheet))

    above = max(map(rank, foes), default=rank(fighter)) - rank(fighter)
    if winner != fighter.side:
        return [deeds.LOST, *_upset(-above, deeds.LOST_TO_LOWER, deeds.LOST_TO_FAR_LOWER), *fled]
    if not division:
        return [deeds.BEAT_STRONGER, *fled] if above >= FAR else fled
    found = [deeds.WON, *_upset(above, deeds.BEAT_HIGHER, deeds.BEAT_FAR_HIGHER)]
    if state.turn < 3:
        found.append(deeds.WON_FAST)
    if fighter.name not in conduct.was_hurt:
        found.append(deeds.UNHURT)
    if any(map(is_armed, foes)) and not is_armed(fighter):
        found.append(deeds.BEAT_DUELIST)
    if len(foes) > 1 and sides.count(fighter.side) == 1:
        found.append(structs.replace(deeds.OUTNUMBERED, glory=min(len(foes) - 1, 3)))
    return found + fled


def _upset(ranks_apart: int, near: Deed, far: Deed) -> list[Deed]:
    if ranks_apart <= 0:
        return []
    return [far if ranks_apart >= FAR else near]


def _are_foes(state: State, name: str, other: str) -> bool:
    return state.fighters[name].side != state.fighters[other].side


def is_armed(fighter: Fighter) -> bool:
    return bool(named_on(fighter.sheet)) and fighter.grip.place == "in hand"  # not prose: a key
