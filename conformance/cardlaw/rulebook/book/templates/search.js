// Ranks the rules, rulings and scenarios of contents.js with elasticlunr. The address keeps the query.
"use strict";

(() => {
  const MOST_SHOWN = 50;
  // A rule or a ruling answers more questions than one scenario does.
  const WEIGHTS = { rule: 1.6, ruling: 1.4, scenario: 1 };
  const STOP_WORDS = `a an and are as at be by can do does for happen happens how i if in is it may
    my of on or s the to what when where which who with`.split(/\s+/);

  const { entries } = CONTENTS;
  const spellings = new Map(Object.entries(CONTENTS.spellings));
  const deck = new Set(CONTENTS.cards);
  const games = new Set(entries.map(({ game }) => game));
  const root = new URL(".", document.currentScript.src);
  const form = document.querySelector("#search");
  const box = form.elements.q;

  // The ending keeps G1 from being taken for the start of G11.
  const cardTerm = (card) => `0${card.toLowerCase()}0`;
  const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const terms = (text) => wordsIn(text).map((word) => (deck.has(word) ? cardTerm(word) : word)).join(" ");

  let index;
  function buildIndex() {
    elasticlunr.clearStopWords();
    elasticlunr.addStopWords(STOP_WORDS);
    index = elasticlunr(function () {
      for (const field of ["name", "summary", "all"]) this.addField(field);
      this.saveDocument(false);
    });
    entries.forEach(({ name, summary, more }, id) => {
      const all = terms(`${name} ${summary} ${more}`);
      index.addDoc({ id, name: terms(name), summary: terms(summary), all });
    });
  }

  /** The query with each card or zone, however it is spelled, as the entries have it. */
  function withCards(query) {
    const typed = query.normalize("NFKC").replace(/[\uFE0E\uFE0F]/g, "").match(/[^\s,.;:?!"'`()[\]]+/g) ?? [];
    const found = [];
    while (typed.length) {
      const cardOf = (length) => spellings.get(typed.slice(0, length).join(" ").toLowerCase());
      const length = [3, 2, 1].find(cardOf);
      // Among other words, "as" is English and "AS" is the ace of spades.
      const isWord = STOP_WORDS.includes(typed[0]) && length === 1 && found.length + typed.length > 1;
      found.push(length && !isWord ? cardOf(length) : typed[0].toLowerCase());
      typed.splice(0, length ?? 1);
    }
    return found.join(" ");
  }

  function ranked(query) {
    if (!index) buildIndex();
    const words = wordsIn(withCards(query));
    const game = words.find((word) => games.has(word)) ?? form.dataset.game;
    const wanted = terms(words.filter((word) => !games.has(word)).join(" "));
    const ask = (config) =>
      index.search(wanted, config).filter(({ ref }) => !game || entries[ref].game === game);

    // Best are the entries with every word, then with a word that each begins, then with any.
    const tries = [["AND", false], ["AND", true], ["OR", true]];
    const matches = ([bool, expand]) => ask({ fields: { all: {} }, bool, expand });
    const hits = tries.map(matches).find((each) => each.length) ?? [];
    const fields = { name: { boost: 2 }, summary: { boost: 1 }, all: { boost: 1 } };
    const scores = new Map(ask({ fields, expand: true }).map(({ ref, score }) => [ref, score]));
    const spelled = wordsIn(query.toLowerCase()).filter((word) => !games.has(word)).join();
    const isNamed = ({ name }) => wordsIn(name).join() === spelled;
    const named = entries.filter((each) => isNamed(each) && (!game || each.game === game));
    // The rule `jack-block` and the ruling `jack_block` have the same words.
    named.sort((a, b) => query.includes(b.name) - query.includes(a.name));
    const scored = hits.map(({ ref }) => [entries[ref], scores.get(ref) * WEIGHTS[entries[ref].kind]]);
    return [...new Set([...named, ...scored.sort((a, b) => b[1] - a[1]).map(([entry]) => entry)])];
  }

  function item({ kind, game, name, page, summary, when = "" }) {
    const result = document.querySelector("#result").content.cloneNode(true);
    Object.assign(result.querySelector("a"), { href: new URL(page, root), textContent: `${game}/${name}` });
    result.querySelector(".kind").textContent = kind;
    result.querySelector(".summary").textContent = summary;
    result.querySelector(".other").hidden = house.holds(when);
    return result;
  }

  function show() {
    const query = box.value.trim();
    const found = query ? ranked(query) : [];
    const cut = found.length > MOST_SHOWN ? `; the best ${MOST_SHOWN} are shown` : "";
    form.querySelector("[role=status]").textContent = query && `${found.length} found${cut}`;
    document.querySelector("#results").replaceChildren(...found.slice(0, MOST_SHOWN).map(item));
    for (const each of document.querySelectorAll("[data-unsearched]")) each.hidden = Boolean(query);
  }

  box.addEventListener("input", () => {
    const address = new URL(location);
    if (box.value) address.searchParams.set("q", box.value);
    else address.searchParams.delete("q");
    show();
    history.replaceState(history.state, "", address);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    document.querySelector("#results a")?.focus();
  });
  document.addEventListener("house", show);
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  form.hidden = false;
  show();
})();
