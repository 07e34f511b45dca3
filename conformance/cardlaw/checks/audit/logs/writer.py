"""From play on the reference to the records of a log."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from cardlaw.checks.audit.logs.sources import YAML_ENDINGS
from cardlaw.errors import CardlawError
from cardlaw.files import atomic
from cardlaw.referee.replay import Step
from cardlaw.text import Json


def records_of(steps: Sequence[Step]) -> Iterator[Json]:
    """Each action, chance's too, with the scores after it, or with how it ended its round."""
    game = steps[0].referee.game
    yield {"game": game.name, "players": steps[0].position.seats}
    for before, step in pairwise(steps):
        if (seat := before.position.to_move) is None:
            yield {"do": step.action}
        elif step.position.to_move is None:
            final = {"final_scores": step.final_scores} if step.final_scores else {}
            yield {"seat": seat, "do": step.action, **final, "out": list(step.position.out)}
        else:
            yield {"seat": seat, "do": step.action, "scores": step.report["scores"]}


def _opening(path: Path) -> str:
    """How each line begins."""
    return "- " if path.suffix.lower() in YAML_ENDINGS else ""


def check_is_a_log(path: Path) -> None:
    """Fails now, rather than after the game, if it could not be added."""
    atomic.check_writable(path)
    atomic.check_ours(path, _opening(path) + r'\{"game": ', "a log")


def add_game(path: Path, steps: Sequence[Step]) -> None:
    text = "".join(f"{_opening(path)}{json.dumps(record)}\n" for record in records_of(steps))
    try:
        is_begun = path.is_file() and path.stat().st_size
        with path.open("a", encoding="utf-8") as file:
            # The blank line also ends a last line that an editor has left open.
            file.write(f"\n{text}" if is_begun else text)
    except OSError as error:
        cause = f"{path} cannot be written: {error.strerror}"
        raise CardlawError(f"{cause}. Here is the game:\n\n{text}") from None
