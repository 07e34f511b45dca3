game: batang
scenarios:
  - id: fuzz-score-742044
    why: 'Found by fuzzing, when an engine went wrong in the position as loaded (scores: expected [0, -144], got [0, -128]).'
    rules: [score]
    given:
      abacuses: [[], [E13, E3, N9]]
      penny: E13
    expect:
      scores: [0, -144]
