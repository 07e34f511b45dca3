// Plays Batang in four rooms at once, and logs through pino: `node server.js ENGINE FILE`.
// For each line of its input it plays 60 moves, and then says so.
"use strict";

const { createInterface } = require("node:readline");
const pino = require("pino");

const batang = require(process.argv[2]);
const file = pino.destination({ dest: process.argv[3], sync: true });
const log = pino({ timestamp: pino.stdTimeFunctions.isoTime }, file);
const rulings = Object.fromEntries(
  Object.entries(batang.RULINGS).map(([ruling, options]) => [ruling, options[0]]),
);

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return Math.floor((seed / 2147483647) * limit);
}

let opened = 0;
function openRoom() {
  const room = log.child({ room: `table-${opened++}` });
  log.info({ players: 3 }, "lobby");
  room.info({ game: "batang", players: 3 }, "game started");
  const table = { deck: [...batang.DECK], stashes: [[], [], []], abacuses: [[], [], []] };
  const position = { ...table, phase: "shuffle", to_move: null, out: [], starter: 0, penny: null };
  return { room, position };
}

function move({ room, position }) {
  if (position.phase === "shuffle") {
    const left = [...batang.DECK];
    const deck = batang.DECK.map(() => left.splice(below(left.length), 1)[0]);
    batang.apply(position, ["shuffle", ...deck], rulings);
  }
  const [seat, legal] = [position.to_move, batang.legal(position, rulings)];
  const action = legal[below(legal.length)];
  batang.apply(position, action.split(" "), rulings);
  room.info({ seat, do: action, scores: batang.scores(position), out: position.out }, "move");
  log.info({ req: { method: "POST", url: "/move" }, took: below(40) }, "request completed");
  if (position.phase === "over") room.info({ phase: "over" }, "game over");
}

const rooms = Array.from({ length: 4 }, openRoom);
createInterface({ input: process.stdin }).on("line", (command) => {
  if (command === "reopen") file.reopen();
  for (let moves = 0; moves < 60; moves++) {
    const index = below(rooms.length);
    move(rooms[index]);
    if (rooms[index].position.phase === "over") rooms[index] = openRoom();
  }
  console.log("done");
});
