"""Which games and seat counts can be fuzzed, given what the engines play and the user asks for."""

from collections.abc import Collection, Sequence

from cardlaw import spec
from cardlaw.checks.fuzz.contest import Bench
from cardlaw.checks.fuzz.sides import Side
from cardlaw.errors import CardlawError
from cardlaw.games import game_named


def plan(
    sides: Sequence[Side], games: Collection[str], players: Collection[int]
) -> tuple[list[Bench], list[str]]:
    """A bench for each game that can be fuzzed, and a sentence on each thing that is left out."""
    benches, notes = [], []
    for game in (name for name in spec.game_names() if name in games or not games):
        offers = [side.session.hello.games.get(game) for side in sides]
        counts = [set(offer.players if offer else ()) for offer in offers]
        asked = set(players or game_named(game).reference.SEATS)
        if shared := asked.intersection(*counts):
            benches.append(Bench(game_named(game), sides, shared))
        # Seat counts that no engine takes are worth a word only if the user named them.
        wanted = asked if players else asked & set().union(*counts)
        for side, own in zip(sides, counts, strict=True):
            who = "the engine" if len(sides) == 1 else f"the {side.option} engine"
            if not own:
                notes.append(f"{who} does not play {game}")
            elif lacking := sorted(wanted - own):
                seats = " or ".join(map(str, lacking))
                notes.append(f"{who} does not play {game} with {seats} seats")
    if not benches:
        raise CardlawError(f"nothing to fuzz: {'; '.join(notes)}")
    return benches, notes
