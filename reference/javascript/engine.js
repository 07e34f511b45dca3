// A cardlaw engine for both games: `node engine.js`. This file is the protocol (protocol.md).
// It asks a game for its legal actions, scores and views, and hands it only actions that are legal.
"use strict";

const { pipeline } = require("node:stream");

const GAMES = new Map([
  ["flanga", require("./flanga.js")],
  ["batang", require("./batang.js")],
]);

const defaultsOf = ({ RULINGS }) =>
  Object.fromEntries(Object.entries(RULINGS).map(([ruling, options]) => [ruling, options[0]]));
const DEFAULTS = new Map([...GAMES.values()].map((game) => [game, defaultsOf(game)]));

function hello(id) {
  const games = {};
  for (const [name, game] of GAMES) games[name] = { players: game.PLAYERS, rulings: game.RULINGS };
  for (const entry of Object.values(games)) entry.offers = ["seats", "views"];
  return JSON.stringify({ id, name: "cardlaw-javascript-example", version: "1.0", games });
}

// An action changes the position in place. Each report becomes text at once, so nothing is copied.
function play(id, request) {
  const { game, rulings, position, actions, seats } = readPlay(request);
  let legal;
  const report = (rejected) => {
    legal = game.legal(position, rulings);
    const scores = game.scores(position, rulings);
    const views = request.views ? viewsBySeat(position, game) : undefined;
    return JSON.stringify({ position, legal, scores, rejected, views });
  };

  const reports = [report(false)];
  for (const [index, action] of actions.entries()) {
    const words = action.split(" ");
    const isInTurn = (seats?.[index] ?? position.to_move) === position.to_move;
    const allowed = isInTurn && (legal.includes(action) || isLegalChance(words, position, game));
    if (allowed) game.apply(position, words, rulings);
    reports.push(report(!allowed));
  }
  return `{"id":${JSON.stringify(id)},"reports":[${reports.join(",")}]}`;
}

function viewsBySeat(position, game) {
  return Array.from({ length: game.seatCount(position) }, (_, seat) => game.view(position, seat));
}

// `deal` and `shuffle` are never in `legal`. Each needs the phase of its name and the whole deck.
function isLegalChance([verb, ...cards], position, game) {
  return isChance(verb) && verb === position.phase && isWholeDeck(cards, game);
}

const isChance = (name) => name === "deal" || name === "shuffle";

// Whether these are the game's cards, once each, with at most `missing` left out.
function isWholeDeck(cards, { DECK }, missing = 0) {
  const named = new Set(cards);
  const found = DECK.filter((card) => named.has(card));
  return cards.length === found.length && found.length >= DECK.length - missing;
}

// The runner sends only well-formed requests. These checks are for one that you type yourself.
function readPlay({ game: name, rulings: asked, position, actions, seats }) {
  const game = GAMES.get(name);
  check(game, "game must be flanga or batang");
  check(isObject(asked), "rulings must be an object");
  const rulings = { ...DEFAULTS.get(game) };
  for (const ruling in asked) {
    const options = Object.hasOwn(game.RULINGS, ruling) && game.RULINGS[ruling];
    if (!options) continue;
    if (options.includes(asked[ruling])) rulings[ruling] = asked[ruling];
    else throw new Error(`${ruling} must be one of: ${options.join(", ")}`);
  }
  check(Array.isArray(actions), "actions must be a list");
  check(actions.every((action) => typeof action === "string"), "each action must be a string");
  const hasSeatForEach = Array.isArray(seats) && seats.length === actions.length;
  check(seats === undefined || hasSeatForEach, "seats must be a list as long as actions");
  checkPosition(position, game, rulings);
  return { game, rulings, position, actions, seats };
}

function checkPosition(position, game, rulings) {
  check(isObject(position), "position must be an object");
  check(game.PHASES.includes(position.phase), `phase must be one of: ${game.PHASES.join(", ")}`);
  check(Array.isArray(position.out), "out must be a list");
  const cards = game.cardsIn(position);
  const seats = game.seatCount(position);
  check(cards, "position lacks one of its lists, or has one of the wrong length");
  check(game.PLAYERS.includes(seats), `this engine does not play that game with ${seats} seats`);
  const missing = game.cardsSetAside?.(position, rulings) ?? 0;
  if (position.phase === "deal") check(cards.length === 0, "phase deal must have no cards");
  else check(isWholeDeck(cards, game, missing), "position must have each card once");

  const seat = position.to_move;
  if (isChance(position.phase) || position.phase === "over") {
    check(seat === null, `to_move must be null in phase ${position.phase}`);
  } else {
    check(Number.isInteger(seat) && seat >= 0 && seat < seats, "to_move must be a seat");
  }
}

function check(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// Whatever the line holds, it gets one answer.
function answer(line) {
  let id = null;
  try {
    const request = JSON.parse(line);
    check(isObject(request), "a request must be a JSON object");
    if (typeof request.id !== "object") id = request.id ?? null;
    if (request.op === "hello") return hello(id);
    check(request.op === "play", "op must be hello or play");
    return play(id, request);
  } catch (error) {
    return JSON.stringify({ id, error: error.message });
  }
}

// Only "\n" ends a line. Node's readline would also break at a lone "\r", which JSON allows.
async function* answers(chunks) {
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield lines.map((line) => (line.trim() ? `${answer(line)}\n` : "")).join("");
  }
  if (unfinished.trim()) yield `${answer(unfinished)}\n`;
}

// A pipeline answers all that has come, and stops reading while the runner is behind.
pipeline(process.stdin.setEncoding("utf8"), answers, process.stdout, (error) => {
  if (!error) return;
  console.error(error.message);
  process.exitCode = 1;
});
