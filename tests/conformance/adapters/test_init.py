"""Each adapter runs on its real toolchain: as written, and filled in as a user would."""

import errno
import json
import os
import re
import shlex
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path

import pytest

from cardlaw import adapters
from cardlaw.adapters import ADAPTERS
from tests.conformance.facts import assert_names, lines_naming
from tests.mistakes.planting import ENGINE
from tests.support import JS_FOLDER, ROOT, debian_library, invoke, program, run_with_report

FILLINGS = Path(__file__).parent / "fillings"
HELLO = '{"id": 0, "op": "hello", "protocol": 1}'
PLAY = {
    "id": 1,
    "op": "play",
    "game": "batang",
    "rulings": {},
    "position": {
        "phase": "play",
        "to_move": 0,
        "starter": 0,
        "out": [],
        "penny": None,
        "deck": ["N1", "N3", "N5"],
        "stashes": [[], []],
        "abacuses": [[], []],
    },
    "actions": ["stash N1"],
}
LANGUAGES = [
    name if name in ("python", "javascript") else pytest.param(name, marks=pytest.mark.extended)
    for name in ADAPTERS
    if name != "cpp"
]


@pytest.fixture
def language(request, monkeypatch, tmp_path_factory):
    """A language whose toolchain is ready, and needs no network."""
    if request.param == "rust":
        use_debians_crates(monkeypatch, tmp_path_factory.getbasetemp() / "cargo")
    if request.param == "java":
        program("javac")
        debian_library("libgoogle-gson-java", "java/gson.jar")
        # Most of a short run would go on optimising the compiler.
        monkeypatch.setenv("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
    program(ADAPTERS[request.param].launch(Path("adapter")).words[0])
    return request.param


def use_debians_crates(monkeypatch, home):
    """The tests of one process share `home`, so that serde_json is compiled once."""
    crates = debian_library("librust-serde-json-dev", "cargo/registry/serde_json-1*").parent
    home.mkdir(exist_ok=True)
    (home / "config.toml").write_text(
        f'source.crates-io.replace-with = "debian"\nsource.debian.directory = "{crates}"\n'
        "net.offline = true\nprofile.dev.debug = false\n"
    )
    monkeypatch.setenv("CARGO_HOME", str(home))
    monkeypatch.setenv("CARGO_TARGET_DIR", str(home / "target"))


def init(language, *args):
    return printed_engine(invoke("init", language, *args))


def printed_engine(result):
    assert result.exit_code == 0, result.output
    *command, engine = shlex.split(result.stdout.splitlines()[-1])
    assert command == ["cardlaw", "check", "--engine"]
    return engine


def fill_in(language):
    replace_part(language, "FILL IN", "---- Optional", FILLINGS / f"{language}.txt")
    shutil.copy(ENGINE / "batang.js", ".")


def opt_in(language):
    filling = FILLINGS / "optional" / f"{language}.txt"
    replace_part(language, "---- Optional", "---- The protocol", filling)


def replace_part(language, first_comment, next_comment, filling):
    path = Path(ADAPTERS[language].file_name)
    part = rf"(?s) *(#|//) {first_comment}.*?(?= *(#|//) {next_comment})"
    path.write_text(re.sub(part, lambda _: filling.read_text(), path.read_text()))


@pytest.mark.parametrize("language", LANGUAGES, indirect=True)
def test_it_works_as_written_then_filled_in_and_then_opted_in(language):
    folder = "-my engine's/new"
    engine = init(language, "--out", folder)
    assert_says_what_to_do(engine, language)
    with chdir(folder):
        fill_in(language)
    assert_passes(engine)
    last_error = assert_speaks_the_protocol(engine)
    assert re.search(r"\.(py|js|go|rs|java)(, line |:)\d+", last_error)
    with chdir(folder):
        opt_in(language)
    assert_hands_on_seats_and_views(engine)


CPP_STAGES = """
#include <iostream>
#include <nlohmann/json.hpp>
namespace written {
#include "written.cpp"
}
namespace filled {
#include "filled.cpp"
}
namespace opted {
#include "opted.cpp"
}
int main(int, char** words) {
    const std::string stage = words[1];
    if (stage == "written") return written::main();
    return stage == "filled" ? filled::main() : opted::main();
}
"""


@pytest.mark.extended
def test_the_cpp_adapter_works_as_written_then_filled_in_and_then_opted_in():
    """The JSON library is slow to compile, so one program holds all three."""
    program("c++")
    debian_library("nlohmann-json3-dev", "cmake/nlohmann_json")
    folder = "-my engine's/new"
    result = invoke("init", "cpp", "--out", folder)
    with chdir(folder):
        shutil.copy("adapter.cpp", "written.cpp")
        fill_in("cpp")
        shutil.copy("adapter.cpp", "filled.cpp")
        opt_in("cpp")
        shutil.copy("adapter.cpp", "opted.cpp")
        Path("adapter.cpp").write_text(CPP_STAGES)
    build = shlex.split(result.stdout.splitlines()[2])
    subprocess.run([*build, "-Wall", "-Werror"], check=True)
    engine = printed_engine(result)
    assert_says_what_to_do(f"{engine} written", "cpp")
    assert_passes(f"{engine} filled")
    assert_speaks_the_protocol(f"{engine} filled")
    assert_hands_on_seats_and_views(f"{engine} opted")


def run_two_scenarios(engine):
    shutil.copy(FILLINGS / "scenarios.yaml", ".")
    return run_with_report(Path(), "--engine", engine, "scenarios.yaml")


def assert_says_what_to_do(engine, language):
    """And passes nothing."""
    result, report = run_two_scenarios(engine)
    assert (result.exit_code, report["summary"]["passed"], report["summary"]["failed"]) == (1, 0, 0)
    file_name = Path(ADAPTERS[language].file_name).name
    assert len(lines_naming(result.output, "load()", file_name)) == 1


def assert_passes(engine):
    """And keeps its printing out of the answers."""
    result, report = run_two_scenarios(engine)
    assert result.exit_code == 0, result.output
    assert (report["summary"]["passed"], report["warnings"]) == (2, [])


def assert_speaks_the_protocol(engine):
    """Whatever a line holds, and without seats or views. Gives the error for an empty position."""
    lines = [
        (b"\n \r\n" + HELLO.encode() + b"\r", 0, "games"),
        (json.dumps(PLAY | {"seats": [1]}).encode(), 1, "error"),
        (json.dumps(PLAY | {"views": True}).encode(), 1, "error"),
        (b"rubbish \xff", None, "error"),
        (b'"\xff"', None, "error"),
        (b"[1]", None, "error"),
        (b"null", None, "error"),
        (b'{"id": 2, "op": "dance"}', 2, "error"),
        (b'{"id": 3, "op": "play", "game": "constructor"}', 3, "error"),
        (b'{"id": 4, "op": "hello", "more": "%s"}' % ("\u2028é".encode() * 10**6), 4, "games"),
        (json.dumps(PLAY | {"id": 5, "position": {}}).encode(), 5, "error"),
    ]
    words, answers = shlex.split(engine), []
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line, number, key in lines:
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            answers.append(answer := json.loads(process.stdout.readline()))
            assert (answer["id"], key in answer) == (number, True), answer
        unended, _ = process.communicate(HELLO.encode(), timeout=60)
    assert (json.loads(unended)["id"], process.returncode) == (0, 0)
    hello, seats, views, *_, empty = answers
    assert hello["games"] == {"batang": {"players": [2]}}
    assert re.search(r"fill in (apply_as|applyAs)\(\)", seats["error"])
    assert "fill in view()" in views["error"]
    return empty["error"]


def ask(engine, *requests):
    lines = "".join(f"{json.dumps(request)}\n" for request in requests)
    answers = subprocess.check_output(shlex.split(engine), input=lines, text=True, timeout=120)
    return [json.loads(line) for line in answers.splitlines()]


def assert_hands_on_seats_and_views(engine):
    attempts = [(1, "stash N1"), (0, "stash N1"), (0, "stash N3"), (None, "shuffle N5 N3 N1")]
    seats, actions = zip(*attempts, strict=True)
    hello, plain, online = ask(
        engine, json.loads(HELLO), PLAY, PLAY | {"actions": actions, "seats": seats, "views": True}
    )
    assert hello["games"] == {"batang": {"players": [2], "offers": ["seats", "views"]}}
    assert not any("views" in report for report in plain["reports"])

    reports = online["reports"]
    assert [report["rejected"] for report in reports] == [False, True, False, True, True]
    before, after = (report["position"] for report in plain["reports"])
    assert [report["position"] for report in reports] == [before] * 2 + [after] * 3
    assert [report["views"] for report in reports] == [
        [{"seat": seat, "stash": stash} for seat, stash in enumerate(stashes)]
        for stashes in [[[], []]] * 2 + [[["N1"], []]] * 3
    ]


def test_unfilled_it_says_what_to_do_once_for_all_the_shipped_scenarios():
    result = invoke("run", "--engine", init("javascript"), "--game", "batang")
    assert (result.exit_code, len(lines_naming(result.output, "load()"))) == (1, 1)


@pytest.mark.parametrize("folder", [".", "-my engine's/new"])
def test_the_example_is_a_copy_that_passes_as_it_is(folder):
    engine = init("example", "--out", folder)
    written = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    assert written == {path.name: path.read_bytes() for path in JS_FOLDER.iterdir()}
    result = invoke("run", "--engine", engine, FILLINGS / "scenarios.yaml")
    assert result.exit_code == 0, result.output


def test_the_example_is_not_written_over_any_one_of_its_files():
    Path("flanga.js").write_text("mine")
    result = invoke("init", "example")
    assert result.exit_code == 2
    assert_names(result.stderr, "flanga.js", "--out")
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


def test_the_python_adapter_is_a_callable_too():
    init("python")
    fill_in("python")
    result = invoke("run", "--engine", "python:adapter:answer", FILLINGS / "scenarios.yaml")
    assert result.exit_code == 0, result.output


@pytest.mark.extended
def test_the_go_adapter_is_tidy_and_keeps_to_the_language_of_go_1_19():
    init("go")
    Path("go.mod").write_text("module adapter\n\ngo 1.19\n")
    assert subprocess.check_output([program("gofmt"), "-d", "adapter.go"]) == b""
    subprocess.run([program("go"), "build", "-o", "built"], check=True)


@pytest.mark.extended
@pytest.mark.parametrize("language", ["rust"], indirect=True)
def test_the_rust_adapter_builds_inside_a_users_workspace_without_a_warning(language):
    manifest = '[package]\nname = "my-engine"\nversion = "0.1.0"\n\n[workspace]\n'
    Path("Cargo.toml").write_text(manifest)
    Path("src").mkdir()
    Path("src/lib.rs").touch()
    words = shlex.split(init(language))
    ours = Path("adapter/Cargo.toml")
    ours.write_text(ours.read_text().replace("# my-engine =", "my-engine ="))
    done = subprocess.run(words, input=HELLO, capture_output=True, text=True, timeout=120)
    assert (done.stderr, json.loads(done.stdout)["id"]) == ("", 0)
    assert "my-engine" in Path("adapter/Cargo.lock").read_text()
    assert Path("Cargo.toml").read_text() == manifest


MAVENS_GSON = ".m2/repository/com/google/code/gson/gson"


@pytest.mark.parametrize(
    ("present", "class_path"),
    [
        ([], ".:gson.jar"),
        (["system/gson.jar", "lib/gson-2.10.jar"], ".:lib/gson-2.10.jar"),
        (["system/gson.jar", "pom.xml"], "target/classes:system/gson.jar"),
        (
            [f"{MAVENS_GSON}/v/gson-{version}.jar" for version in ("2.9", "2.10", "2.11-sources")],
            f".:{MAVENS_GSON}/v/gson-2.10.jar",
        ),
    ],
)
def test_the_java_command_names_the_gson_that_is_there(present, class_path, monkeypatch):
    monkeypatch.setattr(adapters, "SYSTEM_JARS", Path("system"))
    monkeypatch.setenv("HOME", ".")
    for path in map(Path, present):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    printed = invoke("init", "java").stdout
    assert printed.endswith(f"'java -cp {class_path} Adapter.java'\n")
    assert ("com.google.code.gson:gson" in printed) == (not present)


def test_the_guides_adapter_has_the_templates_protocol():
    example = (ROOT / "docs" / "examples" / "existing" / "adapter.py").read_text()
    protocol = "".join(ADAPTERS["python"].sources()["adapter.py"].partition("# ---- Optional")[1:])
    assert protocol
    assert example.endswith(protocol)


@pytest.mark.parametrize(
    ("args", "facts"),
    [
        ("python", ["adapter.py"]),
        ("go", ["adapter.go"]),
        ("python --out adapter.py", ["adapter.py"]),
        ("python --out adapter.py/below", ["adapter.py/below", os.strerror(errno.ENOTDIR)]),
        ("rust", ["adapter/Cargo.toml"]),
        ("cobol", ["cobol", "example", *ADAPTERS]),
    ],
)
def test_nothing_is_overwritten(args, facts):
    Path("adapter.py").write_text("mine")
    Path("adapter.go").symlink_to("elsewhere")
    Path("adapter").mkdir()
    Path("adapter/Cargo.toml").write_text("mine")
    result = invoke("init", *args.split())
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)
    assert (Path("adapter.py").read_text(), Path("elsewhere").exists()) == ("mine", False)
    assert [path.read_text() for path in Path("adapter").iterdir()] == ["mine"]
