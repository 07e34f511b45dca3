# What the witnesses of a ruling cannot do, worked out from the rules.
#   alike        by seat count, the options that play alike there
#   needs        the other rulings that arise wherever this one does
#   shows_under  the options of other rulings without which this one does not arise

# Three seats hold all 21 cards only when all are done.
empty_deck:
  alike: {2: [fill, score, redeal], 3: [fill, score, redeal]}

# Seats fill only when the deck has run out, and only under `empty_deck: fill`.
fill_order:
  alike: {2: [next_seat, drawer], 3: [next_seat, drawer]}
  needs: [empty_deck]

# Of two seats, a tie is of all.
tie:
  alike: {2: [all, nobody, first]}

# `tie` arises whenever the losing score is shared, also when every seat shares it.
full_tie:
  needs: [tie]

# Of two seats, one loser ends the game.
match:
  alike: {2: [last_standing, one_round]}

# A starter is chosen only if the game goes on, which is for `match` to say. Two seats go on only
# after a tie of both, which leaves no loser to follow. Larger tables need only `match`.
starter:
  alike: {2: [rotate, after_loser]}
  needs: [match, tie, full_tie]
