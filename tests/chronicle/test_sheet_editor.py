import subprocess
import sys
from contextlib import closing

import pytest
from msgspec import structs

from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.basics.errors import InputError
from tests.rules.creation.making import PACKS, changed, on_disk

CRASH = """
import os, sys, pathlib
from sftui.chronicle.sheet_editor import Workbench
from sftui.store.packs import Packs
bench = Workbench.create_in(pathlib.Path(sys.argv[1]), Packs(), "sf20")
bench.change(bench.builder.rated(bench.sheet, "strength", 4))
os._exit(9)
"""


def draft_in(folder, **options):
    return closing(Workbench.create_in(folder, PACKS, "sf20", **options))


def test_a_draft_outlives_a_crash(tmp_path):
    assert subprocess.run([sys.executable, "-c", CRASH, tmp_path], check=False).returncode == 9

    with draft_in(tmp_path, afresh=True) as other:
        assert other.sheet.rating("strength") == 1
    with draft_in(tmp_path) as bench:
        assert (bench.is_new, bench.sheet.rating("strength")) == (True, 4)


def test_two_windows_never_share_a_file(tmp_path):
    with draft_in(tmp_path) as one:
        one.change(changed(one.sheet, wits=2))
        with draft_in(tmp_path) as two:
            assert one.path != two.path
        with pytest.raises(InputError, match="another window"):
            Workbench(one.path, PACKS, "sf20")


def test_a_finished_draft_moves_in_beside_its_namesake_with_its_comments(tmp_path, write):
    namesake = write("ann.toml", 'name = "Ann"\n')
    with draft_in(tmp_path) as bench:
        bench.change(structs.replace(bench.sheet, name="Ann"))
        bench.path.write_text("# ask about the scar\n" + bench.path.read_text("utf-8"), "utf-8")

        path = bench.finish()

    assert (path.name, on_disk(path).draft) == ("ann-2.toml", False)
    assert path.read_text("utf-8").startswith("# ask about the scar")
    assert namesake.read_text("utf-8") == 'name = "Ann"\n'
    assert not list((tmp_path / "drafts").iterdir())


def test_a_file_that_appears_meanwhile_is_not_overwritten(tmp_path, write):
    with closing(Workbench.create(tmp_path / "a.toml", PACKS, "sf20")) as bench:
        other = write("a.toml", 'name = "Bo"\n')

        bench.change(changed(bench.sheet, wits=2))

        assert "already exists" in str(bench.trouble)
        with pytest.raises(InputError, match="already exists"):
            bench.save_as(other)
        with pytest.raises(InputError, match="cannot be written"):
            bench.save_as(tmp_path / ("long" * 99))
        assert on_disk(bench.save_as(tmp_path / "b.toml")).rating("wits") == 2
    assert other.read_text("utf-8") == 'name = "Bo"\n'


def test_a_file_broken_by_hand_is_left_alone_and_caught_up_once_mended(write):
    path = write("a.toml", 'name = "Ann"\n')
    with closing(Workbench(path, PACKS, "sf20")) as bench:
        path.write_text("name = Ann\n", "utf-8")
        bench.change(changed(bench.sheet, wits=2))
        assert (bench.is_saved, path.read_text("utf-8")) == (False, "name = Ann\n")

        path.write_text('name = "Anna"\n', "utf-8")
        bench.change(changed(bench.sheet, kick=1))

    sheet = on_disk(path)
    assert (sheet.name, sheet.rating("wits"), sheet.rating("kick")) == ("Anna", 2, 1)
