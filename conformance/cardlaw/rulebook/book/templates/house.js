// The options that the reader has chosen, for every game. The address and each link carry them,
// and keeper.html stores them. A change is announced by a `house` event on the document.
"use strict";

const house = (() => {
  // By game and ruling, the options with the default first.
  const GAMES = {{ games | tojson }};
  const script = document.currentScript;
  const gameOf = (name) => Object.keys(GAMES).find((game) => Object.hasOwn(GAMES[game], name));
  const optionsOf = (name) => GAMES[gameOf(name)]?.[name] ?? [];
  const exists = ([name, option]) => optionsOf(name).includes(option);
  const departs = ([name, option]) => optionsOf(name).indexOf(option) > 0;

  // By game, the chosen options that are not defaults.
  const chosen = Object.fromEntries(Object.keys(GAMES).map((game) => [game, {}]));
  const departures = () => Object.assign({}, ...Object.values(chosen));

  function options(game = script.dataset.game) {
    const rulings = Object.entries(GAMES[game] ?? {});
    return Object.fromEntries(rulings.map(([name, [first]]) => [name, chosen[game][name] ?? first]));
  }

  /** Whether a condition holds, spelled as in conditions.py. */
  function holds(condition) {
    const now = departures();
    const isMet = ([name, options]) => options.split(",").includes(now[name] ?? optionsOf(name)[0]);
    const terms = (clause) => (clause.match(/\S+/g) ?? []).map((term) => term.split("="));
    return condition.split("|").some((clause) => terms(clause).every(isMet));
  }

  /** Replaces all the choices of some games, each given as a list of [ruling, option]. */
  function adopt(lists) {
    const before = JSON.stringify(chosen);
    for (const game of Object.keys(GAMES).filter((each) => Array.isArray(lists[each]))) {
      const own = lists[game].filter((pair) => gameOf(pair?.[0]) === game && departs(pair));
      chosen[game] = Object.fromEntries(own.sort());
    }
    const address = new URL(location);
    for (const name of [...address.searchParams.keys()].filter(gameOf)) address.searchParams.delete(name);
    if (carrying(address) !== location.href) history.replaceState(history.state, "", carrying(address));
    if (JSON.stringify(chosen) !== before) document.dispatchEvent(new Event("house"));
  }

  function carrying(link) {
    const address = new URL(link);
    for (const [name, option] of Object.entries(departures())) {
      if (!address.searchParams.has(name)) address.searchParams.set(name, option);
    }
    return address.href;
  }

  // A link takes up the choices as it is used, so one that a script has just made does too.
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

  // Firefox gives each file a storage of its own, so every page uses that of one hidden file.
  const keeper = Object.assign(document.createElement("iframe"), { hidden: true });
  keeper.src = new URL("keeper.html", script.src);
  const loaded = new Promise((resolve) => keeper.addEventListener("load", resolve));
  let lastAsked = 0;
  let isAnswered = false;

  /** Stores these games' choices. The keeper answers with those of all games. */
  async function keep(lists) {
    const number = ++lastAsked;
    isAnswered = false;
    await loaded;
    keeper.contentWindow.postMessage({ number, lists }, "*");
  }

  addEventListener("message", ({ source, data }) => {
    if (source !== keeper.contentWindow || data.number !== lastAsked) return;
    adopt(data.lists);
    isAnswered = true;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && keep({}));

  function change(lists) {
    keep(lists);
    adopt(lists);
  }

  function choose(name, option) {
    if (!exists([name, option])) throw new RangeError(`${name} has no option ${option}`);
    const game = gameOf(name);
    change({ [game]: Object.entries({ ...chosen[game], [name]: option }) });
  }

  const asked = [...new URLSearchParams(location.search)].filter(([name]) => gameOf(name));
  const named = {};
  for (const pair of asked.filter(exists)) (named[gameOf(pair[0])] ??= []).push(pair);
  // An address that is followed decides. One that is returned to may be older than what is kept.
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  keep(isReturn ? {} : named);
  adopt(named);
  document.body.append(keeper);

  return {
    options,
    choose,
    departures,
    holds,
    reset: () => change({ [script.dataset.game]: [] }),
    /** What the address asked of a ruling that has no such option. */
    refused: asked.filter((pair) => !exists(pair)),
    /** Whether the choices are the same as those that are kept. */
    isSettled: () => isAnswered,
  };
})();
