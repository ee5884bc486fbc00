"""A session file that a TOML formatter has been over."""

import re

import pytest
import rtoml
import tomli_w

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import PlayCard
from sftui.rules.model.events import Ruled, SpeedsAnnounced
from sftui.store.sessions import entries
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import Journal, read_session
from tests.store.layouts import dotted, inline

ENTRIES = [
    Entry(undo=1),
    Entry(override=(Ruled("a\nwhole = true\n" + "b" * 100),)),
    Entry(PlayCard("João", "Jab"), events=(SpeedsAnnounced({"João": 5}),)),
]
MORE = Entry(redo=1)
TEXT = (entries.header("..") + b"".join(map(entries.encode, ENTRIES))).decode()


def each_table(lay_out):
    def formatter(text):
        header = rtoml.loads(text)
        steps = header.pop("entry")
        return "\n[[entry]]\n".join(map(lay_out, [header, *steps]))

    return formatter


FORMATTERS = {
    "indented": lambda text: re.sub(r"(?m)^(?=\w)", "  ", text),
    "all indented": lambda text: re.sub(r"(?m)^", "\t", text),
    "tight": lambda text: re.sub(r"(?m)^(\w+) = ", r"\1=", text).replace("\n\n", "\n").strip(),
    "aligned": lambda text: re.sub(r"(?m)^(\w+) =", lambda key: f"{key[1]:12}=", text),
    "airy": lambda text: text.replace("[[entry]]", "\n\n[[ entry ]]\n") + "\n\n",
    "quoted keys": lambda text: re.sub(r"(?m)^(\[*)(\w+)", r'\1"\2"', text),
    "single quotes": lambda text: re.sub(r'"([\w -]+)"', r"'\1'", text),
    "comments": lambda text: "# Tuesday\n" * 60 + text.replace("\n", " # so\n") + "# The end",
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "reordered": each_table(lambda table: inline(dict(reversed(table.items())))),
    "dotted": each_table(dotted),
    "TOML 1.1": each_table(lambda table: inline(table, "\n", ",")),
    "subtables": lambda text: tomli_w.dumps(rtoml.loads(text)),
    "long strings": lambda text: tomli_w.dumps(rtoml.loads(text), multiline_strings=True),
    "rtoml": lambda text: rtoml.dumps(rtoml.loads(text), pretty=True),
}


@pytest.fixture(params=FORMATTERS)
def formatted(request):
    text = FORMATTERS[request.param](TEXT)
    assert rtoml.loads(text) == rtoml.loads(TEXT)
    return text.encode()


def carry_on(path, sound=None):
    journal, found, notices = Journal.open(path, sound)
    journal.append([MORE])
    journal.close()
    return found, notices


def test_it_reads_the_same_and_is_carried_on(write, formatted):
    path = write("night.toml", formatted)

    assert carry_on(path) == (ENTRIES, [])

    reading = read_session(path)
    assert (reading.entries, reading.damage, reading.sheets_from) == ([*ENTRIES, MORE], "", "..")
    assert path.read_bytes().startswith(formatted)
    assert len(rtoml.load(path)["entry"]) == 4


def test_a_crash_in_the_next_entry_costs_that_entry_alone(write, formatted):
    carry_on(path := write("night.toml", formatted))
    data = path.read_bytes()
    for cut in range(len(formatted), len(data) - 1):
        path.write_bytes(data[:cut])

        assert carry_on(path)[0] == ENTRIES
        assert read_session(path).entries == [*ENTRIES, MORE]


def test_an_entry_that_does_not_fit_is_found_in_it(write, formatted):
    path = write("night.toml", formatted)

    assert carry_on(path, sound=2)[0] == ENTRIES[:2]

    assert read_session(path.with_stem("night-recovered")).entries == [*ENTRIES[:2], MORE]


def test_damage_to_its_last_entry_is_no_torn_tail(write, formatted):
    path = write("night.toml", damaged := formatted.replace(b"Jab", b"J\xffb"))

    found, (notice,) = carry_on(path)

    assert (found, path.read_bytes()) == (ENTRIES[:2], damaged)
    assert f"damaged at line {damaged[: damaged.index(255)].count(10) + 1}." in str(notice)


HEAD, BODY = TEXT.split("\n\n", 1)
MANGLED = {
    "no marks": BODY.replace("\nwhole = true", ""),
    "marks that are text": BODY.replace("\nwhole = true", '\nwhole = "true"'),
    "capitals": BODY.upper(),
    "CR alone": BODY.replace("\n", "\r"),
    "no headings": BODY.replace("[[entry]]", ""),
    "escaped headings": BODY.replace("[[entry]]", r'[["\u0065ntry"]]'),
    "one line": BODY.replace("\n", " "),
    "one list": inline(rtoml.loads(BODY)),
}


@pytest.mark.parametrize("how", MANGLED)
@pytest.mark.parametrize("head", [HEAD, HEAD.removesuffix("whole = true")], ids=["whole", "not"])
def test_what_cannot_be_carried_on_is_named_and_left_alone(write, tmp_path, head, how):
    path = write("night.toml", data := f"{head}\n\n{MANGLED[how]}".encode())

    try:
        (told,) = carry_on(path)[1]
    except InputError as error:
        told = str(error)

    assert "night.toml" in str(told) and "damaged" in str(told)
    assert (path.read_bytes(), list(tmp_path.glob("*.torn"))) == (data, [])
