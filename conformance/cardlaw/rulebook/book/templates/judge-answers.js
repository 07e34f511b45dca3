// What the rules make of a table, and what each other option would. Nothing here knows the page.
// judge.py joins the judge's files into one script, after `BOOK`, `rules` and the game's `game`.
// A text names a player as "seat 0" and a card by its id, and the page puts in the name and the face.

// What an option can change, the weightiest first.
const [RESULT, LEGALITY, DETAIL] = [0, 1, 2];
// The place of a card that was taken off the middle of an ordered pile.
const GAP = "-";

// A table is judged either by `piles`, which has the cards by pileId(), or by `moves`, each a seat
// and the words of an action. The other is kept, as are the piles and names of any further seats.
// `answers` has what the players told the judge when it asked. `everyone` has the names of those who
// began the game, once one of them is out.
function emptyTable(seats = game.usualSeats) {
  return { seats, isByMoves: false, piles: {}, moves: [], answers: {}, names: [], everyone: [] };
}

const isCard = (word) => Object.hasOwn(BOOK.cards, word);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const pileId = (name, seat, isDown) => `${name}.${seat}${isDown ? ".down" : ""}`;
const pileOf = (table, ...place) => (table.piles[pileId(...place)] ?? []).filter(isCard);
const nameOf = (table, seat) => table.names[seat]?.trim() || `Player ${seat + 1}`;
const without = (object, isDropped) =>
  Object.fromEntries(Object.entries(object).filter((entry) => !isDropped(...entry)));

const answering = (table, answers) => ({ ...table, answers: { ...table.answers, ...answers } });
const forgetting = (table, keys) => ({
  ...table,
  answers: without(table.answers, (key) => keys.includes(key)),
});

// Each place where a card can lie, as the arguments of pileId().
function places(seats) {
  const sides = game.hasFaceDown ? [false, true] : [false];
  const ofSeat = (seat) => game.piles.flatMap((name) => sides.map((side) => [name, seat, side]));
  return upTo(seats).flatMap(ofSeat);
}

const cardsMoved = (moves) => moves.map(({ words }) => game.cardOf(words)).filter(isCard);
const cardsLaid = (table) => places(table.seats).flatMap((place) => pileOf(table, ...place));
const cardsOf = (table) => (table.isByMoves ? cardsMoved(table.moves) : cardsLaid(table));
const cardsBut = (cards) => rules.DECK.filter((card) => !cards.includes(card));
const repeatedIn = (cards) => cards.find((card, index) => cards.indexOf(card) < index);

// The moves are followed as far as the first that is refused. `watch` sees the position after each.
function followed(table, rulings, watch) {
  const position = game.position(table, rulings);
  let ending = table.isByMoves ? null : game.endingOf(table, rulings);
  for (const [index, move] of table.isByMoves ? table.moves.entries() : []) {
    const why = refusalOf(move, ending ? settled(position, rulings, ending) : position, rulings);
    if (why) return { position, ending, refusal: { index, ...why } };
    ending = rules.move(position, move.words, rulings) || null;
    watch?.(position, move);
  }
  return { position, ending, refusal: null };
}

const followedUpTo = (table, rulings, count) =>
  followed({ ...table, moves: table.moves.slice(0, count) }, rulings);

function refusalOf({ seat, words }, position, rulings) {
  if (seat === (position.to_move ?? seat)) return rules.refusal(position, words, rulings);
  return { rule: "out-of-turn", reason: `seat ${position.to_move} is to move, not seat ${seat}` };
}

function settled(position, rulings, ending) {
  const next = structuredClone(position);
  rules.settle(next, rulings, ending);
  return next;
}

const seatless = (words) => ({ seat: null, words });
const unseated = (moves) => moves.map(({ words }) => seatless(words));

// A move without a seat is given to whoever is to move, once the moves before it are legal.
function seated(table, rulings) {
  const index = table.moves.findIndex(({ seat }) => seat === null);
  if (!table.isByMoves || index < 0) return table;
  const { position, ending, refusal } = followedUpTo(table, rulings, index);
  if (ending || refusal) return table;
  const move = { seat: position.to_move, words: game.action(table.moves[index].words, position) };
  return seated({ ...table, moves: table.moves.with(index, move) }, rulings);
}

function answerTo(entered, rulings) {
  const table = seated(entered, rulings);
  const { position, ending, refusal } = followed(table, rulings);
  return {
    ...{ table, rulings, position, ending, refusal },
    terms: rules.reckoning(position, rulings),
    totals: rules.scores(position, rulings),
    outcome: rules.outcome(position, rulings),
    next: ending ? settled(position, rulings, ending) : null,
  };
}

// A verdict has a `headline`, and may have `lines` under it, a `rule`, and `choices` of tables that
// answer it. Its `kind` is "empty", "question", "impossible", "unfinished" or "final". A question may
// have `cards` to tick, and is then told which are `ticked`.
function verdictOn(answer, ticked = []) {
  const { table, refusal } = answer;
  if (!refusal) return game.verdict(answer, ticked);
  const reseated = {
    label: "Give each move to whoever’s turn it is",
    table: { ...table, moves: unseated(table.moves) },
  };
  const choices = refusal.rule === "out-of-turn" ? [reseated] : [];
  return { kind: "impossible", headline: refusalText(refusal), rule: refusal.rule, choices };
}

const invitation = (headline, hint) => ({ kind: "empty", headline, lines: [hint] });

// Each other option of each ruling that would change the answer, the weightiest first.
function alternativesTo(answer) {
  const found = [];
  for (const [ruling, options] of Object.entries(rules.RULINGS)) {
    for (const option of options.filter((each) => each !== answer.rulings[ruling])) {
      const other = answerTo(answer.table, { ...answer.rulings, [ruling]: option });
      const changes = changesBetween(answer, other);
      const weight = Math.min(...changes.map((change) => change.weight));
      if (changes.length > 0) found.push({ ruling, option, weight, changes });
    }
  }
  return found.sort((a, b) => a.weight - b.weight);
}

// Two answers that stop at different moves have nothing more to compare. Facts with the same `gist`
// differ only in their words, which is not worth an option's place in the list.
function changesBetween(now, then) {
  const [stop, otherStop] = [now, then].map(({ refusal }) => refusal?.index ?? Infinity);
  if (stop < otherStop) return [{ weight: LEGALITY, text: `Move ${stop + 1} is legal` }];
  if (otherStop < stop) return [{ weight: LEGALITY, text: refusalText(then.refusal) }];
  const standing = game.facts(now);
  const changes = game
    .facts(then)
    .map((fact, index) => ({ ...fact, instead: standing[index] }))
    .filter(({ text, instead }) => text !== instead.text);
  return changes.every(({ gist, instead }) => gist && gist === instead.gist) ? [] : changes;
}

const refusalText = ({ index, reason }) => `Move ${index + 1} is illegal: ${reason}`;

// ---- Words that the games share

const capital = (text) => text[0].toUpperCase() + text.slice(1);
const figure = (number) => String(number).replace("-", "−");
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const listed = (items, type) => new Intl.ListFormat("en-GB", { type }).format(items);
const seatNames = (seats) => seats.toSorted().map((seat) => `seat ${seat}`);

// "seat 1 wins", or "seat 0 and seat 2 win".
const seatsDo = (seats, singular, plural) =>
  `${listed(seatNames(seats))} ${seats.length === 1 ? singular : plural}`;

// "Unfinished: seat 1 has 6 of 7 cards", given how many each seat has.
function shortfall(counts, due) {
  const short = upTo(counts.length).filter((seat) => counts[seat] < due);
  const [seat] = short;
  if (short.length === 1) return `Unfinished: seat ${seat} has ${counts[seat]} of ${due} cards`;
  return `Unfinished: ${counts.reduce((a, b) => a + b)} of ${due * counts.length} cards`;
}
