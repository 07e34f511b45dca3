"""Counting an engine's lines of play from the specification's stock positions."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.session import Session
from cardlaw.engines.link import EngineError
from cardlaw.engines.worker import Exchange
from cardlaw.errors import InvalidFiles
from cardlaw.files import documents
from cardlaw.games import Game
from cardlaw.referee.blame import clue_in
from cardlaw.referee.mismatches import Mismatch, judged
from cardlaw.referee.replay import Line, Referee, under_every_reading
from cardlaw.spec import Options
from cardlaw.suite.notation import canonical_scenario
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.short_forms import Faults, expand

_ROOM = 2
"""Under other rulings a position may take so many times its usual requests, and no more."""


class Stock(NamedTuple):
    """A stock position, with its lines of play at depth 1, 2 and so on under the defaults."""

    start: Scenario
    counts: list[int]

    @property
    def requests(self) -> int:
        """One for each position short of the greatest depth."""
        return 1 + sum(self.counts[:-1])


class Divergence(NamedTuple):
    """The first position at which the engine's actions are not the right ones."""

    actions: tuple[str, ...]
    error: EngineError | None = None
    mismatch: Mismatch | None = None
    """The wrong actions; or, if the engine strayed on the way there, its wrong position."""
    rule: str = ""


@dataclass
class Count:
    stock: Stock
    due: list[int] = field(default_factory=list)
    found: list[int] = field(default_factory=list)
    """The engine's lines at each depth, as far as the first at which it goes wrong."""
    options: Options = field(default_factory=dict)
    """The options under which `due` was counted, if the published counts do not hold."""
    divergence: Divergence | None = None
    skipped: str | None = None
    requests: int = 0
    has_own_lines: bool = False
    """Whether its actions differ within the bounds of a ruling that is left to it."""

    @property
    def is_wrong(self) -> bool:
        miscounts = self.found != self.due and not self.has_own_lines
        return not self.skipped and (self.divergence is not None or miscounts)


def stock_positions(game: Game) -> Iterator[Stock]:
    document = documents.read(spec.ROOT / game.name / "perft.yaml")
    for index, entry in enumerate(document.data):
        faults: Faults = []
        fields = canonical_scenario(game, entry) | {"rules": ()}
        if (scenario := expand(game, fields, document.path, faults)) is None:
            raise InvalidFiles(document.problem((index,), str(fault)) for fault in faults)
        yield Stock(scenario, list(map(int, entry["counts"])))


def levels(start: Line, referee: Referee) -> Iterator[list[tuple[Line, list[str]]]]:
    """Each line of no action, of one action and so on, with the legal actions that follow it."""
    steps = [(start, referee.replay(start)[0])]
    while True:
        yield [(line, step.legal) for line, step in steps]
        steps = [
            (line._replace(actions=(*line.actions, action)), referee.play(step, action))
            for line, step in steps
            for action in step.legal
        ]


def count(
    stock: Stock, session: Session, depth: int | None, on_answer: Callable[[], None] = lambda: None
) -> Count:
    """Goes down a depth at a time, so that the first wrong position is as near as any."""
    game, result = stock.start.line.game, Count(stock)
    named = {n: o for n, o in game.defaults.items() if not session.readings.obstacle(game, {n: o})}
    referee = session.readings.referee(game, named)
    result.skipped = _reason_to_skip(stock.start, session, referee)
    if result.skipped:
        return result
    if fault := session.given_up.get(game.name):
        result.divergence = Divergence((), fault)
        return result

    house = {n: option for n, option in referee.played.items() if option != game.defaults[n]}
    tree = levels(stock.start.line, referee)
    for published, level in zip(stock.counts[:depth], tree, strict=False):
        lines, found = sum(len(legal) for _, legal in level), 0
        if house and lines != published:
            result.options = house
        result.due.append(lines if house else published)
        with closing(session.play((line, named) for line, _ in level)) as exchanges:
            for (line, legal), exchange in zip(level, exchanges, strict=True):
                on_answer()
                _judge(result, referee, line, legal, exchange)
                if exchange.error or result.skipped:
                    break
                found += len(exchange.reports[-1]["legal"])
            else:
                result.found.append(found)
        if result.divergence or result.skipped or result.requests + lines > _ROOM * stock.requests:
            break
    if result.divergence and (mismatch := result.divergence.mismatch):
        rule = session.survey(game)[0].blame(clue_in(mismatch))
        result.divergence = result.divergence._replace(rule=rule)
    return result


def _reason_to_skip(start: Scenario, session: Session, referee: Referee) -> str | None:
    if reason := session.not_offered(start):
        return reason
    if session.hello.games[start.game].omits_legal:
        return "the engine omits `legal`, which is what perft counts"
    held = {
        name: option
        for name, option in referee.options.items()
        if session.readings.is_settled({name: option})
    }
    readings = under_every_reading(start.line.game, held, lambda each: each.flaws(start.position))
    return next((f"not a position for this engine: {f[0]}" for _, f in readings if f), None)


def _judge(result: Count, referee: Referee, line: Line, legal: list[str], answer: Exchange) -> None:
    result.requests += 1
    if answer.error:
        result.divergence = Divergence(line.actions, answer.error)
        return
    last = answer.reports[-1]
    if result.divergence or (sorted(last["legal"]) == sorted(legal) and not last.get("rejected")):
        return
    # Scores are no concern of a count.
    hearing = list(judged(referee, line, answer.reports))
    if wrong := [each for each in hearing if any(d.key != "scores" for d in each.differences)]:
        result.divergence = Divergence(line.actions, mismatch=wrong[-1])
    elif any(each.due.reference_step for each in hearing):
        result.has_own_lines = True
    else:
        result.skipped = "its counts depend on a ruling that is open; pin it with --ruling"
