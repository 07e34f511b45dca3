"""A question's cases become scenarios, and their faults are found where they were written."""

from pathlib import Path

import pytest

from cardlaw.checks.lint import find_untruths
from cardlaw.referee.mismatches import Claim
from cardlaw.rulebook.explain.questions import scenarios_for
from cardlaw.suite import loader, witnesses

TIE = """\
game: batang
scenarios:
  - why: Seats 0 and 1 both score 16.
    rules: [tie]
    given: {penny: G7, deck: [N5], abacuses: [[G1, G3, G5, G7], [G11, E3, G9, E1], [G13, E5, N3]]}
    steps: [abacus N5]
    cases:
      - {id: both-out, rulings: {tie: all}, expect: {out: [0, 1]}}
      - {id: both-stay, rulings: {tie: nobody}, expect: {out: []}}
"""

KING = """\
game: flanga
scenarios:
  - why: The left is empty.
    rules: [lone-king]
    rulings: {lone_king: face_down, presence: any_card}
    given: {hands: [[KH, 2C], [3D, 4S]], up: {center: [[5S], [9D]]}}
    steps:
      - do: play KH left
        expect: {to_move: 1, up: {center: [[5S], [9D]]}}
    cases:
      - id: falls
        expect: {up: {left: [[], []]}}
      - id: stands
        why: He stays up.
        rules: [turns, lone-king]
        rulings: {lone_king: face_up}
        steps:
          - play 3d right
        expect:
          to_move: 0
"""


def written(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    Path("cases.yaml").write_text(text, encoding="utf-8")
    return [Path("cases.yaml")]


def test_a_case_adds_to_its_question():
    falls, stands = loader.load(written(KING), find_untruths)
    shared = {"to_move": 1, "up": {"center": [["5S"], ["9D"]]}}
    assert (falls.name, falls.why, falls.rules) == ("falls", "The left is empty.", ("lone-king",))
    assert falls.claims[1:] == (
        Claim("play KH left", shared | {"up": shared["up"] | {"left": [[], []]}}),
    )
    assert (stands.why, stands.rules) == ("The left is empty. He stays up.", ("turns", "lone-king"))
    assert stands.rulings == {"lone_king": "face_up", "presence": "any_card"}
    assert stands.claims[1:] == (
        Claim("play KH left", shared),
        Claim("play 3D right", {"to_move": 0}),
    )


def test_without_steps_a_case_expects_of_the_position_as_loaded():
    first, _ = loader.load(written(TIE, ("steps: [abacus N5]", "expect: {to_move: 2}")))
    assert first.claims == (Claim("", {"to_move": 2, "out": [0, 1]}),)


def test_a_scenario_knows_its_place_and_its_question():
    plain = "  - {id: plain, why: It starts., rules: [round], expect: {out: []}}\n"
    one, other, third = loader.load(written(TIE + plain))
    assert (other.where, third.where) == (("scenarios", 0, "cases", 1), ("scenarios", 1))
    assert one.question == other.question != third.question


@pytest.mark.parametrize(
    ("text", "old", "new", "due"),
    [
        (TIE, "out: []", "out: [2]", [(9, "both-stay")]),
        (TIE, "out: []", "oot: []", [(9, "both-stay")]),
        (TIE, "tie: nobody", "tie: none", [(9, "both-stay")]),
        (TIE, "id: both-stay", "id: both-out", [(9, "both-out")]),
        (TIE, "id: both-stay, ", "", [(9, None)]),
        (TIE, ", expect: {out: []}", "", [(9, "both-stay")]),
        (TIE, "[abacus N5]", "[illegal: abacus G1]", [(8, "both-out"), (9, "both-stay")]),
        (
            TIE,
            "why: Seats 0 and 1 both score 16.",
            "players: 3",
            [(8, "both-out"), (9, "both-stay")],
        ),
        (TIE, "rules: [tie]", "players: 3", [(8, "both-out"), (9, "both-stay")]),
        (KING, "to_move: 0", "to_move: 1", [(20, "stands")]),
        (KING, "play 3d right", "play 3d rite", [(18, "stands")]),
        (KING, "play 3d right", "play 2C right", [(18, "stands")]),
        (KING, "{up: {left: [[], []]}}", "{up: {left: [[]]}}", [(12, "falls")]),
        (KING, "{up: {left: [[], []]}}", "{up: {center: [[], []]}}", [(12, "falls")]),
        (KING, "lone_king: face_up", "lone_king: illegal", [(13, "stands")]),
        # In the shared part.
        (TIE, "  - why", "  - id: tie\n    why", [(3, None)]),
        (TIE, "rules: [tie]", "rules: [ties]", [(4, None)]),
        (TIE, "deck: [N5]", "deck: [G1]", [(5, None)]),
        (TIE, "abacus N5", "abacos N5", [(6, None)]),
        (TIE, "abacus N5", "abacus N7", [(6, None)]),
        (KING, "to_move: 1", "to_move: 0", [(9, None)]),
    ],
)
def test_a_fault_is_reported_once_with_its_line_and_its_case(text, old, new, due):
    _, problems = loader.read_all(written(text, (old, new)), find_untruths)
    names = [each.message.partition(":")[0] for each in problems]
    cases = [None if name.startswith("scenarios[") else name for name in names]
    assert list(zip((each.line for each in problems), cases, strict=True)) == due


def test_explain_takes_cases_with_or_without_their_labels():
    written(KING)
    assert [(each.name, each.why) for each in scenarios_for(["cases.yaml"], tuple, {})] == [
        ("falls", "The left is empty."),
        ("stands", "The left is empty. He stays up."),
    ]
    written("game: batang\ncases: [{rulings: {tie: all}}, {why: Mine., rules: [tie]}]")
    labels = [(each.why, each.rules) for each in scenarios_for(["cases.yaml"], tuple, {})]
    assert labels == [("", ()), ("Mine.", ("tie",))]


def test_explain_numbers_what_has_no_id_however_the_game_is_spelt():
    written("game: Batang\nscenarios: [{}, {cases: [{id: mine}, {}]}]")
    assert [each.name for each in scenarios_for(["cases.yaml"], tuple, {})] == [
        "table-1",
        "mine",
        "table-2-2",
    ]


@pytest.fixture
def witnesses_of_tie(monkeypatch):
    def find(paths):
        monkeypatch.setattr(loader, "shipped", lambda: loader.load(paths))
        found = witnesses._witnesses_by_ruling.__wrapped__()["tie"]
        return [[case.name for case in each.values()] for each in found]

    return find


@pytest.mark.parametrize(
    ("edits", "is_witness"),
    [
        ([], True),
        ([("tie: nobody", "tie: all")], False),
        ([("tie: nobody", "tie: nobody, starter: lowest")], False),
        ([("out: []", "out: [0, 1]")], False),
        ([("out: []", "phase: shuffle")], False),
        ([("out: []", "legal: []"), ("out: [0, 1]", "legal: [stash G1]")], False),
        ([("expect: {out: []}", "steps: [shuffle], expect: {out: []}")], False),
        (
            [
                ("expect: {out: []}", "steps: [illegal: stash G1]"),
                ("expect: {out: [0, 1]}", "steps: [stash G1], expect: {out: []}"),
            ],
            True,
        ),
    ],
)
def test_what_makes_a_question_a_witness(witnesses_of_tie, edits, is_witness):
    assert witnesses_of_tie(written(TIE, *edits)) == [["both-out", "both-stay"]] * is_witness


def test_a_witness_that_leans_on_another_ruling_comes_last(witnesses_of_tie):
    leaning = TIE.replace("both-", "leaning-").replace("{tie:", "{starter: rotate, tie:")
    assert witnesses_of_tie(written(leaning)) == [["leaning-out", "leaning-stay"]]
    both = leaning + TIE.partition("scenarios:\n")[2]
    assert witnesses_of_tie(written(both)) == [
        ["both-out", "both-stay"],
        ["leaning-out", "leaning-stay"],
    ]
