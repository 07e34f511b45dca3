"""However a log is spoilt, the audit gives a verdict or names the bad line, and never crashes."""

import json
from pathlib import Path
from random import Random

import pytest

from cardlaw.games import all_games
from tests.conformance.checks.audit.kit import DETAILS, played, write
from tests.support import invoke

OWN = {"flanga": ["bid_effects", "leftovers", "bid_timing"], "batang": ["empty_deck", "tie"]}


def spoilt(random, game, value):
    if isinstance(value, dict):
        key = random.choice([*value])
        return value | {key: spoilt(random, game, value[key])}
    if isinstance(value, list):
        place = random.randrange(len(value) or 1)
        changed = [spoilt(random, game, each) for each in value[place : place + 1]] or [0]
        return value[:place] + random.choice([[], changed, changed, value[:2]]) + value[place + 1 :]
    if isinstance(value, str):
        words = value.split()
        other = random.choice(
            [*game.reference.DECK, *game.notation.verbs, *game.layout.zones, "over"]
        )
        place = random.randrange(len(words))
        words[place : place + random.randrange(2)] = [other] * (random.random() < 0.8)
        return " ".join(words)
    return random.randrange(4)


def audit_a_spoilt_log(seed):
    random, name = Random(seed), ("flanga", "batang")[seed % 2]
    game, detail = all_games()[name], random.choice(DETAILS)
    records = list(played(name, random.choice((2, 3, 4)), 1, seed, detail=detail))[:70]
    records = json.loads(json.dumps(records))
    ends = [n for n, each in enumerate(records) if "counts" in each or "final_scores" in each]
    place = random.choice([*ends[:2], 1, 2, *random.choices(range(1, len(records)), k=3)])
    record, other = records[place], random.choice(records[1:])
    claims = {key: other[key] for key in other if key not in ("do", "seat")}
    changes = [
        [],
        [record, record],
        [other],
        [record, claims],
        *[[spoilt(random, game, record)]] * 4,
    ]
    records[place : place + 1] = random.choice(changes)
    records[0] |= claims if random.random() < 0.05 else {}
    own = f"--ruling={random.choice(OWN[name])}=own"
    reading = random.choice([["--defaults"], ["--defaults", own], ["--source-only"]])
    result = invoke("audit", write(records), *reading, "--out", seed, "--report", "r.html")
    assert result.exit_code < 2 or "log.jsonl:" in result.stderr, (seed, result.output)
    assert not Path(str(seed)).exists() or invoke("lint", seed).exit_code == 0, seed
    return result.exit_code


@pytest.mark.parametrize(
    "count",
    [pytest.param(24, marks=pytest.mark.extended), pytest.param(1500, marks=pytest.mark.slow)],
)
def test_a_spoilt_log_never_crashes_the_audit(count):
    assert {audit_a_spoilt_log(seed) for seed in range(count)} == {0, 1, 2}
