"""Reading what a JSON report says of one engine, in any release's form of that report."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import orjson

from cardlaw import spec
from cardlaw.errors import InvalidFiles, Problem
from cardlaw.files import schemas
from cardlaw.files.encoding import read_text
from cardlaw.games import all_games
from cardlaw.spec import Options
from cardlaw.suite import loader
from cardlaw.suite.witnesses import play_alike
from cardlaw.text import Json, counted, one_line

_UNITS = {
    "scenarios": "scenario",
    "steps": "fuzzed step",
    "positions": "perft position",
    "games": "logged game",
}
_ADVICE = "write one with `cardlaw check --report FILE.json`"


class Record(NamedTuple):
    """What a report shows of an engine in one game."""

    players: list[int]
    checked: Mapping[str, int]
    """How much was checked, by the keys of `_UNITS`."""
    faults: Mapping[str, int]
    """By the rule at fault or by some words in its place, how many failures show it."""
    known_failures: int
    options: Options
    """The option that it prefers, for each ruling of which that is known."""
    unknown: Mapping[str, str]
    """For each other ruling, why not: it is `open`, `own`, `unlisted`, or pinned and `broken`."""
    strained: Options

    @property
    def checked_in_words(self) -> str:
        """How much was checked, as in `812 scenarios, 40 logged games`."""
        return ", ".join(counted(number, _UNITS[unit]) for unit, number in self.checked.items())


class Entry(NamedTuple):
    """One engine in a comparison."""

    name: str
    outcome: str
    limit: str
    """What the check was confined to, such as `logs only`. It is empty after a whole check."""
    games: Mapping[str, Record]

    @property
    def outcome_in_words(self) -> str:
        """Its outcome, with what the check was confined to."""
        return f"{self.outcome} ({self.limit})" if self.limit else self.outcome


def read_entries(paths: Sequence[Path]) -> list[Entry]:
    """Read an engine from each report. Raises `InvalidFiles`, naming each file that is none.

    An engine is called by its file's name, or by its whole path if another file has that name.
    """
    paths = list(dict.fromkeys(paths))
    stems = Counter(path.stem for path in paths)
    entries, problems = [], []
    for path in paths:
        name = path.stem if stems[path.stem] == 1 else path.with_suffix("").as_posix()
        try:
            entries.append(_entry(one_line(name), _read_report(path)))
        except InvalidFiles as error:
            problems += error.problems
    if problems:
        raise InvalidFiles(problems)
    return entries


def _read_report(path: Path) -> Json:
    """Return the JSON report of a check, or raise `InvalidFiles` if the file is something else."""
    try:
        report = orjson.loads(read_text(path))
    except orjson.JSONDecodeError as error:
        raise InvalidFiles([Problem(path, error.lineno, f"is not JSON; {_ADVICE}")]) from None
    if not isinstance(report, dict) or "ok" not in report:
        raise InvalidFiles([Problem(path, None, f"is not the report of a check; {_ADVICE}")])
    schema = "run-report" if "engine" in report else "audit-report"
    if violation := next(iter(schemas.violations(schema, report)), None):
        raise InvalidFiles([Problem(path, None, f"is not a report that can be read: {violation}")])
    return report


def _entry(name: str, report: Json) -> Entry:
    """Return what a report says of its engine. An older report has no `outcome` or `games`."""
    is_failed = report["summary"].get("failed") or report.get("causes") or report.get("stale")
    outcome = "passed" if report["ok"] else "failed" if is_failed else "incomplete"
    covered = report["games"] if "games" in report else dict(_covered_by_results(report))
    games = {
        game: _record(game, covered[game], report)
        for game in all_games()
        if covered.get(game, {}).get("players")
    }
    return Entry(name, report.get("outcome", outcome), _limit(report, games), games)


def _covered_by_results(report: Json) -> Iterator[tuple[str, Json]]:
    """Yield each game's entry under `games`, worked out from the scenarios that got an answer."""
    answered = {r["id"] for r in report["results"] if r["status"] not in ("skipped", "errored")}
    for game in all_games():
        players = {s.players for s in loader.shipped() if s.game == game and s.id in answered}
        count = sum(name.startswith(f"{game}/") for name in answered)
        yield game, {"players": list(players), "scenarios": count}


def _limit(report: Json, games: Mapping[str, Record]) -> str:
    """Say what a check was confined to, unless it took every scenario and fuzzed."""
    units = {unit for record in games.values() for unit in record.checked}
    if not units:
        return "nothing was checked"
    if units == {"games"}:
        return "logs only"
    if "scenarios" not in units:
        return "no scenarios"
    if len(report["results"]) < report["suite"]["scenarios"]:
        return "some scenarios only"
    return "" if "steps" in units else "no fuzzing"


def _record(game: str, covered: Json, report: Json) -> Record:
    """Return what a report shows of one game, of which it has `covered` so much."""
    causes = [each for each in report.get("causes", ()) if _is_of(game, each)]
    faults = Counter[str]()
    for cause in causes:
        if cause["kind"] in ("fault", "state"):
            words = "kept state" if cause["kind"] == "state" else "rule not named"
            rule = cause["rule"] if cause["rule"] in spec.all_rules() else words
            faults[rule] += len(cause["results"])
    options, unknown = {}, {}
    for name, ruling in spec.rulings(game).items():
        option = _option(ruling, covered["players"], report)
        if why := _why_unknown(ruling, option, causes, report):
            unknown[name] = why
        elif option:
            options[name] = option
    played = {**report.get("strained", {}), **options}
    ids = (each["id"] for each in report["results"] if each.get("status") == "known")
    return Record(
        players=sorted(set(covered["players"])),
        checked={unit: covered[unit] for unit in _UNITS if covered.get(unit)},
        faults=faults,
        known_failures=sum(name.startswith(f"{game}/") for name in ids),
        options=options,
        unknown=unknown,
        strained={
            n: played[n] for n, r in spec.rulings(game).items() if played.get(n) in r.strained
        },
    )


def _is_of(game: str, cause: Json) -> bool:
    """Say whether a cause is of this game. One in logs that names no rule may be of any."""
    names = [cause["rule"]] if cause["rule"] else cause["results"]
    games = {name.partition("/")[0] for name in names} & all_games().keys()
    return game in games or not games


def _option(ruling: spec.Ruling, players: Sequence[int], report: Json) -> str | None:
    """Return the engine's option of a ruling, or one that plays the same at its seat counts."""
    fitting = report.get("fitting", {}).get(ruling.name)
    is_as_good = fitting and play_alike(ruling, fitting, players)
    option: str | None = fitting[0] if is_as_good else report["rulings"].get(ruling.name)
    return option


def _why_unknown(
    ruling: spec.Ruling, option: str | None, causes: Sequence[Json], report: Json
) -> str | None:
    """Say in a word why the engine's option of a ruling is not known, or None if it is."""
    kinds = {each["kind"] for each in causes if each["ruling"] == ruling.name}
    if option == ruling.own:
        return "own"
    if "unlisted" in kinds or report.get("ruling_bases", {}).get(ruling.name) == "unfit":
        return "unlisted"
    if option not in ruling.options:
        return "open"
    # Under `--strict`, a cause names a ruling just because its option is known.
    return "broken" if kinds and option not in ruling.strained else None
