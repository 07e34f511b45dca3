"""Filling in a scenario's short forms, and finding the faults that a schema cannot."""

from collections.abc import Iterator
from pathlib import Path

from cardlaw.files.documents import Where
from cardlaw.files.schemas import Violation
from cardlaw.games import Game
from cardlaw.games.game import BadShortForm
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Line, Referee, ill_formed
from cardlaw.referee.seats import by, split_seat
from cardlaw.suite.notation import action_flaw
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, counted

Faults = list[Violation]


def expand(
    game: Game, entry: Json, path: Path, faults: Faults, any_table: bool = False
) -> Scenario | None:
    """The scenario for a canonical entry that fits the schema; or None, with `faults` added to.

    With `any_table`, a round that is played out may be given, though no engine could load it.
    """
    found_before = len(faults)
    given, rulings = entry.get("given"), entry.get("rulings", {})
    players = entry.get("players") or game.layout.players(given or {})

    position = _position(Referee(game, rulings), given, players, any_table, faults)
    expect = entry.get("expect", {})
    faults += expect_faults(game, expect, players, ("expect",))
    for key in game.layout.step_keys:
        if key in expect:
            faults.append(Violation(("expect", key), "belongs in the `expect` of a step"))
    steps = tuple(
        _step(game, step, players, ("steps", index), faults)
        for index, step in enumerate(entry.get("steps", ()))
    )
    if position is None or len(faults) > found_before:
        return None
    name, why = entry.get("id", ""), entry.get("why", "").strip()
    rules = tuple(entry.get("rules", ()))
    line, claims = Line(game, position, tuple(s.action for s in steps)), (Claim("", expect), *steps)
    return Scenario(
        name, why, rules, rulings, players, given, line, claims, path, (), entry.get("views", False)
    )


def _position(
    referee: Referee, given: Json | None, players: int, any_table: bool, faults: Faults
) -> Json | None:
    game = referee.game
    if given is None:
        return game.dump(game.reference.start(players))
    named = game.layout.cards(given)
    if wrong := [*_length_faults(game, given, players, ("given",)), *_twice(named, ("given",))]:
        faults += wrong
        return None
    try:
        position = game.notation.expand(given, players, game.layout.spare(named))
    except BadShortForm as error:
        faults.append(Violation(("given",), str(error)))
        return None

    flaws_in, attempts = referee.table_flaws if any_table else referee.flaws, []
    for to_move in [given["to_move"]] if "to_move" in given else [*range(players), None]:
        if not (flaws := flaws_in(whole := position | {"to_move": to_move})):
            return whole
        attempts.append(flaws)
    faults += (Violation(("given",), ill_formed([flaw])) for flaw in min(attempts, key=len))
    return None


def _step(game: Game, step: Json | str, players: int, where: Where, faults: Faults) -> Claim:
    fields: Json = {"do": step} if isinstance(step, str) else step
    illegal, expect = "illegal" in fields, fields.get("expect", {})
    action = fields["illegal" if illegal else "do"]
    faults += expect_faults(game, expect, players, (*where, "expect"))
    action, seat = split_seat(action)
    if flaw := action_flaw(game, action):
        hint = "; a seat is given last, as in `by 1`" * ("by" in action.split(" "))
        faults.append(Violation(where, flaw + hint))
    verb, *named = action.split(" ")
    if verb in game.notation.chance_verbs and not illegal:
        faults += _twice(named, where)
        action = " ".join([action, *game.layout.spare(named)])
    return Claim(by(action, seat), expect, illegal)


def expect_faults(game: Game, expect: Json, players: int, where: Where) -> Iterator[Violation]:
    if expect:
        yield from _length_faults(game, expect, players, where)
    for index, action in enumerate(expect.get("legal", ())):
        if flaw := action_flaw(game, action):
            yield Violation((*where, "legal", index), flaw)


def _length_faults(game: Game, fields: Json, players: int, where: Where) -> Iterator[Violation]:
    for field, by_seat in game.layout.lists_by_seat(fields):
        if len(by_seat) != players:
            message = f"is a list for {counted(len(by_seat), 'seat')}, but {players} play"
            yield Violation((*where, *field.where), message)
    if players not in game.reference.SEATS:
        seats = game.reference.SEATS
        yield Violation(where, f"{seats[0]} to {seats[-1]} seats play, not {players}")


def _twice(cards: list[str], where: Where) -> Iterator[Violation]:
    if len(set(cards)) < len(cards):
        for card in dict.fromkeys(cards):
            if cards.count(card) > 1:
                yield Violation(where, f"the card {card} stands twice")
