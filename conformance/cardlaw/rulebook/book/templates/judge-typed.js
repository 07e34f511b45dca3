// Cards, moves and tables as they are typed, in the notation of `cardlaw explain`.
// typed_moves.yaml and typed_tables.yaml, among the tests, hold the two to the same reading.

const SPELLINGS = new Map(Object.entries(BOOK.spellings));
const ALIASES = new Map(Object.entries({ steps: "moves", ...BOOK.pileAliases }));
const WORDS = [...BOOK.zones, ...BOOK.verbs];
const VERSUS = /\bvs?\b\.?/;
const FACE_DOWN = /[([]([^()[\]]*)[)\]]/g;
const NO_CARD = ["-", "nothing", "none", "empty"];

// A phone's keyboard follows the sign of a suit with a selector, to make it a picture.
function plainly(typed) {
  const plain = typed.normalize("NFKC").replace(/\p{Variation_Selector}/gu, "");
  const lower = plain.toLowerCase().replaceAll("−", "-");
  return game.rephrase(lower.replace(/\b(to|in|on|into|the)\b/g, " "));
}

function readCard(typed) {
  const card = SPELLINGS.get(typed.toLowerCase());
  demand(isCard(card), `${quoted(typed)} is not a card`);
  return card;
}

// A card, or one of the game's words or its beginning.
function readWord(typed) {
  const begun = WORDS.filter((word) => word.startsWith(typed));
  const word = SPELLINGS.get(typed.toLowerCase()) ?? (begun.length === 1 && begun[0]);
  demand(word, `${quoted(typed)} is neither a card nor one of ${WORDS.join(", ")}`);
  return word;
}

// The verb may stand anywhere, or be left out.
function readMove(text) {
  const typed = parts(text, /\s+/).filter((word) => !BOOK.fillers.includes(word));
  const words = typed.map(readWord);
  const verbs = words.filter((word) => BOOK.verbs.includes(word));
  const rest = words.filter((word) => !verbs.includes(word));
  demand(verbs.length < 2 && isCard(rest[0]), `${quoted(text)} is not a move`);
  return [verbs[0] ?? game.usualVerb(rest), ...rest];
}

const phrases = (text) => parts(text.trim(), /\s*[,;\n]\s*/);
const readMoves = (text) => phrases(text).map(readMove);

function readPile(text) {
  const cardsIn = (words) =>
    parts(words, /[\s,;]+/)
      .filter((word) => !NO_CARD.includes(word))
      .map(readCard);
  const down = cardsIn([...text.matchAll(FACE_DOWN)].map(([, words]) => words).join(" "));
  demand(game.hasFaceDown || down.length === 0, "no card lies face down, so none goes in brackets");
  return { up: cardsIn(text.replace(FACE_DOWN, " ")), down };
}

// Each seat's text. A sign that might part either seats or cards is refused.
function bySeat(clause) {
  const shown = quoted(clause.trim());
  const hasVersus = VERSUS.test(clause);
  demand(!hasVersus || !/[/|]/.test(clause), `${shown} parts players in two ways; use only “vs”`);
  const texts = clause.split(hasVersus ? VERSUS : /[/|]/);
  const groups = texts.length === 1 ? phrases(clause) : [];
  const isClear = groups.length < 2 || !groups.some((group) => /\s/.test(group));
  demand(isClear, `${shown} may be one player’s cards or more; put “vs” between players`);
  return texts;
}

// The text after each `NAME:`, by its name.
function readClauses(text, unnamedPile) {
  const [unnamed, ...rest] = text.split(/(\p{L}+)\s*[:=]/u);
  const known = [...BOOK.piles, ...BOOK.markers, "moves", "players", "first"];
  const clauses = unnamed.trim() ? { [unnamedPile]: unnamed } : {};
  for (let index = 0; index < rest.length; index += 2) {
    const name = ALIASES.get(rest[index]) ?? rest[index];
    demand(known.includes(name), `${quoted(name)} is not one of ${known.join(", ")}`);
    demand(!(name in clauses), `${quoted(name)} stands twice`);
    clauses[name] = rest[index + 1];
  }
  return clauses;
}

// Gives the seat count, each named pile by seat, the moves, and `said`: the word of each other clause.
function readTable(text, unnamedPile) {
  const clauses = readClauses(text, unnamedPile);
  const parted = BOOK.piles
    .filter((name) => name in clauses)
    .map((name) => [name, bySeat(clauses[name])]);
  const piles = Object.fromEntries(parted.map(([name, texts]) => [name, texts.map(readPile)]));
  const moves = readMoves(clauses.moves ?? "");
  const others = Object.entries(without(clauses, (name) => name in piles || name === "moves"));
  const said = Object.fromEntries(others.map(([name, words]) => [name, phrases(words).join(" ")]));

  const shown = parted.map(([, texts]) => texts.filter((each) => each.trim()).length);
  const count = said.players ?? Math.max(rules.PLAYERS[0], game.seatsShown(moves), ...shown);
  const seats = Number(oneOf(rules.PLAYERS.map(String), String(count), "the number of players"));
  if ("first" in said) oneOf(upTo(seats).map(String), said.first, "first");
  for (const [name, { length }] of parted) {
    const hint = "Put “vs” only between players, and “-” for one with no card";
    demand(length <= seats, `${name} is parted for ${length} players, not ${seats}. ${hint}`);
  }
  const cards = Object.values(piles).flatMap((each) =>
    each.flatMap(({ up, down }) => [...up, ...down]),
  );
  demand(!repeatedIn(cards), `${repeatedIn(cards)} is named twice`);
  return { seats, piles, moves, said, answers: game.typedAnswers(said) };
}
