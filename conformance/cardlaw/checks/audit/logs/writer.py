"""Writing the log of a game that was played on the reference."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from cardlaw.checks.audit.logs.files import YAML_ENDINGS
from cardlaw.checks.audit.logs.shapes import ABANDONED
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.referee.replay import Step
from cardlaw.text import Json


def records_of(steps: Sequence[Step]) -> Iterator[Json]:
    """Yield the records of a game's log: its start, and then each action, chance's too.

    A seat's action comes with the scores after it, or with how it ended its round. A game that
    stops before its end is logged as abandoned.
    """
    game = steps[0].referee.game
    yield {"game": game.name, "players": steps[0].position.seats}
    for before, step in pairwise(steps):
        if (seat := before.position.to_move) is None:
            yield {"do": step.action}
        elif step.position.to_move is None:
            final = {"final_scores": step.final_scores} if step.final_scores else {}
            over = {"phase": "over"} if step.position.phase == "over" else {}
            yield {"seat": seat, "do": step.action, **final, "out": list(step.position.out), **over}
        else:
            yield {"seat": seat, "do": step.action, "scores": step.report["scores"]}
    if steps[-1].position.phase != "over":
        yield {ABANDONED: True}


def _line_prefix(path: Path) -> str:
    """Return what begins each line of this log: a dash in YAML, and nothing in JSON Lines."""
    return "- " if path.suffix.lower() in YAML_ENDINGS else ""


def check_can_add_game(path: Path) -> None:
    """Raise a `CardlawError` if a game could not be added to this file, before it is played."""
    atomic.check_writable(path)
    atomic.check_may_replace(path, _line_prefix(path) + r'\{"game": ', "a log")


def add_game(path: Path, steps: Sequence[Step]) -> None:
    """Append a game to a log. If that fails, the error's message holds the game."""
    text = "".join(f"{_line_prefix(path)}{json.dumps(record)}\n" for record in records_of(steps))
    try:
        is_begun = path.is_file() and path.stat().st_size > 0
        with path.open("a", encoding="utf-8") as file:
            # The blank line also ends a last line that an editor has left open.
            file.write(f"\n{text}" if is_begun else text)
    except OSError as error:
        cause = f"{path} cannot be written: {error.strerror}"
        raise CardlawError(f"{cause}. Here is the game:\n\n{text}") from None
