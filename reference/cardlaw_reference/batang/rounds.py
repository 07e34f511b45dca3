"""Rules `round`, `elimination`, `tie`, `match` and `next-round`: how rounds begin and end."""

from cardlaw_reference.batang.cards import DECK, GOOD, SUIT
from cardlaw_reference.batang.position import Outcome, Position, start
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.scoring import reckoning, scores
from cardlaw_reference.events import Event
from cardlaw_reference.table import Cards, check_whole_deck, next_seat


def begin_round(position: Position, deck: Cards) -> Outcome:
    """Start a round with this shuffled deck and the starter to move, by rule `round`.

    Return the next position and the events.
    """
    check_whole_deck("round", deck, DECK)
    begun = position._replace(phase="play", to_move=position.starter, deck=deck)
    return begun, [Event("round", f"Seat {position.starter} starts the round", position.starter)]


def end_round(position: Position, rulings: Rulings) -> Outcome:
    """Score the round, put its losers out and clear the cards. Return the position and events."""
    losers, verdict = elimination(position, rulings)
    after, events = close_round(position, losers, rulings)
    return after, reckoning(position, rulings) + verdict + events


def elimination(position: Position, rulings: Rulings) -> tuple[list[int], list[Event]]:
    """Return the seats that go out, and the events that say why, by rule `elimination`.

    A Good penny puts the lowest score out, and an Evil one the highest.
    """
    if position.penny is None:
        # Only a composed position gets here: play from the start always places the penny.
        return [], [Event("elimination", "There is no penny, so nobody goes out")]
    losers = worst(position, position.still_in, rulings)
    word = "lowest" if SUIT[position.penny] == GOOD else "highest"
    losing = scores(position, rulings)[losers[0]]
    text = f"The penny is on {position.penny}, so the {word} score loses: {losing}"
    events = [Event("elimination", text, cards=(position.penny,))]
    if len(losers) > 1:
        tied, losers = ", ".join(map(str, losers)), _tie(position, losers, rulings)
        fate = "all go" if losers[1:] else "the first goes" if losers else "none goes"
        events.append(Event("tie", f"Seats {tied} tie: {fate} out"))
    return losers, events + [Event("elimination", f"Seat {seat} is out", seat) for seat in losers]


def worst(position: Position, seats: list[int], rulings: Rulings) -> list[int]:
    """List those of these seats with the losing score: lowest for a Good penny, else highest."""
    by_seat = scores(position, rulings)
    extreme = min if position.penny and SUIT[position.penny] == GOOD else max
    return [seat for seat in seats if by_seat[seat] == extreme(by_seat[each] for each in seats)]


def _tie(position: Position, tied: list[int], rulings: Rulings) -> list[int]:
    """Return which of the seats `tied` at the losing score go out, by rule `tie`."""
    option = rulings.full_tie if tied == position.still_in else rulings.tie
    if option == "first":
        return [min(tied, key=lambda seat: (seat - position.starter) % position.seats)]
    return tied if option == "all" else []


def close_round(position: Position, losers: list[int], rulings: Rulings) -> Outcome:
    """Put the losers out, gather the cards, and end the game or go on, by rule `match`.

    Return the next position and the events.
    """
    out = tuple(sorted([*position.out, *losers]))
    cleared = start(position.seats)._replace(starter=position.starter, out=out)
    still_in = cleared.still_in
    if len(still_in) < 2 or (out and rulings.match == "one_round"):
        winners = ", ".join(f"seat {seat}" for seat in still_in) or "nobody"
        text = f"The game is over; still in: {winners}"
        return cleared._replace(phase="over"), [Event("match", text)]

    # Rule `next-round`.
    if rulings.starter == "lowest":
        starter = still_in[0]
    elif rulings.starter == "after_loser" and losers:
        starter = next_seat(losers[-1], position.seats, out)
    else:
        starter = next_seat(position.starter, position.seats, out)
    return cleared._replace(starter=starter), [
        Event("match", f"{len(still_in)} seats play on"),
        Event("next-round", f"Seat {starter} will start the next round", starter),
    ]
