"""A sheet's combos and team combos, and why one could never be played."""

from collections.abc import Iterable
from contextlib import suppress

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import if_a_slip, key, match
from sftui.rules.core.combo_steps import why_never_met
from sftui.rules.core.deck import deck_of
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import JUMPING, Library, cards_in
from sftui.rules.model.sheet import Combo, Sheet, TeamCombo, parse_combo, parse_team_combo
from sftui.rules.model.state import Grip
from sftui.store.disk.fields import Fields
from sftui.words.message import Words, msg, sentences

_LEARN_IT = msg("Learn it, or drop the combo.")


def proper_combo(typed: str, library: Library, own: Iterable[str] = ()) -> Combo:
    """A combo as typed, with its cards under their proper names, or else as `own` spells them."""
    with suppress(InputError):  # as the program writes one, it needs no other names loaded
        combo = parse_combo(typed)
        cards = tuple(filter(None, map(library.card_name, combo.steps)))
        if len(cards) == len(combo.steps) and str(Combo(cards, combo.dizzy)) == typed:
            return combo
    from sftui.rules.model.written_combos import read_combo  # a fight starts sooner without it

    combo = read_combo(typed, library, own)
    if not 2 <= len(combo.steps) <= 3 or not all(combo.steps):
        raise InputError(
            msg(
                '"{typed}" is not a combo: write two or three cards, as "Jab > Fierce".',
                typed=typed,
            )
        )
    return combo


def proper_team_combo(typed: str, library: Library) -> TeamCombo:
    combo = parse_team_combo(typed)
    parts = tuple((member, library.card_name(card) or card) for member, card in combo.parts)
    return TeamCombo(parts, combo.extended)


def read_combos(
    file: Fields, sheet: Sheet, ruleset: Ruleset, library: Library, problems: list[Words]
) -> tuple[Combo, ...]:
    known = [*library.records_for(sheet), *sheet.maneuvers]
    combos = []
    for text in file.texts("combos"):
        try:
            combo = proper_combo(text, library, sheet.maneuvers)
        except InputError as error:
            problems.append(error.words)
            continue
        before = len(problems)
        for step in cards_in(combo, known):
            needs = "Jump" if step not in known and step.removeprefix(JUMPING) in known else step
            if needs not in known:
                problem = msg(
                    'combo "{combo}": {name} does not know "{card}".',
                    combo=text,
                    name=sheet.name,
                    card=needs,
                )
                problems.append(sentences(problem, if_a_slip(needs, known) or _LEARN_IT))
        if len(problems) == before and (why := _never_met(combo.steps, sheet, ruleset, library)):
            problems.append(msg('combo "{combo}" can never be played. {why}', combo=text, why=why))
        combos.append(combo)
    return tuple(combos)


def read_team_combos(
    file: Fields, sheet: Sheet, ruleset: Ruleset, library: Library, problems: list[Words]
) -> tuple[TeamCombo, ...]:
    """Only the fighter's own part can be checked here."""
    known = [*library.records_for(sheet), *sheet.maneuvers]
    combos = {}
    for text in file.texts("team_combos"):
        try:
            combo = proper_team_combo(text, library)
        except InputError as error:
            problems.append(error.words)
            continue
        parts = tuple((who, match(card, sheet.maneuvers) or card) for who, card in combo.parts)
        combo = TeamCombo(parts, combo.extended)
        card = next((card for who, card in combo.parts if key(who) == key(sheet.name)), None)
        if card is None:
            problems.append(
                msg('team combo "{combo}": it gives {name} no part.', combo=text, name=sheet.name)
            )
        elif card not in known and not {"Jump", card.removeprefix(JUMPING)} <= {*known}:
            problem = msg(
                'team combo "{combo}": {name} does not know "{card}".',
                combo=text,
                name=sheet.name,
                card=card,
            )
            problems.append(sentences(problem, if_a_slip(card, known) or _LEARN_IT))
        elif why := _never_met([card], sheet, ruleset, library):
            problems.append(msg('combo "{combo}" can never be played. {why}', combo=text, why=why))
        combos[combo.identity] = combo
    return tuple(combos.values())


def _never_met(steps: Iterable[str], sheet: Sheet, ruleset: Ruleset, library: Library) -> Words:
    """A deck is slow to build, and a basic or a Special Maneuver is always a card."""
    records = library.records_for(sheet)
    odd = [s for s in steps if s not in records or records[s].kind not in ("basic", "special")]
    if not odd:
        return ""
    deck = deck_of(sheet, records, ruleset, Grip())
    return next(filter(None, (why_never_met(step, deck) for step in odd)), "")
