# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# What the other files check at two seats, at the tables where they do not.
game: batang
scenarios:
  - id: three-seats-refuse-a-second-shuffle
    why: >-
      Seat 2 begins the round. Once the deck is stacked, it can neither be shuffled again nor be
      drawn from out of order. The turn then wraps to seat 0.
    rules: [round, turn]
    rulings: {starter: rotate, unloading: full_stash}
    players: 3
    given:
      phase: shuffle
      starter: 2
    steps:
      - do: shuffle G9 G7
        expect: {to_move: 2, legal: [stash G9, abacus G9]}
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: abacus G7
      - do: stash G9
        expect: {to_move: 0, penny: G9}

  - id: four-seats-refuse-a-second-shuffle
    why: >-
      Seat 3 begins the round. Once the deck is stacked, it can neither be shuffled again nor be
      drawn from out of order. The turn then wraps to seat 0.
    rules: [round, turn]
    rulings: {starter: rotate, unloading: full_stash}
    players: 4
    given:
      phase: shuffle
      starter: 3
    steps:
      - do: shuffle G11 G9
        expect: {to_move: 3, legal: [stash G11, abacus G11]}
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: abacus G9
      - do: stash G11
        expect: {to_move: 0, penny: G11}

  - id: five-seats-refuse-a-second-shuffle
    why: >-
      Seat 4 begins the round. Once the deck is stacked, it can neither be shuffled again nor be
      drawn from out of order. The turn then wraps to seat 0.
    rules: [round, turn]
    rulings: {starter: rotate, unloading: full_stash}
    players: 5
    given:
      phase: shuffle
      starter: 4
    steps:
      - do: shuffle G13 G11
        expect: {to_move: 4, legal: [stash G13, abacus G13]}
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: abacus G11
      - do: stash G13
        expect: {to_move: 0, penny: G13}

  - id: four-seats-shuffle-no-more
    why: >-
      Only seat 3 is left, and the game is over, so a shuffle is refused.
    rules: [match, round]
    players: 4
    given:
      phase: over
      out: [0, 1, 2]
    steps:
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13

  - id: five-seats-shuffle-no-more
    why: >-
      Only seat 4 is left, and the game is over, so a shuffle is refused.
    rules: [match, round]
    players: 5
    given:
      phase: over
      out: [0, 1, 2, 3]
    steps:
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13

  - id: five-seats-wait-for-a-seat-below-the-starter
    why: >-
      Seat 4 began the round. Seat 0 may not unload as it stashes its third card. Left to play
      alone, it may neither stash a fourth nor unload past four. A score one above the lowest is no
      tie, and the start wraps to seat 0. Seat 0 runs 0, 11, 6, 11. Seat 1 runs 0, -13, 0, -11. Seat
      2 runs 7, 6, -1, -10. Seat 3 runs 1, 9, 9, 18. Seat 4 runs 0, 0, -3, 0. The penny is on G11,
      so seat 1 goes out.
    rules: [stash-limit, unload, done, elimination, next-round]
    rulings: {starter: rotate, match: last_standing, unloading: full_stash}
    given:
      starter: 4
      to_move: 4
      deck: [G3, E5, E11, E9, G9, G11]
      penny: E7
      stashes: [[N13, G5], [], [], [], []]
      abacuses: [[N11], [N3, E13, G13], [G7, E1, E7], [G1, N9, N1], [N7, N5, E3]]
    steps:
      - do: abacus G3
        expect: {to_move: 0}
      - illegal: stash E5 N13
      - stash E5
      - abacus E11
      - abacus E9
      - do: abacus G9
        expect: {to_move: 0}
      - illegal: stash G11
      - illegal: abacus G11 N13 G5 E5
      - do: abacus G11 E5 G5
        expect: {out: [1], starter: 0, penny: null}

  - id: four-seats-rank-scores-far-below-zero
    why: >-
      Two scores are below -1000, and only the lower loses. The penny stays in a stash, since the
      last card drawn is Neutral. Seat 0 runs -11, -77, -385, -1155. Seat 1 runs -5, -6, 1, -6. Seat
      2 runs -13, -169, -1859, -16731. Seat 3 runs 13, 18, 21, 21. The penny is on G11, so seat 2
      goes out.
    rules: [elimination, score, penny]
    given:
      to_move: 2
      deck: [N9, G11, N1]
      penny: E7
      abacuses: [[E11, N7, N5, N3], [E5, E1, G7, E7], [E13, N13, N11], [G13, G5, G3]]
    steps:
      - do: abacus N9
        expect: {scores: [-1155, -6, -16731, 21]}
      - stash G11
      - do: abacus N1
        expect: {out: [2]}

  - id: four-seats-all-below-zero-under-a-stashed-penny
    why: >-
      The highest score loses although it is below zero, and although the penny lies in a stash.
      Seat 0 runs -7, -8, -5, -4. Seat 1 runs 5, -8, -88, -88. Seat 2 runs 0, 0, 7, -2. Seat 3 runs
      -3, -14, -5, -35. The penny is on E5, so seat 2 goes out.
    rules: [elimination, penny]
    given:
      to_move: 3
      deck: [E5, N7]
      penny: E9
      abacuses: [[E7, E1, G3, G1], [G5, E13, N11, N1], [N5, N3, G7, E9], [E3, E11, G9]]
    steps:
      - stash E5
      - do: abacus N7
        expect: {out: [2]}

  - id: five-seats-rank-scores-far-below-zero
    why: >-
      Two scores are below -1000, and only the lower loses. The penny stays in a stash, since the
      last card drawn is Neutral. Seat 0 runs -11, -77, -385, -1155. Seat 1 runs 1, -2, -11, -16.
      Seat 2 runs 11, 16, 23, 32. Seat 3 runs -13, -169, -1859, -16731. Seat 4 runs -1, 12, 5, 5.
      The penny is on G3, so seat 3 goes out.
    rules: [elimination, score, penny]
    given:
      to_move: 3
      deck: [N9, G3, N1]
      penny: G9
      abacuses:
        - [E11, N7, N5, N3]
        - [G1, E3, E9, E5]
        - [G11, G5, G7, G9]
        - [E13, N13, N11]
        - [E1, G13, E7]
    steps:
      - do: abacus N9
        expect: {scores: [-1155, -16, 32, -16731, 5]}
      - stash G3
      - do: abacus N1
        expect: {out: [3]}

  - id: five-seats-all-below-zero-under-a-stashed-penny
    why: >-
      The highest score loses although it is below zero, and although the penny lies in a stash.
      Seat 0 runs 3, -4, -36, -27. Seat 1 runs -5, -25, -14, -1. Seat 2 runs 5, -8, -104, -97. Seat
      3 runs -1, -3, -6, -5. Seat 4 runs 0, -11, -121, -847. The penny is on E9, so seat 1 goes out.
    rules: [elimination, penny]
    given:
      to_move: 4
      deck: [E9, N7]
      penny: G1
      abacuses:
        - [G3, E7, N9, G9]
        - [E5, N5, G11, G13]
        - [G5, E13, N13, G7]
        - [E1, N3, E3, G1]
        - [N1, E11, N11]
    steps:
      - stash E9
      - do: abacus N7
        expect: {out: [1]}

  - id: three-seats-multiply-nothing-and-stash-past-their-room
    why: >-
      Seat 2's score is back at 0, and a Neutral card leaves it there. Seat 0 has room for one card,
      but may still fill its stash. Seat 0 runs -7, -2, 5. Seat 1 runs -13, -4, 9, 81. Seat 2 runs
      11, 0, 0, -1.
    rules: [score, stash-limit]
    given:
      to_move: 2
      deck: [N1, N5, N9, E1, N11, E9]
      penny: G13
      abacuses: [[E7, G5, G7], [E13, G9, G13], [G11, E11]]
    steps:
      - do: abacus N1
        expect: {scores: [5, 9, 0]}
      - stash N5
      - abacus N9
      - abacus E1
      - stash N11
      - do: stash E9
        expect: {stashes: [[N5, N11, E9], [], []]}

  - id: four-seats-multiply-a-score-back-at-zero
    why: >-
      Seats 2 and 3 have come back to 0, one from each side, and a Neutral card leaves each there.
      Seat 0 runs -11, -143, -1287. Seat 1 runs -1, -8, 1. Seat 2 runs -3, 0, 0. Seat 3 runs 13, 0,
      0.
    rules: [score]
    given:
      to_move: 2
      deck: [N1, N11]
      penny: G9
      abacuses: [[E11, N13, N9], [E1, E7, G9], [E3, G3], [G13, E13]]
    steps:
      - abacus N1
      - do: abacus N11
        expect: {scores: [-1287, 1, 0, 0]}

  - id: three-seats-unload-the-card-just-stashed
    why: >-
      Seat 1 stashes a card, and fills its last two places with that card and then an older one.
      Seat 2 lays its card, and unloads one of two. Each time the penny goes to the card drawn.
    rules: [unload, penny]
    rulings: {unloading: any_turn}
    given:
      to_move: 1
      deck: [G1, E13]
      penny: G7
      stashes: [[], [G7], [G13, G11]]
      abacuses: [[G5, E3, E11, N13], [N1, N5], [N11]]
    steps:
      - do: stash G1 G1 G7
        expect: {penny: G1, abacuses: [[G5, E3, E11, N13], [N1, N5, G1, G7], [N11]]}
      - do: abacus E13 G11
        expect: {penny: E13, abacuses: [[G5, E3, E11, N13], [N1, N5, G1, G7], [N11, E13, G11]]}

  - id: four-seats-unload-the-card-just-stashed
    why: >-
      Seat 2 stashes a card, and fills its last two places with that card and then an older one.
      Seat 3 lays its card, and unloads one of two. Each time the penny goes to the card drawn.
    rules: [unload, penny]
    rulings: {unloading: any_turn}
    given:
      to_move: 2
      deck: [G3, G9]
      penny: E3
      stashes: [[], [], [G1], [G11, E7]]
      abacuses: [[G13, G5, N7, E3], [N13, N3, N5, N9], [E11, N1], [E9]]
    steps:
      - do: stash G3 G3 G1
        expect:
          penny: G3
          abacuses: [[G13, G5, N7, E3], [N13, N3, N5, N9], [E11, N1, G3, G1], [E9]]
      - do: abacus G9 E7
        expect:
          penny: G9
          abacuses: [[G13, G5, N7, E3], [N13, N3, N5, N9], [E11, N1, G3, G1], [E9, G9, E7]]

  - id: five-seats-unload-the-card-just-stashed
    why: >-
      Seat 3 stashes a card, and fills its last two places with that card and then an older one.
      Seat 4 lays its card, and unloads one of two. Each time the penny goes to the card drawn.
    rules: [unload, penny]
    rulings: {unloading: any_turn}
    given:
      to_move: 3
      deck: [E9, E3]
      penny: G1
      stashes: [[], [], [], [G7], [E13, G3]]
      abacuses: [[N13, E5, G5, N1], [G9, G13, N7, G1], [N3, E1, E7, N5], [N9, G11], [E11]]
    steps:
      - do: stash E9 E9 G7
        expect:
          penny: E9
          abacuses:
            - [N13, E5, G5, N1]
            - [G9, G13, N7, G1]
            - [N3, E1, E7, N5]
            - [N9, G11, E9, G7]
            - [E11]
      - do: abacus E3 G3
        expect:
          penny: E3
          abacuses:
            - [N13, E5, G5, N1]
            - [G9, G13, N7, G1]
            - [N3, E1, E7, N5]
            - [N9, G11, E9, G7]
            - [E11, E3, G3]

  - id: three-seats-unload-early-and-leave-the-penny
    why: >-
      Seat 2 lays E13 and unloads its one stashed card, G11. The penny stays on the card drawn.
    rules: [penny, unload]
    rulings: {unloading: any_abacus}
    given:
      to_move: 2
      deck: [E13]
      penny: E9
      stashes: [[], [], [G11]]
      abacuses: [[E11, E9], [G5, N3], []]
    steps:
      - do: abacus E13 G11
        expect: {penny: E13, abacuses: [[E11, E9], [G5, N3], [E13, G11]]}

  - id: five-seats-unload-early-and-leave-the-penny
    why: >-
      Seat 4 lays E5 and unloads its one stashed card, G7. The penny stays on the card drawn.
    rules: [penny, unload]
    rulings: {unloading: any_abacus}
    given:
      to_move: 4
      deck: [E5]
      penny: E1
      stashes: [[], [], [], [], [G7]]
      abacuses: [[N7, G11], [G9, N13], [N3, E1], [N9, N11], []]
    steps:
      - do: abacus E5 G7
        expect: {penny: E5, abacuses: [[N7, G11], [G9, N13], [N3, E1], [N9, N11], [E5, G7]]}
