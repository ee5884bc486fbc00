"""A tournament's file on its own, with no session: what is wrong with it, and how it could end."""

from collections.abc import Callable
from pathlib import Path

from msgspec import structs

from sftui.analysis.tournament_trial import TournamentTrial
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.career.tournament import Entry, Tournament, pairings, still_in
from sftui.rules.model.state import Terms
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.rolling import fresh_seed
from sftui.store.arenas import default_arena
from sftui.store.disk.fields import at
from sftui.store.disk.files import encoding_warning, in_file
from sftui.store.roster import Roster
from sftui.store.sheets import SheetFile
from sftui.store.tournaments import check_division, load_tournament, stray_keys
from sftui.words.message import Words, msg, sentences


class TournamentFile:
    def __init__(
        self, path: Path, roster: Roster, members: Callable[[Entry], list[SheetFile]] | None = None
    ) -> None:
        """`members` finds an entry's sheets in a chronicle, where their files may have moved."""
        self.path, self.roster, self._members = path, roster, members
        self.tournament = load_tournament(path)
        if len(self.tournament.seeds) < 2:
            problem = msg(
                'a tournament needs two entrants or more, as entrants = ["Marisol", "ana.toml"].'
            )
            raise InputError(in_file(path, problem))
        self.warnings = [*filter(None, [encoding_warning(path)]), *uncounted(path, self.tournament)]
        self.seed: int | None = None
        """That of the simulation, if there has been one."""

    def look_for_sheets(self) -> None:
        """A bracket can be shown without them, so one that is missing only warns."""
        found: list[SheetFile] = []
        for entry in self._still_in():
            try:
                found += self._sheets(entry)
            except InputError as error:
                self.warnings.append(error.words)
        check_division(self.path, self.tournament, ruleset_among(found, self.roster))

    def simulate(self, seed: int | None) -> None:
        t, self.seed = self.tournament, fresh_seed() if seed is None else seed
        files = {entry.name: self._sheets(entry) for entry in self._still_in()}
        every = [file for team in files.values() for file in team]
        self.warnings += dict.fromkeys(warning for file in every for warning in file.warnings)
        self.warnings += [
            msg("{name}'s sheet is on paper, so a coin settles their bouts.", name=name)
            for name, team in files.items()
            if not team
        ]
        ruleset = ruleset_among(every, self.roster)
        if other := next((file for file in every if file.sheet.ruleset != ruleset), None):
            problem = msg(
                "{one}'s sheet is for {ruleset} and {other}'s for {another}. "
                "All entrants need sheets of one ruleset.",
                one=every[0].sheet.name,
                ruleset=ruleset,
                other=other.sheet.name,
                another=other.sheet.ruleset,
            )
            raise InputError(in_file(self.path, problem))
        check_division(self.path, t, ruleset)
        sides = list(map(key, files))  # as a fight tells them apart
        if twice := next((name for name in files if sides.count(key(name)) > 1), None):
            problem = msg(
                'two entrants are called "{name}". Give each a name of its own.', name=twice
            )
            raise InputError(in_file(self.path, problem))
        terms = Terms(
            ruleset=ruleset,
            house_rules=self.roster.house_rules,
            turn_limit=t.turn_limit,
            seed=self.seed,
            division=t.division,
        )
        teams = {name: [*map(self._entrant, team)] for name, team in files.items()}
        with at(self.path):
            self.tournament = TournamentTrial(t, teams, terms, default_arena).to_the_end()

    def _entrant(self, file: SheetFile) -> Entrant:
        source = str(file.path) if self.roster.is_own(file) else ""
        return structs.replace(file.entrant, source=source)

    def _still_in(self) -> list[Entry]:
        names = still_in(self.tournament)
        return [entry for entry in self.tournament.entries if entry.name in names]

    def _sheets(self, entry: Entry) -> list[SheetFile]:
        with at(in_file(self.path, f'entrant "{entry.name}"')):  # not prose: the file's own key
            if self._members and entry.ids:
                return self._members(entry)
            return [self.roster.find(member, self.path.parent) for member in entry.members]


def ruleset_among(entrants: list[SheetFile], roster: Roster) -> str:
    return entrants[0].sheet.ruleset if entrants else roster.ruleset


def uncounted(path: Path, tournament: Tournament) -> list[Words]:
    """Each key and each result in the file that the bracket passes over, and why."""
    counted = {pairing.id: pairing.games for pairing in pairings(tournament)}
    return stray_keys(path) + [
        in_file(path, _why_not(pairing, counted))
        for pairing, winners in tournament.games.items()
        if winners and not counted.get(pairing)
    ]


def _why_not(pairing: str, counted: dict[str, tuple[str, ...]]) -> Words:
    if pairing not in counted:
        problem = msg("games: there is no pairing {pairing}.", pairing=pairing)
        return sentences(problem, did_you_mean(pairing, counted))
    return msg(
        "games: {pairing} is not counted, since its winner is not in that pairing.", pairing=pairing
    )
