"""From a wrong line of a log to a small scenario that is true by the rules."""

from dataclasses import replace
from pathlib import Path

from cardlaw.checks.audit.breaches import Breach
from cardlaw.checks.audit.faults import Fault, as_mismatch
from cardlaw.checks.causes import Cause
from cardlaw.checks.fuzz.short_lines import position_of, short_line_of
from cardlaw.checks.lint import missing_rulings, untrue
from cardlaw.games.game import Position, ShortLine
from cardlaw.referee.comparison import facts
from cardlaw.referee.replay import Line, Step
from cardlaw.suite import findings
from cardlaw.suite.short_forms import expand
from cardlaw.text import Json, one_line


def save(folder: Path, cause: Cause[Fault]) -> bool:
    """Saves the simplest of its faults that a scenario can tell. Says whether there is one."""
    for fault in cause.verdicts:
        if fault.log and (entry := _entry(fault, (cause.rule or fault.rule).partition("/")[2])):
            fault.saved = findings.save(folder, fault.log.game.name, entry, "audit")
            return True
    return False


def _entry(fault: Fault, rule: str) -> Json | None:
    assert fault.breach
    referee, sketch = fault.breach.step.referee, _sketch(fault.breach)
    game, played = referee.game, referee.played
    position = position_of(game, sketch)
    if position is None or referee.flaws(position):
        return None
    last = referee.replay(Line(game, position, sketch.actions))[-1]
    if bool(last.refusal) != (fault.breach.key == "rejected"):
        return None
    expect = {"expect": _expected(fault.breach, last)}
    final = {"illegal": last.action} if last.refusal else {"do": last.action, **expect}
    entry: Json = {
        "why": f"Found in a log, at {one_line(fault.id)} ({one_line(fault.message)}).",
        "rules": [rule],
        "rulings": played,
        "players": sketch.players,
        "given": sketch.given,
        **({"steps": [*sketch.actions[:-1], final]} if sketch.actions else expect),
    }
    scenario = expand(game, entry, Path(), [])
    if scenario is None or any(untrue(scenario)):
        return None
    needed = missing_rulings(replace(scenario, rulings={}), played)
    return {key: value for key, value in (entry | {"rulings": needed}).items() if value != {}}


def _sketch(breach: Breach) -> ShortLine:
    step, game = breach.step, breach.step.referee.game

    def short(position: Position, action: str, is_whole: bool = False) -> ShortLine:
        position, actions = game.tracker().given(position, action, is_whole)
        return short_line_of(game, game.dump(position), tuple(filter(None, actions)))

    if step.before is None or (
        breach.key in ("scores", "legal") and step.position.to_move is not None
    ):
        sketch = short(step.position, "")
        # Scores come from the table alone, and a short form makes up what the seats hold.
        held = game.tracker().held if breach.key == "scores" else ()
        return sketch._replace(given={k: v for k, v in sketch.given.items() if k not in held})
    is_ending = step.position.to_move is None and breach.key in ("phase", *game.layout.seat_keys)
    sketch = short(
        step.before.position, step.action, is_ending or breach.key in game.layout.card_keys
    )
    if breach.key == "final_scores" and step.final_scores:
        # A report has no scores for a round that has ended.
        whole = position_of(game, sketch)
        if whole and (earlier := game.judging.postponed(game.load(whole))):
            return short(earlier, step.action)
    return sketch


def _expected(breach: Breach, last: Step) -> Json:
    game, mismatch = last.referee.game, as_mismatch(breach)
    right = facts(game, last.report, (last.before or last).report)
    key, zone, _ = mismatch.differences[0].field
    if zone:
        return {key: {zone: right[key][zone]}}
    keys = [key]
    if breach.key not in game.layout.card_keys and key in game.layout.step_keys.values():
        keys = [gain for gain, pile in game.layout.step_keys.items() if pile == key]
    elif last.position.to_move is None and key in ("phase", *game.layout.seat_keys):
        keys = ["phase", *(each for each in game.layout.seat_keys if each != "to_move")]
    return {k: right[k] for k in keys if k in right and game.layout.is_compared(k, right["phase"])}
