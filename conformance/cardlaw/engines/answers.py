"""Whether an answer can be used, and what an engine says of itself in `hello`."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

import orjson

from cardlaw import spec
from cardlaw.engines.link import EngineError
from cardlaw.files import schemas
from cardlaw.files.schemas import Violation
from cardlaw.games import Game, all_games
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.replay import Referee
from cardlaw.text import Json, counted, one_line, shown, unknown


class Offer(NamedTuple):
    """What an engine plays of one game."""

    game: Game
    players: tuple[int, ...]
    rulings: Mapping[str, list[str]]
    omits_legal: bool
    parts: tuple[str, ...]
    """The optional parts of the protocol."""


class Hello(NamedTuple):
    name: str
    version: str
    games: Mapping[str, Offer]


def check_id(request: Json, answer: Json) -> None:
    """With a wrong `id`, no later answer can be trusted to belong to its request either."""
    if "id" not in answer:
        raise EngineError("garbled", "the answer has no `id`; it must repeat the request's")
    found = answer["id"]
    could_not_parse = found is None and "error" in answer
    if (found != request["id"] or isinstance(found, bool)) and not could_not_parse:
        raise EngineError(
            "garbled", f"id: must be {request['id']}, the request's, not {shown(found)}"
        )


def read_hello(answer: Json, warn: Callable[[str], None]) -> Hello:
    _check_not_error(answer)
    if "op" in answer and "games" not in answer:
        raise EngineError("malformed", "the engine sent the request back")
    if violation := next(schemas.violations("answer#/$defs/hello", answer), None):
        raise EngineError("malformed", str(violation))
    games = {}
    for name, entry in answer["games"].items():
        if game := all_games().get(name):
            games[name] = _offer(game, entry, warn)
        else:
            warn(f"ignoring an {unknown('game', name, all_games())}")
    if not games:
        raise EngineError("malformed", f"games: must name at least one of {', '.join(all_games())}")
    name, version = answer.get("name") or "unnamed", str(answer.get("version", ""))
    return Hello(one_line(name, 200), one_line(version, 80), games)


def _offer(game: Game, entry: Json, warn: Callable[[str], None]) -> Offer:
    rulings = entry.get("rulings", {})
    for name, options in rulings.items():
        where = f"games.{game.name}.rulings"
        if name not in game.rulings:
            raise EngineError("malformed", f"{where}: {unknown('ruling', name, game.rulings)}")
        for option in options:
            if flaw := spec.option_flaw(name, option):
                raise EngineError("malformed", f"{where}.{flaw}")
    seats = game.reference.SEATS
    players = tuple(count for count in seats if count in entry["players"])
    if len(players) < len(set(entry["players"])):
        message = f"games.{game.name}.players: {seats[0]} to {seats[-1]} seats play"
        if not players:
            raise EngineError("malformed", f"{message}, not {shown(entry['players'])}")
        warn(f"{message}; ignoring the other counts")
    for part in entry.get("offers", ()):
        if part not in game.offers:
            warn(f"games.{game.name}.offers: ignoring an {unknown('part', part, game.offers)}")
    parts = tuple(part for part in game.offers if part in entry.get("offers", ()))
    return Offer(game, players, rulings, "legal" in entry.get("omits", ()), parts)


def check_reports(request: Json, answer: Json, offer: Offer) -> None:
    """After this, each report is of the right shape, and the first has the position sent."""
    _check_not_error(answer)
    reports, due = answer.get("reports"), len(request["actions"]) + 1
    if not isinstance(reports, list):
        found = f"not {shown(reports)}" if "reports" in answer else "but the key is missing"
        raise EngineError("malformed", f"reports: must be a list, {found}")
    if len(reports) != due:
        message = f"{counted(due, 'report')} due, one for the position and one for each action"
        raise EngineError("malformed", f"reports: {message}, but got {len(reports)}")
    game, sent, omits_legal = offer.game, request["position"], offer.omits_legal
    players = game.layout.players(sent)
    for report in reports if omits_legal else ():
        if isinstance(report, dict):
            report.pop("legal", None)
    are_sound = _soundness(game, players, omits_legal)(reports)
    for index, report in enumerate(reports):
        violation = None if are_sound else _report_violation(game, report, players, omits_legal)
        if violation := violation or (request.get("views") and _views_violation(report, players)):
            where, message = violation
            keys = ".".join(key for key in where if isinstance(key, str))
            raise EngineError(
                "malformed", str(Violation(("reports", index, *where), message)), topic=keys
            )
    loaded = reports[0]["position"]
    if loaded != sent and (change := next(contradictions(game, sent, loaded), None)):
        raise EngineError("adapter", f"the position does not come back as it was loaded: {change}")


@cache
def _soundness(game: Game, players: int, omits_legal: bool) -> Callable[[object], bool]:
    """A quick test that no report of a list has a `_report_violation`."""
    start = Referee(game, {}).at(game.reference.start(players)).report
    demands: Json = {"required": [] if omits_legal else ["legal"]}
    for field, _ in game.layout.lists_by_seat(start["position"] | {"scores": start["scores"]}):
        part = demands
        for key in field.where if field.key == "scores" else ("position", *field.where):
            part = part.setdefault("properties", {}).setdefault(key, {})
        part.update(minItems=players, maxItems=players)
    return schemas.fits_each(f"{game.name}/report", demands)


def _report_violation(
    game: Game, report: Json, players: int, omits_legal: bool
) -> Violation | None:
    if violation := next(schemas.violations(f"{game.name}/report", report), None):
        return violation
    if "legal" not in report and not omits_legal:
        return Violation((), 'the key `legal` is missing; send it, or declare "omits": ["legal"]')
    for field, by_seat in game.layout.lists_by_seat(
        report["position"] | {"scores": report["scores"]}
    ):
        if field.key not in game.layout.step_keys and len(by_seat) != players:
            where = field.where if field.key == "scores" else ("position", *field.where)
            return Violation(where, f"must have {players} entries, one a seat, not {len(by_seat)}")
    return None


def _views_violation(report: Json, players: int) -> Violation | None:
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
    # Some languages write an unset field as null or as empty text.
    error = answer.get("error")
    if error or ("error" in answer and not answer.keys() & {"reports", "games"}):
        text = one_line(error, 1000) if isinstance(error, str) else shown(error, 1000)
        topic = re.sub(r"\d+", "", text)[:30]  # Its numbers differ from one request to the next.
        raise EngineError("refused", f"the engine answered with an error: {text}", topic=topic)
