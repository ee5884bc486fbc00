"""The names that suit each country: the `[[country]]` entries of the packs."""

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.model.country import Country
from sftui.rules.rulesets import RULESETS
from sftui.store.disk.fields import Fields, at
from sftui.store.pack_entries import noting
from sftui.store.pack_tables import story_tables
from sftui.store.packs import Packs
from sftui.words.message import Words, either, msg, named, sentences


def countries_of(packs: Packs, ruleset: str) -> list[Country]:
    """An entry that cannot be read is left out, and `check` names it."""
    found: dict[str, Country] = {}
    for entry in story_tables(packs, ruleset, "country"):
        with noting([]):
            country = _read(entry)
            found[key(country.name)] = country
    return list(found.values())


def country_named(countries: list[Country], typed: str) -> Country:
    by_name = {country.name: country for country in countries}
    if name := match(typed, by_name):
        return by_name[name]
    advice = msg("Give {names}.", names=either(map(named, by_name)))
    problem = msg('There is no country "{name}".', name=typed)
    raise InputError(sentences(problem, did_you_mean(typed, by_name) or advice))


def country_problems(pack: Fields, packs: Packs, ruleset: str) -> list[Words]:
    """The games share their countries, so a style may be of any."""
    mistakes: list[Words] = []
    library = packs.library(ruleset)
    for entry in pack.tables("country"):
        with noting(mistakes):
            country = _read(entry)
            for weapon in country.weapons:
                with noting(mistakes), at(entry.where):
                    library.known_weapon(weapon)
            for style in country.styles:
                if any(packs.library(game).style(style) for game in (ruleset, *RULESETS)):
                    continue
                unknown = msg('there is no style "{name}".', name=style)
                mistakes.append(entry.mistake(sentences(unknown, library.style_hint(style))).words)
    return mistakes


def _read(entry: Fields) -> Country:
    for problem in entry.unknown(*Country.__struct_fields__):
        raise entry.mistake(problem)
    given, family = _names(entry, "given"), _names(entry, "family")
    if not given:
        raise entry.error("given", msg('a list of names, as ["Ana", "Bo"]'))
    styles, weapons = entry.texts("styles"), entry.texts("weapons")
    return Country(entry.name("name"), given, family, entry.flag("family_first"), styles, weapons)


def _names(entry: Fields, field: str) -> tuple[str, ...]:
    names, most = tuple(" ".join(name.split()) for name in entry.texts(field)), limits.NAME // 2 - 1
    if any(len(name) > most for name in names):
        raise entry.error(field, msg("names of at most {most} characters", most=most))
    return names
