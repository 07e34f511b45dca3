# yaml-language-server: $schema=../../schemas/scenario-file.schema.json
game: batang
scenarios:
  - id: shuffle-sets-the-deck
    why: The deck takes exactly the order named, no card is dealt, and seat 0 begins the first round.
    rules: [round]
    players: 3
    steps:
      - do: shuffle E9 G13 N1 G3 N11 E1 G7 E13 N5 G1 E5 N13 G11 N7 E3 G5 N3 E11 G9 N9 E7
        expect:
          phase: play
          to_move: 0
          starter: 0
          out: []
          penny: null
          deck: [E9, G13, N1, G3, N11, E1, G7, E13, N5, G1, E5, N13, G11, N7, E3, G5, N3, E11, G9, N9, E7]
          stashes: [[], [], []]
          abacuses: [[], [], []]

  - id: no-turn-before-the-shuffle
    why: Until the deck is shuffled no seat is to move, so no card can be laid, whichever end of the deck it is at.
    rules: [round]
    players: 2
    expect: {phase: shuffle, to_move: null, legal: []}
    steps:
      - illegal: stash G1
      - illegal: abacus G1
      - illegal: abacus N13
      - illegal: fill G1
      - do: shuffle G1
        expect: {phase: play, to_move: 0}

  - id: whole-deck-needs-the-verb-shuffle
    why: Naming every card once does not make an action a shuffle. With any other verb it is refused.
    rules: [round]
    players: 3
    steps:
      - illegal: abacus G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: stash G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: fill G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13

  - id: shuffle-leaves-no-card-out
    why: A shuffle of twenty cards, of one or of none is refused, and a whole one is still accepted afterwards.
    rules: [round]
    players: 3
    steps:
      - illegal: shuffle N13 N11 N9 N7 N5 N3 N1 E13 E11 E9 E7 E5 E3 E1 G13 G11 G9 G7 G5 G3
      - illegal: shuffle G7
      - illegal: shuffle
      - do: shuffle N13 N11 N9 N7 N5 N3 N1 E13 E11 E9 E7 E5 E3 E1 G13 G11 G9 G7 G5 G3 G1
        expect: {phase: play, to_move: 0}

  - id: shuffle-names-no-card-twice
    why: The first shuffle has 21 cards, but G1 twice and no N13. The second has every card, and then G1 again.
    rules: [round]
    players: 4
    steps:
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 G1
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13 G1
      - do: shuffle N5
        expect: {phase: play, to_move: 0}

  - id: no-second-shuffle
    why: Once shuffled the deck stays as it is, both before the first card is drawn and after.
    rules: [round]
    players: 2
    steps:
      - shuffle N3 N5
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - abacus N3
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N3 N5 N7 N9 N11 N13
      - illegal: shuffle G1 G3 G5 G7 G9 G11 G13 E1 E3 E5 E7 E9 E11 E13 N1 N5 N7 N9 N11 N13

  - id: first-card-named-is-drawn-first
    why: A shuffle names the top card first, so seat 0 draws the N7. Neither the last card named nor the old top card is drawn.
    rules: [round, turn]
    players: 5
    given: {phase: shuffle, deck: [E5, G9]}
    steps:
      - shuffle N7 N3
      - illegal: abacus N13
      - illegal: abacus E5
      - do: abacus N7
        expect:
          abacuses: [[N7], [], [], [], []]

  - id: starter-moves-first
    why: Seat 2 is the starter, so it draws first. The shuffle leaves it the starter.
    rules: [round]
    rulings: {starter: rotate}
    players: 3
    given: {phase: shuffle, starter: 2}
    steps:
      - do: shuffle N9
        expect: {phase: play, to_move: 2, starter: 2}
      - do: stash N9
        expect:
          starter: 2
          stashes: [[], [], [N9]]

  - id: shuffle-brings-nobody-back
    why: Seats 0 and 2 are out and stay out in the new round, which seat 1 begins.
    rules: [round]
    rulings: {match: last_standing}
    players: 4
    given: {phase: shuffle, out: [2, 0], starter: 1}
    steps:
      - do: shuffle N9
        expect: {phase: play, to_move: 1, starter: 1, out: [0, 2]}
