"""Counting an engine's lines of play from the specification's stock positions."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardlaw import spec
from cardlaw.checks.judge import adapter_fault
from cardlaw.checks.session import Session
from cardlaw.engines.link import Fault
from cardlaw.engines.worker import Exchange
from cardlaw.errors import InvalidFiles
from cardlaw.files import documents
from cardlaw.games import Game, game_named
from cardlaw.referee import replay as oracle
from cardlaw.referee.comparison import Difference, differences
from cardlaw.spec import Options
from cardlaw.suite.notation import canonical_scenario
from cardlaw.suite.scenario import play_request
from cardlaw.suite.short_forms import Faults, expand
from cardlaw.text import Json

_ROOM = 2
"""Under other rulings a position may take so many times its usual requests, and no more."""

Actions = tuple[str, ...]


class Stock(NamedTuple):
    """A stock position, with its lines of play at depth 1, 2 and so on under the defaults."""

    game: Game
    name: str
    given: Json
    position: Json
    counts: list[int]

    @property
    def id(self) -> str:
        return f"{self.game.name}/{self.name}"

    @property
    def players(self) -> int:
        return self.game.players(self.position)

    @property
    def requests(self) -> int:
        """One for each position short of the greatest depth."""
        return 1 + sum(self.counts[:-1])


class Divergence(NamedTuple):
    """The first position at which the engine's actions are not the right ones."""

    actions: Actions
    differences: list[Difference]
    fault: Fault | None = None
    cause: tuple[int, list[Difference]] | None = None
    """The first step on the way there after which the position was wrong, and how."""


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

    @property
    def is_wrong(self) -> bool:
        return not self.skipped and (self.divergence is not None or self.found != self.due)


def stock_positions(name: str) -> Iterator[Stock]:
    game, document = game_named(name), documents.read(spec.ROOT / name / "perft.yaml")
    for index, entry in enumerate(document.data):
        faults: Faults = []
        fields = canonical_scenario(game, entry) | {"rules": ()}
        if (scenario := expand(game, fields, document.path, faults)) is None:
            raise InvalidFiles(document.problem((index,), str(fault)) for fault in faults)
        counts = list(map(int, entry["counts"]))
        yield Stock(game, scenario.name, fields["given"], scenario.position, counts)


def levels(stock: Stock, rulings: Any) -> Iterator[dict[Actions, list[str]]]:
    """The reference's legal actions after each line of no action, of one action, and so on."""
    reference = stock.game.reference
    positions: dict[Actions, Any] = {(): stock.game.load(stock.position)}
    while True:
        level = {line: reference.legal(position, rulings) for line, position in positions.items()}
        yield level
        positions = {
            (*line, action): reference.apply(positions[line], action, rulings)[0]
            for line, legal in level.items()
            for action in legal
        }


def count(
    stock: Stock, session: Session, depth: int | None, on_answer: Callable[[], None] = lambda: None
) -> Count:
    """Goes down a depth at a time, so that the first wrong position is as near as any."""
    game, result = stock.game, Count(stock)
    defaults, readings = spec.defaults(game.name), session.readings
    named = {
        name: option for name, option in defaults.items() if not readings.obstacle({name: option})
    }
    held = readings.held(game.name, named)
    result.skipped = _reason_to_skip(stock, session, held)
    if result.skipped:
        return result
    if fault := session.given_up.get(game.name):
        result.divergence = Divergence((), [], fault)
        return result

    house = {name: option for name, option in held.items() if option != defaults[name]}
    sent = readings.sent(game.name, named)
    tree = levels(stock, oracle.rulings_for(game, held))
    for published, level in zip(stock.counts[:depth], tree, strict=False):
        lines = sum(map(len, level.values()))
        if house and lines != published:
            result.options = house
        result.due.append(lines if house else published)
        requests = (play_request(game.name, sent, stock.position, list(line)) for line in level)
        with closing(session.engine.play(requests)) as exchanges:
            _count_level(result, held, zip(level.values(), exchanges, strict=True), on_answer)
        if result.divergence or result.skipped or result.requests + lines > _ROOM * stock.requests:
            break
    return result


def _reason_to_skip(stock: Stock, session: Session, held: Options) -> str | None:
    game, offer = stock.game, session.hello.games.get(stock.game.name)
    if offer is None:
        return f"the engine does not play {game.name}"
    if offer.omits_legal:
        return "the engine omits `legal`, which is what perft counts"
    if stock.players not in offer.players:
        return f"the engine does not play {game.name} with {stock.players} seats"
    position = game.load(stock.position)
    readings = oracle.under_every_reading(game, held, lambda r: game.reference.flaws(position, r))
    return next((f"not a position for this engine: {f[0]}" for _, f in readings if f), None)


def _count_level(
    result: Count,
    held: Options,
    answers: Iterator[tuple[list[str], Exchange]],
    on_answer: Callable[[], None],
) -> None:
    lines = 0
    for legal, exchange in answers:
        on_answer()
        result.requests += 1
        if fault := exchange.fault or adapter_fault(exchange):
            result.divergence = Divergence(tuple(exchange.request["actions"]), [], fault)
            return
        last = exchange.reports[-1]
        lines += len(last["legal"])
        if not result.divergence and (
            last.get("rejected") or sorted(last["legal"]) != sorted(legal)
        ):
            if _an_open_ruling_explains(result.stock, held, exchange):
                result.skipped = "its counts depend on a ruling that is open; pin it with --ruling"
                return
            result.divergence = _divergence(result.stock, held, exchange)
    result.found.append(lines)


def _an_open_ruling_explains(stock: Stock, held: Options, exchange: Exchange) -> bool:
    def gist(report: Json) -> tuple[bool, list[str]]:
        return report.get("rejected", False), sorted(report["legal"])

    game, actions = stock.game, exchange.request["actions"]
    readings = oracle.under_every_reading(
        game, held, lambda rulings: oracle.reports(game, stock.position, actions, rulings)[-1]
    )
    return any(gist(report) == gist(exchange.reports[-1]) for _, report in readings)


def _divergence(stock: Stock, held: Options, exchange: Exchange) -> Divergence:
    game, actions, last = stock.game, tuple(exchange.request["actions"]), exchange.reports[-1]
    due = oracle.reports(game, stock.position, actions, oracle.rulings_for(game, held))
    if last.get("rejected"):
        return Divergence(actions, [Difference("rejected", False, True)])
    wrong = [Difference("legal", sorted(due[-1]["legal"]), sorted(last["legal"]))]
    for step, (ours, theirs) in enumerate(zip(due, exchange.reports, strict=True)):
        found = differences(game, ours, theirs)
        if found := [each for each in found if not each.field.startswith(("legal", "scores"))]:
            return Divergence(actions, wrong, cause=(step, found))
    return Divergence(actions, wrong)
