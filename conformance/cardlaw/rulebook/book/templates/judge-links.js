// A table as text: in the fragment of a link, and as it is typed.

// What is wrong with a link or with what was typed, in words for the player.
class Unreadable extends Error {}

function demand(condition, complaint) {
  if (!condition) throw new Unreadable(complaint);
}

const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

// `seats` comes last, so that a link that is cut short cannot pass for another table.
function linkTo(table, trying) {
  const moves = table.moves.map(({ seat, words }) => [seat, ...words].join("."));
  const piles = pileIds(table.seats).filter((id) => table.piles[id]?.length > 0);
  return new URLSearchParams([
    ...(table.isByMoves ? [["moves", moves.join("_")]] : []),
    ...(table.isByMoves ? [] : piles.map((id) => [id, table.piles[id].join(".")])),
    ...Object.entries(table.settings),
    ...Object.entries(trying).map(([ruling, option]) => [`try.${ruling}`, option]),
    ["seats", table.seats],
  ]).toString();
}

// Trackers add their parameters to the very end of a link, even if that is in its fragment.
function readLink(fragment) {
  const entries = [...new URLSearchParams(fragment.split("?")[0])];
  const fields = new Map();
  for (const [key, value] of entries.filter(([key]) => !/^utm_|clid$/.test(key))) {
    demand(!fields.has(key), `it gives ${quoted(key)} twice`);
    fields.set(key, value);
  }
  demand(fields.get("seats"), "it does not say how many seats play, so it may have been cut short");
  const table = emptyTable(Number(oneOf(rules.PLAYERS.map(String), fields.get("seats"), "seats")));
  table.isByMoves = fields.has("moves");
  fields.delete("seats");

  const trying = {};
  const settings = game.settings(table.seats);
  for (const [key, value] of fields) {
    const ruling = Object.keys(rules.RULINGS).find((name) => key === `try.${name}`);
    if (ruling) trying[ruling] = oneOf(rules.RULINGS[ruling], value, ruling);
    else if (Object.hasOwn(settings, key)) table.settings[key] = oneOf(settings[key], value, key);
    else if (key === "moves") table.moves = parts(value, "_").map((move) => readMove(move, table));
    else table.piles[key] = readPile(key, value, table);
  }
  demand(!repeatedCard(table), `it has ${repeatedCard(table)} twice`);
  return { table, trying };
}

const parts = (text, separator) => text.split(separator).filter(Boolean);

function oneOf(allowed, value, name) {
  demand(
    allowed.includes(value),
    `${name} is ${quoted(value)}, and not one of ${allowed.join(", ")}`,
  );
  return value;
}

function readPile(id, text, table) {
  demand(
    pileIds(table.seats).includes(id),
    `${quoted(id)} is no part of a table for ${table.seats}`,
  );
  demand(!table.isByMoves, "it gives both cards and moves");
  const cards = parts(text, ".").map(readCard);
  demand(cards.length <= game.pileSize, `${id} has more than ${game.pileSize} cards`);
  return cards;
}

function readMove(text, { seats }) {
  const [seat, verb, ...words] = text.split(".");
  const isMove = upTo(seats).map(String).includes(seat) && game.verbs.includes(verb) && words[0];
  demand(isMove, `${quoted(text)} is not a move of one of ${seats} seats`);
  return { seat: Number(seat), words: [verb, ...words.map(readWord)] };
}

const WORDS = [...new Set([...game.piles, ...game.verbs])];
const SPELLINGS = new Map(Object.entries({ ...BOOK.spellings, ...game.spellings }));

// A phone's keyboard follows the sign of a suit with a selector, to make it a picture.
const plainly = (typed) => typed.toLowerCase().replace(/\p{Variation_Selector}/gu, "");

function readCard(typed) {
  const card = SPELLINGS.get(plainly(typed));
  demand(rules.DECK.includes(card), `${quoted(typed)} is not a card`);
  return card;
}

// A card, or one of the game's words or its beginning.
function readWord(typed) {
  const begun = (word) => typed !== "" && word.startsWith(plainly(typed));
  const word = SPELLINGS.get(plainly(typed)) ?? WORDS.find(begun);
  demand(word, `${quoted(typed)} is neither a card nor one of ${WORDS.join(", ")}`);
  return word;
}
