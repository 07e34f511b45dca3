import json
import re
from pathlib import Path

import jsonschema_rs
import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

import cardlaw
from cardlaw import spec
from cardlaw.files import schemas
from cardlaw.games import all_games
from cardlaw.referee.comparison import differences
from cardlaw.suite import loader
from tests.support import invoke

PROTOCOL = (spec.ROOT / "protocol.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", schemas.names())
def test_a_printed_schema_is_valid_and_self_contained(name):
    printed = invoke("schema", name).stdout
    Draft202012Validator.check_schema(json.loads(printed))
    assert all(target.startswith("#") for target in re.findall(r'"\$ref": "(.*?)"', printed))
    files = json.loads(printed)["$defs"].values()
    assert len({json.dumps(each) for each in files}) == len(files), "a file is printed twice"
    resolver = Registry().resolver_with_root(Resource.from_contents(json.loads(printed)))
    for target in re.findall(r'"\$ref": "(.*?)"', printed):
        resolver.lookup(target)


@pytest.mark.extended
def test_an_editor_can_follow_each_shipped_files_schema_line():
    files = spec.ROOT.glob("*/*.schema.json")
    registry = jsonschema_rs.Registry([(p.as_uri(), json.loads(p.read_text())) for p in files])
    for path in loader.scenario_files(loader.shipped_folders()):
        text = path.read_text(encoding="utf-8")
        target = re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
        schema = {"$ref": (path.parent / target).resolve().as_uri()}
        jsonschema_rs.validate(schema, yaml.load(text, yaml.CSafeLoader), registry=registry)


@pytest.mark.parametrize(
    "block", re.findall(r"```jsonl\n(.*?)\n```", PROTOCOL, re.S), ids=["1", "2"]
)
def test_the_protocols_exchanges_are_true(block):
    request, answer = map(json.loads, block.split("\n"))
    assert not list(schemas.full_violations("request", request))
    assert not list(schemas.full_violations("answer", answer))
    actual = cardlaw.reference_engine(request)["reports"]
    for printed, report in zip(answer["reports"], actual, strict=True):
        assert differences(all_games()[request["game"]], printed, report) == []


def test_only_scenario_files_forbid_unknown_keys():
    request, answer = map(
        json.loads, re.search(r"```jsonl\n(.*?)\n```", PROTOCOL, re.S)[1].split("\n")
    )
    for part in (request, request["position"], answer, answer["reports"][0]):
        part["extra"] = 1
    assert not list(schemas.full_violations("request", request))
    assert not list(schemas.full_violations("answer", answer))
    file = {"game": "batang", "scenarios": [{"id": "a", "why": "b", "rules": ["turn"], "extra": 1}]}
    (violation,) = schemas.full_violations("scenario-file", file)
    assert violation.where == ("scenarios", 0, "extra")


def test_the_examples_of_the_scenario_format_pass_lint():
    page = (spec.ROOT / "scenarios.md").read_text(encoding="utf-8")
    for number, block in enumerate(re.findall(r"```yaml\n(.*?)```", page, re.S)):
        Path(f"{number}.yaml").write_text(block, encoding="utf-8")
    result = invoke("lint", ".")
    assert result.exit_code == 0, result.output


def test_a_json_scenario_file_may_name_its_schema():
    scenario = {"id": "a", "why": "b", "rules": ["round"], "expect": {"phase": "shuffle"}}
    file = {"$schema": "scenario-file.schema.json", "game": "batang", "scenarios": [scenario]}
    Path("a.json").write_text(json.dumps(file))
    assert invoke("lint", "a.json").exit_code == 0
