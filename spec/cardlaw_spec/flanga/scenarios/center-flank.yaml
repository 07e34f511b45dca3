# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - rules: [center-flank, flank]
    given:
      up: {left: [[2H], [3D]], center: [[7S], []], right: [[4C], [5H]]}
    cases:
      - id: held-center-flanks-in-full-to-both-sides
        why: The 7 is not split between the sides. Each gets all of it, for 2 + 7 and 4 + 7.
        rulings: {flank_home: counts, center_flank: both}
        expect: {scores: {left: [9, 3], center: [7, 0], right: [11, 5]}}
      - id: held-center-adds-to-neither-side
        why: Seat 0 holds the center, but its 7 counts only there.
        rulings: {center_flank: none}
        expect: {scores: {left: [2, 3], center: [7, 0], right: [4, 5]}}
      - id: held-center-counts-only-at-the-sides
        why: The 7 leaves the center, and each side gets all of it, for 2 + 7 and 4 + 7.
        rulings: {flank_home: leaves, center_flank: both}
        expect: {scores: {left: [9, 3], center: [0, 0], right: [11, 5]}}

  - rules: [center-flank, flank]
    given:
      up: {center: [[], [6D]]}
    cases:
      - id: held-center-flanks-into-empty-sides
        why: Seat 1's 6 counts in both empty sides, and the points do not come back to the center.
        rulings: {flank_entry: wins, flank_home: counts, center_flank: both}
        expect: {scores: {left: [0, 6], center: [0, 6], right: [0, 6]}}
      - id: held-center-leaves-empty-sides-at-zero
        why: Seat 1's 6 counts in the center alone.
        rulings: {center_flank: none}
        expect: {scores: {left: [0, 0], center: [0, 6], right: [0, 0]}}

  - id: contested-center-flanks-nowhere
    why: Seat 0 leads the center, but does not hold it, and the sides get nothing.
    rules: [center-flank, flank]
    given:
      up: {left: [[2H], [3D]], center: [[10S], [AC]]}
    expect:
      scores: {left: [2, 3], center: [10, 1], right: [0, 0]}

  - rules: [center-flank, flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[7S], []], center: [[2H], []]}
    cases:
      - id: center-passes-on-no-flanked-points
        why: >-
          Seat 0's left and center flank each other, for 7 + 2 in both. The right gets the center's
          own 2 and none of the 7.
        rulings: {flank_entry: wins, center_flank: both}
        expect: {scores: {left: [9, 0], center: [9, 0], right: [2, 0]}}
      - id: side-flanks-into-a-held-center-one-way
        why: The left still flanks into the center, for 2 + 7, and nothing flows back or on.
        rulings: {center_flank: none}
        expect: {scores: {left: [7, 0], center: [9, 0], right: [0, 0]}}

  - rules: [center-flank, flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up: {center: [[4H], []], right: [[], [9C]]}
    cases:
      - id: rival-neighbours-flank-each-other
        why: >-
          Flanked points give no presence, so each seat still holds its zone and flanks into the
          other's.
        rulings: {center_flank: both}
        expect: {scores: {left: [4, 0], center: [4, 9], right: [4, 9]}}
      - id: held-center-does-not-answer-a-flank
        why: Seat 1 flanks from the right into seat 0's center, which sends nothing back.
        rulings: {center_flank: none}
        expect: {scores: {left: [0, 0], center: [4, 9], right: [0, 9]}}

  - rules: [center-flank, flank, capture]
    given:
      hands: [[], [3S]]
      up: {left: [[7H], [2D]], center: [[], [6C]], right: [[8D], []]}
    steps: [play 3S right]
    cases:
      - id: center-flank-wins-both-sides
        why: With the center's 6, seat 1 wins the left by 2 + 6 to 7 and the right by 3 + 6 to 8.
        rulings: {center_flank: both}
        expect: {took: [[], [7H, 2D, 6C, 8D, 3S]]}
      - id: held-center-wins-only-itself
        why: Seat 1 takes the center, and loses the left by 2 to 7 and the right by 3 to 8.
        rulings: {center_flank: none}
        expect: {took: [[7H, 2D, 8D, 3S], [6C]]}

  - rules: [center-flank, flank, king]
    given:
      hands: [[KH, 4C], [5H, 6D]]
      up: {left: [[2H], [3D]], center: [[7S], [9D]]}
    steps: [play KH center 9D]
    cases:
      - id: center-flanks-once-the-rival-bid-is-down
        why: >-
          The King turns down seat 1's only card in the center, so seat 0 holds it and its 7 counts
          in both sides.
        rulings: {flank_entry: wins, flank_home: counts, center_flank: both, presence: face_up}
        expect: {scores: {left: [9, 3], center: [7, 0], right: [7, 0]}}
      - id: center-won-by-a-king-still-does-not-flank
        why: The King turns down seat 1's only card in the center, and the sides gain nothing by it.
        rulings: {center_flank: none}
        expect: {scores: {left: [2, 3], center: [7, 0], right: [0, 0]}}
      - id: face-down-bid-keeps-the-center-from-flanking
        why: >-
          Seat 1 is still present in the center when its card is face down, so the 7 does not flank.
        rulings: {presence: any_card}
        expect: {scores: {left: [2, 3], center: [7, 0], right: [0, 0]}}

  - rules: [center-flank, flank]
    given:
      up: {left: [[2H], [3D], []], center: [[], [], [8S]], right: [[5C], [4H], []]}
    cases:
      - id: third-seat-flanks-from-the-center
        why: >-
          Seat 2 holds the center, and its 8 counts in two sides that only the other seats have
          played to.
        rulings: {flank_entry: wins, flank_home: counts, center_flank: both}
        expect: {scores: {left: [2, 3, 8], center: [0, 0, 8], right: [5, 4, 8]}}
      - id: third-seat-stays-in-the-center
        why: Seat 2 holds the center, and has nothing in either side.
        rulings: {center_flank: none}
        expect: {scores: {left: [2, 3, 0], center: [0, 0, 8], right: [5, 4, 0]}}
      - id: third-seat-has-no-card-to-flank-to
        why: Seat 2 holds the center, but its 8 enters no side where it has no card.
        rulings: {center_flank: both, flank_entry: no_flank}
        expect: {scores: {left: [2, 3, 0], center: [0, 0, 8], right: [5, 4, 0]}}

  # Witnesses of `center_flank`, by seat count. No rival has a card in the center, not even a face-
  # down bid, so `presence` plays no part. Each flank is one card, so neither does `flank_value`.
  - why: Seat 0 holds the center with a 7, and seat 1 flanks into it with a 4 from the left.
    rules: [center-flank, flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up:
        left: [[], [4D]]
        center: [[7S], []]
    cases:
      - id: center-held-by-one-card-both
        why: The 7 reaches both sides in full.
        rulings: {center_flank: both}
        expect: {scores: {left: [7, 4], center: [7, 4], right: [7, 0]}}
      - id: center-held-by-one-card-none
        why: The 7 reaches neither side.
        rulings: {center_flank: none}
        expect: {scores: {left: [0, 4], center: [7, 4], right: [0, 0]}}

  - why: >-
      Seat 1 holds the center with an 8, its two rivals contest the left, and seat 0 holds the
      right.
    rules: [center-flank, flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up:
        left: [[3S], [], [5D]]
        center: [[], [8H], []]
        right: [[2C], [], []]
    cases:
      - id: three-seats-center-held-beside-a-contested-side-both
        why: The 8 reaches both sides, contested or held.
        rulings: {center_flank: both}
        expect: {scores: {left: [3, 8, 5], center: [2, 8, 0], right: [2, 8, 0]}}
      - id: three-seats-center-held-beside-a-contested-side-none
        why: Only seat 0's 2 flanks.
        rulings: {center_flank: none}
        expect: {scores: {left: [3, 0, 5], center: [2, 8, 0], right: [2, 0, 0]}}

  - why: >-
      Seat 3 holds the center with a 6, has a 2 on the left, and flanks in from the right with a 9.
    rules: [center-flank, flank]
    rulings: {flank_home: counts}
    given:
      up:
        left: [[4S], [], [], [2H]]
        center: [[], [], [], [6D]]
        right: [[], [], [], [9C]]
    cases:
      - id: four-seats-center-holder-on-both-sides-both
        why: The 6 alone is added on each side, 2 + 6 = 8 and 9 + 6 = 15.
        rulings: {center_flank: both}
        expect:
          scores: {left: [4, 0, 0, 8], center: [0, 0, 0, 15], right: [0, 0, 0, 15]}
      - id: four-seats-center-holder-on-both-sides-none
        why: Its side totals stay 2 and 9.
        rulings: {center_flank: none}
        expect: {scores: {left: [4, 0, 0, 2], center: [0, 0, 0, 15], right: [0, 0, 0, 9]}}

  - why: Seats 4, 2 and 0 hold a zone each, and both sides flank into the center.
    rules: [center-flank, flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up:
        left: [[], [], [], [], [3H]]
        center: [[], [], [10S], [], []]
        right: [[6C], [], [], [], []]
    cases:
      - id: five-seats-three-zones-three-holders-both
        why: Seat 2's 10 flanks back into both.
        rulings: {center_flank: both}
        expect:
          scores: {left: [0, 0, 10, 0, 3], center: [6, 0, 10, 0, 3], right: [6, 0, 10, 0, 0]}
      - id: five-seats-three-zones-three-holders-none
        why: Seat 2's 10 stays in the center.
        rulings: {center_flank: none}
        expect:
          scores: {left: [0, 0, 0, 0, 3], center: [6, 0, 10, 0, 3], right: [6, 0, 0, 0, 0]}

  - why: >-
      Seat 5 holds the center with a 7, the left has only rivals' face-down cards, and seat 2 holds
      the right.
    rules: [center-flank, flank]
    rulings: {flank_entry: wins, flank_home: counts}
    given:
      up:
        center: [[], [], [], [], [], [7C]]
        right: [[], [], [5S], [], [], []]
      down: {left: [[4D], [QH], [], [9S], [2H], []]}
    cases:
      - id: six-seats-center-held-beside-a-buried-side-both
        why: The 7 reaches both sides, and is the only score on the left.
        rulings: {center_flank: both}
        expect:
          scores: {left: [0, 0, 0, 0, 0, 7], center: [0, 0, 5, 0, 0, 7], right: [0, 0, 5, 0, 0, 7]}
      - id: six-seats-center-held-beside-a-buried-side-none
        why: Nobody scores on the left.
        rulings: {center_flank: none}
        expect:
          scores: {left: [0, 0, 0, 0, 0, 0], center: [0, 0, 5, 0, 0, 7], right: [0, 0, 5, 0, 0, 0]}

  - why: Seat 0 holds the center with a 4 and a Jack, and three rivals stand on each side.
    rules: [center-flank, flank, flank-value]
    given:
      up:
        left: [[], [2S], [3H], [5C], [], [], []]
        center: [[JH, 4D], [], [], [], [], [], []]
        right: [[], [], [], [], [6S], [7D], [8C]]
    cases:
      - id: seven-seats-center-held-against-six-rivals-both
        why: The 4 reaches both sides, without the Jack's doubling.
        rulings: {flank_entry: wins, flank_value: plain, center_flank: both}
        expect: {scores: {left: [4, 2, 3, 5, 0, 0, 0], right: [4, 0, 0, 0, 6, 7, 8]}}
      - id: seven-seats-center-held-against-six-rivals-none
        why: Seat 0 scores on neither side.
        rules: [center-flank, flank]
        rulings: {center_flank: none}
        expect: {scores: {left: [0, 2, 3, 5, 0, 0, 0], right: [0, 0, 0, 0, 6, 7, 8]}}

  # From here on, only sides where every seat still in has a number card are compared, so neither
  # `flank_entry` nor `flank_home` arises.
  - why: Seat 1 holds the center with a 4, and trails on the left.
    rules: [center-flank, flank]
    given:
      up:
        left: [[8C], [5D]]
        center: [[], [4H]]
    cases:
      - id: center-turns-a-contested-side-both
        why: The flank gives the lead there, 5 + 4 = 9.
        rulings: {center_flank: both}
        expect: {scores: {left: [8, 9]}}
      - id: center-turns-a-contested-side-none
        why: The total there stays at 5.
        rulings: {center_flank: none}
        expect: {scores: {left: [8, 5]}}

  - why: Seat 0 holds the center with a 6, and every seat is on both sides.
    rules: [center-flank, flank]
    given:
      up:
        left: [[2H], [7D], [5C]]
        center: [[6S], [], []]
        right: [[AC], [4S], [9H]]
    cases:
      - id: three-seats-center-between-two-full-sides-both
        why: The center reaches 2 + 6 = 8 and 1 + 6 = 7.
        rulings: {center_flank: both}
        expect: {scores: {left: [8, 7, 5], right: [7, 4, 9]}}
      - id: three-seats-center-between-two-full-sides-none
        why: It stays at 2 and 1.
        rulings: {center_flank: none}
        expect: {scores: {left: [2, 7, 5], right: [1, 4, 9]}}

  - why: Seat 2 holds the center with a 3, and has 8 + 8 = 16 on the right.
    rules: [center-flank, flank]
    given:
      up:
        center: [[], [], [3H], []]
        right: [[10S], [6D], [4H, 8H], [2C]]
    cases:
      - id: four-seats-center-flanks-to-a-pair-both
        why: The 3 joins no suit, 16 + 3 = 19.
        rulings: {center_flank: both}
        expect: {scores: {right: [10, 6, 19, 2]}}
      - id: four-seats-center-flanks-to-a-pair-none
        why: It stays at 16.
        rulings: {center_flank: none}
        expect: {scores: {right: [10, 6, 16, 2]}}

  - why: Seat 4 holds the center with a 6, and is last on the left.
    rules: [center-flank, flank]
    given:
      out: [0]
      up:
        left: [[], [7S], [3D], [8H], [2C]]
        center: [[], [], [], [], [6D]]
    cases:
      - id: five-seats-center-levels-a-side-both
        why: It draws level with seat 3, 2 + 6 = 8.
        rulings: {center_flank: both}
        expect: {scores: {left: [0, 7, 3, 8, 8]}}
      - id: five-seats-center-levels-a-side-none
        why: It stays at 2.
        rulings: {center_flank: none}
        expect: {scores: {left: [0, 7, 3, 8, 2]}}

  - why: Seat 5 holds the center with a 5, above its own face-down 4 and Queen.
    rules: [center-flank, flank]
    given:
      out: [1, 3, 4]
      up:
        left: [[9S], [], [6D], [], [], [AC]]
        center: [[], [], [], [], [], [5H]]
        right: [[2D], [], [10C], [], [], [7S]]
      down: {center: [[], [], [], [], [], [4D, QS]]}
    cases:
      - id: six-seats-center-held-above-buried-cards-both
        why: Only the 5 flanks, 1 + 5 = 6 and 7 + 5 = 12.
        rulings: {center_flank: both}
        expect: {scores: {left: [9, 0, 6, 0, 0, 6], right: [2, 0, 10, 0, 0, 12]}}
      - id: six-seats-center-held-above-buried-cards-none
        why: It stays at 1 and 7.
        rulings: {center_flank: none}
        expect: {scores: {left: [9, 0, 6, 0, 0, 1], right: [2, 0, 10, 0, 0, 7]}}

  - why: Seat 1 holds the center with an ace, and its Jack doubles its 2 on the left.
    rules: [center-flank, flank]
    given:
      out: [2, 4, 5, 6]
      up:
        left: [[6S], [JC, 2H], [], [5C], [], [], []]
        center: [[], [AD], [], [], [], [], []]
    cases:
      - id: seven-seats-center-flanks-to-its-own-jack-both
        why: The ace is no candidate there, 4 + 1 = 5.
        rulings: {center_flank: both}
        expect: {scores: {left: [6, 5, 0, 5, 0, 0, 0]}}
      - id: seven-seats-center-flanks-to-its-own-jack-none
        why: It stays at 4.
        rulings: {center_flank: none}
        expect: {scores: {left: [6, 4, 0, 5, 0, 0, 0]}}
