# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: face-down-cards-have-no-value
    why: Only the 3 and the 4 count; the cards that the Queen turned down score for nobody.
    rules: [face-down]
    given:
      up: {center: [[3S], [4D]]}
      down: {center: [[QH, 10C], [9H]]}
    expect:
      scores: {center: [3, 4]}

  - id: face-down-cards-score-nothing-at-the-sides
    why: Zones where every card is face down stand at 0 to 0, and send nothing to the center.
    rules: [face-down]
    given:
      up: {center: [[3S], [4D]]}
      down: {left: [[8H], [KC]], right: [[QD, 6S], [7C]]}
    expect:
      scores: {left: [0, 0], center: [3, 4], right: [0, 0]}

  - id: face-down-higher-card-makes-no-pair
    why: The 9 of spades is face down, so the 4 is the highest spade and counts once.
    rules: [face-down, suit-doubling]
    given:
      up: {center: [[4S], [5D]]}
      down: {center: [[9S], [KH]]}
    expect:
      scores: {center: [4, 5]}

  - id: face-down-lower-card-is-not-doubled
    why: The face-up hearts make 3 × 2 + 7 = 13. The face-down 2 is neither counted nor doubled.
    rules: [face-down, suit-doubling]
    given:
      up: {center: [[5D], [7H, 3H]]}
      down: {center: [[KS], [2H]]}
    expect:
      scores: {center: [5, 13]}

  - id: face-down-jack-doubles-nothing
    why: A face-down Jack doubles no card, his own seat's or another's.
    rules: [face-down, jack]
    given:
      up: {center: [[5S], [6D]]}
      down: {center: [[JH], [KC]]}
    expect:
      scores: {center: [5, 6]}

  - id: face-down-card-is-no-candidate
    why: The Jack passes over the face-down 2 and doubles the 5.
    rules: [face-down, jack]
    given:
      up: {center: [[JS, 5H], [8D]]}
      down: {center: [[2C], [KD]]}
    expect:
      scores: {center: [10, 8]}

  - id: face-down-jack-is-no-second-jack
    why: Only the face-up Jack acts, so the total is 3 × 2 + 6 = 12 under every reading of a pair.
    rules: [face-down, jack, jack-pair]
    given:
      up: {center: [[JS, 3H, 6C], [9D]]}
      down: {center: [[JD], [KH]]}
    expect:
      scores: {center: [12, 9]}

  - id: face-down-jack-blocks-no-flank
    why: Seat 1's Jack in the center is face down, so the 7 flanks in, for 2 + 7 = 9.
    rules: [face-down, jack-block, flank]
    given:
      up: {left: [[7S], []], center: [[2H], [3C]]}
      down: {center: [[KC], [JD]]}
    expect:
      scores: {center: [9, 3]}

  - id: face-down-cards-do-not-flank
    why: Seat 0's own face-down cards neither stop its flank nor join it. The 4 flanks alone, for 2 + 4 = 6.
    rules: [face-down, flank]
    rulings: {flank_home: counts}
    given:
      up: {left: [[4S], []], center: [[2H], [3C]]}
      down: {left: [[QH, 9D], []]}
    expect:
      scores: {left: [4, 0], center: [6, 3]}

  - id: face-down-king-takes-no-later-card
    why: A King who is already face down does nothing to a card played beside him.
    rules: [face-down]
    given:
      hands: [[6H, 2C], [3D, 4S]]
      up: {center: [[5S], [7D]]}
      down: {center: [[8C], [KD]]}
    steps:
      - do: play 6H center
        expect:
          up: {center: [[5S, 6H], [7D]]}
          down: {center: [[8C], [KD]]}
          scores: {center: [11, 7]}

  - id: turning-down-the-highest-undoes-its-doubling
    why: The spades make 2 × 2 + 4 × 2 + 9 = 21. With the 9 face down the 4 is the highest, and they make 2 × 2 + 4 = 8.
    rules: [face-down, suit-doubling, king]
    given:
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[5D], [4S, 9S, 2S]]}
    expect:
      scores: {center: [5, 21]}
    steps:
      - do: play KH center 9S
        expect:
          scores: {center: [5, 8]}

  - id: turning-down-a-jack-undoes-his-doubling
    why: Once the King has turned the Jack down, the 3 counts once again.
    rules: [face-down, jack, king]
    given:
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[8D], [JS, 3H]]}
    expect:
      scores: {center: [8, 6]}
    steps:
      - do: play KH center JS
        expect:
          scores: {center: [8, 3]}

  - id: jack-moves-on-from-a-card-turned-down
    why: The Jack doubles the 3, for 6 + 5 = 11. When the 3 is turned down he doubles the 5 instead.
    rules: [face-down, jack, king]
    given:
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[9D], [JS, 3H, 5C]]}
    expect:
      scores: {center: [9, 11]}
    steps:
      - do: play KH center 3H
        expect:
          scores: {center: [9, 10]}

  - id: face-down-cards-do-not-win-a-zone
    why: Seat 0's face-down 10 and 9 count for nothing, so 3 beats 2 and takes them as loot.
    rules: [face-down, capture]
    given:
      hands: [[], [3D]]
      up: {center: [[2S], []]}
      down: {center: [[10H, 9C], [QD]]}
    steps:
      - do: play 3D center
        expect:
          took: [[], [2S, 3D, 10H, 9C, QD]]

  - id: face-down-cards-double-nothing-at-settlement
    why: Neither the face-down Jack nor the face-down spade doubles the 4, so the 5 wins.
    rules: [face-down, suit-doubling, jack, capture]
    given:
      hands: [[], [5D]]
      up: {center: [[4S], []]}
      down: {center: [[JH, 9S], [QC]]}
    steps:
      - do: play 5D center
        expect:
          took: [[], [4S, 5D, JH, 9S, QC]]

  - id: face-down-cards-do-not-flank-at-settlement
    why: Only the face-up ace flanks from the right, so seat 1 wins the center by 4 to 2 + 1.
    rules: [face-down, flank, capture]
    given:
      hands: [[], [4D]]
      up: {center: [[2H], []], right: [[AS], []]}
      down: {right: [[10C, QC], []]}
    steps:
      - do: play 4D center
        expect:
          took: [[AS, 10C, QC], [2H, 4D]]

  - id: face-down-jack-does-not-save-the-center
    why: Seat 0's Jack is face down and blocks nothing, so seat 1 wins the center by 3 + 6 to 8.
    rules: [face-down, jack-block, flank, capture]
    given:
      hands: [[], [6C]]
      up: {center: [[8H], [3D]]}
      down: {center: [[JS], [KD]]}
    steps:
      - do: play 6C left
        expect:
          took: [[], [8H, 3D, 6C, JS, KD]]
