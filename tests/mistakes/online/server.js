// `node server.js NAME` serves one variant of flaws.js or honest.js; `--list` names them all.
"use strict";

const { plainView, honest } = require("./honest.js");
const { flaws } = require("./flaws.js");

const VARIANTS = [...flaws, ...honest];
const GAMES = {
  flanga: require("../../release/engine/flanga.js"),
  batang: require("../../release/engine/batang.js"),
};

const copy = (value) => JSON.parse(JSON.stringify(value));
const firstOptions = ({ RULINGS }) =>
  Object.fromEntries(Object.entries(RULINGS).map(([name, options]) => [name, options[0]]));

// The position after `seat` attempts `action`, or null if that is rejected.
function attempt(variant, before, seat, action, history) {
  const rules = GAMES[variant.game];
  const rulings = firstOptions(rules);
  const words = action.split(" ");
  const [verb, ...args] = words;
  const p = copy(before);
  if (verb === "deal" || verb === "shuffle") {
    const isDeck = args.length === rules.DECK.length && rules.DECK.every((c) => args.includes(c));
    if (p.phase !== verb || !isDeck) return null;
  } else {
    if (p.to_move === null) return null;
    if (seat !== p.to_move) {
      const actor = variant.admit?.({ p, seat, verb, args, history }) ?? false;
      if (actor === false) return null;
      p.to_move = actor;
    }
    if (!rules.legal(p, rulings).includes(action)) return null;
  }
  const apply = (next) => rules.apply(p, next, rulings);
  if (variant.perform) variant.perform({ p, before, seat, words, apply });
  else apply(words);
  return p;
}

function play(variant, { position, actions, seats, views }, served) {
  const rules = GAMES[variant.game];
  const rulings = firstOptions(rules);
  const history = [];
  const memo = {}; // the variant's own, for the length of one request
  let p = position;

  function report() {
    const shown = { position: p, legal: rules.legal(p, rulings), scores: rules.scores(p, rulings) };
    if (history.at(-1)?.rejected) shown.rejected = true;
    if (!views) return shown;
    shown.views = Array.from({ length: rules.seatCount(p) }, (_, seat) => {
      const base = plainView[variant.game](p, seat);
      const context = { ...shown, p, seat, base, history, memo, served, deck: rules.DECK };
      return copy(variant.view ? variant.view(context) : base);
    });
    return shown;
  }

  const reports = [report()];
  actions.forEach((action, index) => {
    const [verb, ...args] = action.split(" ");
    const seat = seats?.[index] ?? p.to_move;
    const after = attempt(variant, p, seat, action, history);
    history.push({ seat, action, verb, args, rejected: !after, before: p, after: after ?? p });
    p = after ?? p;
    reports.push(report());
  });
  return reports;
}

function answer(variant, line, served) {
  let id = null;
  try {
    const request = JSON.parse(line);
    id = request.id ?? null;
    const { game, name } = variant;
    const players = GAMES[game].PLAYERS;
    if (request.op === "hello") {
      return { id, name, games: { [game]: { players, offers: ["seats", "views"] } } };
    }
    if (request.op !== "play") throw new Error(`unknown op: ${request.op}`);
    if (request.game !== game) throw new Error(`this engine plays only ${game}`);
    return { id, reports: play(variant, request, served) };
  } catch (error) {
    return { id, error: error.message };
  }
}

function main(name) {
  if (name === "--list") {
    const list = VARIANTS.map(({ name, game, kind, what }) => ({ name, game, kind, what }));
    return console.log(JSON.stringify(list, null, 2));
  }
  const variant = VARIANTS.find((other) => other.name === name);
  if (!variant) {
    process.exitCode = 2;
    return console.error("usage: node server.js NAME | --list");
  }
  let served = 0;
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    if (line.trim()) console.log(JSON.stringify(answer(variant, line, ++served)));
  });
}

if (require.main === module) main(process.argv[2]);
module.exports = { VARIANTS, GAMES, play };
