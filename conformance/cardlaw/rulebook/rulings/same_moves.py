"""What an option makes of the very moves that were played under the default."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardlaw.referee.replay import Referee, WatchedReferee
from cardlaw.rulebook.rulings.rounds import Round

PLAY = {"legal": "the legal actions", "course": "what a move leads to", "scores": "a final score"}

Changes = Mapping[str, bool]
"""Whether each aspect differs. One that cannot be compared is left out."""


def changes_by_option(
    played: Round, others: Sequence[tuple[str, str, Referee]]
) -> Iterator[tuple[str, str, Changes]]:
    """For each of `Referee.alternatives`. Until a ruling has a say, its options are all alike."""
    first_say, result = _first_says(played), _result(played)
    unchanged = dict.fromkeys([*PLAY, *result], False)
    for ruling, option, referee in others:
        turn = first_say.get(ruling)
        yield ruling, option, unchanged if turn is None else changes(played, referee, turn)


def changes(played: Round, referee: Referee, turn: int = 0) -> Changes:
    """Where the moves cannot all be made, or do not finish the round, there is no verdict."""
    steps = played.steps[: turn + 1]
    step, found = replace(steps[-1], referee=referee), {"legal": False, "course": False}
    for usual in played.steps[turn + 1 :]:
        if step.position.to_move is None:
            break
        found["legal"] |= set(step.legal) != set(played.steps[step.number].legal)
        steps.append(step := referee.play(step, usual.action))
        if step.refusal:
            return found
        is_settled = step.position.to_move is None and usual.position.to_move is None
        found["course"] |= not is_settled and step.position != usual.position
    if step.position.to_move is not None:
        return found
    before, after = _result(played), _result(played._replace(steps=steps))
    return found | {each: before[each] != after[each] for each in before if each in after}


def _first_says(played: Round) -> Mapping[str, int]:
    watched = WatchedReferee(played.steps[0].referee.game, {})
    step = watched.at(played.start)
    turns: dict[str, int] = {}
    for turn, action in enumerate(played.actions):
        step.legal  # noqa: B018 (listing the moves may consult a ruling too)
        step = watched.play(step, action)
        turns = dict.fromkeys(watched.consulted, turn) | turns
    return turns


def _result(played: Round) -> Mapping[str, object]:
    last = played.steps[-1]
    return {"scores": last.final_scores, **last.referee.game.result(played.events, played.end)}
