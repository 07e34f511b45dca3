from pathlib import Path

import pytest

from cardlaw.files import documents
from cardlaw.suite.writer import scenario_file
from tests.support import invoke

KING = {
    "id": "king",
    "why": "The King takes the 9.",
    "rules": ["king"],
    "rulings": {"king_declines": "never"},
    "given": {"hands": [["KH", "2C"], ["3D", "4D"]], "up": {"center": [[], ["9D"]]}},
    "steps": [
        {"illegal": "play KH center"},
        {"do": "play KH center 9D", "expect": {"down": {"center": [["KH"], ["9D"]]}}},
        "play 3D left",
    ],
}
START = {"id": "start", "why": "Nobody moves.", "rules": ["deal"], "expect": {"to_move": None}}


def test_a_file_is_laid_out_like_the_shipped_ones_and_passes_lint():
    text = scenario_file("flanga", [KING, START])
    assert text == (
        "game: flanga\n"
        "scenarios:\n"
        "  - id: king\n"
        "    why: The King takes the 9.\n"
        "    rules: [king]\n"
        "    rulings: {king_declines: never}\n"
        "    given:\n"
        "      hands: [[KH, 2C], [3D, 4D]]\n"
        "      up: {center: [[], [9D]]}\n"
        "    steps:\n"
        "      - illegal: play KH center\n"
        "      - do: play KH center 9D\n"
        "        expect:\n"
        "          down: {center: [[KH], [9D]]}\n"
        "      - play 3D left\n"
        "\n"
        "  - id: start\n"
        "    why: Nobody moves.\n"
        "    rules: [deal]\n"
        "    expect:\n"
        "      to_move: null\n"
    )
    Path("a.yaml").write_text(text)
    assert invoke("lint", "a.yaml").exit_code == 0


@pytest.mark.parametrize(
    "why",
    ["a: b # c", "null", "~", "one\n  - id: two", "\x1b[2J\x00\x85", "'\"\\", " *é♠ ", "x " * 99],
)
def test_any_text_reads_back_as_it_was(why):
    Path("a.yaml").write_text(scenario_file("flanga", [START | {"why": why}]), encoding="utf-8")
    assert documents.read(Path("a.yaml")).data["scenarios"] == [START | {"why": why}]


def test_half_a_character_is_spelled_out():
    assert "why: \\udc80\n" in scenario_file("flanga", [START | {"why": "\udc80"}])
