# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: captured-cards-come-back-face-up
    why: Seat 1 wins center and the cards face down in it. In the next battle it bids one and plays another, and they count 7 + 8.
    rules: [face-down, capture, reshuffle]
    given:
      reserves: [[6S], []]
      hands: [[], [3C]]
      up: {center: [[2S], [9D]]}
      down: {center: [[8H, KS], [7C, KD]]}
    steps:
      - play 3C center
      - shuffle 6S 8H 7C
      - bid 6S
      - bid 7C
      - do: play 8H center
        expect:
          up: {center: [[6S], [7C, 8H]]}
          down: {center: [[], []]}
          scores: {center: [6, 15]}

  - id: jack-does-not-outlast-his-battle
    why: The Jack leaves center when it is settled. In the next battle nothing there is blocked or doubled, and it stands at 8 + 6 against 9 + 2.
    rules: [jack-block, jack, flank, reshuffle]
    rulings: {flank_home: counts}
    given:
      reserves: [[8S, 6H], [2C]]
      hands: [[], [JD]]
      up: {center: [[4S], [9D]]}
    steps:
      - play JD center
      - shuffle 8S 6H 9D 2C
      - bid 8S
      - bid 9D
      - play 2C right
      - do: play 6H left
        expect:
          scores: {left: [6, 0], center: [14, 11], right: [0, 2]}

  - id: cards-carry-no-past-into-the-next-battle
    why: >-
      Seat 1 captures the 2 of hearts, and seat 0 keeps the 4 that flanked. In the next battle the sides
      are level at 2 and at 14, so the 2 returns to its new owner. The 4 is lost with center, 13 to 27.
    rules: [capture, tie, flank-return, reshuffle]
    given:
      reserves: [[2S, 3D, 5C, 6H, AS, 7D], [9C, 8H, 7S, 6C, AH]]
      hands: [[], [10D]]
      up: {left: [[4S], []], center: [[2H], []]}
    steps:
      - play 10D center
      - shuffle 4S 2S 3D 5C 6H AS 7D 2H 10D 9C 8H 7S 6C AH
      - bid 4S
      - bid 10D
      - play 2H left
      - play 2S left
      - play 6C right
      - play 3D right
      - play AH right
      - play 5C right
      - play 7S right
      - play 6H right
      - play 9C center
      - play 7D center
      - play 8H center
      - do: play AS center
        expect:
          took: [[2S, 3D, 5C, 6H], [2H, 6C, AH, 7S, 10D, 9C, 8H, 4S, 7D, AS]]
