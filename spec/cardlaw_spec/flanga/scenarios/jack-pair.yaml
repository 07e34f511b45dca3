# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: second-jack-doubles-the-next-lowest
    why: Two Jacks double the 3 and the 5, for 6 + 10 + 8 = 24.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &two-jacks
      up: {center: [[8S, JS, 5C, JD, 3H], [10D]]}
    expect:
      scores: {center: [24, 10]}

  - id: second-jack-adds-nothing
    why: Two Jacks double the 3 once, for 6 + 5 + 8 = 19.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *two-jacks
    expect:
      scores: {center: [19, 10]}

  - id: second-jack-doubles-the-lowest-again
    why: Two Jacks make the 3 count four times, for 12 + 5 + 8 = 25.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *two-jacks
    expect:
      scores: {center: [25, 10]}

  - id: second-jack-runs-out-of-candidates
    why: The first Jack doubles the only number card, and the second has none to double.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &one-candidate
      up: {left: [[], [JS, 5H, JD]]}
    expect:
      scores: {left: [0, 10]}

  - id: two-jacks-double-an-only-card-once
    why: The only number card counts twice, however many Jacks lie with it.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *one-candidate
    expect:
      scores: {left: [0, 10]}

  - id: two-jacks-redouble-an-only-card
    why: The second Jack needs no second card, and the 5 counts four times.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *one-candidate
    expect:
      scores: {left: [0, 20]}

  - id: three-jacks-double-three-cards
    why: Three Jacks double all but the 9, for (3 + 5 + 7) × 2 + 9 = 39.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &three-jacks
      hands: [[2S], []]
      up: {center: [[10C], [9S, JS, 3C, JD, 7H, JH, 5D]]}
    expect:
      scores: {center: [10, 39]}

  - id: three-jacks-double-one-card-once
    why: Three Jacks double the 3 once, for 6 + 5 + 7 + 9 = 27.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *three-jacks
    expect:
      scores: {center: [10, 27]}

  - id: three-jacks-make-eight-times
    why: Three doublings make the 3 count eight times, not four or six, for 24 + 5 + 7 + 9 = 45.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *three-jacks
    expect:
      scores: {center: [10, 45]}

  - id: four-jacks-double-each-card-once
    why: Four Jacks have two candidates and do not start round again, so the total is (3 + 10) × 2 = 26.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &four-jacks
      up: {right: [[JS, JD, 10H, JH, JC, 3S], []]}
    expect:
      scores: {right: [26, 0]}

  - id: four-jacks-act-as-one
    why: Four Jacks double the 3 once, for 6 + 10 = 16.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *four-jacks
    expect:
      scores: {right: [16, 0]}

  - id: four-jacks-make-sixteen-times
    why: The Jacks stay with the 3 even when it has outgrown the 10, for 3 × 16 + 10 = 58.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *four-jacks
    expect:
      scores: {right: [58, 0]}

  - id: two-jacks-double-both-equal-cards
    why: The next lowest card may have the same value. Both fours are doubled, for 8 + 8 + 7 = 23.
    rules: [jack-pair, jack]
    rulings: {more_jacks: next_lowest}
    given: &equal-fours
      up: {center: [[4H, JS, 7S, 4C, JD], [9D]]}
    expect:
      scores: {center: [23, 9]}

  - id: two-jacks-double-one-of-two-equal-cards
    why: Just one of the fours is doubled, for 8 + 4 + 7 = 19.
    rules: [jack-pair, jack]
    rulings: {more_jacks: once}
    given: *equal-fours
    expect:
      scores: {center: [19, 9]}

  - id: two-jacks-redouble-one-of-two-equal-cards
    why: Both Jacks take the same 4, for 16 + 4 + 7 = 27.
    rules: [jack-pair, jack]
    rulings: {more_jacks: redouble}
    given: *equal-fours
    expect:
      scores: {center: [27, 9]}

  - id: second-jack-skips-a-suit-doubled-card
    why: The suit doubles the 3, so the Jacks take the 2 and the 6, for 4 + 6 + 12 = 22.
    rules: [jack-pair, jack, suit-doubling]
    rulings: {more_jacks: next_lowest}
    given: &jacks-and-pair
      up: {center: [[JS, 3H, JD, 6H, 2C], [10S]]}
    expect:
      scores: {center: [22, 10]}

  - id: two-jacks-and-a-suit-double-two-cards
    why: The suit doubles the 3 and the Jacks the 2, for 4 + 6 + 6 = 16.
    rules: [jack-pair, jack, suit-doubling]
    rulings: {more_jacks: once}
    given: *jacks-and-pair
    expect:
      scores: {center: [16, 10]}

  - id: redoubling-leaves-a-suit-doubled-card-alone
    why: The suit doubles the 3, and the Jacks make the 2 count four times, for 8 + 6 + 6 = 20.
    rules: [jack-pair, jack, suit-doubling]
    rulings: {more_jacks: redouble}
    given: *jacks-and-pair
    expect:
      scores: {center: [20, 10]}

  - id: rival-jacks-each-serve-their-seat
    why: Jacks of different seats share no candidates. They make 2 × 2 + 3 = 7 and 5 × 2 + 8 = 18.
    rules: [jack-pair, jack]
    rulings: {jack_target: own}
    given: &rival-jacks
      up: {center: [[JS, 2H, 3C], [JD, 5C, 8S]]}
    expect:
      scores: {center: [7, 18]}

  - id: rival-jacks-double-the-zones-two-lowest
    why: The two lowest cards are both seat 0's, which makes 4 + 6 = 10 against 5 + 8.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: next_lowest}
    given: *rival-jacks
    expect:
      scores: {center: [10, 13]}

  - id: rival-jacks-double-the-zones-lowest-once
    why: The two seats' Jacks together double the 2, for 4 + 3 = 7 against 5 + 8.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: once}
    given: *rival-jacks
    expect:
      scores: {center: [7, 13]}

  - id: rival-jacks-redouble-the-zones-lowest
    why: Both seats' Jacks double the 2, for 8 + 3 = 11 against 5 + 8.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: redouble}
    given: *rival-jacks
    expect:
      scores: {center: [11, 13]}

  - id: second-jack-keeps-to-his-seat
    why: The Jacks double their seat's 2 and 9, for 22, and pass over the rival's 5.
    rules: [jack-pair, jack]
    rulings: {jack_target: own, more_jacks: next_lowest}
    given: &rival-between
      up: {center: [[JS, JD, 2H, 9C], [5S]]}
    expect:
      scores: {center: [22, 5]}

  - id: second-jack-crosses-to-a-rival
    why: The first Jack doubles his seat's 2, for 4 + 9 = 13, and the second the rival's 5.
    rules: [jack-pair, jack]
    rulings: {jack_target: any, more_jacks: next_lowest}
    given: *rival-between
    expect:
      scores: {center: [13, 10]}

  - id: jacks-in-different-zones-are-no-pair
    why: Each Jack doubles the lowest card of his own zone once. Left is 4 + 5 and center is 6 + 7.
    rules: [jack-pair, jack]
    given:
      up: {left: [[JS, 2H, 5C], [9D]], center: [[JD, 3C, 7H], [10S]]}
    expect:
      scores: {left: [9, 9], center: [13, 10]}

  - id: two-jacks-on-two-cards-tie-a-zone
    why: The second Jack makes 6 + 10 = 16, exactly level with 9 + 7.
    rules: [jack-pair, jack, tie]
    rulings: {more_jacks: next_lowest}
    given: &last-jack
      hands: [[JD], []]
      up: {center: [[JS, 3H, 5C], [9S, 7D]]}
    steps:
      - do: play JD center
        expect:
          took: [[JS, JD, 3H, 5C], [9S, 7D]]

  - id: idle-second-jack-loses-a-zone
    why: The second Jack leaves the total at 6 + 5 = 11, which loses to 16.
    rules: [jack-pair, jack, capture]
    rulings: {more_jacks: once}
    given: *last-jack
    steps:
      - do: play JD center
        expect:
          took: [[], [JS, JD, 3H, 5C, 9S, 7D]]

  - id: redoubling-jack-wins-a-zone
    why: The second Jack makes 12 + 5 = 17, which beats 16.
    rules: [jack-pair, jack, capture]
    rulings: {more_jacks: redouble}
    given: *last-jack
    steps:
      - do: play JD center
        expect:
          took: [[JS, JD, 3H, 5C, 9S, 7D], []]

  - id: fourth-jack-is-idle-at-settlement
    why: Three Jacks make (2 + 3 + 5) × 2 = 20 and the fourth has no candidate, so the zone is level with two tens.
    rules: [jack-pair, jack, tie]
    rulings: {more_jacks: next_lowest, jack_target: own}
    given: &fourth-jack
      hands: [[JC], []]
      up: {center: [[JS, JD, JH, 2H, 3S, 5D], [10S, 10H]]}
    steps:
      - do: play JC center
        expect:
          took: [[JS, JD, JH, JC, 2H, 3S, 5D], [10S, 10H]]

  - id: fourth-jack-hands-a-rival-the-zone
    why: Three Jacks make (2 + 3 + 5) × 2 = 20. The fourth doubles one of the rival's tens, and 30 wins.
    rules: [jack-pair, jack, capture]
    rulings: {more_jacks: next_lowest, jack_target: any}
    given: *fourth-jack
    steps:
      - do: play JC center
        expect:
          took: [[], [JS, JD, JH, JC, 2H, 3S, 5D, 10S, 10H]]

  - id: four-jacks-double-once-at-settlement
    why: Four Jacks make 2 × 2 + 3 + 5 = 12, exactly level with 8 + 4.
    rules: [jack-pair, jack, tie]
    rulings: {more_jacks: once}
    given:
      hands: [[JC], []]
      up: {center: [[JS, JD, JH, 2H, 3S, 5D], [8S, 4C]]}
    steps:
      - do: play JC center
        expect:
          took: [[JS, JD, JH, JC, 2H, 3S, 5D], [8S, 4C]]

  - id: four-jacks-redouble-at-settlement
    why: Four Jacks make the ace count 16 times, exactly level with 9 + 7.
    rules: [jack-pair, jack, tie]
    rulings: {more_jacks: redouble}
    given:
      hands: [[JC], []]
      up: {center: [[JS, JD, JH, AH], [9S, 7C]]}
    steps:
      - do: play JC center
        expect:
          took: [[JS, JD, JH, JC, AH], [9S, 7C]]

  - id: answering-jack-wins-for-his-seat
    why: Each Jack doubles his own seat's lowest card, so seat 1 wins by 4 × 2 + 5 to 2 × 2 + 3.
    rules: [jack-pair, jack, capture]
    rulings: {jack_target: own}
    given: &answering-jack
      hands: [[], [JD]]
      up: {center: [[JS, 2H, 3C], [5C, 4S]]}
    steps:
      - do: play JD center
        expect:
          took: [[], [JS, 2H, 3C, 5C, 4S, JD]]

  - id: answering-jack-doubles-a-rivals-second-card
    why: Seat 1's Jack doubles seat 0's 3, so seat 0 wins by 4 + 6 to 9.
    rules: [jack-pair, jack, capture]
    rulings: {jack_target: any, more_jacks: next_lowest}
    given: *answering-jack
    steps:
      - do: play JD center
        expect:
          took: [[JS, 2H, 3C, 5C, 4S, JD], []]

  - id: answering-jack-changes-nothing
    why: The 2 is doubled already, so seat 1's Jack does nothing, and it wins by 9 to 4 + 3.
    rules: [jack-pair, jack, capture]
    rulings: {jack_target: any, more_jacks: once}
    given: *answering-jack
    steps:
      - do: play JD center
        expect:
          took: [[], [JS, 2H, 3C, 5C, 4S, JD]]

  - id: answering-jack-redoubles-a-rivals-card
    why: Seat 1's Jack doubles seat 0's 2 again, so seat 0 wins by 8 + 3 to 9.
    rules: [jack-pair, jack, capture]
    rulings: {jack_target: any, more_jacks: redouble}
    given: *answering-jack
    steps:
      - do: play JD center
        expect:
          took: [[JS, 2H, 3C, 5C, 4S, JD], []]
