"""The `perft` command."""

import click

from cardlaw.checks.baseline.file import Baseline
from cardlaw.checks.perft import count_lines, stock_positions
from cardlaw.checks.scenarios.run import unmet_filters
from cardlaw.checks.session.learning import start_session
from cardlaw.cli import options, output
from cardlaw.cli.reporting import CheckCommand, Reporter, report_options
from cardlaw.engines.engine import Engine
from cardlaw.games import all_games
from cardlaw.settings import Settings
from cardlaw.suite.filters import Filters
from cardlaw.text import counted


@click.command("perft", cls=CheckCommand)
@options.engine
@options.game
@options.players
@options.text
@click.option(
    "--depth",
    type=click.IntRange(min=1),
    metavar="N",
    help="Count no deeper than this. Default: as deep as the specification lists.",
)
@report_options
def command(
    settings: Settings,
    games: tuple[str, ...],
    players: tuple[int, ...],
    texts: tuple[str, ...],
    depth: int | None,
    reporter: Reporter,
) -> None:
    """Count the lines of play from stock positions, and find where an engine's count goes wrong."""
    baseline, gaps = Baseline.if_made(settings.baseline)
    reporter.check_paths([settings.baseline])
    stocks = {each.start: each for game in all_games().values() for each in stock_positions(game)}
    filters = Filters(games, players, texts=texts)
    chosen = [stocks[start] for start in filters.choose(list(stocks))]

    with Engine.from_settings(settings, reporter.warn) as engine:
        pins = settings.pins(baseline.rulings)
        session = start_session(engine, pins, {each.start.game for each in chosen})
        with output.progress("Counting", sum(stock.requests for stock in chosen)) as advance:
            result = count_lines(session, chosen, depth, advance).under(settings)
    result.gaps += [*gaps, *unmet_filters(result, filters)]
    if left_out := len(stocks) - len(chosen):
        result.left_out.append(f"{counted(left_out, 'position')} that the filters leave out")
    unfiltered = options.repeated(*options.FILTERS)
    ids = {each.start.id for each in chosen}
    reporter.rerun = lambda each: [*unfiltered, "-k", each.place] if each.place in ids else ()
    reporter.finish(result)
