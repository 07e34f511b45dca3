# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: empty-abacus-scores-nothing
    why: Stashed cards do not score, so all three seats have 0.
    rules: [score]
    given:
      penny: E9
      stashes: [[G7], [E9], [N5]]
    expect:
      scores: [0, 0, 0]

  - id: one-card-of-each-suit
    why: From 0, a Good 7 gives 7, an Evil 9 gives -9, and a Neutral 5 gives 0 × 5 = 0.
    rules: [score]
    given:
      penny: E9
      abacuses: [[G7], [E9], [N5]]
    expect:
      scores: [7, -9, 0]

  - id: good-adds-and-evil-subtracts
    why: Every value counts at its face, 11 and 13 included. 1 + 3 + 5 + 13 = 22, 7 + 9 + 11 = 27, -1 - 3 - 11 = -15, and -5 - 7 - 13 = -25.
    rules: [score]
    given:
      to_move: 1
      penny: G13
      abacuses: [[G1, G3, G5, G13], [G7, G9, G11], [E1, E3, E11], [E5, E7, E13]]
    expect:
      scores: [22, 27, -15, -25]

  - id: neutral-multiplies-all-before-it
    why: There is no precedence. (3 + 5) × 7 = 56, not 38, and (9 - 1) × 3 = 24, not 6.
    rules: [score]
    given:
      penny: E1
      abacuses: [[G3, G5, N7], [G9, E1, N3]]
    expect:
      scores: [56, 24]

  - id: neutral-leaves-later-cards-alone
    why: Cards count oldest first, so a Neutral multiplies only what came before. 3 × 5 + 7 = 22, 9 × 3 - 13 = 14, and -1 × 11 + 5 = -6.
    rules: [score]
    given:
      penny: G5
      abacuses: [[G3, N5, G7], [G9, N3, E13], [E1, N11, G5]]
    expect:
      scores: [22, 14, -6]

  - id: leading-neutrals-multiply-zero
    why: A Neutral at the front is wasted, and is not saved for the next card. 0 × 13 + 5 = 5, 0 × 3 - 7 = -7, and 0 × 9 × 11 = 0.
    rules: [score]
    given:
      penny: E7
      abacuses: [[N13, G5], [N3, E7], [N9, N11]]
    expect:
      scores: [5, -7, 0]

  - id: negative-total-carries-on
    why: A total below zero is neither raised to 0 nor stripped of its sign. (3 - 9) × 5 = -30, and -11 + 1 + 13 = 3.
    rules: [score]
    given:
      penny: G13
      abacuses: [[G3, E9, N5], [E11, G1, G13]]
    expect:
      scores: [-30, 3]

  - id: zero-midway-stays-zero
    why: A total that has come back to 0 is multiplied like any other. (7 - 7) × 9 + 3 = 3, and (-5 + 5) × 13 = 0.
    rules: [score]
    given:
      to_move: 1
      penny: G3
      abacuses: [[G7, E7, N9, G3], [E5, G5, N13]]
    expect:
      scores: [3, 0]

  - id: each-neutral-multiplies-by-its-value
    why: N1 changes nothing, and Neutrals compound. 3 × 1 = 3, 5 × 3 × 5 = 75, -3 × 7 = -21, 7 × 9 - 1 = 62, and -5 × 11 × 13 = -715.
    rules: [score]
    given:
      penny: E1
      stashes: [[G1], [], [G9], [], []]
      abacuses: [[G3, N1], [G5, N3, N5], [E3, N7], [G7, N9, E1], [E5, N11, N13]]
    expect:
      scores: [3, 75, -21, 62, -715]

  - id: highest-score-there-is
    why: No cap applies to 13 × 13 × 11 × 9 = 16731, nor a floor to -13 × 7 × 5 × 3 = -1365.
    rules: [score]
    given:
      to_move: 2
      penny: G5
      abacuses: [[G13, N13, N11, N9], [E13, N7, N5, N3], [G1, E1, G5]]
    expect:
      scores: [16731, -1365, 5]

  - id: score-follows-each-card
    why: Scores are those of the abacuses as they stand. Seat 0 goes from 5 to 5 × 3 = 15, and the G9 that seat 1 stashes leaves it at -7.
    rules: [score]
    given:
      deck: [N3, G9]
      penny: E7
      abacuses: [[G5], [E7], [N1], [N5]]
    steps:
      - do: abacus N3
        expect:
          scores: [15, -7, 0, 0]
      - do: stash G9
        expect:
          scores: [15, -7, 0, 0]

  - id: unloaded-cards-score-in-their-order
    why: The drawn card counts first, then the unloaded ones as named. (7 - 3) × 5 + 1 = 21.
    rules: [score, unload]
    given:
      deck: [G7]
      penny: G9
      stashes: [[G1, N5, E3], [N1, N3, G9]]
    steps:
      - do: abacus G7 E3 N5 G1
        expect:
          scores: [21, 0]

  - id: seat-that-is-out-scores-zero
    why: Scores are listed by seat, so seat 1, which is out, keeps its place in the list with a 0.
    rules: [score]
    rulings: {match: last_standing}
    given:
      out: [1]
      penny: E3
      abacuses: [[G9], [], [E3]]
    expect:
      scores: [9, 0, -3]

  - id: lowest-score-there-is
    why: No floor applies to -13 × 13 × 11 × 9 = -16731, and 13 × 7 × 5 = 455.
    rules: [score]
    given:
      to_move: 1
      penny: G13
      abacuses: [[E13, N13, N11, N9], [G13, N7, N5]]
    expect:
      scores: [-16731, 455]
