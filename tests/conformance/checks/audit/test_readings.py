"""Readings learnt from play, and answers that no option describes."""

from pathlib import Path
from random import Random

import pytest

import cardlaw
from cardlaw.checks.audit.learner import Learner
from cardlaw.games import all_games
from tests.conformance.checks.audit.kit import DETAILS, any_reading, audited, played, write
from tests.conformance.checks.audit.test_replay import BATANG, FLANGA, ROUND, fault, moves, passes
from tests.support import invoke

THREE = {"game": "batang", "players": 3}
# Seats 0 and 1 both score 16, the highest, and the penny is Evil.
TIE = moves(
    "0 abacus G1; 1 abacus G11; 2 abacus N1; 0 abacus G3; 1 abacus E3; 2 abacus N3;"
    "0 abacus G5; 1 abacus G9; 2 abacus N5; 0 abacus G7; 1 abacus E1; 2 abacus E13"
)
# Seat 0 alone has a card in left, so it flanks.
FLANK = moves("0 bid 8S; 1 bid 6D; 0 play 7H left")


def tie(*out):
    return [THREE, *TIE, {"out": list(out)}]


@pytest.mark.parametrize(
    ("name", "seats", "games", "options"),
    [
        ("batang", 4, 150, {"unloading": "any_turn", "empty_deck": "score", "starter": "lowest"}),
        ("flanga", 2, 4, {"bid_effects": "inert", "jack_target": "any", "flank_value": "highest"}),
    ],
)
@pytest.mark.parametrize("detail", [pytest.param("seats", marks=pytest.mark.extended), "results"])
@pytest.mark.extended
def test_a_house_reading_is_learnt_and_fails_the_defaults(name, seats, games, options, detail):
    log = write(played(name, seats, games, options=options, detail=detail))
    audit = cardlaw.audit(log)
    assert audit.ok
    true = {**all_games()[name].defaults, **options}
    assert all(option in (None, true[ruling]) for ruling, option in audit.rulings.items())
    assert detail == "seats" or options.items() <= audit.rulings.items()
    assert not cardlaw.audit(log, defaults=True).ok


def test_a_ruling_is_learnt_with_its_evidence_or_else_open():
    result, report = audited(write(tie()))
    assert (result.exit_code, report["rulings"]["tie"], report["rulings"]["full_tie"]) == (
        0,
        "nobody",
        None,
    )
    text = " ".join(result.output.split())
    assert "tie = nobody (learnt" in text
    assert "other listed option: tie=nobody." in text
    assert "so few games that an unlisted answer could fit too: tie (1 game)." in text
    evidence = report["games"]["batang"]["evidence"]["tie"]
    assert evidence == {"games": 1, "ruled_out": dict.fromkeys(["all", "first"], "log.jsonl:14")}
    others = [name for name, basis in report["ruling_bases"].items() if basis == "open"]
    assert {*others} == all_games()["batang"].rulings.keys() - {"tie"}
    assert f"Open, since these logs do not show the engine's option: {', '.join(others)}." in text
    assert "Never at work: stash-limit, unload, empty-deck." in text
    assert "illegal moves, secrets" in text.partition("Not checked:")[2]


def test_only_the_games_that_rule_out_the_other_options_are_evidence():
    whole = [*tie(), {"abandoned": True}]
    result, report = audited(write([*whole * 6, BATANG, *ROUND]), "--seeded")
    evidence = report["games"]["batang"]["evidence"]
    assert (evidence["tie"]["games"], evidence["match"]["games"]) == (5, 0)
    assert "so few games" not in " ".join(result.output.split())


def test_a_strained_option_is_told_of_even_if_it_is_left_to_the_engine():
    records = played("flanga", 2, 1, options={"bid_effects": "inert"}, detail="results")
    log = write(list(records)[:121])
    for flags in ([], ["--source-only"]):
        result, _ = audited(log, *flags)
        assert (result.exit_code, "strained" in result.stdout.lower()) == (0, True)
    result, report = audited(log, "--strict")
    assert (result.exit_code, report["causes"][0]["ruling"]) == (1, "bid_effects")


@pytest.mark.parametrize("own", [{}, {"flank_value": "own"}])
def test_strict_fails_a_log_that_fits_two_options_if_both_are_strained(own):
    """Two of a suit flank doubled, and there is no Jack to tell `suited` from `doubled`."""
    played = moves("0 bid 8S; 1 bid 3C; 0 play 5H right; 1 play 2D center; 0 play 4H right")
    log = write([FLANGA, *played, {"scores": {"center": [21, 5], "right": [13, 0]}}])
    pins = {n: o for n, o in all_games()["flanga"].defaults.items() if n != "flank_value"} | own
    assert cardlaw.audit(log, rulings=pins).outcome == "passed"
    audit = cardlaw.audit(log, rulings=pins, strict=True)
    assert (audit.outcome, [each.ruling for each in audit.causes]) == ("failed", ["flank_value"])


def test_a_reading_stays_open_while_two_options_fit_even_if_the_default_does_not():
    result, report = audited(write([BATANG, *moves("0 stash G1; 1 stash G3; 0 abacus G5 G1")]))
    assert (result.exit_code, report["ruling_bases"]["unloading"]) == (0, "open")
    text = " ".join(result.output.split())
    assert "the engine's option: unloading (any_abacus or any_turn)," in text
    assert "not settled: unloading" in text


def test_a_reading_that_shows_late_must_explain_the_earlier_games_too():
    quiet = list(played("batang", 2, 300))
    log = write([*tie(0, 1), *quiet, *tie()])
    result, report = audited(log)
    [cause] = report["causes"]
    assert (result.exit_code, cause["kind"], cause["ruling"]) == (1, "unlisted", "tie")
    assert report["rulings"]["tie"] is None
    text = " ".join(result.output.split())
    assert f"all is contradicted by log.jsonl:{len(quiet) + 28}" in text
    assert "nobody is contradicted by log.jsonl:14" in text
    assert "--ruling tie=own" in text
    assert audited(log, "--ruling", "tie=own")[0].exit_code == 0


def test_an_own_answer_is_held_to_its_bounds():
    own = {"rulings": {"tie": "own"}}
    assert passes(*tie(1), **own)
    assert passes(THREE, *TIE, *moves("2 stash G1; 0 stash G3; 2 stash G5"), **own)
    assert fault(*tie(2), **own)[0] == fault(*tie(2), source_only=True)[0] == 14


def test_a_pinned_option_makes_another_answer_a_fault():
    [cause] = cardlaw.audit(write(tie()), rulings={"tie": "all"}).causes
    assert (cause.kind, cause.rule, cause.ruling) == ("fault", "batang/tie", "tie")


def test_scores_are_left_to_the_engine_only_where_its_ruling_arises():
    assert passes(FLANGA, *FLANK, {"scores": {"left": [0, 0]}}, source_only=True)
    assert not passes(FLANGA, *FLANK, {"scores": {"center": [8, 7]}}, source_only=True)


def test_cards_whose_owner_is_in_doubt_are_unknown_again():
    """Seat 1 wins center by 20 to 19, but loses it if the flank of 2H and 7H is doubled."""
    battle = moves(
        "0 bid 10S; 1 bid 9D; 0 play 7H left; 1 play 10C center; 0 play 2H left; 1 play AH center;"
        "0 play AS right; 1 play AC right; 0 play QS right; 1 play QD right;"
        "0 play QH right; 1 play QC right; 0 play JS right; 1 play JD right"
    )
    for seat in (0, 1):
        assert passes(
            FLANGA, *battle, {"seat": seat, "do": "bid 9D"}, rulings={"flank_value": "own"}
        )
    assert not passes(FLANGA, *battle, {"seat": 1, "do": "bid 7H"}, rulings={"flank_value": "own"})


def test_a_game_is_not_taken_to_be_over_to_excuse_a_claim():
    assert fault(THREE, *TIE, {"scores": [16, 16, -13], "out": [0]})[0] == 14
    assert passes(BATANG, *ROUND, {"scores": [16, -16]})
    assert fault(BATANG, *ROUND, {"scores": [16, 16]})[:2] == (10, "batang/score")


def test_a_beaten_seats_cards_may_leave_the_game_by_an_own_answer():
    records = list(played("flanga", 2, 1, seed=2, detail="results"))
    [loser] = records[-1]["out"]
    assert records[-1]["counts"][loser]
    records[-1]["counts"][loser] = 0
    [cause] = cardlaw.audit(write(records)).causes
    assert (cause.kind, cause.ruling) == ("unlisted", "leftovers")
    assert passes(*records, rulings={"leftovers": "own"})


def test_a_source_only_audit_is_not_lost_where_it_can_follow():
    assert fault(FLANGA, *FLANK, *moves("1 play 2C left; 0 play 2C left"), source_only=True)[0] == 6
    assert fault(BATANG, *moves("0 stash G1; 0 stash G3"), source_only=True)[0] == 3


def test_the_bounds_are_asked_only_once_a_game_needs_them(monkeypatch):
    listed = [*played("batang", 3, 3)]
    with monkeypatch.context() as patch:
        patch.delattr("cardlaw.checks.audit.replay.may_branch")
        assert passes(*listed, source_only=True)
    audit = cardlaw.audit(write([*listed, *tie(1)]), source_only=True)
    assert (audit.outcome, audit.summary["games"]) == ("passed", 4)


def test_the_settings_and_their_baseline_pin_as_for_a_run():
    log = write(tie())
    Path("cardlaw.toml").write_text("defaults = true\n")
    assert [audited(log, *more)[0].exit_code for more in ([], ["--no-config"])] == [1, 0]
    Path("cardlaw.toml").write_text('baseline = "known.yaml"\n')
    Path("known.yaml").write_text("format: 2\nrulings: {tie: all}\n")
    assert audited(log)[0].exit_code == 1


def no_alarm(seed, games, **pins):
    """How many moves passed, of a right engine with a reading, table and detail drawn by lot."""
    random, name = Random(seed), ("flanga", "batang")[seed % 2]
    seats, options = random.choice(all_games()[name].reference.SEATS), any_reading(name, random)
    games *= 1 if name == "flanga" else 10
    log = write(played(name, seats, games, seed, options=options, detail=DETAILS[seed // 2 % 6]))
    audit = cardlaw.audit(log, **pins)
    assert audit.ok, (seed, audit.causes)
    return audit.summary["moves"]


@pytest.mark.parametrize("seed", [2, 3, 5, 11, 46])
@pytest.mark.extended
def test_any_listed_reading_keeps_to_the_source(seed, monkeypatch):
    monkeypatch.setattr(Learner, "needs_bounds", True)
    assert no_alarm(seed, 1, source_only=True)


@pytest.mark.slow
def test_a_million_moves_of_right_engines_raise_no_alarm():
    total = sum(no_alarm(seed, 14) for seed in range(1000, 1168))
    print(f"\n{total:,} moves")
    assert total > 1_000_000


@pytest.mark.parametrize("is_mixed", [True, False])
def test_logs_of_engines_with_different_readings_are_pointed_to_compare(is_mixed):
    others = {"unloading": "any_turn"} if is_mixed else {}
    first = write(played("batang", 3, 10, options={"starter": "lowest"}), "a.log")
    second = write(played("batang", 3, 10, options=others or {"starter": "lowest"}), "b.log")
    result = invoke("audit", first, second, "--seeded")
    assert result.exit_code == (1 if is_mixed else 0)
    assert ("cardlaw compare" in result.output) == is_mixed
