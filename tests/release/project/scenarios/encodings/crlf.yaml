game: flanga
scenarios:
  - id: own-crlf
    why: The 2♠ counts twice.
    rules: [suit-doubling]
    given: {up: {center: [[2♠, 9♠], [7♦]]}}
    expect: {scores: {center: [13, 7]}}
