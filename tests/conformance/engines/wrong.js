// A Batang engine that goes wrong on request: `node wrong.js '{"habit": "crash", "on": "trap"}'`.
//   habit   one of HABITS
//   on      when it shows: "trap" (a request with the action TRAP), "play", "hello" or "all"
//   hello   keys to put in the answer to hello; offer: the same for its entry for the game
//   log     keys of a JSON line to print, with the request's id, before and after each answer
//   plays   options that it plays, whatever it is sent
//   put     [keys, value]: what to put where in the answer; without a value, the key is removed
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const game = require("../../release/engine/batang.js");

const TRAP = "stash N5 N5 N5";
const HOSTILE = "\u001b[31mred\u0000]]><script>alert(1)</script> **bold** [a](b)\u202e";
const { habit = "right", on = "all", hello, offer, log, plays, put } = JSON.parse(process.argv[2]);

function write(text, stream = 1) {
  let rest = Buffer.from(text);
  while (rest.length) rest = rest.subarray(fs.writeSync(stream, rest));
}
const say = (answer) => write(`${JSON.stringify(answer)}\n`);
const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const note = (file, line) => fs.appendFileSync(file, `${line}\n`);
const editing = (edit) => (answer, request) => {
  answer.reports.forEach((report, index) => edit(report, index, request));
  say(answer);
};

function startChildren() {
  for (const detached of [false, true]) {
    note("pids", spawn("sleep", ["300"], { detached, stdio: "inherit" }).pid);
  }
}

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (value === null || typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, part]) => [key, reversed(part)]);
  return Object.fromEntries([["extra", null], ...entries.reverse()]);
}

const HABITS = {
  right: say,
  "print the request": (answer, request) => [request, answer].forEach(say),
  rename: ({ id, reports }) => say({ id, result: reports }),
  "rename, and remark": ({ id, reports }) => say({ id, status: "ok", result: reports }),
  noise(answer) {
    write('Building...\n\n{"level": "info", "games": 2}\n[1]\n{\n  "id": 7\n}\n');
    write(Buffer.from([0xff, 0xfe, 10]));
    say(answer);
  },
  crlf: (answer) => write(`${JSON.stringify(answer)}\r\n`),
  bom: (answer) => write(`\ufeff${JSON.stringify(answer)}\n`),
  floats: (answer) => write(`${JSON.stringify(answer).replace(/(?<=[:,[]-?)\d+/g, "$&.0")}\n`),
  reorder(answer) {
    for (const { position, legal } of answer.reports ?? []) {
      for (const list of [legal, position.out, ...position.stashes]) list.reverse();
    }
    const text = JSON.stringify(reversed(answer));
    // Here an extra key would name a game or a ruling.
    write(`${text.replace(/("games"|"rulings"):\{"extra":null,/g, "$1:{")}\n`);
  },
  pieces(answer) {
    for (const piece of `${JSON.stringify(answer)}\n`.match(/[^]{1,7}/g)) write(piece);
  },
  flood(answer) {
    write(Buffer.alloc(5_000_000, 0xff), 2);
    write("\nthe last words\n", 2);
    HABITS.miscount(answer);
  },
  "flood, crash"() {
    write("x".repeat(5000), 2);
    HABITS.crash();
  },
  miscount: editing((report) => (report.scores[0] += 1)),
  slow(answer) {
    sleep(1000);
    say(answer);
  },
  hang() {
    note("hanging", process.pid);
    sleep();
  },
  crash() {
    write("Error: out of cards\n", 2);
    process.exit(3);
  },
  quit: () => process.exit(0),
  kill: () => process.kill(process.pid, "SIGKILL"),
  "crash once"(answer) {
    if (fs.existsSync("crashed")) return say(answer);
    note("crashed", "");
    HABITS.crash();
  },
  "crash for good"() {
    note("broken", "");
    HABITS.crash();
  },
  "no newline": (answer) => write(JSON.stringify(answer)),
  pretty: (answer) => write(`${JSON.stringify({ note: 1, ...answer }, null, 2)}\n`),
  "trailing comma": (answer) => write(`${JSON.stringify(answer).replace(/}$/, ",}")}\n`),
  "single quotes": (answer) => write(`${JSON.stringify(answer).replaceAll('"', "'")}\n`),
  twice: (answer) => write(`${JSON.stringify(answer).replace('"scores":', '"scores":[9],$&')}\n`),
  nan: (answer) => write(`${JSON.stringify(answer).replace('"scores":[0', '"scores":[NaN')}\n`),
  huge: (answer) => write(`${JSON.stringify(answer).replace('"scores":[0', '"scores":[1e999')}\n`),
  endless() {
    for (const block = Buffer.alloc(1 << 20, "x"); ; ) write(block);
  },
  chatter() {
    for (;;) write("still working\n".repeat(100));
  },
  children(answer) {
    startChildren();
    say(answer);
  },
  "children, hang"() {
    startChildren();
    HABITS.hang();
  },
  "child, crash"() {
    note("pids", spawn("sleep", ["300"], { stdio: "inherit" }).pid);
    HABITS.crash();
  },
  linger(answer) {
    process.on("SIGTERM", () => {}).on("exit", HABITS.hang);
    say(answer);
  },
  hostile(answer) {
    write(HOSTILE, 2);
    say({ id: answer.id, error: HOSTILE });
  },
  accept: editing((report) => (report.rejected = false)),
  reject: editing((report, index) => (report.rejected = index > 0)),
  echo: editing((report, _, { position }) => Object.assign(report, { position, rejected: false })),
  "sort the deck": editing((report) => report.position.deck.sort()),
  "no legal move": editing((report) => report.legal.pop()),
  "no legal": editing((report) => delete report.legal),
};

function play({ id, position, actions, rulings: sent }) {
  const rulings = { ...sent, ...plays };
  const now = structuredClone(position);
  const report = (rejected) => ({
    position: structuredClone(now),
    legal: game.legal(now, rulings),
    scores: game.scores(now, rulings),
    rejected,
  });
  const reports = [report(false)];
  for (const action of actions) {
    const [verb, ...cards] = action.split(" ");
    const isWholeDeck = String([...cards].sort()) === String([...game.DECK].sort());
    const isShuffle = verb === "shuffle" && now.phase === "shuffle" && isWholeDeck;
    const allowed = isShuffle || reports.at(-1).legal.includes(action);
    if (allowed) game.apply(now, [verb, ...cards], rulings);
    reports.push(report(!allowed));
  }
  return { id, reports };
}

function serve(line) {
  note("requests", line);
  const request = JSON.parse(line);
  const batang = { players: game.PLAYERS, rulings: game.RULINGS, ...offer };
  const greeting = { id: request.id, name: "wrong", version: "1", games: { batang }, ...hello };
  const answer = request.op === "hello" ? greeting : play(request);
  const isDue = on === "all" || on === request.op || (on === "trap" && line.includes(TRAP));
  if (isDue && put) {
    const [keys, value] = put;
    keys.slice(0, -1).reduce((part, key) => part[key], answer)[keys.at(-1)] = value;
  }
  if (log) say({ id: request.id, ...log });
  (isDue ? HABITS[habit] : say)(answer, request);
  if (log) say({ id: request.id, ...log });
}

if (fs.existsSync("broken")) HABITS.crash();
note("pids", process.pid);
const buffer = Buffer.alloc(65536);
for (let size, unfinished = ""; (size = fs.readSync(0, buffer)); ) {
  const lines = (unfinished + buffer.toString("utf8", 0, size)).split("\n");
  unfinished = lines.pop();
  lines.forEach(serve);
}
