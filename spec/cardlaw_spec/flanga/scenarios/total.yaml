# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: total-is-the-sum-of-the-cards
    why: Each zone is summed apart, seat by seat. Left is 2 + 9 against 4, center 5 against 6 + 8, and right 3 + 7 against 10 + 1.
    rules: [total]
    given:
      up: {left: [[2S, 9D], [4H]], center: [[5C], [6S, 8H]], right: [[3H, 7C], [10D, AC]]}
    expect:
      scores: {left: [11, 4], center: [5, 14], right: [10, 11]}

  - id: total-grows-only-where-the-card-is-played
    why: Cards in hand count for nothing, and a card played adds to one total, that of its seat in its zone.
    rules: [total]
    given:
      hands: [[8C, 10D], [9H, 6S]]
      up: {left: [[2S], [4D]], center: [[5H], [3C]]}
    expect:
      scores: {left: [2, 4], center: [5, 3], right: [0, 0]}
    steps:
      - do: play 8C left
        expect:
          scores: {left: [10, 4], center: [5, 3], right: [0, 0]}
      - do: play 9H center
        expect:
          scores: {left: [10, 4], center: [5, 12], right: [0, 0]}

  - id: total-adds-suit-jack-and-flank
    why: The suit doubles the 3, the Jack doubles the 5, and the 9 flanks in, for 6 + 8 + 10 + 9 = 33.
    rules: [total, suit-doubling, jack, flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[9C], []], center: [[3H, 8H, 5D, JS], [10S]]}
    expect:
      scores: {left: [9, 0], center: [33, 10], right: [0, 0]}

  - id: seven-seats-each-have-a-total
    why: Every seat has its own entry in each zone, 0 where it has no card.
    rules: [total]
    given:
      up: {left: [[9H], [], [], [], [], [], [10D]], center: [[2S], [3D], [4H], [5C], [6S], [7D], [8H]]}
    expect:
      scores: {left: [9, 0, 0, 0, 0, 0, 10], center: [2, 3, 4, 5, 6, 7, 8], right: [0, 0, 0, 0, 0, 0, 0]}

  - id: seats-that-are-out-total-zero
    why: Seats 0 and 2 are out. They keep their places in the totals, and their reserves count for nothing.
    rules: [total]
    given:
      out: [0, 2]
      reserves: [[10S, 9S], [], [8C], []]
      up: {center: [[], [4H], [], [7D]]}
    expect:
      scores: {left: [0, 0, 0, 0], center: [0, 4, 0, 7], right: [0, 0, 0, 0]}

  - id: totals-return-to-zero-after-the-battle
    why: Settling empties the zones, so no total outlasts the battle.
    rules: [total, capture]
    given:
      hands: [[], [4C]]
      up: {left: [[9S], [2D]], center: [[5H], [6D]], right: [[3H], []]}
    steps:
      - do: play 4C right
        expect:
          scores: {left: [0, 0], center: [0, 0], right: [0, 0]}

  - id: full-total-wins-by-one
    why: Seat 1 needs every part of its total to win the center, by 2 × 2 + 4 + 3 × 2 + 5 = 19 to 18.
    rules: [total, suit-doubling, jack, flank, capture]
    given:
      hands: [[], [5S]]
      up: {center: [[10S, 8D], [2H, 4H, 3C, JD]]}
    steps:
      - do: play 5S right
        expect:
          took: [[], [10S, 8D, 2H, 4H, 3C, JD, 5S]]

  - id: totals-have-no-ceiling
    why: Seat 0 has 58 in spades and 44 in hearts, 102 in all. The last card lifts seat 1 from 58 + 28 to 58 + 42 = 100, which still loses.
    rules: [total, suit-doubling, capture]
    given:
      hands: [[], [7C]]
      up: {center: [[10S, 9S, 8S, 7S, 10H, 9H, 8H], [10D, 9D, 8D, 7D, 10C, 9C]]}
    expect:
      scores: {center: [102, 86]}
    steps:
      - do: play 7C center
        expect:
          took: [[10S, 9S, 8S, 7S, 10H, 9H, 8H, 10D, 9D, 8D, 7D, 10C, 9C, 7C], []]
