// Prints a log of random games on a planted engine: `node logged.js FOLDER GAMES DETAIL`.
// An `onlooker` logs `scores` after each move; a log of `results` has only `final_scores`.
// The frozen engine plays along. The exit status is VISIBLE if it would have logged anything else.
"use strict";

const { readFileSync } = require("node:fs");
const { resolve } = require("node:path");
const { compileFunction } = require("node:vm");

const VISIBLE = 10;
const MOST_MOVES = 300;
const [folder, games, detail] = process.argv.slice(2);
const { name, preferred } = require(resolve(folder, "settings.json"));
const planted = load(folder);
const right = load(resolve(__dirname, "../release/engine"));
const rulings = Object.fromEntries(
  Object.entries(right.RULINGS).map(([ruling, options]) => [ruling, preferred[ruling] ?? options[0]]),
);

// Loads the game so that it notes its `finalScores` just before it clears the table.
function load(from) {
  const settle = name === "flanga" ? "capture" : "endRound";
  const noting = `
    const settleUnnoted = ${settle};
    ${settle} = (position, rulings, ...more) => {
      module.exports.finalScores = module.exports.scores(position, rulings);
      return settleUnnoted(position, rulings, ...more);
    };`;
  const module = {};
  compileFunction(readFileSync(resolve(from, `${name}.js`), "utf8") + noting, ["module"])(module);
  return module.exports;
}

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return Math.floor((seed / 2147483647) * limit);
}

function shuffled(cards) {
  const left = [...cards];
  return cards.map(() => left.splice(below(left.length), 1)[0]);
}

function start(players) {
  const piles = () => Array.from({ length: players }, () => []);
  const zones = () => ({ left: piles(), center: piles(), right: piles() });
  const both = { to_move: null, out: [] };
  if (name === "batang") {
    const table = { deck: [...right.DECK], stashes: piles(), abacuses: piles() };
    return { ...both, ...table, phase: "shuffle", starter: 0, penny: null };
  }
  const held = { reserves: piles(), hands: piles(), bids: Array(players).fill(null) };
  return { ...both, ...held, phase: "deal", up: zones(), down: zones() };
}

function claims(game, position) {
  const final_scores = detail === "results" ? game.finalScores : undefined;
  game.finalScores = undefined;
  if (position.to_move !== null) {
    return detail === "results" ? {} : { scores: game.scores(position, rulings) };
  }
  const counts = position.reserves?.map((reserve) => reserve.length);
  return { out: [...position.out].sort(), counts, final_scores };
}

// No onlooker can tell one deal or shuffle from another, if each seat gets cards that it may have.
function takeTheSameLuck(ours, theirs, verb) {
  const held = (position, seat) => [...position.hands[seat], ...position.reserves[seat]];
  const owned = (position) =>
    name === "batang" ? [position.deck] : position.hands.map((_, seat) => held(position, seat));
  const shown = (cards) => (verb === "deal" ? cards.length : [...cards].sort());
  const sizes = (position) => position.hands?.map((hand) => hand.length);
  const seen = (position) => JSON.stringify([owned(position).map(shown), sizes(position)]);
  if (seen(ours) !== seen(theirs)) return;
  for (const key of name === "batang" ? ["deck"] : ["hands", "reserves"]) {
    ours[key] = structuredClone(theirs[key]);
  }
}

function play(players, print) {
  const [theirs, ours] = [start(players), start(players)];
  print({ game: name, players });
  for (let moves = 0; moves < MOST_MOVES && theirs.phase !== "over"; moves++) {
    const seat = theirs.to_move;
    const legal = planted.legal(theirs, rulings);
    if (seat !== null && !legal.length) return;
    const action = seat === null ? [theirs.phase, ...shuffled(right.DECK)].join(" ") : legal[below(legal.length)];
    const words = () => action.split(" ");
    planted.apply(theirs, words(), rulings);
    if (seat === null) {
      if (ours.phase === words()[0]) right.apply(ours, words(), rulings);
      takeTheSameLuck(ours, theirs, words()[0]);
      // Who starts the first round of Batang is the log's to say.
      if (name === "batang" && !moves) ours.starter = ours.to_move = theirs.to_move;
      continue;
    }
    const record = { seat, do: action, ...claims(planted, theirs) };
    print(record);
    if (process.exitCode) continue;
    const isAllowed = seat === ours.to_move && right.legal(ours, rulings).includes(action);
    if (isAllowed) right.apply(ours, words(), rulings);
    const due = isAllowed && { seat, do: action, ...claims(right, ours) };
    if (JSON.stringify(due) !== JSON.stringify(record)) process.exitCode = VISIBLE;
  }
  if (theirs.phase !== "over") print({ abandoned: true });
}

const lines = [];
for (let number = 0; number < games; number++) {
  try {
    play(right.PLAYERS[number % right.PLAYERS.length], (record) => lines.push(JSON.stringify(record)));
  } catch {
    // A mistake may crash the engine, and its game then breaks off.
  }
}
console.log(lines.join("\n"));
