import json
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
    assert (shipped.seed, shipped.cap) == (simulation.SEED, simulation.CAP)
    assert [(each.players, each.player, each.games) for each in shipped.samples] == [
        (seats, player, own.sample_size)
        for seats in own.usual_seats
        for player in ("random", "bot")
    ]
    for sample in shipped.samples:
        assert [(effect.ruling, effect.option) for effect in sample.effects] == due
        assert sum(wins.hits for wins in sample.wins) == sample.games - sample.capped
        for effect in sample.effects:
            for share in (effect.play, effect.outcome, *effect.aspects.values()):
                assert share.of == sample.rounds
                assert share.low <= share.value <= share.high
    assert shipped.to_json() == (spec.ROOT / game / figures.FILE_NAME).read_text()


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_the_bot_clearly_beats_random_play(game):
    for seats in game.usual_seats:
        size = 20 if seats == 2 else 120
        wins = sum(simulation.contest(game, seats, 7, n).winner == n % seats for n in range(size))
        assert wins / size > 1.4 / seats


def test_a_game_stops_at_the_cap_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(simulation, "CAP", 1)
    assert simulation.tally(all_games()["flanga"], 2, "random", 1, 0)[:2] == (1, None)


def test_a_seed_remakes_its_file_and_nothing_else_is_written():
    def measure(seed, *more):
        words = ("--measure", "--game", "batang", "--sample", 6, "--seed", seed, *more)
        return invoke("rulings", *words).stdout

    shipped = (spec.ROOT / "batang" / figures.FILE_NAME).read_text()
    first = measure(5, "--out", "new")
    assert first == measure(5) != measure(6)
    assert [path.as_posix() for path in Path().rglob("*.*")] == ["new/batang/measurements.json"]
    written = figures.from_json(Path("new/batang/measurements.json").read_text())
    assert (written.seed, written.samples[0].games) == (5, 6)
    assert_names(first, *(sample.rounds for sample in written.samples))
    assert (spec.ROOT / "batang" / figures.FILE_NAME).read_text() == shipped


@each_game
def test_rulings_come_largest_first_in_text_and_json(game):
    rulings = json.loads(invoke("rulings", "--game", game, "--json").stdout)["rulings"]
    largest = [
        max((e["outcome"]["hits"] / e["outcome"]["of"] for e in r["effects"]), default=-1)
        for r in rulings
    ]
    assert largest == sorted(largest, reverse=True)
    assert {ruling["name"] for ruling in rulings} == set(spec.rulings(game))
    text = invoke("rulings", "--game", game).stdout
    places = [text.index(ruling["question"]) for ruling in rulings]
    assert places == sorted(places)
    assert lines_naming(
        text, simulation.CAP, *(each.capped for each in figures.shipped(game).samples)
    )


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
    commands = (f"cardlaw explain {each}" for each in scenarios.values())
    for due in (*terms, f"--ruling {name}={ruling.own}", *commands):
        assert due.replace(" ", "") in text


def test_a_ruling_with_one_option_has_no_witness_and_no_effect():
    for more in ([], ["--measure", "--sample", 2]):
        (shown,) = json.loads(invoke("rulings", "fifth_card", "--json", *more).stdout)["rulings"]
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
