import json
import os
from pathlib import Path

import pytest

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.rulebook.rulings import figures, outcomes, simulation
from cardlaw.suite.witnesses import witnesses
from tests.conformance.facts import assert_names, lines_naming
from tests.support import invoke

each_game = pytest.mark.parametrize("game", spec.game_names())


@each_game
def test_the_shipped_figures_measure_every_option_in_the_register(game):
    shipped, own = figures.shipped(game), all_games()[game]
    due = [
        (ruling.name, option)
        for ruling in spec.rulings(game).values()
        for option in ruling.options
        if option != ruling.default
    ]
    assert (shipped.seed, shipped.cap) == (simulation.SEED, own.cap)
    for sample, plan in zip(shipped.samples, own.plans, strict=True):
        assert (sample.players, sample.player, sample.games) == plan[:3]
        assert [(effect.ruling, effect.option) for effect in sample.effects] == due
        assert sum(wins.hits for wins in sample.wins) == sample.games - sample.capped
        for effect in sample.effects:
            assert effect.kind == own.kind(effect.ruling, effect.option)
            tried = effect.whole_games.games if effect.whole_games else 0
            assert tried == sum(map(plan.tries, range(plan.games)))
            assert effect.play.of == sample.rounds
            for share in (effect.play, effect.outcome, *effect.aspects.values()):
                assert share.low <= share.value <= share.high
    assert shipped.to_json() == (spec.ROOT / game / figures.FILE_NAME).read_text()


@each_game
def test_each_kind_is_that_of_a_listed_option(game):
    rulings = spec.rulings(game)
    known = {*rulings, *(f"{name}={each}" for name in rulings for each in rulings[name].options)}
    assert set(all_games()[game].kinds) <= known


def test_the_starters_share_of_going_out_is_told_at_every_seat_count():
    label = "rounds with every seat in that put the starter out"
    samples = [each for each in figures.shipped("batang").samples if each.player == "bot"]
    assert [each.players for each in samples] == list(all_games()["batang"].reference.SEATS)
    text = invoke("rulings", "--game", "batang").stdout
    assert lines_naming(text, *(figures.percent(each.incidents[label].value) for each in samples))


def test_a_seed_remakes_its_figures_on_any_number_of_processors(monkeypatch):
    def measure(seed, *more):
        words = ("--measure", "--game", "batang", "--sample", 2, "--seed", seed, "--json", *more)
        return invoke("rulings", *words).stdout

    path = Path("new/batang/measurements.json")
    path.parent.mkdir(parents=True)
    path.write_text('{\n "game": "batang",\n "seed": 1,\n "round": "round",\n "cap": 200\n}')
    first = measure(5, "--out", "new")
    assert list(Path().rglob("*.*")) == [path]
    written = figures.from_json(path.read_text())
    assert (written.seed, written.samples[0].games) == (5, 2)
    for name in ("cpu_count", "process_cpu_count"):
        monkeypatch.setattr(os, name, lambda: 1, raising=False)
    assert first == measure(5)


@each_game
def test_rulings_come_weightiest_first_and_lead_with_their_finding(game):
    rulings = json.loads(invoke("rulings", "--game", game, "--json").stdout)["rulings"]
    weights = [figures.shipped(game).weight(ruling["name"]) for ruling in rulings]
    assert weights == sorted(weights, reverse=True)
    assert {ruling["name"] for ruling in rulings} == set(spec.rulings(game))
    overview = invoke("rulings", "--game", game).stdout
    assert len(overview.splitlines()) < 100
    text = " ".join(overview.split())
    places = [text.index(ruling["question"]) for ruling in rulings]
    assert places == sorted(places)
    for ruling in rulings:
        assert ruling["finding"].endswith(".")
        assert ". " not in ruling["finding"]
        assert not ruling["effects"] or f"{ruling['question']} {ruling['finding']}" in text


def test_what_changes_by_definition_is_not_scored():
    shipped = figures.shipped("batang")
    for name in ("match", "starter"):
        assert shipped.weight(name)[0] == 0
        assert not any(effect.outcome.hits for _, effect in shipped.effects(name))
    tried = [each.whole_games for _, each in shipped.effects("match") if each.whole_games]
    assert {(each.winner, each.length) for each in tried} == {(None, None)}


@pytest.mark.parametrize("name", spec.all_rulings())
def test_a_ruling_shows_its_fullest_witness_and_how_to_accept_another_answer(name):
    ruling = spec.all_rulings()[name]
    (shown,) = json.loads(invoke("rulings", name, "--json").stdout)["rulings"]
    scenarios, parting = shown["witness"]["scenarios"], shown["witness"]["outcomes"]
    assert len(scenarios) == max(map(len, witnesses(ruling)), default=0)
    assert bool(parting) == bool(scenarios)
    assert all(each["by_option"].keys() == scenarios.keys() for each in parting)
    terms = [ruling.arises, ruling.decides, ruling.bounds]
    assert [shown[key] for key in ("arises", "decides", "bounds", "own")] == [*terms, ruling.own]

    text = "".join(invoke("rulings", name).stdout.split())
    assert text.startswith("".join(f"{name}: {ruling.question} {shown['finding']}".split()))
    commands = (f"cardlaw explain {each}" for each in scenarios.values())
    for due in (*terms, f"--ruling {name}={ruling.own}", *commands):
        assert due.replace(" ", "") in text


def test_a_ruling_with_one_option_has_no_witness_and_no_effect():
    (shown,) = json.loads(invoke("rulings", "fifth_card", "--json").stdout)["rulings"]
    assert (shown["witness"], shown["effects"]) == ({"scenarios": {}, "outcomes": []}, [])
    assert "matters" not in invoke("rulings", "fifth_card").stdout


def test_the_witness_is_the_simplest_of_the_fullest_and_need_not_have_the_default(monkeypatch):
    ruling = spec.all_rulings()["empty_deck"]
    full = max(witnesses(ruling), key=len)
    part = {option: case for option, case in full.items() if option != ruling.default}
    monkeypatch.setattr(outcomes, "witnesses", lambda _: [part, full, dict(full)])
    assert outcomes.witness(ruling).scenarios is full
    monkeypatch.setattr(outcomes, "witnesses", lambda _: [part])
    assert invoke("rulings", ruling.name).stdout.count("cardlaw explain") == len(part)


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("jack-target", ["jack-target", "jack_target"]),
        ("tie --game flanga", ["tie", "batang"]),
        ("--seed 0", ["--measure"]),
        ("--measure --sample 1", ["--sample"]),
        ("--measure --out taken", ["taken"]),
    ],
)
def test_mistakes(words, facts):
    Path("taken").touch()
    result = invoke("rulings", *words.split())
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)
