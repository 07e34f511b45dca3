---
# Loose spelling, anchors, merge keys, and scalars that YAML would not take for text.
game: flanga
scenarios:
  - &first
    id: no
    why: 10:30
    rules: [suit-doubling]
    given: &table
      up: {centre: [[2h, 9♥, TH], [7c]]}
    expect:
      scores: {centre: [32, 7]}

  - <<: *first
    id: 010
    rules: [queen, face-down]
    players: 2
    given:
      <<: *table
      hands: [[q♥, 3s], [2C, td]]
      spare_to: [1, 0]
    steps:
      - illegal: play qh centre 7c
      - Play  qh  CENTRE
      - do: PLAY td Centre
        expect:
          down: {centre: [[2h, 9h, th, Q♥], [7♣]]}
          scores: {center: [0, 10]}

  - id: own-capture
    why: The last card wins the center.
    rules: [capture]
    given:
      hands: [[], [4c]]
      up: {center: [[8s], [6d]]}
    expect: {scores: {center: [8, 6]}}
    steps:
      - do: play 4c center
        expect: {phase: shuffle, took: [[], [8s, 6d, 4c]]}
