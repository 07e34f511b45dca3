"""An explanation in a few lines: the verdict, how it came about, and what would change it."""

from collections.abc import Iterator, Sequence

from cardlaw.referee.replay import Step
from cardlaw.reports.events import Story, event_lines, place_of, refusal_line
from cardlaw.reports.paragraphs import heading, wrapped
from cardlaw.rulebook.explain.explanation import Alternative, Explanation, deciding_events
from cardlaw.text import counted, one_line, printable

_MOST_STEPS = 6
_MOST_RULINGS = 4


def opening(explanation: Explanation) -> Iterator[str]:
    """What the full account begins with too."""
    for sentence in explanation.verdict:
        yield from map(heading, wrapped(sentence, 0, 2))
    if explanation.steps[-1].if_ended and explanation.is_unfinished:
        yield f"That is if the {explanation.scenario.line.game.display.round_name} ended now."
    for caution in explanation.cautions:
        yield from wrapped(f"Note: {caution}", 0, 2)


def lines(explanation: Explanation) -> Iterator[str]:
    yield from opening(explanation)
    for part in (_the_scenario, _the_moves, _the_arithmetic, _other_rulings):
        if found := list(part(explanation)):
            yield from ["", *found]
    yield from ["", *wrapped(f"{options_line(explanation)}. Add -v for every step and rule.", 0, 2)]


def options_line(explanation: Explanation) -> str:
    scenario, defaults = explanation.scenario, explanation.scenario.line.game.defaults
    named = []
    for name, option in explanation.options.items():
        if option != (own := scenario.rulings.get(name, option)):
            named.append(f"{name}={option} (the scenario is written for {own})")
        elif name in scenario.own:
            named.append(f"{name}={defaults[name]} (the scenario is written for {option})")
        elif option != defaults[name] or name in scenario.rulings:
            named.append(f"{name}={option}")
    others = ["otherwise the defaults"] * (0 < len(named) < len(defaults))
    return f"Rulings: {', '.join(named + others) or 'the defaults'}"


def _the_scenario(explanation: Explanation) -> Iterator[str]:
    scenario = explanation.scenario
    if not (scenario.checks or scenario.why):
        return
    holds = " does not hold" if any(explanation.unmet) else " holds" * bool(scenario.checks)
    why = printable(" ".join(scenario.why.split()))
    yield from wrapped(f"{scenario.id}{holds}{': ' if why else '.'}{why}", 0, 2)
    for step, claim, unmet in zip(
        explanation.steps, scenario.claims, explanation.unmet, strict=True
    ):
        for difference in unmet:
            due = f"`{one_line(step.action, 70)}` is taken to be {'il' * claim.illegal}legal"
            text = due if difference.key == "rejected" else difference
            yield from wrapped(f"Step {step.number}: {text}", 2, 2)


def _the_moves(explanation: Explanation) -> Iterator[str]:
    steps = explanation.steps[1:]
    left_out = len(steps) - _MOST_STEPS if len(steps) > _MOST_STEPS + 2 else 0
    if steps:
        yield heading("The moves") + f", after {counted(left_out, 'other')}" * bool(left_out)
    for step in steps[left_out:]:
        yield from wrapped(f"{step.number}. {_what_happened(step)}", 2, 3)


def _what_happened(step: Step) -> str:
    if step.refusal:
        return refusal_line(step.action, step.refusal)
    reckoned = deciding_events(step) if step.final_scores else ()
    return ". ".join(event.text for event in step.events if event not in reckoned) + "."


def _the_arithmetic(explanation: Explanation) -> Iterator[str]:
    game = explanation.scenario.line.game
    last = explanation.last
    events = deciding_events(last) if last.final_scores and last.before else last.reckoning
    causes, sums, results = Story.of(game, events)
    if sums:
        yield heading("The arithmetic")
        for each in sums:
            yield from wrapped(f"{place_of(each.terms[0])}: {game.words.sum(each.terms)}", 2, 4)
        for line in event_lines(e for e in (*causes, *results) if e.rule in game.words.surprises):
            yield from wrapped(line, 2, 4)


def _other_rulings(explanation: Explanation) -> Iterator[str]:
    telling = [each for each in explanation.alternatives if each.is_decisive]
    slight = [each for each in explanation.alternatives if not (each.is_decisive or each.is_slight)]
    if not telling:
        yield "No other option of any one ruling changes the verdict."
    else:
        yield heading("Under other rulings")
    for each in telling[:_MOST_RULINGS]:
        news = [sentence for sentence in each.verdict if sentence not in explanation.verdict]
        yield from wrapped(f"{each.ruling}={each.option}: {' '.join(news or each.verdict)}", 2, 2)
    yield from _named("Also the verdict", telling[_MOST_RULINGS:])
    yield from _named("These change only a total", slight)


def _named(label: str, alternatives: Sequence[Alternative]) -> list[str]:
    names = ", ".join(f"{each.ruling}={each.option}" for each in alternatives)
    return wrapped(f"{label}: {names}.", 2, 2) if names else []
