"""Who owns which cards of Flanga, and how many, as far as a log shows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from cardlaw.games.tracker import Misplaced
from cardlaw_reference.flanga.position import HAND_SIZE
from cardlaw_reference.table import Card, Cards


@dataclass
class Holdings:
    owners: dict[Card, tuple[int, ...]]
    """The seats that may own each card. A card that is not here may be anyone's."""
    least: list[int]
    most: list[int]
    """By seat, the bounds on how many cards it owns. They differ only by an answer of one's own."""

    def copy(self) -> "Holdings":
        return Holdings(self.owners.copy(), self.least.copy(), self.most.copy())

    def cards(self, seat: int) -> Cards:
        """Those that are surely this seat's."""
        alone = (seat,)
        return tuple([card for card, seats in self.owners.items() if seats == alone])

    def is_known(self, seat: int) -> bool:
        return len(self.cards(seat)) == self.most[seat]

    def show(self, seat: int, card: Card) -> None:
        """The card has turned up with this seat."""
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

    def settle(self, fighters: Collection[int], takers: Mapping[Card, int]) -> None:
        for seat in fighters:
            self.least[seat] -= HAND_SIZE
            self.most[seat] -= HAND_SIZE
        for card, seat in takers.items():
            self.owners[card] = (seat,)
            self.least[seat] += 1
            self.most[seat] += 1

    def doubt(self, card: Card, seats: Collection[int]) -> None:
        """A card that was surely one seat's may as well be that of any of these."""
        (usual,) = self.owners[card]
        if others := set(seats) - {usual}:
            self.owners[card] = tuple(sorted({usual, *others}))
            self.least[usual] -= 1
            for seat in others:
                self.most[seat] += 1

    def scatter(self, beaten: int) -> None:
        """The cards of a beaten seat may go to anyone, or to nobody."""
        self.owners = {card: seats for card, seats in self.owners.items() if beaten not in seats}
        size = self.most[beaten]
        self.most = [most + size * (seat != beaten) for seat, most in enumerate(self.most)]
        self.least[beaten] = 0

    def count(self, counts: Sequence[int]) -> None:
        """Takes each count that is possible."""
        for seat, count in enumerate(counts):
            if self.least[seat] <= count <= self.most[seat]:
                self.least[seat] = self.most[seat] = int(count)

    def join(self, other: "Holdings") -> None:
        """Allows whatever either allows."""
        shared = (card for card in self.owners if card in other.owners)
        self.owners = {c: tuple(sorted({*self.owners[c], *other.owners[c]})) for c in shared}
        self.least = list(map(min, self.least, other.least))
        self.most = list(map(max, self.most, other.most))
