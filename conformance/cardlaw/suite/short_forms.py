"""Filling in a scenario's short forms, and finding the problems that a schema cannot."""

from collections.abc import Iterator
from pathlib import Path

from cardlaw.files.schemas import Violation
from cardlaw.files.tree import Where
from cardlaw.games import Game
from cardlaw.games.game import BadShortForm
from cardlaw.referee.mismatches import Claim
from cardlaw.referee.replay import Line, Referee, ill_formed
from cardlaw.referee.seats import split_seat, with_seat
from cardlaw.suite.notation import action_problem
from cardlaw.suite.scenario import Scenario
from cardlaw.text import Json, counted


def expand(
    game: Game, entry: Json, path: Path, violations: list[Violation], any_table: bool = False
) -> Scenario | None:
    """Return the scenario for one entry of a scenario file, with its short forms filled in.

    The entry is canonically spelled and fits the schema. If something is wrong, add to `violations`
    and return None. With `any_table`, a round that is played out may be given, though no engine
    could load it.
    """
    found_before = len(violations)
    given, rulings = entry.get("given"), entry.get("rulings", {})
    players = entry.get("players") or game.layout.players(given or {})

    position = _expand_position(Referee(game, rulings), given, players, any_table, violations)
    expect = entry.get("expect", {})
    violations += expect_violations(game, expect, players, ("expect",))
    for key in game.layout.step_keys:
        if key in expect:
            violations.append(Violation(("expect", key), "belongs in the `expect` of a step"))
    steps = tuple(
        _expand_step(game, step, players, ("steps", index), violations)
        for index, step in enumerate(entry.get("steps", ()))
    )
    if position is None or len(violations) > found_before:
        return None
    return Scenario(
        name=entry.get("id", ""),
        why=entry.get("why", "").strip(),
        rules=tuple(entry.get("rules", ())),
        rulings=rulings,
        players=players,
        given=given,
        line=Line(game, position, tuple(step.action for step in steps)),
        claims=(Claim("", expect), *steps),
        path=path,
        has_views=entry.get("views", False),
    )


def _expand_position(
    referee: Referee, given: Json | None, players: int, any_table: bool, violations: list[Violation]
) -> Json | None:
    """Return the full position for a scenario's `given`; or add to `violations` and return None.

    Without `to_move`, the first seat that makes the position well-formed is to move.
    """
    game = referee.game
    if given is None:
        return game.dump(game.reference.start(players))
    named = game.layout.cards(given)
    if wrong := [
        *_wrong_lengths(game, given, players, ("given",)),
        *_repeated_cards(named, ("given",)),
    ]:
        violations += wrong
        return None
    try:
        position = game.notation.expand(given, players, game.layout.spare(named))
    except BadShortForm as error:
        violations.append(Violation(("given",), str(error)))
        return None

    flaws_in = referee.table_flaws if any_table else referee.flaws
    candidates = [given["to_move"]] if "to_move" in given else [*range(players), None]
    attempts = []
    for to_move in candidates:
        whole = position | {"to_move": to_move}
        if not (flaws := flaws_in(whole)):
            return whole
        attempts.append(flaws)
    violations += (Violation(("given",), ill_formed([flaw])) for flaw in min(attempts, key=len))
    return None


def _expand_step(
    game: Game, step: Json | str, players: int, where: Where, violations: list[Violation]
) -> Claim:
    """Return the claim that a scenario's step makes, and add its mistakes to `violations`.

    `where` is the step's path in the entry. A shuffle or deal that names only some cards gets the
    rest of the deck after them.
    """
    fields: Json = {"do": step} if isinstance(step, str) else step
    illegal, expect = "illegal" in fields, fields.get("expect", {})
    action = fields["illegal" if illegal else "do"]
    violations += expect_violations(game, expect, players, (*where, "expect"))
    action, seat = split_seat(action)
    if flaw := action_problem(game, action):
        if "by" in action.split(" "):
            flaw += "; a seat is given last, as in `by 1`"
        violations.append(Violation(where, flaw))
    verb, *named = action.split(" ")
    if verb in game.notation.chance_verbs and not illegal:
        violations += _repeated_cards(named, where)
        action = " ".join([action, *game.layout.spare(named)])
    return Claim(with_seat(action, seat), expect, illegal)


def expect_violations(game: Game, expect: Json, players: int, where: Where) -> Iterator[Violation]:
    """Yield a violation for each list of the wrong length or misspelt action in an `expect`."""
    if expect:
        yield from _wrong_lengths(game, expect, players, where)
    for index, action in enumerate(expect.get("legal", ())):
        if flaw := action_problem(game, action):
            yield Violation((*where, "legal", index), flaw)


def _wrong_lengths(game: Game, fields: Json, players: int, where: Where) -> Iterator[Violation]:
    """Yield a violation for each per-seat list of the wrong length, and for a bad seat count."""
    for field, by_seat in game.layout.lists_by_seat(fields, unless_for=players):
        message = f"is a list for {counted(len(by_seat), 'seat')}, but {players} play"
        yield Violation((*where, *field.where), message)
    if players not in game.reference.SEATS:
        seats = game.reference.SEATS
        yield Violation(where, f"{seats[0]} to {seats[-1]} seats play, not {players}")


def _repeated_cards(cards: list[str], where: Where) -> Iterator[Violation]:
    """Yield a violation for each card that is named more than once."""
    if len(set(cards)) < len(cards):
        for card in dict.fromkeys(cards):
            if cards.count(card) > 1:
                yield Violation(where, f"the card {card} stands twice")
