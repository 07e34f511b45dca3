"""Bad shuffles, seen only through the cards that are played; and fair ones, whoever leaves."""

from itertools import islice, product
from math import exp
from random import Random

import pytest

import cardlaw
from cardlaw.checks.audit.shuffles import FALSE_ALARM, SLIGHT, Row, ShuffleTest, chance_if_fair
from cardlaw.games import all_games
from cardlaw.games.flanga.holdings import Holdings
from cardlaw.games.flanga.shuffles import Battle
from cardlaw_reference import batang, flanga
from tests.conformance.checks.audit import kit
from tests.conformance.checks.audit.kit import audited, each_reserve, played, whole_deck, write

BIASES = [kit.by_random_comparison, kit.with_any_index, kit.never_in_place]


def three_riffles_and_a_cut(random, cards):
    for _ in range(3):
        from_top = [random.random() < 0.5 for _ in cards]
        top, bottom = iter(cards[: sum(from_top)]), iter(cards[sum(from_top) :])
        cards = [next(top if each else bottom) for each in from_top]
    cut = random.randrange(len(cards))
    return cards[cut:] + cards[:cut]


def has_no_king_or_queen(hand):
    return not any(card[0] in "KQ" for card in hand)


# On simulated draws


def sampled(name, games):
    """The test of these games, each a tracker and the phase in which it stops."""
    game = all_games()[name]
    test = ShuffleTest(game)
    for tracker, phase, seats in games:
        test.add("log:1", tracker, game.reference.start(seats)._replace(phase=phase))
    return test


def batang_games(shuffle, seed, seats=2, as_it_lies=False, leaves=lambda card: False):
    """Each round draws 4 to 7 cards a seat. A player may leave on seeing one, unlogged."""
    random, deck = Random(seed), batang.DECK
    while True:
        tracker, phase, orders = all_games()["batang"].tracker(), "over", []
        for still_in in range(seats, 1, -1):
            deck = shuffle(random, deck if as_it_lies else batang.DECK)
            drawn = deck[: sum(random.randint(4, 7) for _ in range(still_in))]
            stop = next((n for n, card in enumerate(drawn[:4]) if leaves(card)), None)
            orders.append(tuple(drawn[:stop]))
            if stop is not None:
                phase = "play"
                break
        tracker.earlier, tracker.order = tuple(orders[:-1]), orders[-1]
        yield tracker, phase, seats


def flanga_games(shuffle, seed, seats=2, battles=4, logs_deal=False, leaves=lambda hand: False):
    """Each battle's cards go to seats by lot. A player may leave on seeing a hand."""
    random = Random(seed)
    while True:
        tracker, phase, loot = all_games()["flanga"].tracker(), "over", []
        deck = shuffle(random, flanga.DECK)
        reserves = [deck[seat::seats] for seat in range(seats)]
        tracker.dealt = tuple(deck) if logs_deal else ()
        shown = set(tracker.dealt)
        while len(tracker.battles) < battles and phase == "over" and min(map(len, reserves)) >= 7:
            owners = {c: (seat,) for seat, pile in enumerate(reserves) for c in pile if c in shown}
            sizes = list(map(len, reserves))
            reserves = [shuffle(random, pile) for pile in reserves]
            hands = [tuple(pile[:7]) for pile in reserves]
            if any(map(leaves, hands)):
                phase, tracker.hands = "play", [tuple(sorted(hand)[:2]) for hand in hands]
            tracker.battles += (Battle(Holdings(owners, sizes, sizes), loot, hands),)
            loot = [card for hand in hands for card in hand]
            shown.update(loot)
            reserves = [pile[7:] for pile in reserves]
            for card in loot:
                random.choice(reserves).append(card)
        yield tracker, phase, seats


def failed(test):
    return [finding.message for finding in test.findings(True)]


@pytest.mark.parametrize("spread", [1, 1 / 4])
@pytest.mark.parametrize("hidden", ["", "a", "ab"])
def test_the_odds_average_at_most_one_however_players_hide_cards_and_stop(spread, hidden):
    """Exactly, over every run of seven draws from three cards. The bound on p rests on this."""
    total = 0
    for run in product("abc", repeat=7):
        drawn = "".join(run).partition("cc")
        drawn = drawn[0] + drawn[1]
        seen = {card: 0 if card in hidden else drawn.count(card) for card in "abc"}
        row = Row(seen, dict.fromkeys("abc", len(drawn) / 3), len(drawn) - sum(seen.values()))
        total += exp(row.log_odds(spread))
    assert 0 < total / 3**7 <= 1


def test_all_the_tests_together_give_a_false_alarm_less_than_once_in_a_million():
    games = [*islice(flanga_games(kit.fair, 1, seats=7), 1), *islice(flanga_games(kit.fair, 1), 1)]
    games += islice(flanga_games(kit.fair, 1, logs_deal=True), 1)
    of_bias = [*sampled("flanga", games).tests]
    of_bias += sampled("batang", islice(batang_games(kit.fair, 1, seats=3), 2)).tests
    assert len(of_bias) + len(all_games()) == 18 < 1e-6 / FALSE_ALARM


@pytest.mark.parametrize(
    ("name", "games", "aspect"),
    [
        ("batang", batang_games(three_riffles_and_a_cut, 1), "which card follows which"),
        ("batang", batang_games(three_riffles_and_a_cut, 1, as_it_lies=True), "lay together"),
        ("batang", batang_games(kit.never_in_place, 1, as_it_lies=True), "where a card lay"),
        ("flanga", flanga_games(three_riffles_and_a_cut, 1, battles=0, logs_deal=True), "follows"),
    ],
)
def test_the_order_of_the_cards_is_tested(name, games, aspect):
    assert aspect in failed(sampled(name, islice(games, 600 if name == "batang" else 150)))[0]


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("batang", batang_games(kit.fair, 1, leaves=lambda card: card[0] == "E")),
        ("flanga", flanga_games(kit.fair, 1, leaves=has_no_king_or_queen)),
    ],
)
def test_players_who_leave_by_their_cards_do_not_make_a_fair_shuffle_look_biased(name, games):
    test = sampled(name, islice(games, 1500))
    assert not failed(test)
    # The cards that were shown are biased indeed.
    shown = [[without_the_unseen(row) for row in rows.values()] for rows in test.tests.values()]
    assert min(map(chance_if_fair, shown)) < FALSE_ALARM


def without_the_unseen(row):
    share = sum(row.seen.values()) / sum(row.due.values())
    return Row(row.seen, {name: due * share for name, due in row.due.items()}, 0)


def test_a_bias_shows_though_some_players_leave():
    games = batang_games(three_riffles_and_a_cut, 1, leaves=lambda card: card == "E13")
    assert failed(sampled("batang", islice(games, 300)))


@pytest.mark.parametrize(
    ("games", "state"),
    [
        (islice(flanga_games(kit.fair, 1), 20), "too few"),
        (islice(flanga_games(kit.fair, 1), 150), "no fault"),
        (islice(flanga_games(kit.fair, 1, leaves=has_no_king_or_queen), 150), "too few"),
        (islice(flanga_games(kit.fair, 1, battles=0), 150), "too few"),
    ],
)
def test_no_bias_is_said_to_show_only_where_one_would_have(games, state):
    assert sampled("flanga", games).state(True) == state


@pytest.mark.extended
@pytest.mark.parametrize("shuffle", BIASES)
def test_each_common_bias_of_batang_is_found(shuffle):
    assert failed(sampled("batang", islice(batang_games(shuffle, 1), 1500)))


@pytest.mark.extended
@pytest.mark.parametrize("shuffle", [kit.by_random_comparison, kit.with_any_index])
def test_a_common_bias_of_flanga_is_found_in_four_battles_a_game(shuffle):
    assert failed(sampled("flanga", islice(flanga_games(shuffle, 1), 1500)))


@pytest.mark.extended
@pytest.mark.parametrize(("name", "games"), [("batang", batang_games), ("flanga", flanga_games)])
def test_1500_fair_games_would_have_shown_a_slight_bias(name, games):
    test = sampled(name, islice(games(kit.fair, 1), 1500))
    assert (test.state(True), test.would_show(SLIGHT)) == ("no fault", True)


# From end to end


def unfair_rules(name, seats, games, chance, detail="seats", seed=1):
    log = write(played(name, seats, games, seed, chance=chance, detail=detail))
    audit = cardlaw.audit(log, defaults=True)
    assert all(each.excerpt is None for each in audit.findings)
    return {cause.rule for cause in audit.causes}


@pytest.mark.parametrize(("name", "rule"), [("batang", "batang/round"), ("flanga", "flanga/deal")])
def test_two_games_with_the_same_cards_are_a_fault_unless_that_is_meant(name, rule):
    log = write(played(name, 2, 2, chance=whole_deck(kit.fixed_seed), detail="seats"))
    result, report = audited(log)
    assert (result.exit_code, [each["rule"] for each in report["causes"]]) == (1, [rule])
    assert "--seeded" in result.output
    result, report = audited(log, "--seeded")
    assert (result.exit_code, report["games"][name]["shuffle"]) == (0, "seeded")


def test_a_small_sample_is_said_to_be_so_however_many_games_are_empty():
    empty = [{"game": "batang", "players": 3}, {"abandoned": True}] * 1500
    result, report = audited(write([*played("batang", 3, 5), *empty]))
    assert (result.exit_code, report["games"]["batang"]["shuffle"]) == (0, "too few")
    assert "the shuffle of batang, which takes up to 1,500 games" in report["not_checked"]


@pytest.mark.parametrize("detail", ["seats", "hidden"])
def test_loot_put_under_the_reserve_shows_in_two_games(detail):
    assert unfair_rules("flanga", 2, 2, kit.loot_under, detail) == {"flanga/reshuffle"}


def test_three_riffles_and_a_cut_are_a_fault():
    assert unfair_rules("batang", 2, 300, whole_deck(three_riffles_and_a_cut)) == {"batang/round"}


def resigning(name, games, moves, leaves, most):
    """Games that stop after so many moves if seat 0 dislikes its cards, or else after `most`."""
    random = Random(1)
    for _ in range(games):
        start, *rest = islice(kit.records(name, 2, random, detail="seats"), most + 1)
        cards = [each["do"].split()[1] for each in rest if each.get("seat") == 0]
        yield from [start, *rest[: moves if leaves(cards) else most], {"abandoned": True}]


@pytest.mark.parametrize(
    ("name", "games", "moves", "leaves", "most"),
    [
        ("batang", 300, 0, lambda cards: cards[0][0] != "G", 3),
        pytest.param("flanga", 800, 3, has_no_king_or_queen, 14, marks=pytest.mark.extended),
    ],
)
def test_resigning_by_ones_cards_is_no_fault(name, games, moves, leaves, most):
    audit = cardlaw.audit(write(resigning(name, games, moves, leaves, most)), defaults=True)
    assert audit.outcome == "passed"


@pytest.mark.extended
def test_players_who_choose_by_the_cards_do_not_make_a_shuffle_look_biased():
    """Neutral cards are stashed, so that a long round is one with many of them early."""

    class Choosy(Random):
        def choice(self, actions):
            if " N" in actions[0]:
                return actions[0]
            return max(actions, key=lambda action: (action[0] == "a", -len(action)))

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
