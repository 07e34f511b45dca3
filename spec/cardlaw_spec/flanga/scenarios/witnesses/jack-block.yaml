# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `jack_block`, one set for each seat count.
# One card flanks towards a rival's Jack in the center. The Jack has no candidate, or the lowest
# is his own seat's, so `jack_target` plays no part.
game: flanga
scenarios:
  - id: flank-towards-a-jack-incoming
    why: >-
      Each seat holds a side, and seat 1 has a Jack in the center. He stops seat 0's 7, and not his
      own seat's 4.
    rules: [jack-block, flank]
    rulings: {jack_block: incoming}
    given: &flank-towards-a-jack
      up:
        left: [[7S], []]
        center: [[], [JD]]
        right: [[], [4D]]
      down: {center: [[KH], [5C]]}
    expect:
      scores: {center: [0, 4]}

  - id: flank-towards-a-jack-outgoing
    why: >-
      Each seat holds a side, and seat 1 has a Jack in the center. He stops neither the 7 nor the 4.
    rules: [jack-block, flank]
    rulings: {jack_block: outgoing}
    given: *flank-towards-a-jack
    expect:
      scores: {center: [7, 4]}

  - id: three-seats-third-seats-jack-between-two-flanks-incoming
    why: >-
      Seats 0 and 1 each hold a side, and seat 2's Jack doubles its 3 in the center. The one Jack
      stops both flanks.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: incoming}
    given: &third-seats-jack-between-two-flanks
      up:
        left: [[6S], [], []]
        center: [[8H], [5D], [JH, 3C]]
        right: [[], [9D], []]
    expect:
      scores: {center: [8, 5, 6]}

  - id: three-seats-third-seats-jack-between-two-flanks-outgoing
    why: >-
      Seats 0 and 1 each hold a side, and seat 2's Jack doubles its 3 in the center. Both flanks
      arrive, 8 + 6 = 14 and 5 + 9 = 14.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: outgoing}
    given: *third-seats-jack-between-two-flanks
    expect:
      scores: {center: [14, 14, 6]}

  - id: four-seats-two-flankers-with-a-jack-each-incoming
    why: >-
      Seats 1 and 3 each hold a side and have a Jack in the center. Each is stopped by the other's
      Jack, in spite of its own.
    rules: [jack-block, flank]
    rulings: {jack_block: incoming}
    given: &two-flankers-with-a-jack-each
      up:
        left: [[], [5H], [], []]
        center: [[], [JS], [], [JC]]
        right: [[], [], [], [8D]]
      down: {center: [[QD], [2S], [9C], [6H]]}
    expect:
      scores:
        left: [0, 5, 0, 0]
        center: [0, 0, 0, 0]
        right: [0, 0, 0, 8]

  - id: four-seats-two-flankers-with-a-jack-each-outgoing
    why: Seats 1 and 3 each hold a side and have a Jack in the center. The 5 and the 8 both arrive.
    rules: [jack-block, flank]
    rulings: {jack_block: outgoing}
    given: *two-flankers-with-a-jack-each
    expect:
      scores:
        left: [0, 5, 0, 0]
        center: [0, 5, 0, 8]
        right: [0, 0, 0, 8]

  - id: five-seats-both-sides-flank-towards-a-jack-incoming
    why: >-
      Seat 4 holds both sides, and seat 0's Jack doubles its ace in the center. Seat 4 is stopped
      from both sides and keeps its 3.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: incoming}
    given: &both-sides-flank-towards-a-jack
      up:
        left: [[], [], [], [], [2S]]
        center: [[JD, AC], [4H], [6S], [7D], [3D]]
        right: [[], [], [], [], [10H]]
    expect:
      scores: {center: [2, 4, 6, 7, 3]}

  - id: five-seats-both-sides-flank-towards-a-jack-outgoing
    why: >-
      Seat 4 holds both sides, and seat 0's Jack doubles its ace in the center. Seat 4 arrives from
      both, 3 + 2 + 10 = 15.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: outgoing}
    given: *both-sides-flank-towards-a-jack
    expect:
      scores: {center: [2, 4, 6, 7, 15]}

  - id: six-seats-jack-played-into-a-flank-incoming
    why: >-
      Seat 0 already flanks into the center, 4 + 8 = 12, when seat 5 plays a Jack there to double
      its 2. The flank is cut off, and seat 0 falls to 4.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: incoming}
    given: &jack-played-into-a-flank
      to_move: 5
      hands: [[2C], [3C], [4C], [5C], [7C], [JC, 8C]]
      up:
        left: [[8S], [], [], [], [], []]
        center: [[4H], [5D], [6C], [7S], [9H], [2D]]
    expect:
      scores: {center: [12, 5, 6, 7, 9, 2]}
    steps:
      - do: play JC center
        expect:
          scores: {center: [4, 5, 6, 7, 9, 4]}

  - id: six-seats-jack-played-into-a-flank-outgoing
    why: >-
      Seat 0 already flanks into the center, 4 + 8 = 12, when seat 5 plays a Jack there to double
      its 2. Seat 0 keeps its 12.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: outgoing}
    given: *jack-played-into-a-flank
    expect:
      scores: {center: [12, 5, 6, 7, 9, 2]}
    steps:
      - do: play JC center
        expect:
          scores: {center: [12, 5, 6, 7, 9, 4]}

  - id: seven-seats-flank-towards-one-live-jack-of-two-incoming
    why: >-
      Seat 2 flanks to its own Jack, 2 x 2 + 4 = 8, while seat 6, whose Jack is face down, holds the
      right. The face-up Jack stops seat 6's 9, and the other stops nothing.
    rules: [jack-block, flank, jack, face-down]
    rulings: {jack_block: incoming}
    given: &flank-towards-one-live-jack-of-two
      up:
        left: [[], [], [4D], [], [], [], []]
        center: [[3S], [5C], [JS, 2H], [6D], [7H], [8S], []]
        right: [[], [], [], [], [], [], [9C]]
      down: {center: [[], [], [], [KH], [], [], [JD]]}
    expect:
      scores: {center: [3, 5, 8, 6, 7, 8, 0]}

  - id: seven-seats-flank-towards-one-live-jack-of-two-outgoing
    why: >-
      Seat 2 flanks to its own Jack, 2 x 2 + 4 = 8, while seat 6, whose Jack is face down, holds the
      right. Seat 6's 9 arrives too.
    rules: [jack-block, flank, jack]
    rulings: {jack_block: outgoing}
    given: *flank-towards-one-live-jack-of-two
    expect:
      scores: {center: [3, 5, 8, 6, 7, 8, 9]}
