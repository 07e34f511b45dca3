"""Flanga, as the runner sees it."""

from cardlaw.games.flanga.game import Flanga

GAME = Flanga()
