"""Runs a person's game against the bot, from the deal until it ends or the person leaves."""

from copy import copy
from dataclasses import dataclass, field
from random import Random

from cardlaw.files.tree import MAX_STEPS
from cardlaw.games.game import Position
from cardlaw.referee.replay import Referee, Step
from cardlaw.reports.events import story_lines
from cardlaw.reports.paragraphs import heading, inset
from cardlaw.rulebook.play import rules
from cardlaw.rulebook.play.players import chance_action, new_luck, seats_in, view
from cardlaw.rulebook.play.prompt import UNDO, Console, ask_for_move
from cardlaw.rulebook.play.search import bot
from cardlaw.text import counted


@dataclass
class Match:
    """One game in which a person has `seat`, and the bot has every other."""

    referee: Referee
    players: int
    seat: int
    seed: int
    steps: list[Step] = field(default_factory=list)
    """The start, and each step since, by chance and by every seat."""

    def play(self, console: Console) -> None:
        """Play the game at a terminal, and record it in `steps`.

        It stops at the most steps that a scenario may have, so that any game can be saved.
        """
        game, noun = self.referee.game, self.referee.game.display.round_name
        self.steps.append(step := self.referee.at(game.reference.start(self.players)))
        card_luck, bot_luck = Random(f"{self.seed} cards"), Random(f"{self.seed} bot")
        rounds = 0
        console.say(self._welcome())
        # For `undo`: how things stood before each of the person's moves.
        earlier: list[tuple[Step, Random, Random, int]] = []
        while (before := step.position).phase != "over" and step.number < MAX_STEPS:
            if before.to_move is None:
                action = chance_action(step, card_luck)
            elif before.to_move != self.seat:
                action = bot(view(step), new_luck(bot_luck))
            elif (typed := ask_for_move(view(step), console, bool(earlier))) == UNDO:
                step, card_luck, bot_luck, rounds = earlier.pop()
                console.say([f"You take back `{self.steps[step.number + 1].action}`."])
                del self.steps[step.number + 1 :]
                continue
            elif typed:
                earlier.append((step, copy(card_luck), copy(bot_luck), rounds))
                action = typed
            else:
                console.say(["You leave the game."])
                return
            self.steps.append(step := self.referee.play(step, action))

            position = step.position
            begins = before.to_move is None and position.to_move is not None
            if begins:
                rounds += 1
            if self.seat in before.out:
                for seat in sorted({*position.out} - {*before.out}):
                    console.say([f"  Seat {seat} goes out in {noun} {rounds}"])
                continue
            title = ["", heading(f"{noun.title()} {rounds}")] if begins else []
            console.say([*title, *inset(story_lines(game, step.events))])
            if self.seat in position.out and position.phase != "over":
                console.say(["", "You are out. The others play on."])
        console.say(["", heading(self._farewell(step.position, counted(rounds, noun)))])

    def _welcome(self) -> list[str]:
        """Return the opening text as lines: the title, the rules in brief, and the seat."""
        return [
            heading(f"{self.referee.game.name.title()} for {self.players} seats, seed {self.seed}"),
            *rules.in_brief(self.referee),
            "",
            f"You are seat {self.seat}. Type `help` to learn how to move, or `quit` to leave.",
        ]

    def _farewell(self, position: Position, length: str) -> str:
        """Return the closing text, which says who won. `length` is such as `3 rounds`."""
        if position.phase != "over":
            return f"The game stops undecided after {length}, at the limit of {MAX_STEPS:,} steps."
        winners = ["you" if seat == self.seat else f"seat {seat}" for seat in seats_in(position)]
        return f"The game is over after {length}. Won by {' and '.join(winners)}."
