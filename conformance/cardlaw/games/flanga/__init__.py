"""Flanga, as the runner sees it."""

from cardlaw.games.flanga.notation import Flanga

GAME = Flanga()
