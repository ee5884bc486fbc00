"""What each fighter has earned and done in a night."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sftui.rules.model import events as ev
from sftui.words.message import Words, msg


class NightTally:
    def __init__(self, events: Iterable[ev.Event | None]) -> None:
        self.earned: dict[str, Counter[str]] = defaultdict(Counter)
        self.dealt: Counter[str] = Counter()
        self.hardest: Counter[str] = Counter()
        self.cups: dict[str, list[str]] = defaultdict(list)
        now_called: dict[str, str] = {}
        for event in events:
            match event:
                case ev.Earned(name, tally, amount):
                    self.earned[name][tally] += amount
                case ev.Damaged(name, amount, _, by) if by != name:
                    self.dealt[by] += amount
                    self.hardest[by] = max(self.hardest[by], amount)
                case ev.Renamed(name, to):
                    self.earned[to] = self.earned.pop(name, Counter())
                    self.dealt[to] = self.dealt.pop(name, 0)
                    self.hardest[to] = self.hardest.pop(name, 0)
                    self.cups[to] = self.cups.pop(name, [])
                    now_called = {
                        old: to if new == name else new for old, new in now_called.items()
                    }
                    now_called[name] = to
                case ev.TournamentWon(tournament, winner):  # an entry keeps the name that it had
                    self.cups[now_called.get(winner, winner)].append(tournament)

    def honours(self, name: str, party: Sequence[str]) -> list[Words]:
        def leads(figures: Counter[str]) -> bool:
            return 0 < figures[name] == max(figures[other] for other in party)

        won: list[Words] = [msg("Won {tournament}", tournament=t) for t in self.cups[name]]
        if leads(self.dealt):
            won.append(msg("Most damage: {damage}", damage=self.dealt[name]))
        if leads(self.hardest):
            won.append(msg("Hardest hit: {damage}", damage=self.hardest[name]))
        return won
