"""The command `cardlaw explain`."""

import json
import re
from collections.abc import Sequence

import click

from cardlaw.cli import options, output
from cardlaw.rulebook.explain import account, brief
from cardlaw.rulebook.explain.explanation import explain
from cardlaw.rulebook.explain.questions import check_rulings, scenarios_for
from cardlaw.spec import Options


class _CommandWithMinusSigns(click.Command):
    """A command that takes an argument such as `-9`, an Evil card, for a word and not an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Turn such a leading hyphen into a minus sign, which click leaves alone."""
        signed = [re.sub(r"^-(?=[\d\s])", "\N{MINUS SIGN}", each) for each in args]
        return super().parse_args(ctx, signed)


@click.command("explain", cls=_CommandWithMinusSigns)
@click.argument("wanted", metavar="ID | PATH | - | GAME TABLE...", nargs=-1, required=True)
@options.house_rule
@click.option("-v", "--verbose", is_flag=True, help="Show every step, table, rule and ruling.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(wanted: Sequence[str], rulings: Options, verbose: bool, as_json: bool) -> None:
    """Say who wins a table or a scenario, with the arithmetic and the rulings that would change it.

    Type the table, with `vs` between the seats and face-down cards in brackets:

    \b
        cardlaw explain flanga "left: 5S vs -  center: 2H 9H vs (QS) 10S"
        cardlaw explain flanga "moves: 9H center, QS center, 8H center"
        cardlaw explain batang "+5 -9 x3 +1 vs +7 x5 -3 -1  penny: good"

    Or give a scenario's id, a file, or - for standard input. A file needs only `game` and `given`.
    """
    scenarios = scenarios_for(wanted, lambda: options.complete_settings().scenarios, rulings)
    check_rulings(rulings, {scenario.game for scenario in scenarios})
    explanations = [explain(scenario, rulings) for scenario in scenarios]
    if as_json:
        click.echo(json.dumps({"scenarios": list(map(account.as_json, explanations))}, indent=2))
    else:
        told = map(account.lines if verbose else brief.lines, explanations)
        output.say(["\n\n\n".join(map("\n".join, told))])
