"""Whatever a reader is given, it gives a result or a clear error."""

import copy
import io
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
import yaml

import cardlaw
from cardlaw.checks.lint import find_untruths
from cardlaw.checks.scenarios.judge import judge
from cardlaw.engines.answers import check_id, check_reports, read_hello
from cardlaw.engines.link import EngineError, parse_answer
from cardlaw.engines.reference import serve
from cardlaw.engines.worker import HELLO, Exchange
from cardlaw.files import schemas
from cardlaw.files.documents import Document
from cardlaw.referee.readings import Readings
from cardlaw.reports import findings
from cardlaw.suite import loader
from cardlaw.suite.notation import action_problem, canonical_action

TEXTS = [
    """\
game: flanga
scenarios:
  - id: king
    why: A King.
    rules: [king, turns]
    rulings: {lone_king: face_down}
    players: 2
    given:
      to_move: 0
      out: []
      bids: [null, null]
      spare_to: [0, 1]
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[5S], [9D, 6C]]}
    expect: {phase: play}
    steps:
      - illegal: play KH center 5S
      - do: play KH center 9D
        expect: {down: {center: [[KH], [9D]]}, scores: {center: [5, 6]}, took: [[], []]}
      - play 3D left
""",
    """\
game: batang
scenarios:
  - id: last-card
    why: A last card.
    rules: [tie]
    rulings: {tie: all}
    given:
      phase: play
      to_move: 2
      starter: 1
      deck: [G11]
      penny: G3
      abacuses: [[E1, E3, E5, E7], [E9, E11, G1, G3], [G5, G7, G9]]
    expect: {legal: [stash G11, abacus G11], scores: [-16, -16, 21]}
    steps:
      - illegal: shuffle G1
      - do: abacus G11
        expect: {to_move: null, out: [0, 1]}
""",
]
FILES = [yaml.safe_load(text) for text in TEXTS]
SCENARIOS = [
    loader.scenarios_in(Document(Path(), "", data, []), find_untruths, {})[0][0]
    for data in json.loads(json.dumps(FILES), parse_int=str)
]
REQUESTS = [{"id": 1} | each.line.request(each.line.game.defaults) for each in SCENARIOS]
ANSWERS = [cardlaw.reference_engine(request) for request in REQUESTS]
GREETING = cardlaw.reference_engine(HELLO)
OFFERS = read_hello(GREETING, print).games

REMOVED = object()
ODD = [
    *(REMOVED, None, True, False, 0, 1, -1, 3, 6, 7, 1.0, 5.0, -0.0, 0.5, 2**64, 1e300),
    *("", "1", "KS", "G1", "over", "fill", "bid", "deal", "shuffle", "left", "♠", "A b", "\ud800"),
    *([], [[]], [None], [1, 1.0], [0, False], ["KS", "KS"], [[], [], []], {}, {"left": []}),
]


def places(value, keys=()):
    """Each part of a value, but only the first two items of a long list."""
    if isinstance(value, dict | list):
        for key in (
            value if isinstance(value, dict) else range(min(len(value), 3 - (len(value) > 3)))
        ):
            yield (*keys, key)
            yield from places(value[key], (*keys, key))


def mutated(random, *originals):
    """One of the originals, with one or two of its parts removed, added or made odd."""
    value = json.loads(json.dumps(random.choice(originals)))
    for _ in range(random.randint(1, 2)):
        *keys, last = random.choice(list(places(value)))
        part = value
        for key in keys:
            part = part[key]
        if (odd := random.choice(ODD)) is REMOVED:
            del part[last]
        elif isinstance(part, dict) and random.random() < 0.1:
            part[random.choice(["extra", "legal", "took", "do"])] = copy.deepcopy(odd)
        else:
            part[last] = copy.deepcopy(odd)
    return value


def slip(random):
    return "".join(random.choices("\n\t :-,[]{}&*!|>'\"#%?<\\\0\x85a1♠", k=random.randint(0, 3)))


def mistyped(random, text):
    start = random.randint(0, len(text))
    return (text[:start] + slip(random) + text[start + random.randint(0, 8) :]).encode()


def spoilt(count, originals, texts):
    """The bytes of mutated values, of mistyped texts, and of noise."""
    for random in map(Random, range(count)):
        if (kind := random.random()) < 0.6:
            yield as_bytes(mutated(random, *originals))
        elif kind < 0.9:
            yield mistyped(random, random.choice(texts))
        else:
            yield random.randbytes(random.randint(0, 20))


def as_bytes(value):
    return json.dumps(value).encode()


def test_any_scenario_file_gives_scenarios_or_located_problems():
    for content in spoilt(300, FILES, TEXTS):
        Path("any.yaml").write_bytes(content)
        scenarios, problems = loader.read_all([Path("any.yaml")], find_untruths)
        assert scenarios or problems
        assert all(problem.line and problem.message for problem in problems)


@pytest.mark.parametrize("index", range(2))
def test_any_action_is_refused_by_name_or_is_judged_by_the_reference(index):
    game = SCENARIOS[index].line.game
    verbs, spellings = sorted(game.notation.verbs), sorted(game.notation.spellings)
    for random in map(Random, range(100)):
        words = [random.choice(verbs), *random.choices(spellings, k=random.randint(0, 4))]
        if random.random() < 0.5:
            words[random.randrange(len(words))] = slip(random)
        action = canonical_action(game, "  ".join(words).upper())
        before, after = cardlaw.reference_engine(REQUESTS[index] | {"actions": [action]})["reports"]
        assert after.get("rejected", False) == (action not in before["legal"])
        if flaw := action_problem(game, action):
            assert flaw.startswith("unknown ")
        else:
            assert canonical_action(game, action) == action


@pytest.mark.parametrize("index", range(2))
def test_any_answer_gives_a_verdict_that_can_be_told(index):
    for raw in spoilt(150, [ANSWERS[index]], [json.dumps(ANSWERS[index])]):
        exchange = Exchange(REQUESTS[index])
        try:
            exchange.answer = parse_answer(raw)
            check_id(exchange.request, exchange.answer)
            check_reports(exchange.request, exchange.answer, OFFERS[SCENARIOS[index].game])
        except EngineError as error:
            exchange.error = error
        verdict = judge(SCENARIOS[index], exchange, Readings({}))
        assert (verdict.status == "passed") == (not verdict.message)
        assert not verdict.finding or "".join(findings.details(verdict.finding)).encode()


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (b"[NaN, -Infinity, 1e999, 1.5e3, 7]", ["NaN", "-Infinity", "1e999", 1500, 7]),
        (rb'["NaN \" 1e999", NaN]', ['NaN " 1e999', "NaN"]),
        (rb'["\ud800", "\\ud800", "\ud83c\udcae\udcae"]', [r"\ud800", r"\ud800", "🂮\\udcae"]),
        (b'"caf\xe9"', r"caf\xe9"),
    ],
)
@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_what_strict_json_lacks_is_read_as_text(mark, written, read):
    assert parse_answer(b'%s{"value": %s}' % (mark, written)) == {"value": read}


def test_any_hello_offers_a_game_or_is_an_error():
    for random in map(Random, range(200)):
        with suppress(EngineError):
            hello = read_hello(mutated(random, GREETING), warn=lambda warning: None)
            assert hello.games
            assert all(offer.players for offer in hello.games.values())


def test_serve_answers_any_line_and_goes_on():
    odd = [b"[" * 100_000, b'{"id": NaN, "op": "hello", "protocol": 1}', b'{"id": true}']
    odd.append(b'{"id": 1%s}' % (b"0" * 5000))
    for raw in (*odd, *spoilt(200, [HELLO, *REQUESTS], [json.dumps(HELLO)])):
        line, answers = raw.replace(b"\n", b""), io.BytesIO()
        serve(io.BytesIO(line + b"\n" + as_bytes(HELLO)), answers)
        *first, last = map(json.loads, answers.getvalue().splitlines())
        assert (len(first), last) == (bool(line.strip()), GREETING)
        assert all(len(answer.keys() & {"error", "reports", "games"}) == 1 for answer in first)


@pytest.mark.parametrize(
    ("name", "originals"),
    [
        ("scenario-file", FILES),
        ("request", [HELLO, *REQUESTS]),
        ("answer#/$defs/hello", [GREETING]),
        ("flanga/report", ANSWERS[0]["reports"][1:2]),
        ("batang/report", ANSWERS[1]["reports"][1:2]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_quick_validator_agrees_with_the_one_of_record(name, originals):
    verdicts = set()
    for random in map(Random, range(200)):
        value = mutated(random, *originals)
        fits = not any(schemas.full_violations(name, value))
        # Rust cannot hold half a surrogate pair, and leaves that to the validator of record.
        assert schemas.fits(name, value) == fits or (fits and "\\ud800" in json.dumps(value))
        verdicts.add(fits)
    assert verdicts == {True, False}
