game: batang
scenarios:
  - id: fuzz-score-89fb50
    why: 'Found by fuzzing, when an engine went wrong in the position as loaded (scores: expected [-91, 0], got [91, 0]).'
    rules: [score]
    given:
      to_move: 1
      abacuses: [[E13, N7], []]
      penny: E13
    expect:
      scores: [-91, 0]
