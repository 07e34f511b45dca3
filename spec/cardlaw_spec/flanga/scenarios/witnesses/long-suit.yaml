# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `long_suit`, one set for each seat count.
# One seat has five or more cards of a suit in a zone. No zone is held, so nothing flanks.
game: flanga
scenarios:
  - id: five-spades-all-but-highest
    why: >-
      Seat 0 has five spades in the center. All but the 9 count twice, 2 x (2 + 4 + 5 + 7) + 9 = 45.
    rules: [suit-doubling]
    rulings: {long_suit: all_but_highest}
    given: &five-spades
      up: {center: [[9S, 2S, 7S, 4S, 5S], [10H]]}
    expect:
      scores: {center: [45, 10]}

  - id: five-spades-three-lowest
    why: >-
      Seat 0 has five spades in the center. The 7 and the 9 count once, 2 x (2 + 4 + 5) + 7 + 9 =
      38.
    rules: [suit-doubling]
    rulings: {long_suit: three_lowest}
    given: *five-spades
    expect:
      scores: {center: [38, 10]}

  - id: three-seats-six-hearts-from-ace-to-ten-all-but-highest
    why: >-
      The last seat has six hearts, with the ace lowest and the 10 highest. They make 2 x (1 + 2 + 3
      + 6 + 9) + 10 = 52.
    rules: [suit-doubling]
    rulings: {long_suit: all_but_highest}
    given: &six-hearts-from-ace-to-ten
      up: {center: [[5S], [8D], [10H, AH, 6H, 3H, 9H, 2H]]}
    expect:
      scores: {center: [5, 8, 52]}

  - id: three-seats-six-hearts-from-ace-to-ten-three-lowest
    why: >-
      The last seat has six hearts, with the ace lowest and the 10 highest. They make 2 x (1 + 2 +
      3) + 6 + 9 + 10 = 37.
    rules: [suit-doubling]
    rulings: {long_suit: three_lowest}
    given: *six-hearts-from-ace-to-ten
    expect:
      scores: {center: [5, 8, 37]}

  - id: four-seats-ten-diamonds-split-in-two-all-but-highest
    why: >-
      Seats 1 and 3 have five diamonds each, and each suit is counted apart. They make 2 x 16 + 9 =
      41 and 2 x 20 + 10 = 50.
    rules: [suit-doubling]
    rulings: {long_suit: all_but_highest}
    given: &ten-diamonds-split-in-two
      up: {center: [[6S], [AD, 3D, 5D, 7D, 9D], [7C], [10D, 8D, 6D, 4D, 2D]]}
    expect:
      scores: {center: [6, 41, 7, 50]}

  - id: four-seats-ten-diamonds-split-in-two-three-lowest
    why: >-
      Seats 1 and 3 have five diamonds each, and each suit is counted apart. They make 2 x 9 + 7 + 9
      = 34 and 2 x 12 + 8 + 10 = 42.
    rules: [suit-doubling]
    rulings: {long_suit: three_lowest}
    given: *ten-diamonds-split-in-two
    expect:
      scores: {center: [6, 34, 7, 42]}

  - id: five-seats-five-clubs-above-lower-cards-all-but-highest
    why: >-
      Two rivals' low clubs and seat 3's own 2 of hearts are no part of its five clubs. It has 2 x
      (3 + 4 + 6 + 7) + 8 + 2 = 50.
    rules: [suit-doubling]
    rulings: {long_suit: all_but_highest}
    given: &five-clubs-above-lower-cards
      up: {center: [[AC], [9S], [2C], [8C, 3C, 6C, 2H, 4C, 7C], [10D]]}
    expect:
      scores: {center: [1, 9, 2, 50, 10]}

  - id: five-seats-five-clubs-above-lower-cards-three-lowest
    why: >-
      Two rivals' low clubs and seat 3's own 2 of hearts are no part of its five clubs. It has 2 x
      (3 + 4 + 6) + 7 + 8 + 2 = 43.
    rules: [suit-doubling]
    rulings: {long_suit: three_lowest}
    given: *five-clubs-above-lower-cards
    expect:
      scores: {center: [1, 9, 2, 43, 10]}

  - id: six-seats-five-spades-on-a-side-all-but-highest
    why: >-
      Seat 4 has five spades on the right, and a lower sixth in the center that is no part of them.
      They make 2 x (3 + 5 + 6 + 8) + 10 = 54.
    rules: [suit-doubling]
    rulings: {long_suit: all_but_highest}
    given: &five-spades-on-a-side
      up:
        center: [[9D], [3C], [7H], [6D], [2S], [8C]]
        right: [[4H], [], [], [], [3S, 10S, 5S, 8S, 6S], []]
    expect:
      scores: {right: [4, 0, 0, 0, 54, 0]}

  - id: six-seats-five-spades-on-a-side-three-lowest
    why: >-
      Seat 4 has five spades on the right, and a lower sixth in the center that is no part of them.
      They make 2 x (3 + 5 + 6) + 8 + 10 = 46.
    rules: [suit-doubling]
    rulings: {long_suit: three_lowest}
    given: *five-spades-on-a-side
    expect:
      scores: {right: [4, 0, 0, 0, 46, 0]}

  - id: seven-seats-whole-hand-of-hearts-all-but-highest
    why: >-
      Seat 6 led the last round and has laid all seven of its cards, the 2 to 8 of hearts. They make
      2 x 27 + 8 = 62.
    rules: [suit-doubling]
    rulings: {long_suit: all_but_highest}
    given: &whole-hand-of-hearts
      hands: [[2C], [3C], [4C], [5C], [6C], [7C], []]
      up: {center: [[AS], [9D], [3S], [10S], [5D], [4D], [5H, 8H, 2H, 7H, 3H, 6H, 4H]]}
    expect:
      scores: {center: [1, 9, 3, 10, 5, 4, 62]}

  - id: seven-seats-whole-hand-of-hearts-three-lowest
    why: >-
      Seat 6 led the last round and has laid all seven of its cards, the 2 to 8 of hearts. They make
      2 x (2 + 3 + 4) + 5 + 6 + 7 + 8 = 44.
    rules: [suit-doubling]
    rulings: {long_suit: three_lowest}
    given: *whole-hand-of-hearts
    expect:
      scores: {center: [1, 9, 3, 10, 5, 4, 44]}
