"""What is worth remembering of one session, as one viewer may know it."""

from zlib import crc32

import msgspec
from msgspec import Struct, structs

from sftui.rules.basics.composed_keys import bout_words
from sftui.rules.career.rank import rank_in
from sftui.rules.model import events as ev
from sftui.rules.model.season import Season
from sftui.rules.model.sheet import Purchase, Sheet
from sftui.rules.model.state import Game, State
from sftui.rules.views.table_view import PUBLIC, Viewer
from sftui.session.play.branching import origin_of
from sftui.session.play.timeline import Timeline
from sftui.session.telling.log import happenings
from sftui.session.telling.phrases import title_words
from sftui.words.message import Words

AWARDS = "awards"
_CHANGE_THE_SIDES = (ev.Joined, ev.Arrived, ev.HidingChanged, ev.SideChanged, ev.FightEnded)


class Face(Struct, omit_defaults=True):
    """What a session knows of someone, besides their name."""

    id: str = ""
    group: str = ""
    is_known: bool = False
    """The viewer may read their sheet."""
    ruleset: str = ""
    purchases: tuple[Purchase, ...] = ()
    line: str = ""
    is_guest: bool = False


class Moment(Struct, kw_only=True, omit_defaults=True, tag=True):
    position: int
    """How many of the session's events had happened, which is where a replay shows it."""
    occasion: str = ""
    """A fight, or the night's awards. Where branches each have one, only one counts."""
    sitting: int = 0
    """That in which its occasion was accepted, plus one."""


class Scene(Moment):
    title: Words
    """Empty for someone who was there outside any scene."""
    who: str


class Bout(Moment):
    """A fight, or a tournament's bout whose result was given."""

    title: Words
    sides: dict[str, str] = {}
    """By fighter."""
    last: int = 0
    """The position of the last thing that befell it."""
    is_decided: bool = False
    """False while it is on, and if its results were declined."""
    winner: str | None = None
    game: Game | None = None
    """What it gave its bracket. Format 1 has none, and there the title tells which game it was."""
    division: str = ""
    ranks: dict[str, int] = {}
    """Before it, of those on whose records it went."""
    is_knockout: bool = False
    has_hidden: bool = False
    """The players could not see one of its fighters."""


class Gain(Moment):
    who: str
    tally: str
    amount: int
    reason: Words


class Promotion(Moment):
    who: str
    rank: int
    division: str = ""


class Championship(Moment):
    who: str
    tournament: str
    id: str = ""


class Clearing(Moment):
    game: Game


class Circuit(Moment):
    id: str
    season: Season
    """Without its changes to sheets, and its newcomers' sheets."""


class Moments(Struct, omit_defaults=True):
    all: list[Scene | Bout | Gain | Promotion | Championship | Clearing | Circuit] = []
    faces: dict[str, Face] = {}
    adventures: list[str] = []
    """Their files, from the session's folder."""
    trail: list[int] = []
    """A checksum of the steps up to each, which a copy or a branch shares as far as its past."""
    ends: list[int] = []
    """The position after each of those."""


def moments_of(timeline: Timeline, viewer: Viewer) -> Moments:
    gathering = _Gathering(viewer)
    told = happenings(timeline, viewer)
    found, checksum = gathering.found, 0
    for number, step in enumerate(timeline.steps):
        gathering.sitting = step.sitting or gathering.sitting
        gathering.is_awarding = any(
            isinstance(event, ev.NightClosed) and event.is_first for event in step.override
        )
        for position in range(timeline.ends[number], timeline.ends[number + 1]):
            gathering.take(position + 1, *next(told))
        gathering.settling = None
        if number or not origin_of(timeline):
            checksum = crc32(msgspec.msgpack.encode(step), checksum)
            found.trail.append(checksum)
            found.ends.append(timeline.ends[number + 1])
    return found


class _Gathering:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.found = viewer, Moments()
        self.sitting, self.is_awarding = 0, False
        self.fight: Bout | None = None
        self.settling: Bout | None = None
        """The bout whose results this step gives."""
        self._seen_in: set[tuple[str, Words]] = set()
        self._position = 0
        self._sheets: dict[str, Sheet] = {}
        """Of those in the bout that is being settled, from before its results."""
        self._looked_at: list[str] = []
        """Who is in a scene of the adventure in which nothing has happened yet."""

    def take(self, position: int, event: ev.Event, seen: ev.Event | None, state: State) -> None:
        """Words and names come from `seen` alone. `event` only tells what counts."""
        self._position = position
        if isinstance(event, ev.FightSettled | ev.BoutDecided):
            self._sheets = {name: fighter.sheet for name, fighter in state.fighters.items()}
        if isinstance(event, ev.Joined | ev.SheetChanged | ev.Seated | ev.HidingChanged):
            self._look_round(state)
        if seen is not None:
            self._of_the_story(seen, state)
            self._of_a_career(seen, state)
        if fight := self.fight:
            if isinstance(event, ev.FightEnded) or (
                state.phase != "idle" and isinstance(event, _CHANGE_THE_SIDES)
            ):
                self._line_up(fight, state)
            self._follow(fight, event)

    def _of_the_story(self, seen: ev.Event, state: State) -> None:
        faces = self.found.faces
        waiting, self._looked_at = self._looked_at, []
        if not isinstance(seen, ev.SceneEntered | ev.SceneBegan | ev.AdventureOpened):
            for name in waiting:
                self._in_the_scene(name, state)
        match seen:
            case ev.SceneEntered(is_written=True):
                self._looked_at = [fighter.name for fighter in state.party()]
            case ev.SceneEntered() | ev.SceneBegan() | ev.Shown("title"):
                for fighter in filter(self.viewer.sees, state.party()):
                    self._in_the_scene(fighter.name, state)
            case ev.Shown("person", str(name)):
                faces.setdefault(name, Face())
                self._in_the_scene(name, state)
            case ev.PersonEntered(sheet):
                for earlier in sheet.also:
                    if earlier in faces and faces[earlier].id in ("", sheet.id):
                        self._rename(earlier, sheet.name, state)
                face = faces.setdefault(sheet.name, Face())
                face.id, face.line = sheet.id or face.id, sheet.line
                self._in_the_scene(sheet.name, state)
            case ev.Renamed():
                self._follow_a_name(seen, state)
            case ev.AdventureOpened(file) if file:
                self.found.adventures.append(file)
            case ev.PersonKept(name, character):
                faces.setdefault(name, Face()).id = character
            case ev.Joined(fighter) if state.fighters[fighter.name].party:
                self._in_the_scene(fighter.name, state)

    def _of_a_career(self, seen: ev.Event, state: State) -> None:
        position, bout = self._position, self.settling
        match seen:
            case ev.FightBegan(terms):
                occasion = f"{state.fight}-{state.terms.seed}"
                self.fight = Bout(title_words(terms.title), position=position, occasion=occasion)
                self.found.all.append(self.fight)
            case ev.BoutDecided(title, winner):
                self.settling = Bout(
                    bout_words(title), {}, position, True, winner or None, position=position
                )
                self.settling.occasion = f"given-{self.sitting}-{len(state.games)}-{title}"
                self.found.all.append(self.settling)
            case ev.GameRecorded(game) if game.is_cleared:
                self.found.all.append(Clearing(game, position=position))
            case ev.GameRecorded(game) if bout and not game.why:
                bout.game = game
                if bout is not self.fight:
                    self._enter_sides(bout, game)
            case ev.SeasonPassed(known_as, season):
                facts = structs.replace(season, growth=(), newcomers=())
                self.found.all.append(Circuit(known_as, facts, position=position))
            case ev.MatchRecorded(name, division, record, _, rank):
                if bout and (before := self._sheets.get(name)) and self.viewer != PUBLIC:
                    bout.division, bout.ranks[name] = division, rank_in(before, division)
                    bout.is_knockout |= bool(record.knockouts)
                if bout and bout is not self.fight and not record.draws:
                    bout.sides[name] = (bout.winner or "") if record.wins else ""
                if rank:
                    self._add(Promotion(name, rank, division, position=position), state)
            case ev.Earned(name, tally, amount, reason):
                self._add(Gain(name, tally, amount, reason, position=position), state)
            case ev.TournamentWon(tournament, winner, who, _, its_id):
                sides = bout.sides if bout else {}
                for name in who or [name for name, side in sides.items() if side == winner]:
                    self.found.faces.setdefault(name, Face())  # they may have won by a forfeit
                    self._add(Championship(name, tournament, its_id, position=position), state)

    def _follow(self, fight: Bout, event: ev.Event) -> None:
        match event:
            case ev.FightEnded(result):
                fight.is_decided, fight.winner = True, result.winner
            case ev.FightResumed() | ev.FightSettled(declined=True):
                fight.is_decided, fight.winner = False, None
            case ev.FightSettled():
                fight.sitting, self.settling = self.sitting + 1, fight
            case _:
                return
        fight.last = self._position

    def _add(self, moment: Gain | Promotion | Championship, state: State) -> None:
        if self.is_awarding:
            moment.occasion, moment.sitting = AWARDS, self.sitting + 1
        elif bout := self.settling or (self.fight if state.phase != "idle" else None):
            moment.occasion = bout.occasion
        self.found.all.append(moment)

    def _look_round(self, state: State) -> None:
        for fighter in filter(self.viewer.sees, state.fighters.values()):
            face = self.found.faces.setdefault(fighter.name, Face())
            face.group, sheet = fighter.group, fighter.sheet
            face.is_guest = fighter.party and sheet.guest
            self._sheets[fighter.name] = sheet
            if self.viewer.knows(fighter):
                face.is_known, face.ruleset, face.purchases = True, sheet.ruleset, sheet.ledger
                face.id = (sheet.id if sheet.name == fighter.name else "") or face.id

    def _line_up(self, fight: Bout, state: State) -> None:
        entered = state.entered()
        fight.has_hidden = self.viewer != PUBLIC and not all(map(PUBLIC.sees, entered))
        for fighter in state.fighters.values():
            if fighter.status == "aside":
                fight.sides.pop(fighter.name, None)
            elif self.viewer.sees(fighter):
                self.found.faces.setdefault(fighter.name, Face(group=fighter.group))
                fight.sides[fighter.name] = fighter.side
                fight.last = self._position

    def _enter_sides(self, bout: Bout, game: Game) -> None:
        """Of a bout that was not played. An entry stands for its members, if none has a record."""
        loser = next(side for side in game.sides if side != game.winner)
        bout.sides = {name: side or loser for name, side in bout.sides.items()}
        bout.sides |= {side: side for side in game.sides if side not in bout.sides.values()}
        for name in bout.sides:
            self.found.faces.setdefault(name, Face())

    def _follow_a_name(self, renamed: ev.Renamed, state: State) -> None:
        """The old face stays, for any earlier fight."""
        faces, old, new = self.found.faces, renamed.fighter, renamed.to
        faces[new] = structs.replace(faces.get(old, Face()), group=state.fighters[new].group)
        if fight := self.fight:
            renaming = renamed.renaming
            fight.winner = renaming.of(fight.winner, "winner")
            fight.sides = {
                renaming.of(name, "fighter"): renaming.of(side, "side")
                for name, side in fight.sides.items()
            }

    def _rename(self, old: str, new: str, state: State) -> None:
        if old == new or old in state.fighters or state.story.person(old):
            return
        self.found.faces.setdefault(new, self.found.faces.pop(old))
        for scene in self.found.all:
            if isinstance(scene, Scene) and scene.who == old:
                scene.who = new
                self._seen_in.add((new, scene.title))

    def _in_the_scene(self, name: str, state: State) -> None:
        title = state.scene if self.viewer == PUBLIC else state.story.scene
        if (name, title) not in self._seen_in:
            self._seen_in.add((name, title))
            self.found.all.append(Scene(title, name, position=self._position))
