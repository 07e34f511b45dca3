# How `explain` and the judge read a typed table. Each group has the ways to type one table, and
# then that table: its seat count, and its piles, penny, first seat and moves where it has any.
# Under `refused`, each text has a word that the refusal names.
- game: flanga
  typed:
    - "left: 5S vs -  center: 2H 9H vs 10S JC"
    - "2h 9h vs ts jc left: 5♠"
    - "LEFT = 5s v nothing; Centre: 2h, 9h VS. 10s, jc"
    - "left: 5S | none  middle: 2H 9H | 10S JC  right: empty"
    - "left: 5S / center: 2H 9H / 10S JC"
    - "on the left: 5S vs\nin the center: 2H 9H vs 10S JC"
  players: 2
  up: {left: [[5S], []], center: [[2H, 9H], [10S, JC]]}

- game: flanga
  typed: ["center: (9H) 8H vs (QS) 2C", "8H [9H] vs 2C [qs]"]
  players: 2
  up: {center: [[8H], [2C]]}
  down: {center: [[9H], [QS]]}

- game: flanga
  typed: ["center: 9H 10S JC", "9h 10s jc", "9h, 10s; jc"]
  players: 2
  up: {center: [[9H, 10S, JC], []]}

- game: flanga
  typed: ["right: - vs 4D vs -", "right: vs 4D players: 3"]
  players: 3
  up: {right: [[], [4D], []]}

- game: flanga
  typed:
    - "moves: bid 9H, bid 8S, 4H center, KD center 9H"
    - "steps: 9h; 8s; 4h c\nkd to the middle takes 9h"
  players: 2
  moves: [bid 9H, bid 8S, play 4H center, play KD center 9H]

- game: flanga
  typed: ["center: 9H vs 8S first: 1 moves: KD center 9H"]
  players: 2
  up: {center: [[9H], [8S]]}
  first: 1
  moves: [play KD center 9H]

- game: batang
  typed:
    - "+5 -9 x3 +1 vs +7 x5 -3 -1 penny: good"
    - "abacus: G5 E9 N3 G1 / g7 n5 e3 e1; penny = Good"
    - "penny: good abacuses: +5, −9, ×3, +1 | good 7 neutral 5 evil 3 evil 1"
  players: 2
  abacuses: [[G5, E9, N3, G1], [G7, N5, E3, E1]]
  penny: good

- game: batang
  typed: ["+5 vs - vs -3 stash: - vs x3 x5", "stashes: vs x3 x5 abacuses: +5 vs none vs -3"]
  players: 3
  abacuses: [[G5], [], [E3]]
  stashes: [[], [N3, N5], []]

- game: batang
  typed: ["players: 3 first: 2 moves: +5 stash, -9, a x3"]
  players: 3
  first: 2
  moves: [stash G5, abacus E9, abacus N3]

- game: flanga
  refused:
    "2H vs 3H / 4H": vs
    "2H vs 3H vs left: 4H": vs
    "9H 8H, 10S 2C": vs
    "2H vs 3H vs 4H players: 2": vs
    "center: KS takes 9H": takes
    "15 vs 12": "15"
    "2H vs 2H": 2H
    "midle: 2H": midle
    "left: 2H left: 3H": left

- game: batang
  refused:
    "+5 +9 x3 +1 vs +7 x5 -3 -1 / penny: good": vs
    "+5 +9 x3 +1 / +7 x5 -3 -1 / penny: good": vs
    "+5 +9 // +7 x5": vs
    "+5 -9\n+7 x5": vs
    "+4": "+4"
    "(+1)": brackets
    "+1 penny: neutral": neutral
