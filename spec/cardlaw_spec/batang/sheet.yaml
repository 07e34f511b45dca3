# The game in a player's words under any options, for the rulebook's house sheet. rules.md decides.
# ../flanga/sheet.yaml explains the form.

how_to_play:
  - unloading=full_stash: or at the end of your abacus.
    unloading=any_abacus: >-
      or at the end of your abacus. If it goes on your abacus, stashed cards may follow it.
    unloading=any_turn: >-
      or at the end of your abacus. Either way, you may then move stashed cards to your abacus.
  - empty_deck=fill: everyone completes their abacus from their stash.
    empty_deck=score: the round ends, and each abacus counts as it stands.
    empty_deck=redeal: the round is void, and nobody goes out.
  - tie=all: they all go out.
    tie=nobody: nobody goes out.
    tie=first: only the first of them goes out, counting round from the player who started.
  - full_tie=nobody: If everyone ties, nobody goes out.
    full_tie=first: If everyone ties, the player who started goes out.
    full_tie=all: If everyone ties, all go out, and the game ends with no winner.
  - starter=rotate | starter=after_loser match=one_round: Shuffle, let the next player start,
    starter=lowest: Shuffle, let the same player start,
    starter=after_loser match=last_standing: Shuffle, let the player after the loser start,
  - match=last_standing: until one player remains.
    match=one_round: "until someone is out: the others have then all won."

topics:
  The stash:
    text:
      - unloading=full_stash: >-
          Stashed cards may follow the drawn card only on a turn that you began with three of them.
        unloading=any_abacus: >-
          Stashed cards may follow on any turn in which you put the drawn card on your abacus.
        unloading=any_turn: >-
          You may move stashed cards to your abacus at the end of any turn, even the one that you
          have just stashed.
      - You cannot make room in a full stash before you draw.
      - An abacus never takes a fifth card, and cards that stay in your stash do not score.
    examples: [a-stashed-card-follows]

  The score and the penny:
    text:
      - A Neutral card multiplies the whole score so far, so in first place it does nothing.
      - >-
        The penny moves only when a Good or Evil card is drawn, even to a stash. It stays on a card
        that goes from stash to abacus.
    examples: [a-round-ends]

  Ties:
    text:
      - Only a tie for the losing score matters.
    examples: [two-players-tie, everyone-ties]

  When the deck runs out:
    text:
      - This can happen only with four or five players.
      - empty_deck=fill: >-
          Each in turn moves stashed cards to their abacus, in the order they like, until it is
          full. The penny stays where it is.
        empty_deck=score: An abacus scores the cards that it has, however few. Stashes add nothing.
        empty_deck=redeal: Gather the cards, and play another round.
      - empty_deck=fill fill_order=next_seat: The player after the one who drew last begins.
        empty_deck=fill fill_order=drawer: The player who drew last begins.
    examples: [the-last-card-is-drawn]

  The next round:
    text:
      - Every round begins with all 21 cards.
      - starter=rotate: The start passes round the table, to the next player still in.
        starter=lowest match=one_round: Whoever started the game starts every round.
        starter=lowest match=last_standing: >-
          Whoever started the game starts every round, and once out is replaced by the next player
          still in.
        starter=after_loser match=one_round: The start passes round the table.
        starter=after_loser match=last_standing: >-
          The next player still in after the loser starts. If several went out, count from the one
          furthest round the table from whoever started the game. If nobody did, the start passes to
          the next player.
    examples: []

asked:
  round: How many cards are there?
  turn: Whose turn is it? Can I pass or skip a turn?
  stash-limit: How many cards can I stash? What if my stash is full?
  penny: Where does the coin go?
  empty-deck: What if we run out of cards, and none are left?
  score: How do I score, count or add up the points? Can a score be negative?
  elimination: Who loses? Who is knocked out?
  tie: What if it is a draw, with the same or equal scores?
  match: Who wins the game? How do I win? When does the game end?
  starter: Who goes first? Who starts? Who plays first?
