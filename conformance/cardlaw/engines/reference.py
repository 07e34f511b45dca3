"""The reference, as an engine that speaks the protocol."""

import json
from typing import IO, Any

from cardlaw import spec
from cardlaw.engines.link import MAX_ANSWER, parse
from cardlaw.files import schemas
from cardlaw.files.documents import MAX_STEPS
from cardlaw.games import game_named
from cardlaw.referee import replay as oracle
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
        if len(line) > MAX_ANSWER:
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
            "players": list(game_named(name).reference.SEATS),
            "rulings": {each.name: list(each.options) for each in spec.rulings(name).values()},
        }
        for name in spec.game_names()
    }
    return {"name": "cardlaw-reference", "version": VERSION, "games": games}


def _play(request: Json) -> Json:
    game, position, actions = game_named(request["game"]), request["position"], request["actions"]
    rulings = oracle.rulings_for(game, request["rulings"])
    if flaws := game.reference.flaws(game.load(position), rulings):
        return {"error": f"ill-formed position: the rules require that {'; '.join(flaws)}"}
    if len(actions) > MAX_STEPS:
        return {"error": f"more than the limit of {MAX_STEPS:,} actions"}
    return {"reports": oracle.reports(game, position, actions, rulings)}
