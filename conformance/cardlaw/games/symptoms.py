"""Which rules of a game can put which part of a report wrong."""

from collections.abc import Collection, Mapping

from cardlaw.games import part

Symptoms = Mapping[str, Collection[str]]
"""The rules that decide each field. A field comes before those that follow from it."""


def rules_deciding(game: str, wrong: Collection[str]) -> Collection[str]:
    """The rules that decide the field from which the rest of these could follow."""
    symptoms: Symptoms = part(game, "symptoms").SYMPTOMS
    return next((rules for field, rules in symptoms.items() if field in wrong), ())
