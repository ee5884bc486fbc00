import pytest

from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.disk.fields import Fields
from sftui.store.packs import Packs, bundled_packs, extend, inherited


@pytest.mark.parametrize("name", RULESETS)
def test_bundled_packs_pass_every_check_and_are_spelt_as_the_program_keeps_them(name):
    """The program takes them as they are written. A homebrew pack's spelling is put right."""
    ruleset, taken = ruleset_named(name), Packs().library(name)
    checked = extend(
        inherited(ruleset), [Fields.of_file(p) for p in bundled_packs(ruleset)], ruleset
    )
    for as_written, put_right in zip(
        taken.records + taken.styles, checked.records + checked.styles, strict=True
    ):
        assert as_written == put_right, f"spell {as_written.name} as on the right"
