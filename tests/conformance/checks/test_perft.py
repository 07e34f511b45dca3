import pytest

from cardlaw import spec
from cardlaw.checks import perft
from cardlaw.engines.engine import Engine
from cardlaw.referee import replay as oracle
from tests.conformance.checks.fuzz.kit import altered, edited, planted, session_for
from tests.support import JS_ENGINE, house_engine, invoke

STOCK = {each.id: each for game in spec.game_names() for each in perft.stock_positions(game)}


def counted(target, name, still_open=()):
    with Engine(target) as engine:
        return perft.count(STOCK[name], session_for(engine, still_open), None)


@pytest.mark.parametrize("stock", STOCK.values(), ids=STOCK)
def test_the_reference_gives_the_published_counts(stock):
    reference, rulings = stock.game.reference, oracle.rulings_for(stock.game, {})
    counts = [0] * len(stock.counts)

    def walk(position, depth):
        for action in reference.legal(position, rulings):
            counts[depth] += 1
            if depth + 1 < len(counts):
                walk(reference.apply(position, action, rulings)[0], depth + 1)

    walk(stock.game.load(stock.position), 0)
    assert counts == stock.counts


def test_the_example_engine_confirms_them_within_the_limit_of_requests():
    result, requests = (
        invoke("perft", "--engine", JS_ENGINE),
        sum(s.requests for s in STOCK.values()),
    )
    assert result.exit_code == 0
    assert f"{len(STOCK)} right, 0 wrong, in {requests:,} requests" in result.output
    assert requests <= 50_000


def test_a_wrong_count_is_traced_to_the_first_position_whose_actions_differ():
    result = invoke("perft", "--engine", planted("flanga/king-cannot-hit-faces"), "-k", "kings")
    assert result.exit_code == 1
    assert "depth 2: 48 lines, not 56" in result.output
    assert "after: play KS left\n  legal: lacks [play KH center JD]" in result.output


def test_a_wrong_position_on_the_way_is_named_as_the_cause():
    result = invoke("perft", "--engine", planted("flanga/queen-spares-jacks"), "-k", "queens")
    assert "first wrong after action 1, `play QH center`" in result.output


def test_the_right_count_of_the_wrong_actions_is_wrong():
    def misspell(report):
        report["legal"] = [action.replace("left", "Left") for action in report["legal"]]

    count = counted(altered(misspell), "flanga/kings")
    assert count.found == count.due
    assert count.is_wrong


def test_a_crash_is_wrong():
    queen = "function playQueen(position, zone) {"
    engine = edited("flanga", (queen, queen + "process.exit(3);"))
    result = invoke("perft", "--engine", engine, "-k", "queens")
    assert result.exit_code == 1
    assert "exited with status 3" in result.output


def test_a_house_reading_is_held_to_its_own_counts_and_told_so():
    result = invoke("perft", "--ruling", "lone_king=illegal", "-k", "kings", "--depth", 2)
    assert result.exit_code == 0
    assert "right  4  24\n  held to the reference's counts under lone_king=illegal" in result.output


def test_an_engine_that_can_play_the_defaults_is_held_to_the_published_counts():
    result = invoke("perft", "--engine", edited("flanga", lone_king="illegal"), "-k", "kings")
    assert "right  8  56  204  704  0\n\n" in result.output


@pytest.mark.parametrize(
    ("engine", "name", "reason"),
    [
        (altered(omits=["legal"]), "flanga/kings", "omits `legal`"),
        (altered(players=[2]), "flanga/seven-seats", "with 7 seats"),
        (house_engine(match="one_round"), "batang/seat-out", "not a position for this engine"),
        (house_engine(lone_king="illegal"), "flanga/seven-seats", "is open"),
    ],
)
def test_what_cannot_be_counted_is_skipped_with_the_reason(engine, name, reason):
    assert reason in counted(engine, name, still_open=["lone_king"]).skipped


def test_counting_nothing_is_no_success():
    assert invoke("perft", "-k", "nothing").exit_code == 2
    assert invoke("perft", "--depth", 0).exit_code == 2
    result = invoke("perft", "--engine", edited("flanga"), "--game", "batang")
    assert result.exit_code == 2
    assert "every position was skipped" in result.output
