"""What each viewer may see of the state. `public_events` does the same for events.

A view lists what it shows, so a new field starts hidden.
"""

from math import ceil
from typing import Literal

from msgspec import Struct

from sftui.rules.basics.hexes import Hex
from sftui.rules.combat import ladder
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.outcome import DEAD
from sftui.rules.core.fight import Fight
from sftui.rules.model.arena import Arena
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Fighter, Lasting, Phase, Progress, Result, State, Status
from sftui.rules.model.story import Exhibit
from sftui.rules.views.veil import SOMETHING, Veil
from sftui.words.message import Words, keyword

UNARMED = keyword("unarmed")
HEALTH_WORDS = (
    keyword("beaten"),
    keyword("reeling"),
    keyword("hurt"),
    keyword("bruised"),
    keyword("unhurt"),
)
_GONE = (keyword("out"), keyword("fled"), keyword("surrendered"))
"""The statuses that are shown as a condition."""


class Viewer(Struct, frozen=True):
    role: Literal["storyteller", "public", "fighter"]
    name: str = ""

    def runs(self, fighter: Fighter) -> bool:
        """Whether this viewer holds the fighter's cards."""
        return self.role == "storyteller" or self.name == fighter.name

    def knows(self, fighter: Fighter) -> bool:
        """Whether this viewer may read the fighter's sheet."""
        return self.runs(fighter) or (self.role == "public" and fighter.party)

    def sees(self, fighter: Fighter) -> bool:
        return self.runs(fighter) or not fighter.hidden

    def veil(self, state: State) -> Veil:
        return Veil(state.fighters.values(), self.sees)


STORYTELLER = Viewer("storyteller")
PUBLIC = Viewer("public")


class FighterView(Struct, frozen=True):
    name: str
    tag: str
    side: str
    group: str
    party: bool
    status: Status
    at: Hex | None
    vigour: float | None
    """Health as a fraction: exact if the viewer knows the fighter, None if only the word shows."""
    word: str
    """One of `HEALTH_WORDS`. It is a key, as are `conditions` and `posture`."""
    progress: Progress
    speed: int | None
    card: str | None
    target: str | None
    conditions: tuple[str, ...]
    posture: str
    hidden: bool = False
    is_away: bool = False
    sheet: Sheet | None = None
    pools: dict[str, int] | None = None
    lasting: tuple[Lasting, ...] = ()
    buying: bool = False
    on_paper: bool = False
    colour: int = 0
    """The side's number. It is the same for every viewer, and counts no side that is unseen."""


class TableView(Struct, frozen=True):
    title: Words
    ruleset: str
    fight: int
    turn: int
    turn_limit: int
    phase: Phase
    result: Result | None
    arena: Arena | None
    fighters: dict[str, FighterView]
    """In joining order."""
    ladder: tuple[str, ...]
    """Those in this fight: slowest first once Speeds are announced, then those with no card."""
    actor: str | None
    scene: Words
    zones: dict[Hex, str]
    """What lies in each hex that has something in it."""
    threatened: tuple[Hex, ...]
    """Where an area attack is about to land."""
    stage: tuple[Exhibit, ...] = ()
    """What the players have been shown of the story, while no fight has their eyes."""
    is_left_behind: bool = False
    """The story has gone on since the last fight, if there was one."""
    adventure: str = ""
    """Its title, once the players have been shown that."""

    @property
    def on_show(self) -> tuple[str, ...]:
        """The ladder, and between fights the rest of the party too."""
        aside = (n for n, f in self.fighters.items() if n not in self.ladder and not f.is_away)
        return (*self.ladder, *aside) if self.phase == "idle" else self.ladder


def table_view(fight: Fight, viewer: Viewer = STORYTELLER) -> TableView:
    state, veil = fight.state, viewer.veil(fight.state)
    in_view = filter(viewer.sees, state.fighters.values())
    sides = _sides(state)
    seen = {f.name: _fighter_view(fight, f, viewer, veil, sides.index(f.side)) for f in in_view}
    unseen = state.fighters.keys() - seen
    names = [name for name, fighter in seen.items() if fighter.status != "aside"]
    if state.phase != "cards":
        names.sort(key=lambda n: (1,) if seen[n].speed is None else (0, *ladder.rank(fight, n)))
    acting = [action.fighter for action in state.actions if action.fighter in seen]
    return TableView(
        title=veil.title(state.terms),
        ruleset=state.terms.ruleset,
        fight=state.fight,
        turn=state.turn,
        turn_limit=state.terms.turn_limit,
        phase=state.phase,
        result=veil.result(state.result) if state.result else None,
        arena=state.arena,
        fighters=seen,
        ladder=tuple(names),
        actor=acting[-1] if acting else None,
        scene=state.scene,
        zones={x.at: x.name for x in state.loose if x.at and x.owner in seen}
        | {at: SOMETHING if z.source in unseen else z.name for z in state.zones for at in z.hexes},
        threatened=tuple(at for a in state.actions if a.fighter in seen for at in a.area),
        stage=state.story.on_show if state.phase == "idle" and state.story.is_up else (),
        is_left_behind=state.phase == "idle" and state.story.is_up,
        adventure=state.story.title if state.story.is_title_known else "",
    )


def _sides(state: State) -> list[str]:
    """Those that the players have yet to see come last."""
    fighters = sorted(state.fighters.values(), key=lambda f: (f.hidden, f.status == "aside"))
    return list(dict.fromkeys((*state.story.sides, *(fighter.side for fighter in fighters))))


def conditions(state: State, fighter: Fighter) -> tuple[str, ...]:
    if not fighter.is_fighting:
        if any(each.condition == DEAD for each in fighter.lasting):
            return (DEAD,)
        return (fighter.status,) if fighter.status in _GONE else ()
    turn = state.turn + 1 if state.phase in ("between turns", "idle") else state.turn  # not prose
    holds = {
        keyword("dizzy"): fighter.loses_turn is not None and fighter.loses_turn >= turn,
        keyword("down"): state.plays[fighter.name].down,
        keyword("held"): bool(state.holds_on(fighter.name)),
        keyword("holding"): state.hold_by(fighter.name) is not None,
        UNARMED: fighter.grip.place == "lost",
    }
    holds |= {
        x.condition: True
        for x in fighter.lasting
        if x.condition and (x.until is None or x.until >= turn)
    }
    return tuple(condition for condition, does in holds.items() if does)


def health_seen(fight: Fight, fighter: Fighter, viewer: Viewer) -> tuple[float | None, str]:
    """`FighterView.vigour` and `FighterView.word`."""
    left, full = fight.ruleset.wounds.health(fighter)
    vigour = min(1, left / full) if full else 0
    eighths = 8 if vigour >= 1 else min(7, ceil(vigour * 8))  # any loss shows
    rough = eighths / 8 if fight.state.health_shown == "bar" else None
    word = HEALTH_WORDS[4 if vigour >= 1 else ceil(vigour * 3)]
    return vigour if viewer.knows(fighter) else rough, word


def is_in_the_open(lasting: Lasting) -> bool:
    """The rest are the rules' own notes, which may tell of a blow to come or a card face down."""
    names_cards = any(
        record["use"] == "forbid" and record.get("only") for record in lasting.effects
    )
    is_a_note = lasting.counter or not lasting.effects or names_cards
    return bool(lasting.condition) or not is_a_note


def is_card_seen(state: State, fighter: Fighter, viewer: Viewer) -> bool:
    is_over = state.phase in ("between turns", "idle")  # not prose
    shown = state.plays[fighter.name].shown
    return shown or _holds_card(fighter, viewer) or (viewer.runs(fighter) and is_over)


def _holds_card(fighter: Fighter, viewer: Viewer) -> bool:
    """The autopilot's choice is kept even from the storyteller, who may be playing against it."""
    return viewer.runs(fighter) and (fighter.seat.cards != "autopilot" or viewer.role == "fighter")


def _fighter_view(
    fight: Fight, fighter: Fighter, viewer: Viewer, veil: Veil, colour: int
) -> FighterView:
    state, play = fight.state, fight.play(fighter.name)
    runs, knows = viewer.runs(fighter), viewer.knows(fighter)
    vigour, word = health_seen(fight, fighter, viewer)
    has_excuse = bool(set(conditions(state, fighter)) - {UNARMED})
    sat_out = state.phase == "cards" and play.progress == "no card" and not has_excuse  # not prose
    holds_card, card_seen = _holds_card(fighter, viewer), is_card_seen(state, fighter, viewer)
    target = play.target if play.target and viewer.sees(state.fighters[play.target]) else None
    lasting = (x for x in fighter.lasting if runs or (knows and is_in_the_open(x)))
    return FighterView(
        name=fighter.name,
        tag=fighter.tag,
        side=veil.name(fighter.side),
        group=fighter.group,
        party=fighter.party,
        status=fighter.status,
        at=fighter.at,
        vigour=vigour,
        word=word,
        progress="waiting" if sat_out and not runs else play.progress,
        speed=play.speed if holds_card or state.phase != "cards" else None,
        card=play.card if card_seen else None,
        target=target,
        conditions=conditions(state, fighter),
        posture=(defence.posture(fight, fighter.name) or "") if card_seen else "",
        hidden=fighter.hidden,
        is_away=fighter.is_away,
        sheet=fighter.sheet if knows else None,
        pools={p.key: fighter.pools[p.key] for p in fight.ruleset.pools} if knows else None,
        lasting=tuple(map(veil.lasting, lasting)),
        buying=runs and play.success == "promised",
        on_paper=runs and fighter.seat.cards == "paper",
        colour=colour,
    )
