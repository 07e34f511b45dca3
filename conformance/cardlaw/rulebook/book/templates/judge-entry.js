// What the players have entered, and what each control does to it. Nothing here knows the page.

const state = {
  table: emptyTable(),
  place: { name: game.firstPile, seat: 0, isDown: false }, // The pile that the keys lay cards on.
  earlier: [], // The tables and places that Undo goes back through.
  trying: {}, // Options that stand in for the house's.
  draft: [], // The words of a move that is being entered.
  editing: null, // The `index` where that move goes, and how many it `replaces`; or null for the end.
  ticked: [], // The cards that are ticked in answer to a question.
  message: null, // A `text` for the player, and any `choices`, each a `label` and a `deed`.
  suit: 0,
  lastKey: null,
};

const rulingsInForce = () => ({ ...house.options(), ...state.trying });
const set = (changes) => Object.assign(state, changes);
const say = (text, choices = []) => set({ message: { text, choices } });

// Does what a control asks. If that cannot be done, nothing changes and the player is told why.
function attempt(deed) {
  state.message = null;
  try {
    deed();
    return true;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    say(`${capital(error.message)}.`);
    return false;
  }
}

// Every change of the table goes through here, so Undo can take back any of them.
function change(entered, place = state.place) {
  const table = seated(entered, rulingsInForce());
  const repeated = repeatedIn(cardsMoved(table.moves));
  demand(!repeated, `${repeated} has been played already`);
  if (linkTo(table) !== linkTo(state.table))
    state.earlier.push({ table: state.table, place: state.place });
  set({ table, draft: [], editing: null });
  state.place = place.seat < table.seats ? place : firstPlace(table);
}

function undo() {
  if (state.draft.length > 0) set({ draft: state.draft.slice(0, -1) });
  else if (state.editing) set({ editing: null });
  else set({ ...state.earlier.at(-1), earlier: state.earlier.slice(0, -1) });
}

// ---- Laying cards

const idOf = ({ name, seat, isDown }) => pileId(name, seat, isDown);
const hasRoom = (table, { name, seat }) => pileOf(table, name, seat).length < game.pileSize;
const firstPlace = (table) =>
  placeWithRoom(table, { name: game.firstPile, seat: 0, isDown: false });
const isFull = (table) => !hasRoom(table, firstPlace(table));

// A pile that is full passes the pad on to the next seat's.
function placeWithRoom(table, place) {
  const inTurn = upTo(table.seats).map((step) => ({
    ...place,
    seat: (place.seat + step) % table.seats,
  }));
  return inTurn.find((each) => hasRoom(table, each)) ?? place;
}

function placeOf(table, card, seats = table.seats) {
  const found = places(seats).find((place) => pileOf(table, ...place).includes(card));
  return found && { name: found[0], seat: found[1], isDown: found[2] };
}

// The answers that were given about a pile no longer hold once it changes.
function withPile(table, place, cards) {
  const pile = cards.slice(0, cards.findLastIndex(isCard) + 1);
  const forgotten = forgetting(table, game.answersAbout(table, place.name));
  return { ...forgotten, piles: { ...table.piles, [idOf(place)]: pile } };
}

// Where the order matters, a gap is left for the card that takes its place.
function withoutCard(table, card) {
  const place = placeOf(table, card, MOST_SEATS);
  if (!place) return table;
  const gap = game.isOrdered ? [GAP] : [];
  const pile = table.piles[idOf(place)].flatMap((each) => (each === card ? gap : each));
  return withPile(table, place, pile);
}

function withCard(before, place, card) {
  const lying = placeOf(before, card);
  demand(!lying, `${card} already lies in ${lying && game.placeName(lying)}`);
  demand(hasRoom(before, place), `${game.placeName(place)} takes only ${game.pileSize} cards`);
  const table = withoutCard(before, card);
  const pile = table.piles[idOf(place)] ?? [];
  const index = pile.includes(GAP) ? pile.indexOf(GAP) : pile.length;
  return withPile(table, place, pile.toSpliced(index, 1, card));
}

const withCardsAt = (table, place, cards) =>
  cards.reduce((sofar, card) => withCard(sofar, place, card), table);

const changeAndPass = (table) => change(table, placeWithRoom(table, state.place));
const takeOff = (card) => change(withoutCard(state.table, card), placeOf(state.table, card));

// A card that is on the table moves only if the player says so.
function lay(card) {
  const { table, place } = state;
  const lying = placeOf(table, card);
  if (!lying && isFull(table) && table.seats < MOST_SEATS) return offerSeat(card);
  if (!lying) return changeAndPass(withCard(table, place, card));
  const move = {
    label:
      lying.isDown === place.isDown
        ? "Move it here"
        : `Lay it here, face ${place.isDown ? "down" : "up"}`,
    deed: () => changeAndPass(withCard(withoutCard(table, card), place, card)),
  };
  const off = { label: "Take it off", deed: () => takeOff(card) };
  const choices = idOf(lying) === idOf(place) ? [off] : [move, off];
  say(`${card} already lies in ${game.placeName(lying)}.`, choices);
}

function offerSeat(card) {
  const table = { ...state.table, seats: state.table.seats + 1, everyone: [] };
  const place = firstPlace(table);
  const add = { label: "Add a player", deed: () => change(withCard(table, place, card), place) };
  say(`Nobody has room for ${card}.`, [add]);
}

function tick(card) {
  const others = state.ticked.filter((each) => each !== card);
  set({ ticked: state.ticked.includes(card) ? others : [...others, card] });
}

// ---- Entering moves

const cursor = () => state.editing ?? { index: state.table.moves.length, replaces: 0 };
const beforeCursor = () => followedUpTo(state.table, rulingsInForce(), cursor().index);
const edit = (index, replaces = 1) => set({ editing: { index, replaces }, draft: [] });

function otherMoves() {
  const { index, replaces } = cursor();
  return state.table.moves.toSpliced(index, replaces);
}

// Puts moves, each given by its words, at the cursor. The later ones stay as they are.
function enterMoves(actions) {
  const { index, replaces } = cursor();
  const { ending, refusal } = beforeCursor();
  if (actions.length > 0) {
    demand(!refusal, `first change or remove move ${refusal?.index + 1}`);
    demand(!ending, `the ${game.roundName} is played out`);
  }
  const moves = actions.map(seatless);
  change({ ...state.table, moves: state.table.moves.toSpliced(index, replaces, ...moves) });
}

function removeMove(index) {
  edit(index);
  enterMoves([]);
}

function extendDraft({ draft, isLast }) {
  if (isLast || !game.ask(draft, beforeCursor().position)) enterMoves([readMove(draft.join(" "))]);
  else set({ draft });
}

// ---- The keys, and typing

function press(card) {
  set({ suit: game.suits().findIndex(({ cards }) => cards.includes(card)), lastKey: card });
  if (!state.table.isByMoves) return lay(card);
  const index = state.table.moves.findIndex(({ words }) => game.cardOf(words) === card);
  if (!cardsMoved(otherMoves()).includes(card)) return extendDraft({ draft: [card] });
  const choice = { label: `Change move ${index + 1}`, deed: () => edit(index) };
  say(`${card} was played in move ${index + 1}.`, [choice]);
}

// Cards or moves alone are added to the table. What has `vs` or a name replaces what it names.
function enterTyped(typed) {
  const text = plainly(typed);
  const { table, place } = state;
  const isTable = VERSUS.test(text) || /[:=/|]/.test(text);
  if (isTable) return enterTable(readTable(text, game.typedPile(place.name)));
  if (table.isByMoves) return enterMoves(readMoves(text));
  const { up, down } = readPile(bySeat(text)[0]);
  changeAndPass(withCardsAt(withCardsAt(table, place, up), { ...place, isDown: true }, down));
}

function enterTable({ seats, piles, moves, said, answers }) {
  const hasPiles = Object.keys(piles).length > 0;
  demand(!hasPiles || moves.length === 0, "give the cards as they lie or all the moves, not both");
  demand(!said.first || answers.starter, "leave out “first”, since the moves decide who leads");
  let { table } = state;
  if (moves.length > 0) {
    const shown = game.seatsShown(moves);
    table = { ...table, isByMoves: true, moves: moves.map(seatless), seats: shown || table.seats };
  }
  if (hasPiles) table = withTypedPiles({ ...table, isByMoves: false }, piles, seats);
  if (said.players) table = { ...table, seats };
  changeAndPass(answering(table, answers));
}

// One player's cards alone do not say how many play.
function withTypedPiles(before, piles, seats) {
  const names = game.piles.filter((name) => game.typedPile(name) in piles);
  const isReplaced = (card) => names.includes(placeOf(before, card, MOST_SEATS)?.name);
  const replaced = rules.DECK.filter(isReplaced);
  let table = replaced.reduce(withoutCard, before);
  const needed = cardsLaid(table).map((card) => placeOf(table, card).seat + 1);
  const isParted = Object.values(piles).some(({ length }) => length > 1);
  table = { ...table, seats: isParted ? Math.max(seats, ...needed) : table.seats };
  for (const name of names) {
    for (const [seat, { up, down }] of piles[game.typedPile(name)].entries()) {
      table = withCardsAt(table, { name, seat, isDown: false }, up);
      table = withCardsAt(table, { name, seat, isDown: true }, down);
    }
  }
  return table;
}

// ---- The whole table, and its players

function begin(table) {
  change(table, firstPlace(table));
  set({ ticked: [] });
}

const cleared = (table) => ({ ...table, piles: {}, moves: [], answers: {} });
const clear = () => begin(cleared(state.table));

function chooseMode(isByMoves) {
  const hasCards = cardsOf(state.table).length > 0;
  change({ ...state.table, isByMoves });
  const kept = isByMoves
    ? "cards are kept under “Lay cards”"
    : "moves are kept under “Enter moves”";
  if (hasCards) say(`Your ${kept}.`);
}

function chooseSeats(seats) {
  changeAndPass({ ...state.table, seats, everyone: [] });
}

// The letters of one name are one step for Undo.
function rename(seat, name, isFirstLetter) {
  const table = { ...state.table, names: Object.assign([...state.table.names], { [seat]: name }) };
  const old = nameOf(state.table, seat);
  table.everyone = table.everyone.map((each) => (each === old ? nameOf(table, seat) : each));
  if (isFirstLetter) change(table);
  else set({ table });
}

// A fresh table for the others. Each keeps the name that was shown, even if it was only a number.
function withoutSeats(table, out) {
  if (out.length === 0) return cleared(table);
  const all = upTo(table.seats).map((seat) => nameOf(table, seat));
  const names = all.filter((_, seat) => !out.includes(seat));
  const everyone = table.everyone.length > 0 ? table.everyone : all;
  return { ...cleared(table), seats: names.length, names, everyone };
}

function newGame() {
  const { everyone } = state.table;
  const players = everyone.length > 1 ? { seats: everyone.length, names: everyone } : {};
  begin({ ...cleared(state.table), ...players, everyone: [] });
}

function nextRound() {
  const { out, answers } = game.afterRound(answerTo(state.table, rulingsInForce()));
  begin(answering(withoutSeats(state.table, out), answers));
  askWhoIsOut();
}

function dropSeat(seat) {
  demand(state.table.seats > rules.PLAYERS[0], "a game needs two players");
  begin(withoutSeats(state.table, [seat]));
  askWhoIsOut();
}

// Where the table does not show who is out, the players must say.
function askWhoIsOut() {
  const { seats } = state.table;
  const choice = (seat) => ({ label: `Seat ${seat} is out`, deed: () => dropSeat(seat) });
  if (game.whoIsOut && seats > rules.PLAYERS[0]) say(game.whoIsOut, upTo(seats).map(choice));
}

function showExample() {
  const { table } = readLink(game.examples[state.table.isByMoves ? "moves" : "table"]);
  begin({ ...table, names: state.table.names });
}
