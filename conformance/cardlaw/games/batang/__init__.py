"""Batang, as the runner sees it."""

from cardlaw.games.batang.notation import Batang

GAME = Batang()
