"""Logs as programs and people really write them, and logs that cannot be used."""

import json
import os
from pathlib import Path

import pytest

import cardlaw
from cardlaw.checks.audit.logs.files import MAX_LINE
from tests.conformance.checks.audit.kit import audited, played, write
from tests.support import invoke, spawn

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


def test_a_json_array_of_records_is_read():
    text = json.dumps([json.loads(line) for line in (START, MOVE, WRONG)], indent=1)
    summary = cardlaw.audit(log(text, "log.json")).summary
    assert summary.items() >= {"games": 1, "moves": 2, "faults": 1}.items()


def test_other_output_and_unknown_keys_get_one_warning_each():
    noise = 'Welcome to the game!\n[1, 2]\n{"level": "info", "name": "x"}\nscores: 3 to 4\n'
    Path("log").write_bytes((noise + START + MOVE + noise).encode() + b"\xff\xfe caf\xe9\n")
    result, report = audited("log")
    assert (result.exit_code, len(report["warnings"]), result.stderr.count("warning:")) == (0, 2, 2)
    assert (
        "log:1: passed over 7 lines of other output, the first here: Welcome"
        in report["warnings"][0]
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"abandon": true}', "did you mean abandoned?"),
        ('{"abandoned": "left"}', "must be true or false"),
        ('{"seta": 1, "do": "stash G1"}', "did you mean seat?"),
        ('{"Do": "stash G1"}', "did you mean do?"),
        ('{"counts": [5, 0]}', "no key of batang"),
        ('{"seat": 1, "action": "stash G1"}', "there is no `do`"),
        ('{"seat": 1, "do": "stash G1"', "not valid JSON"),
        ('{"seat": 1 "do": "stash G1"}', "not valid JSON"),
        ("{'seat': 1, 'do': 'stash G1'}", "double quotes"),
        ("{ seat: 1, do: 'stash G1' }", "double quotes"),
        ('Your move: {"seat": 1, "do": "stash G1"}', "other text before the record"),
        ('  "do": "stash G1",', "not valid JSON"),
        ('[{"seat": 1, "do": "stash G1"}]', "one JSON object"),
        ('{"scores": [5, 0], "scores": [9, 9]}', "stands twice"),
        ('{"scores" : [99, 0], "scores" : [5, 0]}', "`scores` stands twice"),
        (r'{"scores": [99, 0], "sc\u006fres": [5, 0]}', "`scores` stands twice"),
        ('{"scores": [NaN, 0]}', "not valid JSON"),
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
        pytest.param('{"out": ' + "[" * 1000 + "]" * 1000 + "}", "too deeply", id="deep"),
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


def test_a_move_before_any_game_is_one_error():
    result = invoke("audit", log(MOVE * 5))
    assert (result.exit_code, result.stderr.count("no game has begun")) == (2, 1)


def test_a_log_that_a_crash_cut_off_is_checked_up_to_there():
    for end in range(1, len(WRONG) - 1):
        audit = cardlaw.audit(log(START + MOVE + WRONG[:end]))
        assert (audit.ok, audit.summary["moves"]) == (True, 1)
        assert "log.jsonl:3: the log breaks off" in audit.warnings[0]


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


def test_a_folder_gives_its_logs_and_names_what_it_leaves():
    os.makedirs("logs/more")
    for name in ("a.jsonl", "more/b.log", "c.txt"):
        log(START + MOVE, f"logs/{name}")
    audit = cardlaw.audit("logs", "logs/a.jsonl")
    assert audit.summary["games"] == 2
    assert [gap.place for gap in audit.gaps] == ["logs/a.jsonl:2", "logs/c.txt"]
    assert invoke("audit", "nowhere").exit_code == 2


def test_a_pipe_can_be_read_again_when_a_reading_is_learnt():
    text = write(played("batang", 3, 20, options={"unloading": "any_turn"})).read_text()
    for path in ("-", "/dev/stdin"):
        result = spawn("audit", path, input=text)
        assert (result.returncode, "Passed: 20 games" in result.stdout) == (0, True)
