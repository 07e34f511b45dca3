# The examples of ../sheet.yaml. The reference works each out under the reader's options, so a `why`
# must be true under all of them. The events of `rules` are told, and the sums with `total`.
game: flanga
scenarios:
  - id: two-faces-are-bid
    why: Seat 0 bids KH, and seat 1 bids JS.
    rules: [lead, bid-effects]
    given: {phase: bid, hands: [[KH, 2H], [JS, 3C]]}
    steps: [bid KH, bid JS]

  - id: a-king-with-no-target
    why: Seat 0 holds KS and 2H, and wants to play the King to the left.
    rules: [lone-king]
    given: {hands: [[KS, 2H], [3C, 4C]], up: {center: [[7C], [5D]]}}
    steps: [play KS left]

  - id: a-long-suit
    why: Seat 0 has five clubs.
    rules: [total]
    given: {up: {center: [[2C, 3C, 4C, 5C, 6C], [9D, 8H]]}}

  - id: two-jacks
    why: Seat 0 has two Jacks, and each player has a 5.
    rules: [total]
    given: {up: {center: [[JS, JD, 5S, 7C], [5H, 10D]]}}

  - id: a-zone-held
    why: Seat 0 is alone on the right.
    rules: [total]
    given: {up: {center: [[2H], [9C]], right: [[3D, 8D, JS], []]}}

  - id: two-flanks-opposed
    why: Seat 0 meets a face-down card on the left, and a Jack on the right.
    rules: [total, jack-block]
    given:
      up: {left: [[9S], []], center: [[2D], [10C]], right: [[6H], [JH]]}
      down: {left: [[], [QD]]}

  - id: a-jack-next-door
    why: Seat 0 is alone on the left, and seat 1 has a Jack in the center.
    rules: [total, jack-block]
    given: {up: {left: [[9S], []], center: [[8H], [JD, 2C]]}}

  - id: a-battle-ends
    why: Each player is alone in a zone when the battle ends.
    rules: [capture, tie, flank-return]
    given: {hands: [[], [9D]], up: {left: [[3S], []], right: [[8C], []]}}
    steps: [play 9D center]
