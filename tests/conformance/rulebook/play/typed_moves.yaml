# How `explain`, `play` and the judge read a typed move.
# Each group has a table in the words of `explain`, with the moves that
# lead up to the one in question, and the spellings of each action that could come next.
# `at_prompt` has those that need the legal moves, which only `play` knows.
- game: flanga
  table: "moves:"
  then: ", bid 2D"
  legal: [bid AS, bid 2C]
  spellings:
    bid AS: [bid AS, as, b as, BID ♠A, as bid, "a♠\ufe0f"]
  at_prompt:
    bid 2C: ["2"]

- game: flanga
  table: "moves: bid 2D,"
  legal: [bid AS, bid 2C]
  spellings:
    bid AS: [bid AS, as]

- game: flanga
  table: "center: - vs 9C first: 0 moves:"
  legal: [play 9H left, play 10H left, play 10H center, play KD left, play KD center 9C]
  spellings:
    play 9H left: [play 9H left, 9h l, 9h to left, p 9h on the le, play 9h in l, pl 9h lef]
    play 10H left: [th l]
    play 10H center: ["  Play  T♥ CENTRE", 10h into the middle]
    play KD center 9C: [p kd c 9c, KD center takes 9C, kd to middle kills 9c, k♦ c hits 9♣]
    play KD center: [kd c]
  at_prompt:
    play 10H center: ["3"]

- game: flanga
  table: "moves:"
  legal: [play 10H left, play 10H center]
  spellings:
    play 8H left: [8h l]
  at_prompt:
    play 10H left: [l, to the left]

- game: batang
  table: "players: 2 moves:"
  legal: [stash G7, abacus G7]
  spellings:
    stash G7: [stash G7, s g7, st +7, stash good 7, +7 stash, g7 s, +7 to the stash]
    abacus G7: [abacus G7, a 7g, g7, "+7", Good 7, +7 abacus, g7 on the ab]
  at_prompt:
    stash G7: [s, stash]
    abacus G7: [a]

- game: batang
  table: "stash: N3 E1 E3 first: 0 moves:"
  legal: [abacus G7, abacus G7 N3, abacus G7 N3 E1, abacus G7 E1]
  spellings:
    abacus G7 E1: [a g7 e1, +7 -1, +7 a −1, +7 –1 abacus]
    abacus G7 N3 E1: [abacus good 7 neutral 3 evil 1, +7 ×3 -1, +7 abacus *3 e1]
  at_prompt:
    abacus G7: [a]
    stash G7: [s]
    abacus G7 N3 E1: [a n3 e1]
    abacus N3: [abacus n3]

- game: batang
  table: >-
    +1 +3 vs +5 +7 +9 +11 vs +13 -3 -5 -7 vs -9 -11 -13 x1
    stash: N3 E1 vs x5 x7 vs x9 x11 vs x13 penny: good first: 0 moves:
  legal: [fill N3 E1, fill E1 N3]
  spellings:
    fill E1 N3: [fill E1 N3, f -1 x3, e1 n3, -1 x3 fill]
