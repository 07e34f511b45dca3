"""Audits of unusual logs, each beside a usual one."""

import json
from random import Random
from unittest.mock import patch

from cardlaw_reference.flanga import Rulings, flanking
from tests.benchmark.commands import CARDLAW
from tests.benchmark.measuring import Failing, costs, kit_megabytes, row
from tests.conformance.checks.audit import house
from tests.conformance.checks.audit.kit import played, write

GAMES = 60
YAML_BYTES = 14_000_000
HOUSE = {
    "jack_target": "any",
    "lone_king": "face_up",
    "presence": "any_card",
    "flank_value": "highest",
}


def jack_blocks_at_either_end(position, seat, zone, side, rulings):
    return any(flanking.rival_jacks(position, seat, each) for each in (zone, side)), []


@patch.object(flanking, "jack_block", jack_blocks_at_either_end)
def log_with_one_own_answer(path):
    """House options and an unlisted answer to `jack_block`, with final scores."""
    return write(played("flanga", 2, GAMES, detail="results", options=HOUSE), path)


@patch.object(flanking, "jack_block", jack_blocks_at_either_end)
@patch.multiple(house, RULINGS=Rulings(**HOUSE), MOST_BATTLES=40)
def log_with_two_own_answers(path):
    """The same and an unlisted answer to `bid_timing`, with scores after every move."""
    random, records = Random(1), []
    for _ in range(GAMES):
        records += house.flanga_log("stronger leads", 2, random)
        if "phase" not in records[-1]:
            records.append({"abandoned": True})
    return write(records, path)


def clean_log(folder, detail="results"):
    return write(played("flanga", 2, GAMES, detail=detail), folder / f"clean-{detail}.jsonl")


def audit(log, *flags):
    return [CARDLAW, "audit", log, *flags]


def own_answers(folder, trials):
    for make, detail, own in (
        (log_with_one_own_answer, "results", ["jack_block"]),
        (log_with_two_own_answers, "onlooker", ["jack_block", "bid_timing"]),
    ):
        logs = make(folder / "own.jsonl"), clean_log(folder, detail)
        flags = [f"--ruling={name}=own" for name in own]
        both = costs(folder, trials, audit(logs[0], *flags), audit(logs[1]))
        ours, clean = (
            1e6 * each.seconds / log.read_text().count('"do"')
            for each, log in zip(both, logs, strict=True)
        )
        measure = f"`audit`, 4 house options and {len(own)} `own`, each move"
        yield row(measure, ours, "a clean log", clean, "µs", at_most=4)


def source_only(folder, trials):
    seven = write(played("flanga", 7, 1, detail="results"), folder / "seven.jsonl")
    for name, log, most in ("two seats", clean_log(folder), 4), ("one game for seven", seven, 5):
        ours, plain = costs(folder, trials, audit(log, "--source-only"), audit(log))
        measure = f"`audit --source-only`, {name}"
        yield row(measure, ours.seconds, "without", plain.seconds, "s", at_most=most)


def failing(folder, trials):
    """The same games, by an engine that scores one too many wherever 20 is due."""
    clean = clean_log(folder)
    records = [json.loads(line) for line in clean.read_text().splitlines()]
    for record in records:
        for totals in record.get("final_scores", {}).values():
            totals[:] = [21 if total == 20 else total for total in totals]
    wrong = write(records, folder / "wrong.jsonl")
    ours, right = costs(folder, trials, Failing(audit(wrong)), audit(clean))
    yield row(
        "`audit`, a log that fails", ours.seconds, "a clean one", right.seconds, "s", at_most=2.8
    )


def yaml_log(folder, trials):
    records, size = [], 0
    for record in played("batang", 3, YAML_BYTES, detail="results"):
        if "game" in record and size > YAML_BYTES:
            break
        records.append(record)
        size += len(json.dumps(record))
    sheet = folder / "sheet.yaml"
    sheet.write_text("".join(f"- {json.dumps(each)}\n" for each in records))
    lines = write(records, folder / "lines.jsonl")
    ours, plain = costs(folder, 1, audit(sheet), audit(lines), warm_up=False)
    measure = f"`audit`, {sheet.stat().st_size / 1e6:.0f} MB of YAML"
    yield row(measure, ours.seconds, "JSON Lines", plain.seconds, "s", at_most=10)
    ours, plain = (kit_megabytes(audit(log), folder) for log in (sheet, lines))
    yield row("its memory", ours, "JSON Lines", plain, "MB", at_most=10)
