"""From findings to a sheet: what is said once is taken, and the rest becomes a doubt."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import structs

from sftui.exchange.imports.stat_blocks.combos import combo_in
from sftui.exchange.imports.stat_blocks.findings import (
    RATINGS,
    Fact,
    Findings,
    Weight,
    quoted,
    shortened,
)
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon
from sftui.exchange.imports.stat_blocks.result import NAMELESS, Choice, Doubt, left_out
from sftui.exchange.imports.stat_blocks.tokens import MINUSES, Kind
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.career.rank import DIVISIONS, division_title
from sftui.rules.model.library import TOGETHER
from sftui.rules.model.sheet import Combo, Record, Sheet, TeamCombo
from sftui.store.sheet_combos import proper_team_combo
from sftui.words.message import Words, joined, listed, msg, named

_MOST_CHOICES = 6
_FEW = 3
_USUAL_DOTS = range(1, 6)


class Weighing:
    def __init__(self, found: Findings, lexicon: Lexicon) -> None:
        self._found, self._lexicon, self._library = found, lexicon, lexicon.library
        self._traits = lexicon.ruleset.traits
        self._attributes = {t.key: 1 for t in self._traits if t.section == "attributes"}
        self._said: set[tuple[str, str]] = set()

    def sheet(self) -> Sheet:
        sheet = Sheet("")
        settled = [self._choice(fact) for fact in self._agreed()]
        sheet = structs.replace(
            sheet,
            name=next((each.name for each in settled if each.name), ""),
            style=next((each.style for each in settled if each.style), ""),
            traits=self._attributes
            | {k: n for each in settled for k, n in each.traits.items() if n},
            pools={k: n for each in settled for k, n in each.pools.items()},
            tallies={k: n for each in settled for k, n in each.tallies.items()},
            details={k: text for each in settled for k, text in each.details.items()},
            maneuvers=self._maneuvers(),
        )
        dice = sheet.details.get("dice", "")
        sheet = sheet.described(notes=self._notes(), weapon=self._weapon(), dice="", rules="")
        sheet = structs.replace(
            sheet,
            dice=min(int(dice[:9]), limits.DICE) if dice.isdecimal() else 0,
            combos=tuple(dict.fromkeys(self._combos(sheet)))[: limits.LIST],
            team_combos=tuple(dict.fromkeys(self._team_combos()))[: limits.LIST],
            trait_groups={k: g for k, g in self._found.groups.items() if k in sheet.traits},
        )
        self._ask_about_the_unrated()
        return self._completed(self._with_records(self._with_lists(sheet)))

    def _with_lists(self, sheet: Sheet) -> Sheet:
        """Those that a house rule brings, such as "Watched: Fireball 2"."""
        lists = {}
        for kind in (kind.key for kind in self._traits.lists if kind.key in sheet.details):
            entries = (entry.strip().rpartition(" ") for entry in sheet.details[kind].split(","))
            counted = [
                (name, int(last[:2]))
                if name and last.isdecimal()
                else (f"{name} {last}".strip(), 0)
                for name, _, last in entries
            ]
            lists[kind] = {self._library.card_name(name) or name: n for name, n in counted if name}
        return structs.replace(sheet.described(**dict.fromkeys(lists, "")), lists=lists)

    def _of(self, *fields: str) -> list[Fact]:
        return [fact for fact in self._found.facts if fact.field in fields]

    def _alike(self) -> Iterable[list[Fact]]:
        """All that is said of each thing."""
        alike: dict[tuple[str, str], list[Fact]] = {}
        ratings = self._of(*RATINGS)
        stated = {fact.key: fact.number for fact in ratings if fact.weight == "stated"}
        # A sentence that is at odds with the stats tells of another time, or of someone else.
        belied = {f.tokens[0].span.line for f in ratings if stated.get(f.key, f.number) != f.number}
        if any(fact.field == "traits" and fact.weight == "stated" for fact in ratings):
            belied |= self._found.hearsay
        signs = [_has_a_minus(fact) for fact in self._of("traits", "pools")]
        is_a_dash = 2 * sum(signs) > len(signs)  # as in "Str -3, Dex -4"
        for fact in self._of("name", "style", "details", *RATINGS):
            if fact.field in ("traits", "pools") and not is_a_dash and _has_a_minus(fact):
                self._ask_about_the_minus(fact)
                continue
            is_belied = fact.field in RATINGS and fact.tokens[0].span.line in belied
            if is_belied and fact.weight == "in_prose":
                fact = structs.replace(fact, weight="mentioned")
            if fact.key != "notes" and self._is_in_range(fact) and len(alike) < limits.LIST:
                alike.setdefault((fact.field, key(fact.key)), []).append(fact)
        return alike.values()

    def _agreed(self) -> Iterator[Fact]:
        for facts in self._alike():
            weight = min((fact.weight for fact in facts), key=get_args(Weight).index)
            values = {(key(f.text), f.number): f for f in reversed(facts) if f.weight == weight}
            first, *others = sorted(values.values(), key=lambda fact: fact.tokens[0].span)
            choices = [self._choice(fact) for fact in (first, *others)[:_MOST_CHOICES]]
            if weight == "mentioned":
                text = quoted(first.tokens)
                message = msg('The prose mentions "{text}". Does it go on the sheet?', text=text)
                self._found.doubt(message, first.tokens, *choices, left_out())
                continue
            self._said.add((first.field, first.key))
            if others:
                given = listed(each.label for each in choices)
                message = msg("The text gives {values}. Which is right?", values=given)
                self._found.doubt(message, others[0].tokens, *choices)
            if not others or first.field == "name":
                yield first

    def _ask_about_the_minus(self, fact: Fact) -> None:
        if fact.weight == "stated" and self._is_in_range(fact):
            message = msg('A sheet cannot hold "{text}".', text=quoted(fact.tokens))
            self._found.doubt(message, fact.tokens, self._choice(fact), left_out())

    def _is_in_range(self, fact: Fact) -> bool:
        high = limits.TALLY if fact.field in ("tallies", "records") else limits.RATING
        is_kept = fact.field != "pools" or any(
            p.key == fact.key and p.default is not None
            for p in self._lexicon.ruleset.pools.every_pool
        )
        is_needed = fact.key == "health" or (
            fact.field == "traits" and fact.key in self._attributes
        )
        if is_kept and abs(fact.number) <= high and (fact.number or not is_needed):
            return True
        if fact.weight == "stated":
            self._found.doubt(
                msg('A sheet cannot hold "{text}".', text=quoted(fact.tokens)), fact.tokens
            )
        return False

    def _choice(self, fact: Fact) -> Choice:
        label = joined(" ", [named(self._traits.label(fact.key)), str(fact.number)])
        match fact.field:
            case "name":
                return Choice(fact.text, name=fact.text)
            case "style":
                return Choice(named(fact.text), style=fact.text)
            case "traits":
                return Choice(label, traits={fact.key: fact.number})
            case "pools":
                return Choice(label, pools={fact.key: fact.number})
            case "tallies":
                return Choice(label, tallies={fact.key: fact.number})
        return Choice(shortened(fact.text), details={fact.key: fact.text[: limits.NOTE]})

    def _notes(self) -> str:
        return "\n".join(fact.text for fact in self._of("details") if fact.key == "notes")

    def _maneuvers(self) -> tuple[str, ...]:
        names: dict[str, str] = {}
        for fact in self._of("maneuver", "fan_maneuver"):
            if key(fact.text) not in names and len(names) < limits.LIST:
                names[key(fact.text)] = fact.text
                if fact.field == "fan_maneuver":
                    self._found.notice(_kept_as_typed(fact.text), fact.tokens)
        return tuple(names.values())

    def _weapon(self) -> str:
        weapons = list({fact.text: fact for fact in self._of("weapon")}.values())
        if weapons and not self._library.weapon(weapons[0].text):
            message = msg(
                'No pack has a weapon "{name}". It is kept as typed.', name=weapons[0].text
            )
            self._found.notice(message, weapons[0].tokens)
        for other in weapons[1:]:
            message = msg(
                "The {first} is in hand. A sheet holds one weapon, so the {other} is left out.",
                first=named(weapons[0].text),
                other=named(other.text),
            )
            self._found.notice(message, other.tokens)
        return weapons[0].text if weapons else ""

    def _combos(self, sheet: Sheet) -> Iterator[Combo]:
        own = [name for name in sheet.maneuvers if not self._library.maneuver(name)][:50]
        for fact in self._of("combo"):
            combo = combo_in(fact.text[: limits.NOTE], self._library, own)
            steps = combo.steps
            if 2 <= len(steps) <= 3 and all(0 < len(step) <= limits.NAME for step in steps):
                cards = (card for step in dict.fromkeys(steps) for card in step.split(TOGETHER))
                for card in (c for c in cards if c not in own and not self._library.card_name(c)):
                    self._found.notice(_kept_as_typed(card), fact.tokens)
                yield combo
                continue
            message = msg(
                'A combo has two or three cards, and "{text}" does not.', text=quoted(fact.tokens)
            )
            is_long = len(steps) > 3 and all(0 < len(step) <= limits.NAME for step in steps)
            shorter = [Combo(part, combo.dizzy) for part in (steps[:3], steps[-3:]) if is_long]
            choices = [Choice(str(each), combos=(each,)) for each in dict.fromkeys(shorter)]
            self._found.doubt(message, fact.tokens, *choices, *([left_out()] if choices else []))

    def _team_combos(self) -> Iterator[TeamCombo]:
        for fact in self._of("team_combo"):
            for text in filter(str.strip, fact.text.split(";" if ";" in fact.text else ",")):
                try:
                    yield proper_team_combo(text[: limits.NOTE], self._library)
                except InputError as error:
                    self._found.notice(error.words, fact.tokens[:1])

    def _with_records(self, sheet: Sheet) -> Sheet:
        """A record that names no division is of the fighter's own."""
        facts = [f for f in self._of("records") if f.key != "division" and self._is_in_range(f)]
        named_ones = [fact.text for fact in self._of("records") if fact.key == "division"]
        stated = sheet.details.get("division") or next(iter(named_ones), DIVISIONS[0])
        records: dict[str, dict[str, int]] = {}
        for fact in sorted(facts, key=lambda fact: fact.weight != "stated"):
            division = match(fact.text or stated, DIVISIONS)
            figures = records.setdefault(division, {}) if division else {}
            is_kept = division and figures.setdefault(fact.key, fact.number) == fact.number
            if not is_kept and fact.weight == "stated":
                message = msg('The record has no place for "{text}".', text=quoted(fact.tokens))
                self._found.doubt(message, fact.tokens)
        if facts and not named_ones and "division" not in sheet.details:
            message = msg(
                "No division is given, so the record is under {division}.",
                division=division_title(DIVISIONS[0]),
            )
            self._found.notice(message, facts[0].tokens)
        return structs.replace(
            sheet, records={d: Record(**figures) for d, figures in records.items()}
        )

    def _ask_about_the_unrated(self) -> None:
        """Where ratings are drawn as dots, a Trait with none has none."""
        is_drawn = any(
            t.kind in (Kind.DOTS, Kind.BOXES) for fact in self._of("traits") for t in fact.tokens
        )
        bare: dict[str, Fact] = {}
        for fact in self._of("unrated"):
            meanings = [m for token in fact.tokens for m in token.meanings]
            is_said = any((field, m.key) in self._said for m in meanings for field in RATINGS)
            is_idle = any(m.kind in ("prose", "record") or m.is_short for m in meanings)
            if not (is_said or is_idle or is_drawn):
                bare.setdefault(key(quoted(fact.tokens)), fact)
        if len(bare) > _FEW:
            names = listed(quoted(fact.tokens) for fact in list(bare.values())[:60])
            self._found.notice(
                msg("These have no rating: {names}.", names=names), next(iter(bare.values())).tokens
            )
            return
        for fact in bare.values():
            traits = [m for token in fact.tokens for m in token.meanings if m.kind == "trait"]
            traits = [m for m in traits if m.section == fact.text] or traits
            rated = [
                Fact("traits", m.key, (), "", n)
                for m in traits
                if len(traits) == 1
                for n in _USUAL_DOTS
            ]
            choices = [*map(self._choice, rated), left_out()] if rated else []
            self._found.doubt(
                msg('"{text}" has no rating.', text=quoted(fact.tokens)), fact.tokens, *choices
            )

    def _completed(self, sheet: Sheet) -> Sheet:
        """With what a sheet cannot do without, and a word about each."""
        found, pools = self._found, self._lexicon.ruleset.pools
        if not sheet.name:
            found.doubts.append(Doubt(msg("No name was found."), wants_name=True))
        style = self._library.style(sheet.style)
        if sheet.style and not style:
            message = msg('No pack has a style "{name}". It is kept as typed.', name=sheet.style)
            found.notice(message, self._of("style")[0].tokens)
        usual = {p.key: p.default for p in pools.every_pool if p.default is not None}
        usual |= pools.usual_pools(sheet, style)
        whole = structs.replace(sheet, name=sheet.name or NAMELESS, pools=usual | sheet.pools)
        missing: list[Words] = [
            joined(" ", [named(self._traits.label(name)), str(rating)])
            for field, ratings in (("traits", whole.traits), ("pools", whole.pools))
            for name, rating in ratings.items()
            if (field, name) not in self._said
        ]
        if missing and not whole.needs_stats:
            found.notice(msg("Not given, so the sheet has {ratings}.", ratings=listed(missing)))
        return whole


def _kept_as_typed(maneuver: str) -> Words:
    return msg('No pack has a maneuver "{name}". It is kept as typed.', name=maneuver)


def _has_a_minus(fact: Fact) -> bool:
    return any(
        not before.is_rating and sign.text in MINUSES and number.kind is Kind.NUMBER
        for before, sign, number in zip(fact.tokens, fact.tokens[1:], fact.tokens[2:], strict=False)
    )
