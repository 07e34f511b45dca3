"""Joining the causes that several checks of one engine have found."""

from collections.abc import Sequence

from cardlaw.results.causes import Cause
from cardlaw.results.finding import Finding


def join_causes(by_check: Sequence[Sequence[Cause]]) -> list[Cause]:
    """Return one list of causes, in which a bug that several checks show stands once.

    An earlier check has smaller examples and names the rule more surely. So a later cause is
    added to an earlier one that accounts for it, which keeps its name and its first example.
    """
    joined: list[Cause] = []
    for causes in by_check:
        earlier = list(joined)
        for cause in causes:
            homes = [each for each in earlier if _is_same(each, cause)]
            homes += [each for each in earlier if _accounts_for(each, cause)]
            homes += [each for each in earlier if _may_show_in_logs_as(each, cause)]
            if homes:
                places = set(homes[0].results)
                homes[0].findings.extend(f for f in cause.findings if f.place not in places)
            else:
                joined.append(cause._replace(findings=list(cause.findings)))
    return sorted(joined, key=lambda cause: cause.kind == "unlisted")


def _is_same(one: Cause, other: Cause) -> bool:
    """Say whether two causes are of one kind, and name the same error, ruling or rule."""
    ours, theirs = one.findings[0], other.findings[0]
    if one.kind != other.kind or ours.forbidden != theirs.forbidden:
        return False
    if one.kind != "fault" or ours.forbidden:
        return one.ruling == other.ruling
    if ours.error or theirs.error:
        return bool(ours.error and theirs.error and ours.error.cause == theirs.error.cause)
    return other.likeliest is not None and other.likeliest in (one.rule, *one.likely)


def _accounts_for(fault: Cause, other: Cause) -> bool:
    """Say whether a fault could be behind most of another cause's wrong answers."""
    rule, keys = fault.likeliest, {each.clue.key for each in fault.findings if each.clue}
    if fault.kind != "fault" or rule is None:
        return False

    def is_explained(finding: Finding) -> bool:
        """Say whether the rule was at work in a finding, and spoils its key or the scores."""
        clue = finding.clue
        return bool(clue and clue.key and clue.involves(rule) and keys & {clue.key, "scores"})

    return 2 * sum(map(is_explained, other.findings)) > len(other.findings)


def _may_show_in_logs_as(fault: Cause, other: Cause) -> bool:
    """Say whether a fault in a game's play could be behind a cause that is found in its logs.

    A log shows little of the table, so a fault comes to light there late, and in another key or
    as another option. But one that only allows or refuses the wrong moves spoils no score.
    """
    first, keys = other.findings[0], {each.clue.key for each in fault.findings if each.clue}
    is_in_play = fault.kind == "fault" and keys - {"views"}
    is_from_logs = first.excerpt or first.is_unlike_the_adapter
    if not (is_in_play and is_from_logs and _game_of(fault) == _game_of(other)):
        return False
    is_score = first.clue and first.clue.key in ("scores", "final_scores")
    return not (is_score and keys <= {"legal", "rejected"})


def _game_of(cause: Cause) -> str:
    """Return the name of the game whose rule a cause is about, or nothing if it names no rule."""
    return (cause.likeliest or "").partition("/")[0]
