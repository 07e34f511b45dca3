import sys
from collections.abc import Iterator, Sequence

import click

from cardlaw import spec
from cardlaw.checks import perft
from cardlaw.checks.session import Session
from cardlaw.cli import baselines, options, output
from cardlaw.engines.engine import Engine
from cardlaw.errors import CardlawError
from cardlaw.games import all_games
from cardlaw.reports.paragraphs import inset
from cardlaw.reports.sentences import engine_named, fault_lines, if_no_engine
from cardlaw.settings import Settings
from cardlaw.text import counted, plain

_MOST_DIFFERENCES = 4


@click.command("perft")
@options.engine
@options.game
@options.players
@click.option("-k", "texts", multiple=True, metavar="TEXT", help="Only ids with this in them.")
@click.option(
    "--depth",
    type=click.IntRange(min=1),
    metavar="N",
    help="Count no deeper than this. Default: as deep as the specification lists.",
)
def command(
    settings: Settings,
    games: tuple[str, ...],
    players: tuple[int, ...],
    texts: tuple[str, ...],
    depth: int | None,
) -> None:
    """Count the lines of play from stock positions, and find where an engine's count goes wrong."""
    chosen = [
        stock
        for name, game in all_games().items()
        if name in games or not games
        for stock in perft.stock_positions(game)
        if stock.start.players in players or not players
        if any(text.lower() in stock.start.id for text in texts) or not texts
    ]
    if not chosen:
        raise CardlawError("nothing to count: no stock position matches the options given")
    if depth and depth > (deepest := max(len(stock.counts) for stock in chosen)):
        output.warn(f"the specification lists no counts beyond depth {deepest}")

    with Engine.from_settings(settings, output.warn) as engine:
        pins = settings.pins(baselines.found(None, settings).rulings)
        session = Session(engine, pins, {each.start.game for each in chosen})
        options.warn_of_idle_rulings({each.start.game for each in chosen} & {*engine.hello.games})
        name = engine_named(session.hello.name, session.hello.version, engine.description)
        output.say([f"Engine: {name}", ""])
        with output.progress("Counting", sum(stock.requests for stock in chosen)) as advance:
            counts = []
            for stock in chosen:
                counts.append(perft.count(stock, session, depth, advance))
                output.say(_lines(counts[-1], max(len(each.start.id) for each in chosen)))

    skipped, wrong = sum(bool(c.skipped) for c in counts), sum(c.is_wrong for c in counts)
    if skipped == len(counts):
        reasons = "; ".join(dict.fromkeys(str(each.skipped) for each in counts))
        raise CardlawError(f"nothing to count: every position was skipped ({reasons})")
    summary = f"{len(counts) - skipped - wrong} right, {wrong} wrong"
    summary += f", {skipped} skipped" * bool(skipped)
    summary += f", in {counted(sum(count.requests for count in counts), 'request')}"
    early = list(session.early_faults())
    for scenario, fault in early:
        output.say(
            ["", f"{scenario.id}, sent to learn about the engine:", *inset(fault_lines(fault))]
        )
    summary += f"; {counted(len(early), 'other fault')}" * bool(early) + if_no_engine(
        engine.description
    )
    output.say(["", click.style(summary, fg="red" if wrong or early else "green", bold=True)])
    _check_requests([each.stock for each in counts if not each.skipped], games, players, texts)
    sys.exit(1 if wrong or early else 0)


def _check_requests(
    done: Sequence[perft.Stock], games: Sequence[str], players: Sequence[int], texts: Sequence[str]
) -> None:
    starts = [each.start for each in done]
    unmet = [
        *(f"--game {game}" for game in games if all(each.game != game for each in starts)),
        *(f"--players {n}" for n in players if all(each.players != n for each in starts)),
        *(f"-k {text}" for text in texts if all(text.lower() not in each.id for each in starts)),
    ]
    if unmet:
        raise CardlawError(f"nothing was counted for {', '.join(unmet)}")


def _lines(count: perft.Count, width: int) -> Iterator[str]:
    name = count.stock.start.id.ljust(width)
    if count.skipped:
        yield f"{name}  skipped: {count.skipped}"
        return
    verdict = click.style("wrong", fg="red", bold=True) if count.is_wrong else "right"
    yield f"{name}  {verdict}  {'  '.join(f'{lines:,}' for lines in count.found)}".rstrip()
    if count.options:
        reading = spec.spelled(count.options)
        yield f"  held to the reference's counts under {reading}, not to the published ones"
    if count.has_own_lines:
        yield "  its own answers change the counts, so its actions were held to the bounds instead"
    elif count.is_wrong and len(count.found) == len(count.due) > 0:
        found, due, depth = count.found[-1], count.due[-1], len(count.due)
        how = f"not {due:,}" if found != due else "as many as are due, but not the same ones"
        yield f"  depth {depth}: {counted(found, 'line')}, {how}"
    if count.divergence:
        yield f"  given: {plain(count.stock.start.given, 400)}"
        yield from inset(_divergence_lines(count.divergence))


def _divergence_lines(divergence: perft.Divergence) -> Iterator[str]:
    actions, fault, mismatch, rule = divergence
    if actions:
        yield f"after: {'; '.join(actions)}"
    if mismatch:
        step, _, differences = mismatch
        if mismatch.strays:
            yield f"the position is first wrong after action {step.number}, `{step.action}`:"
        yield from map(str, differences[:_MOST_DIFFERENCES])
        yield f"most likely misread: {rule}"
    if fault:
        yield from fault_lines(fault)
