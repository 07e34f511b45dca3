"""The figures in words: one sentence for a ruling, and the headings of its tables."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardlaw.games.measuring import Kind
from cardlaw.rulebook.rulings.records import Effect, Estimate, Sample, WholeGames
from cardlaw.text import counted

Measured = Sequence[tuple[Sample, Effect]]

NOTHING_TO_MEASURE = "Only one answer is listed, so there is nothing to measure."


class Headings(NamedTuple):
    """For an `Effect.reach`, and for its `worth`."""

    reach: str
    worth: str


class Writer(NamedTuple):
    round: str
    payoff_unit: str
    cap: int

    def headings(self, kind: Kind) -> Headings:
        if kind == "reckoning":
            return Headings("the same moves get another verdict", "")
        if kind == "course":
            return Headings("it comes into play", f"worth of playing to it, in {self.payoff_unit}")
        freedom = "the freedom that it takes away" if kind == "restriction" else "the freedom"
        return Headings(f"a player uses {freedom}", f"its worth, in {self.payoff_unit}")

    def finding(self, weightiest: Measured, every_option: Measured) -> str:
        """What one option does to rounds, and then what any does to whole games."""
        sample, effect = max(weightiest, key=_telling)
        changes = [each for pair in every_option for each in self._changes(*pair, effect.option)]
        tried = [(s, e.whole_games) for s, e in weightiest if e.whole_games]
        if changes:
            return f"{self._of_rounds(sample, effect)}; {max(changes)[1]}."
        if not tried:
            return f"{self._of_rounds(sample, effect)}."
        named = sample if effect.reach else None

        def bearing(pair: tuple[Sample, WholeGames]) -> tuple[float, ...]:
            """Games that the option seldom touched say little of it."""
            among, games = pair
            return (
                games.parted > 0,
                among is named,
                among.player == "bot",
                games.parted / games.games,
            )

        among, games = max(tried, key=bearing)
        what = "a seat's edge" if effect.kind == "ending" else "whole games"
        size = counted(games.games, "game") + ("" if among is named else f" between {among.label}")
        unseen = f"any effect on {what} is too small to see in {size}"
        return f"{self._of_rounds(sample, effect)}; {unseen}."

    def _of_rounds(self, sample: Sample, effect: Effect) -> str:
        option, reach, worth = f"`{effect.option}`", effect.reach, effect.worth
        among = f"between {sample.label}"
        if effect.kind == "setup":
            return f"{option} changes only how a {self.round} begins"
        if effect.kind == "ending":
            return f"{option} changes when the game ends, by definition"
        if reach is None:
            return f"Too few games were played to tell what {option} is worth"
        if not reach.hits and not worth:
            rounds = counted(sample.rounds, self.round)
            return (
                f"With no other house rule, {option} matters too seldom to see in {rounds} {among}"
            )

        # Seats drop out, so the later rounds of a larger game have fewer.
        within = "in games " * (sample.players > 2)
        often = f"{_rough(reach.value * 100)}% of {self.round}s {within}{among}"
        if sample.player != "bot":  # Their sample would have been chosen, had it met the option.
            often += " (too seldom to see between bots)"
        if effect.kind == "reckoning":
            told = f"Under {option}, the same moves get another verdict in {often}"
            # A zone can change winner with no card changing hands, as when it is empty.
            cards = effect.aspects.get("cards", reach)
            if _rough(cards.value * 100) == _rough(reach.value * 100):
                return told
            return f"{told}, and cards go to another seat in {_rough(cards.value * 100)}%"
        if effect.kind == "course":
            felt = f"{option} comes into play in {often}"
            if worth and worth.gain.clear:
                return f"{felt}, and playing to it {self._gain(worth.gain)}"
            return felt + ", with no clear gain from playing to it" * bool(worth)
        assert worth
        freedom = f"that {option} {'gives' if effect.kind == 'freedom' else 'takes away'}"
        if worth.gain.clear:
            return f"The freedom {freedom} {self._gain(worth.gain)} to one of {sample.label}"
        rounds = counted(worth.rounds, self.round)
        return f"The freedom {freedom} is worth too little to see in {rounds} {among}"

    def _gain(self, gain: Estimate) -> str:
        verb = "is worth" if gain.value > 0 else "costs"
        return f"{verb} about {_rough(gain.value)} {self.payoff_unit}"

    def _changes(
        self, sample: Sample, effect: Effect, named: str
    ) -> Iterator[tuple[tuple[bool, float], str]]:
        """Each clear change in whole games, after its claim to be told: bots, and then sureness."""
        if not (games := effect.whole_games):
            return
        under = "" if effect.option == named else f"under `{effect.option}`, "
        among = f"games between {sample.label}"
        found = [
            (wins, f"seat {seat} wins {_more(wins, 100, 'more', 'fewer')} in 100 {among}")
            for seat, wins in enumerate(games.wins)
        ]
        if games.winner:
            more = _more(games.winner, 100, "more", "fewer")
            found.append((games.winner, f"{more} in 100 {among} change winner than by luck alone"))
        if games.length and games.capped * 2 > games.games:
            stalled = f"{games.capped} of {games.games} {among} were still undecided"
            found.append((games.length, f"{stalled} after {counted(self.cap, self.round)}"))
        elif games.length:
            longer = _more(games.length, 1, f"{self.round}s longer", f"{self.round}s shorter")
            found.append((games.length, f"{among} are {longer}"))
        for estimate, words in found:
            if estimate.clear:
                yield (sample.player == "bot", abs(estimate.value) / estimate.margin), under + words


def _telling(measured: tuple[Sample, Effect]) -> tuple[float, ...]:
    """The sample to speak of: one that met the option, of bots, and where it does the most."""
    sample, effect = measured
    worth, reach = effect.worth, effect.reach.value if effect.reach else 0
    gain = worth.gain.value if worth and worth.gain.clear else 0
    return bool(reach or worth), sample.player == "bot", bool(effect.whole_games), gain, reach


def _more(estimate: Estimate, scale: int, up: str, down: str) -> str:
    return f"about {_rough(estimate.value * scale)} {up if estimate.value > 0 else down}"


def _rough(number: float) -> str:
    """Its size, to one digit if it is below 10: few of the figures are surer than that."""
    size = abs(number)
    return f"{size:.0f}" if size >= 1 else f"{size:.1g}"
