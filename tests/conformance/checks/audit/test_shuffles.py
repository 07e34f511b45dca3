"""Bad shuffles, seen only through the cards that are played."""

from functools import cached_property
from random import Random

import pytest

import cardlaw
from cardlaw.checks.audit.shuffles import ShuffleTest
from tests.conformance.checks.audit import kit
from tests.conformance.checks.audit.kit import audited, each_reserve, played, whole_deck, write

BIASES = [kit.by_random_comparison, kit.with_any_index, kit.never_in_place]


def unfair_rules(name, seats, games, chance, detail="seats", seed=1):
    log = write(played(name, seats, games, seed, chance=chance, detail=detail))
    audit = cardlaw.audit(log, defaults=True)
    assert all(each.excerpt is None for each in audit.findings)
    return {cause.rule for cause in audit.causes}


@pytest.mark.parametrize(("name", "rule"), [("batang", "batang/round"), ("flanga", "flanga/deal")])
def test_a_fixed_seed_is_a_fault_unless_it_is_meant(name, rule):
    log = write(played(name, 2, 3, chance=whole_deck(kit.fixed_seed), detail="seats"))
    result, report = audited(log)
    assert (result.exit_code, [each["rule"] for each in report["causes"]]) == (1, [rule])
    assert "--seeded" in result.output
    result, report = audited(log, "--seeded")
    assert (result.exit_code, report["games"][name]["shuffle"]) == (0, "seeded")


def test_a_small_sample_is_said_to_be_so():
    result, report = audited(write(played("batang", 3, 5)))
    assert (result.exit_code, report["games"]["batang"]["shuffle"]) == (0, "too few")
    assert "the shuffle of batang, since there are too few games" in report["not_checked"]


def test_two_games_are_too_few_to_say_that_no_fixed_seed_shows():
    _, report = audited(write(list(played("flanga", 2, 1, detail="seats")) * 2), "--defaults")
    assert report["games"]["flanga"]["shuffle"] == "too few"


@pytest.mark.parametrize("detail", ["seats", "hidden"])
def test_loot_put_under_the_reserve_shows_in_a_few_games(detail):
    assert unfair_rules("flanga", 2, 4, kit.loot_under, detail) == {"flanga/reshuffle"}


@pytest.mark.extended
@pytest.mark.parametrize("shuffle", BIASES)
@pytest.mark.slow
def test_a_biased_shuffle_of_batang_is_found(shuffle):
    assert unfair_rules("batang", 3, 1500, whole_deck(shuffle)) == {"batang/round"}


def test_a_deck_that_is_shuffled_again_as_it_lies_shows_its_bias_too():
    last = []

    def chance(random, position, deck):
        last[:] = kit.never_in_place(random, last or deck)
        return last

    assert unfair_rules("batang", 2, 1000, chance) == {"batang/round"}


def test_players_who_choose_by_the_cards_do_not_make_a_shuffle_look_biased():
    """Neutral cards are stashed, so that a long round is one with many of them early."""

    class Choosy(Random):
        def choice(self, actions):
            return (
                actions[0]
                if " N" in actions[0]
                else max(actions, key=lambda a: (a[0] == "a", -len(a)))
            )

    random = Choosy(1)
    games = (kit.records("batang", 2, random, detail="seats") for _ in range(1500))
    assert cardlaw.audit(write(record for game in games for record in game)).ok


@pytest.mark.slow
@pytest.mark.parametrize("shuffle", BIASES)
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_bias_of_batang_is_found_at_each_table_on_five_seeds(shuffle, seats):
    assert all(unfair_rules("batang", seats, 1500, whole_deck(shuffle), seed=n) for n in range(5))


@pytest.mark.slow
@pytest.mark.parametrize("shuffle", BIASES)
@pytest.mark.parametrize("way", [whole_deck, each_reserve])
def test_each_bias_of_flanga_is_found(shuffle, way):
    assert unfair_rules("flanga", 2, 1500, way(shuffle))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "games"), [("batang", 150), ("flanga", 4)])
def test_fair_shuffles_give_no_more_small_p_values_than_they_should(name, games, monkeypatch):
    """Just where a test begins to run, its counts are smallest and its tail least sure."""
    found, chances = [], ShuffleTest.chances.func

    def noted(shuffles):
        result = chances(shuffles)
        found.extend(p for p, _ in result.values())
        return result

    once = cached_property(noted)
    once.__set_name__(ShuffleTest, "chances")
    monkeypatch.setattr(ShuffleTest, "chances", once)
    for seed in range(200):
        assert not unfair_rules(name, 2 + seed % 3, games, kit.FAIR, seed=seed)
    small = sum(p < 0.05 for p in found)
    print(f"\n{name}: {small} of {len(found)} below 0.05; the least is {min(found):.1e}")
    assert small < 0.07 * len(found)
