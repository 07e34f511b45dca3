"""The bot's search: it guesses the unseen cards, and plays the round out after each action."""

from collections import defaultdict
from random import Random

from cardlaw.games.game import Game, Position
from cardlaw.referee.replay import Step
from cardlaw_reference.table import UNSEEN

_OVERHEAD = 5
"""The cost of beginning and settling a playout, counted in moves."""


def bot(view: Step, seed: int) -> str:
    """Return the legal action whose playouts from a seat's `view` pay best.

    Each stage drops the worse half. The actions of a stage meet the same guesses and the same luck,
    so that little but their own merit parts them. Effort is counted in moves, so a choice never
    depends on the machine.
    """
    game, rulings = view.referee.game, view.referee.rulings
    actions, random = view.legal, Random(seed)
    if len(actions) == 1:
        return actions[0]
    totals = dict(game.bot.shortlist(view.position, random.sample(actions, len(actions)), rulings))
    left, stages = list(totals), (len(totals) - 1).bit_length()
    spent, budget = 0, game.bot.effort * len(left)
    for stage in range(1, stages + 1):
        while True:
            position = guess(game, view.position, random)
            luck = defaultdict[str, float](random.random)
            for action in left:
                payoff, moves = _play_out(game, rulings, position, action, luck)
                totals[action] += payoff
                spent += moves + _OVERHEAD
            if spent * stages >= budget * stage:
                break
        left = sorted(left, key=totals.__getitem__, reverse=True)[: (len(left) + 1) // 2]
    return left[0]


def guess(game: Game, view: Position, random: Random) -> Position:
    """Return the view with the cards that it hides dealt at random to their places."""
    fields = game.dump(view)
    unseen = game.layout.spare(game.layout.cards(fields))
    random.shuffle(unseen)
    dealt = game.layout.map_cards(fields, lambda card: unseen.pop() if card == UNSEEN else card)
    return game.load(dealt)


def _play_out(
    game: Game, rulings: object, position: Position, action: str, luck: dict[str, float]
) -> tuple[float, int]:
    """Take an action and finish the round. Return the mover's payoff, and the count of moves.

    `luck` has a random number for any text, by which the later moves are varied.
    """
    seat, moves = position.to_move, 0
    assert seat is not None
    apply, legal = game.reference.apply, game.reference.legal
    position, _ = apply(position, action, rulings)
    while position.to_move is not None:
        action = game.bot.quick_action(position, legal(position, rulings), luck.__getitem__)
        position, _ = apply(position, action, rulings)
        moves += 1
    return game.bot.payoff(position, seat), moves
