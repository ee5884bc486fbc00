"""A fight's results, while the storyteller can still change them."""

from collections.abc import Mapping
from itertools import combinations

from msgspec import Struct, structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import next_after
from sftui.rules.career import aftermath, deeds, renown, ring_doctor, titles
from sftui.rules.career.deeds import Deed
from sftui.rules.career.rank import DIVISIONS, own_division, rank_in
from sftui.rules.career.renown import Conduct
from sftui.rules.core.fight import Fight
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.questions import Roll
from sftui.rules.model.sheet import Record, Sheet
from sftui.rules.model.state import Result

STREET_FIGHT = ""
"""In place of a division. It goes on nobody's record."""
_BY_RANK = [
    deed.text
    for deed in (
        deeds.BEAT_STRONGER,
        deeds.BEAT_HIGHER,
        deeds.BEAT_FAR_HIGHER,
        deeds.LOST_TO_LOWER,
        deeds.LOST_TO_FAR_LOWER,
    )
]


class Settlement(Struct):
    fight: Fight
    division: str
    conduct: Conduct | None = None
    """With none, the fight is judged by how it ended."""
    deeds: dict[str, list[Deed]] = {}
    staying: set[str] = set()
    """Who passes up the chance of a higher Rank."""
    first: dict[str, str | None] = {}
    """The pool that a fighter's Honor roll fills first."""

    @classmethod
    def proposed(cls, fight: Fight, conduct: Conduct) -> "Settlement":
        """What the charts suggest. A duel is a match, even if its terms name no division."""
        state = fight.state
        is_duel = len(state.entered()) == 2
        settlement = cls(fight, STREET_FIGHT, conduct)
        own = settlement.own_divisions
        usual = own[0] if len(own) == 1 else DIVISIONS[0]
        settlement.judge_as(state.terms.division or (usual if is_duel else STREET_FIGHT))
        return settlement

    @classmethod
    def on_paper(cls, fight: Fight, winner: str, *, by_knockout: bool) -> "Settlement":
        """For a bout that has only begun in `fight`. With no winner it was a draw.

        Nothing is proposed that rests on how it went, such as a quick win.
        """
        state, conduct = fight.state.checkpoint(), Conduct(())
        entered = state.entered()
        is_knockout = bool(winner) and by_knockout
        conduct.was_hurt = {fighter.name for fighter in entered}
        conduct.met = set(map(frozenset, combinations(conduct.was_hurt, 2)))
        conduct.knockouts.update({f.name: int(is_knockout and f.side == winner) for f in entered})
        state.turn = limits.TURNS
        ev.FightEnded(Result("knockout" if is_knockout else "time", winner or None)).apply(state)
        return cls.proposed(fight_of(state), conduct)

    @property
    def names(self) -> list[str]:
        return [fighter.name for fighter in aftermath.with_a_career(self.fight.state)]

    @property
    def own_divisions(self) -> list[str]:
        """Those of the table's own that the fighters' sheets name."""
        named = (own_division(self.fight[name].sheet) for name in self.names)
        return [*dict.fromkeys(filter(None, named))]

    def judge_as(self, division: str) -> None:
        """The deeds are proposed afresh, since the charts depend on the division."""
        state, conduct = self.fight.state, self.conduct or Conduct(())
        self.division = division
        self.deeds = {name: renown.proposed(state, conduct, name, division) for name in self.names}

    def next_division(self) -> None:
        own = self.fight.state.terms.division
        choices = [*dict.fromkeys((*DIVISIONS, *self.own_divisions, own, STREET_FIGHT))]
        self.judge_as(next_after(self.division, choices))

    def add_deed(self, name: str, deed: Deed) -> None:
        self.deeds[name].append(renown.at_home(self.fight[name], deed))

    def drop_deed(self, name: str, place: int) -> None:
        del self.deeds[name][place]

    def set_points(self, name: str, place: int, kind: str, points: int) -> None:
        """`kind` is honor or glory."""
        self.deeds[name][place] = structs.replace(self.deeds[name][place], **{kind: points})

    def record_of(self, name: str) -> Record:
        knockouts = self.conduct.knockouts[name] if self.conduct else 0
        return aftermath.record_of(self.fight.state, self.fight[name], knockouts)

    def guests_deeds(self, name: str) -> list[Deed]:
        """A guest's Rank is not known, so nothing is proposed that rests on it."""
        proposed = renown.proposed(
            self.fight.state, self.conduct or Conduct(()), name, self.division
        )
        return [deed for deed in proposed if deed.text not in _BY_RANK]

    def ranks_of(self, name: str) -> tuple[int, int]:
        """Before the match, and after it."""
        after = self._sheet_after(name, advances=name not in self.staying)
        return rank_in(self.fight[name].sheet, self.division), rank_in(after, self.division)

    def may_stay(self, name: str) -> bool:
        """Whether a higher Rank is the fighter's to choose."""
        if self.division == STREET_FIGHT:
            return False
        return self._sheet_after(name, advances=True) != self._sheet_after(name, advances=False)

    def switch_staying(self, name: str) -> None:
        self.staying ^= {name}

    def next_pool_first(self, name: str) -> None:
        pools = [None, *aftermath.missing(self.fight, name)]
        self.first[name] = pools[(pools.index(self.first.get(name)) + 1) % len(pools)]

    def roll_to_type(self, throws: Mapping[str, Throw]) -> Roll | None:
        """The next Honor roll of real dice that is not among `throws`."""
        for name in self.names:
            roll = aftermath.honor_roll(self.fight, name)
            if roll and self.fight[name].seat.real_dice and name not in throws:
                return roll
        return None

    def accepted(self, throws: Mapping[str, Throw] = {}) -> list[ev.Event]:
        """The program makes any Honor roll that is not among `throws`."""
        events = ring_doctor.worn_off(self.fight)
        if not self.fight.ruleset.career.has_renown:
            return events + aftermath.spoils(aftermath.for_winning(self.fight))
        events.append(ev.FightSettled())
        for name in self.names:
            fighter = self.fight[name]
            if self.division != STREET_FIGHT:
                record, foes = self.record_of(name), self._foes_of(name)
                advances = name not in self.staying
                events += aftermath.recorded(
                    fighter, self.division, record, foes, advances=advances
                )
                beaten = foes if record.wins else ()
                events += titles.earned(name, fighter.sheet, self.ranks_of(name), beaten)
            events += aftermath.earned(fighter, self.deeds.get(name, ()))
            throw = throws.get(name, Throw())
            events += aftermath.honor_rolled(self.fight, name, throw, self.first.get(name))
        return events

    def _foes_of(self, name: str) -> list[Sheet]:
        return aftermath.foes_of(self.fight.state, self.fight[name], self.conduct)

    def _sheet_after(self, name: str, *, advances: bool) -> Sheet:
        record, foes = self.record_of(name), self._foes_of(name)
        sheet = self.fight[name].sheet
        return aftermath.after_match(sheet, self.division, record, foes, advances=advances)[0]
