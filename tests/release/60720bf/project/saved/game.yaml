game: batang
scenarios:
  - id: game-1-seat-0-of-2
    why: A game against the bot, from seat 0 with seed 1.
    rules: [round, turn, stash-limit, done, penny, score, elimination, match]
    rulings: {unloading: full_stash, fifth_card: illegal, empty_deck: fill, fill_order: next_seat, tie: all, full_tie: nobody, match: last_standing, starter: rotate}
    players: 2
    expect:
      phase: shuffle
    steps:
      - shuffle E13 E1 N5 E3 G3 G9 E7 N9 N1 N7 G11 E5 G5 N3 N13 N11 E9 G7 G1 G13 E11
      - stash E13
      - stash E1
      - stash N5
      - stash E3
      - stash G3
      - abacus G9
      - abacus E7
      - stash N9
      - abacus N1
      - abacus N7
      - abacus G11
      - abacus E5
      - abacus G5
      - do: abacus N3
        expect:
          phase: over
          out: [0]
