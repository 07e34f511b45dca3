"""Filling in a scenario's short forms, and finding the faults that a schema cannot."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardlaw.files.documents import Where
from cardlaw.files.schemas import Violation
from cardlaw.games import Game
from cardlaw.games.game import BadShortForm
from cardlaw.referee import replay as oracle
from cardlaw.suite.notation import action_flaw
from cardlaw.suite.scenario import Scenario, Step
from cardlaw.text import Json, counted

Faults = list[Violation]


def expand(game: Game, entry: Json, path: Path, faults: Faults) -> Scenario | None:
    """The scenario for a canonical entry that fits the schema; or None, with `faults` added to."""
    found_before = len(faults)
    given = entry.get("given")
    shown_by_given = (len(by_seat) for _, by_seat in game.lists_by_seat(given or {}))
    players = entry.get("players") or next(shown_by_given, 2)
    rulings = entry.get("rulings", {})

    position = _position(game, given, players, oracle.rulings_for(game, rulings), faults)
    expect = entry.get("expect", {})
    faults += _expect_faults(game, expect, players, ("expect",))
    for key in game.step_keys:
        if key in expect:
            faults.append(Violation(("expect", key), "belongs in the `expect` of a step"))
    steps = tuple(
        _step(game, step, players, ("steps", index), faults)
        for index, step in enumerate(entry.get("steps", ()))
    )
    if position is None or len(faults) > found_before:
        return None
    name, why, rules = entry["id"], entry["why"].strip(), tuple(entry["rules"])
    return Scenario(
        game.name, name, why, rules, rulings, players, given, position, expect, steps, path
    )


def _position(
    game: Game, given: Json | None, players: int, rulings: Any, faults: Faults
) -> Json | None:
    if given is None:
        return game.dump(game.reference.start(players))
    named: list[str] = []
    _gather([given.get(key) for key in game.card_keys], named)
    if wrong := [*_length_faults(game, given, players, ("given",)), *_twice(named, ("given",))]:
        faults += wrong
        return None
    try:
        position = game.expand(given, players, _spare(game, named))
    except BadShortForm as error:
        faults.append(Violation(("given",), str(error)))
        return None

    loaded, attempts = game.load(position), []
    for to_move in [given["to_move"]] if "to_move" in given else [*range(players), None]:
        flaws = game.reference.flaws(loaded._replace(to_move=to_move), rulings)
        if not flaws:
            return position | {"to_move": to_move}
        attempts.append(flaws)
    nearest = min(attempts, key=len)
    faults += map(ill_formed, nearest)
    return None


def ill_formed(flaw: str) -> Violation:
    """The reference words a flaw as the condition that is not met."""
    return Violation(("given",), f"ill-formed position: the rules require that {flaw}")


def _step(game: Game, step: Json | str, players: int, where: Where, faults: Faults) -> Step:
    fields: Json = {"do": step} if isinstance(step, str) else step
    illegal, expect = "illegal" in fields, fields.get("expect", {})
    action = fields["illegal" if illegal else "do"]
    faults += _expect_faults(game, expect, players, (*where, "expect"))
    if flaw := action_flaw(game, action):
        faults.append(Violation(where, flaw))
    verb, *named = action.split(" ")
    if verb in game.chance_verbs and not illegal:
        faults += _twice(named, where)
        action = " ".join([action, *_spare(game, named)])
    return Step(action, expect, illegal)


def _expect_faults(game: Game, expect: Json, players: int, where: Where) -> Iterator[Violation]:
    if expect:
        yield from _length_faults(game, expect, players, where)
    for index, action in enumerate(expect.get("legal", ())):
        if flaw := action_flaw(game, action):
            yield Violation((*where, "legal", index), flaw)


def _length_faults(game: Game, fields: Json, players: int, where: Where) -> Iterator[Violation]:
    for keys, by_seat in game.lists_by_seat(fields):
        if len(by_seat) != players:
            message = f"is a list for {counted(len(by_seat), 'seat')}, but {players} play"
            yield Violation((*where, *keys), message)
    if players not in game.reference.SEATS:
        seats = game.reference.SEATS
        yield Violation(where, f"{seats[0]} to {seats[-1]} seats play, not {players}")


def _twice(cards: list[str], where: Where) -> Iterator[Violation]:
    if len(set(cards)) < len(cards):
        for card in dict.fromkeys(cards):
            if cards.count(card) > 1:
                yield Violation(where, f"the card {card} stands twice")


def _spare(game: Game, named: list[str]) -> list[str]:
    taken = set(named)
    return [card for card in game.reference.DECK if card not in taken]


def _gather(value: Any, cards: list[str]) -> None:
    for part in value.values() if isinstance(value, dict) else value:
        if isinstance(part, str):
            cards.append(part)
        elif part:
            _gather(part, cards)
