"""What each fighter has earned and done in a night."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sftui.rules.model import events as ev
from sftui.session.telling.ending import Tally, count_damage
from sftui.words.message import Words, msg


class NightTally:
    def __init__(self, events: Iterable[ev.Event | None]) -> None:
        self.earned: dict[str, Counter[str]] = defaultdict(Counter)
        self.damage: dict[str, Tally] = {}
        self.cups: dict[str, list[str]] = defaultdict(list)
        now_called: dict[str, str] = {}
        for event in events:
            count_damage(self.damage, event)
            match event:
                case ev.Earned(name, tally, amount):
                    self.earned[name][tally] += amount
                case ev.Renamed(name, to):
                    self.earned[to] = self.earned.pop(name, Counter())
                    self.cups[to] = self.cups.pop(name, [])
                    now_called = {
                        old: to if new == name else new for old, new in now_called.items()
                    }
                    now_called[name] = to
                case ev.TournamentWon(tournament, winner):  # an entry keeps the name that it had
                    self.cups[now_called.get(winner, winner)].append(tournament)

    def honours(self, name: str, party: Sequence[str]) -> list[Words]:
        own, *everyone = (self.damage.get(each, Tally()) for each in (name, *party))
        won: list[Words] = [msg("Won {tournament}", tournament=t) for t in self.cups[name]]
        if 0 < own.dealt == max(each.dealt for each in everyone):
            won.append(msg("Most damage: {damage}", damage=own.dealt))
        if 0 < own.best == max(each.best for each in everyone):
            won.append(msg("Hardest hit: {damage}", damage=own.best))
        return won
