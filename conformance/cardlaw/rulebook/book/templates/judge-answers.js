// What the rules make of a table, and what each other option would. Nothing here knows the page.
// judge.py joins the judge's files into one script, after `BOOK`, `rules` and the game's `game`.

// What an option can change, the weightiest first.
const [RESULT, LEGALITY, DETAIL] = [0, 1, 2];

// A table is given either by `piles`, which has the cards by pileId(), or by `moves`, each a seat
// and the words of an action.
function emptyTable(seats = game.usualSeats) {
  const settings = Object.entries(game.settings(seats)).map(([name, [first]]) => [name, first]);
  return { seats, isByMoves: false, piles: {}, moves: [], settings: Object.fromEntries(settings) };
}

const isCard = (word) => Object.hasOwn(BOOK.cards, word);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const pileId = (name, seat, isDown) => `${name}.${seat}${isDown ? ".down" : ""}`;
const pileOf = (table, ...place) => [...(table.piles[pileId(...place)] ?? [])];

function pileIds(seats) {
  const sides = game.hasFaceDown ? [false, true] : [false];
  const ofSeat = (seat) =>
    game.piles.flatMap((name) => sides.map((side) => pileId(name, seat, side)));
  return upTo(seats).flatMap(ofSeat);
}

// Each card once for every time that the table brings it in.
function cardsOf({ isByMoves, piles, moves }) {
  if (!isByMoves) return Object.values(piles).flat();
  return moves.map(({ words }) => game.cardOf(words)).filter(isCard);
}

const cardsBut = (cards) => rules.DECK.filter((card) => !cards.includes(card));
const repeatedCard = (table) => cardsOf(table).find((card, at, all) => all.indexOf(card) < at);

// The moves are followed as far as the first that is refused. `watch` sees the position after each.
function answerTo(table, rulings, watch) {
  const position = game.position(table);
  let ending = table.isByMoves ? null : game.endingOf(position);
  let refusal = null;
  for (const [index, move] of table.isByMoves ? table.moves.entries() : []) {
    const why = refusalOf(move, ending ? settled(position, rulings, ending) : position, rulings);
    if (why) {
      refusal = { index, ...why };
      break;
    }
    ending = rules.move(position, move.words, rulings) || null;
    watch?.(position, move);
  }
  return {
    ...{ table, rulings, position, ending, refusal },
    terms: rules.reckoning(position, rulings),
    totals: rules.scores(position, rulings),
    outcome: rules.outcome(position, rulings),
    next: ending ? settled(position, rulings, ending) : null,
  };
}

function refusalOf({ seat, words }, position, rulings) {
  if (seat === (position.to_move ?? seat)) return rules.refusal(position, words, rulings);
  return { rule: "out-of-turn", reason: `seat ${position.to_move} is to move, not seat ${seat}` };
}

function settled(position, rulings, ending) {
  const next = structuredClone(position);
  rules.settle(next, rulings, ending);
  return next;
}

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
const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));

// "seat 1 wins", or "seats 0 and 2 win".
function seatsDo(seats, singular, plural) {
  const names = listed([...seats].sort());
  return seats.length === 1 ? `seat ${names} ${singular}` : `seats ${names} ${plural}`;
}
