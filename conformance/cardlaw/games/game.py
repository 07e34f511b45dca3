"""`Game`, through which the runner knows a game, and the parts that it is made of.

A part that is a `Protocol` is supplied as a module, and any other as a record. In all of them, `P`
is the game's type of position and `R` its type of rulings. A *round* is all that happens between
two shuffles, whatever the game calls it.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pkgutil import resolve_name
from random import Random
from types import MappingProxyType
from typing import Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from cardlaw import spec
from cardlaw.games.layout import Layout
from cardlaw.games.slips import Slip
from cardlaw.games.table import Card, Table
from cardlaw.games.tracker import CardTracker
from cardlaw.games.words import Words
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.bounds import RulingBounds


class Position(Protocol):
    """The fields that the positions of all games share. Play ends in the phase `over`."""

    @property
    def phase(self) -> str:
        """The name of the stage that the game is at, such as `play` or `over`."""

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, or None if it is no seat's."""

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that are out of the game."""

    @property
    def seats(self) -> int:
        """The number of seats, including those that are out."""


P = TypeVar("P", bound=Position, default=Position)
R = TypeVar("R", default=object)
P_contra = TypeVar("P_contra", contravariant=True)
R_contra = TypeVar("R_contra", contravariant=True)

Scores = list[int] | dict[str, list[int]]
"""The scores by seat; or, in a game with zones, by zone and then by seat."""


class ShortLine(NamedTuple):
    """A line of play in short form: a scenario's `given`, its seat count, and its actions."""

    given: Json
    players: int
    actions: tuple[str, ...]


class BadShortForm(Exception):
    """Raised when no position can be made from a short form, the `given` of a scenario."""


class Reference(Protocol[P, R]):
    """The rules of a game, as its package in `cardlaw_reference` implements them."""

    DECK: tuple[str, ...]
    SEATS: range

    @property
    def Rulings(self) -> Callable[..., R]:
        """The class that holds an option for each ruling, and takes them as keywords."""

    def start(self, seats: int) -> P:
        """Return the position in which a game of this many seats begins."""

    def flaws(self, position: P, rulings: R) -> list[str]:
        """List the reasons why a position is ill-formed; none if it is well-formed."""

    def legal(self, position: P, rulings: R) -> list[str]:
        """List the legal actions of the seat to move."""

    def apply(self, position: P, action: str, rulings: R) -> tuple[P, list[Event]]:
        """Return the position after an action, and the events on the way; or raise `Illegal`."""

    def scores(self, position: P, rulings: R) -> Scores:
        """Return each seat's score as the position stands, by zone if the game has zones."""

    def reckoning(self, position: P, rulings: R) -> list[Event]:
        """List the events that show how the position's scores add up."""


class Notation(NamedTuple):
    """How people write a game's actions, cards and positions."""

    verbs: Collection[str]
    """The words with which an action may begin."""
    chance_verbs: Collection[str]
    """The verbs that name the whole deck. Each is legal in the phase of its name."""
    spellings: Mapping[str, str]
    """Each card and zone, by the lower-case ways that people type it."""
    expand: Callable[[Json, int, list[str]], Json]
    """Return the whole position for a short form, given its seat count and its spare cards.

    It may raise `BadShortForm`. The caller finds a missing `to_move`.
    """
    signs: Mapping[str, str] = MappingProxyType({})
    """Further spellings of cards, which hold only where no number can be meant."""
    markers: Mapping[str, Collection[str]] = MappingProxyType({})
    """The keys of a position that point at a card, each with the words that `given` may have."""


class Judging(Protocol[P, R]):
    """What the referee needs to know of a game beyond its reference."""

    @property
    def keys_by_rule(self) -> Mapping[str, Collection[str]]:
        """Map each rule, the most particular first, to the keys it decides in engines' reports."""

    @property
    def bounds(self) -> Mapping[str, RulingBounds[P, R]]:
        """Map each ruling to the bounds that an engine's own answer to it must keep."""

    def reckon(self, position: P, rulings: R) -> tuple[Scores, list[Event]]:
        """Return the scores, and the events that show their arithmetic."""

    def with_turn(self, position: P, seat: int) -> P | None:
        """Return the position with this seat to move, or None if the seat may not act yet."""

    def off_limits(self, before: P, after: P) -> str | None:
        """Return why no engine may be asked to go from `before` to `after`, or else None."""

    def without_round_end(self, position: P) -> P | None:
        """Return a position much like this one in which the next action does not end the round.

        The scores after that action then stay in sight. Return None if there is no need or no way.
        """

    def table_flaws(self, position: P, rulings: R) -> list[str]:
        """List why a position is ill-formed, but allow a played-out round with no seat to move."""

    def if_ended(self, position: P, rulings: R) -> list[Event]:
        """List the events that would say who wins or loses what, if the round ended here."""


class Secrecy(NamedTuple, Generic[P]):
    """What a seat may see of a position, and what it may not."""

    view: Callable[[P, int], P]
    """Return the position with `UNSEEN` for each card that a seat may not see."""
    secrets: Mapping[str, str]
    """The keys that a view hides, each with its description, in which `{}` is the pile's seat.

    The cards of each key are drawn from the key before it.
    """
    in_sight: Mapping[str, str]
    """The keys that a view must show, described likewise."""


class Generator(NamedTuple, Generic[P, R]):
    """How the fuzzer makes up positions and actions, and shrinks those that an engine fails."""

    compose: Callable[[Random, Sequence[int], R], tuple[P, int]]
    """Return a position for one of some seat counts, and how many actions to play from it.

    The position is well-formed, and nearly always keeps the invariants of real play.
    """
    near_miss: Callable[[Random, P], str]
    """Return a seat's action that a careless engine might allow. It may happen to be legal."""
    why_unreachable: Callable[[P, R], str | None]
    """Name an invariant of real play that a well-formed position breaks, if there is one."""
    simpler: Callable[[ShortLine], Iterable[ShortLine]]
    """Yield the simpler lines that only the game knows, boldest first. Any may be ill-formed."""
    repair: Callable[[ShortLine], Json] = lambda line: line.given
    """Return a line's short form, put right after cards or seats were taken from it."""


class Display(Protocol):
    """How a game's cards and positions are laid out for showing in a terminal or on a page."""

    round_name: str
    """The game's word for a round."""

    def card(self, name: str) -> Card:
        """Return how to show the card of this name. The game's `card.svg` paints its face."""

    def table(self, position: Json, scores: Scores | None) -> Table:
        """Return a position laid out for display, with the scores if they are given."""


class Bot(Protocol[P_contra, R_contra]):
    """The advice that guides the bot's search, which plays a round out after each action."""

    effort: int
    """How many moves the bot plays out for each action on its shortlist."""

    def payoff(self, after: P_contra, seat: int) -> float:
        """Return how good `after`, the position after a round, is for a seat. Higher is better."""

    def shortlist(
        self, view: P_contra, actions: Sequence[str], rulings: R_contra
    ) -> Mapping[str, float]:
        """Return the actions worth playing out, each with a bonus to add to its sum of payoffs.

        `view` is the position as the seat to move sees it, and `actions` are its legal ones.
        """

    def quick_action(
        self, position: P_contra, actions: Sequence[str], luck: Callable[[str], float]
    ) -> str:
        """Return a quickly chosen one of the legal `actions`, for use within a playout.

        `luck` maps any text to a random number from 0 to 1, the same each time for the same text.
        """


@dataclass(eq=False, repr=False, kw_only=True)
class Game(Generic[P, R]):
    """One game: its rules and rulings from the specification, and a part for each job."""

    name: str
    reference: Reference[P, R]
    load: Callable[[Json], P]
    """Return the reference's position for JSON that fits the schema."""
    dump: Callable[[P], Json]
    """Return the reference's position as JSON."""
    layout: Layout
    notation: Notation
    judging: Judging[P, R]
    secrecy: Secrecy[P]
    generator: Generator[P, R]
    display: Display
    bot: Bot[P, R]
    tracker: type[CardTracker[P, R]]
    words: Words[P, R]
    usual_seats: int
    """The default seat count in `cardlaw play`."""
    how_to_move: Sequence[str]
    """The lines in which `cardlaw play` tells a player what to type."""
    cannot_arise: Callable[[spec.Options, Collection[int]], Collection[str]] = lambda *known: ()
    """Return the rulings that play never meets under these options, though a scenario may."""
    slips: Callable[[str, P, str, Sequence[Event], R], Iterable[Slip]] = lambda *_: ()
    """Yield the slips that could put a key wrong at a table, given the events of its round."""

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        """Pickle the game by its name, since the modules among its parts cannot be pickled."""
        return resolve_name, (f"cardlaw.games.{self.name}:GAME",)

    @cached_property
    def rules(self) -> Mapping[str, spec.Rule]:
        """Return the game's rules by name."""
        return spec.rules(self.name)

    @cached_property
    def rulings(self) -> Mapping[str, spec.Ruling]:
        """Return the game's rulings by name."""
        return spec.rulings(self.name)

    @cached_property
    def defaults(self) -> spec.Options:
        """Return the default option of each ruling."""
        return spec.defaults(self.name)

    @cached_property
    def offers(self) -> tuple[str, ...]:
        """Return the optional parts of the protocol for which the game has a rule."""
        return tuple(part for part, rule in spec.OFFERS.items() if rule in self.rules)

    def rules_under(self, offers: Collection[str] = ()) -> list[str]:
        """List the rules that can be checked on an engine with just these protocol parts."""
        beyond = [rule for part, rule in spec.OFFERS.items() if part not in offers]
        return [rule for rule in self.rules if rule not in beyond]
