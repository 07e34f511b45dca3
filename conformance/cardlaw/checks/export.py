"""The suite as one JSON file, for a harness in any language. export.md specifies it.

A harness knows no game. So what is compared, and in which order, is settled here beforehand by the
referee, under every reading in play.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress, groupby

from cardlaw.checks.answers import Part, in_place_of, is_cut, parts_of
from cardlaw.checks.baseline.coverage import is_covered
from cardlaw.checks.baseline.file import ANY, Baseline
from cardlaw.games import Game, all_games
from cardlaw.games.fields import Field
from cardlaw.referee.bounds import decided
from cardlaw.referee.comparison import facts, fields, is_unordered
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Referee, Step, under_every_reading
from cardlaw.spec import Options
from cardlaw.suite.scenario import Scenario, suite_hash
from cardlaw.text import Json
from cardlaw.version import VERSION

MARK = r'\s*\{\s*"format":\s*1,\s*"kit":\s*\{\s*"name":\s*"cardlaw",[^}]*\},\s*"suite"'


def under(pins: Options, scenario: Scenario) -> Scenario | None:
    """What a harness can check of the scenario, on an engine that is held to these options."""
    game, named = scenario.line.game, scenario.rulings
    own = {
        name: option
        for name, option in pins.items()
        if name in game.rulings and option == game.rulings[name].own
    }
    referee = Referee(game, {**pins, **named, **own})
    if any(
        option not in (pins.get(name, option), referee.played[name] * (name in own))
        for name, option in named.items()
    ):
        return None
    if scenario.unfair(referee) or (own.keys() & named and scenario.needs_options_of(own)):
        return None
    if scenario.own or not own:
        return scenario
    claims = tuple(_undecided(scenario, referee))
    rulings = {name: option for name, option in named.items() if name not in own}
    rest = replace(
        scenario, line=scenario.line.until(len(claims) - 1), claims=claims, rulings=rulings
    )
    return rest if rest.checks else None


def _undecided(scenario: Scenario, referee: Referee) -> Iterator[Claim]:
    """A harness knows no bounds, so it is told nothing of what the engine's own answers decide."""
    game = referee.game
    for claim, step in zip(scenario.claims, referee.replay(scenario.line), strict=True):
        left = {field for _, field in decided(step)}
        if Field("rejected") in left:
            return
        may_stray = any(field.key in game.layout.position_keys for field in left)
        if may_stray:
            left |= {Field(key) for key in ("scores", "legal")}
            left |= {
                Field(key) for key, pile in game.layout.step_keys.items() if Field(pile) in left
            }
        expect = {key: value for key, value in claim.expect.items() if Field(key) not in left}
        if isinstance(by_zone := expect.get("scores"), dict):
            expect["scores"] = {z: by_zone[z] for z in by_zone if Field("scores", z) not in left}
        yield claim._replace(expect={key: value for key, value in expect.items() if value != {}})
        if may_stray:
            return


def entries(chosen: Sequence[Scenario], pins: Options, baseline: Baseline) -> Iterator[Json]:
    """A known failure is left out if no harness could hold the engine to its recorded answer."""
    reasons = baseline.errored | baseline.failed
    for number, scenario in enumerate(chosen, 1):
        entry, game = _entry(number, scenario, pins), scenario.line.game
        entry["required"] = is_covered(baseline.covered, scenario)
        wrong, own = (each.get(scenario.id) for each in (baseline.answers, baseline.own or {}))
        if wrong:
            entry["known"] = reasons.get(scenario.id) or ""
        with suppress(ValueError):
            if answer := wrong or (own != ANY and own):
                _expect_answer(game, entry, answer)
            yield entry


def _expect_answer(game: Game, entry: Json, answer: str) -> None:
    """Raises `ValueError` for one that checks cannot express."""
    parts, expect = list(parts_of(answer)), entry["expect"]
    if is_cut(answer):
        del expect[parts[-1].step + 1 :], entry["request"]["actions"][parts[-1].step :]
    for part in (each for each in parts if each.step < len(expect)):
        due, (key, zone, seat) = expect[part.step], part.field
        due["whole_deck"] = False
        if key == "rejected":
            due.update(rejected=part.value, checks=[])
        elif key != "cards":
            _expect_part(
                due["checks"],
                _pointer(game, Field(game.layout.step_keys.get(key, key), zone, seat)),
                part,
                key in game.layout.step_keys,
            )
        if key == "phase":
            keys = (each["at"].removeprefix("/position").split("/")[1] for each in due["checks"])
            are_compared = [game.layout.is_compared(each, str(part.value)) for each in keys]
            due["checks"] = list(compress(due["checks"], are_compared))


def _expect_part(checks: list[Json], at: str, part: Part, is_gain: bool) -> None:
    for check in checks:
        if f"{at}/".startswith(f"{check['at']}/") and (check["test"] == "gained") == is_gain:
            if check["test"] == "unchanged":
                raise ValueError(at)
            if at == check["at"]:
                check["value"] = in_place_of(check["value"], part)
            else:
                piles = enumerate(check["value"])
                check["value"] = [
                    in_place_of(p, part) if n == part.field.seat else p for n, p in piles
                ]
            return
    if part.lacks is None:
        is_cards = isinstance(part.value, list) and part.field.key != "scores"
        checks.append({"at": at, "test": "equals", "value": part.value, "any_order": is_cards})


def render(suite: Sequence[Scenario], chosen: Sequence[Json], pins: Options) -> str:
    """A scenario stands on a line of its own, so that two exports can be compared."""
    head = {
        "format": 1,
        "kit": {"name": "cardlaw", "version": VERSION},
        "suite": {"hash": suite_hash(suite), "scenarios": len(suite)},
        "pinned": dict(sorted(pins.items())),
        "games": {name: _game(game) for name, game in all_games().items()},
    }
    keys = "".join(f'"{key}":{_compact(value)},\n' for key, value in head.items())
    return "{\n" + keys + '"scenarios":[\n' + ",\n".join(map(_compact, chosen)) + "\n]}\n"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _game(game: Game) -> Json:
    start = game.dump(game.reference.start(game.reference.SEATS[0]))
    piles = (field for key in game.layout.card_keys for field in fields(game, key, start[key]))
    places = dict.fromkeys(_pointer(game, field._replace(seat=None)) for field in piles)
    return {"deck": game.reference.DECK, "cards_at": list(places), "defaults": game.defaults}


def _entry(number: int, scenario: Scenario, pins: Options) -> Json:
    line, fixed = scenario.line, {**pins, **scenario.rulings}

    def replay(referee: Referee) -> list[Step]:
        return [] if scenario.unfair(referee) else referee.replay(line)

    replays = [steps for _, steps in under_every_reading(line.game, fixed, replay) if steps]
    sent = Referee(line.game, fixed).played
    return {
        "id": scenario.id,
        "why": scenario.why,
        "rules": scenario.rule_ids,
        "players": scenario.players,
        "rulings": scenario.rulings,
        "only_legal": scenario.checks == {"legal"},
        "request": {"id": number, **line.request(sent)},
        "expect": list(map(_expectation, scenario.claims, zip(*replays, strict=True))),
    }


def _expectation(claim: Claim, steps: Sequence[Step]) -> Json:
    """`steps` has the one step under each reading."""
    game, first, expect = steps[0].referee.game, steps[0], claim.expect
    positions = [game.dump(step.position) for step in steps]
    phases = {step.position.phase for step in steps}

    def compared(stated: Json) -> Json:
        return {
            k: v for k, v in stated.items() if all(game.layout.is_compared(k, p) for p in phases)
        }

    kept = {} if first.number else positions[0]
    if claim.illegal:
        kept = facts(game, first.report)
        del kept["rejected"]
    if len(phases) == 1 and compared(expect) != expect:
        expect = expect | {"phase": first.position.phase}  # It excuses the keys not compared.
    stated = {
        key: value for key, value in compared(expect).items() if key not in game.layout.step_keys
    }

    checks: list[Json] = [
        {"at": _pointer(game, field), "test": "unchanged", "any_order": is_free}
        for field, is_free in _places(game, compared(kept), positions)
    ]
    for field, is_free in _places(game, stated, positions):
        at, value = _pointer(game, field), field.value_in(stated)
        checks.append({"at": at, "test": "equals", "value": value, "any_order": is_free})
    for key, piles in compared(expect).items():
        for seat, cards in enumerate(piles) if key in game.layout.step_keys else ():
            at = _pointer(game, Field(game.layout.step_keys[key], seat=seat))
            checks.append({"at": at, "test": "gained", "value": cards, "any_order": True})
    whole_deck = all(len(game.layout.cards(each)) == len(game.reference.DECK) for each in positions)
    # An answer of the engine's own may put cards out of the game.
    whole_deck &= all(field.key not in game.layout.card_keys for _, field in decided(first))
    return {"rejected": claim.illegal, "whole_deck": whole_deck, "checks": checks}


def _places(game: Game, stated: Json, positions: Sequence[Json]) -> Iterator[tuple[Field, bool]]:
    """Each field, and whether its order is free. Seats whose piles are alike in that go as one."""
    readings = [stated | position for position in positions]
    parts = (field for key, value in stated.items() for field in fields(game, key, value))
    for whole, piles in groupby(parts, key=lambda field: field._replace(seat=None)):
        free = {pile: any(is_unordered(game, pile, each) for each in readings) for pile in piles}
        if len(alike := set(free.values())) == 1:
            yield whole, alike.pop()
        else:
            yield from free.items()


def _pointer(game: Game, field: Field) -> str:
    inside = "/position" * (field.key in game.layout.position_keys)
    return inside + "".join(f"/{part}" for part in field.where)
