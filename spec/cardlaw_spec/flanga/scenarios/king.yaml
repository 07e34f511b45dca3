# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: king-takes-the-chosen-card
    why: The King and his target turn face down, each under the seat that played it. The other cards stay face up.
    rules: [king]
    given:
      hands: [[KH, 2C], [3D, 4D]]
      up: {center: [[5S, 7H], [9D, 6C]]}
    steps:
      - do: play KH center 9D
        expect:
          phase: play
          to_move: 1
          hands: [[2C], [3D, 4D]]
          up: {center: [[5S, 7H], [6C]]}
          down: {center: [[KH], [9D]]}
          took: [[], []]

  - id: king-need-not-take-the-highest
    why: The player chooses. Here it takes the 6, which is neither the highest card nor the lowest, the first nor the last.
    rules: [king]
    given:
      hands: [[KS], [3D]]
      up: {center: [[5S, 7H, 4C], [10D, 6C, 2H]]}
    steps:
      - do: play KS center 6C
        expect:
          up: {center: [[5S, 7H, 4C], [10D, 2H]]}
          down: {center: [[KS], [6C]]}

  - id: king-takes-one-card-of-a-rank
    why: Seat 1 takes the 10 of hearts on the right. The other 10, the other heart and the other zones are untouched.
    rules: [king]
    given:
      to_move: 1
      hands: [[3D], [KC]]
      up: {left: [[], [2S, 4C]], center: [[5S], [9D]], right: [[10S, 10H, AH], [7C]]}
    steps:
      - do: play KC right 10H
        expect:
          to_move: 0
          up: {left: [[], [2S, 4C]], center: [[5S], [9D]], right: [[10S, AH], [7C]]}
          down: {left: [[], []], center: [[], []], right: [[10H], [KC]]}

  - id: king-takes-a-jack
    why: A target may be of any rank. The King takes the Jack, though a number card lies beside him.
    rules: [king]
    given:
      hands: [[KD], [3D]]
      up: {left: [[], [8C, JS]], center: [[5S, 7H, 2C], [9D]]}
    steps:
      - do: play KD left JS
        expect:
          up: {left: [[], [8C]]}
          down: {left: [[KD], [JS]]}

  - id: king-must-take-a-target
    why: Center holds a face-up card of seat 1, so the King cannot go there without taking it.
    rules: [king]
    rulings: {king_declines: never}
    given:
      hands: [[KH, 2C], [3D, 4S]]
      up: {center: [[5S], [AD]]}
    steps:
      - illegal: play KH center
      - do: play KH center AD
        expect:
          up: {center: [[5S], []]}
          down: {center: [[KH], [AD]]}

  - id: king-must-take-even-a-jack
    why: The only rival card on the right is a Jack, worth 0. He is a target all the same, and must be taken.
    rules: [king]
    rulings: {king_declines: never}
    given:
      to_move: 1
      hands: [[3D], [KS]]
      up: {center: [[5S], [9D, 2C]], right: [[JH], []]}
    steps:
      - illegal: play KS right
      - do: play KS right JH
        expect:
          down: {right: [[JH], [KS]]}

  - id: king-cannot-take-his-own-side
    why: A target belongs to another seat. The King can name neither a card of his own seat nor himself.
    rules: [king]
    given:
      hands: [[KH, 2C], [3D, 4S]]
      up: {left: [[7C], []], center: [[5S], [9D, 6H]]}
    steps:
      - illegal: play KH center 5S
      - illegal: play KH left 7C
      - illegal: play KH center KH

  - id: king-of-seat-one-aims-at-seat-zero
    why: Whose cards are targets depends on who moves. For seat 1 the 9 is its own card, and the 5 is the target.
    rules: [king]
    given:
      to_move: 1
      hands: [[3D], [KD]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play KD center 9D
      - do: play KD center 5S
        expect:
          up: {center: [[], [9D]]}
          down: {center: [[5S], [KD]]}

  - id: king-cannot-reach-another-zone
    why: The target must lie in the zone that the King goes to, whether or not that zone has a target of its own.
    rules: [king]
    given:
      hands: [[KH, 2C], [3D, 4S]]
      up: {left: [[], [8C]], center: [[5S, 7H], [9D]]}
    steps:
      - illegal: play KH center 8C
      - illegal: play KH left 9D
      - illegal: play KH right 9D

  - id: king-cannot-take-a-face-down-card
    why: The 10 is already face down. Only the 6 beside it is a target, and the cards already down stay there.
    rules: [king]
    given:
      hands: [[KH, 2C], [3D, 4S]]
      up: {center: [[5S], [6C]]}
      down: {center: [[KS], [10D]]}
    steps:
      - illegal: play KH center 10D
      - do: play KH center 6C
        expect:
          up: {center: [[5S], []]}
          down: {center: [[KS, KH], [10D, 6C]]}

  - id: king-cannot-take-a-card-off-the-table
    why: The cards in the hand and the reserve of seat 1 are no targets.
    rules: [king]
    given:
      reserves: [[], [9C]]
      hands: [[KH, 2C], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play KH center 3D
      - illegal: play KH center 9C

  - id: king-takes-only-one-target
    why: Either card is a target, but a play that names both is illegal.
    rules: [king]
    given:
      hands: [[KH, 2C], [3D, 4S]]
      up: {center: [[5S, 7H], [9D, 6C]]}
    steps:
      - illegal: play KH center 9D 6C

  - id: king-not-in-hand-takes-nothing
    why: The target is a good one, but seat 0 holds the King of hearts, and not the other two.
    rules: [king, turns]
    given:
      reserves: [[KC], []]
      hands: [[KH, 2C], [KS, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - illegal: play KS center 9D
      - illegal: play KC center 9D

  - id: king-has-one-play-for-each-target
    why: Every zone has a target, so the King has five plays, one for each face-up card of seat 1, and none without one.
    rules: [king]
    rulings: {king_declines: never}
    given:
      hands: [[KH], [3D]]
      up: {left: [[2S], [JC]], center: [[5S, 7H], [9D, 10C]], right: [[4H], [AS, 6D]]}
      down: {right: [[KS], [8H]]}
    expect:
      legal: [play KH left JC, play KH center 9D, play KH center 10C, play KH right AS, play KH right 6D]

  - id: two-kings-each-have-every-target
    why: Seat 1 has three targets for each of its Kings, and need not play a King at all.
    rules: [king]
    rulings: {king_declines: never}
    given:
      to_move: 1
      hands: [[3D, 4S, 6H], [KD, 2C, KC]]
      up: {left: [[8S], []], center: [[5S], [9D, 7C]], right: [[10H], [AD]]}
    expect:
      legal: [play KD left 8S, play KD center 5S, play KD right 10H, play KC left 8S, play KC center 5S,
              play KC right 10H, play 2C left, play 2C center, play 2C right]
    steps:
      - do: play 2C center
        expect:
          hands: [[3D, 4S, 6H], [KD, KC]]

  - id: king-takes-the-card-just-played
    why: A card is a target as soon as it is on the table.
    rules: [king]
    rulings: {king_declines: never}
    given:
      hands: [[10S, 2C], [KD, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - play 10S left
      - illegal: play KD left
      - do: play KD left 10S
        expect:
          up: {left: [[], []]}
          down: {left: [[10S], [KD]]}

  - id: king-acts-only-once
    why: After the King has taken the 9, the next card in his zone stays face up. A second King cannot take the 9 again.
    rules: [king]
    given:
      hands: [[KH, KS], [3D, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - play KH center 9D
      - do: play 3D center
        expect:
          up: {center: [[5S], [3D]]}
      - illegal: play KS center 9D
      - do: play KS center 3D
        expect:
          down: {center: [[KH, KS], [9D, 3D]]}

  - id: king-cannot-answer-a-king
    why: A King that took a target is face down, so the rival King cannot take him and must take the 5.
    rules: [king]
    given:
      hands: [[KH, 2C], [KS, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - play KH center 9D
      - illegal: play KS center KH
      - do: play KS center 5S
        expect:
          up: {center: [[], []]}
          down: {center: [[KH, 5S], [9D, KS]]}

  - id: king-finds-no-target-under-a-queen
    why: The Queen turns herself and the 5 face down, so the King can name neither.
    rules: [king, queen]
    given:
      hands: [[QH, 2C], [KS, 4S]]
      up: {center: [[5S], [9D]]}
    steps:
      - play QH center
      - illegal: play KS center QH
      - illegal: play KS center 5S

  - id: king-takes-a-face-up-queen
    why: An inert Queen bid lies face up, so she is a target. Taking her does not set her off, and the 5 and the 6 stay up.
    rules: [king]
    rulings: {bid_effects: inert}
    given:
      hands: [[KH], [3D]]
      up: {center: [[5S, 2C], [QD, 6C]]}
    steps:
      - do: play KH center QD
        expect:
          up: {center: [[5S, 2C], [6C]]}
          down: {center: [[KH], [QD]]}

  - rules: [king, flank]
    given:
      hands: [[KH], [3C]]
      up: {left: [[6H], [8C]], center: [[5S], [9D]]}
    steps: [play KH left 8C]
    cases:
      - id: king-opens-a-flank
        why: >-
          The King turns down the only rival card on the left. Seat 0 now holds left, and its 6
          flanks into center, for 5 + 6.
        rulings: {flank_home: counts, presence: face_up}
        expect: {scores: {left: [6, 0], center: [11, 9]}}
      - id: king-opens-no-flank-past-his-victim
        why: >-
          The 8 is face down but still present on the left, so seat 0 does not hold the zone and
          center stays 5 against 9.
        rulings: {presence: any_card}
        expect: {scores: {left: [6, 0], center: [5, 9]}}

  - id: last-card-king-acts-before-the-count
    why: The last card takes the 10, so seat 1 wins center 5 to 2. The King and his target are part of the loot.
    rules: [king, turns, capture]
    given:
      to_move: 1
      hands: [[], [KD]]
      up: {center: [[10S, 2H], [5C]]}
    steps:
      - do: play KD center 10S
        expect:
          phase: shuffle
          took: [[], [10S, 2H, 5C, KD]]

  - id: king-does-not-win-his-target
    why: The King turns the 3 down but does not capture it. Seat 0 wins center 10 to 5, and takes both the 3 and the King.
    rules: [king, capture]
    given:
      to_move: 1
      hands: [[], [KD]]
      up: {center: [[10S, 3H], [5C]]}
    steps:
      - do: play KD center 3H
        expect:
          took: [[10S, 3H, 5C, KD], []]

  - id: king-may-aim-at-any-rival
    why: The cards of both rivals are targets. Seat 1 takes the card of seat 0, which is not the next seat.
    rules: [king]
    rulings: {king_declines: never}
    given:
      to_move: 1
      hands: [[2C], [KH], [3D]]
      up: {left: [[8S], [], []], center: [[5S], [9D, 4C], [7H]], right: [[], [], [6D]]}
    expect:
      legal: [play KH left 8S, play KH center 5S, play KH center 7H, play KH right 6D]
    steps:
      - do: play KH center 5S
        expect:
          to_move: 2
          up: {center: [[], [9D, 4C], [7H]]}
          down: {center: [[5S], [KH], []]}

  - id: king-must-take-from-a-distant-seat
    why: The only card on the left belongs to seat 2, across the table. The King must take it, and it turns down under seat 2.
    rules: [king]
    rulings: {king_declines: never}
    given:
      hands: [[KS], [2C], [3D], [4S]]
      up: {left: [[], [], [8C], []], center: [[9S, AH], [5D, 2H], [7H], [3C, 6D]]}
    steps:
      - illegal: play KS left
      - do: play KS left 8C
        expect:
          down: {left: [[KS], [], [8C], []]}

  - id: king-reaches-past-seats-that-are-out
    why: Seats 0 and 2 are out, and their cards are no targets. The card taken from seat 4 turns down under seat 4.
    rules: [king]
    given:
      to_move: 1
      out: [0, 2]
      reserves: [[10S], [], [6C], [], []]
      hands: [[], [KC], [], [2C], [3D]]
      up: {center: [[], [9D], [], [5S], [7H]]}
    steps:
      - illegal: play KC center 6C
      - do: play KC center 7H
        expect:
          up: {center: [[], [9D], [], [5S], []]}
          down: {center: [[], [KC], [], [], [7H]]}

  - id: several-kings-may-pick-on-one-seat
    why: Two of six seats each take a card of seat 5. It has no shelter after the first, and the turn does not jump to it.
    rules: [king]
    given:
      hands: [[KS], [KD], [2C], [3D], [4S], [6H]]
      up: {center: [[9S], [5D], [7H], [3C], [2H], [10C, 8D]]}
    steps:
      - do: play KS center 10C
        expect: {to_move: 1}
      - do: play KD center 8D
        expect:
          to_move: 2
          up: {center: [[9S], [5D], [7H], [3C], [2H], []]}
          down: {center: [[KS], [KD], [], [], [], [10C, 8D]]}

  - id: king-takes-one-card-among-six-rivals
    why: The King of seat 6 takes one card in all, not one from each rival.
    rules: [king]
    given:
      to_move: 6
      hands: [[2C], [3D], [4S], [6H], [8C], [AD], [KH]]
      up: {center: [[5S], [7D], [2H], [3C], [9S], [4D], [10H]]}
    steps:
      - do: play KH center 3C
        expect:
          up: {center: [[5S], [7D], [2H], [], [9S], [4D], [10H]]}
          down: {center: [[], [], [], [3C], [], [], [KH]]}

  - id: king-chooses-among-seven-cards-of-one-seat
    why: Seat 0 has put all seven of its cards in center, and each is a target. The King takes the one laid last.
    rules: [king]
    rulings: {king_declines: never}
    given:
      to_move: 1
      hands: [[], [KH], [2C]]
      up: {left: [[], [], [4S]], center: [[3D, 9S, 5H, 10C, 8D, AH, 6C], [7S], []], right: [[], [], [7H]]}
    expect:
      legal: [play KH left 4S, play KH right 7H, play KH center AH, play KH center 3D, play KH center 5H,
              play KH center 6C, play KH center 8D, play KH center 9S, play KH center 10C]
    steps:
      - do: play KH center 6C
        expect:
          up: {center: [[AH, 3D, 5H, 8D, 9S, 10C], [7S], []]}
          down: {center: [[6C], [KH], []]}

  - id: king-of-a-middle-seat-reaches-both-ways
    why: Seat 4 of seven may take a card of a seat before it or after it, the last seat included, but not its own 9.
    rules: [king]
    rulings: {king_declines: never}
    given:
      to_move: 4
      hands: [[2C], [3C], [4C], [6C], [KH], [7C], [8C]]
      up:
        left: [[], [], [], [3D], [], [], []]
        center: [[], [], [], [], [9S], [], [8H]]
        right: [[], [], [], [], [], [5C], []]
    expect:
      legal: [play KH left 3D, play KH center 8H, play KH right 5C]
    steps:
      - illegal: play KH center 9S
      - do: play KH center 8H
        expect:
          down: {center: [[], [], [], [], [KH], [], [8H]]}

  - id: king-has-all-seven-rival-cards-to-choose-from
    why: Each card of seat 0 is a target, both nines included. Taking the 6 leaves it 26 in center and 11 from the sides, which loses to 38.
    rules: [king, flank, capture]
    rulings: {king_declines: never}
    given:
      hands: [[], [KH]]
      up: {left: [[4S], []], center: [[9S, 3D, 9C, 5H, 6C], [10D, 10H, 10S, 8C]], right: [[7H], []]}
    expect:
      legal: [play KH left 4S, play KH right 7H, play KH center 9S, play KH center 9C, play KH center 3D,
              play KH center 5H, play KH center 6C]
    steps:
      - do: play KH center 6C
        expect:
          took: [[4S, 7H], [9S, 3D, 9C, 5H, 6C, 10D, 10H, 10S, 8C, KH]]
