# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
# The positions that reach the extremes of ../real-play.md.
game: batang
scenarios:
  - id: highest-score-for-two
    why: >-
      A full stash and an empty abacus give 1 + 3 + 6 + 6 = 16 actions. One of them scores 13 × 13 ×
      11 × 9 = 16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [G13]
      stashes: [[N13, N11, N9], [G1, E1, N1]]
    expect:
      legal:
        [abacus G13, abacus G13 N13, abacus G13 N11, abacus G13 N9, abacus G13 N13 N11,
         abacus G13 N13 N9, abacus G13 N11 N13, abacus G13 N11 N9, abacus G13 N9 N13,
         abacus G13 N9 N11, abacus G13 N13 N11 N9, abacus G13 N13 N9 N11, abacus G13 N11 N13 N9,
         abacus G13 N11 N9 N13, abacus G13 N9 N13 N11, abacus G13 N9 N11 N13]
    steps:
      - do: abacus G13 N13 N11 N9
        expect: {scores: [16731, 0]}

  - id: lowest-score-for-two
    why: >-
      The highest Evil card and the three highest Neutral cards score -13 × 13 × 11 × 9 = -16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [E13]
      stashes: [[N13, N11, N9], [G1, E1, N1]]
    steps:
      - do: abacus E13 N13 N11 N9
        expect: {scores: [-16731, 0]}

  - id: highest-score-for-three
    why: >-
      A full stash and an empty abacus give 1 + 3 + 6 + 6 = 16 actions. One of them scores 13 × 13 ×
      11 × 9 = 16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [G13]
      stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3]]
    expect:
      legal:
        [abacus G13, abacus G13 N13, abacus G13 N11, abacus G13 N9, abacus G13 N13 N11,
         abacus G13 N13 N9, abacus G13 N11 N13, abacus G13 N11 N9, abacus G13 N9 N13,
         abacus G13 N9 N11, abacus G13 N13 N11 N9, abacus G13 N13 N9 N11, abacus G13 N11 N13 N9,
         abacus G13 N11 N9 N13, abacus G13 N9 N13 N11, abacus G13 N9 N11 N13]
    steps:
      - do: abacus G13 N13 N11 N9
        expect: {scores: [16731, 0, 0]}

  - id: lowest-score-for-three
    why: >-
      The highest Evil card and the three highest Neutral cards score -13 × 13 × 11 × 9 = -16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [E13]
      stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3]]
    steps:
      - do: abacus E13 N13 N11 N9
        expect: {scores: [-16731, 0, 0]}

  - id: highest-score-for-four
    why: >-
      A full stash and an empty abacus give 1 + 3 + 6 + 6 = 16 actions. One of them scores 13 × 13 ×
      11 × 9 = 16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [G13]
      stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3], [G7, E7, N7]]
    expect:
      legal:
        [abacus G13, abacus G13 N13, abacus G13 N11, abacus G13 N9, abacus G13 N13 N11,
         abacus G13 N13 N9, abacus G13 N11 N13, abacus G13 N11 N9, abacus G13 N9 N13,
         abacus G13 N9 N11, abacus G13 N13 N11 N9, abacus G13 N13 N9 N11, abacus G13 N11 N13 N9,
         abacus G13 N11 N9 N13, abacus G13 N9 N13 N11, abacus G13 N9 N11 N13]
    steps:
      - do: abacus G13 N13 N11 N9
        expect: {scores: [16731, 0, 0, 0]}

  - id: lowest-score-for-four
    why: >-
      The highest Evil card and the three highest Neutral cards score -13 × 13 × 11 × 9 = -16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [E13]
      stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3], [G7, E7, N7]]
    steps:
      - do: abacus E13 N13 N11 N9
        expect: {scores: [-16731, 0, 0, 0]}

  - id: highest-score-for-five
    why: >-
      A full stash and an empty abacus give 1 + 3 + 6 + 6 = 16 actions. One of them scores 13 × 13 ×
      11 × 9 = 16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [G13]
      stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3], [G7, E7, N7], [G5, E5, N5]]
    expect:
      legal:
        [abacus G13, abacus G13 N13, abacus G13 N11, abacus G13 N9, abacus G13 N13 N11,
         abacus G13 N13 N9, abacus G13 N11 N13, abacus G13 N11 N9, abacus G13 N9 N13,
         abacus G13 N9 N11, abacus G13 N13 N11 N9, abacus G13 N13 N9 N11, abacus G13 N11 N13 N9,
         abacus G13 N11 N9 N13, abacus G13 N9 N13 N11, abacus G13 N9 N11 N13]
    steps:
      - do: abacus G13 N13 N11 N9
        expect: {scores: [16731, 0, 0, 0, 0]}

  - id: lowest-score-for-five
    why: >-
      The highest Evil card and the three highest Neutral cards score -13 × 13 × 11 × 9 = -16,731.
    rules: [score, unload]
    given:
      penny: G1
      deck: [E13]
      stashes: [[N13, N11, N9], [G1, E1, N1], [G3, E3, N3], [G7, E7, N7], [G5, E5, N5]]
    steps:
      - do: abacus E13 N13 N11 N9
        expect: {scores: [-16731, 0, 0, 0, 0]}

  - id: most-actions-for-two-with-unloading-on-any-turn
    why: >-
      Stashing a third card allows 1 + 3 + 6 + 6 = 16 actions, and laying it allows 1 + 2 + 2 = 5
      more.
    rules: [unload]
    rulings: {unloading: any_turn}
    given:
      penny: G1
      deck: [G13]
      stashes: [[N13, N11], [G1, E1]]
    expect:
      legal:
        [stash G13, stash G13 N13, stash G13 N11, stash G13 G13, stash G13 N13 N11,
         stash G13 N13 G13, stash G13 N11 N13, stash G13 N11 G13, stash G13 G13 N13,
         stash G13 G13 N11, stash G13 N13 N11 G13, stash G13 N13 G13 N11, stash G13 N11 N13 G13,
         stash G13 N11 G13 N13, stash G13 G13 N13 N11, stash G13 G13 N11 N13, abacus G13,
         abacus G13 N13, abacus G13 N11, abacus G13 N13 N11, abacus G13 N11 N13]

  - id: most-actions-for-five-with-unloading-on-any-turn
    why: >-
      Stashing a third card allows 1 + 3 + 6 + 6 = 16 actions, and laying it allows 1 + 2 + 2 = 5
      more.
    rules: [unload]
    rulings: {unloading: any_turn}
    given:
      penny: G1
      deck: [G13]
      stashes: [[N13, N11], [G1, E1], [G3, E3], [G7, E7], [G5, E5]]
    expect:
      legal:
        [stash G13, stash G13 N13, stash G13 N11, stash G13 G13, stash G13 N13 N11,
         stash G13 N13 G13, stash G13 N11 N13, stash G13 N11 G13, stash G13 G13 N13,
         stash G13 G13 N11, stash G13 N13 N11 G13, stash G13 N13 G13 N11, stash G13 N11 N13 G13,
         stash G13 N11 G13 N13, stash G13 G13 N13 N11, stash G13 G13 N11 N13, abacus G13,
         abacus G13 N13, abacus G13 N11, abacus G13 N13 N11, abacus G13 N11 N13]
