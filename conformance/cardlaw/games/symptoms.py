"""Which rules of a game can put which part of a report wrong."""

from collections.abc import Collection, Iterable, Mapping

from cardlaw.games import part

Symptoms = Mapping[str, Collection[str]]
"""The rules that decide each field. A field comes before those that follow from it."""


def rules_deciding(game: str, fields: Iterable[str]) -> Collection[str]:
    """The rules that decide the field from which the rest of these could follow."""
    symptoms: Symptoms = part(game, "symptoms").SYMPTOMS
    wrong = {field.partition(".")[0].partition("[")[0] for field in fields}
    return next((rules for field, rules in symptoms.items() if field in wrong), ())
