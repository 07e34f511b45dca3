# The rulebook's worked game, which is played under the default options.
game: batang
scenarios:
  - id: worked-game
    why: >-
      Three play two rounds. Seat 0 goes out in the first, under a Good penny, and seat 2 in the
      second, under an Evil one.
    rules: [match]
    players: 3
    steps:
      - shuffle N11 G5 N5 G3 E9 N1 E3 E11 N7 E7 E1 E5 G9 G13 G11 G7 N9 E13 G1 N13 N3
      - stash N11
      - stash G5
      - stash N5
      - stash G3
      - stash E9
      - abacus N1
      - stash E3
      - abacus E11
      - stash N7
      - abacus E7
      - stash E1
      - stash E5
      - abacus G9 E3 N11
      - abacus G13 G5 E9
      - abacus G11 N5 N7
      - shuffle E3 G13 N3 G9 N11 N13 E5 E7 G1 E1 E9 G3 N9 E11 G5 G11 N1 E13 N7 G7 N5
      - abacus E3
      - stash G13
      - abacus N3
      - stash G9
      - abacus N11
      - stash N13
      - abacus E5
      - do: abacus E7 G9 N13 G13
        expect: {phase: over, out: [0, 2]}
