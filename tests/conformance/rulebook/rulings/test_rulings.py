import json

import pytest

from cardlaw import spec
from cardlaw.games import all_games
from cardlaw.rulebook.rulings import figures, outcomes
from cardlaw.suite.witnesses import witnesses
from tests.conformance.facts import assert_names, lines_naming
from tests.support import invoke

each_game = pytest.mark.parametrize("game", spec.game_names())


def test_the_starters_share_of_going_out_is_told_at_every_seat_count():
    label = "rounds with every seat in that put the starter out"
    samples = [each for each in figures.shipped("batang").samples if each.player == "bot"]
    assert [each.players for each in samples] == list(all_games()["batang"].reference.SEATS)
    text = invoke("rulings", "--game", "batang").stdout
    assert lines_naming(text, *(figures.percent(each.incidents[label].value) for each in samples))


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


def test_what_acts_between_rounds_changes_no_verdict():
    shipped = figures.shipped("batang")
    for name in ("match", "starter"):
        assert shipped.weight(name)[0] == 0
        for option in shipped.other_options(name):
            assert not any(effect.outcome.hits for _, effect in shipped.effects(name, option))


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("flank_home", ["leaves", "the result of the same moves", "38%", "17%", "2 bots"]),
        ("bid_effects", ["inert", "comes into play", "76%"]),
        ("king_declines", ["legal actions", "50%"]),
        ("long_suit", ["final score", "0.07%"]),
        ("jack_tie", ["none of 15,808 battles"]),
        # Between two bots it is 100%, but of three rounds.
        ("starter", ["who starts the next round", "74%", "5 bots"]),
        ("empty_deck", ["redeal", "of 80 games between 4 bots", "20 rounds"]),
    ],
)
def test_the_sentence_tells_the_first_thing_that_an_option_changes(name, facts):
    sentence = figures.shipped(spec.all_rulings()[name].game).summary(name)
    assert [fact for fact in facts if fact not in sentence] == []


def test_a_ruling_shows_each_options_share_in_every_sample():
    text = invoke("rulings", "jack_target").stdout
    for sample, effect in figures.shipped("flanga").effects("jack_target", "any"):
        assert any(sample.label in row and str(effect.outcome) in row for row in text.splitlines())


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
    assert outcomes.witness(ruling) is full
    monkeypatch.setattr(outcomes, "witnesses", lambda _: [part])
    assert invoke("rulings", ruling.name).stdout.count("cardlaw explain") == len(part)


@pytest.mark.parametrize(
    ("words", "facts"),
    [
        ("jack-target", ["jack-target", "jack_target"]),
        ("tie --game flanga", ["tie", "batang"]),
    ],
)
def test_mistakes(words, facts):
    result = invoke("rulings", *words.split())
    assert result.exit_code == 2
    assert_names(result.stderr, *facts)


def test_a_strained_option_is_shown_with_its_statement():
    text = " ".join(invoke("rulings", "flank_value").stdout.split())
    assert "a Jack's too. Strained: it goes against F27: The powers of the faces are" in text
    assert text.count("Strained") == 2
    assert lines_naming(invoke("rulings").stdout, "plain sense", "doubled", "F27")
    [ruling] = json.loads(invoke("rulings", "flank_value", "--json").stdout)["rulings"]
    assert ruling["strained"] == {"suited": "F26", "doubled": "F27"}
