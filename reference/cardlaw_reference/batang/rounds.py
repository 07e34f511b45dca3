"""Rules `round`, `elimination`, `tie`, `match` and `next-round`: how rounds begin and end."""

from cardlaw_reference.batang.cards import DECK, GOOD, SUIT
from cardlaw_reference.batang.position import Outcome, Position, start
from cardlaw_reference.batang.rulings import Rulings
from cardlaw_reference.batang.scoring import reckoning, scores
from cardlaw_reference.events import Event
from cardlaw_reference.table import Cards, check_whole_deck, next_seat


def begin_round(position: Position, deck: Cards) -> Outcome:
    """Rule `round`: the shuffle sets the deck, and the starter moves."""
    check_whole_deck("round", deck, DECK)
    begun = position._replace(phase="play", to_move=position.starter, deck=deck)
    return begun, [Event("round", f"Seat {position.starter} starts the round", position.starter)]


def end_round(position: Position, rulings: Rulings) -> Outcome:
    losers, verdict = elimination(position, rulings)
    out = tuple(sorted([*position.out, *losers]))
    after, events = close_round(position._replace(out=out), rulings)
    return after, reckoning(position, rulings) + verdict + events


def elimination(position: Position, rulings: Rulings) -> tuple[list[int], list[Event]]:
    """Rule `elimination`: a Good penny puts the lowest score out, an Evil one the highest."""
    if position.penny is None:
        # Only a composed position gets here: play from the start always places the penny.
        return [], [Event("elimination", "There is no penny, so nobody goes out")]
    by_seat, still_in = scores(position, rulings), position.still_in
    extreme, word = (min, "lowest") if SUIT[position.penny] == GOOD else (max, "highest")
    losing = extreme(by_seat[seat] for seat in still_in)
    losers = [seat for seat in still_in if by_seat[seat] == losing]
    text = f"The penny is on {position.penny}, so the {word} score loses: {losing}"
    events = [Event("elimination", text, cards=(position.penny,))]
    if len(losers) > 1:
        # Rule `tie`.
        tied = ", ".join(map(str, losers))
        if losers == still_in or rulings.tie == "nobody":
            losers = []
        events.append(Event("tie", f"Seats {tied} tie: {'all go' if losers else 'none goes'} out"))
    return losers, events + [Event("elimination", f"Seat {seat} is out", seat) for seat in losers]


def close_round(position: Position, rulings: Rulings) -> Outcome:
    """Rule `match`: the cards go back to the deck, and the game ends or goes on."""
    cleared = start(position.seats)._replace(starter=position.starter, out=position.out)
    still_in = cleared.still_in
    if len(still_in) == 1 or (position.out and rulings.match == "one_round"):
        text = f"The game is over; still in: seat {', seat '.join(map(str, still_in))}"
        return cleared._replace(phase="over"), [Event("match", text)]

    # Rule `next-round`.
    if rulings.starter == "rotate":
        starter = next_seat(position.starter, position.seats, position.out)
    else:
        starter = still_in[0]
    return cleared._replace(starter=starter), [
        Event("match", f"{len(still_in)} seats play on"),
        Event("next-round", f"Seat {starter} will start the next round", starter),
    ]
