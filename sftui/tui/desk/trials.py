"""Simulating a fight between any fighters, named as they are on the command line."""

import re
from functools import partial

from sftui.chronicle.bout_names import bout_named, encounter_titles
from sftui.chronicle.encounters import for_a_trial
from sftui.tui.fight.simulating import Simulating
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.kit.surroundings import roster_of
from sftui.words.message import keyword, msg
from sftui.words.styled import styled

_HOW = msg("Put commas between the fighters of a team: marisol, odile vs gang boss, thug x4")


def ask_who_fights(controller: Controller) -> None:
    def run(*typed: str) -> None:
        bout, is_encounter = bout_named(roster, typed)
        controller.ask(Simulating(controller, for_a_trial(bout, roster) if is_encounter else bout))

    def as_typed(text: str) -> list[Item]:
        parts = re.split(r",|\s(vs)\.?(?=\s)", text, flags=re.IGNORECASE)
        typed = [part.strip() for part in parts if part and part.strip()]
        label = text or msg("Type the fighters, with vs between the sides.")
        return [Item(label, partial(run, *typed), more=[styled(_HOW, "muted")])]

    roster = roster_of(controller)
    items = [
        Item(title, partial(run, str(path)), detail=msg("against the players"))
        for path, title in encounter_titles(roster).items()
    ]
    controller.ask(Finder(controller, keyword("SIMULATE"), msg("Who fights?"), items, as_typed))
