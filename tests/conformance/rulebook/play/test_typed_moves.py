"""`explain` and `play` read the cases of typed_moves.yaml and typed_tables.yaml."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardlaw.files import documents
from cardlaw.games import all_games
from cardlaw.rulebook.explain.typed import scenario_fields
from cardlaw.rulebook.play import prompt
from tests.support import invoke

GROUPS = documents.read(Path(__file__).with_name("typed_moves.yaml")).data
TABLES = documents.read(Path(__file__).with_name("typed_tables.yaml")).data


def cases(*keys):
    return [
        pytest.param(group, typed, action, id=f"{group['game']}: {typed}")
        for group in GROUPS
        for key in keys
        for action, spellings in group.get(key, {}).items()
        for typed in spellings
    ]


@pytest.mark.parametrize(("group", "typed", "action"), cases("spellings"))
def test_explain_reads_it(group, typed, action):
    table = f"{group['table']} {typed}{group.get('then', '')}"
    result = invoke("explain", "--json", group["game"], table)
    assert result.exit_code == 0, result.stderr
    (explained,) = json.loads(result.stdout)["scenarios"]
    assert explained["steps"][1 + group["table"].count(",")]["action"] == action


@pytest.mark.parametrize(("group", "typed", "action"), cases("spellings", "at_prompt"))
def test_the_prompt_of_play_reads_it(group, typed, action, monkeypatch):
    """An action that is not legal is refused as it was meant, and is not made into another."""
    refused, lines = [], iter([typed, "quit"])
    monkeypatch.setattr(prompt, "step_lines", lambda view: [])
    monkeypatch.setattr(prompt, "_refusal_lines", lambda view, action: refused.append(action))
    view = SimpleNamespace(
        referee=SimpleNamespace(game=all_games()[group["game"]]),
        position=SimpleNamespace(to_move=0),
        legal=group["legal"],
    )
    made = prompt.ask_for_move(view, prompt.Console(lambda lines: None, lambda _: next(lines)))
    assert (made, refused) == ((action, []) if action in group["legal"] else (None, [action]))


@pytest.mark.parametrize(
    ("table", "typed"), [(table, typed) for table in TABLES for typed in table.get("typed", ())]
)
def test_explain_reads_a_table(table, typed):
    def with_cards(piles):
        if isinstance(piles, dict):
            return {zone: each for zone, each in piles.items() if any(each)} or None
        return piles

    found = scenario_fields(all_games()[table["game"]], [typed], {})
    assert found["players"] == int(table["players"])
    assert found.get("steps", []) == table.get("moves", [])
    assert (found["given"].get("to_move") or 0) == int(table.get("first", 0))
    for key in ("up", "down", "abacuses", "stashes"):
        assert with_cards(found["given"].get(key)) == table.get(key)
    assert found["given"].get("penny", "").lower() == table.get("penny", "")


@pytest.mark.parametrize(
    ("game", "typed", "named"),
    [(table["game"], *case) for table in TABLES for case in table.get("refused", {}).items()],
)
def test_explain_refuses_a_table_that_it_cannot_read_in_just_one_way(game, typed, named):
    result = invoke("explain", game, typed)
    assert result.exit_code == 2
    assert named in result.stderr.split("A table is typed")[0]


def test_everyday_words_make_a_move_in_a_real_game():
    typed = "stash good 13\n"
    assert "G13 to its stash" in invoke("play", "batang", "--seed", 3, stdin=typed).stdout


@pytest.mark.parametrize("typed", ["9h l", "9H left", "play 9H to left", "p 9H left"])
def test_a_scenario_file_takes_only_a_move_in_full(typed):
    Path("a.yaml").write_text(f"game: flanga\ngiven: {{hands: [[9H], []]}}\nsteps: [{typed}]\n")
    result = invoke("explain", "a.yaml")
    assert result.exit_code == 2
    assert "unknown" in result.stderr
