"""Batang for two or three, made of the reference, with one house answer and some bugs."""

import os

import cardlaw

OFFER = {"players": [2, 3], "offers": ["seats"], "rulings": {"match": ["last_standing"]}}
PLAYS = {"tie": "nobody"}


def answer(request):
    """The last seat still in starts each later round.

    No score is below -128, and the penny does not move from E11 to G7, which no scenario shows.
    """
    if request["op"] == "hello":
        return {"id": request["id"], "name": "house", "version": "1", "games": {"batang": OFFER}}
    if "stash N5 N5 N5" in request["actions"]:
        raise RuntimeError("three of a kind")
    reports = ask(request, request["position"], [], [])
    seats = request.get("seats") or [None] * len(request["actions"])
    for action, seat in zip(request["actions"], seats, strict=True):
        before = reports[-1]["position"]
        reports.append(ask(request, before, [action], [seat])[1])
        after = reports[-1]["position"]
        if after["phase"] == "play" and (before["penny"], after["penny"]) == ("E11", "G7"):
            after["penny"] = "E11"
        if before["phase"] != after["phase"] == "shuffle":
            after["starter"] = max({*range(len(after["stashes"]))} - {*after["out"]})
    for report in reports:
        report["scores"] = [max(score, -128) for score in report["scores"]]
    if request["actions"] == ["abacus N13"] and reports[0]["scores"] == [-128, 0]:
        reports[1]["scores"][0] = -128 - os.getpid()
    return {"id": request["id"], "reports": reports}


def worse(request):
    """Gets the same scores wrong, in another way."""
    found = answer(request)
    for report in found.get("reports", ()):
        report["scores"] = [-127 if score == -128 else score for score in report["scores"]]
    return found


def narrower(request):
    """No longer plays with three."""
    found = answer(request)
    return found | {"games": {"batang": OFFER | {"players": [2]}}} if "games" in found else found


def unfilled(request):
    """Answers a `fill` with an error."""
    if any(action.startswith("fill") for action in request.get("actions", ())):
        return {"id": request["id"], "error": "fill is not written yet"}
    return answer(request)


def ask(request, position, actions, seats):
    step = {"position": position, "actions": actions, "seats": seats, "rulings": PLAYS}
    return cardlaw.reference_engine(request | step)["reports"]
