"""Beats: a fight cut into the moments that a screen plays one after another.

They are made from the events that one viewer may see, and change nothing.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sftui.rules.basics.hexes import Hex
from sftui.rules.combat.combos import carries_on
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.state import Result, State
from sftui.rules.views.table_view import Viewer, health_seen, is_card_seen
from sftui.session.play.timeline import Timeline
from sftui.session.telling import blows
from sftui.session.telling.blows import Blow, Call, Played, Wound
from sftui.session.telling.ending import ending_of
from sftui.session.telling.phrases import ending_word
from sftui.words.message import msg, named

Kind = Literal["versus", "speeds", "move", "cards", "dice", "drain", "call", "end"]
Seen = Sequence[ev.Event | None]
"""In step with a timeline's events, as `Log.events` gives them."""

_SECONDS: dict[Kind, float] = {
    "versus": 2.2,
    "speeds": 0.7,
    "move": 0.18,  # a hex
    "cards": 0.7,
    "dice": 0.8,
    "drain": 0.7,
    "call": 0.75,
    "end": 1.0,
}
_UPSHOTS: dict[type[ev.Event], Call | None] = {
    ev.Dizzied: blows.DIZZY,
    ev.KnockedDown: blows.DOWN,
    ev.Held: blows.HELD,
    ev.Dodged: blows.DODGED,
    ev.Missed: blows.MISS,
    ev.ActionLost: None,
}
_ONLY_WALKED = msg("has nobody in reach")
"""No blow was struck, so none is called a miss."""


class Beat(Struct, frozen=True):
    kind: Kind
    position: int
    """How many of the timeline's events have happened by its end."""
    seconds: float
    """At the normal pace."""
    blow: Blow | None = None
    """As it stands by its end."""
    call: Call | None = None
    mover: str = ""
    path: tuple[Hex, ...] = ()


class BeatReader:
    """Reads on through a timeline from `position`. After an undo, make another."""

    def __init__(self, timeline: Timeline, viewer: Viewer, seen: Seen, position: int) -> None:
        self._timeline, self._viewer = timeline, viewer
        self.blow: Blow | None = None
        """The one under way, or else the last that landed."""
        self._landed: Blow | None = None
        self._open: dict[str, Blow] = {}
        """By attacker, for when an interrupted action goes ahead."""
        self._cut_into: dict[str, str | None] = {}
        self._has_hit = False
        """Whether the blow's rolls are those of a hit that is over."""
        step = timeline.turn_start(bisect_left(timeline.ends, _last_landing(seen, position)))
        self._state, self.position = timeline.state_at(step), timeline.ends[step]
        self.read(seen, position)

    def read(self, seen: Seen, end: int) -> list[Beat]:
        beats: list[Beat] = []
        for place in range(self.position, end):
            event = seen[place]
            before = self._vigour(event.fighter) if isinstance(event, ev.Damaged) else None
            self._timeline.events[place].apply(self._state)
            self.position = place + 1
            if isinstance(renamed := self._timeline.events[place], ev.Renamed):
                self._rename(renamed.fighter, renamed.to, is_seen=event is not None)
            elif isinstance(event, ev.Damaged):
                beats += self._damaged(event, before)
            elif isinstance(event, ev.FightEnded):
                beats += self._ended(event.result, seen)
            elif event is not None:
                beats += self._beats_of(event)
            if self.blow and self.blow.has_landed:
                self._landed = self.blow
        return beats

    def _rename(self, old: str, new: str, *, is_seen: bool) -> None:
        def now(name: str) -> str:
            return new if name == old else name

        def anew(blow: Blow | None) -> Blow | None:
            """A blow that would tell a hidden fighter's new name is dropped."""
            renamed = blow and blow.renamed(old, new)
            return renamed if is_seen or renamed == blow else None

        self.blow, self._landed = anew(self.blow), anew(self._landed)
        self._open = {now(name): kept for name, b in self._open.items() if (kept := anew(b))}
        self._cut_into = {now(name): to and now(to) for name, to in self._cut_into.items()}

    def _beats_of(self, event: ev.Event) -> Iterator[Beat]:
        blow = self.blow
        match event:
            case ev.FightBegan():
                self.blow = self._landed = None
            case ev.TurnBegan(turn):
                self.blow, self._open, self._cut_into = self._landed, {}, {}
                if turn == 1:
                    yield self._beat("versus")
                    yield self._beat("call", call=blows.FIGHT)
            case ev.SpeedsAnnounced(speeds) if speeds:
                yield self._beat("speeds")
            case ev.ActionBegan(name, other):
                self._cut_into[name] = other
            case ev.Moved(name, path):
                yield self._move(name, path)
            case ev.Displaced(name, _, to) if to is not None:
                yield self._move(name, (to,))
            case ev.TargetNamed(name, target, card, in_group):
                self._open[name] = self._aimed(name, card, target, in_group)
                yield self._turn_over(self._open[name])
            case ev.Threatened(name, target, card):
                self._open[name] = self._aimed(name, card, target)
                yield self._turn_over(self._open[name])
            case ev.Performed(name, card, is_attack):
                yield from self._performed(name, card, is_attack)
            case ev.Rolled(name) if blow and self._is_rolled_for(blow, event):
                rolls = () if self._has_hit else blow.rolls
                calls = tuple(c for c in blow.calls if c not in (blows.BLOCKED, blows.UNHURT))
                self.blow, self._has_hit = replace(blow, rolls=(*rolls, event), calls=calls), False
                yield self._beat("dice")
            case ev.Missed(name, card, why) if name not in self._open:
                yield self._turn_over(Blow(self._played(name, card)))
                yield from self._upshot(event, None if why == _ONLY_WALKED else blows.MISS)
            case ev.StatusChanged(name, "out") if blow and blow.wound and blow.wound.name == name:
                yield from self._upshot(event, blows.KNOCKOUT)
            case _ if type(event) in _UPSHOTS and self._open:
                yield from self._upshot(event, _UPSHOTS[type(event)])

    def _is_rolled_for(self, blow: Blow, roll: ev.Rolled) -> bool:
        names = [each.name for each in (blow.attacker, blow.defender) if each]
        is_on = bool(self._open) and self._state.phase == "acting"
        return is_on and roll.fighter in names and roll.purpose != "tie" and not roll.was_called

    def _aimed(self, name: str, card: str, target: str | None, in_group: bool = False) -> Blow:
        fighter = self._state.fighters.get(name)
        # A combo is on a sheet, so it is called only for those who may read that.
        is_known = fighter is not None and self._viewer.knows(fighter)
        together = self._state.plays[name].together if is_known else ()
        return Blow(
            self._played(name, card) if fighter else None,
            self._played(target) if target and target != name else None,
            interrupts=target is not None and self._cut_into.get(name) == target,
            is_combo=is_known and carries_on(fight_of(self._state), name, card, together),
            is_one_of_many=in_group,
        )

    def _performed(self, name: str, card: str, is_attack: bool) -> Iterator[Beat]:
        if not (is_attack and name in self._open):
            aimed = self._aimed(name, card, self._cut_into.get(name))
            self._open[name] = replace(aimed, is_attack=is_attack)
            yield self._turn_over(self._open[name])
        elif (blow := self._open[name]) != self.blow and blow.defender:
            # Someone has cut in, and the defender's card may be face up by now.
            yield self._turn_over(replace(blow, defender=self._played(blow.defender.name)))

    def _turn_over(self, blow: Blow) -> Beat:
        self.blow, self._has_hit = blow, False
        return self._beat("cards")

    def _damaged(self, event: ev.Damaged, before: float | None) -> Iterator[Beat]:
        name, blow = event.fighter, self._blow_that_did(event)
        earlier = blow.wound
        hits = (*(earlier.hits if earlier else ()), event.amount)
        whole = earlier.whole if earlier else before
        fight, fighter = fight_of(self._state), self._state.fighters[name]
        after, word = health_seen(fight, fighter, self._viewer)
        points = "{}/{}".format(*fight.ruleset.wounds.health(fighter))
        left = points if self._viewer.knows(fighter) else named(word)
        self.blow = replace(blow, wound=Wound(name, hits, before, after, whole, left))
        self._has_hit = True
        yield self._beat("drain")
        if not event.amount:
            if len(hits) == 1 and blow.attacker:
                is_blocked = self._state.plays[name].blocked
                yield from self._call(blows.BLOCKED if is_blocked else blows.UNHURT)
            return
        landed = sum(map(bool, hits))
        outdated = blows.BLOCKED, blows.UNHURT, blows.hits(landed - 1)
        self.blow = replace(self.blow, calls=tuple(c for c in blow.calls if c not in outdated))
        if landed > 1:
            yield from self._call(blows.hits(landed))
        if blow.interrupts:
            yield from self._call(blows.COUNTER)
        if blow.is_combo:
            yield from self._call(blows.COMBO)

    def _blow_that_did(self, event: ev.Damaged) -> Blow:
        """The one under way, unless this is another victim of it, or harm from elsewhere."""
        blow, victim = self.blow, self._played(event.fighter)
        by = blow.attacker.name if blow and blow.attacker else ""
        if blow is None or by != event.by or ((by or blow.wound) and by not in self._open):
            striker = self._played(event.by, event.card) if event.by else None
            return Blow(striker, victim)
        if blow.defender and blow.defender.name == victim.name:
            return blow
        return replace(blow, defender=victim, interrupts=False, wound=None, calls=(), upshot=())

    def _upshot(self, event: ev.Event, call: Call | None) -> Iterator[Beat]:
        if self.blow:
            self.blow = replace(self.blow, upshot=(*self.blow.upshot, event))
            yield from self._call(call) if call else ()

    def _call(self, call: Call) -> Iterator[Beat]:
        if self.blow and call not in self.blow.calls:
            self.blow = replace(self.blow, calls=(*self.blow.calls, call))
            yield self._beat("call", call=call)

    def _ended(self, result: Result, seen: Seen) -> Iterator[Beat]:
        is_called = self.blow is not None and blows.KNOCKOUT in self.blow.calls
        self.blow, self._open = None, {}
        if not (result.ended == "knockout" and is_called and not result.how):
            yield self._beat("call", call=Call(named(ending_word(result)), "danger"))
        fighters = filter(self._viewer.sees, self._state.fighters.values())
        winners = [f.name for f in fighters if f.side == result.winner and f.status != "aside"]
        if (ending := ending_of(seen, self.position)) and ending.is_perfect(winners):
            yield self._beat("call", call=blows.PERFECT)
        yield self._beat("end")
        self.blow = self._landed

    def _move(self, name: str, path: tuple[Hex, ...]) -> Beat:
        seconds = _SECONDS["move"] * (len(path) + 1)
        return Beat("move", self.position, seconds, self.blow, mover=name, path=path)

    def _beat(self, kind: Kind, call: Call | None = None) -> Beat:
        seconds = _SECONDS[kind]
        if call in (blows.KNOCKOUT, blows.PERFECT):
            seconds *= 2
        elif kind != "speeds" and self.blow and self.blow.is_one_of_many:
            seconds /= 2
        return Beat(kind, self.position, seconds, self.blow, call)

    def _played(self, name: str, card: str = "") -> Played:
        """`card` is one that an event has just named."""
        state = self._state
        play = state.plays[name]
        is_seen = is_card_seen(state, state.fighters[name], self._viewer)
        is_announced = state.phase in ("acting", "ending")
        if not is_announced:
            return Played(name, card or None)
        # A second-hand attack has the Speed of the action that set it off.
        owner = next((a.owner for a in state.actions[-1:] if card and a.fighter == name), name)
        return Played(name, card or (play.card if is_seen else None), state.plays[owner].speed)

    def _vigour(self, name: str) -> float | None:
        return health_seen(fight_of(self._state), self._state.fighters[name], self._viewer)[0]


def _last_landing(seen: Seen, position: int) -> int:
    """The position just after the last blow landed, or else after the last fight began."""
    marks = ev.Damaged, ev.Missed, ev.Dodged, ev.Held, ev.FightBegan
    return next((n for n in range(position, 0, -1) if isinstance(seen[n - 1], marks)), 0)


def state_after(timeline: Timeline, position: int) -> State:
    """A state of the caller's own, once so many events have happened."""
    whole = bisect_right(timeline.ends, position) - 1
    state = timeline.state_at(whole)
    for event in timeline.events[timeline.ends[whole] : position]:
        event.apply(state)
    return state
