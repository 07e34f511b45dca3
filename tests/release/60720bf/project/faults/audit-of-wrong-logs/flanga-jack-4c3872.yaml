game: flanga
scenarios:
  - id: audit-jack-4c3872
    why: 'Found in a log, at logs/wrong/flanga-onlooker.jsonl:15 (final_scores.left: expected [28, 34], got [1028, 34]).'
    rules: [jack]
    rulings: {presence: face_up, center_flank: both, flank_value: plain}
    players: 2
    given:
      phase: play
      to_move: 1
      hands: [[JC], [9S]]
      up: {left: [[AD, 3D, 5H, 10H, 3C], [10D]], center: [[], [4H, JH, 5C, 6C]]}
      down: {left: [[KD], []], center: [[KS], [KC]]}
    steps:
      - do: play 9S center
        expect:
          scores: {left: [28, 34]}
