# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: whole-game-for-two
    why: From the deal to the end in three battles, with the deck stacked so that its checks hold under every option. Seat 0 falls from 26 cards to 19, 12 and 6.
    rules: [defeat, deal, reshuffle, draw, bid, lead, turns, queen, king, suit-doubling, jack, capture, tie]
    steps:
      - deal AS 2S 3S 4S
      # Number cards only.
      - do: shuffle AS 3S 2D 4D AH 3H 2C 10S 9D 10H 9C 8S 7D 8H
        expect:
          hands: [[AS, 3S, 2D, 4D, AH, 3H, 2C], [10S, 9D, 10H, 9C, 8S, 7D, 8H]]
      - bid 4D
      - do: bid 10S
        expect: {phase: play, to_move: 1}
      - play 9D left
      - play AS left
      - play 10H right
      - play 3S left
      - play 9C left
      - play 2D right
      - play 8S center
      - play AH right
      - play 7D right
      - play 3H center
      - do: play 8H center
        expect:
          scores: {left: [5, 18], center: [7, 34], right: [3, 17]}
      - do: play 2C center
        expect:
          phase: shuffle
          took: [[], [AS, 3S, 2D, 4D, AH, 3H, 2C, 10S, 9D, 10H, 9C, 8S, 7D, 8H]]
      # The Kings take the bids, and a Jack wins the left after a Queen has cleared it.
      - shuffle 7S KH 5S 4C 6D 5H 6C 6S KD QS 3D JC 10H 9C
      - bid 7S
      - do: bid 6S
        expect: {phase: play, to_move: 0}
      - play KH center 6S
      - play KD center 7S
      - play 5S left
      - play QS left
      - play 4C left
      - play 3D left
      - play 6D center
      - play 10H center
      - play 5H center
      - play JC left
      - do: play 6C center
        expect:
          down: {left: [[5S], [QS]], center: [[7S, KH], [6S, KD]]}
          scores: {left: [4, 6], center: [17, 10], right: [0, 0]}
      - do: play 9C center
        expect:
          phase: shuffle
          took: [[], [7S, KH, 5S, 4C, 6D, 5H, 6C, 6S, KD, QS, 3D, JC, 10H, 9C]]
      # A tie on the right saves one card of seat 0, which is one too few.
      - shuffle 9H 7H QD 8D 9S 8C JS 9D 7D 5C 10S 8S 10H 8H
      - bid 9H
      - do: bid 9D
        expect: {phase: play, to_move: 1}
      - play 7D right
      - play 7H right
      - play 5C left
      - play QD left
      - play 10S left
      - play 8D left
      - play 8S left
      - play 9S left
      - play 10H center
      - play 8C center
      - do: play 8H center
        expect:
          scores: {left: [17, 26], center: [17, 35], right: [7, 7]}
      - do: play JS center
        expect:
          phase: over
          to_move: null
          out: [0]
          took: [[7H], [9H, QD, 8D, 9S, 8C, JS, 9D, 7D, 5C, 10S, 8S, 10H, 8H]]
          legal: []

  - id: whole-game-for-three
    why: From the deal to the end, with the deck stacked so that its checks hold under every option. Seat 0 goes out in the second battle, and seat 1 in the third.
    rules: [defeat, deal, reshuffle, draw, bid, lead, turns, queen, king, suit-doubling, capture]
    players: 3
    steps:
      - deal AS 2S 3S
      # Seat 2 wins every zone, which leaves seat 0 with 11 cards and seat 1 with 10.
      - shuffle AS 4S 3D 2H 5H AC 4C 2S 5S AD 4D 3H 2C 5C 9S 8D 10H 9C 7H 6S 6C
      - bid 5H
      - bid 5S
      - do: bid 6C
        expect: {phase: play, to_move: 2}
      - play 9S left
      - play AS left
      - play 2S right
      - play 10H right
      - play 4S left
      - play AD right
      - play 8D left
      - play 3D right
      - play 4D left
      - play 9C center
      - play 2H center
      - play 3H center
      - play 7H center
      - play AC right
      - play 2C center
      - play 6S right
      - do: play 4C center
        expect:
          scores: {left: [6, 4, 17], center: [13, 10, 28], right: [4, 3, 16]}
      - do: play 5C left
        expect:
          phase: shuffle
          out: []
          took: [[], [], [AS, 4S, 3D, 2H, 5H, AC, 4C, 2S, 5S, AD, 4D, 3H, 2C, 5C, 9S, 8D, 10H, 9C, 7H, 6S, 6C]]
      # Seat 0 falls to 4 cards. Seat 1 wins the left and stays in with just 7.
      - shuffle 7S 6D 8H 7C 9D KS QD 8S 7D 10D 6H 9H 8C KD 9S 6S 10H 7H 9C 6C 8D
      - bid 7C
      - bid 8S
      - do: bid 8D
        expect: {phase: play, to_move: 1}
      - play 10D left
      - play 9S right
      - play 7S right
      - play 7D left
      - play 6S right
      - play 6D left
      - play 6H left
      - play 10H center
      - play KS center 10H
      - play KD center 7C
      - play 7H center
      - play QD center
      - play 9H right
      - play 9C center
      - play 8H center
      - play 8C center
      - do: play 6C center
        expect:
          down: {center: [[7C, KS, QD], [8S, KD], [8D, 10H, 7H]]}
          scores: {left: [6, 30, 0], center: [8, 8, 21], right: [7, 9, 21]}
      - do: play 9D right
        expect:
          phase: shuffle
          out: [0]
          took: [[], [10D, 7D, 6H, 6D], [7S, 8H, 7C, 9D, KS, QD, 8S, 9H, 8C, KD, 9S, 6S, 10H, 7H, 9C, 6C, 8D]]
      # Seat 1 stakes all that it has, and loses it.
      - do: shuffle 5S KH 10H 9S 9C 8S 8D
        expect:
          to_move: 1
          hands: [[], [JS, QH, JC, 10D, 7D, 6H, 6D], [5S, KH, 10H, 9S, 9C, 8S, 8D]]
      - bid 6H
      - do: bid 5S
        expect: {phase: play, to_move: 1}
      - play 10D center
      - play KH center 10D
      - play JS left
      - play 10H center
      - play QH left
      - play 9S left
      - play 7D left
      - play 9C center
      - play 6D center
      - play 8S center
      - play JC center
      - do: play 8D left
        expect:
          phase: over
          to_move: null
          out: [0, 1]
          took: [[], [], [JS, QH, JC, 10D, 7D, 6H, 6D, 5S, KH, 10H, 9S, 9C, 8S, 8D]]
          legal: []
