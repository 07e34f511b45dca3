game: batang
scenarios:
  - id: audit-score-6a9461
    why: 'Found in a log, at logs/wrong/onlooker.jsonl:15 (final_scores: expected [9, 174], got [10, 174]).'
    rules: [score]
    players: 2
    given:
      phase: play
      to_move: 1
      starter: 0
      penny: G5
      deck: [N3, G1]
      stashes: [[E13, N5, G3], [E1, E3, N9]]
      abacuses: [[E7, N1, G5], [G9, N7, E5]]
    steps:
      - do: abacus N3
        expect:
          scores: [-2, 174]
