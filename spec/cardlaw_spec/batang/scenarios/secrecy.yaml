# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: views-of-a-shuffle
    why: The shuffle shows its top card and no other, then or after two draws.
    rules: [secrecy]
    views: true
    steps: [shuffle N3 G7 E11, stash N3, abacus G7]

  - id: views-through-an-unloading
    why: A refused stash, an unloading and a seat's last card each leave the deck as secret as it was.
    rules: [secrecy]
    views: true
    given:
      penny: G1
      deck: [N7, E13, G5]
      stashes: [[G1, E3, N5], [G9]]
      abacuses: [[E9], [G11, N1]]
    steps: [{illegal: stash N7}, abacus N7 G1 E3, stash E13]

  - id: views-of-three-with-a-seat-out
    why: Seat 0 is out, and is told no more of the deck than the two that play on.
    rules: [secrecy]
    views: true
    rulings: {match: last_standing}
    given: {out: [0], penny: E5, deck: [G13, N9], stashes: [[], [E5], [N3]], abacuses: [[], [G3], [E1]]}
    steps: [abacus G13]

  - id: views-of-four-near-the-bottom
    why: With four cards left and one seat done, all may know which they are, but not their order.
    rules: [secrecy]
    views: true
    given:
      to_move: 1
      penny: G1
      deck: [N13, G13, E13, N11]
      stashes: [[G1], [G3, G5], [G7, G9], [G11, E1]]
      abacuses: [[E3, E5, E7, E9], [E11, N1], [N3, N5], [N7, N9]]
    steps: [abacus N13]

  - id: views-of-five-in-the-first-turns
    why: Every seat of five draws once, and none is shown the card that it will draw next.
    rules: [secrecy]
    views: true
    given: {deck: [E7, N1, G9, E3, N11], stashes: [[], [], [], [], []]}
    steps: [stash E7, abacus N1, abacus G9, stash E3, abacus N11]

  - id: views-of-a-round-that-seat-two-began
    why: In the third round the deck is as secret as in the first. A Neutral card in first place scores nothing, and is shown all the same.
    rules: [secrecy]
    views: true
    rulings: {match: last_standing, starter: rotate}
    given:
      starter: 2
      to_move: 2
      penny: G5
      deck: [E7, G9, E11]
      stashes: [[E3], [G1], [G5]]
      abacuses: [[N3], [N5], [N7]]
    steps: [abacus E7, stash G9]

  - id: views-of-a-later-shuffle
    why: Two seats of five are out, and seat 3 begins the next round. Its shuffle shows the top card and no other.
    rules: [secrecy]
    views: true
    rulings: {match: last_standing, starter: rotate}
    players: 5
    given: {phase: shuffle, out: [0, 2], starter: 3}
    steps: [shuffle E5 N9 G3, abacus E5, stash N9]
