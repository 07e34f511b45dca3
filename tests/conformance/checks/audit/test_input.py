"""Logs as programs and people really write them, and logs that cannot be used."""

import gzip
import json
import os
import shlex
import subprocess
from pathlib import Path
from threading import Thread

import pytest

import cardlaw
from cardlaw.checks.audit.logs.lines import MAX_LINE
from tests.conformance.checks.audit.kit import audited, played, write
from tests.support import invoke, program

START = '{"game": "batang", "players": 2}\n'
MOVE = '{"seat": 0, "do": "abacus G5", "scores": [5, 0]}\n'
WRONG = '{"seat": 1, "do": "abacus G7", "scores": [5, 0]}\n'


def log(text, name="log.jsonl", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_gives_the_same_fault(encoding, newline):
    _, report = audited(
        log((START + MOVE + "\n" + WRONG).replace("\n", newline), encoding=encoding)
    )
    assert (report["causes"][0]["results"], report["warnings"]) == (["log.jsonl:4"], [])


@pytest.mark.parametrize(
    "form",
    [
        "INFO:root:@",
        "2025-01-31 12:00:00,123 [main] @",
        "web-1  | @",
        "\ufeff@",
        "\0@",
        "\0\0\0@",
        "\0" * 9 + "@",
        "\x1b[32m{worker} @\x1b[0m",
        '<14>1 host app {"trace": "a1"} @ (12 ms)',
    ],
)
def test_text_around_a_record_changes_nothing(form):
    lines = [form.replace("@", each.strip()) + "\n" for each in (START, MOVE, WRONG)]
    right = cardlaw.audit(log("".join(lines[:2])))
    assert (right.outcome, right.warnings) == ("passed", [])
    assert cardlaw.audit(log("".join(lines))).causes[0].results == ["log.jsonl:3"]


def test_any_number_of_nuls_may_come_before_a_record():
    assert cardlaw.audit(log("\0" * 3 * MAX_LINE + START + MOVE)).ok


@pytest.mark.parametrize(
    "line",
    [
        '{"level": "info", "msg": "saved", "state": "ok"}',
        '{"msg": "GET /", "took": 12}',
        '{"took": 12}',
        '{"msg": "lobby", "players": 3}',
        '{"msg": "done", "games": 40}',
        '{"msg": "joined", "game": "batang", "seat": 1, "player_id": 4}',
        '{"msg": "created", "game": 17, "players": ["ann", "bob"]}',
        '{"msg": "job", "do": "cleanup", "phase": "startup", "start": 0, "out": "a.txt"}',
        '{"msg": "play as guest", "legal": ["terms.html"], "counts": {"get": 4}, "score": 0.9}',
        '{"msg": "search", "results": [], "winner": "ann", "load": NaN}',
        "INFO config {'game': 'batang'}",
        "INFO config {'game': 'batang', 'players': 2}",
        "GET /scores?game=batang took=12ms",
        '{\n  "port": 80,\n  "hosts": [\n    "a"\n  ]\n}',
        "Seat 1 may stash G1",
    ],
)
def test_other_output_is_passed_over_wherever_it_stands(line):
    audit = cardlaw.audit(log(f"{line}\n{START}{line}\n{MOVE}{line}\n"))
    assert (audit.outcome, audit.summary["moves"]) == ("passed", 1)


def test_further_keys_on_a_record_change_nothing():
    own = (
        '{"ts": 1.5, "gameId": "a1", "player_id": 7, "player": "Queen", "took": 12, "msg": "move", '
    )
    text = (START + MOVE).replace("{", own).replace('"seat"', '"game": "batang", "seat"')
    assert cardlaw.audit(log(text)).ok
    assert cardlaw.audit(log(text + WRONG.replace("{", own))).outcome == "failed"


def test_cards_are_spelt_as_loosely_as_in_a_scenario():
    text = """\
# Friday's sheet
- {game: Flanga, players: "2"}
- {seat: 0, do: Bid  t♠}
- {seat: 1, do: bid 6d}
- seat: 0
  do: play 7h Centre
  scores: {Centre: [17, 6.0]}
"""
    for name in ("sheet.yaml", "sheet.txt"):
        audit = cardlaw.audit(log(text, name))
        assert (audit.outcome, audit.summary["moves"]) == ("passed", 3)
    assert cardlaw.audit(log(text.replace("17", "18"), "sheet.yml")).causes[0].results == [
        "sheet.yml:5"
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: batang\nplayers: 2\n", ":1: a log in YAML is a list of records"),
        (f"- {START}- {MOVE}---\n- {WRONG}", ":3: a second YAML document"),
        (f"---\n---\n- {START}", ":2: a second YAML document"),
        (f"!!set\n- {START}", ":1: the tag"),
        (f"- {START}- {MOVE}- {{out: [1], out: []}}\n", ':3: the key "out" stands twice'),
        (f"- {START}- {MOVE}- {{out: [\n", ":4: not valid YAML"),
        (f"- {START}- stash G1\n", ":2: a record is a mapping"),
    ],
)
def test_a_sheet_that_is_not_one_list_of_records_is_refused(text, cause):
    with pytest.raises(cardlaw.CardlawError, match=f"sheet.yaml{cause}"):
        cardlaw.audit(log(text, "sheet.yaml"))


def test_a_json_array_of_records_is_read():
    text = json.dumps([{"ts": 1} | json.loads(line) for line in (START, MOVE, WRONG)], indent=1)
    summary = cardlaw.audit(log(text, "log.json")).summary
    assert summary.items() >= {"games": 1, "moves": 2, "faults": 1}.items()


def test_other_output_and_unknown_keys_get_one_warning_each():
    noise = 'Welcome to the game!\n[1, 2]\n{"level": "info", "name": "x"}\nscores: 3 to 4\n'
    Path("log").write_bytes(
        (noise + START + MOVE.replace("{", '{"ts": 1, ') + noise).encode() + b"\xff\xfe caf\xe9\n"
    )
    result, report = audited("log")
    assert (result.exit_code, len(report["warnings"]), result.stderr.count("warning:")) == (0, 2, 2)
    assert (
        "log:1: passed over 9 lines of other output, the first here: Welcome"
        in report["warnings"][0]
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"abandoned": "left"}', "must be true or false"),
        ('{"seta": 1, "do": "stash G1"}', "did you mean seat?"),
        ('{"Do": "stash G1"}', "did you mean do?"),
        ('{"counts": [5, 0]}', "no key of batang"),
        ('{"seat": 1, "action": "stash G1"}', "there is no `do`"),
        ('{"seat": 1, "do": "stash G1"', "not valid JSON"),
        ('{"seat": 1 "do": "stash G1"}', "not valid JSON"),
        ("{'seat': 1, 'do': 'stash G1'}", "double quotes"),
        ("{ seat: 1, do: 'stash G1' }", "double quotes"),
        ('  "do": "stash G1",', "several lines; mend such records with: jq -c . log.jsonl"),
        (
            json.dumps({"log": WRONG}),
            "inside a string; mend such records with: jq -r '.log // empty'",
        ),
        (json.dumps(WRONG), "inside a string; mend such records with: jq -r . log.jsonl"),
        ('{"scores": [5, 0], "scores": [9, 9]}', "stands twice"),
        ('{"scores" : [99, 0], "scores" : [5, 0]}', "`scores` stands twice"),
        (r'{"scores": [99, 0], "sc\u006fres": [5, 0]}', "`scores` stands twice"),
        ('{"scores": [NaN, 0]}', "must be a number"),
        ('{"scores": [1e999, 0]}', "must be a number"),
        ('{"seat": 1e999, "do": "stash G1"}', "numbered from 0 to 1"),
        (r'{"seat": 1, "do": "stash \ud800"}', "unknown card"),
        ('{"seat": 1}', "there is no `do`"),
        ('{"do": "stash G2"}', "unknown card"),
        ('{"do": "draw G1"}', "unknown verb"),
        ('{"do": ""}', "unknown verb"),
        ('{"do": ["stash", "G1"]}', "must be text"),
        ('{"seat": 2, "do": "stash G1"}', "numbered from 0 to 1"),
        ('{"seat": true, "do": "stash G1"}', "numbered from 0 to 1"),
        ('{"seat": 0, "do": "shuffle G1"}', "by chance"),
        ('{"scores": [5, 0, 0]}', "3 seats, but 2 play"),
        ('{"final_scores": [5, null]}', "must be a number"),
        ('{"out": 1}', "must be a list"),
        ('{"legal": ["stash Y1"]}', "unknown card"),
        ('{"game": "batnag", "players": 2}', "did you mean batang?"),
        ('{"game": "batang", "players": 9}', "2 to 5 players"),
        ('{"game": "batang", "player": 2}', "needs `players`"),
        ('{"game": "batang", "players": 2, "do": "stash G1"}', "has no move"),
        pytest.param('{"scores": ' + "[" * 1000 + "]" * 1000 + "}", "too deeply", id="deep"),
        pytest.param("x" * (MAX_LINE + 1), "limit of 1,000,000", id="long"),
    ],
)
def test_bad_input_gets_its_file_line_and_cause(line, cause):
    result = invoke("audit", log(f"{START}{MOVE}{line}\n{START}{MOVE}"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("error: log.jsonl:3: ")
    assert cause in result.stderr


def test_a_key_that_stands_twice_within_a_claim_is_refused():
    start = '{"game": "flanga", "players": 2}\n'
    result = invoke("audit", log(start + '{"scores": {"left": [9, 0], "left": [0, 0]}}\n'))
    assert result.exit_code == 2
    assert "log.jsonl:2: the key `left` stands twice" in result.stderr


def test_a_loggers_own_keys_may_stand_twice():
    extra = '{"pid": 1, "pid": 1, "context": {"seat": 0, "seat": 0}, '
    assert cardlaw.audit(log(START + MOVE.replace("{", extra))).ok


def test_a_log_that_a_crash_cut_off_is_checked_up_to_there():
    for end in range(1, len(WRONG) - 1):
        audit = cardlaw.audit(log(START + MOVE + WRONG[:end]))
        assert (audit.ok, audit.summary["moves"]) == (True, 1)
        assert audit.warnings == ["log.jsonl:3: passed over 1 last line where the log breaks off"]


def test_a_last_line_with_a_typo_is_not_taken_for_one_cut_off():
    assert invoke("audit", log(START + MOVE + WRONG.replace("5, 0", "5 0").strip())).exit_code == 2
    assert invoke("audit", log(START + MOVE + WRONG.strip())).exit_code == 1


@pytest.mark.parametrize("text", ["", "hello\n", START])
def test_no_move_is_no_pass(text):
    result, report = audited(log(text))
    assert (result.exit_code, report["ok"]) == (2, False)
    assert "no move" in result.stderr
    with pytest.raises(cardlaw.CardlawError, match="no move"):
        cardlaw.audit("log.jsonl")


def test_a_pipe_can_be_read_again_when_a_reading_is_learnt():
    text = write(played("batang", 3, 3, options={"unloading": "any_turn"})).read_text()
    assert "Passed: 3 games" in invoke("audit", "-", stdin=gzip.compress(text.encode())).stdout
    os.mkfifo("pipe")
    Thread(target=Path("pipe").write_text, args=[text], daemon=True).start()
    assert cardlaw.audit("pipe").rulings["unloading"] == "any_turn"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(json.loads(START), indent=2) + json.dumps(json.loads(WRONG), indent=2) + "\n",
        "".join(json.dumps({"log": each, "stream": "stdout"}) + "\n" for each in (START, WRONG)),
        "".join(json.dumps({"@message": each}) + "\n" for each in (START, WRONG)),
    ],
)
def test_the_jq_command_that_is_advised_mends_the_log(text):
    refusal = invoke("audit", log(text, "my log")).stderr
    command = shlex.split(refusal.partition("mend such records with: ")[2].partition(" | ")[0])
    mended = subprocess.check_output([program(command[0]), *command[1:]])
    assert invoke("audit", "-", stdin=mended).exit_code == 1
