"""`cardlaw perft`: counting an engine's lines of play from the specification's stock positions."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from cardlaw import spec
from cardlaw.checks.scenarios.judge import errored
from cardlaw.checks.scenarios.survey import Survey, wrong_answer
from cardlaw.checks.session.session import Session
from cardlaw.checks.session.skips import why_not_played
from cardlaw.engines.worker import Exchange
from cardlaw.errors import Gap, InvalidFiles
from cardlaw.files import documents
from cardlaw.files.schemas import Violation
from cardlaw.games import Game
from cardlaw.referee.mismatches import JudgedReport, excusing_rulings, judge_reports
from cardlaw.referee.readings import Readings
from cardlaw.referee.replay import Line, Referee, Step, under_every_reading
from cardlaw.results.finding import Finding
from cardlaw.results.result import Coverage, Result
from cardlaw.results.verdict import Verdict
from cardlaw.suite.notation import canonical_scenario
from cardlaw.suite.scenario import Scenario
from cardlaw.suite.short_forms import expand
from cardlaw.text import counted

_ROOM = 2
"""Under other rulings a position may take so many times its usual requests, and no more."""
_OPEN, _PIN_IT = "its counts depend on a ruling that is open", "pin it with --ruling"


class Stock(NamedTuple):
    """A stock position, with its published number of lines of play at depth 1, 2 and so on."""

    start: Scenario
    counts: list[int]

    @property
    def requests(self) -> int:
        """How many requests a full count takes: one for each position short of the last depth."""
        return 1 + sum(self.counts[:-1])


def stock_positions(game: Game) -> Iterator[Stock]:
    """Read a game's stock positions from the specification. A game need not have any."""
    path = spec.ROOT / game.name / "perft.yaml"
    if not path.exists():
        return
    document = documents.read(path)
    for index, entry in enumerate(document.data):
        problems: list[Violation] = []
        fields = canonical_scenario(game, entry) | {"rules": ()}
        if (scenario := expand(game, fields, document.path, problems)) is None:
            raise InvalidFiles(document.problem((index,), str(each)) for each in problems)
        yield Stock(scenario, list(map(int, entry["counts"])))


def count_lines(
    session: Session,
    stocks: Sequence[Stock],
    depth: int | None,
    on_answer: Callable[[], None] = lambda: None,
) -> Result:
    """Count an engine's lines of play from these positions, with a verdict for each position."""
    started, readings, survey = monotonic(), _prefer_defaults(session.readings), Survey(session)
    result = Result("perft", session.info, suite=[each.start for each in stocks], readings=readings)
    done: dict[LineCounter, Verdict] = {}
    try:
        for stock in stocks:
            counter = LineCounter(stock, session, readings, survey)
            done[counter] = counter.count(depth, on_answer)
    except KeyboardInterrupt:
        result.interrupted = True
    result.verdicts = [*done.values(), *(errored(*each) for each in session.early_errors())]
    result.coverage, result.left_out = list(_coverage(done)), _not_checked(done)
    result.gaps = [each.gap for each in done if each.gap]
    result.seconds = monotonic() - started
    return result


def _prefer_defaults(readings: Readings) -> Readings:
    """Narrow each reading to one option: the default, if the engine can play it."""
    narrowed = {}
    for name, reading in readings.by_ruling.items():
        default = spec.all_rulings()[name].default
        options = (default,) if default in reading.options else reading.options[:1]
        narrowed[name] = reading._replace(options=options)
    return Readings(narrowed, readings.own)


class LineCounter:
    """Counts an engine's lines of play from one stock position, until its actions go wrong."""

    def __init__(self, stock: Stock, session: Session, readings: Readings, survey: Survey) -> None:
        self.start, self.requests = stock.start, 0
        self.gap: Gap | None = None
        self.left_out: dict[str, None] = {}
        """What was not counted from this position, in words. That stops no pass."""
        self.rules: Counter[str] = Counter()
        """For each rule, in how many of the steps that were sent it was at work."""
        self._stock, self._session, self._survey = stock, session, survey
        self._named = readings.held(stock.start.line.game, {})
        self._referee = readings.referee(stock.start.line.game, {})
        self._counts: list[int] = []
        self._notes: dict[str, None] = {}

    def count(self, depth: int | None, on_answer: Callable[[], None]) -> Verdict:
        """Count a depth at a time, so that the first wrong position is as near as any."""
        start, game = self.start, self.start.line.game
        if reason := self._why_skipped():
            self.left_out[f"every line ({reason})"] = None
            return Verdict(start, skip="other", note=reason)
        if error := self._session.breaks.given_up.get(game.name):
            return errored(start, Exchange({}, error=error))
        house = {n: each for n, each in self._referee.played.items() if each != game.defaults[n]}
        wanted = self._stock.counts[:depth]
        for published, level in zip(wanted, _levels(start.line, self._referee), strict=False):
            if self.requests + len(level) > _ROOM * self._stock.requests:
                reason = "the engine's reading has too many lines"
                self.left_out[f"depths beyond {len(self._counts)} ({reason})"] = None
                break
            due = sum(len(step.legal) for _, step in level)
            if due != published:
                self._notes[f"held to the reference's counts under {spec.spelled(house)}"] = None
            if verdict := self._count_level(level, due, on_answer):
                return verdict
        if depth and depth > len(wanted) == len(self._counts) and self._counts[-1]:
            self.left_out[f"depths beyond {len(wanted)} (no counts are published)"] = None
        counts = "  ".join(f"{count:,}" for count in self._counts)
        return Verdict(start, note="; ".join([counts, *self._notes]))

    def _why_skipped(self) -> str | None:
        """Say why the engine's lines cannot be counted from this position, if they cannot."""
        session, start = self._session, self.start
        if reason := why_not_played(session.hello, start):
            return reason
        if session.hello.games[start.game].omits_legal:
            return "the engine omits `legal`, which is what perft counts"
        settled = {n: o for n, o in self._named.items() if session.readings.is_settled({n: o})}
        game = start.line.game
        for _, flaws in under_every_reading(game, settled, lambda each: each.flaws(start.position)):
            if flaws:
                return f"not a position for this engine: {flaws[0]}"
        return None

    def _count_level(
        self, level: Sequence[tuple[Line, Step]], due: int, on_answer: Callable[[], None]
    ) -> Verdict | None:
        """Add up the engine's legal actions after each line of one depth.

        Returns a verdict if the count must stop here: the first wrong line's, or else a skip if
        some line hangs on an open ruling.
        """
        found, finding, depth = 0, None, len(self._counts) + 1
        with closing(self._session.play((line, self._named) for line, _ in level)) as exchanges:
            for (line, step), exchange in zip(level, exchanges, strict=True):
                on_answer()
                self.requests += 1
                if exchange.error:
                    return errored(replace(self.start, line=line), exchange)
                last, legal = exchange.reports[-1], step.legal
                found += len(last["legal"])
                if legal:  # A count cannot see how a round ends.
                    self.rules.update({event.rule for event in step.events})
                if last.get("rejected") or sorted(last["legal"]) != sorted(legal):
                    finding = finding or self._judge(line, exchange)
        self._counts.append(found)
        if finding:
            how = f"not {due:,}" if found != due else "as many as are due, but not the same ones"
            finding.notes.append(f"At depth {depth} there are {counted(found, 'line')}, {how}.")
            return Verdict(self.start, finding)
        return Verdict(self.start, skip="other", note=f"{_OPEN}; {_PIN_IT}") if self.gap else None

    def _judge(self, line: Line, exchange: Exchange) -> Finding | None:
        """Judge a line after which the engine's actions are not the reference's.

        Returns None, and notes why, if an own ruling or an open one allows them.
        """
        steps = list(judge_reports(self._referee, line, exchange.reports))
        # Scores are no concern of a count.
        if wrong := [each for each in steps if any(d.key != "scores" for d in each.differences)]:
            return self._finding(line, wrong[-1], exchange)
        if any(each.due.reference_step for each in steps):
            self._notes["its own answers change the counts, so it was held to the bounds"] = None
            self.left_out["the lines that only the engine's own answers allow"] = None
        else:
            self.gap = Gap(self.start.id, f"from depth {len(line.actions) + 1}, {_OPEN}", _PIN_IT)
        return None

    def _finding(self, line: Line, mismatch: JudgedReport, exchange: Exchange) -> Finding:
        """Make the finding for a wrong step of a line, and blame it as the scenarios would."""
        finding = wrong_answer(replace(self.start, line=line), mismatch)
        rulings = self._survey.possibly_unlisted(line.game)
        unlisted = excusing_rulings(self._referee, line, exchange.reports, rulings)
        rule = self._survey.blame(finding)
        return replace(finding, rule=rule, unlisted=[tuple(names) for names in unlisted])


def _levels(start: Line, referee: Referee) -> Iterator[list[tuple[Line, Step]]]:
    """Yield the lines of no action, of one action and so on, each with its last step."""
    steps = [(start, referee.replay(start)[0])]
    while True:
        yield steps
        steps = [
            (line._replace(actions=(*line.actions, action)), referee.play(step, action))
            for line, step in steps
            for action in step.legal
        ]


def _not_checked(counters: Iterable[LineCounter]) -> list[str]:
    """List phrases on the lines of play that were not counted, and from which positions."""
    places: dict[str, list[str]] = {}
    for counter in counters:
        for what in counter.left_out:
            places.setdefault(what, []).append(counter.start.id)
    return [f"from {', '.join(names)}: {what}" for what, names in places.items()]


def _coverage(done: Mapping[LineCounter, Verdict]) -> Iterator[Coverage]:
    """Yield, for each game, the positions that were counted and the counts that were right."""
    checked = [counter for counter in done if done[counter].was_checked]
    for game in dict.fromkeys(each.start.line.game for each in checked):
        own = [each for each in checked if each.start.line.game is game]
        counts = {"positions": len(own), "requests": sum(each.requests for each in own)}
        notes = [f"{each.start.id}: {done[each].note}" for each in own if not done[each].finding]
        rules = {rule: sum(each.rules[rule] for each in own) for rule in game.rules_under()}
        yield Coverage(game, {each.start.players for each in own}, counts, rules, notes=notes)
