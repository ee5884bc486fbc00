"""One meeting: Ana attacks Bo, in some situation, and all that happens is kept.

Unlike the bench's scripts, a `Part` says only what a fighter wants, so that one part can be played
against every attack. Nobody ever breaks a rule: a card that is forbidden is not played.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.combat import hand
from sftui.rules.combat.paths import Walker
from sftui.rules.model.answers import (
    Abort,
    Interrupt,
    Pass,
    Pick,
    PickHex,
    PlayCard,
    Proceed,
    Throw,
    Walk,
)
from sftui.rules.model.arena import Arena, Obstacle
from sftui.rules.model.questions import (
    Choose,
    ChooseCard,
    ChooseHex,
    ChooseMove,
    ChooseTarget,
    Opening,
    Roll,
    ShowCard,
)
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import armed_with
from sftui.rules.views.hand_view import hand_view
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter
from tests.rules.meetings.book import BOOKS

STAMINA, BLOCK, GRAB = 4, 2, 3
"""Bo's. Each differs, so that a Soak tells what went into it."""
BODY = 9
"""The Stamina of Di, who is thrown."""
FAST, SLOW = {"dexterity": 8, "wits": 8}, {"dexterity": 1, "wits": 1}

_USUAL = {
    "ana": {"strength": 6, "intelligence": 7, "dexterity": 2, "wits": 2, "focus": 4}
    | {"athletics": 4, "firearms": 6, "heavy_weapons": 4},
    "bo": {
        "stamina": STAMINA,
        "block": BLOCK,
        "grab": GRAB,
        "swords": 1,
        "mysteries": 1,
        "stealth": 4,
    }
    | FAST,
    "cy": {"dexterity": 5, "wits": 5},
    "di": {"stamina": BODY, "strength": 6, "intelligence": 7} | SLOW,
}
_POOLS = {"health": 60, "stun": 60, "kill": 60, "chi": 8, "willpower": 8}
_OTHER_WORDS = {
    "warrior": {"block": "dodge", "swords": "melee"},
    "rising-forces": {"dexterity": "reflexes", "stamina": "endurance", "intelligence": "reason"}
    | {"wits": "intuition", "chi": "spirit", "willpower": "stamina"},
}


@dataclass(frozen=True)
class Part:
    """What one fighter brings to a turn, and means to do in it."""

    card: str | None = None
    together: tuple = ()
    knows: tuple = ()
    weapon: str = ""
    element: str = ""
    ratings: dict = field(default_factory=dict)
    left: dict = field(default_factory=dict)
    target: str | None = None
    onto: str | None = None
    """Whom to send a projectile or a body on to."""
    cuts_in: bool = False
    """On being named as a target."""
    aborts_to: str = ""
    on_paper: bool = False
    """Only its Speed is called, so the program must ask for the card when it matters."""
    gives_up: bool = False
    """Aborts to a Block after naming a target."""
    runs: bool = False
    scores: int = 0
    """The successes on each roll, if it has so many dice. A roll to soak scores none."""
    botches: bool = False
    heads_for: tuple | None = None
    """Where a hex is to be picked, the nearest to this one."""
    at: tuple | None = None
    foe: bool = False
    """Cy is on Ana's side unless he is."""

    @property
    def cards(self):
        return [name for name in (self.card, self.aborts_to, *self.together, *self.knows) if name]


@dataclass(frozen=True)
class Attack:
    game: str
    name: str
    """What the book's lists call it."""
    ana: Part
    technique: str = ""
    rules: tuple = ()
    di: Part | None = None
    """In a second-hand attack, the fighter by way of whom it comes."""
    way: str = ""
    """ "reflected", "stray" or "thrown"."""

    def __str__(self):
        held = f" ({self.ana.weapon})" if self.ana.weapon not in ("", self.name) else ""
        card = f": {self.ana.card}" if self.ana.weapon == self.name != self.ana.card else ""
        return f"{self.game} {self.way} {self.name}{held}{card}".replace("  ", " ")


@dataclass(frozen=True)
class Situation:
    name: str
    bo: Part = field(default_factory=Part)
    cy: Part | None = None
    ana: dict = field(default_factory=dict)
    """Changes to her part."""
    before: dict = field(default_factory=dict)
    """The parts of the turn before. Ana's may be "again", for the attack itself."""
    obstacles: dict | None = None
    """With any, or with {}, the situation needs a map."""
    columns: int = 0
    watch_hand: bool = False
    """Keep the attack's row in Ana's hand, with the dice that it promises against Bo."""


@dataclass(eq=False, slots=True)
class Moment:
    number: int
    what: object
    """An event or a question."""
    state: object
    """As it stood just before."""


class Meeting:
    def __init__(self, attack, situation, on_map):
        self.attack, self.situation, self.on_map = attack, situation, on_map
        self.book, self.name = BOOKS[attack.game], attack.name
        ratings = attack.ana.ratings | situation.ana.get("ratings", {})
        ana = replace(attack.ana, **situation.ana | {"ratings": ratings})
        parts = {"ana": ana, "bo": situation.bo, "cy": situation.cy, "di": attack.di}
        self.parts = {name: part for name, part in parts.items() if part}
        again = replace(ana, card=attack.ana.card)
        before = {n: again if part == "again" else part for n, part in situation.before.items()}
        self.bench = Bench(
            arena=_arena(situation) if on_map else None,
            ruleset=attack.game,
            rules=attack.rules,
            **{n: _entrant(attack.game, n, p, before.get(n)) for n, p in self.parts.items()},
        )
        self.earlier = Playing(self.bench, before).moments if before else []
        played = Playing(self.bench, self.parts, situation.watch_hand)
        self.moments, self.cards, self.forbidden = played.moments, played.cards, played.forbidden
        self.row = played.row
        self.start, self.end = self.moments[0].state, self.bench.state

    def __str__(self):
        where = "" if self.on_map else ", no map"
        return f"{self.attack} | {self.situation.name}{where}"

    @cached_property
    def _by_kind(self):
        found = {}
        for moment in self.moments:
            found.setdefault(type(moment.what), []).append(moment)
        return found

    def all(self, kind, **fields):
        """The moments of one kind of event or question that have these fields."""
        return [
            moment
            for moment in self._by_kind.get(kind, ())
            if all(getattr(moment.what, key) == value for key, value in fields.items())
        ]


class Playing:
    """One turn, played from parts. It keeps each card as the hand showed it."""

    def __init__(self, bench, parts, watch_hand=False):
        self.fight, self.parts, self.watch_hand = bench.engine.fight, parts, watch_hand
        self.row = None
        self.moments, self.cards, self.forbidden = [], {}, {}
        state, answer = bench.state.checkpoint(), Proceed()
        while answer is not None:
            for event in bench.engine.answer(answer):
                self.moments.append(Moment(len(self.moments), event, state))
                state = state.checkpoint()
                event.apply(state)
            if question := bench.engine.question:
                self.moments.append(Moment(len(self.moments), question, state))
            answer = question and self.answer(question)

    def answer(self, question):
        name = question.fighter
        part = self.parts.get(name, Part())
        match question:
            case ChooseCard():
                return self._card(name, part)
            case ShowCard():
                return PlayCard(name, part.card, together=part.together)
            case Opening():
                return self._call(question) or Pass()
            case ChooseMove():
                return self._walk(name, part, question)
            case ChooseTarget():
                fair = [option.value for option in question.options if not option.breaks]
                wanted = part.onto if question.optional else part.target
                return Pick(wanted if wanted in fair else "")
            case Choose() if part.onto in (option.value for option in question.options):
                return Pick(part.onto)
            case ChooseHex() if not question.covers:
                if goal := self.fight[part.onto].at if part.onto else part.heads_for:
                    return PickHex(min(question.options, key=lambda at: hexes.distance(at, goal)))
            case Roll(purpose="soak"):
                return Throw(successes=0)
            case Roll(purpose="damage") if part.botches:
                return Throw(botch=True)
            case Roll() if question.difficulty:
                return Throw(successes=min(part.scores, question.pool))
            case Roll():  # a lone die, as for a tie
                return Throw(faces=(list(self.fight.state.fighters).index(name) + 1,))
        return question.default

    def _card(self, name, part):
        if part.card is None:
            return PlayCard(name)
        if why := hand.breaks(self.fight, name, part.card, part.together):
            self.forbidden[name] = why
            return PlayCard(name)
        self.cards[name] = hand.card(self.fight, name, part.card, part.together)
        if name == "ana" and part.target == "bo" and self.watch_hand:
            rows = hand_view(self.fight, name, "bo", part.together).cards
            self.row = next(row for row in rows if row.card.name == part.card)
        if part.on_paper:
            return PlayCard(name, speed=self.cards[name].speed)
        return PlayCard(name, part.card, together=part.together)

    def _call(self, question):
        gives_up = question.target and self.parts.get("ana", Part()).gives_up
        if gives_up and self._may_abort(question, "ana", "Block"):
            return Abort("ana", "Block")
        name = question.target
        part = self.parts.get(name, Part())
        if part.aborts_to and self._may_abort(question, name, part.aborts_to):
            return Abort(name, part.aborts_to)
        return Interrupt(name) if part.cuts_in and Interrupt(name) in question.calls else None

    def _may_abort(self, question, name, card):
        return Abort(name) in question.calls and not hand.abort_breaks(self.fight, name, card)

    def _walk(self, name, part, question):
        walker = Walker(self.fight, name)
        if part.runs or (part.target and self.fight.play(name).performed):
            return question.default
        return walker.close_in(part.target) if part.target and walker.attacks else Walk()


def _arena(situation):
    obstacles = tuple(Obstacle(at, size) for at, size in (situation.obstacles or {}).items())
    return Arena(columns=situation.columns, rows=situation.columns, obstacles=obstacles)


def _entrant(game, name, part, before):
    library, traits = Packs().library(game), ruleset_named(game).traits
    words = _OTHER_WORDS.get(game, {})
    wanted = _POOLS | _USUAL[name] | part.ratings
    ratings = {words.get(key, key): rating for key, rating in wanted.items()}
    left = {words.get(pool, pool): amount for pool, amount in part.left.items()}
    cards = [*part.cards, *(before.cards if before else ())]
    records = filter(None, map(library.maneuver, dict.fromkeys(cards)))
    made = fighter(
        *(record.name for record in records if record.is_learned or record.merit),
        at=part.at or {"ana": (0, 0), "bo": (1, 0), "cy": (2, -1), "di": (-1, 0)}[name],
        side="them" if name in ("bo", "di") or part.foe else "us",
        left={pool: amount for pool, amount in left.items() if traits.is_trait(pool)},
        **{key: rating for key, rating in ratings.items() if traits.is_trait(key)},
    )

    def entrant(*place):
        plain = made(*place)
        sheet = plain.sheet.described(element=part.element) if part.element else plain.sheet
        return armed_with(structs.replace(plain, sheet=sheet), part.weapon, library)

    return entrant
