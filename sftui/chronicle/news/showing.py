"""An item of news as the players may be told it."""

from collections.abc import Mapping

from sftui.chronicle.news.items import News
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.model.state import State
from sftui.rules.views.table_view import PUBLIC
from sftui.words.message import Msg, Words, msg


def masks_in(news: News) -> dict[str, str]:
    """By their name now, what an opponent was called at the table. The new one may be a secret."""
    return {
        who.name: name
        for fact in reversed(news.facts)
        for who, name in fact.called.items()
        if who in news.people and not who.is_party and key(name) != key(who.name)
    }


def for_the_players(news: News, state: State, names: Mapping[str, str]) -> Words:
    """With `names` in place of people's own. It refuses what would give a hidden fighter away."""
    if any(fact.is_secret for fact in news.facts):
        raise InputError(msg("That comes of a fight with a hidden fighter, so it is not shown."))
    unseen = [fighter for fighter in state.fighters.values() if not PUBLIC.sees(fighter)]
    for who in news.people if state.phase != "idle" else ():
        if any(who.name in (fighter.name, fighter.sheet.name) for fighter in unseen):
            raise InputError(msg("{name} is hidden, so that is not shown.", name=who.name))
    return _renamed(news.words, names)


def _renamed(words: Words, names: Mapping[str, str]) -> Words:
    if not isinstance(words, Msg):
        return names.get(words, words)
    args = {k: v if isinstance(v, int) else _renamed(v, names) for k, v in words.args.items()}
    return Msg(words.say, args, words.plural)
