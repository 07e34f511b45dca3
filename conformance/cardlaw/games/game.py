"""All that the runner knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Generic, NamedTuple, Protocol, Self

from typing_extensions import TypeVar

from cardlaw import spec
from cardlaw.games.fields import Field, cards_in
from cardlaw.games.measuring import Kind, Plan
from cardlaw.games.table import Card, Table
from cardlaw.games.tracker import CardTracker
from cardlaw.games.words import Words
from cardlaw.text import Json
from cardlaw_reference import Event
from cardlaw_reference.bounds import RulingBounds


class Position(Protocol):
    """What the positions of all games have. Play ends in the phase `over`."""

    @property
    def phase(self) -> str: ...
    @property
    def to_move(self) -> int | None: ...
    @property
    def out(self) -> tuple[int, ...]: ...
    @property
    def seats(self) -> int: ...


P = TypeVar("P", bound=Position, default=Position)
R = TypeVar("R", default=object)

Scores = list[int] | dict[str, list[int]]
"""By seat; or, in a game with zones, by zone and then by seat."""


class Reference(Protocol[P, R]):
    """A game's package in `cardlaw_reference`."""

    DECK: tuple[str, ...]
    SEATS: range

    @property
    def Rulings(self) -> Callable[..., R]: ...
    def start(self, seats: int) -> P: ...
    def flaws(self, position: P, rulings: R) -> list[str]: ...
    def legal(self, position: P, rulings: R) -> list[str]: ...
    def apply(self, position: P, action: str, rulings: R) -> tuple[P, list[Event]]: ...
    def scores(self, position: P, rulings: R) -> Scores: ...
    def reckoning(self, position: P, rulings: R) -> list[Event]: ...


class ShortLine(NamedTuple):
    """A position in short form, with the actions that follow it."""

    given: Json
    players: int
    actions: tuple[str, ...]


class BadShortForm(Exception):
    """A `given` from which no position can be made."""


class Game(ABC, Generic[P, R]):
    """A game with positions `P` and rulings `R`. What has a default here is optional.

    A *round* is all that happens between two shuffles, whatever the game calls it.
    """

    name: str
    reference: Reference[P, R]

    # The parts, by which callers already name what they need.

    @cached_property
    def layout(self) -> Self:
        return self

    @cached_property
    def notation(self) -> Self:
        return self

    @cached_property
    def judging(self) -> Self:
        return self

    @cached_property
    def secrecy(self) -> Self:
        return self

    @cached_property
    def generator(self) -> Self:
        return self

    @cached_property
    def display(self) -> Self:
        return self

    @cached_property
    def bot(self) -> Self:
        return self

    @cached_property
    def rules(self) -> Mapping[str, spec.Rule]:
        return spec.rules(self.name)

    @cached_property
    def offers(self) -> tuple[str, ...]:
        """The optional parts of the protocol for which it has a rule."""
        return tuple(part for part, rule in spec.OFFERS.items() if rule in self.rules)

    def rules_under(self, offers: Collection[str] = ()) -> list[str]:
        """Those that can be checked on an engine that offers just these parts."""
        beyond = [rule for part, rule in spec.OFFERS.items() if part not in offers]
        return [rule for rule in self.rules if rule not in beyond]

    @cached_property
    def rulings(self) -> Mapping[str, spec.Ruling]:
        return spec.rulings(self.name)

    @cached_property
    def defaults(self) -> spec.Options:
        return {name: ruling.default for name, ruling in self.rulings.items()}

    # Notation

    verbs: Collection[str]
    chance_verbs: Collection[str]
    """The verbs that name the whole deck. Each is legal in the phase of its name."""
    spellings: Mapping[str, str]
    """Each card and zone, by the lower-case ways that people type it."""
    signs: Mapping[str, str] = MappingProxyType({})
    """Further spellings of cards, which hold only where no number can be meant."""
    markers: Mapping[str, Collection[str]] = MappingProxyType({})
    """The keys of a position that point at a card, each with the words that `given` may have."""
    zones: Collection[str] = ()
    card_keys: Collection[str]
    """The keys of a position under which cards lie."""
    by_seat_keys: Collection[str]
    """The keys of a position or an expectation that hold a list by seat, or one for each zone."""
    seat_keys: Collection[str] = ("to_move", "out")
    """The keys of a short form that hold a seat, or a list of seats."""
    step_keys: Mapping[str, str] = MappingProxyType({})
    """Further keys of a step's expectation: each names the cards that some piles by seat gained."""

    @abstractmethod
    def expand(self, given: Json, players: int, spare: list[str]) -> Json:
        """The whole position for a short form. The caller finds a missing `to_move`."""

    @abstractmethod
    def load(self, position: Json) -> P:
        """The reference's position for one that fits the schema."""

    @abstractmethod
    def dump(self, position: P) -> Json:
        """The reference's position as JSON."""

    @cached_property
    def position_keys(self) -> Sequence[str]:
        return list(self.dump(self.reference.start(self.reference.SEATS[0])))

    def cards(self, fields: Json) -> list[str]:
        """Every card in part or all of a position, as often as it stands there."""
        found: list[str] = []
        for key in self.card_keys:
            value = fields.get(key, ())
            if isinstance(value, dict):
                value = [value[zone] for zone in self.zones if zone in value]
            found += cards_in(value)
        return found

    def all_cards(self, position: Json) -> list[str]:
        """The same, of a whole position that fits the schema. A game may know a quicker way."""
        return self.cards(position)

    def spare(self, named: Iterable[str]) -> list[str]:
        """The other cards, in deck order."""
        taken = set(named)
        return [card for card in self.reference.DECK if card not in taken]

    def lists_by_seat(self, fields: Json) -> Iterator[tuple[Field, list[object]]]:
        for key in self.by_seat_keys:
            value = fields.get(key)
            if isinstance(value, list):
                yield Field(key), value
            elif isinstance(value, dict):
                yield from ((Field(key, zone), value[zone]) for zone in self.zones if zone in value)

    def players(self, fields: Json) -> int:
        """The seat count that a position or a short form shows; failing that, the least."""
        counts = (len(by_seat) for _, by_seat in self.lists_by_seat(fields))
        return next(counts, self.reference.SEATS[0])

    words: Words[P, R] = Words()

    # Judging

    deciders: Mapping[str, Collection[str]]
    """Every rule, the most particular first, with the keys of a report that it can put wrong."""
    causes_first: Sequence[str]
    """The keys of a report, each before those that follow from it."""
    bounds: Mapping[str, RulingBounds[P, R]] = MappingProxyType({})
    """By ruling, what is asked of an engine that answers it in its own way."""

    def is_ordered(self, field: Field, position: Json) -> bool:
        """Whether the order of this pile of cards has a meaning."""
        return False

    def is_compared(self, key: str, phase: str) -> bool:
        """Whether the rules fix this key of a report in this phase."""
        return True

    def is_dealt(self, position: Json) -> bool:
        """Whether the position must hold the whole deck."""
        return True

    def off_limits(self, before: P, after: P) -> str | None:
        """Why no engine may be asked to step between these positions."""
        return None

    def reckon(self, position: P, rulings: R) -> tuple[Scores, list[Event]]:
        """The scores and their arithmetic."""
        return self.reference.scores(position, rulings), self.reference.reckoning(position, rulings)

    def acting(self, position: P, seat: int) -> P | None:
        """The position with this seat to move, if it may act now."""
        return position if seat == position.to_move else None

    # Secrets

    def view(self, position: P, seat: int) -> P:
        """The position with `UNSEEN` for each card that this seat may not see."""
        return position

    secrets: Mapping[str, str] = MappingProxyType({})
    """The keys that a view hides, in words for a pile's seat. Each is drawn from the one before."""
    in_sight: Mapping[str, str] = MappingProxyType({})
    """The keys that a view must show, in words likewise."""

    # Auditing

    tracker: type[CardTracker[P, R]] = CardTracker

    # Fuzzing

    def compose(self, rng: Random, seat_counts: Sequence[int], rulings: R) -> tuple[P, int]:
        """A well-formed position near to real play, and how many actions to play from it."""
        return self.reference.start(rng.choice(seat_counts)), len(self.reference.DECK)

    def oddity(self, position: P, rulings: R) -> str | None:
        """What in a well-formed position no play leads to. Cards that are left out do not count."""
        return None

    def near_miss(self, rng: Random, position: P) -> str:
        """A seat's action that a careless engine might allow. It may happen to be legal."""
        cards = rng.sample(self.reference.DECK, rng.randrange(3))
        return " ".join([rng.choice(list(self.verbs)), *cards])

    def simpler(self, sketch: ShortLine) -> Iterator[ShortLine]:
        """Simplifications that need the game's rules, the boldest first. Any may be ill-formed."""
        return iter(())

    def mended(self, given: Json) -> Json:
        """The short form, put right after cards or seats were taken from it."""
        return given

    def postponed(self, position: P) -> P | None:
        """Nearly this position, but the next action ends no round."""
        return None

    # Showing, playing and measuring

    round_name: str = "round"
    how_to_move: Sequence[str] = ()
    effort: int = 100
    """The moves that the bot plays out for each action on its shortlist."""
    usual_seats: int = 2
    """The default seat count in `cardlaw play`."""
    plans: Sequence[Plan] = (Plan(2, "random", 100), Plan(2, "bot", 100))
    """The games behind the shipped figures."""
    cap: int = 200
    """The rounds after which a measured game is abandoned."""
    kinds: Mapping[str, Kind] = MappingProxyType({})
    """By `ruling` or `ruling=option`. Any other option changes only the reckoning."""
    payoff_unit: str = "points on the chance of winning"
    aspects: Mapping[str, str] = MappingProxyType({"out": "who goes out"})
    """The words for each key of a `result`."""
    decisive: Sequence[str] = ("out",)
    """The aspects that make up a round's verdict."""

    def kind(self, ruling: str, option: str) -> Kind:
        return self.kinds.get(f"{ruling}={option}") or self.kinds.get(ruling, "reckoning")

    @abstractmethod
    def table(self, position: Json, scores: Scores | None) -> Table:
        """The position as it is drawn."""

    def card(self, name: str) -> Card:
        """A card as it is drawn. The template `card.svg` in the game's folder paints its face."""
        return Card(name, name, name)

    def payoff(self, after: P, seat: int) -> float:
        """What a seat plays for in a round. Here, its chance to win if those left are level."""
        return 0 if seat in after.out else 100 / (after.seats - len(after.out))

    def shortlist(self, view: P, actions: Sequence[str], rulings: R) -> Mapping[str, float]:
        """The actions that the bot plays out, each with a head start in its sum of payoffs."""
        return dict.fromkeys(actions, 0)

    def quick_action(
        self, position: P, actions: Sequence[str], luck: Callable[[str], float]
    ) -> str:
        """A seat's choice within a playout. `luck` gives each word a lasting number from 0 to 1."""
        return max(actions, key=luck)

    def result(self, events: Sequence[Event], after: P) -> Mapping[str, object]:
        """What a round came to, by aspect, from all its events and the position that it left."""
        return {"out": after.out}

    def incidents(self, before: P, events: Sequence[Event]) -> Mapping[str, bool]:
        """Whether each thing worth counting happened in a round in which it could."""
        return {}

    def table_flaws(self, position: P, rulings: R) -> list[str]:
        """The reference's flaws, but allowing a round that is played out, with no seat to move."""
        return self.reference.flaws(position, rulings)

    def if_ended(self, position: P, rulings: R) -> list[Event]:
        """Who would win or lose what, if a round in progress were decided as it stands."""
        return []
