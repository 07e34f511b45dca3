"""For planted mistakes, filters, shards and updates, nothing is lost or falsely passed.

The oracle is what each engine does with no baseline, told by the reference's own comparison.
"""

import re
from contextlib import chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import cardlaw
from cardlaw.suite.filters import Filters
from tests.conformance.checks.export.test_export import harness
from tests.conformance.runner import Outcome
from tests.mistakes.planting import MISTAKES, plant
from tests.mistakes.sweeping import remembering_answers, remembering_passes
from tests.support import invoke

pytestmark = pytest.mark.extended

KNOWN = Path("known.yaml")
BATANG = [each for each in MISTAKES if each.game == "batang" and not each.rulings]

FILTERS = st.builds(
    Filters,
    games=st.just(["batang"]),
    players=st.sampled_from([[], [2], [3], [3, 4]]),
    rules=st.sampled_from([[], ["turn"], ["score"], ["elimination", "unload"]]),
    shard=st.sampled_from([(1, 1), (1, 1), (1, 2), (2, 2), (3, 3)]),
)


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    """Gives a mistake's command, and its verdicts with no baseline."""

    @cache
    def planted(mistake):
        command = plant(mistake, tmp_path_factory.mktemp("engine"))
        verdicts = cardlaw.run(command, defaults=True).verdicts
        return command, {each.id: each for each in verdicts if each.status != "skipped"}

    with remembering_answers(), remembering_passes():
        yield planted


def words(filters):
    flags = {"--game": filters.games, "--players": filters.players, "--rule": filters.rules}
    named = (f"{flag}={value}" for flag, values in flags.items() for value in values)
    return [*named, "--shard={}/{}".format(*filters.shard), "--defaults", f"--baseline={KNOWN}"]


def behaviour(verdict):
    """All that is wrong in the answer, or None."""
    finding = verdict.finding
    if verdict.status != "failed":
        return finding and finding.error.kind
    mismatches = verdict.scenario.unmet(finding.mismatch.due.referee, finding.exchange.reports)
    return [(each.due.number, list(map(str, each.differences))) for each in mismatches]


@settings(max_examples=6)
@given(
    st.lists(st.sampled_from(BATANG), min_size=2, max_size=2, unique=True),
    st.lists(st.tuples(st.integers(0, 1), FILTERS), min_size=1, max_size=3),
    st.lists(st.tuples(st.integers(0, 1), FILTERS), min_size=2, max_size=2),
)
def test_a_baseline_is_a_record_of_the_last_update_of_each_scenario(engine, pair, updates, checks):
    suite, record, reasons = cardlaw.load_scenarios(), {}, {}
    with TemporaryDirectory() as folder, chdir(folder):
        for which, filters in updates:
            command, verdicts = engine(pair[which])
            run = Outcome("--engine", command, *words(filters), "--update-baseline")
            assert run.status == 0
            chosen = (each.id for each in filters.choose(suite) if each.id in verdicts)
            record |= {name: behaviour(verdicts[name]) for name in chosen}

            wrong = {name for name in record if record[name]}
            reasons = {name: reasons[name] for name in reasons if name in wrong}
            stored = yaml.safe_load(KNOWN.read_text())
            entries = (stored["failed"] or {}) | (stored["errored"] or {})
            assert entries == {name: reasons.get(name) for name in wrong}
            assert {*re.findall(r"# on (\S+)", KNOWN.read_text())} >= reasons.keys()

            explained = r"\1: why \2  # on \2"
            KNOWN.write_text(re.sub(r"(?m)^(  (batang/\S+)):$", explained, KNOWN.read_text()))
            reasons = {name: f"why {name}" for name in wrong}

        for which, filters in [*checks, updates[-1]]:
            command, verdicts = engine(pair[which])
            chosen = [each.id for each in filters.choose(suite) if each.id in verdicts]
            is_as_recorded = all(behaviour(verdicts[name]) == record.get(name) for name in chosen)
            run = Outcome("--engine", command, *words(filters))
            assert run.status == (0 if is_as_recorded else 1)
            assert [name for name, status in run.verdicts if status != "skipped"] == chosen


@settings(max_examples=2)
@given(st.lists(st.sampled_from(BATANG), min_size=2, max_size=2, unique=True))
def test_an_export_holds_an_engine_to_its_baseline(engine, pair):
    (known, _), (other, _) = map(engine, pair)
    with TemporaryDirectory() as folder, chdir(folder):
        common = "--game=batang", "--defaults", f"--baseline={KNOWN}"
        assert invoke("run", "--engine", known, *common, "--update-baseline").exit_code == 0
        assert invoke("export", "--out", "suite.json", *common).exit_code == 0
        assert harness("suite.json", known)[0].returncode == 0
        changed = Outcome("--engine", other, *common)
        differing = {
            *changed.report["stale"],
            *(n for n, s in changed.verdicts if s in ("failed", "errored")),
        }
        done, failed = harness("suite.json", other)
        assert failed <= differing
        assert done.returncode == changed.status
