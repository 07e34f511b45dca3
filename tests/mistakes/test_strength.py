"""What the scenarios make of the planted mistakes. `pytest -s` on this file prints the figures."""

import shlex
from collections import Counter
from pathlib import Path

import cardlaw
from cardlaw.reading import spec
from tests.mistakes.planting import MISTAKES, plant


def test_every_rule_has_planted_mistakes():
    counts = Counter(rule for mistake in MISTAKES for rule in mistake.rules)
    assert counts.keys() == spec.all_rules().keys()
    assert len({(mistake.game, mistake.id) for mistake in MISTAKES}) == len(MISTAKES) >= 60


def test_the_scenarios_catch_every_mistake_and_name_its_rule():
    missed, first, in_three = [], 0, 0
    for mistake in MISTAKES:
        run = cardlaw.run(plant(mistake, Path("engine"), declares=False))
        failing = [verdict.scenario for verdict in run.verdicts if verdict.status == "failed"]
        declaring = plant(mistake, Path("engine"), declares=True)
        if not failing or not cardlaw.run(declaring, failing).summary["failed"]:
            missed.append(f"{mistake.game}/{mistake.id}")
        first += not set(mistake.rules).isdisjoint(run.suspects[:1])
        in_three += not set(mistake.rules).isdisjoint(run.suspects[:3])

    total = len(MISTAKES)
    print(f"\n{total - len(missed)} of {total} caught; rule first: {first}; in three: {in_three}")
    assert missed == []
    assert first >= 0.80 * total
    assert in_three >= 0.95 * total


def test_two_mistakes_are_both_named():
    one, other = (
        next(each for each in MISTAKES if each.rules == (rule,) and not each.rulings)
        for rule in ("flanga/lead", "flanga/jack-block")
    )
    engine = plant(one, Path("engine"))
    source = Path(shlex.split(engine)[1]).with_name("flanga.js")
    for old, new in other.edits:
        source.write_text(source.read_text().replace(old, new))
    assert set(cardlaw.run(engine).suspects[:2]) == {"flanga/lead", "flanga/jack-block"}
