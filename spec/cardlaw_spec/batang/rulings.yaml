# Where Batang's source is silent or can be read in more than one way. The default option comes
# first, and rules.md has the exact wording of each. ../own.md explains `strained`, and the
# keys from `arises` on. Players read those before it, so there a seat is called a player.

unloading:
  rule: unload
  question: When may a player move stashed cards to the abacus?
  source: >-
    It allows the move "afterwards" (после этого), straight after the case of a full stash. The word
    may point back to that case or to the turn as a whole.
  options:
    full_stash: Only after a full stash has forced the drawn card onto the abacus.
    any_abacus: Whenever the drawn card goes on the abacus.
    any_turn: On every turn, even after stashing the drawn card.
  default: full_stash
  why: >-
    The nearest thing for the word to point back to is the forced card, and the two sentences share
    a paragraph apart from the turn as a whole. `any_turn` is the furthest from the text.
  arises: The seat to move has fewer than three cards in its stash.
  decides: Whether stashed cards may follow the drawn one.
  bounds: >-
    The drawn card may still be stashed or laid. Only the seat's own stashed cards follow it, and
    they fit on the abacus.

fifth_card:
  rule: unload
  question: May unloading put more than four cards on an abacus?
  source: It lets a player move as many cards as they like (сколько угодно), and then scores four.
  options:
    illegal: No.
  default: illegal
  why: The source reckons a first, second, third and fourth card, and no fifth.
  arises: A seat could unload more cards than its abacus has room for.
  decides: Whether it may, and the rest of that round if it does.
  bounds: Only the seat's own stashed cards move. An abacus scores its first four cards, or all.

empty_deck:
  rule: empty-deck
  question: What happens when the deck runs out before every abacus is full?
  source: It does not foresee this, although four players with stashes can use up the 21 cards.
  options:
    fill: The players fill their abacuses from their stashes.
    score: The abacuses are scored as they stand.
    redeal: The round is void.
  default: fill
  why: >-
    The source scores abacuses of four cards, and in play from the start the stashes can always
    complete them. `score` sits badly with its count of four cards.
  arises: The last card is being drawn or is gone, and some seat still in is not done.
  decides: The rest of the round, and whether the seat that draws that card fills in the same turn.
  bounds: >-
    No card is lost or added, and no seat comes back in. A seat that is done goes out only if no
    other such seat has a worse score. A next round needs two seats, one of which starts it.

fill_order:
  rule: empty-deck
  question: Who fills their abacus first?
  source: It does not foresee an empty deck.
  options:
    next_seat: The player after the one who drew the last card.
    drawer: The player who drew the last card.
  default: next_seat
  why: The player who drew the last card has had a turn, so the next one moves.
  arises: Two or more seats have yet to fill.
  decides: >-
    `to_move`.
  bounds: Each of them fills once.

tie:
  rule: tie
  question: Who goes out when several players share the losing score?
  source: It speaks of a single loser, and never of equal scores.
  options:
    all: All of them.
    nobody: Nobody.
    first: Only the first of them in turn, counting from the starter.
  default: all
  why: >-
    Each of them has the score that the source puts out of the game. The source speaks of a single
    loser: `first` finds one by a tie-break that is not in the text, and `nobody` ends the round
    without one.
  arises: Two or more seats have the losing score, also when all do.
  decides: >-
    `out`, and what follows from it.
  bounds: No seat outside the tie goes out, and no card is lost.

full_tie:
  rule: tie
  question: Who goes out when every player still in has the same score?
  source: It speaks of a single loser, and never of equal scores.
  options:
    nobody: Nobody.
    first: The first in turn, counting from the starter.
    all: All of them, and nobody wins.
  default: nobody
  why: No player has done worse than another, and a game should have a winner.
  arises: All the seats still in have the same score at the end of a round.
  decides: >-
    `out`, and what follows from it.
  bounds: No seat comes back in, and no card is lost.

match:
  rule: match
  question: When is the game over?
  source: It describes one round, whose loser drops out (вылетит), and nothing after that.
  options:
    last_standing: When one player is left.
    one_round: As soon as any player is out.
  default: last_standing
  why: Dropping out of a game suggests that the others play on.
  arises: A round ends with two or more seats still in.
  decides: Whether the game is over.
  bounds: The same seats are out.

starter:
  rule: next-round
  question: Who begins the next round?
  source: It does not say who begins any round.
  options:
    rotate: The next player still in after the last starter.
    lowest: The first player still in, counting from whoever began the game.
    after_loser: The next player still in after the one who went out.
  default: rotate
  why: Passing the start round the table shares out whatever it is worth, as most card games do.
  arises: A round ends, and the game goes on.
  decides: >-
    `starter`.
  bounds: It is a seat still in.
