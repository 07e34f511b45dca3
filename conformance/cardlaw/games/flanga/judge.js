// Flanga for the book's table judge: its tables, its moves and its words. `rules` decides all else.
// judge-turning.js has the questions about Queens and Kings.

const { ZONES, HAND_SIZE } = rules;
const isQueen = (card) => card[0] === "Q";
const isKing = (card) => card[0] === "K";
const named = (cards) => rules.DECK.filter((card) => cards.includes(card)).join(" ") || "nothing";
const lying = (position, side) => ZONES.flatMap((zone) => position[side][zone].flat());

// ---- Positions

// The reserves are not known, so the judge leaves them empty and does not say who is defeated.
function position(table, rulings) {
  const bySeat = (pile) => upTo(table.seats).map(pile);
  const laid = (zone, isDown) => {
    const cards = table.isByMoves ? [] : turning(table, zone, rulings).cards;
    const onSide = cards.filter((each) => each.isDown === isDown);
    return bySeat((seat) => onSide.filter((each) => each.seat === seat).map(({ card }) => card));
  };
  const side = (isDown) => Object.fromEntries(ZONES.map((zone) => [zone, laid(zone, isDown)]));
  return {
    phase: table.isByMoves ? "bid" : "play",
    to_move: 0,
    out: [],
    reserves: bySeat(() => []),
    hands: table.isByMoves ? handsFor(table) : bySeat(() => []),
    bids: bySeat(() => null),
    up: side(false),
    down: side(true),
  };
}

// A hand is the cards that its seat plays, made up with spare ones. A seat that has just played a
// King may have only Kings left, which rule lone-king asks about, so it gets the benefit of the doubt.
function handsFor(table) {
  const cardsOfSeat = (seat) => cardsMoved(table.moves.filter((move) => move.seat === seat));
  const hands = upTo(table.seats).map((seat) => cardsOfSeat(seat).slice(0, HAND_SIZE));
  const spare = cardsBut(hands.flat());
  spare.sort((a, b) => isKing(b) - isKing(a));
  const claimOf = (hand) => (hand.slice(-1).some(isKing) ? hand.length : 0);
  for (const hand of [...hands].sort((a, b) => claimOf(b) - claimOf(a))) {
    hand.push(...spare.splice(0, HAND_SIZE - hand.length));
  }
  return hands;
}

// ---- Entering a move

function ask([card, zone, target], { phase, to_move: seat, up, down }) {
  if (!card) return { prompt: `Seat ${seat} ${phase}s which card?` };
  if (phase === "bid" || target) return null;
  if (!zone) {
    const choices = ZONES.map((each) => ({ label: capital(each), draft: [card, each] }));
    return { prompt: `Seat ${seat} plays ${card} where?`, choices };
  }
  // Every card of the zone is offered, so that a wrong target is refused with its rule.
  const offer = (piles, how) =>
    piles.flatMap((pile, owner) =>
      pile.map((each) => ({ label: `Seat ${owner}’s ${each}${how}`, draft: [card, zone, each] })),
    );
  const targets = [...offer(up[zone], ""), ...offer(down[zone], ", face down")];
  if (!isKing(card) || targets.length === 0) return null;
  const alone = { label: "No target", draft: [card, zone], isLast: true };
  return { prompt: `Which card does ${card} hit?`, choices: [...targets, alone] };
}

function deed([verb, card, zone, ...targets]) {
  const hit = targets.length > 0 ? `, at ${targets.join(" ")}` : "";
  return `${verb}s ${card}${zone ? ` to ${zone}` : ""}${hit}`;
}

function remarks(before, after, [verb, card, , target]) {
  const turned = lying(after, "down").filter((each) => !lying(before, "down").includes(each));
  const ruleOfFace = isQueen(card) ? "queen" : target ? "king" : "lone-king";
  const turning = {
    text: `${named(turned)} ${turned.length === 1 ? "turns" : "turn"} face down`,
    rule: verb === "bid" ? "bid-effects" : ruleOfFace,
  };
  const lead = { text: `Seat ${after.to_move} leads`, rule: "lead" };
  return [before.phase !== after.phase && lead, turned.length > 0 && turning].filter(Boolean);
}

// ---- The answer in words

const winnerOf = ({ outcome }, zone) =>
  outcome.find((each) => each.zone === zone && each.rule === "capture")?.seat;

const countIn = ({ up, down }, zone, seat) => up[zone][seat].length + down[zone][seat].length;
const countOf = (position, seat) =>
  ZONES.reduce((sum, zone) => sum + countIn(position, zone, seat), 0);

function verdict(answer, ticked) {
  const { table, rulings, position, outcome } = answer;
  if (position.phase === "bid")
    return invitation("Enter the bids", "Then enter each card as it was played.");
  if (outcome.length === 0)
    return invitation("Lay out the battle", "Tap a player’s zone, then the cards there.");
  if (!table.isByMoves) {
    const question = turningQuestion(table, rulings, ticked);
    if (question) return question;
    const flaw = flawIn(answer);
    if (flaw) return { ...flaw, kind: "impossible", hidesWinners: true };
  }
  const counts = upTo(table.seats).map((seat) => countOf(position, seat));
  if (counts.every((count) => count === HAND_SIZE))
    return { kind: "final", headline: whoWins(answer), lines: scoreLines(answer, "wins") };
  return {
    kind: "unfinished",
    headline: shortfall(counts, HAND_SIZE),
    lines: scoreLines(answer, "leads"),
  };
}

// Why no battle could leave the cards as they are laid, with the rule; or nothing.
function flawIn({ table, position, rulings }) {
  const flaw = (rule, why, lines) => ({ rule, headline: `Impossible: ${why}`, lines });
  for (const seat of upTo(table.seats)) {
    const count = countOf(position, seat);
    if (count > HAND_SIZE)
      return flaw("draw", `seat ${seat} has ${count} cards, but draws only ${HAND_SIZE}`);
    if (count === HAND_SIZE && countIn(position, "center", seat) === 0)
      return flaw("bid", `seat ${seat} has no bid in the center`);
  }
  const zone = ZONES.find((each) => !canArise(table, each, rulings));
  if (!zone) return null;
  const down = named(position.down[zone].flat());
  const hints = zone === "center" ? ["The bids lie there before any other card is played."] : [];
  return flaw("face-down", `no order of play turns just ${down} face down in ${zone}`, hints);
}

function whoWins(answer) {
  const wins = upTo(answer.table.seats).flatMap((seat) => {
    const zones = ZONES.filter((zone) => winnerOf(answer, zone) === seat);
    const which = zones.length === ZONES.length ? "all three zones" : listed(zones);
    return zones.length > 0 ? `seat ${seat} wins ${which}` : [];
  });
  return capital(wins.join("; ") || "nobody wins a zone");
}

// The two best totals of each zone, among those that may win it.
function scoreLines(answer, verb) {
  const { position, totals, rulings } = answer;
  return ZONES.map((zone) => {
    const mayWin = (_, seat) =>
      rulings.flank_entry !== "cannot_win" || countIn(position, zone, seat) > 0;
    const [best = 0, second = 0] = totals[zone].filter(mayWin).sort((a, b) => b - a);
    const winner = winnerOf(answer, zone);
    if (!answer.outcome.some((each) => each.zone === zone)) return `${capital(zone)}: no cards`;
    const score = `${best}\xa0to\xa0${second}`;
    if (winner === undefined) return `${capital(zone)}: tied, ${score}`;
    return `${capital(zone)}: seat ${winner} ${verb} ${score}${flanking(answer, zone, winner)}`;
  });
}

// The words that follow a seat's total if some or all of it comes from another zone.
function flanking({ position, terms }, zone, seat) {
  const own = terms.filter((term) => term.zone === zone && term.seat === seat);
  if (!own.some(({ rule, points }) => rule === "flank" && points > 0)) return "";
  return position.up[zone][seat].length > 0 ? ", with flanking" : ", by flanking";
}

function shareTexts({ outcome }, zone) {
  const text = ({ rule, seat, cards }) => {
    if (rule === "capture") return `Seat ${seat} wins ${zone} and takes ${named(cards)}`;
    return `Seat ${seat} ${rule === "tie" ? "takes back" : "keeps"} ${named(cards)}`;
  };
  const shares = outcome.filter((each) => each.zone === zone);
  const tie = shares[0]?.rule === "capture" ? [] : [{ text: `Nobody wins ${zone}`, rule: "tie" }];
  return [...tie, ...shares.map((each) => ({ text: text(each), rule: each.rule }))];
}

function termText({ rule, seat, zone, cards }, { up }) {
  const all = cards.join(" ");
  if (rule === "values") return all;
  if (rule === "suit-doubling") return `${all} again, for its suit`;
  if (rule === "face-down") return `${all} face down`;
  if (rule === "jack-block") return `${all} stops seat ${seat} from flanking into ${zone}`;
  if (rule !== "flank") return `${cards[0]} doubles ${cards[1] ?? "nothing"}`;
  const from = ZONES.find((each) => up[each][seat].includes(cards[0]));
  return from ? `${all} flanking from ${from}` : "less the cards that leave to flank";
}

function working(answer) {
  const { table, position, terms, totals } = answer;
  const worded = (term) => ({ text: termText(term, position), rule: term.rule });
  return ZONES.flatMap((zone) => {
    const own = terms.filter((term) => term.zone === zone);
    own.sort((a, b) => (a.rule === "flank") - (b.rule === "flank"));
    const sums = upTo(table.seats).map((seat) => ({
      seat,
      total: totals[zone][seat],
      isMarked: winnerOf(answer, zone) === seat,
      terms: own
        .filter((term) => term.seat === seat && term.points !== null)
        .map((term) => ({
          ...worded(term),
          figure: `${term.points > 0 ? "+" : ""}${figure(term.points)}`,
        })),
    }));
    const results = [
      ...shareTexts(answer, zone),
      ...own.filter((term) => term.points === null).map(worded),
    ];
    return own.length > 0
      ? { title: capital(zone), results, sums: sums.filter((sum) => sum.terms.length > 0) }
      : [];
  });
}

// Once the battle is over, it no longer matters which cards lie face down or whose turn it is.
function facts(answer) {
  const { position, totals, ending } = answer;
  const share = (zone) => {
    const text = shareTexts(answer, zone)
      .map((each) => each.text)
      .join(". ");
    const shares = answer.outcome.filter((each) => each.zone === zone);
    const gist = JSON.stringify(shares.map(({ seat, cards }) => [seat, named(cards)]));
    return { weight: RESULT, text, gist };
  };
  const total = (zone) =>
    totals[zone].map((brief, seat) => {
      return { weight: DETAIL, text: `Seat ${seat} has ${brief} in ${zone}`, brief };
    });
  const goingOn = [
    `Face down: ${named(lying(position, "down"))}`,
    `Seat ${position.to_move} is to move`,
  ];
  return [
    ...ZONES.map(share),
    ...ZONES.flatMap(total),
    ...(ending ? [] : goingOn).map((text) => ({ weight: DETAIL, text })),
  ];
}

function seatAt(answer, seat) {
  const { up, down, bids } = answer.position;
  const pile = (zone) => ({
    name: zone,
    up: up[zone][seat],
    down: down[zone][seat],
    total: answer.totals[zone][seat],
    isMarked: winnerOf(answer, zone) === seat,
  });
  return { note: bids[seat] && `bid ${bids[seat]}`, scoring: ZONES.map(pile) };
}

function suits() {
  return [...new Set(rules.DECK.map((card) => card.at(-1)))].map((letter) => {
    const { label, spoken } = BOOK.cards[`A${letter}`];
    const cards = rules.DECK.filter((card) => card.endsWith(letter));
    return { sign: label.slice(1), name: spoken.split(" ").at(-1), cards };
  });
}

const game = {
  roundName: "battle",
  usualSeats: 2,
  piles: ZONES,
  firstPile: "center",
  pileSize: rules.DECK.length,
  isOrdered: false,
  hasFaceDown: true,
  markMeans: "wins the zone",
  caption: "Left and right as seat 0 sees them",
  whoIsOut: "Anyone with fewer than seven cards is out.",
  typedLike: { table: "9h 10s jc", moves: "bid 9h, bid 8s, qs left" },
  examples: {
    table:
      "left.0=6H.2D&center.0=4S.7S.AC&center.1=9C.10D.3H.5C&right.0=JD.KH&right.1=3C.8D.2S&turned.KH=KH.8D&seats=2",
    moves:
      "moves=0.bid.9H_1.bid.8S_0.play.4H.center_1.play.KD.center.9H_0.play.6C.left_1.play.10D.right_0.play.QS.right&seats=2",
  },
  placeName: ({ name, seat }) => `${name}, for seat ${seat}`,
  rephrase: (text) => text.replace(/\bmiddle\b/g, "center"),
  typedPile: (zone) => zone,
  typedAnswers: () => ({}),
  usualVerb: (words) => (words.length === 1 ? "bid" : "play"),
  seatsShown: (moves) => moves.filter(([verb]) => verb === "bid").length,
  action: (words) => words,
  cardOf: ([, card]) => card,
  endingOf: () => null,
  isOver: () => false,
  afterRound: () => ({ out: [], answers: {} }),
  seat: seatAt,
  ...{ suits, position, ask, deed, remarks, verdict, working, facts },
  ...{ isAnswer, answersAbout, told },
};
