# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: ace-is-worth-one
    why: An ace is a number card worth 1, whatever its suit.
    rules: [values]
    given:
      up: {left: [[AS], [AH]], center: [[AD], [2S]], right: [[3H], [AC]]}
    expect:
      scores: {left: [1, 1], center: [1, 2], right: [3, 1]}

  - id: ten-is-worth-ten
    why: The one rank of two digits is worth 10, whatever its suit.
    rules: [values]
    given:
      up: {left: [[10S], [10H]], center: [[10D], [9S]], right: [[8H], [10C]]}
    expect:
      scores: {left: [10, 10], center: [10, 9], right: [8, 10]}

  - id: number-cards-are-worth-their-rank
    why: A card that lies alone under its seat scores just its rank.
    rules: [values]
    given:
      up: {left: [[2C], [3H]], center: [[4D], [5S]], right: [[6H], [7C]]}
    expect:
      scores: {left: [2, 3], center: [4, 5], right: [6, 7]}

  - id: jacks-alone-are-worth-nothing
    why: A Jack has no value of his own, so a zone that holds only Jacks stands at 0 to 0.
    rules: [values]
    given:
      up: {left: [[JH], [JC]], center: [[JS], [JD]]}
    expect:
      scores: {left: [0, 0], center: [0, 0], right: [0, 0]}

  - id: face-up-queen-is-worth-nothing
    why: An inert bid leaves a Queen face up, where she adds nothing to her seat's total.
    rules: [values, bid-effects]
    rulings: {flank_home: counts, bid_effects: inert}
    given:
      phase: bid
      hands: [[QS, 2C], [3D, 4H]]
    steps:
      - bid QS
      - do: bid 3D
        expect:
          scores: {center: [0, 3]}

  - id: face-up-king-is-worth-nothing
    why: A King who found no target stays face up, and adds nothing to his seat's total.
    rules: [values, lone-king]
    rulings: {flank_home: counts, lone_king: face_up}
    given:
      hands: [[KH, 2C], [3D, 4H]]
      up: {center: [[5S], [6D]]}
    steps:
      - play KH left
      - do: play 3D left
        expect:
          scores: {left: [0, 3]}

  - id: two-takes-an-ace
    why: The ace is the lowest card, so the 2 wins the zone.
    rules: [values, capture]
    given:
      hands: [[], [2C]]
      up: {center: [[AS], []]}
    steps:
      - do: play 2C center
        expect:
          took: [[], [AS, 2C]]

  - id: ten-takes-a-nine
    why: Values compare as numbers, not as text, so the 10 wins the zone.
    rules: [values, capture]
    given:
      hands: [[10C], []]
      up: {center: [[], [9S]]}
    steps:
      - do: play 10C center
        expect:
          took: [[10C, 9S], []]

  - id: ace-decides-a-zone
    why: An ace is worth more than nothing, and 5 + 1 beats 5.
    rules: [values, capture]
    given:
      hands: [[], [AC]]
      up: {center: [[5S], [5H]]}
    steps:
      - do: play AC center
        expect:
          took: [[], [5S, 5H, AC]]

  - id: jack-adds-no-value-at-settlement
    why: The Jack doubles the 2 but brings no points himself, so 5 beats 4.
    rules: [values, jack, capture]
    given:
      hands: [[], [5D]]
      up: {center: [[JS, 2H], []]}
    steps:
      - do: play 5D center
        expect:
          took: [[], [JS, 2H, 5D]]
