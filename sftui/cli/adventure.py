"""`sftui adventure`"""

import click

from sftui.cli.help import Command


@click.command(cls=Command)
def command() -> None:
    raise NotImplementedError
