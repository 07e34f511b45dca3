# Where Batang's source is silent or can be read in more than one way. The default option comes
# first, and rules.md has the exact wording of each. `witnesses` is explained in ../scenarios.md.

unloading:
  rule: unload
  question: When may a seat move stashed cards to its abacus?
  source: >-
    It allows the move "afterwards" (после этого), straight after the case of a full stash. The word
    may point back to that case or to the turn as a whole.
  options:
    full_stash: Only after a full stash has forced the drawn card onto the abacus.
    any_abacus: Whenever it lays the drawn card on its abacus.
    any_turn: On every turn, even after stashing the drawn card.
  default: full_stash
  why: The nearest thing for the word to point back to is the forced card.
  witnesses:
    - {full_stash: only-the-forced-seat-unloads, any_abacus: every-seat-unloads-after-the-abacus, any_turn: every-seat-unloads-either-way}
    - {full_stash: rival-may-not-answer-an-unloading, any_abacus: rivals-unload-turn-about, any_turn: rival-unloads-after-stashing}
    - {full_stash: pair-of-stashed-cards-is-stuck, any_abacus: pair-of-stashed-cards-follows-the-draw, any_turn: pair-of-stashed-cards-is-traded-for-the-draw}
    - {full_stash: fifth-seat-cannot-unload-early, any_abacus: fifth-seat-unloads-early, any_turn: fifth-seat-opens-its-abacus-from-the-stash}

empty_deck:
  rule: empty-deck
  question: What happens when the deck runs out before every abacus is full?
  source: It does not foresee this, although four seats with stashes can use up the 21 cards.
  options:
    fill: The seats fill their abacuses from their stashes.
    score: The abacuses are scored as they stand.
    redeal: The round is void.
  default: fill
  why: The source scores abacuses of four cards, and in play from the start the stashes can always complete them.
  witnesses:
    - {fill: empty-deck-starts-the-filling, score: empty-deck-ends-the-round, redeal: empty-deck-voids-the-round}
    - {fill: one-seat-of-five-is-left-to-fill, score: one-seat-of-five-is-scored-short, redeal: one-seat-of-five-spoils-the-round}

tie:
  rule: tie
  question: Who goes out when several seats share the losing score?
  source: It speaks of a single loser, and never of equal scores.
  options:
    all: All of them, unless no seat would be left.
    nobody: Nobody.
  default: all
  why: Each of them has the score that the source puts out of the game.
  witnesses:
    - {all: tied-seats-all-go-out, nobody: tied-seats-all-stay}
    - {all: seats-across-the-table-go-out, nobody: seats-across-the-table-stay}
    - {all: three-of-five-go-out, nobody: three-of-five-stay}

match:
  rule: match
  question: When is the game over?
  source: It describes one round, whose loser drops out (вылетит), and nothing after that.
  options:
    last_standing: When one seat is left.
    one_round: As soon as any seat is out.
  default: last_standing
  why: Dropping out of a game suggests that the others play on.
  witnesses:
    - {last_standing: two-of-three-play-on, one_round: two-of-three-win}
    - {last_standing: three-play-on-without-the-starter, one_round: three-win-against-the-starter}
    - {last_standing: four-of-five-play-on, one_round: four-of-five-win}

starter:
  rule: next-round
  question: Who begins the next round?
  source: It does not say who begins any round.
  options:
    rotate: The next seat still in after the last starter.
    lowest: The lowest seat still in.
  default: rotate
  why: Passing the start round the table shares out whatever it is worth, as most card games do.
  witnesses:
    - {rotate: start-rotates, lowest: start-stays-with-seat-zero}
    - {rotate: rival-begins-the-replay, lowest: same-seat-begins-the-replay}
    - {rotate: start-rotates-whoever-finishes, lowest: start-stays-whoever-finishes}
    - {rotate: start-rotates-by-one-of-five, lowest: start-stays-with-the-first-of-five}
