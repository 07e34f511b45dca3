# What the witnesses of a ruling cannot do, worked out from the rules.
#   alike        by seat count, the options that play alike there
#   needs        the other rulings that arise wherever this one does
#   shows_under  the options of other rulings without which this one does not arise

# Three seats hold all 21 cards only when all are done.
empty_deck:
  alike: {2: [fill, score, redeal], 3: [fill, score, redeal]}

# Of two seats, a tie is of all.
tie:
  alike: {2: [all, nobody, first]}

# Of two seats, one loser ends the game.
match:
  alike: {2: [last_standing, one_round]}
