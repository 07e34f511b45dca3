"""Who owns which cards of Flanga, and how many, as far as a log shows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from cardlaw.games.tracker import Misplaced
from cardlaw_reference.flanga import DECK
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card, Cards


@dataclass
class Holdings:
    """What is known of each seat's cards, wherever they lie: which they are, and how many."""

    owners: dict[Card, tuple[int, ...]]
    """The seats that may own each card. A card that is not here may be anyone's."""
    least: list[int]
    most: list[int]
    """By seat, the fewest and most cards that it may own. Only an own answer makes them differ."""

    def copy(self) -> "Holdings":
        """Return holdings that can change apart from these."""
        return Holdings(self.owners.copy(), self.least.copy(), self.most.copy())

    def cards(self, seat: int) -> Cards:
        """Return the cards that are surely this seat's."""
        alone = (seat,)
        return tuple([card for card, seats in self.owners.items() if seats == alone])

    def is_known(self, seat: int) -> bool:
        """Say whether every card that the seat owns is known."""
        return len(self.cards(seat)) == self.most[seat]

    def assign(self, seat: int, card: Card) -> None:
        """Record that a card has turned up with a seat. Raise `Misplaced` if it cannot own it."""
        seats = self.owners.get(card, ())
        if seats == (seat,):
            return
        if seats and seat not in seats:
            owners = " or ".join(map(str, seats))
            raise Misplaced("deal", f"seat {seat} has {card}, which belongs to seat {owners}", card)
        if (known := len(self.cards(seat))) >= self.most[seat]:
            reason = f"seat {seat} has {card}, but it owns {known} cards, and all are others"
            raise Misplaced("deal", reason, card)
        self.owners[card] = (seat,)
        self.least[seat] = max(self.least[seat], known + 1)

    def settle_battle(self, fighters: Collection[int], takers: Mapping[Card, int]) -> None:
        """Take a hand from each seat that fought, and give each card of the loot to its taker."""
        for seat in fighters:
            self.least[seat] -= HAND_SIZE
            self.most[seat] -= HAND_SIZE
        for card, seat in takers.items():
            self.owners[card] = (seat,)
            self.least[seat] += 1
            self.most[seat] += 1

    def share_out(self, fighters: Sequence[int], cards: Collection[Card]) -> None:
        """Take a hand from each seat that fought, and let any of them own each card of the loot."""
        for seat in fighters:
            self.least[seat] = max(self.least[seat] - HAND_SIZE, 0)
            self.most[seat] = min(self.most[seat] - HAND_SIZE + len(cards), len(DECK))
        self.owners |= dict.fromkeys(cards, tuple(fighters))

    def allow_owners(self, card: Card, seats: Collection[int]) -> None:
        """Record that a card that was surely one seat's may as well belong to any of these."""
        (usual,) = self.owners[card]
        if others := set(seats) - {usual}:
            self.owners[card] = tuple(sorted({usual, *others}))
            self.least[usual] -= 1
            for seat in others:
                self.most[seat] += 1

    def scatter(self, beaten: int) -> None:
        """Forget who owns a beaten seat's cards, which may go to anyone or to nobody."""
        self.owners = {card: seats for card, seats in self.owners.items() if beaten not in seats}
        for seat in range(len(self.most)):
            if seat != beaten:
                self.most[seat] += self.most[beaten]
        self.least[beaten] = 0

    def learn_counts(self, counts: Sequence[int]) -> None:
        """Fix how many cards each seat owns at the count that a log claims, if that is possible."""
        for seat, count in enumerate(counts):
            if self.least[seat] <= count <= self.most[seat]:
                self.least[seat] = self.most[seat] = int(count)

    def merge(self, other: "Holdings") -> None:
        """Widen these holdings to allow whatever the others allow too."""
        shared = (card for card in self.owners if card in other.owners)
        self.owners = {c: tuple(sorted({*self.owners[c], *other.owners[c]})) for c in shared}
        self.least = list(map(min, self.least, other.least))
        self.most = list(map(max, self.most, other.most))
