# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `jack_target`, one set for each seat count.
# A rival has a lower candidate than the Jack's own seat. No zone has two Jacks, and none is held.
game: flanga
scenarios:
  - id: jack-facing-a-lower-card-own
    why: The Jack's seat has a 7 and a 9, and its rival a 3. He doubles the 7, 14 + 9 = 23.
    rules: [jack]
    rulings: {jack_target: own}
    given: &jack-facing-a-lower-card
      up: {center: [[JS, 9C, 7H], [3D]]}
    expect:
      scores: {center: [23, 3]}

  - id: jack-facing-a-lower-card-any
    why: The Jack's seat has a 7 and a 9, and its rival a 3. He doubles the rival's 3 to 6.
    rules: [jack]
    rulings: {jack_target: any}
    given: *jack-facing-a-lower-card
    expect:
      scores: {center: [16, 6]}

  - id: three-seats-jack-between-two-lower-rivals-own
    why: The Jack's seat has a 9, the next seat a 6 and the seat before a 4. He doubles the 9 to 18.
    rules: [jack]
    rulings: {jack_target: own}
    given: &jack-between-two-lower-rivals
      up: {center: [[4D], [JH, 9C], [6S]]}
    expect:
      scores: {center: [4, 18, 6]}

  - id: three-seats-jack-between-two-lower-rivals-any
    why: >-
      The Jack's seat has a 9, the next seat a 6 and the seat before a 4. He doubles only the 4, the
      lowest of all.
    rules: [jack]
    rulings: {jack_target: any}
    given: *jack-between-two-lower-rivals
    expect:
      scores: {center: [8, 9, 6]}

  - id: four-seats-jack-among-four-fives-own
    why: Every seat has a 5, and the Jack's seat has the spade. He doubles the spade.
    rules: [jack]
    rulings: {jack_target: own}
    given: &jack-among-four-fives
      up: {center: [[5D], [5C], [5H], [JD, 5S]]}
    expect:
      scores: {center: [5, 5, 5, 10]}

  - id: four-seats-jack-among-four-fives-any
    why: >-
      Every seat has a 5, and the Jack's seat has the spade. He doubles seat 1's club, the weakest
      suit.
    rules: [jack]
    rulings: {jack_target: any}
    given: *jack-among-four-fives
    expect:
      scores: {center: [5, 10, 5, 5]}

  - id: five-seats-jack-passes-over-a-rivals-pair-own
    why: >-
      Seat 1's 2 is doubled by its suit, 2 x 2 + 9 = 13, so it is no candidate. The Jack doubles his
      own 10.
    rules: [jack, suit-doubling]
    rulings: {jack_target: own}
    given: &jack-passes-over-a-rivals-pair
      up: {center: [[8S], [2H, 9H], [JC, 10D], [7C], [6D]]}
    expect:
      scores: {center: [8, 13, 20, 7, 6]}

  - id: five-seats-jack-passes-over-a-rivals-pair-any
    why: >-
      Seat 1's 2 is doubled by its suit, 2 x 2 + 9 = 13, so it is no candidate. The Jack doubles
      seat 4's 6.
    rules: [jack, suit-doubling]
    rulings: {jack_target: any}
    given: *jack-passes-over-a-rivals-pair
    expect:
      scores: {center: [8, 13, 10, 7, 12]}

  - id: six-seats-jack-passes-over-a-buried-ace-own
    why: Seat 1's ace is face down, so it is no candidate. The Jack doubles his own 8.
    rules: [jack, face-down]
    rulings: {jack_target: own}
    given: &jack-passes-over-a-buried-ace
      up: {center: [[JS, 8D], [], [7H], [9S], [10C], [3C]]}
      down: {center: [[], [AH], [], [KD], [], []]}
    expect:
      scores: {center: [16, 0, 7, 9, 10, 3]}

  - id: six-seats-jack-passes-over-a-buried-ace-any
    why: Seat 1's ace is face down, so it is no candidate. The Jack doubles the last seat's 3.
    rules: [jack, face-down]
    rulings: {jack_target: any}
    given: *jack-passes-over-a-buried-ace
    expect:
      scores: {center: [8, 0, 7, 9, 10, 6]}

  - id: seven-seats-jack-on-each-side-own
    why: >-
      Each side has a Jack, and neither reaches the ace in the center. They double their own 6 and
      9.
    rules: [jack]
    rulings: {jack_target: own}
    given: &jack-on-each-side
      up:
        left: [[], [], [2D], [], [], [], [JH, 6S]]
        center: [[3S], [AC], [5H], [7D], [8C], [10S], [3H]]
        right: [[JC, 9D], [], [], [], [4H], [], []]
    expect:
      scores:
        left: [0, 0, 2, 0, 0, 0, 12]
        right: [18, 0, 0, 0, 4, 0, 0]

  - id: seven-seats-jack-on-each-side-any
    why: >-
      Each side has a Jack, and neither reaches the ace in the center. They double seat 2's 2 and
      seat 4's 4.
    rules: [jack]
    rulings: {jack_target: any}
    given: *jack-on-each-side
    expect:
      scores:
        left: [0, 0, 4, 0, 0, 0, 6]
        right: [9, 0, 0, 0, 8, 0, 0]
