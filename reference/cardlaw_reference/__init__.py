"""Flanga and Batang as pure functions, in short files that follow each rulebook.

Both games offer the same names: `Position`, `Rulings`, `start`, `legal`, `apply`, `scores`,
`reckoning` and `flaws`. To find a rule, search for its id.
"""

from cardlaw_reference.events import Event, Illegal

__all__ = ["Event", "Illegal"]
