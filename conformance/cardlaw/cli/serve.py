"""`cardlaw serve`, which runs the reference as an engine."""

import sys

import click

from cardlaw.engines.reference import serve


@click.command("serve")
def command() -> None:
    """Be the reference engine on standard input and output."""
    serve(sys.stdin.buffer, sys.stdout.buffer)
