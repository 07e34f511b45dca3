# The mutants that no scenario catches, grouped by the reason that no report can show them.
# Under a file and a definition stands each line, with «» round what is replaced, and what replaces it.

- reason: >-
    Of the few words that can stand here, the one compared with is the first or the last in the
    alphabet, so the ordering comparison is true of the same words as the original.
  mutants:
    batang/actions.py apply:
      'if phase «==» "fill":': ['<=']
    batang/actions.py legal:
      'if position.phase «==» "fill":': ['<=']
    batang/empty_deck.py deck_runs_out:
      'if rulings.empty_deck «==» "fill":': ['<=']
      'elif rulings.empty_deck «==» "score":': ['>=']
      'last = seat - 1 if goes_first and rulings.fill_order «==» "drawer" else seat': ['<=']
    batang/rounds.py _tie:
      'return tied if option «==» "all" else []': ['<=']
    batang/rounds.py close_round:
      'elif rulings.starter «==» "after_loser" and losers:': ['<=']
      'if len(still_in) < 2 or (out and rulings.match «==» "one_round"):': ['>=']
    batang/rounds.py worst:
      'extreme = min if position.penny and SUIT[position.penny] «==» GOOD else max': ['>=']
    batang/scoring.py count:
      'if SUIT[card] «==» EVIL:': ['<=']
    batang/turns.py laid:
      'return (stash + drawn, abacus) if place «==» "stash" else (stash, abacus + drawn)': ['>=']
    batang/turns.py lay:
      'penny = position.penny if SUIT[drawn] «==» NEUTRAL else drawn': ['>=']
    batang/turns.py may_unload:
      'if place «==» "stash":': ['>=']
      'return len(position.stashes[seat]) == STASH_SIZE or rulings.unloading «!=» "full_stash"': ['<']
    flanga/actions.py apply:
      'if verb «==» "bid":': ['<=']
      'return deal(position, words, rulings) if verb «==» "deal" else reshuffle(position, words)': ['<=']
    flanga/actions.py legal:
      'if position.phase «==» "bid":': ['<=']
    flanga/bidding.py bid_effects:
      'if rulings.bid_effects «==» "together":': ['>=']
      'elif rulings.bid_effects «==» "all_land":': ['<=']
    flanga/bidding.py strongest_first:
      'if len(faces) > 1 and rulings.face_bids «==» "suit_first":': ['>=']
    flanga/dealing.py deal:
      'if (odd := len(deck) % position.seats) and rulings.odd_cards «==» "set_aside":': ['>=']
    flanga/doubling.py _double:
      'if not earlier or not candidates or rulings.more_jacks «==» "next_lowest":': ['<=']
      'elif rulings.more_jacks «==» "redouble":': ['>=']
    flanga/doubling.py _lowest_first:
      'order = by_seat if by_seat != by_suit and rulings.jack_tie «==» "his_seat" else by_suit': ['<=']
    flanga/doubling.py jack_doublings:
      'if rulings.jack_target «==» "any":': ['<=']
    flanga/doubling.py suit_doubled:
      'if len(suit) >= 5 and rulings.long_suit «==» "three_lowest":': ['>=']
    flanga/flanking.py flank_value:
      'if worth(cards, home) > plain and rulings.flank_value «==» "doubled":': ['<=']
      'suit_doubled(list(cards), rulings) if cards[1:] and rulings.flank_value «==» "suited" else []': ['>=']
    flanga/flanking.py flanks_from:
      'if zone «==» "center":': ['<=']
      'if rulings.center_flank «==» "none":': ['>=']
      'if any(event.rule == "flank" for event in events) and rulings.flank_home «==» "leaves":': ['>=']
    flanga/flanking.py holder:
      'return None if any(put(down, seat, ())) and rulings.presence «==» "any_card" else seat': ['<=']
      'if any(put(up, seat, ())) and rulings.presence «!=» "numbers":': ['<']
    flanga/flanking.py jack_block:
      'blocking = ahead if rulings.jack_block «==» "incoming" else beside': ['<=']
    flanga/playing.py king:
      'if target is None and (not in_reach or rulings.king_declines «==» "freely"):': ['<=']
    flanga/playing.py king_may_go_alone:
      'if rulings.lone_king «!=» "illegal":': ['<']
      'return rulings.king_declines «==» "freely"': ['<=']
    flanga/settling.py _saved:
      'if rulings.flank_return «==» "if_beaten":': ['<=']
      'if rulings.flank_return «==» "unopposed":': ['>=']
      'elif rulings.flank_return «==» "taken":': ['>=']
    flanga/settling.py settle:
      'flanks = [event for event in events if event.rule «==» "flank"]': ['<=']
    flanga/settling.py winner_of:
      'return insider if insider != winner and rulings.flank_entry «==» "cannot_win" else winner': ['<=']

- reason: >-
    Both sides are small numbers, single letters or words written in the reference, of which CPython
    keeps one copy each. So `is` gives what `==` does.
  mutants:
    batang/empty_deck.py fill_from_stash:
      'if len(moved) «!=» (due := _due(position, seat)):': ['is not']
    batang/rounds.py worst:
      'extreme = min if position.penny and SUIT[position.penny] «==» GOOD else max': ['is']
    batang/scoring.py count:
      'if SUIT[card] «==» GOOD:': ['is']
      'if SUIT[card] «==» EVIL:': ['is']
    batang/turns.py lay:
      'penny = position.penny if SUIT[drawn] «==» NEUTRAL else drawn': ['is']
    batang/turns.py may_unload:
      'return len(position.stashes[seat]) «==» STASH_SIZE or rulings.unloading != "full_stash"': ['is']
    batang/turns.py places:
      'return ("abacus",) if len(position.stashes[seat]) «==» STASH_SIZE else ("stash", "abacus")': ['is']
    flanga/cards.py JACKS:
      'JACKS = frozenset(card for card in DECK if RANK[card] «==» "J")': ['is']
    flanga/cards.py KINGS:
      'KINGS = frozenset(card for card in DECK if RANK[card] «==» "K")': ['is']
    flanga/cards.py QUEENS:
      'QUEENS = frozenset(card for card in DECK if RANK[card] «==» "Q")': ['is']
    flanga/doubling.py jack_doublings:
      'own = {card: owner for card, owner in candidates.items() if owner «==» seat}': ['is']
    flanga/flanking.py flanks_from:
      'if zone «==» "center":': ['is']
      'if any(event.rule «==» "flank" for event in events) and rulings.flank_home == "leaves":': ['is']
    flanga/flanking.py rival_jacks:
      'piles = (pile for rival, pile in enumerate(position.up[zone]) if rival «!=» seat)': ['is not']
    flanga/settling.py settle:
      'flanks = [event for event in events if event.rule «==» "flank"]': ['is']
    flanga/settling.py winner_of:
      'return insider if insider «!=» winner and rulings.flank_entry == "cannot_win" else winner': ['is not']
    table.py is_whole_deck:
      'return len(cards) «==» len(deck) and set(cards).issuperset(deck)': ['is']

- reason: >-
    The count never lies on the far side of what it is compared with. No stash passes three cards
    and no abacus four. Some seat has the losing score. A zone is only
    asked for its holder when it has a face-up card. A round leaves a seat in, and so does a battle,
    since seven seats of six cards cannot hold 52.
  mutants:
    batang/rounds.py elimination:
      'if len(losers) «>» 1:': ['!=']
    batang/stash.py next_waiting:
      'if following not in passed_over and len(abacuses[following]) «<» ABACUS_SIZE:': ['!=', 'is not']
    batang/turns.py may_unload:
      'return len(position.stashes[seat]) «==» STASH_SIZE or rulings.unloading != "full_stash"': ['>=']
    batang/turns.py places:
      'return ("abacus",) if len(position.stashes[seat]) «==» STASH_SIZE else ("stash", "abacus")': ['>=']
    flanga/settling.py defeat:
      'phase="over" if len(still_in) - len(beaten) «==» 1 else "shuffle",': ['<=']

- reason: >-
    The test only saves work. With one card or none, sorting, taking the highest and doubling all
    but the highest change nothing.
  mutants:
    flanga/totals.py face_up:
      'doubled = suit_doubled(own, rulings) if len(own) «>» 1 else []': ['!=', '>=']
      'doubled = suit_doubled(own, rulings) if len(own) > «1» else []': ['0']
    flanga/bidding.py strongest_first:
      'if len(faces) «>» 1 and rulings.face_bids == "suit_first":': ['!=', '>=']
      'if len(faces) > «1» and rulings.face_bids == "suit_first":': ['0']
    flanga/flanking.py flank_value:
      'suit_doubled(list(cards), rulings) if cards[«1»:] and rulings.flank_value == "suited" else []': ['0']
    flanga/flanking.py flanking_cards:
      'if len(own) «>» 1 and rulings.flank_value == "highest":': ['!=', '>=']
      'return () if len(own) «>» 1 and rulings.flank_value == "lone" else tuple(own)': ['!=']
      'if len(own) > «1» and rulings.flank_value == "highest":': ['0']

- reason: >-
    Only events change, and only their words, or those that give no points to a Flanga total and
    move no card. A report has no events.
  mutants:
    batang/rounds.py close_round:
      'winners = ", ".join(f"seat {seat}" for seat in still_in) «or» "nobody"': ['and']
    batang/rounds.py elimination:
      'word = "lowest" if SUIT[position.penny] «==» GOOD else "highest"': ['!=', '<', '<=', '>', '>=', 'is', 'is not']
      'word = "lowest" if «SUIT[position.penny] == GOOD» else "highest"': ['not SUIT[position.penny] == GOOD']
      'fate = "all go" if «losers[1:]» else "the first goes" if losers else "none goes"': ['not losers[1:]']
      'fate = "all go" if losers[1:] else "the first goes" if «losers» else "none goes"': ['not losers']
      'fate = "all go" if losers[«1»:] else "the first goes" if losers else "none goes"': ['2', '0']
    batang/scoring.py reckoning:
      'events.append(Event("score", text, seat, None, (card,), score «-» before))': ['+', '*', '|', '&', '^']
      'score = «0»': ['1', '-1']
      'for seat, abacus in «enumerate(position.abacuses)»:': ['[]']
      'for card in «abacus»:': ['[]']
    batang/turns.py lay:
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
    flanga/flanking.py jack_block:
      'jacks, verb = blocking or ahead or beside, "blocks" if «blocking» else "does not block"': ['not blocking']
      'jacks, verb = blocking «or» ahead or beside, "blocks" if blocking else "does not block"': ['and']
      'jacks, verb = blocking or ahead «or» beside, "blocks" if blocking else "does not block"': ['and']
    flanga/settling.py _take:
      'text = f"Seat {winner} wins {zone} and takes {'' ''.join(loot) «or» ''nothing''}"': ['and']
      'text = f"Seat {seat} held {zone} and keeps {'' ''.join(saved) «or» ''nothing''}"': ['and']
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
    batang/empty_deck.py fill_from_stash:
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
    flanga/playing.py _turn_down:
      'for pile, under in zip(up, down, strict=«True»):': ['False']

- reason: >-
    A cache only saves work. A seat count that is no whole number is never sent.
  mutants:
    flanga/playing.py _played:
      '«@cache»def _played(seat: int, card: Card, zone: str) -> Event:': ['']
    flanga/position.py start:
      '@lru_cache(typed=«True»)': ['False']
      '«@lru_cache(typed=True)»def start(seats: int) -> Position:': ['']
    flanga/totals.py _value:
      '«@cache»def _value(card: Card, seat: int, zone: str) -> Event:': ['']
    flanga/totals.py _doubled:
      '«@cache»def _doubled(card: Card, seat: int, zone: str) -> Event:': ['']

- reason: >-
    Fewer cards than the deck cannot include every card of it.
  mutants:
    table.py is_whole_deck:
      'return len(cards) «==» len(deck) and set(cards).issuperset(deck)': ['<=']

- reason: >-
    The test only spares the reading of a ruling, whose options agree wherever it fails.
  mutants:
    batang/empty_deck.py deck_runs_out:
      'goes_first = len(fillers(position)) «>» 1 and seat in fillers(position)': ['!=', '>=']
      'goes_first = len(fillers(position)) > 1 «and» seat in fillers(position)': ['or']
      'goes_first = len(fillers(position)) > «1» and seat in fillers(position)': ['0']
    flanga/doubling.py _lowest_first:
      'order = by_seat if by_seat «!=» by_suit and rulings.jack_tie == "his_seat" else by_suit': ['is not']
    flanga/flanking.py flank_value:
      'if worth(cards, home) «>» plain and rulings.flank_value == "doubled":': ['!=', '>=', 'is not']
    flanga/settling.py _take:
      'may_be_held = sum(map(has_number, position.up[zone])) «==» 1': ['<=', '>=']
      'is_lost = may_be_held «and» not has_number(position.up[zone][winner])': ['or']

- reason: >-
    The list has one item, or items that are equal in what is read of them, or none and so no use
    for a default.
  mutants:
    batang/rounds.py elimination:
      'losing = scores(position, rulings)[losers[«0»]]': ['-1']
    flanga/settling.py _highest:
      'highest = max(among, default=«0»)': ['1', '-1']

- reason: >-
    `lone_king` makes the same test again, and refuses the play under another rule's name.
  mutants:
    flanga/playing.py king:
      'if target is None and (not in_reach or rulings.king_declines «==» "freely"):': ['>=', 'is not']

- reason: >-
    `Zones` only keeps a caller from changing a position, and holds the same piles as the mapping.
  mutants:
    flanga/position.py Position:
      'up = up if type(up) «is» Zones else Zones(up)': ['==', '!=', 'is not']
      'down = down if type(down) «is» Zones else Zones(down)': ['==', '!=', 'is not']
      'up = up if «type(up) is Zones» else Zones(up)': ['not type(up) is Zones']
      'down = down if «type(down) is Zones» else Zones(down)': ['not type(down) is Zones']
