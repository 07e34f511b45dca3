"""A person's game against the bot, from the deal to the end or to their leaving."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from cardlaw import spec
from cardlaw.files.documents import MAX_STEPS
from cardlaw.games import Game
from cardlaw.games.playing import playing
from cardlaw.referee import replay as oracle
from cardlaw.reports.paragraphs import heading, inset, story, wrapped
from cardlaw.rulebook.play.players import bot, chance_action, move, new_luck
from cardlaw.rulebook.play.prompt import Terminal, ask_for_move
from cardlaw.spec import Options
from cardlaw.text import counted


@dataclass
class Sitting:
    game: Game
    players: int
    seat: int
    options: Options
    seed: int
    actions: list[str] = field(default_factory=list)
    """All that has been done so far, by chance and by every seat."""

    def play(self, terminal: Terminal, position: Any) -> None:
        """Stops at the most steps that a scenario may have, so that any game can be saved."""
        game, own = self.game, playing(self.game.name)
        rulings = oracle.rulings_for(game, self.options)
        cards, whims, rounds = Random(f"{self.seed} cards"), Random(f"{self.seed} bot"), 0
        terminal.say(self._welcome())
        while position.phase != "over" and len(self.actions) < MAX_STEPS:
            if position.to_move is None:
                action = chance_action(game, position, cards)
            elif position.to_move != self.seat:
                action = move(bot, game, position, rulings, new_luck(whims))
            elif typed := ask_for_move(game, own.view(position, self.seat), rulings, terminal):
                action = typed
            else:
                terminal.say(["You leave the game."])
                return
            before, (position, events) = position, game.reference.apply(position, action, rulings)
            self.actions.append(action)

            begins = before.to_move is None and position.to_move is not None
            rounds += begins
            if self.seat in before.out:
                for seat in sorted({*position.out} - {*before.out}):
                    terminal.say([f"  Seat {seat} goes out in {own.ROUND} {rounds}"])
                continue
            title = ["", heading(f"{own.ROUND.title()} {rounds}")] * begins
            terminal.say([*title, *inset(story(events))])
            if self.seat in position.out and position.phase != "over":
                terminal.say(["", "You are out. The others play on."])
        terminal.say(["", heading(self._farewell(position, counted(rounds, own.ROUND)))])

    def _welcome(self) -> list[str]:
        rulings = spec.spelled(self.options) or "the defaults"
        return [
            heading(f"{self.game.name.title()} for {self.players} seats, seed {self.seed}"),
            *wrapped(f"Rulings: {rulings}", 0, 2),
            f"You are seat {self.seat}. Type `help` to learn how to move, or `quit` to leave.",
        ]

    def _farewell(self, position: Any, length: str) -> str:
        if position.phase != "over":
            return f"The game stops undecided after {length}, at the limit of {MAX_STEPS:,} steps."
        winners = ["you" if seat == self.seat else f"seat {seat}" for seat in position.still_in]
        return f"The game is over after {length}. Won by {' and '.join(winners)}."
