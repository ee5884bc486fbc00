"""The arcade and ranma house rules in random fights, undone and replayed."""

import pytest
from msgspec import structs

from sftui.rules.combat import hand
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.questions import ChooseCard
from sftui.rules.rulings import improvisation
from sftui.session.play.driver import Session
from tests.session.play.test_random_fights import snapshot
from tests.session.play.test_sweep import LIBRARY, Sweeper

ARCADE = [m.name for m in LIBRARY.records if m.book == "arcade"]
TECHNIQUES = {m.name: m.technique for m in LIBRARY.records if m.book == "ranma" and m.has_card}


class Improviser(Sweeper):
    def bout(self, turns):
        bout = super().bout(turns)
        terms = structs.replace(bout.terms, house_rules=("arcade", "ranma"))
        return structs.replace(bout, terms=terms)

    def _entrant(self, name, side):
        entrant = super()._entrant(name, side)
        traits = entrant.sheet.traits | dict.fromkeys(TECHNIQUES.values(), 2) | {"focus": 4}
        known = tuple(name for name in entrant.sheet.maneuvers if name not in TECHNIQUES)
        sheet = structs.replace(entrant.sheet, traits=traits, maneuvers=known)
        return structs.replace(entrant, sheet=sheet, records=LIBRARY.records_for(sheet))

    def _card(self, fight, name, among=()):
        specials = [c.name for c in fight.deck(name).cards.values() if c.maneuver.is_special]
        if among or not self._chance(0.4):
            return super()._card(fight, name, among)
        card = self.random.choice([c for c in specials if "Improvised" in c][-1:] or specials)
        together = () if "Improvised" in card else ("Improvise",)
        is_legal = not hand.breaks(fight, name, card, together)
        return PlayCard(name, card, together=together) if is_legal else super()._card(fight, name)

    def meddle(self, session):
        """What the storyteller does between answers."""
        fight, question = session.fight, session.question
        if isinstance(question, ChooseCard) and self._chance(0.3):
            name = question.fighter
            if fight.rating(name, "focus") >= 4:
                unknown = self.random.choice(improvisation.unknown_to(fight, name, LIBRARY))
                events = improvisation.try_unknown(fight, name, unknown)[1]
                session.override([*events, *improvisation.grant_adds(fight, name, 2)])


@pytest.mark.parametrize("seed", range(4))
def test_a_fight_ends_and_reads_back_the_same(seed, tmp_path):
    player = Improviser(seed, [*ARCADE, *TECHNIQUES], on_map=seed % 2)
    session = Session.open(tmp_path / "night.toml")
    player.start(session, 4)
    for _ in player.play(session):
        player.meddle(session)
    session.close()

    reopened = Session.open(tmp_path / "night.toml")
    reopened.close()

    assert session.state.result is not None
    assert snapshot(reopened) == snapshot(session)
    assert reopened.timeline.events == session.timeline.events
