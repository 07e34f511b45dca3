"""The options that several commands share."""

import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from cardlaw import spec
from cardlaw.errors import CardlawError
from cardlaw.settings import MAX_JOBS, MAX_TIMEOUT, Settings, find_settings
from cardlaw.shell import as_argument
from cardlaw.spec import Options
from cardlaw.suite.filters import Filters
from cardlaw.text import without_password

T = TypeVar("T")
Command = Callable[..., None]

PATH = click.Path(path_type=Path, readable=False)
GAME = click.Choice(spec.game_names(), case_sensitive=False)
FILTERS = "games", "players", "rules", "texts", "ids", "shard"
_NOT_REPEATED = "report_paths", "out", "show", "verbose", "jobs", "update_baseline"
_PINS = "rulings", "defaults", "source_only", "strict"
_SET_UP = "paths", "engine", "timeout", "no_config", "baseline_path", *_PINS


def _parse_rulings(
    context: click.Context, option: click.Parameter, pairs: tuple[str, ...]
) -> Options:
    """Turn each `NAME=OPTION` into an entry, refusing unknown names and contradictions."""
    chosen: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise click.BadParameter("it must be written NAME=OPTION")
        if problem := spec.option_problem(name, value):
            raise click.BadParameter(problem)
        if chosen.setdefault(name, value) != value:
            raise click.BadParameter(f"{name} is given as both {chosen[name]} and {value}")
    return chosen


def _parse_shard(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> tuple[int, int]:
    """Turn the one `K/N` into its two numbers, refusing a K that is not from 1 to N."""
    text = only_one(context, option, texts) or ""
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter("it must be K/N with K from 1 to N, as in 2/4")
    return int(found[1]), int(found[2])


def only_one(context: click.Context, option: click.Parameter, values: tuple[T, ...]) -> T | None:
    """Return an option's value, and refuse a second one, which would push the first aside."""
    if len(set(values)) > 1:
        raise click.BadParameter("it is given twice, and a check takes one")
    return values[0] if values else None


def seconds(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    """Refuse a number of seconds that is not above 0, or is beyond the limit."""
    if value is not None and not 0 < value <= MAX_TIMEOUT:
        raise click.BadParameter(f"it must be above 0 and at most {MAX_TIMEOUT}")
    return value


game = click.option("--game", "games", type=GAME, multiple=True, help="Only this game.")
players = click.option(
    "--players", type=int, multiple=True, metavar="N", help="Only this seat count."
)
text = click.option(
    "-k", "texts", multiple=True, metavar="TEXT", help="Only ids with this in them."
)
seed = click.option(
    "--seed", type=int, default=1, metavar="N", help="Chooses the play. Default: 1."
)
steps = partial(click.option, "--steps", type=click.IntRange(1, 10**15), metavar="N")
no_config = click.option(
    "--no-config", is_flag=True, help="Ignore cardlaw.toml and pyproject.toml."
)
_ruling = partial(
    click.option,
    "--ruling",
    "rulings",
    multiple=True,
    metavar="NAME=OPTION",
    callback=_parse_rulings,
)
ruling = _ruling(help="Pin this option of a ruling; `own` accepts any fair answer. Repeatable.")
house_rule = _ruling(help="Play by this option of a ruling. Repeatable.")
defaults = click.option(
    "--defaults", is_flag=True, help="Hold the engine to the default of each unpinned ruling."
)
source_only = click.option(
    "--source-only", is_flag=True, help="Accept any fair answer to each unpinned ruling."
)
strict = click.option(
    "--strict",
    is_flag=True,
    help="Fail an option that goes against the game's text, unless pinned.",
)


def filters(command: Command) -> Command:
    """Add the flags that choose scenarios to a command, which is then given `filters`."""

    @game
    @players
    @click.option(
        "--rule",
        "rules",
        multiple=True,
        metavar="RULE",
        help="Only about this rule, such as flanga/king.",
    )
    @text
    @click.option("--id", "ids", multiple=True, metavar="ID", help="Only this scenario.")
    @click.option(
        "--shard",
        default=["1/1"],
        multiple=True,
        metavar="K/N",
        callback=_parse_shard,
        help="Only part K of N.",
    )
    @wraps(command)
    def with_filters(**given: Any) -> None:
        chosen = Filters(**{name: given.pop(name) for name in FILTERS})
        command(filters=chosen, **given)

    return with_filters


def engine(command: Command) -> Command:
    """Add the engine's flags to a command, which is then given `settings` with them applied."""

    @click.option(
        "--engine",
        multiple=True,
        callback=only_one,
        metavar="ENGINE",
        help="A command line, an http:// URL, or python:MODULE:NAME.",
    )
    @ruling
    @defaults
    @source_only
    @strict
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
        strict: bool,
        timeout: float | None,
        jobs: int | None,
        no_config: bool,
        **others: Any,
    ) -> None:
        found = project_settings(no_config).with_rulings(rulings, defaults, source_only, strict)
        settings = replace(
            found if engine is None else replace(found, engine=engine, folder=None),
            timeout=timeout or found.timeout,
            jobs=jobs or found.jobs,
        )
        command(settings=settings, **others)

    return with_settings


def project_settings(no_config: bool = False) -> Settings:
    """Find the project's settings from the present folder, unless they are to be ignored."""
    return Settings() if no_config else find_settings(Path.cwd())


def complete_settings(no_config: bool = False) -> Settings:
    """Find the project's settings for a command that has no report in which to tell of a gap.

    Raises `CardlawError` if a file or section that looks meant for the kit is not read.
    """
    settings = project_settings(no_config)
    if settings.gaps:
        raise CardlawError("\n".join(map(str, settings.gaps)))
    return settings


def _program() -> list[str]:
    """Return the words that start the kit again, even if its environment is not active."""
    started = Path(sys.argv[0])
    if shutil.which("cardlaw") is None:
        if started.stem == "cardlaw":
            return [sys.argv[0]]
        if started.match("cardlaw/__main__.py"):
            return [sys.orig_argv[0], "-m", "cardlaw"]
    return ["cardlaw"]


def repeated(*left_out: str) -> list[str]:
    """Return the words that repeat the running command, without its outputs or these parameters."""
    name = click.get_current_context().command.name or ""
    return [*_program(), name, *_given(lambda each: each not in (*left_out, *_NOT_REPEATED))]


def run_again(*left_out: str) -> list[str]:
    """Return a `cardlaw run` with the engine, pins, baseline and files of the running command."""
    return [*_program(), "run", *_given(lambda each: each in _SET_UP and each not in left_out)]


def _given(is_wanted: Callable[[str], bool]) -> list[str]:
    """Return the words that were typed for the parameters whose names are wanted."""
    context = click.get_current_context()
    words: list[str] = []
    for parameter in context.command.params:
        name = parameter.name or ""
        is_given = context.get_parameter_source(name) == ParameterSource.COMMANDLINE
        if not (is_given and is_wanted(name)):
            continue
        value = context.params[name]
        if isinstance(parameter, click.Argument):
            words += map(as_argument, value)
        elif value is True:
            words.append(parameter.opts[0])
        else:
            words += (word for each in _as_typed(name, value) for word in (parameter.opts[0], each))
    return [without_password(word) for word in words]


def _as_typed(name: str, value: Any) -> list[str]:
    """Turn the parsed value of an option back into the word for each time that it was given."""
    if name == "rulings":
        return [f"{ruling}={option}" for ruling, option in value.items()]
    if name == "shard":
        return [f"{value[0]}/{value[1]}"]
    return [str(each) for each in value] if isinstance(value, tuple) else [str(value)]
