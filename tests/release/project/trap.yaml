game: batang
scenarios:
  - id: own-trap
    why: The action on which faulty.py raises.
    rules: [turn]
    given: {deck: [N5]}
    steps:
      - illegal: stash N5 N5 N5
