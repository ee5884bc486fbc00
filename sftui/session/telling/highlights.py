"""The sentences that a recap is made of."""

import re
from collections.abc import Iterable, Sequence

from sftui.rules.model import events as ev
from sftui.session.telling.narration import verdict


def highlights(events: Iterable[ev.Event | None]) -> list[str]:
    """One for each event, and for most of them an empty one."""
    title, found = "", list[str]()
    crowned_at: dict[str, int] = {}
    for event in events:
        text = ""
        match event:
            case ev.SceneBegan(said) | ev.Noted(said, True):
                text = said
            case ev.FightBegan(terms):
                title = "" if terms.game else terms.title or "A fight"
            case ev.FightEnded(result) if title:
                text = f"{title}: {verdict(result)}"
            case ev.TournamentWon(tournament, winner):
                text, crowned_at[tournament] = f"{winner} won {tournament}", len(found)
            case ev.GameRecorded(game) if game.is_cleared and game.name in crowned_at:
                found[crowned_at.pop(game.name)] = ""
            case ev.MatchRecorded(name, new_rank=rank) if rank:
                text = f"{name} is now Rank {rank}"
        found.append(sentence(text))
    return found


def sentence(text: str) -> str:
    return text and f"{text.rstrip('.')}."


def without_secrets(
    recap: str, events: Sequence[ev.Event], public: Sequence[ev.Event | None]
) -> str:
    """A stored recap may have been suggested from every event, and not from the `public` ones.

    Only those very sentences are changed. The storyteller's own words are theirs to say.
    """
    for whole, told in zip(highlights(events), highlights(public), strict=False):
        if whole != told:
            around = re.split(rf"(?:^|(?<=\. )){re.escape(whole)} ?", recap)
            recap = (told and f"{told} ").join(around).strip()
    return recap
