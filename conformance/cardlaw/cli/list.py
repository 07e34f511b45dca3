"""`cardlaw list`: show the scenarios that a run would choose."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from cardlaw import spec
from cardlaw.cli import options, output
from cardlaw.suite import loader
from cardlaw.suite.filters import Filters
from cardlaw.suite.scenario import Scenario
from cardlaw.text import counted, one_line


@click.command("list")
@click.argument("paths", nargs=-1, type=options.PATH)
@options.filters
@click.option("--rules", "by_rule", is_flag=True, help="Show each rule with its scenarios.")
@options.no_config
def command(paths: tuple[Path, ...], filters: Filters, by_rule: bool, no_config: bool) -> None:
    """Show the scenarios that `run` would choose: on each line an id, then what it shows."""
    own = options.complete_settings(no_config).scenarios
    chosen = filters.choose(loader.suite(paths, own))
    output.say(_by_rule(chosen) if by_rule else map(_line, chosen))


def _line(scenario: Scenario) -> str:
    """Return a scenario's line: its id, then its `why`."""
    return (
        f"{click.style(scenario.id, bold=True)}  {one_line(' '.join(scenario.why.split()), 1000)}"
    )


def _by_rule(scenarios: Sequence[Scenario]) -> Iterator[str]:
    """Yield a heading for each rule, and under it a line for each scenario about that rule."""
    for rule in spec.all_rules():
        if about := [each for each in scenarios if rule in each.rule_ids]:
            main = sum(each.rule == rule for each in about)
            count = counted(len(about), "scenario")
            yield f"{click.style(rule, bold=True)}: {count}, main rule of {main}"
            for each in sorted(about, key=lambda each: each.rule != rule):
                yield f"  {each.id}" if each.rule == rule else f"  {each.id} (mainly {each.rule})"
