# The game in a player's words under any options, for the rulebook's house sheet. rules.md decides.
# A passage is a sentence, or its wordings by condition. A condition holds if each ruling in it has
# one of the options after its `=`; `|` parts alternatives.

# The phrases of "How to play" that an option changes. The default's wording is that of rules.md.
how_to_play:
  - face_bids=suit_first: spades, diamonds, hearts, clubs.
    face_bids=rank_first: >-
      spades, diamonds, hearts, clubs. Between faces, rank comes before suit.
  - long_suit=all_but_highest: all but the highest count twice.
    long_suit=three_lowest: all but the highest count twice, but never more than the lowest three.
  - flank_entry=wins,no_flank: The higher total wins the zone, and the cards in it.
    flank_entry=cannot_win: >-
      Of the players with a card in a zone, the one with the higher total wins it, and the cards in
      it.
  - bid_effects=together,in_order,all_land: "each has a power:"
    bid_effects=inert: "each has a power, which a Queen or King does not use when bid:"
  - jack_target=own: Doubles your lowest number card in his zone that its suit has not doubled
    jack_target=any: >-
      Doubles the lowest number card in his zone that its suit has not doubled, whoever played it
  - jack_block=incoming: keeps your opponent's flanks out of it.
    jack_block=outgoing: stops your opponent from flanking out of it.
  - king_declines=never: Turns himself
    king_declines=freely: If you wish, turns himself
  - lone_king=face_down,face_up: of your choice in his zone face down.
    lone_king=illegal: >-
      of your choice in his zone face down. He goes only where there is such a card, unless you
      have no other play.
  - presence=face_up: alone has face-up cards
    presence=any_card: alone has cards, face up or down,
    presence=numbers: alone has face-up number cards
  - center_flank=both: in a zone **flanks**
    center_flank=none: in the left or right zone **flanks**
  - flank_value=plain: the plain values of the face-up number cards there are
    flank_value=suited: the values of the face-up number cards there, with their suits' doubling, are
    flank_value=highest: the plain value of the highest face-up number card there is
    flank_value=lone: if just one card there is a face-up number card, its plain value is
    flank_value=doubled: the values of the face-up number cards there, with all their doubling, are
  - flank_home=counts: also added
    flank_home=leaves: added
  - flank_entry=wins,cannot_win: total next door.
    flank_entry=no_flank: total next door, if the player has a card there.

# Each has the ids of its examples in examples/sheet.yaml.
topics:
  The bid:
    text:
      - You may bid any card. Any number card beats any face.
      - face_bids=suit_first: >-
          Of two faces, the stronger suit leads; in one suit, King beats Queen beats Jack.
        face_bids=rank_first: >-
          Of two faces, King beats Queen beats Jack; in one rank, the stronger suit leads.
      - bid_effects=together: >-
          The bids act at one moment. A Queen turns them all face down. Otherwise each King turns
          face down along with the strongest other bid.
        bid_effects=in_order: >-
          The bids enter the center one at a time, the strongest first. A Queen turns herself and
          the earlier bids face down. A King turns face down along with the strongest earlier bid
          that is still face up.
        bid_effects=all_land: >-
          All the bids land, and then those still face up act, the strongest first. A Queen turns
          them all face down. A King turns face down along with the strongest other face-up bid.
        bid_effects=inert: A Queen or King that is bid lies face up, and does nothing.
      - bid_effects=in_order,all_land lone_king=face_down,illegal: >-
          A King who finds no such bid turns face down by himself.
        bid_effects=in_order,all_land lone_king=face_up: A King who finds no such bid stays face up.
      - bid_effects=together,in_order,all_land: The strongest bid leads even if it is turned over.
    examples: [two-faces-are-bid]

  Queens and Kings:
    text:
      - >-
        You may not pass. A Queen or King acts once, when played, even as the last card. A card that
        is face down has no power, and no King can pick it.
      - king_declines=never: A King who has a target must take one.
        king_declines=freely lone_king=face_down,illegal: >-
          A King may leave his targets alone, and then turns face down by himself.
        king_declines=freely lone_king=face_up: >-
          A King may leave his targets alone, and then stays face up.
      - lone_king=face_down: Where he has no target, he turns face down by himself.
        lone_king=face_up: Where he has no target, he stays face up and does nothing.
        lone_king=illegal: >-
          He may not go where he has no target. But if you hold only Kings, and no zone has a
          target, play one anywhere and turn him face down.
    examples: [a-king-with-no-target]

  Suits and Jacks:
    text:
      - Only your own face-up number cards in one zone make a suit.
      - long_suit=all_but_highest: However long it is, all but the highest count twice.
        long_suit=three_lowest: In a suit of five or more, only the lowest three count twice.
      - A Jack doubles when the zone is added up, so the card may come before or after him.
      - jack_target=own: He never doubles an opponent's card.
        jack_target=any: The card counts for whoever played it, so he may help an opponent.
      - jack_target=own | jack_tie=weaker_suit: Of two equal cards, he doubles the weaker suit.
        jack_target=any jack_tie=his_seat: >-
          Of two equal cards, he prefers one whose player has a face-up Jack there, and then the
          weaker suit.
      - jack_target=own more_jacks=next_lowest: >-
          Each further Jack of yours in the zone doubles your next lowest such card.
        jack_target=any more_jacks=next_lowest: >-
          Each further Jack in the zone doubles the next lowest such card.
        jack_target=own more_jacks=once: Further Jacks of yours in the zone double nothing.
        jack_target=any more_jacks=once: Further Jacks in the zone double nothing.
        jack_target=own more_jacks=redouble: >-
          Each further Jack of yours in the zone doubles the same card again.
        jack_target=any more_jacks=redouble: >-
          Each further Jack in the zone doubles the same card again.
    examples: [a-long-suit, two-jacks]

  Flanks:
    text:
      - >-
        Flanks are judged when the zones are added up. Only face-up number cards flank, and they do
        not move. Their points are not doubled next door, or passed on.
      - presence=face_up: Any face-up card of an opponent in your zone stops your flank.
        presence=any_card: Any card of an opponent in your zone stops your flank, even face down.
        presence=numbers: >-
          An opponent's face-up number card in your zone stops your flank; a Queen, a King or a
          face-down card does not.
      - jack_block=incoming: An opponent's face-up Jack keeps your flanks out of his zone.
        jack_block=outgoing: >-
          An opponent's face-up Jack stops your flank out of his zone, but not one into it.
      - center_flank=both: From the center you flank both ways, with all the points each way.
        center_flank=none: Nobody flanks from the center.
      - flank_home=counts: A flanking card still counts in its own zone.
        flank_home=leaves: A flanking card counts nothing in its own zone.
      - flank_entry=wins: Flanks alone can win you a zone in which you have no card.
        flank_entry=no_flank: To flank into a zone you need a card there, face up or down.
        flank_entry=cannot_win: To win a zone you need a card there, face up or down.
    examples: [a-zone-held, two-flanks-opposed, a-jack-next-door]

  The loot:
    text:
      - Add up all three zones before any card moves.
      - Flanking cards are no part of the loot next door.
      - flank_return=safe: If you lose the zone in which they lie, you still keep them.
        flank_return=taken: If you lose the zone in which they lie, its winner takes them too.
        flank_return=if_beaten: >-
          If you lose the zone in which they lie, you keep them only if an opponent won a zone into
          which they flanked.
        flank_return=unopposed: >-
          If you lose the zone in which they lie, you still keep them, even if their flank reached
          no zone.
    examples: [a-battle-ends]

  Three to seven players:
    text:
      - odd_cards=dealt: Deal the whole deck, though some may get one card more.
        odd_cards=set_aside: Deal equal shares, and set the odd cards aside for the whole game.
      - Everyone bids, and play goes round the table from the leader.
      - One opponent is enough to stop a flank.
      - If the best totals in a zone tie, everyone takes back their own cards.
      - A beaten player's last cards leave the game, and the rest play on until one remains.
    examples: []

# What players ask, by the rule or ruling that answers it. The rulebook's search uses these words.
asked:
  values: What is a card worth? Is the ace high or low? How many points is a picture card?
  deal: How many cards do we each get? Who deals?
  draw: How many cards are in a hand?
  lead: Who goes first? Who starts? Who plays first? Who begins? Which suit is highest?
  turns: Whose turn is it? Can I pass or skip a turn? Where can I play a card?
  queen: What does a Queen do?
  king: What does a King do? Which card can he kill?
  suit-doubling: What do cards of the same suit score? Is there a bonus for a flush?
  jack: What does a Jack do? Which card does he double, and is it the lowest?
  more_jacks: What do two Jacks do?
  flank: What is a flank? What if I leave a zone empty?
  total: How do I score, count or add up the points?
  capture: Who wins a zone? Who takes the cards?
  tie: What if it is a draw, with the same or equal totals?
  defeat: Who wins the game? How do I win or lose? When does the game end?
