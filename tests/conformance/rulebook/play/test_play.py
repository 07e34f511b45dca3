import re
import signal
import subprocess
from pathlib import Path

import pytest

from cardlaw import spec
from cardlaw.rulebook.play import match
from cardlaw.suite import loader
from tests.conformance.facts import assert_names, lines_naming, names
from tests.support import CARDLAW, invoke

FIRST_MOVES = "1\n" * 2000


def play(words, typed):
    result = invoke("play", *words.split(), "--save", "game.yaml", stdin=typed)
    assert result.exit_code == 0
    return result.stdout


def saved_game():
    assert invoke("lint", "game.yaml").exit_code == 0
    assert invoke("run", "game.yaml").exit_code == 0
    (scenario,) = loader.load([Path("game.yaml")])
    return scenario


def winners(scenario):
    return set(range(scenario.players)) - set(scenario.claims[-1].expect["out"])


@pytest.mark.parametrize(
    "words",
    [
        "flanga --seat 1",
        "flanga --ruling lone_king=illegal --ruling bid_effects=in_order",
        "batang --players 2",
        "batang --players 4 --seat 3 --ruling match=one_round --ruling unloading=any_turn",
        "batang --players 5 --seat 2",
    ],
)
def test_a_whole_game_is_explained_and_saved(words):
    text = play(f"{words} --seed 2", FIRST_MOVES)
    assert "[capture]" in text or "[elimination]" in text
    scenario = saved_game()
    assert scenario.claims[-1].expect["phase"] == "over"
    seat = int(re.search(r"seat-(\d)", scenario.id)[1])
    assert_names(
        text.splitlines()[-1], *("you" if each == seat else each for each in winners(scenario))
    )
    assert {tuple(w.split("=")) for w in words.split() if "=" in w} <= scenario.rulings.items()


@pytest.mark.parametrize("game", ["flanga", "batang"])
@pytest.mark.parametrize("typed", ["", "QUIT\n1\n", "\n \r\n", b"\xff\xfe\x00\n"])
def test_leaving_before_any_move_still_saves(game, typed):
    play(game, typed)
    assert {action.split()[0] for action in saved_game().actions} <= {"deal", "shuffle"}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_an_interrupt_saves(number):
    words = [*CARDLAW, "play", "batang", "--seed", "1", "--save", "game.yaml"]
    pipe = subprocess.PIPE
    with subprocess.Popen(words, stdin=pipe, stdout=pipe, text=True) as process:
        process.stdin.write("s\n")
        process.stdin.flush()
        next(line for line in process.stdout if names(line, "Seat 2", "[turn]"))
        process.send_signal(number)
        assert process.wait(30) == 130
    assert len(saved_game().actions) == 4


def test_a_seed_repeats_the_game_whatever_else_is_typed():
    games = []
    for seed, typed in ((1, "1\n" * 9), (1, "hint\nfoo\n1\n" * 9), (2, "1\n" * 9)):
        play(f"flanga --seed {seed}", typed)
        games.append(loader.load([Path("game.yaml")])[0].actions)
    assert games[0] == games[1] != games[2]


def test_a_mistake_is_explained_and_the_person_is_asked_again():
    text = play("batang --seed 3 --players 4", "stsh\n\x1b[2J\n77\ns\ns\ns\ns\na\n")
    assert lines_naming(text, "stsh", "stash")
    assert lines_naming(text, 1, 2, "`moves`")
    assert_names(text, "[stash-limit]", spec.rules("batang")["stash-limit"].statement)
    assert "\x1b" not in text
    own = [action.split()[0] for action in saved_game().actions[1::4]]
    assert own == ["stash", "stash", "stash", "abacus"]


def test_once_the_person_is_out_the_others_finish():
    text = play("batang --seed 9 --players 4", "s\ns\ns\n2\na\na\n")
    (winner,) = winners(saved_game())
    *_, one, another, _, farewell = text.splitlines()
    assert {int(re.search(r"\d", line)[0]) for line in (one, another)} == {1, 2, 3} - {winner}
    assert_names(farewell, f"seat {winner}")
    assert text.count("seat 0>") == 6


def test_a_long_game_stops_where_its_file_must(monkeypatch):
    monkeypatch.setattr(match, "MAX_STEPS", 60)
    assert_names(play("flanga --players 7 --seed 3", FIRST_MOVES).splitlines()[-1], 60)
    assert len(saved_game().actions) == 60


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("batang --players 6", ["batang", "2", "5"]),
        ("flanga --players 0", ["flanga", "2", "7"]),
        ("flanga --seat 2", ["0", "1", "2"]),
        ("flanga --ruling tie=nobody", ["tie", "batang"]),
        ("flanga --save nowhere/game.yaml", ["nowhere"]),
    ],
)
def test_mistakes_stop_it_before_the_deal(words, facts):
    result = invoke("play", *words.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert_names(result.stderr, *facts)


def test_saving_replaces_an_earlier_game_and_no_other_file():
    for _ in range(2):
        assert invoke("play", "batang", "--save", "game.yaml", stdin="quit\n").exit_code == 0
    Path("mine.yaml").write_text("game: batang\n")
    result = invoke("play", "batang", "--save", "mine.yaml", stdin="quit\n")
    assert (result.exit_code, Path("mine.yaml").read_text()) == (2, "game: batang\n")


@pytest.mark.parametrize("game", ["flanga", "batang"])
def test_undo_leaves_the_game_as_if_the_moves_were_never_made(game):
    play(f"{game} --seed 4", "1\n" * 12)
    straight = saved_game().actions
    play(f"{game} --seed 4", "undo\n1\n" + "1\n" * 8 + "undo\n" * 8 + "2\nu\n" + "1\n" * 11)
    assert saved_game().actions == straight


def test_a_game_opens_with_its_rules_and_tells_any_on_request():
    gist = spec.rulings("batang")["tie"].options["nobody"]
    opening, brief, rule, unknown = (
        " ".join(part.split())
        for part in play(
            "batang --seed 1 --ruling tie=nobody", "rules\nrules tie\nrules ti3\n"
        ).split("seat 0>")[:4]
    )
    assert_names(opening, "abacus", "penny", gist)
    assert_names(brief, "penny", "stash-limit", gist)
    assert_names(rule, spec.rules("batang")["tie"].statement, gist)
    assert_names(unknown, "ti3", "tie")


def test_a_flank_is_marked_on_the_table():
    turns = play("flanga --seed 2", "1\n" * 7).split("seat 0>")
    flanks = [(turn, re.search(r"(\w+) flanking from \w+: \+\d+", turn)) for turn in turns]
    assert any(found for _, found in flanks)
    assert all(f"{found[1]}*" in turn for turn, found in flanks if found)
