"""The command line. Each command is a module, loaded only when it is run."""

import gc
import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, plain
from sftui.version import __version__

OUR_FAULT = 70
"""The exit status after an unexpected error, as in sysexits.h."""

COMMANDS = {
    "demo": "Fight the autopilot, with nothing to set up.",
    "play": "Open or start a session file.",
    "replay": "Step through a session, or print its log.",
    "watch": "Show the players' screen, live, in a second terminal.",
    "run": "Referee a fight from written orders.",
    "new": "Create a character.",
    "edit": "Change a sheet, or spend its experience.",
    "sheet": "Show a character sheet.",
    "cards": "Show a fighter's Combat Cards.",
    "maneuvers": "Look maneuvers up.",
    "roll": "Roll a pool of dice.",
    "odds": "Show the exact odds of a pool.",
    "simulate": "Find who wins, and how often.",
    "check": "Check sheets, packs, fight files and sessions.",
    "import": "Make sheets from the Fighter Sheet app's files.",
    "completion": "Print the script for Tab completion in a shell.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f'There is no command "{plain(cmd_name)}".{did_you_mean(cmd_name, COMMANDS)}')
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"sftui.cli.{module}").command
        if ctx.resilient_parsing:  # the shell is asking what may come next
            import_module("sftui.cli.completion").equip(command)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            message = str(error)
        except BrokenPipeError:  # click deals with it
            raise
        except OSError as error:
            from sftui.store.disk.files import said_of

            message = said_of(error)
        finally:
            _tell_of_rewrites()
        import_module("sftui.cli.common").echo(f"sftui: {plain(message)}", err=True)
        raise click.exceptions.Exit(2)


def _tell_of_rewrites() -> None:
    """What no screen has shown. A command that never loaded `files` has rewritten nothing."""
    if (files := sys.modules.get("sftui.store.disk.files")) and (notices := files.take_notices()):
        import_module("sftui.cli.common").print_lines([], notices)


def _draw_in_ascii(ctx: click.Context, _param: click.Parameter, is_asked: bool) -> None:
    """The flag stands for the variable, which the screens and the printing both read."""
    if is_asked:
        before = os.environ.get("SFTUI_ASCII", "")
        os.environ["SFTUI_ASCII"] = "1"
        ctx.call_on_close(lambda: os.environ.update(SFTUI_ASCII=before))


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="sftui", message="%(prog)s %(version)s")
@click.option("--chronicle", type=Path, metavar="DIR", help="The chronicle's folder.")
@click.option("--pack", "packs", type=Path, multiple=True, metavar="FILE", help="Add a pack.")
@click.option(
    "--ascii", is_flag=True, expose_value=False, callback=_draw_in_ascii, help="Show only ASCII."
)
@click.pass_context
def cli(ctx: click.Context, chronicle: Path | None, packs: tuple[Path, ...]) -> None:
    """Run Street Fighter: The Storytelling Game. With no command, opens your chronicle."""
    if ctx.invoked_subcommand is None:
        import_module("sftui.cli.home").open_home()


def main() -> None:
    # Starting up makes many objects and little garbage, so look for it less often.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected page or log in its local code page.
            encoding = "utf-8" if sys.platform == "win32" else None
            # A console that lacks a character still works.
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        if "_SFTUI_COMPLETE" in os.environ:
            import_module("sftui.cli.completion").equip(cli)
        cli(prog_name="sftui")
    except Exception as error:
        _own_up(error)
        sys.exit(OUR_FAULT)
    finally:
        gc.freeze()  # or Python searches every module for garbage on its way out


def _own_up(error: Exception) -> None:
    from sftui.store.fault_reports import write_report

    report = write_report(error)
    lines = [
        f"sftui: this is a fault in the program: {type(error).__name__}: {str(error)[:200]}",
        f"Please send {report} with a bug report." if report else "No report could be written.",
        *getattr(error, "__notes__", ()),
    ]
    click.echo("\n".join(map(plain, lines)), err=True)
