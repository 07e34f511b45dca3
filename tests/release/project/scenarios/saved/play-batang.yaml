game: batang
scenarios:
  - id: game-1-seat-0-of-3
    why: A game against the bot, from seat 0 with seed 1.
    rules: [round, turn, penny]
    rulings: {unloading: full_stash, empty_deck: fill, tie: nobody, match: last_standing, starter: rotate}
    players: 3
    expect:
      phase: shuffle
    steps:
      - shuffle E13 E1 N5 E3 G3 G9 E7 N9 N1 N7 G11 E5 G5 N3 N13 N11 E9 G7 G1 G13 E11
      - stash E13
      - stash E1
      - stash N5
      - stash E3
      - stash G3
      - stash G9
      - stash E7
      - stash N9
      - do: stash N1
        expect:
          phase: play
          to_move: 0
          scores: [0, 0, 0]
