"""`cardlaw schema`: print one of the specification's JSON Schemas."""

import json

import click

from cardlaw.files import schemas


@click.command("schema")
@click.argument("name", type=click.Choice(schemas.names()), metavar="NAME")
def command(name: str) -> None:
    """Print a JSON Schema as one self-contained file, such as scenario-file for an editor."""
    click.echo(json.dumps(schemas.bundled(name), indent=2))
