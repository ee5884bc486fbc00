"""The rules as applied, and the glossary: the `[[rule]]` entries of the packs."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.rule import Rule
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.set_rolls import as_a_rule
from sftui.store.disk.fields import Fields
from sftui.store.pack_entries import noting
from sftui.store.pack_tables import story_files
from sftui.store.packs import Packs, ruleset_of
from sftui.store.set_rolls import set_rolls
from sftui.words.message import Words, keyword, msg, sentences

OWN_SUBJECT = keyword("This table's rules")
"""The heading of a new entry that names none."""
_KEYS = (
    *("name", "subject", "text", "ruling", "reminders", "number", "also"),
    *("replaces", "changes", "house_rule"),
)


def rules_of(
    packs: Packs,
    ruleset: str,
    house_rules: tuple[str, ...] | None = None,
    mistakes: list[Words] | None = None,
) -> list[Rule]:
    """The rules of one game, in its own words, under these house rules or else the table's.

    An entry that cannot be read is left out, and why is added to `mistakes`.
    """
    game = ruleset_named(ruleset)
    in_force = game.in_force(packs.house_rules if house_rules is None else house_rules)
    book: dict[str, Rule] = {}
    for file in story_files(packs, ruleset, "rule"):
        written_for = ruleset_of(file)
        for entry in file.tables("rule"):
            with noting([] if mistakes is None else mistakes):
                rule = read_rule(entry, written_for)
                rule = rule if written_for is game else _in_the_words_of(game, rule)
                if rule.house_rule in ("", *in_force):
                    _add(book, rule)
                elif rule.house_rule in game.house_rules:  # there to read, and replaces nothing
                    subject = rule.subject or OWN_SUBJECT
                    off = structs.replace(rule, subject=subject, replaces=(), is_off=True)
                    book.setdefault(key(rule.name), off)
    for rule in _set_rolls(packs, game, book.values()):
        _add(book, rule)
    subjects = [*dict.fromkeys(rule.subject for rule in book.values())]
    rules = sorted(book.values(), key=lambda rule: subjects.index(rule.subject))
    changes = [rule for rule in rules if rule.changes and not rule.is_off]
    return [
        structs.replace(rule, changed_by=tuple(c for c in changes if _is_changed(rule, c)))
        for rule in rules
    ]


def read_rule(entry: Fields, game: Ruleset) -> Rule:
    for problem in entry.unknown(*_KEYS):
        raise entry.mistake(problem)
    is_optional = entry.text("house_rule", "")
    rule = Rule(
        name=entry.name("name"),
        subject=entry.name("subject", ""),
        stated=_paragraphs(entry, "text"),
        ruling=_paragraphs(entry, "ruling"),
        reminders=_paragraphs(entry, "reminders"),
        number=entry.name("number", ""),
        also=entry.texts("also"),
        replaces=entry.texts("replaces"),
        changes=entry.texts("changes"),
        house_rule=entry.word("house_rule", game.house_rules) if is_optional else "",
    )
    if not (rule.stated or rule.ruling or rule.reminders):
        raise entry.mistake(msg("{key} is empty. It needs some text.", key="text"))
    return rule


def rule_problems(pack: Fields, packs: Packs) -> Iterator[Words]:
    """What is wrong with the entries of one of `packs`, and the names there that lead nowhere."""
    game = ruleset_of(pack)
    files = story_files(packs, game.name, "rule")
    names = [str(entry.get("name", "")) for file in files for entry in file.tables("rule")]
    for entry in pack.tables("rule"):
        mistakes: list[Words] = []
        with noting(mistakes):
            rule = read_rule(entry, game)
            for field, others in (("replaces", rule.replaces), ("changes", rule.changes)):
                for other in (other for other in others if not match(other, names)):
                    hint = did_you_mean(other, names)
                    problem = sentences(msg('there is no rule "{name}".', name=other), hint)
                    mistakes.append(entry.mistake(problem, under=field).words)
        yield from mistakes


def _set_rolls(packs: Packs, game: Ruleset, rules: Iterable[Rule]) -> list[Rule]:
    """But not one that a rule tells already, with our rulings, unless the table has changed it."""
    told = {key(name) for rule in rules for name in (rule.name, *rule.also)}
    bundled = set_rolls(Packs(), game.name)[0]
    return [
        as_a_rule(roll, game)
        for roll in set_rolls(packs, game.name)[0]
        if key(roll.name) not in told or roll not in bundled
    ]


def _paragraphs(entry: Fields, name: str) -> tuple[str, ...]:
    return tuple(" ".join(text.split()) for text in entry.texts(name))


def _add(book: dict[str, Rule], rule: Rule) -> None:
    """It is still found by the names and numbers of those that it takes the place of."""
    namesake = [book[key(rule.name)]] if key(rule.name) in book else []
    others = {key(name): None for name in rule.replaces if key(name) != key(rule.name)}
    old = namesake + [book.pop(name) for name in others if name in book]
    words = [*rule.also, *(word for each in old for word in (each.name, *each.also))]
    book[key(rule.name)] = structs.replace(
        rule,
        subject=rule.subject or (old[0].subject if old else OWN_SUBJECT),
        number=rule.number or ", ".join(each.number for each in old if each.number),
        also=tuple(word for word in dict.fromkeys(words) if key(word) != key(rule.name)),
        replaces=(*rule.replaces, *(name for each in old for name in each.replaces)),
    )


def _is_changed(rule: Rule, change: Rule) -> bool:
    names = (rule.name, *rule.replaces)
    return change is not rule and any(match(name, names) for name in change.changes)


def _in_the_words_of(game: Ruleset, rule: Rule) -> Rule:
    def worded(texts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(str(game.traits.worded(text)) for text in texts)

    return structs.replace(
        rule,
        stated=worded(rule.stated),
        ruling=worded(rule.ruling),
        reminders=worded(rule.reminders),
    )
