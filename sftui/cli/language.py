"""Running one command in the reader's language. Loaded only when a language is asked for."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from click import core, exceptions, formatting, parser, shell_completion, types

from sftui.rules.basics.errors import InputError
from sftui.words.language import show, speaking_for_now, template_of
from sftui.words.locales import find_language, no_such_language
from sftui.words.message import PLACEHOLDER, Msg, keyword, named, plural

# Not `decorators`: a command keeps the option that it makes for --help, which `help` translates.
_CLICK_MODULES = (core, exceptions, formatting, parser, shell_completion, types)
CLICKS_PHRASES = {
    keyword("Usage:"),
    keyword("Options"),
    keyword("Show this message and exit."),
    keyword("Show the version and exit."),
    keyword("default: {default}"),
    keyword("Try '{command} {option}' for help."),
    keyword("Error: {message}"),
    keyword("Aborted!"),
    keyword("Missing argument"),
    keyword("Choose from:\n\t{choices}"),
    keyword("No such option {name}."),
    keyword("Option {name} does not take a value."),
    keyword("Invalid value for {param_hint}: {message}"),
    keyword("{value} is not in the range {range}."),
    keyword("Couldn't detect Bash version, shell completion is not supported."),
    keyword("Shell completion is not supported for Bash versions older than 4.4."),
}
"""Those that sftui can bring about, as click has them but for `!r`. Any other stays English."""
CLICKS_PLURALS = {
    plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1).say,
    plural(
        "Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1
    ).say,
    plural(
        "Option {name} requires an argument.", "Option {name} requires {nargs} arguments.", 1
    ).say,
    plural("{value} is not {choice}.", "{value} is not one of {choices}.", 1).say,
}
_NO_NUMBER = "{value} is not a valid {number_type}."  # not prose: click fills in an English word


def language_named(typed: str) -> str:
    if name := find_language(typed):
        return name
    raise InputError(no_such_language(typed))


@contextmanager
def speaking(name: str) -> Iterator[Callable[[str], str]]:
    """Each of click's modules has gettext's two functions as globals, and is lent ours."""
    with speaking_for_now(name), ExitStack() as undo:
        for module in _CLICK_MODULES:
            for function, ours in (("_", _gettext), ("ngettext", _ngettext)):
                if function in vars(module):
                    undo.callback(setattr, module, function, getattr(module, function))
                    setattr(module, function, ours)
        yield translate


def translate(text: str) -> str:
    """For what click prints by itself, which does not pass through `common.echo`."""
    return _legible(show(named(text)))


def _gettext(clicks: str) -> str:
    if (key := _key(clicks)) == _NO_NUMBER:
        key = keyword("{value} is not a whole number.")
    elif key not in CLICKS_PHRASES:
        return clicks
    return _quoting_as(clicks, translate(key))


def _ngettext(one: str, many: str, n: int) -> str:
    if _key(one) not in CLICKS_PLURALS:
        return one if n == 1 else many
    return _quoting_as(one, _legible(template_of(Msg(_key(one), {"n": n}, _key(many)))))


def _key(clicks: str) -> str:
    return clicks.replace("!r}", "}")


def _quoting_as(clicks: str, template: str) -> str:
    """Puts back each `!r`."""
    return PLACEHOLDER.sub(
        lambda found: quoted if (quoted := f"{{{found[1]}!r}}") in clicks else found[0], template
    )


def _legible(text: str) -> str:
    from sftui.store.settings import output_encoding
    from sftui.words.ascii import legible

    return text if text.isascii() else legible(text, output_encoding())
