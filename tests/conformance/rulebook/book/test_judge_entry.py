"""Entering a table in the judge, without its page: by taps, and in the notation of `explain`."""

import json
from functools import cache
from pathlib import Path

import pytest

from cardlaw.files import documents
from tests.conformance.rulebook.book.judge_cases import in_node, script_of

pytestmark = pytest.mark.extended

HERE = Path(__file__).parent
ENTRIES = documents.read(HERE / "judge_entry.yaml").data
MOVES = documents.read(HERE.parent / "play" / "typed_moves.yaml").data
TABLES = documents.read(HERE.parent / "play" / "typed_tables.yaml").data


@cache
def results(game):
    steps = [case["steps"] for case in ENTRIES[game].values()]
    return dict(zip(ENTRIES[game], in_node(script_of(game), "afterSteps", steps), strict=True))


@pytest.mark.parametrize(("game", "name"), [(game, n) for game in ENTRIES for n in ENTRIES[game]])
def test_entry(game, name):
    case, result = ENTRIES[game][name], results(game)[name]
    found = result | {"kind": result["verdict"]["kind"]}
    exact = {key: case[key] for key in ("link", "place", "kind") if key in case}
    assert {key: found[key] for key in exact} == exact
    assert case.get("says", "") in json.dumps(result["verdict"], ensure_ascii=False)
    assert case.get("message", "") in result.get("message", "")
    assert result["reread"] == result["link"]


@pytest.mark.parametrize("game", ENTRIES)
def test_a_typed_move_is_read_as_in_explain_and_play(game):
    cases = [
        ({"text": text, "phase": group["legal"][0].split()[0]}, action)
        for group in MOVES
        if group["game"] == game
        for action, spellings in group["spellings"].items()
        for text in spellings
    ]
    asked, due = zip(*cases, strict=True)
    assert in_node(script_of(game), "typedMove", asked) == list(due)


def as_in_the_cases(read):
    """A table that the judge has read, in the form of typed_tables.yaml."""
    found = {"players": read["seats"], "moves": list(map(" ".join, read["moves"]))} | read["said"]
    for name, piles in read["piles"].items():
        for side in ("up", "down"):
            by_seat = [pile[side] for pile in piles] + [[]] * (read["seats"] - len(piles))
            if any(by_seat) and name in ("abacuses", "stashes"):
                found[name] = by_seat
            elif any(by_seat):
                found.setdefault(side, {})[name] = by_seat
    return {key: int(v) if key in ("players", "first") else v for key, v in found.items() if v}


@pytest.mark.parametrize("game", ENTRIES)
def test_a_typed_table_is_read_or_refused_as_in_explain(game):
    tables = [table for table in TABLES if table["game"] == game]
    texts = [text for table in tables for text in table.get("typed") or table["refused"]]
    read = dict(zip(texts, in_node(script_of(game), "typedTable", texts), strict=True))
    for table in tables:
        due = {key: value for key, value in table.items() if key not in ("game", "typed")}
        due |= {key: int(due[key]) for key in ("players", "first") if key in due}
        for text in table.get("typed", ()):
            assert as_in_the_cases(read[text]) == due, text
        for text, named in table.get("refused", {}).items():
            assert named in read[text]["refused"], text
