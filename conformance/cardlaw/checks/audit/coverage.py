"""Summing up what the logs of one game did and did not exercise."""

from collections.abc import Iterator, Sequence

from cardlaw.checks.audit.game_audit import ENOUGH_EVIDENCE, GameAudit
from cardlaw.checks.audit.shuffles import ENOUGH_GAMES, MOST_GAMES, SLIGHT
from cardlaw.referee.readings import Readings
from cardlaw.results.result import ENDINGS, Coverage
from cardlaw.text import Json, counted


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
            **{way: audit.endings[way] for way in ENDINGS},
            "moves_not_followed": audit.not_followed.total(),
            "moves_within_bounds": audit.within_bounds,
            "evidence": {name: _evidence(audit, name) for name in audit.game.rulings},
            "claims": +audit.claims,
            "shuffle": state,
        },
    )


def not_checked(audits: Sequence[GameAudit]) -> list[str]:
    """List in words what these logs cannot show."""
    lacks = []
    for audit in audits:
        name = audit.game.name
        if not (audit.wrong_games or audit.claims["scores"] or audit.claims["final_scores"]):
            lacks.append(f"the arithmetic of {name}, since no line has `scores` or `final_scores`")
        if audit.shuffles is None:
            lacks.append(f"the shuffle of {name}, since the logs are seeded")
        elif audit.shuffles.state(not audit.wrong_games) == "too few":
            lacks.append(f"the shuffle of {name}, which takes up to {ENOUGH_GAMES:,} games")
        elif audit.shuffles.games < ENOUGH_GAMES or not audit.shuffles.would_show(SLIGHT):
            lacks.append(f"a slight bias in {name}'s shuffle, which takes {ENOUGH_GAMES:,} games")
    return lacks


def _move_notes(audit: GameAudit) -> Iterator[str]:
    """Yield sentences on the claims that were checked, and the play that was checked in part."""
    claims = ", ".join(f"`{key}` on {count:,}" for key, count in (+audit.claims).most_common())
    yield f"Keys checked, and on how many lines: {claims or 'none'}."
    if audit.within_bounds:
        moves = counted(audit.within_bounds, "move")
        yield f"Held to the bounds alone: {moves} that the rules cannot follow after an own answer."
    if wrong := sum(each.count for each in audit.wrong_games):
        yield f"Followed only up to a wrong line, and so not finished: {counted(wrong, 'game')}."


def _evidence(audit: GameAudit, name: str) -> Json:
    """Give the JSON report's entry on how much the logs show of one ruling."""
    ruled_out = {option: lines.first for (n, option), lines in audit.refuted.items() if n == name}
    return {"games": audit.evidence(name), "ruled_out": ruled_out}


def _ruling_notes(audit: GameAudit, readings: Readings) -> Iterator[str]:
    """Yield sentences on the rulings that were learnt, with their evidence, and on the others."""
    learnt, few, still_open, untested = [], [], [], []
    for name, ruling in audit.game.rulings.items():
        basis, fitting = readings.reported[name].basis, audit.fitting(name)
        if basis == "learnt":
            learnt.append(f"{name}={fitting[0]}")
            if (games := audit.evidence(name)) < ENOUGH_EVIDENCE:
                few.append(f"{name} ({counted(games, 'game')})")
        elif basis == "open":
            is_narrowed = len(fitting) < len(ruling.options)
            still_open.append(f"{name} ({' or '.join(fitting)})" if is_narrowed else name)
        elif name in audit.learner.pins and len(fitting) > 1 and not audit.arisen[name]:
            untested.append(name)
    caveat = ", if no fault misleads" if audit.wrong_games else ""
    groups = {
        f"Learnt, since a line rules out each other listed option{caveat}": learnt,
        "Learnt from so few games that an unlisted answer could fit too": few,
        "Open, since these logs do not show the engine's option": still_open,
        "Pinned, but no line puts them to the test": untested,
    }
    yield from (f"{label}: {', '.join(names)}." for label, names in groups.items() if names)


def _shuffle_note(audit: GameAudit, state: str) -> str:
    """Say in a sentence what the test of the shuffle showed, and on how large a sample."""
    sample = counted(audit.shuffles.games if audit.shuffles else 0, "game")
    if audit.games > MOST_GAMES:
        sample += ", from the start of the logs"
    sentences = {
        "seeded": "not tested, since the logs are seeded.",
        "unfair": f"not fair, in {sample}.",
        "untested": "bias is tested once the moves pass.",
        "too few": "there are too few games to tell.",
        "no fault": f"no fixed seed or bias shows in {sample}.",
    }
    return f"Shuffle: {sentences[state]}"
