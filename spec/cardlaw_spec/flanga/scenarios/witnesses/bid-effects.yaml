# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `bid_effects`, one set for each seat count.
# The bids that act rank the same under both options of `face_bids`, and every King has a target,
# so `lone_king` plays no part.
game: flanga
scenarios:
  - id: queen-bid-above-a-jack-together
    why: A Queen is bid against a weaker Jack. She turns both bids face down.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given: &queen-bid-above-a-jack
      phase: bid
      to_move: 1
      hands: [[2C], [JH, 4C]]
      bids: [QS, null]
    steps:
      - do: bid JH
        expect:
          up: {center: [[], []]}
          down: {center: [[QS], [JH]]}

  - id: queen-bid-above-a-jack-in-order
    why: >-
      A Queen is bid against a weaker Jack. She is laid first and turns only herself, so the Jack
      stays face up.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given: *queen-bid-above-a-jack
    steps:
      - do: bid JH
        expect:
          up: {center: [[], [JH]]}
          down: {center: [[QS], []]}

  - id: queen-bid-above-a-jack-inert
    why: A Queen is bid against a weaker Jack. She does nothing, and both lie face up.
    rules: [bid-effects]
    rulings: {bid_effects: inert}
    given: *queen-bid-above-a-jack
    steps:
      - do: bid JH
        expect:
          up: {center: [[QS], [JH]]}
          down: {center: [[], []]}

  - id: three-seats-queen-bid-between-two-others-together
    why: >-
      The Queen's bid is weaker than the 8 and stronger than the Jack. She turns all three face
      down.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given: &queen-bid-between-two-others
      phase: bid
      to_move: 2
      hands: [[2C], [4C], [QH, 6C]]
      bids: [JC, 8D, null]
    steps:
      - do: bid QH
        expect:
          up: {center: [[], [], []]}
          down: {center: [[JC], [8D], [QH]]}

  - id: three-seats-queen-bid-between-two-others-in-order
    why: >-
      The Queen's bid is weaker than the 8 and stronger than the Jack. She turns the 8 laid before
      her, and not the Jack laid after.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given: *queen-bid-between-two-others
    steps:
      - do: bid QH
        expect:
          up: {center: [[JC], [], []]}
          down: {center: [[], [8D], [QH]]}

  - id: three-seats-queen-bid-between-two-others-inert
    why: The Queen's bid is weaker than the 8 and stronger than the Jack. All three lie face up.
    rules: [bid-effects]
    rulings: {bid_effects: inert}
    given: *queen-bid-between-two-others
    steps:
      - do: bid QH
        expect:
          up: {center: [[JC], [8D], [QH]]}
          down: {center: [[], [], []]}

  - id: four-seats-two-kings-bid-against-two-numbers-together
    why: Two Kings are bid against a 9 and a 5. Both target the 9, so the 5 stays face up.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given: &two-kings-bid-against-two-numbers
      phase: bid
      to_move: 3
      hands: [[2C], [4C], [6C], [9C, 7C]]
      bids: [KS, 5D, KH, null]
    steps:
      - do: bid 9C
        expect:
          up: {center: [[], [5D], [], []]}
          down: {center: [[KS], [], [KH], [9C]]}

  - id: four-seats-two-kings-bid-against-two-numbers-in-order
    why: >-
      Two Kings are bid against a 9 and a 5. The first King takes the 9, which leaves the 5 to the
      second.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given: *two-kings-bid-against-two-numbers
    steps:
      - do: bid 9C
        expect:
          up: {center: [[], [], [], []]}
          down: {center: [[KS], [5D], [KH], [9C]]}

  - id: four-seats-two-kings-bid-against-two-numbers-inert
    why: Two Kings are bid against a 9 and a 5. Neither takes a target, and all four lie face up.
    rules: [bid-effects]
    rulings: {bid_effects: inert}
    given: *two-kings-bid-against-two-numbers
    steps:
      - do: bid 9C
        expect:
          up: {center: [[KS], [5D], [KH], [9C]]}
          down: {center: [[], [], [], []]}

  - id: five-seats-king-and-queen-both-bid-together
    why: >-
      With seat 2 out, the bids are a 6, a King, a Queen and a Jack, in that order of strength. The
      Queen turns them all, so the King's target does not matter.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given: &king-and-queen-both-bid
      phase: bid
      to_move: 4
      out: [2]
      hands: [[2C], [4C], [], [6C], [KD, 7C]]
      bids: [JC, QH, null, 6S, null]
    steps:
      - do: bid KD
        expect:
          up: {center: [[], [], [], [], []]}
          down: {center: [[JC], [QH], [], [6S], [KD]]}

  - id: five-seats-king-and-queen-both-bid-in-order
    why: >-
      With seat 2 out, the bids are a 6, a King, a Queen and a Jack, in that order of strength. The
      King takes the 6, the Queen turns herself, and the Jack stays face up.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given: *king-and-queen-both-bid
    steps:
      - do: bid KD
        expect:
          up: {center: [[JC], [], [], [], []]}
          down: {center: [[], [QH], [], [6S], [KD]]}

  - id: five-seats-king-and-queen-both-bid-inert
    why: >-
      With seat 2 out, the bids are a 6, a King, a Queen and a Jack, in that order of strength. All
      four lie face up.
    rules: [bid-effects]
    rulings: {bid_effects: inert}
    given: *king-and-queen-both-bid
    steps:
      - do: bid KD
        expect:
          up: {center: [[JC], [QH], [], [6S], [KD]]}
          down: {center: [[], [], [], [], []]}

  - id: six-seats-three-kings-bid-together
    why: Three Kings are bid against a 10, a 7 and a 2. All three share the 10 as their target.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given: &three-kings-bid
      phase: bid
      to_move: 5
      hands: [[2C], [4C], [6C], [7C], [10C], [7D, 4H]]
      bids: [KC, 10H, KS, 2S, KD, null]
    steps:
      - do: bid 7D
        expect:
          up: {center: [[], [], [], [2S], [], [7D]]}
          down: {center: [[KC], [10H], [KS], [], [KD], []]}

  - id: six-seats-three-kings-bid-in-order
    why: >-
      Three Kings are bid against a 10, a 7 and a 2. Each takes the strongest bid left, down to the
      2.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given: *three-kings-bid
    steps:
      - do: bid 7D
        expect:
          up: {center: [[], [], [], [], [], []]}
          down: {center: [[KC], [10H], [KS], [2S], [KD], [7D]]}

  - id: six-seats-three-kings-bid-inert
    why: Three Kings are bid against a 10, a 7 and a 2. All six lie face up.
    rules: [bid-effects]
    rulings: {bid_effects: inert}
    given: *three-kings-bid
    steps:
      - do: bid 7D
        expect:
          up: {center: [[KC], [10H], [KS], [2S], [KD], [7D]]}
          down: {center: [[], [], [], [], [], []]}

  - id: seven-seats-kings-bid-against-equal-eights-together
    why: Two Kings are bid, and the strongest bids are three 8s. Both Kings target the spade.
    rules: [bid-effects]
    rulings: {bid_effects: together}
    given: &kings-bid-against-equal-eights
      phase: bid
      to_move: 6
      hands: [[2C], [4C], [6C], [7C], [10C], [4H], [3C, 6H]]
      bids: [8H, KD, 8S, JC, 8D, KH, null]
    steps:
      - do: bid 3C
        expect:
          up: {center: [[8H], [], [], [JC], [8D], [], [3C]]}
          down: {center: [[], [KD], [8S], [], [], [KH], []]}

  - id: seven-seats-kings-bid-against-equal-eights-in-order
    why: >-
      Two Kings are bid, and the strongest bids are three 8s. One King takes the spade and the other
      the diamond.
    rules: [bid-effects]
    rulings: {bid_effects: in_order}
    given: *kings-bid-against-equal-eights
    steps:
      - do: bid 3C
        expect:
          up: {center: [[8H], [], [], [JC], [], [], [3C]]}
          down: {center: [[], [KD], [8S], [], [8D], [KH], []]}

  - id: seven-seats-kings-bid-against-equal-eights-inert
    why: Two Kings are bid, and the strongest bids are three 8s. All seven lie face up.
    rules: [bid-effects]
    rulings: {bid_effects: inert}
    given: *kings-bid-against-equal-eights
    steps:
      - do: bid 3C
        expect:
          up: {center: [[8H], [KD], [8S], [JC], [8D], [KH], [3C]]}
          down: {center: [[], [], [], [], [], [], []]}
