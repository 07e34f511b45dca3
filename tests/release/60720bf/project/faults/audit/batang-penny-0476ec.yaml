game: batang
scenarios:
  - id: audit-penny-0476ec
    why: 'Found in a log, at house.jsonl:9 (penny: expected G7, got E11).'
    rules: [penny]
    players: 2
    given:
      phase: play
      to_move: 1
      starter: 0
      penny: E11
      deck: [G7]
      stashes: [[N11, E11], [N5, N1]]
      abacuses: [[E9, G1], [E3]]
    steps:
      - do: stash G7
        expect:
          penny: G7
