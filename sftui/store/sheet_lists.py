"""The named lists of a sheet: `mastered = ["Jab"]`, `merits = ["Luck", "Past Life 3"]`."""

import re
from collections.abc import Mapping

from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.core.creation import Offer
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file
from sftui.words.message import Words, msg, sentences

_POINTS = re.compile(r"(.*?\S)[\s(:]+(\d{1,2})\s*(?:pts?\.?|points?)?\s*\)?", re.IGNORECASE)


def read_lists(
    file: Fields, sheet: Sheet, ruleset: Ruleset, library: Library, problems: list[Words]
) -> dict[str, dict[str, int]]:
    """An entry that the game does not offer is reported, and kept."""
    lists = {}
    for kind in ruleset.traits.lists:
        if typed := file.texts(kind.key):
            offers = ruleset.creation.offers(kind.key, sheet, library)
            lists[kind.key] = dict(entry_of(text, offers, library) for text in typed)
            known = [offer.name for offer in offers]
            problems += [
                in_file(
                    kind.key,
                    sentences(msg('unknown entry "{name}".', name=name), did_you_mean(name, known)),
                )
                for name in lists[kind.key]
                if name not in known
            ]
    return lists


def entry_of(typed: str, offers: list[Offer], library: Library) -> tuple[str, int]:
    """Its proper name, and its points: those typed, or else the fewest that it can have."""
    by_key = {key(offer.name): offer for offer in offers}

    def offer_named(name: str) -> Offer | None:
        return by_key.get(key(name)) or by_key.get(key(library.card_name(name) or name))

    split = None if offer_named(typed) else _POINTS.fullmatch(typed.strip())
    name = split[1] if split else typed.strip()
    offer = offer_named(name) or Offer(name)
    return offer.name, int(split[2]) if split else min(offer.points)


def written(entries: Mapping[str, int]) -> list[str]:
    return [f"{name} {points}" if points else name for name, points in entries.items()]
