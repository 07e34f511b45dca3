"""What every report says of `seats` and `views`."""

from collections.abc import Iterator, Sequence

from cardlaw.engines.answers import Offer
from cardlaw.referee.comparison import contradictions
from cardlaw.referee.views import Leak
from cardlaw.text import plain


def leak_lines(leaks: Sequence[Leak]) -> Iterator[str]:
    """The first in full, so that its author can load both positions and see it."""
    first = leaks[0]
    ours, theirs = first.actions
    yield f"{first}."
    for one, other in zip(ours, theirs, strict=True):
        yield from [f"one request has `{one}`,", f"and the other `{other}`."] * (one != other)
    yield f"The two positions{f' at step {first.step}' * bool(first.step)} differ only here:"
    for field, *piles in contradictions(first.game, *first.positions):
        labels = str(field), "or".rjust(len(str(field)))
        yield from (f"  {label}: {plain(pile)}" for label, pile in zip(labels, piles, strict=True))
    yield from (f"Also: {leak}." for leak in leaks[1:])


def not_offered(offers: Sequence[Offer]) -> Iterator[str]:
    """One line, for what these games' entries in `hello` leave out."""
    faults, parts = [], []
    for part, fault in {"seats": "moves out of turn", "views": "leaked secrets"}.items():
        if games := [
            each.game.name for each in offers if part in {*each.game.offers} - {*each.parts}
        ]:
            faults.append(fault + f" in {games[0]}" * (len(games) < len(offers)))
            parts.append(f"`{part}`")
    if parts:
        lacking = " or ".join(parts)
        yield f"Not checked: {' and '.join(faults)}; the engine does not offer {lacking}."
