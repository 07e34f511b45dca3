- game: batang
  players: 2
- do: stash E13
  seat: 0
- do: stash E1
  seat: 1
- do: stash N5
  seat: 0
- do: stash E3
  seat: 1
- do: stash G3
  seat: 0
- do: abacus G9
  seat: 1
- do: abacus E7
  seat: 0
- do: stash N9
  seat: 1
- do: abacus N1
  seat: 0
- do: abacus N7
  seat: 1
- do: abacus G11
  seat: 0
- do: abacus E5
  seat: 1
- do: abacus G5
  seat: 0
- do: abacus N3
  final_scores:
  - 9
  - 174
  out:
  - 0
  seat: 1
