"""The `cardlaw` command. Each subcommand is a module here, imported only when it is run."""

import atexit
import gc
import signal
import sys
from importlib import import_module
from time import monotonic
from typing import Any

import click

from cardlaw.cli.output import lenient_stream
from cardlaw.errors import CardlawError
from cardlaw.text import printable, without_password
from cardlaw.version import VERSION

INTERRUPTED = 130
"""The exit status after Ctrl-C or a signal."""
_TIME_TO_TIDY_UP = 3.0
"""The seconds after a signal in which further signals are ignored."""

COMMANDS = {
    "check": "Check an engine by its adapter, its logs or both.",
    "init": "Write an adapter to fill in, or the example engine.",
    "compare": "Set engines side by side, and say who can play whom.",
    "audit": "Check an engine by the logs of its games, with no adapter.",
    "run": "Check an engine against the scenarios.",
    "fuzz": "Compare an engine with the reference in generated play.",
    "perft": "Count the lines of play from stock positions.",
    "list": "Show the scenarios, or the rules with their scenarios.",
    "lint": "Check scenario files.",
    "export": "Write the scenarios as one JSON file.",
    "schema": "Print a JSON Schema.",
    "serve": "Be the reference engine on standard input and output.",
    "explain": "Say who wins a table, and why.",
    "rulings": "Show the questions that the games' texts leave open.",
    "book": "Write the illustrated rulebook.",
    "play": "Play a game in the terminal.",
}
"""Each command's line in `--help`, kept here so that the help need not import the commands."""


class _Commands(click.Group):
    """A group that imports a command only to run it, and turns errors into exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """List the names of the commands, in the order of the help."""
        return [*COMMANDS]  # The module `list` hides the built-in of that name here.

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import the command of this name, or return None if there is none."""
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the help's list of commands, without importing any of them."""
        with formatter.section("Commands"):
            formatter.write_dl([*COMMANDS.items()])

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command. Print a user's error without a traceback or a password, and exit."""
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            raise click.UsageError(without_password(error.format_message()), error.ctx) from None
        except (CardlawError, OSError) as error:
            click.echo(f"error: {printable(without_password(str(error)))}", err=True)
            if isinstance(error, OSError):
                # If it is standard output that failed, Python would try it again on the way out.
                sys.stdout = None
            sys.exit(2)
        except KeyboardInterrupt:
            click.echo("interrupted", err=True)
            sys.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="cardlaw")
def cardlaw() -> None:
    """The rules of Flanga and Batang, and a conformance kit for their engines."""


def _interrupt_on_signals() -> None:
    """Make the cancelling of a CI job act as Ctrl-C does: engines stop, and reports are written.

    Wrappers such as `timeout` and `npm` repeat a signal, which must not cut that work short.
    """
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        """Raise `KeyboardInterrupt`, unless it was raised a moment ago."""
        nonlocal deaf_until
        if monotonic() >= deaf_until:
            deaf_until = monotonic() + _TIME_TO_TIDY_UP
            raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), interrupt)


def main() -> None:
    """Set this process up for the command line, and run the command that it names."""
    # Commands build many small lists and few cycles, so frequent collections only cost time.
    gc.set_threshold(400_000)
    atexit.register(gc.freeze)
    _interrupt_on_signals()
    sys.stdout, sys.stderr = lenient_stream(sys.stdout), lenient_stream(sys.stderr)
    cardlaw(prog_name="cardlaw")
