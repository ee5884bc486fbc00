"""`sftui import`"""

import click


@click.command("import")
def command() -> None:
    """Make sheets from the Fighter Sheet app's files."""
