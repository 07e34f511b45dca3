# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: good-penny-puts-the-lowest-out
    why: The scores are 18, 3 and 10, and the penny is on a Good card, so seat 1 goes out.
    rules: [elimination]
    given:
      to_move: 2
      deck: [G11]
      penny: G5
      abacuses: [[G9, G7, E1, G3], [G1, E3, N1, G5], [G13, E5, E9]]
    steps:
      - do: abacus G11
        expect: {out: [1]}

  - id: evil-penny-puts-the-highest-out
    why: The scores are 18, 4 and 2, and the penny is on an Evil card, so seat 0 goes out.
    rules: [elimination]
    given:
      to_move: 2
      deck: [E9]
      penny: E3
      abacuses: [[G9, G7, E1, G3], [G1, G13, E7, E3], [G11, G5, E5]]
    steps:
      - do: abacus E9
        expect: {out: [0]}

  - id: last-card-turns-the-penny-evil
    why: The last card moves the penny from Good to Evil before the reckoning, so of 16 and 6 it is the 16 that goes out.
    rules: [penny, elimination]
    given:
      to_move: 1
      deck: [E13]
      penny: G7
      abacuses: [[G1, G3, G5, G7], [G9, G11, E1]]
    steps:
      - do: abacus E13
        expect: {out: [0]}

  - id: last-card-turns-the-penny-good
    why: The last card moves the penny from Evil to Good before the reckoning, so of 14, 65, 4 and -20 it is the -20 that goes out.
    rules: [penny, elimination]
    given:
      to_move: 3
      deck: [G7]
      penny: E3
      abacuses: [[G1, G3, G11, E1], [N1, N3, G13, N5], [G5, G9, E7, E3], [E5, E9, E13]]
    steps:
      - do: abacus G7
        expect: {out: [3]}

  - id: last-card-counts-in-the-score
    why: Seat 2 stands lowest, at 4, until its last card makes that 4 × 13 = 52. Then seat 0, with 8 against 20 and 52, goes out.
    rules: [elimination]
    given:
      to_move: 2
      deck: [N13]
      penny: G11
      abacuses: [[G1, G3, G5, E1], [G7, G9, E7, G11], [G13, E9, N1]]
    steps:
      - do: abacus N13
        expect: {out: [0]}

  - id: penny-in-a-stash-decides
    why: The penny is on the stashed E13, although every abacus ends in a Good or Neutral card. Of 9, 28 and -4, the 28 goes out.
    rules: [elimination, penny]
    given:
      deck: [N1]
      penny: E13
      stashes: [[N3, N5], [], [E13]]
      abacuses: [[G1, G3, G5], [E1, G7, G9, G13], [E3, E5, E7, G11]]
    steps:
      - do: abacus N1
        expect: {out: [1]}

  - id: leftover-stash-does-not-save-a-seat
    why: Seat 0 has 2 against 10 and goes out under a Good penny. The G13 and N3 left in its stash would have put it well ahead.
    rules: [elimination, done]
    given:
      deck: [G7]
      penny: G11
      stashes: [[G13, N3], []]
      abacuses: [[G1, G3, E9], [G5, E1, E5, G11]]
    steps:
      - do: abacus G7
        expect: {out: [0]}

  - id: unloaded-card-does-not-decide
    why: The drawn G7 bears the penny, and the E13 unloaded after it counts only in the score. Of -2, 24 and 3, the lowest goes out.
    rules: [elimination, penny, unload]
    given:
      deck: [G7]
      penny: E7
      stashes: [[N3, E13, N5], [], []]
      abacuses: [[G1, G3], [G5, G9, G11, E1], [G13, N1, E3, E7]]
    steps:
      - do: abacus G7 E13
        expect: {out: [0]}

  - id: lowest-is-furthest-below-zero
    why: Of -4, -100 and 2, the lowest is -100. The sign counts, so it is not the 2, which is nearest zero.
    rules: [elimination]
    given:
      to_move: 2
      deck: [G7]
      penny: G3
      abacuses: [[G1, E3, E5, G3], [E9, E11, N5, N1], [G9, E1, E13]]
    steps:
      - do: abacus G7
        expect: {out: [1]}

  - id: highest-may-be-below-zero
    why: Every score is negative, -28, -10 and -2, and under an Evil penny the -2 goes out.
    rules: [elimination]
    given:
      to_move: 2
      deck: [E3]
      penny: E5
      abacuses: [[E13, E11, G3, E7], [G5, E1, E9, E5], [N3, N5, G1]]
    steps:
      - do: abacus E3
        expect: {out: [2]}

  - id: scores-compare-as-numbers
    why: Of 9, 20, -16, -17 and 108 the highest is 108, which would not sort last as text. The fifth seat goes out.
    rules: [elimination]
    given:
      to_move: 4
      deck: [E9]
      penny: E13
      abacuses: [[N3, G1, G3, G5], [N5, N7, G9, G11], [E1, E3, E5, E7], [N11, G7, E11, E13], [G13, N1, N9]]
    steps:
      - do: abacus E9
        expect: {out: [4]}

  - id: zero-can-be-the-lowest
    why: A full abacus that comes to 0 is ranked like any other. Of 16, 0, 17 and 6, seat 1 goes out.
    rules: [elimination]
    given:
      to_move: 3
      deck: [G13]
      penny: E3
      abacuses: [[G1, G3, G5, G7], [N3, N5, N7, N9], [N1, G9, G11, E3], [N11, N13, E7]]
    steps:
      - do: abacus G13
        expect: {out: [1]}

  - id: seat-that-is-out-is-not-the-lowest
    why: Seat 0 is out, so its 0 is not ranked. Of 16, 8 and 13, seat 2 joins it.
    rules: [elimination]
    rulings: {match: last_standing}
    given:
      to_move: 3
      out: [0]
      deck: [G13]
      penny: E9
      abacuses: [[], [G1, G3, G5, G7], [G9, G11, E3, E9], [N1, N3, N5]]
    steps:
      - do: abacus G13
        expect: {out: [0, 2]}

  - id: seat-that-is-out-is-not-the-highest
    why: Seat 2 is out, so its 0 does not top -16 and -30. Seat 0 has the highest score and goes out.
    rules: [elimination]
    rulings: {match: last_standing}
    given:
      to_move: 1
      out: [2]
      deck: [E13]
      penny: E7
      abacuses: [[E1, E3, E5, E7], [E9, E11, G3], []]
    steps:
      - do: abacus E13
        expect: {out: [0, 2]}

  - id: lowest-of-two-huge-scores
    why: The penny is Good. 13 × 13 × 11 × 9 = 16731, and 11 × 7 × 5 × 3 = 1155 is the lower, large as it is.
    rules: [elimination, score]
    given:
      to_move: 1
      penny: G11
      deck: [N3]
      abacuses: [[G13, N13, N11, N9], [G11, N7, N5]]
    expect:
      scores: [16731, 385]
    steps:
      - do: abacus N3
        expect: {phase: over, out: [1]}

  - id: highest-of-two-huge-debts
    why: The penny is Evil, and -11 × 11 × 7 × 5 = -4235 is higher than -13 × 13 × 9 × 3 = -4563, so seat 1 goes out.
    rules: [elimination]
    given:
      to_move: 1
      penny: E11
      deck: [N5]
      abacuses: [[E13, N13, N9, N3], [E11, N11, N7]]
    steps:
      - do: abacus N5
        expect: {phase: over, out: [1]}

  - id: lower-by-one-goes-out
    why: The scores are 16 and 17 under a Good penny. One point is enough, and seat 0 goes out.
    rules: [elimination]
    given:
      deck: [G7]
      penny: E3
      abacuses: [[G1, G3, G5], [N1, G9, G11, E3]]
    steps:
      - do: abacus G7
        expect: {phase: over, out: [0]}

  - id: higher-by-one-goes-out-alone
    why: Of 16, 17 and -22 under an Evil penny, the 17 goes out, and the 16 does not go with it.
    rules: [elimination, tie]
    given:
      to_move: 2
      deck: [E9]
      penny: E3
      abacuses: [[G1, G3, G5, G7], [N1, G9, G11, E3], [E1, E5, E7]]
    steps:
      - do: abacus E9
        expect: {out: [1]}

  - id: lower-by-one-below-zero
    why: Of -16, 21, -17 and 24 under a Good penny, the -17 alone is the lowest.
    rules: [elimination, tie]
    given:
      to_move: 3
      deck: [G13]
      penny: E11
      abacuses: [[E1, E3, E5, E7], [N7, G5, G7, G9], [N1, G3, E9, E11], [N3, N5, G11]]
    steps:
      - do: abacus G13
        expect: {out: [2]}

  - id: deeper-of-two-huge-debts
    why: Under a Good penny, -13 × 13 × 11 × 9 = -16731 goes out. It is not level with -11 × 7 × 5 × 3 = -1155.
    rules: [elimination, score]
    given:
      to_move: 2
      deck: [G7]
      penny: G5
      abacuses: [[E11, N7, N5, N3], [E13, N13, N11, N9], [G1, G3, G5]]
    expect:
      scores: [-1155, -16731, 9]
    steps:
      - do: abacus G7
        expect: {out: [1]}

  - id: greater-of-two-huge-scores
    why: Under an Evil penny, 13 × 13 × 11 × 9 = 16731 goes out. It is not level with 11 × 7 × 5 × 3 = 1155.
    rules: [elimination, score]
    given:
      to_move: 3
      deck: [E7]
      penny: E5
      abacuses: [[G11, N7, N5, N3], [G1, G3, G5, G7], [G13, N13, N11, N9], [E1, E3, E5]]
    expect:
      scores: [1155, 16, 16731, -9]
    steps:
      - do: abacus E7
        expect: {out: [2]}

  - id: good-penny-in-a-done-seats-stash
    why: The penny is on the G13 that seat 0 stashed, so of 8 and -27 the lower goes out, though the last Good or Evil card on each abacus is Evil.
    rules: [elimination, penny]
    given:
      to_move: 1
      deck: [N3]
      penny: G13
      stashes: [[G13], [N1]]
      abacuses: [[G1, G3, G5, E1], [G7, E5, E11]]
    steps:
      - do: abacus N3
        expect: {phase: over, out: [1]}

  - id: evil-penny-in-the-last-seats-stash
    why: The penny is on the E13 that seat 1 stashed, so of 16 and 60 the higher goes out, though no Evil card is on an abacus.
    rules: [elimination, penny]
    given:
      to_move: 1
      deck: [N3]
      penny: E13
      stashes: [[], [E13]]
      abacuses: [[G1, G3, G5, G7], [N1, G9, G11]]
    steps:
      - do: abacus N3
        expect: {phase: over, out: [1]}

  - id: good-penny-in-a-rivals-stash
    why: The penny is on the G13 that seat 1 stashed, so of 8, -16 and 33 the lowest goes out.
    rules: [elimination, penny]
    given:
      to_move: 2
      deck: [N3]
      penny: G13
      stashes: [[N5], [G13], [N1]]
      abacuses: [[G1, G3, G5, E1], [G7, E5, E7, E11], [G9, G11, E9]]
    steps:
      - do: abacus N3
        expect: {out: [1]}
