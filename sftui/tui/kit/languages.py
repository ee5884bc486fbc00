"""Choosing the language on screen, and home's one offer of the computer's own."""

import locale
import os
from contextlib import suppress
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.store.settings import load_settings, remember
from sftui.store.settings_file import settings_path
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item, Menu
from sftui.words.catalogues import in_every_language
from sftui.words.language import language, use_language
from sftui.words.locales import ENGLISH, PSEUDO, find_language, languages, own_name, tag_of
from sftui.words.message import Words, joined, keyword, msg, sentences

_QUESTION = msg("Which language?")


def ask_language(controller: Controller, first: str = "") -> None:
    """It asks in every language, since whoever needs it may not read the one on screen."""
    offered = [each for each in languages() if each != PSEUDO]
    items = [
        Item(own_name(each), partial(_change_to, controller, each), str(number), tag_of(each))
        for number, each in enumerate(offered, 1)
    ]
    menu = Menu(controller, keyword("LANGUAGE"), in_each_language(_QUESTION), items)
    if (first := first or language()) in offered:
        menu.cursor = offered.index(first)
    controller.ask(menu)


def in_each_language(words: Words) -> Words:
    return words if language() == PSEUDO else joined(" · ", in_every_language(words))


def offer_the_computers_language(home: Controller) -> None:
    """Only if none was ever chosen. English is written down first, so any answer is the last."""
    theirs = _computers_language()
    if theirs and not os.environ.get("SFTUI_LANGUAGE"):
        with suppress(InputError):  # with settings that cannot be kept, it would ask every time
            if not load_settings(settings_path()).language:
                remember("language", ENGLISH)
                ask_language(home, theirs)


def _computers_language() -> str | None:
    """Windows sets no such variable, but has a locale."""
    named = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    found = map(find_language, [*named, locale.setlocale(locale.LC_CTYPE)])
    first = next(filter(None, found), ENGLISH)
    return None if first == ENGLISH else first


def _change_to(controller: Controller, name: str) -> None:
    use_language(name)
    home = controller.trail[-1].home
    for screen in (*controller.trail, *(home.tables_left if home else ())):
        screen.reword()
    try:
        remember("language", tag_of(name))
    except InputError as error:
        controller.say(sentences(error.words, msg("The change lasts until you quit.")))
