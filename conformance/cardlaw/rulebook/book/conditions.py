"""Finds the options under which a part of a page is true.

house.js tests the same conditions, in the same spelling, in the browser.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from cardlaw.games import Game
from cardlaw.referee.replay import Referee, WatchedReferee
from cardlaw.spec import Options

T = TypeVar("T")

Clause = Mapping[str, Sequence[str]]
"""Some rulings, each with the options under which the clause holds."""
Referees = Callable[[Options], Referee]
"""A function that makes a referee for the reading on trial, with some options laid over it."""


class Condition(NamedTuple):
    """A test of the options, which holds if any clause does. It is spelled `a=x,y b=z | a=w`."""

    clauses: Sequence[Clause]

    @classmethod
    def read(cls, text: str) -> "Condition":
        """Parse a condition from its spelling. The empty text is one that always holds."""
        clauses = []
        for part in text.split("|"):
            terms = (term.partition("=") for term in part.split())
            clauses.append({name: options.split(",") for name, _, options in terms})
        return cls(clauses)

    def __str__(self) -> str:
        """Return the condition as text that `read` can parse."""
        terms = ((f"{n}={','.join(each[n])}" for n in each) for each in self.clauses)
        return " | ".join(map(" ".join, terms))

    def holds(self, options: Options) -> bool:
        """Say whether the condition is met by these options."""
        return any(all(options[name] in each[name] for name in each) for each in self.clauses)

    @property
    def rulings(self) -> list[str]:
        """The rulings that the condition names, each once."""
        return list(dict.fromkeys(name for clause in self.clauses for name in clause))

    def within(self, options: Options) -> "Condition":
        """Return the condition with these options added to each clause that leaves them open."""
        pinned = {name: [option] for name, option in options.items()}
        return Condition([{**pinned, **clause} for clause in self.clauses])


def variants(game: Game, work: Callable[[Referees], T]) -> list[tuple[Condition, T]]:
    """List each distinct result of `work` over all readings, after the condition that gives it.

    `work` is passed a function that makes referees for the reading being tried.
    """
    found: list[tuple[list[Clause], T]] = []
    for clause, result in _split_by_ruling(game, partial(_run_watched, game, work), {}):
        if clauses := next((clauses for clauses, other in found if other == result), None):
            clauses.append(clause)
        else:
            found.append(([clause], result))
    return [(Condition(clauses), result) for clauses, result in found]


def as_by_default(game: Game, work: Callable[[Referees], object]) -> Condition:
    """Return the condition under which `work` gives the same result as under the defaults.

    `work` is as for `variants`. Once an option has changed the result, none is sought that would
    change it back.
    """
    usual, consulted = _run_watched(game, work, {})

    def run(chosen: Options) -> tuple[bool, list[str]]:
        """Say whether these options keep the usual result, and if so which rulings to try next."""
        result, names = _run_watched(game, work, chosen)
        return (True, names) if result == usual else (False, [])

    leaves = _split_by_ruling(game, run, {}, (True, consulted))
    return Condition([clause for clause, is_usual in leaves if is_usual])


def _run_watched(game: Game, work: Callable[[Referees], T], chosen: Options) -> tuple[T, list[str]]:
    """Run `work` under the chosen options. Return its result, and the rulings that it consulted."""
    referees: list[tuple[WatchedReferee, Options]] = []

    def referee(pins: Options) -> Referee:
        """Make a referee that notes the rulings that it consults."""
        referees.append((WatchedReferee(game, {**chosen, **pins}), pins))
        return referees[-1][0]

    result = work(referee)
    return result, [name for each, pins in referees for name in each.consulted if name not in pins]


def _split_by_ruling(
    game: Game,
    run: Callable[[Options], tuple[T, list[str]]],
    chosen: Options,
    known: tuple[T, list[str]] | None = None,
) -> list[tuple[Clause, T]]:
    """List each result of `run` over the options that it consults, after the clause that gives it.

    `run` takes options, and returns a result and the rulings that it consulted. The options in
    `chosen` stay fixed. A clause names a ruling only if its options give different results. `known`
    is what `run(chosen)` returns, if the caller has it already.
    """
    result, consulted = known = known or run(chosen)
    name = next((name for name in consulted if name not in chosen), None)
    if name is None:
        return [({}, result)]
    options, default = list(game.rulings[name].options), game.defaults[name]
    branches = [
        _split_by_ruling(game, run, {**chosen, name: option}, known if option == default else None)
        for option in options
    ]
    leaves: list[tuple[Clause, T]] = []
    for option, branch in zip(options, branches, strict=True):
        alike = [each for each, other in zip(options, branches, strict=True) if other == branch]
        if alike == options:
            return branch
        if alike[0] == option:
            leaves += [({name: alike, **clause}, each) for clause, each in branch]
    return leaves
