game: flanga
given:
  up:
    left: [[5S], []]
    center: [[2H, 9H], [10S, JC, 3D]]
