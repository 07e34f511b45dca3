# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: pair-doubles-the-lower
    why: Of two spades in a zone, the 4 counts twice and the 9 once.
    rules: [suit-doubling]
    given:
      up: {center: [[9S, 4S], [10H]]}
    expect:
      scores: {center: [17, 10]}

  - id: every-suit-doubles-for-either-seat
    why: Each pair doubles its lower card, in whichever order it is listed. Left is 6 + 8 against 4 + 7, and right is 10 + 6 against 8 + 9.
    rules: [suit-doubling]
    given:
      up: {left: [[3D, 8D], [7H, 2H]], right: [[6C, 5C], [4S, 9S]]}
    expect:
      scores: {left: [14, 11], right: [16, 17]}

  - id: three-of-a-suit-double-the-two-lower
    why: Three hearts make 2 × 2 + 5 × 2 + 8 = 22.
    rules: [suit-doubling]
    given:
      up: {center: [[5H, 8H, 2H], [9C]]}
    expect:
      scores: {center: [22, 9]}

  - id: four-of-a-suit-double-the-three-lower
    why: Four clubs make (2 + 3 + 6) × 2 + 9 = 31.
    rules: [suit-doubling]
    given:
      up: {center: [[7D], [3C, 9C, 2C, 6C]]}
    expect:
      scores: {center: [7, 31]}

  - id: ten-is-the-highest-of-its-suit
    why: The 10 is above both the 9 and the 2, though as text it sorts below them. The totals are 18 + 10 and 4 + 10.
    rules: [suit-doubling]
    given:
      up: {center: [[10S, 9S], [2D, 10D]]}
    expect:
      scores: {center: [28, 14]}

  - id: ace-is-the-lowest-of-its-suit
    why: The ace is the card doubled, for 1 × 2 + 7 = 9.
    rules: [suit-doubling, values]
    given:
      up: {center: [[7H, AH], [4C]]}
    expect:
      scores: {center: [9, 4]}

  - id: each-suit-keeps-its-own-highest
    why: Three pairs in one zone double one card each, for (4 + 3) + (10 + 9) + (12 + 7) = 45.
    rules: [suit-doubling]
    given:
      up: {center: [[2S, 9H, 6D, 3S, 5H, 7D], [8C]]}
    expect:
      scores: {center: [45, 8]}

  - id: higher-card-of-another-suit-changes-nothing
    why: The 6 is still the highest diamond beside a 10 of clubs, and the lone 2 is not doubled. The total is 8 + 6 + 10 + 2 = 26.
    rules: [suit-doubling]
    given:
      up: {center: [[4D, 10C, 6D, 2S], [5H]]}
    expect:
      scores: {center: [26, 5]}

  - id: four-different-suits-double-nothing
    why: No two suits pair with each other, not even those of one colour, so the total is 2 + 3 + 5 + 9 = 19.
    rules: [suit-doubling]
    given:
      up: {center: [[5H, 2S, 9C, 3D], [4S]]}
    expect:
      scores: {center: [19, 4]}

  - id: equal-ranks-make-no-pair
    why: Doubling goes by suit and not by rank, so four sevens make 28.
    rules: [suit-doubling]
    given:
      up: {center: [[3S], [7S, 7D, 7H, 7C]]}
    expect:
      scores: {center: [3, 28]}

  - id: suits-do-not-pair-across-seats
    why: Seat 1's 9 of spades does not double seat 0's 6. The totals are 2 × 2 + 6 and 9.
    rules: [suit-doubling]
    given:
      up: {center: [[6S, 2S], [9S]]}
    expect:
      scores: {center: [10, 9]}

  - id: suits-do-not-pair-across-zones
    why: Each seat has one suit in all three zones, and every card counts once.
    rules: [suit-doubling]
    given:
      up: {left: [[2H], [7C]], center: [[5H], [3C]], right: [[9H], [4C]]}
    expect:
      scores: {left: [2, 7], center: [5, 3], right: [9, 4]}

  - id: jack-is-no-part-of-his-suit
    why: The Jack of spades makes no pair with the 5 of spades. He doubles the 2, for 4 + 5 = 9.
    rules: [suit-doubling, jack]
    given:
      up: {center: [[JS, 5S, 2H], [8D]]}
    expect:
      scores: {center: [9, 8]}

  - id: face-up-king-is-no-part-of-his-suit
    why: The 6 of hearts lies beside a face-up King of hearts and counts once.
    rules: [suit-doubling, lone-king]
    rulings: {lone_king: face_up}
    given:
      hands: [[KH, 2C], [3D, 4C]]
      up: {left: [[6H], []]}
    steps:
      - play KH left
      - do: play 3D left
        expect:
          scores: {left: [6, 3]}

  - id: doubling-follows-rank-not-order-of-play
    why: The 5 counts once, then twice when the 8 joins it (18), and the 2 played last is doubled too (22).
    rules: [suit-doubling]
    given:
      hands: [[8S, 2S, 4C], [3D, 6C, 9H]]
      up: {center: [[5S], [7H]]}
    steps:
      - do: play 8S center
        expect:
          scores: {center: [18, 7]}
      - play 3D center
      - do: play 2S center
        expect:
          scores: {center: [22, 10]}

  - id: every-seat-doubles-its-own-suit
    why: Three seats share the diamonds, and each has its own highest. They make 4 + 5, 6 + 9 and 8 + 7.
    rules: [suit-doubling]
    given:
      up: {center: [[2D, 5D], [9D, 3D], [4D, 7D]]}
    expect:
      scores: {center: [9, 15, 15]}

  - id: pair-wins-a-zone-by-one
    why: The last card completes a pair, and 3 × 2 + 5 = 11 beats 10.
    rules: [suit-doubling, capture]
    given:
      hands: [[], [3H]]
      up: {center: [[10S], [5H]]}
    steps:
      - do: play 3H center
        expect:
          took: [[], [10S, 5H, 3H]]

  - id: highest-of-a-pair-counts-once-at-settlement
    why: The pair makes 2 × 2 + 5 = 9, which loses to 10. Doubling the 5 would have won.
    rules: [suit-doubling, capture]
    given:
      hands: [[], [10D]]
      up: {left: [[5C, 2C], []]}
    steps:
      - do: play 10D left
        expect:
          took: [[], [5C, 2C, 10D]]

  - id: four-of-a-suit-win-a-zone-by-one
    why: All three lower spades are doubled when the zone is settled, and (1 + 2 + 3) × 2 + 10 = 22 beats 21.
    rules: [suit-doubling, capture]
    given:
      hands: [[2S], []]
      up: {right: [[10S, AS, 3S], [9H, 8D, 4C]]}
    steps:
      - do: play 2S right
        expect:
          took: [[10S, AS, 3S, 2S, 9H, 8D, 4C], []]

  - id: suits-pair-only-within-seat-and-zone-at-settlement
    why: Seat 0's 4 of spades pairs neither with its 9 in the center nor with seat 1's 5, so it loses the left.
    rules: [suit-doubling, capture]
    given:
      hands: [[], [2D]]
      up: {left: [[4S], [5S]], center: [[9S], []]}
    steps:
      - do: play 2D center
        expect:
          took: [[9S, 2D], [4S, 5S]]

  - id: five-cards-of-two-suits-are-no-long-suit
    why: Four hearts and a pair of clubs make (2 + 3 + 5) × 2 + 8 and 4 × 2 + 6, in all 42. The limit of three doubled cards is never a limit for the zone.
    rules: [suit-doubling]
    given:
      up: {center: [[3H, 6C, 8H, 2H, 4C, 5H], [9S]]}
    expect:
      scores: {center: [42, 9]}

  - id: face-down-fifth-card-makes-no-long-suit
    why: The face-down ace is not among the three lowest clubs, so the four face up make (3 + 4 + 6) × 2 + 9 = 35.
    rules: [suit-doubling, face-down]
    given:
      up: {center: [[4C, 9C, 3C, 6C], [7S]]}
      down: {center: [[AC], [KH]]}
    expect:
      scores: {center: [35, 7]}

  - rules: [suit-doubling]
    given:
      up: {center: [[7D, 2D, 10D, 5D, 3D], [9S]]}
    cases:
      - id: five-of-a-suit-double-four
        why: Five diamonds make (2 + 3 + 5 + 7) × 2 + 10 = 44.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [44, 9]}}
      - id: five-of-a-suit-double-three
        why: Five diamonds make (2 + 3 + 5) × 2 + 7 + 10 = 37.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [37, 9]}}

  - rules: [suit-doubling]
    given:
      hands: [[3D], []]
      up: {center: [[7H], [8C, AC, 5C, 9C, 2C, 6C, 4C]]}
    cases:
      - id: seven-of-a-suit-double-six
        why: A whole hand of clubs makes (1 + 2 + 4 + 5 + 6 + 8) × 2 + 9 = 61.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [7, 61]}}
      - id: seven-of-a-suit-double-three
        why: A whole hand of clubs makes (1 + 2 + 4) × 2 + 5 + 6 + 8 + 9 = 42.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [7, 42]}}

  - rules: [suit-doubling, capture]
    given:
      hands: [[5H], []]
      up: {left: [[4H, AH, 3H, 2H], [10S, 8D, 6C]]}
    steps: [play 5H left]
    cases:
      - id: fourth-doubled-card-wins-a-zone
        why: The fifth heart doubles the 4 as well, and (1 + 2 + 3 + 4) × 2 + 5 = 25 beats 24.
        rulings: {long_suit: all_but_highest}
        expect: {took: [[AH, 2H, 3H, 4H, 5H, 10S, 8D, 6C], []]}
      - id: fourth-lowest-undoubled-loses-a-zone
        why: The fifth heart doubles nothing more, and (1 + 2 + 3) × 2 + 4 + 5 = 21 loses to 24.
        rulings: {long_suit: three_lowest}
        expect: {took: [[], [AH, 2H, 3H, 4H, 5H, 10S, 8D, 6C]]}

  - id: two-pairs-both-double-at-settlement
    why: The diamonds make 9 × 2 + 10 and the clubs 2 × 2 + 3. That is exactly level with 35, so any other sum would decide the zone.
    rules: [suit-doubling, tie]
    given:
      hands: [[10D], []]
      up: {center: [[9D, 3C, 2C], [10S, 10H, 8C, 7D]]}
    steps:
      - do: play 10D center
        expect:
          took: [[10D, 9D, 3C, 2C], [10S, 10H, 8C, 7D]]

  - id: six-of-a-suit-win-a-zone-by-one
    why: Six clubs make (1 + 2 + 3 + 4 + 5) × 2 + 6 = 36, which beats 35.
    rules: [suit-doubling, capture]
    rulings: {long_suit: all_but_highest}
    given:
      hands: [[], [3C]]
      up: {center: [[10S, 10H, 8D, 7C], [6C, AC, 4C, 2C, 5C]]}
    steps:
      - do: play 3C center
        expect:
          took: [[], [10S, 10H, 8D, 7C, AC, 2C, 3C, 4C, 5C, 6C]]

  - id: six-of-a-suit-tie-with-three-doubled
    why: Six clubs make (1 + 2 + 3) × 2 + 4 + 5 + 6 = 27, exactly level with 10 + 9 + 8.
    rules: [suit-doubling, tie]
    rulings: {long_suit: three_lowest}
    given:
      hands: [[], [3C]]
      up: {center: [[10S, 9H, 8D], [6C, AC, 4C, 2C, 5C]]}
    steps:
      - do: play 3C center
        expect:
          took: [[10S, 9H, 8D], [AC, 2C, 3C, 4C, 5C, 6C]]

  - id: pair-in-the-fourth-suit
    why: Three single cards of three suits do not hide the pair in the fourth. 1 + 2 + 3 + 4 × 2 + 9 = 23.
    rules: [suit-doubling]
    given:
      up: {center: [[AS, 2D, 3H, 9C, 4C], [10H]]}
    expect:
      scores: {center: [23, 10]}

  - rules: [suit-doubling]
    given:
      hands: [[], [2C]]
      up: {center: [[8D, 5S, AD, 9S, 2S, 7S, 3S], [10H]]}
    cases:
      - id: long-suit-and-pair-are-doubled-apart
        why: >-
          Each suit is doubled by itself. The spades make (2 + 3 + 5 + 7) × 2 + 9 = 43 and the
          diamonds 1 × 2 + 8 = 10.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [53, 10]}}
      - id: limit-of-three-is-for-the-long-suit-alone
        why: >-
          The pair is doubled besides the three lowest spades. The spades make (2 + 3 + 5) × 2 + 7 +
          9 = 36 and the diamonds 1 × 2 + 8 = 10.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [46, 10]}}

  - rules: [suit-doubling, jack]
    given:
      hands: [[], [8H]]
      up: {center: [[4C, JC, 6C, 2C, 5C, 3C], [10D]]}
    cases:
      - id: jack-is-not-one-of-the-three-lowest
        why: >-
          The club Jack is no part of the suit, which doubles the 2, 3 and 4. He doubles the 5, for
          4 + 6 + 8 + 10 + 6 = 34.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [34, 10]}}
      - id: jack-is-not-the-highest-of-a-long-suit
        why: >-
          The club Jack is no part of the suit, which doubles all but the 6. He doubles that, for 4
          + 6 + 8 + 10 + 12 = 40.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [40, 10]}}

  # Witnesses of `long_suit`, by seat count. One seat has five or more cards of a suit in a zone. No
  # zone is held, so nothing flanks.
  - why: Seat 0 has five spades in the center.
    rules: [suit-doubling]
    given:
      up: {center: [[9S, 2S, 7S, 4S, 5S], [10H]]}
    cases:
      - id: five-spades-all-but-highest
        why: All but the 9 count twice, 2 x (2 + 4 + 5 + 7) + 9 = 45.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [45, 10]}}
      - id: five-spades-three-lowest
        why: The 7 and the 9 count once, 2 x (2 + 4 + 5) + 7 + 9 = 38.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [38, 10]}}

  - why: The last seat has six hearts, with the ace lowest and the 10 highest.
    rules: [suit-doubling]
    given:
      up: {center: [[5S], [8D], [10H, AH, 6H, 3H, 9H, 2H]]}
    cases:
      - id: three-seats-six-hearts-from-ace-to-ten-all-but-highest
        why: They make 2 x (1 + 2 + 3 + 6 + 9) + 10 = 52.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [5, 8, 52]}}
      - id: three-seats-six-hearts-from-ace-to-ten-three-lowest
        why: They make 2 x (1 + 2 + 3) + 6 + 9 + 10 = 37.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [5, 8, 37]}}

  - why: Seats 1 and 3 have five diamonds each, and each suit is counted apart.
    rules: [suit-doubling]
    given:
      up: {center: [[6S], [AD, 3D, 5D, 7D, 9D], [7C], [10D, 8D, 6D, 4D, 2D]]}
    cases:
      - id: four-seats-ten-diamonds-split-in-two-all-but-highest
        why: They make 2 x 16 + 9 = 41 and 2 x 20 + 10 = 50.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [6, 41, 7, 50]}}
      - id: four-seats-ten-diamonds-split-in-two-three-lowest
        why: They make 2 x 9 + 7 + 9 = 34 and 2 x 12 + 8 + 10 = 42.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [6, 34, 7, 42]}}

  - why: Two rivals' low clubs and seat 3's own 2 of hearts are no part of its five clubs.
    rules: [suit-doubling]
    given:
      up: {center: [[AC], [9S], [2C], [8C, 3C, 6C, 2H, 4C, 7C], [10D]]}
    cases:
      - id: five-seats-five-clubs-above-lower-cards-all-but-highest
        why: It has 2 x (3 + 4 + 6 + 7) + 8 + 2 = 50.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [1, 9, 2, 50, 10]}}
      - id: five-seats-five-clubs-above-lower-cards-three-lowest
        why: It has 2 x (3 + 4 + 6) + 7 + 8 + 2 = 43.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [1, 9, 2, 43, 10]}}

  - why: >-
      Seat 4 has five spades on the right, and a lower sixth in the center that is no part of them.
    rules: [suit-doubling]
    given:
      up:
        center: [[9D], [3C], [7H], [6D], [2S], [8C]]
        right: [[4H], [], [], [], [3S, 10S, 5S, 8S, 6S], []]
    cases:
      - id: six-seats-five-spades-on-a-side-all-but-highest
        why: They make 2 x (3 + 5 + 6 + 8) + 10 = 54.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {right: [4, 0, 0, 0, 54, 0]}}
      - id: six-seats-five-spades-on-a-side-three-lowest
        why: They make 2 x (3 + 5 + 6) + 8 + 10 = 46.
        rulings: {long_suit: three_lowest}
        expect: {scores: {right: [4, 0, 0, 0, 46, 0]}}

  - why: Seat 6 led the last round and has laid all seven of its cards, the 2 to 8 of hearts.
    rules: [suit-doubling]
    given:
      hands: [[2C], [3C], [4C], [5C], [6C], [7C], []]
      up: {center: [[AS], [9D], [3S], [10S], [5D], [4D], [5H, 8H, 2H, 7H, 3H, 6H, 4H]]}
    cases:
      - id: seven-seats-whole-hand-of-hearts-all-but-highest
        why: They make 2 x 27 + 8 = 62.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [1, 9, 3, 10, 5, 4, 62]}}
      - id: seven-seats-whole-hand-of-hearts-three-lowest
        why: They make 2 x (2 + 3 + 4) + 5 + 6 + 7 + 8 = 44.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [1, 9, 3, 10, 5, 4, 44]}}

  # From here on, every seat still in has a face-up card in the zone that is compared, and no two
  # share a suit there. So neither `flank_rivals` nor `suit_scope` arises.
  - why: Seat 1 has five diamonds, and seat 3 five clubs.
    rules: [suit-doubling]
    given:
      up: {center: [[7S], [2D, 9D, 3D, 8D, 6D], [4H], [10C, AC, 4C, 7C, 5C]]}
    cases:
      - id: four-seats-long-diamonds-against-long-clubs-all-but-highest
        why: They make 2 × 19 + 9 = 47 and 2 × 17 + 10 = 44.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [7, 47, 4, 44]}}
      - id: four-seats-long-diamonds-against-long-clubs-three-lowest
        why: They make 2 × 11 + 8 + 9 = 39 and 2 × 10 + 7 + 10 = 37.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [7, 39, 4, 37]}}

  - why: Seat 4 has five hearts, and seat 0's pair makes 4 + 8 = 12 either way.
    rules: [suit-doubling]
    given:
      out: [2]
      up: {center: [[2S, 8S], [9D], [], [5C], [10H, 3H, 9H, 4H, 7H]]}
    cases:
      - id: five-seats-five-hearts-beside-a-pair-all-but-highest
        why: The hearts make 2 × 23 + 10 = 56.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [12, 9, 0, 5, 56]}}
      - id: five-seats-five-hearts-beside-a-pair-three-lowest
        why: The hearts make 2 × 14 + 9 + 10 = 47.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [12, 9, 0, 5, 47]}}

  - why: A King has taken the 10 from seat 1's six spades, so the 9 is the highest.
    rules: [suit-doubling]
    given:
      out: [0, 3, 4]
      up: {center: [[], [AS, 9S, 2S, 8S, 5S], [7D], [], [], [3C]]}
      down: {center: [[], [10S], [KH], [], [], []]}
    cases:
      - id: six-seats-five-spades-left-by-a-king-all-but-highest
        why: They make 2 × 16 + 9 = 41.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {center: [0, 41, 7, 0, 0, 3]}}
      - id: six-seats-five-spades-left-by-a-king-three-lowest
        why: They make 2 × 8 + 8 + 9 = 33.
        rulings: {long_suit: three_lowest}
        expect: {scores: {center: [0, 33, 7, 0, 0, 3]}}

  - why: All three seats still in are on the right, where seat 5 has five clubs.
    rules: [suit-doubling]
    given:
      out: [1, 2, 4, 6]
      up:
        center: [[5S], [], [], [8D], [], [6H], []]
        right: [[10H], [], [], [AD, 3S], [], [9C, 2C, 7C, 4C, 6C], []]
    cases:
      - id: seven-seats-five-clubs-on-a-contested-side-all-but-highest
        why: They make 2 × 19 + 9 = 47.
        rulings: {long_suit: all_but_highest}
        expect: {scores: {right: [10, 0, 0, 4, 0, 47, 0]}}
      - id: seven-seats-five-clubs-on-a-contested-side-three-lowest
        why: They make 2 × 12 + 7 + 9 = 40.
        rulings: {long_suit: three_lowest}
        expect: {scores: {right: [10, 0, 0, 4, 0, 40, 0]}}
