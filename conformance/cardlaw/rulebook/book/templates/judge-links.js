// A table as the fragment of a link.

// What is wrong with a link or with what was entered, in words for the player.
class Unreadable extends Error {}

function demand(condition, complaint) {
  if (!condition) throw new Unreadable(complaint);
}

const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
const parts = (text, separator) => text.split(separator).filter(Boolean);
const MOST_SEATS = rules.PLAYERS.at(-1);
const PILE_IDS = places(MOST_SEATS).map((place) => pileId(...place));
const LONGEST_NAME = 16;
const NO_SEAT = "x";

// Moves that are only kept are under `kept`. `seats` comes last, so that a link that is cut short
// cannot pass for another table.
function linkTo(table, trying = {}) {
  const moves = table.moves.map(({ seat, words }) => [seat ?? NO_SEAT, ...words].join("."));
  const unlessEmpty = [
    ...PILE_IDS.map((id) => [id, table.piles[id]?.join(".")]),
    ["kept", !table.isByMoves && moves.join("_")],
    ...Array.from(table.names, (name, seat) => [`names.${seat}`, name]),
    ...Array.from(table.everyone, (name, seat) => [`everyone.${seat}`, name]),
  ];
  return new URLSearchParams([
    ...(table.isByMoves ? [["moves", moves.join("_")]] : []),
    ...unlessEmpty.filter(([, value]) => value),
    ...Object.entries(table.answers),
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
  demand(fields.get("seats"), "it does not say how many play, so it may have been cut short");
  const table = emptyTable(Number(oneOf(rules.PLAYERS.map(String), fields.get("seats"), "seats")));
  table.isByMoves = fields.has("moves");
  fields.delete("seats");

  const trying = {};
  for (const [key, value] of fields) {
    const ruling = Object.keys(rules.RULINGS).find((name) => key === `try.${name}`);
    const [, list, seat] = key.match(/^(names|everyone)\.(\d)$/) ?? [];
    if (ruling) trying[ruling] = oneOf(rules.RULINGS[ruling], value, ruling);
    else if (list && seat < MOST_SEATS) table[list][seat] = value.slice(0, LONGEST_NAME);
    else if (game.isAnswer(key, value)) table.answers[key] = value;
    else if (key === "moves" || key === "kept") table.moves = parts(value, "_").map(linkedMove);
    else table.piles[key] = linkedPile(key, value);
  }
  const laid = Object.values(table.piles).flat().filter(isCard);
  const repeated = repeatedIn(laid) ?? repeatedIn(cardsMoved(table.moves));
  demand(!repeated, `it has ${repeated} twice`);
  return { table, trying };
}

function oneOf(allowed, value, name) {
  demand(
    allowed.includes(value),
    `${name} is ${quoted(value)}, and not one of ${allowed.join(", ")}`,
  );
  return value;
}

function linkedPile(id, text) {
  demand(PILE_IDS.includes(id), `${quoted(`${id}=${text}`)} is no part of a table`);
  const cards = parts(text, ".").map((word) => (word === GAP ? GAP : readCard(word)));
  demand(cards.length <= game.pileSize, `${id} has more than ${game.pileSize} cards`);
  return cards;
}

function linkedMove(text) {
  const [seat, verb, ...words] = text.split(".");
  const isSeat = seat === NO_SEAT || upTo(MOST_SEATS).map(String).includes(seat);
  demand(isSeat && BOOK.verbs.includes(verb) && words[0], `${quoted(text)} is not a move`);
  return { seat: seat === NO_SEAT ? null : Number(seat), words: [verb, ...words.map(readWord)] };
}
