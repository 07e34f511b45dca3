# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# Each mix of faces among three bids.
game: flanga
scenarios:
  - id: bids-of-three-jacks
    why: >-
      JS has the strongest suit, and leads. Jacks turn nothing down.
    rules: [bid-effects, lead]
    given:
      phase: shuffle
      reserves: [[JH], [JC], [JS]]
    steps:
      - shuffle JH JC JS
      - bid JH
      - bid JC
      - do: bid JS
        expect: {to_move: 2, up: {center: [[JH], [JC], [JS]]}, down: {center: [[], [], []]}}

  - id: bids-of-two-jacks-and-a-queen
    why: >-
      QD leads by suit and by rank, and turns all three down.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JC], [QD], [JH]]
    steps:
      - shuffle JC QD JH
      - bid JC
      - bid QD
      - do: bid JH
        expect: {to_move: 1, up: {center: [[], [], []]}, down: {center: [[JC], [QD], [JH]]}}

  - id: bids-of-two-jacks-and-a-king
    why: >-
      KD leads by suit and by rank. He hits JH, the stronger Jack, and JC stays up.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[JC], [JH], [KD]]
    steps:
      - shuffle JC JH KD
      - bid JC
      - bid JH
      - do: bid KD
        expect: {to_move: 2, up: {center: [[JC], [], []]}, down: {center: [[], [JH], [KD]]}}

  - id: bids-of-a-jack-and-two-queens
    why: >-
      QS leads by suit and by rank. The Queens turn all three down.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[QH], [JD], [QS]]
    steps:
      - shuffle QH JD QS
      - bid QH
      - bid JD
      - do: bid QS
        expect: {to_move: 2, up: {center: [[], [], []]}, down: {center: [[QH], [JD], [QS]]}}

  - id: bids-of-a-jack-a-queen-and-a-king
    why: >-
      JS leads by its suit. The Queen turns all three down, though she is the weakest.
    rules: [bid-effects, lead]
    rulings: {face_bids: suit_first, bid_effects: together}
    given:
      phase: shuffle
      reserves: [[QC], [KH], [JS]]
    steps:
      - shuffle QC KH JS
      - bid QC
      - bid KH
      - do: bid JS
        expect: {to_move: 2, up: {center: [[], [], []]}, down: {center: [[QC], [KH], [JS]]}}

  - id: bids-of-a-jack-and-two-kings
    why: >-
      KS leads by suit and by rank. The Kings hit each other, and JC stays up.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[KH], [JC], [KS]]
    steps:
      - shuffle KH JC KS
      - bid KH
      - bid JC
      - do: bid KS
        expect: {to_move: 2, up: {center: [[], [JC], []]}, down: {center: [[KH], [], [KS]]}}

  - id: bids-of-three-queens
    why: >-
      QD has the strongest suit, and leads. All three turn down.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[QC], [QD], [QH]]
    steps:
      - shuffle QC QD QH
      - bid QC
      - bid QD
      - do: bid QH
        expect: {to_move: 1, up: {center: [[], [], []]}, down: {center: [[QC], [QD], [QH]]}}

  - id: bids-of-two-queens-and-a-king
    why: >-
      KS leads by suit and by rank. The Queens turn all three down.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[QD], [QC], [KS]]
    steps:
      - shuffle QD QC KS
      - bid QD
      - bid QC
      - do: bid KS
        expect: {to_move: 2, up: {center: [[], [], []]}, down: {center: [[QD], [QC], [KS]]}}

  - id: bids-of-a-queen-and-two-kings
    why: >-
      KD leads by suit and by rank. The Queen turns all three down.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[KH], [QC], [KD]]
    steps:
      - shuffle KH QC KD
      - bid KH
      - bid QC
      - do: bid KD
        expect: {to_move: 2, up: {center: [[], [], []]}, down: {center: [[KH], [QC], [KD]]}}

  - id: bids-of-three-kings
    why: >-
      KS leads by his suit, and hits KD. Both others hit KS, so all three turn down.
    rules: [bid-effects, lead]
    rulings: {bid_effects: together}
    given:
      phase: shuffle
      reserves: [[KC], [KS], [KD]]
    steps:
      - shuffle KC KS KD
      - bid KC
      - bid KS
      - do: bid KD
        expect: {to_move: 1, up: {center: [[], [], []]}, down: {center: [[KC], [KS], [KD]]}}

  - why: Three seats bid KS, QH and JC. The King leads, by suit and by rank.
    rules: [bid-effects, lead]
    given: {phase: shuffle, reserves: [[KS], [QH], [JC]]}
    steps:
      - shuffle KS QH JC
      - bid KS
      - bid QH
      - do: bid JC
        expect: {to_move: 0}
    cases:
      - id: king-queen-and-jack-all-fall
        why: The Queen acts although the King would hit her, and turns all three down.
        rulings: {bid_effects: together}
        expect: {down: {center: [[KS], [QH], [JC]]}}
      - id: jack-enters-after-king-and-queen
        why: The King and the Queen are both down by the time the Jack enters.
        rulings: {bid_effects: in_order}
        expect: {down: {center: [[KS], [QH], []]}}
      - id: king-queen-and-jack-all-stand
        why: None of them acts.
        rulings: {bid_effects: inert}
        expect: {down: {center: [[], [], []]}}
      - id: king-stops-the-queen-and-saves-the-jack
        why: He acts first and hits the Queen, who then does nothing.
        rulings: {bid_effects: all_land}
        expect: {down: {center: [[KS], [QH], []]}}
