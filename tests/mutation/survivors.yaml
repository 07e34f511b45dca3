# The mutants that no scenario catches, grouped by the reason that no report can show them.
# Under a file and a definition stands each line, with «» round what is replaced, and what replaces it.

- reason: >-
    Of the few words that can stand here, the one compared with is the first or the last in the
    alphabet, so the ordering comparison is true of the same words as the original.
  mutants:
    batang/actions.py legal:
      'if position.phase «==» "fill":': ['<=']
    batang/actions.py apply:
      'if phase «==» "fill":': ['<=']
    batang/empty_deck.py deck_runs_out:
      'if rulings.empty_deck «==» "fill":': ['<=']
      'elif rulings.empty_deck «==» "score":': ['>=']
    batang/rounds.py elimination:
      'extreme, word = (min, "lowest") if SUIT[position.penny] «==» GOOD else (max, "highest")': ['>=']
      'if losers == still_in or rulings.tie «==» "nobody":': ['>=']
    batang/rounds.py close_round:
      'if len(still_in) == 1 or (position.out and rulings.match «==» "one_round"):': ['>=']
      'if rulings.starter «==» "rotate":': ['>=']
    batang/scoring.py count:
      'if SUIT[card] «==» EVIL:': ['<=']
    batang/turns.py may_unload:
      'if place «==» "stash":': ['>=']
      'return len(position.stashes[seat]) == STASH_SIZE or rulings.unloading «!=» "full_stash"': ['<']
    batang/turns.py turn:
      'penny = position.penny if SUIT[drawn] «==» NEUTRAL else drawn': ['>=']
    batang/turns.py _laid:
      'return (stash + drawn, abacus) if place «==» "stash" else (stash, abacus + drawn)': ['>=']
    flanga/actions.py legal:
      'if position.phase «==» "bid":': ['<=']
    flanga/actions.py apply:
      'return deal(position, words) if verb «==» "deal" else reshuffle(position, words)': ['<=']
      'if verb «==» "bid":': ['<=']
    flanga/bidding.py strongest_first:
      'if len(faces) > 1 and rulings.face_bids «==» "suit_first":': ['>=']
    flanga/bidding.py bid_effects:
      'elif rulings.bid_effects «==» "in_order":': ['<=']
      'if rulings.bid_effects «==» "together":': ['>=']
    flanga/doubling.py suit_doubled:
      'if len(suit) >= 5 and rulings.long_suit «==» "three_lowest":': ['>=']
    flanga/doubling.py jack_doublings:
      'if rulings.jack_target «==» "any":': ['<=']
    flanga/doubling.py _double:
      'if not earlier or not candidates or rulings.more_jacks «==» "next_lowest":': ['<=']
      'elif rulings.more_jacks «==» "redouble":': ['>=']
    flanga/flanking.py flanks_from:
      'if zone «==» "center":': ['<=']
      'if jacks and rulings.jack_block «==» "incoming":': ['<=']
      'if rulings.center_flank «==» "none":': ['>=']
    flanga/flanking.py holder:
      'return None if buried_rivals and rulings.presence «==» "any_card" else seat': ['<=']
    flanga/flanking.py flank_value:
      'if len(own) > 1 and rulings.flank_value «==» "highest":': ['<=']
      'twice = suit_doubled(own, rulings) if len(own) > 1 and rulings.flank_value «==» "suited" else []': ['>=']
    flanga/playing.py king_may_go_alone:
      'if rulings.lone_king «!=» "illegal":': ['<']
    flanga/settling.py _take:
      'saved = tuple(card for card in pile if card in flanked and rulings.flank_return «==» "safe")': ['<=']

- reason: >-
    Both sides are small numbers, single letters or words written in the reference, of which CPython
    keeps one copy each. So `is` gives what `==` does.
  mutants:
    batang/empty_deck.py fill:
      'if len(moved) «!=» (due := _due(position, seat)):': ['is not']
    batang/rounds.py elimination:
      'extreme, word = (min, "lowest") if SUIT[position.penny] «==» GOOD else (max, "highest")': ['is']
    batang/scoring.py count:
      'if SUIT[card] «==» GOOD:': ['is']
      'if SUIT[card] «==» EVIL:': ['is']
    batang/turns.py places:
      'return ("abacus",) if len(position.stashes[seat]) «==» STASH_SIZE else ("stash", "abacus")': ['is']
    batang/turns.py may_unload:
      'return len(position.stashes[seat]) «==» STASH_SIZE or rulings.unloading != "full_stash"': ['is']
    batang/turns.py turn:
      'penny = position.penny if SUIT[drawn] «==» NEUTRAL else drawn': ['is']
    flanga/cards.py JACKS:
      'JACKS = frozenset(card for card in DECK if RANK[card] «==» "J")': ['is']
    flanga/cards.py QUEENS:
      'QUEENS = frozenset(card for card in DECK if RANK[card] «==» "Q")': ['is']
    flanga/cards.py KINGS:
      'KINGS = frozenset(card for card in DECK if RANK[card] «==» "K")': ['is']
    flanga/doubling.py jack_doublings:
      'own = {card: owner for card, owner in candidates.items() if owner «==» seat}': ['is']
    flanga/flanking.py flanks_from:
      'if zone «==» "center":': ['is']
    flanga/flanking.py holder:
      'buried_rivals = any(pile for rival, pile in enumerate(position.down[zone]) if rival «!=» seat)': ['is not']
    flanga/flanking.py rival_jacks:
      'piles = (pile for rival, pile in enumerate(position.up[zone]) if rival «!=» seat)': ['is not']
    flanga/playing.py targets:
      'return [card for owner, pile in enumerate(position.up[zone]) if owner «!=» seat for card in pile]': ['is not']
    flanga/settling.py settle:
      'flanked = {card for event in events if event.rule «==» "flank" for card in event.cards}': ['is']
    flanga/settling.py _take:
      'if seat «==» winner or flanked.isdisjoint(pile):': ['is']
    table.py is_whole_deck:
      'return len(cards) «==» len(deck) and set(cards).issuperset(deck)': ['is']

- reason: >-
    The count never lies on the far side of what it is compared with. No stash passes three cards
    and no abacus four. Some seat has the highest total and some the losing score. A zone is only
    asked for its holder when it has a face-up card. A round leaves a seat in, and so does a battle,
    since seven seats of six cards cannot hold 52.
  mutants:
    batang/rounds.py elimination:
      'if len(losers) «>» 1:': ['!=']
    batang/rounds.py close_round:
      'if len(still_in) «==» 1 or (position.out and rulings.match == "one_round"):': ['<=']
    batang/stash.py next_waiting:
      'if following not in passed_over and len(abacuses[following]) «<» ABACUS_SIZE:': ['!=', 'is not']
    batang/turns.py places:
      'return ("abacus",) if len(position.stashes[seat]) «==» STASH_SIZE else ("stash", "abacus")': ['>=']
    batang/turns.py may_unload:
      'return len(position.stashes[seat]) «==» STASH_SIZE or rulings.unloading != "full_stash"': ['>=']
    flanga/flanking.py holder:
      'if len(present) «!=» 1:': ['>']
    flanga/settling.py _take:
      'if by_seat.count(highest) «>» 1:': ['!=']
    flanga/settling.py defeat:
      'phase="over" if len(still_in) - len(beaten) «==» 1 else "shuffle",': ['<=']

- reason: >-
    The test only saves work. With one card or none, sorting, taking the highest and doubling all
    but the highest change nothing.
  mutants:
    flanga/bidding.py strongest_first:
      'if len(faces) «>» 1 and rulings.face_bids == "suit_first":': ['!=', '>=']
      'if len(faces) > «1» and rulings.face_bids == "suit_first":': ['0']
    flanga/flanking.py flank_value:
      'if len(own) «>» 1 and rulings.flank_value == "highest":': ['!=', '>=']
      'twice = suit_doubled(own, rulings) if len(own) «>» 1 and rulings.flank_value == "suited" else []': ['!=', '>=']
      'if len(own) > «1» and rulings.flank_value == "highest":': ['0']
      'twice = suit_doubled(own, rulings) if len(own) > «1» and rulings.flank_value == "suited" else []': ['0']
    flanga/totals.py _face_up:
      'doubled = suit_doubled(own, rulings) if len(own) «>» 1 else []': ['!=', '>=']
      'doubled = suit_doubled(own, rulings) if len(own) > «1» else []': ['0']

- reason: >-
    Only events change, and only their words, or those that give no points to a Flanga total and
    move no card. A report has no events.
  mutants:
    batang/rounds.py elimination:
      'events.append(Event("tie", f"Seats {tied} tie: {''all go'' if «losers» else ''none goes''} out"))': ['not losers']
    batang/scoring.py reckoning:
      'events.append(Event("score", text, seat, None, (card,), score «-» before))': ['+', '*', '|', '&', '^']
      'score = «0»': ['1', '-1']
      'for seat, abacus in «enumerate(position.abacuses)»:': ['[]']
      'for card in «abacus»:': ['[]']
    batang/turns.py turn:
      'if len(position.stashes[seat]) «==» STASH_SIZE:': ['!=', '<', '<=', '>', '>=', 'is', 'is not']
      'text = f"The penny {''moves to'' if penny «==» drawn else ''stays on''} {penny}"': ['!=', '<', '<=', '>', '>=', 'is', 'is not']
      'if len(abacus) «==» ABACUS_SIZE:': ['!=', '<', '<=', '>', '>=', 'is', 'is not']
      'if «len(position.stashes[seat]) == STASH_SIZE»:': ['not len(position.stashes[seat]) == STASH_SIZE']
      'if «penny»:': ['not penny']
      'text = f"The penny {''moves to'' if «penny == drawn» else ''stays on''} {penny}"': ['not penny == drawn']
      'if «len(abacus) == ABACUS_SIZE»:': ['not len(abacus) == ABACUS_SIZE']
    flanga/bidding.py bid_effects:
      'deed = f"turns {'' ''.join(turned)} face down" if «turned» else "does nothing"': ['not turned']
      'for card in «acting»:': ['[]']
    flanga/doubling.py _double:
      'rule = "jack-pair" if «earlier» else "jack"': ['not earlier']
    flanga/flanking.py flanks_from:
      'if «jacks»:': ['not jacks']
    flanga/settling.py _take:
      'text = f"Seat {seat} flanked from {zone} and keeps {'' ''.join(saved) «or» ''nothing''}"': ['and']
      'text = f"Seat {winner} wins {zone} and takes {'' ''.join(loot) «or» ''nothing''}"': ['and']
    flanga/totals.py reckoning:
      'if «pile»:': ['not pile']
      'for seat, pile in «enumerate(position.down[zone])»:': ['[]']

- reason: >-
    Nothing assigns to a ruling.
  mutants:
    batang/rulings.py Rulings:
      '@dataclass(frozen=«True»)': ['False']
    flanga/cards.py QUEENS:
      'QUEENS = frozenset(card for card in DECK if RANK[card] «==» "Q")': ['>=']
    flanga/rulings.py Rulings:
      '@dataclass(frozen=«True»)': ['False']

- reason: >-
    The odd numbers below 15 are the odd numbers below 14.
  mutants:
    batang/cards.py DECK:
      'DECK: Cards = tuple(f"{suit}{value}" for suit in (GOOD, EVIL, NEUTRAL) for value in range(1, «14», 2))': ['15']

- reason: >-
    A fill of too many cards is refused anyway, since it overfills the abacus or names a card that
    is not in the stash.
  mutants:
    batang/empty_deck.py fill:
      'if len(moved) «!=» (due := _due(position, seat)):': ['<']

- reason: >-
    An engine is sent its first position, and the end of a round sets the starter anew.
  mutants:
    batang/position.py start:
      'return Position("shuffle", None, «0», (), None, DECK, nothing, nothing)': ['1', '-1']

- reason: >-
    The search goes on into a second lap, over seats that it has already turned down.
  mutants:
    batang/stash.py next_waiting:
      'for step in range(1, len(abacuses) «+» 1):': ['<<']
      'for step in range(1, len(abacuses) + «1»):': ['2']

- reason: >-
    Of four cards, the three lowest are all but the highest.
  mutants:
    flanga/doubling.py suit_doubled:
      'if len(suit) >= «5» and rulings.long_suit == "three_lowest":': ['4']

- reason: >-
    With no card chosen, the multiplier is not used.
  mutants:
    flanga/doubling.py _double:
      'chosen, times = [], «1»': ['2', '0']

- reason: >-
    A zone has as many face-up piles as face-down ones.
  mutants:
    flanga/settling.py _take:
      'piles = [up + down for up, down in zip(position.up[zone], position.down[zone], strict=«True»)]': ['False']

- reason: >-
    The winner now gets its own flanking cards back rather than as loot, and a seat with none gets
    nothing back. Each reserve has the same cards, and their order does not count until the shuffle.
  mutants:
    flanga/settling.py _take:
      'if seat == winner «or» flanked.isdisjoint(pile):': ['and']

- reason: >-
    Fewer cards than the deck cannot include every card of it.
  mutants:
    table.py is_whole_deck:
      'return len(cards) «==» len(deck) and set(cards).issuperset(deck)': ['<=']
