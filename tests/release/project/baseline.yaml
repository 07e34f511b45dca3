# Known failures, kept by `cardlaw run --update-baseline`.
# Write a reason after any entry's colon; updates keep reasons and comments.
format: 1
rulings:
  match: last_standing
  starter: rotate
  tie: nobody  # our house rule
  unloading: full_stash
failed:
  batang/deeper-of-two-huge-debts:
  batang/fuzz-score-89fb50:
  batang/good-penny-in-a-done-seats-stash:
  batang/highest-of-two-huge-debts:
  batang/highest-score-there-is:
  batang/lowest-is-furthest-below-zero:
  batang/lowest-score-there-is: "the same bug: −, not +"
  # The sign is lost before a Neutral card.
  batang/negative-total-carries-on: abs() in Match.score  # to mend first
  batang/neutral-leaves-later-cards-alone:
  batang/round-goes-on-after-the-second-seat-is-done:
  batang/start-wraps-from-the-third-seat:
  batang/whole-game-for-three:
errored:
  batang/own-trap: raises on purpose
# Keep this list short.
