// The pad: a key for each card, a row to a suit, and the choices that complete a move.

// `keyState` gives the attributes of a card's key. A narrow pad of long suits shows just `suit`.
function drawKeys({ suit, lastKey }, keyState, press, chooseSuit) {
  const suits = game.suits();
  const stop = suits[suit].cards.includes(lastKey) ? lastKey : suits[suit].cards[0];
  const key = (card) => {
    const { ink, spoken } = BOOK.cards[card];
    const attributes = {
      class: `key ${ink}`,
      "aria-label": spoken,
      tabindex: card === stop ? 0 : -1,
    };
    return button(card, () => press(card), { ...attributes, ...keyState(card) }, labelOf(card));
  };
  const tab = ({ sign, name, cards }, index) => {
    const { ink } = BOOK.cards[cards[0]];
    const attributes = { class: `key ${ink}`, "aria-label": name, "aria-pressed": index === suit };
    return button(name, () => chooseSuit(index), attributes, sign);
  };
  const row = ({ cards }, index) =>
    element(`div.suit.${index === suit ? "shown" : ""}`, {}, cards.map(key));
  return [
    suits[0].sign && element("div.suits", { role: "group", "aria-label": "Suit" }, suits.map(tab)),
    element(
      "div.keys",
      {
        role: "group",
        "aria-label": "Cards; the arrow keys move among them",
        keydown: moveAmongKeys,
      },
      suits.map(row),
    ),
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

function drawChoices(choices, choose) {
  const draw = (choice) => button(choice.label, () => choose(choice), {}, withCards(choice.label));
  return element("div.choices", { role: "group", "aria-labelledby": "prompt" }, choices.map(draw));
}

// The cards of the chosen pile, each of which a tap takes off.
function drawLaid(up, down, takeOff) {
  const draw = (isDown) => (card) => {
    const label = spoken(`Take off ${card}${isDown ? ", face down" : ""}`);
    const attributes = { class: isDown ? "is-down" : null, "aria-label": label };
    return button(`off ${card}`, () => takeOff(card), attributes, chip(card));
  };
  return [up.map(draw(false)), down.map(draw(true))];
}
