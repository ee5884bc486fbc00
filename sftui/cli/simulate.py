"""`sftui simulate`"""

import sys
from pathlib import Path

import click

from sftui.chronicle.encounters import for_a_trial
from sftui.cli import common
from sftui.cli.bouts import arena_options, bout_of
from sftui.cli.help import Command
from sftui.exchange.text.chances import simulation_json, simulation_lines
from sftui.session.play.simulating import simulate
from sftui.words.message import Words, keyword, plural


@click.command(
    cls=Command,
    help=keyword(
        "Who wins, and how often, with the autopilot on every side.\n"
        "\n"
        "Give fighters (files or names), or one encounter (its title or its file).\n"
        'For teams, put "vs" between them: marisol odile vs "gang boss" "thug*4".\n'
        "Ctrl+C stops early, and prints what there is."
    ),
)
@click.argument("fighters", metavar="FIGHTER FIGHTER...", nargs=-1, required=True)  # not prose
@click.option("--fights", type=click.IntRange(1, 10_000_000), default=1000, show_default=True)
@click.option("--seed", type=int, help=keyword("Make it repeatable, whatever the number of jobs."))
@click.option(
    "--jobs", type=click.IntRange(1, 61), help=keyword("Processes. By default, one for each core.")
)
@arena_options
@common.pack_option
@common.json_option
def command(
    fighters: tuple[str, ...],
    fights: int,
    seed: int | None,
    jobs: int | None,
    arena: str | None,
    no_map: bool,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    roster = common.roster(packs)
    bout, is_encounter = bout_of(roster, fighters, arena, no_map)
    if is_encounter:
        bout = for_a_trial(bout, roster)
    simulation = simulate(bout, fights, bout.seed if seed is None else seed, jobs)
    warnings: list[Words] = list(bout.warnings)
    try:
        with click.progressbar(
            length=fights, file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            while not simulation.is_over:
                simulation.poll()
                bar.update(simulation.tally.fights - bar.pos)
    except KeyboardInterrupt:
        warnings.append(
            plural("Stopped after {n} fight.", "Stopped after {n} fights.", simulation.tally.fights)
        )
    finally:
        simulation.cancel()
    if as_json:
        common.print_json(simulation_json(simulation), warnings)
    else:
        common.print_lines(simulation_lines(simulation), warnings)
