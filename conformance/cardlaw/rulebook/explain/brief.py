"""The short text of `explain`: the verdict, how it came about, and what would change it."""

from collections.abc import Iterator, Sequence

from cardlaw.referee.replay import Step
from cardlaw.reports.events import Story, event_lines, refusal_line
from cardlaw.reports.paragraphs import heading, wrapped
from cardlaw.rulebook.explain.explanation import Alternative, Explanation, deciding_events
from cardlaw.text import counted, one_line

_MOST_STEPS = 6
_MOST_RULINGS = 4


def opening(explanation: Explanation) -> Iterator[str]:
    """Yield the lines of text with which `explain` always begins: the verdict and any cautions."""
    for sentence in explanation.verdict:
        yield from map(heading, wrapped(sentence, 0, 2))
    for caution in explanation.cautions:
        yield from wrapped(f"Note: {caution}", 0, 2)


def lines(explanation: Explanation) -> Iterator[str]:
    """Yield, line by line, the text that `explain` prints without `-v`."""
    yield from opening(explanation)
    if not explanation.is_as_given:
        yield from ["", *wrapped(f"{options_line(explanation)}.", 0, 2)]
        return
    for part in (_scenario_lines, _move_lines, _arithmetic_lines, _alternative_lines):
        if found := list(part(explanation)):
            yield from ["", *found]
    yield from ["", *wrapped(f"{options_line(explanation)}. Add -v for every step and rule.", 0, 2)]


def options_line(explanation: Explanation) -> str:
    """Return the text `Rulings: ...`, with the options that are no default or that are named."""
    scenario, defaults = explanation.scenario, explanation.game.defaults
    named = []
    for name, option in explanation.options.items():
        if option != (own := scenario.rulings.get(name, option)):
            named.append(f"{name}={option} (the scenario is written for {own})")
        elif name in scenario.own:
            named.append(f"{name}={defaults[name]} (the scenario is written for {option})")
        elif option != defaults[name] or name in scenario.rulings:
            named.append(f"{name}={option}")
    if 0 < len(named) < len(defaults):
        named.append("otherwise the defaults")
    return f"Rulings: {', '.join(named) or 'the defaults'}"


def _scenario_lines(explanation: Explanation) -> Iterator[str]:
    """Yield lines of text: whether the scenario holds, its `why`, and each unmet expectation.

    A bare position, with no `why` and no expectation, yields nothing.
    """
    scenario = explanation.scenario
    if not (scenario.checks or scenario.why):
        return
    title = scenario.id
    if any(explanation.unmet):
        title += " does not hold"
    elif scenario.checks:
        title += " holds"
    yield from wrapped(f"{title}: {explanation.why}" if explanation.why else f"{title}.", 0, 2)
    for step, unmet in zip(explanation.steps, explanation.unmet, strict=True):
        legality = "illegal" if scenario.claims[step.number].illegal else "legal"
        for difference in unmet:
            due = f"`{one_line(step.action, 70)}` is taken to be {legality}"
            text = due if difference.key == "rejected" else difference
            yield from wrapped(f"Step {step.number}: {text}", 2, 2)


def _move_lines(explanation: Explanation) -> Iterator[str]:
    """Yield the numbered moves as lines of text; only the last few if there are many."""
    steps = explanation.steps[1:]
    if len(steps) > _MOST_STEPS + 2:
        yield f"{heading('The moves')}, after {counted(len(steps) - _MOST_STEPS, 'other')}"
        steps = steps[-_MOST_STEPS:]
    elif steps:
        yield heading("The moves")
    for step in steps:
        yield from wrapped(f"{step.number}. {_describe_step(step)}", 2, 3)


def _describe_step(step: Step) -> str:
    """Return sentences on what a step did, without the round's scoring, or why it was refused."""
    if step.refusal:
        return refusal_line(step.action, step.refusal)
    reckoned = deciding_events(step) if step.final_scores else ()
    return ". ".join(event.text for event in step.events if event not in reckoned) + "."


def _arithmetic_lines(explanation: Explanation) -> Iterator[str]:
    """Yield lines of text with each score's arithmetic, and then why some cards did not count."""
    game, last = explanation.game, explanation.last
    if any(step.refusal for step in explanation.steps) and not explanation.scenario.checks:
        return
    events = deciding_events(last) if last.final_scores and last.before else last.reckoning
    lead_up, sums, results = Story.of(game, events)
    if sums:
        yield heading("The arithmetic")
        for each in sums:
            yield from wrapped(f"{each.place}: {game.words.sum_line(each.terms)}", 2, 4)
        blocks = (each for each in (*lead_up, *results) if each.rule in game.words.blocking_rules)
        for line in event_lines(blocks):
            yield from wrapped(line, 2, 4)


def _alternative_lines(explanation: Explanation) -> Iterator[str]:
    """Yield lines of text: the verdicts under a few options that change it, then others' names."""
    decisive = [each for each in explanation.alternatives if each.is_decisive]
    minor = [each for each in explanation.alternatives if not (each.is_decisive or each.is_slight)]
    if decisive:
        yield heading("Under other rulings")
    else:
        yield "No other option of any one ruling changes the verdict."
    for each in decisive[:_MOST_RULINGS]:
        news = [sentence for sentence in each.verdict if sentence not in explanation.verdict]
        yield from wrapped(f"{each.ruling}={each.option}: {' '.join(news or each.verdict)}", 2, 2)
    yield from _option_list("Also the verdict", decisive[_MOST_RULINGS:])
    yield from _option_list("These change only a total or a step", minor)


def _option_list(label: str, alternatives: Sequence[Alternative]) -> list[str]:
    """Return the wrapped text `LABEL: ruling=option, ...`, or an empty list if there is none."""
    names = ", ".join(f"{each.ruling}={each.option}" for each in alternatives)
    return wrapped(f"{label}: {names}.", 2, 2) if names else []
