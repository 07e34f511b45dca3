# Where Batang's source is silent or can be read in more than one way. The default option comes
# first, and rules.md has the exact wording of each.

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

tie:
  rule: tie
  question: Who goes out when several seats share the losing score?
  source: It speaks of a single loser, and never of equal scores.
  options:
    all: All of them, unless no seat would be left.
    nobody: Nobody.
  default: all
  why: Each of them has the score that the source puts out of the game.

match:
  rule: match
  question: When is the game over?
  source: It describes one round, whose loser drops out (вылетит), and nothing after that.
  options:
    last_standing: When one seat is left.
    one_round: As soon as any seat is out.
  default: last_standing
  why: Dropping out of a game suggests that the others play on.

starter:
  rule: next-round
  question: Who begins the next round?
  source: It does not say who begins any round.
  options:
    rotate: The next seat still in after the last starter.
    lowest: The lowest seat still in.
  default: rotate
  why: Passing the start round the table shares out whatever it is worth, as most card games do.
