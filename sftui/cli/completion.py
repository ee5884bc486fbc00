"""`sftui completion`, and what the shell is offered at each Tab."""

from collections.abc import Callable, Iterable
from pathlib import Path

import click
from click.shell_completion import CompletionItem, get_completion_class

from sftui.cli.help import Command
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, plain
from sftui.words.message import keyword

VARIABLE = "_SFTUI_COMPLETE"


@click.command(
    cls=Command,
    help=keyword(
        "Print the script that makes Tab complete commands, options and fighters' names.\n"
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
            param.type = _Named(_NAMES[param.name], or_file=isinstance(param, click.Argument))
        elif getattr(param.type, "func", None) is Path:
            param.type = click.Path(file_okay=param.name != "chronicle", path_type=Path)


class _Named(click.types.StringParamType):
    def __init__(self, names: Callable[[click.Context], Iterable[str]], *, or_file: bool) -> None:
        self.names, self.or_file = names, or_file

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


def _fighters(ctx: click.Context) -> list[str]:
    from sftui.store.chronicle import Chronicle

    roster = Chronicle.find(ctx.find_root().params.get("chronicle")).roster()
    here = [p.name for p in sorted(Path().glob("*.toml")) if _word(p.stem) == p.stem.lower()]
    return [*(path.stem for path in roster.paths()), *here]


def _styles(ctx: click.Context) -> list[str]:
    from sftui.rules.rulesets import DEFAULT, ruleset_named
    from sftui.store.chronicle import Chronicle

    packs = Chronicle.find(ctx.find_root().params.get("chronicle")).roster().packs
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
    "fighters": _fighters,
    "style": _styles,
    "ruleset": _rulesets,
    "arena": _arenas,
}
