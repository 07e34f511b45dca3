"""`explain` and `play` read a typed move alike. typed_moves.yaml has the cases for both."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardlaw.files import documents
from cardlaw.games import all_games
from cardlaw.rulebook.play import prompt
from tests.support import invoke

GROUPS = documents.read(Path(__file__).with_name("typed_moves.yaml")).data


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


def test_everyday_words_make_a_move_in_a_real_game():
    typed = "stash good 13\n"
    assert "G13 to its stash" in invoke("play", "batang", "--seed", 3, stdin=typed).stdout


@pytest.mark.parametrize("typed", ["9h l", "9H left", "play 9H to left", "p 9H left"])
def test_a_scenario_file_takes_only_a_move_in_full(typed):
    Path("a.yaml").write_text(f"game: flanga\ngiven: {{hands: [[9H], []]}}\nsteps: [{typed}]\n")
    result = invoke("explain", "a.yaml")
    assert result.exit_code == 2
    assert "unknown" in result.stderr
