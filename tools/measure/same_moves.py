"""Replaying a round's moves under another option, to see what it changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardlaw.referee.replay import Referee, WatchedReferee

from .methods import method_for
from .rounds import Round

PLAY = {"legal": "the legal actions", "course": "what a move leads to", "scores": "a final score"}
"""The words for the aspects that every game has."""

Changes = Mapping[str, bool]
"""Whether each aspect differs. One that cannot be compared is left out."""


def changes_by_option(
    played: Round, others: Sequence[tuple[str, str, Referee]]
) -> Iterator[tuple[str, str, Changes]]:
    """Yield each ruling and option of `Referee.alternatives`, with what it changes in the round.

    Until the reference consults a ruling, its options are all alike, so each replay starts there.
    """
    first_turns = _first_consulted(played)
    unchanged = dict.fromkeys([*PLAY, *_result(played)], False)
    for ruling, option, referee in others:
        turn = first_turns.get(ruling)
        yield ruling, option, unchanged if turn is None else changes(played, referee, turn)


def changes(played: Round, referee: Referee, turn: int = 0) -> Changes:
    """Replay a round from this turn under another referee, and say which aspects differ.

    Where the moves cannot all be made, or do not finish the round, there is no verdict.
    """
    steps = played.steps[: turn + 1]
    step, found = replace(steps[-1], referee=referee), {"legal": False, "course": False}
    for usual in played.steps[turn + 1 :]:
        if step.position.to_move is None:
            break
        if set(step.legal) != set(played.steps[step.number].legal):
            found["legal"] = True
        step = referee.play(step, usual.action)
        if step.refusal:
            return found
        steps.append(step)
        is_settled = step.position.to_move is None and usual.position.to_move is None
        if not is_settled and step.position != usual.position:
            found["course"] = True
    if step.position.to_move is not None:
        return found
    before, after = _result(played), _result(Round(steps))
    return found | {each: before[each] != after[each] for each in before if each in after}


def _first_consulted(played: Round) -> Mapping[str, int]:
    """Return, by ruling, the turn of the round at which the reference first reads it."""
    watched = WatchedReferee(played.steps[0].referee.game, {})
    step = watched.at(played.start)
    turns: dict[str, int] = {}
    for turn, action in enumerate(played.actions):
        step.legal  # noqa: B018 (listing the moves may consult a ruling too)
        step = watched.play(step, action)
        for ruling in watched.consulted:
            turns.setdefault(ruling, turn)
    return turns


def _result(played: Round) -> Mapping[str, object]:
    """Return a round's final scores, and its result by each of the game's own aspects."""
    last = played.steps[-1]
    return {"scores": last.final_scores, **method_for(last.referee.game).result(played)}
