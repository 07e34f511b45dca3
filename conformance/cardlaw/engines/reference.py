"""The reference, as an engine that speaks the protocol."""

import json
from typing import IO, Any

import orjson

from cardlaw.engines.link import MAX_ANSWER, parse
from cardlaw.files import schemas
from cardlaw.files.tree import MAX_STEPS
from cardlaw.games import all_games
from cardlaw.referee.replay import Line, Referee, Step, ill_formed
from cardlaw.referee.seats import with_seat
from cardlaw.text import Json
from cardlaw.version import VERSION


def answer(request: Any) -> Json:
    """Return the reference's answer to a request, which is an error if the request is not valid."""
    number = request.get("id") if isinstance(request, dict) else None
    if violation := next(schemas.violations("request", request), None):
        usable = number if isinstance(number, int | str) else None
        return {"id": usable, "error": f"not a valid request: {violation}"}
    return {"id": number, **(_hello() if request["op"] == "hello" else _play(request))}


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    """Answer each line of `requests` with a line on `answers`, until the requests end."""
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
    """Return the answer to one line of input, which is an error if the line is not JSON."""
    try:
        request = parse(line)
    except ValueError as error:
        return {"id": None, "error": f"the line is not JSON: {error}"}
    return answer(request)


def _hello() -> Json:
    """Return the answer to `hello`, without its `id`: every game, seat count and option."""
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
    """Return the answer to a `play` request that fits its schema, without its `id`."""
    game, actions = all_games()[request["game"]], request["actions"]
    seats = request.get("seats", [None] * len(actions))
    if len(seats) != len(actions):
        return {"error": "not a valid request: `seats` must be as long as `actions`"}
    # In a request, `by` is a surplus word like any other.
    attempts = (
        with_seat(action.replace(" by ", " - "), None if seat is None else int(seat))
        for action, seat in zip(actions, seats, strict=True)
    )
    line = Line(game, request["position"], tuple(attempts))
    referee = Referee(line.game, request["rulings"])
    if flaws := referee.flaws(line.position):
        return {"error": ill_formed(flaws)}
    if len(line.actions) > MAX_STEPS:
        return {"error": f"more than the limit of {MAX_STEPS:,} actions"}
    steps = referee.replay(line)
    reports = [_report_with_views(step) if request.get("views") else step.report for step in steps]
    # A caller may change a report, and those of a rejected action share their parts.
    return {"reports": orjson.loads(orjson.dumps(reports))}


def _report_with_views(step: Step) -> Json:
    """Return a step's report, with what each seat may see added under `views`."""
    game, position = step.referee.game, step.position
    views = [game.dump(game.secrecy.view(position, seat)) for seat in range(position.seats)]
    return step.report | {"views": views}
