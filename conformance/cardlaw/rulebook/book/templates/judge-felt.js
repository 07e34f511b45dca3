// The table, drawn as the book draws it. While cards are being laid, each pile is a button.

function drawFelt(answer, place, choosePlace) {
  const { table, position, ending } = answer;
  const seats = upTo(table.seats).map((seat) => {
    const { note, scoring, held = [] } = game.seat(answer, seat);
    const isToMove = table.isByMoves && !ending && position.to_move === seat;
    const chooser = (pile) => !table.isByMoves && pileButton(pile, seat, place, choosePlace);
    return element(
      `div.seat.${isToMove ? "to-move" : ""}`,
      { role: "group", "aria-label": `Seat ${seat}` },
      element(
        "p.who",
        {},
        element("b", {}, `Seat ${seat}`),
        note && [" ", line("small", { text: note })],
      ),
      element(
        "div.scoring",
        {},
        scoring.map((pile) => drawPile(pile, chooser(pile))),
      ),
      element(
        "div.held",
        {},
        held.map((pile) => drawPile(pile)),
      ),
    );
  });
  return element(`div.felt.zones-${game.piles.length}`, {}, seats);
}

// The button says all that the pile shows, so a screen reader is spared the rest.
function drawPile(pile, chooser) {
  const { name, up, down = [], total, isMarked, token } = pile;
  const hidden = { "aria-hidden": chooser ? true : null };
  const mark = isMarked ? ["b.marked", { title: game.markMeans }] : ["b", {}];
  return element(
    "div.pile",
    {},
    element("p", hidden, name, total !== undefined && [" ", element(...mark, figure(total))]),
    element(
      "div.cards",
      { style: `--n: ${up.length + down.length}`, ...hidden },
      up.map((card) => drawCard(card, false, card === token)),
      down.map((card) => drawCard(card, true)),
    ),
    chooser,
  );
}

function pileButton({ name, up, down = [], total, isMarked }, seat, place, choosePlace) {
  const cards = [...up, ...down.map((card) => `${card} face down`)].join(", ") || "no cards";
  const mark = isMarked ? `, ${game.markMeans}` : "";
  return button(pileId(name, seat), () => choosePlace({ name, seat }), {
    "aria-label": spoken(`Seat ${seat}, ${name}: ${cards}; total ${figure(total)}${mark}`),
    "aria-pressed": place.name === name && place.seat === seat,
  });
}

// A game that has its own labels for the cards has them drawn in place of the faces.
function drawCard(card, isDown, hasToken) {
  const face = game.label ? `plain.${BOOK.cards[card].ink}` : `${BOOK.game}-${card}`;
  const label = `${card}${isDown ? ", face down" : ""}${hasToken ? `, with the ${game.token}` : ""}`;
  return element(
    `i.card.${face}.${isDown ? "down" : ""}`,
    { role: "img", "aria-label": spoken(label) },
    game.label?.(card),
    hasToken && element("i.token", {}),
  );
}
