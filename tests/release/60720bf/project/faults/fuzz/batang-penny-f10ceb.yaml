game: batang
scenarios:
  - id: fuzz-penny-f10ceb
    why: 'Found by fuzzing, when an engine went wrong after the last action (penny: expected G7, got E11).'
    rules: [penny]
    given:
      deck: [G7]
      abacuses: [[], [E11]]
      penny: E11
    steps:
      - do: abacus G7
        expect:
          penny: G7
