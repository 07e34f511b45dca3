"""One game with the one or two engines that play it: what may be asked, and what comes of it."""

from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import tee
from typing import NamedTuple

from cardlaw.checks.fuzz.symptoms import Side, Symptom, symptom_of, symptoms_in, symptoms_of_leaks
from cardlaw.checks.fuzz.trials import Scope, Trial
from cardlaw.engines.worker import Exchange
from cardlaw.errors import CardlawError
from cardlaw.games import Game, all_games
from cardlaw.referee.comparison import differences
from cardlaw.referee.mismatches import Mismatch, departures, judged, rulings_behind
from cardlaw.referee.replay import Line
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json


class Outcome(NamedTuple):
    compared: int
    """The steps of a trial are compared only as far as the engine's position is well-formed."""
    symptoms: list[Symptom]


class Contest:
    def __init__(self, game: Game, sides: Sequence[Side], players: Collection[int]) -> None:
        choices = {}
        for name in game.rulings:
            first, *others = (side.session.readings.by_ruling[name] for side in sides)
            shared = [o for o in first.options if all(o in each.options for each in others)]
            if shared and first.basis != "unfit":
                choices[name] = shared
        self.game = game
        self.sides = sides
        self._unlisted: dict[str, None] = {}
        """The rulings that have explained a difference so far. They are tried first."""
        self.offers = [side.session.hello.games[game.name] for side in sides]
        parts = [part for part in game.offers if all(part in each.parts for each in self.offers)]
        usual = sides[0].session.readings.held(game, {})
        self.scope = Scope(game, sorted(players), choices, usual, parts)

    def examine(self, trials: Iterable[Trial]) -> Generator[tuple[Trial, Outcome], None, None]:
        """What comes of each trial, in order. Trials are drawn, and sent, ahead of the answers."""
        ours, *copies = tee(trials, len(self.sides) + 1)
        with ExitStack() as stack:
            streams = [
                stack.enter_context(closing(side.session.play((t.line, t.options) for t in copy)))
                for side, copy in zip(self.sides, copies, strict=True)
            ]
            for trial, *exchanges in zip(ours, *streams, strict=True):
                outcome = self._outcome(trial, exchanges)
                if trial.has_views and not outcome.symptoms:
                    outcome.symptoms.extend(self._in_views(trial))
                yield trial, outcome

    def _in_views(self, trial: Trial) -> Iterator[Symptom]:
        for side in self.sides:
            exchange, leaks = side.session.look(trial.line, trial.options)
            if exchange.error:
                yield symptom_of(side, trial, exchange.error)
            yield from symptoms_of_leaks(side, trial, leaks)

    def symptoms(self, trial: Trial) -> list[Symptom]:
        [(_, outcome)] = self.examine([trial])
        return outcome.symptoms

    def trial_of(self, scenario: Scenario) -> Trial:
        choices = self.scope.choices
        named = {n: o for n, o in scenario.rulings.items() if o in choices.get(n, ())}
        return Trial(scenario.line, {**self.scope.preferred, **named}, has_views=scenario.has_views)

    def early_symptoms(self) -> Iterator[Symptom]:
        """What broke the engines while their readings were learnt. It may never happen again."""
        for side in self.sides:
            for scenario, fault in side.session.early_faults():
                if scenario.line.game is self.game and scenario.players in self.scope.players:
                    yield symptom_of(side, self.trial_of(scenario), fault)

    def _outcome(self, trial: Trial, exchanges: list[Exchange]) -> Outcome:
        faults = zip(self.sides, (exchange.error for exchange in exchanges), strict=True)
        if broken := [symptom_of(side, trial, fault) for side, fault in faults if fault]:
            return Outcome(0, broken)
        reports, side = exchanges[0].reports, self.sides[0]
        standard = exchanges[1].reports if exchanges[1:] else trial.reports
        if standard and not any(map(differences, [self.game] * len(reports), standard, reports)):
            return Outcome(len(reports), [])
        if exchanges[1:]:
            return self._between(trial, reports, exchanges[1].reports)
        outcome = total = self._against_the_reference(side, trial, reports)
        while rest := _from_the_engines_position(trial, reports, outcome):
            trial, reports = rest
            outcome = self._against_the_reference(side, trial, reports)
            later = [each for each in outcome.symptoms if each.trial.line.actions]
            total = Outcome(total.compared + outcome.compared - 1, total.symptoms + later)
        return total

    def _against_the_reference(self, side: Side, trial: Trial, reports: list[Json]) -> Outcome:
        referee, line = side.referee(trial), trial.line
        hearing = list(judged(referee, line, reports))
        found = [each for each in hearing if each.differences]
        if found and (open_to_it := self._may_be_unlisted(side)):
            if rulings := next(rulings_behind(referee, line, reports, open_to_it), None):
                self._unlisted |= dict.fromkeys(rulings)
                symptom = next(symptoms_in(side, trial, found[0]))
                newest_first = tuple(name for name in reversed(self._unlisted) if name in rulings)
                return Outcome(len(hearing), [replace(symptom, unlisted=newest_first)])
            found = list(departures(referee.leaving({*referee.own, *open_to_it}), line, reports))
        return Outcome(len(hearing), [s for each in found for s in symptoms_in(side, trial, each)])

    def _may_be_unlisted(self, side: Side) -> list[str]:
        """A fault can stay within a ruling's bounds. So beside one, `run` has the last word."""
        unpinned = side.session.readings.unstated(self.game)
        _, causes = side.session.survey(self.game) if unpinned else (None, [])
        named = [cause.ruling for cause in causes if cause.ruling and cause.kind == "unlisted"]
        return (
            named
            if len(named) < len(causes)
            else [*dict.fromkeys([*named, *self._unlisted, *unpinned])]
        )

    def _between(self, trial: Trial, ours: list[Json], theirs: list[Json]) -> Outcome:
        """Only where the engines differ is it asked which of them is wrong."""
        answers = zip(self.sides, (ours, theirs), strict=True)
        hearings = (judged(side.referee(trial), trial.line, reports) for side, reports in answers)
        compared, symptoms = 0, []
        for first, second in zip(*hearings, strict=False):
            compared += 1
            found = differences(self.game, second.report, first.report)
            apart = Mismatch(second.due, first.report, found)
            keys = {each.key for each in found}
            blamed = [
                symptom
                for side, own in zip(self.sides, (first, second), strict=True)
                for symptom in (symptoms_in(side, trial, own) if own.differences else ())
                if keys.intersection(each.key for each in symptom.mismatch.differences)
            ]
            symptoms += blamed or (self._of_reading(trial, first, second) if found else [])
            if apart.strays:
                break
        return Outcome(compared, symptoms)

    def _of_reading(self, trial: Trial, first: Mismatch, second: Mismatch) -> list[Symptom]:
        """Each engine is right by its own reading. The second sets the standard."""
        found = differences(self.game, second.due.report, first.due.report)
        if not found or (second.due.refusal and first.due.refusal):
            return []
        symptoms = symptoms_in(self.sides[0], trial, Mismatch(second.due, first.due.report, found))
        return [replace(each, is_reading=True) for each in symptoms]


def _from_the_engines_position(
    trial: Trial, reports: list[Json], outcome: Outcome
) -> tuple[Trial, list[Json]] | None:
    """The rest of a trial that the engine left by a fault, if it could be sent as it stands."""
    (game, _, actions), step = trial.line, outcome.compared - 1
    if not (outcome.symptoms and 0 < step < len(actions)):
        return None
    last = outcome.symptoms[-1]
    rest = Trial(Line(game, reports[step]["position"], actions[step:]), trial.options)
    has_strayed = last.mismatch.due.number == step and not last.unlisted
    if not has_strayed or last.side.referee(trial).objections(rest.line) or not rest.is_fair:
        return None
    return rest, [reports[step] | {"rejected": False}, *reports[step + 1 :]]


def contests(
    sides: Sequence[Side], games: Collection[str], players: Collection[int]
) -> tuple[list[Contest], list[str]]:
    """One for each game that can be fuzzed, and a sentence on each thing that is left out."""
    planned, notes = [], []
    for game in (each for name, each in all_games().items() if name in games or not games):
        offers = [side.session.hello.games.get(game.name) for side in sides]
        counts = [set(offer.players if offer else ()) for offer in offers]
        asked = set(players or game.reference.SEATS)
        if shared := asked.intersection(*counts):
            planned.append(Contest(game, sides, shared))
        # Seat counts that no engine takes are worth a word only if the user named them.
        wanted = asked if players else asked & set().union(*counts)
        for side, own in zip(sides, counts, strict=True):
            who = "the engine" if len(sides) == 1 else f"the {side.option} engine"
            if not own:
                notes.append(f"{who} does not play {game.name}")
            elif lacking := sorted(wanted - own):
                seats = " or ".join(map(str, lacking))
                notes.append(f"{who} does not play {game.name} with {seats} seats")
    played = {count for each in planned for count in each.scope.players}
    if not planned or {*games} - {each.game.name for each in planned} or {*players} - played:
        raise CardlawError(
            f"nothing to fuzz for some of what was named: {'; '.join(notes)}"
            if planned
            else f"nothing to fuzz: {'; '.join(notes)}"
        )
    return planned, notes
