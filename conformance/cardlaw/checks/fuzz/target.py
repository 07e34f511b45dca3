"""One game with the one or two engines that play it: what may be asked, and what comes of it."""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import tee
from typing import NamedTuple

from cardlaw.checks.fuzz.findings import Side, error_finding, leak_findings, wrong_answers
from cardlaw.checks.fuzz.trials import Scope, Trial
from cardlaw.engines.worker import Exchange
from cardlaw.errors import CardlawError
from cardlaw.games import Game, all_games
from cardlaw.referee.comparison import differences
from cardlaw.referee.mismatches import JudgedReport, excusing_rulings, judge_reports, wrong_reports
from cardlaw.referee.replay import Line
from cardlaw.results.finding import BOTH, Finding
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json


class Comparison(NamedTuple):
    """How many steps of a trial were compared, and what was found wrong in them."""

    steps: int
    """Steps are compared only as far as the engine's position is well-formed."""
    findings: list[Finding]


class FuzzTarget:
    """Sends trials of one game to an engine, and compares it with the reference or a second one."""

    def __init__(self, game: Game, sides: Sequence[Side], players: Collection[int]) -> None:
        choices = {}
        for name in game.rulings:
            first, *others = (side.session.readings.by_ruling[name] for side in sides)
            shared = [o for o in first.options if all(o in each.options for each in others)]
            if shared and first.basis != "unfit":
                choices[name] = shared
        self.game, self.sides = game, sides
        offers = [side.session.hello.games[game.name] for side in sides]
        parts = tuple(part for part in game.offers if all(part in each.parts for each in offers))
        self.offer = offers[0]._replace(parts=parts, omits_legal=any(o.omits_legal for o in offers))
        """What all the engines offer to be checked on."""
        usual = sides[0].session.readings.held(game, {})
        self.scope = Scope(game, sorted(players), choices, usual, parts)
        self._unlisted: dict[str, None] = {}
        """The rulings that have explained a difference so far. They are tried first."""

    def examine(self, trials: Iterable[Trial]) -> Generator[tuple[Trial, Comparison], None, None]:
        """Send the trials ahead of their answers, and yield each with what came of it, in order."""
        ours, *copies = tee(trials, len(self.sides) + 1)
        with ExitStack() as stack:
            streams = [
                stack.enter_context(closing(side.session.play((t.line, t.options) for t in copy)))
                for side, copy in zip(self.sides, copies, strict=True)
            ]
            for trial, *exchanges in zip(ours, *streams, strict=True):
                comparison = self._compare(trial, exchanges)
                by_flag = dict(zip((side.flag for side in self.sides), exchanges, strict=True))
                for finding in comparison.findings:
                    finding.exchange = by_flag.get(finding.side)
                if trial.has_views and not comparison.findings:
                    comparison.findings.extend(self._check_views(trial))
                yield trial, comparison

    def findings_in(self, trial: Trial) -> list[Finding]:
        """Send one trial, and list what is wrong with the answers."""
        [(_, comparison)] = self.examine([trial])
        return comparison.findings

    def trial_for(self, scenario: Scenario) -> Trial:
        """Make a trial of a scenario's line, under those of its options that the engines play."""
        choices = self.scope.choices
        named = {n: o for n, o in scenario.rulings.items() if o in choices.get(n, ())}
        return Trial(scenario.line, {**self.scope.preferred, **named}, has_views=scenario.has_views)

    def side_of(self, finding: Finding) -> Side:
        """Return the engine that a finding is about. If it is about both, that is the first."""
        return next((side for side in self.sides if side.flag == finding.side), self.sides[0])

    def early_errors(self) -> Iterator[Finding]:
        """Yield the errors that the engines gave while their readings were learnt."""
        players = self.scope.players
        for side in self.sides:
            for scenario, exchange in side.session.early_errors():
                is_in_scope = scenario.game == self.game.name and scenario.players in players
                trial = self.trial_for(scenario)
                if exchange.error and is_in_scope and trial.keeps_invariants:
                    yield replace(error_finding(side, trial, exchange.error), exchange=exchange)

    def _check_views(self, trial: Trial) -> Iterator[Finding]:
        """Ask each engine for the seats' views of a trial, and yield its leaks or its error."""
        for side in self.sides:
            exchange, leaks = side.session.find_leaks(trial.line, trial.options)
            if exchange.error:
                yield error_finding(side, trial, exchange.error)
            yield from leak_findings(side, trial, leaks)

    def _compare(self, trial: Trial, exchanges: list[Exchange]) -> Comparison:
        """Compare the answer to a trial with the reference's, or with the second engine's."""
        pairs = zip(self.sides, exchanges, strict=True)
        if errors := [error_finding(side, trial, each.error) for side, each in pairs if each.error]:
            return Comparison(0, errors)
        reports, has_rival = exchanges[0].reports, len(exchanges) > 1
        standard = exchanges[1].reports if has_rival else trial.reports
        if standard and not any(map(differences, [self.game] * len(reports), standard, reports)):
            return Comparison(len(reports), [])
        if has_rival:
            return self._compare_engines(trial, reports, exchanges[1].reports)
        return self._compare_with_reference(trial, reports)

    def _compare_with_reference(self, trial: Trial, reports: list[Json]) -> Comparison:
        """Judge the engine's reports by the rules.

        If a fault takes it off the trial's line, go on from its position, if that could be sent.
        """
        referee, actions = self.sides[0].referee(trial), trial.line.actions
        steps = list(judge_reports(referee, trial.line, reports))
        findings, last = self._findings(self.sides[0], trial, reports, steps), len(steps) - 1
        has_strayed = findings and findings[-1].step == last and not findings[-1].unlisted
        if has_strayed and 0 < last < len(actions):
            rest = Trial(Line(self.game, reports[last]["position"], actions[last:]), trial.options)
            if not referee.why_unfair(rest.line) and rest.is_fair and rest.keeps_invariants:
                loaded = reports[last] | {"rejected": False}
                count, later = self._compare_with_reference(rest, [loaded, *reports[last + 1 :]])
                return Comparison(last + count, findings + [f for f in later if f.line.actions])
        return Comparison(len(steps), findings)

    def _findings(
        self, side: Side, trial: Trial, reports: list[Json], steps: Sequence[JudgedReport]
    ) -> list[Finding]:
        """List the faults in one engine's judged steps, or else its one unlisted answer."""
        line, referee = trial.line, side.referee(trial)
        wrong = [each for each in steps if each.differences]
        if wrong and (unpinned := side.survey.possibly_unlisted(self.game, self._unlisted)):
            if rulings := next(excusing_rulings(referee, line, reports, unpinned), None):
                self._unlisted |= dict.fromkeys(rulings)
                finding = next(wrong_answers(side.flag, trial, wrong[0]))
                finding.unlisted = [tuple(n for n in reversed(self._unlisted) if n in rulings)]
                return [finding]
            wrong = list(wrong_reports(referee.with_own({*referee.own, *unpinned}), line, reports))
        return [each for step in wrong for each in wrong_answers(side.flag, trial, step)]

    def _compare_engines(self, trial: Trial, ours: list[Json], theirs: list[Json]) -> Comparison:
        """Compare two engines' reports, and where they differ ask the rules which is wrong."""
        replays, wrong = [], []
        for side, reports in zip(self.sides, (ours, theirs), strict=True):
            replays.append(list(judge_reports(side.referee(trial), trial.line, reports)))
            wrong += self._findings(side, trial, reports, replays[-1])
        steps, findings = 0, []
        for first, second in zip(*replays, strict=False):
            steps += 1
            if found := differences(self.game, second.report, first.report):
                keys = {each.key for each in found}
                here = [each for each in wrong if each.step == first.due.number]
                here = [each for each in here if any(d.key in keys for d in each.differences)]
                findings += here or self._differences_of_reading(trial, first, second)
            if JudgedReport(second.due, first.report, found).leaves_the_line:
                break
        return Comparison(steps, findings)

    def _differences_of_reading(
        self, trial: Trial, first: JudgedReport, second: JudgedReport
    ) -> list[Finding]:
        """List where the first engine's reading gives another report than the second one's."""
        found = differences(self.game, second.due.report, first.due.report)
        if not found or (second.due.refusal and first.due.refusal):
            return []
        return list(wrong_answers(BOTH, trial, JudgedReport(second.due, first.due.report, found)))


def plan_targets(
    sides: Sequence[Side], games: Collection[str], players: Collection[int]
) -> tuple[list[FuzzTarget], list[str]]:
    """Make a target for each game that can be fuzzed, and a phrase for each thing left out.

    Raises `CardlawError` if that leaves nothing, or leaves out a game or seat count that was named.
    """
    targets, left_out = [], []
    for game in (each for name, each in all_games().items() if name in games or not games):
        offers = [side.session.hello.games.get(game.name) for side in sides]
        counts = [set(offer.players if offer else ()) for offer in offers]
        asked = set(players or game.reference.SEATS)
        if shared := asked.intersection(*counts):
            targets.append(FuzzTarget(game, sides, shared))
        # Seat counts that no engine takes are worth a word only if the user named them.
        wanted = asked if players else asked & set().union(*counts)
        for side, own in zip(sides, counts, strict=True):
            who = "the engine" if len(sides) == 1 else f"the {side.flag} engine"
            if not own:
                left_out.append(f"{game.name}, which {who} does not play")
            elif lacking := sorted(wanted - own):
                seats = " or ".join(map(str, lacking))
                left_out.append(f"{game.name} with {seats} seats, which {who} does not play")
    played = {count for each in targets for count in each.scope.players}
    if not targets or {*games} - {each.game.name for each in targets} or {*players} - played:
        raise CardlawError(f"cannot fuzz {'; or '.join(left_out)}")
    return targets, left_out
