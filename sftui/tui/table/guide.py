"""The guide: a line or two above the prompt. In the demo it teaches the rules, then the keys."""

from functools import lru_cache
from typing import TYPE_CHECKING

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.core.cards import Card
from sftui.rules.model.questions import ChooseCard, ChooseHex, ChooseMove, Opening
from sftui.session.play.demo import player_in
from sftui.session.play.standing import falls_short
from sftui.session.telling.lessons import Course, course
from sftui.session.telling.nudges import nudge
from sftui.tui.kit.keys import Keymap
from sftui.words.language import show
from sftui.words.message import Words, msg, named, sentences
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.tui.table.table import Table


def tip(table: "Table") -> Line:
    if table.dialogs:  # its keys are not theirs
        return []
    return _as_the_guide(_advice(table, table.edition))


def tip_to_come() -> Line:
    return _as_the_guide(msg("Watch what happens."))


def _as_the_guide(advice: Words) -> Line:
    return [(f"{show(msg('GUIDE'))} ", "accent"), *styled(advice, key="key", card="card")]


@lru_cache(maxsize=1)
def _advice(table: "Table", _edition: int) -> Words:
    """It is read from the whole session, and asked for at every redraw."""
    question, state = table.session.question, table.fight.state
    is_demo = state.terms.rung is not None
    so_far = course(table.timeline) if is_demo else Course(None, frozenset())
    if is_demo and isinstance(question, ChooseCard):
        return _at_a_card(table, table.resting_prompt.fighter or question.fighter, so_far)
    if so_far.now:
        return sentences(so_far.now.words, msg("Press Enter."))
    match question:
        case ChooseCard():
            return _on_keys(table)
        case ChooseMove():
            return msg("Enter takes the likely move. The arrows pick any marked hex instead.")
        case Opening() if name := table.resting_prompt.fighter:
            if name == question.target and falls_short(table.fight, name, question.fighter):
                return msg("{name} is faster, but cannot reach. Press Enter.", name=name)
            return msg("{name} is faster, and may act first. Press Enter.", name=name)
        case ChooseHex():
            return msg("Move the cursor with the arrows, or just press Enter.")
        case None if is_demo:
            return _after_a_bout(table)
    return _if_lost(table.keymap)


def _at_a_card(table: "Table", name: str, so_far: Course) -> Words:
    """A lesson leaves room only to name the card to try. Without one, there is a reason."""
    state = table.fight.state
    advice = nudge(table.timeline, table.fight, name, so_far.taught)
    if state.fight == state.turn == 1 and name == player_in(state).name:
        said: Words = msg(
            "Win by a knockout. Pick {name}'s card in secret: Spd is its Speed, Dmg its dice, "
            "Mov its hexes, avg the damage to expect.",
            name=name,
        )
    elif so_far.now:
        said = so_far.now.words
    else:
        said = advice.why if advice else _on_keys(table)
    return sentences(said, _try(table, name, advice.card)) if advice else said


def _try(table: "Table", name: str, card: Card) -> Words:
    key = table.keymap.card_keys(row.card for row in table.hand_of(name).cards)[card.name]
    if not key:
        return msg("Try {card}.", card=key_words(card.name))
    return msg("Try {key}, {card}.", key=key, card=key_words(card.name))


def _on_keys(table: "Table") -> Words:
    """Another each turn."""
    keys, state = table.keymap, table.fight.state
    tips = (
        msg(
            "Stuck? {suggest} asks the autopilot for a card, "
            "and {fight_it_out} lets it finish the fight.",
            suggest=keys["suggest"],
            fight_it_out=keys["fight_it_out"],
        ),
        msg(
            "Changed your mind? {undo} takes back any key, and the dice stay the same. "
            "{why} shows the sum behind any number.",
            undo=keys["undo"],
            why=keys["why"],
        ),
        msg(
            "Caught with the wrong card? While an attack is coming, {abort} aborts to a Block.",
            abort=keys["abort"],
        ),
        msg(
            "{effort} wins fights: after picking a card, {buy} buys {boost} on its roll.",
            effort=named(table.fight.ruleset.traits.label("effort")),
            boost=named(table.fight.ruleset.spending.boost),
            buy=keys["buy"],
        ),
        msg(
            "{overrule} overrules anything, {players} shows the players' view, "
            "{palette} finds the rest.",
            overrule=keys["overrule"],
            players=keys["players"],
            palette=keys["palette"],
        ),
    )
    return tips[(state.fight + state.turn) % len(tips)]


def _after_a_bout(table: "Table") -> Words:
    if table.fight.state.terms.rung:
        return msg("The arcade ladder keeps your place for as long as this demo lasts.")
    return msg(
        "That is a whole fight. Play on, or run the adventure: an evening for you and your "
        "friends. {home} goes home, for a game of your own.",
        home=table.keymap["home"],
    )


def _if_lost(keys: Keymap) -> Words:
    return msg(
        "Lost? {help} lists the keys, and {palette} finds any action by name.",
        help=keys["help"],
        palette=keys["palette"],
    )
