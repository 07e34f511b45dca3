game: batang
scenarios:
  - id: own-untrue
    why: It expects a score that the rules do not give.
    rules: [score]
    given: {abacuses: [[G3], []], penny: G3}
    expect: {scores: [4, 0]}
