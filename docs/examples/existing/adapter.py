"""What `cardlaw init python` writes, filled in for the engine in goblins.py."""

import json
import sys
import traceback
from copy import deepcopy
from functools import partial
from typing import Any

from goblins import CARDS, IllegalMove, Match

NAME = "goblins"
VERSION = "1.0"

GAMES: dict[str, dict[str, Any]] = {
    "batang": {"players": [2, 3], "omits": ["legal"]},
}


class Paused(Match):
    """Stops where the engine would run on, until an action says to draw or to shuffle."""

    def draw(self):
        pass

    def start_round(self):
        pass


class Stacked:
    """Stands in for the engine's source of randomness."""

    def __init__(self, cards):
        self.cards = cards

    def shuffle(self, deck):
        deck[:] = self.cards


def load(game, position, rulings):
    match = Paused(len(position["stashes"]), rng=None)
    match.alive = [seat for seat in range(match.players) if seat not in position["out"]]
    match.turn, match.starter = position["to_move"], position["starter"]
    match.deck, match.penny = position["deck"], position["penny"]
    match.stashes, match.rows = position["stashes"], position["abacuses"]
    return match


def dump(match):
    between_rounds = "shuffle" if len(match.alive) > 1 else "over"
    return {
        "phase": between_rounds if match.turn is None else "play",
        "to_move": match.turn,
        "starter": match.starter,
        "out": [seat for seat in range(match.players) if seat not in match.alive],
        "penny": match.penny,
        "deck": match.deck,
        "stashes": match.stashes,
        "abacuses": match.rows,
    }


def scores(match):
    return [match.score(seat) for seat in range(match.players)]


def legal(match):
    raise NotImplementedError("the engine cannot list its moves, so GAMES omits them")


def apply(match, action):
    verb, *cards = action.split(" ")
    phase = dump(match)["phase"]
    if verb == "shuffle" and phase == "shuffle" and sorted(cards) == sorted(CARDS):
        match.rng = Stacked(cards)
        Match.start_round(match)
        return True
    if verb in ("stash", "abacus") and phase == "play" and cards[:1] == match.deck[:1]:
        place = match.stash if verb == "stash" else match.lay
        unloads = [partial(match.unload, card) for card in cards[1:]]
        return all_or_none(match, [partial(Match.draw, match), place, *unloads, match.end_turn])
    return False


def all_or_none(match, calls):
    """Undoes the calls that came before a refused one, but not what that one did itself."""
    saved = deepcopy(vars(match))
    for call in calls:
        before = deepcopy(dump(match))
        try:
            call()
        except IllegalMove:
            if dump(match) == before:
                vars(match).update(saved)
            return False
    return True


# ---- Optional: for an engine that serves several players.

# Add "seats" once apply_as() is written, and "views" once view() is.
OFFERS: list[str] = []


def apply_as(state: Any, seat: int, action: str) -> bool:
    """As apply(), but attempted by this seat, perhaps out of turn. Never a shuffle or a deal.

    Hand the seat to the engine as your server would. A check of the turn here would hide its bugs.
    """
    raise NotImplementedError("fill in apply_as() in adapter.py, or take seats out of OFFERS")


def view(state: Any, seat: int) -> Any:
    """All that this seat's client would be sent, as any JSON. Hide nothing more here."""
    raise NotImplementedError("fill in view() in adapter.py, or take views out of OFFERS")


# ---- The protocol. Nothing below needs to change.


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """Also an engine by itself: --engine python:adapter:answer."""
    if request.get("op") == "hello":
        offers = {"offers": OFFERS} if OFFERS else {}
        games = {game: entry | offers for game, entry in GAMES.items()}
        return {"id": request.get("id"), "name": NAME, "version": VERSION, "games": games}
    if request.get("op") != "play":
        raise ValueError("op must be hello or play")
    if request.get("game") not in GAMES:
        raise ValueError(f"game must be one of: {', '.join(GAMES)}")
    viewers = range(seat_count(request["position"]) if request.get("views") else 0)
    state = load(request["game"], request["position"], request["rulings"])

    def report(rejected: bool) -> Any:
        fields = {"position": dump(state), "scores": scores(state), "rejected": rejected}
        if "legal" not in GAMES[request["game"]].get("omits", ()):
            fields["legal"] = list(legal(state))
        if viewers:
            fields["views"] = [view(state, seat) for seat in viewers]
        # A copy, since the next action may change the engine's lists in place.
        return json.loads(json.dumps(fields))

    reports = [report(False)]
    for index, action in enumerate(request["actions"]):
        seat = request["seats"][index] if request.get("seats") else None
        accepted = apply(state, action) if seat is None else apply_as(state, seat, action)
        if not isinstance(accepted, bool):
            hook = "apply" if seat is None else "apply_as"
            raise TypeError(f"{hook}() must return True or False, not {accepted!r}")
        reports.append(report(not accepted))
    return {"id": request.get("id"), "reports": reports}


def seat_count(position: dict[str, Any]) -> int:
    return len(position.get("reserves") or position["stashes"])


def answer_line(line: bytes) -> str:
    number = None
    try:
        request = json.loads(line)
        number = request.get("id")
        return json.dumps(answer(request))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        message = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
        return json.dumps({"id": number, "error": message})


def main() -> None:
    # Whatever the engine prints goes to standard error, clear of the answers.
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        if line.strip():
            print(answer_line(line), file=answers, flush=True)


if __name__ == "__main__":
    main()
