game: batang
scenarios:
  - id: audit-stash-limit-e43fef
    why: Found in a log, at logs/wrong/fourth-stash.jsonl:8 (seat 0's stash is full).
    rules: [stash-limit]
    players: 2
    given:
      phase: play
      to_move: 0
      starter: 0
      penny: G9
      deck: [E7]
      stashes: [[E13, N5, G3], [E1, E3]]
      abacuses: [[], [G9]]
    steps:
      - illegal: stash E7
