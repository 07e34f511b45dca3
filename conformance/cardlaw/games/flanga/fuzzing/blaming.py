"""Which of Flanga's rules a wrong report points to."""

from collections.abc import Collection

from cardlaw.games.fuzzing import Blame, first_at_work
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.flanga import ZONES, Position, Rulings, reckoning
from cardlaw_reference.flanga.position import NEIGHBOURS
from cardlaw_reference.flanga.totals import totals

TABLE_KEYS = ("up",)
ACTION_RULES = ("lone-king", "king", "queen", "deal", "reshuffle", "bid", "turns")
RULES = (
    *("lone-king", "king", "queen", "bid-effects", "jack-pair", "jack-block", "jack"),
    *("flank-return", "defeat", "suit-doubling", "lead", "tie", "capture", "face-down"),
    *("center-flank", "flank", "flank-value", "total", "reshuffle", "draw", "bid", "turns"),
    *("values", "deal"),
)

_PLAINEST_FIRST = (
    *("values", "suit-doubling", "jack", "jack-pair"),
    *("flank", "center-flank", "flank-value", "jack-block", "face-down"),
)


def reckon(position: Position, rulings: Rulings) -> tuple[dict[str, list[int]], list[Event]]:
    events = reckoning(position, rulings)
    return totals(events, position.seats), events


def blame_position(keys: Collection[str], due: Json, actual: Json, events: list[Event]) -> Blame:
    at_work = {event.rule for event in events}
    if "deal" in at_work:
        return Blame(next(iter(keys)), "deal")
    if "reshuffle" in at_work:
        cards_moved = "hands" in keys or "reserves" in keys
        return Blame("hands", "draw") if cards_moved else Blame(next(iter(keys)), "bid")
    if "total" in at_work:
        return _blame_settling(keys, due, actual, events)
    if "phase" in keys and "lead" not in at_work:
        return Blame("phase", first_at_work(("bid", "turns"), events))
    if "up" in keys or "down" in keys:
        rules = ("bid-effects", "lone-king", "king", "queen", "bid", "turns")
        return Blame("up", first_at_work(rules, events))
    if list(keys) == ["to_move"]:
        return Blame("to_move", first_at_work(("lead", "bid", "turns"), events))
    return Blame(next(iter(keys)), first_at_work(("bid", "turns"), events))


def _blame_settling(keys: Collection[str], due: Json, actual: Json, events: list[Event]) -> Blame:
    if actual["phase"] == "play":
        return Blame("phase", "turns")
    if "reserves" not in keys:
        return Blame(next((key for key in ("out", "phase") if key in keys), "to_move"), "defeat")
    pairs = zip(due["reserves"], actual["reserves"], strict=True)
    astray = {card for ours, theirs in pairs for card in set(ours) ^ set(theirs)}
    moves = [e for e in events if e.rule in ("capture", "tie") and astray.intersection(e.cards)]
    returns = [e for e in events if e.rule == "flank-return"]
    if any(astray.intersection(e.cards) or e.zone in {m.zone for m in moves} for e in returns):
        return Blame("reserves", "flank-return")
    return Blame("reserves", first_at_work(("capture", "tie", "defeat"), moves))


def blame_scores(due: Json, actual: Json, reckoning: list[Event]) -> str:
    """A wrong total spoils those that it flanks into, so the plainest explanation is taken."""
    rules = [
        _rule_of_total(zone, seat, reckoning)
        for zone in ZONES
        for seat, total in enumerate(due[zone])
        if total != actual[zone][seat]
    ]
    return min(rules, key=_PLAINEST_FIRST.index)


def _rule_of_total(zone: str, seat: int, reckoning: list[Event]) -> str:
    """In a shrunk position every card matters, so whatever stands out is taken to be the cause."""
    here = [event for event in reckoning if event.zone == zone]
    rules_here = {event.rule for event in here}
    own = [event.rule for event in here if event.seat == seat]
    next_door = [e for e in reckoning if e.seat == seat and e.zone in NEIGHBOURS[zone]]
    cards_next_door = sum(event.rule == "values" for event in next_door)
    if "face-down" in rules_here or any(event.rule == "face-down" for event in next_door):
        return "face-down"
    if not cards_next_door and "values" in own:
        plain = "suit-doubling" if own.count("values") > 1 else "values"
        return first_at_work(("jack-pair", "jack", plain), here)
    if "jack" in rules_here:
        return "jack-block"
    if cards_next_door > 1 and own.count("flank") == 1:
        return "flank-value"
    return first_at_work(("center-flank", "flank"), next_door)
