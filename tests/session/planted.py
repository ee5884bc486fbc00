"""Random evenings in which every secret holds a word of its own, such as `zq12x`."""

import re
from itertools import count

from msgspec import structs

from sftui.rules.career import aftermath
from sftui.rules.career.settlement import Settlement
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Throw
from sftui.rules.model.weapons import named_on, weapon_of, with_weapon
from sftui.rules.rulings import overruling, trait_rolls
from sftui.session.play.starting import start_fight
from sftui.session.telling.recap import conduct, recap
from tests.session.any_game import AnyGame

WORD = re.compile(r"zq\d+x")


def words_in(*things):
    return set(WORD.findall(" ".join(map(str, things)).lower()))


class Planter(AnyGame):
    """The first fighter is a player's, and the second an opponent in view. Any other may hide."""

    def __init__(self, seed, game):
        super().__init__(seed, game)
        self._numbers, self._entered = count(), []
        self._told, self._read = set(), 0

    def word(self):
        return f"zq{next(self._numbers)}x"

    def leaks(self, session, *public):
        """The planted words in `public` that the table has had no reason to learn."""
        events = session.timeline.events
        for event in events[self._read :]:
            self._told |= words_in(*self._told_by(event, session.state))
        self._read = len(events)
        for f in session.state.fighters.values():
            if not f.hidden:
                self._told |= words_in(f.name, named_on(f.sheet))
                if not any(o.hidden and o.name == f.side for o in session.state.fighters.values()):
                    self._told |= words_in(f.side)
        return words_in(*public) - self._told

    def _told_by(self, event, state):
        match event:
            case ev.CardShown(name, card, together):
                fighter = state.fighters[name]
                is_its_weapon = fighter.hidden and card == named_on(fighter.sheet)
                return () if is_its_weapon else (card, together)
            case ev.Told(_, text) if str(text).startswith("answers with"):
                return (text,)  # a riposte, done in full view
            case ev.Aborted(_, card):
                return (card,)
            case ev.EffectBegan(_, lasting) if "winding-up" in str(lasting.effects):
                return (lasting.name,)  # done in full view
        return ()

    def evening(self, session):
        """Yields after each step, from the line-up to the closing of the night."""
        start_fight(session, self.bout(turns=3))
        yield
        while session.question is not None:
            session.answer(self.answer(session.fight, session.question))
            yield
            if session.question and (events := self._meddling(session.fight)):
                session.override(events)
                yield
        session.override(self._results(session))
        yield
        session.override([ev.NightClosed(recap(session.timeline))])
        yield

    def bout(self, turns):
        bout = super().bout(turns)
        entrants, title = list(bout.entrants), ""
        if hidden := [e for e in entrants if e.hidden or e.arrives]:
            lurker = self.random.choice(hidden)
            title = f"The ambush of {lurker.sheet.name}" if self._chance(0.3) else ""
            if lurker.count == 1 and self._chance(0.3):  # those in view are named for their leader
                entrants[1] = structs.replace(entrants[1], side=lurker.sheet.name)
        terms = structs.replace(bout.terms, title=title)
        return structs.replace(bout, entrants=tuple(entrants), terms=terms, notes=self.word())

    def _entrant(self, name, side):
        place, entrant = len(self._entered), super()._entrant(name, side)
        self._entered.append(name)
        party = place == 0 or (place > 2 and self._chance(0.2))
        hidden = place > 1 and not party and self._chance(0.7)
        arrives = self.random.choice((0, 0, 0, 2, 3, 9)) if hidden else 0
        sheet, records = entrant.sheet, dict(entrant.records)

        def renamed(old):
            record = structs.replace(records.pop(old), name=self.word(), also=())
            records[record.name] = record
            return record.name

        def is_secret(known):
            # Jump is known by its name. A player's sheet is open: only what they play is not.
            return known != "Jump" and not (party and records[known].kind == "passive")

        maneuvers = tuple(renamed(m) if is_secret(m) else m for m in sheet.maneuvers)
        sheet = structs.replace(sheet, maneuvers=maneuvers, tallies={"honor": 3, "rank": 2})
        if not party:
            details = sheet.details | {"concept": self.word(), "notes": self.word()}
            sheet = structs.replace(sheet, style=self.word(), details=details)
        if hidden:
            sheet = structs.replace(sheet, name=self.word())
            side = self.random.choice((side, "", self.word()))
            if weapon := weapon_of(sheet, records):
                sheet = with_weapon(sheet, renamed(weapon.name))
        frail = (
            {self.ruleset.traits.role("vitality"): 2} if not hidden and self._chance(0.5) else {}
        )
        return structs.replace(
            entrant,
            sheet=sheet,
            records=records,
            side=side,
            party=party,
            hidden=hidden,
            arrives=arrives,
            pools=frail,
            source=f"{self.word()}.toml",
        )

    def _meddling(self, fight):
        """What the storyteller does between answers."""
        random, names = self.random, [f.name for f in fight.state.fighting()]
        name, other = random.choice(names), random.choice(names)
        match random.randrange(60):
            case 0:
                return [ev.Noted(self.word())]
            case 1 if fight[name].hidden:
                return overruling.set_hidden(fight, name, False)
            case 2 if not fight[name].hidden:
                return overruling.set_status(fight, name, random.choice(("out", "fled")))
            case 3 if name != other:
                traits = (self.ruleset.traits.role("might"),)
                difficulty = self.ruleset.dice.difficulty
                roll = ev.TraitRoll((name,), traits, difficulty, "resisted", (), other, traits)
                return trait_rolls.resolve(fight, roll, [Throw(), Throw()])
        return []

    def _results(self, session):
        fight, how = session.fight, conduct(session.timeline)
        if "honor" not in fight.ruleset.career.tallies:
            return aftermath.spoils(aftermath.for_winning(fight))
        settlement = Settlement(fight, "", how)
        settlement.judge_as("freestyle")
        return settlement.accepted()
