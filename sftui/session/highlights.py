"""The sentences that a recap is made of."""

import re
from collections.abc import Iterable, Iterator, Sequence

from sftui.rules import events as ev
from sftui.session.narration import verdict


def highlights(events: Iterable[ev.Event | None]) -> Iterator[str]:
    """One for each event, and for most of them an empty one."""
    title = ""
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
                text = f"{winner} won {tournament}"
            case ev.MatchRecorded(name, new_rank=rank) if rank:
                text = f"{name} is now Rank {rank}"
        yield sentence(text)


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
