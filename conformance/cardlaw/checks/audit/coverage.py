"""Summing up what the logs of one game did and did not exercise."""

from collections.abc import Iterator

from cardlaw.checks.audit.game_audit import GameAudit
from cardlaw.checks.audit.replay import TOO_MANY_WAYS
from cardlaw.checks.audit.shuffles import ENOUGH_GAMES, MOST_GAMES
from cardlaw.referee.readings import Readings
from cardlaw.results.result import Coverage
from cardlaw.text import counted


def coverage_of(audit: GameAudit, readings: Readings) -> Coverage:
    """Sum up what the audit of one game has covered, in numbers and in words."""
    state = audit.shuffles.state(not audit.wrong_games) if audit.shuffles else "seeded"
    return Coverage(
        audit.game,
        audit.players,
        {"games": audit.games, "moves": audit.moves},
        {rule: audit.at_work[rule] for rule in audit.game.rules_under()},
        notes=[*_move_notes(audit), *_ruling_notes(audit, readings), _shuffle_note(audit, state)],
        details={
            "moves_not_followed": audit.not_followed.total(),
            "claims": +audit.claims,
            "shuffle": state,
        },
    )


def _move_notes(audit: GameAudit) -> Iterator[str]:
    """Yield sentences on the claims that were checked, and the moves that could not be."""
    claims = ", ".join(f"{key} {count:,}" for key, count in (+audit.claims).most_common())
    yield f"Checked besides the moves: {claims or 'none'}."
    if not (audit.wrong_games or audit.claims["scores"] or audit.claims["final_scores"]):
        yield "No line has `scores` or `final_scores`, so most slips of arithmetic would not show."
    for reason, moves in (+audit.not_followed).items():
        why = f"an own answer to {reason} leads to play that the reference cannot follow"
        if reason == TOO_MANY_WAYS:
            why = "the own answers leave too much open; log `seat`, `scores` and `out`"
        yield f"Not checked: {counted(moves, 'move')}, since {why}."


def _ruling_notes(audit: GameAudit, readings: Readings) -> Iterator[str]:
    """Yield sentences on the rulings that the play settled, left unsettled, or never raised."""
    learner, settled, unsettled, absent = audit.learner, [], [], []
    for name in learner.free:
        if name in learner.own or readings.by_ruling[name].basis == "unfit":
            continue
        if len(fitting := audit.fitting(name)) == 1:
            settled.append(f"{name}={fitting[0]}")
        elif audit.arisen[name]:
            unsettled.append(f"{name} ({' or '.join(fitting)})")
        else:
            absent.append(name)
    absent += [n for n in learner.pins if not audit.arisen[n] and len(audit.fitting(n)) > 1]
    caveat = ", if no fault misleads" if audit.wrong_games else ""
    groups = {
        f"Rulings settled by the play{caveat}": settled,
        "Arose, but not settled": unsettled,
        "Never arose, so that any option fits": absent,
    }
    yield from (f"{label}: {', '.join(names)}." for label, names in groups.items() if names)


def _shuffle_note(audit: GameAudit, state: str) -> str:
    """Say in a sentence what the test of the shuffle showed, and on how large a sample."""
    sample = counted(audit.games, "game")
    if audit.games > MOST_GAMES:
        sample = f"the first {MOST_GAMES:,} games"
    enough = f"takes up to {ENOUGH_GAMES:,} games"
    slight = f" The sample is too small for a slight bias, which {enough}."
    sentences = {
        "seeded": "not tested, since the logs are seeded.",
        "unfair": f"not fair, in {sample}.",
        "untested": "no fixed seed shows. Bias is tested once the moves pass.",
        "too few": f"the sample is too small to tell a bias, which {enough}.",
        "no fault": f"no fixed seed or bias shows in {sample}.",
    }
    is_slight_open = state == "no fault" and audit.games < ENOUGH_GAMES
    return f"Shuffle: {sentences[state]}{slight if is_slight_open else ''}"
