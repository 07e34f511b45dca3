"""The reference, as an engine that speaks the protocol."""

import json
from operator import attrgetter
from typing import IO, Any

import orjson

from cardlaw.engines.link import MAX_ANSWER, parse
from cardlaw.files import schemas
from cardlaw.files.documents import MAX_STEPS
from cardlaw.games import all_games
from cardlaw.referee.replay import Line, Referee, Step, ill_formed
from cardlaw.referee.seats import by
from cardlaw.text import Json
from cardlaw.version import VERSION


def answer(request: Any) -> Json:
    """The reference's answer to a request. Anything else gets an error for an answer."""
    number = request.get("id") if isinstance(request, dict) else None
    if violation := next(schemas.violations("request", request), None):
        usable = number if isinstance(number, int | str) else None
        return {"id": usable, "error": f"not a valid request: {violation}"}
    return {"id": number, **(_hello() if request["op"] == "hello" else _play(request))}


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    while line := requests.readline(MAX_ANSWER + 1):
        if len(line.removesuffix(b"\n")) > MAX_ANSWER:
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_ANSWER)
            reply: Json = {"id": None, "error": "the line is longer than the limit of 64 MB"}
        elif line.strip():
            reply = _answer_line(line)
        else:
            continue
        answers.write(json.dumps(reply).encode() + b"\n")
        answers.flush()


def _answer_line(line: bytes) -> Json:
    try:
        request = parse(line)
    except ValueError as error:
        return {"id": None, "error": f"the line is not JSON: {error}"}
    return answer(request)


def _hello() -> Json:
    games = {
        name: {
            "players": list(game.reference.SEATS),
            "rulings": {each.name: list(each.options) for each in game.rulings.values()},
            "offers": list(game.offers),
        }
        for name, game in all_games().items()
    }
    return {"name": "cardlaw-reference", "version": VERSION, "games": games}


def _play(request: Json) -> Json:
    game, actions = all_games()[request["game"]], request["actions"]
    seats = request.get("seats", [None] * len(actions))
    if len(seats) != len(actions):
        return {"error": "not a valid request: `seats` must be as long as `actions`"}
    # In a request, `by` is a surplus word like any other.
    attempts = (
        by(a.replace(" by ", " - "), s if s is None else int(s))
        for a, s in zip(actions, seats, strict=True)
    )
    line = Line(game, request["position"], tuple(attempts))
    referee = Referee(line.game, request["rulings"])
    if flaws := referee.flaws(line.position):
        return {"error": ill_formed(flaws)}
    if len(line.actions) > MAX_STEPS:
        return {"error": f"more than the limit of {MAX_STEPS:,} actions"}
    report = _with_views if request.get("views") else attrgetter("report")
    # A caller may change a report, and those of a rejected action share their parts.
    return {"reports": [orjson.loads(orjson.dumps(report(step))) for step in referee.replay(line)]}


def _with_views(step: Step) -> Json:
    game, position = step.referee.game, step.position
    return step.report | {
        "views": [game.dump(game.secrecy.view(position, n)) for n in range(position.seats)]
    }
