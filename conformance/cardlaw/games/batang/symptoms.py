"""The rules that decide each field of a Batang report."""

from cardlaw.games.symptoms import Symptoms

_CHOOSING = ("turn", "stash-limit", "unload", "empty-deck")
_LAYING = ("turn", "unload", "done", "empty-deck", "match")

SYMPTOMS: Symptoms = {
    "rejected": (*_CHOOSING, "round", "match"),
    "abacuses": _LAYING,
    "stashes": _LAYING,
    "deck": ("round", "turn", "match"),
    "penny": ("penny", "match"),
    # The step that ends a round clears the table, and with it a wrong penny or a wrong score.
    "out": ("elimination", "tie", "penny", "done", "empty-deck"),
    "phase": ("round", "done", "empty-deck", "match", "next-round"),
    "starter": ("next-round",),
    "to_move": ("round", "turn", "done", "empty-deck"),
    "scores": ("score",),
    "legal": _CHOOSING,
}
