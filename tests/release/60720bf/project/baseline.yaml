# What the engine is known to do, kept by `--update-baseline`.
# Write a reason after the colon of any failure; updates keep reasons and comments.
format: 2
covered:
  batang: 2 seats, 3 seats, legal, seats
  match: last_standing  # declared
rulings:
  fifth_card: illegal
  full_tie: nobody
  starter: own
  tie: nobody  # our house rule
  unloading: full_stash
failed:
  batang/deeper-of-two-huge-debts:
  batang/fuzz-penny-f10ceb: "found at night: E11 → G7"
  batang/highest-score-there-is:
  # The display stops at -128.
  batang/lowest-score-there-is: scores are kept in one byte  # to mend first
  batang/own-long:
  batang/own-varies:
errored:
  batang/own-raises: raises on purpose
answers:
  batang/deeper-of-two-huge-debts: step 0 scores [-128, -128, 9]
  batang/fuzz-penny-f10ceb: step 1 penny E11
  batang/highest-score-there-is: step 0 scores [16731, -128, 5]
  batang/lowest-score-there-is: step 0 scores [-128, 455]
  batang/own-long: step 0 scores [-128, -128, 0]; step 1 scores [-128, -128, 0]; step 2 scores [-128, -128, 0]; step 3 scores [-128, -128, 5]; step 4 scores [-128, -128, 5]; step 5 scores [-128, -128, 5]; and more, digest 0ce9117c
  batang/own-raises: 'refused RuntimeError: three of a kind'
  batang/own-varies: any  # It varies.
# The last seat starts.
own:
  batang/start-comes-back-to-seat-zero: step 1 starter 1
  batang/start-rotates: step 1 starter 2
  batang/start-wraps-from-the-third-seat: step 3 starter 2
  batang/starter-that-goes-out-hands-on: step 1 starter 2
  batang/whole-game-for-three: any
  starter: rotate
fuzz:
  # From seed 1.
  batang/fuzz-penny-f10ceb: '{rules: [penny], given: {deck: [G7], abacuses: [[], [E11]], penny: E11}, steps: [{do: abacus G7, expect: {penny: G7}}]}'
files:
  scenarios/traps.json:
# Keep this list short.
