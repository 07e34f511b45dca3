# Stock positions, with their lines of play at depth 1, 2 and so on. ../perft.md explains them.

- id: bids
  why: The bids decide who leads, and which of them a King can then take.
  given:
    phase: bid
    hands: [[KS, QD, 7H], [KH, JS, 7D]]
  counts: [3, 9, 54, 325, 977, 2943]

- id: kings
  why: Each King has a different set of targets after every card.
  given:
    hands: [[KS, KD], [KH, 4C]]
    up: {left: [[3S], []], center: [[9H, JD], [9C, 2D]]}
    down: {right: [[KC], [6S]]}
  counts: [8, 56, 204, 704, 0]

- id: queens
  why: A Queen takes a zone's targets away, and later cards bring some back.
  given:
    to_move: 1
    hands: [[KC, 5D], [QH, KS, 8S]]
    up: {left: [[2H], [10C]], center: [[AD], [JC]]}
  counts: [9, 56, 346, 1102, 3470]

- id: three-bids
  why: Three faces, or equal numbers, meet in the bidding.
  given:
    phase: bid
    hands: [[KD, 6C], [JS, 6H], [KC, QS]]
  counts: [2, 4, 8, 24, 72, 216, 0]

- id: seat-out
  why: The turn passes over a seat that is out, and wraps round.
  given:
    to_move: 2
    out: [1]
    hands: [[KH], [], [3C, KD], [QC]]
    up: {center: [[8D], [], [4S], [JH]], right: [[], [], [], [7C]]}
  counts: [7, 21, 79, 258, 0]

- id: seven-seats
  why: The last cards of a battle, with a target under each other seat.
  given:
    to_move: 5
    hands: [[KC], [2H], [], [], [], [KS], [QD]]
    up: {center: [[2S], [3S], [4D], [5D], [6H], [7H], [8C]]}
  counts: [8, 24, 142, 426, 0]

- id: most-actions-two-seats
  why: Four Kings have all the targets that two seats can give them.
  given:
    hands: [[KS, KD, KH, KC], [8S, 9S, 10S]]
    up:
      center: [[AS, 2S, 3S], [4S, 5S, 6S, 7S]]
  counts: [24, 216]

- id: most-actions-seven-seats
  why: Four Kings have all the targets that seven seats can give them.
  given:
    hands:
      [[KS, KD, KH, KC], [8H, 9H, 10H], [AC, 2C, 3C], [4C, 5C, 6C], [7C, 8C, 9C], [10C, JS, JD],
       [JH, JC, QS]]
    up:
      center:
        [[AS, 2S, 3S], [4S, 5S, 6S, 7S], [8S, 9S, 10S, AD], [2D, 3D, 4D, 5D], [6D, 7D, 8D, 9D],
         [10D, AH, 2H, 3H], [4H, 5H, 6H, 7H]]
  counts: [104, 936]
