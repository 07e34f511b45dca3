// Looks a query up in the index of contents.js, and lists what it finds. The address keeps the query.
"use strict";

(() => {
  const MOST_SHOWN = 50;
  // The worth of a word that only begins with what was typed, against that of the word itself.
  const BEGUN = 0.3;

  const { entries, stopWords } = CONTENTS;
  const index = Object.entries(CONTENTS.index);
  const stem = new RegExp(CONTENTS.stem);
  const spellings = new Map(Object.entries(CONTENTS.spellings));
  const deck = new Set(CONTENTS.cards);
  const games = new Set(entries.map(({ game }) => game));
  const root = new URL(".", document.currentScript.src);
  const form = document.querySelector("#search");
  const box = form.elements.q;

  const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

  /** The query with each card or zone, however it is spelled, as the entries have it. */
  function withCards(query) {
    const typed = query.normalize("NFKC").replace(/[\uFE0E\uFE0F]/g, "").match(/[^\s,.;:?!"'`()[\]]+/g) ?? [];
    const found = [];
    while (typed.length) {
      const cardOf = (length) => spellings.get(typed.slice(0, length).join(" ").toLowerCase());
      const length = [3, 2, 1].find(cardOf);
      // Among other words, "as" is English and "AS" is the ace of spades.
      const isWord = stopWords.includes(typed[0]) && length === 1 && found.length + typed.length > 1;
      found.push(length && !isWord ? cardOf(length) : typed[0].toLowerCase());
      typed.splice(0, length ?? 1);
    }
    return found.join(" ");
  }

  /** Each entry with any of the words: its score, and the words that it has whole or as a beginning. */
  function matches(words) {
    const found = new Map();
    for (const word of words) {
      const wanted = word.replace(stem, "$1");
      for (const [term, weights] of index) {
        const isWhole = term === wanted;
        // G1 is not the beginning of G11.
        if (!isWhole && (deck.has(term) || !term.startsWith(wanted))) continue;
        for (const [number, weight] of Object.entries(weights)) {
          const match = found.get(number) ?? { entry: entries[number], score: 0, whole: new Set(), begun: new Set() };
          found.set(number, match);
          match.score += isWhole ? weight : weight * BEGUN;
          match.begun.add(word);
          if (isWhole) match.whole.add(word);
        }
      }
    }
    return [...found.values()];
  }

  /** The entries that answer a query, the best first. One whose id was typed leads. */
  function ranked(query) {
    const words = wordsIn(withCards(query));
    const game = words.find((word) => games.has(word)) ?? form.dataset.game;
    const wanted = new Set(words.filter((word) => !games.has(word) && !stopWords.includes(word)));
    const any = matches(wanted).filter(({ entry }) => !game || entry.game === game);

    // Best are the entries with every word, then with a word that each begins, then with any.
    const withAll = (how) => any.filter((match) => match[how].size === wanted.size);
    const hits = [withAll("whole"), withAll("begun")].find((each) => each.length) ?? any;
    hits.sort((a, b) => b.score * b.begun.size - a.score * a.begun.size);

    const spelled = wordsIn(query.toLowerCase()).filter((word) => !games.has(word)).join();
    const isNamed = ({ name }) => wordsIn(name).join() === spelled;
    const named = entries.filter((each) => isNamed(each) && (!game || each.game === game));
    // The rule `jack-block` and the ruling `jack_block` have the same words.
    named.sort((a, b) => query.includes(b.name) - query.includes(a.name));
    return [...new Set([...named, ...hits.map(({ entry }) => entry)])];
  }

  function item({ kind, game, name, page, summary, when = "" }) {
    const result = document.querySelector("#result").content.cloneNode(true);
    const link = result.querySelector("a");
    link.href = new URL(page, root);
    link.textContent = `${capitalized(game)}: ${capitalized(name.replace(/[-_]/g, " "))}`;
    link.dataset.id = `${game}/${name}`;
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
