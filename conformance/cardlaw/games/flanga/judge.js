// Flanga for the book's table judge: its tables, its moves and its words. `rules` decides all else.

const { ZONES, HAND_SIZE } = rules;
const isQueen = (card) => card[0] === "Q";
const isKing = (card) => card[0] === "K";
const named = (cards) => rules.DECK.filter((card) => cards.includes(card)).join(" ") || "nothing";
const lying = (position, side) => ZONES.flatMap((zone) => position[side][zone].flat());

// ---- Positions

// The reserves are not known, so the judge leaves them empty and does not say who is defeated.
function position(table) {
  const bySeat = (pile) => upTo(table.seats).map(pile);
  const laid = (zone, isDown) =>
    bySeat((seat) => (table.isByMoves ? [] : pileOf(table, zone, seat, isDown)));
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
  const cardsOfSeat = (seat) =>
    cardsOf({ ...table, moves: table.moves.filter((move) => move.seat === seat) });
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
      pile.map((each) => ({ label: `${each} of seat ${owner}${how}`, draft: [card, zone, each] })),
    );
  const targets = [...offer(up[zone], ""), ...offer(down[zone], ", face down")];
  if (!isKing(card) || targets.length === 0) return null;
  const alone = { label: "No target", draft: [card, zone], isLast: true };
  return { prompt: `Which card does ${card} hit?`, choices: [...targets, alone] };
}

const action = (draft, { phase }) => (game.verbs.includes(draft[0]) ? draft : [phase, ...draft]);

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

function verdict(answer) {
  const { table, position, outcome, ending } = answer;
  if (position.phase === "bid")
    return { headline: "Enter the bids", subline: "Then enter each card as it was played" };
  if (outcome.length === 0)
    return { headline: "Lay out the battle", subline: "Tap a zone, then the cards that lie there" };
  const wins = upTo(table.seats).flatMap((seat) => {
    const zones = ZONES.filter((zone) => winnerOf(answer, zone) === seat);
    const which = zones.length === ZONES.length ? "all three zones" : listed(zones);
    return zones.length > 0 ? `seat ${seat} wins ${which}` : [];
  });
  const tied = ZONES.filter((zone) =>
    outcome.some((each) => each.zone === zone && each.rule === "tie"),
  );
  const ties = tied.length > 0 ? [`${listed(tied)} ${tied.length === 1 ? "is" : "are"} tied`] : [];
  const soFar = table.isByMoves && !ending ? "so far, " : "";
  return { headline: capital(soFar + [...wins, ...ties].join("; ")), subline: balance(answer) };
}

const countOf = ({ up, down }, seat) =>
  ZONES.flatMap((zone) => [...up[zone][seat], ...down[zone][seat]]).length;

function balance({ table, position, outcome }) {
  const gains = upTo(table.seats).flatMap((seat) => {
    const taken = outcome.flatMap((each) => (each.seat === seat ? each.cards : []));
    const gain = taken.length - countOf(position, seat);
    return gain > 0 ? `seat ${seat} gains ${counted(gain, "card")}` : [];
  });
  return capital(listed(gains) || "no seat comes out ahead");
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

// ---- What the player may not have meant

function notices(answer) {
  const { table, position } = answer;
  const faces = ZONES.flatMap((zone) =>
    position.up[zone].flatMap((pile, seat) =>
      pile
        .filter((card) => isQueen(card) || isKing(card))
        .map((card) => idleFace(answer, card, zone, seat)),
    ),
  );
  const overfull = upTo(table.seats)
    .filter((seat) => countOf(position, seat) > HAND_SIZE)
    .map((seat) => ({
      short: `seat ${seat} has too many cards`,
      text: `Seat ${seat} has ${countOf(position, seat)} cards on the table, but draws only ${HAND_SIZE}.`,
      rule: "draw",
    }));
  return [...faces, ...overfull];
}

function idleFace(answer, card, zone, seat) {
  const effect = isQueen(card)
    ? "A Queen turns her zone face down as she is played, herself included"
    : "A King turns face down as he is played, with the card that he hits";
  const inOrder = {
    label: "Enter the moves in order",
    table: { ...answer.table, isByMoves: true },
  };
  return {
    short: `${card} has not acted`,
    text: `${card} lies face up in ${zone}, so here it does nothing. ${effect}. The order of play decides which cards still count.`,
    rule: isQueen(card) ? "queen" : "king",
    remedies: [...playedLast(answer, card, zone, seat), inOrder],
  };
}

// The table after each way in which the rules let the card be played onto the rest of its zone.
function playedLast({ table, position, rulings }, card, zone, seat) {
  const before = { ...structuredClone(position), to_move: seat };
  before.up[zone][seat] = before.up[zone][seat].filter((each) => each !== card);
  before.hands[seat] = [card];
  const plays = rules.legal(before, rulings).map((play) => play.split(" "));
  return plays.flatMap((words) => {
    const after = structuredClone(before);
    rules.move(after, words, rulings);
    if (!after.down[zone][seat].includes(card)) return [];
    const piles = { ...table.piles };
    for (const owner of upTo(table.seats)) {
      piles[pileId(zone, owner)] = after.up[zone][owner];
      piles[pileId(zone, owner, true)] = after.down[zone][owner];
    }
    return {
      label: words[3] ? `${card} hit ${words[3]}` : `${card} was played last`,
      table: { ...table, piles },
    };
  });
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
  hasFaceDown: true,
  markMeans: "wins the zone",
  verbs: ["bid", "play"],
  typedLike: { table: "9h 10s jc", moves: "bid 9h, bid 8s, qs left" },
  examples: {
    table:
      "left.0=6H&center.0=4S.7S&center.1=9C.10D&right.0=JD&right.0.down=KH&right.1=3C&right.1.down=8D&seats=2",
    moves:
      "moves=0.bid.9H_1.bid.8S_0.play.4H.center_1.play.KD.center.9H_0.play.6C.left_1.play.10D.right_0.play.QS.right&seats=2",
  },
  settings: () => ({}),
  cardOf: ([, card]) => card,
  endingOf: () => null,
  seat: seatAt,
  ...{ suits, position, ask, action, deed, remarks, verdict, working, facts, notices },
};
