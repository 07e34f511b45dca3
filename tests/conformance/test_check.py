"""`cardlaw check` and `cardlaw.check`: three checks, one reading, and one list of causes."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import cardlaw
from cardlaw.files import schemas
from cardlaw_reference import batang
from tests.conformance.checks.audit.kit import fixed_seed, played, whole_deck, write
from tests.conformance.checks.audit.test_readings import tie
from tests.conformance.facts import assert_names
from tests.support import ROOT, house_engine, invoke

BATANG = {"batang": [3]}
right = house_engine(BATANG)
ties_spare_all = house_engine(BATANG, tie="nobody")
many_house_rules = house_engine(
    {"flanga": [2], "batang": [3]},
    bid_effects="inert",
    face_bids="rank_first",
    flank_return="unopposed",
    jack_target="any",
    lone_king="face_up",
    long_suit="three_lowest",
    tie="nobody",
    unloading="any_turn",
)


def never_negative(request):
    answer = right(request)
    for report in answer.get("reports", ()):
        report["scores"] = [abs(score) for score in report["scores"]]
    return answer


def never_shuffles(request):
    if request.get("game") == "batang":
        in_order = ["shuffle", *batang.DECK]
        actions = [
            " ".join(in_order) if sorted(each.split()) == sorted(in_order) else each
            for each in request["actions"]
        ]
        request = request | {"actions": actions}
    return right(request)


WRONG_SCORE = """\
{"game": "batang", "players": 2}
{"seat": 0, "do": "abacus E9"}
{"seat": 1, "do": "stash G5"}
{"seat": 0, "do": "abacus N3", "scores": [27, 0]}
"""
RIGHT_SCORE = WRONG_SCORE.replace("27", "-27")


@pytest.fixture(autouse=True)
def _engine_can_be_imported(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


def check(engine, *args, log=None):
    """Gives the command's result and its JSON report, which must fit the schema."""
    words = ["--no-config", "--steps=300", "--report=r.json", "--report=r.md", *args]
    if engine:
        words.append(f"--engine=python:{__name__}:{engine}")
    if log:
        Path("game.log").write_text(log)
        words.append("--logs=game.log")
    result = invoke("check", *words)
    report = json.loads(Path("r.json").read_text())
    assert not list(schemas.violations("run-report", report))
    return result, report


def log_of(game="batang", players=3, games=30, **more):
    return "".join(f"{json.dumps(each)}\n" for each in played(game, players, games, **more))


def test_with_nothing_to_check_it_gives_the_two_ways_to_start():
    result, report = check(None)
    assert (result.exit_code, report["outcome"], report["checks"]) == (2, "incomplete", {})
    assert_names(result.output, "--engine", "--logs")
    assert cardlaw.check().outcome == "incomplete"


@pytest.mark.parametrize(
    ("engine", "log", "done", "unseen"),
    [
        ("right", None, ["scenarios", "fuzz"], "the shuffle"),
        (None, RIGHT_SCORE, ["logs"], "illegal moves"),
        ("right", RIGHT_SCORE, ["scenarios", "fuzz", "logs"], "a repeated click"),
    ],
)
def test_it_does_all_that_it_can_and_says_what_it_could_not(engine, log, done, unseen):
    result, report = check(engine, log=log)
    assert (result.exit_code, list(report["checks"])) == (0, done)
    assert_names(result.stdout, "Not checked", unseen)
    assert "fuzzing" not in " ".join(report["not_checked"])
    assert ("without logs" in " ".join(report["not_checked"])) == (log is None)


def test_a_pass_takes_under_twenty_lines_and_names_every_reading_that_is_no_default():
    log = log_of(games=3, options={"tie": "nobody", "unloading": "any_turn"})
    result, report = check("many_house_rules", log=log)
    assert result.exit_code == 0, result.output
    for text in (result.stdout, Path("r.md").read_text()):
        assert len(text.splitlines()) < 20, text
        assert_names(text, "flanga", "batang", "lone_king=face_up", "tie=nobody", "strained", "F8")
        assert "rulings = {" not in text
    assert report["summary"]["skipped"]


def test_verbose_adds_the_reasons_for_skips_and_the_pins():
    result, _ = check("ties_spare_all", "-v")
    for text in (result.stdout, Path("r.md").read_text()):
        assert_names(text, 'rulings = { tie = "nobody"', "written for tie=all")


def test_a_bug_that_all_three_show_is_one_cause_with_a_scenario_first():
    result, report = check("never_negative", "--report=r.xml", "--out=saved", log=WRONG_SCORE)
    [cause] = report["causes"]
    assert (result.exit_code, cause["rule"]) == (1, "batang/score")
    assert cause["results"][0] in {each.id for each in cardlaw.load_scenarios()}
    assert any("fuzz" in each for each in cause["results"])
    assert cause["results"][-1] == "game.log:4"
    failed = [each["id"] for each in report["results"] if each["status"] == "failed"]
    assert sorted(failed) == sorted(cause["results"])
    assert len(failed) == report["summary"]["failed"]
    assert ElementTree.parse("r.xml").getroot().get("failures") == str(len(failed))
    assert len(list(Path("saved").iterdir())) >= 2
    for text in (result.stdout, Path("r.md").read_text()):
        assert_names(text, "The rule:", "The source", "given:", "What to do:", "a scenario is")
    rerun = next(line for line in result.stdout.splitlines() if "rerun:" in line).split()
    assert invoke(*rerun[rerun.index("run") :]).exit_code == 1


@pytest.mark.parametrize("options", [{}, {"unloading": "any_turn"}])
@pytest.mark.extended
def test_what_a_bug_in_the_scenarios_may_cause_in_the_logs_is_part_of_its_cause(options):
    out_of_turn = '{"game": "batang", "players": 3}\n' + '{"seat": 0, "do": "stash %s"}\n' * 2
    log = log_of(options=options) if options else out_of_turn % ("G1", "G5")
    [cause] = check("never_negative", log=log)[1]["causes"]
    assert cause["rule"] == "batang/score"
    assert cause["results"][-1] in ("game.log:3", "the logs: unloading=any_turn")


@pytest.mark.extended
def test_another_bug_in_the_logs_is_another_cause():
    _, report = check("never_negative", log=log_of(chance=whole_deck(fixed_seed)))
    assert [each["rule"] for each in report["causes"]] == ["batang/score", "batang/round"]


@pytest.mark.extended
def test_an_unfair_shuffle_is_part_of_a_fault_in_the_same_rule():
    _, report = check("never_shuffles", log=log_of(chance=whole_deck(fixed_seed)))
    [cause] = [each for each in report["causes"] if each["rule"] == "batang/round"]
    assert {each.startswith("game.log") for each in cause["results"]} == {False, True}


def test_logs_that_play_another_option_than_the_adapter_are_a_fault_that_says_so():
    log = log_of(options={"unloading": "any_turn"})
    result, report = check("right", log=log)
    [cause] = report["causes"]
    assert (result.exit_code, cause["kind"], cause["ruling"]) == (1, "fault", "unloading")
    assert_names(result.stdout, "unloading=any_turn", "full_stash", "adapter", "game.log")
    assert check(None, log=log)[0].exit_code == 0


def test_logs_may_play_any_option_that_the_adapter_declares():
    Path("game.log").write_text(log_of(options={"unloading": "any_turn"}))
    result = cardlaw.check(cardlaw.reference_engine, "game.log", game="batang", steps=50)
    assert result.outcome == "passed"
    assert list(result.checks) == ["scenarios", "fuzz", "logs"]


@pytest.mark.extended
def test_a_baseline_is_recorded_and_held_but_excuses_no_line_of_a_log():
    assert check("never_negative", "--baseline=b.yaml", "--update-baseline")[0].exit_code == 0
    result, report = check("never_negative", "--baseline=b.yaml", log=WRONG_SCORE)
    assert (result.exit_code, report["causes"][0]["results"]) == (1, ["game.log:4"])
    assert_names(result.stdout, "leave the logs of batang out")
    result, report = check("right", "--baseline=b.yaml")
    assert (result.exit_code, report["causes"]) == (1, [])
    assert report["stale"]


@pytest.mark.parametrize(("engine", "status"), [("right", 2), ("never_negative", 1)])
@pytest.mark.extended
def test_a_log_that_cannot_be_read_is_a_gap_beside_the_verdict_on_the_engine(engine, status):
    result, report = check(engine, log=RIGHT_SCORE.replace("stash", "stsah"))
    assert result.exit_code == status
    assert "game.log:3" in report["error"]
    assert report["checks"]["scenarios"]["passed"]


def test_right_logs_do_not_make_up_for_an_engine_that_was_never_checked():
    result, _ = check("right", "--game=flanga", log=log_of("flanga", 2, 1))
    assert result.exit_code == 2


def test_game_leaves_out_the_logs_of_other_games():
    result, report = check(None, "--game=flanga", log=WRONG_SCORE + log_of("flanga", 2, 1))
    assert (result.exit_code, list(report["games"])) == (0, ["flanga"])
    assert check(None, "--game=flanga", log=RIGHT_SCORE)[0].exit_code == 2


def test_the_settings_name_the_logs_and_a_pipe_is_a_log():
    Path("game.log").write_text(WRONG_SCORE)
    Path("cardlaw.toml").write_text('logs = ["game.log"]')
    assert invoke("check").exit_code == 1
    assert invoke("check", "--logs=-", stdin=RIGHT_SCORE).exit_code == 0


def test_a_report_that_would_overwrite_a_log_leaves_no_old_pass_in_the_others():
    Path("log.json").write_text(RIGHT_SCORE)
    assert check(None, "--logs=log.json")[1]["ok"]
    assert not check(None, "--logs=log.json", "--report=log.json")[1]["ok"]
    assert Path("log.json").read_text() == RIGHT_SCORE


def test_logs_alone_are_held_to_the_options_that_the_baseline_records_as_declared():
    log = write(tie(0))
    for declared, outcome in (("all, first", "passed"), ("nobody", "failed")):
        Path("b.json").write_text(json.dumps({"format": 2, "covered": {"tie": declared}}))
        assert cardlaw.check(logs=log, baseline="b.json").outcome == outcome


@pytest.mark.parametrize(
    "arguments",
    [{"logs": []}, {"seeded": "false"}, {"source_only": "no"}, {"strict": "0"}, {"rulings": ["a"]}],
)
def test_an_argument_that_would_switch_a_check_off_by_mistake_is_refused(arguments):
    with pytest.raises(cardlaw.CardlawError, match=next(iter(arguments))):
        cardlaw.check(right, **arguments)


def test_none_stands_for_an_argument_that_is_not_given():
    assert cardlaw.check(right, logs=None, jobs=None, strict=None, steps=10).ok


def test_a_result_cannot_be_asserted_in_place_of_its_outcome():
    Path("game.log").write_text(WRONG_SCORE)
    with pytest.raises(TypeError, match="`ok`"):
        assert cardlaw.check(logs="game.log")


def test_a_fault_in_the_logs_is_not_said_to_be_recorded():
    result, _ = check("right", "--baseline=b.yaml", "--update-baseline", log=WRONG_SCORE)
    assert (result.exit_code, Path("b.yaml").exists()) == (1, True)
    assert "Recorded as known" not in result.stdout
    result, _ = check("never_negative", "--baseline=b.yaml", "--update-baseline")
    assert_names(result.stdout, "Recorded as known", "batang/score")
