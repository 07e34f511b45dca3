"""Which of Flanga's rules a wrong report points to."""

from collections.abc import Collection

from cardlaw.games.fuzzing import Blame, first_at_work
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.flanga import ZONES, Position, Rulings, reckoning
from cardlaw_reference.flanga.totals import totals

TABLE_KEYS = ("up",)
ACTION_RULES = ("lone-king", "king", "queen", "deal", "reshuffle", "bid", "turns")
RULES = (
    *("lone-king", "king", "queen", "bid-effects", "jack-pair", "jack-block", "jack"),
    *("flank-return", "defeat", "suit-doubling", "lead", "tie", "capture", "face-down"),
    *("center-flank", "flank", "flank-value", "total", "reshuffle", "draw", "bid", "turns"),
    *("values", "deal"),
)

_OF_TOTALS = ("jack-block", "jack-pair", "jack", "suit-doubling", "flank", "face-down", "values")
_PLAINEST_FIRST = (
    "values",
    "suit-doubling",
    "jack",
    "jack-pair",
    "face-down",
    "flank",
    "jack-block",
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
    rule = min(rules, key=_PLAINEST_FIRST.index)
    flanks = [event for event in reckoning if event.rule == "flank"]
    if rule == "flank" and any(len(event.cards) > 1 for event in flanks):
        return "flank-value"
    from_center = all(event.zone != "center" for event in flanks)
    if rule == "flank" and from_center:
        return first_at_work(("center-flank", "flank"), reckoning)
    return rule


def _rule_of_total(zone: str, seat: int, reckoning: list[Event]) -> str:
    in_zone = [event for event in reckoning if event.zone == zone]
    own = [event for event in in_zone if event.seat == seat]
    if not own:
        return "flank"
    jacks = [event for event in in_zone if event.rule in ("jack", "jack-pair")]
    return first_at_work(_OF_TOTALS, own + jacks)
