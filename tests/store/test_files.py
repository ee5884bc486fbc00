"""Files as editors and other systems save them."""

import pytest

from sftui.rules.errors import InputError
from sftui.store.fields import Fields

TEXT = 'name = "João"\nchi = 2\n'
SAVED = {
    "a byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "curly quotes": TEXT.replace('"João"', "“João”"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "separate accents": TEXT.replace("ã", "a\u0303"),
    "a Markdown fence": f"```toml\n{TEXT}```\n",
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(write, how):
    file = Fields.of_file(write("a.toml", SAVED[how]))

    assert (file.name("name"), file.number("chi")) == ("João", 2)


def test_a_fence_counts_as_a_line_in_an_error(write):
    with pytest.raises(InputError, match=r"line 3 \(style = Boxing\).*needs quotes"):
        Fields.of_file(write("a.toml", '```\nname = "Ann"\nstyle = Boxing\n```'))


def test_text_cannot_drive_the_terminal(write):
    file = Fields.of_file(write("a.toml", r'name = "A\u001b[2J\u2028B"'))

    assert file.name("name") == "A\ufffd[2J B"
