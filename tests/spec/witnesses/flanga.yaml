# What the witnesses of a ruling cannot do, worked out from the rules. batang.yaml has the keys.

# Two and four seats divide 52.
odd_cards:
  alike: {2: [dealt, set_aside], 4: [dealt, set_aside]}

# Of two bids, a Queen or a King turns both face down, whichever acts first.
bid_effects:
  alike: {2: [together, all_land]}

# Equal values of one seat come to the same, whichever is doubled.
jack_tie:
  needs: [jack_target]
  shows_under: {jack_target: any}

# `numbers` parts from `face_up` only where a rival's face lies face up in the held zone. That is a
# second face-up card there, and by default it can only be a Jack.
presence:
  needs: [flank_value, jack_block]

# Every seat bids, so only a flank from the center can enter a zone where its seat has no card.
# `cannot_win` parts from `wins` only in the loot, which turns on the flanker's home total too.
flank_entry:
  needs: [center_flank, flank_home]

# It shows only in the loot. A held zone is lost to a seat with no number card there, and one of the
# two seats holds the center.
flank_return:
  needs: [center_flank, flank_entry, flank_home]
