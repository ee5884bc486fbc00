"""Everything that is true at one moment of a session. Only events change it.

The records inside are frozen, so a checkpoint is a shallow copy. It also means that a record
read before a `yield` may be stale after it: hold names, and read afresh.
"""

from copy import copy
from typing import Any, Literal

from msgspec import Struct, structs

from sftui.rules.basics.hexes import Hex
from sftui.rules.model.arena import Arena
from sftui.rules.model.maneuver import EffectRecord, Maneuver
from sftui.rules.model.sheet import Gains, Sheet
from sftui.rules.model.story import Story
from sftui.rules.model.tournament import Entry, Leaving
from sftui.words.message import Words

Phase = Literal["idle", "between turns", "cards", "acting", "ending"]
Status = Literal["fighting", "out", "fled", "surrendered", "aside"]
"""`aside` is a party member who has no part in this fight."""
Progress = Literal["choosing", "no card", "waiting", "acting", "done", "lost"]
HealthShown = Literal["bar", "word"]
Ending = Literal["knockout", "time", "retreat", "ruling"]


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who answers for a fighter. The rules never read this."""

    cards: Literal["storyteller", "paper", "autopilot"] = "storyteller"
    real_dice: bool = False
    asked: Literal["when attacked", "always", "only if shouted"] = "when attacked"  # not prose
    """When the storyteller is offered this fighter's interrupt. Paper players always shout."""


class Play(Struct, frozen=True):
    """A fighter's part in one turn: a called Speed, and a card that may still be unknown."""

    progress: Progress = "choosing"
    card: str | None = None
    speed: int | None = None
    together: tuple[str, ...] = ()
    shown: bool = False
    ruled: bool = False
    """The card breaks a rule, and the storyteller allowed it."""
    tie: tuple[int, ...] = ()
    aborted: bool = False
    interrupted: int | None = None
    """The number of the action that this one cut into."""
    plan: str | None = None
    """Whom the fighter means to attack."""
    target: str | None = None
    move_spent: int = 0
    hexes_moved: int = 0
    passed: tuple[Hex, ...] = ()
    """The hexes that the fighter has been in, while any weapon lay on the ground."""
    spent: tuple[str, ...] = ()
    """The pools that have been drawn on."""
    wounded: bool = False
    performed: bool = False
    blocked: bool = False
    down: bool = False
    displaced: bool = False
    """With no map: pushed, thrown or backed away this turn."""
    success: Literal["unbought", "promised", "bought"] = "unbought"
    rolls: tuple[str, ...] = ()
    """What each roll so far was for."""
    dealt: dict[str, int] = {}
    """Damage that counts towards a dizzy combo, by target."""


class Action(Struct, frozen=True):
    """An action under way. Each interrupt, and each second-hand attack, stacks another on top."""

    number: int
    fighter: str
    target: str | None = None
    paid: bool = False
    committed: bool = False
    """The dice are rolling: it is too late to interrupt or abort."""
    parted: bool = False
    """With no map: attacker or target has moved off since the target was named."""
    dodged: tuple[str, ...] = ()
    area: tuple[Hex, ...] = ()
    aimed_at: Hex | None = None
    """Where the target stood when they dodged. The projectile keeps to that line."""
    over: bool = False
    """Lost or aborted while its generator was suspended."""
    began_at: Hex | None = None
    warned: tuple[str, ...] = ()
    """Those who have had their chance to answer it."""
    source: str = ""
    """Of a second-hand attack: whose action set it off."""

    @property
    def owner(self) -> str:
        """Whose card and Speed it has."""
        return self.source or self.fighter


class Hold(Struct, frozen=True):
    holder: str
    victim: str
    card: str
    since: int


class Lasting(Struct, frozen=True, omit_defaults=True):
    """Effects that stay on a fighter from turn `starts` to turn `until`."""

    name: str
    effects: tuple[EffectRecord, ...]
    starts: int
    until: int | None = None
    """None: to the end of the fight."""
    source: str = ""
    counter: int = 0
    condition: str = ""
    """What the whole table can see of it, such as "frozen"."""
    ruleset: str = "sf20"
    """Whose words it is told in."""


class Zone(Struct, frozen=True, omit_defaults=True):
    """Effects that lie in some hexes, through turn `until`."""

    name: str
    hexes: tuple[Hex, ...]
    effects: tuple[EffectRecord, ...]
    until: int | None = None
    source: str = ""


class Grip(Struct, frozen=True, omit_defaults=True):
    """How things stand with the weapon that a fighter's sheet names."""

    place: Literal["in hand", "put away", "lost"] = "in hand"  # not prose
    fired: int = 0


class LooseWeapon(Struct, frozen=True, omit_defaults=True):
    """A weapon on the ground. With no map it has no hex."""

    name: str
    owner: str
    at: Hex | None = None
    fired: int = 0


class Fighter(Struct, frozen=True, omit_defaults=True):
    name: str
    """Unique in a fight, and the fighter's id in every event."""
    tag: str
    side: str
    sheet: Sheet
    pools: dict[str, int]
    """What is left of each pool and track."""
    status: Status = "fighting"
    at: Hex | None = None
    heading: Hex | None = None
    """The direction of the last step taken."""
    group: str = ""
    seat: Seat = Seat()
    party: bool = False
    """A player's character: stays for the whole session, and keeps no secrets from the table."""
    hidden: bool = False
    dizzied_on: int | None = None
    loses_turn: int | None = None
    lasting: tuple[Lasting, ...] = ()
    history: tuple[Play, ...] = ()
    """The last two turns, the latest last."""
    grip: Grip = Grip()
    source: str = ""
    """Where the fighter's own sheet file was, from the session's folder."""
    arrives: int = 0
    """The turn on which a reinforcement comes in."""
    stays_hidden: bool = False
    """A reinforcement who is still hidden on arriving."""
    character: str = ""
    """The id of the sheet that results are written to. A session of format 1 has none."""
    edition: str = ""
    """Stands for that sheet as it was read, to tell whether its file has been changed since."""
    formerly: tuple[str, ...] = ()
    """The names that they have had in this fight, the first one first."""

    @property
    def is_away(self) -> bool:
        """Someone from an earlier fight, who is kept only for their wounds and their record."""
        return self.status == "aside" and not (self.party or self.arrives)

    @property
    def is_fighting(self) -> bool:
        return self.status == "fighting"


class Terms(Struct, frozen=True, omit_defaults=True):
    """What a fight is fought under."""

    title: Words = ""
    """The storyteller's own text, or a phrase made of the sides."""
    ruleset: str = "sf20"
    house_rules: tuple[str, ...] = ()
    turn_limit: int = 10
    seed: int = 0
    division: str = ""
    game: tuple[str, str, int] | None = None
    """In a tournament: its file, the pairing, and how many games of it came before."""
    tournament: str = ""
    """The id of that file."""
    rung: int | None = None
    """In the demo: the opponent's place on its arcade ladder, from 1, or 0 for a single bout."""


class Game(Struct, frozen=True, omit_defaults=True):
    """One game of a pairing, to be entered in a tournament's bracket or cleared from it."""

    id: str
    tournament: str
    name: str
    file: str
    """The tournament's id, and what it and its file were called."""
    sides: tuple[str, str]
    number: int
    winner: str
    """Empty for a draw."""
    is_cleared: bool = False
    pairing: str = ""
    """Its id, in a system where the same two may meet again."""
    is_forfeit: bool = False
    """The loser gave up the whole pairing unfought."""
    why: Leaving | None = None
    """If it is no game but a departure: the first side leaves, and any second takes its place."""
    newcomer: Entry | None = None


class Result(Struct, frozen=True, omit_defaults=True):
    ended: Ending
    winner: str | None = None
    how: Literal["", "fled", "surrendered", "died"] = ""
    """Of a retreat in which they all gave up in one way, or a knockout in which someone died."""
    loser: str = ""
    """Of such a retreat, if the winners had only one opponent. Of a death, who it was."""


class State(Struct):
    terms: Terms = Terms()
    fight: int = 0
    turn: int = 0
    phase: Phase = "idle"
    result: Result | None = None
    last_gone: Status = "out"
    """What became of the last fighter to leave a fight."""
    arena: Arena | None = None
    maneuvers: dict[str, Maneuver] = {}
    """The session's own copy of each record. Replaced whole, never changed in place."""
    fighters: dict[str, Fighter] = {}
    plays: dict[str, Play] = {}
    actions: tuple[Action, ...] = ()
    actions_begun: int = 0
    holds: tuple[Hold, ...] = ()
    zones: tuple[Zone, ...] = ()
    loose: tuple[LooseWeapon, ...] = ()
    scene: Words = ""
    """The title that the players have been shown."""
    story: Story = Story()
    health_shown: HealthShown = "bar"
    """How the players see an opponent's Health."""
    is_settled: bool = False
    """The last fight's results have been accepted."""
    gains: dict[str, Gains] = {}
    """Replaced whole, like `maneuvers`."""
    games: tuple[Game, ...] = ()
    other_rolls: int = 0
    """How many rolls have been made by anyone who is not a fighter."""

    def checkpoint(self) -> "State":
        twin = copy(self)
        twin.fighters, twin.plays = dict(self.fighters), dict(self.plays)
        return twin

    def fighting(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.status == "fighting"]

    def entered(self) -> list[Fighter]:
        """All who take part in the fight, whether or not they are still in it."""
        return [fighter for fighter in self.fighters.values() if fighter.status != "aside"]

    def party(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.party]

    def opponents(self, name: str) -> list[Fighter]:
        side = self.fighters[name].side
        return [fighter for fighter in self.fighting() if fighter.side != side]

    def holds_on(self, victim: str) -> list[Hold]:
        return [hold for hold in self.holds if hold.victim == victim]

    def hold_by(self, holder: str) -> Hold | None:
        for hold in self.holds:
            if hold.holder == holder:
                return hold
        return None

    def change_fighter(self, name: str, /, **changes: Any) -> None:
        self.fighters[name] = structs.replace(self.fighters[name], **changes)

    def gain(self, name: str, /, **changes: Any) -> None:
        gains = structs.replace(self.gains.get(name, Gains()), **changes)
        self.gains = {**self.gains, name: gains}

    def change_story(self, **changes: Any) -> None:
        self.story = structs.replace(self.story, **changes)

    def change_play(self, name: str, /, **changes: Any) -> None:
        self.plays[name] = structs.replace(self.plays[name], **changes)

    def change_action(self, name: str, /, **changes: Any) -> None:
        """Change the action that a fighter has under way, if there is one."""
        self.actions = tuple(
            structs.replace(action, **changes)
            if action.fighter == name and not action.over
            else action
            for action in self.actions
        )
