import json

import click

from cardlaw.cli import options, output
from cardlaw.rulebook.explain import account
from cardlaw.rulebook.explain.explanation import explain
from cardlaw.rulebook.explain.questions import check_rulings, scenarios_for
from cardlaw.spec import Options


@click.command("explain")
@click.argument("wanted", metavar="ID_OR_PATH")
@options.ruling
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(wanted: str, rulings: Options, as_json: bool) -> None:
    """Replay a scenario, with the arithmetic, the rules at work and the rulings that bear on it.

    To ask who wins a table, write a file with just `game` and `given`:

    \b
        game: flanga
        given:
          up: {center: [[2H, 9H], [10S, JC]]}
    """
    scenarios = scenarios_for(wanted, lambda: options.project_settings().scenarios)
    check_rulings(rulings, {scenario.game for scenario in scenarios})
    explanations = [explain(scenario, rulings) for scenario in scenarios]
    if as_json:
        click.echo(json.dumps({"scenarios": list(map(account.as_json, explanations))}, indent=2))
    else:
        output.say(["\n\n\n".join("\n".join(account.lines(each)) for each in explanations)])
