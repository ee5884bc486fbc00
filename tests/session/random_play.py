"""A seeded player who makes up a fight, and answers anything that it asks."""

from random import Random

from sftui.rules.basics import hexes
from sftui.rules.combat import hand
from sftui.rules.combat.paths import Walker
from sftui.rules.model.answers import (
    Abort,
    Count,
    Interrupt,
    Pass,
    Pick,
    PickHex,
    PickSome,
    PlayCard,
    Throw,
    Walk,
)
from sftui.rules.model.arena import WALL, Arena, Obstacle
from sftui.rules.model.questions import (
    Choose,
    ChooseCard,
    ChooseHex,
    ChooseMove,
    ChooseNumber,
    ChooseSome,
    ChooseTarget,
    Describe,
    Opening,
    Roll,
    ShowCard,
)
from sftui.rules.model.sheet import Combo, Sheet
from sftui.rules.model.state import Seat, Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, start_fight
from sftui.store.packs import Packs

NAMES = ("Ada", "João", "Ryo [evil]", 'Big "Sal"', "Mei", "Thug")
TRAITS = ("strength", "dexterity", "stamina", "wits", "perception", "intelligence")
TECHNIQUES = ("punch", "kick", "block", "grab", "athletics", "focus")
LONGEST_TURN = 500
"""More answers than any turn can need."""


class RandomPlayer:
    """Keeps to the rules most of the time, and now and then takes a ruling."""

    def __init__(self, seed):
        self.seed = seed
        self.random = Random(seed)
        self.library = Packs().library()

    def start(self, session, turns=4):
        start_fight(session, self.bout(turns))

    def play(self, session):
        """Answer until the fight is over, giving each answer back once it has been taken."""
        turn, answers = session.state.turn, 0
        while session.question is not None:
            answer = self.answer(session.fight, session.question)
            session.answer(answer)
            yield answer
            answers = answers + 1 if session.state.turn == turn else 0
            turn = session.state.turn
            assert answers < LONGEST_TURN, f"turn {turn} of seed {self.seed} never ends"

    def bout(self, turns):
        random = self.random
        teams = self._chance(0.4)
        entrants = tuple(
            self._entrant(name, ("Red", "Blue")[number % 2] if teams else "")
            for number, name in enumerate(random.sample(NAMES, random.randint(2, 6)))
        )
        rules = tuple(rule for rule in ruleset_named("sf20").house_rules if self._chance(0.25))
        return Bout(entrants, self._arena(), Terms(house_rules=rules, turn_limit=turns), self.seed)

    def answer(self, fight, question):
        if question.calls and self._chance(0.4 if isinstance(question, Opening) else 0.06):
            return self._call(fight, question)
        match question:
            case ChooseCard():
                return self._lay(fight, self.random.choice(question.waiting))
            case ShowCard():
                honest = question.fits and self._chance(0.9)
                return self._card(fight, question.fighter, question.fits if honest else ())
            case Opening():
                return Pass()
            case ChooseMove():
                return question.default if self._chance(0.6) else self._walk(fight, question)
            case ChooseTarget() | Choose():
                option = self.random.choice(question.options)
                return question.default if self._chance(0.7) else Pick(option.value)
            case ChooseNumber():
                return Count(
                    self.random.randint(question.low, max(question.low, min(question.high, 8)))
                )
            case Describe():
                return Pick(self.random.choice(("", "swings from the [lamp]")))
            case ChooseHex():
                return PickHex(self.random.choice(question.options))
            case ChooseSome():
                return PickSome(tuple(name for name in question.options if self._chance(0.5)))
            case Roll():
                return self._throw(question)
        raise AssertionError(f"the random player cannot answer {question}")

    def _chance(self, probability):
        return self.random.random() < probability

    def _entrant(self, name, side):
        random = self.random
        learned = [m.name for m in random.sample(self.library.search(), random.randint(0, 8))]
        learned += ["Jump"] * self._chance(0.3) + ["Fireball"] * self._chance(0.2)
        traits = {trait: random.randint(1, 5) for trait in TRAITS}
        traits |= {technique: random.randint(0, 5) for technique in TECHNIQUES}
        pools = {"health": random.randint(4, 20)}
        pools |= {pool: random.randint(0, 6) for pool in ("chi", "willpower")}
        cards = ["Jab", "Fierce", "Block", *learned]
        combos = tuple(
            Combo(tuple(random.choices(cards, k=random.randint(2, 3))), self._chance(0.5))
            for _ in range(random.randint(0, 3))
        )
        sheet = Sheet(
            name, traits=traits, pools=pools, maneuvers=tuple(dict.fromkeys(learned)), combos=combos
        )
        seat = Seat(
            random.choice(("storyteller", "paper")),
            self._chance(0.5),
            random.choice(("when attacked", "always", "only if shouted")),
        )
        return Entrant(
            sheet,
            self.library.records_for(sheet),
            side=side,
            count=random.randint(2, 3) if name == "Thug" else 1,
            seat=seat,
            party=seat.cards == "paper",
            hidden=self._chance(0.05),
        )

    def _arena(self):
        random = self.random
        if self._chance(0.35):
            return None
        columns, rows = random.choice(((0, 0), (9, 7), (15, 5), (5, 5)))
        spots = random.sample(list(hexes.within((0, 0), 3)), random.choice((0, 3, 9)))
        obstacles = tuple(Obstacle(at, random.randint(1, WALL)) for at in spots)
        return Arena("Yard", columns, rows, obstacles)

    def _call(self, fight, question):
        call = self.random.choice(question.calls)
        match call:
            case Interrupt(name) if isinstance(question, Opening):
                return Interrupt(name, self.random.randint(0, len(question.path)))
            case Abort(name):
                cards = list(fight.deck(name).cards)
                legal = [card for card in cards if not hand.abort_breaks(fight, name, card)]
                return Abort(name, self.random.choice(legal or cards))
        return call

    def _lay(self, fight, name):
        if self._chance(0.03):
            return PlayCard(name)
        play = self._card(fight, name)
        if fight[name].seat.cards == "storyteller":
            return play
        speed = hand.card(fight, name, play.card, play.together).speed
        return PlayCard(name, speed=speed - self._chance(0.1))

    def _card(self, fight, name, among=()):
        deck = fight.deck(name)
        legal = [option.value for option in hand.options(fight, name) if not option.breaks]
        cards = list(among or (legal if legal and self._chance(0.95) else deck.cards))
        # Special cards, combos and kept holds are where the corners are.
        favoured = {*fight[name].sheet.maneuvers, *(hold.card for hold in fight.state.holds)}
        favoured |= {step for combo in fight[name].sheet.combos for step in combo.steps}
        (card,) = self.random.choices(cards, [4 if card in favoured else 1 for card in cards])
        together = tuple(extra for extra in deck.together if self._chance(0.3))
        return PlayCard(name, card, together=together)

    def _walk(self, fight, question):
        name = question.fighter
        walker = Walker(fight, name)
        other = self.random.choice([f.name for f in fight.state.fighting() if f.name != name])
        if fight.state.arena and self._chance(0.5):
            return Walk(walker.path_to(self.random.choice(sorted(walker.reachable()))) or ())
        return self.random.choice((walker.close_in, walker.away_from))(other)

    def _throw(self, roll):
        faces = tuple(self.random.randint(1, 10) for _ in range(roll.pool))
        throws = [Throw(), Throw(faces=faces)]
        if roll.difficulty:
            throws += [Throw(successes=self.random.randint(0, roll.pool))]
            throws += [Throw(botch=True)] * self._chance(0.3)
        return self.random.choice(throws)
