"""Checking that an engine's answers are usable, and reading its answer to `hello`."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import orjson

from cardlaw import spec
from cardlaw.engines.link import EngineError
from cardlaw.engines.near_misses import gaps_in_hello, likely_meant
from cardlaw.errors import Gap
from cardlaw.files import schemas
from cardlaw.files.schemas import Violation
from cardlaw.games import Game, all_games
from cardlaw.referee.comparison import contradictions
from cardlaw.text import Json, counted, one_line, shown, unknown


class Offer(NamedTuple):
    """What an engine says that it plays of one game."""

    game: Game
    players: tuple[int, ...]
    rulings: Mapping[str, list[str]]
    """The options that it declares, by ruling, with the preferred one first."""
    omits_legal: bool
    parts: tuple[str, ...]
    """The optional parts of the protocol that it offers, such as `seats` and `views`."""


class Hello(NamedTuple):
    """An engine's answer to `hello`: its name and version, and what it plays of each game."""

    name: str
    version: str
    games: Mapping[str, Offer]
    gaps: Sequence[Gap] = ()
    """One for each word in it that is a near miss of a known one, and so may hide a check."""


def check_id(request: Json, answer: Json) -> None:
    """Raise an `EngineError` unless the answer repeats the request's `id`.

    The error breaks the link, since no later answer can be trusted to belong to its request.
    """
    if "id" not in answer:
        raise EngineError("garbled", "the answer has no `id`; it must repeat the request's")
    found = answer["id"]
    could_not_parse = found is None and "error" in answer
    if (found != request["id"] or isinstance(found, bool)) and not could_not_parse:
        message = f"id: must be {request['id']}, the request's, not {shown(found)}"
        raise EngineError("garbled", message)


def read_hello(answer: Json, warn: Callable[[str], None]) -> Hello:
    """Read the answer to `hello`, or raise an `EngineError` if it is unusable.

    A game that is like no known one is ignored with a warning, as long as a known one is left.
    """
    _check_not_error(answer)
    if "op" in answer and "games" not in answer:
        raise EngineError("malformed", "the engine sent the request back")
    if violation := next(schemas.violations("answer#/$defs/hello", answer), None):
        raise EngineError("malformed", str(violation))
    games = {}
    for name, entry in answer["games"].items():
        if game := all_games().get(name):
            games[name] = _read_offer(game, entry, warn)
        elif not likely_meant(name, tuple(all_games())):
            warn(f"ignoring an {unknown('game', name, all_games())}")
    gaps = tuple(gaps_in_hello(answer))
    if not games:
        message = f"games: must name at least one of {', '.join(all_games())}"
        raise EngineError(
            "malformed", "; ".join([message, *(f"{gap.cause}; {gap.advice}" for gap in gaps)])
        )
    name, version = answer.get("name") or "unnamed", str(answer.get("version", ""))
    return Hello(one_line(name, 200), one_line(version, 80), games, gaps)


def _read_offer(game: Game, entry: Json, warn: Callable[[str], None]) -> Offer:
    """Read one game's entry in `hello`, warning of any part that is like no known one."""
    rulings = entry.get("rulings", {})
    where = f"games.{game.name}.rulings"
    for name, options in rulings.items():
        if name not in game.rulings:
            raise EngineError("malformed", f"{where}: {unknown('ruling', name, game.rulings)}")
        for option in options:
            if problem := spec.option_problem(name, option):
                raise EngineError("malformed", f"{where}.{problem}")
    seats = game.reference.SEATS
    players = tuple(count for count in seats if count in entry["players"])
    if not players:
        message = f"games.{game.name}.players: {seats[0]} to {seats[-1]} seats play"
        raise EngineError("malformed", f"{message}, not {shown(entry['players'])}")
    for part in entry.get("offers", ()):
        if part not in game.offers and not likely_meant(part, tuple(game.offers)):
            warn(f"games.{game.name}.offers: ignoring an {unknown('part', part, game.offers)}")
    parts = tuple(part for part in game.offers if part in entry.get("offers", ()))
    return Offer(game, players, rulings, "legal" in entry.get("omits", ()), parts)


def check_reports(request: Json, answer: Json, offer: Offer) -> None:
    """Raise an `EngineError` unless the answer has a well-shaped report for each step.

    The first report must also have the position that was sent. If the engine declares that it omits
    `legal`, any `legal` is removed from the reports.
    """
    _check_not_error(answer)
    reports, due = answer.get("reports"), len(request["actions"]) + 1
    if not isinstance(reports, list):
        found = f"not {shown(reports)}" if "reports" in answer else "but the key is missing"
        raise EngineError("malformed", f"reports: must be a list, {found}")
    if len(reports) != due:
        message = f"{counted(due, 'report')} due, one for the position and one for each action"
        raise EngineError("malformed", f"reports: {message}, but got {len(reports)}")
    sent = request["position"]
    players = offer.game.layout.players(sent)
    for index, report in enumerate(reports):
        if offer.omits_legal and isinstance(report, dict):
            report.pop("legal", None)
        violation = _report_violation(offer, report, players)
        if not violation and request.get("views"):
            violation = _views_violation(report, players)
        if violation:
            message = str(Violation(("reports", index, *violation.where), violation.message))
            keys = ".".join(key for key in violation.where if isinstance(key, str))
            raise EngineError("malformed", message, topic=keys)
    loaded = reports[0]["position"]
    if loaded != sent and (change := next(contradictions(offer.game, sent, loaded), None)):
        raise EngineError("adapter", f"the position does not come back as it was loaded: {change}")


def _report_violation(offer: Offer, report: Json, players: int) -> Violation | None:
    """Return the first way in which a report breaks its schema or its seat count, if any."""
    game = offer.game
    if violation := next(schemas.violations(f"{game.name}/report", report), None):
        return violation
    if "legal" not in report and not offer.omits_legal:
        return Violation((), 'the key `legal` is missing; send it, or declare "omits": ["legal"]')
    fields = report["position"] | {"scores": report["scores"]}
    for field, by_seat in game.layout.lists_by_seat(fields, unless_for=players):
        if field.key not in game.layout.step_keys:
            where = field.where if field.key == "scores" else ("position", *field.where)
            return Violation(where, f"must have {players} entries, one a seat, not {len(by_seat)}")
    return None


def _views_violation(report: Json, players: int) -> Violation | None:
    """Return what is wrong with the shape of a report's `views`, if anything."""
    if "views" not in report:
        return Violation((), "the key `views` is missing, which the request asks for")
    if not isinstance(views := report["views"], list) or len(views) != players:
        return Violation(("views",), f"must be a list of {players}, one a seat, not {shown(views)}")
    try:
        orjson.dumps(views)
    except orjson.JSONEncodeError:
        return Violation(("views",), "is nested deeper than the limit of 250")
    return None


def _check_not_error(answer: Json) -> None:
    """Raise an `EngineError` if the engine answered with an `error`."""
    # Some languages write an unset field as null or as empty text.
    error = answer.get("error")
    if error or ("error" in answer and not answer.keys() & {"reports", "games"}):
        text = one_line(error, 1000) if isinstance(error, str) else shown(error, 1000)
        topic = re.sub(r"\d+", "", text)[:30]  # Its numbers differ from one request to the next.
        raise EngineError("refused", f"the engine answered with an error: {text}", topic=topic)
