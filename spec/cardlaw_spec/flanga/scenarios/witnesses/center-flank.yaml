# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `center_flank`, one set for each seat count.
# No rival has a card in the center, not even a face-down bid, so `presence` plays no part.
# Each flank is one card, so neither does `flank_value`.
game: flanga
scenarios:
  - id: center-held-by-one-card-both
    why: >-
      Seat 0 holds the center with a 7, and seat 1 flanks into it with a 4 from the left. The 7
      reaches both sides in full.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &center-held-by-one-card
      up:
        left: [[], [4D]]
        center: [[7S], []]
    expect:
      scores:
        left: [7, 4]
        center: [7, 4]
        right: [7, 0]

  - id: center-held-by-one-card-none
    why: >-
      Seat 0 holds the center with a 7, and seat 1 flanks into it with a 4 from the left. The 7
      reaches neither side.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *center-held-by-one-card
    expect:
      scores:
        left: [0, 4]
        center: [7, 4]
        right: [0, 0]

  - id: three-seats-center-held-beside-a-contested-side-both
    why: >-
      Seat 1 holds the center with an 8, its two rivals contest the left, and seat 0 holds the
      right. The 8 reaches both sides, contested or held.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &center-held-beside-a-contested-side
      up:
        left: [[3S], [], [5D]]
        center: [[], [8H], []]
        right: [[2C], [], []]
    expect:
      scores:
        left: [3, 8, 5]
        center: [2, 8, 0]
        right: [2, 8, 0]

  - id: three-seats-center-held-beside-a-contested-side-none
    why: >-
      Seat 1 holds the center with an 8, its two rivals contest the left, and seat 0 holds the
      right. Only seat 0's 2 flanks.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *center-held-beside-a-contested-side
    expect:
      scores:
        left: [3, 0, 5]
        center: [2, 8, 0]
        right: [2, 0, 0]

  - id: four-seats-center-holder-on-both-sides-both
    why: >-
      Seat 3 holds the center with a 6, has a 2 on the left, and flanks in from the right with a 9.
      The 6 alone is added on each side, 2 + 6 = 8 and 9 + 6 = 15.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &center-holder-on-both-sides
      up:
        left: [[4S], [], [], [2H]]
        center: [[], [], [], [6D]]
        right: [[], [], [], [9C]]
    expect:
      scores:
        left: [4, 0, 0, 8]
        center: [0, 0, 0, 15]
        right: [0, 0, 0, 15]

  - id: four-seats-center-holder-on-both-sides-none
    why: >-
      Seat 3 holds the center with a 6, has a 2 on the left, and flanks in from the right with a 9.
      Its side totals stay 2 and 9.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *center-holder-on-both-sides
    expect:
      scores:
        left: [4, 0, 0, 2]
        center: [0, 0, 0, 15]
        right: [0, 0, 0, 9]

  - id: five-seats-three-zones-three-holders-both
    why: >-
      Seats 4, 2 and 0 hold a zone each, and both sides flank into the center. Seat 2's 10 flanks
      back into both.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &three-zones-three-holders
      up:
        left: [[], [], [], [], [3H]]
        center: [[], [], [10S], [], []]
        right: [[6C], [], [], [], []]
    expect:
      scores:
        left: [0, 0, 10, 0, 3]
        center: [6, 0, 10, 0, 3]
        right: [6, 0, 10, 0, 0]

  - id: five-seats-three-zones-three-holders-none
    why: >-
      Seats 4, 2 and 0 hold a zone each, and both sides flank into the center. Seat 2's 10 stays in
      the center.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *three-zones-three-holders
    expect:
      scores:
        left: [0, 0, 0, 0, 3]
        center: [6, 0, 10, 0, 3]
        right: [6, 0, 0, 0, 0]

  - id: six-seats-center-held-beside-a-buried-side-both
    why: >-
      Seat 5 holds the center with a 7, the left has only rivals' face-down cards, and seat 2 holds
      the right. The 7 reaches both sides, and is the only score on the left.
    rules: [center-flank, flank]
    rulings: {center_flank: both}
    given: &center-held-beside-a-buried-side
      up:
        center: [[], [], [], [], [], [7C]]
        right: [[], [], [5S], [], [], []]
      down: {left: [[4D], [QH], [], [9S], [2H], []]}
    expect:
      scores:
        left: [0, 0, 0, 0, 0, 7]
        center: [0, 0, 5, 0, 0, 7]
        right: [0, 0, 5, 0, 0, 7]

  - id: six-seats-center-held-beside-a-buried-side-none
    why: >-
      Seat 5 holds the center with a 7, the left has only rivals' face-down cards, and seat 2 holds
      the right. Nobody scores on the left.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *center-held-beside-a-buried-side
    expect:
      scores:
        left: [0, 0, 0, 0, 0, 0]
        center: [0, 0, 5, 0, 0, 7]
        right: [0, 0, 5, 0, 0, 0]

  - id: seven-seats-center-held-against-six-rivals-both
    why: >-
      Seat 0 holds the center with a 4 and a Jack, and three rivals stand on each side. The 4
      reaches both sides, without the Jack's doubling.
    rules: [center-flank, flank, flank-value]
    rulings: {center_flank: both}
    given: &center-held-against-six-rivals
      up:
        left: [[], [2S], [3H], [5C], [], [], []]
        center: [[JH, 4D], [], [], [], [], [], []]
        right: [[], [], [], [], [6S], [7D], [8C]]
    expect:
      scores:
        left: [4, 2, 3, 5, 0, 0, 0]
        right: [4, 0, 0, 0, 6, 7, 8]

  - id: seven-seats-center-held-against-six-rivals-none
    why: >-
      Seat 0 holds the center with a 4 and a Jack, and three rivals stand on each side. Seat 0
      scores on neither side.
    rules: [center-flank, flank]
    rulings: {center_flank: none}
    given: *center-held-against-six-rivals
    expect:
      scores:
        left: [0, 2, 3, 5, 0, 0, 0]
        right: [0, 0, 0, 0, 6, 7, 8]
