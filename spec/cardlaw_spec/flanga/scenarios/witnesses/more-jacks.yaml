# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `more_jacks`, one set for each seat count.
# The Jacks of a zone belong to one seat, which also has the lowest candidates, so `jack_target`
# plays no part.
game: flanga
scenarios:
  - id: two-jacks-over-three-cards-next-lowest
    why: Two Jacks stand with a 3, a 5 and an 8. They double the 3 and the 5, 6 + 10 + 8 = 24.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &two-jacks-over-three-cards
      up: {center: [[JS, 5C, JH, 3D, 8S], [9H]]}
    expect:
      scores: {center: [24, 9]}

  - id: two-jacks-over-three-cards-once
    why: Two Jacks stand with a 3, a 5 and an 8. Together they double the 3, 6 + 5 + 8 = 19.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *two-jacks-over-three-cards
    expect:
      scores: {center: [19, 9]}

  - id: two-jacks-over-three-cards-redouble
    why: Two Jacks stand with a 3, a 5 and an 8. Each doubles the 3, 12 + 5 + 8 = 25.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *two-jacks-over-three-cards
    expect:
      scores: {center: [25, 9]}

  - id: three-seats-three-jacks-at-the-last-seat-next-lowest
    why: >-
      The last seat has three Jacks with a 2, a 4 and a 7. All three cards are doubled, 4 + 8 + 14 =
      26.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &three-jacks-at-the-last-seat
      up: {center: [[9S], [10D], [JS, 7C, JD, 2H, JC, 4S]]}
    expect:
      scores: {center: [9, 10, 26]}

  - id: three-seats-three-jacks-at-the-last-seat-once
    why: The last seat has three Jacks with a 2, a 4 and a 7. Only the 2 is doubled, 4 + 4 + 7 = 15.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *three-jacks-at-the-last-seat
    expect:
      scores: {center: [9, 10, 15]}

  - id: three-seats-three-jacks-at-the-last-seat-redouble
    why: >-
      The last seat has three Jacks with a 2, a 4 and a 7. The 2 counts eight times, 16 + 4 + 7 =
      27.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *three-jacks-at-the-last-seat
    expect:
      scores: {center: [9, 10, 27]}

  - id: four-seats-four-jacks-over-two-cards-next-lowest
    why: >-
      Seat 1 has all four Jacks, and its 3 and 5 are the only candidates at the table. Two Jacks are
      idle, 6 + 10 = 16.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &four-jacks-over-two-cards
      up: {center: [[], [JS, JD, 5D, JH, JC, 3S], [], []]}
      down: {center: [[8H], [], [QC], [10S]]}
    expect:
      scores: {center: [0, 16, 0, 0]}

  - id: four-seats-four-jacks-over-two-cards-once
    why: >-
      Seat 1 has all four Jacks, and its 3 and 5 are the only candidates at the table. Only the 3 is
      doubled, 6 + 5 = 11.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *four-jacks-over-two-cards
    expect:
      scores: {center: [0, 11, 0, 0]}

  - id: four-seats-four-jacks-over-two-cards-redouble
    why: >-
      Seat 1 has all four Jacks, and its 3 and 5 are the only candidates at the table. The 3 counts
      sixteen times, 48 + 5 = 53.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *four-jacks-over-two-cards
    expect:
      scores: {center: [0, 53, 0, 0]}

  - id: five-seats-two-jacks-beside-a-pair-next-lowest
    why: >-
      Seat 3's 2 is doubled by its suit, which leaves its 4 and 6 to two Jacks. They double both, 4
      + 8 + 12 = 24.
    rules: [jack-pair, jack, suit-doubling]
    rulings: {more_jacks: next_lowest}
    given: &two-jacks-beside-a-pair
      up: {center: [[7H], [8D], [9C], [JD, 6S, 2S, JC, 4H], [10D]]}
    expect:
      scores: {center: [7, 8, 9, 24, 10]}

  - id: five-seats-two-jacks-beside-a-pair-once
    why: >-
      Seat 3's 2 is doubled by its suit, which leaves its 4 and 6 to two Jacks. Together they double
      the 4, 4 + 8 + 6 = 18.
    rules: [jack-pair, jack, suit-doubling]
    rulings: {more_jacks: once}
    given: *two-jacks-beside-a-pair
    expect:
      scores: {center: [7, 8, 9, 18, 10]}

  - id: five-seats-two-jacks-beside-a-pair-redouble
    why: >-
      Seat 3's 2 is doubled by its suit, which leaves its 4 and 6 to two Jacks. Each doubles the 4,
      4 + 16 + 6 = 26.
    rules: [jack-pair, jack, suit-doubling]
    rulings: {more_jacks: redouble}
    given: *two-jacks-beside-a-pair
    expect:
      scores: {center: [7, 8, 9, 26, 10]}

  - id: six-seats-two-jacks-on-each-side-next-lowest
    why: >-
      Seat 0 has two Jacks on the left and seat 5 two on the right, and each pair acts apart. They
      make 4 + 10 = 14 and 6 + 8 = 14.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &two-jacks-on-each-side
      up:
        left: [[JS, JH, 2D, 5C], [], [], [8H], [], []]
        center: [[6S], [7D], [10C], [AH], [6D], [7C]]
        right: [[], [], [9S], [], [], [4S, JD, 3H, JC]]
    expect:
      scores:
        left: [14, 0, 0, 8, 0, 0]
        right: [0, 0, 9, 0, 0, 14]

  - id: six-seats-two-jacks-on-each-side-once
    why: >-
      Seat 0 has two Jacks on the left and seat 5 two on the right, and each pair acts apart. They
      make 4 + 5 = 9 and 6 + 4 = 10.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *two-jacks-on-each-side
    expect:
      scores:
        left: [9, 0, 0, 8, 0, 0]
        right: [0, 0, 9, 0, 0, 10]

  - id: six-seats-two-jacks-on-each-side-redouble
    why: >-
      Seat 0 has two Jacks on the left and seat 5 two on the right, and each pair acts apart. They
      make 8 + 5 = 13 and 12 + 4 = 16.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *two-jacks-on-each-side
    expect:
      scores:
        left: [13, 0, 0, 8, 0, 0]
        right: [0, 0, 9, 0, 0, 16]

  - id: seven-seats-two-jacks-and-a-buried-third-next-lowest
    why: >-
      A King has taken one of seat 6's three Jacks, and two stand with an ace and a 4. They double
      both, 2 + 8 = 10.
    rules: [jack-pair, jack, face-down]
    rulings: {more_jacks: next_lowest}
    given: &two-jacks-and-a-buried-third
      up: {center: [[5H], [6C], [7S], [8D], [9H], [10C], [JH, 4D, JC, AS]]}
      down: {center: [[], [], [KD], [], [], [], [JS]]}
    expect:
      scores: {center: [5, 6, 7, 8, 9, 10, 10]}

  - id: seven-seats-two-jacks-and-a-buried-third-once
    why: >-
      A King has taken one of seat 6's three Jacks, and two stand with an ace and a 4. Together they
      double the ace, 2 + 4 = 6.
    rules: [jack-pair, jack, face-down]
    rulings: {more_jacks: once}
    given: *two-jacks-and-a-buried-third
    expect:
      scores: {center: [5, 6, 7, 8, 9, 10, 6]}

  - id: seven-seats-two-jacks-and-a-buried-third-redouble
    why: >-
      A King has taken one of seat 6's three Jacks, and two stand with an ace and a 4. The ace
      counts four times, 4 + 4 = 8.
    rules: [jack-pair, jack, face-down]
    rulings: {more_jacks: redouble}
    given: *two-jacks-and-a-buried-third
    expect:
      scores: {center: [5, 6, 7, 8, 9, 10, 8]}
