# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: his-seat-does-not-outweigh-a-lower-value
    why: >-
      The Jack's seat is favoured only between equal values. The rival's 4 is lower than its 5, and
      is doubled.
    rules: [jack]
    rulings: {jack_target: any, jack_tie: his_seat}
    given:
      up: {center: [[JS, 5C], [4S]]}
    expect: {scores: {center: [5, 8]}}

  - id: tie-between-two-rivals-goes-by-suit
    why: Neither 3 belongs to the Jack's seat, so he doubles the weaker suit, the heart.
    rules: [jack]
    rulings: {jack_target: any, jack_tie: his_seat}
    given:
      up: {center: [[3H], [JC, 9S], [3D]]}
    expect: {scores: {center: [6, 9, 3]}}

  - id: tie-between-two-jacks-seats-goes-by-suit
    why: Both seats have a Jack, so neither 6 is favoured, and the one doubling goes to the club.
    rules: [jack, jack-pair]
    rulings: {jack_target: any, jack_tie: his_seat, more_jacks: once}
    given:
      up: {center: [[JS, 6D], [JH, 6C]]}
    expect: {scores: {center: [6, 12]}}

  - id: jack-in-another-zone-breaks-no-tie
    why: >-
      Seat 1's Jack is on the left, so in the center only seat 0 is favoured, and its spade is
      doubled.
    rules: [jack]
    rulings: {jack_target: any, jack_tie: his_seat}
    given:
      up:
        left: [[2D], [JC, 9H]]
        center: [[JD, 7S], [7C]]
    expect: {scores: {center: [14, 7]}}

  - why: Seat 0's first Jack doubles the rival's 2, and its second has two 8s to choose from.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: next_lowest}
    given:
      up: {center: [[JS, JH, 8D], [2S, 8C]]}
    cases:
      - id: second-jack-meets-a-tie-weaker-suit
        why: He doubles the club, 4 + 16 = 20.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {center: [8, 20]}}
      - id: second-jack-meets-a-tie-his-seat
        why: He doubles the diamond, and seat 1 has 4 + 8 = 12.
        rulings: {jack_tie: his_seat}
        expect: {scores: {center: [16, 12]}}

  # Witnesses of `jack_tie`, by seat count. The Jack's seat shares the lowest value with a rival,
  # and has the stronger suit.
  - why: Each seat has a 5.
    rules: [jack]
    rulings: {jack_target: any}
    given:
      up: {center: [[JS, 5D], [5C]]}
    cases:
      - id: jack-between-two-fives-weaker-suit
        why: He doubles the club.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {center: [5, 10]}}
      - id: jack-between-two-fives-his-seat
        why: He doubles the diamond.
        rulings: {jack_tie: his_seat}
        expect: {scores: {center: [10, 5]}}

  - why: Each seat has an ace, and the Jack's seat an 8 as well.
    rules: [jack]
    rulings: {jack_target: any}
    given:
      up: {center: [[AH], [AC], [JD, AS, 8D]]}
    cases:
      - id: three-seats-jack-among-three-aces-weaker-suit
        why: He doubles the club.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {center: [1, 2, 9]}}
      - id: three-seats-jack-among-three-aces-his-seat
        why: He doubles the spade, 2 + 8 = 10.
        rulings: {jack_tie: his_seat}
        expect: {scores: {center: [1, 1, 10]}}

  - why: Seat 1's 2 is doubled by its suit, so the lowest candidates are two 6s.
    rules: [jack]
    rulings: {jack_target: any}
    given:
      up: {center: [[9S], [JH, 2D, 6D], [6H], [10C]]}
    cases:
      - id: four-seats-top-of-a-pair-ties-for-the-jack-weaker-suit
        why: He doubles the heart, and seat 1 has 4 + 6 = 10.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {center: [9, 10, 12, 10]}}
      - id: four-seats-top-of-a-pair-ties-for-the-jack-his-seat
        why: He doubles the diamond, 4 + 12 = 16.
        rulings: {jack_tie: his_seat}
        expect: {scores: {center: [9, 16, 6, 10]}}

  - why: Seats 0 and 3 have a 3 and a Jack each, but seat 3's Jack is face down.
    rules: [jack]
    rulings: {jack_target: any}
    given:
      out: [4]
      up: {center: [[JC, 3D], [7S], [8H], [3C], []]}
      down: {center: [[], [KD], [], [JS], []]}
    cases:
      - id: five-seats-buried-jack-breaks-no-tie-weaker-suit
        why: The club is doubled.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {center: [3, 7, 8, 6, 0]}}
      - id: five-seats-buried-jack-breaks-no-tie-his-seat
        why: Only seat 0 is favoured, so the diamond is doubled.
        rulings: {jack_tie: his_seat}
        expect: {scores: {center: [6, 7, 8, 3, 0]}}

  - why: Each of the three seats still in has a 10 on the left.
    rules: [jack]
    rulings: {jack_target: any}
    given:
      out: [0, 1, 3]
      up:
        left: [[], [], [10H], [], [JS, 10D], [10S]]
        center: [[], [], [2C], [], [6S], [4H]]
    cases:
      - id: six-seats-jack-among-tens-on-a-side-weaker-suit
        why: He doubles the heart.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {left: [0, 0, 20, 0, 10, 10]}}
      - id: six-seats-jack-among-tens-on-a-side-his-seat
        why: He doubles the diamond, neither the weakest suit nor the strongest.
        rulings: {jack_tie: his_seat}
        expect: {scores: {left: [0, 0, 10, 0, 20, 10]}}

  - why: Seats 0 and 6 each bid a 4, and seat 6 adds a Jack.
    rules: [jack]
    rulings: {jack_target: any}
    given:
      out: [1, 2, 5]
      hands: [[2C], [], [], [3C], [5C], [], [JH, 6C]]
      up: {center: [[4H], [], [], [9C], [8D], [], [4S]]}
    steps: [play JH center]
    cases:
      - id: seven-seats-jack-played-onto-equal-bids-weaker-suit
        why: He doubles the heart.
        rulings: {jack_tie: weaker_suit}
        expect: {scores: {center: [8, 0, 0, 9, 8, 0, 4]}}
      - id: seven-seats-jack-played-onto-equal-bids-his-seat
        why: He doubles the spade.
        rulings: {jack_tie: his_seat}
        expect: {scores: {center: [4, 0, 0, 9, 8, 0, 8]}}
