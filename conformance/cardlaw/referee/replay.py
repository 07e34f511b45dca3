"""Asking the reference what a position and some actions come to."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from cardlaw import spec
from cardlaw.games import Game
from cardlaw.spec import Options
from cardlaw.text import Json
from cardlaw_reference import Event, Illegal

T = TypeVar("T")


class Moment(NamedTuple):
    """The reference's position as loaded, or after an action."""

    position: Any
    events: list[Event]
    refusal: Illegal | None = None


def rulings_for(game: Game, options: Options) -> Any:
    """The reference's rulings: these options where they are this game's, else the defaults."""
    own = spec.defaults(game.name)
    return game.reference.Rulings(**{name: options[name] for name in options if name in own})


def replay(game: Game, position: Json, actions: Iterable[str], rulings: Any) -> list[Moment]:
    """A moment for the position as loaded, then one for each action."""
    moments = [Moment(game.load(position), [])]
    for action in actions:
        now = moments[-1].position
        try:
            moments.append(Moment(*game.reference.apply(now, action, rulings)))
        except Illegal as refusal:
            moments.append(Moment(now, [], refusal))
    return moments


def report(game: Game, moment: Moment, rulings: Any) -> Json:
    """The moment as an engine reports it."""
    fields = {
        "position": game.dump(moment.position),
        "legal": game.reference.legal(moment.position, rulings),
        "scores": game.reference.scores(moment.position, rulings),
    }
    return fields | {"rejected": True} if moment.refusal else fields


def reports(game: Game, position: Json, actions: Iterable[str], rulings: Any) -> list[Json]:
    return [report(game, moment, rulings) for moment in replay(game, position, actions, rulings)]


class _Watched:
    """Stands in for the reference's rulings, and notes which of them are read."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.consulted: dict[str, str] = {}

    def __getattr__(self, name: str) -> str:
        return self.consulted.setdefault(name, self._options[name])


def under_every_reading(
    game: Game, fixed: Options, work: Callable[[Any], T]
) -> Iterator[tuple[Options, T]]:
    """Does the work under every combination of the options not fixed, the defaults first.

    Each result comes with the options in it that are not the default. Only the rulings that the
    work consults are varied, which covers every combination at a small part of the cost.
    """
    defaults, register = spec.defaults(game.name), spec.rulings(game.name)
    pending: list[dict[str, str]] = [{}]
    while pending:
        chosen = pending.pop()
        watched = _Watched({**defaults, **fixed, **chosen})
        result = work(watched)
        yield {name: option for name, option in chosen.items() if option != defaults[name]}, result
        for name in watched.consulted:
            if name not in fixed and name not in chosen:
                others = (option for option in register[name].options if option != defaults[name])
                pending += [chosen | {name: option} for option in others]
                chosen = chosen | {name: defaults[name]}
