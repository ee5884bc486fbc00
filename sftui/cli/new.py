"""`sftui new`"""

from pathlib import Path
from random import Random

import click
from msgspec import structs

from sftui.analysis.generator import HIGHEST_RANK, generate
from sftui.chronicle.identity import namesake_warnings
from sftui.chronicle.sheet_editor import Workbench, builder_for
from sftui.cli import common
from sftui.cli.help import Command
from sftui.exchange import json_results
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.rules.basics.errors import InputError
from sftui.rules.creation.builder import UNNAMED
from sftui.rules.model.sheet import PARTS
from sftui.session.play.rolling import fresh_seed
from sftui.store.countries import countries_of, country_named
from sftui.store.disk.ids import with_an_id
from sftui.store.sheet_writer import create_sheet, file_for
from sftui.store.sheets import load_sheet
from sftui.tui.kit.typed_text import whole_name
from sftui.words.message import keyword, msg, named
from sftui.words.styled import styled


@click.command(
    cls=Command,
    help=keyword(
        "Create a character. With no FILE, it goes into your chronicle. No sheet is overwritten."
    ),
)
@click.argument("path", metavar="[FILE]", type=Path, required=False)
@click.option(
    "--random", "at_random", is_flag=True, help=keyword("Make a whole fighter, with no screen.")
)
@click.option("--style", metavar="NAME", help=keyword("The fighter's style."))
@click.option("--name", metavar="NAME", help=keyword("The fighter's name."))
@click.option(
    "--rank",
    type=click.IntRange(1, HIGHEST_RANK),
    help=keyword("With --random: the Rank, 1 to 10."),
)
@click.option(
    "--country", metavar="NAME", help=keyword("With --random: a name that suits that country.")
)
@click.option(
    "--part", type=click.Choice(PARTS), help=keyword("What they are to the story, if no player's.")
)
@click.option("--seed", type=int, help=keyword("With --random: make it repeatable."))
@click.option(
    "--ruleset", metavar="NAME", help=keyword("The game's rules, if not the chronicle's.")
)
@common.pack_option
@common.json_option
def command(
    path: Path | None,
    at_random: bool,
    style: str | None,
    name: str | None,
    rank: int | None,
    country: str | None,
    part: str | None,
    seed: int | None,
    ruleset: str | None,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    roster = common.roster(packs)
    builder = builder_for(ruleset or roster.ruleset, roster.packs)
    game = builder.ruleset.name
    style = builder.library.known_style(style).name if style else ""
    name = whole_name(name or "")
    if not at_random and (rank or seed is not None or as_json):
        raise InputError(msg("--rank, --seed and --json go with --random."))
    if country and not at_random:
        raise InputError(msg("--country goes with --random."))
    described = {"part": part} if part else {}
    if at_random:
        seed = fresh_seed() if seed is None else seed
        if country:
            suited = country_named(countries_of(roster.packs, game), country).a_name(Random(seed))
            name = name or suited
        sheet = generate(builder, seed, style, rank or 1, name or UNNAMED).described(**described)
        path = path or file_for(_characters(), sheet.name)
        create_sheet(path, with_an_id(sheet), builder.library)
        warnings = namesake_warnings(path)
        if as_json:
            made = json_results.sheet(load_sheet(path, roster.packs))
            common.print_json({"file": str(path), **made}, warnings)
        else:
            title = [(sheet_title(sheet), "title")]
            saved = styled(msg("Saved as {path}", path=str(path)), "muted")
            common.print_lines([title, *sheet_lines(sheet, builder.ruleset, 78), saved], warnings)
        return

    if path:
        bench = Workbench.create(path, roster.packs, game)
    else:
        # A name, a style or a game means somebody new, and not the draft that was left.
        bench = Workbench.create_in(
            _characters(), roster.packs, game, afresh=bool(name or style or ruleset or part)
        )
    try:
        common.need_terminal(msg("`sftui new FILE --random` makes a fighter without one."))
        if ruleset and bench.sheet.ruleset != game:
            raise InputError(
                msg(
                    "{path}: it is a draft for {game}.",
                    path=str(bench.path),
                    game=named(bench.builder.ruleset.title),
                )
            )
        builder = bench.builder
        sheet = structs.replace(bench.sheet, name=name or bench.sheet.name).described(**described)
        bench.change(builder.with_free_dots(builder.styled(sheet, style or sheet.style), sheet))

        from sftui.tui.shell import launch

        launch.creation(bench)
    finally:
        bench.close()
    if bench.is_saved:
        if bench.sheet.draft:
            kept = msg("The draft is kept in {path}", path=str(bench.path))
        else:
            kept = msg("Saved as {path}", path=str(bench.path))
        common.print_lines([styled(kept)], namesake_warnings(bench.path))


def _characters() -> Path:
    chronicle = common.chronicle()
    chronicle.make()
    return chronicle.characters
