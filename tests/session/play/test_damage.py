"""A session file that is damaged in the middle."""

import pytest

from sftui import run_fight
from sftui.rules.model.events import Noted
from sftui.session.play.driver import Session
from sftui.session.telling.replay import load_timeline
from sftui.store.sessions import entries
from sftui.store.sessions.entries import Entry

FIRST = Entry(override=(Noted("before the fight"),))
DAMAGE = {
    "a key of an entry": (b"\nevents = [", b"\nevxnts = ["),
    "the name of an event": (b'"turn-began"', b'"turn-bxgan"'),
    "a fighter's name": (b'chosen", fighter = "Hugo', b'chosen", fighter = "Hxgo'),
    "an effect in a record": (b'use = "block"', b'use = "blxck"'),
    "a figure in a record": (b'damage = "+3"', b'damage = "+x"'),
    "the end of an entry": (b"]\nwhole = true\n\n[[entry]]\nanswer", b"]\n\n[[entry]]\nanswer"),
}


@pytest.fixture(scope="module")
def sound(samples, tmp_path_factory):
    """A note, then a fight that is still on."""
    path = tmp_path_factory.mktemp("sound") / "session.toml"
    run_fight(samples / "jade-vs-hugo.toml", save=path)
    steps = entries.read(path, path.read_bytes()).entries
    return entries.HEADER + b"".join(map(entries.encode, [FIRST, *steps[:8]]))


@pytest.mark.parametrize("what", DAMAGE)
def test_play_goes_on_from_before_it_and_the_file_is_left_alone(write, sound, what):
    good, bad = DAMAGE[what]
    path = write("night.toml", damaged := sound.replace(good, bad, 1) + b"\n[[entry]]\ntor")
    entry = sound.rindex(b"[[entry]]", 0, sound.index(good))

    session = Session.open(path)
    session.close()

    assert f"line {sound[:entry].count(10) + 1}" in str(session.notices[0])
    assert path.read_bytes() == damaged
    assert path.with_stem("night-recovered").read_bytes().startswith(sound[: entry - 1])


def test_opening_the_damaged_file_again_carries_on_in_the_same_copy(write, sound):
    path = write("night.toml", sound.replace(*DAMAGE["a fighter's name"], 1))
    for text in ("one", "two"):
        session = Session.open(path)
        session.override([Noted(text)])
        session.close()

    timeline, warnings = load_timeline(path.with_stem("night-recovered"))

    notes = [event.text for event in timeline.events if isinstance(event, Noted)]
    assert (notes, warnings) == (["before the fight", "one", "two"], [])


def test_the_line_is_named_however_far_into_a_long_file_it_is(write):
    data = entries.HEADER + entries.encode(FIRST) * 250
    at = data.rindex(b"before", 0, len(data) * 9 // 10)

    timeline, (warning,) = load_timeline(write("a.toml", data[:at] + b"\xff" + data[at:]))

    assert f"line {data[:at].count(10) + 1}." in str(warning)
    assert len(timeline.steps) == data[:at].count(b"[[entry]]") - 1


def test_a_session_that_was_saved_elsewhere_opens_when_cut_in_its_header(write):
    header = entries.header("../sessions")
    for cut in range(len(header)):
        assert load_timeline(write("a.toml", header[:cut]))[0].steps == []
