# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: held-center-flanks-in-full-to-both-sides
    why: The 7 is not split between the sides. Each gets all of it, for 2 + 7 and 4 + 7.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &held-center
      up: {left: [[2H], [3D]], center: [[7S], []], right: [[4C], [5H]]}
    expect:
      scores: {left: [9, 3], center: [7, 0], right: [11, 5]}

  - id: held-center-adds-to-neither-side
    why: Seat 0 holds the center, but its 7 counts only there.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *held-center
    expect:
      scores: {left: [2, 3], center: [7, 0], right: [4, 5]}

  - id: held-center-flanks-into-empty-sides
    why: Seat 1's 6 counts in both empty sides, and the points do not come back to the center.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &empty-sides
      up: {center: [[], [6D]]}
    expect:
      scores: {left: [0, 6], center: [0, 6], right: [0, 6]}

  - id: held-center-leaves-empty-sides-at-zero
    why: Seat 1's 6 counts in the center alone.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *empty-sides
    expect:
      scores: {left: [0, 0], center: [0, 6], right: [0, 0]}

  - id: contested-center-flanks-nowhere
    why: Seat 0 leads the center, but does not hold it, and the sides get nothing.
    rules: [center-flank, flank]
    given:
      up: {left: [[2H], [3D]], center: [[10S], [AC]]}
    expect:
      scores: {left: [2, 3], center: [10, 1], right: [0, 0]}

  - id: center-passes-on-no-flanked-points
    why: Seat 0's left and center flank each other, for 7 + 2 in both. The right gets the center's own 2 and none of the 7.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &left-and-center
      up: {left: [[7S], []], center: [[2H], []]}
    expect:
      scores: {left: [9, 0], center: [9, 0], right: [2, 0]}

  - id: side-flanks-into-a-held-center-one-way
    why: The left still flanks into the center, for 2 + 7, and nothing flows back or on.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *left-and-center
    expect:
      scores: {left: [7, 0], center: [9, 0], right: [0, 0]}

  - id: rival-neighbours-flank-each-other
    why: Flanked points give no presence, so each seat still holds its zone and flanks into the other's.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &rival-neighbours
      up: {center: [[4H], []], right: [[], [9C]]}
    expect:
      scores: {left: [4, 0], center: [4, 9], right: [4, 9]}

  - id: held-center-does-not-answer-a-flank
    why: Seat 1 flanks from the right into seat 0's center, which sends nothing back.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *rival-neighbours
    expect:
      scores: {left: [0, 0], center: [4, 9], right: [0, 9]}

  - id: center-flank-wins-both-sides
    why: With the center's 6, seat 1 wins the left by 2 + 6 to 7 and the right by 3 + 6 to 8.
    rules: [center-flank, flank, capture]
    rulings: {center_flank: both}
    given: &close-sides
      hands: [[], [3S]]
      up: {left: [[7H], [2D]], center: [[], [6C]], right: [[8D], []]}
    steps:
      - do: play 3S right
        expect:
          took: [[], [7H, 2D, 6C, 8D, 3S]]

  - id: held-center-wins-only-itself
    why: Seat 1 takes the center, and loses the left by 2 to 7 and the right by 3 to 8.
    rules: [center-flank, flank, capture]
    rulings: {center_flank: none}
    given: *close-sides
    steps:
      - do: play 3S right
        expect:
          took: [[7H, 2D, 8D, 3S], [6C]]

  - id: center-flanks-once-the-rival-bid-is-down
    why: The King turns down seat 1's only card in the center, so seat 0 holds it and its 7 counts in both sides.
    rules: [center-flank, flank, king]
    rulings: {center_flank: both, presence: face_up}
    given: &king-in-the-center
      hands: [[KH, 4C], [5H, 6D]]
      up: {left: [[2H], [3D]], center: [[7S], [9D]]}
    steps:
      - do: play KH center 9D
        expect:
          scores: {left: [9, 3], center: [7, 0], right: [7, 0]}

  - id: center-won-by-a-king-still-does-not-flank
    why: The King turns down seat 1's only card in the center, and the sides gain nothing by it.
    rules: [center-flank, flank, king]
    rulings: {center_flank: none}
    given: *king-in-the-center
    steps:
      - do: play KH center 9D
        expect:
          scores: {left: [2, 3], center: [7, 0], right: [0, 0]}

  - id: face-down-bid-keeps-the-center-from-flanking
    why: Seat 1 is still present in the center when its card is face down, so the 7 does not flank.
    rules: [center-flank, flank, king]
    rulings: {presence: any_card}
    given: *king-in-the-center
    steps:
      - do: play KH center 9D
        expect:
          scores: {left: [2, 3], center: [7, 0], right: [0, 0]}

  - id: third-seat-flanks-from-the-center
    why: Seat 2 holds the center, and its 8 counts in two sides that only the other seats have played to.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &third-seat-center
      up: {left: [[2H], [3D], []], center: [[], [], [8S]], right: [[5C], [4H], []]}
    expect:
      scores: {left: [2, 3, 8], center: [0, 0, 8], right: [5, 4, 8]}

  - id: third-seat-stays-in-the-center
    why: Seat 2 holds the center, and has nothing in either side.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *third-seat-center
    expect:
      scores: {left: [2, 3, 0], center: [0, 0, 8], right: [5, 4, 0]}
