"""`sftui completion`, and what the shell is offered at each Tab."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.shell_completion import CompletionItem, get_completion_class

from sftui.cli.help import Command
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, plain
from sftui.words.message import keyword

if TYPE_CHECKING:
    from sftui.store.chronicle import Chronicle

VARIABLE = "_SFTUI_COMPLETE"


@click.command(
    cls=Command,
    help=keyword(
        "Print the script that makes Tab complete commands, options, and the chronicle's names.\n"
        "\n"
        "\b\n"
        'In ~/.bashrc:                   eval "$(sftui completion bash)"\n'
        'In ~/.zshrc, after compinit:    eval "$(sftui completion zsh)"\n'
        "In ~/.config/fish/config.fish:  sftui completion fish | source"
    ),
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
def command(shell: str) -> None:
    completer = get_completion_class(shell)
    assert completer is not None
    root = click.get_current_context().find_root().command
    click.echo(completer(root, {}, "sftui", VARIABLE).source())


def equip(command: click.Command) -> None:
    """Each parameter is completed by its name, or as a file if it takes a path."""
    for param in command.params:
        if param.name in _NAMES:
            param.type = _Named(
                param.type, _NAMES[param.name], or_file=isinstance(param, click.Argument)
            )
        elif getattr(param.type, "func", None) is Path:
            param.type = click.Path(file_okay=param.name != "chronicle", path_type=Path)


class _Named(click.types.StringParamType):
    def __init__(
        self,
        read_as: "click.ParamType[Any]",
        names: Callable[[click.Context], Iterable[str]],
        *,
        or_file: bool,
    ) -> None:
        self.read_as, self.names, self.or_file = read_as, names, or_file

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return self.read_as.convert(value, param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        is_path = self.or_file and any(mark in incomplete for mark in "/\\.~")
        try:
            names = [] if is_path else list(self.names(ctx))
        except (InputError, OSError):  # a Tab is no time to hear of a broken pack
            names = []
        words = dict.fromkeys(_word(name) for name in names)
        found = [CompletionItem(word) for word in words if key(word).startswith(key(incomplete))]
        if not found and self.or_file:
            return [CompletionItem(incomplete, type="file")]
        return found


def _word(name: str) -> str:
    """A name that needs no quotes. Names match whatever their case and punctuation."""
    kept = "".join(c if c.isalnum() or c in "._" else " " for c in plain(name).lower())
    return name if name.endswith(".toml") else "-".join(kept.split())


def _chronicle(ctx: click.Context) -> "Chronicle":
    from sftui.store.chronicle import Chronicle

    return Chronicle.find(ctx.find_root().params.get("chronicle"))


def _and_files(names: list[str]) -> list[str]:
    """With no names at all, the shell's own completion of files does better."""
    here = [p.name for p in sorted(Path().glob("*.toml")) if _word(p.stem) == p.stem.lower()]
    return [*names, *here] if names else []


def _fighters(ctx: click.Context) -> list[str]:
    return _and_files([path.stem for path in _chronicle(ctx).roster().paths()])


def _encounters(ctx: click.Context) -> list[str]:
    from sftui.chronicle.bout_names import encounter_titles

    return _and_files([*encounter_titles(_chronicle(ctx).roster()).values()])


def _tournaments(ctx: click.Context) -> list[str]:
    from sftui.chronicle.bout_names import tournament_names

    return _and_files([*tournament_names(_chronicle(ctx).roster()).values()])


def _sessions(ctx: click.Context) -> list[str]:
    from sftui.chronicle.session_names import session_names

    return _and_files(session_names(_chronicle(ctx)))


def _anything(ctx: click.Context) -> list[str]:
    from sftui.chronicle.file_names import every_name

    return _and_files(every_name(_chronicle(ctx)))


def _styles(ctx: click.Context) -> list[str]:
    from sftui.rules.rulesets import DEFAULT, ruleset_named

    packs = _chronicle(ctx).roster().packs
    ruleset = ruleset_named(ctx.params.get("ruleset") or DEFAULT)
    return [style.name for style in packs.library(ruleset.name).styles]


def _rulesets(_ctx: click.Context) -> list[str]:
    from sftui.rules.rulesets import RULESETS

    return list(RULESETS)


def _arenas(_ctx: click.Context) -> list[str]:
    from sftui.store.arenas import bundled_arenas

    return list(bundled_arenas())


_NAMES: dict[str | None, Callable[[click.Context], list[str]]] = {
    "fighter": _fighters,
    "fighters": lambda ctx: [*_fighters(ctx), *_encounters(ctx)],
    "fight_file": _encounters,
    "tournament_file": _tournaments,
    "session_file": _sessions,
    "session": _sessions,
    "to_check": _anything,
    "style": _styles,
    "ruleset": _rulesets,
    "arena": _arenas,
}
