// The table, drawn as the book draws it. While cards are being laid, each pile is a button.

// A total is shown only if the table settles it, and a winner only along with a verdict.
function drawFelt(answer, verdict) {
  const { table, position, ending } = answer;
  const shown = (pile) => ({
    ...pile,
    total: verdict.hidesTotals ? undefined : pile.total,
    isMarked: pile.isMarked && verdict.kind === "final",
  });
  const seats = upTo(table.seats).map((seat) => {
    const { note, scoring, held = [] } = game.seat(answer, seat);
    const isToMove = table.isByMoves && !ending && position.to_move === seat;
    const name = nameOf(table, seat);
    const choosable = (pile) => drawPile(pile, !table.isByMoves && pileButton(pile, seat));
    const heldPiles = held.map((pile) => drawPile(pile));
    return element(
      `div.seat.${isToMove ? "to-move" : ""}`,
      { role: "group", "aria-label": name },
      element("p.who", {}, element("b", {}, name), note && [" ", line("small", { text: note })]),
      element("div.scoring", {}, scoring.map(shown).map(choosable)),
      element("div.held", {}, heldPiles),
    );
  });
  const caption = game.caption && line("p.caption", { text: game.caption });
  return element(`div.felt.zones-${game.piles.length}`, {}, caption, seats);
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

function pileButton({ name, up, down = [], total, isMarked }, seat) {
  const cards = [...up, ...down.map((card) => `${card} face down`)].join(", ") || "no cards";
  const sum = total === undefined ? "" : `; total ${figure(total)}`;
  const mark = isMarked ? `, ${game.markMeans}` : "";
  return button(pileId(name, seat), () => set({ place: { name, seat, isDown: false } }), {
    "aria-label": spoken(`Seat ${seat}, ${name}: ${cards}${sum}${mark}`),
    "aria-pressed": state.place.name === name && state.place.seat === seat,
  });
}

function drawCard(card, isDown, hasToken) {
  if (card === GAP) return element("i.card.gap", {});
  const label = `${card}${isDown ? ", face down" : ""}${hasToken ? `, with the ${game.token}` : ""}`;
  return element(
    `i.card.${BOOK.game}-${card}.${isDown ? "down" : ""}`,
    { role: "img", "aria-label": spoken(label) },
    hasToken && element("i.token", {}),
  );
}
