"""The options that several commands share."""

import re
import shutil
import sys
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cardlaw import spec
from cardlaw.cli.output import warn
from cardlaw.settings import MAX_JOBS, MAX_TIMEOUT, Settings, find_settings
from cardlaw.spec import Options
from cardlaw.suite.filters import Filters
from cardlaw.text import without_password

Command = Callable[..., None]

PATH = click.Path(path_type=Path, readable=False)
GAME = click.Choice(spec.game_names(), case_sensitive=False)


def _rulings(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> Options:
    chosen: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if flaw := spec.option_flaw(name, value) if equals else "it must be written NAME=OPTION":
            raise click.BadParameter(flaw)
        if chosen.setdefault(name, value) != value:
            raise click.BadParameter(f"{name} is given as both {chosen[name]} and {value}")
    return chosen


def _shard(context: click.Context, option: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("it must be K/N with K from 1 to N, as in 2/4")
    return int(found[1]), int(found[2])


def seconds(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value <= MAX_TIMEOUT:
        raise click.BadParameter(f"it must be above 0 and at most {MAX_TIMEOUT}")
    return value


game = click.option("--game", "games", type=GAME, multiple=True, help="Only this game.")
players = click.option(
    "--players", type=int, multiple=True, metavar="N", help="Only this seat count."
)
no_config = click.option(
    "--no-config", is_flag=True, help="Ignore cardlaw.toml and pyproject.toml."
)
ruling = click.option(
    "--ruling",
    "rulings",
    multiple=True,
    metavar="NAME=OPTION",
    callback=_rulings,
    help="Play this option of a ruling, or `own` for an answer that is not listed. Repeatable.",
)
defaults = click.option(
    "--defaults", is_flag=True, help="Hold the engine to every other ruling's default."
)
source_only = click.option(
    "--source-only", is_flag=True, help="Leave every ruling that is not pinned to the engine."
)


def show(things: str) -> Callable[[Command], Command]:
    about = f"Show this many {things} in full. Default: 3."
    return click.option("--show", type=click.IntRange(min=0), default=3, metavar="N", help=about)


def filters(command: Command) -> Command:
    """Gives the command `filters`."""

    @game
    @players
    @click.option(
        "--rule",
        "rules",
        multiple=True,
        metavar="RULE",
        help="Only about this rule, such as flanga/king.",
    )
    @click.option("-k", "texts", multiple=True, metavar="TEXT", help="Only ids with this in them.")
    @click.option("--id", "ids", multiple=True, metavar="ID", help="Only this scenario.")
    @click.option(
        "--shard", default="1/1", metavar="K/N", callback=_shard, help="Only part K of N."
    )
    @wraps(command)
    def with_filters(**given: Any) -> None:
        names = ("games", "players", "rules", "texts", "ids", "shard")
        chosen = Filters(**{name: given.pop(name) for name in names})
        command(filters=chosen, **given)

    return with_filters


def engine(command: Command) -> Command:
    """Gives the command `settings`: the project's, overridden by the options given."""

    @click.option(
        "--engine",
        metavar="ENGINE",
        help="A command line, an http:// URL, or python:MODULE:NAME. Default: the reference.",
    )
    @ruling
    @defaults
    @source_only
    @click.option(
        "--timeout",
        type=float,
        metavar="SECONDS",
        callback=seconds,
        help="How long to wait for one answer. Default: 5, and 60 for hello.",
    )
    @click.option(
        "--jobs",
        type=click.IntRange(1, MAX_JOBS),
        metavar="N",
        help="Run this many copies of the engine.",
    )
    @no_config
    @wraps(command)
    def with_settings(
        engine: str | None,
        rulings: Options,
        defaults: bool,
        source_only: bool,
        timeout: float | None,
        jobs: int | None,
        no_config: bool,
        **others: Any,
    ) -> None:
        found = project_settings(no_config).reading(rulings, defaults, source_only)
        settings = replace(
            found if engine is None else replace(found, engine=engine, folder=None),
            timeout=timeout or found.timeout,
            jobs=jobs or found.jobs,
        )
        command(settings=settings, **others)

    return with_settings


def project_settings(no_config: bool = False) -> Settings:
    found = Settings() if no_config else find_settings(Path.cwd())
    for warning in found.warnings:
        warn(warning)
    return found


def _program() -> list[str]:
    """How to start the kit again, even from a virtual environment that is not active."""
    started = Path(sys.argv[0])
    if shutil.which("cardlaw") is None:
        if started.stem == "cardlaw":
            return [sys.argv[0]]
        if started.match("cardlaw/__main__.py"):
            return [sys.orig_argv[0], "-m", "cardlaw"]
    return ["cardlaw"]


def repeated(*names: str) -> list[str]:
    """The running command as it was given, with only its arguments and the options named."""
    context = click.get_current_context()
    words = [*_program(), *context.command_path.split()[1:]]
    for parameter in context.command.params:
        value = context.params.get(parameter.name or "")
        if isinstance(parameter, click.Argument):
            paths = map(str, value or ())
            words += [f"./{path}" if path.startswith("-") else path for path in paths]
        elif parameter.name in names and value:
            values = [f"{k}={v}" for k, v in value.items()] if isinstance(value, dict) else [value]
            for each in values:
                words += parameter.opts[:1] if each is True else [parameter.opts[0], str(each)]
    return [without_password(word) for word in words]


def warn_of_idle_rulings(games: Collection[str]) -> None:
    """For each `--ruling` that is of none of the games that were checked."""
    for name in click.get_current_context().params["rulings"]:
        if (game := spec.all_rulings()[name].game) not in games:
            warn(f"--ruling {name} had no effect, since {game} was not checked")
