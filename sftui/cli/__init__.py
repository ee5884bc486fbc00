"""The command line. Each command is a module, loaded only when it is run.

So that `sftui --help` starts at once, even the errors and the phrases are imported late.
"""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from sftui.cli.help import Command, keyword, set_for_now, translated
from sftui.store.settings_file import has_settings
from sftui.version import __version__

OUR_FAULT = 70
"""The exit status after an unexpected error, as in sysexits.h."""

COMMANDS = {
    "demo": keyword("Fight the autopilot, with nothing to set up."),
    "play": keyword("Open or start a session file."),
    "replay": keyword("Step through a session, or print its log."),
    "watch": keyword("Show the players' screen, live, in a second terminal."),
    "adventure": keyword("Show an adventure's outline, or print it."),
    "tournament": keyword("Show a tournament's bracket and places, or print them."),
    "history": keyword("Show what someone has done in the chronicle."),
    "search": keyword("Search the chronicle, the maneuvers and the rules."),
    "rules": keyword("Show a rule as applied, or a word of the glossary."),
    "run": keyword("Referee a fight from written orders."),
    "new": keyword("Create a character."),
    "edit": keyword("Change a sheet, or spend its experience."),
    "sheet": keyword("Show a character sheet."),
    "cards": keyword("Show a fighter's Combat Cards."),
    "maneuvers": keyword("Look maneuvers up."),
    "roll": keyword("Roll a pool of dice."),
    "odds": keyword("Show the exact odds of a pool."),
    "simulate": keyword("Find who wins, and how often."),
    "check": keyword("Check sheets, packs, adventures, fight files and sessions."),
    "import": keyword("Make sheets from stat blocks, or from the Fighter Sheet app's files."),
    "completion": keyword("Print the script for Tab completion in a shell."),
}


class _Commands(Command, click.Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **extra: Any) -> Any:
        """The language is chosen before click reads anything, for its help and its errors."""
        with self.in_language(sys.argv[1:] if args is None else args) as translate:
            return super().main(args, *more, obj=translate, **extra)

    def in_language(self, typed: Sequence[str]) -> AbstractContextManager[object]:
        """It gives what translates help, or None for English."""
        if not (asked := self._language_asked(typed)):
            return nullcontext()
        from sftui.cli.language import language_named, speaking
        from sftui.rules.basics.errors import InputError
        from sftui.words.locales import ENGLISH

        try:
            language = language_named(asked)
        except InputError as error:
            import_module("sftui.cli.common").print_error(error.words)
            sys.exit(2)
        return nullcontext() if language == ENGLISH or "--json" in typed else speaking(language)

    def _language_asked(self, typed: Sequence[str]) -> str:
        if "_SFTUI_COMPLETE" in os.environ:  # a Tab is no time to hear of a wrong one
            return ""
        lenient = click.Context(
            self,
            resilient_parsing=True,
            ignore_unknown_options=True,
            allow_interspersed_args=True,
            **self.context_settings,
        )
        options, _, _ = self.make_parser(lenient).parse_args([*typed])
        asked = options.get("language")
        if not isinstance(asked, str):
            asked = os.environ.get("SFTUI_LANGUAGE", "")
        if not asked and has_settings():
            from sftui.store.settings import settings_or_defaults

            return settings_or_defaults().language
        return asked

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(_no_such_command(cmd_name))
        module = "import_" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"sftui.cli.{module}").command
        if ctx.resilient_parsing:  # the shell is asking what may come next
            import_module("sftui.cli.completion").equip(command)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(translated(ctx, keyword("Commands"))):
            formatter.write_dl([(name, translated(ctx, text)) for name, text in COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> object:
        from sftui.rules.basics.errors import InputError

        try:
            return super().invoke(ctx)
        except InputError as error:
            words = error.words
        except BrokenPipeError:  # click deals with it
            raise
        except OSError as error:
            from sftui.store.disk.files import said_of

            words = said_of(error)
        finally:
            _tell_of_rewrites()
        import_module("sftui.cli.common").print_error(words)
        raise click.exceptions.Exit(2)


def _no_such_command(typed: str) -> str:
    from sftui.rules.basics.names import did_you_mean, plain
    from sftui.words.language import show
    from sftui.words.message import msg, sentences

    missing = msg('There is no command "{name}".', name=plain(typed))
    return show(sentences(missing, did_you_mean(typed, COMMANDS)))


def _tell_of_rewrites() -> None:
    """What no screen has shown. A command that never loaded `files` has rewritten nothing."""
    if (files := sys.modules.get("sftui.store.disk.files")) and (notices := files.take_notices()):
        import_module("sftui.cli.common").print_lines([], notices)


def _draw_in_ascii(ctx: click.Context, _param: click.Parameter, is_asked: bool) -> None:
    """The flag stands for the variable, which the screens and the printing both read."""
    if is_asked:
        set_for_now(ctx, "SFTUI_ASCII", "1")


@click.group(
    cls=_Commands,
    help=keyword(
        "Run Street Fighter: The Storytelling Game. With no command, opens your chronicle."
    ),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="sftui", message="%(prog)s %(version)s")
@click.option("--chronicle", type=Path, metavar="DIR", help=keyword("The chronicle's folder."))
@click.option(
    "--pack", "packs", type=Path, multiple=True, metavar="FILE", help=keyword("Add a pack.")
)
@click.option(
    "--ascii",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_draw_in_ascii,
    help=keyword("Show only ASCII."),
)
@click.pass_context
def cli(ctx: click.Context, chronicle: Path | None, packs: tuple[Path, ...]) -> None:
    if chronicle:  # the flag stands for the variable, by which any screen finds its way home
        set_for_now(ctx, "SFTUI_CHRONICLE", str(chronicle))
    if ctx.invoked_subcommand is None:
        import_module("sftui.cli.home").open_home()


def main() -> None:
    # Starting up makes many objects and little garbage, so look for it less often.
    gc.set_threshold(250_000)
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
        with cli.in_language(sys.argv[1:]):
            _own_up(error)
        sys.exit(OUR_FAULT)
    finally:
        gc.freeze()  # or Python searches every module for garbage on its way out


def _own_up(error: Exception) -> None:
    from sftui.rules.basics.names import plain
    from sftui.store.fault_reports import write_report
    from sftui.words.language import show
    from sftui.words.message import msg

    report = write_report(error)
    fault = f"{type(error).__name__}: {str(error)[:200]}"
    common = import_module("sftui.cli.common")
    common.print_error(msg("this is a fault in the program: {fault}", fault=fault))
    if report:
        advice = msg("Please send {report} with a bug report.", report=str(report))
    else:
        advice = msg("No report could be written.")
    for line in (advice, *getattr(error, "__notes__", ())):
        common.echo(plain(show(line)), err=True)
