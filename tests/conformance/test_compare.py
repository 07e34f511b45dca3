"""`cardlaw compare`: who differs on what, who can play whom, and the reading nearest to all."""

import json
import shutil
import tomllib
from pathlib import Path
from random import Random

import pytest

import cardlaw
from cardlaw import spec
from cardlaw.files import schemas
from cardlaw.games import all_games
from cardlaw.reports.json import render
from cardlaw.suite.witnesses import first, witnesses
from tests.browser import LOWEST_CONTRAST, OPEN_EVERYTHING, PHONE, SIDEWAYS_SCROLL, chromium
from tests.conformance.checks.audit.kit import played, write
from tests.conformance.facts import assert_names
from tests.support import ROOT, house_engine, invoke

RELEASED = ROOT / "tests/release/60720bf/project/reports"
HOSTILE = "<img src=x onerror=alert(1)> `a` | @all *b* [red]"


@pytest.fixture(scope="module")
def whole_run():
    """The report of a real run on an engine that plays every default."""
    return render(cardlaw.run(house_engine()))


@pytest.fixture
def report(whole_run):
    """Writes that report for an engine with other options, at other seat counts."""

    def report(name, players=None, **options):
        data = json.loads(whole_run)
        data["rulings"] |= options
        for game in data["games"].values():
            game["players"] = players or game["players"]
        Path(f"{name}.json").write_text(json.dumps(data))
        return f"{name}.json"

    return report


def compare(*paths):
    result = invoke("compare", *paths, *(f"--report=out/c.{end}" for end in ("json", "md", "html")))
    assert result.exit_code == 0, result.output
    data = json.loads(Path("out/c.json").read_text())
    assert not list(schemas.violations("comparison", data))
    return result.stdout, data


def pairs(data, game):
    return {"".join(each["engines"]): each for each in data["pairs"] if each["game"] == game}


def test_two_real_engines_that_both_pass_cannot_play_each_other(report):
    shipped = [each for each in cardlaw.load_scenarios() if each.game == "batang"]
    run = cardlaw.run(house_engine(tie="nobody"), shipped, rulings={"empty_deck": "own"})
    Path("b.json").write_text(render(run))
    text, data = compare(report("a"), "b.json")
    assert [(e["name"], e["outcome"]) for e in data["engines"]] == [
        ("a", "passed"),
        ("b", "passed"),
    ]
    [pair] = data["pairs"]
    assert (pair["engines"], pair["game"], pair["differ"]) == (["a", "b"], "batang", ["tie"])
    assert "empty_deck" in pair["unknown"]
    for shown in (text, Path("out/c.md").read_text(), Path("out/c.html").read_text()):
        assert_names(shown, "tie", "nobody", "nobody: Nobody.", "can play no other", "0 of 1 pair")


def test_options_that_play_alike_for_two_seats_part_no_engines_of_two_seats(report):
    shipped = [each for each in cardlaw.load_scenarios() if each.game == "flanga"]
    run = cardlaw.run(house_engine({"flanga": [2]}), shipped)
    assert run.rulings["bid_effects"] is None
    Path("a.json").write_text(render(run))
    _, data = compare("a.json", report("b", bid_effects="all_land"), report("c"))
    flanga = pairs(data, "flanga")
    assert (flanga["ab"]["can_play"], flanga["ac"]["can_play"]) == (True, True)
    assert flanga["bc"]["differ"] == ["bid_effects"]


def test_groups_agree_on_all_that_can_arise_and_what_is_unknown_is_not_agreed(report):
    paths = report("a"), report("b"), report("c", tie="first"), report("d", tie="first")
    _, data = compare(*paths, report("e", tie="own"), report("f", starter=None))
    assert data["games"]["batang"]["groups"] == [["a", "b"], ["c", "d"]]
    assert data["games"]["flanga"]["groups"] == [list("abcdef")]
    batang = pairs(data, "batang")
    assert (batang["ae"]["differ"], batang["ae"]["unknown"]) == ([], ["tie"])
    assert (batang["cf"]["differ"], batang["cf"]["unknown"]) == (["tie"], ["starter"])


def test_a_ruling_that_cannot_arise_between_two_does_not_part_them(report):
    two = report("b", [2], tie="first", empty_deck=None, odd_cards="set_aside")
    _, data = compare(report("a"), two, report("c", [4]))
    assert all(pairs(data, game)["ab"]["can_play"] for game in ("flanga", "batang"))
    assert not pairs(data, "batang")["bc"]["can_play"]


@pytest.mark.parametrize("game", all_games().values(), ids=lambda game: game.name)
def test_a_seat_count_cannot_meet_a_ruling_just_where_no_witness_parts_its_options(game):
    for players in game.reference.SEATS:
        idle = game.cannot_arise({}, [players])
        for name, ruling in game.rulings.items():
            if len(ruling.options) > 1:
                has_witness = any(first(each).players == players for each in witnesses(ruling))
                assert has_witness == (name not in idle), (name, players)


def test_the_common_reading_needs_the_fewest_changes_and_is_a_line_of_settings(report):
    paths = report("a", tie="first"), report("b", tie="first", starter="lowest"), report("c")
    text, data = compare(*paths)
    changes = {"a": {}, "b": {"starter": "rotate"}, "c": {"tie": "first"}}
    assert data["games"]["batang"]["changes"] == changes
    line = next(line for line in text.splitlines() if "rulings = {" in line)
    pins = tomllib.loads(line)["rulings"]
    assert (pins["tie"], pins["starter"], pins["flank_value"]) == ("first", "rotate", "plain")
    assert not any(spec.option_problem(*pin) for pin in pins.items())


def test_every_two_options_are_shown_on_a_table_where_they_part(report):
    most = max(len(each.options) for each in spec.all_rulings().values())
    paths = []
    for n in range(most):
        options = {
            name: list(r.options)[n % len(r.options)] for name, r in spec.all_rulings().items()
        }
        paths.append(report(f"e{n}", **options))
    _, data = compare(*paths)
    flanga = list(data["games"]["flanga"]["differ"])
    assert flanga.index("flank_value") < flanga.index("long_suit")
    rows = [row for row in Path("out/c.md").read_text().splitlines() if row.count("|") == 4]
    by_option = [row for row in rows if ": " in row.split("|")[1]]
    assert len(by_option) > 40
    assert sum(not row.split("|")[3].strip() for row in by_option) <= 2


def test_a_pass_by_logs_alone_or_by_some_scenarios_does_not_look_whole(report):
    invoke("audit", write(played("batang", 3, 5)), "--report=logs.json")
    invoke("run", "--rule=batang/penny", "--report=some.json")
    _, data = compare("logs.json", "some.json", report("run"))
    assert [each["limit"] for each in data["engines"]] == [
        "logs only",
        "some scenarios only",
        "no fuzzing",
    ]
    assert "passed (logs only)" in Path("out/c.md").read_text()


def test_the_reports_of_the_last_release_are_read():
    names = "run", "audit", "run-unmade", "audit-unmade"
    text, data = compare(*(RELEASED / f"{name}.json" for name in names))
    assert [each["outcome"] for each in data["engines"]] == 2 * ["failed"] + 2 * ["incomplete"]
    run, audit = (each["games"]["batang"] for each in data["engines"][:2])
    assert ("batang/tie" in run["faults"], run["known_failures"]) == (True, 1)
    assert list(audit["faults"]) == ["batang/score", "batang/penny"]
    assert_names(text, "run-unmade", "nothing was checked")


@pytest.mark.parametrize("text", ["", "[1]", "{}", '{"ok": true, "engine": 3}', "## cardlaw"])
def test_a_file_that_is_no_report_is_named(report, text):
    Path("other.json").write_text(text)
    result = invoke("compare", report("a"), "other.json", "missing.json", RELEASED / "export.json")
    assert result.exit_code == 2
    assert_names(result.stderr, "other.json", "missing.json", "export.json")


def test_no_report_is_overwritten_and_two_of_one_name_are_told_apart(report):
    Path("other").mkdir()
    shutil.copy(report("a"), "other")
    before = Path("a.json").read_text()
    assert invoke("compare", "a.json", "--report=a.json").exit_code == 2
    assert Path("a.json").read_text() == before
    _, data = compare("a.json", "other/a.json")
    assert [each["name"] for each in data["engines"]] == ["a", "other/a"]


def test_a_name_stays_text(report):
    text, _ = compare(report(HOSTILE), report("b"))
    assert "[red]" in text
    assert f"`` {HOSTILE} ``".replace("|", "\\|") in Path("out/c.md").read_text()
    assert "<img" not in Path("out/c.html").read_text()


@pytest.mark.extended
def test_the_page_of_forty_engines_fits_a_phone(report):
    random, paths = Random(1), [report(HOSTILE)]
    for number in range(39):
        some = random.sample(sorted(spec.all_rulings().values()), 2)
        options = {each.name: random.choice([*each.options, each.own]) for each in some}
        paths.append(report(f"student-number-{number}", **options))
    compare(*paths)
    with chromium() as visit, visit(Path("out/c.html").absolute(), viewport=PHONE) as page:
        page.evaluate(OPEN_EVERYTHING)
        assert page.evaluate(SIDEWAYS_SCROLL) == 0
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5
        assert page.locator("script, img").count() == 0
        assert page.locator(".matrix").first.locator("tbody tr").count() == 40
