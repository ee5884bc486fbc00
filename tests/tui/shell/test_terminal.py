"""The bytes that terminals send, and the keys that they are."""

import string
import sys

import pytest
from textual import events
from textual._parser import ParseTimeout

from sftui.rules.model import events as ev
from sftui.tui.shell.terminal import KeyParser, key_name, use_key_parser

ESC = "\x1b"
SHIFT, CTRL, CTRL_C = "\x1b[57441;2u", "\x1b[57442;5u", "\x1b[99;5u"


def parsed(sent):
    parser = KeyParser()
    found = list(parser.feed(sent))
    if parser._awaiting.timeout:  # the silence after the last byte
        parser._gen.throw(ParseTimeout())
    return [*found, *parser._tokens]


def names(sent):
    return [key_name(event) for event in parsed(sent) if isinstance(event, events.Key)]


def send(keys, sent):
    for event in parsed(sent):
        keys.app.post_message(event)
    return keys.burst("")


@pytest.mark.parametrize("code", [57358, 57359, 57360, *range(57428, 57455)])
def test_a_modifier_a_lock_or_a_media_key_is_no_key(code):
    assert names(f"\x1b[{code}u\x1b[{code};2u\x1b[{code};69u") == ["", "", ""]


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("32;2;32u", "space"),
        ("32;2u", "space"),
        ("13;2u", "enter"),
        ("127;2u", "backspace"),
        ("27;2u", "escape"),
        ("9;2u", "shift+tab"),
        ("97;2;65u", "A"),
        ("97;2u", "A"),
        ("97;65;65u", "A"),
        ("49;2;33u", "!"),
        ("49;2u", "shift+1"),
        ("61;2;43u", "+"),
        ("91;;91u", "["),
        ("0;;234u", "ê"),
        ("99;69u", "ctrl+c"),
        ("109;5u", "enter"),
        ("91;5u", "escape"),
        ("97;3u", "alt+a"),
        ("57400;129;49u", "1"),
        ("57400;129u", "1"),
        ("57412u", "-"),
        ("57413;129;43u", "+"),
        ("57414;129u", "enter"),
        ("57419u", "up"),
    ],
)
def test_the_kitty_protocols_keys(sent, name):
    assert names(f"\x1b[{sent}") == [name]


def test_esc_counts_whatever_follows_it_at_once(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for key in (*string.printable, "\x7f", "\x03", "é", ESC, "\x1b[A", "\x1bOP", "\x1b[97;;97u"):
        assert names(ESC + key) == ["escape", *names(key)], repr(key)


@pytest.mark.parametrize("rest", ["O\r", "[\r", "O\x1b[B", "[\x1b", "tnote\r", "a" * 40, "12\r"])
def test_keys_typed_on_after_esc_are_themselves(rest):
    assert names(ESC + rest) == ["escape", *names(rest)]


def test_the_linux_console_keeps_its_shift_tab(monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    assert names("\x1b\t") == ["shift+tab"]


def test_a_paste_and_a_click_after_esc_are_still_read():
    found = parsed("\x1b\x1b[200~a\rb\x1b[201~\x1b[<0;3;4M")
    assert [type(event) for event in found] == [events.Key, events.Paste, events.MouseDown]


def test_the_driver_reads_with_our_parser(monkeypatch):
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver

    monkeypatch.setattr(driver, "XTermParser", driver.XTermParser)
    use_key_parser()
    assert driver.XTermParser is KeyParser


def test_ctrl_may_be_let_go_between_two_ctrl_cs(table):
    keys = table("marisol", "bogdan")
    assert send(keys, SHIFT).said == ""
    assert "again to quit" in send(keys, CTRL + CTRL_C + CTRL).said
    assert send(keys, CTRL_C).app._exit


def test_esc_and_enter_together_save_no_note(table):
    keys = send(table("marisol", "bogdan"), "tno\x1b\rta\x1b[32;2;32ub\r")
    assert [note.text for note in keys.events(ev.Noted)] == ["a b"]


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("\x1b[1;5D", "ctrl+left"),
        ("\x1bOc", "ctrl+right"),
        ("\x1b[1~", "home"),
        ("\x1bOF", "end"),
        ("\x1b[3;5~", "ctrl+delete"),
        ("\x1b[127;5u", "ctrl+backspace"),
        ("\x08", "backspace"),
        ("\x17", "ctrl+w"),
        ("\x0b", "ctrl+k"),
    ],
)
def test_the_keys_that_edit_a_text(sent, name):
    assert names(sent) == [name]
