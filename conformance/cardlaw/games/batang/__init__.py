"""Batang, as the runner sees it."""

from cardlaw.games.batang.game import Batang

GAME = Batang()
