"""A card that is paid for, and held back to grow stronger."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Term, signed
from sftui.rules.combat import hand
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import afflict, end_effect, spend
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Figure
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import CardChosen, CardShown, Told
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, keyword, msg, named

STRIKE_NOW, WIND_UP = keyword("strike now"), keyword("wind up")


class WindUp(Effect, frozen=True, tag="wind-up"):
    """Its user may pay for the card and hold it back, playing others at `penalty` to each figure.

    `speeds` and `damages` list what it gains by each turn of that, the first included. It lapses
    after the last.
    """

    speeds: tuple[int, ...]
    damages: tuple[int, ...]
    penalty: int = 0

    def note(self) -> Words:
        return msg("winds up")

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)
        if card is None or any(isinstance(e, WindingUp) for _, e in fight.lasting(name)):
            return
        text = msg(
            "Does {name} throw {card} now, or wind it up and play another card?",
            name=name,
            card=key_words(card.name),
        )
        plan = yield from choose(fight, name, keyword("wind-up"), text, STRIKE_NOW, WIND_UP)
        if plan == STRIKE_NOW or fight.play(name).card != card.name:
            return
        yield from spend(fight, name, card.cost, card.name)
        record = {"use": "winding-up", "card": card.name, **structs.asdict(self)}
        record |= {"speeds": list(self.speeds), "damages": list(self.damages)}
        turns = min(len(self.speeds), len(self.damages)) - 1
        yield from afflict(fight, name, card.name, (record,), turns, at_once=True)
        yield from _play_another(fight, name, card.name)


def _play_another(fight: Fight, name: str, instead_of: str) -> Steps[None]:
    """A paper card that is being shown keeps its called Speed."""
    others = [
        card.name
        for card in hand.cards(fight, name)
        if card.name != instead_of
        and card.maneuver.kind != "stunt"
        and not hand.breaks(fight, name, card.name)
    ]
    if not others:
        return
    chosen = yield from choose(
        fight, name, keyword("card"), msg("What does {name} play meanwhile?", name=name), *others
    )
    play = fight.play(name)
    if play.card != instead_of:  # aborted from, while the question was open
        return
    card = hand.card(fight, name, chosen, play.together)
    if play.shown:
        yield CardShown(name, chosen, play.together)
    else:
        yield CardChosen(name, card.speed, chosen, play.together)
        yield Told(
            name,
            msg(
                "winds up {card}, and goes at {figure} {speed}",
                card=named(instead_of),
                figure=named(fight.ruleset.traits.figure_words[0]),
                speed=card.speed,
            ),
        )
    for effect in fight.deck(name).cards[chosen].effects:
        yield from effect.announce(fight, name)


class WindingUp(Effect, frozen=True, tag="winding-up"):
    """What `wind-up` leaves, until its `card` is played."""

    card: str
    speeds: tuple[int, ...]
    damages: tuple[int, ...]
    penalty: int = 0

    def note(self) -> Words:
        return msg("{amount} to other cards", amount=signed(self.penalty))

    def figure(self, figure: Figure, card: Card) -> int:
        return 0 if card.name == self.card else self.penalty

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        lasting = fight.lasting_of(name, self)
        if lasting is None or card.name != self.card:
            return card
        turn = min(fight.state.turn - lasting.starts, len(self.speeds) - 1, len(self.damages) - 1)
        speed, damage = self.speeds[turn], self.damages[turn]
        speed_terms, damage_terms = card.speed_terms, card.damage_terms or ()
        if speed:
            speed_terms += (Term(keyword("wind-up"), speed),)
        if damage:
            damage_terms += (Term(keyword("wind-up"), damage),)
        return structs.replace(card, cost={}, speed_terms=speed_terms, damage_terms=damage_terms)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if fight.play(name).card == self.card and (lasting := fight.lasting_of(name, self)):
            yield from end_effect(fight, name, lasting.name)
