game: batang
scenarios:
  - id: audit-turn-74cd96
    why: Found in a log, at logs/wrong/out-of-turn.jsonl:4 (seat 1 moves, but it is seat 0's turn).
    rules: [turn]
    players: 2
    given:
      phase: play
      to_move: 1
      starter: 0
      penny: E13
      deck: [E1]
      stashes: [[E13], []]
    steps:
      - do: stash E1
        expect:
          to_move: 0
