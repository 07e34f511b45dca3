// What the player has entered, and what each control does to it.

const state = {
  table: emptyTable(),
  earlier: [], // The tables that Undo goes back through.
  trying: {}, // Options that stand in for the house's.
  place: { name: game.firstPile, seat: 0 }, // The pile that the keys lay cards on.
  isFaceDown: false,
  draft: [], // The words of a move that is being entered.
  suit: 0,
  lastKey: null,
};

const rulingsInForce = () => ({ ...house.options(), ...state.trying });
const without = (object, isDropped) =>
  Object.fromEntries(Object.entries(object).filter((entry) => !isDropped(...entry)));

// Most taps, as on a suit or a pile, change neither the table nor the rulings.
let latest = {};
function judged() {
  const rulings = rulingsInForce();
  const key = linkTo(state.table, rulings);
  if (key !== latest.key) {
    const answer = answerTo(state.table, rulings);
    latest = { key, answer, alternatives: alternativesTo(answer) };
  }
  return { ...latest, answer: { ...latest.answer, table: state.table } };
}

function set(changes) {
  Object.assign(state, changes);
  const houseOptions = house.options();
  state.trying = without(state.trying, (ruling, option) => houseOptions[ruling] === option);
  if (state.place.seat >= state.table.seats) state.place = { ...state.place, seat: 0 };
  say("");
  draw();
}

// As set(), for what the player does: it takes the place of a spoilt link.
function act(changes) {
  byId("spoilt").hidden = true;
  set(changes);
  writeAddress();
}

function change(table, others = {}) {
  act({ table, earlier: [...state.earlier, state.table], draft: [], ...others });
}

const say = (message) => filled(byId("message"), withCards(message));

// Does something that may turn out to be unreadable, and gives whether it was done.
function attempt(deed, complain = (message) => say(`${capital(message)}.`)) {
  try {
    deed();
    return true;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    complain(error.message);
    return false;
  }
}

// ---- The address

function writeAddress() {
  history.replaceState(history.state, "", `#${linkTo(state.table, state.trying)}`);
}

function readAddress() {
  const fragment = location.hash.slice(1);
  if (fragment && byId(fragment)) return act({}); // The link that skips to the text has been followed.
  const fresh = { table: emptyTable(), trying: {}, earlier: [], draft: [] };
  const complain = (message) => {
    set(fresh);
    filled(byId("spoilt-by"), withCards(message));
  };
  const read = () => set({ ...fresh, ...(fragment && readLink(fragment)) });
  byId("spoilt").hidden = attempt(read, complain);
}

// An address that names no option would be judged under its reader's own house rules.
function linkToShare() {
  const address = new URL(location);
  const [first] = Object.entries(house.options());
  const departures = Object.entries(houseDepartures());
  address.search = new URLSearchParams(departures.length > 0 ? departures : [first]);
  address.hash = linkTo(state.table, state.trying);
  return address.href;
}

const houseDepartures = () =>
  without(house.options(), (ruling, option) => rules.RULINGS[ruling][0] === option);

async function share() {
  const field = byId("link");
  field.value = linkToShare();
  byId("shared").hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    filled(byId("copied"), "Copied.");
  } catch {
    filled(byId("copied"), "Copy it from here.");
  }
}

// ---- Laying cards

function withoutCards(table, cards) {
  const kept = ([id, pile]) => [id, pile.filter((card) => !cards.includes(card))];
  return { ...table, piles: Object.fromEntries(Object.entries(table.piles).map(kept)) };
}

const chosenPile = () => pileId(state.place.name, state.place.seat, state.isFaceDown);
const takeOff = (card) => change(withoutCards(state.table, [card]));

// A card that lies elsewhere is moved. A pile that is filled passes the pad to the next with room.
function lay(cards) {
  const table = withoutCards(state.table, cards);
  const { name, seat } = state.place;
  table.piles[chosenPile()] = [...(table.piles[chosenPile()] ?? []), ...cards];
  const room = (other) => game.pileSize - pileOf(table, name, other).length;
  demand(!repeatedCard(table), `${repeatedCard(table)} is named twice`);
  demand(room(seat) >= 0, `the ${name} of seat ${seat} takes only ${game.pileSize} cards`);
  const next = upTo(table.seats)
    .map((step) => (seat + step) % table.seats)
    .find(room);
  change(table, { place: { name, seat: next ?? seat } });
}

// ---- Entering moves

// The new move takes the place of any that was refused.
function withMove(table, draft) {
  const { position, refusal, ending } = answerTo(table, rulingsInForce());
  demand(!ending, `the ${game.roundName} is played out`);
  const move = { seat: position.to_move, words: game.action(draft, position) };
  demand(move.words.length > 1, "a move names a card");
  const longer = { ...table, moves: [...table.moves.slice(0, refusal?.index), move] };
  demand(!repeatedCard(longer), `${repeatedCard(longer)} has been played already`);
  return longer;
}

function extendDraft({ draft, isLast }) {
  const { position } = judged().answer;
  if (isLast || !game.ask(draft, position)) attempt(() => change(withMove(state.table, draft)));
  else set({ draft });
}

function enterTyped(text) {
  const wordsIn = (part) => parts(part, /\s+/);
  if (!state.table.isByMoves) return lay(wordsIn(text.replace(/[,;]/g, " ")).map(readCard));
  let table = state.table;
  for (const draft of text.split(/[,;]/).map((part) => wordsIn(part).map(readWord))) {
    if (draft.length === 0) continue;
    table = withMove(table, draft);
    if (answerTo(table, rulingsInForce()).refusal) break;
  }
  change(table);
}

// ---- The other controls

function press(card) {
  const suit = game.suits().findIndex(({ cards }) => cards.includes(card));
  Object.assign(state, { suit, lastKey: card });
  if (state.table.piles[chosenPile()]?.includes(card) && !state.table.isByMoves) takeOff(card);
  else if (!state.table.isByMoves) attempt(() => lay([card]));
  else if (!playedCards().includes(card)) extendDraft({ draft: [card] });
}

function playedCards() {
  const { refusal } = judged().answer;
  return cardsOf({ ...state.table, moves: state.table.moves.slice(0, refusal?.index) });
}

// Moves that came in a link can be taken back too.
function undo() {
  const { table, earlier, draft } = state;
  if (draft.length > 0) set({ draft: draft.slice(0, -1) });
  else if (earlier.length > 0) act({ table: earlier.at(-1), earlier: earlier.slice(0, -1) });
  else if (table.isByMoves) act({ table: { ...table, moves: table.moves.slice(0, -1) } });
}

// Moves are for one number of seats, and cannot be kept.
function chooseSeats(seats) {
  const { isByMoves, piles, settings } = state.table;
  const table = emptyTable(seats);
  const kept = without(settings, (name, value) => !game.settings(seats)[name].includes(value));
  table.piles = without(piles, (id) => !pileIds(seats).includes(id));
  change({ ...table, isByMoves, settings: { ...table.settings, ...kept } });
}

function tryOption(ruling, option) {
  act({ trying: { ...state.trying, [ruling]: option } });
  byId(byId("trying").hidden ? "verdict" : "adopt").focus({ preventScroll: true });
}

function stopTrying() {
  act({ trying: {} });
  byId("verdict").focus({ preventScroll: true });
}

function adopt() {
  for (const [ruling, option] of Object.entries(state.trying)) house.choose(ruling, option);
  stopTrying();
}

function showExample() {
  const { table } = readLink(game.examples[state.table.isByMoves ? "moves" : "table"]);
  change(table);
}
