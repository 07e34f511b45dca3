"""YAML and JSON as plain data, with lines and limits."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import yaml

from cardlaw.errors import InvalidFiles
from cardlaw.files import documents
from tests.conformance.runner import scenario, write_scenarios


def read(text, name="a.yaml"):
    Path(name).write_bytes(text.encode())
    return documents.read(Path(name))


def refusal(text, name="a.yaml"):
    with pytest.raises(InvalidFiles) as error:
        read(text, name)
    (problem,) = error.value.problems
    return problem


SIGNS = [
    *"\n\r\t :-,[]{}&*!|>'\"#%?\\/~a1é♠🂮\0\x1b\x7f\x85\xa0\u2028\ufeff\uffff",
    *("null", "no", "---", "\\ud800"),
]


def any_text(random):
    return "".join(random.choices(SIGNS, k=random.randrange(5)))


def any_data(random, depth=3):
    """Null, an awkward text, or a list or mapping of such."""
    kind = random.randrange(5 if depth else 3)
    if kind < 3:
        return any_text(random) if kind else None
    parts = [any_data(random, depth - 1) for _ in range(random.randrange(4))]
    return parts if kind == 3 else {any_text(random): part for part in parts}


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("&k why: *k", {"why": "why"}),
        ("a: &k b\n*k : c", {"a": "b", "b": "c"}),
        ("[&a 1, *a, &a 2, *a]", ["1", "1", "2", "2"]),
        ("[&a ~, *a, 'null', !!str null, !!int 3]", [None, None, "null", "null", "3"]),
        ("a: !!null 'null'", {"a": None}),
        ("a: !!null b", {"a": None}),
        ("{<<: {a: 1, b: 1}, <<: {a: 2}}", {"a": "2", "b": "1"}),
        ("null: no", {"null": "no"}),
        ("{b: 1, <<: [{a: 2, b: 2}, {a: 3, c: 3}]}", {"a": "2", "b": "1", "c": "3"}),
        ("a\n---\n", "a"),
        ("# Nothing.", None),
    ],
)
def test_yaml_is_read(text, data, parser):
    assert read(text).data == data


def test_any_text_that_pyyaml_writes_is_read_back():
    for random in map(Random, range(200)):
        data, flow = any_data(random), random.choice([None, True, False])
        assert documents.parse(Path(), yaml.safe_dump(data, default_flow_style=flow)).data == data


def test_any_json_is_read_and_has_lines():
    for random in map(Random, range(200)):
        data, gap = {"a": any_data(random)}, "".join(random.choices([*" \t\r\n", ""], k=2))
        separators = f"{gap},", f"{gap}:{gap}"
        text = json.dumps(data, ensure_ascii=random.random() < 0.5, separators=separators)
        document = documents.parse(Path("a.json"), f"\t\n{text}{gap}")
        assert (document.data, document.line(["a"])) == (data, 2)


def test_json_scalars_stay_text():
    text = f'{{"{"k" * 2000}": [1.50, -0, 1e400, true, null, "\\ud800"]}}'
    assert read(text, "a.json").data == {"k" * 2000: ["1.50", "-0", "1e400", "true", None, "?"]}


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_a_part_has_the_line_of_its_key_or_of_the_nearest_part_that_exists(name, parser):
    document = read('{"a":\n ["b",\n  {"c": "♠",\n   "d": []}]}', name)
    places = [("a",), ("a", 0), ("a", 1, "d"), ("a", 1, "e"), ("a", 0, 0), ("f",)]
    assert [document.line(where) for where in places] == [1, 2, 4, 3, 2, 1]


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_a_key_that_stands_twice_is_a_problem(name):
    (problem,) = read('{"a": {"why": 1,\n"why": 2}}', name).problems
    assert (problem.line, '"why"' in problem.message) == (2, True)


def test_bad_json_is_not_said_to_be_bad_yaml():
    problem = refusal('{"game": "flanga"\n"scenarios": []}', "a.json")
    assert (problem.line, "JSON" in problem.message) == (2, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [('// Ours.\n{\n"a": 1}', "comment"), ("```json\n{}\n```", "```"), ('{"a"\xa0:\n', "no-break")],
)
def test_what_is_pasted_into_json_is_named(text, cause):
    assert cause in refusal(text, "a.json").message


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_the_limit_on_nesting_is_exact(name, parser):
    assert read("[" * 32 + "]" * 32, name).data
    assert refusal("[\n" * 33 + "]" * 33, name).line == 33


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_the_parsers_own_limit_on_nesting_gets_the_same_words(name):
    assert "32" in refusal("[" * 5000 + "]" * 5000, name).message


def test_nesting_counts_through_aliases():
    problem = refusal(f"- &a {'[' * 20}{']' * 20}\n- {'[' * 20}*a{']' * 20}")
    assert "32" in problem.message


def test_the_kit_runs_on_a_pyyaml_without_libyaml():
    program = (
        "import sys; sys.modules['yaml._yaml'] = None\n"
        "import yaml; assert not yaml.__with_libyaml__\n"
        "from cardlaw.cli import main; main()"
    )
    words = [sys.executable, "-c", program, "list", write_scenarios(scenario("a"))]
    result = subprocess.run(words, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
