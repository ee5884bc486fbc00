"""A bench for rule tests: fighters from keyword ratings, and turns played from a script.

    fight = Bench(ana=fighter("Foot Sweep", kick=4), bo=fighter())
    turn = fight.turn(ana=play("Foot Sweep", dice=[2]), bo=play("Block", interrupt()))
    assert turn.pools("ana") == [4]

Every Attribute and Technique is 3 unless given, with 20 Health, 5 Chi and 5 Willpower, so Soak
is 3 and the basic cards are:

            Jab  Strong  Fierce  Short  Forward  Roundhouse  Grab  Block  Movement
    Speed     5       3       2      4        3           1     3      7         6
    Damage    5       7       9      6        8          10     6
    Move      3       3       2      3        2           2     1                6

The first fighter stands at (0, 0) on an open floor, the second at (1, 0), and the rest around
the first. Each is a side. Where the script is silent, an attacker closes in on the likeliest
target, nobody else moves or cuts in, rolls score 0, and tied fighters act in the order listed.

A turn fails if any of its script goes unused, or if it breaks a rule without `ruling=True`.
"""

from dataclasses import dataclass, field, replace

from sftui.rules.basics import hexes
from sftui.rules.combat import hand
from sftui.rules.combat.paths import Walker
from sftui.rules.engine import Engine, fight_of
from sftui.rules.model.answers import (
    Abort,
    BuySuccess,
    Interrupt,
    Pass,
    Pick,
    PlayCard,
    Proceed,
    Throw,
    Walk,
)
from sftui.rules.model.arena import Arena, Obstacle
from sftui.rules.model.events import (
    ActionBegan,
    ActionLost,
    Missed,
    Performed,
    Rolled,
    Ruled,
    SpeedsAnnounced,
    TurnBegan,
)
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.questions import (
    ChooseCard,
    ChooseMove,
    ChooseTarget,
    Opening,
    Roll,
    ShowCard,
)
from sftui.rules.model.sheet import Sheet, parse_combo
from sftui.rules.model.state import State, Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant, begin_fight
from sftui.store.packs import Packs
from sftui.words.message import joined

BOTCH = Throw(botch=True)
OPEN_FLOOR = Arena()

_POOLS = {"health": 20, "chi": 5, "willpower": 5}
_PLACES = [(0, 0), *hexes.neighbours((0, 0))]
_MOST_QUESTIONS = 500


def floor(obstacles):
    """An open floor with obstacles, given as {hex: Size}."""
    return Arena(obstacles=tuple(Obstacle(at, size) for at, size in obstacles.items()))


def fighter(*maneuvers, at=None, side="", combos=(), left=None, **ratings):
    """A fighter who knows `maneuvers`, each a name or a `Maneuver` made for the test.

    `ratings` are Traits and pools. `left` holds the pools that are not full.
    """

    def entrant(name, ruleset, place):
        usual = [trait for trait in ruleset.traits if not trait.house_rule]
        traits = {t.key: 3 for t in usual if t.section in ("attributes", "techniques")}
        pools = {p.key: _POOLS.get(p.key, p.default) for p in ruleset.pools}
        for key, rating in ratings.items():
            assert ruleset.traits.is_trait(key), f"{ruleset.title} has no {key}"
            (pools if key in pools else traits)[key] = rating
        homebrew = [m for m in maneuvers if isinstance(m, Maneuver)]
        library = Packs().library(ruleset.name)
        library = Library([*library.records, *homebrew]) if homebrew else library
        known = tuple(getattr(m, "name", m) for m in maneuvers)
        assert all(map(library.maneuver, known)), f"one of {known} is in no pack"
        sheet = Sheet(
            name,
            ruleset.name,
            traits=traits,
            pools={key: rating for key, rating in pools.items() if rating is not None},
            maneuvers=known,
            combos=tuple(map(parse_combo, combos)),
        )
        records = library.records_for(sheet)
        return Entrant(sheet, records, side=side, at=at or place, pools=left or {})

    return entrant


@dataclass(frozen=True)
class Cue:
    """A call, and when to make it.

    `at` is a moment of `who`'s action: "start", "move", "show", "target" or "attack", or the
    purpose of a roll, such as "damage". With no `who`, it is any question put to the caller, or
    one that has the caller as its target.
    """

    kind: type
    details: tuple
    who: str | None
    at: str

    def fits(self, name, question):
        moment = {ShowCard: "show", ChooseTarget: "target"}.get(type(question))
        moment = getattr(question, "moment", getattr(question, "purpose", moment))
        if self.who:
            return moment == self.at and question.fighter == self.who
        return moment == self.at and name in (question.fighter, getattr(question, "target", None))


def interrupt(who=None, at="attack", *, after=None):
    """Cut in when named as a target, at another moment, or `after` so many hexes of a move."""
    return Cue(Interrupt, (after or 0,), who, at if after is None else "move")


def abort(card, who=None, at="attack"):
    """Change cards. To get in first with the new one, follow it with an `interrupt`."""
    return Cue(Abort, (card,), who, at)


def buy_success(at="damage"):
    return Cue(BuySuccess, (), None, at)


@dataclass
class Script:
    card: str | None = None
    speed: int | None = None
    paper: bool = False
    together: tuple = ()
    target: str | None = None
    calls: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    dice: list = field(default_factory=list)
    picks: list = field(default_factory=list)


def play(card=None, *calls, move=None, paper=None, **script):
    """One fighter's script for a turn. Each list is used up in order.

    calls     `interrupt`, `abort` and `buy_success`
    move      a hex, a list of hexes to step through, "away" or "stay"; `moves` takes several
    target    whom to close in on and name, or "" for nobody
    dice      for each of the fighter's rolls, its successes, a list of its faces, or BOTCH
    picks     for each other question, a word, a number, a hex or a list of names
    together  maneuvers played with the card
    paper     a called Speed: the engine learns the card only by asking
    """
    if move is not None:
        script["moves"] = [move]
    if paper is not None:
        script |= {"paper": True, "speed": paper}
    return Script(card, calls=list(calls), **script)


class Bench:
    """A fight. Pass `arena=None` for play with no map."""

    def __init__(self, *, arena=OPEN_FLOOR, ruleset="sf20", rules=(), turn_limit=0, **fighters):
        entrants = [
            entrant(name, ruleset_named(ruleset), _PLACES[number % len(_PLACES)])
            for number, (name, entrant) in enumerate(fighters.items())
        ]
        terms = Terms(ruleset=ruleset, house_rules=tuple(rules), turn_limit=turn_limit)
        self.engine = Engine(State())
        self.state = self.engine.state
        self.engine.override(begin_fight(self.state, terms, arena, entrants))

    def __getitem__(self, name):
        return self.state.fighters[name]

    def left(self, name, pool="health"):
        return self[name].pools[pool]

    def card(self, name, card):
        """A card as it will stand in the coming turn."""
        return hand.card(self._coming_turn(), name, card)

    def hand(self, name):
        """Each card of the coming turn, with the rule that playing it would break."""
        options = hand.options(self._coming_turn(), name)
        return {option.value: str(option.breaks) for option in options}

    def is_held(self, name):
        return bool(self.state.holds_on(name))

    def turn(self, *, ruling=False, answer=None, **scripts):
        """Play a turn from a script, or just a card's name, for each fighter who acts.

        `answer` sees every question first, and may return an answer to it.
        """
        assert set(scripts) <= set(self.state.fighters), f"not all of {list(scripts)} are here"
        turn = Turn(self.engine, scripts)
        turn.log += self.engine.answer(Proceed())
        while (question := self.engine.question) is not None:
            turn.questions.append(question)
            assert len(turn.questions) < _MOST_QUESTIONS, f"the turn is stuck at {question}"
            turn.log += self.engine.answer((answer and answer(question)) or turn.answer(question))
        assert not turn.unused(), f"the turn had no use for {turn.unused()}"
        assert bool(turn.events(Ruled)) == ruling, f"the rulings were {turn.texts(Ruled)}"
        return turn

    def _coming_turn(self):
        state = self.state.checkpoint()
        TurnBegan(state.turn + 1).apply(state)
        return fight_of(state)


class Turn:
    """Answers a turn's questions from its scripts, and keeps what was asked and what happened."""

    def __init__(self, engine, scripts):
        self.log, self.questions = [], []
        self._fight = engine.fight
        self._scripts = {name: _fresh(scripts.get(name)) for name in engine.state.fighters}

    def events(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def texts(self, kind):
        """The sentence of each event of a kind, in English: `turn.texts(Told)`."""
        return [str(event.text) for event in self.events(kind)]

    def asked(self, kind):
        return [question for question in self.questions if isinstance(question, kind)]

    def who(self, kind):
        """The fighter of each event of a kind: `turn.who(Dizzied)`."""
        return [event.fighter for event in self.events(kind)]

    def rolls(self, name, purpose="damage"):
        return [r for r in self.events(Rolled) if (r.fighter, r.purpose) == (name, purpose)]

    def pools(self, name, purpose="damage"):
        return [roll.pool for roll in self.rolls(name, purpose)]

    @property
    def speeds(self):
        return self.events(SpeedsAnnounced)[0].speeds

    @property
    def began(self):
        return self.who(ActionBegan)

    @property
    def performed(self):
        return self.who(Performed)

    @property
    def lost(self):
        return self.who(ActionLost)

    @property
    def misses(self):
        """Why each fighter missed, in English."""
        return {e.fighter: str(joined(": ", [e.why, e.reason])) for e in self.events(Missed)}

    def unused(self):
        """What is left of each script. A card counts if its fighter was never asked for one."""
        left = {}
        for name, script in self._scripts.items():
            unplayed = script.card and self._fight.play(name).speed is None
            rest = script.calls + script.moves + script.dice + script.picks
            if rest := ([script.card] if unplayed else []) + rest:
                left[name] = rest
        return left

    def answer(self, question):
        name, script = question.fighter, self._scripts[question.fighter]
        if call := self._call(question):
            return call
        match question:
            case ChooseCard() if script.paper:
                return PlayCard(name, speed=script.speed)
            case ChooseCard() | ShowCard():
                return PlayCard(name, script.card, script.speed, tuple(script.together))
            case Opening():
                return Pass()
            case ChooseMove():
                return self._walk(name, script, question)
            case ChooseTarget():
                return question.default if script.target is None else Pick(script.target)
            case Roll():
                return self._throw(name, script, question)
        if not script.picks:
            return question.default
        pick = script.picks.pop(0)
        return question.answered_by(tuple(pick) if isinstance(pick, list) else pick)

    def _call(self, question):
        """Calls are made in the order that the question offers them, then those it does not."""
        for name in [*(call.fighter for call in question.calls), *self._scripts]:
            cues = self._scripts[name].calls
            if cues and cues[0].fits(name, question):
                cue = cues.pop(0)
                return cue.kind(name, *cue.details)
        return None

    def _walk(self, name, script, question):
        walker = Walker(self._fight, name)
        match script.moves.pop(0) if script.moves else None:
            case None if walker.attacks:
                return walker.close_in(script.target) if script.target else question.default
            case None | "stay":
                return Walk()
            case "away":
                actions = reversed(self._fight.state.actions)
                return walker.away_from(next(a.fighter for a in actions if a.fighter != name))
            case list(path):
                return Walk(tuple(path))
            case goal:
                return Walk(walker.path_to(goal))

    def _throw(self, name, script, roll):
        if script.dice:
            match script.dice.pop(0):
                case int(successes):
                    return Throw(successes=successes)
                case list(faces):
                    return Throw(faces=tuple(faces))
                case throw:
                    return throw
        if roll.difficulty:
            return Throw(successes=0)
        return Throw(faces=(list(self._scripts).index(name) + 1,))  # a lone die has no 0


def _fresh(script):
    """A copy to use up, so that one script can serve many turns."""
    if not isinstance(script, Script):
        return Script(script)
    lists = ("calls", "moves", "dice", "picks")
    return replace(script, **{key: list(getattr(script, key)) for key in lists})
