// Who wins a battle's cards. `G.zones` has a list of { card, seat, faceUp } for each zone.
"use strict";

const { suitOf, isNumber, valueOf, isJack, strongestFirst } = require("./cards.js");

const NEIGHBOURS = { left: ["center"], center: ["left", "right"], right: ["center"] };
const ZONES = Object.keys(NEIGHBOURS);

const byZone = (valueFor) => Object.fromEntries(ZONES.map((zone) => [zone, valueFor(zone)]));
const sum = (cards) => cards.reduce((total, card) => total + valueOf(card), 0);

function faceUpCards(G, zone, isWanted) {
  const wanted = G.zones[zone].filter(({ seat, faceUp }) => faceUp && isWanted(seat));
  return wanted.map(({ card }) => card);
}
const ownCards = (G, zone, seat) => faceUpCards(G, zone, (owner) => owner === seat);
const rivalCards = (G, zone, seat) => faceUpCards(G, zone, (owner) => owner !== seat);

// All but the highest of a suit count twice, and each Jack doubles the lowest card that is left.
function homeTotal(cards) {
  const numbers = cards.filter(isNumber).sort(strongestFirst);
  const isHighest = (card) => card === numbers.find((other) => suitOf(other) === suitOf(card));
  const doubledBySuit = numbers.filter((card) => !isHighest(card));
  const doubledByJacks = numbers.filter(isHighest).reverse().slice(0, cards.filter(isJack).length);
  return sum(numbers) + sum(doubledBySuit) + sum(doubledByJacks);
}

// A seat that is unopposed in a zone flanks next door, unless a rival's Jack stands there.
function flankedZones(G, zone, seat) {
  if (rivalCards(G, zone, seat).length > 0) return [];
  return NEIGHBOURS[zone].filter((next) => !rivalCards(G, next, seat).some(isJack));
}

function total(G, zone, seat) {
  const sources = NEIGHBOURS[zone].filter((from) => flankedZones(G, from, seat).includes(zone));
  const flanking = sources.flatMap((from) => ownCards(G, from, seat));
  return homeTotal(ownCards(G, zone, seat)) + sum(flanking);
}

const totals = (G) => byZone((zone) => G.players.map((_, seat) => total(G, zone, seat)));

// Each card on the table, with the seat that takes it. A tied or flanking card goes home.
function loot(G) {
  return Object.entries(totals(G)).flatMap(([zone, scores]) => {
    const highest = Math.max(...scores);
    const winner = scores.indexOf(highest);
    const isTie = winner !== scores.lastIndexOf(highest);
    return G.zones[zone].map(({ card, seat, faceUp }) => {
      const hasFlanked = faceUp && isNumber(card) && flankedZones(G, zone, seat).length > 0;
      return { card, taker: isTie || hasFlanked ? seat : winner };
    });
  });
}

module.exports = { ZONES, byZone, rivalCards, totals, loot };
