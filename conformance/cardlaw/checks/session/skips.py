"""Deciding which scenarios an engine cannot be asked, and what that leaves unchecked."""

from collections.abc import Iterable, Sequence

from cardlaw.checks.session.session import Session
from cardlaw.engines.answers import Hello, Offer
from cardlaw.errors import Gap
from cardlaw.results.verdict import Verdict
from cardlaw.suite import loader
from cardlaw.suite.scenario import Scenario

_NEEDING_A_PART = {"seats": "moves out of turn", "views": "leaked secrets"}
_NAME_THE_OPTION = "mend it, or name in its `rulings` the option that `cardlaw lint` asks for"


def skipped(session: Session, scenario: Scenario) -> Verdict | None:
    """Return the verdict `skipped` if the engine cannot be asked this scenario, or else None.

    A user's scenario that needs an option which it does not name is also a gap of the engine.
    """
    if reason := why_not_played(session.hello, scenario):
        return Verdict(scenario, skip="other seats", note=reason)
    offer, readings = session.hello.games[scenario.game], session.readings
    if lacking := [part for part in scenario.needs if part not in offer.parts]:
        reason = f"the engine does not offer `{lacking[0]}`"
        return Verdict(scenario, skip="not offered", note=reason)
    if reason := readings.why_unplayable(offer.game, scenario.rulings):
        return Verdict(scenario, skip="other options", note=reason)
    unfit = [name for name in scenario.rulings if readings.by_ruling[name].basis == "unfit"]
    if unfit and scenario.is_ill_formed_under_others(unfit):
        return left_to_the_engine(scenario, unfit)
    if offer.omits_legal and scenario.checks == {"legal"}:
        return Verdict(scenario, skip="other", note="the engine omits `legal`")
    if not scenario.is_shipped and (unfair := scenario.why_unfair(session.referee(scenario))):
        reason = f"under the engine's readings: {unfair[0].message}"
        if (gap := Gap(scenario.id, reason, _NAME_THE_OPTION)) not in session.engine.gaps:
            session.engine.gaps.append(gap)
        return Verdict(scenario, skip="other", note=reason)
    return None


def why_not_played(hello: Hello, scenario: Scenario) -> str | None:
    """Say that the engine lacks the scenario's game or seat count, if it does."""
    if scenario.game not in hello.games:
        return f"the engine does not play {scenario.game}"
    if scenario.players not in hello.games[scenario.game].players:
        return f"the engine does not play {scenario.game} with {scenario.players} seats"
    return None


def left_to_the_engine(scenario: Scenario, rulings: Iterable[str]) -> Verdict:
    """Return the verdict `skipped` for a scenario that the engine's own answers wholly decide."""
    names = ", ".join(dict.fromkeys(rulings))
    reason = f"nothing is left to check, since the engine has its own answer to {names}"
    return Verdict(scenario, skip="left to the engine", note=reason)


def playable_scenarios(session: Session, game: str) -> list[Scenario]:
    """List the shipped scenarios of a game that the engine can be asked."""
    return [each for each in loader.shipped() if each.game == game and not skipped(session, each)]


def parts_not_checked(offers: Sequence[Offer]) -> list[str]:
    """Say what goes unchecked because these games of an engine lack `seats` or `views`."""
    subjects, parts = [], []
    for part, subject in _NEEDING_A_PART.items():
        games = [each.game.name for each in offers if part in {*each.game.offers} - {*each.parts}]
        if games:
            subjects.append(f"{subject} in {games[0]}" if len(games) < len(offers) else subject)
            parts.append(f"`{part}`")
    if not parts:
        return []
    return [f"{' and '.join(subjects)}, since the engine does not offer {' or '.join(parts)}"]
