// The options in force, for every game: those that a link names, or else the reader's saved house
// rules, which keeper.html stores. The address always names those of the page's game, so whoever is
// sent it sees the same. A change is announced by a `house` event on the document.
"use strict";

const house = (() => {
  // By game and ruling, the options with the default first.
  const GAMES = {{ games | tojson }};
  const script = document.currentScript;
  const here = script.dataset.game;
  const games = Object.keys(GAMES);
  const gameOf = (name) => games.find((game) => Object.hasOwn(GAMES[game], name));
  const optionsOf = (name) => GAMES[gameOf(name)]?.[name] ?? [];
  const exists = ([name, option]) => optionsOf(name).includes(option);
  const departs = ([name, option]) => optionsOf(name).indexOf(option) > 0;

  /** An option for each ruling of a game: that in the list of [ruling, option], or the default. */
  function completed(game, pairs = []) {
    const given = Object.fromEntries(pairs.filter(exists));
    const rulings = Object.entries(GAMES[game] ?? {});
    return Object.fromEntries(rulings.map(([name, [first]]) => [name, given[name] ?? first]));
  }

  // Both are by game. `linked` has only the games for which a link's options are in force.
  const saved = Object.fromEntries(games.map((game) => [game, completed(game)]));
  const linked = {};

  const options = (game = here) => ({ ...(linked[game] ?? saved[game]) });
  const departuresIn = (game) => Object.entries(options(game)).filter(departs);
  const differences = (game = here) =>
    Object.keys(options(game)).filter((name) => options(game)[name] !== saved[game][name]);

  /** Whether a condition holds, spelled as in conditions.py. */
  function holds(condition) {
    const now = Object.assign({}, ...games.map((game) => options(game)));
    const isMet = ([name, allowed]) => allowed.split(",").includes(now[name]);
    const terms = (clause) => (clause.match(/\S+/g) ?? []).map((term) => term.split("="));
    return condition.split("|").some((clause) => terms(clause).every(isMet));
  }

  // ---- The address and the links

  /** The game that a parameter of an address speaks of, as `tie=first` or `batang=defaults`. */
  const gameIn = ([name]) => (games.includes(name) ? name : gameOf(name));

  function carrying(link) {
    const address = new URL(link);
    const named = [...address.searchParams].map(gameIn);
    const carried = games.filter((game) => linked[game] || (game === here && isKnown));
    for (const game of carried.filter((each) => !named.includes(each))) {
      const pairs = departuresIn(game).length > 0 ? departuresIn(game) : [[game, "defaults"]];
      for (const pair of pairs) address.searchParams.set(...pair);
    }
    return address.href;
  }

  // The history notes which options are a link's. The others may be out of date on a return.
  function writeAddress() {
    if (!isKnown) return;
    const address = new URL(location);
    for (const [name] of [...address.searchParams].filter(gameIn)) address.searchParams.delete(name);
    history.replaceState({ ...history.state, linked: Object.keys(linked) }, "", carrying(address));
  }
  addEventListener("hashchange", writeAddress);

  // A link takes up the options as it is used, so one that a script has just made does too.
  const rewritten = new WeakMap();
  function carry({ target }) {
    const link = target.closest?.("a[href*='.html']");
    if (!link || link.host !== location.host) return;
    const last = rewritten.get(link);
    const plain = last?.href === link.href ? last.plain : link.href;
    if (link.href !== carrying(plain)) link.href = carrying(plain);
    rewritten.set(link, { plain, href: link.href });
  }
  for (const use of ["pointerover", "focusin", "click"]) addEventListener(use, carry, true);

  // ---- The saved house rules

  // Firefox gives each file a storage of its own, so every page uses that of one hidden file.
  const keeper = Object.assign(document.createElement("iframe"), { hidden: true });
  keeper.src = new URL("keeper.html", script.src);
  const loaded = new Promise((resolve) => keeper.addEventListener("load", resolve));
  let lastAsked = 0;
  let lastAnswered = 0;
  let isKnown = false; // Whether the saved house rules have been read.

  /** Stores some options, given by game. The keeper answers with all that it has. */
  async function ask(changes) {
    const number = ++lastAsked;
    await loaded;
    keeper.contentWindow.postMessage({ number, changes }, "*");
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== keeper.contentWindow || data.number !== lastAsked) return;
    for (const game of games) {
      saved[game] = completed(game, data.lists[game]);
      if (!isKnown && linkedBefore?.includes(game) === false) delete linked[game];
    }
    isKnown = true;
    lastAnswered = data.number;
    update();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && ask({}));

  let announced;
  function update() {
    for (const game of games) if (isKnown && differences(game).length === 0) delete linked[game];
    writeAddress();
    const now = JSON.stringify([saved, linked, isKnown && linked[here]]);
    if (announced && announced !== now) document.dispatchEvent(new Event("house"));
    announced = now;
  }

  /** Makes these options of one game the reader's own, and leaves the others as they are. */
  function save(changes, game = here) {
    Object.assign(saved[game], changes);
    if (linked[game]) Object.assign(linked[game], changes);
    ask({ [game]: changes });
    update();
  }

  function choose(name, option) {
    if (!exists([name, option])) throw new RangeError(`${name} has no option ${option}`);
    save({ [name]: option }, gameOf(name));
  }

  function leaveLink() {
    delete linked[here];
    update();
  }

  const asked = [...new URLSearchParams(location.search)].filter(gameIn);
  const isValid = (pair) => exists(pair) || (games.includes(pair[0]) && pair[1] === "defaults");
  const linkedBefore = history.state?.linked;
  for (const game of asked.filter(isValid).map(gameIn)) linked[game] = completed(game, asked);
  update();
  ask({});
  document.body.append(keeper);

  return {
    options,
    holds,
    choose,
    save,
    leaveLink,
    departures: () => Object.fromEntries(games.flatMap(departuresIn)),
    defaults: () => completed(here),
    saved: () => ({ ...saved[here] }),
    /** The rulings on which a link, which this page follows, differs from the reader's own rules. */
    differences: () => (isKnown ? differences() : []),
    /** What the address asked of a ruling that has no such option. */
    refused: asked.filter((pair) => !isValid(pair)),
    /** Whether the saved house rules have been read, and every change to them stored. */
    isSettled: () => lastAnswered === lastAsked,
  };
})();
