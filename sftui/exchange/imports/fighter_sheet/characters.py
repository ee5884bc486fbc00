"""One of the app's characters, as a sheet."""

from msgspec import Struct

from sftui.exchange.imports.fighter_sheet.glossary import Glossary
from sftui.exchange.imports.fighter_sheet.reading import Entry, Json, brief, tidy
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.model.sheet import Combo, Record, Sheet, parse_combo
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.store.disk.fields import whole_number
from sftui.words.homonyms import record_named
from sftui.words.message import Words, joined, msg, named
from sftui.words.numbers import grouped

_DETAILS = {
    "playerName": "player",
    "chronicleName": "chronicle",
    "schoolName": "school",
    "fightingTeam": "team",
    "stable": "stable",
    "concept": "concept",
    "signature": "signature",
}
_RENOWN = {
    "permanentGlory": "glory",
    "permanentHonor": "honor",
    "temporaryGlory": "temporary_glory",
    "temporaryHonor": "temporary_honor",
}
_SPENT = {"damageTaken": "health", "chiSpent": "chi", "willpowerSpent": "willpower"}
_PROSE = ("background", "motivations", "appearance", "equipment")
_LONGEST_PROSE = 20_000


class Converted(Struct, frozen=True):
    sheet: Sheet
    unmapped: list[Words]
    guesses: list[Words]


def convert(data: Json, glossary: Glossary) -> Converted:
    character = _Character(Entry(data), glossary)
    sheet = character.sheet()
    return Converted(sheet, [*character.unmapped, *character.entry.leftovers()], character.guesses)


class _Character:
    def __init__(self, entry: Entry, glossary: Glossary) -> None:
        self.entry, self.glossary = entry, glossary
        self.unmapped: list[Words] = []
        self.guesses: list[Words] = []
        entry.skip("characterId")

    def sheet(self) -> Sheet:
        entry, glossary = self.entry, self.glossary
        names = [name for field in ("name", "characterName") if (name := entry.text(field))]
        name = tidy(names[0]) if names else "Unnamed Fighter"  # not prose: it is saved
        style = glossary.style(style_id) if (style_id := entry.text("styleId")) else ""
        ratings = dict(entry.table("traitValues"))
        granted = self._effects(ratings)
        maneuvers = dict.fromkeys(map(glossary.maneuver, entry.ids("specialManeuverIds") + granted))
        weapons = [*dict.fromkeys(map(glossary.weapon, entry.ids("selectedWeaponIds")))]
        records, ranks = self._records()
        tallies = {ours: n for theirs, ours in _RENOWN.items() if (n := self._tally(theirs))}
        earned, used = self._tally("experienceTotal"), self._tally("experienceSpent")
        details = {ours: text for theirs, ours in _DETAILS.items() if (text := self._prose(theirs))}
        if ranks:
            details["division"] = max(ranks, key=lambda division: records[division].matches)
            tallies["rank"] = ranks.pop(details["division"])
            self.unmapped += [
                msg("Rank {rank} in {division}", rank=rank, division=named(division))
                for division, rank in ranks.items()
            ]
        if weapon := next(filter(glossary.library.weapon, weapons), None):
            details["weapon"] = weapon
            self.guesses.append(
                msg(
                    "the {weapon} is in hand. For bare hands, delete `weapon`.",
                    weapon=record_named(weapon),
                )
            )
        self.unmapped += [
            msg("weapon {name}", name=w) for w in weapons if not glossary.library.weapon(w)
        ]
        if entry.flag("isNpc"):
            details["role"] = "opponent"
        if text := self._notes(
            [n for n in dict.fromkeys(names) if n != name], weapons, earned, used
        ):
            details["notes"] = text
        return Sheet(
            name,
            style=style,
            traits=self._traits(ratings),
            pools=self._pools(style),
            tallies=tallies | ({"experience": earned - used} if earned or used else {}),
            maneuvers=tuple(
                name
                for name in maneuvers
                if (known := glossary.library.maneuver(name)) is None or known.is_learned
            ),
            combos=self._combos(),
            details=details,
            records=records,
            spent={ours: gone for theirs, ours in _SPENT.items() if (gone := entry.number(theirs))},
        )

    def _notes(self, aliases: list[str], weapons: list[str], earned: int, used: int) -> str:
        """In English, like all that is written into a file."""
        notes = {
            "Also called": ", ".join(map(plain, aliases)),  # not prose
            **{field.title(): self._prose(field) for field in _PROSE},
            "Languages": ", ".join(map(tidy, self.entry.ids("languages"))),
            "Weapons": ", ".join(weapons) if len(weapons) > 1 else "",
            "Experience": f"{used} spent of {earned}" if used else "",  # not prose
        }
        return "\n".join(f"{label}: {text}" for label, text in notes.items() if text)

    def _tally(self, name: str) -> int:
        return self.entry.number(name, high=limits.TALLY) or 0

    def _prose(self, name: str) -> str:
        text = "\n".join(map(plain, self.entry.text(name).splitlines()))
        if len(text) > _LONGEST_PROSE:
            self.unmapped.append(
                msg(
                    "{field}, past its first {most} characters",
                    field=name,
                    most=grouped(_LONGEST_PROSE),
                )
            )
        return text[:_LONGEST_PROSE]

    def _pools(self, style_name: str) -> dict[str, int]:
        """The app's figures are taken as totals. One that is missing is the style's."""
        style = self.glossary.library.style(style_name)
        pools = {"health": self.entry.number("health", low=1) or 10}
        usual = {"chi": style.chi, "willpower": style.willpower} if style else {}
        for pool in ("chi", "willpower"):
            given = self.entry.number(pool)
            pools[pool] = usual.get(pool, 0) if given is None else given
        return pools

    def _effects(self, ratings: Json) -> list[str]:
        """Add the bonuses to `ratings`, and return the maneuvers granted."""
        granted: list[str] = []
        for group in self.entry.items("appliedEffectGroups"):
            effects = group.get("effects", []) if isinstance(group, dict) else None
            for data in effects if isinstance(effects, list) else [group]:
                effect = Entry(data if isinstance(data, dict) else {})
                kind, targets = effect.text("type"), effect.ids("targets")
                bonus = effect.number("value", -limits.RATING) or 0
                if kind == "grantManeuver":
                    granted += targets
                elif kind == "traitBonus":
                    for id in targets:
                        if (rating := whole_number(ratings.get(id))) is not None:
                            ratings[id] = max(0, rating + bonus)
                if kind not in ("grantManeuver", "traitBonus") or effect.leftovers():
                    self.unmapped.append(msg("effect {data}", data=brief(data)))
        return granted

    def _traits(self, ratings: Json) -> dict[str, int]:
        traits: dict[str, int] = {}
        for id, value in ratings.items():
            rating, found = whole_number(value), self.glossary.traits(id)
            if not value or rating == 0:
                continue
            free = [trait for trait in found if trait.key not in traits]
            if not free or rating is None or not 0 < rating <= limits.RATING:
                name = self.glossary.name("traits", id)
                self.unmapped.append(msg("Trait {name} = {value}", name=name, value=brief(value)))
                continue
            traits[free[0].key] = rating
            if len(found) > 1:
                self.guesses.append(
                    msg(
                        "two Traits are called {trait}. This one is under {table}. "
                        "If that is wrong, move it.",
                        trait=named(free[0].label),
                        table=free[0].section,
                    )
                )
        attributes = (t for t in ruleset_named(DEFAULT).traits if t.section == "attributes")
        return {trait.key: 1 for trait in attributes} | traits

    def _combos(self) -> tuple[Combo, ...]:
        combos = []
        for data in self.entry.items("combos"):
            entry = Entry(data if isinstance(data, dict) else {})
            entry.skip("id")
            steps = tuple(map(self.glossary.maneuver, entry.ids("maneuverIds")))
            combo = Combo(steps, entry.flag("isDizzy"))
            try:
                is_sound = parse_combo(str(combo)) == combo
            except InputError:
                is_sound = False
            if is_sound:
                combos.append(combo)
            if not is_sound or entry.leftovers():
                self.unmapped.append(msg("combo {data}", data=brief(data)))
        return tuple(dict.fromkeys(combos))

    def _records(self) -> tuple[dict[str, Record], dict[str, int]]:
        """By division: the matches fought, and the Rank where one is given."""
        records: dict[str, Record] = {}
        ranks = {}
        for data in self.entry.items("divisionRecords"):
            entry = Entry(data if isinstance(data, dict) else {})
            division = self.glossary.division(entry.text("divisionId"))
            if division is None or division in records:
                self.unmapped.append(msg("division {data}", data=brief(data)))
                continue
            figures = (entry.number(f, high=limits.TALLY) or 0 for f in Record.__struct_fields__)
            records[division] = Record(*figures)
            if rank := entry.number("rank", high=10):
                ranks[division] = rank
            self.unmapped += [joined(" ", [named(division), rest]) for rest in entry.leftovers()]
        return records, ranks
