"""A scenario, with its short forms filled in."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardlaw import spec
from cardlaw.spec import Options
from cardlaw.text import Json


class Step(NamedTuple):
    action: str
    expect: Json
    illegal: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Scenario:
    """A position, some actions, and what must then be true."""

    game: str
    name: str
    why: str
    rules: tuple[str, ...]
    """The names of the rules that it is about, the main one first."""
    rulings: Mapping[str, str]
    players: int
    given: Json | None = field(repr=False)
    """The position as the file has it, in short form."""
    position: Json = field(repr=False)
    expect: Json = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    path: Path
    where: tuple[str | int, ...] = field(default=(), repr=False)
    """Not public: the keys and indexes that lead, in its file, to the mapping with its id."""

    @property
    def question(self) -> Hashable:
        """Not public: equal for the cases of one question."""
        return self.path, self.where[:2]

    @property
    def id(self) -> str:
        return f"{self.game}/{self.name}"

    @property
    def rule(self) -> str:
        """The full name of its main rule."""
        return f"{self.game}/{self.rules[0]}"

    @property
    def rule_ids(self) -> list[str]:
        return [f"{self.game}/{rule}" for rule in self.rules]

    @property
    def actions(self) -> list[str]:
        return [step.action for step in self.steps]

    @property
    def expectations(self) -> list[Json]:
        """What each report must show: the first is for the position as loaded."""
        return [self.expect, *(step.expect for step in self.steps)]

    @property
    def checks(self) -> set[str]:
        """The keys that it expects, and `illegal` if it has such a step."""
        keys = {key for expect in self.expectations for key in expect}
        return keys | {"illegal"} if any(step.illegal for step in self.steps) else keys

    @property
    def size(self) -> tuple[int, int]:
        """Orders scenarios from the simplest: by their rules, then by how much there is to read."""
        steps = sum(min(len(step.action), 60) + 20 for step in self.steps)
        return len(self.rules), len(str(self.given or "")) + steps

    @property
    def is_shipped(self) -> bool:
        return str(self.path).startswith(str(spec.ROOT))


def play_request(game: str, rulings: Options, position: Json, actions: list[str]) -> Json:
    """A request without its `id`, which whoever sends it adds."""
    return {
        "op": "play",
        "game": game,
        "rulings": rulings,
        "position": position,
        "actions": actions,
    }
