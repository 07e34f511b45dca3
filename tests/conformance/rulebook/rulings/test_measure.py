"""The script that makes each game's measurements.json."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.rulebook.rulings import figures
from tests.conformance.facts import assert_names
from tools.measure import __main__ as script
from tools.measure.methods import BatangMethod, FlangaMethod, Plan, method_for
from tools.measure.samples import count_game

FLANGA = all_games()["flanga"]


def measure(words):
    return CliRunner().invoke(script.main, words.split(), catch_exceptions=False)


@pytest.mark.parametrize("game", spec.game_names())
def test_the_shipped_figures_measure_every_option_in_the_register(game):
    shipped, method = figures.shipped(game), method_for(all_games()[game])
    due = [
        (ruling.name, option)
        for ruling in spec.rulings(game).values()
        for option in ruling.options
        if option != ruling.default
    ]
    assert (shipped.seed, shipped.cap) == (script.SEED, method.cap)
    for sample, plan in zip(shipped.samples, method.plans, strict=True):
        assert (sample.players, sample.player, sample.games) == plan
        assert [(effect.ruling, effect.option) for effect in sample.effects] == due
        assert sum(wins.hits for wins in sample.wins) == sample.games - sample.capped
        for effect in sample.effects:
            assert effect.play.of == sample.rounds
            for share in (effect.play, effect.outcome, *effect.aspects.values()):
                assert share.low <= share.value <= share.high
    stalls = {(s.ruling, s.option): (s.players, "bot", s.games) for s in shipped.stalls}
    assert stalls == method.stalls
    assert script.to_json(shipped) == (spec.ROOT / game / figures.FILE_NAME).read_text()


@pytest.mark.extended
def test_a_seed_remakes_its_figures_on_any_number_of_processors(monkeypatch):
    monkeypatch.setattr(BatangMethod, "stalls", {})
    path = Path("new/batang/measurements.json")
    path.parent.mkdir(parents=True)
    path.write_text('{\n "game": "batang",\n "seed": 1,\n "round": "round",\n "cap": 200\n}')
    assert measure("--game batang --sample 2 --seed 5 --out new").exit_code == 0
    assert list(Path().rglob("*.*")) == [path]
    written = json.loads(path.read_text())
    assert (written["seed"], written["samples"][0]["games"]) == (5, 2)
    for name in ("cpu_count", "process_cpu_count"):
        monkeypatch.setattr(os, name, lambda: 1, raising=False)
    assert measure("--game batang --sample 2 --seed 5").stdout == path.read_text()


def test_the_seed_and_the_number_each_make_another_game(monkeypatch):
    def game(seed, number):
        return repr(count_game(FLANGA, Plan(2, "random", 1), seed, number))

    monkeypatch.setattr(FlangaMethod, "cap", 3)
    assert len({game(1, 0), game(1, 0), game(1, 1), game(2, 0)}) == 3


def test_a_game_stops_at_the_cap_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(FlangaMethod, "cap", 1)
    counts = count_game(FLANGA, Plan(2, "random", 1), 1, 0)
    assert (counts.rounds, counts.winners) == (1, None)


@pytest.mark.parametrize(
    ("words", "fact"),
    [("--sample 1", "--sample"), ("--out taken", "taken"), ("--game whist", "whist")],
)
def test_mistakes(words, fact):
    Path("taken").touch()
    result = measure(words)
    assert result.exit_code == 2
    assert_names(result.stderr, fact)


def test_a_file_that_is_no_measurement_is_never_replaced():
    path = Path("mine/batang/measurements.json")
    path.parent.mkdir(parents=True)
    path.write_text("My own notes\n")
    assert measure("--game batang --sample 2 --out mine").exit_code == 2
    assert path.read_text() == "My own notes\n"
