"""Noise in views: it hides no leak, and costs an honest engine nothing."""

import json
import string
from base64 import b64encode
from datetime import UTC, datetime
from email.utils import formatdate
from itertools import count
from pathlib import Path
from random import Random
from uuid import UUID

import pytest

import cardlaw
from cardlaw.games import all_games
from cardlaw.referee.noise import Noise
from tests.conformance.checks.test_online import FRESH, online, server
from tests.support import invoke

DECK = all_games()["flanga"].reference.DECK


class Dice(Random):
    """Seeded sources of noise."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self.ticks = count(1_700_000_000_000)

    def clock(self):
        return next(self.ticks)

    def uuid(self):
        return str(UUID(int=self.getrandbits(128)))

    def token(self, length=21, letters=string.ascii_letters + string.digits + "-_"):
        return "".join(self.choices(letters, k=length))

    def shuffled(self, items):
        return self.sample(items, len(items))

    def sometimes(self, keys):
        return keys if self.random() < 0.3 else {}


def held(position, name=str):
    return [(seat, name(card)) for seat, hand in enumerate(position["hands"]) for card in hand]


def number(card):
    return DECK.index(card) if card in DECK else -1


def by_id(cards, new_id):
    entries = [{"id": new_id(), "owner": seat, "card": card} for seat, card in cards]
    return sorted(entries, key=lambda entry: entry["id"])


# Each lists the hands of the position `p` that it is given, amid noise from the dice `d`.
LISTINGS = {
    "sorted by a UUID": lambda p, d: by_id(held(p), d.uuid),
    "sorted by a token": lambda p, d: by_id(held(p), d.token),
    "numbers sorted by a number": lambda p, d: by_id(held(p, number), d.random),
    "rows sorted by a number": lambda p, d: sorted([d.random(), *row] for row in held(p, number)),
    "shuffled numbers": lambda p, d: d.shuffled([card for _, card in held(p, number)]),
    "shuffled among ids": lambda p, d: d.shuffled([d.uuid(), *(card for _, card in held(p))]),
    "random keys": lambda p, d: {d.uuid(): card for _, card in held(p, number)},
    "sorted random keys": lambda p, d: dict(sorted((d.token(), row) for row in held(p, number))),
    "random and fixed keys": lambda p, d: {d.uuid(): d.clock(), "handed": held(p, number)},
    "after a clock": lambda p, d: [d.clock(), *(card for _, card in held(p, number))],
    "shuffled twice over": lambda p, d: d.shuffled(
        [{"id": d.uuid(), "cards": by_id(held({"hands": [h]}), d.uuid)} for h in p["hands"]]
    ),
    "beside rare noise": lambda p, d: (
        {"cards": held(p)} | d.sometimes({"lag": d.random()}) | d.sometimes({"tip": "Bid low"})
    ),
    "beside pings": lambda p, d: [held(p, number), [d.randrange(9) for _ in range(4)]],
}
BLURS = {
    "text with a clock": lambda p, d: f"{d.clock()} {json.dumps(p)}",
    "run together": lambda p, d: f"{d.clock()}{''.join(p['hands'][0])}",
    "joined by dashes": lambda p, d: "-".join([str(d.clock()), *p["hands"][0]]),
    "a card after an id": lambda p, d: [f"{d.uuid()}-{card}" for _, card in held(p)],
    "a card before an id": lambda p, d: [f"{card}_{d.randbytes(6).hex()}" for _, card in held(p)],
    "base64": lambda p, d: b64encode(f"{d.random()}{p['hands']}".encode()).decode(),
    "shuffled text": lambda p, d: " ".join(d.shuffled(p["hands"][0])),
    "a random card": lambda p, d: d.choice(p["hands"][0]),
    "some of the cards": lambda p, d: [card for _, card in held(p, number) if d.random() < 0.5],
    "cards as keys": lambda p, d: {card: 1 for _, card in held(p) if d.random() < 0.5},
    "a clock in a key": lambda p, d: {f"{d.clock()} {p['hands']}": True},
    "now and then": lambda p, d: d.sometimes({"debug": p}),
    "null or not": lambda p, d: d.sometimes(p) or None,
    "dealt to slots": lambda p, d: [
        {"slot": slot, "card": card} for slot, (_, card) in enumerate(d.shuffled(held(p, number)))
    ],
}


def run(view):
    return cardlaw.run(server(view), online(FRESH), defaults=True)


@pytest.mark.parametrize("name", LISTINGS)
def test_noise_hides_no_leak_and_fails_no_honest_view(name):
    listing, dice = LISTINGS[name], Dice()
    leaky = run(lambda view, position, seat: view | {"more": listing(position, dice)})
    assert (leaky.outcome, leaky.gaps) == ("failed", [])
    assert "hand: view.more" in leaky.verdicts[0].message
    honest = run(lambda view, position, seat: view | {"more": listing(view, dice)})
    assert (honest.outcome, honest.gaps) == ("passed", [])


@pytest.mark.parametrize("name", BLURS)
def test_what_varies_in_more_than_noise_is_a_gap(name):
    dice = Dice()
    result = run(lambda view, position, seat: view | {"more": BLURS[name](position, dice)})
    assert result.outcome == "incomplete"
    assert all(gap.place.startswith("flanga, view.more") for gap in result.gaps)
    assert "adapter's `view`" in result.gaps[0].advice


def test_a_view_that_is_one_text_with_a_clock_gets_no_verdict():
    dice = Dice()
    result = run(lambda view, position, seat: f"{dice.clock()} {view}")
    assert (result.outcome, [gap.place for gap in result.gaps]) == ("incomplete", ["flanga, view"])


def test_a_leak_beside_a_varying_text_is_still_a_fault():
    dice = Dice()
    result = run(lambda view, position, seat: [view, f"at {dice.clock()}, all is well", position])
    assert (result.outcome, [gap.place for gap in result.gaps]) == ("failed", ["flanga, view[*]"])


def test_a_baseline_that_knows_a_leak_hides_no_gap_beside_it():
    dice = Dice()
    Path("known.yaml").write_text(
        f"format: 2\nfailed: {{{FRESH}: null}}\nanswers: {{{FRESH}: any}}"
    )
    engine = server(lambda view, position, seat: [view, f"at {dice.clock()}, all well", position])
    result = cardlaw.run(engine, online(FRESH), defaults=True, baseline="known.yaml")
    assert (result.verdicts[0].status, result.outcome) == ("known", "incomplete")


@pytest.mark.parametrize(
    "code",
    [
        lambda p, d: d.token(4, string.ascii_uppercase + string.digits),
        lambda p, d: "".join(d.sample([card[-2:] for card in p["hands"][0]], 2)),
    ],
    ids=["a room", "two secret cards"],
)
def test_a_short_code_is_a_gap_since_two_cards_look_just_like_one(code):
    dice = Dice()
    result = run(lambda view, position, seat: view | {"room": code(position, dice)})
    assert (result.outcome, "room code" in result.gaps[0].advice) == ("incomplete", True)


@pytest.mark.parametrize(
    "make",
    [
        lambda d: datetime.fromtimestamp(d.clock() / 1000, UTC).isoformat(),
        lambda d: str(datetime.fromtimestamp(d.clock() / 1000)),
        lambda d: formatdate(d.clock() % 10**9, usegmt=True),
        lambda d: f"12/29/2026, 11:59:{d.randrange(10, 60)} PM",
        lambda d: f"Tue Dec 29 2026 23:59:{d.randrange(10, 60)} GMT+0000 (Universal Time)",
        lambda d: f"{d.randrange(99)}ms",
        lambda d: f"match-{d.clock()}",
        lambda d: f"req_{d.token()}",
        lambda d: f"{d.clock()}-{d.token(9, string.ascii_lowercase + string.digits)}",
        lambda d: d.token(6, string.ascii_lowercase + string.digits),
        lambda d: d.randbytes(32).hex(),
        lambda d: b64encode(d.randbytes(16)).decode(),
        lambda d: d.choice([None, True, 0.5]),
    ],
)
def test_times_and_ids_of_the_usual_shapes_are_noise(make):
    noise, dice = Noise(), Dice()
    for _ in range(200):
        noise.learn(make(dice), make(dice))
    assert (noise.is_left_out, noise.is_gap) == (True, False)


@pytest.mark.parametrize(
    "view",
    [
        lambda view, position, seat: None,
        lambda view, position, seat: "ok",
        lambda view, position, seat: {"now": Random().random()},
        lambda view, position, seat: view if seat == 0 else None,
        lambda view, position, seat: view if seat == position["to_move"] else {},
    ],
    ids=["null", "constant", "only noise", "one seat", "the seat to move"],
)
def test_a_view_that_shows_a_seat_nothing_fails(view):
    result = run(view)
    assert (result.outcome, "does not show" in result.verdicts[0].message) == ("failed", True)


def test_views_that_are_offered_and_then_refused_are_an_error():
    def engine(request):
        if request.get("views"):
            return {"id": request["id"], "error": "no views here"}
        return cardlaw.reference_engine(request)

    result = cardlaw.run(engine, online(FRESH), defaults=True)
    assert (result.outcome, result.verdicts[0].status) == ("failed", "errored")


NOISY = """\
import random, time
from cardlaw import reference_engine
def answer(request):
    answer = reference_engine(request)
    for report in answer.get("reports", ()) if request.get("views") else ():
        deck = report["position"]["deck"]
        report["views"] = [{view} for view in report["views"]]
    return answer
"""


@pytest.mark.extended
@pytest.mark.parametrize(
    ("view", "status"),
    [
        ("[view, time.time()]", 0),
        ("[view, sorted([random.random(), *each] for each in enumerate(deck))]", 1),
        ("[view, f'{time.time()} {deck}']", 2),
    ],
)
def test_fuzzing_treats_noise_in_the_same_way(view, status):
    Path("noisy.py").write_text(NOISY.format(view=view))
    words = "--engine", "python:noisy:answer", "--game", "batang", "--defaults"
    assert invoke("fuzz", *words, "--steps", 1500, "--seed", 1).exit_code == status
