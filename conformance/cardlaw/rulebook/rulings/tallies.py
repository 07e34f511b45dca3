"""All that is played and counted for one seed of a plan."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from cardlaw.games import Game
from cardlaw.games.measuring import Plan
from cardlaw.referee.replay import Referee
from cardlaw.rulebook.play.players import at_random, seats_in
from cardlaw.rulebook.rulings import same_moves, worth
from cardlaw.rulebook.rulings.rounds import Bots, Round, rounds_of_a_game
from cardlaw.spec import Options

_ROUNDS_FOR_WORTH = 12
"""Of each game, counting only those with every seat in."""

Option = tuple[str, str]
"""A ruling, and one of its options."""


class Ending(NamedTuple):
    rounds: int
    winners: tuple[int, ...] | None
    """None if the game reached the cap."""

    def share_of(self, seat: int) -> float:
        return 1 / len(self.winners) if self.winners and seat in self.winners else 0


class Trial(NamedTuple):
    """A game's shuffles played again with other luck, which is the same luck in all of these."""

    control: Ending
    """Under the default."""
    endings: Mapping[Option, Ending]
    gains: Mapping[Option, Sequence[worth.Gain]]


class Tally(NamedTuple):
    """A game under the default rulings. Each count is of rounds, by whether the thing happened."""

    ending: Ending
    incidents: Counter[tuple[str, bool]]
    changes: Mapping[Option, Counter[tuple[str, bool]]]
    """By aspect, with `play` and `outcome` among them."""
    trial: Trial | None


def other_options(game: Game) -> list[Option]:
    """Each ruling with each of its options but the default."""
    return [(ruling, option) for ruling, option, _ in Referee(game, {}).alternatives()]


def tally(game: Game, plan: Plan, seed: int, number: int) -> Tally:
    cards, bots = f"{seed} {plan.players} {plan.player} {number}", Bots(game)

    def play(luck: str, options: Options) -> list[Round]:
        # The bot plays for one round, which a setup or an ending leaves as it is.
        felt = {n: o for n, o in options.items() if game.kind(n, o) not in ("setup", "ending")}
        player = bots.playing_to(felt) if plan.player == "bot" else at_random
        rounds = rounds_of_a_game(game, [player] * plan.players, cards, luck, options)
        return list(islice(rounds, game.cap))

    played, trial = play("first", {}), None
    if plan.tries(number):
        control = _ending(play("again", {}))
        endings = {each: _ending(play("again", dict([each]))) for each in other_options(game)}
        trial = Trial(control, endings, _gains(game, played, bots) if plan.player == "bot" else {})
    incidents = Counter(
        x for each in played for x in game.incidents(each.start, each.events).items()
    )
    return Tally(_ending(played), incidents, _changes(game, played), trial)


def contest(game: Game, seats: int, seed: int, number: int) -> Ending:
    """A game in which the bot has seat `number`, counting round the table, and the rest is luck."""
    bot = Bots(game).playing_to({})
    players = [bot if seat == number % seats else at_random for seat in range(seats)]
    rounds = rounds_of_a_game(game, players, f"{seed} {seats} contest {number}")
    return _ending(list(islice(rounds, game.cap)))


def _ending(played: Sequence[Round]) -> Ending:
    end = played[-1].end
    return Ending(len(played), tuple(seats_in(end)) if end.phase == "over" else None)


def _changes(game: Game, played: Sequence[Round]) -> Mapping[Option, Counter[tuple[str, bool]]]:
    others = list(Referee(game, {}).alternatives())
    counts = {(ruling, option): Counter[tuple[str, bool]]() for ruling, option, _ in others}
    for each in played:
        for ruling, option, changes in same_moves.changes_by_option(each, others):
            count = counts[ruling, option]
            count.update(changes.items())
            count["play", any(map(changes.get, same_moves.PLAY))] += 1
            if verdict := [changes[aspect] for aspect in game.decisive if aspect in changes]:
                count["outcome", any(verdict)] += 1
    return counts


def _gains(game: Game, played: Sequence[Round], bots: Bots) -> Mapping[Option, list[worth.Gain]]:
    deals = [each for each in played if not each.start.out][:_ROUNDS_FOR_WORTH]
    return {
        option: [gain for dealt in deals for gain in worth.gains(dealt, bots, *option)]
        for option in other_options(game)
        if game.kind(*option) in worth.KINDS
    }
