# yaml-language-server: $schema=../../../schemas/scenario-file.schema.json
#
# The witnesses of `face_bids`, one set for each seat count.
# Every bid is a face, since any number card would lead. Only the leader is compared, which
# `bid_effects` does not change.
game: flanga
scenarios:
  - id: spade-jack-against-heart-queen-suit-first
    why: A Jack of spades is bid against a Queen of hearts. Spades beat hearts, so seat 0 leads.
    rules: [lead]
    rulings: {face_bids: suit_first}
    given: &spade-jack-against-heart-queen
      phase: bid
      to_move: 1
      hands: [[2C], [QH, 4C]]
      bids: [JS, null]
    steps:
      - do: bid QH
        expect:
          phase: play
          to_move: 0

  - id: spade-jack-against-heart-queen-rank-first
    why: A Jack of spades is bid against a Queen of hearts. A Queen beats a Jack, so seat 1 leads.
    rules: [lead]
    rulings: {face_bids: rank_first}
    given: *spade-jack-against-heart-queen
    steps:
      - do: bid QH
        expect:
          phase: play
          to_move: 1

  - id: three-seats-one-face-of-each-rank-suit-first
    why: >-
      A Queen, a Jack and a King are bid, each in another suit. Diamonds are the strongest suit
      there, so seat 1 leads with the Jack.
    rules: [lead]
    rulings: {face_bids: suit_first}
    given: &one-face-of-each-rank
      phase: bid
      to_move: 2
      hands: [[2C], [4C], [KH, 6C]]
      bids: [QC, JD, null]
    steps:
      - do: bid KH
        expect:
          phase: play
          to_move: 1

  - id: three-seats-one-face-of-each-rank-rank-first
    why: A Queen, a Jack and a King are bid, each in another suit. The King leads, from seat 2.
    rules: [lead]
    rulings: {face_bids: rank_first}
    given: *one-face-of-each-rank
    steps:
      - do: bid KH
        expect:
          phase: play
          to_move: 2

  - id: four-seats-two-spades-against-two-kings-suit-first
    why: >-
      Two spades and two Kings are bid, so the first comparison leaves a pair. Of the spades the
      Queen beats the Jack, and seat 2 leads.
    rules: [lead]
    rulings: {face_bids: suit_first}
    given: &two-spades-against-two-kings
      phase: bid
      to_move: 3
      hands: [[2C], [4C], [6C], [KH, 7C]]
      bids: [JS, KC, QS, null]
    steps:
      - do: bid KH
        expect:
          phase: play
          to_move: 2

  - id: four-seats-two-spades-against-two-kings-rank-first
    why: >-
      Two spades and two Kings are bid, so the first comparison leaves a pair. Of the Kings the
      heart beats the club, and seat 3 leads.
    rules: [lead]
    rulings: {face_bids: rank_first}
    given: *two-spades-against-two-kings
    steps:
      - do: bid KH
        expect:
          phase: play
          to_move: 3

  - id: five-seats-faces-without-spade-or-king-suit-first
    why: >-
      Five faces are bid, with no spade and no King among them. The only diamond leads, from seat 3.
    rules: [lead]
    rulings: {face_bids: suit_first}
    given: &faces-without-spade-or-king
      phase: bid
      to_move: 4
      hands: [[2C], [4C], [6C], [7C], [JC, 10C]]
      bids: [JH, QH, QC, JD, null]
    steps:
      - do: bid JC
        expect:
          phase: play
          to_move: 3

  - id: five-seats-faces-without-spade-or-king-rank-first
    why: >-
      Five faces are bid, with no spade and no King among them. The stronger Queen is the heart, so
      seat 1 leads.
    rules: [lead]
    rulings: {face_bids: rank_first}
    given: *faces-without-spade-or-king
    steps:
      - do: bid JC
        expect:
          phase: play
          to_move: 1

  - id: six-seats-face-bids-round-empty-chairs-suit-first
    why: >-
      Seats 0 and 3 are out, and their missing bids do not rank with the four faces. The one heart
      beats three clubs, so seat 2 leads.
    rules: [lead]
    rulings: {face_bids: suit_first}
    given: &face-bids-round-empty-chairs
      phase: bid
      to_move: 5
      out: [0, 3]
      hands: [[], [2C], [4C], [], [6C], [JC, 7C]]
      bids: [null, KC, JH, null, QC, null]
    steps:
      - do: bid JC
        expect:
          phase: play
          to_move: 2

  - id: six-seats-face-bids-round-empty-chairs-rank-first
    why: >-
      Seats 0 and 3 are out, and their missing bids do not rank with the four faces. The one King
      leads, from seat 1.
    rules: [lead]
    rulings: {face_bids: rank_first}
    given: *face-bids-round-empty-chairs
    steps:
      - do: bid JC
        expect:
          phase: play
          to_move: 1

  - id: seven-seats-spade-jack-against-six-higher-faces-suit-first
    why: >-
      The last seat bids the Jack of spades against all the Kings and Queens of the other suits. The
      only spade leads, from seat 6.
    rules: [lead]
    rulings: {face_bids: suit_first}
    given: &spade-jack-against-six-higher-faces
      phase: bid
      to_move: 6
      hands: [[2C], [4C], [6C], [7C], [10C], [4H], [JS, 6H]]
      bids: [QD, KH, QC, KD, KC, QH, null]
    steps:
      - do: bid JS
        expect:
          phase: play
          to_move: 6

  - id: seven-seats-spade-jack-against-six-higher-faces-rank-first
    why: >-
      The last seat bids the Jack of spades against all the Kings and Queens of the other suits. The
      strongest of three Kings is the diamond, so seat 3 leads.
    rules: [lead]
    rulings: {face_bids: rank_first}
    given: *spade-jack-against-six-higher-faces
    steps:
      - do: bid JS
        expect:
          phase: play
          to_move: 3
