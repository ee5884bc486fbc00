"""Reading the `[[roll]]` entries of packs."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.rules.rulings.roll_pools import rated_besides_traits
from sftui.rules.rulings.set_rolls import SetRoll, Traits
from sftui.store.disk.fields import Fields, whole_number
from sftui.store.pack_entries import noting
from sftui.store.pack_tables import story_tables
from sftui.store.packs import Packs
from sftui.words.message import Words, msg, sentences


def set_rolls(
    packs: Packs, ruleset: str, house_rules: tuple[str, ...] = ()
) -> tuple[list[SetRoll], list[Words]]:
    """The rolls, and a mistake for each entry that is left out.

    An entry with a name that is already known changes only the keys that it gives. One with a
    house rule needs it to be the table's, or among `house_rules`.
    """
    rolls: dict[str, SetRoll] = {}
    mistakes: list[Words] = []
    game = ruleset_named(ruleset)
    known = trait_keys(game, packs.library(ruleset))
    for entry in story_tables(packs, ruleset, "roll"):
        with noting(mistakes):
            name = entry.name("name")
            old = rolls.get(key(name), SetRoll(name))
            rolls[key(name)] = _changed(old, entry, game, known)
    in_force = game.in_force((*packs.house_rules, *house_rules))
    return [each for each in rolls.values() if each.house_rule in ("", *in_force)], mistakes


def _changed(old: SetRoll, entry: Fields, ruleset: Ruleset, known: dict[str, str]) -> SetRoll:
    pools = tuple(traits_in(entry, "pool", text, ruleset, known) for text in entry.texts("pool"))
    against = entry.text("against", "")
    roll = structs.replace(
        old,
        pools=pools or old.pools,
        difficulty=entry.number("difficulty", old.difficulty, 2, 10),
        goal=entry.number("goal", old.goal),
        resisted=entry.flag("resisted", old.resisted or bool(against)),
        against=traits_in(entry, "against", against, ruleset, known) if against else old.against,
        help=entry.text("help", old.help),
        gives=_steps(entry.table("gives")) if "gives" in entry else old.gives,
        chart=_steps(entry.table("chart")) if "chart" in entry else old.chart,
        outcomes=_steps(entry.table("outcomes"), 0) if "outcomes" in entry else old.outcomes,
        on_a_botch=entry.text("on_a_botch", old.on_a_botch),
        house_rule=_house_rule(entry, ruleset) if "house_rule" in entry else old.house_rule,
        learns=entry.word("learns", ("nothing", "style", "cards"), old.learns),
        watch=entry.number("watch", old.watch),
        famous_from=entry.number("famous_from", old.famous_from),
    )
    entry.refuse_unknown()
    if not roll.pools:
        raise entry.error("pool", msg('one Trait or two, as "Perception + Alertness"'))
    if roll.chart and (roll.gives or roll.goal or roll.resisted or roll.learns != "nothing"):
        problem = msg("nothing is rolled, so there can be no gives, goal, resisted or learns.")
        raise entry.mistake(problem, under="chart")
    return roll


def traits_in(
    entry: Fields, field: str, text: str, ruleset: Ruleset, known: dict[str, str]
) -> Traits:
    names = [name.strip() for name in text.split("+")]
    if len(names) > 2 or not all(names):
        raise entry.error(field, msg('one Trait or two, as "Perception + Alertness"'))
    traits = []
    for place, name in enumerate(names):
        if found := match(name, known):
            traits.append(known[found])
        elif place and ruleset.traits.free_form:
            traits.append(name)  # a Background of that name fits
        else:
            problem = msg('unknown Trait "{name}".', name=name)
            raise entry.mistake(sentences(problem, did_you_mean(name, known)), under=field)
    return tuple(traits)


def trait_keys(ruleset: Ruleset, library: Library) -> dict[str, str]:
    """By label and by key: the game's own, then SF20's, in which the bundled rolls are written.

    Of two Traits with one label, the Ability comes before the Background.
    """
    keys: dict[str, str] = {}
    for game in (ruleset, ruleset_named(DEFAULT)):
        for trait in game.traits:
            own = ruleset.traits.renamed.get(trait.key, ruleset.traits.role(trait.key))
            keys.setdefault(trait.label, own)
            if key(trait.key) != key(trait.label):
                keys.setdefault(trait.key, own)
    for rated in rated_besides_traits(ruleset):
        keys.setdefault(ruleset.traits.label(rated), rated)
    for trait in library.traits.values():
        keys.setdefault(trait.label, trait.key)
    sf20 = {trait.key: keys[trait.label] for trait in ruleset_named(DEFAULT).traits}
    for thing, own in (
        sf20 | {each: each for each in keys.values()} | dict(ruleset.traits.renamed)
    ).items():
        for name in library.other_names.of("traits", thing):
            keys.setdefault(name, own)
    return keys


def _house_rule(entry: Fields, ruleset: Ruleset) -> str:
    """One of SF20's will do, since every game starts from its rolls."""
    known = {*ruleset.house_rules, *ruleset_named(DEFAULT).house_rules}
    return entry.word("house_rule", sorted(known)) if entry.text("house_rule", "") else ""


def _steps(table: Fields, least: int = 1) -> dict[int, str]:
    """Text by a number, lowest first."""
    steps = {}
    for typed in table:
        number = whole_number(typed)
        if number is None or not least <= number <= limits.RATING:
            raise table.mistake(
                msg(
                    '"{key}" is not a number from {least} to {most}.',
                    key=typed,
                    least=least,
                    most=limits.RATING,
                )
            )
        steps[number] = table.text(typed)
    return dict(sorted(steps.items()))
