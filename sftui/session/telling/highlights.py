"""The sentences that a recap is made of."""

import re
from collections.abc import Iterable, Sequence

from sftui.rules.model import events as ev
from sftui.session.telling.phrases import title_words, verdict
from sftui.words.homonyms import fixture_text
from sftui.words.language import show
from sftui.words.message import Words, msg


def highlights(events: Iterable[ev.Event | None]) -> list[Words]:
    """One for each event, and for most of them an empty one.

    `without_secrets` looks for these very sentences, so new ones go in `story_so_far`.
    """
    title: Words = ""
    found: list[Words] = []
    crowned_at: dict[str, int] = {}
    for event in events:
        text: Words = ""
        match event:
            case ev.SceneBegan(said) | ev.Noted(said, True):
                text = sentence(show(said))
            case ev.FightBegan(terms):
                title = "" if terms.game else title_words(terms.title)
            case ev.FightEnded(result) if title:
                text = msg("{fight}: {verdict}.", fight=title, verdict=verdict(result))
            case ev.TournamentWon(tournament, winner):
                text = msg(
                    "{winner} won {tournament}.",
                    winner=winner,
                    tournament=fixture_text(tournament.rstrip(".")),
                )
                if tournament in crowned_at:  # the last champion was disqualified
                    found[crowned_at[tournament]] = ""
                crowned_at[tournament] = len(found)
            case ev.GameRecorded(game) if game.is_cleared and game.name in crowned_at:
                found[crowned_at.pop(game.name)] = ""
            case ev.MatchRecorded(name, new_rank=rank) if rank:
                text = msg("{name} is now Rank {rank}.", name=name, rank=rank)
        found.append(text)
    return found


def sentence(text: str) -> str:
    """Of the storyteller's own words."""
    return f"{text.rstrip('.')}." if text else ""


def without_secrets(
    recap: str, events: Sequence[ev.Event], public: Sequence[ev.Event | None]
) -> str:
    """An old release suggested a recap from every event, in English, and stored it as text.

    Only those very sentences are changed. The storyteller's own words are theirs to say.
    """
    for secret, seen in zip(highlights(events), highlights(public), strict=False):
        if secret != seen:
            whole, told = str(secret), f"{seen} " if seen else ""
            around = re.split(rf"(?:^|(?<=\. )){re.escape(whole)} ?", recap)
            recap = told.join(around).strip()
    return recap
