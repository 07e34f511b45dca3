"""Scenario files as people save and type them."""

import codecs
import json
import os
from pathlib import Path

import pytest
import yaml

import cardlaw
from cardlaw.errors import InvalidFiles
from tests.conformance.runner import (
    Outcome,
    peak_megabytes,
    requests_seen,
    scenario,
    write_scenarios,
    wrong,
)
from tests.support import invoke

CLEAN = """\
game: flanga
scenarios:
  - id: my-king
    why: Король берёт 9♦, 王 🂮.
    rules: [king]
    given:
      hands: [[KS, 2C], [10H, 4D]]
      up: {center: [[5S], [9D, 6C]]}
    steps:
      - illegal: play KS center 5S
      - do: play KS center 9D
        expect:
          scores: {center: [5, 6]}
"""
DATA = yaml.safe_load(CLEAN)
MERGED = """\
game: flanga
scenarios:
  - <<: [&about {rules: [king], id: overridden}, *about]
    id: my-king
"""


def read(content, name="mine.yaml"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    (each,) = cardlaw.load_scenarios(name)
    return each.id, each.why, each.rules, each.position, each.claims


@pytest.mark.parametrize(
    ("name", "content"),
    {
        "bom.yaml": CLEAN.encode("utf-8-sig"),
        "crlf.yaml": CLEAN.replace("\n", "\r\n"),
        "cr.yaml": CLEAN.replace("\n", "\r"),
        "utf-16-le.yaml": CLEAN.replace("\n", "\r\n").encode("utf-16"),
        "utf-16-be.yaml": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        "utf-16-unmarked.yaml": CLEAN.encode("utf-16-le"),
        "short.yml": CLEAN.rstrip(),
        "marked.yaml": f"%YAML 1.2\n---\n{CLEAN}...\n",
        "comments.yaml": "# Ours.\n" + CLEAN.replace("\n", "  # note\n"),
        "merged.yaml": MERGED + CLEAN.split("my-king\n")[1].replace("    rules: [king]\n", ""),
        "escaped.json": json.dumps(DATA, separators=(",", ":")),
        "broken-lines.json": json.dumps(DATA, separators=(",", "\n:")),
        "commented.json": "# Ours.\n" + json.dumps(DATA).replace("]}", "],}"),
        "tabs.JSON": json.dumps(DATA, indent="\t", ensure_ascii=False).encode("utf-8-sig"),
    }.items(),
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_file_is_read_however_it_was_saved(name, content, parser):
    assert read(content, name) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("KS", "ks"),
        ("KS", "K♠"),
        ("KS", "k♠\ufe0f"),
        ("10H", "TH"),
        ("10H", "♥10"),
        ("10H", "h10"),
        ("KS", "\N{CYRILLIC CAPITAL LETTER KA}♠"),
        ("game: flanga", "game: \N{FULLWIDTH LATIN SMALL LETTER F}langa"),
        ("center", "centre"),
        ("center", "Center"),
        ("play KS ", "PLAY   Ks  "),
        ("[5, 6]", "[5.0, +6]"),
        ("[king]", "[flanga/king]"),
        ("game: flanga", "game: Flanga"),
        ("play KS ", "play\xa0KS "),
        ("id: my-king", "id: >\n      my-king"),
    ],
)
def test_what_people_type_is_read_as_the_canonical_form(clean, typed):
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


def test_only_the_canonical_form_goes_to_an_engine():
    path = write_scenarios(scenario("typed").lower().replace("do: stash ", "do: Stash   "))
    assert Outcome(path, "--engine", wrong()).status == 0
    sent = requests_seen()[-1]
    assert (sent["actions"], sent["position"]["penny"]) == (["stash N5"], "G5")


@pytest.mark.parametrize("text", ["no", "010", "1e3", "true", "2024-01-31"])
def test_an_id_stays_text(text):
    assert read(CLEAN.replace("my-king", text))[0] == f"flanga/{text}"


def test_a_why_stays_text():
    assert read(CLEAN.replace(DATA["scenarios"][0]["why"], "10:30"))[1] == "10:30"


def test_every_fault_is_listed_in_one_go_with_its_file_line_and_cause():
    Path("a.yaml").write_text("""\
game: flanga
scenarios:
  - id: one
    why: a
    why: b
    rules: [kign]
    rulings: {jack_taget: any}
    expects: {}
  - id: one
    why: c
    rules: [king]
    given: {hands: [[KS], [11H]]}
    steps: [paly KS left]
  - id: two
    why: d
    rules: [king]
    given: {hands: [[KS], [ks]]}
    expect: {to_move: 0}
  - id: three
    why: e
    rules: [king]
    given: {hands: [[3S], [2S]], bids: [4S, null]}
    expect: {to_move: 0}
  - {id: four, why: f, rules: [king]}
""")
    Path("b.yaml").write_text("game: batang\nscenarios:\n\t- id: x\n")
    due = [
        ("a.yaml:5:", '"why"'),
        ("a.yaml:6:", '"kign"', "king?"),
        ("a.yaml:7:", '"jack_taget"', "jack_target?"),
        ("a.yaml:8:", '"expects"', "expect?"),
        ("a.yaml:9:", "flanga/one"),
        ("a.yaml:12:", "given.hands[1][0]", '"11H"'),
        ("a.yaml:13:", "steps[0]", '"paly"', "play?"),
        ("a.yaml:17:", "two", "KS"),
        ("a.yaml:22:", "three", "given"),
        ("a.yaml:24:", "four"),
        ("b.yaml:3:", "tab"),
    ]
    lint, run = invoke("lint", "."), invoke("run", "a.yaml", "b.yaml")
    assert (lint.exit_code, run.exit_code) == (1, 2)
    for lines in lint.stdout.splitlines()[:-1], run.stderr.splitlines():
        for line, parts in zip(lines, due, strict=True):
            assert all(part in line for part in parts), line


@pytest.mark.parametrize(
    ("content", "line", "named"),
    [
        ("", 1, "mapping"),
        ("game: flanga\nscenarios: []", 2, "scenarios"),
        (CLEAN.replace("flanga", "flange") + "    players: 2", 1, '"flange"'),
        (CLEAN.replace("why: ", "why: `legal` "), 4, '"`"'),
        (f"```yaml\n{CLEAN}```", 1, '"`"'),
        (CLEAN.replace("why: ", "why: So: "), 4, "quotes"),
        (CLEAN.replace("game: ", "game:\xa0"), 1, "no-break space"),
        (CLEAN.replace("    rules", "\trules"), 5, "tab"),
        (CLEAN.replace("[king]", "[king"), 6, "line 5"),
        (CLEAN.replace("[king]", "*rules"), 5, "alias"),
        (CLEAN.replace("[king]", "&rules [*rules]"), 5, "*rules"),
        (CLEAN.replace("[king]", "!!python/name:os.getcwd"), 5, "os.getcwd"),
        (CLEAN.replace("[king]", "{[a]: b}"), 5, "key"),
        (CLEAN.replace("[king]", "{<<: king}"), 5, "<<"),
        (CLEAN.replace("why: ", "why: \x1b[31m"), 4, "control character"),
        (f"{CLEAN}---\n{CLEAN}", 14, "document"),
        (CLEAN.encode("cp1251", "replace"), 4, "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_an_unreadable_file_gets_one_clear_error(content, line, named, parser):
    with pytest.raises(InvalidFiles) as error:
        read(content)
    (problem,) = error.value.problems
    assert (problem.path.name, problem.line) == ("mine.yaml", line)
    assert named in problem.message


def test_files_past_a_limit_are_refused_in_bounded_memory():
    laughs = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 20)]
    Path("aliases.yaml").write_text("\n".join(["a0: &a0 [ha]", *laughs]))
    Path("deep.yaml").write_text("[" * 1_000_000)
    Path("large.yaml").touch()
    os.truncate("large.yaml", 2**32)
    Path("long.yaml").write_text(CLEAN + "      - play 2C left\n" * 500_000)
    result, megabytes = peak_megabytes("run", ".", "/dev/zero")
    assert result.returncode == 2
    limits = ["16 MB", "32", "16 MB", "10,000", "16 MB"]
    for line, limit in zip(result.stderr.splitlines(), limits, strict=True):
        assert limit in line
    assert megabytes < 200


@pytest.mark.parametrize(("steps", "status"), [(10_000, 0), (10_001, 2)])
def test_the_limit_on_steps_is_exact(steps, status):
    path = write_scenarios(scenario("long", "      - illegal: fill G1\n" * (steps - 1)))
    assert invoke("list", path).exit_code == status


def test_a_folder_is_searched_once_in_order_without_its_hidden_files():
    for name in ("b.yml", "a.yaml", "sub/c.yaml", ".git/d.yaml", ".e.yaml"):
        write_scenarios(scenario(Path(name).stem), name=name)
    Path("sub/loop").symlink_to("..")
    assert [each.name for each in cardlaw.load_scenarios(".", "a.yaml")] == ["a", "b", "c"]


def test_a_misnamed_file_of_scenarios_is_read_but_no_backup_or_other_file():
    for name in ("a.yaml", "b.yaml.txt", "c", "d.yam", "a.yaml~", "a.yaml.bak"):
        write_scenarios(scenario(name[0]), name=name)
    Path("README.md").write_text("# Ours\n\nEach file starts so:\n\n    scenarios: [")
    Path("photo.png").write_bytes(b"\x89PNG\0\xff")
    assert [each.name for each in cardlaw.load_scenarios(".")] == ["a", "b", "c", "d"]


@pytest.mark.parametrize("name", ["a.txt", "a.more.txt", "a.yaml.txt", "a.json.old"])
def test_a_file_of_scenarios_is_no_backup_just_because_its_name_begins_like_another(name):
    write_scenarios(scenario("a"), name="a.yaml")
    write_scenarios(scenario("b"), name=name)
    assert {each.name for each in cardlaw.load_scenarios(".")} == {"a", "b"}


def test_a_broken_file_whose_editor_added_txt_is_refused():
    write_scenarios(scenario("a"), name="a.yaml")
    Path("b.yaml.txt").write_text("game: batang\nscenarios: [")
    with pytest.raises(cardlaw.CardlawError, match=r"b\.yaml\.txt"):
        cardlaw.load_scenarios(".")


def test_a_link_to_a_folder_of_scenarios_is_followed():
    write_scenarios(scenario("a"), name="ours/a.yaml")
    write_scenarios(scenario("b"), name="shared/b.yaml")
    Path("ours/more").symlink_to("../shared")
    assert [each.name for each in cardlaw.load_scenarios("ours")] == ["a", "b"]
