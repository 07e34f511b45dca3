# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `flank_value`, one set for each seat count.
# Cards that share a suit flank from a side where no rival has a card, into a center with no Jack.
game: flanga
scenarios:
  - id: pair-and-odd-card-flank-plain
    why: >-
      Seat 0 has a 5 in the center, and holds the left with two spades and a heart. They flank at
      their values, 5 + 9 + 4 + 2 = 20.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &pair-and-odd-card-flank
      up:
        left: [[9S, 4S, 2H], []]
        center: [[5D], [8C]]
    expect:
      scores: {center: [20, 8]}

  - id: pair-and-odd-card-flank-suited
    why: >-
      Seat 0 has a 5 in the center, and holds the left with two spades and a heart. The lower spade
      counts twice, 5 + 9 + 8 + 2 = 24.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *pair-and-odd-card-flank
    expect:
      scores: {center: [24, 8]}

  - id: pair-and-odd-card-flank-highest
    why: >-
      Seat 0 has a 5 in the center, and holds the left with two spades and a heart. Only the 9
      flanks, 5 + 9 = 14.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *pair-and-odd-card-flank
    expect:
      scores: {center: [14, 8]}

  - id: three-seats-three-diamonds-flank-plain
    why: >-
      The last seat has a 3 in the center, and holds the right with the 2, 10 and 6 of diamonds.
      They flank at their values, 3 + 18 = 21.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &three-diamonds-flank
      up:
        center: [[4S], [7H], [3C]]
        right: [[], [], [2D, 10D, 6D]]
    expect:
      scores: {center: [4, 7, 21]}

  - id: three-seats-three-diamonds-flank-suited
    why: >-
      The last seat has a 3 in the center, and holds the right with the 2, 10 and 6 of diamonds. The
      2 and the 6 count twice, 3 + 16 + 10 = 29.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *three-diamonds-flank
    expect:
      scores: {center: [4, 7, 29]}

  - id: three-seats-three-diamonds-flank-highest
    why: >-
      The last seat has a 3 in the center, and holds the right with the 2, 10 and 6 of diamonds.
      Only the 10 flanks, 3 + 10 = 13.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *three-diamonds-flank
    expect:
      scores: {center: [4, 7, 13]}

  - id: four-seats-rival-pairs-flank-plain
    why: >-
      Seat 1 flanks from the left with a pair, and seat 3 from the right with another. They reach 4
      + 11 = 15 and 7 + 11 = 18.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &rival-pairs-flank
      up:
        left: [[], [3H, 8H], [], []]
        center: [[2S], [4D], [9S], [7D]]
        right: [[], [], [], [6C, 5C]]
    expect:
      scores: {center: [2, 15, 9, 18]}

  - id: four-seats-rival-pairs-flank-suited
    why: >-
      Seat 1 flanks from the left with a pair, and seat 3 from the right with another. They reach 4
      + 14 = 18 and 7 + 16 = 23.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *rival-pairs-flank
    expect:
      scores: {center: [2, 18, 9, 23]}

  - id: four-seats-rival-pairs-flank-highest
    why: >-
      Seat 1 flanks from the left with a pair, and seat 3 from the right with another. They reach 4
      + 8 = 12 and 7 + 6 = 13.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *rival-pairs-flank
    expect:
      scores: {center: [2, 12, 9, 13]}

  - id: five-seats-spades-flank-from-both-sides-plain
    why: >-
      Seat 4 has an ace in the center and two spades on each side, and each side is valued apart. It
      reaches 1 + 9 + 12 = 22.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &spades-flank-from-both-sides
      up:
        left: [[], [], [], [], [2S, 7S]]
        center: [[4H], [5D], [6C], [8H], [AD]]
        right: [[], [], [], [], [9S, 3S]]
    expect:
      scores: {center: [4, 5, 6, 8, 22]}

  - id: five-seats-spades-flank-from-both-sides-suited
    why: >-
      Seat 4 has an ace in the center and two spades on each side, and each side is valued apart. It
      reaches 1 + 11 + 15 = 27.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *spades-flank-from-both-sides
    expect:
      scores: {center: [4, 5, 6, 8, 27]}

  - id: five-seats-spades-flank-from-both-sides-highest
    why: >-
      Seat 4 has an ace in the center and two spades on each side, and each side is valued apart. It
      reaches 1 + 7 + 9 = 17.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *spades-flank-from-both-sides
    expect:
      scores: {center: [4, 5, 6, 8, 17]}

  - id: six-seats-pair-flanks-without-its-jack-plain
    why: >-
      Seat 3 has a 7 in the center and holds the left, where a Jack's doubling of its 3 stays
      behind. It reaches 7 + 10 + 4 + 3 = 24.
    rules: [flank-value, flank]
    rulings: {flank_value: plain}
    given: &pair-flanks-without-its-jack
      up:
        left: [[], [], [], [JD, 4C, 10C, 3H], [], []]
        center: [[2S], [5D], [6H], [7S], [8D], [9H]]
    expect:
      scores: {center: [2, 5, 6, 24, 8, 9]}

  - id: six-seats-pair-flanks-without-its-jack-suited
    why: >-
      Seat 3 has a 7 in the center and holds the left, where a Jack's doubling of its 3 stays
      behind. The suit's doubling travels, 7 + 10 + 8 + 3 = 28.
    rules: [flank-value, flank, suit-doubling]
    rulings: {flank_value: suited}
    given: *pair-flanks-without-its-jack
    expect:
      scores: {center: [2, 5, 6, 28, 8, 9]}

  - id: six-seats-pair-flanks-without-its-jack-highest
    why: >-
      Seat 3 has a 7 in the center and holds the left, where a Jack's doubling of its 3 stays
      behind. Only the 10 flanks, 7 + 10 = 17.
    rules: [flank-value, flank]
    rulings: {flank_value: highest}
    given: *pair-flanks-without-its-jack
    expect:
      scores: {center: [2, 5, 6, 17, 8, 9]}

  - id: seven-seats-equal-sevens-flank-over-a-buried-ten-plain
    why: >-
      Seat 6 has a 9 in the center, and holds the right with two 7s and a 2 above its own face-down
      10. It reaches 9 + 7 + 7 + 2 = 25.
    rules: [flank-value, flank, face-down]
    rulings: {flank_value: plain}
    given: &equal-sevens-flank-over-a-buried-ten
      up:
        center: [[AS], [3C], [4H], [5S], [6C], [8S], [9C]]
        right: [[], [], [], [], [], [], [7H, 2D, 7D]]
      down: {right: [[], [], [], [], [], [], [10S, QC]]}
    expect:
      scores: {center: [1, 3, 4, 5, 6, 8, 25]}

  - id: seven-seats-equal-sevens-flank-over-a-buried-ten-suited
    why: >-
      Seat 6 has a 9 in the center, and holds the right with two 7s and a 2 above its own face-down
      10. The lower diamond counts twice, 9 + 7 + 7 + 4 = 27.
    rules: [flank-value, flank, face-down, suit-doubling]
    rulings: {flank_value: suited}
    given: *equal-sevens-flank-over-a-buried-ten
    expect:
      scores: {center: [1, 3, 4, 5, 6, 8, 27]}

  - id: seven-seats-equal-sevens-flank-over-a-buried-ten-highest
    why: >-
      Seat 6 has a 9 in the center, and holds the right with two 7s and a 2 above its own face-down
      10. Just one 7 flanks, 9 + 7 = 16.
    rules: [flank-value, flank, face-down]
    rulings: {flank_value: highest}
    given: *equal-sevens-flank-over-a-buried-ten
    expect:
      scores: {center: [1, 3, 4, 5, 6, 8, 16]}
