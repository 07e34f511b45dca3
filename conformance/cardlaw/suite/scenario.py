"""A scenario, with its short forms filled in."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import orjson

from cardlaw import spec
from cardlaw.files.schemas import Violation
from cardlaw.games.game import Scores
from cardlaw.referee import endings
from cardlaw.referee.mismatches import Claim, JudgedReport, unmet_claims
from cardlaw.referee.replay import Line, Referee, Step, under_every_reading
from cardlaw.referee.seats import split_seat
from cardlaw.referee.twins import twins
from cardlaw.text import Json


@dataclass(frozen=True, slots=True, eq=False)
class Scenario:
    """A position, some actions, and what must then be true."""

    name: str
    why: str
    rules: tuple[str, ...]
    """The names of the rules that it is about, the main one first."""
    rulings: Mapping[str, str]
    players: int
    given: Json | None = field(repr=False)
    """The position as the file has it, in short form."""
    line: Line = field(repr=False)
    claims: tuple[Claim, ...] = field(repr=False)
    """One for each report: the first is for the position as loaded."""
    path: Path
    where: tuple[str | int, ...] = field(default=(), repr=False)
    """Not public: the keys and indexes that lead, in its file, to the mapping with its id."""
    has_views: bool = field(default=False, repr=False)

    @property
    def needs(self) -> list[str]:
        """Not public: the optional protocol parts, `seats` or `views`, that the scenario uses."""
        used = {"seats": self.line.has_seats, "views": self.has_views}
        return [part for part, is_used in used.items() if is_used]

    @property
    def question(self) -> Hashable:
        """Not public: a key that is equal for all the cases of one question."""
        return self.path, self.where[:2]

    @property
    def game(self) -> str:
        """The name of the scenario's game."""
        return self.line.game.name

    @property
    def id(self) -> str:
        """The scenario's full name, as in `flanga/lone-king`."""
        return f"{self.game}/{self.name}"

    @property
    def rule(self) -> str:
        """The full name of the scenario's main rule, as in `flanga/king`."""
        return f"{self.game}/{self.rules[0]}"

    @property
    def rule_ids(self) -> list[str]:
        """The full names of the rules that the scenario is about, the main one first."""
        return [f"{self.game}/{rule}" for rule in self.rules]

    @property
    def position(self) -> Json:
        """The starting position, in full, as an engine is sent it."""
        return self.line.position

    @property
    def actions(self) -> list[str]:
        """The scenario's actions as an engine is sent them, without any `by SEAT` at the end."""
        return [split_seat(action)[0] for action in self.line.actions]

    @property
    def own(self) -> list[str]:
        """The rulings that the scenario names as `own`, for which only the bounds are checked."""
        known = self.line.game.rulings
        return [name for name, option in self.rulings.items() if option == known[name].own]

    @property
    def checks(self) -> set[str]:
        """The keys in the scenario's `expect`s, plus `illegal` and `views` if it checks those."""
        keys = {key for claim in self.claims for key in claim.expect}
        if self.has_views:
            keys.add("views")
        if any(claim.illegal for claim in self.claims):
            keys.add("illegal")
        return keys

    @property
    def size(self) -> tuple[int, int]:
        """A sort key that puts simple scenarios first: fewer rules, then less to read."""
        steps = sum(min(len(action), 60) + 20 for action in self.line.actions)
        return len(self.rules), len(str(self.given or "")) + steps

    @property
    def is_shipped(self) -> bool:
        """Whether the scenario comes with the kit, and not from a user's file."""
        return str(self.path).startswith(str(spec.ROOT))

    def unmet(self, referee: Referee, reports: Sequence[Json]) -> Iterator[JudgedReport]:
        """Yield each of an engine's reports that differs from what the scenario expects."""
        return unmet_claims(referee, self.line, self.claims, reports)

    def why_unfair(self, referee: Referee) -> list[Violation]:
        """List why it is unfair to send the scenario to an engine with the referee's reading.

        The list is empty if the scenario may be sent.
        """
        objections = referee.why_unfair(self.line)
        if not objections:
            for step, _ in self.final_scores(referee):
                if why := endings.why_no_final_scores(step):
                    objections.append((step.number, why))
        return [
            Violation(("steps", step - 1) if step else ("given",), why) for step, why in objections
        ]

    def final_scores(self, referee: Referee) -> list[tuple[Step, Scores]]:
        """Not public: list each step that expects `final_scores`, with the scores expected."""
        claimed = [claim.expect.get(endings.KEY) for claim in self.claims]
        if not any(claimed):
            return []
        steps = referee.replay(self.line)
        return [(step, scores) for step in steps if (scores := claimed[step.number])]

    def replay_before_scoring(self, referee: Referee) -> Iterator["Scenario"]:
        """Not public: yield stand-in scenarios that check this one's `final_scores`.

        No engine reports that key, so the stand-ins ask for the same scores in a way that it can
        answer.
        """
        for step, claimed in self.final_scores(referee):
            for line, claims in endings.lines_to_ask(step, claimed):
                why = f"{self.why} {endings.explain_asking(step, claimed, claims[-1])}"
                yield replace(self, why=why, given=None, line=line, claims=claims)

    def is_ill_formed_under_others(self, rulings: Collection[str]) -> bool:
        """Say whether some other option of these rulings makes the starting position ill-formed."""
        fixed = {n: o for n, o in self.rulings.items() if n not in rulings or n in self.own}
        readings = under_every_reading(
            self.line.game, fixed, lambda each: each.flaws(self.position)
        )
        return any(flaws for _, flaws in readings)

    def unrunnable(self) -> Iterator[Violation]:
        """Yield why the scenario may be sent to no engine, such as that it checks nothing."""
        if not self.checks:
            yield Violation((), "checks nothing; give it an `expect` or an `illegal` step")
        referee = Referee(self.line.game, self.rulings)
        violations = self.why_unfair(referee)
        if self.has_views and not violations and not any(twins(referee, self.line)):
            yield Violation(("views",), "checks nothing, since no card is secret or in sight here")
        yield from violations


def suite_hash(scenarios: Sequence[Scenario]) -> str:
    """Return a digest of what the scenarios ask of an engine, ignoring wording and layout."""
    return _hash_of(tuple(scenarios))


@lru_cache(maxsize=1)
def _hash_of(scenarios: tuple[Scenario, ...]) -> str:
    """Work out `suite_hash`. The last is kept, since each report of a run asks for it."""
    import hashlib

    digest = hashlib.sha256()
    for each in sorted(scenarios, key=lambda scenario: scenario.id):
        start, *steps = each.claims
        asked = each.id, each.rulings, each.position, start.expect, list(map(tuple, steps))
        if each.has_views:
            digest.update(b"views")
        digest.update(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS))
    return digest.hexdigest()
