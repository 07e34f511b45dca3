"""Lines of play to try: composed positions, some whole games, and illegal actions among both."""

from collections.abc import Iterator
from random import Random

from cardlaw.fuzzing.bench import Bench
from cardlaw.fuzzing.lines import Case, Line, Referee, Step
from cardlaw.games import Game
from cardlaw.games.fuzzing import fuzzing_of, shuffled
from cardlaw.reading.spec import Options

_WHOLE_GAMES = 0.003
_LONGEST_GAME = 400
_NEAR_MISSES = (0.05, 0.2, 0.4)
_LINES_A_READING = 3


def lines(bench: Bench, rng: Random) -> Iterator[Line]:
    """Lines without end."""
    game, compose = bench.game, fuzzing_of(bench.game.name).compose
    while True:
        options = _options(bench, rng)
        referee = Referee.under(game, bench.sides[0].held(game, options))
        is_settled = bench.is_settled(options)
        for _ in range(_LINES_A_READING):
            if rng.random() < _WHOLE_GAMES:
                position, length = game.reference.start(rng.choice(bench.players)), _LONGEST_GAME
            else:
                position, length = compose(rng, bench.players, referee.rulings)
            actions, steps = _played(rng, referee, referee.load(position), length)
            case = Case(options, steps[0].report["position"], actions)
            if is_settled or bench.is_fair(case.until(0)):
                yield Line(case, steps)


def _options(bench: Bench, rng: Random) -> Options:
    """The options that the engine prefers get more than their share, as they are what it plays."""
    if rng.random() < 0.2:
        return bench.preferred
    return {name: rng.choice(options) for name, options in bench.choices.items()}


def _played(
    rng: Random, referee: Referee, step: Step, length: int
) -> tuple[tuple[str, ...], list[Step]]:
    """So many legal actions, with near misses among them; fewer if the game ends."""
    game, start, actions, steps = referee.game, step.position, [], [step]
    near_misses = _NEAR_MISSES[0] if length == _LONGEST_GAME else rng.choice(_NEAR_MISSES)
    favourite = rng.choice([*game.verbs, *game.zones])
    while length:
        phase, legal = step.position.phase, step.report["legal"]
        is_over = not legal and phase not in game.chance_verbs
        # Few lines begin with chance, so those that do try harder to spoil it.
        if is_over or rng.random() < (near_misses if legal or step.position is not start else 0.6):
            action = _near_miss(rng, game, step)
        elif legal:
            action = _chosen(rng, legal, favourite)
        else:
            action = " ".join([phase, *shuffled(rng, game.reference.DECK)])
        step = referee.play(step, action)
        actions.append(action)
        steps.append(step)
        length = 0 if is_over else length - (step.refusal is None)
    return tuple(actions), steps


def _chosen(rng: Random, legal: list[str], favourite: str) -> str:
    """A line keeps to one verb or zone where it can, which piles cards up as a player would."""
    first, second = rng.choices(legal, k=2)
    if (favourite in first) != (favourite in second):
        return first if favourite in first else second
    # Long actions come in many orders, which would crowd out the short ones.
    return first if rng.random() < 0.5 else min(first, second, key=len)


def _near_miss(rng: Random, game: Game, step: Step) -> str:
    phase = step.position.phase
    is_chance = phase in game.chance_verbs
    if rng.random() > (0.7 if is_chance else 0.08 if step.report["legal"] else 0.4):
        return fuzzing_of(game.name).near_miss(rng, step.position)
    verb, deck = rng.choice(list(game.chance_verbs)), shuffled(rng, game.reference.DECK)
    if is_chance and (verb == phase or rng.random() < 0.4):
        twice = rng.choice(deck[:-1])
        spoilt = (deck[:-1], [*deck[:-1], twice], [*deck, twice], deck[: rng.randrange(8)])
        verb, deck = phase, rng.choice(spoilt)
    return " ".join([verb, *deck])
