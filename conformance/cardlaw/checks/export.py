"""Turns scenarios into one JSON file, for a test harness in any language. export.md specifies it.

A harness knows no game and no bounds. So what it must compare, and where order matters, is worked
out here beforehand, under every reading that the engine may play.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cardlaw.checks.baseline.answers import Part, in_place_of, is_cut, parts_of
from cardlaw.checks.baseline.coverage import is_covered
from cardlaw.checks.baseline.file import ANY, Baseline
from cardlaw.games import Game, all_games
from cardlaw.games.fields import Field
from cardlaw.referee.bounds import decided_fields
from cardlaw.referee.comparison import facts, fields, is_unordered
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Referee, Step, under_every_reading
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario, suite_hash
from cardlaw.text import Json
from cardlaw.version import VERSION

MARK = r'\s*\{\s*"format":\s*1,\s*"kit":\s*\{\s*"name":\s*"cardlaw",[^}]*\},\s*"suite"'
"""A pattern for the start of an export, by which an old one is known and may be replaced."""


def checkable_part(scenario: Scenario, pins: Options) -> Scenario | None:
    """Return a scenario cut down to what a harness can check on an engine held to `pins`.

    Returns None if the scenario is for other options, or if rulings pinned as `own` decide all that
    it checks.
    """
    game, named = scenario.line.game, scenario.rulings
    own = {
        name: option
        for name, option in pins.items()
        if name in game.rulings and option == game.rulings[name].own
    }
    referee = Referee(game, {**pins, **named, **own})
    for name, option in named.items():
        is_default_of_own = name in own and option == referee.played[name]
        if pins.get(name, option) != option and not is_default_of_own:
            return None
    if scenario.why_unfair(referee) or (
        own.keys() & named and scenario.is_ill_formed_under_others(own)
    ):
        return None
    if scenario.own or not own:
        return scenario
    claims = tuple(_undecided_claims(scenario, referee))
    rulings = {name: option for name, option in named.items() if name not in own}
    rest = replace(
        scenario, line=scenario.line.until(len(claims) - 1), claims=claims, rulings=rulings
    )
    return rest if rest.checks else None


def _undecided_claims(scenario: Scenario, referee: Referee) -> Iterator[Claim]:
    """Yield the scenario's claims, less the fields that a ruling set to `own` decides.

    They stop where such a ruling may have led the engine to another position.
    """
    game = referee.game
    for claim, step in zip(scenario.claims, referee.replay(scenario.line), strict=True):
        free = {field for _, field in decided_fields(step)}
        if Field("rejected") in free:
            return
        may_leave_line = any(field.key in game.layout.position_keys for field in free)
        if may_leave_line:
            free |= {Field("scores"), Field("legal")}
            for key, piles in game.layout.step_keys.items():
                if Field(piles) in free:
                    free.add(Field(key))
        expect = {key: value for key, value in claim.expect.items() if Field(key) not in free}
        if isinstance(by_zone := expect.get("scores"), dict):
            expect["scores"] = {
                zone: totals
                for zone, totals in by_zone.items()
                if Field("scores", zone) not in free
            }
        yield claim._replace(expect={key: value for key, value in expect.items() if value != {}})
        if may_leave_line:
            return


def entries(chosen: Sequence[Scenario], pins: Options, baseline: Baseline) -> Iterator[Json]:
    """Yield the export's entry for each scenario, expecting any answer that the baseline records.

    A scenario is left out if no harness could hold the engine to its recorded answer.
    """
    reasons = baseline.errored | baseline.failed
    own_answers = baseline.own or {}
    for number, scenario in enumerate(chosen, 1):
        entry = _scenario_entry(number, scenario, pins)
        entry["required"] = is_covered(baseline.covered, scenario)
        answer = baseline.answers.get(scenario.id)
        if answer:
            entry["known"] = reasons.get(scenario.id) or ""
        elif own_answers.get(scenario.id) != ANY:
            answer = own_answers.get(scenario.id)
        if answer:
            try:
                _expect_answer(scenario.line.game, entry, answer)
            except ValueError:
                continue
        yield entry


def _expect_answer(game: Game, entry: Json, answer: str) -> None:
    """Change an export's entry, in place, to expect a baseline's answer and not the right one.

    Raises `ValueError` for an answer that checks cannot express.
    """
    parts, expect = list(parts_of(answer)), entry["expect"]
    if is_cut(answer):
        last_step = parts[-1].step
        del expect[last_step + 1 :]
        del entry["request"]["actions"][last_step:]
    for part in parts:
        if part.step >= len(expect):
            continue
        expectation, key = expect[part.step], part.field.key
        expectation["whole_deck"] = False
        if key == "rejected":
            expectation.update(rejected=part.value, checks=[])
        elif key != "cards":
            _expect_part(game, expectation["checks"], part)
        if key == "phase":
            expectation["checks"] = [
                check
                for check in expectation["checks"]
                if game.layout.is_compared(_key_of(check["at"]), str(part.value))
            ]


def _expect_part(game: Game, checks: list[Json], part: Part) -> None:
    """Put one field of a recorded answer into the check that covers it, or add a check for it.

    Raises `ValueError` if that check only tests that the field is unchanged.
    """
    key, step_keys = part.field.key, game.layout.step_keys
    at = _pointer(game, part.field._replace(key=step_keys.get(key, key)))
    for check in checks:
        covers_it = f"{at}/".startswith(f"{check['at']}/")
        if covers_it and (check["test"] == "gained") == (key in step_keys):
            if check["test"] == "unchanged":
                raise ValueError(at)
            if at == check["at"]:
                check["value"] = in_place_of(check["value"], part)
            else:
                check["value"] = [
                    in_place_of(pile, part) if seat == part.field.seat else pile
                    for seat, pile in enumerate(check["value"])
                ]
            return
    if part.lacks is None:
        is_cards = isinstance(part.value, list) and key != "scores"
        checks.append({"at": at, "test": "equals", "value": part.value, "any_order": is_cards})


def render(suite: Sequence[Scenario], scenario_entries: Sequence[Json], pins: Options) -> str:
    """Return the export's JSON text, with one scenario on each line so that exports diff well."""
    head = {
        "format": 1,
        "kit": {"name": "cardlaw", "version": VERSION},
        "suite": {"hash": suite_hash(suite), "scenarios": len(suite)},
        "pinned": dict(sorted(pins.items())),
        "games": {name: _game_entry(game) for name, game in all_games().items()},
    }
    keys = "".join(f'"{key}":{_compact_json(value)},\n' for key, value in head.items())
    scenarios = ",\n".join(map(_compact_json, scenario_entries))
    return "{\n" + keys + '"scenarios":[\n' + scenarios + "\n]}\n"


def _compact_json(value: object) -> str:
    """Return a value as JSON without spaces."""
    return json.dumps(value, separators=(",", ":"))


def _game_entry(game: Game) -> Json:
    """Return what a harness needs to know of a game: its deck, where cards lie, its defaults."""
    start = game.dump(game.reference.start(game.reference.SEATS[0]))
    piles = (field for key in game.layout.card_keys for field in fields(game, key, start[key]))
    places = dict.fromkeys(_pointer(game, field._replace(seat=None)) for field in piles)
    return {"deck": game.reference.DECK, "cards_at": list(places), "defaults": game.defaults}


def _scenario_entry(number: int, scenario: Scenario, pins: Options) -> Json:
    """Return a scenario's entry in the export: its request, with `number` as id, and its checks."""
    line, fixed = scenario.line, {**pins, **scenario.rulings}

    def replay(referee: Referee) -> list[Step]:
        """List the steps, or none if an engine with this reading may not be sent the scenario."""
        return [] if scenario.why_unfair(referee) else referee.replay(line)

    replays = [steps for _, steps in under_every_reading(line.game, fixed, replay) if steps]
    return {
        "id": scenario.id,
        "why": scenario.why,
        "rules": scenario.rule_ids,
        "players": scenario.players,
        "rulings": scenario.rulings,
        "only_legal": scenario.checks == {"legal"},
        "request": {"id": number, **line.request(Referee(line.game, fixed).played)},
        "expect": list(map(_expectation, scenario.claims, zip(*replays, strict=True))),
    }


def _expectation(claim: Claim, steps: Sequence[Step]) -> Json:
    """Return what a harness must check in an engine's report of one step.

    `steps` has the reference's version of that step under each reading.
    """
    first, game = steps[0], steps[0].referee.game
    positions = [game.dump(step.position) for step in steps]
    phases = {step.position.phase for step in steps}

    unchanged: Json = {}
    if claim.illegal:
        unchanged = facts(game, first.report)
        del unchanged["rejected"]
    elif first.number == 0:
        unchanged = positions[0]
    unchanged = _only_compared(game, unchanged, phases)
    expect = _only_compared(game, claim.expect, phases)
    if len(phases) == 1 and expect != claim.expect:
        # The phase excuses the keys that are not compared, so it must be checked itself.
        expect["phase"] = first.position.phase
    stated = {key: value for key, value in expect.items() if key not in game.layout.step_keys}

    checks: list[Json] = []
    for field, any_order in _fields_to_check(game, unchanged, positions):
        checks.append({"at": _pointer(game, field), "test": "unchanged", "any_order": any_order})
    for field, any_order in _fields_to_check(game, stated, positions):
        at, value = _pointer(game, field), field.value_in(stated)
        checks.append({"at": at, "test": "equals", "value": value, "any_order": any_order})
    for key, by_seat in expect.items():
        if key in game.layout.step_keys:
            for seat, cards in enumerate(by_seat):
                at = _pointer(game, Field(game.layout.step_keys[key], seat=seat))
                checks.append({"at": at, "test": "gained", "value": cards, "any_order": True})

    is_whole = all(len(game.layout.cards(each)) == len(game.reference.DECK) for each in positions)
    # An answer to an own ruling may put cards out of the game.
    may_lose_cards = any(field.key in game.layout.card_keys for _, field in decided_fields(first))
    whole_deck = is_whole and not may_lose_cards
    return {"rejected": claim.illegal, "whole_deck": whole_deck, "checks": checks}


def _only_compared(game: Game, stated: Json, phases: Collection[str]) -> Json:
    """Return the items of `stated` whose keys are checked in every one of these phases."""
    return {
        key: value
        for key, value in stated.items()
        if all(game.layout.is_compared(key, phase) for phase in phases)
    }


def _fields_to_check(
    game: Game, stated: Json, positions: Sequence[Json]
) -> Iterator[tuple[Field, bool]]:
    """Yield each field of `stated`, and whether its order is free in any of these positions.

    The seats' piles under one key and zone go as one field, if their order is free in all or in
    none.
    """
    by_reading = [stated | position for position in positions]
    parts = (field for key, value in stated.items() for field in fields(game, key, value))
    for whole, piles in groupby(parts, key=lambda field: field._replace(seat=None)):
        free = {pile: any(is_unordered(game, pile, each) for each in by_reading) for pile in piles}
        if all(free.values()) or not any(free.values()):
            yield whole, all(free.values())
        else:
            yield from free.items()


def _pointer(game: Game, field: Field) -> str:
    """Return the JSON pointer to a field in an engine's report, such as `/position/hands/0`."""
    pointer = "".join(f"/{part}" for part in field.where)
    return f"/position{pointer}" if field.key in game.layout.position_keys else pointer


def _key_of(pointer: str) -> str:
    """Return the key of the field to which a JSON pointer leads."""
    return pointer.removeprefix("/position").split("/")[1]
