# The rulebook's worked game, which is played under the default options.
game: flanga
scenarios:
  - id: worked-game
    why: >-
      The deck is stacked against seat 0, to keep the game to three battles. In the first, seat 0
      leaves the left empty, and a flank from there wins the center for seat 1. The second has Kings,
      a Queen and a Jack, and the third has a tie. Left and right are as seat 0 sees them.
    rules: [defeat]
    steps:
      - deal AS 2S 3S 4S
      - shuffle AS 3S 2D 4D AH 3H 2C 10S 9D 10H 9C 8S 7D 8H
      - bid 4D
      - bid 10S
      - play 9D left
      - play AS center
      - play 9C left
      - play 3S center
      - play 8S left
      - play 2D center
      - play 7D left
      - play AH center
      - play 10H right
      - play 3H center
      - play 8H right
      - play 2C right
      - shuffle 7S KH 5S 4C 6D 5H 6C 6S KD QS 3D JC 10H 9C
      - bid 7S
      - bid 6S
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
      - play 6C center
      - play 9C center
      - shuffle 9H 7H QD 8D 9S 8C JS 9D 7D 5C 10S 8S 10H 8H
      - bid 9H
      - bid 9D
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
      - play 8H center
      - do: play JS center
        expect: {phase: over, out: [0]}
