# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
#
# Rounds that give each card the roles that it has nowhere else.
game: batang
scenarios:
  - id: five-seats-unload-whole-stashes-under-e1
    why: >-
      Each seat stashes three cards, and unloads them all behind its fourth. Seat 0 runs 0, 13, 6,
      -3. Seat 1 runs 0, 11, 8, 3. Seat 2 runs 0, -11, -2, 3. Seat 3 runs 0, 7, 10, 130. Seat 4 runs
      0, -13, -12, -13. The penny is on E1, so seat 3 goes out.
    rules: [score, unload, stash-limit, penny, elimination]
    players: 5
    steps:
      - shuffle E9 E5 E11 G3 G1 E7 G11 G5 N13 E13 G13 E3 G9 G7 E1 N1 N7 N11 N3 N9
      - stash E9
      - stash E5
      - stash E11
      - stash G3
      - stash G1
      - stash E7
      - stash G11
      - stash G5
      - stash N13
      - stash E13
      - stash G13
      - stash E3
      - stash G9
      - stash G7
      - do: stash E1
        expect:
          penny: E1
          stashes: [[E9, E7, G13], [E5, G11, E3], [E11, G5, G9], [G3, N13, G7], [G1, E13, E1]]
      - abacus N1 G13 E7 E9
      - abacus N7 G11 E3 E5
      - abacus N11 E11 G9 G5
      - do: abacus N3 G7 G3 N13
        expect:
          penny: E1
          abacuses:
            - [N1, G13, E7, E9]
            - [N7, G11, E3, E5]
            - [N11, E11, G9, G5]
            - [N3, G7, G3, N13]
            - []
          scores: [-3, 3, 3, 130, 0]
      - do: abacus N9 E13 G1 E1
        expect: {out: [3]}

  - id: four-seats-unload-whole-stashes-under-g5
    why: >-
      Each seat stashes three cards, and unloads them all behind its fourth. Seat 0 runs 11, -2,
      -18, -198. Seat 1 runs 9, 4, 5, 2. Seat 2 runs 0, 0, 0, 0. Seat 3 runs 5, 12, 25, 18. The
      penny is on G5, so seat 0 goes out.
    rules: [score, unload, stash-limit, penny, elimination]
    players: 4
    steps:
      - shuffle N11 E5 N1 G13 E13 E3 N7 G7 N9 G1 N5 E7 G11 G9 N3 G5
      - stash N11
      - stash E5
      - stash N1
      - stash G13
      - stash E13
      - stash E3
      - stash N7
      - stash G7
      - stash N9
      - stash G1
      - stash N5
      - do: stash E7
        expect: {penny: E7, stashes: [[N11, E13, N9], [E5, E3, G1], [N1, N7, N5], [G13, G7, E7]]}
      - abacus G11 E13 N9 N11
      - abacus G9 E5 G1 E3
      - do: abacus N3 N5 N1 N7
        expect:
          penny: G9
          abacuses: [[G11, E13, N9, N11], [G9, E5, G1, E3], [N3, N5, N1, N7], []]
          scores: [-198, 2, 0, 0]
      - do: abacus G5 G7 G13 E7
        expect: {out: [0]}

  - id: three-seats-unload-whole-stashes-under-g3
    why: >-
      Each seat stashes three cards, and unloads them all behind its fourth. Seat 0 runs 5, 35, 44,
      33. Seat 1 runs 11, 11, 143, 136. Seat 2 runs 3, -10, -90, -83. The penny is on G3, so seat 2
      goes out.
    rules: [score, unload, stash-limit, penny, elimination]
    players: 3
    steps:
      - shuffle N7 N13 N9 E11 E7 E13 G9 N1 G7 G5 G11 G3
      - stash N7
      - stash N13
      - stash N9
      - stash E11
      - stash E7
      - stash E13
      - stash G9
      - stash N1
      - do: stash G7
        expect: {penny: G7, stashes: [[N7, E11, G9], [N13, E7, N1], [N9, E13, G7]]}
      - abacus G5 N7 G9 E11
      - do: abacus G11 N1 N13 E7
        expect:
          penny: G11
          abacuses: [[G5, N7, G9, E11], [G11, N1, N13, E7], []]
          scores: [33, 136, 0]
      - do: abacus G3 E13 N9 G7
        expect: {out: [2]}

  - id: five-seats-unload-whole-stashes-under-g7
    why: >-
      Each seat stashes three cards, and unloads them all behind its fourth. Seat 0 runs 5, 8, 88,
      75. Seat 1 runs 0, -3, -8, -8. Seat 2 runs 1, -8, -15, -75. Seat 3 runs 13, 2, 18, 17. Seat 4
      runs 7, 91, 273, 282. The penny is on G7, so seat 2 goes out.
    rules: [score, unload, stash-limit, penny, elimination]
    players: 5
    steps:
      - shuffle N11 E5 N5 E1 N13 E13 E3 E7 E11 G9 G3 N1 E9 N9 N3 G5 N7 G1 G13 G7
      - stash N11
      - stash E5
      - stash N5
      - stash E1
      - stash N13
      - stash E13
      - stash E3
      - stash E7
      - stash E11
      - stash G9
      - stash G3
      - stash N1
      - stash E9
      - stash N9
      - do: stash N3
        expect:
          penny: E9
          stashes: [[N11, E13, G3], [E5, E3, N1], [N5, E7, E9], [E1, E11, N9], [N13, G9, N3]]
      - abacus G5 G3 N11 E13
      - abacus N7 E3 E5 N1
      - abacus G1 E9 E7 N5
      - do: abacus G13 E11 N9 E1
        expect:
          penny: G13
          abacuses: [[G5, G3, N11, E13], [N7, E3, E5, N1], [G1, E9, E7, N5], [G13, E11, N9, E1], []]
          scores: [75, -8, -75, 17, 0]
      - do: abacus G7 N13 N3 G9
        expect: {out: [2]}

  - id: four-seats-unload-whole-stashes-under-e13
    why: >-
      Each seat stashes three cards, and unloads them all behind its fourth. Seat 0 runs 0, 0, 7,
      16. Seat 1 runs -5, -8, -17, -153. Seat 2 runs 13, 18, 17, 28. Seat 3 runs -13, -143, -140,
      -1820. The penny is on E13, so seat 2 goes out.
    rules: [score, unload, stash-limit, penny, elimination]
    players: 4
    steps:
      - shuffle G7 N9 G11 N11 N3 E9 G5 N13 G9 E3 E1 G3 N5 E5 G13 E13
      - stash G7
      - stash N9
      - stash G11
      - stash N11
      - stash N3
      - stash E9
      - stash G5
      - stash N13
      - stash G9
      - stash E3
      - stash E1
      - do: stash G3
        expect: {penny: G3, stashes: [[G7, N3, G9], [N9, E9, E3], [G11, G5, E1], [N11, N13, G3]]}
      - abacus N5 N3 G7 G9
      - abacus E5 E3 E9 N9
      - do: abacus G13 G5 E1 G11
        expect:
          penny: G13
          abacuses: [[N5, N3, G7, G9], [E5, E3, E9, N9], [G13, G5, E1, G11], []]
          scores: [16, -153, 28, 0]
      - do: abacus E13 N11 G3 N13
        expect: {out: [2]}
