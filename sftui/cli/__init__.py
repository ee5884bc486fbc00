"""The command line. Each command is a module, loaded only when it is run."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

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
    def main(self, args: Sequence[str] | None = None, *more: Any, **extra: Any) -> Any:  # type: ignore[override]
        """The language is chosen before click reads anything, for its help and its errors."""
        typed = list(sys.argv[1:] if args is None else args)
        if not (asked := self._language_asked(typed)):
            return super().main(args, *more, **extra)
        from sftui.cli.language import language_named, speaking

        try:
            language = language_named(asked)
        except InputError as error:
            click.echo(f"sftui: {plain(str(error.words))}", err=True)
            sys.exit(2)
        with speaking("en" if "--json" in typed else language):
            return super().main(args, *more, **extra)

    def _language_asked(self, typed: list[str]) -> str:
        if "_SFTUI_COMPLETE" in os.environ:  # a Tab is no time to hear of a wrong one
            return ""
        lenient = click.Context(
            self, resilient_parsing=True, ignore_unknown_options=True, **self.context_settings
        )
        options, _, _ = self.make_parser(lenient).parse_args([*typed])
        asked = options.get("language")
        return asked if isinstance(asked, str) else os.environ.get("SFTUI_LANGUAGE", "")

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
@click.option("--language", metavar="NAME", expose_value=False, help="Show text in this language.")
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
