"""YAML and JSON as plain data, with lines and limits."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardlaw.errors import InvalidFiles
from cardlaw.files import documents


def read(text, name="a.yaml"):
    Path(name).write_bytes(text.encode())
    return documents.read(Path(name))


def refusal(text, name="a.yaml"):
    with pytest.raises(InvalidFiles) as error:
        read(text, name)
    (problem,) = error.value.problems
    return problem


def nested(scalars):
    return st.recursive(
        scalars, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=8
    )


KEYS = st.text().filter(lambda key: key != "<<")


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


@given(nested(st.none() | st.text()), st.sampled_from([None, True, False]))
def test_any_text_that_pyyaml_writes_is_read_back(data, flow):
    assert read(yaml.safe_dump(data, default_flow_style=flow)).data == data


@given(nested(st.none() | st.text()), st.booleans(), st.text(" \t\r\n", max_size=3))
def test_any_json_is_read_and_has_lines(data, escaped, gap):
    text = json.dumps({"a": data}, ensure_ascii=escaped, separators=(f"{gap},", f"{gap}:{gap}"))
    document = read(f"\t\n{text}{gap}", "a.json")
    assert (document.data, document.line(["a"])) == ({"a": data}, 2)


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
    words = [sys.executable, "-c", program, "run", "--game", "batang"]
    result = subprocess.run(words, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
