"""A card is read alike in a position, in an action and at the prompt, and is never guessed at."""

from pathlib import Path

import pytest

import cardlaw
from cardlaw.games import all_games
from cardlaw.rulebook.moves import parse_move
from tests.support import invoke

A, BE, VE, DE, IE, JE, KA, EN, ES, TE = (
    "\u0410\u0411\u0412\u0414\u0415\u0408\u041a\u041d\u0421\u0422"
)
FILES = {
    "flanga": "given: {up: {left: [[CARD], []]}}, steps: [illegal: bid CARD]",
    "batang": "given: {deck: [CARD]}, steps: [illegal: fill CARD]",
}


def written(game, card):
    entry = f"id: mine, why: x, rules: [tie], {FILES[game].replace('CARD', card)}"
    Path("a.yaml").write_bytes(f"game: {game}\nscenarios: [{{{entry}}}]".encode())
    return "a.yaml"


@pytest.mark.parametrize(
    ("game", "card", "spellings"),
    [
        ("flanga", "10H", ["♥10", "H10", "ht", f"10{EN}", f"10{EN.lower()}", "10❤\ufe0f"]),
        ("flanga", "KD", [f"{KA}♦", f"♦{KA}", f"{KA}D", "♦k"]),
        ("flanga", "AS", [f"{A}S", "SA"]),
        ("flanga", "JC", [f"{JE}♣"]),
        ("flanga", "7D", ["D7"]),
        ("batang", "G7", ["7G", "7g"]),
        ("batang", "E11", [f"{IE}11", f"11{IE}", "11e"]),
        ("batang", "N3", [f"{EN}3"]),
    ],
)
def test_a_spelling_with_one_meaning_is_read(game, card, spellings):
    (clean,) = cardlaw.load_scenarios(written(game, card))
    for typed in spellings:
        (scenario,) = cardlaw.load_scenarios(written(game, typed))
        assert (scenario.position, scenario.actions) == (clean.position, clean.actions)
        assert parse_move(all_games()[game], typed, clean.actions) == clean.actions[0]


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        *(("flanga", each) for each in (f"{TE}♥", f"10{ES}", f"{KA}{ES}", f"{DE}♠", f"{VE}H")),
        *(("flanga", each) for each in ("DK", "DT", "DH", "1H", "11H", "10X")),
        *(("batang", each) for each in (f"{DE}7", f"{BE}7", "G2", "H3", "E15")),
    ],
)
def test_any_other_is_refused_with_its_cause_and_no_guess(game, typed):
    in_file = invoke("lint", written(game, typed)).stdout.splitlines()[:-1]
    played = invoke("play", game, "--seed", 1, stdin=f"{typed}\n").stdout
    assert len(in_file) == 2
    for told in (*in_file, " ".join(played.partition("seat 0>")[2].split())):
        assert "unknown card" in told
        assert ("Cyrillic" in told) == (not typed.isascii())
        assert "did you mean" not in told


@pytest.mark.parametrize("word", ["left", "given", "tie", "mine", "bid", "flanga"])
def test_a_cyrillic_letter_in_any_word_is_named(word):
    path = Path(written("flanga", "2S"))
    path.write_bytes(path.read_text().replace(word, word + IE.lower()).encode())
    assert "Cyrillic" in invoke("lint", path).stdout


def test_a_card_with_a_space_in_it_is_not_taken_for_the_number_of_a_move():
    assert "unknown card" in invoke("play", "flanga", "--seed", 1, stdin="2 h\n").stdout
