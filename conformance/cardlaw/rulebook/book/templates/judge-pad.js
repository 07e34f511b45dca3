// The pad: a key for each card, a row to a suit, and the choices that complete a move.

// Each kind of pad is a `prompt`, the controls `beside` it, and a `body`.
function padForCards() {
  const { table, place } = state;
  const laid = (isDown) =>
    (table.piles[idOf({ ...place, isDown })] ?? []).map((card) => drawLaid(card, isDown));
  const turn = () => set({ place: { ...place, isDown: !place.isDown } });
  const side = { class: "side", "aria-pressed": place.isDown };
  return {
    prompt: capital(game.placeName(place)),
    beside: [laid(false), laid(true)],
    body: element(
      "div.deck-keys",
      {},
      drawKeys(cardsLaid(table)),
      game.hasFaceDown && button("side", turn, side, "Lay face down"),
    ),
  };
}

// A card of the chosen pile, which a tap takes off.
function drawLaid(card, isDown) {
  if (card === GAP) return element("span.gap", { role: "img", "aria-label": "a gap" }, "?");
  const label = spoken(`Take off ${card}${isDown ? ", face down" : ""}`);
  const attributes = { class: isDown ? "is-down" : null, "aria-label": label };
  return button(`off ${card}`, () => takeOff(card), attributes, chip(card));
}

// The keys keep their room while choices cover them, so that the pad does not jump.
function padForMoves() {
  const { editing, draft } = state;
  const { prompt, choices } = nextStep(beforeCursor());
  const keys = drawKeys(cardsMoved(otherMoves()));
  const group = { role: "group", "aria-labelledby": "prompt" };
  return {
    prompt: editing ? `Move ${editing.index + 1}: ${prompt}` : prompt,
    beside: [],
    body: [
      choices && element("div.choices", group, choices.map(choiceButton)),
      element(`div.deck-keys.${choices ? "covered" : ""}`, {}, keys),
      editing && draft.length === 0 && element("p.buttons", {}, edits(editing).map(choiceButton)),
    ],
  };
}

function nextStep({ position, ending, refusal }) {
  if (refusal) {
    const { index } = refusal;
    const choices = [
      { label: "Change it", deed: () => edit(index) },
      { label: "Remove it", deed: () => removeMove(index) },
    ];
    return { prompt: `Move ${index + 1} is illegal`, choices };
  }
  if (ending) return { prompt: `The ${game.roundName} is played out`, choices: [] };
  const { prompt, choices } = game.ask(state.draft, position);
  return { prompt, choices: choices?.map((each) => ({ ...each, deed: () => extendDraft(each) })) };
}

function edits({ index, replaces }) {
  const cancel = { label: "Cancel", deed: () => set({ editing: null }) };
  if (replaces === 0) return [cancel];
  const remove = { label: "Remove", deed: () => removeMove(index) };
  return [remove, { label: "Insert before", deed: () => edit(index, 0) }, cancel];
}

// The keys of the `used` cards are grey. A narrow pad of long suits shows just one suit.
function drawKeys(used) {
  const { suit, lastKey } = state;
  const suits = game.suits();
  const stop = suits[suit].cards.includes(lastKey) ? lastKey : suits[suit].cards[0];
  const key = (card) => {
    const { ink, spoken } = BOOK.cards[card];
    const attributes = {
      class: `key ${ink}`,
      "aria-label": spoken,
      "data-used": used.includes(card) ? "" : null,
      tabindex: card === stop ? 0 : -1,
    };
    return button(card, () => press(card), attributes, labelOf(card));
  };
  const tab = ({ sign, name, cards }, index) => {
    const { ink } = BOOK.cards[cards[0]];
    const attributes = { class: `key ${ink}`, "aria-label": name, "aria-pressed": index === suit };
    return button(name, () => set({ suit: index }), attributes, sign);
  };
  const row = ({ cards }, index) =>
    element(`div.suit.${index === suit ? "shown" : ""}`, {}, cards.map(key));
  const group = { role: "group", "aria-label": "Cards; the arrow keys move among them" };
  return [
    suits[0].sign && element("div.suits", { role: "group", "aria-label": "Suit" }, suits.map(tab)),
    element("div.keys", { ...group, keydown: moveAmongKeys }, suits.map(row)),
  ];
}

// The keys are one stop of the Tab key.
function moveAmongKeys(event) {
  const keys = [...event.currentTarget.querySelectorAll(".key")].filter((key) => key.offsetParent);
  const columns = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const next = keys[keys.indexOf(event.target) + step];
  if (!next) return;
  for (const key of keys) key.tabIndex = key === next ? 0 : -1;
  next.focus();
}
