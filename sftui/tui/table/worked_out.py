"""The views, hands and odds of a fight as it stands, each worked out once."""

from sftui.analysis.odds import Odds, odds_of
from sftui.rules.views.hand_view import HandView, hand_view, likely_target
from sftui.rules.views.table_view import TableView, Viewer, table_view
from sftui.session.play.driver import Session


class WorkedOut:
    """The table makes a new one whenever the state changes."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._views: dict[Viewer, TableView] = {}
        self._hands: dict[tuple[str, tuple[str, ...]], HandView] = {}
        self._odds: dict[tuple[str, tuple[str, ...]], dict[str, Odds | None]] = {}

    def view(self, viewer: Viewer) -> TableView:
        if viewer not in self._views:
            self._views[viewer] = table_view(self._session.fight, viewer)
        return self._views[viewer]

    def hand(self, name: str, together: tuple[str, ...] | None) -> HandView:
        fight = self._session.fight
        together = fight.play(name).together if together is None else together
        if (name, together) not in self._hands:
            target = likely_target(fight, name)
            self._hands[name, together] = hand_view(fight, name, target, together)
        return self._hands[name, together]

    def odds(self, hand: HandView) -> dict[str, Odds | None]:
        if not hand.target or hand.is_guest:
            return {}
        known = self._odds.setdefault((hand.fighter, hand.together), {})
        attacks = [row.card for row in hand.cards if row.pool is not None]
        for card in attacks:
            if card.name not in known:
                known[card.name] = odds_of(self._session.fight, hand.fighter, card, hand.target)
        return {card.name: known[card.name] for card in attacks}
