# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: flanga
scenarios:
  - id: six-cards-is-defeat
    why: Seat 1 loses center 5 to 17 and is left with 6 cards, too few for a hand. It is out, keeps those cards, and the game is over.
    rules: [defeat]
    given:
      to_move: 1
      reserves: [[], [AH, 4D, 6S, 8C, JD, KS]]
      spare_to: [0]
      hands: [[], [2C]]
      up: {center: [[10S, 7H], [3D]]}
    steps:
      - do: play 2C center
        expect:
          phase: over
          to_move: null
          out: [1]
          hands: [[], []]
          up: {center: [[], []]}
          took: [[10S, 7H, 3D, 2C], []]
          legal: []

  - id: seven-cards-is-enough
    why: Seat 1 loses the battle but still has 7 cards, just a hand, so the game goes on.
    rules: [defeat]
    given:
      to_move: 1
      reserves: [[], [AH, 4D, 6S, 8C, JD, KS, 9H]]
      spare_to: [0]
      hands: [[], [2C]]
      up: {center: [[10S, 7H], [3D]]}
    steps:
      - do: play 2C center
        expect: {phase: shuffle, to_move: null, out: []}

  - id: seat-zero-is-defeated-by-the-last-card
    why: The seat that goes out need not be the one that moved. Seat 1 wins center 13 to 9, and seat 0 is left with 6.
    rules: [defeat]
    given:
      to_move: 1
      reserves: [[AH, 4D, 6S, 8C, JD, KS], []]
      spare_to: [1]
      hands: [[], [10C]]
      up: {center: [[2S, 7H], [3D]]}
    steps:
      - do: play 10C center
        expect: {phase: over, to_move: null, out: [0]}

  - id: defeat-with-no-card-left
    why: Seat 0 staked its only seven cards and loses them all. Seat 1 ends with the whole deck.
    rules: [defeat]
    given:
      spare_to: [1]
      hands: [[AC], []]
      up: {center: [[AS, AD, AH, 2S, 2D, 2H], [10S, 10D, 10H, 10C, 9S, 9D, 9H]]}
    steps:
      - do: play AC center
        expect:
          phase: over
          out: [0]
          took: [[], [AS, AD, AH, AC, 2S, 2D, 2H, 10S, 10D, 10H, 10C, 9S, 9D, 9H]]

  - id: captured-cards-stave-off-defeat
    why: The count comes after the capture. Seat 1 loses center but wins left 9 to 6, and 4 in reserve and 3 taken make 7.
    rules: [defeat, capture]
    given:
      to_move: 1
      reserves: [[], [AH, 6S, 8C, JD]]
      spare_to: [0]
      hands: [[], [2C]]
      up: {left: [[4H, 2D], [9S]], center: [[10S], [3D]]}
    steps:
      - do: play 2C center
        expect:
          phase: shuffle
          out: []
          took: [[10S, 3D, 2C], [4H, 2D, 9S]]

  - id: winning-two-zones-does-not-stave-off-defeat
    why: Only the number of cards matters. Seat 1 wins both sides, but 2 in reserve and 4 taken make 6.
    rules: [defeat, capture]
    given:
      to_move: 1
      reserves: [[], [AH, KS]]
      spare_to: [0]
      hands: [[], [2C]]
      up: {left: [[4H], [9S]], center: [[10S, 8D, 7C], [3D, AS]], right: [[2D], [6C]]}
    steps:
      - do: play 2C center
        expect:
          phase: over
          out: [1]
          took: [[10S, 8D, 7C, 3D, AS, 2C], [4H, 9S, 2D, 6C]]

  - id: cards-back-from-a-tie-stave-off-defeat
    why: Center is tied at 9, so seat 0 takes back its two cards, and 5 + 2 make 7.
    rules: [defeat, tie]
    given:
      reserves: [[AH, 6S, 8C, JD, KS], []]
      spare_to: [1]
      hands: [[4C], []]
      up: {center: [[5S], [7D, 2H]]}
    steps:
      - do: play 4C center
        expect:
          phase: shuffle
          out: []
          took: [[5S, 4C], [7D, 2H]]

  - id: face-down-loot-staves-off-defeat
    why: Faces and face-down cards count as cards. Seat 1 wins left and its two face-down cards, and 3 + 4 make 7.
    rules: [defeat, face-down]
    given:
      to_move: 1
      reserves: [[], [JD, QC, KS]]
      spare_to: [0]
      hands: [[], [2C]]
      up: {left: [[4H], [9S]], center: [[10S, 7H], [3D]]}
      down: {left: [[8D], [KH]]}
    steps:
      - do: play 2C center
        expect:
          phase: shuffle
          out: []
          took: [[10S, 7H, 3D, 2C], [4H, 9S, 8D, KH]]

  - rules: [defeat, flank-return]
    rulings: {center_flank: both, presence: face_up}
    given:
      to_move: 1
      reserves: [[], [AH, 4D, 6S, 8C, JD, KS]]
      spare_to: [0]
      hands: [[], [3D]]
      up: {center: [[10S], []]}
      down: {center: [[KH], [2C]]}
    steps: [play 3D left]
    cases:
      - id: returned-flanker-staves-off-defeat
        why: >-
          Seat 1 loses left to the points flanked from center. Its 3 had flanked too and comes home,
          so 6 + 1 make 7.
        rulings: {flank_return: safe}
        expect: {phase: shuffle, out: []}
      - id: captured-flanker-brings-defeat
        why: >-
          Seat 1 loses left to the points flanked from center, and its 3 with it, so it stays at 6.
        rulings: {flank_entry: wins, flank_home: counts, flank_return: taken}
        expect: {phase: over, out: [1]}

  - id: no-defeat-in-mid-battle
    why: Seat 1 has an empty reserve and plays out its hand, but nobody is counted until the battle is settled.
    rules: [defeat]
    given:
      to_move: 1
      spare_to: [0]
      hands: [[5H], [2C]]
      up: {center: [[10S, 7H, 9D, 8C, 6S, 4D], [3D, AS, 2H, 4C, 5S, 6D]]}
    expect: {phase: play, out: []}
    steps:
      - do: play 2C center
        expect: {phase: play, to_move: 0, out: []}

  - id: no-defeat-during-the-bidding
    why: Seat 0 has an empty reserve, and after its bid just six cards in hand. It is still in.
    rules: [defeat]
    given:
      phase: bid
      spare_to: [1]
      hands: [[2S, 3D, 4H, 5C, 6S, 7D, 8H], [9C, 10D, AH, 2C, 3S, 4D, 5H]]
    steps:
      - do: bid 8H
        expect: {phase: bid, out: []}
      - do: bid 2C
        expect: {phase: play, out: []}

  - id: nothing-is-legal-once-the-game-is-over
    why: A finished game takes no bid and no play, and neither a shuffle nor a deal starts another.
    rules: [defeat, reshuffle, deal]
    given:
      phase: over
      out: [1]
      reserves: [[5H], [9C, 2D]]
    expect:
      phase: over
      to_move: null
      out: [1]
      legal: []
      scores: {left: [0, 0], center: [0, 0], right: [0, 0]}
    steps:
      - illegal: bid 5H
      - illegal: play 5H center
      - illegal: >-
          shuffle AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC
      - illegal: >-
          deal AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD
          AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC

  - id: game-goes-on-after-one-of-three-is-out
    why: Seat 1 is left with 6 and goes out, but two seats remain. Its cards go to nobody, and the next battle is without it.
    rules: [defeat]
    given:
      to_move: 2
      reserves: [[5H], [AH, 4D, 6S, 8C, JD, KS], [9C]]
      spare_to: [0, 2]
      hands: [[], [], [2C]]
      up: {center: [[10S, 7H], [3D, AS], [4H]]}
    steps:
      - do: play 2C center
        expect:
          phase: shuffle
          to_move: null
          out: [1]
          took: [[10S, 7H, 3D, AS, 4H, 2C], [], []]
      - shuffle 5H 9C
      - do: bid 5H
        expect: {to_move: 2, out: [1]}

  - id: two-defeats-at-once-end-the-game
    why: Seats 0 and 1 are left with 6 and 5 cards. Both go out, not just the poorer, and seat 2 wins.
    rules: [defeat]
    given:
      to_move: 2
      reserves: [[AH, 4D, 6S, 8C, JD, KS], [2H, 5D, 7S, 9C, QD], []]
      spare_to: [2]
      hands: [[], [], [10C]]
      up: {center: [[2S, 3H], [3D, AS], [9H]]}
    steps:
      - do: play 10C center
        expect: {phase: over, to_move: null, out: [0, 1]}

  - id: second-defeat-ends-a-game-of-three
    why: Seat 2 went out earlier. Seat 0 now joins it, which leaves seat 1 alone.
    rules: [defeat]
    given:
      out: [2]
      reserves: [[AH, 4D, 6S, 8C, JD, KS], [], [2H, 5D]]
      spare_to: [1]
      hands: [[2C], [], []]
      up: {center: [[3D], [10S, 7H], []]}
    steps:
      - do: play 2C center
        expect: {phase: over, to_move: null, out: [0, 2]}

  - id: seat-that-is-out-is-not-defeated-again
    why: Seat 0 has too few cards but is out already. It stays listed once, and the two others play on.
    rules: [defeat]
    given:
      to_move: 2
      out: [0]
      reserves: [[AH, 4D, 6S, 8C, JD, KS], [], []]
      hands: [[], [], [2C]]
      up: {center: [[], [10S, 7H], [3D]]}
    steps:
      - do: play 2C center
        expect:
          phase: shuffle
          out: [0]
          took: [[], [10S, 7H, 3D, 2C], []]

  - id: two-of-four-go-out-and-two-play-on
    why: The neighbours 1 and 2 are each left with 6 and go out together. Seat 3 has 7, so there is still a game.
    rules: [defeat]
    given:
      to_move: 3
      reserves: [[], [AH, 4D, 6S, 8C, JD, KS], [2H, 5D, 7S, 9C, QD, KH], [6H, 6D, 8S, 7C, JS, QC, KD]]
      spare_to: [0]
      hands: [[], [], [], [2C]]
      up: {center: [[10S, 9H], [3D, AS], [4H, 2S], [5S]]}
    steps:
      - do: play 2C center
        expect: {phase: shuffle, out: [1, 2]}

  - id: last-seat-goes-out-of-a-game-that-goes-on
    why: Seat 1 was out and seat 4 now joins it. Three of the five seats remain, so the game is not over.
    rules: [defeat]
    given:
      to_move: 4
      out: [1]
      reserves: [[], [2H, 5D], [], [], [AH, 4D, 6S, 8C, JD, KS]]
      spare_to: [0, 2, 3]
      hands: [[], [], [], [], [2C]]
      up: {center: [[3D, AS], [], [10S, 9H], [4H, 2S], [5S]]}
    steps:
      - do: play 2C center
        expect: {phase: shuffle, out: [1, 4]}

  - id: fifth-defeat-ends-a-game-of-six
    why: Four seats went out earlier. The defeat of seat 2 leaves only seat 4, and the earlier ones all stay listed.
    rules: [defeat]
    given:
      to_move: 4
      out: [5, 0, 3, 1]
      reserves: [[2H, 5D], [], [AH, 4D, 6S, 8C, JD, KS], [QC], [], [7S, 9C, QD]]
      spare_to: [4]
      hands: [[], [], [], [], [10C], []]
      up: {center: [[], [], [3D, AS], [], [9H], []]}
    steps:
      - do: play 10C center
        expect: {phase: over, to_move: null, out: [0, 1, 2, 3, 5]}

  - id: six-defeats-in-one-battle
    why: Each of the seven reserves has 5 or 6 cards. Seat 3 wins center with 19, and the six others all go out at once.
    rules: [defeat]
    given:
      to_move: 6
      hands: [[], [], [], [], [], [], [2C]]
      up: {center: [[5S, AH], [7D, AC], [2H, 3S], [10C, 9D], [4S, 3H], [4D, 6C], [8H]]}
    steps:
      - do: play 2C center
        expect: {phase: over, to_move: null, out: [0, 1, 2, 4, 5, 6]}
