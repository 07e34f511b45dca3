# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: whole-game-for-two
    why: Recorded from the reference. Two seats stash, unload when forced and settle the game in one round, whose checks hold under every option.
    rules: [match, round, turn, unload, done, penny, score, elimination]
    players: 2
    steps:
      - do: shuffle E11 E13 G3 E3 N5 N3 G13 N13 G9 E1 G11 E5 G7 G5 E9 N9 G1 N1 N7 N11 E7
        expect: {to_move: 0, penny: null, scores: [0, 0]}
      - do: abacus E11
        expect: {to_move: 1, penny: E11, scores: [-11, 0]}
      - do: stash E13
        expect: {to_move: 0, penny: E13, scores: [-11, 0]}
      - do: abacus G3
        expect: {to_move: 1, penny: G3, scores: [-8, 0]}
      - do: stash E3
        expect: {to_move: 0, penny: E3, scores: [-8, 0]}
      - do: stash N5
        expect: {to_move: 1, penny: E3, scores: [-8, 0]}
      - do: stash N3
        expect: {to_move: 0, penny: E3, scores: [-8, 0]}
      - do: stash G13
        expect: {to_move: 1, penny: G13, scores: [-8, 0]}
      - do: abacus N13
        expect: {to_move: 0, penny: G13, scores: [-8, 0]}
      - do: stash G9
        expect: {to_move: 1, penny: G9, scores: [-8, 0]}
      - do: abacus E1
        expect: {to_move: 0, penny: E1, scores: [-8, -1]}
      - do: abacus G11 G13
        expect: {to_move: 1, penny: G11, scores: [16, -1]}
      - do: abacus E5 E3
        expect: {phase: over, to_move: null, out: [0]}

  - id: whole-game-for-three
    why: Recorded from the reference. Three seats play two rounds, and seat 0 goes out in the first.
    rules: [match, next-round, round, turn, unload, done, penny, score, elimination]
    rulings: {match: last_standing}
    players: 3
    steps:
      - do: shuffle N11 G5 N5 G3 E9 N1 E3 E11 N7 E7 E1 E5 G9 G13 G11 G7 N9 E13 G1 N13 N3
        expect: {to_move: 0, penny: null, scores: [0, 0, 0]}
      - do: stash N11
        expect: {to_move: 1, penny: null, scores: [0, 0, 0]}
      - do: stash G5
        expect: {to_move: 2, penny: G5, scores: [0, 0, 0]}
      - do: stash N5
        expect: {to_move: 0, penny: G5, scores: [0, 0, 0]}
      - do: stash G3
        expect: {to_move: 1, penny: G3, scores: [0, 0, 0]}
      - do: stash E9
        expect: {to_move: 2, penny: E9, scores: [0, 0, 0]}
      - do: abacus N1
        expect: {to_move: 0, penny: E9, scores: [0, 0, 0]}
      - do: stash E3
        expect: {to_move: 1, penny: E3, scores: [0, 0, 0]}
      - do: abacus E11
        expect: {to_move: 2, penny: E11, scores: [0, -11, 0]}
      - do: stash N7
        expect: {to_move: 0, penny: E11, scores: [0, -11, 0]}
      - do: abacus E7
        expect: {to_move: 1, penny: E7, scores: [-7, -11, 0]}
      - do: stash E1
        expect: {to_move: 2, penny: E1, scores: [-7, -11, 0]}
      - do: stash E5
        expect: {to_move: 0, penny: E5, scores: [-7, -11, 0]}
      - do: abacus G9 E3 N11
        expect: {to_move: 1, penny: G9, scores: [-11, -11, 0]}
      - do: abacus G13 G5 E9
        expect: {to_move: 2, penny: G13, scores: [-11, -2, 0]}
      - do: abacus G11 N5 N7
        expect: {phase: shuffle, out: [0], starter: 1, penny: null}
      - do: shuffle E3 G13 N3 G9 N11 N13 E5 E7 G1 E1 E9 G3 N9 E11 G5 G11 N1 E13 N7 G7 N5
        expect: {to_move: 1, penny: null, scores: [0, 0, 0]}
      - do: abacus E3
        expect: {to_move: 2, penny: E3, scores: [0, -3, 0]}
      - do: stash G13
        expect: {to_move: 1, penny: G13, scores: [0, -3, 0]}
      - do: abacus N3
        expect: {to_move: 2, penny: G13, scores: [0, -9, 0]}
      - do: stash G9
        expect: {to_move: 1, penny: G9, scores: [0, -9, 0]}
      - do: abacus N11
        expect: {to_move: 2, penny: G9, scores: [0, -99, 0]}
      - do: stash N13
        expect: {to_move: 1, penny: G9, scores: [0, -99, 0]}
      - do: abacus E5
        expect: {to_move: 2, penny: E5, scores: [0, -104, 0]}
      - do: abacus E7 G9 N13 G13
        expect: {phase: over, to_move: null, out: [0, 2]}

  - id: whole-game-for-four
    why: Recorded from the reference. Four seats play down to one in three rounds, and in the first the deck runs out and they fill.
    rules: [match, empty-deck, next-round, round, turn, unload, done, penny, score, elimination]
    rulings: {fill_order: next_seat, empty_deck: fill, match: last_standing}
    players: 4
    steps:
      - do: shuffle E1 E5 G7 E11 N3 G9 G3 N1 G1 G13 E3 N5 N7 N9 N11 E9 G5 G11 E7 N13 E13
        expect: {to_move: 0, penny: null, scores: [0, 0, 0, 0]}
      - do: abacus E1
        expect: {to_move: 1, penny: E1, scores: [-1, 0, 0, 0]}
      - do: stash E5
        expect: {to_move: 2, penny: E5, scores: [-1, 0, 0, 0]}
      - do: stash G7
        expect: {to_move: 3, penny: G7, scores: [-1, 0, 0, 0]}
      - do: stash E11
        expect: {to_move: 0, penny: E11, scores: [-1, 0, 0, 0]}
      - do: stash N3
        expect: {to_move: 1, penny: E11, scores: [-1, 0, 0, 0]}
      - do: stash G9
        expect: {to_move: 2, penny: G9, scores: [-1, 0, 0, 0]}
      - do: stash G3
        expect: {to_move: 3, penny: G3, scores: [-1, 0, 0, 0]}
      - do: stash N1
        expect: {to_move: 0, penny: G3, scores: [-1, 0, 0, 0]}
      - do: stash G1
        expect: {to_move: 1, penny: G1, scores: [-1, 0, 0, 0]}
      - do: stash G13
        expect: {to_move: 2, penny: G13, scores: [-1, 0, 0, 0]}
      - do: stash E3
        expect: {to_move: 3, penny: E3, scores: [-1, 0, 0, 0]}
      - do: stash N5
        expect: {to_move: 0, penny: E3, scores: [-1, 0, 0, 0]}
      - do: stash N7
        expect: {to_move: 1, penny: E3, scores: [-1, 0, 0, 0]}
      - do: abacus N9 E5 G13
        expect: {to_move: 2, penny: E3, scores: [-1, 8, 0, 0]}
      - do: abacus N11 E3 G7
        expect: {to_move: 3, penny: E3, scores: [-1, 8, 4, 0]}
      - do: abacus E9 E11
        expect: {to_move: 0, penny: E9, scores: [-1, 8, 4, -20]}
      - do: abacus G5 G1 N7
        expect: {to_move: 1, penny: G5, scores: [35, 8, 4, -20]}
      - do: stash G11
        expect: {to_move: 2, penny: G11, scores: [35, 8, 4, -20]}
      - do: stash E7
        expect: {to_move: 3, penny: E7, scores: [35, 8, 4, -20]}
      - do: stash N13
        expect: {to_move: 1, penny: E7, scores: [35, 8, 4, -20]}
      - do: stash E13
        expect: {phase: fill, to_move: 2, scores: [35, 8, 4, -20]}
      - do: fill G3
        expect: {phase: fill, to_move: 3, scores: [35, 8, 7, -20]}
      - do: fill N5 N13
        expect: {phase: fill, to_move: 1, scores: [35, 8, 7, -1300]}
      - do: fill G11
        expect: {phase: shuffle, out: [0], starter: 1, penny: null}
      - do: shuffle E13 N9 E7 N7 G13 N11 G3 N13 G1 E9 G7 G9 N3 N1 G5 E1 N5 E3 E11 E5 G11
        expect: {to_move: 1, penny: null, scores: [0, 0, 0, 0]}
      - do: stash E13
        expect: {to_move: 2, penny: E13, scores: [0, 0, 0, 0]}
      - do: stash N9
        expect: {to_move: 3, penny: E13, scores: [0, 0, 0, 0]}
      - do: stash E7
        expect: {to_move: 1, penny: E7, scores: [0, 0, 0, 0]}
      - do: abacus N7
        expect: {to_move: 2, penny: E7, scores: [0, 0, 0, 0]}
      - do: stash G13
        expect: {to_move: 3, penny: G13, scores: [0, 0, 0, 0]}
      - do: stash N11
        expect: {to_move: 1, penny: G13, scores: [0, 0, 0, 0]}
      - do: abacus G3
        expect: {to_move: 2, penny: G3, scores: [0, 3, 0, 0]}
      - do: stash N13
        expect: {to_move: 3, penny: G3, scores: [0, 3, 0, 0]}
      - do: stash G1
        expect: {to_move: 1, penny: G1, scores: [0, 3, 0, 0]}
      - do: abacus E9
        expect: {to_move: 2, penny: E9, scores: [0, -6, 0, 0]}
      - do: abacus G7
        expect: {to_move: 3, penny: G7, scores: [0, -6, 7, 0]}
      - do: abacus G9 G1 E7 N11
        expect: {to_move: 1, penny: G9, scores: [0, -6, 7, 33]}
      - do: stash N3
        expect: {to_move: 2, penny: G9, scores: [0, -6, 7, 33]}
      - do: abacus N1 N13 G13
        expect: {to_move: 1, penny: G9, scores: [0, -6, 104, 33]}
      - do: abacus G5
        expect: {phase: shuffle, out: [0, 1], starter: 2, penny: null}
      - do: shuffle E13 G13 G7 G3 N7 N5 E9 G5 E5 E7 N13 E11 G1 E1 G9 N3 N1 E3 N9 G11 N11
        expect: {to_move: 2, penny: null, scores: [0, 0, 0, 0]}
      - do: stash E13
        expect: {to_move: 3, penny: E13, scores: [0, 0, 0, 0]}
      - do: abacus G13
        expect: {to_move: 2, penny: G13, scores: [0, 0, 0, 13]}
      - do: stash G7
        expect: {to_move: 3, penny: G7, scores: [0, 0, 0, 13]}
      - do: stash G3
        expect: {to_move: 2, penny: G3, scores: [0, 0, 0, 13]}
      - do: stash N7
        expect: {to_move: 3, penny: G3, scores: [0, 0, 0, 13]}
      - do: stash N5
        expect: {to_move: 2, penny: G3, scores: [0, 0, 0, 13]}
      - do: abacus E9 E13
        expect: {to_move: 3, penny: E9, scores: [0, 0, -22, 13]}
      - do: abacus G5
        expect: {to_move: 2, penny: G5, scores: [0, 0, -22, 18]}
      - do: abacus E5
        expect: {to_move: 3, penny: E5, scores: [0, 0, -27, 18]}
      - do: stash E7
        expect: {to_move: 2, penny: E7, scores: [0, 0, -27, 18]}
      - do: abacus N13
        expect: {to_move: 3, penny: E7, scores: [0, 0, -351, 18]}
      - do: abacus E11 N5
        expect: {phase: over, to_move: null, out: [0, 1, 3]}
