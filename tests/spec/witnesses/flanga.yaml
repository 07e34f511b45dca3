# What the witnesses of a ruling cannot do, worked out from the rules. batang.yaml has the keys.

# Two and four seats divide 52.
odd_cards:
  alike: {2: [dealt, set_aside], 4: [dealt, set_aside]}

# Equal values of one seat come to the same, whichever is doubled.
jack_tie:
  needs: [jack_target]
  shows_under: {jack_target: any}
