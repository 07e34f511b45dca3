"""Which of Batang's rules a wrong report points to."""

from collections.abc import Collection

from cardlaw.games.fuzzing import Blame, first_at_work
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.batang import Position, Rulings, reckoning, scores

TABLE_KEYS = ("abacuses", "penny")
ACTION_RULES = ("unload", "stash-limit", "round", "turn", "empty-deck")
RULES = (
    *("tie", "empty-deck", "unload", "elimination", "stash-limit", "done", "next-round"),
    *("match", "turn", "penny", "score", "round"),
)


def reckon(position: Position, rulings: Rulings) -> tuple[list[int], list[Event]]:
    return scores(position, rulings), reckoning(position, rulings)


def blame_position(keys: Collection[str], due: Json, actual: Json, events: list[Event]) -> Blame:
    if any(event.rule == "round" for event in events):
        return Blame(next(iter(keys)), "round")
    has_ended = due["to_move"] is None
    if has_ended != (actual["phase"] in ("shuffle", "over")) or ("phase" in keys and not has_ended):
        return Blame("phase", first_at_work(("empty-deck", "done"), events))
    if has_ended:
        if "out" in keys:
            return Blame("out", first_at_work(("tie", "elimination", "empty-deck"), events))
        if list(keys) == ["starter"]:
            return Blame("starter", "next-round")
        return Blame(next(iter(keys)), "match")
    if "abacuses" in keys or "stashes" in keys:
        return Blame("abacuses", first_at_work(("unload", "turn", "empty-deck"), events))
    if "penny" in keys:
        return Blame("penny", "penny")
    return Blame(next(iter(keys)), "empty-deck" if due["phase"] == "fill" else "turn")


def blame_scores(due: list[int], actual: list[int], reckoning: list[Event]) -> str:
    return "score"
