"""Finding a small position and action that show what a wrong line of a log got wrong."""

from dataclasses import replace
from pathlib import Path

from cardlaw.checks.audit.wrong_lines import WrongLine
from cardlaw.checks.lint import find_untruths
from cardlaw.checks.saving import save, scenario_of, write_up
from cardlaw.checks.short_lines import lengthen, shorten
from cardlaw.games.fields import Field
from cardlaw.games.game import Position, ShortLine
from cardlaw.referee.comparison import Difference
from cardlaw.referee.mismatches import JudgedReport
from cardlaw.referee.replay import Line, Step
from cardlaw.results.causes import Cause
from cardlaw.results.finding import bare_scenario
from cardlaw.suite.scenario import Scenario
from cardlaw.text import one_line


def save_example(folder: Path, cause: Cause) -> bool:
    """Save the simplest finding of a cause that a true scenario can show. Says if there is one."""
    for finding in cause.findings:
        if not (finding.scenario and cause.likeliest):
            continue
        why = f"Found in a log, at {one_line(finding.place)} ({one_line(finding.message)})."
        finding.scenario = replace(finding.scenario, why=why)
        finding.entry = write_up(finding, cause.likeliest, "audit")
        built = scenario_of(finding.line.game, finding.entry)
        if built and not any(find_untruths(built)):
            save(folder, finding)
            return True
    return False


def example_of(wrong: WrongLine, mismatch: JudgedReport) -> tuple[Scenario | None, JudgedReport]:
    """Return a short line like a log's wrong step, and the mismatch in the fields it must expect.

    The line is None if no well-formed position allows or forbids the action as the log's did.
    """
    if wrong.is_breach:
        return None, mismatch
    referee, short = wrong.step.referee, _short_line(wrong)
    line = lengthen(referee.game, short)
    if line is None or referee.flaws(line.position):
        return None, mismatch
    last = referee.replay(line)[-1]
    if bool(last.refusal) != (wrong.key == "rejected"):
        return None, mismatch
    if keys := _keys_to_expect(wrong, mismatch.differences[0].key, last):
        mismatch = mismatch._replace(differences=[Difference(Field(key), [], []) for key in keys])
    return replace(bare_scenario(line, {}), given=short.given), mismatch


def _short_line(wrong: WrongLine) -> ShortLine:
    """Return the least position, and any actions, in which the wrong key would show again."""
    step, game = wrong.step, wrong.step.referee.game

    def excerpt(position: Position, action: str, is_whole: bool = False) -> ShortLine:
        """Make a short line of a position that has unseen cards, and an action in it."""
        position, actions = game.tracker().scenario_start(position, action, is_whole)
        return shorten(Line(game, game.dump(position), tuple(filter(None, actions))))

    is_under_way = step.position.to_move is not None
    if step.before is None or (is_under_way and wrong.key in ("scores", "legal")):
        short = excerpt(step.position, "")
        # Scores come from the table alone, and a short form makes up what the seats hold.
        held = game.tracker.held if wrong.key == "scores" else ()
        return short._replace(given={k: v for k, v in short.given.items() if k not in held})
    is_ending = not is_under_way and wrong.key in ("phase", *game.layout.seat_keys)
    is_whole = is_ending or wrong.key in game.layout.card_keys
    short = excerpt(step.before.position, step.action, is_whole)
    if wrong.key == "final_scores" and step.final_scores:
        # A report has no scores for a round that has ended.
        line = lengthen(game, short)
        if line and (earlier := game.judging.without_round_end(game.load(line.position))):
            return excerpt(earlier, step.action)
    return short


def _keys_to_expect(wrong: WrongLine, key: str, last: Step) -> list[str]:
    """List the keys that show the mistake better than the wrong key itself, if there are any.

    They are what a pile gained, in place of the pile; or all that the end of a round decides.
    """
    layout = last.referee.game.layout
    if wrong.key not in layout.card_keys and key in layout.step_keys.values():
        return [gain for gain, pile in layout.step_keys.items() if pile == key]
    if last.position.to_move is None and key in ("phase", *layout.seat_keys):
        return ["phase", *(each for each in layout.seat_keys if each != "to_move")]
    return []
