# Mistakes to plant in tests/release/engine/batang.js. planting.py explains the keys.
#
# Each has one label, given by a model from the source and the mistake's description:
#   contradicts: B7        It breaks that statement of the game's source.md.
#   contradicts: protocol  It breaks the protocol or loses cards, whatever the reading.
#   departs: RULING        It only departs from a default or a listed option: a reader of the source
#                          could fairly have meant it, or the source says nothing there.
#   departs: convention    It touches only our notation or conventions, and no ruling fits.

- id: round-begins-at-lowest-seat
  rules: [round]
  mistake: The lowest seat still in begins each round, whatever `starter` says.
  departs: starter
  replace: position.to_move = position.starter;
  with: position.to_move = seatsIn(position)[0];

- id: deck-stacked-upside-down
  rules: [round]
  mistake: The last card named in a shuffle is on top.
  departs: convention
  replace: position.deck = cards;
  with: position.deck = cards.reverse();

- id: shuffle-counts-cards-only
  rules: [round]
  mistake: A shuffle of 21 cards is accepted even if it names one twice.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && position.phase === "shuffle" && words.length === 21),'

- id: shuffle-after-game-over
  rules: [round]
  mistake: A shuffle is accepted when the game is over.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "shuffle" && position.phase === "over" && words.length === 21 && new Set(words).size === 21),'

- id: rejected-shuffle-stacks-deck
  rules: [round]
  mistake: A shuffle in the middle of a round is rejected, but reorders the deck.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => { if (verb === "shuffle" && position.phase === "play") position.deck.sort((a, b) => words.indexOf(a) - words.indexOf(b)); return listed; },'

- id: starter-indexes-the-survivors
  rules:
  - round
  mistake: The starter is used as an index into the seats still in.
  departs: starter
  replace: position.to_move = position.starter;
  with: position.to_move = seatsIn(position)[position.starter % seatsIn(position).length];

- id: shuffle-accepted-before-first-draw
  rules:
  - round
  mistake: A shuffle is accepted whenever all 21 cards are in the deck, even though the round has begun.
  departs: convention
  replace: 'module.exports = { '
  with: 'const accepts = (listed, words, position, rulings) => listed || (words[0] === "shuffle" && position.phase === "play" && position.deck.length === 21 && words.length === 22 && DECK.every((card) => words.includes(card)));

    module.exports = { accepts, '

- id: named-card-not-checked
  rules: [turn]
  mistake: A turn is accepted whichever card it names as drawn.
  departs: convention
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (position.phase === "play" && verb !== "fill" && words.length > 0 && legal(position, rulings).includes([verb, position.deck[0], ...words.slice(1)].join(" "))),'

- id: drawn-card-matched-by-prefix
  rules: [turn]
  mistake: The card named is matched as a prefix, so `G1` passes for `G11` or `G13`.
  departs: convention
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (position.phase === "play" && words.length === 1 && position.deck[0].startsWith(words[0]) && legal(position, rulings).includes(`${verb} ${position.deck[0]}`)),'

- id: out-seat-gets-a-turn
  rules: [turn]
  mistake: When the turn wraps round the table it goes to seat 0, even if that seat is out.
  contradicts: B8
  replace: else position.to_move = next;
  with: 'else position.to_move = next <= position.to_move && !isDone(position, 0) ? 0 : next;'

- id: only-one-done-seat-skipped
  rules: [turn]
  mistake: The turn passes over only one seat that is done, not two in a row.
  contradicts: B6
  replace: else position.to_move = next;
  with: else position.to_move = seatsAfter(position, position.to_move).find((seat, index) => index === 1 || !isDone(position, seat));

- id: unloader-moves-again
  rules: [turn]
  mistake: A seat that unloads and is not done moves again.
  contradicts: B3
  replace: else position.to_move = next;
  with: else if (unloaded.length === 0 || isDone(position, position.to_move)) position.to_move = next;

- id: wrap-restarts-at-starter
  rules:
  - turn
  mistake: With no later seat left to move, the search restarts from the starter rather than from seat 0.
  contradicts: B3
  replace: const next = seatsAfter(position, position.to_move).find((seat) => !isDone(position, seat));
  with: "const open = (seat) => !isDone(position, seat);\n  const next = seatsIn(position).find((seat) => seat > position.to_move && open(seat)) ?? seatsAfter(position, position.starter - 1).find(open);"

- id: stashing-keeps-the-turn
  rules:
  - turn
  mistake: A seat that stashes draws again.
  contradicts: B3
  replace: else position.to_move = next;
  with: else if (verb !== "stash") position.to_move = next;

- id: turn-wraps-to-starter
  rules: [turn]
  mistake: After the last seat, the turn goes back to `starter`.
  contradicts: B3
  replace: else position.to_move = next;
  with: 'else position.to_move = next < position.to_move && position.to_move === seatCount(position) - 1 && position.starter !== position.to_move && !isDone(position, position.starter) ? position.starter : next;'

- id: legal-omits-stashing-a-penny-card
  rules: [turn]
  mistake: '`legal` omits `stash` for a Good or Evil card, though it is accepted.'
  contradicts: protocol
  replace:
  - 'return isFull ? actions :'
  - function legalTurns(position, { unloading })
  - module.exports = {
  with:
  - 'return isFull || (!all && suitOf(card) !== NEUTRAL) ? actions :'
  - function legalTurns(position, { unloading }, all)
  - 'module.exports = { accepts: (listed, words, position, rulings) => listed || (position.phase === "play" && legalTurns(position, rulings, true).includes(words.join(" "))),'

- id: fourth-stash-accepted
  rules: [stash-limit]
  mistake: A fourth card is accepted into a stash, though `legal` is right.
  contradicts: B4
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "stash" && position.phase === "play" && words.length === 1 && words[0] === position.deck[0] && position.stashes[position.to_move].length === 3),'

- id: stash-holds-two
  rules: [stash-limit]
  mistake: A seat with two stashed cards may not stash a third.
  contradicts: B4
  replace: return isFull ? actions
  with: return stash.length >= STASH_SIZE - 1 ? actions

- id: rejected-stash-moves-penny
  rules: [stash-limit]
  mistake: Stashing to a full stash is rejected, but the penny has already moved.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => { if (!listed && verb === "stash" && position.phase === "play" && words[0] === position.deck[0]) movePenny(position, words[0]); return listed; },'

- id: full-stash-may-make-room
  rules: [stash-limit]
  mistake: A seat with a full stash may stash if it unloads in the same turn.
  contradicts: B4
  rulings: {unloading: any_turn}
  replace: return isFull ? actions
  with: return isFull ? actions.concat(withUnloads(`stash ${card}`, afterStash, 1, room))

- id: stash-limited-by-room
  rules: [stash-limit]
  mistake: A seat may not stash more cards than its abacus has room for.
  contradicts: B3
  replace: return isFull ? actions
  with: return isFull || stash.length >= room ? actions

- id: stash-limit-checked-afterwards
  rules:
  - stash-limit
  mistake: The limit is checked at the end of the turn, so a fourth card may be stashed if one is then unloaded.
  contradicts: B4
  rulings:
    unloading: any_turn
  replace: 'return isFull ? actions : actions.concat('
  with: 'return isFull ? actions.concat(withUnloads(`stash ${card}`, afterStash, 1, room)) : actions.concat('

- id: stash-limited-by-abacus-room
  rules:
  - stash-limit
  mistake: A seat may not stash once its stash would more than fill the room on its abacus.
  contradicts: B3
  replace: 'return isFull ? actions : actions.concat('
  with: 'return isFull || stash.length > room ? actions : actions.concat('

- id: lone-seat-may-overfill-stash
  rules: [stash-limit]
  mistake: The last seat not done may stash a fourth card.
  contradicts: B4
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "stash" && position.phase === "play" && words.join() === position.deck[0] && seatsIn(position).filter((seat) => !isDone(position, seat)).length === 1),'

- id: last-card-may-overfill-stash
  rules: [stash-limit]
  mistake: The last card of the deck may be stashed as a fourth.
  contradicts: B4
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "stash" && position.phase === "play" && words.join() === position.deck.join()),'

- id: unload-in-stash-order
  rules: [unload]
  mistake: Unloaded cards reach the abacus in stash order, not the order named.
  contradicts: B5
  replace: unload(position, unloaded);
  with: unload(position, position.stashes[position.to_move].filter((other) => unloaded.includes(other)));

- id: unload-is-compulsory
  rules: [unload]
  mistake: A seat with a full stash must unload a card if one fits.
  contradicts: B5
  replace: afterAbacus, 0, room - 1
  with: 'afterAbacus, isFull && room > 1 ? 1 : 0, room - 1'

- id: unload-at-most-two
  rules: [unload]
  mistake: No more than two cards can be unloaded in a turn.
  contradicts: B5
  replace: afterAbacus, 0, room - 1
  with: afterAbacus, 0, Math.min(2, room - 1)

- id: unload-after-third-stash
  rules: [unload]
  mistake: A seat may unload on the turn in which it stashes its third card.
  departs: unloading
  replace: unloading === "any_turn" ?
  with: unloading === "any_turn" || stash.length === 2 ?

- id: unload-same-card-twice
  rules: [unload]
  mistake: An unload that names a stashed card twice is accepted, though `legal` is right.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "abacus" && position.phase === "play" && words.length <= roomOf(position, position.to_move) && legal(position, rulings).includes([verb, words[0], ...new Set(words.slice(1))].join(" "))),'

- id: overlong-unload-cut-short
  rules: [unload]
  mistake: An unload that would overfill the abacus is accepted and cut short.
  departs: fifth_card
  replace:
    - module.exports = {
    - unload(position, unloaded);
  with:
    - 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "abacus" && position.phase === "play" && legal(position, rulings).includes([verb, ...words.slice(0, roomOf(position, position.to_move))].join(" "))),'
    - unload(position, unloaded.slice(0, roomOf(position, position.to_move)));

- id: just-stashed-card-stays
  rules: [unload]
  mistake: The card just stashed cannot be unloaded.
  departs: unloading
  rulings: {unloading: any_turn}
  replace: '[...stash, card]'
  with: stash

- id: stash-turn-loses-a-place
  rules: [unload]
  mistake: A stashed card is counted as taking a place on the abacus, so one card fewer can be unloaded.
  departs: unloading
  rulings: {unloading: any_turn}
  replace: afterStash, 0, room)
  with: afterStash, 0, room - 1)

- id: unload-one-card-at-most
  rules:
  - unload
  mistake: At most one stashed card may follow the drawn one.
  contradicts: B5
  replace: afterAbacus, 0, room - 1)
  with: afterAbacus, 0, Math.min(1, room - 1))

- id: unload-three-in-stash-order
  rules:
  - unload
  mistake: Unloading the whole stash takes a short cut that appends it in the order stashed.
  contradicts: B5
  replace: '  unload(position, unloaded);'
  with: '  unload(position, unloaded.length === 3 && position.stashes[position.to_move].length === 3 ? [...position.stashes[position.to_move]] : unloaded);'

- id: unload-removes-by-value
  rules:
  - unload
  mistake: Unloaded cards are looked up by value alone, so the first stashed card of that value is the one moved.
  contradicts: B5
  replace: '  unload(position, unloaded);'
  with: "  const left = [...position.stashes[position.to_move]];\n  unload(position, unloaded.map((named) => left.splice(left.findIndex((c) => valueOf(c) === valueOf(named)), 1)[0]));"

- id: legal-unloads-from-first-seat
  rules: [unload]
  mistake: '`legal` lists unloadings only for the lowest seat still in, though they are accepted from any.'
  contradicts: protocol
  replace:
  - 'const afterAbacus = isFull || unloading !== "full_stash" ? stash : [];'
  - function legalTurns(position, { unloading })
  - module.exports = {
  with:
  - 'const afterAbacus = (isFull && (all || position.to_move === seatsIn(position)[0])) || unloading !== "full_stash" ? stash : [];'
  - function legalTurns(position, { unloading }, all)
  - 'module.exports = { accepts: (listed, words, position, rulings) => listed || (position.phase === "play" && legalTurns(position, rulings, true).includes(words.join(" "))),'

- id: unload-matches-by-value
  rules: [unload]
  mistake: Unloading moves the first stashed card of the value named, whatever its suit.
  contradicts: B5
  replace: '  stashes[seat] = stashes[seat].filter((card) => !cards.includes(card));'
  with: |2-
      cards = cards.map((card) => stashes[seat].find((each) => valueOf(each) === valueOf(card) && (each === card || !cards.includes(each))));
      stashes[seat] = stashes[seat].filter((card) => !cards.includes(card));

- id: any-abacus-not-on-last-card
  rules: [unload, empty-deck]
  mistake: Under `any_abacus`, the last card of the deck allows no free unloading.
  departs: unloading
  rulings: {unloading: any_abacus}
  replace: 'const afterAbacus = isFull || unloading !== "full_stash" ? stash : [];'
  with: 'const afterAbacus = isFull || position.deck.length > 1 ? stash : [];'

- id: any-turn-not-on-last-card
  rules: [unload, empty-deck]
  mistake: Under `any_turn`, the last card of the deck allows no free unloading.
  departs: unloading
  rulings: {unloading: any_turn}
  replace: 'const afterAbacus = isFull || unloading !== "full_stash" ? stash : [];'
  with: 'const afterAbacus = isFull || position.deck.length > 1 ? stash : [];'

- id: any-turn-free-unload-in-stash-order
  rules: [unload]
  mistake: A stash of two unloads in stash order.
  contradicts: B5
  rulings: {unloading: any_turn}
  replace: ['  abacuses[seat].push(...cards);', '  stashes[seat] = stashes']
  with:
  - '  abacuses[seat].push(...(was.length === 2 ? was.filter((card) => cards.includes(card)) : cards));'
  - |2-
      const was = stashes[seat];
      stashes[seat] = stashes

- id: first-done-ends-round
  rules: [done]
  mistake: The round ends as soon as one seat is done.
  contradicts: B6
  replace: if (next === undefined) endRound(position, rulings);
  with: if (next === undefined || isDone(position, position.to_move)) endRound(position, rulings);

- id: last-seat-cut-short
  rules: [done]
  mistake: The round ends when no seat but the mover is left to play.
  contradicts: B6
  replace: if (next === undefined) endRound(position, rulings);
  with: if (next === undefined || next === position.to_move) endRound(position, rulings);

- id: empty-deck-before-done
  rules: [done]
  mistake: A round that is completed with the last card of the deck is void.
  contradicts: B7
  rulings: {empty_deck: redeal}
  replace: if (next === undefined) endRound(position, rulings);
  with: if (next === undefined && position.deck.length > 0) endRound(position, rulings);

- id: done-seat-returns-stash
  rules: [done]
  mistake: A seat that is done puts its stash under the deck.
  departs: empty_deck
  replace: unload(position, unloaded);
  with: unload(position, unloaded); if (isDone(position, position.to_move)) position.deck.push(...position.stashes[position.to_move].splice(0));

- id: leftover-stash-scores
  rules: [done]
  mistake: Cards left in a stash count in the score that decides who goes out.
  contradicts: B10
  replace: scoreOf(position.abacuses[seat])
  with: scoreOf(position.abacuses[seat].concat(position.stashes[seat]))

- id: last-card-voids-finished-round
  rules:
  - done
  mistake: The empty deck is noticed first, so a round finished by the last card is made void.
  contradicts: B7
  rulings:
    empty_deck: redeal
  replace: "if (next === undefined) endRound(position, rulings);\n  else if (position.deck.length === 0) runOut(position, rulings);"
  with: "if (position.deck.length === 0) runOut(position, rulings);\n  else if (next === undefined) endRound(position, rulings);"

- id: done-seat-returns-its-stash
  rules:
  - done
  mistake: A seat that becomes done puts its leftover stash under the deck.
  departs: empty_deck
  replace: const next = seatsAfter(position, position.to_move).find((seat) => !isDone(position, seat));
  with: "if (isDone(position, position.to_move)) position.deck.push(...position.stashes[position.to_move].splice(0));\n  const next = seatsAfter(position, position.to_move).find((seat) => !isDone(position, seat));"

- id: last-card-always-starts-filling
  rules: [done, empty-deck]
  mistake: The last card of the deck starts the filling even when it leaves every seat done.
  contradicts: B7
  replace: |-
    if (next === undefined) endRound(position, rulings);
      else if
  with: |-
    if (next === undefined && position.deck.length === 0) position.phase = "fill";
      else if (next === undefined) endRound(position, rulings);
      else if

- id: seats-below-starter-cut-short
  rules: [done]
  mistake: With a later starter, the round ends as soon as the seats from `starter` up are done.
  contradicts: B6
  replace: |-
    if (next === undefined) endRound(position, rulings);
      else if
  with: |-
    if (seatsIn(position).every((seat) => seat < position.starter || isDone(position, seat))) endRound(position, rulings);
      else if

- id: stash-turn-never-ends-round
  rules: [done, unload]
  mistake: The end of the round is not checked after `stash`.
  contradicts: B7
  rulings: {unloading: any_turn}
  replace: |-
    if (next === undefined) endRound(position, rulings);
      else if
  with: |-
    if (next === undefined && verb === "stash") return;
      if (next === undefined) endRound(position, rulings);
      else if

- id: stashing-leaves-penny
  rules: [penny]
  mistake: The penny does not move to a card that is stashed.
  contradicts: B7
  replace: movePenny(position, card);
  with: if (verb !== "stash" || position.penny === null) movePenny(position, card);

- id: unloading-moves-penny
  rules: [penny]
  mistake: The penny moves to Good and Evil cards as they are unloaded.
  contradicts: B7
  replace: unload(position, unloaded);
  with: unload(position, unloaded); for (const other of unloaded) movePenny(position, other);

- id: filling-moves-penny
  rules: [penny]
  mistake: The penny moves to Good and Evil cards that fill an abacus.
  contradicts: B7
  replace: unload(position, cards);
  with: unload(position, cards); for (const card of cards) movePenny(position, card);

- id: last-card-leaves-penny
  rules: [penny]
  mistake: The last card of the deck does not take the penny.
  contradicts: B7
  replace: movePenny(position, card);
  with: if (position.deck.length > 0) movePenny(position, card);

- id: final-turn-leaves-penny
  rules: [penny]
  mistake: The card drawn in the last turn of a round does not take the penny.
  contradicts: B7
  replace: movePenny(position, card);
  with: if (seatsIn(position).some((seat) => !isDone(position, seat))) movePenny(position, card);

- id: penny-ignores-stashed-draws
  rules:
  - penny
  mistake: The penny moves to a stashed card only if it is on no card yet.
  contradicts: B7
  replace: '  movePenny(position, card);'
  with: '  if (verb !== "stash" || position.penny === null) movePenny(position, card);'

- id: penny-follows-unload-after-neutral
  rules:
  - penny
  mistake: After a Neutral draw the penny goes to the first Good or Evil card unloaded.
  contradicts: B9
  replace: '  movePenny(position, card);'
  with: '  movePenny(position, [card, ...unloaded].find((c) => suitOf(c) !== NEUTRAL) ?? card);'

- id: penny-misses-last-card
  rules:
  - penny
  mistake: The empty deck is handled before the penny moves, so the last card of the deck never takes it.
  contradicts: B7
  replace: '  movePenny(position, card);'
  with: '  if (position.deck.length > 0) movePenny(position, card);'

- id: refused-unload-moves-penny
  rules: [penny, unload]
  mistake: An unloading that is refused still puts the penny on the top card.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (verb === "abacus" && words.length > 1 && words[0] === position.deck[0] && position.phase === "play" && position.stashes[position.to_move].length === 3 && movePenny(position, words[0])),'

- id: any-abacus-unload-moves-penny
  rules: [penny, unload]
  mistake: Under `any_abacus`, unloading from a stash that is not full moves the penny.
  contradicts: B7
  rulings: {unloading: any_abacus}
  replace: '  movePenny(position, card);'
  with: |2-
      movePenny(position, card);
      if (position.stashes[position.to_move].length < 3 && verb === "abacus") unloaded.forEach((each) => movePenny(position, each));

- id: any-turn-unload-moves-penny
  rules: [penny, unload]
  mistake: Under `any_turn`, unloading from a stash that is not full moves the penny.
  contradicts: B7
  rulings: {unloading: any_turn}
  replace: '  movePenny(position, card);'
  with: |2-
      movePenny(position, card);
      if (position.stashes[position.to_move].length < 3 && verb === "abacus") unloaded.forEach((each) => movePenny(position, each));

- id: stash-unload-skips-penny
  rules: [penny, unload]
  mistake: A card that is stashed and unloaded at once does not get the penny.
  contradicts: B7
  rulings: {unloading: any_turn}
  replace: '  movePenny(position, card);'
  with: '  if (!unloaded.includes(card)) movePenny(position, card);'

- id: fill-from-lowest-seat
  rules: [empty-deck]
  mistake: Seats fill in rising order, not going round from the last to move.
  departs: fill_order
  replace: seatsAfter(position, position.to_move).find(canFill)
  with: seatsIn(position).find(canFill)

- id: last-mover-fills-first
  rules: [empty-deck]
  mistake: The seat that drew the last card fills first, not last.
  departs: fill_order
  replace: seatsAfter(position, position.to_move).find(canFill)
  with: seatsAfter(position, position.to_move - 1).find(canFill)

- id: last-mover-never-fills
  rules: [empty-deck]
  mistake: When the seat that drew the last card is the only one left to fill, the round ends without it.
  departs: empty_deck
  replace: seatsAfter(position, position.to_move).find(canFill)
  with: seatsAfter(position, position.to_move).slice(0, -1).find(canFill)

- id: partial-fill-accepted
  rules: [empty-deck]
  mistake: A fill that moves fewer cards than it could is accepted, though `legal` is right.
  contradicts: protocol
  replace: module.exports = {
  with: 'module.exports = { accepts: (listed, [verb, ...words], position, rulings) => listed || (verb === "fill" && words.length > 0 && legal(position, rulings).some((action) => action.startsWith(`fill ${words.join(" ")} `))),'

- id: fill-lists-one-order
  rules: [empty-deck]
  mistake: '`legal` has one order of each choice of cards to fill with, though all are accepted.'
  contradicts: protocol
  replace:
    - if (position.phase === "fill") return legalFills(position);
    - module.exports = {
  with:
    - if (position.phase === "fill") return legalFills(position).filter((action) => action === ["fill", ...action.split(" ").slice(1).sort()].join(" "));
    - 'module.exports = { accepts: (listed, [verb, ...words], position) => listed || (position.phase === "fill" && legalFills(position).includes([verb, ...words].join(" "))),'

- id: short-abacus-scores-zero
  rules: [empty-deck]
  mistake: When the deck runs out, an abacus that is not full counts as 0.
  departs: empty_deck
  rulings: {empty_deck: score}
  replace: scoreOf(position.abacuses[seat])
  with: '(isDone(position, seat) ? scoreOf(position.abacuses[seat]) : 0)'

- id: filling-starts-with-last-drawer
  rules:
  - empty-deck
  mistake: The seat that drew the last card fills first, not last.
  departs: fill_order
  replace: const next = seatsAfter(position, position.to_move).find(canFill);
  with: const next = seatsAfter(position, position.to_move - 1).find(canFill);

- id: fill-may-be-partial
  rules:
  - empty-deck
  mistake: A seat may fill with fewer cards than it can.
  departs: empty_deck
  replace: stash, count, count)
  with: stash, 1, count)

- id: single-card-fill-is-automatic
  rules:
  - empty-deck
  mistake: A seat with only one possible fill has it made for it, with no action.
  departs: empty_deck
  replace: "  position.phase = \"fill\";\n  position.to_move = next;"
  with: "  position.phase = \"fill\";\n  position.to_move = next;\n  if (position.stashes[next].length === 1) fill(position, [...position.stashes[next]], rulings);"

- id: short-rows-escape-elimination
  rules:
  - empty-deck
  mistake: When the deck runs out, only full abacuses are compared, if there are two or more.
  departs: empty_deck
  rulings:
    empty_deck: score
  replace: "    const seats = seatsIn(position);\n    const scores"
  with: "    const full = seatsIn(position).filter((seat) => isDone(position, seat));\n    const seats = full.length > 1 ? full : seatsIn(position);\n    const scores"

- id: filling-wraps-to-starter
  rules: [empty-deck]
  mistake: After the last seat, the filling goes on from `starter`.
  departs: fill_order
  replace: const next = seatsAfter(position, position.to_move).find(canFill);
  with: |-
    const after = seatsAfter(position, position.to_move).filter(canFill);
      const next = after.find((seat) => seat > position.to_move) ?? after.find((seat) => seat >= position.starter) ?? after[0];

- id: filling-resets-starter
  rules: [empty-deck, next-round]
  mistake: When the filling begins, `starter` becomes the lowest seat still in.
  departs: starter
  replace: position.phase = "fill";
  with: |-
    position.phase = "fill";
      position.starter = seatsIn(position)[0];

- id: only-short-seat-never-fills
  rules: [empty-deck]
  mistake: If the seat that drew the last card is the only one short, it does not fill.
  departs: empty_deck
  replace: const next = seatsAfter(position, position.to_move).find(canFill);
  with: |-
    const short = seatsAfter(position, position.to_move).filter(canFill);
      const next = position.phase === "play" && short[0] === position.to_move ? undefined : short[0];

- id: score-tie-spares
  rules: [empty-deck, tie]
  mistake: When the deck runs out, a shared losing score puts nobody out.
  departs: tie
  rulings: {empty_deck: score}
  replace: else if (rulings.empty_deck === "score") endRound(position, rulings);
  with: 'else if (rulings.empty_deck === "score") endRound(position, { ...rulings, tie: "nobody" });'

- id: filling-looks-ahead-by-count
  rules: [empty-deck]
  mistake: The filling looks ahead as many places as there are seats still in.
  departs: empty_deck
  replace: const canFill = (seat) => !isDone(position, seat) && position.stashes[seat].length > 0;
  with: const canFill = (seat) => ((seat - position.to_move + seatCount(position) - 1) % seatCount(position)) < seatsIn(position).length && !isDone(position, seat) && position.stashes[seat].length > 0;

- id: leading-neutral-adds
  rules: [score]
  mistake: A Neutral card in first place starts the score at its value.
  contradicts: B10
  replace: else score *= valueOf(card);
  with: 'else score = card === abacus[0] ? valueOf(card) : score * valueOf(card);'

- id: zero-multiplied-as-one
  rules: [score]
  mistake: A Neutral card treats a score that has come back to 0 as 1.
  contradicts: B12
  replace: else score *= valueOf(card);
  with: 'else score = (score === 0 && suitOf(abacus[0]) !== NEUTRAL ? 1 : score) * valueOf(card);'

- id: multiplication-first
  rules: [score]
  mistake: A Neutral card multiplies only the term before it.
  contradicts: B10
  replace:
    - let score = 0;
    - if (suitOf(card) === GOOD) score +=
    - else score *= valueOf(card);
  with:
    - let score = 0; let before = 0;
    - if (suitOf(card) !== NEUTRAL) before = score; if (suitOf(card) === GOOD) score +=
    - else score = before + (score - before) * valueOf(card);

- id: negative-score-not-multiplied
  rules: [score]
  mistake: A Neutral card leaves a score below zero as it is.
  contradicts: B12
  replace: else score *= valueOf(card);
  with: else if (score > 0) score *= valueOf(card);

- id: zero-midway-multiplied-as-one
  rules:
  - score
  mistake: A running score that has come back to 0 is taken as unset, and multiplied as 1.
  contradicts: B12
  replace: else score *= valueOf(card);
  with: 'else score = (score || (abacus.slice(0, abacus.indexOf(card)).some((c) => suitOf(c) !== NEUTRAL) ? 1 : 0)) * valueOf(card);'

- id: reported-score-clamped
  rules: [score]
  mistake: '`scores` stops at 9999 and -9999.'
  contradicts: B12
  replace: position.abacuses.map(scoreOf);
  with: position.abacuses.map((abacus) => Math.max(-9999, Math.min(9999, scoreOf(abacus))));

- id: score-floor
  rules: [score]
  mistake: A score cannot fall below -9999.
  contradicts: B12
  replace: '  return score;'
  with: '  return Math.max(score, -9999);'

- id: out-seats-compete-at-zero
  rules: [elimination]
  mistake: Seats that are out take part with a score of 0, which can save the real loser.
  contradicts: B8
  replace: 'Math.min(...scores) : Math.max(...scores)'
  with: 'Math.min(...position.abacuses.map(scoreOf)) : Math.max(...position.abacuses.map(scoreOf))'

- id: highest-starts-from-zero
  rules: [elimination]
  mistake: The search for the highest score starts from 0, so nobody goes out when all are below it.
  contradicts: B8
  replace: Math.max(...scores)
  with: Math.max(0, ...scores)

- id: scores-sorted-as-text
  rules: [elimination]
  mistake: The lowest and highest scores are found by sorting them as text.
  contradicts: B8
  replace: 'Math.min(...scores) : Math.max(...scores)'
  with: '[...scores].sort()[0] : [...scores].sort().at(-1)'

- id: loser-by-index
  rules: [elimination]
  mistake: The loser's place among the seats still in is taken for its seat number.
  contradicts: B8
  replace: seats.filter((_, index) => scores[index] === losing)
  with: '[...scores.keys()].filter((index) => scores[index] === losing && !position.out.includes(index))'

- id: stashed-penny-eliminates-nobody
  rules: [elimination]
  mistake: Nobody goes out if the penny's card is still in a stash.
  contradicts: B8
  replace: if (position.penny !== null) {
  with: if (position.abacuses.flat().includes(position.penny)) {

- id: sentinel-of-999
  rules:
  - elimination
  mistake: The search for the extreme score starts from 999 or -999 and clamps to it, so scores beyond it look equal.
  contradicts: B8
  replace: seats.map((seat) => scoreOf(position.abacuses[seat]));
  with: seats.map((seat) => Math.max(-999, Math.min(999, scoreOf(position.abacuses[seat]))));

- id: furthest-from-zero-goes-out
  rules:
  - elimination
  mistake: Scores are compared by size, without their signs.
  contradicts: B8
  replace: seats.map((seat) => scoreOf(position.abacuses[seat]));
  with: seats.map((seat) => Math.abs(scoreOf(position.abacuses[seat])));

- id: ranking-clamps-scores
  rules: [elimination]
  mistake: Scores are ranked as if they stopped at 999 and -999.
  contradicts: B8
  replace: const scores = seats.map((seat) => scoreOf(position.abacuses[seat]));
  with: const scores = seats.map((seat) => Math.max(-999, Math.min(999, scoreOf(position.abacuses[seat]))));

- id: stashed-good-penny-is-evil
  rules: [elimination, penny]
  mistake: A penny that is on no abacus counts as Evil.
  contradicts: B8
  replace: suitOf(position.penny) === GOOD ?
  with: suitOf(position.penny) === GOOD && position.abacuses.flat().includes(position.penny) ?

- id: stashed-evil-penny-is-good
  rules: [elimination, penny]
  mistake: A penny that is on no abacus counts as Good.
  contradicts: B8
  replace: suitOf(position.penny) === GOOD ?
  with: suitOf(position.penny) === GOOD || !position.abacuses.flat().includes(position.penny) ?

- id: seats-below-starter-not-ranked
  rules: [elimination]
  mistake: The seats below `starter` are left out of the ranking.
  contradicts: B8
  replace: |-
    const seats = seatsIn(position);
        const scores
  with: |-
    const seats = seatsIn(position).filter((seat) => seat >= position.starter);
        const scores

- id: loser-counted-from-starter
  rules: [elimination]
  mistake: The loser's seat is counted from `starter`.
  contradicts: B8
  replace: position.out.push(...losers);
  with: position.out.push(...losers.map((seat) => seats[(seats.indexOf(seat) + seats.indexOf(position.starter)) % seats.length]));

- id: tie-puts-first-out
  rules: [tie]
  mistake: Of the seats that tie, only the lowest goes out.
  departs: tie
  replace: position.out.push(...losers)
  with: position.out.push(losers[0])

- id: all-tied-counts-out-seats
  rules: [tie]
  mistake: A tie of all the seats still in puts them all out if some seat was out already.
  departs: full_tie
  replace:
    - areSpared(losers, seats, rulings))
    - seatsIn(position).length === 1
  with:
    - areSpared(losers, position.stashes, rulings))
    - seatsIn(position).length <= 1

- id: tie-must-leave-two
  rules: [tie]
  mistake: Tied seats are spared if only one seat would be left.
  departs: tie
  replace: 'losers.length === seats.length :'
  with: 'losers.length > 1 && losers.length >= seats.length - 1 :'

- id: any-tie-spares-loser
  rules: [tie]
  mistake: Nobody goes out if any two seats share a score.
  contradicts: B8
  rulings: {tie: nobody}
  replace: if (!areSpared(losers, seats, rulings))
  with: if (!areSpared(losers, seats, rulings) && (rulings.tie === "all" || new Set(scores).size === scores.length))

- id: all-tied-counts-every-seat
  rules:
  - tie
  mistake: The exception for a tie of everyone compares with the seat count at the table, so the last seats in can all go out.
  departs: full_tie
  replace:
  - areSpared(losers, seats, rulings)) position
  - seatsIn(position).length === 1;
  with:
  - areSpared(losers, position.stashes, rulings)) position
  - seatsIn(position).length <= 1;

- id: any-tie-spares-the-loser
  rules:
  - tie
  mistake: Any two equal scores spare the loser, even when the tie is for another score.
  contradicts: B8
  rulings:
    tie: nobody
  replace: if (!areSpared(losers, seats, rulings))
  with: if (!areSpared(losers, seats, rulings) && !(rulings.tie === "nobody" && new Set(scores).size < scores.length))

- id: tie-puts-out-first-seat
  rules:
  - tie
  mistake: Of the seats tied for the losing score, only the lowest goes out.
  departs: tie
  replace: position.out.push(...losers);
  with: position.out.push(losers[0]);

- id: near-scores-tie
  rules: [tie, elimination]
  mistake: A score one away from the losing score ties with it.
  contradicts: B8
  replace: const losers = seats.filter((_, index) => scores[index] === losing);
  with: const losers = seats.filter((_, index) => Math.abs(scores[index] - losing) <= 1);

- id: opposite-scores-tie
  rules: [tie]
  mistake: Scores of the same size tie, whatever their signs.
  contradicts: B8
  replace: const losers = seats.filter((_, index) => scores[index] === losing);
  with: const losers = seats.filter((_, index) => Math.abs(scores[index]) === Math.abs(losing));

- id: full-tie-under-evil
  rules: [tie]
  mistake: A tie of every seat spares them only under a Good penny; under an Evil one the first goes out.
  departs: full_tie
  replace: if (!areSpared(losers, seats, rulings)) position.out.push(...losers);
  with: |-
    if (!areSpared(losers, seats, rulings)) position.out.push(...losers);
        else if (losers.length === seats.length && suitOf(position.penny) === EVIL) position.out.push(losers[0]);

- id: tie-after-filling-spares
  rules: [tie, empty-deck]
  mistake: After a filling, a shared losing score puts nobody out.
  departs: tie
  replace: if (!areSpared(losers, seats, rulings))
  with: 'if (!areSpared(losers, seats, position.phase === "fill" ? { tie: "nobody" } : rulings))'

- id: out-seats-tie-at-zero
  rules: [tie]
  mistake: A seat that is out counts towards a tie of all at 0.
  contradicts: B8
  replace: if (!areSpared(losers, seats, rulings)) position.out.push(...losers);
  with: 'if (!areSpared(losing === 0 ? losers.concat(position.out) : losers, seats, rulings)) position.out.push(...losers);'

- id: tie-puts-three-out-at-most
  rules: [tie]
  mistake: Three tied seats at most go out.
  departs: tie
  replace: if (!areSpared(losers, seats, rulings)) position.out.push(...losers);
  with: if (!areSpared(losers, seats, rulings)) position.out.push(...losers.slice(0, 3));

- id: penny-survives-round
  rules: [match]
  mistake: The penny stays on its card after a round in which nobody has gone out yet.
  departs: convention
  replace: position.penny = null;
  with: if (position.out.length > 0) position.penny = null;

- id: stashes-survive-round
  rules: [match]
  mistake: Cards left in the stash of a seat that is out are not gathered in.
  departs: convention
  replace:
    - position.deck = [...DECK];
    - position.stashes.map(() => [])
  with:
    - position.deck = DECK.filter((card) => !position.out.some((seat) => position.stashes[seat].includes(card)));
    - 'position.stashes.map((stash, seat) => (position.out.includes(seat) ? stash : []))'

- id: one-round-ends-without-loser
  rules: [match]
  mistake: The game is over after one round even if nobody went out.
  departs: match
  rulings: {match: one_round}
  replace: 'position.out.length > 0 :'
  with: 'true :'

- id: one-round-needs-one-loser
  rules: [match]
  mistake: The game goes on if a tie puts out more than one seat and leaves several in.
  departs: match
  rulings: {match: one_round}
  replace: 'position.out.length > 0 :'
  with: 'position.out.length === 1 || seatsIn(position).length === 1 :'

- id: penny-survives-the-round
  rules:
  - match
  mistake: The penny is not cleared between rounds.
  departs: convention
  replace: '  position.penny = null;

    '
  with: ''

- id: filling-never-ends-game
  rules: [match, empty-deck]
  mistake: A round that ends by filling is always followed by another.
  contradicts: protocol
  replace: if (isOver) position
  with: if (isOver && (position.phase !== "fill" || rulings.match === "one_round")) position

- id: score-never-ends-game
  rules: [match, empty-deck]
  mistake: A round that ends with the deck is always followed by another.
  contradicts: protocol
  rulings: {empty_deck: score}
  replace: else if (rulings.empty_deck === "score") endRound(position, rulings);
  with: |-
    else if (rulings.empty_deck === "score") {
        endRound(position, rulings);
        position.phase = "shuffle";
      }

- id: void-round-keeps-starter
  rules: [next-round]
  mistake: After a void round the same seat starts again.
  departs: starter
  rulings: {empty_deck: redeal}
  replace: else continueMatch(position, rulings);
  with: else { const { starter } = position; continueMatch(position, rulings); position.starter = starter; }

- id: starter-may-be-out
  rules: [next-round]
  mistake: The next seat starts, even if it is out.
  contradicts: B8
  replace: position.starter = seats[0];
  with: 'position.starter = starter === "rotate" ? (position.starter + 1) % seatCount(position) : seats[0];'

- id: beaten-starter-resets-rotation
  rules: [next-round]
  mistake: When the starter goes out, the lowest seat still in starts next.
  departs: starter
  replace: starter === "rotate" ?
  with: starter === "rotate" && !position.out.includes(position.starter) ?

- id: starter-follows-last-mover
  rules: [next-round]
  mistake: The next starter is the seat after the one that moved last.
  departs: starter
  replace: position.to_move = null;
  with: if (rulings.starter === "rotate") position.starter = position.to_move; position.to_move = null;

- id: lowest-starter-is-seat-zero
  rules: [next-round]
  mistake: Seat 0 starts even when it is out.
  contradicts: B8
  rulings: {starter: lowest}
  replace: ": seatsIn(position);\n  position.phase"
  with: ": [0];\n  position.phase"

- id: starter-rotates-twice-when-out
  rules:
  - next-round
  mistake: A starter that went out is first replaced by the next seat, and the rotation then moves on again.
  departs: starter
  replace: position.starter = seats[0];
  with: 'position.starter = starter === "rotate" && position.out.includes(position.starter) ? seats[1] : seats[0];'

- id: last-mover-sets-next-starter
  rules:
  - next-round
  mistake: The next round is begun by the seat after the one that moved last.
  departs: starter
  replace:
  - '  position.to_move = null;'
  - else prepareNextRound(position, rulings);
  with:
  - "  const last = position.to_move;\n  position.to_move = null;"
  - "else {\n    position.starter = last;\n    prepareNextRound(position, rulings);\n  }"

- id: start-never-wraps
  rules: [next-round]
  mistake: The start stays with the last seat instead of wrapping round to seat 0.
  departs: starter
  replace: position.starter = seats[0];
  with: 'position.starter = seats[0] === 0 && seats.includes(position.starter) && starter === "rotate" ? position.starter : seats[0];'

- id: start-skips-one-out-seat
  rules: [next-round]
  mistake: The start passes over one seat that is out, but not two.
  contradicts: B8
  replace: position.starter = seats[0];
  with: |-
    const step = (n) => (position.starter + n) % seatCount(position);
      position.starter = starter === "rotate" ? step(position.out.includes(step(1)) ? 2 : 1) : seats[0];

- id: score-starter-from-mover
  rules: [next-round, empty-deck]
  mistake: Under `score`, the start passes on from the drawer of the last card.
  departs: starter
  rulings: {empty_deck: score}
  replace: else if (position.deck.length === 0) runOut(position, rulings);
  with: 'else if (position.deck.length === 0) runOut(Object.assign(position, { starter: position.to_move }), rulings);'

- id: score-keeps-starter
  rules: [next-round, empty-deck]
  mistake: When the deck runs out, the start goes to the lowest seat.
  departs: starter
  rulings: {empty_deck: score}
  replace: else if (rulings.empty_deck === "score") endRound(position, rulings);
  with: 'else if (rulings.empty_deck === "score") endRound(position, { ...rulings, starter: "lowest" });'

- id: void-round-starter-may-be-out
  rules: [next-round, empty-deck]
  mistake: After a void round the start passes to the next seat, even if it is out.
  contradicts: B8
  rulings: {empty_deck: redeal}
  replace: else continueMatch(position, rulings);
  with: |-
    else {
        const { starter } = position;
        continueMatch(position, rulings);
        position.starter = (starter + 1) % seatCount(position);
      }

- id: void-round-starter-never-wraps
  rules: [next-round, empty-deck]
  mistake: After a void round the start does not wrap round.
  departs: starter
  rulings: {empty_deck: redeal}
  replace: else continueMatch(position, rulings);
  with: |-
    else {
        const { starter } = position;
        continueMatch(position, rulings);
        position.starter = Math.max(starter, position.starter);
      }

- id: lowest-is-count-of-out
  rules: [next-round]
  mistake: The starter is the number of seats out, if seat 0 is.
  contradicts: B8
  rulings: {starter: lowest}
  replace: position.starter = seats[0];
  with: 'position.starter = position.out.includes(0) ? position.out.length : 0;'

- id: lowest-after-highest-out
  rules: [next-round]
  mistake: The starter follows the highest seat out.
  departs: starter
  rulings: {starter: lowest}
  replace: position.starter = seats[0];
  with: 'position.starter = position.out.includes(position.starter) ? seatsAfter(position, Math.max(...position.out))[0] : seats[0];'

- id: lowest-rotates-after-filling
  rules: [next-round, empty-deck]
  mistake: After a filling the start rotates even under `lowest`.
  departs: starter
  rulings: {starter: lowest}
  replace: starter === "rotate" ?
  with: starter === "rotate" || position.phase === "fill" ?

- id: no-stash-with-one-place-left
  rules: [turn]
  mistake: A seat with three cards on its abacus may not stash, though its stash has room.
  contradicts: B3
  replace: 'return isFull ? actions :'
  with: 'return isFull || room === 1 ? actions :'

- id: stash-of-two-at-five-seats
  rules: [stash-limit, turn]
  mistake: With five seats, a seat with two stashed cards may not stash a third.
  contradicts: B4
  replace: 'return isFull ? actions :'
  with: 'return isFull || (seatCount(position) === 5 && stash.length === 2) ? actions :'

- id: last-card-may-be-fourth-in-stash
  rules: [stash-limit]
  mistake: The last card of the deck may be put in a full stash.
  contradicts: B4
  replace: 'return isFull ? actions :'
  with: 'return isFull && position.deck.length > 1 ? actions :'

- id: unload-two-at-most
  rules: [unload]
  mistake: No more than two cards may be unloaded, even when three fit.
  contradicts: B5
  replace: afterAbacus, 0, room - 1)
  with: afterAbacus, 0, Math.min(2, room - 1))

- id: three-unloaded-in-stash-order
  rules: [unload]
  mistake: When the whole stash of three is unloaded on a turn, it goes in the order stashed and not the order named.
  contradicts: B5
  replace: '  unload(position, unloaded);'
  with: '  unload(position, unloaded.length === 3 ? position.stashes[position.to_move] : unloaded);'

- id: penny-follows-unloaded-after-neutral
  rules: [penny]
  mistake: When the drawn card is Neutral, the penny moves to the last Good or Evil card unloaded.
  contradicts: B9
  replace: '  movePenny(position, card);'
  with: "  movePenny(position, card);\n  if (suitOf(card) === NEUTRAL) for (const moved of unloaded) movePenny(position, moved);"

- id: penny-stale-on-last-card-of-deck
  rules: [penny]
  mistake: The penny does not move to the last card of the deck.
  contradicts: B7
  replace: if (suitOf(drawn) !== NEUTRAL) position.penny
  with: if (suitOf(drawn) !== NEUTRAL && position.deck.length > 0) position.penny

- id: penny-moves-on-fill
  rules: [penny, empty-deck]
  mistake: Filling an abacus from the stash moves the penny as if the cards were drawn.
  contradicts: B7
  replace: '  unload(position, cards);'
  with: "  unload(position, cards);\n  for (const card of cards) movePenny(position, card);"

- id: last-seat-gets-no-second-turn
  rules: [done, turn]
  mistake: With four or more seats, the round ends as soon as all the other seats are done, though the mover is not.
  contradicts: B6
  replace: .find((seat) => !isDone(position, seat));
  with: .find((seat) => !isDone(position, seat) && (seatCount(position) < 4 || seat !== position.to_move || position.deck.length === 0));

- id: fill-goes-in-front
  rules: [empty-deck, score]
  mistake: Cards that fill an abacus go in front of those that are there.
  contradicts: B11
  replace: '  unload(position, cards);'
  with: "  unload(position, cards);\n  const row = position.abacuses[position.to_move];\n  row.unshift(...row.splice(row.length - cards.length));"

- id: neutral-restarts-from-zero
  rules: [score]
  mistake: When Good and Evil cards have cancelled to 0, a Neutral card multiplies 1 instead.
  contradicts: B12
  replace: else score *= valueOf(card);
  with: 'else score = (score === 0 && abacus.some((other, at) => at < abacus.indexOf(card) && suitOf(other) !== NEUTRAL) ? 1 : score) * valueOf(card);'

- id: score-clamped-to-three-digits
  rules: [score]
  mistake: A score is held between -999 and 999.
  contradicts: B12
  replace: '  return score;'
  with: '  return Math.max(-999, Math.min(999, score));'

- id: loser-score-by-seat-number
  rules: [elimination]
  mistake: The scores of the seats still in are looked up by seat number, so after a lower seat is out the wrong seat, or none, goes out.
  contradicts: B8
  replace: seats.filter((_, index) => scores[index] === losing)
  with: seats.filter((seat) => scores[seat] === losing)

- id: earlier-losers-come-back
  rules: [elimination, match]
  mistake: The losers of a round replace the list of seats that are out, so earlier losers are back in the game.
  contradicts: B8
  replace: position.out.push(...losers);
  with: position.out = losers;
